package reconcile

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// repairs are those of one cluster.
type repairs struct {
	queued []repair
	// running has the resources that a pass is repairing. Another task for one of them waits for that to end.
	running map[appcontext.Path]bool
}

type repair struct {
	plan.Repair
	task store.Task
}

// take has the run see to a task. It is called as a postponed change.
func (w *worker) take(ctx context.Context, r *run, task store.Task) (err error) {
	switch {
	case !r.lineage.Request.Applies():
	case task.Kind == store.TaskRepair:
		return w.queueRepair(ctx, r, task)
	case task.Kind == store.TaskPrune:
		s := r.site(task.Path.Cluster)
		s.pruning.wanted, s.pruning.tasks = true, append(s.pruning.tasks, task)
		r.markStale(s)
		return nil
	case task.Kind == store.TaskPlace:
		if err = w.refit(ctx, r); err == nil {
			w.followReading(ctx, r)
		}
	case task.Kind == store.TaskValues:
		if err = w.refresh(ctx, r); err == nil && r.values.Load() != nil {
			r.renderFailedAgain()
		}
	case task.Kind == store.TaskSteer:
		err = w.steer(ctx, r)
	case task.Kind == store.TaskTrigger:
		err = cmp.Or(w.steer(ctx, r), w.readTriggered(ctx, r), w.refresh(ctx, r))
	}
	if err == nil {
		r.out.done = append(r.out.done, task)
		r.changed()
	}
	return err
}

func (w *worker) steer(ctx context.Context, r *run) error {
	lineage, err := w.claim.Steered(ctx)
	if err == nil {
		r.steer(lineage)
	}
	return err
}

// readTriggered takes in the plans that were triggered since the journal was read.
func (w *worker) readTriggered(ctx context.Context, r *run) error {
	if r.journal == nil {
		return nil
	}
	stored, err := w.Store.Journal(ctx, r.lineage, nil)
	if err != nil {
		return err
	}
	for path, executions := range stored.Executions() {
		known := r.journal.ExecutionsOf(path)
		for _, e := range executions {
			if !e.Manual || e.State.Ended() || slices.ContainsFunc(known, func(old state.Execution) bool { return old.Number == e.Number }) {
				continue
			}
			r.journal.Put(path, e)
			if t := r.target(path); t != nil && plan.CanRun(e, r.content.Spec.Targets[path]) {
				t.untriggered, r.dirty[t.site] = false, true
			} else {
				r.endExecutions(path, state.Skipped, "its target has changed", func(old state.Execution) bool { return old.Number == e.Number })
			}
		}
	}
	return nil
}

// startTriggered runs the first of a target's triggered plans, once what is before it is over, however that has ended.
func (r *run) startTriggered(t *target) {
	if why := r.coordinator.HandsOff(t.path); why != "" && !t.untriggered {
		r.interrupt(t.trigger)
		r.endExecutions(t.path, state.Skipped, "the cluster is "+why, func(e state.Execution) bool { return e.Manual })
	}
	if t.untriggered || t.pass != nil || t.trigger != nil || !t.facts.Phase.Ended() || t.facts.Role != coordinate.Wanted {
		return
	}
	executions := r.journal.ExecutionsOf(t.path)
	i := slices.IndexFunc(executions, func(e state.Execution) bool { return plan.CanRun(e, r.content.Spec.Targets[t.path]) })
	if i < 0 {
		t.untriggered = true
		return
	}
	rendering, err := r.renderTriggered(t, executions[i])
	if errors.As(err, new(*kv.Error)) {
		return // The run has been stopped, and the next one begins it.
	} else if err != nil {
		r.endExecutions(t.path, state.FatalError, err.Error(), func(e state.Execution) bool { return e.Number == executions[i].Number })
		r.dirty[t.site] = true
		return
	}
	t.trigger = r.newPass(t.site, r.planner.Trigger(r.view(t.site), t.path.App, executions[i], rendering))
	t.trigger.start()
}

// renderTriggered returns the rendering that a triggered plan is taken from. That is the target's own, unless the trigger has given parameters.
func (r *run) renderTriggered(t *target, e state.Execution) (*spec.Rendered, error) {
	if e.Params == nil {
		return r.content.Spec.Targets[t.path].Rendered, nil
	}
	definition, err := r.definition()
	if err != nil {
		r.stop(err)
		return nil, err
	}
	last := r.journal.LastApplied(t.path)
	rendering, err := definition.App(t.path.App).Triggered(e.Plan, e.Params, r.siteOf(t), last)
	return render.Bind(rendering, last.Outputs, r.executor.Keyed), err
}

func (r *run) siteOf(t *target) appfile.Site {
	return appfile.SiteWith(r.content.Spec.Targets[t.path].Rendered, t.path.Cluster, r.fleet, r.values.Load())
}

// queueRepair reads the earlier revision that a repair may need. Without one that is no longer kept, it repairs what it can.
func (w *worker) queueRepair(ctx context.Context, r *run, task store.Task) error {
	queued := repair{Repair: plan.Repair{Path: task.Path}, task: task}
	if task.Earlier != "" {
		earlier, err := w.Store.LoadTargets(ctx, r.lineage, task.Earlier, appcontext.Path{App: task.Path.App, Cluster: task.Path.Cluster})
		if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd {
			return err
		}
		queued.Earlier = earlier.Tree
	}
	r.queueRepair(queued)
	return nil
}

func (r *run) queueRepair(queued repair) {
	s := r.site(queued.Path.Cluster)
	s.repairs.queued = append(slices.DeleteFunc(s.repairs.queued, func(old repair) bool { return old.Path == queued.Path }), queued)
	r.dirty[s] = true
}

// startRepairs waits for no gate and for no other pass. It drops those of a target that nobody may touch, which the observer asks for again later.
func (r *run) startRepairs(s *site) {
	handsOff := func(each repair) bool { return r.coordinator.HandsOff(each.Path) != "" }
	for p := range s.passes {
		if slices.ContainsFunc(p.repairs, handsOff) {
			r.interrupt(p)
		}
	}
	var due []repair
	var planned []plan.Repair
	s.repairs.queued = slices.DeleteFunc(s.repairs.queued, func(queued repair) bool {
		switch {
		case s.repairs.running[queued.Path]:
			return false
		case handsOff(queued):
			r.out.done = append(r.out.done, queued.task)
		default:
			due, planned = append(due, queued), append(planned, queued.Repair)
		}
		return true
	})
	if due == nil {
		return
	}
	if s.repairs.running == nil {
		s.repairs.running = map[appcontext.Path]bool{}
	}
	for _, each := range due {
		s.repairs.running[each.Path] = true
		// A repair replaces its resource's status, which may be all that shows the target's failure.
		if t := r.target(appcontext.Path{App: each.Path.App, Cluster: s.name}); t != nil && t.facts.Phase.Unsuccessful() {
			r.showFailure(t)
		}
	}
	p := r.newPass(s, r.planner.Repair(r.view(s), planned))
	p.repairs = due
	p.start()
}
