package monitor

import (
	"encoding/json"
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/mcsync/mcsync/internal/cluster"
)

// detail is how much of an object is shown.
type detail int

const (
	// essentials is the object's name, and the fields that the orchestrator reads.
	essentials detail = iota
	withStatus
	everything
)

// fields selects parts of an object. A nil value selects the whole of its field, and
// any other value selects parts of that field, or of each item if the field is a list.
type fields map[string]fields

func whole(names ...string) fields {
	f := fields{}
	for _, name := range names {
		f[name] = nil
	}
	return f
}

// essentialMetadata has job-name because the orchestrator judges a Job's pods by their phase.
var essentialMetadata = fields{
	"name": nil, "namespace": nil, "uid": nil, "generation": nil, "creationTimestamp": nil,
	"labels": whole(cluster.TrackingLabel, "job-name"),
}

func (e entry) encode(level detail, hide func(string) string) json.RawMessage {
	essential := fields{"apiVersion": nil, "kind": nil, "metadata": essentialMetadata}
	if e.kind.spec != nil {
		essential["spec"] = e.kind.spec
	}
	if e.kind.status != nil {
		essential["status"] = e.kind.status
	}
	shown := map[string]any{}
	for name, field := range e.showable() {
		selected, isEssential := essential[name]
		switch {
		case isEssential && selected == nil:
			shown[name] = field
		case level == everything, level == withStatus && name == "status":
			shown[name] = hidden(field, selected, hide)
		case isEssential:
			shown[name] = only(field, selected)
		}
	}
	return marshal(shown)
}

// showable is the object without what must never be shown. It shares its parts with the live one.
func (e entry) showable() map[string]any {
	object := maps.Clone(e.Live.Object)
	metadata := maps.Clone(mapAt(object, "metadata"))
	object["metadata"] = metadata
	// These change with every write, which would have the whole value stored again.
	delete(metadata, "managedFields")
	delete(metadata, "resourceVersion")
	if annotations := maps.Clone(mapAt(metadata, "annotations")); annotations != nil {
		maps.DeleteFunc(annotations, func(name string, _ any) bool {
			return name == corev1.LastAppliedConfigAnnotation || strings.HasPrefix(name, "mcsync.io/")
		})
		metadata["annotations"] = annotations
	}
	if e.NoStatus {
		delete(object, "status")
	}

	switch e.Live.GroupVersionKind().GroupKind() {
	case secretKind:
		// Tools other than kubectl also keep a copy of what they applied in an annotation.
		delete(metadata, "annotations")
		delete(object, "data")
	case jobKind:
		// A Job that sets only parallelism has no completions, and the orchestrator
		// would panic. Such a Job is complete once one of its pods has succeeded.
		if spec := maps.Clone(mapAt(object, "spec")); spec != nil && spec["completions"] == nil {
			spec["completions"] = 1
			object["spec"] = spec
		}
	}
	return object
}

func mapAt(parent map[string]any, name string) map[string]any {
	child, _ := parent[name].(map[string]any)
	return child
}

// only returns the selected parts of a value.
func only(value any, selected fields) any {
	if selected == nil {
		return value
	}
	switch v := value.(type) {
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = only(item, selected)
		}
		return items
	case map[string]any:
		object := map[string]any{}
		for name, parts := range selected {
			if field, there := v[name]; there {
				object[name] = only(field, parts)
			}
		}
		return object
	default:
		return value
	}
}

// hidden returns all of a value, with Secret values hidden outside its essential parts.
// Those hold counts, addresses and the API's own words, and must stay as they are even
// if a Secret happens to hold one of them, such as the user name "replica".
func hidden(value any, essential fields, hide func(string) string) any {
	switch v := value.(type) {
	case string:
		return hide(v)
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = hidden(item, essential, hide)
		}
		return items
	case map[string]any:
		object := make(map[string]any, len(v))
		for name, field := range v {
			parts, isEssential := essential[name]
			switch {
			case isEssential && parts == nil:
				object[name] = field
			case isEssential, hide(name) == name:
				object[name] = hidden(field, parts, hide)
			}
		}
		return object
	default:
		return value
	}
}
