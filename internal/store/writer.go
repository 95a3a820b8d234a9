package store

import (
	"context"
	"iter"
	"slices"
	"sync/atomic"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
)

const (
	flushSize = 1000
	// A run that is busy for long flushes less often, so that the number of
	// writes follows the work done more than the time taken.
	flushEvery, busyFlushEvery = 250 * time.Millisecond, time.Second
	busyAfter                  = 8
)

// Batch is what changed in a run, as of one moment.
type Batch struct {
	// Statuses are in the order in which they may be seen.
	Statuses  iter.Seq[clientv3.Op]
	Inventory Changes
	Warnings  []Event
}

// Writer coalesces a run's changes into few transactions. It never retries: a
// write with an unknown outcome could land after its successor, so the tenure
// must end, which fences it off.
type Writer struct {
	job     *WorkClaim
	collect func() Batch

	touched atomic.Int64
	wake    chan struct{}
	syncs   chan chan struct{}
}

// NewWriter returns a writer of whatever collect hands over.
func (j *WorkClaim) NewWriter(collect func() Batch) *Writer {
	return &Writer{job: j, collect: collect, wake: make(chan struct{}, 1), syncs: make(chan chan struct{})}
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
			return w.job.write(ctx, ops)
		}
		return nil
	})
}

// Finish is the last Flush. It ends the request and the tenure, and only its
// last transaction shows the final status.
func (w *Writer) Finish(ctx context.Context, final appcontext.Status) error {
	return w.flush(ctx, func(ops iter.Seq[clientv3.Op]) error { return w.job.finish(ctx, ops, final) })
}

func (w *Writer) flush(ctx context.Context, write func(iter.Seq[clientv3.Op]) error) error {
	w.touched.Store(0)
	batch := w.collect()
	warnings, err := w.job.warningOps(ctx, batch.Warnings)
	if err == nil && len(warnings) > 0 {
		err = w.job.write(ctx, slices.Values(warnings))
	}
	if err == nil {
		err = write(batch.Inventory.around(batch.Statuses))
	}
	if err != nil {
		batch.Inventory.undo()
	}
	return err
}
