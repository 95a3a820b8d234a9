package kube

import (
	"context"
	"net/http"
	"net/url"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
)

// maxRounds is how often an object is read again after a conflict. After that, the caller's backoff takes over.
const maxRounds = 8

// object is one object's address, with the requests that can be made of it.
type object struct {
	*Direct
	resource        resource
	namespace, name string
	dryRun          bool
}

func (d *Direct) object(r resource, namespace, name string) object {
	if !r.Namespaced {
		namespace = ""
	}
	return object{Direct: d, resource: r, namespace: namespace, name: name}
}

func (o object) path() string {
	return o.resource.collection(o.namespace) + "/" + url.PathEscape(o.name)
}

// call makes a request whose answer is an object.
func (o object) call(ctx context.Context, r request) (answer, error) {
	if o.dryRun && r.method != http.MethodGet {
		r.query = with(r.query, "dryRun", "All")
	}
	resp, err := o.do(ctx, r)
	if signOf(err) == noPath {
		o.discovery.forget(o.resource.version)
	}
	if err != nil {
		return answer{}, err
	}
	u, err := kubejson.Decode(resp.body)
	if err != nil {
		return answer{}, unreadable(err).unsure()
	}
	return answer{object: u, created: resp.code == http.StatusCreated, warnings: serverWarnings(resp.warnings)}, nil
}

// get returns nil for an object that is not there.
func (o object) get(ctx context.Context) (*unstructured.Unstructured, error) {
	live, err := o.call(ctx, request{method: http.MethodGet, path: o.path()})
	if signOf(err) == noObject {
		return nil, nil
	}
	return live.object, err
}

// read returns the object from a watch's cache if writes reports that a write will follow, and otherwise gets it. The
// cached copy may be stale, but the write's precondition then fails.
func (o object) read(ctx context.Context, writes func(seen *unstructured.Unstructured) bool) (*unstructured.Unstructured, error) {
	if raw := o.feeds.cached(o.resource.version.WithKind(o.resource.Kind), place{o.namespace, o.name}); raw != nil && !o.dryRun {
		if seen, err := kubejson.Decode(raw); err == nil && writes(seen) {
			return seen, nil
		}
	}
	return o.get(ctx)
}

func strictQuery() url.Values {
	return url.Values{"fieldManager": {ownership.FieldManager}, "fieldValidation": {"Strict"}}
}

func (o object) serverSideApply(ctx context.Context, u *unstructured.Unstructured, f force) (answer, error) {
	// An apply refuses unknown fields whatever it is told. Validation would only have the
	// server parse the body a second time, for repeated keys, which a map cannot have.
	query := url.Values{"fieldManager": {ownership.FieldManager}, "force": {strconv.FormatBool(bool(f))}, "fieldValidation": {"Ignore"}}
	return o.call(ctx, request{
		method: http.MethodPatch, path: o.path(), query: query,
		contentType: string(types.ApplyPatchType), body: kubejson.Encode(u),
	})
}

func (o object) post(ctx context.Context, u *unstructured.Unstructured) (answer, error) {
	return o.call(ctx, request{
		method: http.MethodPost, path: o.resource.collection(o.namespace), query: strictQuery(),
		contentType: "application/json", body: kubejson.Encode(u),
	})
}

// patchMetadata changes metadata, provided that the object is still as it was read.
// A nil value removes its field.
func (o object) patchMetadata(ctx context.Context, live *unstructured.Unstructured, metadata map[string]any) (*unstructured.Unstructured, error) {
	metadata["uid"], metadata["resourceVersion"] = live.GetUID(), live.GetResourceVersion()
	patched, err := o.call(ctx, request{
		method: http.MethodPatch, path: o.path(), query: url.Values{"fieldManager": {ownership.FieldManager}},
		contentType: string(types.MergePatchType),
		body:        kubejson.Encode(&unstructured.Unstructured{Object: map[string]any{"metadata": metadata}}),
	})
	return patched.object, racedIfGone(err)
}

// remove deletes the object if it is still as it was read, and reports whether it is gone.
func (o object) remove(ctx context.Context, live *unstructured.Unstructured, dependents metav1.DeletionPropagation) (gone bool, err error) {
	options := map[string]any{
		"apiVersion":        "v1",
		"kind":              "DeleteOptions",
		"propagationPolicy": dependents,
		// With the UID alone, an owner that has just joined would lose the object.
		"preconditions": map[string]any{"uid": live.GetUID(), "resourceVersion": live.GetResourceVersion()},
	}
	deleted, err := o.call(ctx, request{
		method: http.MethodDelete, path: o.path(),
		contentType: "application/json", body: kubejson.Encode(&unstructured.Unstructured{Object: options}),
	})
	if err != nil {
		return false, racedIfGone(err)
	}
	// The answer is a Status, or the object; one that lingers has a deletion timestamp.
	return deleted.object.GetDeletionTimestamp() == nil, nil
}

// racedIfGone turns "not found" into a lost race. It is for a write to an object that has just been read.
func racedIfGone(err error) error {
	if signOf(err) == noObject {
		return transient(appcontext.ReasonConflict, "the object was deleted").signed(raced)
	}
	return err
}
