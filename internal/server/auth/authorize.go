package auth

import (
	"cmp"
	"context"
	"reflect"
	"sync"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/pause"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// Store is what knows the meaning of a request.
type Store interface {
	// Guard returns a context under which the store has the call judge every
	// application that it is about to read or change.
	Guard(context.Context, *Call) context.Context
	// Find looks up a context by name or id, under such a guard.
	Find(ctx context.Context, ref string) error
}

// Authorize judges what each admitted call asks for, and filters its answers.
func (g *Gate) Authorize(store Store) []grpc.ServerOption {
	unary := func(ctx context.Context, req any, _ *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
		c := CallOf(ctx)
		ctx = store.Guard(ctx, c)
		if err := c.authorize(ctx, store, req); err != nil {
			return nil, err
		}
		resp, err := handler(ctx, req)
		if err == nil {
			c.answering(resp)
		}
		return resp, err
	}
	stream := func(srv any, stream grpc.ServerStream, _ *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
		c := CallOf(stream.Context())
		return g.whileGranted(stream.Context(), c, func(ctx context.Context) error {
			return handler(srv, &guardedStream{ServerStream: stream, ctx: store.Guard(ctx, c), gate: g, call: c, store: store})
		})
	}
	return []grpc.ServerOption{grpc.ChainUnaryInterceptor(unary), grpc.ChainStreamInterceptor(stream)}
}

// authorize judges a call's first message.
func (c *Call) authorize(ctx context.Context, store Store, request any) error {
	t, scope := targetOf(request)
	c.mu.Lock()
	c.target = t
	c.mu.Unlock()
	switch {
	case c.unlimited(), c.rule.scope == open, c.rule.scope == anything:
		return nil
	case c.rule.scope == everything, scope != c.rule.scope:
		return c.subject.lacks(c.rule.role, "with no limits, which %s needs", c.method[1:])
	case scope == oneCluster:
		// What is done to a cluster is done to every application on it.
		if !c.subject.hasOn(c.rule.role, "", t.clusters[0]) {
			return c.subject.lacks(c.rule.role, "on cluster %.80q, in a grant with no limit on names", t.clusters[0])
		}
		return nil
	case scope == contexts:
		if err := c.find(ctx, store); err != nil {
			return err
		}
		return c.AllowClusters(c.about().name, t.clusters, t.selects)
	case t.name == "":
		// The name is in the app file, where the store will come upon it.
		return nil
	default:
		if _, err := c.AllowName(t.name); err != nil {
			return err
		}
		return c.AllowClusters(t.name, t.clusters, false)
	}
}

// find does not leave it to the handler to go through the store's guard.
func (c *Call) find(ctx context.Context, store Store) error {
	for _, ref := range c.about().contexts {
		if err := store.Find(ctx, ref); err != nil {
			return err
		}
	}
	return nil
}

type guardedStream struct {
	grpc.ServerStream
	ctx   context.Context
	gate  *Gate
	call  *Call
	store Store
	// authorized is set once a first message has passed.
	authorized bool
}

func (s *guardedStream) Context() context.Context { return s.ctx }

func (s *guardedStream) RecvMsg(m any) error {
	if err := s.ServerStream.RecvMsg(m); err != nil || s.authorized {
		return err
	}
	err := s.call.authorize(s.ctx, s.store, m)
	if s.authorized = err == nil; s.authorized && s.call.rule.recordedAtOnce() {
		s.gate.audit.record(s.call, allowed, nil)
	}
	return err
}

func (s *guardedStream) SendMsg(m any) error {
	if err := s.stillAllowed(m); err != nil {
		return err
	}
	s.call.answering(m)
	return s.ServerStream.SendMsg(m)
}

// whileGranted ends a watch soon after its caller has lost the grants that it began under, even if it has nothing to send.
func (g *Gate) whileGranted(ctx context.Context, c *Call, serve func(context.Context) error) error {
	if g.policy == nil || c.rule.pool != watches {
		return serve(ctx)
	}
	ctx, end := context.WithCancel(ctx)
	defer end()
	var lost error
	var checking sync.WaitGroup
	checking.Go(func() {
		for lost == nil && pause.For(ctx, pollEvery) == nil {
			lost = g.stillGranted(c)
		}
		end()
	})
	err := serve(ctx)
	end()
	checking.Wait()
	return cmp.Or(lost, err)
}

func (g *Gate) stillGranted(c *Call) error {
	now, err := g.policy.value.Load().identify(c.shown)
	if err == nil && now != c.subject && !reflect.DeepEqual(now.Grants, c.subject.Grants) {
		return status.Errorf(codes.Unavailable, "the grants of %s have changed; call again", c.subject.Name)
	}
	return err
}

// stillAllowed keeps a watch from sending anything once the grant that it began under is gone.
func (s *guardedStream) stillAllowed(m any) error {
	c := s.call
	if s.gate.policy == nil || c.rule.pool != watches {
		return nil
	}
	if err := s.gate.stillGranted(c); err != nil {
		return err
	}
	// This watch follows later revisions, which may be on other clusters.
	if _, follows := m.(*mcsyncv1.WatchPlansResponse); follows && !c.subject.hasEverywhere(c.rule.role, c.about().name) {
		return c.find(s.ctx, s.store)
	}
	return nil
}
