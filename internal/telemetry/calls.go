package telemetry

import (
	"context"
	"encoding/json"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

const succeeded = "Succeeded"

// Calls measures what is asked of clusters, which is the same with an agent and without.
// A result is a fault's reason. Those are constants, and an agent's are checked as they arrive.
type Calls struct {
	group
	count *prometheus.CounterVec
	took  *prometheus.HistogramVec
}

// NewCalls measures what goes through [Calls.Around].
func NewCalls() *Calls {
	c := &Calls{
		count: counter("mcsync_cluster_calls_total", "Calls on clusters, direct or through agents. One may take several API requests.", "call", "result"),
		took:  latency("mcsync_cluster_call_duration_seconds", "How long calls on clusters took, with any wait for their turn.", "call"),
	}
	c.group = group{c.count, c.took}
	for _, call := range []string{"ping", "apply", "delete", "get", "list", "capabilities", "logs"} {
		c.count.WithLabelValues(call, succeeded)
		c.took.WithLabelValues(call)
	}
	return c
}

// Around returns the same clusters, measured.
func (c *Calls) Around(clusters cluster.Connector) cluster.Connector { return connector{clusters, c} }

type connector struct {
	cluster.Connector
	calls *Calls
}

func (c connector) Connect(target cluster.Target) (cluster.Conn, error) {
	inner, err := c.Connector.Connect(target)
	if err != nil {
		return nil, err
	}
	return conn{inner, c.calls, target.Name}, nil
}

// conn leaves out Watch, which has no end, and Namespaced, which is mostly answered from memory.
type conn struct {
	cluster.Conn
	calls *Calls
	name  string
}

func measure[T any](ctx context.Context, c conn, call string, object manifest.Identity, f func(context.Context) (T, error)) (_ T, err error) {
	if traced(ctx) {
		var span trace.Span
		ctx, span = child(ctx, call, trace.WithAttributes(attribute.String("mcsync.cluster", c.name)))
		if object.Name != "" {
			span.SetAttributes(attribute.Stringer("mcsync.object", object))
		}
		defer func() {
			if err != nil {
				span.SetStatus(codes.Error, resultOf(err))
			}
			span.End()
		}()
	}
	began := time.Now()
	answer, err := f(ctx)
	c.calls.count.WithLabelValues(call, resultOf(err)).Inc()
	c.calls.took.WithLabelValues(call).Observe(time.Since(began).Seconds())
	return answer, err
}

func resultOf(err error) string {
	if err == nil {
		return succeeded
	}
	return string(cluster.AsFault(err).Reason)
}

func (c conn) Ping(ctx context.Context) error {
	_, err := measure(ctx, c, "ping", manifest.Identity{}, func(ctx context.Context) (struct{}, error) { return struct{}{}, c.Conn.Ping(ctx) })
	return err
}

func (c conn) Apply(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	return measure(ctx, c, "apply", req.Identity, func(ctx context.Context) (cluster.Result, error) { return c.Conn.Apply(ctx, req) })
}

func (c conn) Delete(ctx context.Context, req cluster.DeleteRequest) (cluster.Result, error) {
	return measure(ctx, c, "delete", req.Identity, func(ctx context.Context) (cluster.Result, error) { return c.Conn.Delete(ctx, req) })
}

func (c conn) Get(ctx context.Context, ref cluster.Ref) (json.RawMessage, error) {
	return measure(ctx, c, "get", ref.Identity, func(ctx context.Context) (json.RawMessage, error) { return c.Conn.Get(ctx, ref) })
}

func (c conn) List(ctx context.Context, req cluster.ListRequest) (json.RawMessage, error) {
	return measure(ctx, c, "list", manifest.Identity{}, func(ctx context.Context) (json.RawMessage, error) { return c.Conn.List(ctx, req) })
}

func (c conn) Capabilities(ctx context.Context) (cluster.Capabilities, error) {
	return measure(ctx, c, "capabilities", manifest.Identity{}, c.Conn.Capabilities)
}

func (c conn) Logs(ctx context.Context, req cluster.LogRequest) ([]byte, error) {
	return measure(ctx, c, "logs", manifest.Identity{}, func(ctx context.Context) ([]byte, error) { return c.Conn.Logs(ctx, req) })
}
