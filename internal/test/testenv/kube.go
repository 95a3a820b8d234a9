package testenv

import (
	"context"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/sandbox"
)

// Kube is someone else at a cluster: it looks and meddles through none of
// mcsync's code, and fails the test on any error.
//
// A kind is written "ConfigMap" or "Deployment.apps", and asked for in version v1.
type Kube struct {
	tb        testing.TB
	client    dynamic.Interface
	namespace string
}

// NewKube returns a client for one namespace, or with "", for kinds that have none.
func NewKube(tb testing.TB, c *sandbox.Cluster, namespace string) Kube {
	tb.Helper()
	config := rest.CopyConfig(c.Config)
	config.WarningHandler = rest.NoWarnings{}
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		tb.Fatal(err)
	}
	return Kube{tb, client, namespace}
}

// In returns a client for another namespace.
func (k Kube) In(namespace string) Kube {
	k.namespace = namespace
	return k
}

func (k Kube) resource(kind schema.GroupVersionKind) dynamic.ResourceInterface {
	plural, _ := meta.UnsafeGuessKindToResource(kind)
	return k.client.Resource(plural).Namespace(k.namespace)
}

func (k Kube) kind(kind string) dynamic.ResourceInterface {
	return k.resource(schema.ParseGroupKind(kind).WithVersion("v1"))
}

// The test's own context has ended by the time its clean-ups run.
func (k Kube) ctx() context.Context { return context.WithoutCancel(k.tb.Context()) }

func (k Kube) must(err error) {
	k.tb.Helper()
	if err != nil {
		k.tb.Fatal(err)
	}
}

// Get returns nil for an object that is not there.
func (k Kube) Get(kind, name string) *unstructured.Unstructured {
	k.tb.Helper()
	u, err := k.kind(kind).Get(k.ctx(), name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	k.must(err)
	return u
}

// List returns the objects of a kind that match a label selector.
func (k Kube) List(kind, selector string) []unstructured.Unstructured {
	k.tb.Helper()
	list, err := k.kind(kind).List(k.ctx(), metav1.ListOptions{LabelSelector: selector})
	k.must(err)
	return list.Items
}

// Create makes an object from YAML or JSON, as the field manager "someone".
func (k Kube) Create(manifest string) *unstructured.Unstructured {
	k.tb.Helper()
	u := &unstructured.Unstructured{}
	k.must(yaml.Unmarshal([]byte(manifest), &u.Object))
	made, err := k.resource(u.GroupVersionKind()).Create(k.ctx(), u, metav1.CreateOptions{FieldManager: "someone"})
	k.must(err)
	return made
}

// Patch sends a JSON merge patch.
func (k Kube) Patch(kind, name, patch string, subresources ...string) {
	k.tb.Helper()
	_, err := k.kind(kind).Patch(k.ctx(), name, types.MergePatchType, []byte(patch), metav1.PatchOptions{FieldManager: "someone"}, subresources...)
	k.must(err)
}

// Delete deletes an object, if it is there.
func (k Kube) Delete(kind, name string) {
	k.tb.Helper()
	background := metav1.DeletePropagationBackground
	if err := k.kind(kind).Delete(k.ctx(), name, metav1.DeleteOptions{PropagationPolicy: &background}); !apierrors.IsNotFound(err) {
		k.must(err)
	}
}
