package reconcile

import (
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/store"
)

// pruning is the deleting on one cluster. It belongs to no target, since an object may move between apps.
type pruning struct {
	// wanted is set if there is cause to prune although the request has ended.
	wanted bool
	// due is set while there is something to prune that no pass has taken up. expected are the targets whose statuses speak for it.
	due      bool
	expected []appcontext.Path
	// abandons is set while there is something to give up.
	abandons bool
	// orphans is set if objects of apps that are not placed here have been spared, until each new target is identified.
	orphans bool
	pass    *pass
	// taken are the targets that the pass speaks for, and shown is why the pruning is held back, if it is.
	taken []appcontext.Path
	shown appcontext.Status
	// tasks are done when the pruning is.
	tasks []store.Task
}

// expectPruning has the statuses of what a cluster is to lose say so.
func (r *run) expectPruning(s *site, outline plan.Outline) {
	p := &s.pruning
	r.releasePruning(s)
	p.abandons, p.orphans = outline.Abandons, outline.Orphans
	if r.keepsLeaving(s) && !p.wanted {
		return
	}
	for _, item := range outline.DoomedItems {
		r.tracker.Expect(item, status.Pruning)
		p.expect(appcontext.Path{App: item.Path.App, Cluster: s.name})
	}
	for _, planned := range outline.Targets {
		if t := r.target(planned.Path); planned.Mode == plan.Leaves && !r.keepsLeaving(s) {
			t.facts.Phase, t.shown = state.TargetWaiting, appcontext.Status{}
			r.tracker.Explain(t.item(""), status.Pruning, t.shown)
			r.publish(t)
			p.expect(t.path)
		}
	}
}

func (p *pruning) expect(target appcontext.Path) {
	p.due = true
	if !slices.Contains(p.expected, target) {
		p.expected = append(p.expected, target)
	}
}

func (r *run) releasePruning(s *site) {
	for _, path := range s.pruning.expected {
		r.tracker.Release(path, status.Pruning)
	}
	s.pruning.due, s.pruning.expected, s.pruning.shown = false, nil, appcontext.Status{}
}

// reconsiderOrphans follows when the first new target turns up that may be an earlier one, or the last is identified.
func (r *run) reconsiderOrphans() {
	for _, s := range r.sites {
		if s.pruning.orphans || s.pruning.due {
			r.markStale(s)
		}
	}
}

// prune moves a cluster's pruning on. It begins once every wanted target there is applied.
func (r *run) prune(s *site) {
	p := &s.pruning
	wanted := func(is func(state.Phase) bool) int {
		return slices.IndexFunc(s.targets, func(t *target) bool { return t.facts.Role == coordinate.Wanted && is(t.facts.Phase) })
	}
	// A rename would move the objects to another name's inventory, under the feet of a pass.
	mayBeRenamed := func(t *target) bool {
		return t.verdict.Action == coordinate.Wait && t.verdict.Gate == coordinate.GateRename
	}

	if p.pass != nil && slices.ContainsFunc(p.taken, func(path appcontext.Path) bool { return r.coordinator.PruneGate(path).Gate == coordinate.GateHold }) {
		r.interrupt(p.pass)
	}
	switch failed := wanted(state.Phase.Unsuccessful); {
	case !p.due || s.stale:
	case failed >= 0:
		r.blockPruning(s, s.targets[failed])
	case r.holdPruningBack(s):
	case wanted(func(phase state.Phase) bool { return !phase.Ended() }) < 0 && !slices.ContainsFunc(s.targets, mayBeRenamed):
		p.pass, p.taken = r.newPass(s, r.planner.Prune(r.view(s))), p.expected
		r.releasePruning(s)
		for _, t := range s.targets {
			if t.facts.Role == coordinate.Leaving && t.facts.Phase == state.TargetWaiting {
				t.shown, p.pass.targets = appcontext.Status{}, append(p.pass.targets, t)
			}
		}
		p.pass.start()
	}
	r.admitRemovals(s)
	if !p.due && !s.stale && p.pass == nil && wanted(func(phase state.Phase) bool { return !phase.Ended() }) < 0 {
		r.out.done = append(r.out.done, p.tasks...)
		p.wanted, p.tasks = false, nil
	}
}

// holdPruningBack reports whether a cluster's pruning waits for a hold, a window or a stage, and has the statuses that speak for it say so.
func (r *run) holdPruningBack(s *site) bool {
	var verdicts []coordinate.Verdict
	for _, path := range s.pruning.expected {
		verdicts = append(verdicts, r.coordinator.PruneGate(path))
	}
	for _, t := range s.targets {
		if t.facts.Phase == state.TargetWaiting {
			verdicts = append(verdicts, t.verdict)
		}
	}
	var why appcontext.Status
	i := slices.IndexFunc(verdicts, func(v coordinate.Verdict) bool { return v.Action == coordinate.Wait && v.Gate.StopsClock() })
	if i >= 0 {
		why = status.Note{Reason: gateReasons[verdicts[i].Gate], Message: "its pruning waits: " + verdicts[i].Message}.On(appcontext.Pending)
	}
	for _, path := range s.pruning.expected {
		// A target that is not done, or that is held back itself, has its own words.
		switch t := r.target(path); {
		case t == nil && why != s.pruning.shown:
			r.tracker.Explain(plan.Item{Path: path}, status.Pruning, why)
		case t != nil && (i >= 0 || s.pruning.shown.State != "") && (t.done() || t.facts.Role == coordinate.Leaving && t.verdict.Action != coordinate.Wait):
			r.tracker.Explain(t.item(""), status.Pruning, why)
		}
	}
	s.pruning.shown = why
	return i >= 0
}

// forgetOrphans clears what a cluster has last applied of apps that the revision does not know there, once their objects are pruned.
// The run before may have begun such an app while this revision was being rendered. If that record stayed, a
// later revision would take the name for an installation of its own, and would not follow a rename to it.
func (r *run) forgetOrphans(s *site) {
	for _, app := range s.journalled {
		path := appcontext.Path{App: app, Cluster: s.name}
		if _, known := r.content.Spec.Target(path); known || s.stale || r.journal.LastApplied(path).Rendered == "" {
			continue
		}
		unpruned := func(e state.Entry) bool { return e.App == app && !e.Abandoned && !e.Lasting && !e.InUse }
		if !slices.ContainsFunc(r.inventory.On(s.name), unpruned) {
			r.journal.EditLastApplied(path, func(last *state.LastApplied) { *last = state.LastApplied{} })
		}
	}
}

// blockPruning gives it up because a target has failed: what that was to replace may be all that works.
func (r *run) blockPruning(s *site, failed *target) {
	if r.observer != nil {
		r.observer.Unpruned(s.name, r.planner.Outline(r.view(s)).Doomed, failed.cause)
	}
	for _, path := range s.pruning.expected {
		r.tracker.Block(path, status.Pruning, failed.blame)
		if t := r.target(path); t != nil && t.facts.Role == coordinate.Leaving && !t.facts.Phase.Ended() {
			t.facts.Phase, t.facts.Failure = state.TargetBlocked, failed.facts.Failure
			t.note, t.blame, t.cause = failed.blame, failed.blame, failed.cause
			r.publish(t)
		}
	}
	s.pruning.due, s.pruning.expected = false, nil
}

// admitRemovals passes the coordinator's verdicts on to the removals that wait for them.
func (r *run) admitRemovals(s *site) {
	p := s.pruning.pass
	if p == nil {
		return
	}
	for _, app := range p.Gated() {
		t := r.target(appcontext.Path{App: app, Cluster: s.name})
		if t.verdict.Action == coordinate.Wait {
			continue
		}
		var refusal *cluster.Fault
		if t.verdict.Action == coordinate.Block {
			note, _ := r.blameFor(t)
			refusal = &cluster.Fault{Reason: note.Reason, Message: note.Message}
			if r.observer != nil {
				r.observer.Blocked(t.path, t.cause)
			}
		}
		t.shown = appcontext.Status{}
		r.tracker.Release(t.path, status.Pruning)
		p.Admit(app, refusal)
	}
}
