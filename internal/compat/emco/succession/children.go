package succession

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
)

// EMCO's service discovery controller, sds, writes a child context for each Service that
// it makes known on other clusters, lists it in the parent's meta/, and installs it. After
// an update it writes new children for the same objects. The orchestrator uninstalls only
// those that the current context lists, so the earlier ones are ours to account for.

// isChild goes by the name that sds gives. The rest of a child's meta/ is its parent's.
func isChild(meta appcontext.Meta) bool { return meta.CompositeApp == "service-discovery" }

func childrenKey(parent appcontext.ID) string { return keyOf("child", string(parent)) }

// Children returns the lineages of the child contexts that any revision of a lineage has had.
func (l Linker) Children(ctx context.Context, parent appcontext.ID) ([]store.LineageSnapshot, error) {
	known, err := l.Store.Deployments(ctx, childrenKey(parent))
	return known.Lineages, err
}

// identifyChild is [Linker.Identify] for a child context. It succeeds the child that held its objects until now.
func (l Linker) identifyChild(ctx context.Context, st store.LineageSnapshot, tree *appcontext.Tree) (store.LineageSnapshot, *state.Deployment, error) {
	parent, siblings, err := l.parentOf(ctx, tree)
	if err != nil || parent.Lineage.ID == "" {
		return st, nil, err
	}
	if !parent.Lineage.Request.Applies() {
		return st, nil, revise.Refuse(st, fmt.Sprintf(
			"is a child of context %s, which has been uninstalled; nothing would remove its objects", parent.Lineage.Head.Context))
	}
	key, wanted := childrenKey(parent.Lineage.ID), resourcePaths(tree)
	st, err = l.succeed(ctx, st.Under(parent), tree, key, func(earlier store.LineageSnapshot) (affinity, error) {
		before, err := l.Contexts.Load(ctx, earlier.Lineage.Head.Context)
		if errors.Is(err, appcontext.ErrNotFound) || revise.IsMalformed(err) {
			return unrelated, nil
		} else if err != nil {
			return unrelated, err
		}
		switch held := resourcePaths(before); {
		case held.Equal(wanted):
			return certain, nil
		case !slices.Contains(siblings, before.ID) && held.HasAny(wanted.UnsortedList()...):
			// It is an earlier revision's child, and the client has moved to other clusters.
			return likely, nil
		}
		return unrelated, nil
	})
	return st, &state.Deployment{Key: key, Child: true}, err
}

func resourcePaths(tree *appcontext.Tree) sets.Set[appcontext.Path] {
	paths := sets.New[appcontext.Path]()
	for path := range tree.Resources() {
		paths.Insert(path)
	}
	return paths
}

// parentOf finds a child's parent, and the children that its current context lists. The parent has no ID if there is none.
func (l Linker) parentOf(ctx context.Context, child *appcontext.Tree) (parent store.LineageSnapshot, children []appcontext.ID, _ error) {
	known, err := l.Store.Deployments(ctx, groupKey(child.Meta))
	if err != nil {
		return parent, nil, err
	}
	heads := make([]appcontext.ID, len(known.Lineages))
	for i, st := range known.Lineages {
		heads[i] = st.Lineage.Head.Context
	}
	metas, err := l.Store.Metas(ctx, heads...)
	if err != nil {
		return parent, nil, err
	}
	at := slices.IndexFunc(metas, func(meta appcontext.Meta) bool { return slices.Contains(meta.ChildContextIDs, child.ID) })
	if at < 0 {
		at, err = l.publisherOf(ctx, child, known.Lineages)
	}
	if at < 0 {
		return parent, nil, err
	}
	return known.Lineages[at], metas[at].ChildContextIDs, nil
}

// publisherOf finds the parent of a child that none lists. sds handles a deployment's intents at the same time, so
// it may write one list over another. The parent has a resource of the same name as the child: the Service that is
// made known. One that is installed comes before one that is not. The result is an index, or -1.
func (l Linker) publisherOf(ctx context.Context, child *appcontext.Tree, candidates []store.LineageSnapshot) (int, error) {
	names := sets.New[string]()
	for path := range child.Resources() {
		names.Insert(path.Resource)
	}
	found := -1
	for i, st := range candidates {
		if st.Lineage.Deployment.Version != child.Meta.Version {
			continue
		}
		tree, err := l.Contexts.Load(ctx, st.Lineage.Head.Context)
		if errors.Is(err, appcontext.ErrNotFound) || revise.IsMalformed(err) {
			continue
		} else if err != nil {
			return -1, err
		}
		hasService := slices.ContainsFunc(resourcePaths(tree).UnsortedList(), func(path appcontext.Path) bool { return names.Has(path.Resource) })
		if !hasService || tree.Meta.Namespace != child.Meta.Namespace {
			continue
		}
		if found = i; st.Lineage.Request.Applies() {
			break
		}
	}
	return found, nil
}
