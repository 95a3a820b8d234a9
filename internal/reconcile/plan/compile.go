package plan

import (
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// compiler is one call of [Compile].
type compiler struct {
	*Plan
	in     Input
	parser parser
	// holders are the objects whose hashes are keyed.
	holders manifest.SecretHolders
	items   map[appcontext.Path]int
	lanes   map[string]builder
	apps    []*app
	// stages are by app and cluster, and sites has each cluster's in the order of the apps.
	stages map[appcontext.Path]*stage
	sites  map[string][]*stage
	// unknownHeir is set if some stage may turn out to be an installation under a new name.
	unknownHeir bool
}

// Compile makes the plan. A manifest that cannot be parsed fails only its own
// resource, when the plan is run.
func Compile(in Input) (*Plan, error) {
	c := &compiler{
		Plan: &Plan{Partial: in.Reopened}, in: in, items: map[appcontext.Path]int{}, lanes: map[string]builder{},
		stages: map[appcontext.Path]*stage{}, sites: map[string][]*stage{}, parser: parser{reinstalls: in.Lineage.Reinstalls},
		holders: manifest.NewSecretHolders(in.Script.Secrets()),
	}
	if in.Read {
		return c.Plan, c.reads()
	}
	listed := c.list(&c.parser, in.Tree, !in.Uninstall)
	for i, item := range c.Items {
		c.items[item.Path] = i
	}
	if err := c.stage(listed); err != nil {
		return nil, err
	}

	clusters := slices.AppendSeq(slices.Collect(maps.Keys(c.sites)), maps.Keys(in.Inventory))
	slices.Sort(clusters)
	clusters = slices.Compact(clusters)
	c.unknownHeir = slices.ContainsFunc(slices.Collect(maps.Values(c.stages)), c.isUnidentified)
	prunes := map[string][]*Task{}
	for _, name := range clusters {
		prunes[name] = c.doomed(name, listed[name])
	}
	if !in.Uninstall {
		spare(clusters, listed, prunes, in.Lineage.Head.GoesBack())
	}
	for _, name := range clusters {
		c.site(name, listed[name], prunes[name])
	}
	c.depend()
	c.dependInReverse()
	c.connectHeirs()
	c.overtake()

	c.Leftovers = c.leftovers()
	c.Objects = c.parser.distinct
	c.Redactor = manifest.NewRedactor(c.Objects, in.Script.Secrets()...)
	if err := c.Graph.Check(c.Name); err != nil {
		return nil, &appcontext.MalformedError{Key: in.Tree.ID.Key(), Err: err}
	}
	return c.Plan, nil
}

// on returns a cluster's branch, and adds it on first use.
func (c *compiler) on(name string) builder {
	if _, known := c.lanes[name]; !known {
		c.lanes[name] = builder{c, len(c.Branches)}
		c.Branches = append(c.Branches, Branch{Cluster: name})
	}
	return c.lanes[name]
}

// site compiles one cluster. One with nothing to do is not even opened.
func (c *compiler) site(name string, listed, doomed []*Task) {
	working := c.assign(c.sites[name], listed)
	if c.in.Gone[name] {
		c.abandon(name, doomed)
		doomed = nil
	}
	doomed = slices.DeleteFunc(doomed, func(t *Task) bool {
		if t.Placement.Abandoned {
			c.on(name).add(Abandon, t)
		}
		return t.Placement.Abandoned
	})
	leaving := slices.ContainsFunc(c.sites[name], func(s *stage) bool { return s.mode == leaves })
	if len(working)+len(doomed) == 0 && !leaving {
		return
	}
	b := c.on(name)
	if !c.in.Uninstall {
		c.Branches[b.lane].Pruned = doomed
	}
	head := b.head(working, len(doomed) > 0 || leaving)
	applied := b.applies(head, working)
	if len(doomed) > 0 || leaving {
		// A failed resource stops the pruning: what it replaces may be all that works.
		b.prunes(b.join(without(graph.None, append(applied, head)...)...), doomed)
	}
}

// head adds each stage's gates, and the node that opens the cluster, if one is
// needed. A stage with a rollout opens it for itself, once its turn has come: so
// a rollout that stops leaves nothing waiting for a cluster that it never touched.
func (b builder) head(working []*stage, prunes bool) graph.ID {
	needed, gated := false, false
	for _, s := range working {
		b.gates(s)
		if gated = gated || s.mode == renders || s.applies() && s.member != nil; s.applies() && s.member == nil {
			needed, b.Branches[b.lane].Wanted = true, append(b.Branches[b.lane].Wanted, parsable(s.todo)...)
		}
		needed = needed || len(s.repairs)+len(s.triggered) > 0
	}
	if !needed && (!prunes || gated) {
		return graph.None
	}
	return b.add(Open, nil)
}

func parsable(tasks []*Task) []*Task {
	return slices.DeleteFunc(slices.Clone(tasks), func(t *Task) bool { return t.Err != nil })
}

// remaining drops the tasks that are done, except where another may name the same
// object with other content: a run refuses such a duplicate only if it has both.
func (p *Plan) remaining(tasks []*Task, done map[appcontext.Path]bool) []*Task {
	if len(done) == 0 {
		return tasks
	}
	isDone := func(t *Task) bool { return t.Err == nil && done[p.Items[t.Items[0]].Path] }
	// Only the cluster knows whether the namespace counts.
	name := func(t *Task) manifest.Identity {
		return manifest.Identity{Group: t.Ref.Group, Kind: t.Ref.Kind, Name: t.Ref.Name}
	}
	hashes := map[manifest.Identity]string{} // of what is still to apply, and empty if they differ
	for _, t := range tasks {
		if t.Err != nil || isDone(t) {
			continue
		}
		if hash, seen := hashes[name(t)]; !seen {
			hashes[name(t)] = t.Object.Hash
		} else if hash != t.Object.Hash {
			hashes[name(t)] = ""
		}
	}
	return slices.DeleteFunc(tasks, func(t *Task) bool {
		hash, again := hashes[name(t)]
		return isDone(t) && (!again || hash == t.Object.Hash)
	})
}
