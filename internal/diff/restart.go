package diff

import (
	"reflect"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

var (
	podKind = schema.GroupKind{Kind: "Pod"}
	// rolling are the kinds whose controllers replace their pods when the template changes.
	rolling = map[schema.GroupKind]bool{
		{Group: "apps", Kind: "Deployment"}: true, {Group: "apps", Kind: "StatefulSet"}: true, {Group: "apps", Kind: "DaemonSet"}: true,
		{Group: "argoproj.io", Kind: "Rollout"}: true, {Group: "apps.openshift.io", Kind: "DeploymentConfig"}: true,
	}
	// holding are those whose pods stay as they are until the object is deleted.
	holding = map[schema.GroupKind]bool{{Group: "apps", Kind: "ReplicaSet"}: true, {Kind: "ReplicationController"}: true, podKind: true}
)

// restarts reports whether a workload's running pods are replaced when it is updated from old to next, or recreated.
func restarts(kind schema.GroupKind, old, next map[string]any, recreated bool) bool {
	spec := func(object map[string]any, path ...string) any {
		value, _, _ := unstructured.NestedFieldNoCopy(object, append([]string{"spec"}, path...)...)
		return value
	}
	switch {
	case old == nil || spec(old, "replicas") == int64(0) || spec(next, "replicas") == int64(0):
		return false
	case recreated:
		return rolling[kind] || holding[kind]
	case kind == podKind:
		// Of a running pod's containers only the images can change.
		return !reflect.DeepEqual(spec(old, "containers"), spec(next, "containers"))
	case !rolling[kind] || spec(next, "paused") == true || spec(next, "updateStrategy", "type") == "OnDelete":
		return false
	}
	partition, _ := spec(next, "updateStrategy", "rollingUpdate", "partition").(int64)
	if replicas, counted := spec(next, "replicas").(int64); counted && partition >= replicas {
		return false
	}
	return !reflect.DeepEqual(spec(old, "template"), spec(next, "template"))
}
