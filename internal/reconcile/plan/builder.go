package plan

import "github.com/mcsync/mcsync/internal/reconcile/graph"

// add adds a node that runs once all of after have succeeded.
func (c *compiler) add(action Action, task *Task, after ...graph.ID) graph.ID {
	step := Step{Action: action, Task: task}
	if task != nil {
		step.Items = task.Items
	}
	return c.addStep(step, after...)
}

func (c *compiler) addStep(step Step, after ...graph.ID) graph.ID {
	return c.addNeeding(0, step, after...)
}

func (c *compiler) addNeeding(need int, step Step, after ...graph.ID) graph.ID {
	id := c.Graph.Add(graph.Node{Kind: actions[step.Action].kind, Need: need})
	c.Steps = append(c.Steps, step)
	for _, from := range after {
		c.Graph.Connect(from, id, graph.OnSuccess)
	}
	return id
}

// join succeeds when all the nodes have. It keeps the edges between two groups linear in their sizes.
func (c *compiler) join(nodes ...graph.ID) graph.ID { return c.add(Join, nil, nodes...) }

// all is join, or the node itself if there is only one.
func (c *compiler) all(nodes ...graph.ID) graph.ID {
	if len(nodes) == 1 {
		return nodes[0]
	}
	return c.join(nodes...)
}

// settled succeeds once end has, or else once all the nodes have ended. failed
// fails at that second moment, and is otherwise skipped.
func (c *compiler) settled(end graph.ID, nodes []graph.ID) (over, failed graph.ID) {
	failed = c.addNeeding(1, Step{})
	for _, id := range append(nodes, end) {
		c.Graph.Connect(id, failed, graph.Never)
	}
	over = c.addNeeding(1, Step{}, end)
	c.Graph.Connect(failed, over, graph.OnFailure)
	return over, failed
}

// chain is a request and the wait for its effect, which may be the same node.
type chain struct{ request, effect graph.ID }

// over succeeds when gate has, and each chain has ended, well or not.
func (c *compiler) over(gate graph.ID, chains []chain) graph.ID {
	if len(chains) == 0 {
		return gate
	}
	// Of a chain's two edges exactly one fires.
	id := c.addNeeding(len(chains)+1, Step{}, gate)
	for _, each := range chains {
		c.Graph.Connect(each.effect, id, graph.OnEither)
		if each.request != each.effect {
			c.Graph.Connect(each.request, id, graph.OnFailure)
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
