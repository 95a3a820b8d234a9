package reconcile

import (
	"reflect"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

// target is one app on one cluster.
type target struct {
	path appcontext.Path
	app  *app
	site *site
	// resources are the names in its part of the tree.
	resources []string
	// facts are what the coordinator is told, and verdict is its last answer.
	facts   coordinate.Target
	verdict coordinate.Verdict
	// saved is its record as etcd has it, or will with the next batch.
	saved state.Target

	// arrived is as in [plan.Target], when it was entered.
	arrived bool
	// unrendered is set if it must be rendered before it is applied. rendering is the pass that does so.
	unrendered bool
	rendering  *execute.Pass
	// outdated is set if that is because an output or a stored secret has changed.
	outdated bool
	// pass is the one that applies it, until its last node has ended. That can be later than its failure, as when a handler runs.
	pass *pass
	// trigger is the pass of a plan that was triggered, and untriggered is set once no more are known to be queued.
	trigger     *pass
	untriggered bool
	check       check
	// watcher and verification are there while its stage soaks it and checks it.
	watcher      *watcher
	verification *verification

	// note is why it has failed or is blocked. blame is what to say of whatever that stops, and cause is where it all began.
	note, blame status.Note
	cause       appcontext.Path

	waiting
}

func (r *run) target(path appcontext.Path) *target {
	if s := r.sites[path.Cluster]; s != nil {
		if i := slices.IndexFunc(s.targets, func(t *target) bool { return t.path == path }); i >= 0 {
			return s.targets[i]
		}
	}
	return nil
}

// done reports whether the run has nothing more to do for the target, nor to wait for.
func (t *target) done() bool {
	if t.facts.Phase == state.TargetApplied {
		return t.verdict.Action != coordinate.Wait && t.verdict.Action != coordinate.GiveCurrent
	}
	return t.facts.Phase.Ended()
}

// item is one of its resources or, with no name, what counts for it beside them.
func (t *target) item(resource string) plan.Item {
	return plan.Item{Path: appcontext.Path{App: t.path.App, Cluster: t.path.Cluster, Resource: resource}, Wanted: t.facts.Role != coordinate.Leaving}
}

// enter makes a target from what the revision says of it, and from its record.
func (r *run) enter(s *site, planned plan.Target) *target {
	t := &target{path: planned.Path, app: r.apps[planned.Path.App], site: s, resources: planned.Resources, saved: r.records[planned.Path]}
	delete(r.records, t.path)
	t.cause, t.blame = t.path, status.Blame(t.path)
	stored, _ := r.content.Spec.Target(t.path)
	record := t.saved
	if record.Run != r.lineage.Request.Run {
		record = r.missingRecord()
	}
	leaving := planned.Mode == plan.Leaves || planned.Mode == plan.Left
	if !r.reads() {
		planned.Resources = slices.Concat(planned.Resources, planned.Hooks)
	}
	if !leaving || planned.Resources != nil || r.lineage.Request.Operation == appcontext.Uninstall && !stored.Leaving {
		r.tracker.List(t.path, planned.Resources, !leaving)
	}
	if (planned.Mode == plan.Unrendered || planned.Mode == plan.Refused) && !r.journal.Present(t.path) {
		t.facts.MayContinue = append(slices.Clip(stored.MayContinue), t.path.App)
		r.unidentified++
	}

	t.facts.Moved, t.facts.Repeats = r.hasMoved(t), t.app.repeats
	switch planned.Mode {
	case plan.Stranded:
		r.strand(t, planned.Missed)
	case plan.Left:
		t.facts.Role, t.facts.Phase = coordinate.Leaving, state.TargetRemoved
	case plan.Leaves:
		t.facts.Role, t.facts.Phase = coordinate.Leaving, state.TargetWaiting
		if r.keepsLeaving(s) {
			r.recall(t, record)
		}
	case plan.Refused:
		if t.app.Staged() || t.app.Rollout != nil && t.app.Rollout.Shared {
			t.facts.Progress = coordinate.Due // Its cluster must not pass for one that the revision leaves as it is.
		}
		r.recall(t, state.Target{Phase: state.TargetFailed, Reason: appcontext.ReasonRenderFailed, Message: stored.Error})
	default:
		t.unrendered = planned.Mode == plan.Unrendered || stored.Provisional && !r.dryRun
		t.arrived, t.facts.Interim = planned.Arrived, stored.Interim != 0
		t.facts.Newcomer = t.app.Staged() && r.lastGood.Number > 0 && !r.good[r.content.Tree.ID] && !t.facts.Interim && !s.exchanged[t.path.App] && stored.From == (appcontext.Path{}) && !r.journal.Present(t.path)
		t.facts.Progress, t.facts.Carried = r.progressOf(t)
		r.resume(t, r.enterValues(t, record), planned)
		r.bind(t)
	}
	return t
}

// missingRecord stands in for the record of a target that has none for the request.
func (r *run) missingRecord() state.Target {
	switch outcome := r.lineage.Head.Outcome; {
	case !r.finished:
		return state.Target{Phase: state.TargetWaiting}
	case outcome.State == appcontext.Instantiated:
		return state.Target{Phase: state.TargetApplied}
	default:
		return state.Target{Phase: state.TargetBlocked, Reason: outcome.Reason, Message: outcome.Message}
	}
}

// resume takes a wanted target up where its record has it.
func (r *run) resume(t *target, record state.Target, planned plan.Target) {
	t.facts.Clocks = record.Clocks
	holds := r.content.Spec == nil || planned.Mode == plan.Converges
	switch {
	case record.Phase == state.TargetApplied && holds, r.unmovedInRollback(t):
		t.facts.Phase = state.TargetApplied
		t.complete()
		r.tracker.Release(t.path, status.Applying) // It may have waited to be rendered.
		t.site.pruning.wanted = t.site.pruning.wanted || record.Phase != state.TargetApplied
		if !record.UnreadySince.IsZero() {
			t.facts.Health, t.check.wanted = coordinate.Unready, 1
		}
	case record.Phase.Unsuccessful():
		t.facts.Sent = record.Sent
		r.recall(t, record)
		for i := 0; t.saved.Run != r.lineage.Request.Run && i < len(planned.Resources); i++ {
			r.tracker.Fix(t.item(planned.Resources[i]), t.note.On(appcontext.Pending))
		}
	default:
		t.facts.Phase, t.site.pruning.wanted = state.TargetWaiting, true
		t.facts.Sent = r.keepsInRollback(t)
		done := record.Done.Among(t.resources)
		if r.content.Spec == nil && done != nil {
			t.begin() // No journal says so.
		}
		for _, name := range planned.Resources {
			if !done[name] {
				r.tracker.Expect(t.item(name), status.Applying)
			}
		}
		r.tracker.Explain(t.item(""), status.Applying, appcontext.Status{})
	}
	r.noteReach(t)
}

// keepsInRollback reports whether a rollback leaves a target with what it has. Its dependents then need not wait for its cluster to answer.
func (r *run) keepsInRollback(t *target) bool {
	stored, _ := r.content.Spec.Target(t.path)
	return r.lineage.Head.Returns(t.path.App) && !t.outdated && stored.Rendered != nil && r.journal.LastApplied(t.path).Holds(stored.Rendered)
}

// unmovedInRollback reports whether the request is the one that made a rollback, and no later revision has been at a target's cluster.
// It is then not even read, so it may be offline. A retry puts its objects right, as it does any target's.
func (r *run) unmovedInRollback(t *target) bool {
	head := r.lineage.Head
	if head.RollbackTo == 0 || !head.Created.Equal(r.lineage.Request.Accepted) || r.finished || r.content.Spec == nil || t.app.moves && t.app.References != nil {
		return false
	}
	// A later revision that has been at the cluster may have pruned or renamed its objects, and the journal need not say so.
	intent := r.inventory.LastIntent(t.path.Cluster)
	untouched := intent == state.IntentToApply(r.journal.LastApplied(t.path).Held) || intent == state.IntentToApply(r.restored)
	return untouched && t.arrived && t.facts.Progress == coordinate.Unchanged && r.content.Spec.Targets[t.path].From == (appcontext.Path{})
}

// begin notes that a target may have parts of the revision.
func (t *target) begin() {
	if t.facts.Progress == coordinate.Due {
		t.facts.Progress = coordinate.Begun
	}
}

// complete notes that a target has all of the revision.
func (t *target) complete() {
	if t.facts.Progress != coordinate.Unchanged {
		t.facts.Progress = coordinate.Completed
	}
}

// recall gives a target the end that its record has.
func (r *run) recall(t *target, record state.Target) {
	t.facts.Phase, t.facts.Failure, t.note = record.Phase, record.Message, status.Note{Reason: record.Reason, Message: record.Message}
	if record.Phase.Unsuccessful() {
		r.showFailure(t)
	} else {
		t.facts.Phase = state.TargetRemoved
	}
}

// showFailure has a target's status say that it has failed or is blocked, whatever its resources' say.
func (r *run) showFailure(t *target) {
	shown := appcontext.Failed
	if t.facts.Phase == state.TargetBlocked {
		shown = appcontext.Pending
	}
	r.tracker.Fix(t.item(""), t.note.On(shown))
}

func (r *run) strand(t *target, missed []string) {
	t.facts.Role, t.facts.Phase = coordinate.Stranded, state.TargetApplied
	kept := status.Note{Reason: appcontext.ReasonUnselected, Message: "the cluster no longer matches, and keeps what it has; apply with --prune-clusters to remove that"}
	for _, name := range append(slices.Clip(t.resources), "") {
		r.tracker.Fix(t.item(name), kept.On(appcontext.Applied))
	}
	kept.Message = "the cluster stopped matching before this was applied"
	for _, name := range missed {
		r.tracker.Fix(t.item(name), kept.On(appcontext.Deleted))
	}
}

// leave takes a target out of the run, so that it is entered again if the revision still has it. Its passes are interrupted.
func (r *run) leave(t *target) {
	s := t.site
	for _, p := range []*pass{t.pass, t.trigger, s.pruning.pass} {
		r.interrupt(p)
	}
	r.stopLooking(t)
	if t.facts.MayContinue != nil {
		r.unidentified--
	}
	delete(r.finishing, t)
	r.records[t.path] = t.saved
	r.coordinator.Remove(t.path)
	s.targets = slices.DeleteFunc(s.targets, func(other *target) bool { return other == t })
	s.journalled = append(s.journalled, t.path.App)
	t.facts.Phase = state.TargetRemoved
	r.markStale(s)
}

// stopLooking ends all that the run does for a target besides applying it.
func (r *run) stopLooking(t *target) {
	r.stopRendering(t)
	r.stopCheck(t)
	r.stopWatch(t)
	r.stopVerification(t)
}

// publish follows a change to a target's facts.
func (r *run) publish(t *target) {
	t.facts.Published = t.app.Outputs != nil && r.published(t)
	r.coordinator.Set(t.path, t.facts)
	r.dirty[t.site] = true
	r.save(t)
}

// save has a target's record written, if it has changed. A target that merely waits needs none.
func (r *run) save(t *target) {
	record := state.Target{Run: r.lineage.Request.Run, Phase: t.facts.Phase, Outdated: t.outdated, Clocks: t.facts.Clocks}
	switch {
	case t.facts.Role == coordinate.Leaving && !record.Phase.Unsuccessful():
		record = state.Target{}
	case t.pass != nil || !record.Phase.Ended():
		if record.Phase.Ended() {
			record.Phase = state.TargetApplying
		}
		record.Done = state.NewResourceSet(t.resources, func(name string) bool { return r.tracker.Applied(t.item(name).Path) })
		if record.Phase == state.TargetWaiting && record.Clocks == (state.Clocks{}) && t.saved.Run != record.Run && t.outdated == t.saved.Outdated {
			return
		}
	case record.Phase.Unsuccessful():
		record.Reason, record.Message = t.note.Reason, t.note.Message
		record.Sent = t.facts.Sent
	}
	if !reflect.DeepEqual(record, t.saved) {
		t.saved, r.out.targets[t.path] = record, record
		r.changed()
	}
}

// succeed ends a target's apply or removal well.
func (r *run) succeed(t *target) {
	if t.facts.Role == coordinate.Leaving {
		t.facts.Phase = state.TargetRemoved
	} else {
		t.pass, t.facts.Phase, t.facts.AppliedAt = nil, state.TargetApplied, time.Now().UTC()
	}
	t.complete()
	r.publish(t)
}

// block gives up a target that waits, because of the verdict's cause.
func (r *run) block(t *target) {
	note, failure := r.blameFor(t)
	r.giveUp(t, state.TargetBlocked, note, note, failure)
	if r.observer != nil {
		r.observer.Blocked(t.path, t.cause)
	}
}

// blameFor returns what to say of a target that is blocked, and the words of the failure that it goes back to.
func (r *run) blameFor(t *target) (_ status.Note, failure string) {
	cause := r.target(t.verdict.Cause)
	if cause == nil {
		return status.Note{Reason: appcontext.ReasonRolloutStopped, Message: t.verdict.Message}, t.verdict.Message
	}
	t.cause = cause.cause
	return cause.blame, cause.facts.Failure
}

// fail gives up a target that has no pass, for a fault of its own.
func (r *run) fail(t *target, why status.Note) {
	r.giveUp(t, state.TargetFailed, why, status.Blame(t.path), why.Message)
}

// timeOut gives up a target whose cluster has been unreachable for too long, or that does not stay Ready.
func (r *run) timeOut(t *target) {
	if t.verdict.Gate == coordinate.GateSoak {
		r.fail(t, status.Note{Reason: appcontext.ReasonNotReady, Message: t.verdict.Message})
		return
	}
	why := t.site.outage
	if t.verdict.Message != "" {
		why.Message = t.verdict.Message + ": " + why.Message
	}
	r.fail(t, why)
}

func (r *run) giveUp(t *target, phase state.Phase, note, blame status.Note, failure string) {
	r.stopLooking(t)
	if t.facts.Phase == state.TargetWaiting {
		r.announce(t)
		r.endExecutions(t.path, state.Skipped, failure, func(e state.Execution) bool { return !e.Manual })
	}
	r.tracker.Block(t.path, status.Applying, blame)
	r.recall(t, state.Target{Phase: phase, Reason: note.Reason, Message: note.Message})
	t.blame, t.facts.Failure = blame, failure
	r.publish(t)
}
