package plan

import (
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/graph"
	"github.com/mcsync/mcsync/internal/manifest"
)

// Compile makes the plan. A manifest that cannot be parsed fails only its own
// resource, when the plan is run.
func Compile(in Input) (*Plan, error) {
	if in.Read {
		return compileRead(in.Tree)
	}
	p := &Plan{}
	listed, objects := p.list(in.Tree, !in.Uninstall)
	p.Objects, p.Redactor = objects, manifest.NewRedactor(objects)

	items := make(map[appcontext.Path]int, len(p.Items))
	for i, item := range p.Items {
		items[item.Path] = i
	}
	clusters := slices.AppendSeq(slices.Collect(maps.Keys(listed)), maps.Keys(in.Inventory))
	slices.Sort(clusters)
	clusters = slices.Compact(clusters)
	prunes := map[string][]*Task{}
	p.Partial = in.Only != nil
	for _, name := range clusters {
		if p.Partial {
			listed[name] = slices.DeleteFunc(listed[name], func(t *Task) bool { return !slices.Contains(in.Only, p.Items[t.Items[0]].Path) })
		} else {
			prunes[name] = p.doomed(in, name, listed[name], items)
		}
	}
	if !in.Uninstall {
		spare(clusters, listed, prunes)
	}
	for _, name := range clusters {
		doomed := prunes[name]
		var wanted []*Task
		if !in.Uninstall {
			wanted = p.remaining(listed[name], in.Done)
		}
		if len(wanted)+len(doomed) == 0 {
			continue
		}
		b := builder{Plan: p, lane: len(p.Branches)}
		p.Branches = append(p.Branches, Branch{
			Cluster: name,
			Wanted:  slices.DeleteFunc(slices.Clone(wanted), func(t *Task) bool { return t.Err != nil }),
		})
		head := b.add(Open, nil)
		applied := b.applies(head, wanted)
		if len(doomed) > 0 {
			// A failed resource stops the pruning: what it replaces may be all that works.
			b.prunes(b.join(append(applied, head)...), doomed, in)
		}
	}
	return p, p.Graph.Check(p.Name)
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

// builder adds nodes to one branch.
type builder struct {
	*Plan
	lane int
}

// add adds a node that runs once all of after have succeeded.
func (b builder) add(action Action, task *Task, after ...graph.ID) graph.ID {
	return b.addNode(graph.Node{Kind: kinds[action], Lane: b.lane}, Step{action, b.lane, task}, after)
}

func (b builder) addNode(node graph.Node, step Step, after []graph.ID) graph.ID {
	id := b.Graph.Add(node)
	b.Steps = append(b.Steps, step)
	for _, from := range after {
		b.Graph.Connect(from, id, graph.OnSuccess)
	}
	return id
}

// join succeeds when all the nodes have. It keeps the edges between two groups linear in their sizes.
func (b builder) join(nodes ...graph.ID) graph.ID { return b.add(Join, nil, nodes...) }

// chain is a request and the wait for its effect, which may be the same node.
type chain struct{ request, effect graph.ID }

// over succeeds when gate has, and each chain has ended, well or not.
func (b builder) over(gate graph.ID, chains []chain) graph.ID {
	if len(chains) == 0 {
		return gate
	}
	// Of a chain's two edges exactly one fires.
	id := b.addNode(graph.Node{Kind: graph.Join, Lane: b.lane, Need: len(chains) + 1}, Step{Join, b.lane, nil}, []graph.ID{gate})
	for _, c := range chains {
		b.Graph.Connect(c.effect, id, graph.OnEither)
		if c.request != c.effect {
			b.Graph.Connect(c.request, id, graph.OnFailure)
		}
	}
	return id
}

// neighbours cuts tasks wherever the app or the kind changes.
func neighbours(tasks []*Task) [][]*Task {
	var groups [][]*Task
	for i, t := range tasks {
		if i == 0 || t.Placement.App != tasks[i-1].Placement.App || t.Ref.GroupKind() != tasks[i-1].Ref.GroupKind() {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], t)
	}
	return groups
}

// holdsOthers reports whether the object is one that others need to exist in.
func holdsOthers(t *Task) bool { return t.Ref.IsNamespace() || t.Ref.IsCRD() }
