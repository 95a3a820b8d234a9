package plan

import (
	"cmp"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// compiler makes one plan.
type compiler struct {
	*Planner
	*Plan
	on Cluster
	// stages are in the order of the apps, and listed has all their tasks in that order.
	stages []*stage
	listed []*Task
	items  map[appcontext.Path]int
}

// Mode is what a run has to do about one target.
type Mode uint8

const (
	// Converges applies what is wanted, with no steps.
	Converges Mode = iota
	// Plays runs the rendering's plan.
	Plays
	// Unrendered waits for its cluster to answer, or for its turn.
	Unrendered
	// Refused has failed to render.
	Refused
	// Stranded is left as an earlier revision left it.
	Stranded
	// Leaves is to be removed.
	Leaves
	// Left is no longer wanted, and has nothing to remove.
	Left
)

// stage is one target in a plan.
type stage struct {
	*placement
	path appcontext.Path
	mode Mode
	// rendered is nil for an orchestrator's tree with no hooks, and for a target that is not rendered.
	rendered   *spec.Rendered
	last       state.LastApplied
	executions []state.Execution
	// tasks are all that are wanted, and todo those that the plan applies.
	tasks, todo []*Task
	// named has the tasks of resources and extras, once a step has asked.
	named map[string][]*Task
	// sent are the nodes after which its plan only waits for health.
	sent []graph.ID
	// inTurn is set if the plan applies it.
	inTurn bool
}

// compile begins a plan, with an item and the tasks for each of the cluster's resources.
func (p *Planner) compile(on Cluster) *compiler {
	c := &compiler{Planner: p, Plan: &Plan{Cluster: on.Name}, on: on, items: map[appcontext.Path]int{}}
	holding := map[string]bool{}
	for _, e := range on.Inventory {
		holding[e.App] = holding[e.App] || !e.Abandoned
	}
	for _, placed := range p.placements[on.Name] {
		s := &stage{
			placement: placed, path: appcontext.Path{App: placed.Name, Cluster: on.Name},
			rendered: placed.target.Rendered, last: on.LastApplied[placed.Name], executions: on.Executions[placed.Name],
		}
		if !p.fromBundle {
			s.rendered = hooked(placed.listed, c.outlivedJobs(placed.Name))
		}
		s.mode = c.mode(s, holding[placed.Name])
		if s.mode == Leaves {
			s.rendered = cmp.Or(s.rendered, placed.target.Last)
		}
		c.list(s)
		c.stages = append(c.stages, s)
	}
	return c
}

func (c *compiler) mode(s *stage, holding bool) Mode {
	switch {
	case c.uninstalls() || s.target.Leaving:
		if c.on.Gone || !holding && !state.Present(s.last, s.executions) {
			return Left
		}
		return Leaves
	case s.target.Stranded:
		return Stranded
	case c.fromBundle && s.target.Pending():
		return Unrendered
	case s.target.Error != "":
		return Refused
	case s.rendered == nil || c.fromBundle && s.last.Holds(s.rendered):
		return Converges
	default:
		return Plays
	}
}

// list gives a stage a task for each of its objects, in the order in which they go.
func (c *compiler) list(s *stage) {
	resources, _ := inWaitOrder(s.listed.Resources) // Check has refused what cannot be ordered.
	for _, resource := range resources {
		item := c.itemAt(appcontext.Path{App: s.Name, Cluster: c.Cluster, Resource: resource.Name})
		c.Items[item].Wanted = !c.uninstalls()
		items := []int{item}
		for _, t := range c.tasks(s, c.tree, resource) {
			t.Items, t.Placement.Order = items, len(s.tasks)
			t.Awaited = s.awaited
			c.setFieldRules(s, t)
			if t.Ref.IsCRD() {
				t.IfAbsent = c.lineage.Head.GoesBack(s.Name)
				t.IfOurs = s.rendered != nil && slices.Contains(s.rendered.CRDs, t.Placement.Resource)
			}
			s.tasks = append(s.tasks, t)
		}
	}
	c.listed = append(c.listed, s.tasks...)
}

// tasks returns those of one of a stage's resources, in a tree that is the revision's or an earlier one's.
func (c *compiler) tasks(s *stage, tree *appcontext.Tree, resource appcontext.Resource) []*Task {
	app := s.tree
	if i := slices.IndexFunc(tree.Apps, func(a appcontext.App) bool { return a.Name == s.Name }); tree != c.tree && i >= 0 {
		app = &tree.Apps[i]
	}
	tasks := c.parser.tasks(tree, app, c.Cluster, resource)
	for _, t := range tasks {
		if t.Object != nil {
			c.Objects = append(c.Objects, t.Object)
		}
	}
	return tasks
}

// stage is nil for an app that the revision does not place on the cluster.
func (c *compiler) stage(app string) *stage {
	if i := slices.IndexFunc(c.stages, func(s *stage) bool { return s.Name == app }); i >= 0 {
		return c.stages[i]
	}
	return nil
}

func (s *stage) applies() bool { return s.mode == Converges || s.mode == Plays }

// premature reports whether its rendering is provisional, and so not what its cluster will get. Only a dry run applies such a one.
func (s *stage) premature() bool { return s.target.Provisional && !s.inTurn }

// own is the item for whatever counts for a target beside its resources.
func (c *compiler) own(s *stage) int {
	item := c.itemAt(s.path)
	c.Items[item].Wanted = s.mode != Leaves
	return item
}

func (c *compiler) itemAt(path appcontext.Path) int {
	if _, ok := c.items[path]; !ok {
		c.items[path] = len(c.Items)
		c.Items = append(c.Items, Item{Path: path})
	}
	return c.items[path]
}

// finish completes the plan.
func (c *compiler) finish() *Plan {
	c.Redactor = c.redactor()
	return c.Plan
}

// findRivals gives each object that the plan sends the wanted ones that may be the same object, and come before it.
func (c *compiler) findRivals() {
	// Only the cluster knows whether the namespace counts.
	name := func(t *Task) manifest.Identity {
		return manifest.Identity{Group: t.Ref.Group, Kind: t.Ref.Kind, Name: t.Ref.Name}
	}
	namesakes := make(map[manifest.Identity][]*Task, len(c.listed))
	for _, s := range c.stages {
		for i := 0; s.applies() && !s.premature() && i < len(s.tasks); i++ {
			if t := s.tasks[i]; t.Err == nil {
				t.Rivals = slices.Clip(namesakes[name(t)])
				namesakes[name(t)] = append(namesakes[name(t)], t)
			}
		}
	}
	for _, step := range c.Steps {
		if t := step.Task; t != nil && t.Extra {
			t.Rivals = namesakes[name(t)]
		}
	}
}
