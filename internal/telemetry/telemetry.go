// Package telemetry is a server's metrics and traces.
//
// Every label takes its values from a fixed set, and never a user's name for anything, so
// the series do not grow with the fleet. A scrape reads only memory. Spans do name things,
// but of an error they give only the reason or the code, since its message may quote a Secret.
package telemetry

import (
	"context"
	"runtime"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

const (
	scope = "github.com/mcsync/mcsync"
	// other stands in for a label's value that is outside its set.
	other = "other"
	// traceparent is the W3C's name for a span's identity as text.
	traceparent = "traceparent"
)

// group is several collectors as one.
type group []prometheus.Collector

func (g group) Describe(to chan<- *prometheus.Desc) {
	for _, c := range g {
		c.Describe(to)
	}
}

func (g group) Collect(to chan<- prometheus.Metric) {
	for _, c := range g {
		c.Collect(to)
	}
}

func counter(name, help string, labels ...string) *prometheus.CounterVec {
	return prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
}

// latency is a histogram for requests, up to twice the usual timeout of one.
func latency(name, help, label string) *prometheus.HistogramVec {
	buckets := []float64{.001, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10, 30}
	return prometheus.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}, []string{label})
}

// gauges are worked out at each scrape, so none can drift from what it describes.
type gauges struct {
	desc *prometheus.Desc
	read func() map[string]float64
}

// gaugesBy takes a function that gives a value for each value of the label.
func gaugesBy(name, help, label string, read func() map[string]float64) gauges {
	return gauges{prometheus.NewDesc(name, help, []string{label}, nil), read}
}

func (g gauges) Describe(to chan<- *prometheus.Desc) { to <- g.desc }

func (g gauges) Collect(to chan<- prometheus.Metric) {
	for label, value := range g.read() {
		to <- prometheus.MustNewConstMetric(g.desc, prometheus.GaugeValue, value, label)
	}
}

func gauge(name, help string, read func() float64) prometheus.Collector {
	return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
}

// Build says which program is running.
func Build(version string) prometheus.Collector {
	return prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "mcsync_build_info", Help: "Always 1. Its labels give the version.",
		ConstLabels: prometheus.Labels{"version": version, "goversion": runtime.Version()},
	}, func() float64 { return 1 })
}

// traced reports whether what is done under ctx gets spans. Only a call or a run begins a trace.
func traced(ctx context.Context) bool { return trace.SpanFromContext(ctx).IsRecording() }

// child starts a span below that of ctx.
func child(ctx context.Context, name string, options ...trace.SpanStartOption) (context.Context, trace.Span) {
	return trace.SpanFromContext(ctx).TracerProvider().Tracer(scope).Start(ctx, name, options...)
}

// Parent returns the span of ctx as text that can be stored, or "" if it has none.
func Parent(ctx context.Context) string {
	carrier := propagation.MapCarrier{}
	propagation.TraceContext{}.Inject(ctx, carrier)
	return carrier[traceparent]
}

// under undoes [Parent]. Text that is no span's is ignored.
func under(ctx context.Context, parent string) context.Context {
	return propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{traceparent: parent})
}
