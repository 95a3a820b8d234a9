package health

import "testing"

func TestJudgePod(t *testing.T) {
	const (
		always  = "restartPolicy: Always"
		never   = "restartPolicy: Never"
		running = "phase: Running, "
		pending = "phase: Pending, "
		exit    = "{terminated: {exitCode: 3, reason: Error, startedAt: '2025-01-01T00:00:00Z', finishedAt: '2025-01-01T00:00:05Z'}}"
		success = "{terminated: {exitCode: 0, reason: Completed}}"
	)
	var (
		noImage   = Verdict{bad, "ImagePullBackOff", "container app cannot pull image web:2", 0}
		crashes   = Verdict{bad, "CrashLoopBackOff", "container app keeps exiting, last with code 3", 0}
		notReady  = Verdict{moving, "PodRunningNotReady", "running, but not ready", 0}
		notYet    = Verdict{moving, "PodPending", "not running yet", 0}
		initState = func(s string) string { return pending + "initContainerStatuses: [{name: setup, " + s + "}]" }
	)
	for _, tt := range []struct {
		name, spec, status string
		want               Verdict
	}{
		{"new", always, "", notYet},
		{"creating", always, pending + app("state: {waiting: {reason: ContainerCreating}}"), notYet},
		{"ready", always, running + "conditions: [{type: Ready, status: 'True'}]", isReady},
		{"succeeded", never, "phase: Succeeded", Verdict{good, Completed, "", 1}},
		{"failed", never, "phase: Failed, " + app("state: "+exit), Verdict{bad, "PodFailed", "container app exited with code 3", 0}},
		{"evicted", always, "phase: Failed, reason: Evicted, message: low on memory", Verdict{bad, "Evicted", "low on memory", 0}},
		{
			"unschedulable", always, pending + "conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: 0/3 nodes are available}]",
			Verdict{bad, "Unschedulable", "cannot be scheduled: 0/3 nodes are available", 0},
		},
		{
			"gated", always, pending + "conditions: [{type: PodScheduled, status: 'False', reason: SchedulingGated}]",
			Verdict{moving, "SchedulingGated", "held by a scheduling gate", 0},
		},
		{"pull failed", always, pending + app("state: {waiting: {reason: ErrImagePull, message: not found}}"), noImage},
		{"pull backing off", always, pending + app("state: {waiting: {reason: ImagePullBackOff, message: Back-off pulling}}"), noImage},
		{
			"missing Secret", always, pending + app("state: {waiting: {reason: CreateContainerConfigError, message: secret db not found}}"),
			Verdict{bad, "CreateContainerConfigError", "container app cannot start: secret db not found", 0},
		},
		{
			"bad image name", always, pending + app("state: {waiting: {reason: InvalidImageName}}"),
			Verdict{bad, "InvalidImageName", "container app cannot start", 0},
		},

		{"first exit", always, running + app("state: "+exit), notReady},
		{"first restart", always, running + app("restartCount: 1, state: {running: {}}, lastState: "+exit), notReady},
		{"loop: exited", always, running + app("restartCount: 1, state: "+exit), crashes},
		{"loop: backing off", always, running + app("restartCount: 1, state: {waiting: {reason: CrashLoopBackOff, message: back-off 10s}}, lastState: "+exit), crashes},
		{"loop: running again", always, running + app("restartCount: 2, state: {running: {}}, lastState: "+exit), crashes},
		{"recovered container", always, running + app("restartCount: 9, ready: true, state: {running: {}}, lastState: "+exit), notReady},
		{
			"restart after a long run", always,
			running + app("restartCount: 9, state: {running: {}}, lastState: {terminated: {exitCode: 255, startedAt: '2025-01-01T00:00:00Z', finishedAt: '2025-02-01T00:00:00Z'}}"), notReady,
		},
		{
			"loop of successes", always, running + app("restartCount: 4, state: "+success),
			Verdict{bad, "CrashLoopBackOff", "container app keeps exiting, last with code 0", 0},
		},
		{
			"no such command", always,
			running + app("restartCount: 2, state: {terminated: {exitCode: 128, reason: StartError, startedAt: '1970-01-01T00:00:00Z', finishedAt: '2025-01-01T00:00:00Z'}}"),
			Verdict{bad, "CrashLoopBackOff", "container app keeps exiting, last with code 128 (StartError)", 0},
		},
		{
			"init container out of memory", always,
			initState("state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 137, reason: OOMKilled}}"),
			Verdict{bad, "CrashLoopBackOff", "init container setup keeps exiting, last with code 137 (OOMKilled)", 0},
		},
		{"init container done at last", always, initState("restartCount: 4, state: " + success + ", lastState: " + exit), notYet},
		{
			"sidecar that exits", never + ", initContainers: [{name: setup, restartPolicy: Always}]", initState("restartCount: 4, state: " + success),
			Verdict{bad, "CrashLoopBackOff", "init container setup keeps exiting, last with code 0", 0},
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			check(t, (*Rules)(nil).Judge(parse(t, object("v1", "Pod", tt.spec, tt.status))), tt.want)
		})
	}
}
