package ownership

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
)

// Drifted reports whether someone has changed or removed a field that the receipt's
// apply set, or has taken the object from its owner. A field that someone has added is not
// seen, and nor is a free one. A count that is [ScaledToZero] needs a question to the cluster.
func Drifted(r cluster.Receipt, live *unstructured.Unstructured, owner string) bool {
	last := decodeReceipt(r)
	return !last.stands(live) || last.scaling(live) == scaledByHand || !readMarks(live, cluster.Claim{Receipt: r}).ownedBy(owner)
}

// ScaledToZero reports whether someone who has left no trace has scaled the object to zero. That is drift, unless [cluster.MayScaleToZero].
func ScaledToZero(r cluster.Receipt, live *unstructured.Unstructured) bool {
	return miscounted(live) && decodeReceipt(r).scaling(live) == scaledToZero
}

// stands reports whether the fields that the apply set still have its values.
func (l lastApply) stands(live *unstructured.Unstructured) bool {
	return l.known && valuesAt(l.fields, l.free.masked(live)) == l.values
}

// scaling tells who has given the object another count than the manifest's, unless the count is ignored.
func (l lastApply) scaling(live *unstructured.Unstructured) scaling {
	if !miscounted(live) {
		return notScaled
	}
	// An object that has lost its count must match the paths too.
	counted := map[string]any{"spec": map[string]any{"replicas": int64(0)}}
	if (freeFields{ignored: parseAll(slices.Collect(maps.Keys(l.free.Ignored)))}).ignores(replicasPath, counted) {
		return notScaled
	}
	return scalingOf(live)
}
