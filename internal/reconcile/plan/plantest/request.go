package plantest

import (
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// Request is an install or an uninstall of a tree whose apps wait for no other.
type Request struct {
	Tree *appcontext.Tree
	// Inventory is by cluster.
	Inventory        map[string][]state.Entry
	Uninstall, Force bool
	// Done has the resources that the run had applied before it was interrupted.
	Done map[appcontext.Path]bool
}

// Work is what a request comes to on one cluster. The controller runs Prune only once Apply has succeeded.
type Work struct {
	Cluster      string
	Outline      plan.Outline
	Apply, Prune *plan.Plan
}

// Compile returns the work on each cluster of the tree or the inventory, by name.
func (r Request) Compile() ([]Work, error) {
	request := state.Request{Operation: appcontext.Install, Force: r.Force}
	if r.Uninstall {
		request.Operation = appcontext.Uninstall
	}
	planner, err := plan.New(state.Lineage{Request: request}, r.Tree, nil)
	if err != nil {
		return nil, err
	}
	names := slices.AppendSeq(slices.Collect(planner.Clusters()), maps.Keys(r.Inventory))
	slices.Sort(names)

	var all []Work
	for _, name := range slices.Compact(names) {
		on := plan.Cluster{Name: name, Inventory: r.Inventory[name]}
		batch := plan.Batch{Apps: slices.Collect(planner.AppsOn(name)), Applied: func(path appcontext.Path) bool { return r.Done[path] }}
		all = append(all, Work{Cluster: name, Outline: planner.Outline(on), Apply: planner.Apply(on, batch), Prune: planner.Prune(on)})
	}
	return all, nil
}
