package health

import (
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

// Outcome is [Rules.Judge] for an object as it was before its deletion began. It changes live.
func (r *Rules) Outcome(live *unstructured.Unstructured) Verdict {
	live.SetDeletionTimestamp(nil)
	live.SetGeneration(0)
	unstructured.RemoveNestedField(live.Object, "status", "observedGeneration")
	return r.Judge(live)
}

// JobFailure reports whether a Job with this reason has failed for good, unlike one whose pods are in trouble.
func JobFailure(reason appcontext.Reason) bool {
	switch string(reason) {
	case batchv1.JobReasonBackoffLimitExceeded, batchv1.JobReasonDeadlineExceeded, batchv1.JobReasonPodFailurePolicy,
		batchv1.JobReasonFailedIndexes, batchv1.JobReasonMaxFailedIndexesExceeded:
		return true
	default:
		return false
	}
}

// Finishes reports whether the kind's objects run to an end.
func Finishes(kind schema.GroupKind) bool { return kind == kindJob || kind == kindPod }

// Hopeless reports whether Kubernetes itself has given up on an object with this verdict.
// No operator's word is taken as final, since most of them try again.
func Hopeless(live *unstructured.Unstructured, v Verdict) bool {
	kind := live.GroupVersionKind().GroupKind()
	failedPod := kind == kindPod && fields(live.Object).text("status", "phase") == "Failed"
	return v.Health == appcontext.Degraded && (kind == kindJob || failedPod || kind == kindDeployment && v.Reason == reasonDeadline)
}

// Enough reports whether at least this percentage of a workload's replicas, rounded up, are updated and ready.
func Enough(live *unstructured.Unstructured, percent int) bool {
	kind, obj := live.GroupVersionKind().GroupKind(), fields(live.Object)
	if seen, _ := observedGeneration(kind, obj); !replicated(kind) || terminating(obj) || seen < obj.generation() {
		return false
	}
	done, wanted := tally(kind, obj)
	return done*100 >= wanted*int64(percent)
}

// Inert reports whether the kind's objects are Ready just by being there.
func (r *Rules) Inert(kind schema.GroupKind) bool {
	switch kind.String() {
	case "ConfigMap", "Secret", "ServiceAccount", "NetworkPolicy.networking.k8s.io":
	default:
		if kind.Group != "rbac.authorization.k8s.io" {
			return false
		}
	}
	return !r.rule(kind).decides()
}
