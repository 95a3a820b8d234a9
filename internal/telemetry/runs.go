package telemetry

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"github.com/mcsync/mcsync/appcontext"
)

// Runs measures the runs that this server carries out.
type Runs struct {
	group
	tracer trace.Tracer
	ended  *prometheus.CounterVec
	took   *prometheus.HistogramVec

	mu sync.Mutex
	// states has each run in progress.
	states map[*Run]string
}

// NewRuns takes a provider that is not nil.
func NewRuns(provider trace.TracerProvider) *Runs {
	r := &Runs{
		tracer: provider.Tracer(scope), states: map[*Run]string{},
		ended: counter("mcsync_runs_total", "Runs that have ended.", "operation", "result"),
		took: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "mcsync_run_duration_seconds", Help: "The time from a request to the end of its run.",
			Buckets: []float64{.25, 1, 2.5, 5, 10, 30, 60, 120, 300, 600, 1800, 3600},
		}, []string{"operation"}),
	}
	r.group = group{
		r.ended, r.took,
		gaugesBy("mcsync_runs_in_progress", "Runs that this server is carrying out.", "state", func() map[string]float64 {
			return r.fold(func(count float64, _ *Run) float64 { return count + 1 })
		}),
		gaugesBy("mcsync_oldest_run_age_seconds", "The time since the oldest of those runs was asked for, or 0.", "state", func() map[string]float64 {
			return r.fold(func(age float64, run *Run) float64 { return max(age, time.Since(run.accepted).Seconds()) })
		}),
	}
	// A counter that appeared with its first failure would show no increase.
	for _, operation := range []string{"install", "update", "uninstall", "read", "reopen"} {
		r.took.WithLabelValues(operation)
		for _, result := range []string{"succeeded", "failed", "cancelled"} {
			r.ended.WithLabelValues(operation, result)
		}
	}
	return r
}

func (r *Runs) fold(add func(float64, *Run) float64) map[string]float64 {
	r.mu.Lock()
	defer r.mu.Unlock()
	sums := map[string]float64{"working": 0, "waiting": 0, "retrying": 0, "paused": 0, "gated": 0, "deferred": 0}
	for run, state := range r.states {
		sums[state] = add(sums[state], run)
	}
	return sums
}

// Request is what a run carries out.
type Request struct {
	// Name is "" for an orchestrator's context.
	Name      string
	Context   appcontext.ID
	Run       int64
	Operation appcontext.Operation
	// OnlyTasks is set if the request has ended, and the work is for a repair, a triggered plan or a cluster that has joined.
	OnlyTasks bool
	Accepted  time.Time
	// Parent is from [Parent], on whichever server accepted it.
	Parent string
}

// Run is one server's pass over a request. One that is resumed has several.
type Run struct {
	runs      *Runs
	operation string
	accepted  time.Time
	span      trace.Span
}

// Start must be followed by [Run.Close].
func (r *Runs) Start(request Request) *Run {
	run := &Run{runs: r, operation: other, accepted: request.Accepted}
	if request.OnlyTasks {
		run.operation = "reopen"
	} else if slices.Contains([]appcontext.Operation{appcontext.Install, appcontext.Update, appcontext.Uninstall, appcontext.Read}, request.Operation) {
		run.operation = strings.ToLower(string(request.Operation))
	}
	_, run.span = r.tracer.Start(under(context.Background(), request.Parent), "run "+run.operation, trace.WithSpanKind(trace.SpanKindConsumer),
		trace.WithAttributes(attribute.String("mcsync.application", request.Name), attribute.String("mcsync.context", string(request.Context)), attribute.Int64("mcsync.run", request.Run)))
	r.mu.Lock()
	defer r.mu.Unlock()
	r.states[run] = "working"
	return run
}

// Carry makes what is done under ctx part of the run's trace.
func (r *Run) Carry(ctx context.Context) context.Context { return trace.ContextWithSpan(ctx, r.span) }

// TraceID is "" unless the run's spans are exported.
func (r *Run) TraceID() string {
	if !r.span.IsRecording() {
		return ""
	}
	return r.span.SpanContext().TraceID().String()
}

// Shows takes the context's status while the run goes on.
func (r *Run) Shows(status appcontext.Status) {
	state := "waiting"
	switch {
	case status.Reason == appcontext.ReasonDeferred:
		state = "deferred"
	case status.Reason == appcontext.ReasonHeld, status.Reason == appcontext.ReasonClosed:
		state = "gated"
	case status.Counts != nil && status.Counts.Retrying > 0:
		state = "retrying"
	case status.Reason == appcontext.ReasonPaused:
		state = "paused"
	case status.Reason == appcontext.ReasonApproval, status.Reason == appcontext.ReasonSoaking:
		state = "gated"
	case status.Reason == "":
		state = "working"
	}
	r.runs.mu.Lock()
	defer r.runs.mu.Unlock()
	if _, open := r.runs.states[r]; open {
		r.runs.states[r] = state
	}
}

// Ended takes the final status, once that is stored.
func (r *Run) Ended(final appcontext.Status) {
	result := "succeeded"
	switch {
	case final.Reason == appcontext.ReasonCancelled:
		result = "cancelled"
	case final.State == appcontext.Failed:
		result = "failed"
		r.span.SetStatus(codes.Error, string(final.Reason))
	}
	r.span.SetAttributes(attribute.String("mcsync.result", result))
	r.runs.ended.WithLabelValues(r.operation, result).Inc()
	r.runs.took.WithLabelValues(r.operation).Observe(max(time.Since(r.accepted).Seconds(), 0))
}

// Close ends the pass, whether or not the run has ended.
func (r *Run) Close() {
	r.span.End()
	r.runs.mu.Lock()
	defer r.runs.mu.Unlock()
	delete(r.runs.states, r)
}
