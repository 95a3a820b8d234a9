package ownership

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// facts is everything that the decision to delete an object depends on.
type facts struct {
	id manifest.Identity
	// Each of these is a way in which the object is not the claimant's alone. madeAgain means that it has another UID
	// than the receipt, foreign that the claimant is not among its owners, shared that it has other owners, and
	// adopted that it existed before any owner applied it.
	madeAgain, foreign, shared, adopted bool

	keep keepMark
	// hook is set for what a hook of one of our own applications has made.
	hook bool
	// recreate is set if its own manifest allows it to be recreated.
	recreate bool
	// ownsClaims is set if the garbage collector would delete volume claims along with it, or may.
	ownsClaims bool
}

// objection is a reason not to delete an object.
type objection uint8

const (
	noObjection objection = iota
	holdsObjects
	holdsData
	isMadeAgain
	isForeign
	isShared
	isAdopted
	isMarked
	isHookData
	ownsClaims
)

// objectionTo is the decision table that every delete and every replacement goes through. The first case that matches
// decides.
func objectionTo(cause cluster.Cause, f facts) objection {
	kind := f.id.GroupKind()
	// Helm's keep mark does not stop a Job or a pod from being replaced, or it could never run again. Nor does the
	// mark overrule the delete policy of such a hook.
	rerun := (cause == cluster.Replacement || cause == cluster.ByStep && f.hook) && f.keep == helmsMark && (kind == cluster.JobKind || kind == cluster.PodKind.GroupKind())
	switch {
	case cause.SideEffect() && (f.id.IsNamespace() || f.id.IsCRD()):
		return holdsObjects
	case cause.SideEffect() && cluster.HoldsData(kind) && (cause != cluster.Immutability || !f.recreate):
		return holdsData
	case rerun && cause == cluster.Replacement && f.hook && !f.shared:
		// The hook may have no owner any more, because its keep mark has kept it through an uninstall.
		return noObjection
	case f.madeAgain:
		return isMadeAgain
	case f.foreign:
		return isForeign
	case f.shared:
		return isShared
	case f.adopted:
		return isAdopted
	case f.keep != noMark && !rerun:
		return isMarked
	case cause == cluster.Unwanted && f.hook && (cluster.HoldsData(kind) || f.id.IsSecret()):
		return isHookData
	case cause.SideEffect() && f.ownsClaims:
		return ownsClaims
	default:
		return noObjection
	}
}

// aboutOwnership reports whether the object is not the claimant's to delete, whatever it holds.
func (o objection) aboutOwnership() bool { return isMadeAgain <= o && o <= isAdopted }

// factsOf reads the facts from an object. The caller fills in ownsClaims, which takes requests to find out, and
// recreate, which comes from the manifest.
func factsOf(id manifest.Identity, live *unstructured.Unstructured, found marks, claim cluster.Claim) facts {
	return facts{
		id: id, madeAgain: madeAgain(claim.Receipt, live), foreign: !found.ownedBy(claim.Owner),
		shared: len(found.others(claim.Owner)) > 0, adopted: !found.created,
		// An orchestrator counts on its hooks' objects going with its context.
		keep: keepMarkOf(live), hook: claim.Lineage == "" && cluster.IsHook(live),
	}
}

// explain says why an object stays. others are its other owners.
func (o objection) explain(others []string) string {
	return map[objection]string{
		holdsObjects: "deleting it would delete all that it holds",
		holdsData:    "it holds data",
		isMadeAgain:  "someone else has made it again",
		isForeign:    "it is not ours",
		isShared:     "it still belongs to " + ownerNames(others),
		isAdopted:    "it was there before",
		isMarked:     "it is marked to keep",
		isHookData:   "a hook made it, and it may hold data or the key to some",
		ownsClaims:   "volume claims may be deleted along with it",
	}[o]
}
