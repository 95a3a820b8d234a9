package coordinate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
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

// leavingGate has a removal wait for holds and windows, and for a shared rollout. A cluster that keeps other apps prunes when those have
// had their turn. One that the revision leaves altogether is in no stage, so it is emptied last, unless it is being drained.
func (c *Coordinator) leavingGate(t *target) Verdict {
	r, keeps := c.shared, func(other *target) bool { return other.Role == Wanted }
	switch {
	case r == nil || r.status.Passed || c.fleet.Drained(t.path.Cluster) || c.head.Returns(t.path.App) && !r.staged():
	case slices.ContainsFunc(c.byCluster[t.path.Cluster], keeps) || c.find(t.path).Message != "":
	case r.status.Stopped != "":
		return Verdict{Action: Block, Gate: GateStage, Message: "the rollout has stopped: " + r.status.Stopped}
	default:
		return Verdict{Action: Wait, Gate: GateStage, Message: "waiting until the rollout has passed on the clusters that stay"}
	}
	return c.PruneGate(t.path)
}
