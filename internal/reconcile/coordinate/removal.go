package coordinate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// removal is what an app's leaving targets wait for on other clusters than their own.
type removal struct {
	dependents blockers
	// renames are the new targets that may be installations of this app under another name.
	renames blockers
}

// blockers are some targets that must end first. pending is the first that has not, and failed the first that has ended badly.
type blockers struct{ pending, failed *target }

func (b *blockers) add(t *target) {
	if t.Phase.Unsuccessful() {
		b.failed = cmp.Or(b.failed, t)
	} else if !t.Phase.Ended() {
		b.pending = cmp.Or(b.pending, t)
	}
}

func (c *Coordinator) countRemovals() {
	for _, a := range c.apps {
		if a.leaving == 0 {
			continue
		}
		now := removal{dependents: a.remoteDependents(), renames: c.renamesOf(a)}
		if now.dependents.pending != nil && a.removal.dependents.pending != nil {
			now.dependents.pending = a.removal.dependents.pending // No verdict names it.
		}
		if now != a.removal {
			a.removal = now
			c.touchAll(a.targets)
		}
	}
}

// remoteDependents are the leaving targets that depend on the app on all its clusters.
func (a *app) remoteDependents() (b blockers) {
	for _, dependent := range a.dependents {
		all := dependent.needsAllOf(a)
		for _, t := range dependent.targets {
			if t.Role == Leaving && (all || a.byCluster[t.path.Cluster] == nil) {
				b.add(t)
			}
		}
	}
	return b
}

func (a *app) needsAllOf(other *app) bool {
	return slices.ContainsFunc(a.DependsOn, func(d spec.Dependency) bool { return d.App == other.Name && d.All })
}

func (c *Coordinator) renamesOf(leaving *app) (b blockers) {
	for _, a := range c.apps {
		for i := 0; a.unidentified > 0 && i < len(a.targets); i++ {
			if slices.Contains(a.targets[i].MayContinue, leaving.Name) {
				b.add(a.targets[i])
			}
		}
	}
	return b
}

// removalGate has an app's removal wait for that of the apps that depend on it. It also waits until
// each new target is rendered, since only that shows whether the app has merely been given a new name.
func (c *Coordinator) removalGate(t *target) Verdict {
	dependents, renames := t.app.removal.dependents, t.app.removal.renames
	for _, dependent := range t.app.dependents {
		if other := dependent.byCluster[t.path.Cluster]; other != nil && other.Role == Leaving {
			dependents.add(other)
		}
	}
	if c.fleet.Drained(t.path.Cluster) {
		renames = blockers{} // It is to be emptied under any name.
	}
	switch own := c.leavingGate(t); {
	case own != open:
		return own
	case renames.failed != nil:
		return Verdict{Action: Block, Gate: GateRename, Cause: renames.failed.path}
	case renames.pending != nil:
		first := renames.pending.path
		message := fmt.Sprintf("waiting until %s is rendered for %s, since that may be this installation under a new name", first.App, first.Cluster)
		return Verdict{Action: Wait, Gate: GateRename, Message: message}
	case dependents.failed != nil && !c.force:
		return Verdict{Action: Block, Gate: GateDependents, Cause: dependents.failed.path}
	case dependents.pending != nil:
		return Verdict{Action: Wait, Gate: GateDependents, Message: "waiting until the apps that depend on it are gone"}
	default:
		return open
	}
}

// rolloutOver returns the rollout that has a say in when an app is removed from a cluster, or nil.
func (c *Coordinator) rolloutOver(a *app) *rollout {
	if a.Staged() && !a.exempt() {
		return a.rollout
	}
	if a.returns && (c.shared == nil || !c.shared.staged() || a.exempt()) {
		return nil
	}
	return c.shared
}

// staying returns a wanted target of the shared rollout on a leaving target's cluster, or nil.
func (c *Coordinator) staying(t *target) *target {
	for _, other := range c.byCluster[t.path.Cluster] {
		if other.Role == Wanted && c.shared != nil && other.app.rollout == c.shared {
			return other
		}
	}
	return nil
}

// leavingGate has a removal wait for holds and windows, and for its rollout. A cluster that keeps other apps of that rollout
// prunes when those have had their turn. One that does not is in no stage, so it is emptied last, unless it is being drained.
func (c *Coordinator) leavingGate(t *target) Verdict {
	r, stays := c.rolloutOver(t.app), c.staying(t)
	switch {
	case r == nil || r.status.Passed || c.fleet.Drained(t.path.Cluster) || c.find(t.path).Message != "":
	case stays != nil && c.stageOpen(r, stays.cue) == open:
	case r.status.Stopped != "":
		return Verdict{Action: Block, Gate: GateStage, Message: "the rollout has stopped: " + r.status.Stopped}
	case stays != nil:
		return c.stageOpen(r, stays.cue)
	case r.activity.state == state.StageAwaitingApproval:
		return c.approvalGate(r, r.status.Stage)
	default:
		return Verdict{Action: Wait, Gate: GateStage, Message: "waiting until the rollout has passed on the clusters that stay"}
	}
	return c.PruneGate(t.path)
}
