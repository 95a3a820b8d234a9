package coordinate

import (
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// exchange says which revision a cluster that has joined during a rollout is to be given instead, or None. It has the last good one until its stage opens.
func (c *Coordinator) exchange(t *target) Action {
	if !t.Newcomer && !t.Interim || t.Role != Wanted || c.holdOn(t) != "" {
		return None
	}
	switch opened := c.stageGate(t) == open; {
	case t.Newcomer && t.Phase == state.TargetWaiting && !opened:
		return GiveInterim
	case t.Interim && (t.Phase == state.TargetWaiting || t.Phase == state.TargetApplied) && opened && t.app.rollout.status.Stopped == "":
		return GiveCurrent
	default:
		return None
	}
}

// interimGate keeps a target that has the last good revision from being done.
func (c *Coordinator) interimGate(t *target) Verdict {
	if held := c.holdGate(t); held != open {
		return held
	}
	return c.stageGate(t)
}

// dependenciesOf returns those that count for a target. One that gets the last good
// revision waits only for the apps beside it that are new too, since the others have that revision already.
// What only a reference implies is for [Coordinator.valueGate].
func (c *Coordinator) dependenciesOf(t *target) []spec.Dependency {
	if !t.Interim && t.app.References == nil {
		return t.app.DependsOn
	}
	return slices.DeleteFunc(slices.Clone(t.app.DependsOn), func(d spec.Dependency) bool {
		other := c.beside(t, d)
		return d.Implied || t.Interim && (other == nil || other.needsTurn() && !other.Newcomer)
	})
}
