package manifest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

var (
	serverSetMetadata = []string{
		"uid", "resourceVersion", "generation", "selfLink", "managedFields",
		"creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds",
	}
	// A manifest that kept these could claim another's object as its own, or
	// carry a Secret's values in its metadata.
	bookkeepingAnnotations = []string{
		"mcsync.io/owners", "mcsync.io/hash", "mcsync.io/created", "mcsync.io/replicas",
		"kubectl.kubernetes.io/last-applied-configuration",
	}
)

// normalise rewrites content so that manifests with one meaning have one
// encoding. Doing it again changes nothing.
func normalise(id Identity, content, metadata map[string]any) []error {
	labels, errs := stringMap(metadata["labels"], "metadata.labels")
	annotations, more := stringMap(metadata["annotations"], "metadata.annotations")
	errs = append(errs, more...)

	if stringAt(metadata, "uid") != "" || stringAt(metadata, "resourceVersion") != "" {
		dropExported(id, content)
	}
	// Only a custom kind can take its status from a manifest.
	if !strings.Contains(id.Group, ".") || strings.HasSuffix(id.Group, ".k8s.io") {
		delete(content, "status")
	}
	deleteKeys(metadata, serverSetMetadata...)
	deleteKeys(annotations, bookkeepingAnnotations...)
	setUnlessEmpty(metadata, "labels", labels)
	setUnlessEmpty(metadata, "annotations", annotations)
	if id.Name == "" {
		delete(metadata, "name")
	}
	if id.Namespace == "" {
		delete(metadata, "namespace")
	}
	if id.IsSecret() {
		errs = append(errs, foldSecret(content)...)
	}
	unsignZeros(content)
	return errs
}

// dropExported removes, from an object that was read from a cluster, the fields
// that an author may write but that here are that cluster's doing.
func dropExported(id Identity, content map[string]any) {
	delete(content, "status")
	// No other cluster has these UIDs, so its garbage collector would delete the object.
	unstructured.RemoveNestedField(content, "metadata", "ownerReferences")

	spec, annotations := mapAt(content, "spec"), mapAt(content, "metadata", "annotations")
	switch id.GroupKind() {
	case schema.GroupKind{Kind: "Service"}:
		if spec["clusterIP"] != "None" {
			deleteKeys(spec, "clusterIP", "clusterIPs")
		}
	case schema.GroupKind{Kind: "PersistentVolumeClaim"}:
		if annotations["pv.kubernetes.io/bound-by-controller"] != nil {
			delete(spec, "volumeName")
		}
		deleteKeys(annotations, "pv.kubernetes.io/bound-by-controller", "pv.kubernetes.io/bind-completed", "volume.kubernetes.io/selected-node")
	case schema.GroupKind{Group: "apps", Kind: "Deployment"}:
		delete(annotations, "deployment.kubernetes.io/revision")
	case schema.GroupKind{Group: "apps", Kind: "DaemonSet"}:
		delete(annotations, "deprecated.daemonset.template.generation")
	case schema.GroupKind{Group: "batch", Kind: "Job"}:
		if manual, _ := spec["manualSelector"].(bool); !manual {
			delete(spec, "selector")
			for _, owner := range []map[string]any{content, mapAt(spec, "template")} {
				deleteKeys(mapAt(owner, "metadata", "labels"), "controller-uid", "batch.kubernetes.io/controller-uid")
			}
		}
	}
}

// stringMap checks that value is absent or maps to strings. A null value
// becomes "", as the API server reads it.
func stringMap(value any, field string) (map[string]any, []error) {
	m, ok := value.(map[string]any)
	if !ok && value != nil {
		return nil, []error{wrongType(field, "a mapping", value)}
	}
	var errs []error
	for _, key := range slices.Sorted(maps.Keys(m)) {
		switch m[key].(type) {
		case string:
		case nil:
			m[key] = ""
		default:
			errs = append(errs, wrongType(fmt.Sprintf("%s[%.320q]", field, key), "a string", m[key]))
		}
	}
	return m, errs
}

// unsignZeros replaces -0.0, the one number whose encoding parses as another.
func unsignZeros(value any) (isZero bool) {
	switch value := value.(type) {
	case float64:
		return value == 0
	case map[string]any:
		for key, child := range value {
			if unsignZeros(child) {
				value[key] = int64(0)
			}
		}
	case []any:
		for i, child := range value {
			if unsignZeros(child) {
				value[i] = int64(0)
			}
		}
	}
	return false
}

// mapAt returns the mapping itself, not a copy, or nil if there is none.
func mapAt(content map[string]any, path ...string) map[string]any {
	for _, key := range path {
		content, _ = content[key].(map[string]any)
	}
	return content
}

func deleteKeys(m map[string]any, keys ...string) {
	for _, key := range keys {
		delete(m, key)
	}
}

func setUnlessEmpty(parent map[string]any, key string, child map[string]any) {
	if len(child) == 0 {
		delete(parent, key)
		return
	}
	parent[key] = child
}
