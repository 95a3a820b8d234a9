package cluster

import (
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// podTemplates has only built-in kinds: a custom resource's spec.template may be anything.
var podTemplates = map[schema.GroupKind][]string{
	{Group: "apps", Kind: "Deployment"}:  {"spec", "template"},
	{Group: "apps", Kind: "StatefulSet"}: {"spec", "template"},
	{Group: "apps", Kind: "DaemonSet"}:   {"spec", "template"},
	{Group: "apps", Kind: "ReplicaSet"}:  {"spec", "template"},
	{Group: "batch", Kind: "Job"}:        {"spec", "template"},
	{Group: "batch", Kind: "CronJob"}:    {"spec", "jobTemplate", "spec", "template"},
	{Kind: "ReplicationController"}:      {"spec", "template"},
}

func nestedMap(u *unstructured.Unstructured, path ...string) map[string]any {
	value, _, _ := unstructured.NestedFieldNoCopy(u.Object, path...)
	m, _ := value.(map[string]any)
	return m
}

func podLabel(u *unstructured.Unstructured) string {
	path, ok := podTemplates[u.GroupVersionKind().GroupKind()]
	if !ok {
		return ""
	}
	label, _, _ := unstructured.NestedString(nestedMap(u, path...), "metadata", "labels", TrackingLabel)
	return label
}

// setPodLabel is given the new label on a create, and ever after the live one:
// a changed template restarts every pod, and a Job refuses it.
func setPodLabel(u *unstructured.Unstructured, label string) {
	path, ok := podTemplates[u.GroupVersionKind().GroupKind()]
	template := nestedMap(u, path...)
	switch {
	case !ok || template == nil || label == "":
	case podLabel(u) != "":
		// The manifest's own value may be in its selector.
	case u.GetKind() == "ReplicationController" && len(nestedMap(u, "spec", "selector")) == 0:
		// Its selector would default to the template's labels, ours among them.
	default:
		childMap(childMap(template, "metadata"), "labels")[TrackingLabel] = label
	}
}

// noteReplicas records the manifest's own count, which an autoscaler overwrites.
func noteReplicas(u *unstructured.Unstructured) {
	if n, ok, _ := unstructured.NestedInt64(u.Object, "spec", "replicas"); ok {
		setMetadata(u, "annotations", replicasAnnotation, strconv.FormatInt(n, 10))
	}
}

// yieldsReplicas reports whether the count was scaled and is to be left as it
// is, which it is unless the manifest's own count has changed. Sending it would
// reset the autoscaler's work; omitting it while we are its only owner would reset it to 1.
func yieldsReplicas(u, live *unstructured.Unstructured) bool {
	if _, ok, _ := unstructured.NestedInt64(live.Object, "spec", "replicas"); !ok {
		return false
	}
	before := live.GetAnnotations()
	if before[hashAnnotation] != "" && before[replicasAnnotation] != u.GetAnnotations()[replicasAnnotation] {
		return false
	}
	// After a scale to 0 the field has no owner at all.
	entries := managers(live)
	return len(entries) > 0 && !slices.ContainsFunc(entries, func(m manager) bool {
		return m.subresource != "scale" && m.owns("f:spec", "f:replicas")
	})
}

// replicasEdited reports whether the count was taken from us other than by
// scaling. A receipt cannot tell, since it leaves the count out.
func replicasEdited(u, live *unstructured.Unstructured) bool {
	_, ours, _ := unstructured.NestedFieldNoCopy(appliedFields(live), "f:spec", "f:replicas")
	return u.GetAnnotations()[replicasAnnotation] != "" && !ours && !yieldsReplicas(u, live)
}
