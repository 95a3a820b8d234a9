package plan

import "github.com/mcsync/mcsync/internal/reconcile/graph"

// builder adds nodes to one branch.
type builder struct {
	*compiler
	lane int
}

// add adds a node that runs once all of after have succeeded.
func (b builder) add(action Action, task *Task, after ...graph.ID) graph.ID {
	step := Step{Action: action, Task: task}
	if task != nil {
		step.Items = task.Items
	}
	return b.addStep(step, after...)
}

func (b builder) addStep(step Step, after ...graph.ID) graph.ID {
	return b.addNeeding(0, step, after...)
}

func (b builder) addNeeding(need int, step Step, after ...graph.ID) graph.ID {
	step.Branch = b.lane
	id := b.Graph.Add(graph.Node{Kind: actions[step.Action].kind, Lane: b.lane, Need: need})
	b.Steps = append(b.Steps, step)
	for _, from := range after {
		b.Graph.Connect(from, id, graph.OnSuccess)
	}
	return id
}

// join succeeds when all the nodes have. It keeps the edges between two groups linear in their sizes.
func (b builder) join(nodes ...graph.ID) graph.ID { return b.add(Join, nil, nodes...) }

// all is join, or the node itself if there is only one.
func (b builder) all(nodes ...graph.ID) graph.ID {
	if len(nodes) == 1 {
		return nodes[0]
	}
	return b.join(nodes...)
}

// settled succeeds once end has, or else once all the nodes have ended. failed
// fails at that second moment, and is otherwise skipped.
func (b builder) settled(end graph.ID, nodes []graph.ID) (over, failed graph.ID) {
	failed = b.addNeeding(1, Step{})
	for _, id := range append(nodes, end) {
		b.Graph.Connect(id, failed, graph.Never)
	}
	over = b.addNeeding(1, Step{}, end)
	b.Graph.Connect(failed, over, graph.OnFailure)
	return over, failed
}

// chain is a request and the wait for its effect, which may be the same node.
type chain struct{ request, effect graph.ID }

// over succeeds when gate has, and each chain has ended, well or not.
func (b builder) over(gate graph.ID, chains []chain) graph.ID {
	if len(chains) == 0 {
		return gate
	}
	// Of a chain's two edges exactly one fires.
	id := b.addNeeding(len(chains)+1, Step{}, gate)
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
