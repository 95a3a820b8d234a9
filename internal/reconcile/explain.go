package reconcile

import (
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

// maxToldOfFleet is how many of the targets that wait for a whole fleet are told what holds it up. That changes whenever
// one of the fleet becomes Ready, and to rewrite every waiting target's status each time would cost the square of the fleet.
const maxToldOfFleet = 10

// waiting is what a target says while it has no pass.
type waiting struct {
	// delay is why its rendering is held up, if it is.
	delay appcontext.Status
	// shown is what its status says.
	shown appcontext.Status
	// announced is set once the journal has its plan, which is the execution with that number, if it has one.
	announced bool
	execution int64
}

var gateReasons = map[coordinate.Gate]appcontext.Reason{
	coordinate.GateDependency: appcontext.ReasonDependency,
	coordinate.GateDependents: appcontext.ReasonDependency,
	coordinate.GateRename:     appcontext.ReasonDependency,
	coordinate.GateTurn:       appcontext.ReasonRollout,
	coordinate.GatePause:      appcontext.ReasonPaused,
}

// explain has a waiting target's status and plan say what it waits for.
func (r *run) explain(t *target) {
	if t.facts.Phase != state.TargetWaiting {
		return
	}
	why := r.whyWaiting(t)
	if t.facts.Role == coordinate.Leaving {
		if why != t.shown {
			t.shown = why
			r.tracker.Explain(t.item(""), status.Pruning, why)
		}
		return
	}
	r.announce(t)
	if why == t.shown || status.SameRetry(t.shown, why) {
		return
	}
	t.shown = why
	r.tracker.Explain(t.item(""), status.Applying, why)
	if t.execution != 0 {
		r.journal.Edit(t.path, t.execution, func(e *state.Execution) { e.Message = why.Message })
	}
}

func (r *run) whyWaiting(t *target) appcontext.Status {
	switch v := t.verdict; {
	case v.Gate == coordinate.GateDeferred:
		return status.Note{Reason: appcontext.ReasonDeferred, Message: "it catches up when it can be reached: " + t.site.outage.Message}.On(appcontext.Retrying)
	case t.delay.State != "":
		return t.delay
	case v.Action != coordinate.Wait:
		return appcontext.Status{}
	case v.Gate == coordinate.GateOffline:
		return t.site.delay
	case v.Gate == coordinate.GateDependency:
		return status.Note{Reason: appcontext.ReasonDependency, Message: v.Message + r.holdUp(t)}.On(appcontext.Pending)
	default:
		return status.Note{Reason: gateReasons[v.Gate], Message: v.Message}.On(appcontext.Pending)
	}
}

// holdUp names the object of a dependency that has kept a target waiting for longest, if there is one.
func (r *run) holdUp(t *target) (text string) {
	for _, d := range t.app.DependsOn {
		if !d.Ready {
			continue
		}
		awaited := r.coordinator.Awaited(t.path, d)
		other := r.target(awaited)
		if awaited.Cluster == "" {
			other = r.apps[d.App].firstUnready(t)
		}
		if text != "" || other == nil || len(other.check.troubles) == 0 {
			continue
		}
		where := d.App
		if other.site != t.site {
			where += " on " + other.site.name
		}
		text = fmt.Sprintf("; %s is held up by %s", where, other.check.troubles[0].why.Message)
	}
	return text
}

// firstUnready returns the target that has been waited for longest. It returns nil if enough dependents are told of that.
func (a *app) firstUnready(dependent *target) *target {
	a.told = slices.DeleteFunc(a.told, func(t *target) bool { return t.facts.Phase != state.TargetWaiting })
	if !slices.Contains(a.told, dependent) {
		if len(a.told) == maxToldOfFleet {
			return nil
		}
		a.told = append(a.told, dependent)
	}
	for len(a.unready) > 0 && len(a.unready[0].check.troubles) == 0 {
		a.unready = a.unready[1:]
	}
	if len(a.unready) == 0 {
		return nil
	}
	return a.unready[0]
}

// announce puts a waiting target's plan in the journal, so that people see the steps that are to come, and not the last revision's.
func (r *run) announce(t *target) {
	if t.announced || r.journal == nil || r.dryRun {
		return
	}
	t.announced = true
	if stored := r.content.Spec.Targets[t.path]; stored.Rendered == nil || r.journal.LastApplied(t.path).Holds(stored.Rendered) {
		return
	}
	for _, planned := range r.planner.Apply(r.view(t.site), plan.Batch{Apps: []string{t.path.App}}).Runs {
		t.execution = planned.Record.Number
		r.journal.Put(t.path, planned.Record)
	}
}
