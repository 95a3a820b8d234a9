package sandbox

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// FailAnnotation makes a pod fail, whatever its value. A pod that always restarts
// is in CrashLoopBackOff while it has the annotation; any other ends as Failed.
// It also keeps the simulated cloud from giving an address or a volume to the object that has it.
const FailAnnotation = "sandbox.mcsync.io/fail"

// MessageAnnotation is the termination message of a pod that succeeds.
const MessageAnnotation = "sandbox.mcsync.io/message"

const failMessage = "simulated failure, asked for by the annotation " + FailAnnotation

// nextStatus returns the status that pod should have, and whether that is news.
//
// A pod gets no IP address. Its Services thus have no endpoints, and the API
// server never tries to reach an address that belongs to the host's network.
func nextStatus(pod *corev1.Pod, now metav1.Time) (corev1.PodStatus, bool) {
	ended := pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
	if ended || len(pod.Spec.SchedulingGates) > 0 {
		return pod.Status, false
	}
	phase, state := fate(pod, now)
	ready := state.Running != nil
	if pod.Status.Phase == phase && isReady(pod) == ready {
		return pod.Status, false
	}

	status := corev1.PodStatus{
		Phase:     phase,
		QOSClass:  pod.Status.QOSClass,
		StartTime: cmp.Or(pod.Status.StartTime, &now),
		Conditions: []corev1.PodCondition{
			condition(corev1.PodScheduled, true, now),
			condition(corev1.PodInitialized, true, now),
			condition(corev1.ContainersReady, ready, now),
			condition(corev1.PodReady, ready, now),
		},
	}
	for _, c := range pod.Spec.InitContainers {
		s := containerStatus(c, state)
		if sidecar := c.RestartPolicy != nil && *c.RestartPolicy == corev1.ContainerRestartPolicyAlways; !sidecar {
			s.State, s.Ready, s.Started = completed(now), true, new(false)
		}
		status.InitContainerStatuses = append(status.InitContainerStatuses, s)
	}
	for _, c := range pod.Spec.Containers {
		status.ContainerStatuses = append(status.ContainerStatuses, containerStatus(c, state))
	}
	return status, true
}

// fate decides a pod's phase and the state of its containers.
func fate(pod *corev1.Pod, now metav1.Time) (corev1.PodPhase, corev1.ContainerState) {
	_, fails := pod.Annotations[FailAnnotation]
	restarts := pod.Spec.RestartPolicy == corev1.RestartPolicyAlways
	switch {
	case restarts && fails:
		// As with a real kubelet. A ReplicaSet would replace a Failed pod without end.
		return corev1.PodRunning, corev1.ContainerState{
			Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff", Message: failMessage},
		}
	case restarts:
		return corev1.PodRunning, corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: now}}
	case fails:
		return corev1.PodFailed, corev1.ContainerState{
			Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, Reason: "Error", Message: failMessage, StartedAt: now, FinishedAt: now},
		}
	default:
		state := completed(now)
		state.Terminated.Message = pod.Annotations[MessageAnnotation]
		return corev1.PodSucceeded, state
	}
}

func completed(now metav1.Time) corev1.ContainerState {
	return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Reason: "Completed", StartedAt: now, FinishedAt: now}}
}

func containerStatus(c corev1.Container, state corev1.ContainerState) corev1.ContainerStatus {
	running := state.Running != nil
	return corev1.ContainerStatus{Name: c.Name, Image: c.Image, State: state, Ready: running, Started: &running}
}

func condition(kind corev1.PodConditionType, holds bool, now metav1.Time) corev1.PodCondition {
	c := corev1.PodCondition{Type: kind, Status: corev1.ConditionFalse, LastTransitionTime: now}
	if holds {
		c.Status = corev1.ConditionTrue
	}
	return c
}

func isReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}
