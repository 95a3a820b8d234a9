package execute

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// launch creates an object afresh and sees it to its end. The journal has each
// fact before anything follows from it, so a Job that has run does not run again.
// The result is zero if nothing was sent, and Recreated if an earlier object was deleted to make way.
func (s attempt) launch(ctx context.Context, step plan.Step, waiting waiter) (cluster.Result, error) {
	progress, attempts := s.progress(step), max(step.Attempts, 1)
	switch {
	case step.Index < progress.Finished:
		return cluster.Result{}, nil
	case progress.Failures >= attempts:
		return cluster.Result{}, &cluster.Fault{Reason: progress.Reason, Message: progress.Failure}
	}
	result, err := s.runOnce(ctx, step, progress, waiting)
	if err == nil {
		err = s.readOutputs(ctx, step)
	}
	if err == nil {
		s.advance(step, func(p *state.Progress) { p.Finished, p.Launched, p.Since = step.Index+1, false, time.Time{} })
		if step.Installs {
			s.editLastApplied(step.Path, func(snapshot *state.LastApplied) { snapshot.Release = step.Part.Run.Rendered.Release })
		}
		return result, s.Sync(ctx)
	}
	f := *cluster.AsFault(err)
	if f.Transient || ctx.Err() != nil {
		return cluster.Result{}, err
	}
	if health.Finishes(step.Task.Ref.GroupKind()) && (f.Reason == appcontext.ReasonUnhealthy || f.Reason == appcontext.ReasonNotReady) {
		f.Message += s.logAdvice(step)
	}
	progress = s.advance(step, func(p *state.Progress) {
		failures := p.Failures + 1
		// What the cluster refuses, it would refuse again.
		if f.Reason != appcontext.ReasonUnhealthy && f.Reason != appcontext.ReasonNotReady {
			failures = attempts
		}
		s.noteFailure(p, step.Task, &f, failures)
		p.Round, p.Launched, p.Since = p.Round+1, false, time.Time{}
	})
	if f.Transient = progress.Failures < attempts; f.Transient {
		f.Message = fmt.Sprintf("attempt %d of %d: %s", progress.Failures, attempts, f.Message)
	}
	if err := s.Sync(ctx); err != nil {
		return cluster.Result{}, err
	}
	return cluster.Result{}, &f
}

// logAdvice ends the message about a Job or a Pod that has failed.
func (s attempt) logAdvice(step plan.Step) string {
	switch at := step.Task.Placement; {
	case s.orchestrated():
		return ""
	case step.Fleeting:
		return "; its delete policy removes it, and its log with it"
	default:
		return fmt.Sprintf("; read its log with `mcsync logs %s --cluster %s --app %s --resource %s`", s.Lineage.Name, s.name, at.App, at.Resource)
	}
}

func (s attempt) noteFailure(p *state.Progress, t *plan.Task, f *cluster.Fault, failures int) {
	p.Failures, p.Object, p.Reason, p.Failure = failures, t.Placement.Resource, f.Reason, s.Plan.Redactor.Redact(t.Ref.Identity, f.Message)
}

// progress returns the record of a node's step. A node that has none gets a zero one.
func (s attempt) progress(step plan.Step) state.Progress {
	if step.Part == nil {
		return state.Progress{}
	}
	return s.Journal.Progress(step.Path, step.Part.Run.Record.Number, step.Part.Index)
}

// advance changes that record, which has it written to etcd, and returns it.
func (s attempt) advance(step plan.Step, change func(*state.Progress)) (now state.Progress) {
	if s.Journal == nil || step.Part == nil {
		return now
	}
	s.Journal.Edit(step.Path, step.Part.Run.Record.Number, func(e *state.Execution) {
		if s.detached.Load() {
			return // Another pass may have taken the execution up.
		}
		change(&e.Steps[step.Part.Index])
		now = e.Steps[step.Part.Index]
	})
	return now
}

func (s attempt) runOnce(ctx context.Context, step plan.Step, progress state.Progress, waiting waiter) (cluster.Result, error) {
	t := step.Task
	state, err := s.recorded(ctx, t)
	if err != nil {
		return cluster.Result{}, err
	}
	w := wait{ref: state.ref(t), hash: t.Object.Hash, keyed: s.Keyed, need: step.Need, timeout: step.Timeout}
	if w.finish = health.Finishes(t.Ref.GroupKind()); w.finish {
		// The hash on the object then says which attempt made it.
		w.hash = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, w.hash, step.Part.Run.Record.Number, "/", step.Part.Index, "/", progress.Round)))
		w.expires = cluster.Expires(t.Ref, t.Object.JSON)
	}
	if err := s.watchJob(ctx, w, !progress.Launched); err != nil {
		return cluster.Result{}, err
	}
	object, err := s.conn.Get(ctx, w.ref)
	if err != nil {
		return cluster.Result{}, err
	}
	var result cluster.Result
	switch {
	case progress.Launched && w.carriedBy(object):
	case progress.Launched && object == nil && w.expires && !s.JobWatches.of(s.name, w).neverCame(ctx):
		// It may have run.
	default:
		if result, err = s.create(ctx, step, w, object, waiting); err != nil {
			return cluster.Result{}, err
		}
	}
	switch {
	case s.DryRun:
	case t.Ref.IsCRD():
		err = s.await(ctx, w.ref, cluster.Established, waiting)
	case w.finish || step.Health && !s.Rules.Inert(t.Ref.GroupKind()):
		err = s.timed(ctx, step, w, waiting)
	}
	return result, err
}

// create makes way for the object, and sends it. live is the one that is there, or nil.
func (s attempt) create(ctx context.Context, step plan.Step, w wait, live json.RawMessage, waiting waiter) (cluster.Result, error) {
	t, object, exists := step.Task, step.Task.Object.JSON, live != nil
	if exists && len(step.Generated) > 0 {
		var stale []string
		if object, stale = cluster.WithValuesOf(live, step.Generated, step.Framed, object); len(stale) > 0 {
			s.warn(t, w.ref.Identity, appcontext.ReasonNotUpdated, strings.Join(stale, ", ")+" keeps its live value, since its random part cannot be told from the rest; "+
				"edit it, or delete the key to have a new one drawn")
		}
	} else if exists && (w.finish || !step.Reuse) && !t.Ref.IsCRD() {
		result, err := s.clear(ctx, t, w.ref, cluster.Replacement, waiting)
		switch {
		case err != nil:
			return cluster.Result{}, err
		case result.Outcome == cluster.Kept && w.finish:
			return cluster.Result{}, &cluster.Fault{Reason: appcontext.ReasonOwnedByOther, Message: fmt.Sprintf(
				"an earlier one is in its way, and %s; delete it, or set takeOver: true", result.Note)}
		case result.Outcome == cluster.Spared && w.finish:
			s.warn(t, w.ref.Identity, appcontext.ReasonNotRunAgain, result.Note+", so it is not run again, and its earlier result stands")
		}
		exists = !deleted(result)
	}
	if !exists {
		s.Inventory.SetReceipt(s.name, w.ref.Identity, cluster.Receipt{})
	}
	// It is recorded again, since an earlier step may have cleared it away.
	if err := s.record(ctx, t, w.ref.Namespace != ""); err != nil {
		return cluster.Result{}, err
	}
	s.advance(step, func(p *state.Progress) { p.Launched = true })
	var result cluster.Result
	err := s.Sync(ctx)
	if err == nil {
		result, err = s.send(ctx, t, object, w.hash)
	}
	if err != nil && len(step.Generated) > 0 {
		err = withoutValuesOf(object, t.Ref.Identity, err)
	}
	if err != nil && !cluster.AsFault(err).Unsure {
		s.advance(step, func(p *state.Progress) { p.Launched = false })
	}
	if result.Outcome == cluster.Created && live != nil && !exists {
		result.Outcome = cluster.Recreated
	}
	return result, err
}

// withoutValuesOf hides a Secret's values in a fault that may quote them. The plan's redactor
// does not know those that were kept from the live object, since an earlier revision drew them.
func withoutValuesOf(object json.RawMessage, id manifest.Identity, err error) error {
	sent, _ := manifest.Parse("", object) // It was made from one that has been parsed.
	fault := *cluster.AsFault(err)
	fault.Message = manifest.NewRedactor(sent).Hide(id, fault.Message)
	return &fault
}

// remove carries out a Remove node.
func (s attempt) remove(ctx context.Context, t *plan.Task, waiting waiter) (cluster.Result, error) {
	ref := s.state(t).ref(t)
	result, err := s.clear(ctx, t, ref, cluster.ByStep, waiting)
	if err == nil {
		if deleted(result) && s.Inventory.Receipt(s.name, ref.Identity).UID != "" {
			s.removed(t, ReasonDeleted, result)
		}
		s.Inventory.Forget(s.name, ref.Identity)
		s.unrecord(ref.Identity)
	}
	return result, err
}

// clear deletes an object if it is ours, and waits until it is gone.
func (s attempt) clear(ctx context.Context, t *plan.Task, ref cluster.Ref, cause cluster.Cause, waiting waiter) (cluster.Result, error) {
	if err := s.outwait(ctx, ref, waiting); err != nil {
		return cluster.Result{}, err
	}
	result, err := s.sendDelete(ctx, t, cluster.DeleteRequest{Ref: ref, TakeOver: t.Policy.TakeOver, Cause: cause})
	if err == nil && result.Outcome == cluster.Going && !s.DryRun {
		err = s.await(ctx, ref, cluster.Vanished(result.Receipt.UID), waiting)
	}
	return result, err
}
