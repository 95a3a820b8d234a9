package cluster

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
)

// recreate replaces an object whose update was refused as immutable, if that was asked for and loses nothing.
func (a applier) recreate(ctx context.Context, live *unstructured.Unstructured, next marks, refusal *Fault) (_ Result, err error) {
	cause := immutability
	if a.req.Receipt.Hash == a.req.Hash || a.req.isHash(live.GetAnnotations()[hashAnnotation]) {
		cause = repair
	}
	f := factsOf(a.req.Identity, live, next, a.req.Claim)
	f.madeAgain, f.keep, f.recreate = f.madeAgain && !a.takesOver(), max(f.keep, keepMarkOf(a.manifest)), optsIn(a.manifest, recreateAnnotation)
	if f.ownsClaims, err = a.takesClaims(ctx, live); err != nil {
		return Result{}, err
	}
	dependents := metav1.DeletePropagationBackground
	if f.ownsClaims && adoptsPods(a.manifest, live) {
		dependents, f.ownsClaims = metav1.DeletePropagationOrphan, false
	}
	if advice := a.advise(cause, objectionTo(cause, f)); advice != "" {
		return Result{}, fatal(appcontext.ReasonImmutable, refusal.Message+"; "+advice)
	}
	// This goes by the manifest alone, which is all that a later attempt has if this one ends after the delete.
	if err := checkShrinking(a.manifest, live); err != nil {
		return Result{}, err
	}

	// A create is validated and admitted before the store finds its name taken,
	// so a conflict here means that the new object is good.
	trial := a.object
	trial.dryRun = true
	if _, err := trial.post(ctx, a.fresh()); err != nil && signOf(err) != raced {
		f := AsFault(err)
		f.Message = "it was not recreated, because a dry run of its replacement failed: " + f.Message
		return Result{}, f
	}
	if a.dryRun {
		result := a.result(Recreated, live, a.fresh())
		result.Note = refusal.Message
		return result, nil
	}
	gone, err := a.remove(ctx, live, dependents)
	if err != nil {
		return Result{}, err
	}
	var result Result
	if gone {
		result, err = a.create(ctx)
	}
	if !gone || signOf(err) == raced {
		err = transient(appcontext.ReasonTerminating, "an earlier one is still being deleted"+heldBy(live))
	}
	if err != nil {
		f := *AsFault(err)
		f.Removed = true
		return Result{}, &f
	}
	result.Outcome = Recreated
	return result, nil
}

// advise says why an object is not recreated, and what to do. It is empty if the object may be.
func (a applier) advise(cause Cause, against objection) string {
	recreate, takeOver := "set recreate: true, or apply it with --recreate,", "set takeOver: true"
	if a.req.Lineage != "" {
		// An orchestrator has no such settings.
		recreate, takeOver = "annotate it with "+recreateAnnotation+`: "true"`, "annotate it with "+takeOverAnnotation+`: "true"`
	}
	switch {
	case against == holdsObjects:
		return "it is never recreated, since that would delete all that it holds"
	case against == holdsData && cause == repair:
		return "it holds data and its manifest has not changed, so it is not recreated; give the manifest the live value"
	case against == holdsData:
		return "recreating it would destroy its data, so undo the change, or add an object with a new name; " +
			"if the data may be lost, annotate this one with " + recreateAnnotation + `: "true"`
	case against == ownsClaims && a.req.GroupKind() == statefulSetKind:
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
