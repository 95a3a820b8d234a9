package rsync

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
)

// Guard limits a call to some lineages. It is asked about the very state that a
// request is then stored on, so nothing can change between the two. Its errors
// are returned as they are, and [Synchronizer.List] leaves out what it refuses.
type Guard interface {
	// AllowName judges a lineage by its name, which is "" for an orchestrator's.
	// If it is allowed everywhere, its clusters are not looked up.
	AllowName(name string) (everywhere bool, _ error)
	// AllowClusters judges the clusters of a bundle, or those of a lineage's kept
	// revisions and inventory. unbounded means that there may be others, as with a selector.
	AllowClusters(name string, clusters []string, unbounded bool) error
}

type guardKey struct{}

// WithGuard returns a context under which the calls about contexts and bundles ask the guard first.
func WithGuard(ctx context.Context, guard Guard) context.Context {
	return context.WithValue(ctx, guardKey{}, guard)
}

// reach is the clusters that something may touch.
type reach struct {
	clusters  []string
	unbounded bool
}

func (r *reach) addApp(app spec.App) {
	r.clusters = append(r.clusters, app.Clusters...)
	r.unbounded = r.unbounded || app.Selector != ""
}

func (r *reach) addTree(tree *appcontext.Tree) {
	for _, app := range tree.Apps {
		for _, cluster := range app.Clusters {
			r.clusters = append(r.clusters, cluster.Name)
		}
	}
}

func (src parsedBundle) reach(also ...string) reach {
	r := reach{clusters: slices.Clone(also)}
	for _, app := range src.def.Apps {
		r.addApp(app.App)
	}
	return r
}

func reachOf(tree *appcontext.Tree) (r reach) {
	r.addTree(tree)
	return r
}

// find is the ledger's Find, for a caller.
func (s *Synchronizer) find(ctx context.Context, ref string) (store.LineageSnapshot, error) {
	st, err := s.store.Find(ctx, ref)
	if err != nil {
		return st, err
	}
	refusal, err := s.judge(ctx, st.Lineage.Name, st, reach{})
	return st, cmp.Or(err, refusal)
}

// findName is the ledger's FindName, for a caller who wants to reach some clusters.
func (s *Synchronizer) findName(ctx context.Context, name string, wanted reach) (store.LineageSnapshot, error) {
	st, err := s.store.FindName(ctx, name)
	if err != nil {
		return st, err
	}
	refusal, err := s.judge(ctx, name, st, wanted)
	return st, cmp.Or(err, refusal)
}

func (s *Synchronizer) judge(ctx context.Context, name string, st store.LineageSnapshot, r reach) (refusal, err error) {
	guard, ok := ctx.Value(guardKey{}).(Guard)
	if !ok {
		return nil, nil
	}
	if everywhere, refusal := guard.AllowName(name); everywhere || refusal != nil {
		return refusal, nil
	}
	if st.Lineage.ID != "" {
		// What cannot be read may be anywhere.
		if err := s.addLineage(ctx, &r, st); isMalformed(err) {
			r.unbounded = true
		} else if err != nil {
			return nil, err
		}
	}
	slices.Sort(r.clusters)
	return guard.AllowClusters(name, slices.Compact(r.clusters), r.unbounded), nil
}

// addLineage counts every kept revision, since a rollout that fails can return to one unasked.
func (s *Synchronizer) addLineage(ctx context.Context, r *reach, st store.LineageSnapshot) error {
	inventory, err := s.store.Inventory(ctx, st.Lineage.ID, 0)
	if err != nil {
		return err
	}
	for cluster, entries := range inventory.Entries() {
		if len(entries) > 0 {
			r.clusters = append(r.clusters, cluster)
		}
	}
	history, err := s.store.History(ctx, st.Lineage)
	if err != nil {
		return err
	}
	ids := []appcontext.ID{st.Context, st.Lineage.ID, st.Lineage.Inherited}
	for _, revision := range history {
		ids = append(ids, revision.Context)
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if id == "" {
			continue
		}
		if err := s.addContext(ctx, r, st.Lineage, id); err != nil && !errors.Is(err, appcontext.ErrNotFound) {
			return err
		}
	}
	return nil
}

func (s *Synchronizer) addContext(ctx context.Context, r *reach, lineage state.Lineage, id appcontext.ID) error {
	stored, err := s.store.Spec(ctx, lineage, id)
	if err != nil {
		return err
	}
	if stored == nil {
		tree, err := s.contexts.Load(ctx, id)
		if err == nil {
			r.addTree(tree)
		}
		return err
	}
	for _, app := range stored.Apps {
		r.addApp(app)
	}
	for path := range stored.Targets {
		r.clusters = append(r.clusters, path.Cluster)
	}
	return nil
}
