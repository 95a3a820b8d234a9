package monitor

import (
	"encoding/json"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// kind is how an orchestrator reads the objects of one kind.
type kind struct {
	// list is the kind's own list. It is nil if no orchestrator has one.
	list func(*value) *[]json.RawMessage
	// listedByEMCO is set if EMCO reads that list. It looks for other kinds in
	// resourceStatuses, and so for Secrets and Ingresses, whose lists only ONAP reads.
	listedByEMCO bool
	// decodes reports whether an object fits the list's Go type. One object that does not
	// makes the whole value unreadable, and hiding a quantity or a time can cause that.
	decodes func([]byte) bool
	// spec and status are the fields that the orchestrator and its controllers read.
	spec, status fields
}

var (
	secretKind = schema.GroupKind{Kind: "Secret"}
	jobKind    = schema.GroupKind{Group: "batch", Kind: "Job"}
	conditions = whole("type", "status")
)

var kinds = map[schema.GroupKind]kind{
	{Kind: "Pod"}: {
		list: func(v *value) *[]json.RawMessage { return &v.Pods }, listedByEMCO: true, decodes: decodesAs[corev1.Pod],
		status: fields{"phase": nil, "conditions": conditions},
	},
	{Kind: "Service"}: {
		list: func(v *value) *[]json.RawMessage { return &v.Services }, listedByEMCO: true, decodes: decodesAs[corev1.Service],
		spec:   whole("type", "clusterIP", "externalIPs", "ports"),
		status: whole("loadBalancer"),
	},
	{Kind: "ConfigMap"}: {
		list: func(v *value) *[]json.RawMessage { return &v.ConfigMaps }, listedByEMCO: true, decodes: decodesAs[corev1.ConfigMap],
	},
	{Group: "apps", Kind: "Deployment"}: {
		list: func(v *value) *[]json.RawMessage { return &v.Deployments }, listedByEMCO: true, decodes: decodesAs[appsv1.Deployment],
		spec:   whole("replicas", "paused", "strategy"),
		status: fields{"readyReplicas": nil, "conditions": conditions},
	},
	{Group: "apps", Kind: "DaemonSet"}: {
		list: func(v *value) *[]json.RawMessage { return &v.DaemonSets }, listedByEMCO: true, decodes: decodesAs[appsv1.DaemonSet],
		spec:   whole("updateStrategy"),
		status: whole("desiredNumberScheduled", "updatedNumberScheduled", "numberReady"),
	},
	{Group: "apps", Kind: "StatefulSet"}: {
		list: func(v *value) *[]json.RawMessage { return &v.StatefulSets }, listedByEMCO: true, decodes: decodesAs[appsv1.StatefulSet],
		spec:   whole("replicas", "updateStrategy"),
		status: whole("updatedReplicas", "readyReplicas"),
	},
	jobKind: {
		list: func(v *value) *[]json.RawMessage { return &v.Jobs }, listedByEMCO: true, decodes: decodesAs[batchv1.Job],
		spec:   whole("backoffLimit", "completions"),
		status: fields{"succeeded": nil, "failed": nil, "conditions": conditions},
	},
	{Group: "certificates.k8s.io", Kind: "CertificateSigningRequest"}: {
		list: func(v *value) *[]json.RawMessage { return &v.CSRs }, listedByEMCO: true, decodes: decodesAs[certificatesv1.CertificateSigningRequest],
		status: fields{"certificate": nil, "conditions": conditions},
	},
	secretKind: {
		list: func(v *value) *[]json.RawMessage { return &v.Secrets }, decodes: decodesAs[corev1.Secret],
	},
	{Group: "networking.k8s.io", Kind: "Ingress"}: {
		list: func(v *value) *[]json.RawMessage { return &v.Ingresses }, decodes: decodesAs[networkingv1.Ingress],
	},
}

func kindOf(live *unstructured.Unstructured) kind {
	if k, listed := kinds[live.GroupVersionKind().GroupKind()]; listed {
		return k
	}
	return kind{decodes: json.Valid}
}

func decodesAs[T any](object []byte) bool { return json.Unmarshal(object, new(T)) == nil }
