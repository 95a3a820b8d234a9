package health

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestExplain(t *testing.T) {
	const ownedByJob = "ownerReferences: [{apiVersion: batch/v1, kind: Job, name: migrate}]"
	pod := func(name, metadata, status string) string {
		return fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: %s, %s}, status: {%s}}", name, metadata, status)
	}
	of := func(revision string, hour int) string {
		return fmt.Sprintf("labels: {pod-template-hash: %s}, creationTimestamp: '2025-01-01T%02d:00:00Z'", revision, hour)
	}
	var (
		fine     = "phase: Running, " + app("ready: true, state: {running: {}}")
		noImage  = "phase: Pending, " + app("state: {waiting: {reason: ErrImagePull}}")
		crashing = "phase: Running, " + app("state: {waiting: {reason: CrashLoopBackOff}}")
		exited   = "phase: Failed, " + app("state: {terminated: {exitCode: 1}}")

		rolling = Verdict{moving, "LessAvailable", "1 of 2", 0.5}
		late    = Verdict{bad, "ProgressDeadlineExceeded", "late", 0.5}
		lagging = Verdict{moving, reasonOldGeneration, "not seen", 0}
		badRule = Verdict{unseen, "BadRule", "division by zero", 0}
		working = Verdict{moving, "JobRunning", "0 of 1", 0}
		blamesB = Verdict{bad, "ImagePullBackOff", "pod b: container app cannot pull image web:2", 0.5}
	)
	for _, tt := range []struct {
		name string
		v    Verdict
		pods []string
		want Verdict
	}{
		{"no pods", rolling, nil, rolling},
		{"first pod in trouble", rolling, []string{pod("a", "", fine), pod("b", "", noImage), pod("c", "", crashing)}, blamesB},
		{"cause of a passed deadline", late, []string{pod("b", "", noImage)}, blamesB},
		{"ready stays", isReady, []string{pod("b", "", noImage)}, isReady},
		{"unknown stays", badRule, []string{pod("b", "", noImage)}, badRule},
		{"generation not seen", lagging, []string{pod("b", "", noImage)}, lagging},
		{"terminating pod", rolling, []string{pod("b", "deletionTimestamp: '2025-01-01T00:00:00Z'", noImage)}, rolling},
		{"evicted pod", rolling, []string{pod("a", "", "phase: Failed, reason: Evicted")}, rolling},
		{
			"fix on its way", rolling,
			[]string{pod("a", of("old", 1), crashing), pod("b", of("new", 2), fine)},
			Verdict{moving, "CrashLoopBackOff", "pod a: container app keeps exiting; the pod is of an earlier revision", 0.5},
		},
		{"fix broken too", rolling, []string{pod("a", of("old", 1), crashing), pod("b", of("new", 2), noImage)}, blamesB},
		{
			"old pod replaced in a stuck rollout", rolling,
			[]string{pod("a", of("old", 3), fine), pod("b", of("new", 2), noImage), pod("c", of("old", 1), fine)},
			blamesB,
		},
		{
			"Job may retry a pod", working,
			[]string{pod("a", ownedByJob, exited)},
			Verdict{moving, "PodFailed", "pod a: container app exited with code 1; the Job may retry", 0},
		},
		{
			"Job may retry a container", working,
			[]string{pod("a", ownedByJob, crashing)},
			Verdict{moving, "CrashLoopBackOff", "pod a: container app keeps exiting; the Job may retry", 0},
		},
		{
			"Job cannot start", working,
			[]string{pod("a", ownedByJob, exited), pod("b", ownedByJob, noImage)},
			Verdict{bad, "ImagePullBackOff", blamesB.Message, 0},
		},
		{
			"Job gave up",
			Verdict{bad, "BackoffLimitExceeded", "too many tries", 0},
			[]string{pod("a", ownedByJob, exited)},
			Verdict{bad, "BackoffLimitExceeded", "too many tries; pod a: container app exited with code 1", 0},
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			var pods []*unstructured.Unstructured
			for _, text := range tt.pods {
				pods = append(pods, parse(t, text))
			}
			check(t, Explain(tt.v, &unstructured.Unstructured{}, pods), tt.want)
		})
	}
}

func TestAnOldPodDoesNotDegradeADeploymentThatHasNoNewOneYet(t *testing.T) {
	pods := []*unstructured.Unstructured{
		parse(t, "{apiVersion: v1, kind: Pod, metadata: {name: a}, status: {"+app("state: {waiting: {reason: CrashLoopBackOff}}")+"}}"),
	}
	const trouble = "pod a: container app keeps exiting"
	blamed := Verdict{bad, "CrashLoopBackOff", trouble, 0}
	for workload, want := range map[string]Verdict{
		"kind: Deployment, status: {replicas: 1}":        {moving, "CrashLoopBackOff", trouble + "; the Deployment counts no pod of this revision yet", 0},
		"kind: Deployment, status: {updatedReplicas: 1}": blamed,
		"kind: Deployment, spec: {paused: true}":         blamed,
		"kind: StatefulSet, status: {replicas: 1}":       blamed,
	} {
		check(t, Explain(Verdict{moving, "LessAvailable", "0 of 1", 0}, parse(t, "{apiVersion: apps/v1, "+workload+"}"), pods), want)
	}
}
