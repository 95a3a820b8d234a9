package engine

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

const (
	// window is how many calls a run has in flight on all its clusters. More would only queue in
	// this process, where they use memory, and time out or outlive their grants before they are sent.
	window = 1024
	// straggling is when a call stops counting against the window, so that a slow cluster holds up no other.
	straggling = 2 * time.Second
)

// paced keeps a run to its share of a cluster, and to its window. The scheduler paces only
// the nodes that send, and any number of those that wait may come to read at once.
type paced struct {
	cluster.Conn
	share, window chan struct{}
}

func inTurn[T any](ctx context.Context, p paced, call func() (T, error)) (none T, err error) {
	if err := enter(ctx, p.share); err != nil {
		return none, err
	}
	defer func() { <-p.share }()
	if err := enter(ctx, p.window); err != nil {
		return none, err
	}
	leave := sync.OnceFunc(func() { <-p.window })
	defer leave()
	defer time.AfterFunc(straggling, leave).Stop()
	return call()
}

func enter(ctx context.Context, slots chan<- struct{}) error {
	select {
	case slots <- struct{}{}:
		return nil
	case <-ctx.Done():
	case <-cluster.Withdrawn(ctx):
	}
	return &cluster.Fault{Reason: appcontext.ReasonCancelled, Message: "stopped", Transient: true}
}

func (p paced) Get(ctx context.Context, ref cluster.Ref) (json.RawMessage, error) {
	return inTurn(ctx, p, func() (json.RawMessage, error) { return p.Conn.Get(ctx, ref) })
}

func (p paced) Apply(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	return inTurn(ctx, p, func() (cluster.Result, error) { return p.Conn.Apply(ctx, req) })
}

func (p paced) Delete(ctx context.Context, req cluster.DeleteRequest) (cluster.Result, error) {
	return inTurn(ctx, p, func() (cluster.Result, error) { return p.Conn.Delete(ctx, req) })
}
