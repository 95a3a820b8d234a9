package telemetry

import (
	"context"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"
)

// Method is what the metrics need to know of a gRPC method.
type Method struct {
	// Served is false for a name that a caller has made up.
	Served bool
	// Work is false for watches, agents' links and probes, whose length says nothing. They are only counted.
	Work bool
}

// RPCs is a [stats.Handler] for gRPC servers.
type RPCs struct {
	group
	describe func(fullName string) Method
	provider trace.TracerProvider
	count    *prometheus.CounterVec
	took     *prometheus.HistogramVec
}

// NewRPCs traces nothing if provider is nil.
func NewRPCs(describe func(fullName string) Method, provider trace.TracerProvider) *RPCs {
	r := &RPCs{
		describe: describe, provider: provider,
		count: counter("mcsync_rpcs_total", "gRPC calls that were admitted, and have ended.", "method", "code"),
		took:  latency("mcsync_rpc_duration_seconds", "How long gRPC calls took, except watches, agents' links and probes.", "method"),
	}
	r.group = group{r.count, r.took}
	return r
}

type rpcKey struct{}

type rpc struct {
	name string
	Method
}

// TagRPC implements [stats.Handler].
func (r *RPCs) TagRPC(ctx context.Context, info *stats.RPCTagInfo) context.Context {
	call := rpc{other, r.describe(info.FullMethodName)}
	if call.Served {
		call.name = strings.TrimPrefix(info.FullMethodName, "/")
	}
	if call.Work && r.provider != nil {
		if parents := metadata.ValueFromIncomingContext(ctx, traceparent); len(parents) > 0 {
			ctx = under(ctx, parents[0])
		}
		ctx, _ = r.provider.Tracer(scope).Start(ctx, call.name, trace.WithSpanKind(trace.SpanKindServer), rpcAttributes(call.name))
	}
	return context.WithValue(ctx, rpcKey{}, call)
}

// HandleRPC implements [stats.Handler].
func (r *RPCs) HandleRPC(ctx context.Context, event stats.RPCStats) {
	end, ended := event.(*stats.End)
	if !ended {
		return
	}
	call, _ := ctx.Value(rpcKey{}).(rpc)
	r.count.WithLabelValues(call.name, status.Code(end.Error).String()).Inc()
	if call.Work {
		r.took.WithLabelValues(call.name).Observe(end.EndTime.Sub(end.BeginTime).Seconds())
		endRPC(trace.SpanFromContext(ctx), end.Error)
	}
}

// TagConn implements [stats.Handler].
func (*RPCs) TagConn(ctx context.Context, _ *stats.ConnTagInfo) context.Context { return ctx }

// HandleConn implements [stats.Handler].
func (*RPCs) HandleConn(context.Context, stats.ConnStats) {}

func rpcAttributes(method string) trace.SpanStartOption {
	return trace.WithAttributes(attribute.String("rpc.system.name", "grpc"), attribute.String("rpc.method", method))
}

func endRPC(span trace.Span, err error) {
	if err != nil {
		span.SetStatus(codes.Error, status.Code(err).String())
	}
	span.End()
}

// Slots gives the calls that a listener has in progress, and how many it admits, by their kind.
func Slots(read func() (used, limit map[string]float64)) prometheus.Collector {
	return group{
		gaugesBy("mcsync_rpcs_in_progress", "gRPC calls in progress.", "kind", func() map[string]float64 {
			used, _ := read()
			return used
		}),
		gaugesBy("mcsync_rpcs_limit", "How many gRPC calls may be in progress. Any more are refused.", "kind", func() map[string]float64 {
			_, limit := read()
			return limit
		}),
	}
}
