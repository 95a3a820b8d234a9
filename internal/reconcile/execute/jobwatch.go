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

// deletionLag is how long a watch may take to bring a deletion that a read has shown.
const deletionLag = 5 * time.Second

// The time between a lost watch and the next doubles from rewatchPause to maxRewatchPause. That is shorter than
// a connection keeps a watch that has no reader, so the longer pauses of the watch itself are not begun anew.
const rewatchPause, maxRewatchPause = 200 * time.Millisecond, 1600 * time.Millisecond

// JobWatches catches the last state of Jobs that Kubernetes clears away when they
// end, perhaps within the same instant. Each is watched from before its creation.
// It outlives an [Executor], so that the run of a request that replaces another misses nothing.
type JobWatches struct {
	mu   sync.Mutex
	kept map[jobKey]*jobWatch
}

type jobKey struct {
	cluster, hash string
	ref           cluster.Ref
}

// jobWatch is one watch of one Job. One that is lost is followed by another.
type jobWatch struct {
	// stop also keeps another from following.
	stop context.CancelFunc
	// listening is closed once the watch is up, and over once last is set or never will be.
	listening, over chan struct{}
	last            json.RawMessage
	err             error
	// whole is set if it began before the object can have been sent.
	whole bool
	// resumed is set if this watch replaces one that broke. The Job may already exist,
	// so its absence can mean that it has finished and was removed.
	resumed bool
	// failed is set once its watch has failed.
	failed atomic.Bool
}

func newJobWatch(stop context.CancelFunc, whole bool, before *jobWatch) *jobWatch {
	return &jobWatch{stop: stop, listening: make(chan struct{}), over: make(chan struct{}), whole: whole, resumed: before != nil && before.needed()}
}

// lost reports whether the watch has ended without the object's last state.
func (v *jobWatch) lost() bool { return closed(v.over) && v.err != nil }

func (v *jobWatch) needed() bool { return v.resumed || closed(v.listening) }

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// watchJob returns once a deletion of the object cannot pass unseen. unsent is set if none can have so far.
func (s attempt) watchJob(ctx context.Context, w wait, unsent bool) error {
	if !w.expires || s.DryRun {
		return nil
	}
	key := jobKey{s.name, w.hash, w.ref}
	s.JobWatches.mu.Lock()
	v := s.JobWatches.kept[key]
	if v == nil || v.lost() || unsent && !v.whole {
		if v != nil {
			v.stop()
		}
		life, stop := context.WithCancel(s.CallContext)
		first := newJobWatch(stop, unsent, v)
		if s.JobWatches.kept == nil {
			s.JobWatches.kept = map[jobKey]*jobWatch{}
		}
		v, s.JobWatches.kept[key] = first, first
		s.Calls.Go(func() error {
			defer stop()
			s.keepWatching(life, key, first, w)
			return nil
		})
	}
	s.JobWatches.mu.Unlock()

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

// keepWatching watches, and again after each loss. The next attempt may be long in coming: it
// backs off, and a wait begins only once the app's other objects are applied.
func (s attempt) keepWatching(ctx context.Context, key jobKey, v *jobWatch, w wait) {
	for delay := rewatchPause; v != nil; delay = min(2*delay, maxRewatchPause) {
		began := time.Now()
		v.err = s.watch(ctx, v, w)
		close(v.over)
		if time.Since(began) > maxRewatchPause {
			delay = rewatchPause
		}
		if v.err == nil || !v.needed() || pause.For(ctx, delay) != nil {
			return
		}
		v = s.JobWatches.replace(key, v)
	}
}

// replace returns the watch that follows a lost one, or nil if that is no longer kept.
func (vs *JobWatches) replace(key jobKey, lost *jobWatch) *jobWatch {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if vs.kept[key] != lost {
		return nil
	}
	vs.kept[key] = newJobWatch(lost.stop, false, lost)
	return vs.kept[key]
}

// watch connects anew, since a watch may have been lost with its connection.
func (s attempt) watch(ctx context.Context, v *jobWatch, w wait) (err error) {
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
			v.failed.Store(true)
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

func (vs *JobWatches) of(name string, w wait) *jobWatch {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	return vs.kept[jobKey{name, w.hash, w.ref}]
}

// outwait gives the watch time to bring a deletion, and reports whether the watch is over.
func (v *jobWatch) outwait(ctx context.Context) (over bool, _ error) {
	select {
	case <-v.over:
		return true, nil
	case <-time.After(deletionLag):
		return false, nil
	case <-ctx.Done():
		return false, ctx.Err()
	}
}

// lastState returns the state in which an object that is gone was deleted, or nil if that was not seen.
func (v *jobWatch) lastState(ctx context.Context) (json.RawMessage, error) {
	if v == nil {
		return nil, nil
	}
	if over, err := v.outwait(ctx); !over {
		return nil, err
	}
	return v.last, nil
}

// neverCame reports whether an object that is not there has surely not been there.
func (v *jobWatch) neverCame(ctx context.Context) bool {
	if v == nil || !v.whole {
		return false
	}
	over, err := v.outwait(ctx)
	return !over && err == nil && !v.failed.Load()
}

func (vs *JobWatches) end(name string, w wait) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if key := (jobKey{name, w.hash, w.ref}); vs.kept[key] != nil {
		vs.kept[key].stop()
		delete(vs.kept, key)
	}
}
