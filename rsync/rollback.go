package rsync

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// RollbackOptions are the options of [Synchronizer.Rollback].
type RollbackOptions struct {
	// To is a kept revision. 0 picks the newest earlier one that has been Instantiated,
	// or has waited only for clusters that were deferred, closed or held. With App, it passes over those in which that is the same.
	To int64
	// IfRevision is as in [ApplyOptions].
	IfRevision *int64
	// App, unless it is empty, is the only one to take back. The others stay as the current revision has them.
	App string
	// Author and Message are as in [ApplyOptions].
	Author, Message string
}

// Rollback makes a new revision with an earlier one's content, which goes to all clusters at once, also closed ones that have a later
// revision. It touches none that no later revision has reached, or that is held. A revision that was never good goes through its stages and windows, as any new one does.
// It is for lineages made by [Synchronizer.ApplyTree] or [Synchronizer.ApplyBundle]: an orchestrator would not learn of it.
func (s *Synchronizer) Rollback(ctx context.Context, ref string, options RollbackOptions) (Context, error) {
	origin, err := originOf(options.Author, options.Message)
	if err != nil {
		return Context{}, err
	}
	var notice string
	c, err := s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		way, err := s.wayBack(ctx, st, options)
		if err == nil {
			notice, err = s.rollbackNotice(ctx, st, way)
		}
		if err != nil {
			return st, err
		}
		return s.reviser.GoBack(ctx, st, way, store.Ask{Origin: origin})
	})
	if err == nil {
		c.Notice = notice
	}
	return c, err
}

// DiffRollback is [Synchronizer.DiffBundle] for [Synchronizer.Rollback].
func (s *Synchronizer) DiffRollback(ctx context.Context, ref string, options RollbackOptions) ([]Difference, error) {
	st, err := s.find(ctx, ref)
	if err != nil {
		return nil, err
	}
	way, err := s.wayBack(ctx, st, options)
	if err != nil {
		return nil, err
	}
	notice, err := s.rollbackNotice(ctx, st, way)
	if err != nil {
		return nil, err
	}
	if way.Earlier.Spec == nil {
		return s.diffTree(ctx, st, way.Earlier.Tree, way.Rollback)
	}
	c, current, err := s.reviser.Next(ctx, st, way.Source)
	if err != nil {
		return nil, err
	}
	c.Return = way.Return()
	differences, err := s.diffComposed(ctx, st, current, way.Source, c, way.Rollback)
	return withNotice(differences, notice), err
}

func (s *Synchronizer) wayBack(ctx context.Context, st store.LineageSnapshot, options RollbackOptions) (revise.Way, error) {
	switch {
	case st.Lineage.Name == "":
		return revise.Way{}, revise.Refuse(st, "belongs to an orchestrator, which must roll it back itself")
	case !st.Current():
		return revise.Way{}, notCurrent(st)
	}
	if err := checkRevision(st, options.IfRevision); err != nil {
		return revise.Way{}, err
	}
	to, err := s.target(ctx, st, options)
	if err != nil {
		return revise.Way{}, err
	}
	return s.reviser.WayBack(ctx, st, to, options.App)
}

// target finds the revision that a rollback is to return to.
func (s *Synchronizer) target(ctx context.Context, st store.LineageSnapshot, options RollbackOptions) (state.RevisionInfo, error) {
	history, err := s.store.History(ctx, st.Lineage)
	if err != nil {
		return state.RevisionInfo{}, err
	}
	number := options.To
	switch {
	case number == 0 && options.App != "":
		return s.reviser.LastGoodOf(ctx, st.Lineage, history, options.App)
	case number == 0:
		return s.reviser.LastGood(ctx, st.Lineage, history)
	}
	return keptRevision(st, history, number)
}

func keptRevision(st store.LineageSnapshot, history []state.RevisionInfo, number int64) (state.RevisionInfo, error) {
	for _, revision := range history {
		if revision.Number == number {
			return revision, nil
		}
	}
	return state.RevisionInfo{}, revise.Refuse(st, fmt.Sprintf("has no revision %d; %s", number, revise.DescribeKept(history)))
}

// rollbackNotice says what a rollback does that its caller may not expect.
func (s *Synchronizer) rollbackNotice(ctx context.Context, st store.LineageSnapshot, way revise.Way) (string, error) {
	if way.Earlier.Spec == nil || s.store.IsHead(st.Lineage, way.Earlier) {
		return "", nil
	}
	names, err := s.reviser.SecretsTakenBack(ctx, st, way)
	if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd {
		return "", err
	}
	var notices []string
	if names != nil {
		notices = append(notices, fmt.Sprintf("These secret parameters get the values of revision %d again: %s.", way.RollbackTo, strings.Join(names, ", ")))
	}
	for _, rollout := range way.Source.Definition.Rollouts() {
		if way.Unproven && rollout.Stages != nil && (rollout.Shared || way.Returns(rollout.Name)) {
			notices = append(notices, fmt.Sprintf("Revision %d never passed its gates, so it goes through its stages as a new one would.", way.RollbackTo))
			break
		}
	}
	return strings.Join(notices, " "), nil
}
