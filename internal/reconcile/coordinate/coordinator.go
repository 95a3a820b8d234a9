package coordinate

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/model/window"
)

// Coordinator holds the facts of one run. It is not safe for concurrent use.
type Coordinator struct {
	head              state.RevisionInfo
	force, uninstalls bool
	apps              []*app
	byName            map[string]*app
	byCluster         map[string][]*target
	// shared is the one of rollouts that several apps go through together, or nil.
	rollouts []*rollout
	shared   *rollout

	orders   Orders
	values   *external.Values
	fleet    spec.Fleet
	schedule *window.Schedule
	// closures are by cluster. They, and all that follows from a hold, stand until expiry.
	closures     map[string]window.State
	expiry       time.Time
	reconsidered bool

	// dirty has the targets whose verdicts may have changed, and sleeping those whose verdicts change at wake.
	dirty, sleeping map[*target]bool
	wake            time.Time

	round Round
	now   time.Time
	out   Decisions
}

type app struct {
	spec.App
	// returns is set if a rollback takes it back with no regard to health.
	returns bool
	// targets are in the order of the app's clusters, unless unsorted is set.
	targets   []*target
	unsorted  bool
	byCluster map[string]*target
	// dependents are the apps that depend on this one.
	dependents []*app
	// changed is set if a target's facts have changed since the app's were last counted.
	changed bool
	// leaving counts its targets that are to be removed, and unidentified those that may continue another.
	leaving, unidentified int
	// rollout is nil if the app has none.
	rollout *rollout
	fleet   fleet
	removal removal
}

// exempt reports whether the app needs no turn in the stages that it shares, since a rollback takes it back alone.
func (a *app) exempt() bool { return a.returns && a.Staged() }

type target struct {
	Target
	path    appcontext.Path
	app     *app
	verdict Verdict
	// asked is the last round in which it was asked for a health check.
	asked Round
	// armed is the round since which only fresh health has been missing for it to go, or 0.
	armed Round
	cue   cue
	// troubledSince is when the trouble began that its soak has last seen.
	troubledSince time.Time
	// hold is what [Coordinator.holdOn] has found in holdRound.
	hold      string
	holdRound Round
}

// New returns a coordinator with no targets.
func New(revision Revision) *Coordinator {
	c := &Coordinator{
		head: revision.Head, force: revision.Request.Force, uninstalls: revision.Request.Operation == appcontext.Uninstall,
		byName: map[string]*app{}, byCluster: map[string][]*target{}, closures: map[string]window.State{},
		dirty: map[*target]bool{}, sleeping: map[*target]bool{},
	}
	gated := revision.Head.Gated(revision.Apps)
	for _, declared := range gated {
		a := &app{App: declared, byCluster: map[string]*target{}, changed: true}
		a.returns = revision.Head.Spares(a.Name) || revision.Head.Returns(a.Name) && !a.Staged()
		c.apps = append(c.apps, a)
		c.byName[a.Name] = a
	}
	for _, named := range spec.Rollouts(gated) {
		r := &rollout{NamedRollout: named, status: revision.Rollouts[named.Name], stale: true, changed: true, promoted: map[spec.GroupID]bool{}}
		for _, g := range r.status.Groups {
			r.promoted[g.GroupID] = g.Promoted
		}
		for _, a := range named.Apps {
			r.apps, c.byName[a.Name].rollout = append(r.apps, c.byName[a.Name]), r
		}
		if c.rollouts = append(c.rollouts, r); r.Shared {
			c.shared = r
		}
	}
	for _, a := range c.apps {
		for _, d := range a.DependsOn {
			c.byName[d.App].dependents = append(c.byName[d.App].dependents, a)
		}
	}
	return c
}

// Set adds a target, or replaces what is known of it.
func (c *Coordinator) Set(path appcontext.Path, facts Target) {
	a := c.byName[path.App]
	t := a.byCluster[path.Cluster]
	if a.rollout != nil && (t == nil || t.Role != facts.Role) {
		a.rollout.stale = true
	}
	if t == nil {
		t = &target{path: path, app: a}
		a.byCluster[path.Cluster] = t
		a.targets = append(a.targets, t)
		a.unsorted = true
		c.byCluster[path.Cluster] = append(c.byCluster[path.Cluster], t)
	}
	if facts.Health == Unchecked && facts.Phase != state.TargetApplied {
		t.asked = 0
	}
	a.include(t.Target, -1)
	a.include(facts, 1)
	t.noteTrouble(facts.Watch)
	checked := t.passesCheck(facts)
	t.Target = facts
	if r := a.rollout; checked && r != nil && r.unconfirmed > 1 {
		// A gate that asks a thousand clusters need not count them all at each answer.
		r.unconfirmed, a.changed = r.unconfirmed-1, true
		c.touchAll(c.byCluster[path.Cluster])
		return
	}
	c.touch(t)
}

func (a *app) include(t Target, sign int) {
	if t.Role == Leaving {
		a.leaving += sign
	}
	if t.MayContinue != nil {
		a.unidentified += sign
	}
}

// Remove forgets a target, if it is known.
func (c *Coordinator) Remove(path appcontext.Path) {
	t := c.target(path)
	if t == nil {
		return
	}
	a := t.app
	if a.rollout != nil {
		a.rollout.stale = true
	}
	isIt := func(other *target) bool { return other == t }
	a.include(t.Target, -1)
	delete(a.byCluster, path.Cluster)
	a.targets = slices.DeleteFunc(a.targets, isIt)
	c.byCluster[path.Cluster] = slices.DeleteFunc(c.byCluster[path.Cluster], isIt)
	delete(c.dirty, t)
	delete(c.sleeping, t)
	c.touch(t)
}

// target returns nil for a path that has none.
func (c *Coordinator) target(path appcontext.Path) *target {
	if a := c.byName[path.App]; a != nil {
		return a.byCluster[path.Cluster]
	}
	return nil
}

// touch follows a change to a target. The other apps on its cluster may depend on it.
func (c *Coordinator) touch(t *target) {
	if t.app.changed = true; t.app.rollout != nil {
		t.app.rollout.changed = true
	}
	c.touchAll(c.byCluster[t.path.Cluster])
}

func (c *Coordinator) touchAll(targets []*target) {
	for _, t := range targets {
		c.dirty[t] = true
	}
}

func (c *Coordinator) touchEverything() {
	for _, a := range c.apps {
		c.touchAll(a.targets)
	}
}

// Steer replaces what people have asked of the application.
func (c *Coordinator) Steer(orders Orders) {
	if !reflect.DeepEqual(orders.Holds, c.orders.Holds) {
		c.reconsider()
	}
	if len(orders.Approvals) != len(c.orders.Approvals) {
		c.touchEverything()
	}
	c.orders = orders
	for _, r := range c.rollouts {
		r.steering, r.changed, r.apps[0].changed = orders.Steering[r.Name], true, true
	}
}

// Decide works out what follows from the facts at a moment, which must be no earlier than the last one.
func (c *Coordinator) Decide(now time.Time) Decisions {
	c.round++
	c.now, c.out = now, Decisions{}
	if !c.expiry.IsZero() && !now.Before(c.expiry) {
		c.reconsider()
	}
	c.out.Reconsidered, c.reconsidered = c.reconsidered, false
	if !c.wake.IsZero() && !now.Before(c.wake) {
		for t := range c.sleeping {
			c.touch(t)
		}
		clear(c.sleeping)
		c.wake = time.Time{}
	}
	if slices.ContainsFunc(c.apps, func(a *app) bool { return a.changed }) {
		c.count()
	}
	for t := range c.dirty {
		if v := c.verdict(t); v != t.verdict {
			t.verdict = v
			put(&c.out.Verdicts, t.path, v)
		}
	}
	if len(c.dirty) > 0 {
		c.dirty = map[*target]bool{} // A map that was once large is slow to clear and to go through.
	}
	c.out.Wake = window.Earliest(c.wake, c.expiry)
	return c.out
}

// count sums up the apps whose targets have changed, and marks as dirty the targets that go by a sum which has.
func (c *Coordinator) count() {
	for _, r := range c.rollouts {
		if r.changed {
			c.advance(r)
			for _, a := range r.apps {
				a.changed = true // Other clusters may have their turn now.
			}
		}
	}
	for _, a := range c.apps {
		if !a.changed {
			continue
		}
		a.sort()
		if len(a.dependents) > 0 {
			c.countFleet(a)
		}
	}
	c.countRemovals()
	for _, a := range c.apps {
		a.changed = false
	}
}

// sort puts the clusters that the app file names first, in its order, and the others after them by name.
func (a *app) sort() {
	if !a.unsorted {
		return
	}
	listed := make(map[string]int, len(a.Clusters))
	for i, name := range a.Clusters {
		listed[name] = i - len(a.Clusters)
	}
	slices.SortFunc(a.targets, func(x, y *target) int {
		return cmp.Or(cmp.Compare(listed[x.path.Cluster], listed[y.path.Cluster]), cmp.Compare(x.path.Cluster, y.path.Cluster))
	})
	a.unsorted = false
}

// verdict asks each of a target's gates. One that gives the target up outweighs all that make it wait,
// and of those the first speaks. Health is asked for last, when nothing else is in the way.
func (c *Coordinator) verdict(t *target) Verdict {
	armed := t.armed
	t.armed = 0
	switch exchange := c.exchange(t); {
	case exchange != None:
		return Verdict{Action: exchange}
	case t.Phase != state.TargetWaiting:
		v := c.supervise(t)
		v.Vouches = t.cue.vouches
		return v
	case t.Role == Leaving:
		return c.removalGate(t)
	}
	gates := []Verdict{c.holdGate(t), open, c.windowGate(t)}
	if !t.Interim {
		gates[1] = c.stageGate(t)
	}
	if !slices.ContainsFunc(gates, func(v Verdict) bool { return v != open }) {
		gates = append(gates, c.reachGate(t)) // Until then, nobody waits for the cluster to answer.
	}
	gates = append(gates, c.dependencyGate(t), c.valueGate(t), c.holderGate(t), c.turnGate(t))
	for _, action := range []Action{Block, Fail, Wait} {
		if i := slices.IndexFunc(gates, func(v Verdict) bool { return v.Action == action }); i >= 0 {
			return gates[i]
		}
	}
	t.armed = cmp.Or(armed, c.round)
	return c.healthGate(t)
}

var open = Verdict{Action: Go}

// ask has a target's health checked, unless a check of that round or a later one has been asked for.
func (c *Coordinator) ask(t *target, round Round) {
	if t.asked < round {
		t.asked = c.round
		put(&c.out.Checks, t.path, c.round)
	}
}

// due reports whether a moment has come. If it has not, the target is looked at again when it does.
func (c *Coordinator) due(t *target, at time.Time) bool {
	if !c.now.Before(at) {
		return true
	}
	c.wakeAt(t, at)
	return false
}

func (c *Coordinator) wakeAt(t *target, at time.Time) {
	c.sleeping[t] = true
	c.wake = window.Earliest(c.wake, at)
}

// put makes its map on first use, since most decisions change nothing.
func put[K comparable, V Verdict | Round | state.RolloutStatus](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
