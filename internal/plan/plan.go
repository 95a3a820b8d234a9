// Package plan compiles a tree and an inventory to a graph. It does no I/O.
//
// There is one operation: make each cluster match the tree, and prune its
// inventory minus what is wanted. An install starts from an empty inventory,
// and an uninstall wants nothing.
package plan

import (
	"fmt"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/graph"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/manifest"
)

// Input is what a plan is made from.
type Input struct {
	Tree *appcontext.Tree
	// Inventory is what may be on each cluster.
	Inventory map[string][]ledger.Entry
	// Uninstall wants nothing. The tree then only says whose status an object is.
	Uninstall bool
	// Read takes each resource for the name of an object to read, and changes nothing.
	Read bool
	// Force lets nothing wait for a deletion that has failed.
	Force bool
	// Done is the resources that this run applied before it was interrupted.
	Done map[appcontext.Path]bool
	// Only, if not nil, is the resources to apply. Nothing else is applied, or pruned.
	Only []appcontext.Path
}

// Plan is a graph, and what its nodes mean.
type Plan struct {
	Graph graph.Graph
	// Steps has one element for each node.
	Steps []Step
	// Branches has one element for each lane.
	Branches []Branch
	// Items are the resources that get a status: the tree's, then those only pruned.
	Items []Item
	// Partial is set when the resources that have no steps keep the status that they have.
	Partial bool
	// Objects are the tree's distinct ones, and Redactor knows their Secrets' values.
	Objects  []*manifest.Object
	Redactor *manifest.Redactor
}

// Branch is the work on one cluster. No edge leaves it.
type Branch struct {
	Cluster string
	// Wanted is its tasks that apply, in listed order.
	Wanted []*Task
}

// Item is one resource's status.
type Item struct {
	Path appcontext.Path
	// Wanted resources end Applied, and the others Deleted.
	Wanted bool
	// InTree is false for a resource of an earlier revision.
	InTree bool
}

// Action is what a node does.
type Action uint8

const (
	// Join does nothing.
	Join Action = iota
	// Open heads a branch: it reaches the cluster, resolves scopes, outwaits an
	// earlier run, and records in the inventory what is about to be sent.
	Open
	// Apply sends an object.
	Apply
	// Reject fails at once, for a manifest that cannot be parsed.
	Reject
	// Establish waits until a CRD is served.
	Establish
	// Delete gives an object up.
	Delete
	// Vanish waits until a deleted object is gone.
	Vanish
	// Read fetches an object.
	Read
)

var kinds = [...]graph.Kind{
	Join: graph.Join, Open: graph.Wait, Apply: graph.Apply, Reject: graph.Apply,
	Establish: graph.Wait, Delete: graph.Delete, Vanish: graph.Wait, Read: graph.Apply,
}

func (a Action) String() string {
	return [...]string{"join", "open", "apply", "reject", "establish", "delete", "vanish", "read"}[a]
}

// Step is one node's meaning.
type Step struct {
	Action Action
	Branch int
	// Task is nil for Join and Open.
	Task *Task
}

// Task is one object on one cluster.
type Task struct {
	// Ref has the default namespace where the manifest has none. Whether the
	// kind has a namespace at all may be known only to the cluster.
	Ref       cluster.Ref
	Placement ledger.Placement
	// Items are the resources whose status depends on it.
	Items []int

	// Object and Policy are set for an apply.
	Object   *manifest.Object
	Policy   appcontext.Policy
	Approval *appcontext.Approval
	// Defined is the kind's definition, if the branch applies its CRD.
	Defined *manifest.Definition
	// Err is why a Reject fails.
	Err error
	// Namesake is set for a prune whose object is wanted after all, if its kind
	// turns out to have no namespace.
	Namesake bool
	// Holds is a wanted object that this Namespace or CRD would take with it. It
	// is then not deleted, and stays in the inventory for a later run.
	Holds *manifest.Identity
	// Regrouped is a wanted object of the same kind and name in another API group.
	// A cluster may serve one object in two, as it once did Ingresses.
	Regrouped *manifest.Identity
	// Elsewhere are the other clusters that want a pruned object.
	Elsewhere []string
}

// Name describes a node for people.
func (p *Plan) Name(id graph.ID) string {
	step := p.Steps[id]
	if step.Task == nil {
		return fmt.Sprintf("%s on %s", step.Action, p.Branches[step.Branch].Cluster)
	}
	return fmt.Sprintf("%s %s of %s", step.Action, step.Task.Placement.Resource, step.Task.Placement.App)
}
