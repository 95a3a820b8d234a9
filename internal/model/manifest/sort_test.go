package manifest

import (
	"slices"
	"testing"
)

func TestSortByKind(t *testing.T) {
	want := []Identity{
		{Kind: "Namespace", Name: "shop"},
		{Kind: "Secret", Name: "db"},
		{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition", Name: "widgets.x.io"},
		{Kind: "Service", Name: "z"},
		{Kind: "Service", Name: "a"},
		{Group: "apps", Kind: "Deployment", Name: "web"},
		{Group: "apiregistration.k8s.io", Kind: "APIService", Name: "v1.x.io"},
		{Group: "cert-manager.io", Kind: "Certificate", Name: "webhook"},
		{Group: "serving.knative.dev", Kind: "Service", Name: "web"},
		{Group: "x.io", Kind: "Widget", Name: "z"},
		{Group: "x.io", Kind: "Widget", Name: "a"},
		{Group: "admissionregistration.k8s.io", Kind: "MutatingWebhookConfiguration", Name: "m"},
		{Group: "admissionregistration.k8s.io", Kind: "ValidatingWebhookConfiguration", Name: "v"},
	}
	var objects []*Object
	for _, i := range []int{12, 9, 3, 11, 8, 6, 5, 10, 7, 4, 2, 1, 0} {
		objects = append(objects, &Object{Identity: want[i]})
	}
	SortByKind(objects)
	var got []Identity
	for _, object := range objects {
		got = append(got, object.Identity)
	}
	if !slices.Equal(got, want) {
		t.Errorf("\n got %v\nwant %v", got, want)
	}
}
