package reconcile

import (
	"context"
	"errors"
	"slices"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// load reads what the request's run resumes from. With an error it returns the run too, if it has made one.
func (w *worker) load(ctx context.Context, log logrus.FieldLogger) (*run, error) {
	claim := w.claim
	in := input{lineage: claim.Lineage, inventory: w.inventory, finished: claim.Finished, prometheus: w.Prometheus, log: log}
	if err := w.readRevision(ctx, &in); err != nil {
		return nil, err
	}
	if err := w.readProgress(ctx, &in); err != nil {
		return nil, err
	}
	r, err := newRun(in)
	if err != nil {
		return nil, err
	}
	w.projection = store.NewProjection(in.lineage, in.content.Tree, in.statuses.StoreRevision != 0)
	clear(w.composers)
	clear(w.sources)
	if in.content.Spec != nil {
		r.followRenames()
		if err := w.refit(ctx, r); err != nil {
			return r, err
		}
	}
	r.begin()
	return r, nil
}

// readRevision reads what is wanted.
func (w *worker) readRevision(ctx context.Context, in *input) (err error) {
	lineage := in.lineage
	// Another server may have cordoned a cluster a moment before it accepted the request. A folder that cannot be read is for the placement to report.
	if _, err := w.Registry.ClusterSet(ctx); errors.As(err, new(*kv.Error)) {
		return err
	}
	clusters, _ := w.Registry.Seen()
	in.fleet = spec.Fleet(clusters)
	if w.claim.Orphaned {
		in.content.Tree = &appcontext.Tree{ID: lineage.Head.Context}
	} else if in.content, err = w.Load(ctx, lineage, lineage.Head.Context, lineage.Request.Operation == appcontext.Uninstall); err != nil {
		return err
	}
	if in.content.Spec != nil {
		if in.journal, err = w.Store.Journal(ctx, lineage, in.content.Spec); err != nil {
			return err
		}
	}
	if lineage.Request.Applies() && !in.finished {
		return w.claim.Trim(ctx, in.content, in.journal.AllLastApplied(), w.KeepRevisions)
	}
	return nil
}

// readProgress reads how far the run has got, and what readers have been told of that.
func (w *worker) readProgress(ctx context.Context, in *input) (err error) {
	if err := w.inherit(ctx, in.lineage); err != nil {
		return err
	}
	if in.records, err = w.claim.Targets(ctx); err != nil {
		return err
	}
	in.statuses, err = w.Contexts.Query(ctx, in.content.Tree.ID, appcontext.Query{Stale: true})
	if err != nil && !revise.IsMalformed(err) && !w.claim.Orphaned {
		return err // A broken status is simply written again.
	}
	w.noWayBack = nil
	head, rolls := in.lineage.Head, in.content.Spec != nil && slices.ContainsFunc(in.content.Spec.Apps, func(a spec.App) bool { return a.Rollout != nil })
	if !in.lineage.Request.Applies() || in.content.Spec == nil || head.RollbackTo == 0 && !rolls {
		return nil
	}
	history, err := w.Store.History(ctx, in.lineage)
	if err != nil {
		return err
	}
	if in.lastGood, err = w.LastGood(ctx, in.lineage, history); errors.Is(err, errclass.ErrRefused) {
		w.noWayBack = err
	} else if err != nil {
		return err
	}
	if rolls && in.lastGood.Number > 0 {
		// One that cannot be read proves nothing.
		if in.lastGoodSpec, err = w.Store.Spec(ctx, in.lineage, in.lastGood.Context); errors.As(err, new(*kv.Error)) {
			return err
		}
	}
	in.undone = map[appcontext.ID]bool{}
	for _, revision := range history {
		in.undone[revision.Context] = head.RollbackTo != 0 && head.RollbackTo < revision.Number && revision.Number < head.Number
		if revision.Number == head.RollbackTo && revision.Outcome.State == appcontext.Instantiated {
			in.restored = revision.Context
		}
	}
	in.good, err = w.Store.Good(ctx, history...)
	return err
}

// inherit adds to the inventory what the original rsync may have sent, which kept none.
func (w *worker) inherit(ctx context.Context, lineage state.Lineage) error {
	if lineage.Inherited == "" {
		return nil
	}
	tree, err := w.Contexts.Load(ctx, lineage.Inherited)
	if errors.Is(err, appcontext.ErrNotFound) || revise.IsMalformed(err) && lineage.Request.Force {
		return nil // Nothing says any more what it held.
	}
	if err != nil {
		return err
	}
	for name, entries := range plan.Inherited(tree) {
		for _, entry := range entries {
			w.inventory.Inherit(name, entry)
		}
	}
	return nil
}
