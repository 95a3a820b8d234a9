package rsync

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sirupsen/logrus"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/engine"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/plan"
	"github.com/mcsync/mcsync/internal/track"
)

const (
	// haltGrace is how long a run that stops waits for the answers to its writes.
	haltGrace = 2 * time.Second
	// forcePatience is how long a forced uninstall retries before it gives an object up.
	forcePatience = 3 * time.Second
)

var errDeadline = errors.New("the run's deadline passed")

// run carries out a job, and finishes it unless it is superseded or ctx ends.
func (w *worker) run(ctx context.Context, job *ledger.Job, log logrus.FieldLogger) error {
	began := time.Now()
	rec, err := w.prepare(ctx, job, log)
	if err != nil {
		return err
	}
	log.WithFields(logrus.Fields{"resources": len(rec.Plan.Items), "clusters": len(rec.Plan.Branches)}).Info("run started")

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if job.Stopped {
		stop(ledger.ErrStopped)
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
	switch cause := context.Cause(ctx); {
	case finished:
	case errors.Is(cause, ledger.ErrStopped):
		rec.tracker.Halt(track.Note{Reason: appcontext.ReasonCancelled, Message: "the run was cancelled"})
	case errors.Is(cause, errDeadline):
		rec.tracker.Halt(track.Note{Reason: appcontext.ReasonDeadlineExceeded, Message: fmt.Sprintf("the run did not finish within %v", w.config.RunDeadline)})
	case errors.Is(cause, errShutdown):
		log.Info("run paused for shutdown")
		return rec.writer.Flush(w.life)
	default:
		return cause
	}

	final := rec.tracker.Final()
	job.Lineage.Inherited = "" // its objects go into the inventory with this write, at the latest
	if err := rec.writer.Finish(w.life, final); err != nil {
		return err
	}
	log = log.WithFields(logrus.Fields{"status": final.State, "took": time.Since(began).Round(time.Millisecond)})
	if final.Reason != "" {
		log = log.WithFields(logrus.Fields{"reason": final.Reason, "detail": final.Message})
	}
	log.Info("run finished")
	return nil
}

// execute runs the plan beside the writer, and the watch for whatever interrupts it.
func (w *worker) execute(ctx context.Context, stop context.CancelCauseFunc, job *ledger.Job, rec *recorder) (finished bool, err error) {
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
		if errors.Is(context.Cause(ctx), ledger.ErrSuperseded) {
			return 0
		}
		return haltGrace
	}), nil
}

// prepare reads what the job needs, and compiles it.
func (w *worker) prepare(ctx context.Context, job *ledger.Job, log logrus.FieldLogger) (*recorder, error) {
	lineage, request := job.Lineage, job.Lineage.Request
	uninstall := request.Operation == appcontext.Uninstall
	tree, err := w.load(ctx, lineage.Head.Context, uninstall)
	if err != nil {
		return nil, err
	}
	if request.Applies() {
		if err := job.Trim(ctx, tree, w.config.KeepRevisions); err != nil {
			return nil, err
		}
	}
	if err := w.inherit(ctx, lineage, w.inventory); err != nil {
		return nil, err
	}
	stored, err := w.store.Query(ctx, tree.ID, appcontext.Query{Stale: true})
	if _, malformed := errors.AsType[*appcontext.MalformedError](err); err != nil && !malformed {
		return nil, err // a broken status is simply written again
	}

	in := plan.Input{Tree: tree, Inventory: w.inventory.Entries(), Uninstall: uninstall, Force: request.Force, Read: request.Operation == appcontext.Read}
	if stored.Status.Run == request.Run && stored.Status.Counts != nil {
		in.Done = map[appcontext.Path]bool{}
		for _, entry := range stored.Entries {
			in.Done[entry.Path] = entry.Status.State == appcontext.Applied
		}
		for _, path := range request.Repair {
			in.Done[path] = false
		}
	}
	if request.Reopened {
		// What that run left undone stays so until someone asks again.
		in.Only = request.Repair
	}
	p, err := plan.Compile(in)
	if err != nil {
		return nil, err
	}
	var outdated []appcontext.Path
	if in.Done == nil && !request.Reopened && lineage.Name != "" {
		stored.Entries, outdated = track.Outdated(p, tree, stored.Entries)
	}

	e := w.execution(p, tree, lineage, w.inventory, log)
	e.Calls, e.CallContext, e.Permit = &w.calls, w.life, w.session.Valid
	if request.Force {
		e.Patience, e.WaitLimit = forcePatience, w.config.RequestTimeout
	}
	rec := newRecorder(e, track.New(p, tree, request.Working(), stored.Entries), w.config.Dialect)
	for _, path := range outdated {
		rec.extra = append(rec.extra, clientv3.OpDelete(path.StatusKey(tree.ID)))
	}
	rec.writer = job.NewWriter(rec.collect)
	e.Sync = rec.writer.Sync
	if tree.StatusID != "" {
		there, err := job.AlsoWriteTo(ctx, tree.StatusID)
		if err != nil {
			return nil, err
		}
		if there {
			rec.mirror = newMirror(tree)
		}
	}
	return rec, nil
}

func (s *Synchronizer) execution(p *plan.Plan, tree *appcontext.Tree, lineage ledger.Lineage, inventory *ledger.Inventory, log logrus.FieldLogger) *engine.Execution {
	return &engine.Execution{
		Plan: p, Lineage: lineage, Owner: s.ledger.Owner(lineage.ID), Tenant: plan.Tenant(tree), Exists: s.ledger.OwnerExists,
		Clusters: s.connector, Inventory: inventory, Log: log,
	}
}

// load reads a tree that is to be run. An uninstall goes by the inventory, so a
// tree that has been broken since its install does not stand in the way.
func (s *Synchronizer) load(ctx context.Context, id appcontext.ID, uninstall bool) (*appcontext.Tree, error) {
	tree, err := s.store.Load(ctx, id)
	if _, malformed := errors.AsType[*appcontext.MalformedError](err); malformed && uninstall {
		return &appcontext.Tree{ID: id}, nil
	}
	if err != nil || uninstall {
		return tree, err
	}
	return tree, plan.Check(tree)
}

// inherit adds what the original rsync may have sent, which kept no inventory.
func (s *Synchronizer) inherit(ctx context.Context, lineage ledger.Lineage, inventory *ledger.Inventory) error {
	if lineage.Inherited == "" {
		return nil
	}
	tree, err := s.store.Load(ctx, lineage.Inherited)
	if _, malformed := errors.AsType[*appcontext.MalformedError](err); errors.Is(err, appcontext.ErrNotFound) || malformed && lineage.Request.Force {
		return nil // nothing says any more what it held
	}
	if err != nil {
		return err
	}
	for name, entries := range plan.Inherited(tree) {
		for _, entry := range entries {
			inventory.Inherit(name, entry)
		}
	}
	return nil
}
