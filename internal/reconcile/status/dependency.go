package status

import (
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// An app that depends on another waits at a join, behind one Ready node for each of the other's objects. Those nodes
// have no status of their own, since their objects are applied. So the dependent's status names the one that has waited longest.

// maxToldOfFleet is how many of the clusters that wait for a whole fleet are told what holds it up. That changes whenever
// one of the fleet becomes Ready, and to rewrite every waiting cluster's status each time would cost the square of the fleet.
const maxToldOfFleet = 10

// dependents returns the joins whose statuses speak for a node. There are none unless it waits for a dependency's object.
func (t *Tracker) dependents(id graph.ID) []graph.ID {
	step := t.plan.Steps[id]
	if step.Action != plan.Ready || step.Part != nil {
		return nil
	}
	ofFleet := t.plan.Dependents[appcontext.Path{App: step.Path.App}]
	return slices.Concat(t.plan.Dependents[step.Path], ofFleet[:min(len(ofFleet), maxToldOfFleet)])
}

// block records why a node has not ended, if it is one that holds up dependents.
func (t *Tracker) block(id graph.ID, why appcontext.Status) {
	before, known := t.blocking[id]
	if known && sameRetry(before, why) {
		return
	}
	for _, join := range t.dependents(id) {
		t.blocking[id] = why
		if !known {
			t.blockers[join] = append(t.blockers[join], id)
		}
		t.nameBlocker(join)
	}
}

// unblock is for a node that has ended.
func (t *Tracker) unblock(id graph.ID) {
	if _, known := t.blocking[id]; !known {
		return
	}
	delete(t.blocking, id)
	for _, join := range t.dependents(id) {
		t.nameBlocker(join)
	}
}

// nameBlocker has a join say what it waits for, followed by the first object that is still in its way.
func (t *Tracker) nameBlocker(join graph.ID) {
	dependent := t.plan.Steps[join]
	message := dependent.Awaits
	for queue := t.blockers[join]; len(queue) > 0; queue = queue[1:] {
		why, blocks := t.blocking[queue[0]]
		if !blocks {
			t.blockers[join] = queue[1:]
			continue
		}
		blocker := t.plan.Steps[queue[0]].Path
		place := blocker.App
		if blocker.Cluster != dependent.Path.Cluster {
			place += " on " + blocker.Cluster
		}
		message += fmt.Sprintf("; %s is held up by %s", place, why.Message)
		break
	}
	t.Waiting(join, Note{appcontext.ReasonDependency, message})
}
