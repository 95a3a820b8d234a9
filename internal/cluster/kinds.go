package cluster

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// The kinds that get special treatment.
var (
	// PodKind is the one kind that can be watched by label.
	PodKind = schema.GroupVersionKind{Version: "v1", Kind: "Pod"}
	// CSRKind is the kind that can be approved.
	CSRKind = schema.GroupKind{Group: "certificates.k8s.io", Kind: "CertificateSigningRequest"}

	JobKind         = schema.GroupKind{Group: "batch", Kind: "Job"}
	StatefulSetKind = schema.GroupKind{Group: "apps", Kind: "StatefulSet"}
	VolumeClaimKind = schema.GroupVersionKind{Version: "v1", Kind: "PersistentVolumeClaim"}
)

// HoldsData reports whether deleting an object of the kind can destroy what no manifest brings back.
func HoldsData(kind schema.GroupKind) bool {
	switch kind.Group {
	case "":
		return kind.Kind == VolumeClaimKind.Kind || kind.Kind == "PersistentVolume"
	case "snapshot.storage.k8s.io":
		return kind.Kind == "VolumeSnapshot" || kind.Kind == "VolumeSnapshotContent"
	default:
		return false
	}
}

// RecreationRisksData reports whether objects of the kind hold data, or own some as a rule.
func RecreationRisksData(kind schema.GroupKind) bool {
	return HoldsData(kind) || kind == StatefulSetKind
}

// podTemplates has the path to each kind's pod template. It lists only built-in kinds, because a custom resource's
// spec.template may be anything.
var podTemplates = map[schema.GroupKind][]string{
	{Group: "apps", Kind: "Deployment"}:  {"spec", "template"},
	{Group: "apps", Kind: "StatefulSet"}: {"spec", "template"},
	{Group: "apps", Kind: "DaemonSet"}:   {"spec", "template"},
	{Group: "apps", Kind: "ReplicaSet"}:  {"spec", "template"},
	JobKind:                              {"spec", "template"},
	{Group: "batch", Kind: "CronJob"}:    {"spec", "jobTemplate", "spec", "template"},
	{Kind: "ReplicationController"}:      {"spec", "template"},
}

// PodTemplate returns a workload's pod template, without copying it. It returns nil for any other object.
func PodTemplate(u *unstructured.Unstructured) map[string]any {
	path, ok := podTemplates[u.GroupVersionKind().GroupKind()]
	if !ok {
		return nil
	}
	return kubejson.NestedMap(u, path...)
}

// HasPods reports whether the kind's objects have pods of their own.
func HasPods(kind schema.GroupKind) bool { return len(podTemplates[kind]) == 2 }

// RunsPods reports whether an object of the kind is a pod, or has pods made from a template of its own.
func RunsPods(id manifest.Identity) bool {
	return podTemplates[id.GroupKind()] != nil || id.GroupKind() == PodKind.GroupKind()
}

// Expires reports whether Kubernetes deletes such an object by itself once it has done its work.
func Expires(ref Ref, manifest json.RawMessage) bool {
	if ref.GroupKind() != JobKind {
		return ref.GroupKind() == CSRKind
	}
	u, err := kubejson.Decode(manifest)
	return err == nil && kubejson.NestedMap(u, "spec")["ttlSecondsAfterFinished"] != nil
}

const (
	helmHook = "helm.sh/hook"
	argoHook = "argocd.argoproj.io/hook"
)

// IsHook reports whether an object is a hook of Helm's or of Argo CD's.
func IsHook(u *unstructured.Unstructured) bool {
	annotations := u.GetAnnotations()
	return annotations[helmHook] != "" || annotations[argoHook] != "" && annotations[argoHook] != "Skip"
}
