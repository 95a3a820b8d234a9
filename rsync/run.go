package rsync

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/store"
)

const (
	// haltGrace is how long a run that stops waits for the answers to its writes.
	haltGrace = 2 * time.Second
	// forcePatience is how long a forced uninstall retries before it gives an object up.
	forcePatience = 3 * time.Second
)

var errDeadline = errors.New("the run's deadline passed")

// run carries out a job, and finishes it unless it is superseded or ctx ends.
func (w *worker) run(ctx context.Context, job *store.WorkClaim, log logrus.FieldLogger) error {
	began := time.Now()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	rec, err := w.prepare(ctx, job, log)
	if err != nil {
		return err
	}
	log.WithFields(logrus.Fields{"resources": len(rec.Plan.Items), "clusters": len(rec.Plan.Branches)}).Info("run started")

	rec.stop, rec.measured = stop, w.measured
	if job.Stopped {
		stop(store.ErrStopped)
	}
	if w.config.RunDeadline > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadlineCause(ctx, job.Lineage.Request.Accepted.Add(w.config.RunDeadline), errDeadline)
		defer cancel()
	}

	finished, err := w.execute(ctx, stop, job, rec)
	if err != nil {
		return err
	}
	w.inventory.CloseAll()
	cause := context.Cause(ctx)
	switch failure, failed := errors.AsType[errRollBack](cause); {
	case failed:
		log.Warn(failure.Error())
		rec.chronicle.Halt("the rollout has stopped")
		if err := rec.writer.Flush(w.life); err != nil {
			return err
		}
		err := w.rollBack(w.life, job, rec.fallback, failure)
		if err == nil {
			w.measured.Ended(appcontext.Status{State: appcontext.Failed, Reason: appcontext.ReasonRolloutStopped})
			return store.ErrSuperseded
		}
		if !errors.As(err, new(errNoWayBack)) {
			return err
		}
		rec.noWayBack = err
		rec.tracker.Halt(status.Note{Reason: appcontext.ReasonRolloutStopped, Message: failure.Error()})
	case finished:
	case errors.Is(cause, errPlaced):
		if err := rec.writer.Flush(w.life); err != nil {
			return err
		}
		return cmp.Or(rec.placer.save(w.life), cause)
	case errors.Is(cause, store.ErrStopped):
		job.Cancelled = true
		rec.halt(status.Note{Reason: appcontext.ReasonCancelled, Message: "the run was cancelled"})
	case errors.Is(cause, errDeadline):
		rec.halt(status.Note{Reason: appcontext.ReasonDeadlineExceeded, Message: fmt.Sprintf("the run did not finish within %v", w.config.RunDeadline)})
	case errors.Is(cause, errShutdown):
		log.Info("run paused for shutdown")
		return rec.writer.Flush(w.life)
	default:
		return cause
	}

	final := rec.explainNoRollback(rec.tracker.Final())
	job.Unpruned = rec.tracker.Unpruned()
	job.Lineage.Inherited = "" // its objects go into the inventory with this write, at the latest
	if err := rec.writer.Finish(w.life, final); err != nil {
		return err
	}
	w.measured.Ended(final)
	log = log.WithFields(logrus.Fields{"state": final.State, "took": time.Since(began).Round(time.Millisecond)})
	if final.Reason != "" {
		log = log.WithFields(logrus.Fields{"reason": final.Reason, "message": final.Message})
	}
	log.Info("run finished")
	return nil
}

// execute runs the plan beside the writer, and the watch for whatever interrupts it.
func (w *worker) execute(ctx context.Context, stop context.CancelCauseFunc, job *store.WorkClaim, rec *recorder) (finished bool, err error) {
	var beside errgroup.Group
	watching, unwatch := context.WithCancel(ctx)
	defer func() {
		unwatch()
		err = beside.Wait()
	}()
	beside.Go(func() error {
		if why := job.Interrupted(watching); watching.Err() == nil {
			stop(why)
		}
		return nil
	})
	written := make(chan struct{})
	defer close(written)
	beside.Go(func() error {
		err := guard(rec.Log, func() error { return rec.writer.Run(w.life, written) })
		if err != nil {
			stop(err)
		}
		return err
	})

	rec.writer.Touch()
	return rec.Run(ctx, rec, func() time.Duration {
		// The next run outwaits these writes cluster by cluster, so a slow one holds up no other.
		if cause := context.Cause(ctx); errors.Is(cause, store.ErrSuperseded) || errors.Is(cause, errPlaced) {
			return 0
		}
		return haltGrace
	}), nil
}
