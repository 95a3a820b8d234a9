package ownership

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
)

// Action is what the caller must do to an object that it was asked to delete.
type Action uint8

const (
	// Leave means that the object is not written to.
	Leave Action = iota
	// Disown means that the object stays, and is patched with [Delete.Disowned].
	Disown
	// Remove means that the object is deleted, unless it is a Namespace or a CRD that still holds other objects.
	Remove
)

// Delete makes the decision for one [cluster.DeleteRequest], about an object that exists.
type Delete struct {
	req   cluster.DeleteRequest
	live  *unstructured.Unstructured
	found marks
}

// NewDelete reads who owns an object. It fails if the claim does not yet vouch for each of its owners.
func NewDelete(req cluster.DeleteRequest, live *unstructured.Unstructured) (Delete, error) {
	found := readMarks(live, req.Claim)
	if err := found.vet(req.Claim); err != nil {
		return Delete{}, err
	}
	if req.TakeOver && len(found.others(req.Owner)) == 0 {
		found = marks{owners: []string{req.Owner}, created: true}
		req.Receipt = cluster.Receipt{}
	}
	return Delete{req: req, live: live, found: found}, nil
}

// Decide returns what to do, and the result to report once that is done. takesClaims says whether
// volume claims may be deleted along with the object. It counts only if the cause is a side effect.
func (d Delete) Decide(takesClaims bool) (Action, cluster.Result) {
	cause := d.req.Cause
	f := factsOf(d.req.Identity, d.live, d.found, d.req.Claim)
	f.ownsClaims = takesClaims
	against := objectionTo(cause, f)
	why := against.explain(d.found.others(d.req.Owner))
	going := cluster.Result{Outcome: cluster.Going, Receipt: cluster.Receipt{UID: d.live.GetUID()}}
	if DeletesItsClaims(d.live) {
		going.Note = cluster.ClaimsNote
	}
	switch {
	case against == isMadeAgain || against == isForeign:
		return Leave, kept(why)
	case d.live.GetDeletionTimestamp() != nil && !against.aboutOwnership():
		return Leave, going
	case against != noObjection && (cause == cluster.MakeWay || cause == cluster.Replacement && !against.aboutOwnership()):
		return Leave, cluster.Result{Outcome: cluster.Spared, Note: why}
	case against != noObjection && d.req.DryRun:
		return Leave, kept(why)
	case against != noObjection:
		return Disown, kept(why)
	case d.req.DryRun:
		return Leave, going
	default:
		return Remove, going
	}
}

func kept(why string) cluster.Result { return cluster.Result{Outcome: cluster.Kept, Note: why} }

// Disowned returns the merge patch of the metadata that takes our name off the object. When the last owner
// leaves, it removes all our marks. The pod template keeps its label, since removing it would restart the pods.
func (d Delete) Disowned() map[string]any {
	if others := d.found.others(d.req.Owner); len(others) > 0 {
		return map[string]any{"annotations": map[string]any{cluster.OwnersAnnotation: strings.Join(others, ",")}}
	}
	annotations := map[string]any{}
	for _, name := range cluster.MarkAnnotations {
		annotations[name] = nil
	}
	return map[string]any{
		"annotations":   annotations,
		"labels":        map[string]any{cluster.TrackingLabel: nil},
		"managedFields": withoutOurFields(d.live),
	}
}
