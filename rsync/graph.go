package rsync

import (
	"context"
	"fmt"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

// GraphQuery selects what [Synchronizer.PlanGraph] draws.
type GraphQuery struct {
	// App leaves the other apps out. Plan is one of its plans, in place of the one that the revision runs.
	App, Plan string
	// Cluster is the one whose steps are drawn. The default is each app's first.
	Cluster string
}

// Graph is apps, what they depend on, and the steps of their plans.
type Graph struct {
	// Nodes has each after its parent.
	Nodes []Node
	Edges []Edge
}

// NodeKind is what a [Node] stands for.
type NodeKind string

// The kinds of node.
const (
	NodeApp     NodeKind = "app"
	NodeRollout NodeKind = "rollout"
	// NodeGroup is a plan, or a step that has steps. It is the parent of others.
	NodeGroup NodeKind = "group"
	NodeStep  NodeKind = "step"
	// NodeJunction is where parallel steps part or meet.
	NodeJunction NodeKind = "junction"
)

// Node is one thing in a [Graph].
type Node struct {
	// ID has only letters and digits. Parent is that of the group which it is inside, if any.
	ID, Parent string
	Kind       NodeKind
	// Label and Detail are plain text, which a drawing must escape.
	Label, Detail string
	// State is empty for what has not run.
	State PlanState
}

// EdgeKind is why an [Edge] is there.
type EdgeKind string

// The kinds of edge.
const (
	EdgeOrder EdgeKind = "order"
	// EdgeDependency leads from an app to one that depends on it.
	EdgeDependency EdgeKind = "dependency"
	// EdgeFailure leads from a step or a group to its handler.
	EdgeFailure EdgeKind = "failure"
)

// Edge leads from what goes first to what follows.
type Edge struct {
	From, To string
	Kind     EdgeKind
	Label    string
}

// PlanGraph returns the order in which a lineage's current context is applied, and how far
// that has got. Of a tree that no app file made, it has the apps and their dependencies.
func (s *Synchronizer) PlanGraph(ctx context.Context, ref string, query GraphQuery) (Graph, error) {
	if query.Plan != "" && query.App == "" {
		return Graph{}, invalidError(fmt.Sprintf("plan %.80q needs its app", query.Plan))
	}
	st, err := s.find(ctx, ref)
	if err != nil {
		return Graph{}, err
	}
	only := PlanQuery{App: query.App, Cluster: query.Cluster}
	p, err := s.store.Progress(ctx, st.Lineage.ID, only.path())
	if err != nil {
		return Graph{}, err
	}
	if p.Spec == nil && query.Plan == "" {
		tree, err := s.contexts.Load(ctx, p.Context)
		if err != nil {
			return Graph{}, err
		}
		p.Spec = outline(tree)
	}
	if err := only.check(store.Progress{LineageSnapshot: p.LineageSnapshot, Spec: p.Spec}); err != nil {
		return Graph{}, err
	}
	d := drawing{Progress: p, query: query, hide: hider(p.Spec.Secrets())}
	if err := d.apps(); err != nil {
		return Graph{}, err
	}
	return d.Graph, nil
}

// outline gives a tree's apps and targets as a revision. The targets have no plan.
func outline(tree *appcontext.Tree) *spec.Revision {
	s := &spec.Revision{Targets: map[appcontext.Path]spec.Target{}}
	for _, a := range tree.Apps {
		for _, c := range a.Clusters {
			s.Targets[appcontext.Path{App: a.Name, Cluster: c.Name}] = spec.Target{Rendered: &spec.Rendered{}}
		}
		s.Apps = append(s.Apps, spec.App{Name: a.Name, DependsOn: plan.Dependencies(a)})
	}
	return s
}
