package health

import (
	"reflect"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"pgregory.net/rapid"
)

func TestJudge(t *testing.T) {
	const (
		three     = "replicas: 3, progressDeadlineSeconds: 600"
		allThree  = "replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3, "
		rolledOut = "conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}]"
		late      = "{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet web-5d has timed out}"
		started   = "startTime: '2025-01-01T00:00:00Z', "
	)
	csr := func(conditions string) string {
		return object("certificates.k8s.io/v1", "CertificateSigningRequest", "", "conditions: ["+conditions+"]")
	}
	lags := Verdict{moving, "LatestGenerationNotObserved", "its controller has not yet seen generation 2", 0}
	for _, tt := range []struct {
		name, live string
		want       Verdict
	}{
		{"ConfigMap", "{apiVersion: v1, kind: ConfigMap}", isReady},
		{
			"terminating", "{apiVersion: v1, kind: ConfigMap, metadata: {deletionTimestamp: '2025-01-01T00:00:00Z'}}",
			Verdict{moving, "Terminating", "being deleted", 0},
		},
		{
			"unbound claim", object("v1", "PersistentVolumeClaim", "", "phase: Pending"),
			Verdict{moving, "NotBound", "PVC is not Bound. phase: Pending", 0},
		},

		{"Deployment rolled out", workload("Deployment", three, allThree+rolledOut), isReady},
		{"Deployment scaled to zero", workload("Deployment", "replicas: 0", rolledOut), isReady},
		{"Deployment just created", object("apps/v1", "Deployment", three, ""), lags},
		{"Deployment healthy before its update", object("apps/v1", "Deployment", three, "observedGeneration: 1, "+allThree+rolledOut), lags},
		{"Deployment failed before its update", object("apps/v1", "Deployment", three, "observedGeneration: 1, conditions: ["+late+"]"), lags},
		{
			"Deployment starting", workload("Deployment", three, "replicas: 3, updatedReplicas: 3, readyReplicas: 2, availableReplicas: 2"),
			Verdict{moving, "LessAvailable", "2 of 3 replicas are updated and ready", 0.67},
		},
		{
			"Deployment with only old pods ready", workload("Deployment", three, "replicas: 4, updatedReplicas: 1, readyReplicas: 3, availableReplicas: 3"),
			Verdict{moving, "LessUpdated", "0 of 3 replicas are updated and ready", 0},
		},
		{
			"Deployment with an old pod left", workload("Deployment", three, "replicas: 4, updatedReplicas: 3, readyReplicas: 4, availableReplicas: 4"),
			Verdict{moving, "ExtraPods", "Pending termination: 1", 0.99},
		},
		{
			"Deployment paused", workload("Deployment", three+", paused: true", "replicas: 3, readyReplicas: 3"),
			Verdict{moving, "Paused", "the rollout is paused: 0 of 3 replicas are updated and ready", 0},
		},
		{
			"Deployment past its deadline", workload("Deployment", three, "replicas: 3, updatedReplicas: 3, readyReplicas: 1, conditions: ["+late+"]"),
			Verdict{bad, "ProgressDeadlineExceeded", "the progress deadline has passed: 1 of 3 replicas are updated and ready", 0.33},
		},
		{
			"Deployment over quota", workload("Deployment", three, "conditions: ["+late+", {type: ReplicaFailure, status: 'True', reason: FailedCreate, message: exceeded quota}]"),
			Verdict{bad, "ReplicaFailure", "cannot create or delete pods: exceeded quota", 0},
		},
		{
			"StatefulSet whose partition spares every pod",
			workload("StatefulSet", "replicas: 3, updateStrategy: {rollingUpdate: {partition: 3}}", "replicas: 3, readyReplicas: 3"),
			Verdict{moving, "Partitioned", "no pod has this revision, since the partition is 3; lower it to update some", 0},
		},
		{
			"StatefulSet updated down to its partition",
			workload("StatefulSet", "replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}", "replicas: 3, updatedReplicas: 1, readyReplicas: 3"), isReady,
		},
		{
			"StatefulSet updating", workload("StatefulSet", "replicas: 4, updateStrategy: {rollingUpdate: {partition: 0}}", "replicas: 4, updatedReplicas: 2, readyReplicas: 3"),
			Verdict{moving, "LessReady", "1 of 4 replicas are updated and ready", 0.25},
		},
		{
			"StatefulSet updated on delete", workload("StatefulSet", "replicas: 2, updateStrategy: {type: OnDelete}", "replicas: 2, updatedReplicas: 2, readyReplicas: 1"),
			Verdict{moving, "LessReady", "1 of 2 replicas are ready", 0.5},
		},
		{"DaemonSet without nodes", workload("DaemonSet", "", "desiredNumberScheduled: 0"), isReady},
		{
			"DaemonSet updating", workload("DaemonSet", "", "desiredNumberScheduled: 5, currentNumberScheduled: 5, updatedNumberScheduled: 3, numberReady: 4"),
			Verdict{moving, "LessUpdated", "2 of 5 replicas are updated and ready", 0.4},
		},
		{
			"ReplicaSet nearly ready", workload("ReplicaSet", "replicas: 1000", "replicas: 1000, fullyLabeledReplicas: 1000, readyReplicas: 999"),
			Verdict{moving, "LessAvailable", "999 of 1000 replicas are updated and ready", 0.99},
		},
		{
			"ReplicationController starting", object("v1", "ReplicationController", "replicas: 2", "observedGeneration: 2, replicas: 2"),
			Verdict{moving, "LessReady", "0 of 2 replicas are ready", 0},
		},

		{"Job new", job("", ""), Verdict{moving, "JobNotStarted", "not started", 0}},
		{"Job retrying", job("completions: 4", started+"active: 1, failed: 2, succeeded: 1"), Verdict{moving, "JobRunning", "1 of 4 completions", 0.25}},
		{"Job complete", job("", started+"conditions: [{type: Complete, status: 'True'}]"), Verdict{good, Completed, "", 1}},
		{"Job suspended", job("suspend: true", ""), Verdict{moving, "Suspended", "it is suspended, and does not run until spec.suspend is false", 0}},
		{
			"Job failed", job("suspend: true", "conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded, message: too many tries}]"),
			Verdict{bad, "BackoffLimitExceeded", "too many tries", 0},
		},
		{"Job about to fail", job("", "conditions: [{type: FailureTarget, status: 'True'}]"), Verdict{bad, "JobFailed", "failed", 0}},
		{"Job of another group", object("example.com/v1", "Job", "", ""), isReady},

		{"CSR pending", csr(""), Verdict{moving, "NotApproved", "waiting for approval", 0}},
		{"CSR approved", csr("{type: Approved, status: 'True'}"), isReady},
		{"CSR denied", csr("{type: Denied, status: 'True', message: by policy}"), Verdict{bad, "Denied", "the request was denied: by policy", 0}},
		{"CSR failed", csr("{type: Approved, status: 'True'}, {type: Failed, status: 'True'}"), Verdict{bad, "SigningFailed", "the signer failed", 0}},

		{"custom ready", database("conditions: [{type: Ready, status: 'True', reason: Up, observedGeneration: 2}]"), isReady},
		{"custom stalled", database("conditions: [{type: Stalled, status: 'True', reason: DiskFull, message: no space}]"), Verdict{bad, "DiskFull", "no space", 0}},
		{
			"custom reason in prose", database("conditions: [{type: Ready, status: 'False', reason: waiting for disk, message: soon}]"),
			Verdict{moving, "NotReady", "waiting for disk: soon", 0},
		},
		{
			"custom boolean condition", database("conditions: [7, {type: Ready, status: false}]"),
			Verdict{moving, "NotReady", "its controller reports that it is not ready", 0},
		},
		{"custom generation as text", database("observedGeneration: '1'"), lags},
		{"custom generation as a hash", database("observedGeneration: 5d8f7c"), isReady},
		{"custom Ready lags", database("conditions: [{type: Ready, status: 'True', observedGeneration: 1}, {type: Synced, observedGeneration: 2}]"), lags},
		{"custom conditions all lag", database("conditions: [{type: Programmed, status: 'True', observedGeneration: 1}]"), lags},
		{"custom condition set once", database("conditions: [{type: Created, observedGeneration: 1}, {type: Synced, observedGeneration: 2}]"), isReady},
		{"custom status as text", "{apiVersion: example.com/v1, kind: Database, status: fine}", isReady},
	} {
		t.Run(tt.name, func(t *testing.T) {
			check(t, (*Rules)(nil).Judge(parse(t, tt.live)), tt.want)
		})
	}
}

func TestKstatusPanicIsUnknown(t *testing.T) {
	pod := parse(t, object("v1", "Pod", "", "phase: Running, containerStatuses: [7]"))
	if got := kstatus(pod.Object); got.Health != unseen || got.Reason != reasonUnreadable {
		t.Errorf("got %+v, want Unknown and unreadable", got)
	}
}

// odd draws data with the field names that matter, in any shape.
func odd(t *rapid.T, depth int) any {
	shape := rapid.IntRange(0, 3).Draw(t, "shape")
	switch {
	case depth == 0 || shape == 0:
		return rapid.SampledFrom([]any{nil, true, int64(-1), int64(2), 1.5, "", "True", "Ready", "Failed", "Running", "a b"}).Draw(t, "leaf")
	case shape == 1:
		return []any{odd(t, depth-1), odd(t, depth-1)}
	}
	object := map[string]any{}
	for _, key := range rapid.SliceOfN(rapid.SampledFrom([]string{
		"conditions", "type", "status", "reason", "phase", "replicas", "readyReplicas", "succeeded", "completions",
		"generation", "observedGeneration", "containerStatuses", "state", "waiting",
	}), 0, 6).Draw(t, "keys") {
		object[key] = odd(t, depth-1)
	}
	return object
}

func TestVerdictsOnOddObjectsAreWellFormed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		live := &unstructured.Unstructured{Object: map[string]any{"metadata": odd(t, 1), "spec": odd(t, 2), "status": odd(t, 4)}}
		kind := rapid.SampledFrom([][2]string{
			{"v1", "Pod"}, {"apps/v1", "Deployment"}, {"apps/v1", "DaemonSet"}, {"batch/v1", "Job"}, {"example.com/v1", "Database"},
		}).Draw(t, "kind")
		live.SetAPIVersion(kind[0])
		live.SetKind(kind[1])
		before := live.DeepCopy()

		v := Explain((*Rules)(nil).Judge(live), live, []*unstructured.Unstructured{live})
		if v.Progress < 0 || v.Progress > 1 || (v.Progress == 1) != (v.Health == good) {
			t.Errorf("wrong progress in %+v", v)
		}
		if v.Health != good && (!oneWord.MatchString(string(v.Reason)) || v.Message == "") {
			t.Errorf("%+v does not say why", v)
		}
		if !reflect.DeepEqual(live, before) {
			t.Errorf("the object was changed to %v", live)
		}
	})
}
