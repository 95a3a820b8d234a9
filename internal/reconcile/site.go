package reconcile

import (
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

// site is the run's work on one cluster, with what its apps share there.
type site struct {
	name string
	// targets are in the order of the apps.
	targets []*target
	// journalled are the apps that the journal had anything of here, when the run was loaded.
	journalled []string
	// stale is set if its targets, or what there is to prune, must be worked out again.
	stale bool
	// passes are those that may write.
	passes map[*pass]bool
	// abandoning is the one among them that gives objects up. No other starts beside it.
	abandoning *pass
	// ensured has the Namespaces that the run has made sure of.
	ensured map[string]bool
	// opened is set if the inventory may say that requests are on their way to it.
	opened bool
	// losesApp is set if the revision takes an app off it.
	losesApp bool
	// exchanged has the apps that have been offered the last good revision here. Once is enough, whatever has come of it.
	exchanged map[string]bool

	reach
	pruning pruning
	repairs repairs
}

// site returns a cluster's, which is made on first use.
func (r *run) site(name string) *site {
	if r.sites[name] == nil {
		r.sites[name] = &site{name: name, passes: map[*pass]bool{}, ensured: map[string]bool{}, exchanged: map[string]bool{}}
		r.markStale(r.sites[name])
	}
	return r.sites[name]
}

func (r *run) markStale(s *site) { s.stale, r.dirty[s] = true, true }

// keepsLeaving reports whether the apps that the revision takes off a cluster stay there, as they do once the request has ended. A drain needs no request.
func (r *run) keepsLeaving(s *site) bool { return r.finished && !r.fleet.Drained(s.name) }

// view returns what is known of a cluster now.
func (r *run) view(s *site) plan.Cluster {
	on := plan.Cluster{
		Name: s.name, Inventory: r.inventory.On(s.name), Gone: r.fleet.Removed[s.name],
		KeepOrphans: r.unidentified > 0, KeepLeaving: r.keepsLeaving(s), Now: time.Now(),
	}
	if r.journal == nil {
		return on
	}
	on.LastApplied, on.Executions = map[string]state.LastApplied{}, map[string][]state.Execution{}
	for _, app := range slices.AppendSeq(slices.Clip(s.journalled), r.planner.AppsOn(s.name)) {
		path := appcontext.Path{App: app, Cluster: s.name}
		if last := r.journal.LastApplied(path); last.Rendered != "" {
			on.LastApplied[app] = last
		}
		on.Executions[app] = r.journal.ExecutionsOf(path)
	}
	return on
}

// outlineStale works out what there is to do on each cluster for which that is not known.
func (r *run) outlineStale() {
	before := r.unidentified > 0
	if before != r.hadUnidentified {
		r.hadUnidentified = before
		r.reconsiderOrphans()
	}
	for _, s := range byName(r.dirty) {
		if s.stale && s.pruning.pass == nil {
			r.outline(s)
		}
	}
	if r.unidentified > 0 != before {
		r.outlineStale()
	}
}

// outline enters a cluster's new targets, and finds what there is to prune.
func (r *run) outline(s *site) {
	s.stale = false
	on := r.view(s)
	outline := r.planner.Outline(on)
	for _, overtaken := range outline.Overtaken {
		r.journal.Edit(overtaken.Path, overtaken.Record.Number, func(e *state.Execution) {
			e.End(state.Skipped, "a later request took its place", time.Now())
		})
	}
	if outline.Leftover {
		r.tracker.Excuse(s.name)
	}
	targets := make([]*target, len(outline.Targets))
	for i, planned := range outline.Targets {
		if targets[i] = r.target(planned.Path); targets[i] == nil {
			targets[i] = r.enter(s, planned)
		}
		targets[i].facts.Needs = planned.Needs
		r.publish(targets[i])
	}
	s.targets = targets
	if !r.reads() {
		r.expectPruning(s, outline)
	}
}

// work starts whatever is due on a cluster. It is level-triggered: it goes by how things stand, and not by what has happened.
func (r *run) work(s *site) {
	if s.pruning.abandons {
		s.pruning.abandons = false
		s.abandoning = r.newPass(s, r.planner.Abandon(r.view(s)))
		s.abandoning.start()
	}
	if s.passes[s.abandoning] {
		return
	}
	var batch []*target
	for _, t := range s.targets {
		switch {
		case !r.obey(t):
		case t.app.Rollout != nil || r.reads():
			r.apply(s, t) // It has a pass of its own, which can be recalled.
		default:
			batch = append(batch, t)
		}
	}
	if batch != nil {
		r.apply(s, batch...)
	}
	for _, t := range s.targets {
		r.startCheck(t)
		r.keepWatch(t)
		r.verify(t)
		r.startTriggered(t)
	}
	r.startProbe(s)
	r.startRepairs(s)
	r.prune(s)
	r.forgetOrphans(s)
	for _, t := range s.targets {
		r.explain(t)
	}
}

// obey acts on the coordinator's verdict on a wanted target, and reports whether it is to be applied now.
func (r *run) obey(t *target) (apply bool) {
	if reach, since := t.facts.Reach, t.facts.OfflineSince; t.app.Rollout != nil {
		if r.noteReach(t); reach != t.facts.Reach || since != t.facts.OfflineSince {
			r.publish(t)
		}
	}
	waits := t.facts.Phase == state.TargetWaiting
	switch v := t.verdict; {
	case t.facts.Role != coordinate.Wanted:
	case v.Action == coordinate.Recall && t.pass != nil:
		r.interrupt(t.pass)
	case v.Action == coordinate.Fail && !t.facts.Phase.Unsuccessful():
		r.timeOut(t)
	case v.Action == coordinate.GiveInterim || v.Action == coordinate.GiveCurrent:
		r.exchange(t)
	case v.Gate == coordinate.GateHold:
		r.hold(t)
	case !waits:
	case v.Action == coordinate.Block:
		r.block(t)
	case t.unrendered:
		// What a chart looks up may come from its dependencies, and a value may change. Without either, it is rendered as soon as its cluster answers.
		if t.rendering == nil && (v.Action == coordinate.Go || len(t.app.DependsOn)+len(t.app.Needs)+len(t.app.References) == 0) {
			r.render(t)
		}
	default:
		return v.Action == coordinate.Go
	}
	return false
}

// hold asks no more of a held target's cluster, so that nothing there can fail the run. One that has all of the revision is done.
func (r *run) hold(t *target) {
	before := t.facts
	r.stopLooking(t)
	if t.facts.Health == coordinate.Unready {
		t.facts.Health, t.facts.UnreadySince = coordinate.Unchecked, time.Time{}
	}
	if t.facts.Phase == state.TargetWaiting && t.arrived && t.facts.Progress != coordinate.Due {
		r.tracker.Release(t.path, status.Applying)
		r.succeed(t)
	} else if t.facts.Health != before.Health || t.facts.Watch != before.Watch || t.facts.Checks != before.Checks {
		r.publish(t)
	}
}

// apply starts one pass for some targets.
func (r *run) apply(s *site, targets ...*target) {
	batch := plan.Batch{Applied: r.tracker.Applied, Ensured: s.ensured}
	for _, t := range targets {
		batch.Apps = append(batch.Apps, t.path.App)
		batch.Guests = append(batch.Guests, t.facts.Needs...)
	}
	for _, other := range s.targets {
		if targets[0].facts.Interim && !other.facts.Interim && other.facts.Progress == coordinate.Due {
			// The last good revision must bring no Namespace and no CRD of the current one's.
			batch.Guests = slices.DeleteFunc(batch.Guests, func(app string) bool { return app == other.path.App })
		}
		if other.app.Rollout == nil && !other.facts.Phase.Ended() && !other.verdict.Gate.StopsClock() {
			batch.Guests = append(batch.Guests, other.path.App)
		}
	}
	batch.Guests = slices.DeleteFunc(batch.Guests, func(app string) bool { return slices.Contains(batch.Apps, app) })

	var p *pass
	if r.reads() {
		p = r.newPass(s, r.planner.Read(targets[0].path))
	} else {
		p = r.newPass(s, r.planner.Apply(r.view(s), batch))
	}
	p.targets = targets
	for _, t := range targets {
		t.pass, t.facts.Phase, t.shown = p, state.TargetApplying, appcontext.Status{}
		r.tracker.Release(t.path, status.Applying)
		r.publish(t)
	}
	p.start()
}

// rest follows when nothing more can be started on a cluster for now.
func (r *run) rest(s *site) {
	rendering := slices.ContainsFunc(s.targets, func(t *target) bool { return t.rendering != nil })
	if s.opened && len(s.passes) == 0 && !rendering {
		s.opened = false
		r.executor.Close(s.name)
	}
	unfinished := func(t *target) bool { return !t.done() || t.check.pass != nil && t.check.timed }
	if len(s.passes) > 0 || s.stale || s.pruning.due || slices.ContainsFunc(s.targets, unfinished) {
		r.busy[s] = true
	} else {
		delete(r.busy, s)
	}
}
