// Package monitor makes the collected status of one app on one cluster: the value
// that ONAP and EMCO expect from the monitor which they would run in each cluster.
//
// The orchestrator does not trust our verdict. It decodes these objects into
// Kubernetes' Go types and judges them itself, and it dereferences some of their
// fields unchecked. So whatever is hidden or cut, each object that is listed must
// still decode, and must keep the fields in [kinds]. The package does no I/O.
package monitor

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	// maxBytes bounds the objects together. It leaves room in one etcd request for
	// the escaping of JSON inside a JSON string.
	maxBytes = 600 << 10
	// maxObjectBytes bounds the detail of one object, since the whole value is
	// written again whenever any object changes.
	maxObjectBytes = 32 << 10
)

// Report is what is known of one app on one cluster.
type Report struct {
	Ready bool
	// Run is the number of the last run that has ended, or 0 while the first is under way.
	// It makes the value change when a run ends, so that subscribers look at the context again.
	Run int64
	// Objects are in order of importance: if not all fit, the last are left out.
	Objects []Object
}

// Object is one live object.
type Object struct {
	Live *unstructured.Unstructured
	// Current is set if it was made from the present revision. Any other may hold Secret values
	// that we no longer know, so only its status is shown beside what the orchestrator reads.
	Current bool
	// NoStatus leaves its status out, as a rule for its kind may ask.
	NoStatus bool
}

// value has the lists of both ONAP and EMCO.
type value struct {
	Ready         bool              `json:"ready"`
	ResourceCount int               `json:"resourceCount"`
	Run           int64             `json:"run,omitempty"`
	Pods          []json.RawMessage `json:"podStatuses"`
	Services      []json.RawMessage `json:"serviceStatuses"`
	ConfigMaps    []json.RawMessage `json:"configMapStatuses"`
	Deployments   []json.RawMessage `json:"deploymentStatuses"`
	Secrets       []json.RawMessage `json:"secretStatuses"`
	DaemonSets    []json.RawMessage `json:"daemonSetStatuses"`
	Ingresses     []json.RawMessage `json:"ingressStatuses"`
	Jobs          []json.RawMessage `json:"jobStatuses"`
	StatefulSets  []json.RawMessage `json:"statefulSetStatuses"`
	CSRs          []json.RawMessage `json:"csrStatuses"`
	Resources     []resource        `json:"resourceStatuses"`
}

// resource is an object of a kind for which EMCO has no list.
type resource struct {
	Group     string `json:"group"`
	Version   string `json:"version"`
	Kind      string `json:"kind"`
	Name      string `json:"name"`
	Namespace string `json:"namespace,omitempty"`
	// Object is encoded as base64.
	Object []byte `json:"res"`
}

// Encode returns the value to store. hide takes Secret values out of a text.
func (r Report) Encode(hide func(string) string) string {
	v := value{Ready: r.Ready, Run: r.Run, ResourceCount: len(r.Objects)}
	for _, e := range fit(r.Objects, hide) {
		if e.kind.list != nil {
			list := e.kind.list(&v)
			*list = append(*list, e.encoded)
		}
		if !e.kind.listedByEMCO {
			v.Resources = append(v.Resources, e.resource(e.encoded))
		}
	}
	// The orchestrator panics on anything but JSON in a JSON string.
	return string(marshal(string(marshal(v))))
}

// entry is an object, at the level of detail that it has room for.
type entry struct {
	Object
	kind    kind
	encoded json.RawMessage
}

func (e entry) resource(encoded []byte) resource {
	kind := e.Live.GroupVersionKind()
	return resource{kind.Group, kind.Version, kind.Kind, e.Live.GetName(), e.Live.GetNamespace(), encoded}
}

// size is how many bytes of the value the entry takes with this encoding.
func (e entry) size(encoded []byte) (size int) {
	if e.kind.list != nil {
		size += len(encoded) + len(",")
	}
	if !e.kind.listedByEMCO {
		size += len(marshal(e.resource(encoded))) + len(",")
	}
	return size
}

// fit shares the room out. Every object first gets the fields that the orchestrator
// reads. What is left goes to their statuses, and only then to the rest of them.
func fit(objects []Object, hide func(string) string) []entry {
	room := maxBytes
	var entries []entry
	for _, o := range objects {
		e := entry{Object: o, kind: kindOf(o.Live)}
		e.encoded = e.encode(essentials, hide)
		if size := e.size(e.encoded); size <= room {
			room -= size
			entries = append(entries, e)
		}
	}
	for _, level := range []detail{withStatus, everything} {
		for i, e := range entries {
			if level == everything && !e.Current {
				continue
			}
			fuller := e.encode(level, hide)
			growth := e.size(fuller) - e.size(e.encoded)
			if len(fuller) <= maxObjectBytes && growth <= room && e.kind.decodes(fuller) {
				room -= growth
				entries[i].encoded = fuller
			}
		}
	}
	return entries
}

func marshal[T value | resource | string | map[string]any](v T) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // every field is plain, or was decoded from JSON
	}
	return data
}
