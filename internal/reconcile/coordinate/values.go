package coordinate

import (
	"cmp"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// SetValues replaces what is known of outputs, stored secrets and other applications. Until it is first called, no target waits for those.
func (c *Coordinator) SetValues(values *external.Values) {
	c.values = values
	for _, a := range c.apps {
		if a.References != nil || a.Needs != nil {
			c.touchAll(a.targets)
		}
	}
}

// producers is how some targets stand whose outputs are read. They are one target, or all of an app's.
type producers struct {
	// underWay is set if any is about to give its outputs, and failed is the first that will not.
	underWay bool
	failed   *target
}

// producersOf passes over a target that is to stay as it is for now, or cannot be reached. Its last outputs count in a map of clusters.
func (c *Coordinator) producersOf(targets ...*target) (p producers) {
	for _, t := range targets {
		switch {
		case t.Role != Wanted || t.Published:
		case t.Phase.Unsuccessful() || t.Health == Hopeless:
			p.failed = cmp.Or(p.failed, t)
		case t.Reach != Offline && !c.parked(t):
			p.underWay = true
		}
	}
	return p
}

// parked reports whether a target waits for something that may be days away, or that may be waiting for its readers.
func (c *Coordinator) parked(t *target) bool {
	if c.holdOn(t) != "" {
		return true
	}
	if t.Phase != state.TargetWaiting {
		return false
	}
	turn := c.turnGate(t)
	return c.stageGate(t) != open || c.windowGate(t) != open || turn.Gate == GatePause || turn != open && t.app.rollout.Shared && t.cue.turn <= laterStep
}

// mustGoFirst reports whether the one producer of a value has a change to get, such as a new password, before its readers may have theirs.
// They wait for that even while it is held or offline. It does not if it shares their rollout and comes later in that.
func (c *Coordinator) mustGoFirst(t *target) bool {
	if t.Role != Wanted || t.Published || !t.lacksRevision() {
		return false
	}
	shared := t.app.rollout != nil && t.app.rollout.Shared
	return !shared || c.stageGate(t) == open && t.cue.turn > laterStep
}

// valueGate is open once the other applications that a target needs are there, and each value that it reads is known
// and is not about to change. A target that has had its revision takes a map of clusters as that comes.
func (c *Coordinator) valueGate(t *target) Verdict {
	if c.values == nil {
		return open
	}
	for _, ref := range t.app.References {
		if !ref.Own() || ref.Clusters && t.Installed {
			continue
		}
		p := c.watchProducers(t, ref)
		_, unknown := c.values.Read(ref, t.path.Cluster)
		switch {
		case p.underWay:
			return Verdict{Action: Wait, Gate: GateValue, Message: external.WaitingFor(ref)}
		case p.failed != nil && (unknown != nil || !ref.Clusters && !t.app.returns && (!t.Installed || p.failed.lacksRevision())):
			return Verdict{Action: Block, Gate: GateValue, Cause: p.failed.path}
		}
	}
	if awaited := c.values.Awaited(t.app.App, t.path.Cluster, !t.Installed); awaited != "" {
		return Verdict{Action: Wait, Gate: GateValue, Message: awaited}
	}
	return open
}

// watchProducers returns how those of a reference stand. It has their health looked at, which shows what holds them up, and if they never will be Ready.
func (c *Coordinator) watchProducers(t *target, ref spec.Reference) producers {
	a := c.byName[ref.App]
	if a == nil {
		return producers{}
	}
	if !ref.Clusters {
		other := c.target(appcontext.Path{App: ref.App, Cluster: c.values.Source(ref, t.path.Cluster)})
		if other == nil {
			return producers{}
		}
		if !other.Published {
			c.askUnchecked(other)
		}
		p := c.producersOf(other)
		p.underWay = p.underWay || p.failed == nil && !t.Interim && c.mustGoFirst(other)
		return p
	}
	if !a.fleet.wanted && a.fleet.producers.underWay {
		a.fleet.wanted = true
		c.askUnchecked(a.targets...)
	}
	return a.fleet.producers
}

// Restart has a rollout that has passed begin again, as it stands now.
func (c *Coordinator) Restart(name string, status state.RolloutStatus) {
	for _, r := range c.rollouts {
		if r.Name == name {
			r.goBack(status)
		}
	}
}

// Reopen has a target's rollout go back to the first step of the target's group, if it has got that far. The target has
// had its turn, and needs another for a value that has changed. A rollout that has stopped gets a new chance.
func (c *Coordinator) Reopen(path appcontext.Path) {
	a := c.byName[path.App]
	a.rollout.reopening = append(a.rollout.reopening, path)
	a.rollout.changed, a.changed = true, true
}

func (c *Coordinator) goBackForValues(r *rollout) {
	for _, path := range r.reopening {
		t, s := c.target(path), r.status
		if t == nil || t.cue.group.Compare(s.GroupID) > 0 || s.Position == (state.Position{GroupID: t.cue.group}) && s.Stopped == "" {
			continue
		}
		s.Position, s.Stopped = state.Position{GroupID: t.cue.group}, ""
		s.Wave++
		r.goBack(s)
	}
	r.reopening = nil
}

func (r *rollout) goBack(to state.RolloutStatus) {
	r.status, r.entered, r.round = to, false, 0
	r.changed, r.apps[0].changed = true, true
	clear(r.promoted)
}
