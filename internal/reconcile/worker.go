package reconcile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
	"github.com/mcsync/mcsync/internal/telemetry"
)

const (
	// haltGrace is how long a run that stops waits for the answers to its writes.
	haltGrace = 2 * time.Second
	// forceRetryLimit is how long a forced uninstall retries before it gives an object up.
	forceRetryLimit = 3 * time.Second
)

// ErrShutdown is the cause with which to end a worker's context, for it to store what it has learnt first.
var ErrShutdown = errors.New("the server is shutting down")

var errDeadline = errors.New("the run's deadline passed")

// worker holds one lineage's claim, for as long as that has a request or tasks.
type worker struct {
	*Controller
	memory *memory
	// These outlast a run that a new request replaces. So what it learns late still reaches etcd, and no Job's end is missed.
	inventory  *store.Inventory
	jobWatches execute.JobWatches
	calls      errgroup.Group

	// The rest is of the present request. life is for writes, to etcd and to clusters, and ends with the lease or the worker.
	claim      *store.WorkClaim
	life       context.Context
	measured   *telemetry.Run
	projection *store.Projection
	writer     *store.Writer
	// composers render targets in their turns, by the context whose bundle they have. Each is made when it is first needed.
	composers map[appcontext.ID]*render.Composer
	sources   map[appcontext.ID]revise.Source
	// noWayBack is why a failed rollout cannot be rolled back, once that is known.
	noWayBack error
}

// Work carries out a lineage's requests and tasks until none is left, or ctx ends. life must end when the session does.
func (c *Controller) Work(life, ctx context.Context, lineage appcontext.ID, claim *store.Claim) error {
	memory, release := c.remember(lineage)
	defer release()
	memory.mu.Lock()
	defer memory.mu.Unlock()

	life, end := context.WithCancel(life)
	w := &worker{Controller: c, memory: memory, composers: map[appcontext.ID]*render.Composer{}, sources: map[appcontext.ID]revise.Source{}}
	defer func() {
		end()
		_ = w.calls.Wait() // They report through their passes.
	}()
	for ctx.Err() == nil {
		var err error
		if w.claim, err = claim.Work(ctx); w.claim == nil {
			return err
		}
		w.measured = c.Meters.Runs.Start(w.request())
		w.life = w.measured.Carry(life)
		err = w.serve(w.measured.Carry(ctx))
		w.measured.Close()
		if !errors.Is(err, store.ErrSuperseded) {
			return err
		}
	}
	return nil
}

// request is what the worker has been asked for: the lineage's request or, once that has ended, its tasks.
func (w *worker) request() telemetry.Request {
	l := w.claim.Lineage
	request := telemetry.Request{Name: l.Name, Context: l.Head.Context, Run: l.Request.Run, Operation: l.Request.Operation, Accepted: l.Request.Accepted, Parent: l.Request.Trace}
	if w.claim.Finished {
		request.OnlyTasks, request.Accepted, request.Parent = true, w.claim.Tasks.Since, w.claim.Tasks.Trace
	}
	return request
}

// serve carries out one request. What would go wrong again on every resumption fails it.
func (w *worker) serve(ctx context.Context) error {
	lineage := w.claim.Lineage
	log := w.Log.WithFields(logrus.Fields{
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
		err := w.claim.Abort(w.life, w.inventory, reason, message)
		if err == nil {
			w.measured.Ended(appcontext.Status{State: appcontext.Failed, Reason: reason})
		}
		return err
	}
	var r *run
	err := Guard(log, func() (err error) {
		r = w.recall(log)
		if w.inventory == nil {
			if w.inventory, err = w.Store.Inventory(w.life, lineage.ID, w.settle()); err != nil {
				return err
			}
		}
		// An uninstall goes by the inventory, so it can do without its context.
		if w.claim.Orphaned && lineage.Request.Operation != appcontext.Uninstall {
			return abort(appcontext.ReasonCancelled, "the context was deleted during its run; what it applied stays")
		}
		if r == nil {
			if r, err = w.load(ctx, log); err != nil {
				return err
			}
		}
		return w.run(ctx, r)
	})
	if err != nil && r != nil && r.moved {
		w.inventory = nil // The journal's half of a rename may be lost with the run, so the next one reads both again.
	}
	_, fromEtcd := errors.AsType[*kv.Error](err)
	switch {
	case kv.IsCompacted(err):
		return store.ErrSuperseded
	case errors.Is(err, store.ErrSuperseded), errors.Is(err, appcontext.ErrNotFound):
		log.Info("run superseded")
		return store.ErrSuperseded
	case errors.Is(err, store.ErrTooLarge):
		return abort(appcontext.ReasonInternal, "the run's records are too large for etcd")
	case err == nil, fromEtcd, ctx.Err() != nil:
		return err
	case errors.Is(err, seal.ErrKey):
		return abort(appcontext.ReasonSealed, err.Error())
	case revise.IsMalformed(err):
		return abort(appcontext.ReasonMalformed, err.Error())
	default:
		return abort(appcontext.ReasonInternal, err.Error())
	}
}

// recall returns the run that has ended, if there are only tasks and nobody else has worked on the lineage since. Otherwise it returns nil.
func (w *worker) recall(log logrus.FieldLogger) *run {
	m, r := w.memory, w.memory.run
	m.run = nil
	if r == nil || !w.claim.Finished || !w.claim.Epoch.Follows(m.epoch) || r.lineage.Request.Run != w.claim.Lineage.Request.Run {
		return nil
	}
	w.inventory, w.projection = r.inventory, m.projection
	r.lineage, r.log = w.claim.Lineage, log
	r.steer(r.lineage)
	return r
}

// keep has a run that has ended remembered. One on a single cluster is as quickly read again.
func (w *worker) keep(r *run) {
	if len(r.sites) < 2 || !r.lineage.Request.Applies() {
		return
	}
	r.finished, r.moved, r.hooks = true, false, hooks{changed: func() {}}
	r.executor, r.stop, r.alarm = nil, nil, nil
	r.external, r.unfollow = store.External{}, nil
	r.out.warned, r.out.serverWarnings = map[string]map[string]bool{}, 0
	for _, s := range r.sites {
		s.probe = nil
		clear(s.ensured)
		for _, t := range s.targets {
			// Its health may have changed by the time that anyone asks again.
			if t.check.pass != nil || t.facts.Health == coordinate.Hopeless {
				t.check.pass, t.check.troubles, t.facts.Health = nil, nil, coordinate.Unchecked
				r.publish(t)
			}
		}
	}
	w.memory.run, w.memory.projection, w.memory.epoch = r, w.projection, w.claim.Epoch
}

// run carries a run out, and ends its request unless it is superseded or ctx ends.
func (w *worker) run(ctx context.Context, r *run) (err error) {
	began := time.Now()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if w.claim.Stopped {
		stop(store.ErrStopped)
	}
	if w.RunDeadline > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadlineCause(ctx, w.request().Accepted.Add(w.RunDeadline), errDeadline)
		defer cancel()
	}
	if err := w.equip(ctx, stop, r); err != nil {
		return err
	}
	r.log.WithField("clusters", len(r.dirty)).Info("run started")
	finished, err := w.execute(ctx, r)
	if err != nil {
		return err
	}
	w.inventory.CloseAll()
	end := store.Ending{Inventoried: true, Unproven: slices.ContainsFunc(r.rollouts, (*rollout).hasStagesLeft)}
	if _, rollsBack := errors.AsType[errRollBack](context.Cause(ctx)); !finished || rollsBack {
		finished = false
		if goOn, err := w.cutShort(r, context.Cause(ctx), &end); !goOn {
			return err
		}
	}
	r.mu.Lock()
	if !r.tracker.Ended() {
		// No request may end with a status that says that it goes on.
		r.halt(status.Note{Reason: appcontext.ReasonInternal, Message: "the run ended with work that it had not begun"})
	}
	end.Status, end.Unpruned = w.explainNoRollback(r, r.tracker.Final()), r.tracker.Unpruned()
	r.mu.Unlock()
	if err := w.writer.Finish(w.life, end); err != nil {
		return err
	}
	w.measured.Ended(end.Status)
	log := r.log.WithFields(logrus.Fields{"state": end.Status.State, "took": time.Since(began).Round(time.Millisecond)})
	if end.Status.Reason != "" {
		log = log.WithFields(logrus.Fields{"reason": end.Status.Reason, "message": end.Status.Message})
	}
	log.Info("run finished")
	if finished {
		r.mu.Lock()
		defer r.mu.Unlock()
		w.keep(r)
	}
	return nil
}

// cutShort deals with a run whose context has ended. It reports whether the request is to end too.
func (w *worker) cutShort(r *run, cause error, end *store.Ending) (ends bool, _ error) {
	var why status.Note
	switch failure, rollsBack := errors.AsType[errRollBack](cause); {
	case rollsBack:
		if err := w.rollBack(r, failure); !errors.As(err, new(revise.NoWayBack)) {
			return false, cmp.Or(err, store.ErrSuperseded)
		}
		why = status.Note{Reason: appcontext.ReasonRolloutStopped, Message: failure.Error()}
	case errors.Is(cause, store.ErrStopped):
		end.Cancelled = true
		why = status.Note{Reason: appcontext.ReasonCancelled, Message: "the run was cancelled"}
	case errors.Is(cause, errDeadline):
		why = status.Note{Reason: appcontext.ReasonDeadlineExceeded, Message: fmt.Sprintf("the run did not finish within %v", w.RunDeadline)}
	case errors.Is(cause, ErrShutdown):
		r.log.Info("run paused for shutdown")
		return false, w.writer.Flush(w.life)
	default:
		return false, cause
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	// A plan that was triggered a moment ago ends with the rest.
	if err := w.readTriggered(w.life, r); err != nil {
		return false, err
	}
	r.halt(why)
	return true, nil
}

// equip gives a run its ways to etcd and to the clusters.
func (w *worker) equip(ctx context.Context, stop context.CancelCauseFunc, r *run) (err error) {
	measured := w.measured
	w.writer, err = w.claim.NewWriter(w.life, w.projection, func() store.Batch {
		batch := r.collect()
		// The context's own status comes last.
		if n := len(batch.Statuses); n > 0 && batch.Statuses[n-1].Path.Level() == appcontext.LevelContext {
			measured.Shows(batch.Statuses[n-1].Status)
		}
		return batch
	})
	if err != nil {
		return err
	}
	config := w.execution(r)
	config.Sync, config.Permit = w.writer.Sync, w.session.Permit
	config.Calls, config.CallContext, config.JobWatches = &w.calls, w.life, &w.jobWatches
	if r.lineage.Request.Force {
		config.RetryLimit, config.WaitLimit = forceRetryLimit, w.RequestTimeout
	}
	recogniser := &recogniser{worker: w, run: r, sync: func() error { return config.Sync(ctx) }, asker: w.asker(r)}
	config.Recognise = recogniser.recognise
	r.attach(config, stop)
	recogniser.executor = r.executor
	r.hooks = hooks{
		changed:  w.writer.Touch,
		renderer: func(path appcontext.Path) (renderFunc, error) { return w.renderer(ctx, r, path) },
		definition: func() (*appfile.Definition, error) {
			composer, err := w.inTurn(ctx, r)
			if err != nil {
				return nil, err
			}
			return composer.Definition, nil
		},
		placedInLastGood: func(path appcontext.Path) (bool, error) { return w.placedInLastGood(ctx, r, path) },
		followValues:     func() error { return w.followValues(ctx, r) },
		renamed:          func() error { return w.followRenames(ctx, r) },
		stopped: func(subject, why string) {
			if r.lastGood.Number > 0 {
				stop(errRollBack{subject, why})
			}
		},
	}
	for s := range r.dirty {
		w.Registry.Recheck(cluster.Target{Name: s.name, Account: r.executor.Account})
	}
	r.postpone(func() error {
		w.followOthers(ctx, r)
		return nil
	})
	w.queue(ctx, r, w.claim.Pending)
	return nil
}

func (w *worker) queue(ctx context.Context, r *run, tasks []store.Task) {
	for _, task := range tasks {
		w.claim.Take(task)
		r.postpone(func() error { return w.take(ctx, r, task) })
	}
}

// execution is the part of an executor's configuration that a dry run shares.
func (c Config) execution(r *run) execute.Config {
	rules, err := health.Compile(c.Kinds, r.content.Tree.Kinds)
	if err != nil {
		// Only a wait for health would use the tree's rules, and the observer reports what is wrong with them.
		rules, _ = health.Compile(c.Kinds)
	}
	return execute.Config{
		Application: execute.Application{Owner: c.Store.Owner(r.lineage.ID), Rules: rules, Keyed: c.Store.Keyed, OwnerState: c.Store.OwnerState},
		Access:      execute.Access{Clusters: c.Clusters},
	}
}

// execute carries the run out beside the writer, and beside the watches for tasks, for the fleet, and for whatever ends it.
func (w *worker) execute(ctx context.Context, r *run) (finished bool, err error) {
	var beside errgroup.Group
	watching, unwatch := context.WithCancel(ctx)
	defer func() {
		unwatch()
		err = beside.Wait()
	}()
	executor, stop := r.executor, r.stop
	beside.Go(func() error {
		why := w.claim.Follow(watching, func(tasks []store.Task) { executor.Post(func() { w.queue(ctx, r, tasks) }) })
		if watching.Err() == nil {
			stop(why)
		}
		return nil
	})
	fleet, changed := w.Registry.Seen()
	r.setFleet(spec.Fleet(fleet))
	beside.Go(func() error {
		for {
			select {
			case <-watching.Done():
				return nil
			case <-changed:
			}
			_, changed = w.Registry.Seen()
			executor.Post(func() {
				now, _ := w.Registry.Seen() // The run may have read a newer one meanwhile.
				r.setFleet(spec.Fleet(now))
			})
		}
	})
	written := make(chan struct{})
	defer close(written)
	beside.Go(func() error {
		err := Guard(r.log, func() error { return w.writer.Run(w.life, written) })
		if err != nil {
			stop(err)
		}
		return err
	})
	w.writer.Touch()
	return r.carryOut(ctx, func() time.Duration {
		// The next run outwaits these writes cluster by cluster, so a slow one holds up no other.
		if errors.Is(context.Cause(ctx), store.ErrSuperseded) {
			return 0
		}
		return haltGrace
	}), nil
}
