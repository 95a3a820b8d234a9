package reconcile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
)

// rollout is one app's, or one that several share.
type rollout struct {
	spec.NamedRollout
	status state.RolloutStatus
}

// path is where its events belong.
func (ro *rollout) path() appcontext.Path {
	if ro.Shared {
		return appcontext.Path{}
	}
	return appcontext.Path{App: ro.Name}
}

func (ro *rollout) over() bool { return ro.status.Passed || ro.status.Stopped != "" }

// hasStagesLeft can be true at the end of a run, if those stages have no clusters just now.
func (ro *rollout) hasStagesLeft() bool { return ro.Stages != nil && !ro.status.Passed }

// rolloutMoved records how a rollout stands, and tells of what is new about that.
func (r *run) rolloutMoved(ro *rollout, now state.RolloutStatus) {
	before, path := ro.status, ro.path()
	ro.status = now
	r.journal.SetRollout(ro.Name, now)
	r.changed()
	r.tellStages(ro, before.Groups)
	if now.Passed && !before.Passed {
		r.out.passed = true
		r.endTrials(ro)
	}
	switch {
	case now.Total == 0:
	case now.Stopped != before.Stopped && now.Stopped != "":
		r.journal.Tell(path, appcontext.ReasonRolloutStopped, true, now.Stopped)
	case now.Passed != before.Passed:
		r.journal.Tell(path, "RolloutPassed", false, fmt.Sprintf("%d of %d clusters are Ready, and %d deferred", now.Ready, now.Total, now.Deferred+now.Closed))
	case now.Step > before.Step && now.GroupID == before.GroupID:
		step := fmt.Sprintf("step %d of %d", now.Step+1, len(ro.Stage(now.Stage).Steps))
		if ro.Stages != nil {
			step += " of stage " + ro.Title(now.GroupID)
		}
		r.journal.Tell(path, "RolloutStep", false, step+" is open")
	}
	if now.Stopped != "" && r.rollsBack(ro) {
		r.stopped(ro.Subject(), now.Stopped)
	}
}

// hasMoved reports whether a rollback takes a target back from a later revision. One that it cannot tell this of is taken to.
func (r *run) hasMoved(t *target) bool {
	if r.content.Spec == nil {
		return true
	}
	last := r.journal.LastApplied(t.path)
	if last.Rendered != "" {
		return r.undone[last.Held] || !last.Settled
	}
	head := r.lineage.Head
	removed := func(e state.Execution) bool {
		return e.State == state.Complete && e.Revision >= head.RollbackTo && e.Revision < head.Number
	}
	return slices.ContainsFunc(r.journal.ExecutionsOf(t.path), removed)
}

// unproven reports whether what a cluster has last applied is in no good revision, as far as the run can tell, or has a value that is on trial.
func (r *run) unproven(path appcontext.Path, last state.LastApplied) bool {
	good, _ := r.lastGoodSpec.Target(path)
	return last.OnTrial || !r.good[last.Held] && !last.Interim && (good.Rendered == nil || good.Rendered.ID != last.Rendered)
}

// repeatsLastGood reports whether the revision gives an app, wherever it is rendered, no files or parameters that the last good one did not.
func (r *run) repeatsLastGood(app string) (repeats bool) {
	if r.lastGoodSpec == nil {
		return false
	}
	known := map[string]bool{}
	for path, t := range r.lastGoodSpec.Targets {
		if path.App == app && t.Rendered != nil {
			known[inputsOf(t.Rendered)] = true
		}
	}
	for path, t := range r.content.Spec.Targets {
		if path.App != app || t.Rendered == nil || !t.Wanted() || t.Interim != 0 {
			continue
		}
		good := r.lastGoodSpec.Targets[path].Rendered
		if repeats = known[inputsOf(t.Rendered)] && (good == nil || inputsOf(good) == inputsOf(t.Rendered)); !repeats {
			break
		}
	}
	return repeats
}

var stageNews = map[state.StageState]string{
	state.StageAwaitingApproval: "waits for approval", state.StageSoaking: "soaks", state.StageChecking: "is at its checks", state.StagePassed: "has passed",
}

// tellStages makes an event of each stage that has reached a gate, or has passed.
func (r *run) tellStages(ro *rollout, before []state.GroupStatus) {
	for _, g := range ro.status.Groups {
		same := func(old state.GroupStatus) bool { return old.GroupID == g.GroupID && old.State == g.State }
		if news := stageNews[g.State]; news != "" && !slices.ContainsFunc(before, same) && (g.Total > 0 || g.State != state.StagePassed) {
			if g.Promoted {
				news = "was promoted before its gates had opened"
			}
			r.journal.Tell(ro.path(), "Stage"+appcontext.Reason(g.State), false, "stage "+ro.Title(g.GroupID)+" "+news)
			if g.State == state.StageAwaitingApproval {
				r.journal.AskApproval(ro.Stage(g.Stage).Name, ro.status.Wave)
			}
		}
	}
}

// rollsBack reports whether the failure of a rollout returns to the last good revision. A revision
// that is good, or whose request or rollback has ended, has had its verdict. What fails after that is a changed value, which a rollback would keep.
func (r *run) rollsBack(ro *rollout) bool {
	return ro.Rollback && !r.finished && !r.lineage.Head.Ended && !r.good[r.content.Tree.ID]
}

// inputsOf is equal for renderings that come from the same files and parameters.
func inputsOf(rendered *spec.Rendered) string { return fmt.Sprint(rendered.Source, rendered.Params) }

// noteChanges finds each app's [app.changing] and [app.repeats], and the clusters that lose an app.
func (r *run) noteChanges() {
	for _, a := range r.apps {
		a.repeats = a.Staged() && a.References == nil && r.repeatsLastGood(a.Name)
	}
	for _, path := range r.content.Spec.Paths() {
		a, stored := r.apps[path.App], r.content.Spec.Targets[path]
		if stored.Leaving {
			r.site(path.Cluster).losesApp = true
		}
		last := r.journal.LastApplied(path)
		changes := stored.Rendered == nil || !last.Holds(stored.Rendered) || last.Held == r.content.Tree.ID
		if a != nil && a.Outputs != nil && stored.Wanted() && changes {
			r.noteMove(a)
		}
		if a == nil || a.Rollout == nil || stored.Rendered == nil {
			continue
		}
		if changes {
			if a.changing == nil {
				a.changing = map[string]bool{}
			}
			a.changing[inputsOf(stored.Rendered)] = true
		}
	}
}

// noteMove sets [app.moves].
func (r *run) noteMove(a *app) {
	if a.moves {
		return
	}
	a.moves = true
	for _, reader := range r.apps {
		if slices.ContainsFunc(reader.References, func(ref spec.Reference) bool { return ref.Own() && ref.App == a.Name }) {
			r.noteMove(reader)
		}
	}
}

// progressOf is how much of the revision a target has, and whether an earlier revision has brought that.
//
// One that got its rendering in an earlier revision is unchanged, unless that revision's rollout was cut short, and this one carries
// the same release on. Under stages it is taken to, since staging and production seldom have the same parameters.
func (r *run) progressOf(t *target) (_ coordinate.Progress, carried bool) {
	stored, fromBundle := r.content.Spec.Target(t.path)
	last := r.journal.LastApplied(t.path)
	switch {
	case r.reads(), !fromBundle && t.arrived:
		return coordinate.Unchanged, false
	case stored.Rendered == nil || last.Rendered != stored.Rendered.ID || t.outdated:
		return coordinate.Due, false
	case !last.Settled:
		return coordinate.Begun, false
	case t.app.rollout != nil && stored.Wave < t.app.rollout.status.Began && !last.Interim && !last.OnTrial:
		return coordinate.Unchanged, false
	case last.Held == r.content.Tree.ID && !last.Interim:
		return coordinate.Completed, false
	case t.site.losesApp && t.app.Rollout != nil && t.app.Rollout.Shared && !r.lineage.Head.Restores():
		// The removal follows the apps that stay, and they must stay Ready without it.
		return coordinate.Due, false
	case t.app.Rollout != nil && r.unproven(t.path, last) && (t.app.Staged() || t.app.changing[inputsOf(stored.Rendered)]):
		return coordinate.Completed, true
	default:
		return coordinate.Unchanged, false
	}
}

// proven reports whether what the clusters that are left are to get has worked on others. That is so if each rollout has passed, or has no stages and only lets
// its clusters catch up with some that have the same already. An app with no rollout that is held or closed somewhere must be applied somewhere else.
func (r *run) proven() bool {
	type release struct{ app, inputs string }
	held, wanted := map[release]bool{}, map[release]bool{}
	for _, s := range r.sites {
		for _, t := range s.targets {
			stored, _ := r.content.Spec.Target(t.path)
			switch ro := t.app.rollout; {
			case t.facts.Role != coordinate.Wanted || stored.Error != "" || ro != nil && ro.status.Passed:
			case ro == nil && t.facts.Phase == state.TargetApplied:
				held[release{app: t.path.App}] = true
			case ro == nil:
				wanted[release{app: t.path.App}] = cmp.Or(wanted[release{app: t.path.App}], t.verdict.Gate.StopsClock())
			case stored.Rendered == nil || t.app.Staged():
				return false
			case t.facts.Progress == coordinate.Unchanged:
				held[release{t.path.App, inputsOf(stored.Rendered)}] = true
			default:
				wanted[release{t.path.App, inputsOf(stored.Rendered)}] = true
			}
		}
	}
	maps.DeleteFunc(wanted, func(k release, counts bool) bool { return !counts || held[k] })
	return len(wanted) == 0
}
