package health

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
)

// Explain refines the verdict of a workload that is not Ready from its pods,
// which must be sorted by name so that the same pod is named each time.
//
// A pod that is kept from running makes the workload Degraded. Trouble that may
// yet pass only gives the reason: a Job's failed attempt, and a pod of a revision
// that is being replaced.
func Explain(v Verdict, workload *unstructured.Unstructured, pods []*unstructured.Unstructured) Verdict {
	unready := v.Health == appcontext.Progressing || v.Health == appcontext.Degraded
	// Until the controller has seen the latest generation, the pods are an earlier one's.
	if !unready || v.Reason == reasonOldGeneration || v.Reason == appcontext.ReasonTerminating {
		return v
	}
	var alive []fields
	for _, pod := range pods {
		if !terminating(pod.Object) {
			alive = append(alive, pod.Object)
		}
	}
	born, latest := revisionBirths(alive)

	var passing Verdict
	for _, pod := range alive {
		t, ok := podTrouble(pod)
		if !ok {
			continue
		}
		t.Message = "pod " + pod.text("metadata", "name") + ": " + t.Message
		t.Progress = v.Progress
		job := ofJob(pod)
		switch {
		case job && v.Health == appcontext.Degraded:
			// The Job's own reason says that it has given up, which must not be lost.
			v.Message += "; " + t.Message
			return v
		case job && (failed(pod) || t.Reason == reasonCrashLoop):
			t.Message += "; the Job may retry"
		case failed(pod):
			// An evicted pod is replaced, and lingers until it is collected.
			continue
		case v.Reason == reasonOnDelete:
			// Nothing replaces the pod, so its trouble will not pass, and the advice must not be lost.
			t.Message += "; " + v.Message
			return t
		case born[revision(pod)].Before(latest):
			t.Message += "; the pod is of an earlier revision"
		case awaitsFirstPod(workload):
			t.Message += "; the Deployment counts no pod of this revision yet"
		default:
			return t
		}
		passing = cmp.Or(passing, t)
	}
	if passing.Reason != "" && v.Health == appcontext.Progressing {
		v.Reason, v.Message = passing.Reason, passing.Message
	}
	return v
}

// awaitsFirstPod covers the time in which there is no newer pod to tell the old ones by.
// A StatefulSet is left out, since a broken old pod keeps it from making a new one.
func awaitsFirstPod(workload *unstructured.Unstructured) bool {
	w := fields(workload.Object)
	return workload.GroupVersionKind().GroupKind() == kindDeployment && w.count("status", "updatedReplicas") == 0 && !w.flag("spec", "paused")
}

func failed(pod fields) bool { return pod.text("status", "phase") == "Failed" }

func ofJob(pod fields) bool {
	return slices.ContainsFunc(pod.objects("metadata", "ownerReferences"), func(owner fields) bool {
		return owner.text("apiVersion") == "batch/v1" && owner.text("kind") == kindJob.Kind
	})
}

func revision(pod fields) string {
	labels := pod.object("metadata", "labels")
	return cmp.Or(labels.text("pod-template-hash"), labels.text("controller-revision-hash"))
}

// revisionBirths dates each revision by its oldest pod, since an earlier
// revision also gets new pods while a rollout is stuck.
func revisionBirths(pods []fields) (born map[string]time.Time, latest time.Time) {
	born = map[string]time.Time{}
	for _, pod := range pods {
		created := pod.time("metadata", "creationTimestamp")
		if first, ok := born[revision(pod)]; !failed(pod) && (!ok || created.Before(first)) {
			born[revision(pod)] = created
		}
	}
	for _, t := range born {
		if t.After(latest) {
			latest = t
		}
	}
	return born, latest
}
