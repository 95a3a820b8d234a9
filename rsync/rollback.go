package rsync

import (
	"context"
	"fmt"

	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
)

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
			return st, revise.Refuse(st, "belongs to an orchestrator, which must roll it back itself")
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
		return s.reviser.ReturnTo(ctx, st, to, store.Ask{})
	})
}

// target finds the revision with a number or, for 0, the last good one.
func (s *Synchronizer) target(ctx context.Context, st store.LineageSnapshot, number int64) (state.RevisionInfo, error) {
	history, err := s.store.History(ctx, st.Lineage)
	if err != nil {
		return state.RevisionInfo{}, err
	}
	if number == 0 {
		return s.reviser.LastGood(ctx, st.Lineage, history)
	}
	for _, revision := range history {
		if revision.Number == number {
			return revision, nil
		}
	}
	return state.RevisionInfo{}, revise.Refuse(st, fmt.Sprintf("has no revision %d; %s", number, revise.DescribeKept(history)))
}
