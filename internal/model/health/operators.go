package health

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

// kindJudge is the built-in rule for one kind of a common operator.
type kindJudge func(obj fields) Verdict

// operators has those rules by group and kind. A kind that is not listed is judged by convention and by its CRD.
var operators = map[string]map[string]kindJudge{
	"cert-manager.io": {
		"Certificate": judgeCertificate, "CertificateRequest": expecting("Ready"), "Issuer": readyOrBroken, "ClusterIssuer": readyOrBroken,
	},
	"acme.cert-manager.io": {"Order": endingIn("state", "valid"), "Challenge": endingIn("state", "valid")},
	"gateway.networking.k8s.io": {
		"GatewayClass": expecting("Accepted"), "Gateway": expecting("Programmed"), "ListenerSet": expecting("Programmed"),
		"HTTPRoute": judgeRoute, "GRPCRoute": judgeRoute, "TLSRoute": judgeRoute, "TCPRoute": judgeRoute, "UDPRoute": judgeRoute,
		// A policy gets a status only once a route leads to its target.
		"BackendTLSPolicy": expecting(Nothing), "ReferenceGrant": expecting(Nothing),
	},
	"external-secrets.io": {
		"ExternalSecret": judgeExternalSecret, "PushSecret": readyOrBroken, "SecretStore": readyOrBroken, "ClusterSecretStore": readyOrBroken,
		"ClusterExternalSecret": judgeClusterExternalSecret,
	},
	"monitoring.coreos.com": {
		"Prometheus": expecting("Available"), "PrometheusAgent": expecting("Available"),
		"Alertmanager": expecting("Available"), "ThanosRuler": expecting("Available"),
		// These get a status only behind a feature gate, and only if a Prometheus selects them.
		"ServiceMonitor": expecting(Nothing), "PodMonitor": expecting(Nothing), "Probe": expecting(Nothing),
		"PrometheusRule": expecting(Nothing), "ScrapeConfig": expecting(Nothing), "AlertmanagerConfig": expecting(Nothing),
	},
	"postgresql.cnpg.io": {
		"Cluster": judgePostgres, "Backup": endingIn("phase", "completed"), "Pooler": judgePooler, "ScheduledBackup": expecting(Nothing),
		"Database": judgeAppliedSQL, "Publication": judgeAppliedSQL, "Subscription": judgeAppliedSQL,
	},
	"kafka.strimzi.io": {
		"Kafka": judgeStrimzi, "KafkaTopic": judgeStrimzi, "KafkaUser": judgeStrimzi, "KafkaConnect": judgeStrimzi, "KafkaConnector": judgeStrimzi,
		"KafkaBridge": judgeStrimzi, "KafkaMirrorMaker2": judgeStrimzi, "KafkaRebalance": judgeRebalance, "KafkaNodePool": expecting(SomeStatus),
	},
	"pkg.crossplane.io": {"Provider": judgePackage, "Function": judgePackage, "Configuration": judgePackage},
	"apiextensions.crossplane.io": {
		"CompositeResourceDefinition": expecting("Established"), "Composition": expecting(Nothing), "EnvironmentConfig": expecting(Nothing),
	},
	"keda.sh": {
		"ScaledObject": judgeScaled, "ScaledJob": judgeScaled,
		"TriggerAuthentication": expecting(Nothing), "ClusterTriggerAuthentication": expecting(Nothing),
	},
	"source.toolkit.fluxcd.io": {"HelmRepository": judgeHelmRepository},
	"argoproj.io": {
		"Rollout": judgeRollout, "AnalysisRun": judgeAnalysis, "Experiment": judgeAnalysis, "Workflow": endingIn("phase", "Succeeded"),
		"AnalysisTemplate": expecting(Nothing), "ClusterAnalysisTemplate": expecting(Nothing),
	},
}

// operatorRule returns nil for a kind that has none.
func operatorRule(kind schema.GroupKind) kindJudge {
	if judge := operators[kind.Group][kind.Kind]; judge != nil {
		return judge
	}
	if strings.HasSuffix(kind.Group, ".crossplane.io") || strings.HasSuffix(kind.Group, ".upbound.io") {
		return judgeManaged
	}
	return nil
}

// expecting is the rule for a kind that follows the conventions.
func expecting(expected Expectation) kindJudge {
	return func(obj fields) Verdict { return byConvention(obj, expected) }
}

// endingIn is the rule for a kind that runs to an end, which one field of its status names.
func endingIn(field, success string) kindJudge {
	return func(obj fields) Verdict {
		switch phase := obj.text("status", field); phase {
		case success:
			return ready()
		case "":
			return noStatus
		default:
			return inPhase(bySound(phase), field, phase, obj.object("status"))
		}
	}
}

// readyOrBroken is the rule for a kind whose Ready is False only after an attempt has failed.
func readyOrBroken(obj fields) Verdict {
	if c := obj.current("Ready"); c.fails() {
		return c.explains(unhealthy)
	}
	return byConvention(obj, "Ready")
}

// judgeCertificate keeps a certificate Ready while it is being renewed, since the old one still works.
func judgeCertificate(certificate fields) Verdict {
	switch issuing := certificate.current("Issuing"); {
	case certificate.current("Ready").holds():
		return ready()
	case issuing.holds():
		return issuing.explains(notReady)
	case issuing.fails() && soundsFailed(issuing.reason):
		return issuing.explains(unhealthy)
	default:
		return byConvention(certificate, "Ready")
	}
}

// judgeRoute wants each parent that a route names to have answered for this generation.
func judgeRoute(route fields) Verdict {
	verdicts := []Verdict{byConvention(route, Nothing)}
	for _, ref := range route.objects("spec", "parentRefs") {
		answered := slices.ContainsFunc(route.objects("status", "parents"), func(parent fields) bool {
			return parent.text("parentRef", "name") == ref.text("name") && slices.ContainsFunc(readConditions(parent.objects("conditions")),
				func(c condition) bool { return !c.stale(route.generation()) })
		})
		if !answered {
			verdicts = append(verdicts, progressing(reasonNoStatus, "its parent "+ref.text("name")+" has not accepted it yet"))
		}
	}
	return worst(verdicts...)
}

// judgeExternalSecret finds the generation that was last synced at the front of syncedResourceVersion.
func judgeExternalSecret(secret fields) Verdict {
	v := readyOrBroken(secret)
	prefix, _, _ := strings.Cut(secret.text("status", "syncedResourceVersion"), "-")
	synced, err := strconv.ParseInt(prefix, 10, 64)
	if v.Health == appcontext.Ready && err == nil && synced < secret.generation() && syncsAgain(secret) {
		return outdated(secret.generation())
	}
	return v
}

// syncsAgain reports whether a change to an ExternalSecret's spec is followed by another sync.
func syncsAgain(secret fields) bool {
	policy := secret.text("spec", "refreshPolicy")
	interval, err := time.ParseDuration(secret.text("spec", "refreshInterval"))
	never := err == nil && interval == 0 && policy != "OnChange"
	return !never && policy != "CreatedOnce" && !secret.flag("spec", "target", "immutable")
}

func judgeClusterExternalSecret(secret fields) Verdict {
	if failed := secret.objects("status", "failedNamespaces"); len(failed) > 0 {
		return degraded(reasonUnhealthy, withDetail("it has failed in the namespace "+failed[0].text("namespace"), failed[0].text("reason")))
	}
	// Older versions keep a history of conditions, of which the last one is current.
	conditions := secret.conditions()
	if len(conditions) == 0 {
		return noStatus
	}
	if last := conditions[len(conditions)-1]; last.kind != "Ready" || !last.holds() {
		return last.explains(unhealthy)
	}
	return ready()
}

// judgePostgres reads a CloudNativePG cluster's phase, which is a sentence.
func judgePostgres(cluster fields) Verdict {
	status := cluster.object("status")
	phase := status.text("phase")
	stuck := soundsFailed(phase) || strings.Contains(phase, " cannot ") || strings.HasPrefix(phase, "Unable ")
	switch archiving := cluster.current("ContinuousArchiving"); {
	case cluster.current("cnpg.io/hibernation").holds():
		return ready() // It has no pods, as was asked for.
	case phase == "":
		return noStatus
	case stuck:
		return inPhase(unhealthy, "phase", phase, status)
	case phase != "Cluster in healthy state":
		return inPhase(notReady, "phase", phase, status)
	case archiving.fails():
		return archiving.explains(unhealthy)
	}
	if have, wanted := status.count("readyInstances"), cluster.count("spec", "instances"); have < wanted {
		return progressing("LessReady", fmt.Sprintf("%d of %d instances are ready", have, wanted))
	}
	return ready()
}

func judgePooler(pooler fields) Verdict {
	if phase := pooler.text("status", "phase"); phase == "inactive" || phase == "paused" {
		return inPhase(notReady, "phase", phase, pooler.object("status"))
	}
	return byConvention(pooler, SomeStatus)
}

// judgeAppliedSQL is for CloudNativePG's kinds that stand for an object inside PostgreSQL.
func judgeAppliedSQL(obj fields) Verdict {
	switch obj.value("status", "applied") {
	case true:
		return ready()
	case false:
		return unhealthy.because("", obj.text("status", "message"))
	default:
		return noStatus.because("", obj.text("status", "message"))
	}
}

// judgeStrimzi reads NotReady, which Strimzi sets in place of Ready. Its reason is the name of an exception, or Creating.
func judgeStrimzi(obj fields) Verdict {
	if c := obj.current("ReconciliationPaused"); c.holds() {
		return c.explains(progressing("Paused", ""))
	}
	if c := obj.current("NotReady"); c.holds() && !soundsUnfinished(c.reason) {
		return c.explains(unhealthy)
	}
	if c := obj.current("Ready"); c.fails() && !soundsUnfinished(c.reason) {
		return c.explains(unhealthy)
	}
	return byConvention(obj, "Ready")
}

// judgeRebalance finds a KafkaRebalance's state in the type of the condition that is True.
func judgeRebalance(rebalance fields) Verdict {
	if rebalance.text("metadata", "annotations", "strimzi.io/rebalance-template") == "true" {
		return ready() // The operator only copies from it.
	}
	for _, state := range []appcontext.Reason{"PendingProposal", "ProposalReady", "Rebalancing", "Stopped"} {
		if c := rebalance.current(string(state)); c.holds() {
			return c.explains(progressing(state, ""))
		}
	}
	return judgeStrimzi(rebalance)
}

// judgePackage lets a Crossplane package be unhealthy while it is still being installed.
func judgePackage(pkg fields) Verdict {
	if c := pkg.current("Installed"); c.fails() {
		return c.explains(bySound(c.reason))
	}
	return byConvention(pkg, "Healthy")
}

// judgeManaged is for the kinds of Crossplane's providers. Only managed resources, which all
// have spec.forProvider, become Ready. A ProviderConfig and the like just exist.
func judgeManaged(obj fields) Verdict {
	if obj.value("spec", "forProvider") == nil {
		return byConvention(obj, Nothing)
	}
	if c := obj.current("LastAsyncOperation"); c.fails() {
		return c.explains(unhealthy)
	}
	return byConvention(obj, "Ready")
}

// judgeScaled ignores KEDA's Active, which is False whenever there is no work to scale for.
func judgeScaled(obj fields) Verdict {
	if c := obj.current("Fallback"); c.holds() {
		return c.explains(unhealthy)
	}
	c := obj.current("Ready")
	switch {
	case obj.current("Paused").holds() && !c.fails():
		return ready() // It holds the replicas where it was asked to, and may never have checked its triggers.
	case c.reason == "PartialTriggerError":
		return c.explains(unhealthy)
	case c.reason == "HPAMetricsUnavailable":
		return c.explains(notReady) // As for the autoscaler itself.
	default:
		return readyOrBroken(obj)
	}
}

// judgeRollout goes by an Argo Rollout's phase, since the stable pods keep its conditions True during an update.
func judgeRollout(rollout fields) Verdict {
	wanted := rollout.count("metadata", "annotations", "rollout.argoproj.io/workload-generation")
	if seen, ok := rollout.number("status", "workloadObservedGeneration"); ok && seen < wanted {
		return progressing(reasonOldGeneration, fmt.Sprintf("its controller has not yet seen generation %d of its workload", wanted))
	}
	if rollout.text("status", "phase") != "" {
		return endingIn("phase", "Healthy")(rollout)
	}
	// Versions before 1.0 have no phase.
	verdicts := []Verdict{byConvention(rollout, "Available")}
	status := rollout.object("status")
	if updated, wanted := status.count("updatedReplicas"), countOrOne(rollout, "replicas"); updated < wanted {
		verdicts = append(verdicts, progressing("LessUpdated", fmt.Sprintf("%d of %d replicas are updated", updated, wanted)))
	}
	if rollout.flag("spec", "paused") || len(status.objects("pauseConditions")) > 0 {
		verdicts = append(verdicts, progressing("Paused", "the rollout is paused"))
	}
	return worst(verdicts...)
}

func judgeAnalysis(run fields) Verdict {
	if phase := run.text("status", "phase"); phase == "Inconclusive" {
		return inPhase(unhealthy, "phase", phase, run.object("status"))
	}
	return endingIn("phase", "Successful")(run)
}

// judgeHelmRepository is for the one kind of Flux's that prints a Ready column and may never fill it.
func judgeHelmRepository(repository fields) Verdict {
	if repository.text("spec", "type") == "oci" {
		return byConvention(repository, Nothing)
	}
	return byConvention(repository, "Ready")
}
