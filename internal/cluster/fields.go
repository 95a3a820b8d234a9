package cluster

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/csaupgrade"
)

const helmManager = "helm"

// manager is one entry of an object's managedFields.
type manager struct {
	name, operation, subresource string
	entry                        map[string]any
}

func managers(live *unstructured.Unstructured) []manager {
	entries, _ := nestedMap(live, "metadata")["managedFields"].([]any)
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

func (m manager) fields() map[string]any {
	fields, _ := m.entry["fieldsV1"].(map[string]any)
	return fields
}

func (m manager) owns(path ...string) bool {
	_, ok, _ := unstructured.NestedFieldNoCopy(m.fields(), path...)
	return ok
}

// appliedFields is nil until we have applied the object.
func appliedFields(live *unstructured.Unstructured) map[string]any {
	for _, m := range managers(live) {
		if m.name == fieldManager && m.operation == "Apply" {
			return m.fields()
		}
	}
	return nil
}

func writtenByUs(live *unstructured.Unstructured) bool {
	return slices.ContainsFunc(managers(live), func(m manager) bool { return m.name == fieldManager })
}

// claimClientFields moves the fields of a client-side apply, of Helm, or of our own POST,
// to our manager. Otherwise those that a later manifest drops would stay. The
// next apply erases the ones that our manifest lacks, so the object must be ours.
func (o object) claimClientFields(ctx context.Context, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	clients := sets.New[string]()
	for _, m := range managers(live) {
		if m.name == helmManager && m.operation == "Apply" && !o.dryRun {
			// The move below takes only updates, and Helm 4 applies.
			live, m.operation = asUpdate(live, helmManager), "Update"
		}
		posted := m.name == fieldManager && appliedFields(live) == nil
		if m.operation == "Update" && m.subresource == "" && (posted || m.name == helmManager || m.owns("f:metadata", "f:annotations", "f:"+corev1.LastAppliedConfigAnnotation)) {
			clients.Insert(m.name)
		}
	}
	if clients.Len() == 0 || o.dryRun {
		return live, nil
	}
	patch, err := csaupgrade.UpgradeManagedFieldsPatch(live, clients, fieldManager)
	if err != nil {
		return nil, unreadable(err)
	}
	if patch == nil {
		return live, nil
	}
	patched, _, err := o.call(ctx, request{
		method: http.MethodPatch, path: o.path(), query: url.Values{"fieldManager": {fieldManager}},
		contentType: string(types.JSONPatchType), body: patch,
	})
	return patched, racedIfGone(err)
}

func asUpdate(live *unstructured.Unstructured, name string) *unstructured.Unstructured {
	live = live.DeepCopy()
	for _, m := range managers(live) {
		if m.name == name {
			m.entry["operation"] = "Update"
		}
	}
	return live
}

// withoutOurFields is the managedFields of an object that we let go. Were our
// entry to stay, the next lineage to adopt the object would erase what we set.
func withoutOurFields(live *unstructured.Unstructured) []any {
	var entries []any
	for _, m := range managers(live) {
		if m.name != fieldManager {
			entries = append(entries, m.entry)
		}
	}
	if entries == nil {
		// The server ignores an empty list, and takes this for one.
		return []any{map[string]any{}}
	}
	return entries
}
