package cluster

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/model/field"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// references has, for each kind of configuration, the fields in which a pod names one.
var references = map[string][]field.Path{
	"ConfigMap": podFields(
		[]string{"volumes[*].configMap.name", "volumes[*].projected.sources[*].configMap.name"},
		"envFrom[*].configMapRef.name", "env[*].valueFrom.configMapKeyRef.name"),
	"Secret": podFields(
		[]string{
			"imagePullSecrets[*].name", "volumes[*].secret.secretName", "volumes[*].projected.sources[*].secret.name",
			"volumes[*].csi.nodePublishSecretRef.name", "volumes[*].azureFile.secretName", "volumes[*].*.secretRef.name",
		},
		"envFrom[*].secretRef.name", "env[*].valueFrom.secretKeyRef.name"),
}

func podFields(inSpec []string, inContainers ...string) (paths []field.Path) {
	for _, text := range inContainers {
		inSpec = append(inSpec, "containers[*]."+text, "initContainers[*]."+text)
	}
	for _, text := range inSpec {
		path, err := field.Parse("spec." + text)
		if err != nil {
			panic(err) // they are the constants above
		}
		paths = append(paths, path)
	}
	return paths
}

// IsConfiguration reports whether the object is a ConfigMap or a Secret.
func IsConfiguration(id manifest.Identity) bool { return id.Group == "" && references[id.Kind] != nil }

// Needs reports whether a pod names a ConfigMap or a Secret, and may yet start a container with it.
func Needs(pod *unstructured.Unstructured, id manifest.Identity) bool {
	phase, _, _ := unstructured.NestedString(pod.Object, "status", "phase")
	over := pod.GetDeletionTimestamp() != nil || phase == string(corev1.PodSucceeded) || phase == string(corev1.PodFailed)
	if over || pod.GetNamespace() != id.Namespace {
		return false
	}
	return slices.ContainsFunc(references[id.Kind], func(path field.Path) bool {
		return slices.ContainsFunc(path.Matches(pod.Object), func(match field.Path) bool {
			name, _ := match.Get(pod.Object)
			return name == id.Name
		})
	})
}
