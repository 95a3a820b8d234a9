package health

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
)

// backOffReset is how long a container must run for the kubelet to forget its crashes.
const backOffReset = 10 * time.Minute

// JudgePod gives a pod's health by the built-in rule.
func JudgePod(pod *unstructured.Unstructured) Verdict {
	if terminating(pod.Object) {
		return progressing(appcontext.ReasonTerminating, "being deleted")
	}
	return judgePod(pod.Object)
}

// judgePod replaces kstatus, which calls a failed Pod current, and consults the clock.
func judgePod(pod fields) Verdict {
	phase := pod.text("status", "phase")
	switch {
	case phase == "Succeeded":
		return completed()
	case phase == "Running" && pod.condition("Ready").holds():
		return ready()
	}
	if v, ok := podTrouble(pod); ok {
		return v
	}
	if phase == "Running" {
		return progressing("PodRunningNotReady", "running, but not ready")
	}
	if c := pod.condition("PodScheduled"); c.reason == "SchedulingGated" {
		return progressing("SchedulingGated", "held by a scheduling gate")
	}
	return progressing("PodPending", "not running yet")
}

// podTrouble gives a Degraded verdict if the pod has failed, or is kept from running.
func podTrouble(pod fields) (Verdict, bool) {
	switch pod.text("status", "phase") {
	case "Succeeded":
		return Verdict{}, false
	case "Failed":
		return podFailure(pod), true
	}
	if c := pod.condition("PodScheduled"); c.status == "False" && c.reason == string(reasonUnschedulable) {
		return degraded(reasonUnschedulable, withDetail("cannot be scheduled", c.message)), true
	}
	for _, c := range containers(pod) {
		if v, ok := c.trouble(); ok {
			return v, true
		}
	}
	return Verdict{}, false
}

func podFailure(pod fields) Verdict {
	v := degraded(reasonPodFailed, "failed")
	for _, c := range containers(pod) {
		// A sidecar is killed when its pod ends, which says nothing of the cause.
		if exit := c.status.object("state", "terminated"); exit.count("exitCode") != 0 && !c.restartsAlways {
			v.Message = c.title + " exited with " + describeExit(exit)
			break
		}
	}
	// An eviction or a deadline is the cause of any exit.
	return v.because(pod.text("status", "reason"), pod.text("status", "message"))
}

type container struct {
	// title is such as "init container migrate".
	title  string
	status fields
	// restartsAlways is set if the container is restarted even after a success.
	restartsAlways bool
	restartsNever  bool
}

// containers lists init containers first, since the others wait for them.
func containers(pod fields) []container {
	policy := pod.text("spec", "restartPolicy")
	var all []container
	for _, status := range pod.objects("status", "initContainerStatuses") {
		name := status.text("name")
		sidecar := slices.ContainsFunc(pod.objects("spec", "initContainers"), func(spec fields) bool {
			return spec.text("name") == name && spec.text("restartPolicy") == "Always"
		})
		all = append(all, container{"init container " + name, status, sidecar, policy == "Never" && !sidecar})
	}
	for _, status := range pod.objects("status", "containerStatuses") {
		all = append(all, container{"container " + status.text("name"), status, policy == "Always", policy == "Never"})
	}
	return all
}

// trouble gives one verdict for all the states that the kubelet cycles through
// while it retries, so that a retry is not news.
func (c container) trouble() (Verdict, bool) {
	waiting := c.status.object("state", "waiting")
	switch reason := appcontext.Reason(waiting.text("reason")); reason {
	case reasonImagePull, "ErrImagePull", "RegistryUnavailable", "SignatureValidationFailed":
		return degraded(reasonImagePull, c.title+" cannot pull image "+c.status.text("image")), true
	case "InvalidImageName", "ErrImageNeverPull", "ImageInspectError", "CreateContainerConfigError", "CreateContainerError":
		return degraded(reason, withDetail(c.title+" cannot start", waiting.text("message"))), true
	case reasonCrashLoop, "RunContainerError", "PostStartHookError":
		return c.crashLoop(c.status.object("lastState", "terminated")), true
	}

	// The first restart is immediate, so a loop begins with the second exit.
	exits := c.status.count("restartCount")
	exit := c.status.object("lastState", "terminated")
	if now := c.status.object("state", "terminated"); now != nil {
		exit = now
		exits++
	}
	if exits < 2 || exit == nil || c.restartsNever || c.status.flag("ready") || ranLong(exit) {
		return Verdict{}, false
	}
	return c.crashLoop(exit), c.restartsAlways || exit.count("exitCode") != 0
}

func (c container) crashLoop(exit fields) Verdict {
	if exit == nil {
		return degraded(reasonCrashLoop, c.title+" keeps exiting")
	}
	return degraded(reasonCrashLoop, c.title+" keeps exiting, last with "+describeExit(exit))
}

// describeExit leaves out the termination message, which may be the container's log.
func describeExit(exit fields) string {
	code := fmt.Sprintf("code %d", exit.count("exitCode"))
	if reason := exit.text("reason"); reason != "" && reason != "Error" && reason != "Completed" {
		return code + " (" + reason + ")"
	}
	return code
}

func ranLong(exit fields) bool {
	started, finished := exit.time("startedAt"), exit.time("finishedAt")
	// A container that could not be started has the epoch for its start.
	return started.Unix() > 0 && finished.Sub(started) >= backOffReset
}
