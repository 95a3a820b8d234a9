package rsync

import (
	"cmp"
	"context"

	"github.com/mcsync/mcsync/internal/reconcile/revise"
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
	// revisions and inventory. unbounded means that it may be on any cluster, as with a
	// selector, and clusters is then empty.
	AllowClusters(name string, clusters []string, unbounded bool) error
}

type guardKey struct{}

// WithGuard returns a context under which the calls about contexts and bundles ask the guard first.
func WithGuard(ctx context.Context, guard Guard) context.Context {
	return context.WithValue(ctx, guardKey{}, guard)
}

// reach is where the bundle puts its apps.
func reachOf(src revise.Source) (r store.Reach) {
	for _, app := range src.Definition.Apps {
		r = r.Union(store.ReachOfApp(app.App))
	}
	return r
}

// finder looks lineages up for a caller. It refuses those that the caller's [Guard] does not allow.
type finder struct{ store *store.Store }

// find looks up a context by its id, or by its lineage's name.
func (f finder) find(ctx context.Context, ref string) (store.LineageSnapshot, error) {
	st, err := f.store.Find(ctx, ref)
	if err != nil {
		return st, err
	}
	return st, f.allow(ctx, st)
}

// allow returns an error unless the caller may act on a lineage as it stands.
func (f finder) allow(ctx context.Context, st store.LineageSnapshot) error {
	refusal, err := f.judge(ctx, st.Lineage.Name, st, store.Reach{})
	return cmp.Or(err, refusal)
}

// findName looks up a name, which need not be in use, for a caller who wants to reach some clusters with it.
func (f finder) findName(ctx context.Context, name string, wanted store.Reach) (store.LineageSnapshot, error) {
	st, err := f.store.FindName(ctx, name)
	if err != nil {
		return st, err
	}
	refusal, err := f.judge(ctx, name, st, wanted)
	return st, cmp.Or(err, refusal)
}

// judge returns the guard's refusal apart from a failure to read etcd, since a list goes on after a refusal.
func (f finder) judge(ctx context.Context, name string, st store.LineageSnapshot, wanted store.Reach) (refusal, err error) {
	guard, ok := ctx.Value(guardKey{}).(Guard)
	if !ok {
		return nil, nil
	}
	if everywhere, refusal := guard.AllowName(name); everywhere || refusal != nil {
		return refusal, nil
	}
	held, err := f.store.Reach(ctx, st)
	if err != nil {
		return nil, err
	}
	all := held.Union(wanted)
	return guard.AllowClusters(name, all.Clusters, all.Unbounded), nil
}
