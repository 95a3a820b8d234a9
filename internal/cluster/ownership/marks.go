package ownership

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// marks is what an object's annotations say about who owns it. The zero value is an object that is nobody's.
type marks struct {
	owners []string
	// hash is the hash of the manifest that was last applied.
	hash string
	// created is set if an owner created the object or took it over. Each later apply writes it again.
	created bool
}

func readMarks(live *unstructured.Unstructured, claim cluster.Claim) marks {
	annotations := live.GetAnnotations()
	if owners := cluster.Owners(live); len(owners) > 0 {
		m := marks{owners, annotations[cluster.HashAnnotation], annotations[cluster.CreatedAnnotation] == "true"}
		// An owner that no longer exists will never remove its name, so it is left out. If no owner is left, the
		// object is nobody's.
		m.owners = slices.DeleteFunc(m.owners, func(owner string) bool {
			exists, known := claim.Others[owner]
			return known && !exists
		})
		if len(m.owners) == 0 {
			return marks{}
		}
		return m
	}
	if byOriginal(live, claim) {
		return marks{owners: []string{claim.Owner}, created: true}
	}
	return marks{}
}

// byOriginal recognises an object that the original rsync applied, which has our label and no marks. An operator may
// copy that label to objects of its own, so more proof is needed: either an inherited receipt, or the label in the
// last-applied annotation that the original rsync wrote.
func byOriginal(live *unstructured.Unstructured, claim cluster.Claim) bool {
	annotations, label := live.GetAnnotations(), live.GetLabels()[cluster.TrackingLabel]
	recorded := claim.Hash == "" && strings.Contains(annotations[corev1.LastAppliedConfigAnnotation], label)
	begins := func(id string) bool { return id != "" && strings.HasPrefix(label, id+"-") }
	return (begins(claim.Lineage) || slices.ContainsFunc(claim.Between, begins)) && (claim.Inherited || recorded) &&
		annotations[cluster.HashAnnotation] == "" && len(live.GetOwnerReferences()) == 0
}

// vet fails with [cluster.Fault.Strangers] if the object has other owners that the claim does not know to exist. The caller
// looks them up, and sends the request again.
func (m marks) vet(claim cluster.Claim) error {
	strangers := slices.DeleteFunc(m.others(claim.Owner), func(owner string) bool { return claim.Others[owner] })
	if claim.Others == nil || len(strangers) == 0 {
		return nil
	}
	f := cluster.Transient(appcontext.ReasonConflict, "it has other owners")
	f.Strangers = strangers
	return f
}

// SoleOwner reports whether an object is the claimant's alone, and is the one that it applied.
func SoleOwner(c cluster.Claim, live *unstructured.Unstructured) bool {
	return live.GetAnnotations()[cluster.OwnersAnnotation] == c.Owner && live.GetUID() == c.UID && live.GetDeletionTimestamp() == nil
}

// madeAgain reports whether the object has been deleted and created again since the receipt's apply.
func madeAgain(r cluster.Receipt, live *unstructured.Unstructured) bool {
	return r.UID != "" && r.UID != live.GetUID()
}

func (m marks) ownedBy(owner string) bool { return slices.Contains(m.owners, owner) }

func (m marks) others(owner string) []string {
	return slices.DeleteFunc(slices.Clone(m.owners), func(o string) bool { return o == owner })
}

func (m marks) write(u *unstructured.Unstructured, label string) {
	kubejson.SetMetadata(u, "labels", cluster.TrackingLabel, label)
	kubejson.SetMetadata(u, "annotations", cluster.OwnersAnnotation, strings.Join(m.owners, ","))
	kubejson.SetMetadata(u, "annotations", cluster.HashAnnotation, m.hash)
	if m.created {
		kubejson.SetMetadata(u, "annotations", cluster.CreatedAnnotation, "true")
	}
}

// Claims reports whether an object is the claimant's, alone or with others.
func Claims(claim cluster.Claim, live *unstructured.Unstructured) bool {
	return readMarks(live, claim).ownedBy(claim.Owner)
}

func ownerNames(owners []string) string {
	names := make([]string, len(owners))
	for i, owner := range owners {
		names[i] = cluster.OwnerName(owner)
	}
	return strings.Join(names, " and ")
}
