package health

import (
	"math"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

var (
	kindPod                   = schema.GroupKind{Kind: "Pod"}
	kindSecret                = schema.GroupKind{Kind: "Secret"}
	kindReplicationController = schema.GroupKind{Kind: "ReplicationController"}
	kindDeployment            = schema.GroupKind{Group: "apps", Kind: "Deployment"}
	kindStatefulSet           = schema.GroupKind{Group: "apps", Kind: "StatefulSet"}
	kindDaemonSet             = schema.GroupKind{Group: "apps", Kind: "DaemonSet"}
	kindReplicaSet            = schema.GroupKind{Group: "apps", Kind: "ReplicaSet"}
	kindJob                   = schema.GroupKind{Group: "batch", Kind: "Job"}
	kindService               = schema.GroupKind{Kind: "Service"}
	kindClaim                 = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	kindIngress               = schema.GroupKind{Group: "networking.k8s.io", Kind: "Ingress"}
	kindAutoscaler            = schema.GroupKind{Group: "autoscaling", Kind: "HorizontalPodAutoscaler"}
	kindAPIService            = schema.GroupKind{Group: "apiregistration.k8s.io", Kind: "APIService"}
	kindCRD                   = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
	kindCSR                   = schema.GroupKind{Group: "certificates.k8s.io", Kind: "CertificateSigningRequest"}
)

// Judge is [Rules.JudgeExpecting] for an object of which nothing is expected, such as a built-in workload.
func (r *Rules) Judge(live *unstructured.Unstructured) Verdict {
	return r.JudgeExpecting(live, Nothing)
}

// JudgeExpecting gives the health of live, which it does not change. No rule can
// overrule that an object is terminating, or that its status is out of date.
func (r *Rules) JudgeExpecting(live *unstructured.Unstructured, expected Expectation) Verdict {
	kind, obj := live.GroupVersionKind().GroupKind(), fields(live.Object)
	if terminating(obj) {
		return progressing(appcontext.ReasonTerminating, "being deleted")
	}
	if seen, ok := observedGeneration(kind, obj); ok && seen < obj.generation() {
		return outdated(obj.generation())
	}

	v := r.rule(kind).overrule(builtIn(kind, obj, expected), kind, obj)
	switch v.Health {
	case appcontext.Ready:
		v.Progress = 1
	case appcontext.Progressing, appcontext.Degraded:
		if done, wanted := tally(kind, obj); done > 0 && wanted > 0 {
			v.Progress = min(math.Round(100*float64(done)/float64(wanted)), 99) / 100
		}
	}
	return v
}

func terminating(obj fields) bool { return obj.text("metadata", "deletionTimestamp") != "" }

// observedGeneration is the generation that the status speaks of, if it says.
func observedGeneration(kind schema.GroupKind, obj fields) (int64, bool) {
	// The controllers of replicated workloads always say, once they have looked.
	if seen, ok := obj.number("status", "observedGeneration"); ok || replicated(kind) {
		return seen, true
	}
	if seen := obj.condition("Ready").generation; seen > 0 {
		return seen, true
	}
	// The newest counts, as a condition that was set once may never be touched again.
	var seen int64
	for _, c := range obj.conditions() {
		seen = max(seen, c.generation)
	}
	return seen, seen > 0
}

func builtIn(kind schema.GroupKind, obj fields, expected Expectation) Verdict {
	switch {
	case kind == kindPod:
		return judgePod(obj)
	case kind == kindJob:
		return judgeJob(obj)
	case kind == kindCSR:
		return judgeCSR(obj)
	case replicated(kind):
		return judgeReplicated(kind, obj)
	case kind == kindService:
		return judgeService(obj)
	case kind == kindIngress:
		return judgeIngress(obj)
	case kind == kindClaim:
		return judgeClaim(obj, expected)
	case kind == kindAutoscaler:
		return judgeAutoscaler(obj)
	case kind == kindAPIService:
		return byConvention(obj, "Available")
	case kind == kindCRD:
		return kstatus(obj)
	case ofKubernetes(kind):
		return byConvention(obj, Nothing)
	}
	if judge := operatorRule(kind); judge != nil {
		return judge(obj)
	}
	return byConvention(obj, expected)
}
