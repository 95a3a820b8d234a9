// Package status turns what happens to a plan's nodes into statuses, at all four
// levels. It does no I/O.
package status

import (
	"fmt"
	"strings"
	"unique"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// Note is a reason and its message, redacted already.
type Note struct {
	Reason  appcontext.Reason
	Message string
}

// item is one resource, or what else counts for an app on a cluster.
type item struct {
	*plan.Item
	parent *group
	// open counts its nodes that have not ended.
	open int
	// trouble is its first failure or, without one, what blocked it. It is final.
	trouble *appcontext.Status
	// delays are why its nodes are retrying or waiting.
	delays []delay
	// left notes an object of its own that stays on the cluster.
	left Note
	// written is the status that etcd has, or will with the next batch. Most are alike.
	written unique.Handle[appcontext.Status]
}

type delay struct {
	node   graph.ID
	status appcontext.Status
}

func (it *item) status() appcontext.Status {
	switch {
	case it.trouble != nil:
		return *it.trouble
	case it.open > 0 && len(it.delays) > 0:
		return it.delays[0].status
	case it.open > 0:
		return appcontext.Status{State: appcontext.Pending}
	case it.Wanted:
		return it.left.on(appcontext.Applied)
	default:
		return it.left.on(appcontext.Deleted)
	}
}

// own reports whether the item is no resource. It then has no key, and shows only in roll-ups.
func (it *item) own() bool { return it.Path.Resource == "" }

func (it *item) touch() {
	for g := it.parent; g != nil; g = g.parent {
		g.dirty = true
	}
}

func (n Note) on(state appcontext.State) appcontext.Status {
	return appcontext.Status{State: state, Reason: n.Reason, Message: n.Message}
}

// Tracker is the statuses of one run. It is not safe for concurrent use.
type Tracker struct {
	plan     *plan.Plan
	working  appcontext.Status
	items    []*item
	branches [][]*item
	root     *group
	opened   bool
	// excused is set once one of the plan's leftovers has been in trouble. It stays set,
	// so that the context does not go back to Instantiating when that cluster returns.
	excused bool
	// failures are why nodes have failed.
	failures map[graph.ID]Note
	// blocking has why each object that dependents wait for is not Ready, by its node. blockers
	// has those nodes for each dependent's join, oldest first, and may still have some that have ended.
	blocking map[graph.ID]appcontext.Status
	blockers map[graph.ID][]graph.ID
}

// New begins with every resource that has work Pending. working is the context's
// status during the run, and stored is what etcd holds of earlier runs.
func New(p *plan.Plan, tree *appcontext.Tree, working appcontext.Status, stored []appcontext.Entry) *Tracker {
	t := &Tracker{plan: p, working: working, branches: make([][]*item, len(p.Branches)), root: &group{dirty: true}, failures: map[graph.ID]Note{}}
	t.blocking, t.blockers = map[graph.ID]appcontext.Status{}, map[graph.ID][]graph.ID{}
	groups := map[appcontext.Path]*group{{}: t.root}
	// An app or a cluster with nothing to do gets a status too.
	for _, app := range tree.Apps {
		groupAt(groups, appcontext.Path{App: app.Name})
		for _, c := range app.Clusters {
			groupAt(groups, appcontext.Path{App: app.Name, Cluster: c.Name})
		}
	}
	byPath := make(map[appcontext.Path]*item, len(p.Items))
	add := func(planned *plan.Item) {
		parent := groupAt(groups, appcontext.Path{App: planned.Path.App, Cluster: planned.Path.Cluster})
		it := &item{Item: planned, parent: parent, trouble: planned.Fixed}
		t.items, parent.items, byPath[planned.Path] = append(t.items, it), append(parent.items, it), it
	}
	for i := range p.Items {
		add(&p.Items[i])
	}
	for id, step := range p.Steps {
		if step.Terms != nil && step.Awaits != "" {
			t.Waiting(graph.ID(id), Note{appcontext.ReasonDependency, step.Awaits})
		}
		for _, i := range step.Items {
			it := t.items[i]
			if it.open++; it.open == 1 {
				t.branches[step.Branch] = append(t.branches[step.Branch], it)
			}
		}
	}

	for _, entry := range stored {
		if entry.Path.Level() != appcontext.LevelResource {
			groupAt(groups, entry.Path)
			continue
		}
		// A status that is in neither the tree nor the inventory was pruned earlier.
		if byPath[entry.Path] == nil {
			add(&plan.Item{Path: entry.Path})
		}
		it := byPath[entry.Path]
		if it.open == 0 {
			entry.Status.Drift = "" // the observer's, and no reason to write
		}
		it.written = unique.Make(entry.Status)
		// What an earlier run left on the cluster is still there, and stays listed.
		if it.Fixed != nil || deletedElsewhere(working.Operation, entry.Status) {
			continue
		}
		if it.open == 0 && entry.Status.State == it.status().State {
			it.left = Note{entry.Status.Reason, entry.Status.Message}
		} else if it.open == 0 && p.Partial {
			it.trouble = new(entry.Status)
		}
	}
	return t
}

// update calls change on each resource that a node stands for. A branch's head stands for all.
func (t *Tracker) update(id graph.ID, change func(it *item, own bool)) {
	switch step := t.plan.Steps[id]; {
	case step.Action == plan.Open && step.Terms == nil:
		for _, it := range t.branches[step.Branch] {
			change(it, false)
			it.touch()
		}
	default:
		for _, i := range step.Items {
			change(t.items[i], true)
			t.items[i].touch()
		}
	}
}

// Retrying records an attempt that failed, and will be made again.
func (t *Tracker) Retrying(id graph.ID, why Note) { t.delay(id, why.on(appcontext.Retrying)) }

// Waiting records what a running node waits for.
func (t *Tracker) Waiting(id graph.ID, what Note) { t.delay(id, what.on(appcontext.Pending)) }

// sameRetry reports whether a status is no news. A network error's text differs on each attempt.
func sameRetry(before, now appcontext.Status) bool {
	return now.State == appcontext.Retrying && before.Reason == now.Reason
}

func (t *Tracker) delay(id graph.ID, status appcontext.Status) {
	t.block(id, status)
	t.update(id, func(it *item, _ bool) {
		for i, d := range it.delays {
			if d.node == id {
				if !sameRetry(d.status, status) {
					it.delays[i].status = status
				}
				return
			}
		}
		it.delays = append(it.delays, delay{id, status})
	})
}

func (t *Tracker) end(id graph.ID, change func(*item)) {
	t.unblock(id)
	t.update(id, func(it *item, own bool) {
		for i, d := range it.delays {
			if d.node == id {
				it.delays = append(it.delays[:i], it.delays[i+1:]...)
				break
			}
		}
		if own {
			it.open--
		}
		change(it)
	})
}

// Succeeded ends a node. left is zero, unless there is more to say of its object, such as that it stays on the cluster.
func (t *Tracker) Succeeded(id graph.ID, left Note) {
	t.end(id, func(it *item) {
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

// Complete reports whether a resource has reached Applied or Deleted.
func (t *Tracker) Complete(item int) bool {
	return t.items[item].open == 0 && t.items[item].trouble == nil
}

// Failed ends a node, and fails its resources.
func (t *Tracker) Failed(id graph.ID, why Note) {
	t.failures[id] = why
	t.end(id, func(it *item) {
		if why.Reason == appcontext.ReasonRolloutStopped {
			it.trouble = new(why.on(appcontext.Pending))
		} else if it.trouble == nil || it.trouble.State != appcontext.Failed {
			it.trouble = new(why.on(appcontext.Failed))
		}
	})
}

// Blocked ends a node that will not run because another has failed.
func (t *Tracker) Blocked(id, cause graph.ID) {
	why := t.Blame(cause)
	t.end(id, func(it *item) {
		if it.trouble == nil {
			it.trouble = new(why.on(appcontext.Pending))
		}
	})
}

// Blame is what to say of something that a node's failure has stopped.
func (t *Tracker) Blame(cause graph.ID) Note {
	step, why := t.plan.Steps[cause], t.failures[cause]
	note := Note{appcontext.ReasonDependencyFailed, "the cluster failed"}
	switch {
	case why.Reason == appcontext.ReasonRolloutStopped:
		return why
	case step.Action == plan.Ready && step.Items == nil:
		// No status but a dependent's shows this wait.
		note.Message = fmt.Sprintf("%s on %s will not be Ready: %s", step.Path.App, step.Path.Cluster, why.Message)
	case step.Task != nil:
		note.Message = fmt.Sprintf("%s of %s failed", step.Task.Placement.Resource, step.Task.Placement.App)
	case step.Terms != nil && step.Action != plan.Open:
		note.Message = fmt.Sprintf("%s failed on %s", step.Path.App, step.Path.Cluster)
	}
	return note
}

// Halt ends the run early. Its unfinished resources stay Pending, and say what they were at.
func (t *Tracker) Halt(why Note) {
	for _, it := range t.items {
		if it.open > 0 && it.trouble == nil {
			note := why
			if was := it.status().Message; was != "" {
				note.Message += "; before that: " + was
			}
			it.trouble = new(note.on(appcontext.Pending))
		}
		it.open = 0
		it.touch()
	}
}
