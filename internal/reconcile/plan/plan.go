// Package plan compiles a tree and an inventory to a graph. It does no I/O.
//
// There is one operation: make each cluster match the tree, and prune its
// inventory minus what is wanted. An install starts from an empty inventory,
// and an uninstall wants nothing.
package plan

import (
	"fmt"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// Input is what a plan is made from.
type Input struct {
	Tree *appcontext.Tree
	// Script is nil unless the tree was rendered from a bundle.
	Script *spec.Revision
	// Inventory is what may be on each cluster.
	Inventory map[string][]state.Entry
	// Gone are the clusters that were removed by force. What is not wanted on them is given up.
	Gone map[string]bool

	// Uninstall wants nothing. The tree then only says whose status an object is.
	Uninstall bool
	// Read takes each resource for the name of an object to read, and changes nothing.
	Read bool
	// Force runs no hooks, and lets nothing wait for a deletion that has failed.
	Force bool

	// Done is the resources that this run applied before it was interrupted.
	Done map[appcontext.Path]bool
	// Repair is the resources that have drifted, and are to go again.
	Repair []appcontext.Path
	// Reopened limits the plan to Repair, places that are late, and triggered plans:
	// what the run left undone when it ended stays so until someone asks again.
	Reopened bool
	// Stored are the statuses of apps on clusters and, in a reopened run, of the resources that are not Applied.
	Stored map[appcontext.Path]appcontext.Status

	Lineage state.Lineage
	// Now and the journal's contents are needed only with a Script.
	Now        time.Time
	Snapshots  map[appcontext.Path]state.LastApplied
	Executions map[appcontext.Path][]state.Execution
	Rollouts   map[string]state.RolloutStatus
	// Held are earlier trees, for repairs on clusters that this revision has not reached.
	Held map[appcontext.ID]*appcontext.Tree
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
	// Runs are the plans that its nodes carry out, and Rollouts what their Admit nodes wait for.
	Runs     []*Run
	Rollouts []*Rollout
	// Dependents has the joins that wait for an app to be Ready: under its path
	// on a cluster, or under the app's own path if they wait for all its clusters.
	Dependents map[appcontext.Path][]graph.ID
	// Overtaken are the executions that will never end, since their branch has been replaced.
	Overtaken []*Run
	// Partial is set when the resources that have no steps keep the status that they have.
	Partial bool
	// Leftovers are the clusters whose trouble does not keep the context from being Instantiated.
	Leftovers map[string]bool
	// Objects are the tree's distinct ones, and Redactor knows their Secrets' values.
	Objects  []*manifest.Object
	Redactor *manifest.Redactor
}

// Branch is the work on one cluster. Only dependencies between apps lead out of it.
type Branch struct {
	Cluster string
	// Wanted is its tasks that apply, in listed order.
	Wanted []*Task
	// Pruned is those that an update deletes once all the others are applied.
	Pruned []*Task
}

// Item is one resource's status or, with no resource in its path, what else
// counts for an app on a cluster: its steps, its dependencies, its turn.
type Item struct {
	Path appcontext.Path
	// Wanted resources end Applied, and the others Deleted.
	Wanted bool
	// Fixed, if it is set, is the status of an item that has no nodes.
	Fixed *appcontext.Status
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
	// Ensure creates a Namespace if it is missing, and makes it nobody's.
	Ensure
	// Render waits for a cluster to answer, and has a chart rendered for it.
	Render
	// Admit waits for a cluster's turn in a rollout.
	Admit
	// Begin notes that a cluster has begun a branch's plan.
	Begin
	// Ready waits for an object's health.
	Ready
	// Launch creates an object afresh, and waits for it to complete.
	Launch
	// Remove deletes an object for a step, and waits until it is gone.
	Remove
	// Sleep waits for its timeout.
	Sleep
	// Abandon gives up an object on a cluster that is gone.
	Abandon
)

var actions = [...]struct {
	name string
	kind graph.Kind
}{
	Join: {"join", graph.Join}, Open: {"open", graph.Wait}, Apply: {"apply", graph.Apply}, Reject: {"reject", graph.Apply},
	Establish: {"establish", graph.Wait}, Delete: {"delete", graph.Delete}, Vanish: {"vanish", graph.Wait}, Read: {"read", graph.Apply},
	Ensure: {"ensure", graph.Apply}, Render: {"render", graph.Wait}, Admit: {"admit", graph.Wait}, Begin: {"begin", graph.Wait},
	Ready: {"ready", graph.Wait}, Launch: {"launch", graph.Wait}, Remove: {"remove", graph.Wait}, Sleep: {"sleep", graph.Wait},
	Abandon: {"abandon", graph.Delete},
}

func (a Action) String() string { return actions[a].name }

// Sends reports whether the node is over once its request has been answered.
func (a Action) Sends() bool {
	return actions[a].kind == graph.Apply || actions[a].kind == graph.Delete
}

// OnlyWaits reports whether the node does nothing but wait, so that a dry run can pass over it.
func (a Action) OnlyWaits() bool {
	return a == Establish || a == Vanish || a == Admit || a == Ready || a == Sleep
}

// Step is one node's meaning.
type Step struct {
	Action Action
	Branch int
	// Task is set for an action on an object.
	Task *Task
	// Items are those whose status depends on the node.
	Items []int
	// Terms is nil unless the node is part of something larger.
	*Terms
}

// Terms is a node's place in an app's steps, dependencies and rollout.
type Terms struct {
	// Path is the app and the cluster.
	Path appcontext.Path
	// Part is the step that the node belongs to, and Mark what its end means.
	Part *Part
	Mark Mark
	// Member is set on the nodes that lead up to a cluster's turn, and on the end that its rollout judges by.
	Member *Member
	// Awaits says what a join waits for.
	Awaits string
	// Wanted replaces the branch's, for an Open that serves one app.
	Wanted []*Task
	// Index is a Launch's place in its step.
	Index int
	// Installs is set on the last Launch of a chart's pre-install hooks.
	Installs bool
	// These are as in [spec.Step] and [spec.Launch].
	Timeout        time.Duration
	Attempts, Need int
	Health, Reuse  bool
	Generated      []string
	Framed         map[string][2]int
}

// Mark is a join that stands for a moment.
type Mark uint8

// The marks.
const (
	// PartBegun and PartEnded bracket a step.
	PartBegun Mark = iota + 1
	PartEnded
	// RunEnded is an execution's outcome, and RunOver the end of its last node.
	RunEnded
	RunOver
	// Leaving is where an app's removal begins.
	Leaving
)

// Task is one object on one cluster.
type Task struct {
	// Ref has the default namespace where the manifest has none. Whether the
	// kind has a namespace at all may be known only to the cluster.
	Ref       cluster.Ref
	Placement state.Placement
	// Items are the resources whose status depends on it.
	Items []int

	// Object and Policy are set for an apply.
	Object   *manifest.Object
	Policy   appcontext.Policy
	Approval *appcontext.Approval
	FieldRules
	// Extra is set for an object that only a step names.
	Extra bool
	// IfAbsent and IfOurs are as in [cluster.ApplyRequest].
	IfAbsent, IfOurs bool
	// Awaited is set if a node waits for its health.
	Awaited bool
	// waitOn names the resource that must be applied first.
	waitOn string
	// Defined is the kind's definition, if the branch applies its CRD.
	Defined *manifest.Definition
	// Err is why a Reject fails.
	Err error
	// Namesake is set for a prune whose object is wanted after all, if its kind
	// turns out to have no namespace.
	Namesake bool
	// Stays says why a Namespace or a CRD is not pruned yet. It stays in the inventory, for a later run.
	Stays string
	// Safeguard says why an object with data is not pruned now, once it is known not to be wanted under another name. It too stays in the inventory.
	Safeguard string
	// Workloads are, for a ConfigMap or a Secret that is pruned, the wanted objects whose pods may still name it.
	Workloads []*Task
	// Regrouped is a wanted object of the same kind and name in another API group.
	// A cluster may serve one object in two, as it once did Ingresses.
	Regrouped *manifest.Identity
	// Elsewhere are the other clusters that want a pruned object.
	Elsewhere []string
}

// Name describes a node for people.
func (p *Plan) Name(id graph.ID) string {
	step := p.Steps[id]
	if step.Task == nil && step.Terms != nil {
		return fmt.Sprintf("%s %s on %s", step.Action, step.Path.App, step.Path.Cluster)
	}
	if step.Task == nil {
		return fmt.Sprintf("%s on %s", step.Action, p.Branches[step.Branch].Cluster)
	}
	return fmt.Sprintf("%s %s of %s", step.Action, step.Task.Placement.Resource, step.Task.Placement.App)
}
