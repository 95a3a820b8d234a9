package kube

import (
	"context"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
)

// takesClaims reports whether deleting an object would have the garbage collector delete
// volume claims. Credentials that may not look cannot rule that out.
func (d *Direct) takesClaims(ctx context.Context, live *unstructured.Unstructured) (bool, error) {
	if !ownership.MayOwnClaims(live.GroupVersionKind().GroupKind()) {
		return false, nil
	}
	if ownership.DeletesItsClaims(live) {
		return true, nil
	}
	// A StatefulSet whose policy has changed still owns the claims of the replicas that it no longer has.
	owns, err := d.ownsAnyClaim(ctx, live)
	if err != nil && asFault(err).Reason == appcontext.ReasonDenied {
		return true, nil
	}
	return owns, err
}

func (d *Direct) ownsAnyClaim(ctx context.Context, owner *unstructured.Unstructured) (bool, error) {
	raw, err := d.List(ctx, cluster.ListRequest{Kind: cluster.VolumeClaimKind, Namespace: owner.GetNamespace(), MetadataOnly: true})
	if err != nil || raw == nil {
		return false, err
	}
	var claims metav1.PartialObjectMetadataList
	if err := json.Unmarshal(raw, &claims); err != nil {
		return false, unreadable(err)
	}
	visited := map[types.UID]bool{}
	for i := range claims.Items {
		if owned, err := d.descends(ctx, &claims.Items[i], owner.GetUID(), visited); owned || err != nil {
			return owned, err
		}
	}
	return false, nil
}

// descends reports whether a chain of owners leads from an object to an ancestor, through none of those visited.
func (d *Direct) descends(ctx context.Context, item metav1.Object, ancestor types.UID, visited map[types.UID]bool) (bool, error) {
	for _, ref := range item.GetOwnerReferences() {
		if ref.UID == ancestor {
			return true, nil
		}
		if visited[ref.UID] {
			continue
		}
		visited[ref.UID] = true
		owner, err := d.ownerOf(ctx, item, ref)
		if err != nil {
			return false, err
		}
		if owner == nil {
			continue
		}
		if found, err := d.descends(ctx, owner, ancestor, visited); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

// ownerOf returns nil for an owner that is gone.
func (d *Direct) ownerOf(ctx context.Context, item metav1.Object, ref metav1.OwnerReference) (*unstructured.Unstructured, error) {
	r, served, err := d.discovery.findAnyVersion(ctx, schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind))
	if err != nil || !served {
		return nil, err
	}
	owner, err := d.object(r, item.GetNamespace(), ref.Name).get(ctx)
	if err != nil || owner == nil || owner.GetUID() != ref.UID {
		return nil, err
	}
	return owner, nil
}
