package rsync

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/diff"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/status"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
)

// dryRun does what a worker would do for an apply, on a copy of the lineage's records that it never stores.
type dryRun struct {
	*Synchronizer
	standing  store.LineageSnapshot
	inventory *store.Inventory
	journal   *store.Journal
	earlier   *diff.Earlier
	clusters  *diff.Clusters
}

// newDryRun finds out which clusters answer, of those that are named and those that hold the lineage's objects.
func (s *Synchronizer) newDryRun(ctx context.Context, st store.LineageSnapshot, account cluster.Account, names []string) (_ *dryRun, err error) {
	d := &dryRun{Synchronizer: s, standing: st, inventory: store.NewInventory("", 0)}
	if st.Lineage.ID != "" {
		if d.inventory, err = s.store.Inventory(ctx, st.Lineage.ID, s.settle()); err != nil {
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
	d.clusters, err = diff.NewClusters(ctx, s.connector, d.earlier, targets, max(offlineAfter, s.patience))
	return d, err
}

// loadEarlier reads the revisions that a cluster may hold: from the current one back to the last that
// reached them all, and further for what a hook or a step has made before that.
func (d *dryRun) loadEarlier(ctx context.Context) error {
	lineage := d.standing.Lineage
	if lineage.ID == "" {
		return nil
	}
	history, err := d.store.History(ctx, lineage)
	if err != nil {
		return err
	}
	reachedAll := false
	for _, revision := range slices.Backward(history) {
		content, err := d.load(ctx, lineage, revision.Context, true)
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
	lineage := d.standing.Lineage
	lineage.Request = state.Request{Run: lineage.Request.Run + 1, Operation: appcontext.Install}
	if installed(d.standing) {
		lineage.Request.Operation = appcontext.Update
	}
	if !repeated {
		lineage.Head = state.RevisionInfo{Number: lineage.Head.Number + 1, Context: appcontext.ID(lineage.Name + "-" + store.RandomName())}
	}
	lineage.ID = cmp.Or(lineage.ID, lineage.Head.Context)
	return lineage
}

// run takes the composer of a content that has a script.
func (d *dryRun) run(ctx context.Context, content store.Content, repeated bool, c *render.Composer) ([]Difference, error) {
	lineage, tree := d.accepted(repeated), *content.Tree
	tree.ID = lineage.Head.Context
	var journal *store.Journal
	if content.Spec != nil {
		journal = d.journal
		followRenames(content.Spec, journal, d.inventory, true)
		d.earlier.AddSnapshots(journal.AllLastApplied())
	}
	fleet, _ := d.seenFleet()
	p, err := plan.Compile(plan.Input{
		Tree: &tree, Script: content.Spec, Inventory: d.inventory.Entries(), Gone: fleet.Removed,
		Lineage: lineage, Now: time.Now(), Snapshots: journal.AllLastApplied(), Executions: journal.Executions(),
	})
	if err != nil {
		return nil, err
	}
	status.NewChronicle(p, journal, tree.ID, time.Now) // It puts the plans in the journal, where their steps look for their records.

	var calls errgroup.Group
	e := d.execution(p, &tree, lineage, d.inventory, d.config.Log.WithField("diff", lineage.Name))
	collector := diff.NewCollector(e, content.Spec, d.clusters)
	e.DryRun, e.Patience, e.Clusters = true, diffPatience, d.clusters
	e.Journal, e.Vigils, e.Calls = journal, &execute.Vigils{}, &calls
	e.OnWarning, e.OnRemoval = collector.Warn, func(execute.Removal) {}
	e.Sync = func(context.Context) error { return nil }
	e.Render = func(_ context.Context, path appcontext.Path) error { return c.Unreached(path) }
	e.Recognise = func(ctx context.Context, name string, conn cluster.Conn) error {
		if d.clusters.IsOffline(name) {
			return nil
		}
		_, moved, err := d.examine(ctx, e, name, conn)
		if moved {
			collector.Doubt(name, "it has been accepted in another cluster's place, so it gets a first install, whose hooks and steps may differ from those shown")
		}
		return err
	}
	finished := e.Run(ctx, collector, func() time.Duration { return 0 })
	_ = calls.Wait() // they report through the collector
	if !finished {
		return nil, ctx.Err()
	}

	if err := collector.ReadTakeOvers(ctx); err != nil {
		return nil, err
	}

	var differences []Difference
	for _, found := range collector.Differences() {
		differences = append(differences, Difference{
			Change(found.Change), found.Clusters, found.App, found.Object, found.Patch, found.Reason, found.Message, found.Step, found.Restarts, found.Offline,
		})
	}
	return differences, nil
}
