package cluster

import (
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/field"
)

var (
	replicasPath = field.Of("spec", "replicas")
	replicasAt   = location{"f:spec", "f:replicas"}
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
	// scaledToZero is either. The server records no owner for a scale to zero.
	scaledToZero
)

func replicasOf(u *unstructured.Unstructured) (int64, bool) {
	n, ok, _ := unstructured.NestedInt64(u.Object, "spec", "replicas")
	return n, ok
}

// noteReplicas records the manifest's own count, which an autoscaler overwrites.
func noteReplicas(u *unstructured.Unstructured) {
	if n, ok := replicasOf(u); ok {
		setMetadata(u, "annotations", replicasAnnotation, strconv.FormatInt(n, 10))
	}
}

// miscounted reports whether the manifest that was last applied has a count, and the object has not that one.
func miscounted(live *unstructured.Unstructured) bool {
	wanted, noted := nestedMap(live, "metadata", "annotations")[replicasAnnotation]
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
		d.set(replicasPath, nestedMap(d.live, "spec")["replicas"])
		d.theirs = append(d.theirs, replicasPath)
	case scaled == notScaled && miscounted(d.live):
		// We have carried a controller's count over to an object that we recreated.
		d.set(replicasPath, nestedMap(d.live, "spec")["replicas"])
	}
}

// recounts reports whether a manifest has another count than the one that was last applied.
func recounts(manifest, live *unstructured.Unstructured) bool {
	before := live.GetAnnotations()
	return before[hashAnnotation] != "" && before[replicasAnnotation] != manifest.GetAnnotations()[replicasAnnotation]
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
	return fatal(appcontext.ReasonInvalid, fmt.Sprintf("going from %d replicas to %d would delete volume claims, since whenScaled is Delete; "+
		"give the manifest replicas: %[1]d, or scale it down by hand if their data may be lost", has, gets))
}
