package render

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// ConfigAnnotation is on the pod templates of an app with restartOnChange. It has a digest of the
// data of the app's own ConfigMaps and Secrets that the pods use, so a change to that replaces the pods.
const ConfigAnnotation = "mcsync.io/config"

// markPods sets that annotation, if the rendering asks for it. It replaces the rendering's lists, which others may share.
// The digest is keyed, or whoever may read a pod could confirm a guessed password. keyed is nil where there is no store.
func markPods(r *spec.Rendered, keyed cluster.Keyer) {
	if r.Restarts == nil {
		return
	}
	digests := map[manifest.Identity]string{}
	var configs []manifest.Identity
	for _, resource := range r.Resources {
		if u := decodeIf(resource, "ConfigMap", "Secret"); u != nil && u.GetAPIVersion() == "v1" {
			id := manifest.Identity{Kind: u.GetKind(), Namespace: cmp.Or(u.GetNamespace(), r.Restarts.Namespace), Name: u.GetName()}
			configs, digests[id] = append(configs, id), spec.Digest([]any{id, u.Object["data"], u.Object["binaryData"]})
		}
	}
	mark := func(resources []appcontext.Resource) []appcontext.Resource {
		resources = slices.Clone(resources)
		for i, resource := range resources {
			u := decodeIf(resource, "Deployment", "StatefulSet", "DaemonSet")
			if u == nil || u.GroupVersionKind().Group != "apps" {
				continue
			}
			template, _, _ := unstructured.NestedMap(u.Object, "spec", "template")
			pod := &unstructured.Unstructured{Object: map[string]any{"spec": template["spec"]}}
			pod.SetNamespace(cmp.Or(u.GetNamespace(), r.Restarts.Namespace))
			var used []string
			for _, id := range configs {
				if cluster.Needs(pod, id) {
					used = append(used, digests[id])
				}
			}
			if used != nil {
				resources[i].Manifest = withConfigDigest(u, spec.Digest(slices.Sorted(slices.Values(used))), keyed, resource.Manifest)
			}
		}
		return resources
	}
	r.Resources, r.Extras = mark(r.Resources), mark(r.Extras)
}

// decodeIf returns nil for a resource of any other kind.
func decodeIf(resource appcontext.Resource, kinds ...string) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	mayBe := func(kind string) bool { return strings.Contains(resource.Manifest, `"kind":"`+kind+`"`) }
	if !slices.ContainsFunc(kinds, mayBe) || u.UnmarshalJSON([]byte(resource.Manifest)) != nil || !slices.Contains(kinds, u.GetKind()) {
		return nil
	}
	return u
}

// withConfigDigest returns the manifest as it was if that is too malformed to take an annotation. The API server then says why.
func withConfigDigest(workload *unstructured.Unstructured, digest string, keyed cluster.Keyer, before string) string {
	if keyed != nil {
		digest = keyed(digest)
	}
	for _, path := range [][]string{{"spec", "template", "metadata"}, {"spec", "template", "metadata", "annotations"}} {
		// Charts often leave these null.
		if value, _, _ := unstructured.NestedFieldNoCopy(workload.Object, path...); value == nil {
			unstructured.RemoveNestedField(workload.Object, path...)
		}
	}
	if unstructured.SetNestedField(workload.Object, digest, "spec", "template", "metadata", "annotations", ConfigAnnotation) != nil {
		return before
	}
	object, err := manifest.Draft{Content: workload.Object}.Object()
	if err != nil {
		return before
	}
	return string(object.JSON)
}
