package kube

import (
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// preview is an object as a dry run shows it: without the bookkeeping, the
// server's and ours, that differs between clusters and says nothing of the change.
func preview(u *unstructured.Unstructured) json.RawMessage {
	if u == nil {
		return nil
	}
	u = u.DeepCopy()
	delete(u.Object, "status")
	metadata := kubejson.NestedMap(u, "metadata")
	for _, field := range []string{"uid", "resourceVersion", "generation", "creationTimestamp", "managedFields"} {
		delete(metadata, field)
	}
	// The last-applied annotation repeats the whole object, a Secret's values too.
	dropKeys(metadata, "annotations", append([]string{corev1.LastAppliedConfigAnnotation}, cluster.MarkAnnotations...)...)
	dropKeys(metadata, "labels", cluster.TrackingLabel)
	podMetadata, _ := cluster.PodTemplate(u)["metadata"].(map[string]any)
	dropKeys(podMetadata, "labels", cluster.TrackingLabel)
	return kubejson.Encode(u)
}

func dropKeys(metadata map[string]any, field string, keys ...string) {
	m, _ := metadata[field].(map[string]any)
	for _, key := range keys {
		delete(m, key)
	}
	if len(m) == 0 {
		delete(metadata, field)
	}
}
