package coordinate

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// supply is how the targets that a dependency means stand together. They are one target, or all of an app's.
type supply struct {
	// failed is the first that will not be applied, and hopeless the first that will not be Ready.
	failed, hopeless *target
	// interim is the first that is to have the last good revision for now.
	interim *target
	// unapplied, unready and unchecked are set if any target is so.
	unapplied, unready, unchecked bool
	// appliedAt and readySince are the latest, and checked is the earliest. They are zero while any target is unapplied.
	appliedAt, readySince time.Time
	checked               Round
}

// fleet is an app as its dependents see it when they wait for all its clusters.
type fleet struct {
	supply
	// wanted is set once a dependent has waited for its health, from when each target is checked as soon as it is applied.
	wanted bool
	// asked is the last round in which all targets were asked for a check.
	asked Round
	// producers is how its targets stand for those that read their outputs.
	producers producers
}

func (c *Coordinator) supplyOf(targets ...*target) supply {
	s := supply{checked: math.MaxInt64}
	for _, t := range targets {
		if t.Interim {
			s.interim = cmp.Or(s.interim, t)
		}
		switch {
		case t.Role != Wanted, t.app.returns && t.Sent && t.Phase != state.TargetApplied, c.excused(t):
		case t.Phase.Unsuccessful():
			s.failed = cmp.Or(s.failed, t)
		case t.Phase != state.TargetApplied:
			s.unapplied = true
		default:
			s.add(t)
		}
	}
	switch {
	case s.unapplied || s.failed != nil:
		// Nothing goes by these yet, and each change to them would have all dependents looked at.
		s = supply{failed: s.failed, hopeless: s.hopeless, interim: s.interim, unapplied: true}
	case s.unready:
		s.readySince, s.checked, s.unchecked = time.Time{}, 0, false
	case s.unchecked:
		s.readySince = time.Time{}
	}
	return s
}

// excused reports whether a target is held, and has the revision. It then counts in no gate, however it is.
func (c *Coordinator) excused(t *target) bool { return !t.lacksRevision() && c.holdOn(t) != "" }

func (s *supply) add(applied *target) {
	switch applied.Health {
	case Hopeless:
		s.hopeless = cmp.Or(s.hopeless, applied)
	case Unready:
		s.unready = true
	case Unchecked:
		s.unchecked = true
	}
	s.appliedAt = latest(s.appliedAt, applied.AppliedAt)
	s.readySince = latest(s.readySince, applied.ReadySince)
	s.checked = min(s.checked, applied.Checked)
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

func (c *Coordinator) countFleet(a *app) {
	if a.fleet.wanted {
		c.askUnchecked(a.targets...)
	}
	var p producers
	if a.Outputs != nil {
		p = c.producersOf(a.targets...)
	}
	if s := c.supplyOf(c.suppliers(a)...); s != a.fleet.supply || p != a.fleet.producers {
		a.fleet.supply, a.fleet.producers = s, p
		for _, dependent := range a.dependents {
			c.touchAll(dependent.targets)
		}
	}
}

// suppliers are the targets that a wait for all of an app's clusters means. Those that are held do not count. Nor do those whose
// turn comes later in a shared rollout, which they would otherwise never get. But if that leaves none, the wait is for them after all.
func (c *Coordinator) suppliers(a *app) []*target {
	shared := a.rollout != nil && a.rollout.Shared
	if !shared && len(c.orders.Holds) == 0 && len(c.fleet.Cordons) == 0 {
		return a.targets
	}
	counted := slices.DeleteFunc(slices.Clone(a.targets), func(t *target) bool {
		later := shared && (t.Progress == Due || t.Interim) && t.cue.turn <= laterStep && !t.Phase.Unsuccessful()
		return t.Role != Wanted || later || c.holdOn(t) != ""
	})
	if len(counted) == 0 {
		return a.targets
	}
	return counted
}

// askUnchecked begins the wait for health as soon as a target is applied, since a dependency's delay counts from its end.
func (c *Coordinator) askUnchecked(targets ...*target) {
	for _, t := range targets {
		if t.Role == Wanted && t.Phase == state.TargetApplied && t.Health == Unchecked {
			c.ask(t, 1)
		}
	}
}

// beside returns the target that a dependency means on the same cluster, or nil if it means all of the app's.
func (c *Coordinator) beside(t *target, d spec.Dependency) *target {
	other := c.byName[d.App].byCluster[t.path.Cluster]
	if d.All || other == nil || other.Role != Wanted {
		return nil
	}
	return other
}

// Awaited returns the target that one waits for by a dependency. It has no cluster if that means all of the app's.
func (c *Coordinator) Awaited(path appcontext.Path, d spec.Dependency) appcontext.Path {
	if other := c.beside(c.byName[path.App].byCluster[path.Cluster], d); other != nil {
		return other.path
	}
	return appcontext.Path{App: d.App}
}

func (t *target) needsHealth(d spec.Dependency) bool { return d.Ready && !t.app.returns }

// dependencyGate is open once each dependency is applied, none is known not to be Ready, and their delays have passed.
func (c *Coordinator) dependencyGate(t *target) Verdict {
	met := true
	for _, d := range c.dependenciesOf(t) {
		s := c.watch(t, d)
		since := s.appliedAt
		if t.needsHealth(d) {
			since = s.readySince
		}
		switch {
		case s.failed != nil:
			return Verdict{Action: Block, Gate: GateDependency, Cause: s.failed.path}
		case t.needsHealth(d) && s.hopeless != nil:
			return Verdict{Action: Block, Gate: GateDependency, Cause: s.hopeless.path}
		case s.interim != nil && !t.Interim && s.interim.app.rollout.status.Stopped != "":
			return Verdict{Action: Block, Gate: GateTurn, Message: "the rollout has stopped: " + s.interim.app.rollout.status.Stopped}
		case s.unapplied, s.interim != nil && !t.Interim, t.needsHealth(d) && (s.unready || s.unchecked && d.Wait > 0):
			met = false
		case d.Wait > 0 && !c.due(t, since.Add(d.Wait)):
			met = false
		}
	}
	if !met {
		return c.awaitDependencies(t)
	}
	return open
}

// watch returns how a dependency stands, and has its health looked at if that matters.
func (c *Coordinator) watch(t *target, d spec.Dependency) supply {
	if other := c.beside(t, d); other != nil {
		if t.needsHealth(d) {
			c.askUnchecked(other)
		}
		return c.supplyOf(other)
	}
	a := c.byName[d.App]
	if t.needsHealth(d) && !a.fleet.wanted {
		a.fleet.wanted = true
		c.askUnchecked(a.targets...)
	}
	return a.fleet.supply
}

// healthGate is open once each dependency that must be Ready has been found so since the target was armed.
func (c *Coordinator) healthGate(t *target) Verdict {
	fresh := true
	for _, d := range c.dependenciesOf(t) {
		if !t.needsHealth(d) {
			continue
		}
		if other := c.beside(t, d); other != nil {
			if !c.excused(other) {
				c.ask(other, t.armed)
				fresh = fresh && other.Checked >= t.armed
			}
		} else if a := c.byName[d.App]; a.fleet.checked < t.armed {
			c.askFleet(a)
			fresh = false
		}
	}
	if !fresh {
		return c.awaitDependencies(t)
	}
	return open
}

// askFleet checks all of an app's targets, unless that is going on. Those who came too late for
// one round share the next, so that a thousand dependents do not have the fleet read a thousand times.
func (c *Coordinator) askFleet(a *app) {
	if a.fleet.checked < a.fleet.asked {
		return
	}
	a.fleet.asked = c.round
	for _, t := range a.targets {
		if t.Role == Wanted {
			c.ask(t, c.round)
		}
	}
}

func (c *Coordinator) awaitDependencies(t *target) Verdict {
	var awaited []string
	for _, d := range c.dependenciesOf(t) {
		text := d.App + " is applied"
		if t.needsHealth(d) {
			text = d.App + " is Ready"
		}
		if c.beside(t, d) == nil {
			text += " on all its clusters"
		}
		if d.Wait > 0 {
			text += fmt.Sprintf(", and %v more", d.Wait)
		}
		awaited = append(awaited, text)
	}
	return Verdict{Action: Wait, Gate: GateDependency, Message: "waiting until " + strings.Join(awaited, " and ")}
}

// holderGate keeps a target from bringing another app's Namespaces and CRDs to a cluster ahead of that app's rollout.
func (c *Coordinator) holderGate(t *target) Verdict {
	for _, name := range t.Needs {
		other := c.byName[name].byCluster[t.path.Cluster]
		switch {
		case other == nil || other.Progress != Due || other.Phase == state.TargetApplying || t.Interim && !other.Newcomer:
		case other.Phase.Unsuccessful():
			return Verdict{Action: Block, Gate: GateDependency, Cause: other.path}
		case c.holdGate(other) != open, c.windowGate(other) != open, c.turnGate(other) != open:
			return Verdict{Action: Wait, Gate: GateDependency, Message: "waiting until " + name + " has its turn, since it has a Namespace or a CRD that this app needs"}
		}
	}
	return open
}
