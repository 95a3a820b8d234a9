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
	// proving is set while it is applied, and its status is kept open.
	proving bool
	// announced is set once the journal has its plan, which is the execution with that number, if it has one.
	announced bool
	execution int64
}

var gateReasons = map[coordinate.Gate]appcontext.Reason{
	coordinate.GateDependency: appcontext.ReasonDependency,
	coordinate.GateDependents: appcontext.ReasonDependency,
	coordinate.GateValue:      appcontext.ReasonDependency,
	coordinate.GateRename:     appcontext.ReasonDependency,
	coordinate.GateTurn:       appcontext.ReasonRollout,
	coordinate.GatePause:      appcontext.ReasonPaused,
	coordinate.GateStage:      appcontext.ReasonRollout,
	coordinate.GateApproval:   appcontext.ReasonApproval,
	coordinate.GateHold:       appcontext.ReasonHeld,
	coordinate.GateWindow:     appcontext.ReasonClosed,
	coordinate.GateSoak:       appcontext.ReasonSoaking,
	coordinate.GateCheck:      appcontext.ReasonChecking,
}

// explain has a waiting target's status and plan say what it waits for.
func (r *run) explain(t *target) {
	if t.facts.Phase == state.TargetApplied {
		r.explainApplied(t)
	}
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

// explainApplied keeps a target's status open for as long as it is not done. A health check that waits for it has more to say.
func (r *run) explainApplied(t *target) {
	switch why := r.whyWaiting(t); {
	case t.done():
		if t.proving {
			t.proving, t.shown = false, appcontext.Status{}
			r.tracker.Release(t.path, status.Proving)
		}
	case !t.proving || why != t.shown && len(t.check.troubles) == 0:
		t.proving, t.shown = true, why
		r.tracker.Explain(t.item(""), status.Proving, why)
	}
}

func (r *run) whyWaiting(t *target) appcontext.Status {
	switch v := t.verdict; {
	case v.Gate.StopsClock(), t.facts.Phase == state.TargetApplied && v.Action == coordinate.Wait:
		return status.Note{Reason: gateReasons[v.Gate], Message: v.Message + r.elaborate(t)}.On(appcontext.Pending)
	case v.Gate == coordinate.GateDeferred:
		return status.Note{Reason: appcontext.ReasonDeferred, Message: "it catches up when it can be reached: " + t.site.outage.Message}.On(appcontext.Retrying)
	case t.delay.State != "":
		return t.delay
	case v.Action != coordinate.Wait:
		return appcontext.Status{}
	case v.Gate == coordinate.GateOffline:
		return t.site.delay
	case v.Gate == coordinate.GateDependency, v.Gate == coordinate.GateValue:
		return status.Note{Reason: appcontext.ReasonDependency, Message: v.Message + r.holdUp(t)}.On(appcontext.Pending)
	default:
		return status.Note{Reason: gateReasons[v.Gate], Message: v.Message}.On(appcontext.Pending)
	}
}

// elaborate adds to a verdict's message what only the run knows.
func (r *run) elaborate(t *target) (text string) {
	switch v := t.verdict; {
	case v.Gate == coordinate.GateApproval:
		text = fmt.Sprintf("; give it with `mcsync approve %s --stage %s --revision %d`", r.lineage.Name, v.Stage, r.lineage.Head.Number)
	case v.Gate == coordinate.GateHold && t.facts.Progress == coordinate.Begun:
		text = "; its plan has stopped partway, and some of its steps may have run"
	case v.Gate == coordinate.GateCheck && t.facts.Checks.Waiting != "":
		text = "; " + t.facts.Checks.Waiting
	case v.Watch && t.facts.Watch.Since.IsZero() && t.facts.Watch.Trouble != "":
		text = ", and is not now: " + t.facts.Watch.Trouble
	}
	if t.facts.Interim {
		text += fmt.Sprintf("; until then it has revision %d", r.content.Spec.Targets[t.path].Interim)
	}
	return text
}

// holdUp names the object of a dependency that has kept a target waiting for longest, if there is one.
func (r *run) holdUp(t *target) (text string) {
	for _, d := range t.app.DependsOn {
		if !d.Ready && !d.Implied {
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
	if stored := r.content.Spec.Targets[t.path]; stored.Rendered == nil || t.outdated || r.journal.LastApplied(t.path).Holds(stored.Rendered) {
		return
	}
	for _, planned := range r.planner.Apply(r.view(t.site), plan.Batch{Apps: []string{t.path.App}}).Runs {
		t.execution = planned.Record.Number
		r.journal.Put(t.path, planned.Record)
	}
}
