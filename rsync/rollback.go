package rsync

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// reasonNotRolledBack is the event for an automatic rollback that could not happen.
const reasonNotRolledBack appcontext.Reason = "NotRolledBack"

// RollbackOptions are the options of [Synchronizer.Rollback].
type RollbackOptions struct {
	// To is a kept revision. 0 picks the newest earlier one that has been Instantiated,
	// or has waited only for deferred clusters.
	To int64
	// IfRevision is as in [ApplyOptions].
	IfRevision *int64
}

// Rollback makes a new revision with an earlier one's content, which goes to all
// clusters at once. It is for lineages made by [Synchronizer.ApplyTree] or
// [Synchronizer.ApplyBundle]: an orchestrator would not learn of it.
func (s *Synchronizer) Rollback(ctx context.Context, ref string, options RollbackOptions) (Context, error) {
	return s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		switch {
		case st.Lineage.Name == "":
			return st, refuse(st, "belongs to an orchestrator, which must roll it back itself")
		case !st.Current():
			return st, notCurrent(st)
		}
		if err := checkRevision(st, options.IfRevision); err != nil {
			return st, err
		}
		to, err := s.target(ctx, st, options.To)
		if err != nil {
			return st, err
		}
		return s.returnTo(ctx, st, to, store.Ask{})
	})
}

// target finds the revision with a number or, for 0, the last good one.
func (s *Synchronizer) target(ctx context.Context, st store.LineageSnapshot, number int64) (state.RevisionInfo, error) {
	history, err := s.store.History(ctx, st.Lineage)
	if err != nil {
		return state.RevisionInfo{}, err
	}
	if number == 0 {
		good, err := s.store.LastGood(ctx, history)
		if err == nil && good.Number == 0 {
			err = refuse(st, "has no earlier revision that was Instantiated; "+describeKept(history))
		}
		return good, err
	}
	for _, revision := range history {
		if revision.Number == number {
			return revision, nil
		}
	}
	return state.RevisionInfo{}, refuse(st, fmt.Sprintf("has no revision %d; %s", number, describeKept(history)))
}

// describeKept gives a clause such as "revisions 1, 4 to 13 are kept".
func describeKept(history []state.RevisionInfo) string {
	if len(history) == 1 {
		return fmt.Sprintf("only revision %d is kept", history[0].Number)
	}
	var spans []string
	for i := 0; i < len(history); i++ {
		first := history[i].Number
		for i+1 < len(history) && history[i+1].Number == history[i].Number+1 {
			i++
		}
		if last := history[i].Number; last == first {
			spans = append(spans, fmt.Sprint(first))
		} else {
			spans = append(spans, fmt.Sprintf("%d to %d", first, last))
		}
	}
	return "revisions " + strings.Join(spans, ", ") + " are kept"
}

// errNoWayBack refuses a rollback to a revision that can no longer be read or rendered.
type errNoWayBack struct {
	name     string
	revision int64
	cause    error
}

func (e errNoWayBack) Error() string {
	why := e.cause.Error()
	if errors.Is(e.cause, appcontext.ErrNotFound) {
		why = "its context has been deleted"
	}
	return fmt.Sprintf("%s cannot return to revision %d: %s", e.name, e.revision, why)
}

func (errNoWayBack) Unwrap() error { return ErrRefused }

// returnTo makes the next revision from an earlier one, placed on today's fleet.
func (s *Synchronizer) returnTo(ctx context.Context, st store.LineageSnapshot, to state.RevisionInfo, ask store.Ask) (store.LineageSnapshot, error) {
	// A fault of etcd's, or a call that has ended, says nothing about the revision.
	blame := func(err error) error {
		if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd || ctx.Err() != nil {
			return err
		}
		return errNoWayBack{st.Lineage.Name, to.Number, err}
	}
	old, err := s.store.Load(ctx, st.Lineage, to.Context)
	switch {
	case err != nil:
		return st, blame(err)
	case s.store.IsHead(st.Lineage, old) && ask.Outcome.State == "":
		return s.repeat(ctx, st.Unpause())
	case old.Spec == nil:
		return s.revise(ctx, st, old, nil, ask, to.Number)
	}
	b, err := s.store.Bundle(ctx, st.Lineage.ID, old)
	if err != nil {
		return st, blame(err)
	}
	src, err := parseBundle(b)
	if err != nil {
		return st, blame(err)
	}
	c, _, err := s.composer(ctx, st, src)
	if err != nil {
		return st, err
	}
	// What was rendered before an installation began has the passwords of another.
	for path, snapshot := range c.LastApplied {
		if snapshot.Since <= to.Number {
			continue
		}
		delete(old.Spec.Targets, path)
		if _, inUse := c.LastApplied[snapshot.Formerly]; !inUse {
			delete(old.Spec.Targets, snapshot.Formerly)
		}
	}
	// The way back must be quick, and must not be refused for one cluster's sake.
	c.Mode, c.Reuse = render.Rollback, append([]*spec.Revision{old.Spec}, c.Reuse...)
	next, err := c.Compose(ctx)
	if err != nil {
		return st, blame(err)
	}
	return s.revise(ctx, st, store.Content{Tree: render.Tree(src.def, next), Spec: next}, b, ask, to.Number)
}

// errRollBack stops a run whose rollout has failed, and is to be rolled back.
type errRollBack struct{ app, why string }

func (e errRollBack) Error() string { return "the rollout of " + e.app + " has stopped: " + e.why }

// rollBack makes the revision that undoes a job's, unless another request has come first.
func (s *Synchronizer) rollBack(ctx context.Context, job *store.WorkClaim, to state.RevisionInfo, cause errRollBack) error {
	outcome := job.Lineage.Request.Working()
	outcome.State, outcome.Reason, outcome.Message = appcontext.Failed, appcontext.ReasonRolloutStopped, cause.Error()
	_, err := s.on(ctx, string(job.Lineage.Head.Context), func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		if !st.Current() || st.Lineage.Request.Run != job.Lineage.Request.Run {
			return st, store.ErrSuperseded
		}
		return s.returnTo(ctx, st, to, store.Ask{Outcome: outcome})
	})
	return err
}

// explainNoRollback adds to a run's final status, and to its events, why a
// rollout that has stopped was not rolled back as its app file asks.
func (r *recorder) explainNoRollback(final appcontext.Status) appcontext.Status {
	statuses := r.Journal.Rollouts()
	for _, rollout := range r.Plan.Rollouts {
		if r.noWayBack == nil || !rollout.Rollback || statuses[rollout.App].Stopped == "" {
			continue
		}
		message := "it was not rolled back, because " + hider(r.placer.content.Spec.Secrets())(r.noWayBack.Error())
		r.mu.Lock()
		r.addWarning(appcontext.Path{App: rollout.App}, reasonNotRolledBack, "the rollout has stopped, and "+message)
		r.mu.Unlock()
		final.Message += "; " + message
		break
	}
	return final
}
