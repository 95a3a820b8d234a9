package rsync

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/sirupsen/logrus"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
	"github.com/mcsync/mcsync/internal/telemetry"
)

// worker is the holder of one lineage, for as long as it has an unfinished request.
type worker struct {
	*Synchronizer
	session   *store.Session
	inventory *store.Inventory
	vigils    execute.Vigils
	late      lateComposer
	// life is for writes, to etcd and to clusters. It ends with the lease or the worker.
	life context.Context
	// measured is the present run. life carries its span.
	measured *telemetry.Run
	// calls are the attempts of all its runs: a superseded run leaves its own behind.
	calls errgroup.Group
}

// hold carries out a lineage's requests until none is unfinished, or ctx ends.
func (s *Synchronizer) hold(life, ctx context.Context, session *store.Session, tenure *store.Claim) error {
	life, end := context.WithCancel(life)
	w := &worker{Synchronizer: s, session: session}
	defer func() {
		end()
		_ = w.calls.Wait() // they report through events
	}()
	for ctx.Err() == nil {
		job, err := tenure.Work(ctx)
		if job == nil {
			return err
		}
		w.measured = s.meters.Runs.Start(requestOf(job.Lineage))
		w.life = w.measured.Carry(life)
		err = w.carryOut(w.measured.Carry(ctx), job)
		if w.measured.Close(); !errors.Is(err, store.ErrSuperseded) {
			return err
		}
	}
	return nil
}

func requestOf(l state.Lineage) telemetry.Request {
	r := l.Request
	return telemetry.Request{Name: l.Name, Context: l.Head.Context, Run: r.Run, Operation: r.Operation, Reopened: r.Reopened, Accepted: r.Accepted, Parent: r.Trace}
}

// carryOut runs one request. What would go wrong again on every resumption fails it.
func (w *worker) carryOut(ctx context.Context, job *store.WorkClaim) (err error) {
	lineage := job.Lineage
	log := w.config.Log.WithFields(logrus.Fields{
		"lineage": lineage.ID, "context": lineage.Head.Context, "run": lineage.Request.Run, "operation": lineage.Request.Operation,
	})
	if lineage.Name != "" {
		log = log.WithField("application", lineage.Name)
	}
	if id := w.measured.TraceID(); id != "" {
		log = log.WithField("trace_id", id)
	}
	abort := func(reason appcontext.Reason, message string) error {
		log.WithField("reason", reason).Error(message)
		err := job.Abort(w.life, w.inventory, reason, message)
		if err == nil {
			w.measured.Ended(appcontext.Status{State: appcontext.Failed, Reason: reason})
		}
		return err
	}

	err = guard(log, func() (err error) {
		if w.inventory == nil {
			if w.inventory, err = w.store.Inventory(w.life, lineage.ID, w.settle()); err != nil {
				return err
			}
		}
		// An uninstall goes by the inventory, so it can do without its context.
		if job.Orphaned && lineage.Request.Operation != appcontext.Uninstall {
			return abort(appcontext.ReasonCancelled, "the context was deleted during its run; what it applied stays")
		}
		return w.run(ctx, job, log)
	})
	_, fromEtcd := errors.AsType[*kv.Error](err)
	switch {
	case errors.Is(err, errPlaced), kv.IsCompacted(err):
		return store.ErrSuperseded
	case errors.Is(err, store.ErrSuperseded), errors.Is(err, appcontext.ErrNotFound):
		log.Info("run superseded")
		return store.ErrSuperseded
	case errors.Is(err, rpctypes.ErrRequestTooLarge):
		return abort(appcontext.ReasonInternal, "the run's records are too large for etcd")
	case err == nil, fromEtcd, ctx.Err() != nil:
		return err
	case errors.Is(err, seal.ErrKey):
		return abort(appcontext.ReasonSealed, err.Error())
	case isMalformed(err):
		return abort(appcontext.ReasonMalformed, err.Error())
	default:
		return abort(appcontext.ReasonInternal, err.Error())
	}
}

// guard turns a panic into an error, so that one run's bug ends no other.
func guard(log logrus.FieldLogger, f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			log.WithField("stack", string(debug.Stack())).Error(fmt.Sprint("panic: ", p))
			err = errors.New("the server hit a bug; its log has the details")
		}
	}()
	return f()
}
