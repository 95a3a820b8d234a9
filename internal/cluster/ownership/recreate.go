package ownership

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// Recreation is how an object is to be deleted and created again.
type Recreation struct {
	// Apply creates the new object.
	Apply Apply
	// Dependents says what becomes of the old object's dependents.
	Dependents metav1.DeletionPropagation
}

// Recreate decides whether an object may be replaced, after the server has refused its update with this message.
// That must have been asked for, and must lose no data. takesClaims says whether volume claims may be deleted along with the object.
func (u *Update) Recreate(refusal string, takesClaims bool) (Recreation, error) {
	cause := cluster.Immutability
	if u.req.Receipt.Hash == u.req.Hash || u.isHash(cluster.HashOn(u.live)) {
		cause = cluster.Repair
	}
	f := factsOf(u.req.Identity, u.live, u.next, u.req.Claim)
	f.madeAgain = f.madeAgain && !u.takesOver()
	f.keep = max(f.keep, keepMarkOf(u.manifest))
	f.recreate = optsIn(u.manifest, recreateAnnotation)
	f.ownsClaims = takesClaims

	r := Recreation{Apply: u.Apply, Dependents: metav1.DeletePropagationBackground}
	if takesClaims && adoptsPods(u.manifest, u.live) {
		// The pods and their claims stay, and the new StatefulSet adopts them.
		r.Dependents = metav1.DeletePropagationOrphan
		f.ownsClaims = false
	}
	if advice := u.advise(cause, objectionTo(cause, f)); advice != "" {
		return Recreation{}, cluster.Fatal(appcontext.ReasonImmutable, refusal+"; "+advice)
	}
	// This check uses the manifest alone, because that is all that a later attempt has if this one ends after the delete.
	if err := checkShrinking(u.manifest, u.live); err != nil {
		return Recreation{}, err
	}
	r.Apply.inherited = u.replacement()
	return r, nil
}

// replacement returns the manifest with the values that a recreated object takes over from the live one: its count of
// replicas, its ignored fields and, for a ConfigMap or a Secret, the keys that others have filled in. Other filled-in
// fields are not carried over, because they bind the old object to something else, as volumeName does for a claim.
func (u *Update) replacement() *unstructured.Unstructured {
	d := newDraft(u.manifest, u.live, u.last)
	if cluster.IsConfiguration(u.req.Identity) {
		d.keepBlank(u.free.blank, false)
	}
	d.keepReplicas(u.scaled)
	d.keepIgnored(u.free.ignored)
	return d.wanted
}

// advise says why an object is not recreated, and what to do. It is empty if the object may be.
func (a Apply) advise(cause cluster.Cause, against objection) string {
	recreate, takeOver := "set recreate: true, or apply it with --recreate,", "set takeOver: true"
	if a.req.Lineage != "" {
		// An orchestrator has no such settings.
		recreate, takeOver = "annotate it with "+recreateAnnotation+`: "true"`, "annotate it with "+takeOverAnnotation+`: "true"`
	}
	switch {
	case against == holdsObjects:
		return "it is never recreated, since that would delete all that it holds"
	case against == holdsData && cause == cluster.Repair:
		return "it holds data and its manifest has not changed, so it is not recreated; give the manifest the live value"
	case against == holdsData:
		return "recreating it would destroy its data, so undo the change, or add an object with a new name; " +
			"if the data may be lost, annotate this one with " + recreateAnnotation + `: "true"`
	case against == ownsClaims && a.req.GroupKind() == cluster.StatefulSetKind:
		return "recreating it may delete its volume claims; first apply it with persistentVolumeClaimRetentionPolicy.whenDeleted: Retain, " +
			"and see that no claim names it as an owner"
	case against == ownsClaims:
		return "it is not recreated, since " + against.explain(nil) + "; undo the change, or delete it by hand if their data may be lost"
	case !a.req.Recreate && !allowsRecreation(a.manifest):
		return recreate + " to replace it"
	}
	return map[objection]string{
		isForeign:   "it is not ours, so it is not recreated",
		isShared:    "it cannot be recreated while it is shared",
		isAdopted:   "it was adopted, so " + takeOver + " as well to replace it",
		isMadeAgain: "someone else has made it again, so " + takeOver + " as well to replace it",
		isMarked:    "it is marked to keep, so it is not recreated",
	}[against]
}
