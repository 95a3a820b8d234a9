package reconcile

import (
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// A rollback passes the gates, and a changed value must not pass with it. So the value is withheld until the rollback has ended, and
// then goes out as a wave. Where a cluster has it already, it is on trial: that cluster's stage must still soak it and check it.

// follows reports whether a target is to get a changed value now. While a rollback goes on, with no gate, that is only one which the rollback itself has
// brought about. The apps that do not return wait too, or they would overtake those that do. Renderings call it, so it reads only what stays as it is during a run.
func (r *run) follows(stored spec.Target, now spec.Reading) bool {
	producer := r.apps[now.App] // A cluster may have read one that the revision lacks.
	return !r.lineage.Head.RollsBack() || now.Own() && producer != nil && producer.moves && !slices.Contains(stored.Withheld, now)
}

// changedValues returns those that a wanted target is to get now. Any other is left for when the rollback is done.
func (r *run) changedValues(t *target) (changed []spec.Reading) {
	stored, _ := r.content.Spec.Target(t.path)
	for _, now := range r.values.Load().Changed(stored.Rendered, t.path.Cluster) {
		switch {
		case !stored.Wanted():
		case r.follows(stored, now):
			changed = append(changed, now)
		case !r.finished:
			r.lagging = true
		}
	}
	return changed
}

// hasReturned reports whether the run has begun, and has sent all that its rollback can send for now. It may still wait for health, which a changed value may bring.
func (r *run) hasReturned() bool {
	for _, s := range r.sites {
		for _, t := range s.targets {
			sent := t.facts.Phase.Ended() || t.pass != nil && t.pass.onlyAwaitsHealth(t.path)
			if !sent && r.lineage.Head.Returns(t.path.App) && !t.verdict.Gate.StopsClock() {
				return false
			}
		}
	}
	return r.executor != nil
}

// beginTrials comes when a rollback begins. A value that it withholds from some of an app's clusters is on trial on the others, whichever revision has brought it.
func (r *run) beginTrials() {
	withholds := map[string]bool{}
	for path, stored := range r.content.Spec.Targets {
		withholds[path.App] = withholds[path.App] || stored.Withheld != nil && r.apps[path.App].Rollout != nil
	}
	for path, stored := range r.content.Spec.Targets {
		if last := r.journal.LastApplied(path); withholds[path.App] && stored.Withheld == nil && last.Rendered != "" && !last.OnTrial {
			r.journal.EditLastApplied(path, func(last *state.LastApplied) { last.OnTrial = true })
		}
	}
}

// endTrials follows when a rollout has passed. The values that its clusters have are then proven, unless it is a rollback's.
func (r *run) endTrials(ro *rollout) {
	if r.lineage.Head.RollsBack() {
		return
	}
	for _, path := range r.journal.Paths() {
		if a := r.apps[path.App]; a != nil && a.rollout == ro && r.journal.LastApplied(path).OnTrial {
			r.journal.EditLastApplied(path, func(last *state.LastApplied) { last.OnTrial = false })
		}
	}
}
