package faults

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/test/faults/history"
)

// recorder keeps the history, and its clock.
type recorder struct {
	began time.Time
	// followed is the revision up to which the history has etcd's changes.
	followed atomic.Int64

	mu      sync.Mutex
	history history.History
}

func (r *recorder) now() history.Time { return time.Since(r.began) }

func (r *recorder) edit(f func(*history.History)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	f(&r.history)
}

// follow records every change under /context/ and /mcsync/, until ctx ends.
func (r *recorder) follow(ctx context.Context, e *ensemble) error {
	for pause.For(ctx, 10*time.Millisecond) == nil {
		for resp := range e.Watch(ctx, "/context/", clientv3.WithRange("/mcsync0"), clientv3.WithRev(r.followed.Load()+1)) {
			if resp.CompactRevision != 0 {
				return fmt.Errorf("the history has a gap: %w", resp.Err())
			}
			if resp.IsProgressNotify() {
				r.followed.Store(max(r.followed.Load(), resp.Header.Revision))
			}
			seen := r.now()
			r.edit(func(h *history.History) {
				for _, event := range resp.Events {
					h.Changes = append(h.Changes, history.Change{
						Revision: event.Kv.ModRevision, Seen: seen, Key: string(event.Kv.Key), Value: string(event.Kv.Value),
						Deleted: event.Type == clientv3.EventTypeDelete, Lease: event.Kv.Lease,
					})
					r.followed.Store(event.Kv.ModRevision)
				}
			})
		}
	}
	return nil
}

// catchUp returns etcd's revision, once the history has got that far.
func (r *recorder) catchUp(ctx context.Context, e *ensemble) (int64, error) {
	revision, err := e.revision(ctx)
	for err == nil && r.followed.Load() < revision {
		if err = e.RequestProgress(ctx); pause.For(ctx, 20*time.Millisecond) != nil {
			err = errors.New("the history lags behind etcd")
		}
	}
	return revision, err
}

// trap is a function that a fault sets for a while.
type trap[F any] struct{ f atomic.Pointer[F] }

func (t *trap[F]) set(f F) (unset func()) {
	t.f.Store(&f)
	return func() { t.f.Store(nil) }
}

// get returns a nil function while none is set.
func (t *trap[F]) get() (f F) {
	if p := t.f.Load(); p != nil {
		f = *p
	}
	return f
}

// fate is what a fault does to one request.
type fate struct {
	// refuse, unless it is 0, is the HTTP status to answer with. Any of them is Unavailable from etcd.
	refuse int
	// hangUp gives no answer at all.
	hangUp bool
	// deliver passes the request on all the same: before that answer, or this late after it.
	deliver bool
	late    time.Duration
}

func (f fate) spoilt() bool { return f.refuse != 0 || f.hangUp }
