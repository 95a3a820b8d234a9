package rsync

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/diff"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/manifest"
	"github.com/mcsync/mcsync/internal/plan"
)

// diffPatience is how long a diff bears with a cluster that throttles it.
const diffPatience = 5 * time.Second

// Change is what an apply would do to an object.
type Change string

// The changes.
const (
	ChangeCreate   = Change(diff.Create)
	ChangeUpdate   = Change(diff.Update)
	ChangeRecreate = Change(diff.Recreate)
	ChangePrune    = Change(diff.Prune)
	// ChangeKeep is an object that is no longer wanted, and stays on the cluster.
	ChangeKeep = Change(diff.Keep)
	// ChangeError is an apply that would fail, or a cluster that could not be asked.
	ChangeError = Change(diff.Error)
)

// Difference is one change, and all the clusters that have it.
type Difference struct {
	Change   Change
	Clusters []string
	// App and Object, such as "Deployment shop/web", are empty for an error that
	// concerns a whole cluster.
	App, Object string
	// Patch is the hunks of a unified diff of the object's YAML, with Secret values masked.
	Patch string
	// Reason is set for an error. Message is the error, or a remark on the change.
	Reason  appcontext.Reason
	Message string
}

// Diff tells what [Synchronizer.Apply] would do, by running the same plan with
// dry-run requests. It changes nothing, in etcd or on a cluster.
func (s *Synchronizer) Diff(ctx context.Context, name string, tree *appcontext.Tree) ([]Difference, error) {
	if err := checkNamed(name, tree); err != nil {
		return nil, err
	}
	st, err := s.ledger.FindName(ctx, name)
	if err != nil {
		return nil, err
	}
	next := *tree
	next.ID = appcontext.ID(name + "-" + ledger.RandomName())
	if ledger.Digest(tree) == st.Lineage.Head.Digest {
		next.ID = st.Lineage.Head.Context // generated names follow the id
	}
	st.Lineage.Request = ledger.Request{}
	st.Lineage.ID = cmp.Or(st.Lineage.ID, next.ID)
	inventory, err := s.ledger.Inventory(ctx, st.Lineage.ID, s.settle())
	if err != nil {
		return nil, err
	}
	earlier, err := s.earlierObjects(ctx, st.Lineage)
	if err != nil {
		return nil, err
	}
	p, err := plan.Compile(plan.Input{Tree: &next, Inventory: inventory.Entries()})
	if err != nil {
		return nil, err
	}

	var calls errgroup.Group
	run := s.execution(p, &next, st.Lineage, inventory, s.config.Log.WithField("diff", name))
	run.Calls, run.DryRun, run.Patience = &calls, true, diffPatience
	collector := diff.NewCollector(run)
	finished := run.Run(ctx, collector, func() time.Duration { return 0 })
	_ = calls.Wait() // they report through the collector
	if !finished {
		return nil, ctx.Err()
	}

	var differences []Difference
	for _, d := range collector.Differences(earlier) {
		differences = append(differences, Difference{Change(d.Change), d.Clusters, d.App, d.Object, d.Patch, d.Reason, d.Message})
	}
	return differences, nil
}

// earlierObjects returns those of the revisions that a cluster may hold: from
// the current one back to the last that reached them all.
func (s *Synchronizer) earlierObjects(ctx context.Context, lineage ledger.Lineage) ([]*manifest.Object, error) {
	history, err := s.ledger.History(ctx, lineage)
	if err != nil {
		return nil, err
	}
	var objects []*manifest.Object
	for _, revision := range slices.Backward(history) {
		tree, err := s.load(ctx, revision.Context, true)
		if errors.Is(err, appcontext.ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		_, more := plan.Listed(tree)
		if objects = append(objects, more...); revision.Outcome.State == appcontext.Instantiated {
			break
		}
	}
	return objects, nil
}
