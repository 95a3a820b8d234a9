package health

import (
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

// replicated reports whether kind is a built-in workload that keeps its pods running.
func replicated(kind schema.GroupKind) bool {
	switch kind {
	case kindDeployment, kindStatefulSet, kindDaemonSet, kindReplicaSet, kindReplicationController:
		return true
	}
	return false
}

func judgeReplicated(kind schema.GroupKind, obj fields) Verdict {
	// This goes before a passed deadline, of which it is the cause.
	if c := obj.condition("ReplicaFailure"); c.holds() {
		return degraded("ReplicaFailure", withDetail("cannot create or delete pods", c.message))
	}
	done, wanted := tally(kind, obj)
	counts := fmt.Sprintf("%d of %d replicas are updated and ready", min(done, wanted), wanted)
	if missedDeadline(obj) {
		return degraded(reasonDeadline, "the progress deadline has passed: "+counts)
	}
	if old := awaitingDeletion(kind, obj); old > 0 {
		return progressing(reasonOnDelete, fmt.Sprintf(
			"%d of %d pods are of an earlier revision, and must be deleted by hand, since the update strategy is OnDelete", old, wanted))
	}
	if partition := obj.count("spec", "updateStrategy", "rollingUpdate", "partition"); wanted > 0 && partition >= wanted && obj.count("status", "updatedReplicas") == 0 {
		// A lower partition has pods to show for the revision. This one has none.
		return progressing("Partitioned", fmt.Sprintf("no pod has this revision, since the partition is %d; lower it to update some", partition))
	}
	// kstatus calls these ready whatever their pods do.
	if (kind == kindReplicationController || kind == kindStatefulSet && updatedOnDelete(obj)) && done < wanted {
		return progressing("LessReady", fmt.Sprintf("%d of %d replicas are ready", done, wanted))
	}
	v := kstatus(obj)
	if v.Health != appcontext.Progressing {
		return v
	}
	if done < wanted {
		v.Message = counts
	}
	if obj.flag("spec", "paused") {
		return progressing("Paused", "the rollout is paused: "+counts)
	}
	return v
}

func updatedOnDelete(obj fields) bool {
	return obj.text("spec", "updateStrategy", "type") == "OnDelete"
}

// awaitingDeletion counts the pods of an earlier revision that the controller will not replace by itself.
func awaitingDeletion(kind schema.GroupKind, obj fields) int64 {
	status := obj.object("status")
	switch {
	case !updatedOnDelete(obj):
		return 0
	case kind == kindDaemonSet:
		return status.count("currentNumberScheduled") - status.count("updatedNumberScheduled")
	default:
		// The controller does delete the pods that it is scaling away.
		return min(status.count("replicas"), countOrOne(obj, "replicas")) - status.count("updatedReplicas")
	}
}

// tally counts a workload's replicas that are updated and ready, or a Job's
// completions, and how many are wanted. Both are 0 for other kinds.
func tally(kind schema.GroupKind, obj fields) (done, wanted int64) {
	status := obj.object("status")
	var old int64
	switch {
	case kind == kindJob:
		return status.count("succeeded"), countOrOne(obj, "completions")
	case kind == kindDaemonSet:
		done, wanted = status.count("numberReady"), status.count("desiredNumberScheduled")
		old = status.count("currentNumberScheduled") - status.count("updatedNumberScheduled")
	case replicated(kind):
		done, wanted = status.count("readyReplicas"), countOrOne(obj, "replicas")
		if kind == kindDeployment || kind == kindStatefulSet {
			// Pods below a StatefulSet's partition are meant to stay as they are, beside some that are updated.
			old = status.count("replicas") - status.count("updatedReplicas")
			if status.count("updatedReplicas") > 0 {
				old -= obj.count("spec", "updateStrategy", "rollingUpdate", "partition")
			}
		}
	}
	// The status does not say which replicas are the ready ones. Taking them to be
	// the outdated ones keeps an earlier revision from counting as progress.
	return max(done-max(old, 0), 0), wanted
}

func countOrOne(obj fields, specField string) int64 {
	if n, ok := obj.number("spec", specField); ok {
		return n
	}
	return 1
}
