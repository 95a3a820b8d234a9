package engine

import (
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
)

// vigilLag is how long a watch may take to bring a deletion that a read has shown.
const vigilLag = 5 * time.Second

// Vigils catches the last state of Jobs that Kubernetes clears away when they
// end, perhaps within the same instant. Each is watched from before its creation.
// It outlives an [Execution], so that a run that is restarted misses nothing.
type Vigils struct {
	mu   sync.Mutex
	kept map[vigilKey]*vigil
}

type vigilKey struct {
	cluster, hash string
	ref           cluster.Ref
}

type vigil struct {
	stop context.CancelFunc
	// listening is closed once the watch is up, and over once last is set or never will be.
	listening, over chan struct{}
	last            json.RawMessage
	err             error
	// whole is set if it began before the object can have been sent.
	whole bool
	// blind is set once its watch has failed.
	blind atomic.Bool
}

// keepVigil returns once a deletion of the object cannot pass unseen. unsent is set if none can have so far.
func (s site) keepVigil(ctx context.Context, w wait, unsent bool) error {
	if !w.expires || s.DryRun {
		return nil
	}
	key := vigilKey{s.name, w.hash, w.ref}
	s.Vigils.mu.Lock()
	v := s.Vigils.kept[key]
	if v == nil {
		v = &vigil{listening: make(chan struct{}), over: make(chan struct{}), whole: unsent}
		var life context.Context
		life, v.stop = context.WithCancel(s.CallContext)
		s.Calls.Go(func() (err error) {
			defer close(v.over)
			defer cluster.Survive(&v.err)
			v.watch(life, s.conn, w)
			return nil
		})
		if s.Vigils.kept == nil {
			s.Vigils.kept = map[vigilKey]*vigil{}
		}
		s.Vigils.kept[key] = v
	}
	s.Vigils.mu.Unlock()

	select {
	case <-v.listening:
		return nil
	case <-v.over:
		if v.err != nil {
			s.Vigils.end(s.name, w)
		}
		return v.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (v *vigil) watch(ctx context.Context, conn cluster.Conn, w wait) {
	listening := sync.OnceFunc(func() { close(v.listening) })
	heard := false
	for sightings, err := range conn.Watch(ctx, []cluster.Subject{{Ref: w.ref}}) {
		if err != nil {
			v.err = err
			return
		}
		seen := sightings[0]
		if seen.Fault != nil && !heard {
			v.err = passing(seen.Fault)
			return
		}
		if heard = true; seen.Fault != nil {
			v.blind.Store(true)
		}
		listening()
		if w.carriedBy(seen.Last) {
			v.last = seen.Last
			return
		}
	}
}

func (vs *Vigils) of(name string, w wait) *vigil {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	return vs.kept[vigilKey{name, w.hash, w.ref}]
}

// outwait gives the watch time to bring a deletion, and reports whether the vigil is over.
func (v *vigil) outwait(ctx context.Context) (over bool, _ error) {
	select {
	case <-v.over:
		return true, nil
	case <-time.After(vigilLag):
		return false, nil
	case <-ctx.Done():
		return false, ctx.Err()
	}
}

// lastState returns the state in which an object that is gone was deleted, or nil if that was not seen.
func (v *vigil) lastState(ctx context.Context) (json.RawMessage, error) {
	if v == nil {
		return nil, nil
	}
	if over, err := v.outwait(ctx); !over {
		return nil, err
	}
	return v.last, nil
}

// neverCame reports whether an object that is not there has surely not been there.
func (v *vigil) neverCame(ctx context.Context) bool {
	if v == nil || !v.whole {
		return false
	}
	over, err := v.outwait(ctx)
	return !over && err == nil && !v.blind.Load()
}

func (vs *Vigils) end(name string, w wait) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if key := (vigilKey{name, w.hash, w.ref}); vs.kept[key] != nil {
		vs.kept[key].stop()
		delete(vs.kept, key)
	}
}
