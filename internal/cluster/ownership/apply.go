package ownership

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// Apply makes the decisions for one [cluster.ApplyRequest]. The caller reads and writes the object.
type Apply struct {
	req      cluster.ApplyRequest
	manifest *unstructured.Unstructured
	free     freeFields
	last     lastApply
	// inherited stands in for the manifest when an object is recreated. It also has the live values that are carried over.
	inherited *unstructured.Unstructured
}

// NewApply parses a request. namespace is the object's, or "" if its kind is cluster-scoped.
func NewApply(req cluster.ApplyRequest, namespace string) (Apply, error) {
	parsed, err := kubejson.Decode(req.Manifest)
	if err != nil {
		return Apply{}, cluster.Fatal(appcontext.ReasonInvalid, "the manifest is not JSON")
	}
	parsed.SetName(req.Name)
	parsed.SetNamespace(namespace)
	noteReplicas(parsed)
	last := decodeReceipt(req.Receipt)
	free, err := newFreeFields(parsed, req.Ignore, last)
	if err != nil {
		return Apply{}, err
	}
	return Apply{req: req, manifest: parsed, free: free, last: last}, nil
}

// NewObject returns the body that creates the object: the manifest, with all our marks.
func (a Apply) NewObject() *unstructured.Unstructured {
	u := cmp.Or(a.inherited, a.manifest).DeepCopy()
	if a.req.Owner == "" {
		return u
	}
	first := marks{owners: []string{a.req.Owner}, hash: a.hashMark(""), created: true}
	first.write(u, a.req.Label)
	setPodLabel(u, a.req.Label)
	a.setServiceLabels(u, nil, first)
	a.req.Release.Mark(u)
	return u
}

// SurelyWrites reports whether an object in this state is the claimant's alone, and has another manifest, so that a write must follow.
func (a Apply) SurelyWrites(seen *unstructured.Unstructured) bool {
	return SoleOwner(a.req.Claim, seen) && !a.isHash(cluster.HashOn(seen))
}

// RanAndExpired reports whether an absent object is a Job that has already run from
// this manifest, and that Kubernetes has cleared away as the manifest asks.
func (a Apply) RanAndExpired() bool {
	return a.req.Receipt.Hash == a.req.Hash && a.req.GroupKind() == cluster.JobKind && cluster.Expires(a.req.Ref, a.req.Manifest)
}

// LeavesAlone reports whether an existing object is to stay as it is, whatever the manifest says.
func (a Apply) LeavesAlone(live *unstructured.Unstructured) bool {
	found, same := readMarks(live, a.req.Claim), a.isHash(live.GetAnnotations()[cluster.HashAnnotation])
	switch {
	case onlyCreated(a.manifest):
		return true
	case a.req.IfAbsent:
		return !same || !found.ownedBy(a.req.Owner)
	case !a.req.IfOurs:
		return false
	case len(found.others(a.req.Owner)) > 0:
		// One that is equal is shared, so that it stays until its last owner has gone.
		return !same
	default:
		return !found.created && !a.takesOver()
	}
}

// AsIs is the result for an object that is left alone.
func (a Apply) AsIs(live *unstructured.Unstructured) cluster.Result {
	receipt := a.req.Receipt
	receipt.UID, receipt.Hash, receipt.AsIs = cmp.Or(receipt.UID, live.GetUID()), a.req.Hash, true
	return cluster.Result{Outcome: cluster.Unchanged, Receipt: receipt}
}

// claim decides the marks and the label that an existing object will carry.
func (a Apply) claim(found marks, live *unstructured.Unstructured) (marks, string, error) {
	others := found.others(a.req.Owner)
	if len(others) == 0 {
		return marks{owners: []string{a.req.Owner}, hash: a.hashMark(found.hash), created: found.created || a.takesOver()}, a.req.Label, nil
	}
	if !a.isHash(found.hash) {
		return marks{}, "", cluster.Fatal(appcontext.ReasonOwnedByOther, fmt.Sprintf(
			"%s holds it with other content; make the manifests equal, or remove it from one of the two", ownerNames(others)))
	}
	found.hash = a.hashMark(found.hash)
	if !found.ownedBy(a.req.Owner) {
		found.owners = append(found.owners, a.req.Owner)
	}
	// A label has one value, and the owners must not take turns at it.
	if label := live.GetLabels()[cluster.TrackingLabel]; label != "" {
		return found, label, nil
	}
	return found, a.req.Label, nil
}

func (a Apply) takesOver() bool { return a.req.TakeOver || optsIn(a.manifest, takeOverAnnotation) }

// Receipt records an apply that has left the object in this state.
func (a Apply) Receipt(applied *unstructured.Unstructured) cluster.Receipt {
	receipt := newReceipt(applied, a.manifest, a.free, nil, a.req.Hash)
	receipt.AsIs = onlyCreated(a.manifest)
	return receipt
}

// isHash reports whether a hash on an object is that of the request's manifest, either plain or keyed.
func (a Apply) isHash(mark string) bool {
	return mark != "" && (mark == a.req.Hash || mark == a.req.KeyedHash)
}

// hashMark returns the hash to write on an object that now carries found. A keyed hash is never replaced by the plain
// one, since another owner may know that the object holds secrets.
func (a Apply) hashMark(found string) string {
	if a.req.KeyedHash != "" && (a.req.HoldsSecrets || found == a.req.KeyedHash) {
		return a.req.KeyedHash
	}
	return a.req.Hash
}
