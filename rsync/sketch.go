package rsync

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// planSketch draws steps in the order that the compiler gives them, with their states in one execution.
type planSketch struct {
	*drawing
	// run has, in Steps, those that are yet to be drawn.
	run state.Execution
}

// plan draws a whole plan, after a node.
func (p *planSketch) plan(name, cluster string, steps []spec.Step, after string) {
	n := Node{Kind: NodeGroup, Label: name + " on " + cluster, State: PlanState(p.run.State)}
	if steps = p.fitting(steps); len(steps) == 0 {
		n.Kind, n.Detail = NodeStep, "no steps"
		p.follow(after, p.add(n))
		return
	}
	// A group that is the plan itself would only be a second frame around it.
	if own := steps[0]; own.Name == name && own.Parallel <= 1 && own.OnError == nil && len(p.fitting(own.Steps)) > 0 {
		steps = slices.Concat(p.fitting(own.Steps), steps[1:])
		p.take(own.Name)
	}
	first, _ := p.group(p.add(n), steps, 1)
	p.follow(after, first)
}

// take returns the state of the step that is drawn next, if it has one.
func (p *planSketch) take(name string) (state PlanState) {
	if recorded := p.run.Steps; len(recorded) > 0 && recorded[0].Name == name {
		state, p.run.Steps = PlanState(recorded[0].State), recorded[1:]
	}
	return state
}

// fitting leaves out the steps for other occasions.
func (p *planSketch) fitting(steps []spec.Step) []spec.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(s spec.Step) bool { return s.On != "" && s.On != p.run.Occasion })
}

// group draws steps in so many serial queues, and returns the nodes by which it is entered and left.
func (p *planSketch) group(parent string, steps []spec.Step, width int) (first, last string) {
	queues := make([]string, min(max(width, 1), len(steps)))
	if len(queues) > 1 {
		first = p.add(Node{Parent: parent, Kind: NodeJunction})
	}
	for i, step := range steps {
		queue := &queues[i%len(queues)]
		entry, exit := p.step(parent, step)
		p.follow(cmp.Or(*queue, first), entry)
		*queue, first = exit, cmp.Or(first, entry)
	}
	if len(queues) == 1 {
		return first, queues[0]
	}
	last = p.add(Node{Parent: parent, Kind: NodeJunction})
	for _, end := range queues {
		p.follow(end, last)
	}
	return first, last
}

func (p *planSketch) step(parent string, step spec.Step) (first, last string) {
	n := Node{Parent: parent, Kind: NodeStep, Label: step.Name, Detail: describe(step), State: p.take(step.Name)}
	inside := p.fitting(step.Steps)
	if len(inside) > 0 {
		n.Kind = NodeGroup
	}
	id := p.add(n)
	if first, last = id, id; len(inside) > 0 {
		first, last = p.group(id, inside, step.Parallel)
	}
	if len(step.OnError) > 0 {
		handler, _ := p.step(parent, spec.Step{Name: "onError", Steps: step.OnError})
		p.Edges = append(p.Edges, Edge{id, handler, EdgeFailure, "on error"})
	}
	return first, last
}

func describe(step spec.Step) string {
	objects := func(verb string, n int) string {
		if n == 1 {
			return verb + " 1 object"
		}
		return fmt.Sprintf("%s %d objects", verb, n)
	}
	text := ""
	switch {
	case step.Skipped:
		return "its condition is false"
	case step.Await != nil:
		return "wait until Ready"
	case step.Apply != nil:
		if text = objects("apply", len(step.Apply)); step.Ready {
			text += ", until Ready"
		}
	case step.Run != nil:
		text = objects("run", len(step.Run))
	case step.Delete != nil:
		text = objects("delete", len(step.Delete))
	case step.Parallel > 1 && step.Parallel < len(step.Steps):
		text = fmt.Sprintf("%d at a time", step.Parallel)
	}
	if step.Ignore && text != "" {
		text += ", "
	}
	if step.Ignore {
		text += "may fail"
	}
	return text
}
