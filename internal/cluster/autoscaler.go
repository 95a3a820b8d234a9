package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

var (
	horizontalAutoscalerKind = schema.GroupVersionKind{Group: "autoscaling", Version: "v2", Kind: "HorizontalPodAutoscaler"}
	scaledObjectKind         = schema.GroupVersionKind{Group: "keda.sh", Version: "v1alpha1", Kind: "ScaledObject"}
)

// autoscaler is what we read of a HorizontalPodAutoscaler, or of KEDA's ScaledObject.
type autoscaler struct {
	Metadata metav1.ObjectMeta
	Spec     struct {
		ScaleTargetRef                struct{ Kind, Name string }
		MinReplicas, IdleReplicaCount *int32
		MinReplicaCount               int32
	}
}

func (a autoscaler) targets(ref Ref) bool {
	return a.Spec.ScaleTargetRef.Name == ref.Name && cmp.Or(a.Spec.ScaleTargetRef.Kind, "Deployment") == ref.Kind
}

func (a autoscaler) reachesZero(kind schema.GroupVersionKind) bool {
	isZero := func(n *int32) bool { return n != nil && *n == 0 }
	if kind == horizontalAutoscalerKind {
		return isZero(a.Spec.MinReplicas)
	}
	return a.Spec.MinReplicaCount == 0 || isZero(a.Spec.IdleReplicaCount) || a.Metadata.Annotations["autoscaling.keda.sh/paused-replicas"] == "0"
}

// MayScaleToZero reports whether an autoscaler that can scale to zero targets the object.
// A kind of autoscaler that the credentials may not list is taken to have no such object.
func MayScaleToZero(ctx context.Context, conn Conn, ref Ref) (bool, error) {
	for _, kind := range []schema.GroupVersionKind{horizontalAutoscalerKind, scaledObjectKind} {
		raw, err := conn.List(ctx, ListRequest{Kind: kind, Namespace: ref.Namespace})
		if err != nil && AsFault(err).Reason != appcontext.ReasonDenied {
			return false, err
		}
		if raw == nil {
			continue
		}
		var list struct{ Items []autoscaler }
		if err := json.Unmarshal(raw, &list); err != nil {
			return false, Unreadable(err)
		}
		if slices.ContainsFunc(list.Items, func(a autoscaler) bool { return a.targets(ref) && a.reachesZero(kind) }) {
			return true, nil
		}
	}
	return false, nil
}
