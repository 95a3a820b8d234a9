package store

import (
	"context"
	"iter"
	"slices"
	"sync/atomic"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const (
	flushSize = 1000
	// A run that is busy for long flushes less often, so that the number of
	// writes follows the work done more than the time taken.
	flushEvery, busyFlushEvery = 250 * time.Millisecond, time.Second
	busyAfter                  = 8
)

// Batch is what has changed in a run, as of one moment. It is written in the order of its fields,
// except that an object leaves the inventory last, when its status has said why.
type Batch struct {
	Placement Placement
	Warnings  []Event
	Inventory Changes
	// Journal is from [Journal.Changes], and Pins say which clusters have answered to their names for the first time.
	Journal, Pins []kv.Op
	// Outdated are statuses to delete.
	Outdated []appcontext.Path
	// Definitions are the objects that a read has found, by resource. One that is nil takes an earlier read's away.
	Definitions map[appcontext.Path][]byte
	// Good makes the revision one that a rollback may return to.
	Good bool
	// Statuses are in the order in which they may be seen.
	Statuses []appcontext.Entry
	// Targets are the records that have changed. One that is zero is deleted.
	Targets map[appcontext.Path]state.Target
	Done    []Task
	// Wake asks for a [TaskValues], for the targets that a rollback has left with earlier values.
	Wake bool
}

// Writer coalesces a run's changes into few transactions. It never retries: a
// write with an unknown outcome could land after its successor, so the claim
// must end, which fences it off.
type Writer struct {
	claim      *WorkClaim
	projection *Projection
	// pool remembers which values it has written.
	pool *deposit
	// replaced is when it first replaced a rendering that read outputs or stored secrets, since it last deleted such.
	replaced time.Time
	collect  func() Batch

	touched atomic.Int64
	wake    chan struct{}
	syncs   chan chan struct{}
}

// NewWriter returns a writer of whatever collect hands over.
// It adds to the fence the roots of the other contexts in which an orchestrator reads statuses.
func (wc *WorkClaim) NewWriter(ctx context.Context, p *Projection, collect func() Batch) (*Writer, error) {
	p.mirror.others = nil
	for _, id := range wc.Lineage.StatusContexts(p.mirror.tree.StatusID) {
		values, err := kv.At(wc.store.etcd, 0).Get(ctx, id.Key())
		if err != nil {
			return nil, err
		}
		if values[id.Key()] != nil {
			wc.fence = append(wc.fence, kv.Exists(id.Key()))
			p.mirror.others = append(p.mirror.others, id)
		}
	}
	return &Writer{claim: wc, projection: p, collect: collect, wake: make(chan struct{}, 1), syncs: make(chan chan struct{})}, nil
}

// Touch says that something has changed. It never blocks.
func (w *Writer) Touch() {
	if n := w.touched.Add(1); n == 1 || n == flushSize {
		select {
		case w.wake <- struct{}{}:
		default:
		}
	}
}

// Sync returns nil once all that had changed before it is in etcd. If [Writer.Run]
// fails, its caller must end ctx.
func (w *Writer) Sync(ctx context.Context) error {
	written := make(chan struct{})
	select {
	case w.syncs <- written:
	case <-ctx.Done():
		return ctx.Err()
	}
	select {
	case <-written:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Run flushes until stop is closed, and finishes the flush in hand.
func (w *Writer) Run(ctx context.Context, stop <-chan struct{}) error {
	var due <-chan time.Time
	var streak int // flushes with no rest between them
	var last time.Time
	for {
		var waiters []chan struct{}
		select {
		case <-stop:
			return nil
		case <-due:
		case written := <-w.syncs:
			waiters = append(waiters, written)
		case <-w.wake:
			if w.touched.Load() >= flushSize {
				break
			}
			if time.Since(last) > busyFlushEvery {
				streak = 0
			}
			if due == nil && streak < busyAfter {
				due = time.After(flushEvery)
			} else if due == nil {
				due = time.After(busyFlushEvery)
			}
			continue
		}
		waiters = w.queued(waiters)
		if err := w.Flush(ctx); err != nil {
			return err
		}
		for _, written := range waiters {
			close(written)
		}
		if !w.replaced.IsZero() && time.Since(w.replaced) >= collectEvery {
			if err := w.dropUnused(ctx); err != nil {
				return err
			}
		}
		due, last = nil, time.Now()
		streak++
	}
}

// queued adds the callers of Sync that are waiting, so that one flush serves them all.
func (w *Writer) queued(waiters []chan struct{}) []chan struct{} {
	for {
		select {
		case written := <-w.syncs:
			waiters = append(waiters, written)
		default:
			return waiters
		}
	}
}

// Flush writes now. Others may call it only after Run has returned.
func (w *Writer) Flush(ctx context.Context) error {
	return w.flush(ctx, func(ops iter.Seq[clientv3.Op]) error {
		for range ops {
			return w.claim.write(ctx, ops)
		}
		return nil
	})
}

// Finish is the last Flush. It ends the request and the claim, and only its
// last transaction shows the final status.
func (w *Writer) Finish(ctx context.Context, end Ending) error {
	return w.flush(ctx, func(ops iter.Seq[clientv3.Op]) error {
		if !w.replaced.IsZero() {
			if err := w.dropUnused(ctx); err != nil {
				return err
			}
		}
		return w.claim.finish(ctx, ops, end)
	})
}

func (w *Writer) flush(ctx context.Context, write func(iter.Seq[clientv3.Op]) error) error {
	w.touched.Store(0)
	batch := w.collect()
	warnings, err := w.claim.warningOps(ctx, batch.Warnings)
	if err == nil {
		err = w.place(ctx, batch.Placement)
	}
	if batch.Wake {
		warnings = append(warnings, addTasks(w.claim.Lineage.ID, "", Task{Kind: TaskValues})...)
	}
	if err == nil && len(warnings) > 0 {
		err = w.claim.write(ctx, slices.Values(warnings))
	}
	if err == nil {
		err = write(batch.Inventory.around(w.ops(batch)))
	}
	if err != nil {
		batch.Inventory.undo()
	}
	return err
}
