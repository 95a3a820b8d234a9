package server

import (
	"cmp"
	"context"
	"sync"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
)

var errOutage = status.Error(codes.Unavailable, "etcd does not answer")

// readiness is whether the synchronizer can do its work: it has its lease, and etcd refuses it nothing.
type readiness struct {
	rpc    *grpc.Server
	health *health.Server
	// first is closed when it first can.
	first     chan struct{}
	markFirst func()

	mu sync.Mutex
	// spell ends at the next outage.
	spell    context.Context
	endSpell context.CancelFunc
}

func newReadiness(rpc *grpc.Server) *readiness {
	r := &readiness{rpc: rpc, health: health.NewServer(), first: make(chan struct{})}
	r.markFirst = sync.OnceFunc(func() { close(r.first) })
	r.spell, r.endSpell = context.WithCancel(context.Background())
	return r
}

// set answers health checks for the whole server, and for each service by name.
func (r *readiness) set(ready bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	serving := healthpb.HealthCheckResponse_SERVING
	if ready {
		defer r.markFirst()
	} else {
		serving = healthpb.HealthCheckResponse_NOT_SERVING
		r.endSpell()
		r.spell, r.endSpell = context.WithCancel(context.Background())
	}
	r.health.SetServingStatus("", serving)
	for name := range r.rpc.GetServiceInfo() {
		r.health.SetServingStatus(name, serving)
	}
}

// untilOutage returns a context that also ends, with errOutage as its cause, when etcd is next lost.
func (r *readiness) untilOutage(ctx context.Context) (context.Context, func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	ctx, cancel := context.WithCancelCause(ctx)
	unhook := context.AfterFunc(r.spell, func() { cancel(errOutage) })
	return ctx, func() {
		unhook()
		cancel(nil)
	}
}

// unlessOutage runs a call until etcd is lost, and tells if that was why it failed.
func (r *readiness) unlessOutage(ctx context.Context, call func(context.Context) error) error {
	ctx, stop := r.untilOutage(ctx)
	defer stop()
	if err := call(ctx); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}
