package cluster

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Cause is why an object is to be deleted.
type Cause uint8

const (
	// Unwanted objects have left the manifests, or are being uninstalled.
	Unwanted Cause = iota
	// ByStep objects are named by a delete step, or by their own delete policy as hooks.
	ByStep

	// The other causes are side effects: nobody has asked for the object to go.

	// Replacement makes room for the next run of a hook.
	Replacement
	// MakeWay prunes an object early, because it holds a port or a name that a wanted one needs.
	MakeWay
	// immutability follows a change that the cluster refuses to make in place.
	immutability
	// repair is the same, for a manifest that has not changed.
	repair
)

func (c Cause) sideEffect() bool { return c >= Replacement }

// facts is all that is known of an object when it is to be deleted.
type facts struct {
	id manifest.Identity
	// These say how it is not the claimant's alone.
	madeAgain, foreign, shared, adopted bool

	keep keepMark
	// hook is set for what a hook of one of our own applications has made.
	hook bool
	// recreate is set if its own manifest allows it to be recreated.
	recreate bool
	// ownsClaims is set if the garbage collector would delete volume claims along with it, or may.
	ownsClaims bool
}

// objection is what speaks against deleting an object.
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

// objectionTo is the decision that every delete and every replacement passes. The first row that fits counts.
func objectionTo(cause Cause, f facts) objection {
	kind := f.id.GroupKind()
	// A Job that could not be replaced would never run again, which is not what Helm's mark is for.
	// Nor does the mark overrule such a hook's own delete policy.
	rerun := (cause == Replacement || cause == ByStep && f.hook) && f.keep == helmsMark && (kind == jobKind || kind == PodKind.GroupKind())
	switch {
	case cause.sideEffect() && (f.id.IsNamespace() || f.id.IsCRD()):
		return holdsObjects
	case cause.sideEffect() && HoldsData(kind) && (cause != immutability || !f.recreate):
		return holdsData
	case rerun && cause == Replacement && f.hook && !f.shared:
		// It may be nobody's, since its mark has kept it through an uninstall.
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
	case cause == Unwanted && f.hook && (HoldsData(kind) || f.id.IsSecret()):
		return isHookData
	case cause.sideEffect() && f.ownsClaims:
		return ownsClaims
	default:
		return noObjection
	}
}

// aboutOwnership reports whether the object is not the claimant's to delete, whatever it holds.
func (o objection) aboutOwnership() bool { return isMadeAgain <= o && o <= isAdopted }

var claimKind = schema.GroupVersionKind{Version: "v1", Kind: "PersistentVolumeClaim"}

// HoldsData reports whether deleting an object of the kind can destroy what no manifest brings back.
func HoldsData(kind schema.GroupKind) bool {
	switch kind.Group {
	case "":
		return kind.Kind == claimKind.Kind || kind.Kind == "PersistentVolume"
	case "snapshot.storage.k8s.io":
		return kind.Kind == "VolumeSnapshot" || kind.Kind == "VolumeSnapshotContent"
	default:
		return false
	}
}

// factsOf has all but ownsClaims, which takes requests, and recreate, which is the manifest's to say.
func factsOf(id manifest.Identity, live *unstructured.Unstructured, found marks, claim Claim) facts {
	return facts{
		id: id, madeAgain: claim.madeAgain(live), foreign: !found.ownedBy(claim.Owner),
		shared: len(found.others(claim.Owner)) > 0, adopted: !found.created,
		// An orchestrator counts on its hooks' objects going with its context.
		keep: keepMarkOf(live), hook: claim.Lineage == "" && IsHook(live),
	}
}
