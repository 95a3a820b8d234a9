package cluster

import (
	"unique"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
)

// Receipt records an apply, so that a later one can skip the write and a watch can detect drift. It is always safe to
// send the zero Receipt, because who owns an object is written on the object itself.
type Receipt struct {
	// UID tells the object from one that was made again under its name.
	UID types.UID `json:",omitempty"`
	// Hash is the hash of the manifest. ResourceVersion is the version that the apply returned.
	Hash            string `json:",omitempty"`
	ResourceVersion string `json:",omitempty"`
	// Fields is the set of fields that we applied, in the form of managedFields. Values is a digest of the values that
	// the server returned for them.
	Fields string `json:",omitempty"`
	Values string `json:",omitempty"`
	// Free lists, as JSON, the fields that were left to other managers and that Fields cannot express.
	Free string `json:",omitempty"`
	// Completed is set once the Job has been seen to complete. It is recorded because Kubernetes may then delete the
	// Job.
	Completed bool `json:",omitempty"`
	// AsIs is set if the object only has to exist. It need not have the manifest's content, nor our marks.
	AsIs bool `json:",omitempty"`
	// Inherited is set if the original rsync made the apply. The other fields are then unknown.
	Inherited bool `json:",omitempty"`
}

// Shared returns an equal receipt that takes less memory to keep. Most clusters get the same manifests, so it shares
// its long strings with other receipts.
func (r Receipt) Shared() Receipt {
	r.Hash, r.Fields, r.Values = unique.Make(r.Hash).Value(), unique.Make(r.Fields).Value(), unique.Make(r.Values).Value()
	r.Free = unique.Make(r.Free).Value()
	return r
}

// Follows reports whether the receipt's apply is newer than this state of the object. That happens while a watch lags.
func (r Receipt) Follows(live *unstructured.Unstructured, keyed Keyer) bool {
	order, err := resourceversion.CompareResourceVersion(live.GetResourceVersion(), r.ResourceVersion)
	if err != nil {
		// An aggregated server's versions may have no order.
		return !Carries(live, r.Hash, keyed)
	}
	// A cluster that was rebuilt starts its resource versions again, and its objects have other UIDs.
	return order < 0 && (live.GetUID() == r.UID || !Carries(live, r.Hash, keyed))
}
