package coordinate

import (
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/model/window"
)

// SetFleet replaces what is known of the clusters' labels, cordons and windows.
func (c *Coordinator) SetFleet(fleet spec.Fleet) {
	before := c.fleet
	c.fleet = fleet
	if !slices.EqualFunc(before.Windows, fleet.Windows, window.Window.Equal) {
		c.schedule = window.NewSchedule(fleet.Windows)
	}
	staged := slices.ContainsFunc(c.rollouts, (*rollout).staged)
	if !staged && len(before.Windows)+len(fleet.Windows) == 0 && maps.Equal(before.Cordons, fleet.Cordons) {
		return
	}
	for _, r := range c.rollouts {
		r.stale = r.stale || r.staged()
	}
	c.reconsider()
}

// reconsider has everything decided afresh, since a hold or a window may have begun or ended.
func (c *Coordinator) reconsider() {
	clear(c.closures)
	c.expiry, c.reconsidered = time.Time{}, true
	for _, a := range c.apps {
		a.changed = true
	}
	for _, r := range c.rollouts {
		r.changed = true
	}
	c.touchEverything()
}

// expires notes a moment at which a hold or a window begins or ends.
func (c *Coordinator) expires(at time.Time) { c.expiry = window.Earliest(c.expiry, at) }

// find returns the hold or the cordon that is in force for an app on a cluster.
func (c *Coordinator) find(path appcontext.Path) hold.Found {
	found := hold.Set{Holds: c.orders.Holds, Cordons: c.fleet.Cordons}.Find(path.App, path.Cluster, c.now)
	c.expires(found.Until)
	return found
}

// holdOn says what holds a target, or is empty. One that waits for a held app on its own cluster is held with that.
func (c *Coordinator) holdOn(t *target) string {
	if len(c.orders.Holds) == 0 && len(c.fleet.Cordons) == 0 {
		return ""
	}
	if t.holdRound == c.round {
		return t.hold
	}
	t.hold, t.holdRound = c.find(t.path).Message, c.round
	for i := 0; t.hold == "" && t.Phase == state.TargetWaiting && i < len(t.app.DependsOn); i++ {
		other := c.beside(t, t.app.DependsOn[i])
		if other != nil && other.Phase == state.TargetWaiting && other.lacksRevision() && c.holdOn(other) != "" {
			t.hold = "it depends on " + other.path.App + ", which is held"
		}
	}
	return t.hold
}

func (t *target) lacksRevision() bool { return t.Progress == Due || t.Progress == Begun || t.Interim }

func (c *Coordinator) holdGate(t *target) Verdict {
	if message := c.holdOn(t); message != "" {
		return Verdict{Action: Wait, Gate: GateHold, Message: message}
	}
	return open
}

// closure is whether the windows keep an app from changing on a cluster. They do not keep it from returning to a good revision.
func (c *Coordinator) closure(path appcontext.Path) window.State {
	if len(c.fleet.Windows) == 0 || c.head.GoesBack(path.App) && !c.head.Unproven && !c.head.Ended && !c.uninstalls && c.hasMoved(path) {
		return window.State{}
	}
	closure, known := c.closures[path.Cluster]
	if !known {
		closure = c.schedule.At(c.fleet.Labels[path.Cluster], c.now)
		c.closures[path.Cluster] = closure
		c.expires(closure.Until)
	}
	return closure
}

// hasMoved goes by the cluster's other apps for one that has no target there. With none of those, a later revision has brought what there is.
func (c *Coordinator) hasMoved(path appcontext.Path) bool {
	if t := c.target(path); t != nil {
		return t.Moved
	}
	others := c.byCluster[path.Cluster]
	return len(others) == 0 || slices.ContainsFunc(others, func(t *target) bool { return t.Moved })
}

// windowGate keeps a closed cluster from beginning a change. What has begun finishes, and what the revision does not change is only put right.
func (c *Coordinator) windowGate(t *target) Verdict {
	if t.Progress != Due {
		return open
	}
	return c.openness(t.path)
}

func (c *Coordinator) openness(path appcontext.Path) Verdict {
	if closure := c.closure(path); closure.Closed {
		return Verdict{Action: Wait, Gate: GateWindow, Message: closure.String()}
	}
	return open
}

// HandsOff says why nothing at all may be sent for an app on a cluster, as of the last decision. It is empty if repairs may be.
func (c *Coordinator) HandsOff(path appcontext.Path) string {
	if found := c.find(path); found.HandsOff {
		return found.Message
	}
	return ""
}

// PruneGate says whether an app's objects may be deleted from a cluster, as of the last decision. The app need not have a target there.
func (c *Coordinator) PruneGate(path appcontext.Path) Verdict {
	if c.fleet.Drained(path.Cluster) {
		return open
	}
	if found := c.find(path); found.Message != "" {
		return Verdict{Action: Wait, Gate: GateHold, Message: found.Message}
	}
	// Pruning is the end of an update, and what has begun finishes.
	if t := c.target(path); t != nil && t.Role == Wanted && (t.Progress == Begun || t.Progress == Completed && !t.Carried) {
		return open
	}
	return c.openness(path)
}
