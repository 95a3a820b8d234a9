package plan

import (
	"fmt"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// rank sets each app's depth. A removal may go on without an app that is gone already.
func (c *compiler) rank(apps map[string]*app) error {
	names, needs := make([]string, len(c.apps)), map[string][]string{}
	for i, a := range c.apps {
		names[i] = a.Name
		var known []spec.Dependency
		for _, d := range a.DependsOn {
			if apps[d.App] != nil {
				known, needs[a.Name] = append(known, d), append(needs[a.Name], d.App)
			}
		}
		a.DependsOn = known
	}
	order, err := inOrder(names, needs)
	if err != nil && c.in.Uninstall {
		// A tree that was broken after its install must not stand in the way.
		for _, a := range c.apps {
			a.DependsOn = nil
		}
	} else if err != nil {
		return &appcontext.MalformedError{Key: c.in.Tree.ID.Key(), Err: err}
	}
	for _, i := range order {
		for _, d := range c.apps[i].DependsOn {
			c.apps[i].depth, apps[d.App].needed = max(c.apps[i].depth, apps[d.App].depth+1), true
		}
	}
	return nil
}

func (c *compiler) app(name string) *app {
	for _, a := range c.apps {
		if a.Name == name {
			return a
		}
	}
	return nil
}

// placed reports whether the stage is one that its app's dependents wait for.
func (s *stage) placed() bool { return s != nil && s.place.Wanted() }

// beside returns the stage that a dependency means on the same cluster, or nil if it means all.
func (c *compiler) beside(s *stage, d spec.Dependency) *stage {
	if other := c.stages[appcontext.Path{App: d.App, Cluster: s.path.Cluster}]; !d.All && other != nil && (other.placed() || s.mode == leaves) {
		return other
	}
	return nil
}

// gates adds what a stage waits for before it touches its cluster: its dependencies, and then its turn.
func (b builder) gates(s *stage) {
	if s.mode == renders {
		s.done = b.addStep(Step{Action: Render, Items: []int{b.own(s)}, Terms: &Terms{Path: s.path, Member: s.member}})
	}
	if !s.applies() {
		return
	}
	var after []graph.ID
	if len(s.DependsOn) > 0 {
		var awaited []string
		for _, d := range s.DependsOn {
			text := d.App + " is applied"
			if d.Ready {
				text = d.App + " is Ready"
			}
			if b.beside(s, d) == nil {
				text += " on all its clusters"
			}
			if d.Wait > 0 {
				text += fmt.Sprintf(", and %v more", d.Wait)
			}
			awaited = append(awaited, text)
		}
		s.needs = b.addStep(Step{Items: []int{b.own(s)}, Terms: &Terms{Path: s.path, Awaits: "waiting until " + strings.Join(awaited, " and ")}})
		s.gate, after = s.needs, []graph.ID{s.needs}
	}
	if s.member != nil {
		s.gate = b.addStep(Step{Action: Admit, Items: []int{b.own(s)}, Terms: &Terms{Path: s.path, Member: s.member}}, after...)
		s.gate = b.addStep(Step{Action: Open, Items: []int{b.own(s)}, Terms: &Terms{Path: s.path, Member: s.member, Wanted: parsable(s.todo)}}, s.gate)
	}
}

// depend connects each stage to those that it needs, once all have their nodes.
func (c *compiler) depend() {
	c.Dependents = map[appcontext.Path][]graph.ID{}
	for _, a := range c.apps {
		for _, s := range a.stages {
			for i := 0; s.needs != graph.None && s.mode != leaves && i < len(a.DependsOn); i++ {
				d, b := a.DependsOn[i], c.on(s.path.Cluster)
				var reached graph.ID
				awaited := appcontext.Path{App: d.App}
				if other := c.beside(s, d); other != nil {
					reached, awaited = c.reached(other, d.Ready), other.path
				} else {
					reached = b.hub(c.app(d.App), d.Ready)
				}
				if d.Ready {
					c.Dependents[awaited] = append(c.Dependents[awaited], s.needs)
				}
				if d.Wait > 0 {
					reached = b.addStep(Step{Action: Sleep, Terms: &Terms{Path: s.path, Timeout: d.Wait}}, reached)
				}
				c.Graph.Connect(reached, s.needs, graph.OnSuccess)
			}
		}
	}
}

// hub succeeds when an app has got so far on all its clusters. It keeps the edges linear in their number.
func (b builder) hub(a *app, ready bool) graph.ID {
	if _, made := a.hubs[ready]; !made {
		var all []graph.ID
		for _, s := range a.stages {
			if s.placed() {
				all = append(all, b.reached(s, ready))
			}
		}
		a.hubs[ready] = b.join(all...)
	}
	return a.hubs[ready]
}

// reached succeeds when a stage is applied or, with ready, when it is healthy too.
func (c *compiler) reached(s *stage, ready bool) graph.ID {
	b := c.on(s.path.Cluster)
	b.outcome(s)
	if !ready {
		return s.done
	}
	if s.ready == graph.None {
		all := []graph.ID{s.done}
		for _, t := range s.tasks {
			if t.Awaited = true; t.Err == nil {
				all = append(all, b.addStep(Step{Action: Ready, Task: t, Terms: &Terms{Path: s.path}}, s.done))
			}
		}
		s.ready = b.join(all...)
	}
	return s.ready
}

// outcome gives a stage that has no work the node that stands for how it stands.
func (b builder) outcome(s *stage) {
	switch {
	case s.done != graph.None:
	case s.failed:
		s.done = b.addStep(Step{Action: Reject, Terms: &Terms{Path: s.path}})
	default:
		s.done = b.join()
	}
}

// dependInReverse has an app's removal wait for that of the apps that depend on it.
func (c *compiler) dependInReverse() {
	hubs := map[string]graph.ID{}
	for _, a := range c.apps {
		for _, s := range a.stages {
			for i := 0; s.mode == leaves && i < len(a.DependsOn); i++ {
				d := a.DependsOn[i]
				if other := c.beside(s, d); other != nil {
					c.before(s.done, other)
					continue
				}
				if _, made := hubs[d.App]; !made {
					hubs[d.App] = c.on(s.path.Cluster).join()
					for _, other := range c.app(d.App).stages {
						c.before(hubs[d.App], other)
					}
				}
				c.Graph.Connect(s.done, hubs[d.App], c.deletionEdge())
			}
		}
	}
}

func (c *compiler) before(gone graph.ID, s *stage) {
	if s.mode == leaves {
		c.Graph.Connect(gone, s.needs, c.deletionEdge())
	}
}

func (c *compiler) deletionEdge() graph.On {
	if c.in.Force {
		return graph.OnEither
	}
	return graph.OnSuccess
}
