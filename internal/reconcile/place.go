package reconcile

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
)

// render has a target rendered for its cluster as that is now.
func (r *run) render(t *target) {
	renderer, err := r.renderer(t.path)
	if err != nil {
		r.stop(err)
		return
	}
	listener := &rendering{run: r, target: t}
	t.rendering, t.site.opened = r.executor.NewPass(r.planner.Render(t.path)), true
	t.rendering.Render = func(ctx context.Context) (err error) {
		listener.result, err = renderer(ctx)
		return err
	}
	if r.observer != nil {
		listener.observer = r.observer.Follow(t.rendering)
	}
	t.rendering.Start(listener)
}

func (r *run) stopRendering(t *target) {
	if t.rendering != nil {
		t.rendering.Stop()
	}
	t.rendering, t.delay = nil, appcontext.Status{}
}

// rendering listens to the pass that renders a target.
type rendering struct {
	quiet
	run      *run
	target   *target
	observer execute.Listener
	result   spec.Target
}

func (l *rendering) Waiting(_ graph.ID, reason appcontext.Reason, message string) {
	l.target.delay = status.Note{Reason: reason, Message: message}.On(appcontext.Pending)
	l.run.dirty[l.target.site] = true
}

func (l *rendering) Decided(a graph.Action, report execute.Report) {
	r, t := l.run, l.target
	if l.observer != nil {
		l.observer.Decided(a, report)
	}
	r.logFault(t.site, a, report.Fault, t.delay.Reason)
	r.answered(t.site, report.Fault)
	r.dirty[t.site] = true
	switch a.Verb {
	case graph.Retry:
		t.delay = noteOf(report.Fault).On(appcontext.Retrying)
	case graph.Fail:
		r.fail(t, noteOf(report.Fault))
	case graph.Succeed:
		r.postpone(l.store)
	}
}

func (*rendering) Ended() {}

// store makes the result the target's rendering, unless the target has been replaced or given up meanwhile.
func (l *rendering) store() error {
	if l.target.rendering == nil {
		return nil
	}
	l.run.replace(l.target.path, &l.result)
	l.run.renameDue = l.run.renameDue || l.result.From != appcontext.Path{}
	return nil
}

// replace gives a target another rendering or, with nil, drops it. It begins again as one that waits.
func (r *run) replace(path appcontext.Path, next *spec.Target) {
	s := r.site(path.Cluster)
	if ro := r.apps[path.App].rollout; ro != nil && next != nil && next.Rendered != nil && !r.journal.LastApplied(path).Holds(next.Rendered) {
		next.Wave = ro.status.Wave
		if next.Wave > 0 && !ro.status.Passed {
			r.journal.EditLastApplied(path, func(last *state.LastApplied) { last.OnTrial = true })
		}
	}
	if next != nil {
		next.Rendered = r.withFormerSecrets(path, next.Rendered)
	}
	if t := r.target(path); t != nil {
		r.leave(t)
	}
	r.interrupt(s.pruning.pass) // The target may want what that is about to delete.
	r.markStale(s)
	s.pruning.wanted = true

	placement, old := &r.out.placement, r.content.Spec.Targets[path].Rendered
	stored := store.Rendering{Target: next, Replaces: placement.Renderings[path].Replaces}
	// What was to be deleted from a target that is wanted again must not read as deleted.
	returns := r.content.Spec.Targets[path].Leaving && next != nil && next.Wanted()
	if returns {
		old = r.content.Spec.Targets[path].Last
	}
	if next == nil || old != nil && (returns || !old.Same(next.Rendered)) {
		stored.Replaces = cmp.Or(stored.Replaces, old)
		r.tracker.Forget(path)
	}
	placement.Renderings[path], placement.Fleet = stored, r.content.Spec.Fleet
	if r.finished && !slices.Contains(placement.Prune, s.name) && len(r.inventory.On(s.name)) > 0 {
		placement.Prune = append(placement.Prune, s.name)
	}
	// The record is written with the rendering.
	delete(r.out.targets, path)
	if next == nil {
		delete(r.content.Spec.Targets, path)
		delete(r.records, path)
	} else {
		r.content.Spec.Targets[path] = *next
		r.records[path] = state.Target{Run: r.lineage.Request.Run, Phase: state.TargetWaiting}
	}
	r.planner.Replace(path, next)
	if r.executor != nil {
		r.executor.ForgetAliases()
	}
	r.changed()
}

// misplaced reports whether any target needs another look.
func (r *run) misplaced() bool {
	for path, t := range r.content.Spec.Targets {
		retry := t.Error != "" && t.Run != r.lineage.Request.Run
		emptied := t.Stranded && !r.journal.Present(path)
		if retry || emptied || t.Rendered != nil && t.Wanted() && !r.journal.LastApplied(path).Fits(t.Rendered) {
			return true
		}
	}
	return r.content.Spec.Fingerprint(r.fleet) != r.content.Spec.Fleet
}

// refit places the revision on the fleet as it is now. It asks no cluster, so that
// none can hold up another: a chart's target is left pending, and is rendered in its turn.
func (w *worker) refit(ctx context.Context, r *run) error {
	if r.content.Spec == nil {
		return nil
	}
	clusters, err := w.Registry.ClusterSet(ctx)
	if err != nil {
		return err
	}
	before := r.fleet
	r.fleet = spec.Fleet(clusters)
	r.setFleet(r.fleet)
	for name, s := range r.sites {
		if r.fleet.Removed[name] != before.Removed[name] || r.fleet.Drained(name) != before.Drained(name) {
			r.restart(s)
		}
	}
	if err := w.readValues(ctx, r); err != nil {
		return err
	}
	if !r.lineage.Request.Applies() || w.claim.Stopped || !r.misplaced() {
		return nil
	}
	composer, err := w.composer(ctx, r, r.content, render.Refit)
	if err != nil {
		return err
	}
	next, err := composer.Compose(ctx)
	if err != nil {
		return err
	}
	w.renewComposer(r)
	r.content.Spec.Fleet, r.out.placement.Fleet = next.Fleet, next.Fleet
	r.changed()
	for path := range r.content.Spec.Targets {
		if _, stays := next.Targets[path]; !stays {
			r.replace(path, nil)
		}
	}
	renamed := false
	for path, t := range next.Targets {
		old, known := r.content.Spec.Targets[path]
		if old.Interim != 0 && t.Wanted() {
			continue // It is rendered from this revision when its stage opens.
		}
		if !known || !old.Rendered.Same(t.Rendered) || old.Error != t.Error || old.Run != t.Run || old.Stranded != t.Stranded || old.Leaving != t.Leaving {
			r.replace(path, &t)
			renamed = renamed || t.From != appcontext.Path{} || t.Stranded
		}
	}
	if renamed {
		return w.followRenames(ctx, r)
	}
	return nil
}

// restart interrupts all work on a cluster, and has it worked out again from the records.
func (r *run) restart(s *site) {
	for p := range s.passes {
		r.interrupt(p)
	}
	for _, t := range slices.Clone(s.targets) {
		r.leave(t)
	}
	clear(s.ensured)
	r.markStale(s)
}

// composer returns one that renders a content's bundle for the run's targets as they stand. It reads that bundle, which most runs never need.
func (w *worker) composer(ctx context.Context, r *run, from store.Content, mode render.Mode) (*render.Composer, error) {
	src, known := w.sources[from.Tree.ID]
	var err error
	if !known {
		src, err = w.SourceOf(ctx, r.lineage.ID, from)
	}
	if errors.Is(err, errclass.ErrInvalid) {
		return nil, &appcontext.MalformedError{Key: r.lineage.Head.Context.Key(), Err: err}
	} else if err != nil {
		return nil, err
	}
	// The composer is used beside the run, which goes on replacing targets.
	current := *r.content.Spec
	current.Targets = maps.Clone(current.Targets)
	c := w.Composer(src, r.lineage, r.fleet, r.journal, &current, r.inventory)
	c.Mode, c.External = mode, r.values.Load
	if r.values.Load() != nil {
		w.sources[from.Tree.ID] = src // Each changed value takes a new composer.
	}
	if mode == render.InTurn {
		// A rollback asks no cluster, so it has left a renamed target for its turn.
		c.Return, err = w.ReturnOf(ctx, r.lineage)
		c.Follows = r.follows
	}
	return c, err
}

// renewComposer follows a change to what renderings are made from. Those that are under way begin again.
func (w *worker) renewComposer(r *run) {
	if len(w.composers) == 0 {
		return
	}
	clear(w.composers)
	for _, s := range r.sites {
		for _, t := range s.targets {
			if t.rendering != nil {
				r.stopRendering(t)
				r.dirty[s] = true
			}
		}
	}
}

// inTurn returns the composer that the targets share which are rendered in their turns, so that they share their renderings too.
func (w *worker) inTurn(ctx context.Context, r *run) (*render.Composer, error) {
	head := r.lineage.Head.Context
	if w.composers[head] == nil {
		c, err := w.composer(ctx, r, r.content, render.InTurn)
		if err != nil {
			return nil, err
		}
		w.composers[head] = c
	}
	return w.composers[head], nil
}

// renderer is the run's hook.
func (w *worker) renderer(ctx context.Context, r *run, path appcontext.Path) (renderFunc, error) {
	composer, err := w.inTurn(ctx, r)
	current := func(ctx context.Context) (spec.Target, error) { return composer.Target(ctx, path) }
	if err == nil && r.content.Spec.Targets[path].Interim != 0 {
		return w.interimRenderer(ctx, r, path, current)
	}
	return current, err
}
