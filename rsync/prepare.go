package rsync

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// prepare reads what the job needs, and compiles it.
func (w *worker) prepare(ctx context.Context, job *store.WorkClaim, log logrus.FieldLogger) (*recorder, error) {
	placer, err := w.place(ctx, job)
	if err != nil {
		return nil, err
	}
	lineage, request, tree := job.Lineage, job.Lineage.Request, placer.content.Tree
	if request.Applies() && !request.Reopened {
		if err := job.Trim(ctx, placer.content, placer.journal.AllLastApplied(), w.config.KeepRevisions); err != nil {
			return nil, err
		}
	}
	if err := w.inherit(ctx, lineage, w.inventory); err != nil {
		return nil, err
	}
	stored, err := w.contexts.Query(ctx, tree.ID, appcontext.Query{Stale: true})
	if err != nil && !isMalformed(err) && !job.Orphaned {
		return nil, err // a broken status is simply written again
	}
	in, err := w.input(ctx, placer, stored)
	if err != nil {
		return nil, err
	}
	p, err := plan.Compile(in)
	if err != nil {
		return nil, err
	}
	var outdated []appcontext.Path
	if in.Done == nil && !request.Reopened && lineage.Name != "" {
		stored.Entries, outdated = status.Outdated(p, tree, request.Operation, stored.Entries)
	}

	e := w.execution(p, tree, lineage, w.inventory, log)
	for _, branch := range p.Branches {
		w.clusters.Recheck(cluster.Target{Name: branch.Cluster, Account: e.Account})
	}
	e.Journal, e.Vigils, e.Calls, e.CallContext, e.Permit = placer.journal, &w.vigils, &w.calls, w.life, w.session.Permit
	if e.Rules, err = health.Compile(w.config.Kinds, tree.Kinds); err != nil {
		// Only a wait for health would use them, and the observer reports it.
		e.Rules, _ = health.Compile(w.config.Kinds)
	}
	if request.Force {
		e.Patience, e.WaitLimit = forcePatience, w.config.RequestTimeout
	}
	rec := newRecorder(e, status.New(p, tree, request.Working(), stored.Entries), w.config.Dialect)
	rec.placer, rec.chronicle = placer, status.NewChronicle(p, placer.journal, tree.ID, time.Now)
	rec.extra, rec.index.whole = dropStatuses(tree.ID, outdated), stored.StoreRevision != 0
	rec.writer = job.NewWriter(rec.collect)
	rec.orphaned = job.Orphaned
	e.Sync, e.OnRollout, e.OnWarning, e.OnRemoval = rec.writer.Sync, rec.rolloutMoved, rec.warn, rec.removed
	e.Recognise = rec.recognise
	e.Render = func(ctx context.Context, path appcontext.Path) error { return placer.render(ctx, path, rec.stop) }
	if slices.ContainsFunc(p.Rollouts, func(r *plan.Rollout) bool { return r.Rollback }) {
		rec.fallback, err = w.target(ctx, store.LineageSnapshot{Lineage: lineage}, 0)
		if errors.Is(err, ErrRefused) {
			rec.noWayBack = err
		} else if err != nil {
			return nil, err
		}
	}
	rec.mirror = mirror{tree: tree, returned: lineage.Name == "" && lineage.Head.Number > 1 && tree.ID == lineage.First()}
	for _, id := range lineage.StatusContexts(tree.StatusID) {
		there, err := job.AlsoWriteTo(ctx, id)
		if err != nil {
			return nil, err
		}
		if there {
			rec.mirror.others = append(rec.mirror.others, id)
		}
	}
	return rec, nil
}

// place reads the job's context, once its places are right for the fleet.
func (w *worker) place(ctx context.Context, job *store.WorkClaim) (p *placer, err error) {
	p = &placer{Synchronizer: w.Synchronizer, job: job, inventory: w.inventory, late: &w.late}
	p.arrived, p.moved = map[appcontext.Path]spec.Target{}, map[string]successor{}
	p.fleet, _ = w.seenFleet()
	request := job.Lineage.Request
	if job.Orphaned {
		p.content.Tree = &appcontext.Tree{ID: job.Lineage.Head.Context}
		return p, nil
	}
	if p.content, err = w.load(ctx, job.Lineage, job.Lineage.Head.Context, request.Operation == appcontext.Uninstall); err != nil || p.content.Spec == nil {
		return p, err
	}
	if p.journal, err = w.store.Journal(ctx, job.Lineage, p.content.Spec); err != nil {
		return nil, err
	}
	if err := p.storeRenames(w.life); err != nil {
		return nil, err
	}
	roster, err := w.clusters.ClusterSet(ctx)
	if p.fleet = spec.Fleet(roster); err != nil || !request.Applies() || job.Stopped || !p.stale() {
		return p, err
	}
	if err := p.refresh(ctx); err != nil {
		return nil, err
	}
	p.content, err = w.load(ctx, job.Lineage, job.Lineage.Head.Context, false)
	return p, err
}

// input is what the job's plan is compiled from.
func (w *worker) input(ctx context.Context, p *placer, stored appcontext.Report) (plan.Input, error) {
	lineage, request := p.job.Lineage, p.job.Lineage.Request
	in := plan.Input{
		Tree: p.content.Tree, Script: p.content.Spec, Inventory: w.inventory.Entries(), Gone: p.fleet.Removed,
		Uninstall: request.Operation == appcontext.Uninstall, Force: request.Force, Read: request.Operation == appcontext.Read,
		Repair: request.Repair, Reopened: request.Reopened, Stored: map[appcontext.Path]appcontext.Status{},
		Lineage: lineage, Now: time.Now(), Snapshots: p.journal.AllLastApplied(), Executions: p.journal.Executions(), Rollouts: p.journal.Rollouts(),
		Held: map[appcontext.ID]*appcontext.Tree{},
	}
	if stored.Status.Run == request.Run && stored.Status.Counts != nil {
		in.Done = map[appcontext.Path]bool{}
	}
	for _, entry := range stored.Entries {
		if entry.Path.Level() == appcontext.LevelCluster || request.Reopened && entry.Status.State != appcontext.Applied {
			in.Stored[entry.Path] = entry.Status
		} else if in.Done != nil && entry.Status.State == appcontext.Applied && entry.Status.Reason != appcontext.ReasonUnselected {
			in.Done[entry.Path] = true
		}
	}
	for _, path := range request.Repair {
		id := in.Snapshots[appcontext.Path{App: path.App, Cluster: path.Cluster}].Held
		if _, tried := in.Held[id]; tried || id == "" || id == in.Tree.ID || in.Script.App(path.App).Rollout == nil {
			continue
		}
		held, err := w.store.Load(ctx, lineage, id)
		if err != nil && !errors.Is(err, appcontext.ErrNotFound) && !isMalformed(err) {
			return in, err
		}
		in.Held[id] = held.Tree
	}
	return in, nil
}

func (s *Synchronizer) execution(p *plan.Plan, tree *appcontext.Tree, lineage state.Lineage, inventory *store.Inventory, log logrus.FieldLogger) *execute.Execution {
	return &execute.Execution{
		Plan: p, Lineage: lineage, Owner: s.store.Owner(lineage.ID), Account: plan.Account(lineage, tree), OwnerState: s.store.OwnerState,
		Clusters: s.connector, Inventory: inventory, Keyed: s.store.Keyed, Log: log,
	}
}

// load reads a context that is to be run. An uninstall goes by the inventory, so
// one that can no longer be read does not stand in the way.
func (s *Synchronizer) load(ctx context.Context, lineage state.Lineage, id appcontext.ID, uninstall bool) (store.Content, error) {
	content, err := s.store.Load(ctx, lineage, id)
	if uninstall && (isMalformed(err) || errors.Is(err, seal.ErrKey) && lineage.Request.Force) {
		return store.Content{Tree: &appcontext.Tree{ID: id}}, nil
	}
	if err != nil || uninstall {
		return content, err
	}
	return content, plan.Check(content.Tree)
}

// inherit adds what the original rsync may have sent, which kept no inventory.
func (s *Synchronizer) inherit(ctx context.Context, lineage state.Lineage, inventory *store.Inventory) error {
	if lineage.Inherited == "" {
		return nil
	}
	tree, err := s.contexts.Load(ctx, lineage.Inherited)
	if errors.Is(err, appcontext.ErrNotFound) || isMalformed(err) && lineage.Request.Force {
		return nil // nothing says any more what it held
	}
	if err != nil {
		return err
	}
	for name, entries := range plan.Inherited(tree) {
		for _, entry := range entries {
			inventory.Inherit(name, entry)
		}
	}
	return nil
}
