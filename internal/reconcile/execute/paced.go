package execute

import (
	"context"
	"encoding/json"
	"runtime"
	"sync"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// windowSize is how many calls a run has in flight on all its clusters. More would only queue in
// this process, where they use memory, and time out or outlive their grants before they are sent.
var windowSize = 256 * max(runtime.GOMAXPROCS(0), 2)

// straggling is when a call stops counting against the window, so that a slow cluster holds up no other.
const straggling = time.Second

// window has a token for each call that counts.
type window chan struct{}

// hold is for one who has put a token in. It takes that out again on leave, or once its holder straggles.
func (w window) hold() (leave func()) {
	out := sync.OnceFunc(func() { <-w })
	timer := time.AfterFunc(straggling, out)
	return func() {
		timer.Stop()
		out()
	}
}

// paced keeps a run to its share of a cluster, and to its window. The scheduler paces only
// the nodes that send, and any number of those that wait may come to read at once.
type paced struct {
	cluster.Conn
	share chan struct{}
	// window is nil for a node from the backlog, which is in it already.
	window window
}

func inTurn[T any](ctx context.Context, p paced, call func() (T, error)) (none T, err error) {
	if err := enter(ctx, p.share); err != nil {
		return none, err
	}
	defer func() { <-p.share }()
	if p.window != nil {
		if err := enter(ctx, p.window); err != nil {
			return none, err
		}
		defer p.window.hold()()
	}
	return call()
}

func enter(ctx context.Context, slots chan<- struct{}) error {
	select {
	case slots <- struct{}{}:
		return nil
	case <-ctx.Done():
	case <-cluster.Withdrawn(ctx):
	}
	return stopped()
}

func stopped() *cluster.Fault {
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
