package engine

import (
	"context"
	"encoding/json"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// paced keeps a run to its share of a cluster. The scheduler paces only the nodes
// that send, and any number of those that wait may come to read at once.
type paced struct {
	cluster.Conn
	share chan struct{}
}

func inTurn[T any](ctx context.Context, share chan struct{}, call func() (T, error)) (none T, err error) {
	select {
	case share <- struct{}{}:
		defer func() { <-share }()
		return call()
	case <-ctx.Done():
		return none, &cluster.Fault{Reason: appcontext.ReasonCancelled, Message: "stopped", Transient: true}
	}
}

func (p paced) Get(ctx context.Context, ref cluster.Ref) (json.RawMessage, error) {
	return inTurn(ctx, p.share, func() (json.RawMessage, error) { return p.Conn.Get(ctx, ref) })
}

func (p paced) Apply(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	return inTurn(ctx, p.share, func() (cluster.Result, error) { return p.Conn.Apply(ctx, req) })
}

func (p paced) Delete(ctx context.Context, req cluster.DeleteRequest) (cluster.Result, error) {
	return inTurn(ctx, p.share, func() (cluster.Result, error) { return p.Conn.Delete(ctx, req) })
}
