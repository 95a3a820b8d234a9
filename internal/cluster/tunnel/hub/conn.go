package hub

import (
	"context"
	"encoding/json"
	"iter"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/cluster"
)

// Conn returns a cluster by way of its agent, wherever that is connected at the time of each call.
func (h *Hub) Conn(name string) cluster.Conn { return conn{h, name} }

type conn struct {
	hub  *Hub
	name string
}

func via[T any](ctx context.Context, c conn, call func(*line) (T, error)) (none T, _ error) {
	l, err := c.hub.reach(ctx, c.name, false)
	if err != nil {
		return none, err
	}
	return call(l)
}

func (c conn) Ping(ctx context.Context) error {
	_, err := via(ctx, c, func(l *line) (struct{}, error) { return struct{}{}, l.Ping(ctx) })
	return err
}

func (conn) Endpoint() string { return cluster.AgentEndpoint }

func (c conn) Namespaced(ctx context.Context, kind schema.GroupVersionKind) (bool, error) {
	return via(ctx, c, func(l *line) (bool, error) { return l.Namespaced(ctx, kind) })
}

func (c conn) Apply(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	return via(ctx, c, func(l *line) (cluster.Result, error) { return l.Apply(ctx, req) })
}

func (c conn) Delete(ctx context.Context, req cluster.DeleteRequest) (cluster.Result, error) {
	return via(ctx, c, func(l *line) (cluster.Result, error) { return l.Delete(ctx, req) })
}

func (c conn) Get(ctx context.Context, ref cluster.Ref) (json.RawMessage, error) {
	return via(ctx, c, func(l *line) (json.RawMessage, error) { return l.Get(ctx, ref) })
}

func (c conn) List(ctx context.Context, req cluster.ListRequest) (json.RawMessage, error) {
	return via(ctx, c, func(l *line) (json.RawMessage, error) { return l.List(ctx, req) })
}

func (c conn) Capabilities(ctx context.Context) (cluster.Capabilities, error) {
	return via(ctx, c, func(l *line) (cluster.Capabilities, error) { return l.Capabilities(ctx) })
}

func (c conn) Logs(ctx context.Context, req cluster.LogRequest) ([]byte, error) {
	return via(ctx, c, func(l *line) ([]byte, error) { return l.Logs(ctx, req) })
}

// Watch ends with its link. One that has seen nothing first says why, of each subject, and
// then lasts until there is news of the agent: its reader would only ask again and again.
func (c conn) Watch(ctx context.Context, subjects []cluster.Subject) iter.Seq2[[]cluster.Sighting, error] {
	return func(yield func([]cluster.Sighting, error) bool) {
		heard := false
		l, err := c.hub.reach(ctx, c.name, false)
		if err == nil {
			var sightings []cluster.Sighting
			for sightings, err = range l.Watch(ctx, subjects) {
				if err != nil {
					break
				}
				if heard = true; !yield(sightings, nil) {
					return
				}
			}
		}
		if !heard && ctx.Err() == nil {
			unseen := cluster.Sighting{Fault: cluster.AsFault(err)}
			c.hub.mu.Lock()
			s := c.hub.peek(c.name)
			// There will be no news of a cluster that has been removed, or given a kubeconfig.
			away, changed := !s.online && s.pulled(), s.changed
			if away {
				unseen.LastSeen = s.lastSeen()
			}
			c.hub.mu.Unlock()
			sightings := make([]cluster.Sighting, len(subjects))
			for i := range sightings {
				sightings[i], sightings[i].Subject = unseen, i
			}
			if !yield(sightings, nil) {
				return
			}
			if away {
				select {
				case <-changed:
				case <-ctx.Done():
				}
			}
		}
		yield(nil, err)
	}
}
