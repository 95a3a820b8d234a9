package reconcile

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// A target whose outputs or stored secrets have changed is outdated. It keeps its rendering, so that its health
// and its repairs still go by what its cluster has. It waits at its gates as if it had a new revision
// to get, and is rendered again when they open. Its rollout goes back to take it in; that is a wave.

// rereadPause gathers the changes of another application that is busy.
const rereadPause = 200 * time.Millisecond

// readValues reads the outputs, the stored secrets and the other applications that the revision needs, if there are any.
func (w *worker) readValues(ctx context.Context, r *run) (err error) {
	if r.lineage.Head.Uses.IsZero() || !r.lineage.Request.Applies() || r.content.Spec == nil {
		return nil
	}
	if r.external, err = w.Store.External(ctx, r.lineage, r.lineage.Head.Uses, r.fleet); err != nil {
		return err
	}
	r.values.Store(external.New(r.content.Spec.Apps, r.fleet, r.external.Stored))
	r.coordinator.SetValues(r.values.Load())
	if !r.lineage.Head.RollsBack() || !r.finished && !r.parked && !r.hasReturned() {
		return nil
	}
	for path, stored := range r.content.Spec.Targets {
		if t := r.target(path); stored.Wanted() && (t == nil && !r.records[path].Outdated || t != nil && !t.outdated) && r.values.Load().Outdates(stored.Rendered, path.Cluster) {
			return w.claim.EndRollback(w.life)
		}
	}
	return nil
}

// refresh reads them again while the run goes on, and has each target follow.
func (w *worker) refresh(ctx context.Context, r *run) error {
	err := w.readValues(ctx, r)
	if err == nil {
		w.followReading(ctx, r)
	}
	return err
}

// followReading comes after [worker.readValues].
func (w *worker) followReading(ctx context.Context, r *run) {
	if r.values.Load() == nil {
		return
	}
	for _, s := range r.sites {
		for _, t := range slices.Clone(s.targets) {
			if t.app.Outputs != nil && t.facts.Published != r.published(t) {
				r.publish(t)
			}
			r.review(t)
		}
	}
	w.followOthers(ctx, r)
}

// followOthers has the values read again when another application moves. A task says when an output changes, but none says when health does.
func (w *worker) followOthers(ctx context.Context, r *run) {
	if !r.external.Foreign() {
		return
	}
	if r.unfollow != nil {
		r.unfollow()
	}
	executor, read := r.executor, r.external
	r.unfollow = executor.Go(func(following context.Context) {
		w.Store.AwaitChange(following, read)
		if pause.For(following, rereadPause) == nil {
			executor.Post(func() { r.postpone(func() error { return w.refresh(ctx, r) }) })
		}
	})
}

// published reports whether the stored outputs of a target were read after it got all that it is to have.
func (r *run) published(t *target) bool {
	stored, _ := r.content.Spec.Target(t.path)
	if r.values.Load() == nil || stored.Rendered == nil || t.outdated || t.facts.Phase.Unsuccessful() {
		return false
	}
	last := r.journal.LastApplied(t.path)
	return last.Holds(stored.Rendered) && r.values.Load().Outputs[t.path].Follow(last, t.app.declared)
}

// review has a target entered again if a value has changed, or has changed back.
func (r *run) review(t *target) {
	delete(r.finishing, t)
	switch earlier := r.changedValues(t) != nil; {
	case earlier == t.outdated:
	case earlier && t.mustFinish():
		r.finishing[t] = true
	default:
		r.leave(t)
		if record := r.records[t.path]; record.Phase == state.TargetApplying {
			record.Phase = state.TargetWaiting
			r.records[t.path] = record
		}
	}
}

// mustFinish reports whether a target goes on with the values that it has begun with, so that no Job is cut
// short. One that only waits for health does not, since the new value may be what makes it Ready.
func (t *target) mustFinish() bool {
	if t.pass != nil && t.pass.onlyAwaitsHealth(t.path) {
		return false
	}
	return t.trigger != nil || t.facts.Progress == coordinate.Begun && (t.pass != nil || !t.facts.Phase.Ended())
}

// enterValues is the part of [run.enter] that follows changed values. It returns the record to resume from.
func (r *run) enterValues(t *target, record state.Target) state.Target {
	stored, _ := r.content.Spec.Target(t.path)
	if r.values.Load() == nil {
		return record
	}
	last := r.journal.LastApplied(t.path)
	t.facts.Installed = last.Held == r.content.Tree.ID && !last.Interim || r.finished && !last.First()
	waiting := state.Target{Run: r.lineage.Request.Run, Phase: state.TargetWaiting}
	if last.Holds(cmp.Or(stored.Rendered, &spec.Rendered{})) {
		waiting.Done = state.NewResourceSet(t.resources, func(string) bool { return true })
	}
	switch changed := r.changedValues(t); {
	case changed == nil && t.saved.Outdated:
		// The value has changed back. A change to its labels may have waited for its turn.
		r.valuesReturned, r.valuesMoved = true, true
		return waiting
	case changed == nil:
		return record
	case record.Phase == state.TargetApplying && t.facts.Progress == coordinate.Begun:
		r.finishing[t] = true
		return record
	case !t.saved.Outdated:
		// One that has yet to get its revision has its turn still to come, unless the rollout has gone on without it.
		if passed := t.app.rollout != nil && t.app.rollout.status.Passed; (t.facts.Progress != coordinate.Due || passed || stored.Withheld != nil) && !t.facts.Interim {
			r.reopen(t)
		}
		for _, now := range changed {
			change := valueChange{app: t.path.App, reference: now.String(), lost: now.Digest == ""}
			r.out.changes[change] = append(r.out.changes[change], t.path.Cluster)
		}
		r.valuesMoved, record = true, waiting
	case !record.Phase.Unsuccessful():
		record.Phase, record.Done = state.TargetWaiting, waiting.Done
	}
	t.outdated, t.unrendered = true, true
	t.facts.Progress, t.facts.Carried = coordinate.Due, false
	return record
}

// valueChange is an app, and what it reads that has changed. lost is set if that can no longer be read.
type valueChange struct {
	app, reference string
	lost           bool
}

// changeEvents say why clusters are updated with no new revision. They name no value, since it may be secret.
func changeEvents(changes map[valueChange][]string) (events []store.Event) {
	for change, clusters := range changes {
		format := "%s has changed, so %s is to be updated on %s"
		if change.lost {
			format = "%s can no longer be read, so %s keeps its last value on %s"
		}
		message := fmt.Sprintf(format, change.reference, change.app, spell.Some(slices.Compact(slices.Sorted(slices.Values(clusters))), namedClusters))
		events = append(events, store.Event{Time: time.Now().UTC(), Reason: "ValueChanged", Message: message, Warning: change.lost, Path: appcontext.Path{App: change.app}})
	}
	slices.SortFunc(events, func(a, b store.Event) int { return cmp.Compare(a.Message, b.Message) })
	return events
}

// reopen has a target's rollout take it in again. One that has passed begins anew, and leaves out the targets that get nothing.
func (r *run) reopen(t *target) {
	switch ro := t.app.rollout; {
	case ro == nil:
	case !ro.status.Passed:
		r.coordinator.Reopen(t.path)
	default:
		ro.status = state.RolloutStatus{Run: ro.status.Run, Wave: ro.status.Wave + 1, Began: ro.status.Wave + 1}
		r.coordinator.Restart(ro.Name, ro.status)
		r.journal.SetRollout(ro.Name, ro.status)
		for _, s := range r.sites {
			for _, other := range s.targets {
				if other.app.rollout == ro && other.facts.Progress == coordinate.Completed {
					other.facts.Progress, other.facts.Carried = r.progressOf(other)
					r.publish(other)
				}
			}
		}
	}
}

// followValues comes after some targets have become outdated, or have ceased to be. Whatever was blocked may now go on.
func (w *worker) followValues(ctx context.Context, r *run) error {
	r.valuesMoved = false
	clear(r.successors)
	clear(w.composers) // They know what each cluster had applied when they were made. Renderings that are under way are for other targets.
	for _, s := range r.sites {
		for _, t := range slices.Clone(s.targets) {
			if t.facts.Role == coordinate.Wanted && t.facts.Phase == state.TargetBlocked {
				r.leave(t)
				r.records[t.path] = state.Target{Run: r.lineage.Request.Run, Phase: state.TargetWaiting, Outdated: t.outdated}
			}
		}
	}
	if !r.valuesReturned {
		return nil
	}
	r.valuesReturned, r.content.Spec.Fleet = false, ""
	return w.refit(ctx, r)
}

// renderFailedAgain gives the targets that could not be rendered another try, since a value may have been the cause.
func (r *run) renderFailedAgain() {
	for path, stored := range r.content.Spec.Targets {
		if t := r.target(path); t != nil && stored.Error != "" && t.app.References != nil {
			if r.journal.Present(path) {
				r.reopen(t)
			}
			r.replace(path, &spec.Target{Last: stored.Last, MayContinue: stored.MayContinue})
			r.valuesMoved = true
		}
	}
}

// succession is one rendering in the place of another. settled is set if the cluster has all of the earlier one.
type succession struct {
	old, next *spec.Rendered
	settled   bool
}

// withFormerSecrets returns a target's next rendering, which may be nil, with the secrets that its cluster may still have from the present one.
// No earlier revision has those, so a diff or a status would otherwise show them.
func (r *run) withFormerSecrets(path appcontext.Path, next *spec.Rendered) *spec.Rendered {
	stored := r.content.Spec.Targets[path]
	s := succession{old: cmp.Or(stored.Rendered, stored.Last), next: next}
	if s.old == nil || next == nil || s.old.Readings == nil || s.old.ID == next.ID {
		return next
	}
	if s.settled = r.journal.LastApplied(path).Holds(s.old); r.successors[s] == nil {
		successor := *next
		if successor.Former = slices.Concat(s.old.Secrets, s.old.Derived); !s.settled {
			successor.Former = append(successor.Former, s.old.Former...)
		}
		successor.Former = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(successor.Former))), func(secret string) bool { return slices.Contains(next.Secrets, secret) })
		r.successors[s] = &successor
	}
	return r.successors[s]
}

// bind puts what a target's own steps have given into its rendering, if that is not done. Its plan then goes on where it was.
func (r *run) bind(t *target) (needed bool) {
	bound := func() bool {
		stored, _ := r.content.Spec.Target(t.path)
		return !stored.Wanted() || render.IsBound(stored.Rendered, r.journal.LastApplied(t.path).Outputs)
	}
	if r.dryRun || !r.lineage.Request.Applies() || bound() {
		return false
	}
	r.postpone(func() error {
		if stored := r.content.Spec.Targets[t.path]; !bound() {
			stored.Rendered = render.Bind(stored.Rendered, r.journal.LastApplied(t.path).Outputs, r.executor.Keyed)
			r.replace(t.path, &stored)
		}
		return nil
	})
	return true
}
