package ownership

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// Update makes the decisions for applying a manifest to an object that exists.
type Update struct {
	Apply
	live *unstructured.Unstructured
	// found are the marks that the object has. next and label are those that it is to get.
	found, next marks
	label       string
	// scaled says who has set the object's count of replicas.
	scaled scaling
}

// Update decides who will own an existing object. It fails if another owner holds
// the object with other content, or if the claim does not yet vouch for each owner.
func (a Apply) Update(live *unstructured.Unstructured) (*Update, error) {
	found := readMarks(live, a.req.Claim)
	replaced := madeAgain(a.req.Receipt, live)
	if found.ownedBy(a.req.Owner) && replaced && !writtenByUs(live) {
		// Someone made it from a copy, marks and all. A new UID alone would not
		// show that: this run may have just made the object, and lost the answer.
		found = marks{}
	}
	if err := found.vet(a.req.Claim); err != nil {
		return nil, err
	}
	next, label, err := a.claim(found, live)
	if err != nil {
		return nil, err
	}
	u := &Update{Apply: a, live: live, found: found, next: next, label: label, scaled: scalingOf(live)}
	if replaced && !found.ownedBy(a.req.Owner) {
		// The receipt is about another object.
		u.last = lastApply{}
	}
	if wanted, _ := replicasOf(a.manifest); u.scaled == scaledToZero && wanted <= 0 {
		u.scaled = scaledByHand
	}
	return u, nil
}

// ScaledToZero reports whether the manifest wants replicas, and someone who has left no trace has scaled the
// object to zero. The caller must then ask [cluster.MayScaleToZero], and call [Update.SetAutoscaled] before any other method.
func (u *Update) ScaledToZero() bool { return u.scaled == scaledToZero }

// SetAutoscaled says whether an autoscaler may have scaled the object to zero. If not, a person has.
func (u *Update) SetAutoscaled(autoscaled bool) {
	u.scaled = scaledByHand
	if autoscaled {
		u.scaled = scaledByController
	}
}

// UpToDate reports whether the object has the marks that it is to get, and our last apply still stands.
func (u *Update) UpToDate() bool {
	marked := u.found.ownedBy(u.req.Owner) && u.isHash(u.found.hash) && u.found.created == u.next.created &&
		u.live.GetLabels()[cluster.TrackingLabel] == u.label && u.hasServiceLabels(u.live, u.next) && u.inRelease()
	if !marked || u.req.Receipt.Hash != u.req.Hash || !u.last.stands(u.live) {
		return false
	}
	for text := range u.last.free.Ignored {
		if !u.free.hasPattern(text) {
			// The receipt says nothing of a field that is ours again.
			return false
		}
	}
	return u.last.scaling(u.live) == notScaled || u.scaled != scaledByHand
}

// KeptReceipt returns the receipt for an object that is up to date.
func (u *Update) KeptReceipt() cluster.Receipt {
	receipt := u.req.Receipt
	if !u.last.exact || len(u.last.free.Ignored) != len(u.free.ignored) {
		// More fields are free than the receipt says. It may also have fields that someone has changed and changed back.
		receipt = newReceipt(u.live, u.manifest, u.free, u.last.fields, u.req.Hash)
		receipt.ResourceVersion = u.req.ResourceVersion
		receipt.Completed = u.req.Completed
	}
	receipt.UID = u.live.GetUID()
	return receipt
}

// HashMark returns the hash that the object is to carry, and whether it carries another now.
// For an object that is up to date, they differ only if a keyed hash is to replace a plain one.
func (u *Update) HashMark() (hash string, differs bool) {
	return u.next.hash, u.found.hash != u.next.hash
}

// Note says how the update changes who owns the object, or is "" if it does not.
func (u *Update) Note() string {
	switch {
	case len(u.next.owners) > 1 && !u.found.ownedBy(u.req.Owner):
		return "it will be shared with " + ownerNames(u.found.owners)
	case u.next.created && !u.found.created:
		return "it exists, and will be taken over"
	case len(u.found.owners) == 0:
		return "it exists, and will be adopted"
	default:
		return ""
	}
}

// Plan returns the body to apply. planned is the live object with the managedFields that it must have
// first, so that the apply removes the fields that we no longer set. It is the live object itself if those need no change.
func (u *Update) Plan() (planned, body *unstructured.Unstructured, _ error) {
	planned, err := inheritFields(u.live, func(m manager) bool { return m.wroteContent() || u.next.created && m.isClient() })
	if err != nil {
		return nil, nil, err
	}
	d := newDraft(u.manifest, planned, u.last)
	d.keepBlank(u.free.blank, u.isHash(u.found.hash))
	d.keepReplicas(u.scaled)
	d.keepIgnored(u.free.ignored)
	if _, given := replicasOf(d.wanted); given {
		if err := checkShrinking(d.wanted, u.live); err != nil {
			return nil, nil, err
		}
	}
	body = u.marked(d.body())
	if u.next.created {
		planned = TakeFields(planned, staleFields(u.live, u.marked(d.wanted), u.last))
	}
	return planned, body, nil
}

// overwrites reports whether we may take any field from its manager. We may on an object that we created or take over.
// An orchestrator's context always may, because the original rsync did.
func (u *Update) overwrites() bool { return u.next.created || u.takesOver() || u.req.Lineage != "" }

// marked adds to a body what is no part of the manifest: our marks, the service labels and Helm's marks.
func (u *Update) marked(body *unstructured.Unstructured) *unstructured.Unstructured {
	u.next.write(body, u.label)
	if !u.next.created && u.live.GetAnnotations()[cluster.CreatedAnnotation] != "" {
		// A copied mark is another manager's field, which leaving it out would not remove.
		kubejson.SetMetadata(body, "annotations", cluster.CreatedAnnotation, "false")
	}
	setPodLabel(body, cluster.PodLabel(u.live))
	u.setServiceLabels(body, u.live, u.next)
	u.setRelease(body)
	return body
}
