package diff

import (
	"math"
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
	switch {
	case old == nil || specOf(old, "replicas") == int64(0) || specOf(next, "replicas") == int64(0):
		return false
	case recreated:
		return rolling[kind] || holding[kind]
	case kind == podKind:
		// Of a running pod's containers only the images can change.
		return !reflect.DeepEqual(specOf(old, "containers"), specOf(next, "containers"))
	case !rolling[kind] || heldBack(next) >= replicas(old):
		return false
	default:
		return !reflect.DeepEqual(specOf(old, "template"), specOf(next, "template")) || releases(kind, old, next) && outdated(old) > heldBack(next)
	}
}

func specOf(object map[string]any, path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(object, append([]string{"spec"}, path...)...)
	return value
}

// replicas is as many as can be, for a workload that does not say.
func replicas(workload map[string]any) int64 {
	if n, counted := specOf(workload, "replicas").(int64); counted {
		return n
	}
	return math.MaxInt64
}

// heldBack is how many of a workload's pods keep their template when it changes.
func heldBack(workload map[string]any) int64 {
	if specOf(workload, "paused") == true || specOf(workload, "updateStrategy", "type") == "OnDelete" {
		return math.MaxInt64
	}
	partition, _ := specOf(workload, "updateStrategy", "rollingUpdate", "partition").(int64)
	return partition
}

// releases reports whether an update lets a workload replace pods that it has held back so far.
func releases(kind schema.GroupKind, old, next map[string]any) bool {
	return rolling[kind] && heldBack(next) < heldBack(old)
}

// outdated counts the pods of an earlier template. Without a status, any may be.
func outdated(workload map[string]any) int64 {
	status, known := workload["status"].(map[string]any)
	if !known {
		return math.MaxInt64
	}
	count := func(name string) int64 {
		n, _ := status[name].(int64)
		return n
	}
	return count("replicas") - count("updatedReplicas") + count("currentNumberScheduled") - count("updatedNumberScheduled")
}
