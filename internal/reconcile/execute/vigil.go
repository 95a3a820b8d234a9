package execute

import (
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/pause"
)

// vigilLag is how long a watch may take to bring a deletion that a read has shown.
const vigilLag = 5 * time.Second

// The time between a lost watch and the next doubles from vigilPause to maxVigilPause. That is shorter than
// a connection keeps a watch that has no reader, so the longer pauses of the watch itself are not begun anew.
const vigilPause, maxVigilPause = 200 * time.Millisecond, 1600 * time.Millisecond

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

// vigil is one watch. One that is lost is followed by another.
type vigil struct {
	// stop also keeps another from following.
	stop context.CancelFunc
	// listening is closed once the watch is up, and over once last is set or never will be.
	listening, over chan struct{}
	last            json.RawMessage
	err             error
	// whole is set if it began before the object can have been sent.
	whole bool
	// heir is set if an earlier one has listened, so that the object may be there.
	heir bool
	// blind is set once its watch has failed.
	blind atomic.Bool
}

func newVigil(stop context.CancelFunc, whole bool, before *vigil) *vigil {
	return &vigil{stop: stop, listening: make(chan struct{}), over: make(chan struct{}), whole: whole, heir: before != nil && before.needed()}
}

// lost reports whether the watch has ended without the object's last state.
func (v *vigil) lost() bool { return closed(v.over) && v.err != nil }

func (v *vigil) needed() bool { return v.heir || closed(v.listening) }

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// keepVigil returns once a deletion of the object cannot pass unseen. unsent is set if none can have so far.
func (s site) keepVigil(ctx context.Context, w wait, unsent bool) error {
	if !w.expires || s.DryRun {
		return nil
	}
	key := vigilKey{s.name, w.hash, w.ref}
	s.Vigils.mu.Lock()
	v := s.Vigils.kept[key]
	if v == nil || v.lost() || unsent && !v.whole {
		if v != nil {
			v.stop()
		}
		life, stop := context.WithCancel(s.CallContext)
		first := newVigil(stop, unsent, v)
		if s.Vigils.kept == nil {
			s.Vigils.kept = map[vigilKey]*vigil{}
		}
		v, s.Vigils.kept[key] = first, first
		s.Calls.Go(func() error {
			defer stop()
			s.stand(life, key, first, w)
			return nil
		})
	}
	s.Vigils.mu.Unlock()

	select {
	case <-v.listening:
	case <-v.over:
	case <-ctx.Done():
		return ctx.Err()
	}
	if v.lost() {
		return v.err
	}
	return nil
}

// stand watches, and again after each loss. The next attempt may be long in coming: it
// backs off, and a wait begins only once the app's other objects are applied.
func (s site) stand(ctx context.Context, key vigilKey, v *vigil, w wait) {
	for delay := vigilPause; v != nil; delay = min(2*delay, maxVigilPause) {
		began := time.Now()
		v.err = s.watch(ctx, v, w)
		close(v.over)
		if time.Since(began) > maxVigilPause {
			delay = vigilPause
		}
		if v.err == nil || !v.needed() || pause.For(ctx, delay) != nil {
			return
		}
		v = s.Vigils.relieve(key, v)
	}
}

// relieve returns the vigil that follows a lost one, or nil if that is no longer kept.
func (vs *Vigils) relieve(key vigilKey, lost *vigil) *vigil {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if vs.kept[key] != lost {
		return nil
	}
	vs.kept[key] = newVigil(lost.stop, false, lost)
	return vs.kept[key]
}

// watch connects anew, since a watch may have been lost with its connection.
func (s site) watch(ctx context.Context, v *vigil, w wait) (err error) {
	defer cluster.Survive(&err)
	conn, err := s.connect(s.name)
	if err != nil {
		return err
	}
	for sightings, err := range conn.Watch(ctx, []cluster.Subject{{Ref: w.ref}}) {
		if err != nil {
			return err
		}
		seen, heard := sightings[0], closed(v.listening)
		switch {
		case seen.Fault != nil && !heard:
			return passing(seen.Fault)
		case seen.Fault != nil:
			v.blind.Store(true)
		case !heard:
			close(v.listening)
			s.Log.WithField("cluster", s.name).WithField("object", w.ref.Identity).Debug("watching for a Job's end")
		}
		if w.carriedBy(seen.Last) {
			v.last = seen.Last
			return nil
		}
	}
	panic("a watch ended without an error")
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
