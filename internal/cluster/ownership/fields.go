package ownership

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/csaupgrade"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// Each field of a live object has an owner, which its managedFields name: us, someone's hand, or a
// controller. A field that has none is a default. Apply, diff and drift all follow one rule:
//
//   - A field that the manifest sets is ours. A change to it is drift, and an apply puts it back.
//     On an adopted object, we never take a field from another owner for the first time (conflict.go).
//   - A field that the manifest leaves free belongs to whoever fills it in (free.go), and a replica
//     count to a controller that scales it (replicas.go).
//   - A field that we no longer set goes (stale.go), and so does one that stands in the way of a field
//     that we do set (blockers.go).
//   - Any other field is left as it is.
//
// Those files make no requests. Package kube does.

const (
	// FieldManager is the name under which mcsync writes.
	FieldManager = "mcsync"
	helmManager  = "helm"
	// unknownManager is the server's name for whoever wrote an object before it kept managedFields.
	unknownManager = "before-first-apply"
)

// handTools are the field managers of the tools that people edit objects with. A tool may add a dash
// and more to its name, as in kubectl-edit. A browser's requests are put down to Mozilla.
var handTools = []string{
	"kubectl", "kubectl.exe", "oc", "oc.exe", "k3s", "k9s", helmManager, "curl", "Mozilla", "dashboard", "headlamp", "node-fetch", unknownManager,
}

// manager is one entry of an object's managedFields.
type manager struct {
	name, operation, subresource string
	entry                        map[string]any
}

func managers(live *unstructured.Unstructured) []manager {
	entries, _ := kubejson.NestedMap(live, "metadata")["managedFields"].([]any)
	out := make([]manager, 0, len(entries))
	for _, item := range entries {
		entry, _ := item.(map[string]any)
		m := manager{entry: entry}
		m.name, _ = entry["manager"].(string)
		m.operation, _ = entry["operation"].(string)
		m.subresource, _ = entry["subresource"].(string)
		out = append(out, m)
	}
	return out
}

func (m manager) fields() fieldSet {
	fields, _ := m.entry["fieldsV1"].(map[string]any)
	return fields
}

func (m manager) owns(l Location) bool {
	return m.fields().has(l)
}

func (m manager) isUs() bool { return m.name == FieldManager && m.subresource == "" }

func (m manager) isOurApply() bool { return m.isUs() && m.operation == "Apply" }

func (m manager) isOther() bool { return !m.isUs() }

// isHand reports whether a person is behind the manager. Any manager that is not known counts as a controller.
func (m manager) isHand() bool {
	return slices.ContainsFunc(handTools, func(tool string) bool { return m.name == tool || strings.HasPrefix(m.name, tool+"-") })
}

func (m manager) isController() bool { return m.isOther() && !m.isHand() }

// fieldsOf is what some of an object's managers own between them.
func fieldsOf(live *unstructured.Unstructured, chosen func(manager) bool) fieldSet {
	var all fieldSet
	for _, m := range managers(live) {
		if chosen(m) {
			all = all.union(m.fields())
		}
	}
	return all
}

// fieldOwners splits an object's managedFields into our fields and those of all other managers.
type fieldOwners struct{ ours, others fieldSet }

func ownersOfFields(live *unstructured.Unstructured) fieldOwners {
	return fieldOwners{ours: fieldsOf(live, manager.isUs), others: fieldsOf(live, manager.isOther)}
}

func (o fieldOwners) all() fieldSet { return o.ours.union(o.others) }

func writtenByUs(live *unstructured.Unstructured) bool {
	return slices.ContainsFunc(managers(live), func(m manager) bool { return m.name == FieldManager })
}

func annotationAt(name string) Location { return Location{"f:metadata", "f:annotations", "f:" + name} }

func labelAt(name string) Location { return Location{"f:metadata", "f:labels", "f:" + name} }

// wroteContent reports whether we own more than our marks through a POST or a patch. An apply removes no such field.
func (m manager) wroteContent() bool {
	fields := m.fields()
	for _, name := range cluster.MarkAnnotations {
		fields = fields.without(annotationAt(name))
	}
	return m.isUs() && m.operation == "Update" && len(fields) > 0
}

// isClient reports whether the manager is Helm or a client-side apply, whose place we take on an object that is ours.
func (m manager) isClient() bool {
	return m.subresource == "" && (m.name == helmManager || m.operation == "Update" && m.owns(annotationAt(corev1.LastAppliedConfigAnnotation)))
}

// inheritFields returns the object with all the fields of some managers moved to our apply, which then
// removes those that it does not send. If there are no such managers, it returns the object itself.
func inheritFields(live *unstructured.Unstructured, from func(manager) bool) (*unstructured.Unstructured, error) {
	if !slices.ContainsFunc(managers(live), from) {
		return live, nil
	}
	live = live.DeepCopy()
	names := sets.New[string]()
	for _, m := range managers(live) {
		if from(m) {
			names.Insert(m.name)
			// The move takes only updates, and Helm 4 applies.
			m.entry["operation"] = "Update"
		}
	}
	if err := csaupgrade.UpgradeManagedFields(live, names, FieldManager); err != nil {
		return nil, cluster.Unreadable(err)
	}
	return live, nil
}

// TakeFields returns the object with these fields owned by our apply alone, which then removes
// them unless it sends them. If there are none, it returns the object itself.
func TakeFields(live *unstructured.Unstructured, taken []Location) *unstructured.Unstructured {
	if len(taken) == 0 {
		return live
	}
	live = live.DeepCopy()
	all := managers(live)
	if !slices.ContainsFunc(all, manager.isOurApply) {
		entry := map[string]any{"manager": FieldManager, "operation": "Apply", "apiVersion": live.GetAPIVersion(), "fieldsType": "FieldsV1"}
		all = append(all, manager{name: FieldManager, operation: "Apply", entry: entry})
	}
	var entries []any
	for _, m := range all {
		fields := m.fields()
		for _, l := range taken {
			if m.isOurApply() {
				fields = fields.with(l, fieldSet{})
			} else {
				fields = fields.without(l)
			}
		}
		if len(fields) > 0 {
			m.entry["fieldsV1"] = map[string]any(fields)
			entries = append(entries, m.entry)
		}
	}
	kubejson.NestedMap(live, "metadata")["managedFields"] = entries
	return live
}

// withoutOurFields is the managedFields of an object that we let go. Were our
// entry to stay, the next lineage to adopt the object would erase what we set.
func withoutOurFields(live *unstructured.Unstructured) []any {
	var entries []any
	for _, m := range managers(live) {
		if m.name != FieldManager {
			entries = append(entries, m.entry)
		}
	}
	if entries == nil {
		// The server ignores an empty list, and takes this for one.
		return []any{map[string]any{}}
	}
	return entries
}
