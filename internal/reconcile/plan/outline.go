package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Outline is what there is to do on one cluster. It is known before any plan is compiled.
type Outline struct {
	// Targets are in the order of the apps.
	Targets []Target
	// Doomed are the objects that [Planner.Prune] deletes, and DoomedItems the resources whose statuses speak for them.
	Doomed      []*Task
	DoomedItems []Item
	// Abandons is set if [Planner.Abandon] has anything to do.
	Abandons bool
	// Orphans is set if objects are spared because of [Cluster.KeepOrphans].
	Orphans bool
	// Leftover is set if only an earlier instantiation of an orchestrator's deployment used the cluster. It may
	// be gone for good, which is why its uninstall was given up, and it must not fail every later one.
	Leftover bool
	// Overtaken are the executions that will never end, since their rendering has been replaced.
	Overtaken []*Run
}

// Target is one app in an [Outline].
type Target struct {
	Path appcontext.Path
	Mode Mode
	// Resources are its names in the tree, and Hooks those that only an orchestrator's hooks name.
	Resources, Hooks []string
	// Missed are, for a stranded target, the resources that the cluster never got.
	Missed []string
	// Arrived is set if it has no plan to run, and each of its objects was last applied from this very manifest.
	Arrived bool
	// Needs are the other apps, each with a rollout, without whose Namespaces or CRDs its objects cannot exist.
	Needs []string
}

// Outline says what there is to do on a cluster.
func (p *Planner) Outline(on Cluster) Outline {
	c := p.compile(on)
	o := Outline{Leftover: c.leftover(), Overtaken: c.overtaken(), Abandons: on.Gone && len(on.LastApplied) > 0}
	for _, s := range c.stages {
		t := Target{Path: s.path, Mode: s.mode, Needs: c.needs(s)}
		for _, resource := range s.listed.Resources {
			t.Resources = append(t.Resources, resource.Name)
		}
		if s.mode == Plays && !p.fromBundle {
			for _, hook := range c.made(s, s.rendered.Steps) {
				if hook.Extra {
					t.Hooks = append(t.Hooks, hook.Placement.Resource)
				}
			}
		}
		if s.mode == Stranded {
			t.Missed = c.missed(s)
		}
		t.Arrived = s.mode == Converges && c.missed(s) == nil
		o.Targets = append(o.Targets, t)
	}
	for _, t := range c.doomed() {
		if c.givesUp(t) {
			o.Abandons = true
			continue
		}
		o.Doomed = append(o.Doomed, t)
		for _, i := range t.Items {
			o.DoomedItems = append(o.DoomedItems, c.Items[i])
		}
	}
	o.Orphans = on.KeepOrphans && slices.ContainsFunc(on.Inventory, func(e state.Entry) bool { return c.stage(e.App) == nil })
	return o
}

func (c *compiler) missed(s *stage) (resources []string) {
	entries := c.entries()
	for _, t := range s.tasks {
		if _, ok := arrived(t, entries); !ok {
			resources = append(resources, t.Placement.Resource)
		}
	}
	return resources
}

// needs finds [Target.Needs]. What the app declares itself, or an app with no rollout does, waits for no turn.
func (c *compiler) needs(s *stage) (apps []string) {
	gated := func(other *stage) bool { return other != s && other.Rollout != nil && other.applies() }
	if !s.applies() || !slices.ContainsFunc(c.stages, gated) {
		return nil
	}
	declarers := map[schema.GroupKind]*stage{}
	for _, other := range c.stages {
		for _, t := range other.tasks {
			if goesFirst(t) && (declarers[heldBy(t)] == nil || !gated(other)) {
				declarers[heldBy(t)] = other
			}
		}
	}
	for _, t := range c.everything(s) {
		for _, held := range holdersNeededBy(t) {
			if other := declarers[held]; other != nil && gated(other) && !slices.Contains(apps, other.Name) {
				apps = append(apps, other.Name)
			}
		}
	}
	return apps
}

// everything returns a stage's tasks, and those of the steps that it is to run.
func (c *compiler) everything(s *stage) []*Task {
	if s.mode != Plays {
		return s.tasks
	}
	return slices.Concat(s.tasks, c.made(s, s.rendered.Steps))
}

// heldBy is the kind that a CRD defines. A Namespace stands for a kind with its name and no group.
func heldBy(holder *Task) schema.GroupKind {
	if def := holder.Object.Defines; def != nil {
		return schema.GroupKind{Group: def.Group, Kind: def.Kind}
	}
	return schema.GroupKind{Kind: holder.Ref.Name}
}

// holdersNeededBy returns an object's Namespace and its kind, as [heldBy] has them.
func holdersNeededBy(t *Task) []schema.GroupKind {
	return []schema.GroupKind{{Kind: t.Ref.Namespace}, t.Ref.GroupKind()}
}
