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
	if obj.condition("Progressing").reason == "ProgressDeadlineExceeded" {
		return degraded("ProgressDeadlineExceeded", "the progress deadline has passed: "+counts)
	}
	// kstatus calls these ready whatever their pods do.
	if (kind == kindReplicationController || updatedOnDelete(kind, obj)) && done < wanted {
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

func updatedOnDelete(kind schema.GroupKind, obj fields) bool {
	return kind == kindStatefulSet && obj.text("spec", "updateStrategy", "type") == "OnDelete"
}

// tally counts a workload's replicas that are updated and ready, or a Job's
// completions, and how many are wanted. Both are 0 for other kinds.
func tally(kind schema.GroupKind, obj fields) (done, wanted int64) {
	status := obj.object("status")
	var outdated int64
	switch {
	case kind == kindJob:
		return status.count("succeeded"), countOrOne(obj, "completions")
	case kind == kindDaemonSet:
		done, wanted = status.count("numberReady"), status.count("desiredNumberScheduled")
		outdated = status.count("currentNumberScheduled") - status.count("updatedNumberScheduled")
	case replicated(kind):
		done, wanted = status.count("readyReplicas"), countOrOne(obj, "replicas")
		if kind == kindDeployment || kind == kindStatefulSet && !updatedOnDelete(kind, obj) {
			// Pods below a StatefulSet's partition are meant to stay as they are.
			partition := obj.count("spec", "updateStrategy", "rollingUpdate", "partition")
			outdated = status.count("replicas") - status.count("updatedReplicas") - partition
		}
	}
	// The status does not say which replicas are the ready ones. Taking them to be
	// the outdated ones keeps an earlier revision from counting as progress.
	return max(done-max(outdated, 0), 0), wanted
}

func countOrOne(obj fields, specField string) int64 {
	if n, ok := obj.number("spec", specField); ok {
		return n
	}
	return 1
}
