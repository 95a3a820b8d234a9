package telemetry

import (
	"context"
	"path"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/trace"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
)

// Etcd measures a client's requests, each attempt by itself. Watches and lease renewals are streams, and are left out.
type Etcd struct {
	group
	count *prometheus.CounterVec
	took  *prometheus.HistogramVec
}

// NewEtcd measures nothing until a client is dialled with [Etcd.DialOption].
func NewEtcd() *Etcd {
	e := &Etcd{
		count: counter("mcsync_etcd_requests_total", "Requests to etcd.", "method", "code"),
		took:  latency("mcsync_etcd_request_duration_seconds", "How long requests to etcd took.", "method"),
	}
	e.group = group{e.count, e.took}
	return e
}

// DialOption is for the client.
func (e *Etcd) DialOption() grpc.DialOption { return grpc.WithChainUnaryInterceptor(e.intercept) }

func (e *Etcd) intercept(ctx context.Context, fullName string, req, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) (err error) {
	method, began := path.Base(fullName), time.Now()
	if traced(ctx) {
		_, span := child(ctx, "etcd "+method, trace.WithSpanKind(trace.SpanKindClient), rpcAttributes(fullName[1:]))
		defer func() { endRPC(span, err) }()
	}
	err = invoke(ctx, fullName, req, reply, conn, options...)
	e.count.WithLabelValues(method, status.Code(err).String()).Inc()
	e.took.WithLabelValues(method).Observe(time.Since(began).Seconds())
	return err
}
