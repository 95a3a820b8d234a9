// Package succession links the contexts that an orchestrator writes for one deployment.
//
// An orchestrator writes a new context each time that it instantiates a deployment, and
// may do so while the last one is still being uninstalled. Only meta/ links the two. The
// new context joins the old one's lineage, so one worker and one inventory serve both:
// the last request wins, and whatever the old context left is applied or pruned.
package succession

import (
	"context"
	"net/url"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

// Linker finds the lineage that a context belongs in.
type Linker struct {
	Store    *store.Store
	Contexts *appcontext.Store
	// Allow returns an error if the caller may not act on a lineage.
	Allow func(context.Context, store.LineageSnapshot) error
}

// DeploymentOf tells which deployment a context of a lineage belongs to. For a child context see identifyChild.
func DeploymentOf(meta appcontext.Meta, lineage state.Lineage) *state.Deployment {
	// The orchestrator lists the services in no fixed order, and a label that changes replaces pods.
	d := &state.Deployment{Version: meta.Version, Services: slices.Sorted(slices.Values(meta.Services))}
	if len(meta.ChildContextIDs) > 0 && len(meta.Services) == 0 {
		// sds drops the services from meta/ when it lists a child there.
		d.Services = lineage.Deployment.Services
	}
	switch {
	case meta.Project == "" || isChild(meta):
	case meta.CompositeApp != "" && meta.DeploymentIntentGroup != "":
		d.Key = groupKey(meta) + keyOf(meta.CompositeApp)
	case meta.CompositeApp == "" && meta.LogicalCloud != "":
		d.Key = keyOf("cloud", meta.Project, meta.LogicalCloud)
	}
	return d
}

// groupKey begins the key of every deployment with the context's project and deployment intent group.
func groupKey(meta appcontext.Meta) string {
	return keyOf("group", meta.Project, meta.DeploymentIntentGroup)
}

func keyOf(names ...string) (key string) {
	for _, name := range names {
		key += url.PathEscape(name) + "/"
	}
	return key
}

// isNew reports whether nothing ties the context to a lineage, or to objects on clusters.
func isNew(st store.LineageSnapshot) bool {
	return st.Lineage.Head.Number == 0 && st.Lineage.ID == st.Context && !st.Inheritable()
}

// Identify returns the snapshot on which to install an orchestrator's tree, and its deployment.
func (l Linker) Identify(ctx context.Context, st store.LineageSnapshot, tree *appcontext.Tree) (store.LineageSnapshot, *state.Deployment, error) {
	if isChild(tree.Meta) {
		return l.identifyChild(ctx, st, tree)
	}
	deployment := DeploymentOf(tree.Meta, st.Lineage)
	if deployment.Key == "" {
		return st, deployment, nil
	}
	st, err := l.succeed(ctx, st, tree, deployment.Key, func(earlier store.LineageSnapshot) (affinity, error) {
		holds, err := l.Store.HoldsObjects(ctx, earlier.Lineage)
		sameVersion := earlier.Lineage.Deployment.Version == deployment.Version
		switch inUse := holds || earlier.Running; {
		case sameVersion && inUse:
			return certain, err
		case inUse && earlier.Lineage.Request.Operation == appcontext.Uninstall:
			// Each version of a composite app has groups of its own, which may run side by side.
			// But one that is being uninstalled has given its objects up.
			return likely, err
		case sameVersion:
			// The orchestrator can still roll back to the contexts of an earlier instantiation.
			return possible, err
		}
		return unrelated, err
	})
	return st, deployment, err
}

// affinity ranks the lineages that a new context could succeed.
type affinity int

const (
	unrelated affinity = iota
	possible
	likely
	certain
)

// succeed puts a new context in the lineage under key that has the highest affinity, if any is related.
func (l Linker) succeed(ctx context.Context, st store.LineageSnapshot, tree *appcontext.Tree, key string, rank func(store.LineageSnapshot) (affinity, error)) (store.LineageSnapshot, error) {
	if !isNew(st) {
		return st, nil
	}
	known, err := l.Store.Deployments(ctx, key)
	if err != nil {
		return st, err
	}
	var predecessor store.LineageSnapshot
	highest := unrelated
	for _, earlier := range known.Lineages {
		// A lineage has one set of credentials, and its objects may be out of another's reach.
		if earlier.Lineage.Account != plan.Account(state.Lineage{}, tree) {
			continue
		}
		a, err := rank(earlier)
		if err != nil {
			return st, err
		}
		if a > highest {
			predecessor, highest = earlier, a
		}
	}
	st = st.Among(known)
	if highest == unrelated {
		return st, nil
	}
	// The run may prune on clusters that the new tree does not name.
	return predecessor.Then(st), l.Allow(ctx, predecessor)
}
