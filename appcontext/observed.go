package appcontext

import (
	"encoding/json"
	"reflect"
	"time"
)

// Health is whether something works. It is apart from its [State]: a resource
// can be Applied and not Ready.
type Health string

// The healths.
const (
	Ready       Health = "Ready"
	Progressing Health = "Progressing"
	Degraded    Health = "Degraded"
	// Unknown means that the object cannot be seen now. It never hides behind an earlier Ready.
	Unknown Health = "Unknown"
)

// Drift is how a live object differs from what was applied.
type Drift string

// The kinds of drift.
const (
	// Changed means that someone has changed or removed a field that the manifest sets.
	Changed Drift = "Changed"
	Missing Drift = "Missing"
)

// Observed is what the clusters really hold at one level of a tree.
type Observed struct {
	// Health is the worst below: Degraded, then Unknown, Progressing and Ready.
	Health Health
	// Reason and Message say why it is not Ready. A workload's reason may be its
	// pods' own word, such as "ImagePullBackOff".
	Reason  Reason `json:",omitempty"`
	Message string `json:",omitempty"`
	// Progress goes from 0 to 1. Above a resource it is the mean of the resources'.
	Progress float64
	// ChangeTime is when this was last found to have changed.
	ChangeTime time.Time `json:",omitzero"`
	// LastSeenTime is set while the health is Unknown, if the objects were ever seen.
	LastSeenTime time.Time `json:",omitzero"`

	// Behind is set for what has not been given the current revision: a resource, an app on a cluster, or an app
	// on all its clusters. The rest of the record then speaks of what is there instead, so Ready does not mean
	// that the current revision works. It is never set for the context.
	Behind bool `json:",omitempty"`
	// Revision is the earlier revision that is there, or the oldest of several. It is 0 if there is none yet.
	Revision int64 `json:",omitempty"`
	// Partial is set if only a part of what is there is that revision's.
	Partial bool `json:",omitempty"`

	// Hold says who holds an app on a cluster, until when and why, if anyone does. The context's sums those up.
	Hold string `json:",omitempty"`

	// Chart and Images are set for an app on a cluster. Chart is of the revision that is there, as in "podinfo-6.7.1".
	// Images are those of its workloads' pods, sorted. There are none while the workloads cannot be seen.
	Chart  string   `json:",omitempty"`
	Images []string `json:",omitempty"`
	// Drifts is set there too. It has the first 20 of the resources that have drifted, by name.
	Drifts map[string]Drift `json:",omitempty"`

	// Drift and Objects are set for resources only.
	Drift   Drift          `json:",omitempty"`
	Objects []ObjectStatus `json:",omitempty"`

	// Counts is set above a resource.
	Counts *HealthCounts `json:",omitempty"`
	// Run is set for the context: the last run that had ended when this was observed.
	// Only if it is the status's own Run does the health speak of that run's result.
	Run int64 `json:",omitempty"`
}

func (o *Observed) equal(p *Observed) bool { return reflect.DeepEqual(o, p) }

// ObjectStatus is one live object's own .status, with Secret values hidden.
type ObjectStatus struct {
	// Object is such as "Deployment shop/web".
	Object string
	Status json.RawMessage
	// Truncated is set when the status was too large, and only its conditions, or nothing, are kept.
	Truncated bool `json:",omitempty"`
}

// HealthCounts is how many resources have each health, and how many have drifted.
type HealthCounts struct {
	Ready       int `json:",omitempty"`
	Progressing int `json:",omitempty"`
	Degraded    int `json:",omitempty"`
	Unknown     int `json:",omitempty"`
	Drifted     int `json:",omitempty"`
	// Behind is how many are still at an earlier revision. Unless the record itself
	// is [Observed.Behind], none of them counts as Ready: one that works is Progressing.
	Behind int `json:",omitempty"`
}

// Total is the number of resources.
func (c HealthCounts) Total() int { return c.Ready + c.Progressing + c.Degraded + c.Unknown }

// Encode gives the value to store under a [Path.ObservedKey].
func (o Observed) Encode() string { return encode(o) }

// ObservedKey is the key of the path's [Observed].
func (p Path) ObservedKey(id ID) string { return p.Key(id) + "observed/" }

// KindRule says how the objects of one kind are observed.
type KindRule struct {
	// Group is "" for the core group.
	Group string `json:",omitempty"`
	Kind  string
	// Ready and Degraded are CEL expressions over the live object, called self,
	// that give a boolean. An object for which neither holds is Progressing.
	// Without Ready, the built-in rules decide what Degraded does not.
	Ready    string `json:",omitempty"`
	Degraded string `json:",omitempty"`
	// Message is a CEL expression that gives a string: why the object is not Ready.
	Message string `json:",omitempty"`
	// SkipStatus keeps the objects' .status out of etcd. Their health is still judged.
	SkipStatus bool `json:",omitempty"`
}
