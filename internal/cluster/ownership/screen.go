package ownership

import (
	"encoding/json"
	"reflect"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// Screen makes the decision on a delete as far as the object alone allows, for a caller
// that cannot leave it to its [cluster.Conn]. It returns a result if the object stays.
func Screen(req cluster.DeleteRequest, object json.RawMessage) (_ cluster.Result, stays bool) {
	live, err := kubejson.Decode(object)
	if err != nil || live.GetDeletionTimestamp() != nil {
		return cluster.Result{}, false
	}
	// Every Conn checks who owns the object, so assume here that it is ours.
	f := factsOf(req.Identity, live, marks{owners: []string{req.Owner}, created: true}, cluster.Claim{Owner: req.Owner, Lineage: req.Lineage})
	f.ownsClaims = DeletesItsClaims(live)
	switch against := objectionTo(req.Cause, f); {
	case against == noObjection:
		return cluster.Result{}, false
	case req.Cause.SideEffect():
		return cluster.Result{Outcome: cluster.Spared, Note: against.explain(nil)}, true
	default:
		return kept(against.explain(nil)), true
	}
}

// Overwrites reports whether sending a manifest as it is may lose a value of the live object that an update would keep, or refuse to change.
func Overwrites(req cluster.ApplyRequest, object json.RawMessage) bool {
	live, err := kubejson.Decode(object)
	next, nextErr := kubejson.Decode(req.Manifest)
	if err != nil || nextErr != nil || req.Receipt.Hash == req.Hash && !Drifted(req.Receipt, live, req.Owner) {
		return false
	}
	noteReplicas(next)
	a := Apply{req: req, manifest: next, last: decodeReceipt(req.Receipt)}
	free, err := newFreeFields(next, req.Ignore, a.last)
	if err != nil {
		return true
	}
	d := newDraft(next, live, a.last)
	d.keepBlank(free.blank, false)
	filledByOthers := len(d.theirs) > 0
	d = newDraft(next, live, a.last)
	d.keepIgnored(free.ignored)
	// An object whose count has left the manifest falls to one replica.
	_, given := replicasOf(next)
	count, _ := replicasOf(live)
	if filledByOthers || !reflect.DeepEqual(d.wanted, next) || !given && count > 1 && live.GetAnnotations()[cluster.ReplicasAnnotation] != "" {
		return true
	}
	if given && checkShrinking(next, live) != nil {
		return true
	}
	if (&Update{Apply: a, next: readMarks(live, req.Claim)}).overwrites() {
		return false
	}
	contested := setBy(next.Object, d.others, false)
	return req.IsSecret() || valuesAt(contested, live) != valuesAt(contested, next)
}
