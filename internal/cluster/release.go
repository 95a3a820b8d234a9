package cluster

import (
	"encoding/json"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// Helm puts these on each object of a release but its hooks and the CRDs in crds/, and charts look for
// them to recognise their own objects. Like [TrackingLabel], they are no part of the manifest's hash.
const (
	releaseNameAnnotation      = "meta.helm.sh/release-name"
	releaseNamespaceAnnotation = "meta.helm.sh/release-namespace"

	ManagedByLabel = "app.kubernetes.io/managed-by"
	ManagedByHelm  = "Helm"
)

// Release is what a chart is installed as. The zero Release is that of an object which belongs to none.
type Release struct{ Namespace, Name string }

// ReleaseOf returns the release that an object is marked with.
func ReleaseOf(u *unstructured.Unstructured) Release {
	annotations := u.GetAnnotations()
	return Release{Namespace: annotations[releaseNamespaceAnnotation], Name: annotations[releaseNameAnnotation]}
}

// Mark puts the marks of the release on an object. The zero Release has none.
func (r Release) Mark(u *unstructured.Unstructured) {
	if r.Name != "" {
		kubejson.SetMetadata(u, "annotations", releaseNameAnnotation, r.Name)
		kubejson.SetMetadata(u, "annotations", releaseNamespaceAnnotation, r.Namespace)
		kubejson.SetMetadata(u, "labels", ManagedByLabel, ManagedByHelm)
	}
}

// ShowRelease returns an object, or a List, as a chart's lookup is to see it. An object
// of the owner's that lacks Helm's marks is given those of the release that it belongs to, if any.
func ShowRelease(object json.RawMessage, owner string, belongsTo func(*unstructured.Unstructured) Release) json.RawMessage {
	whole, err := kubejson.Decode(object)
	if err != nil {
		return object
	}
	items, isList := whole.Object["items"].([]any)
	if !isList || whole.GetName() != "" {
		items = []any{whole.Object}
	}
	marked := false
	for _, item := range items {
		u := &unstructured.Unstructured{}
		u.Object, _ = item.(map[string]any)
		if ReleaseOf(u).Name != "" || !slices.Contains(Owners(u), owner) {
			continue
		}
		if release := belongsTo(u); release.Name != "" {
			release.Mark(u)
			marked = true
		}
	}
	if !marked {
		return object
	}
	return kubejson.Encode(whole)
}
