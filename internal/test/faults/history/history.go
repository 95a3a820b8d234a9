// Package history is the record of a run of the fault suite, and the check of
// mcsync's guarantees on it. It does no I/O and imports none of the product, so
// a mistake there cannot be repeated here.
package history

import (
	"fmt"
	"slices"
	"time"
)

// Time is on the recorder's one clock, from the start of the run.
type Time = time.Duration

// Someone is the sender of the writes that no replica or agent sent.
const Someone = "someone"

// History is all that was seen. Changes and each object's Writes are complete and in order.
type History struct {
	Specs   []Spec
	Calls   []Call
	Writes  []Write
	Tasks   []Task
	Txns    []Txn
	Changes []Change
	Leases  []Lease
	Faults  []Fault
	// Aliases gives, for each second name of a cluster, the name by which an Object knows that cluster.
	Aliases map[string]string `json:",omitempty"`
	// RequestTimeout is the replicas'.
	RequestTimeout Time
	// Left is what the clusters held after everything was uninstalled and deleted.
	Left []Found
	// Secrets are texts that may show only in the manifests that an orchestrator wrote.
	Secrets []string
	// Logs are by replica or agent.
	Logs map[string]string `json:"-"`
}

// Object names an object. No two namespaces of a run have one of the same kind and name.
type Object struct{ Cluster, Kind, Name string }

func (o Object) String() string { return fmt.Sprintf("%s %s on %s", o.Kind, o.Name, o.Cluster) }

// State is what matters of an object. A nil one is absent.
type State struct {
	UID string
	// Owners are lineages.
	Owners []string `json:",omitempty"`
	Value  string   `json:",omitempty"`
}

func (s *State) ownedBy(lineage string) bool { return s != nil && slices.Contains(s.Owners, lineage) }

func (s *State) String() string {
	if s == nil {
		return "absent"
	}
	return fmt.Sprintf("%q, owned by %v", s.Value, s.Owners)
}

// Found is an object that a cluster listed.
type Found struct {
	Object Object
	State  State
}

// Spec is one revision's content, as its client meant it.
type Spec struct {
	// Name is also that of a ConfigMap in no other spec, by which a context shows its spec.
	Name    string
	Objects []Wanted
	// Jobs are what its run steps create.
	Jobs []Object `json:",omitempty"`
	// Hooks are what its chart's hooks create.
	Hooks []Wanted `json:",omitempty"`
	// Breaks is set if a hook of its chart fails on an upgrade.
	Breaks bool `json:",omitempty"`
}

// Wanted is an object of a spec.
type Wanted struct {
	Object Object
	Value  string
	Role   Role `json:",omitempty"`
}

func (s Spec) wants(o Object) bool {
	return slices.ContainsFunc(s.Objects, func(w Wanted) bool { return w.Object == o })
}

// keeps reports whether an object in some state must stay. Its own mark lets one go that is to have another value.
func (s Spec) keeps(o Object, state *State) bool {
	return slices.ContainsFunc(s.Objects, func(w Wanted) bool {
		return w.Object == o && (w.Role != MarkedData || w.Value == state.Value)
	})
}

// hasChartOn reports whether the chart is placed on a cluster, under any name.
func (s Spec) hasChartOn(cluster string) bool {
	return slices.ContainsFunc(s.Hooks, func(w Wanted) bool { return w.Object.Cluster == cluster })
}

// Verb is what a client asks for.
type Verb string

// The verbs. Apply also stands for an orchestrator's install, update and rollback.
const (
	Apply     Verb = "Apply"
	Rollback  Verb = "Rollback"
	Retry     Verb = "Retry"
	Cancel    Verb = "Cancel"
	Uninstall Verb = "Uninstall"
	Delete    Verb = "Delete"
)

// Call is a client's call and its answer.
type Call struct {
	Start, End Time
	Replica    string
	Verb       Verb
	// Target is a name, or a context's id.
	Target string
	Spec   string `json:",omitempty"`
	// Context and Run are the answer. An orchestrator is told no run.
	Context string `json:",omitempty"`
	Run     int64  `json:",omitempty"`
	Error   string `json:",omitempty"`
}

// Write is a request to change an object. Those of one object are forwarded one at a time.
type Write struct {
	By string
	// Pulled is set if By is an agent.
	Pulled bool `json:",omitempty"`
	Method string
	Object Object
	// Arrived is when the relay had it. Any effect came between Start and End.
	Arrived, Start, End Time
	// Code is the API server's answer, or 0 if a fault kept the request from it.
	Code int
	// Guarded is set for a delete that names a UID and a resource version.
	Guarded       bool `json:",omitempty"`
	Before, After *State
}

func (w Write) creates() bool { return w.Before == nil && w.After != nil }
func (w Write) deletes() bool { return w.Before != nil && w.After == nil }

func (w Write) String() string {
	return fmt.Sprintf("%s's %s of %s at %v", w.By, w.Method, w.Object, w.Arrived)
}

// Task is an apply or a delete that passed from a replica towards an agent.
type Task struct {
	Object  Object
	Lineage string
	// Via is the replica that had the link. It may have relayed for another.
	Via string
	// Grants are when the task left there, and when each renewal of its grant did.
	Grants []Time
	// Reported is when the agent sent its outcome, if it did.
	Reported Time `json:",omitempty"`
}

// Txn is a replica's transaction that etcd said had changed something.
type Txn struct {
	By         string
	Start, End Time
	Revision   int64
}

// Change is an event from a watch on etcd.
type Change struct {
	Revision int64
	Seen     Time
	Key      string
	Value    string `json:",omitempty"`
	Deleted  bool   `json:",omitempty"`
	Lease    int64  `json:",omitempty"`
}

// Lease is one that etcd granted to a replica.
type Lease struct {
	ID int64
	By string
	// Revoked is when the replica asked to give it up, if it did.
	Revoked Time `json:",omitempty"`
}

// Fault is one that was injected.
type Fault struct {
	Kind       string
	Start, End Time
	// Killed is the replica that was killed at Start.
	Killed string `json:",omitempty"`
	// Etcd is set if it troubled etcd, or the way there.
	Etcd bool `json:",omitempty"`
}
