package ownership

import (
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/field"
)

var (
	replicasPath = field.Of("spec", "replicas")
	replicasAt   = Location{"f:spec", "f:replicas"}
)

// scaling is who has set an object's count of replicas.
type scaling uint8

const (
	// notScaled is a count that we have applied, or a default.
	notScaled scaling = iota
	// scaledByController is a count that a controller has set through the scale subresource.
	scaledByController
	// scaledByHand is a count that a person has scaled, or that anyone has edited or removed.
	scaledByHand
	// scaledToZero is a count of zero that either a person or a controller has set. The server records no manager for
	// it.
	scaledToZero
)

func replicasOf(u *unstructured.Unstructured) (int64, bool) {
	n, ok, _ := unstructured.NestedInt64(u.Object, "spec", "replicas")
	return n, ok
}

// noteReplicas records the manifest's own count, which an autoscaler overwrites.
func noteReplicas(u *unstructured.Unstructured) {
	if n, ok := replicasOf(u); ok {
		kubejson.SetMetadata(u, "annotations", cluster.ReplicasAnnotation, strconv.FormatInt(n, 10))
	}
}

// miscounted reports whether the object's count of replicas differs from that of the manifest that was last applied.
// It is false if that manifest had no count.
func miscounted(live *unstructured.Unstructured) bool {
	wanted, noted := kubejson.NestedMap(live, "metadata", "annotations")[cluster.ReplicasAnnotation]
	n, there := replicasOf(live)
	return noted && (!there || wanted != strconv.FormatInt(n, 10))
}

func scalingOf(live *unstructured.Unstructured) scaling {
	n, there := replicasOf(live)
	all := managers(live)
	owners := slices.DeleteFunc(slices.Clone(all), func(m manager) bool { return !m.owns(replicasAt) })
	switch {
	case !there:
		return scaledByHand
	case len(owners) == 0 && n == 0 && len(all) > 0:
		return scaledToZero
	case len(owners) == 0 || slices.ContainsFunc(owners, manager.isUs):
		return notScaled
	case slices.ContainsFunc(owners, func(m manager) bool { return m.subresource == "scale" && m.isController() }):
		return scaledByController
	default:
		return scaledByHand
	}
}

// keepReplicas leaves the live count if the manifest has none, or if a controller
// has scaled the object and the manifest's own count has not changed since.
func (d *draft) keepReplicas(scaled scaling) {
	_, there := replicasOf(d.live)
	_, given := replicasOf(d.manifest)
	switch {
	case !there:
	case !given:
		d.keep(replicasPath)
	case recounts(d.manifest, d.live):
	case scaled == scaledByController:
		d.set(replicasPath, kubejson.NestedMap(d.live, "spec")["replicas"])
		d.theirs = append(d.theirs, replicasPath)
	case scaled == notScaled && miscounted(d.live):
		// We have carried a controller's count over to an object that we recreated.
		d.set(replicasPath, kubejson.NestedMap(d.live, "spec")["replicas"])
	}
}

// recounts reports whether a manifest has another count than the one that was last applied.
func recounts(manifest, live *unstructured.Unstructured) bool {
	before := live.GetAnnotations()
	return before[cluster.HashAnnotation] != "" && before[cluster.ReplicasAnnotation] != manifest.GetAnnotations()[cluster.ReplicasAnnotation]
}

// checkShrinking refuses to give a StatefulSet fewer replicas if that deletes
// their volume claims, unless the manifest asks for it with a new count.
func checkShrinking(next, live *unstructured.Unstructured) error {
	has, _ := replicasOf(live)
	gets, given := replicasOf(next)
	if !given {
		gets = 1
	}
	if gets >= has || given && recounts(next, live) || !deletesClaimsWhen("whenScaled", next) && !deletesClaimsWhen("whenScaled", live) {
		return nil
	}
	return cluster.Fatal(appcontext.ReasonInvalid, fmt.Sprintf("going from %d replicas to %d would delete volume claims, since whenScaled is Delete; "+
		"give the manifest replicas: %[1]d, or scale it down by hand if their data may be lost", has, gets))
}
