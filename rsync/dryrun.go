package rsync

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile"
	"github.com/mcsync/mcsync/internal/reconcile/diff"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
)

// dryRun does what a worker would do for an apply, on a copy of the lineage's records that it never stores.
type dryRun struct {
	*Synchronizer
	snapshot  store.LineageSnapshot
	inventory *store.Inventory
	journal   *store.Journal
	earlier   *diff.Earlier
	clusters  *diff.Clusters
	// back is set if the request is a rollback.
	back state.Rollback
}

// newDryRun finds out which clusters answer, of those that are named and those that hold the lineage's objects.
func (s *Synchronizer) newDryRun(ctx context.Context, st store.LineageSnapshot, account cluster.Account, names []string) (_ *dryRun, err error) {
	d := &dryRun{Synchronizer: s, snapshot: st, inventory: store.NewInventory("", 0)}
	if st.Lineage.ID != "" {
		if d.inventory, err = s.store.Inventory(ctx, st.Lineage.ID, 0); err != nil {
			return nil, err
		}
	}
	entries := d.inventory.Entries()
	journal, err := s.store.Journal(ctx, st.Lineage, nil)
	if err != nil {
		return nil, err
	}
	d.journal, d.earlier = journal, diff.NewEarlier(entries)
	d.earlier.AddSnapshots(journal.AllLastApplied())
	if err := d.loadEarlier(ctx); err != nil {
		return nil, err
	}
	names = slices.AppendSeq(names, maps.Keys(entries))
	slices.Sort(names)
	var targets []cluster.Target
	for _, name := range slices.Compact(names) {
		targets = append(targets, cluster.Target{Name: name, Account: account})
	}
	d.clusters, err = diff.NewClusters(ctx, s.reviser.Clusters, d.earlier, targets, max(offlineAfter, s.reviser.Timeout))
	return d, err
}

// loadEarlier reads the revisions that a cluster may hold: from the current one back to the last that
// reached them all, and further for what a hook or a step has made before that.
func (d *dryRun) loadEarlier(ctx context.Context) error {
	lineage := d.snapshot.Lineage
	if lineage.ID == "" {
		return nil
	}
	history, err := d.store.History(ctx, lineage)
	if err != nil {
		return err
	}
	reachedAll := false
	for _, revision := range slices.Backward(history) {
		content, err := d.reviser.Load(ctx, lineage, revision.Context, true)
		if errors.Is(err, appcontext.ErrNotFound) {
			continue
		}
		if err != nil {
			return err
		}
		d.earlier.AddRevision(content)
		reachedAll = reachedAll || revision.Outcome.State == appcontext.Instantiated
		if reachedAll && !d.earlier.LacksAny() {
			break
		}
	}
	return nil
}

// accepted is the lineage as the apply would leave it for its worker. repeated is set if that makes no new revision.
func (d *dryRun) accepted(repeated bool) state.Lineage {
	lineage := d.snapshot.Lineage
	lineage.Request = state.Request{Run: lineage.Request.Run + 1, Operation: appcontext.Install, Accepted: time.Now()}
	if d.snapshot.Lineage.Installed() {
		lineage.Request.Operation = appcontext.Update
	}
	if !repeated {
		lineage.Head = state.RevisionInfo{
			Number: lineage.Head.Number + 1, Context: appcontext.ID(lineage.Name + "-" + store.RandomName()), Created: lineage.Request.Accepted, Rollback: d.back,
		}
	}
	lineage.ID = cmp.Or(lineage.ID, lineage.Head.Context)
	return lineage
}

// run takes the composer of a content that was rendered from a bundle.
func (d *dryRun) run(ctx context.Context, content store.Content, repeated bool, c *render.Composer) ([]Difference, error) {
	run := reconcile.DryRun{Config: d.controller(), Lineage: d.accepted(repeated), Inventory: d.inventory, Offline: d.clusters.IsOffline}
	run.Content.Tree = new(*content.Tree)
	run.Content.Tree.ID = run.Lineage.Head.Context
	run.Reviser = new(*d.reviser)
	run.Clusters = d.clusters
	collector := diff.NewCollector(content.Spec, plan.Account(run.Lineage, content.Tree), d.clusters)
	if content.Spec != nil {
		run.Content.Spec, run.Journal, run.Unrendered = content.Spec, d.journal, c.Unreached
		run.Renamed = func() { d.earlier.AddSnapshots(d.journal.AllLastApplied()) }
		for path, why := range c.KnownInTurn() {
			collector.Doubt(path, why)
		}
	}
	if err := run.Run(ctx, collector); err != nil {
		return nil, err
	}
	if err := collector.ReadTakeOvers(ctx); err != nil {
		return nil, err
	}

	differences := differencesOf(collector.Differences())
	fleet, _ := d.Synchronizer.clusters.Seen()
	return append(differences, orderOf(differences, run.Lineage, content.Spec, spec.Fleet(fleet))...), nil
}
