package coordinate

import (
	"cmp"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Coordinator holds the facts of one run. It is not safe for concurrent use.
type Coordinator struct {
	rollback, force bool
	apps            []*app
	byName          map[string]*app
	byCluster       map[string][]*target
	// dirty has the targets whose verdicts may have changed, and sleeping those whose verdicts change at wake.
	dirty, sleeping map[*target]bool
	wake            time.Time

	round Round
	now   time.Time
	out   Decisions
}

type app struct {
	spec.App
	// targets are in the order in which a rollout gives them their turns, unless unsorted is set.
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

type target struct {
	Target
	path    appcontext.Path
	app     *app
	verdict Verdict
	// asked is the last round in which it was asked for a health check.
	asked Round
	// armed is the round since which only fresh health has been missing for it to go, or 0.
	armed Round
	// hasTurn is set if it is among those that its rollout's current step is for.
	hasTurn bool
}

// New returns a coordinator with no targets.
func New(revision Revision) *Coordinator {
	c := &Coordinator{
		rollback: revision.Rollback, force: revision.Force, byName: map[string]*app{}, byCluster: map[string][]*target{},
		dirty: map[*target]bool{}, sleeping: map[*target]bool{},
	}
	for _, declared := range revision.Apps {
		a := &app{App: declared, byCluster: map[string]*target{}, changed: true}
		if declared.Rollout != nil {
			a.rollout = newRollout(*declared.Rollout, revision.Rollouts[a.Name], revision.Rollback)
		}
		c.apps = append(c.apps, a)
		c.byName[a.Name] = a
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
	t.Target = facts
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
	a := c.byName[path.App]
	if a == nil || a.byCluster[path.Cluster] == nil {
		return
	}
	t := a.byCluster[path.Cluster]
	isIt := func(other *target) bool { return other == t }
	a.include(t.Target, -1)
	delete(a.byCluster, path.Cluster)
	a.targets = slices.DeleteFunc(a.targets, isIt)
	c.byCluster[path.Cluster] = slices.DeleteFunc(c.byCluster[path.Cluster], isIt)
	delete(c.dirty, t)
	delete(c.sleeping, t)
	c.touch(t)
}

// touch follows a change to a target. The other apps on its cluster may depend on it.
func (c *Coordinator) touch(t *target) {
	t.app.changed = true
	c.touchAll(c.byCluster[t.path.Cluster])
}

func (c *Coordinator) touchAll(targets []*target) {
	for _, t := range targets {
		c.dirty[t] = true
	}
}

// Steer replaces what people have asked of the rollouts, by app.
func (c *Coordinator) Steer(steering map[string]state.Steering) {
	for _, a := range c.apps {
		if a.rollout != nil && a.rollout.steering != steering[a.Name] {
			a.rollout.steering = steering[a.Name]
			a.changed = true
		}
	}
}

// Decide works out what follows from the facts at a moment, which must be no earlier than the last one.
func (c *Coordinator) Decide(now time.Time) Decisions {
	c.round++
	c.now, c.out = now, Decisions{}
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
	c.out.Wake = c.wake
	return c.out
}

// count sums up the apps whose targets have changed, and marks as dirty the targets that go by a sum which has.
func (c *Coordinator) count() {
	for _, a := range c.apps {
		if !a.changed {
			continue
		}
		a.sort()
		if a.rollout != nil {
			c.advance(a)
		}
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
	switch {
	case t.Phase != state.TargetWaiting:
		return c.supervise(t)
	case t.Role == Leaving:
		return c.removalGate(t)
	}
	gates := []Verdict{c.reachGate(t), c.dependencyGate(t), c.holderGate(t), c.turnGate(t)}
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
	if c.wake.IsZero() || at.Before(c.wake) {
		c.wake = at
	}
}

// put makes its map on first use, since most decisions change nothing.
func put[K comparable, V Verdict | Round | state.RolloutStatus](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
