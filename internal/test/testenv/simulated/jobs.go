package simulated

import (
	"encoding/json"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/mcsync/mcsync/internal/sandbox"
)

const (
	// jobDuration is how long a Job runs.
	jobDuration = 3 * time.Second
	// controllerLag is how long the controller takes to notice a change.
	controllerLag = 50 * time.Millisecond
)

// jobController runs a [Cluster]'s Jobs, without pods. As in the sandbox, a Job fails if its
// pods would have [sandbox.FailAnnotation]. It honours suspend, activeDeadlineSeconds and
// ttlSecondsAfterFinished. It works from timers, so it has no goroutine to stop.
type jobController struct{ jobs *collection }

func (c jobController) wake(name types.NamespacedName) {
	time.AfterFunc(controllerLag, func() { c.sync(name) })
}

// sync takes a Job one step further if that is due, and sets a timer for the next.
func (c jobController) sync(name types.NamespacedName) {
	c.jobs.mu.Lock()
	defer c.jobs.mu.Unlock()
	stored := c.jobs.objects[name]
	var job batchv1.Job
	if stored == nil || json.Unmarshal(stored.raw, &job) != nil {
		return
	}
	step, pending := nextStep(job)
	if !pending {
		return
	}
	if wait := time.Until(step.due); wait > 0 {
		time.AfterFunc(wait, func() { c.sync(name) })
		return
	}
	u := stored.object()
	u.Object["status"], _ = runtime.DefaultUnstructuredConverter.ToUnstructured(&step.status) // Every JobStatus converts.
	c.jobs.record(step.event, u)
	c.wake(name)
}

// jobStep is a change that the controller makes to a Job, and when.
type jobStep struct {
	due    time.Time
	event  watch.EventType
	status batchv1.JobStatus
}

// nextStep reports false for a Job that stays as it is until a client changes it.
func nextStep(job batchv1.Job) (_ jobStep, pending bool) {
	spec, status := job.Spec, job.Status
	switch finished := len(status.Conditions) > 0; {
	case finished && spec.TTLSecondsAfterFinished != nil:
		expiry := status.Conditions[0].LastTransitionTime.Add(time.Duration(*spec.TTLSecondsAfterFinished) * time.Second)
		return jobStep{expiry, watch.Deleted, status}, true
	case finished, spec.Suspend != nil && *spec.Suspend:
		return jobStep{}, false
	case status.StartTime == nil:
		now := metav1.Now()
		return jobStep{now.Time, watch.Modified, batchv1.JobStatus{StartTime: &now, Active: 1}}, true
	default:
		return lastStep(spec, *status.StartTime), true
	}
}

// lastStep is the end of a Job that is running.
func lastStep(spec batchv1.JobSpec, started metav1.Time) jobStep {
	lasts := jobDuration
	outcome := batchv1.JobCondition{Type: batchv1.JobComplete, Reason: batchv1.JobReasonCompletionsReached}
	if _, fails := spec.Template.Annotations[sandbox.FailAnnotation]; fails {
		outcome = batchv1.JobCondition{Type: batchv1.JobFailed, Reason: batchv1.JobReasonBackoffLimitExceeded, Message: "Job has reached the specified backoff limit"}
	}
	if limit := spec.ActiveDeadlineSeconds; limit != nil && time.Duration(*limit)*time.Second < lasts {
		lasts = time.Duration(*limit) * time.Second
		outcome = batchv1.JobCondition{Type: batchv1.JobFailed, Reason: batchv1.JobReasonDeadlineExceeded, Message: "Job was active longer than specified deadline"}
	}
	ended := metav1.NewTime(started.Add(lasts))
	outcome.Status, outcome.LastTransitionTime = corev1.ConditionTrue, ended

	status := batchv1.JobStatus{StartTime: &started, Conditions: []batchv1.JobCondition{outcome}}
	if outcome.Type == batchv1.JobComplete {
		status.Succeeded, status.CompletionTime = 1, &ended
	} else {
		status.Failed = 1
	}
	return jobStep{ended.Time, watch.Modified, status}
}
