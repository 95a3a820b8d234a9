package spec

import "time"

// Deploy is the plan that defines what is wanted.
const Deploy = "deploy"

// PreInstall names the step that runs a chart's pre-install hooks.
const PreInstall = "pre-" + string(Install)

// MaxSteps bounds one plan on one cluster, once it is expanded. Its status is one value in etcd.
const MaxSteps = 2000

// Occasion is why a plan runs, in Helm's terms.
type Occasion string

// The occasions.
const (
	Install  Occasion = "install"
	Upgrade  Occasion = "upgrade"
	Rollback Occasion = "rollback"
)

// Step is a step with every expression, repetition and call resolved. At most one
// of Apply, Run, Delete and Steps is set, and one with none does nothing.
type Step struct {
	// Name tells it from its siblings, and holds no slash.
	Name string
	// Apply, Run and Delete name a rendering's resources and extras, in order.
	Apply  []string `json:",omitempty"`
	Run    []Launch `json:",omitempty"`
	Delete []string `json:",omitempty"`
	Steps  []Step   `json:",omitempty"`
	// Await only waits for resources to be Ready. The compiler adds it, for a rollout.
	Await []string `json:"-"`

	// Parallel is how many of Steps may go at once. 0 means 1.
	Parallel int `json:",omitempty"`
	// Skipped marks a step whose condition was false. It has nothing but a name.
	Skipped bool `json:",omitempty"`
	// On, if set, leaves the step out on any other occasion.
	On Occasion `json:",omitempty"`

	// Ready makes an Apply or a Run wait for each object's health. A Run waits
	// for its Jobs and Pods to complete in any case.
	Ready bool `json:",omitempty"`
	// Need is the percentage of a workload's replicas that must be ready. 0 means all.
	Need int `json:",omitempty"`
	// Timeout bounds one attempt's wait. 0 means no limit.
	Timeout time.Duration `json:",omitempty"`
	// Attempts is how often a wait that times out, or a Job that fails, is tried. 0 means 1.
	Attempts int `json:",omitempty"`

	// OnError runs after the final failure. The step still fails, unless Ignore is set.
	OnError []Step `json:",omitempty"`
	Ignore  bool   `json:",omitempty"`

	// Outputs are read when a Run has completed, before its objects are cleared away.
	Outputs []Output `json:",omitempty"`
	// Item, if set, is noted in what the cluster has last applied when the step completes.
	Item *Item `json:",omitempty"`
}

// Launch is an object that a step creates afresh.
type Launch struct {
	Name string
	// Reuse applies over an earlier object of this name, in place of deleting it
	// first. A Job or a Pod is never reused: its result would be an old one.
	Reuse bool `json:",omitempty"`
	// Generated are the keys of a Secret whose values a chart has drawn at random.
	// If the Secret is there already, it is applied in place, and they keep their values.
	Generated []string `json:",omitempty"`
	// Framed has those of them whose value has one drawn text among fixed text, as a URL has a password.
	// It gives how many bytes come before and after the drawn one.
	Framed map[string][2]int `json:",omitempty"`
	// These delete the object when its step ends: unless it failed itself, and if it did.
	CleanOnSuccess bool `json:",omitempty"`
	CleanOnFailure bool `json:",omitempty"`
}

// Item is one repetition of a step.
type Item struct {
	// Each names the repeated step. One that lies inside an item begins with that item's [Item.Key].
	Each string
	// Value is the item's variables, as a JSON object with sorted keys.
	Value string
	// Removed is set on the step that takes leave of an item.
	Removed bool `json:",omitempty"`
}

// Key is the prefix of the Each of whatever is repeated inside the item.
func (i Item) Key() string { return i.Each + "/" + i.Value + "/" }
