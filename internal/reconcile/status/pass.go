package status

import (
	"fmt"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// Pass passes what happens to one plan's nodes on to a [Tracker].
type Pass struct {
	plan *plan.Plan
	// items has one element for each of the plan's, which is nil unless a node names it.
	items []*item
	// taken is the work that each item was waiting for, and that the plan has taken up.
	taken []Work
	ended []bool
	// failures are why nodes have failed.
	failures map[graph.ID]Note
}

// Follow takes up the work of a plan that is about to run.
func (t *Tracker) Follow(p *plan.Plan) *Pass {
	pass := &Pass{
		plan:  p,
		items: make([]*item, len(p.Items)), taken: make([]Work, len(p.Items)),
		ended: make([]bool, len(p.Steps)), failures: map[graph.ID]Note{},
	}
	for _, step := range p.Steps {
		for _, i := range step.Items {
			if pass.items[i] == nil {
				pass.items[i] = t.item(p.Items[i])
				pass.items[i].renew()
			}
			it := pass.items[i]
			it.open++
			pass.taken[i] |= it.awaits & workOf(step)
			it.awaits &^= workOf(step)
			if it.awaits == 0 {
				it.undelay(nil, graph.None)
			}
		}
	}
	return pass
}

// renew forgets how an item's earlier work has ended.
func (it *item) renew() {
	if it.open == 0 {
		it.trouble = nil
	}
	if !it.unfinished() {
		it.left = Note{}
	}
}

// workOf is the work that a node does for its resource. A repair does none: the resource may have other objects, which still wait.
func workOf(step plan.Step) Work {
	switch {
	case step.Task == nil || step.Task.Restores:
		return 0
	case step.Action == plan.Delete || step.Action == plan.Vanish || step.Action == plan.Abandon:
		return Pruning
	default:
		return Applying
	}
}

// update calls change on each item that a node stands for. The node that opens the cluster stands for all.
func (p *Pass) update(id graph.ID, change func(*item)) {
	step := p.plan.Steps[id]
	for _, i := range step.Items {
		change(p.items[i])
		p.items[i].parent.touch()
	}
	for i := 0; step.Action == plan.Open && i < len(p.items); i++ {
		if it := p.items[i]; it != nil {
			change(it)
			it.parent.touch()
		}
	}
}

// Retrying records an attempt that failed, and will be made again.
func (p *Pass) Retrying(id graph.ID, why Note) {
	p.update(id, func(it *item) { it.delay(delay{p, id, why.On(appcontext.Retrying)}) })
}

// Waiting records what a running node waits for.
func (p *Pass) Waiting(id graph.ID, what Note) {
	p.update(id, func(it *item) { it.delay(delay{p, id, what.On(appcontext.Pending)}) })
}

func (p *Pass) end(id graph.ID, change func(*item)) {
	p.ended[id] = true
	for _, i := range p.plan.Steps[id].Items {
		p.items[i].open--
	}
	p.update(id, func(it *item) {
		it.undelay(p, id)
		change(it)
	})
}

// Succeeded ends a node. left is zero, unless there is more to say of its object, such as that it stays on the cluster.
func (p *Pass) Succeeded(id graph.ID, left Note) {
	p.end(id, func(it *item) {
		if it.left == (Note{}) {
			it.left = left
		} else if left != (Note{}) && !strings.Contains(it.left.Message, left.Message) {
			it.left.Message = join(it.left.Message, left.Message)
		}
		if left.Reason == appcontext.ReasonAbandoned {
			it.left.Reason = left.Reason
		}
	})
}

// join lists the objects that one resource leaves, within a status's bounds.
func join(list, more string) string {
	const maxMessage, rest = 2048, "; and more"
	switch {
	case len(list)+len(more) < maxMessage:
		return list + "; " + more
	case strings.HasSuffix(list, rest):
		return list
	default:
		return list + rest
	}
}

// Complete reports whether none of an item's nodes is left, and all have succeeded.
func (p *Pass) Complete(item int) bool {
	return p.items[item].open == 0 && p.items[item].trouble == nil
}

// Failed ends a node, and fails its resources. A removal that is not admitted has not failed itself, so it stays Pending.
func (p *Pass) Failed(id graph.ID, why Note) {
	p.failures[id] = why
	p.end(id, func(it *item) {
		if p.plan.Steps[id].Action == plan.Admit {
			it.trouble = new(why.On(appcontext.Pending))
		} else if it.trouble == nil || it.trouble.State != appcontext.Failed {
			it.trouble = new(why.On(appcontext.Failed))
		}
	})
}

// Blocked ends a node that will not run because another has failed.
func (p *Pass) Blocked(id, cause graph.ID) {
	why := p.Blame(cause)
	p.end(id, func(it *item) {
		if it.trouble == nil {
			it.trouble = new(why.On(appcontext.Pending))
		}
	})
}

// Failure is why a node has failed.
func (p *Pass) Failure(id graph.ID) Note { return p.failures[id] }

// Blame is what to say of something that a node's failure has stopped.
func (p *Pass) Blame(cause graph.ID) Note {
	note := Note{appcontext.ReasonDependencyFailed, "the cluster failed"}
	switch step := p.plan.Steps[cause]; {
	case step.Action == plan.Admit:
		return p.failures[cause]
	case step.Task != nil:
		note.Message = fmt.Sprintf("%s of %s failed", step.Task.Placement.Resource, step.Task.Placement.App)
	case step.Terms != nil:
		return Blame(step.Path)
	}
	return note
}

// Blame is what to say of something that a target's failure has stopped, if no more is known.
func Blame(target appcontext.Path) Note {
	return Note{appcontext.ReasonDependencyFailed, fmt.Sprintf("%s failed on %s", target.App, target.Cluster)}
}

// Interrupt is for a plan that is stopped while the run goes on. Its unfinished work waits for another plan.
func (p *Pass) Interrupt() {
	for id, step := range p.plan.Steps {
		if p.ended[id] {
			continue
		}
		p.end(graph.ID(id), func(*item) {})
		for _, i := range step.Items {
			if !p.items[i].own() {
				p.items[i].awaits |= p.taken[i] & workOf(step)
			}
		}
	}
}
