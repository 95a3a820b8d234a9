package coordinate

import (
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// group is the clusters that go through a stage together. A rollout with no stages has one.
type group struct {
	spec.Stage
	id spec.GroupID
	// members are in the order of their turns.
	members []*member
	tally
}

// member is one cluster of a group.
type member struct {
	cluster string
	// targets are the wanted ones of the rollout's apps. counted are those that the revision changes, and that are
	// not held. In a stage, the cluster's other targets follow them once it has had its turn.
	targets, counted []*target
	standing         standing
	// begun is set once this revision has touched one of them. The others then follow, whatever the step.
	begun bool
	// culprit is the first that has failed.
	culprit *target
}

// tally is a group's clusters, by how they stand.
type tally struct {
	// total counts those that the revision changes, and that are not held.
	total int
	// admitted have had their turn. Of those, ready vouch for the revision, and failed count against it.
	admitted      int
	ready, failed []*member
	// completed have been Ready and have not failed since.
	completed int
	// waiting have not had their turn, and could have it now. The others are passed over.
	waiting, deferred, closed, held, refused []*member
}

// standing is how a rollout counts a target, or a cluster. A cluster that has not had its turn stands as the last of its targets in this order.
type standing uint8

const (
	uncounted standing = iota
	held
	// refused has failed before it got anything, which is no fault of the revision's.
	refused
	waiting
	deferred
	closed

	ready
	// lapsed has been Ready. It is not now, or a later request is putting its objects right.
	lapsed
	underWay
	failed
)

func (s standing) admitted() bool { return s >= ready }

// regroup sorts a rollout's clusters into its groups.
func (c *Coordinator) regroup(r *rollout) {
	wanted := func(app, cluster string) bool {
		a := c.byName[app]
		return a != nil && a.byCluster[cluster] != nil && a.byCluster[cluster].Role == Wanted
	}
	r.groups, r.stale = nil, false
	for _, sorted := range r.Groups(r.Clusters(slices.Collect(maps.Keys(c.byCluster)), wanted), c.fleet) {
		g := &group{Stage: r.Stage(sorted.Stage), id: sorted.GroupID, members: make([]*member, len(sorted.Clusters))}
		for i, cluster := range sorted.Clusters {
			g.members[i] = &member{cluster: cluster}
			for _, a := range r.apps {
				if !wanted(a.Name, cluster) {
					continue
				}
				t := a.byCluster[cluster]
				if g.members[i].targets = append(g.members[i].targets, t); t.cue.group != g.id {
					t.cue.group = g.id
					c.touchAll(c.byCluster[cluster])
				}
			}
		}
		r.groups = append(r.groups, g)
	}
}

func (c *Coordinator) tally(g *group) {
	g.tally = tally{ready: g.ready[:0], waiting: g.waiting[:0]}
	for _, m := range g.members {
		if c.assess(m); m.standing.admitted() {
			c.assessUnchanged(m)
		}
		switch m.standing {
		case held:
			g.held = append(g.held, m)
		case refused:
			g.refused = append(g.refused, m)
		case waiting:
			g.waiting = append(g.waiting, m)
		case deferred:
			g.deferred = append(g.deferred, m)
		case closed:
			g.closed = append(g.closed, m)
		case ready:
			g.ready = append(g.ready, m)
			g.completed++
		case lapsed:
			g.completed++
		case failed:
			g.failed = append(g.failed, m)
		}
		if m.standing > held {
			g.total++
		}
		if m.standing.admitted() {
			g.admitted++
		}
	}
}

// assess works out how a cluster stands, from its targets.
func (c *Coordinator) assess(m *member) {
	var untouched, touched standing
	var dropout *target
	starting := false
	m.counted, m.begun, m.culprit = m.counted[:0], false, nil
	for _, t := range m.targets {
		s := c.standingOf(t)
		if s > held {
			m.counted = append(m.counted, t)
		}
		if !s.admitted() {
			untouched = max(untouched, s)
			if dropout == nil && (s == refused || s == deferred && len(m.targets) > 1 && c.lost(t)) {
				dropout = t
			}
			continue
		}
		if touched = max(touched, s); s == failed && m.culprit == nil {
			m.culprit = t
		}
		m.begun = m.begun || t.Progress != Due && !t.Carried
		starting = starting || t.Progress == Due
	}
	switch {
	case touched == failed:
		m.standing = failed
	case touched == uncounted, untouched >= waiting && !m.begun && !starting:
		// What an earlier revision has brought is no turn for the rest.
		m.standing, m.culprit = untouched, dropout
	case dropout != nil:
		m.standing, m.culprit = failed, dropout
	case untouched >= waiting:
		m.standing = underWay
	default:
		m.standing = touched
	}
}

// assessUnchanged has a cluster in a stage vouch for its other apps too, since the change may be what breaks them.
func (c *Coordinator) assessUnchanged(m *member) {
	for _, t := range m.targets {
		if !t.app.rollout.staged() || c.standingOf(t) != uncounted || c.holdOn(t) != "" || c.waitsAfar(t) {
			continue
		}
		m.counted = append(m.counted, t)
		switch s := c.touchedStanding(t); {
		case s == failed && m.standing != failed:
			m.standing, m.culprit = failed, t
		case s != ready:
			m.standing = max(m.standing, lapsed)
		}
	}
}

// waitsAfar reports whether a target may be waiting for other clusters, whose turns must then not wait for it.
func (c *Coordinator) waitsAfar(t *target) bool {
	return t.Phase == state.TargetWaiting && slices.ContainsFunc(t.app.DependsOn, func(d spec.Dependency) bool {
		other := c.beside(t, d)
		return other == nil || c.waitsAfar(other)
	})
}

func (c *Coordinator) standingOf(t *target) standing {
	r := t.app.rollout
	switch {
	case t.Progress == Unchanged && !t.Interim, t.app.exempt():
		return uncounted
	case c.holdOn(t) != "":
		return held
	case t.Interim && !t.Phase.Unsuccessful():
	case t.Interim:
		return refused
	case t.Progress != Due:
		return c.touchedStanding(t)
	case t.Phase == state.TargetApplying:
		return underWay
	case t.Phase == state.TargetFailed && r.WaitForOffline && !t.OfflineSince.IsZero():
		return failed
	case t.Phase != state.TargetWaiting:
		return refused
	}
	switch {
	case c.closure(t.path).Closed:
		return closed
	case t.Reach == Offline && !r.WaitForOffline:
		return deferred
	default:
		return waiting
	}
}

func (c *Coordinator) touchedStanding(t *target) standing {
	switch {
	case t.Phase == state.TargetApplied && t.Health != Unready && t.Health != Hopeless:
		return ready
	case t.Phase.Unsuccessful(), t.Health == Hopeless, c.lost(t):
		return failed
	case t.Progress == Completed:
		return lapsed
	default:
		return underWay
	}
}

// need is how many of some clusters must be Ready.
func (g *group) need(of int) int { return (g.Need*of + 99) / 100 }

// turns is how many of the waiting clusters a step is for. One that has
// not answered yet, or waits for a dependency, keeps its place, so that the order holds.
func (g *group) turns(step int) int {
	return min(len(g.waiting), max(0, g.Steps[step].Of(g.total)-g.admitted))
}

// awaited says which of the clusters that have had their turn are not Ready.
func (g *group) awaited() string {
	first, n := "", 0
	for _, m := range g.members {
		if m.standing == underWay || m.standing == lapsed {
			if n++; n == 1 {
				first = m.cluster
			}
		}
	}
	switch n {
	case 0:
		return "waiting for the next clusters to begin"
	case 1:
		return "waiting for " + first + " to be Ready"
	default:
		return fmt.Sprintf("waiting for %s and %d more to be Ready", first, n-1)
	}
}

func (g *group) counts() state.RolloutCounts {
	return state.RolloutCounts{
		Total: g.total, Admitted: g.admitted, Ready: len(g.ready), Failed: len(g.failed),
		Deferred: len(g.deferred), Closed: len(g.closed), Held: len(g.held),
	}
}
