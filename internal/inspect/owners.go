package inspect

import (
	"context"
	"encoding/json"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/state"
)

// maxOwnerDepth is more than the longest usual chain: an operator's resource, a second one, a Deployment, a ReplicaSet and a pod.
const maxOwnerDepth = 6

// owners finds, for the objects of one namespace, the entries of the inventory that they descend from.
type owners struct {
	conn      cluster.Conn
	namespace string
	entries   map[types.UID]state.Entry
	// listed has the objects of each kind that has been needed so far, by UID.
	listed map[schema.GroupVersionKind]map[types.UID]metav1.ObjectMeta
}

// list reads the metadata of a kind's objects, once.
func (o *owners) list(ctx context.Context, kind schema.GroupVersionKind) (map[types.UID]metav1.ObjectMeta, error) {
	if objects, done := o.listed[kind]; done {
		return objects, nil
	}
	var list metav1.PartialObjectMetadataList
	err := listInto(ctx, o.conn, cluster.ListRequest{Kind: kind, Namespace: o.namespace, MetadataOnly: true}, &list)
	// Credentials that may apply the application need not see the kinds of its neighbours.
	if err != nil && (!isAddOn(kind.Group) || cluster.AsFault(err).Reason != appcontext.ReasonDenied) {
		return nil, err
	}
	o.listed[kind] = map[types.UID]metav1.ObjectMeta{}
	for _, item := range list.Items {
		o.listed[kind][item.UID] = metav1.ObjectMeta{Name: item.Name, UID: item.UID, OwnerReferences: item.OwnerReferences}
	}
	return o.listed[kind], nil
}

// entryOf returns the entry that an object is, or descends from. It reports false if there is none.
func (o *owners) entryOf(ctx context.Context, kind schema.GroupVersionKind, uid types.UID, depth int) (state.Entry, bool, error) {
	if entry, ours := o.entries[uid]; ours || depth == maxOwnerDepth {
		return entry, ours, nil
	}
	objects, err := o.list(ctx, kind)
	for _, owner := range objects[uid].OwnerReferences {
		if owner.APIVersion == "v1" && owner.Kind == "Node" {
			continue // A static pod has this owner, and few credentials may list nodes.
		}
		if entry, ours, err := o.entryOf(ctx, schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind), owner.UID, depth+1); ours || err != nil {
			return entry, ours, err
		}
	}
	return state.Entry{}, false, err
}

// isAddOn reports whether an API group is outside Kubernetes' own domain.
func isAddOn(group string) bool {
	return strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io")
}

// listInto leaves the list empty if the cluster does not serve the kind.
func listInto[List any](ctx context.Context, conn cluster.Conn, req cluster.ListRequest, list *List) error {
	raw, err := conn.List(ctx, req)
	if raw == nil {
		return err
	}
	if err := json.Unmarshal(raw, list); err != nil {
		return cluster.Unreadable(err)
	}
	return nil
}
