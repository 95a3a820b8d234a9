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

// Plan is a graph of work on one cluster, and what its nodes mean.
type Plan struct {
	Cluster string
	Graph   graph.Graph
	// Steps has one element for each node.
	Steps []Step
	// Items are the resources on the cluster. The plan decides the statuses of those that its steps name.
	Items []Item
	// Runs are the apps' own plans that its nodes carry out.
	Runs []*Run
	// Wanted are the objects that it applies, which its Open node records in the inventory at once.
	Wanted []*Task
	// Pruned are those that are to be deleted later. One may have to go early, to make way for a wanted one.
	Pruned []*Task
	// Objects are all that the cluster gets. Redactor knows the values of the revision's Secrets and secret parameters.
	Objects  []*manifest.Object
	Redactor *manifest.Redactor
}

// Item is one resource's status or, with no resource in its path, what else
// counts for an app on a cluster: its steps, its dependencies, its turn.
type Item struct {
	Path appcontext.Path
	// Wanted resources end Applied, and the others Deleted.
	Wanted bool
}

// Action is what a node does.
type Action uint8

const (
	// Join does nothing.
	Join Action = iota
	// Open heads a plan that writes: it reaches the cluster, resolves scopes, outwaits an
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
	// Reach waits for a cluster to answer.
	Reach
	// Render has a target rendered for a cluster that has answered.
	Render
	// Admit waits until the coordinator lets an app's removal begin.
	Admit
	// Begin notes that a cluster has begun a rendering's plan.
	Begin
	// Ready waits for an object's health.
	Ready
	// Launch creates an object afresh, and waits for it to complete.
	Launch
	// Remove deletes an object for a step, and waits until it is gone.
	Remove
	// Abandon gives up an object on a cluster that is gone.
	Abandon
	// Watch tells of each change to an object's health, and never ends by itself.
	Watch
)

var actions = [...]struct {
	name string
	kind graph.Kind
}{
	Join: {"join", graph.Join}, Open: {"open", graph.Wait}, Apply: {"apply", graph.Apply}, Reject: {"reject", graph.Apply},
	Establish: {"establish", graph.Wait}, Delete: {"delete", graph.Delete}, Vanish: {"vanish", graph.Wait}, Read: {"read", graph.Apply},
	Ensure: {"ensure", graph.Apply}, Render: {"render", graph.Wait}, Admit: {"admit", graph.Wait}, Begin: {"begin", graph.Wait},
	Ready: {"ready", graph.Wait}, Launch: {"launch", graph.Wait}, Remove: {"remove", graph.Wait}, Reach: {"reach", graph.Wait},
	Abandon: {"abandon", graph.Delete}, Watch: {"watch", graph.Wait},
}

func (a Action) String() string { return actions[a].name }

// Sends reports whether the node is over once its request has been answered.
func (a Action) Sends() bool {
	return actions[a].kind == graph.Apply || actions[a].kind == graph.Delete
}

// OnlyWaits reports whether the node does nothing but wait, so that a dry run can pass over it.
func (a Action) OnlyWaits() bool {
	return a == Establish || a == Vanish || a == Ready
}

// Step is one node's meaning.
type Step struct {
	Action Action
	// Greets has an Open make sure that the cluster answers, however recently it has.
	Greets bool
	// Task is set for an action on an object.
	Task *Task
	// Items are those whose status depends on the node.
	Items []int
	// Terms is nil unless the node is part of something larger.
	*Terms
}

// Terms is a node's place in an app's steps.
type Terms struct {
	// Path is the app and the cluster.
	Path appcontext.Path
	// Part is the step that the node belongs to, and Mark what its end means.
	Part *Part
	Mark Mark
	// Since, if it is set, is when the Timeout of a node with no Part began.
	Since time.Time
	// Index is a Launch's place in its step.
	Index int
	// Installs is set on the last Launch of a chart's pre-install hooks.
	Installs bool
	// Fleeting is set on a Launch whose object is deleted if it fails.
	Fleeting bool
	// Outputs are set on the last Launch of a step that has any. Reporter is then the step's last Job or Pod.
	Outputs  []spec.Output
	Reporter *Task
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
	// TargetEnded is the outcome of a target's apply or removal.
	TargetEnded
	// TargetSent is when all that is left of a target's plan is to wait for health.
	TargetSent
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
	// Rivals are the wanted objects that come before it, and are the same object unless their namespaces turn out to count.
	Rivals []*Task
	// Restores is set for a repair. It is sent only while the object's last apply was of this very manifest.
	Restores bool
	// waitOn names the resource that must be applied first.
	waitOn string
	// Defined is the kind's definition, if the revision has its CRD.
	Defined *manifest.Definition
	// Unbound says why its manifest still lacks an output of the app's steps. It is then not sent.
	Unbound string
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
		return fmt.Sprintf("%s on %s", step.Action, p.Cluster)
	}
	return fmt.Sprintf("%s %s of %s", step.Action, step.Task.Placement.Resource, step.Task.Placement.App)
}
