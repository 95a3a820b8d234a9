package health

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

// conditions spells a list of conditions from items such as "Ready=False/Reason@1", where 1 is the generation.
func conditions(items ...string) string {
	var list []string
	for _, item := range items {
		item, generation, _ := strings.Cut(item, "@")
		item, reason, _ := strings.Cut(item, "/")
		kind, status, _ := strings.Cut(item, "=")
		list = append(list, "{type: "+kind+", status: '"+status+"', reason: '"+reason+"', observedGeneration: '"+generation+"'}")
	}
	return "conditions: [" + strings.Join(list, ", ") + "]"
}

type example struct {
	live   string
	health appcontext.Health
	reason appcontext.Reason
}

func checkAll(t *testing.T, expected Expectation, examples []example) {
	t.Helper()
	for _, e := range examples {
		live := parse(t, e.live)
		got := (*Rules)(nil).JudgeExpecting(live, expected)
		if got.Health != e.health || got.Reason != e.reason || (got.Message == "") != (e.health == good) {
			t.Errorf("%s\n got %+v\nwant %s %s", e.live, got, e.health, e.reason)
		}
		if Hopeless(live, got) {
			t.Errorf("%s\nwould end a wait at once, though it may recover", e.live)
		}
	}
}

func TestKubernetesOwnKindsEarnReady(t *testing.T) {
	const addressed = "loadBalancer: {ingress: [{hostname: lb.example.com}]}"
	apiService := func(status string) string { return object("apiregistration.k8s.io/v1", "APIService", "", status) }
	ingress := func(spec, status string) string { return object("networking.k8s.io/v1", "Ingress", spec, status) }
	autoscaler := func(items ...string) string {
		return object("autoscaling/v2", "HorizontalPodAutoscaler", "", conditions(items...))
	}
	checkAll(t, SomeStatus, []example{
		{apiService(""), moving, "NoStatus"},
		{apiService(conditions("Available=False/ServiceNotFound")), bad, "ServiceNotFound"},
		{apiService(conditions("Available=False/MissingEndpoints")), moving, "MissingEndpoints"},
		{apiService(conditions("Available=True/Passed")), good, ""},

		{object("v1", "Service", "type: ClusterIP", ""), good, ""},
		{object("v1", "Service", "type: LoadBalancer, clusterIP: 10.0.0.1", "loadBalancer: {}"), moving, "NoAddress"},
		{object("v1", "Service", "type: LoadBalancer, externalIPs: [192.0.2.1]", ""), good, ""},
		{object("v1", "Service", "type: LoadBalancer", addressed), good, ""},
		{object("v1", "Service", "type: LoadBalancer", "loadBalancer: {ingress: [{ports: [{error: MixedProtocol}]}]}"), bad, "PortError"},
		{ingress("", ""), good, ""},
		{ingress("ingressClassName: nginx", ""), moving, "NoAddress"},
		{ingress("ingressClassName: nginx", addressed), good, ""},

		{autoscaler(), moving, "NoStatus"},
		{autoscaler("AbleToScale=True/SucceededRescale"), moving, "NoStatus"},
		{autoscaler("AbleToScale=False/FailedGetScale"), bad, "FailedGetScale"},
		{autoscaler("AbleToScale=True", "ScalingActive=False/FailedGetResourceMetric"), moving, "FailedGetResourceMetric"},
		{autoscaler("AbleToScale=True", "ScalingActive=False/AmbiguousSelector"), bad, "AmbiguousSelector"},
		{autoscaler("AbleToScale=True", "ScalingActive=False/ScalingDisabled"), good, ""},
		{autoscaler("AbleToScale=True", "ScalingActive=True", "ScalingLimited=True/TooManyReplicas"), good, ""},
		{`{apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {annotations: {autoscaling.alpha.kubernetes.io/conditions:
			'[{"type":"AbleToScale","status":"False","reason":"FailedGetScale"}]'}}}`, bad, "FailedGetScale"},

		{object("v1", "PersistentVolumeClaim", "", "phase: Lost"), bad, "ClaimLost"},
		{object("v1", "PersistentVolume", "", "phase: Failed"), bad, "Failed"},
		{object("v1", "PersistentVolume", "", "phase: Available"), good, ""},
		{object("batch/v1", "CronJob", "suspend: true", ""), good, ""},
		{object("policy/v1", "PodDisruptionBudget", "", conditions("DisruptionAllowed=False/InsufficientPods")), good, ""},
		{object("networking.k8s.io/v1", "IngressClass", "", ""), good, ""},
	})
	checkAll(t, FirstConsumer, []example{
		{object("v1", "PersistentVolumeClaim", "", "phase: Pending"), good, ""},
		{object("v1", "PersistentVolumeClaim", "volumeName: absent", "phase: Pending"), moving, "NotBound"},
		{"{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {annotations: {volume.kubernetes.io/selected-node: a}}}", moving, "NotBound"},
	})
}

func TestACustomObjectsOwnStatusCounts(t *testing.T) {
	says := func(items ...string) string { return database(conditions(items...)) }
	checkAll(t, Nothing, []example{
		{database(""), good, ""},
		{says("Available=False"), moving, "NotReady"},
		{says("Accepted=False/NoSuchClass", "Programmed=False"), bad, "NoSuchClass"},
		{says("Accepted=True", "Programmed=False/Pending"), moving, "Pending"},
		{says("Ready=True", "Degraded=True/LostReplica"), bad, "LostReplica"},
		{says("Healthy=False/Sick"), bad, "Sick"},
		{says("NotReady=True/Booting"), moving, "Booting"},
		{says("Ready=False/ReconcileError"), bad, "ReconcileError"},
		{says("Ready=True", "Synced=False/ReconcileError"), bad, "ReconcileError"},
		{says("StorageReady=False/Attaching"), moving, "Attaching"},
		{says("ErrorOccurred=True/BadTemplate"), bad, "BadTemplate"},
		{says("Advertised=False/AdvertiseError"), bad, "AdvertiseError"},
		{says("Available=True", "Progressing=True/ReplicaSetUpdated"), moving, "ReplicaSetUpdated"},
		{says("Progressing=False/ProgressDeadlineExceeded"), bad, "ProgressDeadlineExceeded"},
		{database("parents: [{" + conditions("Accepted=True") + "}, {" + conditions("ResolvedRefs=False/BackendNotFound") + "}]"), bad, "BackendNotFound"},
		{database("phase: Failed"), bad, "Failed"},
		{database("phase: Failed, reason: OutOfDisk"), bad, "OutOfDisk"},
		{database("state: CREATE_FAILED"), bad, "Unhealthy"},
		{database("phase: Provisioning"), moving, "Provisioning"},
		{database("health: {status: Degraded}"), bad, "Degraded"},
		{database("clusterStatus: UpdateFailed"), bad, "UpdateFailed"},
		{database("job: {state: Pending}"), moving, "Pending"},
		{database("ready: false"), moving, "NotReady"},
		{database("replicas: 2, updatedReplicas: 1, " + conditions("Available=True")), moving, "LessUpdated"},
		{object("example.com/v1", "Database", "replicas: 2", "readyReplicas: 1"), moving, "LessReady"},

		// None of these may hang a wait.
		{says("Available=True", "Progressing=True/NewReplicaSetAvailable", "Degraded=False"), good, ""},
		{says("Ready=True", "BackupReady=False", "LastBackupFailed=True"), good, ""},
		{says("Paused=False/NotPaused", "Active=False", "NoErrors=True", "Upgraded=False/NoErrors"), good, ""},
		{database("phase: Running, lastBackup: {phase: Failed}, backup: {state: Pending}"), good, ""},
		{database("phase: ProvisioningSucceeded, status: '3 done, 0 failed'"), good, ""},
		{object("example.com/v1", "Database", "replicas: 0", conditions("Available=False")), good, ""},

		// A condition counts only if it is about this generation.
		{says("Stalled=True/Old@1", "Ready=True@2"), good, ""},
		{says("Degraded=True/Old@1", "Available=True@2"), good, ""},
		{database("observedGeneration: 2, " + conditions("Ready=False/Failed@1")), moving, reasonOldGeneration},
		{database("observedGeneration: 2, " + conditions("Ready=True@1")), moving, reasonOldGeneration},
		{says("Ready=True@2", "Programmed=False@1"), good, ""},
		{database("parents: [{" + conditions("Accepted=False@1") + "}]"), moving, reasonOldGeneration},
		{database("parents: [{" + conditions("Accepted=False@1") + "}, {" + conditions("Accepted=True@2") + "}]"), good, ""},
	})
	checkAll(t, SomeStatus, []example{
		{database(""), moving, "NoStatus"},
		{database("conditions: [], phase: '', endpoint: {}"), moving, "NoStatus"},
		{database("phase: Up"), good, ""},
	})
	checkAll(t, "Ready", []example{{says("Synced=True"), moving, "NoStatus"}, {says("Synced=True", "Ready=True"), good, ""}})
}

func TestPrinterColumnsSayWhatToExpect(t *testing.T) {
	printed := func(kind string) Column {
		return Column{JSONPath: `.status.conditions[?(@.type=="` + kind + `")].status`}
	}
	for _, tt := range []struct {
		columns []Column
		want    Expectation
	}{
		{nil, Nothing},
		{[]Column{{JSONPath: ".spec.state"}, {JSONPath: ".status.lastRun", Type: "date"}, {JSONPath: ".status.users", Priority: 1}}, Nothing},
		{[]Column{printed("Paused")}, Nothing},
		{[]Column{{JSONPath: ".status.url"}}, SomeStatus},
		{[]Column{{JSONPath: ".status.phase", Priority: 1}}, SomeStatus},
		{[]Column{printed("Synced")}, SomeStatus},
		{[]Column{printed("Synced"), printed("Ready")}, "Ready"},
		{[]Column{{JSONPath: ".status.conditions[?(@.type == 'Available')].status"}}, "Available"},
	} {
		if got := Expect(tt.columns); got != tt.want {
			t.Errorf("%v: got %q, want %q", tt.columns, got, tt.want)
		}
	}
	for kind, want := range map[string]bool{
		"Deployment.apps": false, "Ingress.networking.k8s.io": false, "Prometheus.monitoring.coreos.com": false,
		"VolumeSnapshot.snapshot.storage.k8s.io": true, "Database.example.com": true,
	} {
		if DependsOnColumns(schema.ParseGroupKind(kind)) != want {
			t.Errorf("whether %s depends on its columns should be %v", kind, want)
		}
	}
}

func TestOperatorsKinds(t *testing.T) {
	of := func(kind, spec, status string) string {
		gk := schema.ParseGroupKind(kind)
		return object(gk.Group+"/v1", gk.Kind, spec, status)
	}
	says := func(kind string, items ...string) string { return of(kind, "", conditions(items...)) }
	const (
		certificate, route = "Certificate.cert-manager.io", "HTTPRoute.gateway.networking.k8s.io"
		secret, prometheus = "ExternalSecret.external-secrets.io", "Prometheus.monitoring.coreos.com"
		postgres, kafka    = "Cluster.postgresql.cnpg.io", "Kafka.kafka.strimzi.io"
		bucket, scaled     = "Bucket.s3.aws.upbound.io", "ScaledObject.keda.sh"
		rollout, gateway   = "Rollout.argoproj.io", "Gateway.gateway.networking.k8s.io"
		twoParents         = "parentRefs: [{name: a}, {name: b}]"
	)
	parent := func(name, condition string) string {
		return "{parentRef: {name: " + name + "}, " + conditions(condition) + "}"
	}
	examples := []example{
		{says(certificate, "Ready=False/Expired", "Issuing=True/Renewing"), moving, "Renewing"},
		{says(certificate, "Ready=False/DoesNotExist", "Issuing=False/Failed"), bad, "Failed"},
		{says(certificate, "Ready=True", "Issuing=True/Renewing"), good, ""},
		{says("Issuer.cert-manager.io", "Ready=False/NoKeyPair"), bad, "NoKeyPair"},
		{of("Order.acme.cert-manager.io", "", "state: ready"), moving, "NotReady"},
		{says(gateway, "Accepted=Unknown/Pending", "Programmed=Unknown/Pending"), moving, "Pending"},
		{of(gateway, "", conditions("Programmed=True")+", listeners: [{"+conditions("Conflicted=True/HostnameConflict")+"}]"), bad, "HostnameConflict"},
		{of(route, twoParents, "parents: ["+parent("a", "Accepted=True@2")+", "+parent("b", "Accepted=True@1")+"]"), moving, "NoStatus"},
		{of(route, twoParents, "parents: ["+parent("a", "Accepted=True@2")+", "+parent("b", "Accepted=True@2")+"]"), good, ""},
		{says(secret, "Ready=False/SecretSyncedError"), bad, "SecretSyncedError"},
		{of(secret, "", "syncedResourceVersion: 1-ab, "+conditions("Ready=True")), moving, reasonOldGeneration},
		{of(secret, "refreshInterval: 0s", "syncedResourceVersion: 1-ab, "+conditions("Ready=True")), good, ""},
		{says("ClusterExternalSecret.external-secrets.io", "NotReady=True", "Ready=True"), good, ""},
		{says(prometheus, "Available=Degraded/SomePodsNotReady", "Reconciled=True"), moving, "SomePodsNotReady"},
		{says(prometheus, "Available=True", "Reconciled=False/ReconciliationFailed"), bad, "ReconciliationFailed"},
		{says(prometheus, "Available=True", "Reconciled=True"), good, ""},
		{of(postgres, "", "phase: Failing over"), moving, "NotReady"},
		{of(postgres, "", "phase: Unable to create required cluster objects"), bad, "Unhealthy"},
		{of(postgres, "instances: 3", "phase: Cluster in healthy state, readyInstances: 2"), moving, "LessReady"},
		{of(postgres, "instances: 3", "phase: Cluster in healthy state, readyInstances: 3"), good, ""},
		{of("Backup.postgresql.cnpg.io", "", "phase: running"), moving, "NotReady"},
		{of("Database.postgresql.cnpg.io", "", "applied: false"), bad, "Unhealthy"},
		{says(kafka, "NotReady=True/Creating"), moving, "Creating"},
		{says(kafka, "NotReady=True/TimeoutException"), bad, "TimeoutException"},
		{says(kafka, "Warning=True/DeprecatedFields", "Ready=True"), good, ""},
		{says("KafkaRebalance.kafka.strimzi.io", "ProposalReady=True"), moving, "ProposalReady"},
		{says("Provider.pkg.crossplane.io", "Installed=True", "Healthy=False/UnhealthyPackageRevision"), bad, "UnhealthyPackageRevision"},
		{of(bucket, "forProvider: {}", conditions("Synced=True")), moving, "NoStatus"},
		{of(bucket, "forProvider: {}", conditions("Synced=True", "Ready=True")), good, ""},
		{says(scaled, "Ready=True", "Active=False", "Fallback=False"), good, ""},
		{says(scaled, "Ready=True", "Fallback=True/FallbackExists"), bad, "FallbackExists"},
		{of(rollout, "", "phase: Paused, "+conditions("Available=True")), moving, "Paused"},
		{of(rollout, "", "phase: Degraded, observedGeneration: '1'"), moving, reasonOldGeneration},
		{of(rollout, "", "phase: Healthy, observedGeneration: '2'"), good, ""},
	}
	for _, kind := range []string{certificate, gateway, secret, prometheus, postgres, kafka, scaled, rollout, "Function.pkg.crossplane.io"} {
		examples = append(examples, example{of(kind, "", ""), moving, "NoStatus"})
	}
	checkAll(t, Nothing, examples)

	// These never get a status, whatever their CRDs print.
	examples = []example{{of("HelmRepository.source.toolkit.fluxcd.io", "type: oci", ""), good, ""}}
	for _, kind := range []string{
		"ServiceMonitor.monitoring.coreos.com", "PrometheusRule.monitoring.coreos.com", "ReferenceGrant.gateway.networking.k8s.io", route,
		"Composition.apiextensions.crossplane.io", "ProviderConfig.aws.upbound.io", "TriggerAuthentication.keda.sh", "AnalysisTemplate.argoproj.io",
	} {
		examples = append(examples, example{of(kind, "", ""), good, ""})
	}
	checkAll(t, SomeStatus, examples)
}

func TestOnDeleteIsOneRule(t *testing.T) {
	const (
		strategy = "replicas: 2, updateStrategy: {type: OnDelete}"
		advice   = "1 of 2 pods are of an earlier revision, and must be deleted by hand, since the update strategy is OnDelete"
	)
	crashing := parse(t, object("v1", "Pod", "", "phase: Running, "+app("state: {waiting: {reason: CrashLoopBackOff}}")))
	for kind, counts := range map[string]string{
		"StatefulSet": "replicas: 2, readyReplicas: 2, updatedReplicas: ",
		"DaemonSet":   "desiredNumberScheduled: 2, currentNumberScheduled: 2, numberReady: 2, numberAvailable: 2, updatedNumberScheduled: ",
	} {
		half := parse(t, workload(kind, strategy, counts+"1"))
		got := (*Rules)(nil).Judge(half)
		check(t, got, Verdict{moving, "OnDelete", advice, 0.5})
		if Enough(half, 100) {
			t.Errorf("the old pod of a %s counts towards a gate", kind)
		}
		check(t, Explain(got, half, []*unstructured.Unstructured{crashing}),
			Verdict{bad, "CrashLoopBackOff", "pod web: container app keeps exiting; " + advice, 0.5})
		check(t, (*Rules)(nil).Judge(parse(t, workload(kind, strategy, counts+"2"))), isReady)
	}
}

func TestAProgressDeadlineCountsOnlyForTheCurrentTemplate(t *testing.T) {
	for noted, hopeless := range map[string]bool{"09:59:00": false, "10:00:00": false, "10:00:20": false, "10:10:01": true} {
		live := parse(t, `{apiVersion: apps/v1, kind: Deployment, spec: {replicas: 1, progressDeadlineSeconds: 600},
			metadata: {generation: 3, managedFields: [
				{time: '2025-01-01T10:00:00Z', fieldsV1: {'f:spec': {'f:template': {}}}},
				{time: '2025-01-01T11:00:00Z', fieldsV1: {'f:spec': {'f:replicas': {}}}}]},
			status: {observedGeneration: 3, replicas: 2, updatedReplicas: 1, readyReplicas: 1, conditions: [
				{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, lastUpdateTime: '2025-01-01T`+noted+`Z'}]}}`)
		want := map[bool]appcontext.Health{false: moving, true: bad}[hopeless]
		if v := (*Rules)(nil).Judge(live); v.Health != want || Hopeless(live, v) != hopeless {
			t.Errorf("a deadline that passed at %s gives %+v, want %s", noted, v, want)
		}
	}
}
