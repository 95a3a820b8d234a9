package ownership

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/cluster"
)

// MayOwnClaims reports whether objects of the kind can own volume claims that are meant to last.
func MayOwnClaims(kind schema.GroupKind) bool {
	// Of Kubernetes' own kinds only a pod owns claims besides, and those are meant to be ephemeral.
	custom := strings.Contains(kind.Group, ".") && !strings.HasSuffix(kind.Group, ".k8s.io")
	return custom || kind == cluster.StatefulSetKind
}

// DeletesItsClaims reports whether a StatefulSet's retention policy deletes its volume claims along with it.
func DeletesItsClaims(live *unstructured.Unstructured) bool {
	return deletesClaimsWhen("whenDeleted", live)
}

func deletesClaimsWhen(occasion string, u *unstructured.Unstructured) bool {
	policy, _, _ := unstructured.NestedString(u.Object, "spec", "persistentVolumeClaimRetentionPolicy", occasion)
	return policy == string(appsv1.DeletePersistentVolumeClaimRetentionPolicyType)
}

// adoptsPods reports whether both objects are StatefulSets, and the next can go on with the
// pods of the live one. Pods that it could not adopt would hold their names for good.
func adoptsPods(next, live *unstructured.Unstructured) bool {
	var sets [2]appsv1.StatefulSet
	for i, u := range []*unstructured.Unstructured{next, live} {
		if u.GroupVersionKind().GroupKind() != cluster.StatefulSetKind || runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, &sets[i]) != nil {
			return false
		}
	}
	selector, err := metav1.LabelSelectorAsSelector(sets[0].Spec.Selector)
	if err != nil || !selector.Matches(labels.Set(sets[1].Spec.Template.Labels)) {
		return false
	}
	// A pod cannot be given another volume.
	return !slices.ContainsFunc(sets[0].Spec.VolumeClaimTemplates, func(wanted corev1.PersistentVolumeClaim) bool {
		return !slices.ContainsFunc(sets[1].Spec.VolumeClaimTemplates, func(had corev1.PersistentVolumeClaim) bool { return had.Name == wanted.Name })
	})
}
