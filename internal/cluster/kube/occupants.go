package kube

import (
	"context"
	"net/http"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Owners refer to owners; real chains have three or four links.
const maxOwnerDepth = 8

// occupied says why deleting a Namespace or a CRD would take other objects with
// it, or "" if it would not. The caller's own objects are gone by now.
func (d *Direct) occupied(ctx context.Context, id manifest.Identity, live *unstructured.Unstructured) (string, error) {
	if !id.IsNamespace() && !id.IsCRD() {
		return "", nil
	}
	var occupant string
	var err error
	if id.IsNamespace() {
		occupant, err = d.namespaceOccupant(ctx, id.Name)
	} else {
		occupant, err = d.crdOccupant(ctx, live)
	}
	switch {
	case err == nil && occupant == "":
		return "", nil
	case err == nil:
		return "it still holds " + occupant, nil
	}
	f := asFault(err).clone()
	f.Message = "what it holds cannot be listed: " + f.Message
	if f.Transient || f.Reason == appcontext.ReasonInternal {
		// The run tries again. To keep the object would be to give it up for good.
		return "", f
	}
	return f.Message, nil
}

func (d *Direct) namespaceOccupant(ctx context.Context, namespace string) (string, error) {
	now := time.Now()
	versions, err := d.discovery.versions(ctx)
	if err != nil {
		return "", err
	}
	found := make([]string, len(versions))
	// One occupant decides the question, even if another API is broken. So an occupant cancels the other lists, and an
	// error does not.
	ctx, settled := context.WithCancel(ctx)
	defer settled()
	var group errgroup.Group
	for i, gv := range versions {
		group.Go(func() (err error) {
			defer cluster.Survive(&err)
			resources, err := d.discovery.resources(ctx, gv, now)
			if err != nil {
				f := asFault(err).clone()
				f.Message = gv.String() + ": " + f.Message
				return f
			}
			for _, r := range resources {
				// What cannot be deleted, such as pod metrics, is not stored in the namespace.
				if !r.Namespaced || !slices.Contains(r.Verbs, "delete") || isEvent(r) {
					continue
				}
				if found[i], err = d.firstOccupant(ctx, r, namespace); err != nil {
					return err
				}
				if found[i] != "" {
					settled()
					return nil
				}
			}
			return nil
		})
	}
	err = group.Wait()
	if i := slices.IndexFunc(found, func(s string) bool { return s != "" }); i >= 0 {
		return found[i], nil
	}
	return "", err
}

func (d *Direct) crdOccupant(ctx context.Context, crd *unstructured.Unstructured) (string, error) {
	if kubejson.Condition(crd, "Established").Status != "True" {
		return "", nil // it has never been served
	}
	var r resource
	r.version.Group, _, _ = unstructured.NestedString(crd.Object, "spec", "group")
	r.Name, _, _ = unstructured.NestedString(crd.Object, "spec", "names", "plural")
	r.Kind, _, _ = unstructured.NestedString(crd.Object, "spec", "names", "kind")
	versions, _ := kubejson.NestedMap(crd, "spec")["versions"].([]any)
	for _, item := range versions {
		// The stored version needs no conversion webhook, which may be gone already.
		if v, _ := item.(map[string]any); v["served"] == true && (r.version.Version == "" || v["storage"] == true) {
			r.version.Version, _ = v["name"].(string)
		}
	}
	if r.version.Version == "" {
		return "", fatal(appcontext.ReasonUnknownKind, "none of its versions is served")
	}
	return d.firstOccupant(ctx, r, "")
}

func (d *Direct) firstOccupant(ctx context.Context, r resource, namespace string) (occupant string, err error) {
	ask := request{
		method: http.MethodGet, path: r.collection(namespace),
		accept: "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,",
	}
	_, err = readList(ctx, d, ask, func(items []metav1.PartialObjectMetadata) (found bool, err error) {
		for _, item := range items {
			var goes bool
			// An object that comes with every namespace still needs its CRD.
			if namespace != "" {
				goes, err = d.automatic(ctx, r, &item)
			}
			if !goes && err == nil {
				goes, err = d.doomed(ctx, &item, maxOwnerDepth)
			}
			if err != nil {
				return false, err
			}
			if !goes {
				occupant = manifest.Identity{Kind: r.Kind, Namespace: item.Namespace, Name: item.Name}.String()
				return true, nil
			}
		}
		return false, nil
	})
	return occupant, err
}

func isEvent(r resource) bool {
	return r.Kind == "Event" && (r.version.Group == "" || r.version.Group == "events.k8s.io")
}

// doomed reports whether the object will be deleted anyway, because it is terminating or because all its owners will
// be.
func (d *Direct) doomed(ctx context.Context, item metav1.Object, depth int) (bool, error) {
	if item.GetDeletionTimestamp() != nil {
		return true, nil
	}
	owners := item.GetOwnerReferences()
	if len(owners) == 0 || depth == 0 {
		return false, nil
	}
	for _, ref := range owners {
		owner, err := d.ownerOf(ctx, item, ref)
		if err != nil {
			return false, err
		}
		if owner == nil {
			continue
		}
		if slices.Contains(owner.GetFinalizers(), metav1.FinalizerOrphanDependents) {
			return false, nil
		}
		if doomed, err := d.doomed(ctx, owner, depth-1); err != nil || !doomed {
			return false, err
		}
	}
	return true, nil
}

// automatic reports whether a platform has put the object into its namespace.
func (d *Direct) automatic(ctx context.Context, r resource, item *metav1.PartialObjectMetadata) (bool, error) {
	automatic, ifExists := ownership.Automatic(r.version.WithKind(r.Kind).GroupKind(), item)
	if ifExists == nil {
		return automatic, nil
	}
	found, err := d.Get(ctx, *ifExists)
	return found != nil, err
}
