package cluster

import (
	"context"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Delete implements [Conn].
func (d *Direct) Delete(ctx context.Context, req DeleteRequest) (result Result, err error) {
	for round := range maxRounds {
		result, err = d.deleteOnce(ctx, req, round == 0)
		// After noPath the cached discovery is dropped, and the next round asks anew.
		if s := signOf(err); s != raced && s != noPath {
			break
		}
	}
	return result, err
}

// locate reports false if the cluster can hold no such object.
func (d *Direct) locate(ctx context.Context, ref Ref) (object, bool, error) {
	r, served, err := d.discovery.findAnyVersion(ctx, ref.GroupVersionKind())
	// A kind that has changed its scope was defined anew, and its old objects went.
	return d.object(r, ref.Namespace, ref.Name), served && (!r.Namespaced || ref.Namespace != ""), err
}

func (d *Direct) deleteOnce(ctx context.Context, req DeleteRequest, first bool) (result Result, err error) {
	o, possible, err := d.locate(ctx, req.Ref)
	if err != nil || !possible {
		return Result{Outcome: Gone}, err
	}
	o.dryRun = req.DryRun
	live, err := o.read(ctx, func(seen *unstructured.Unstructured) bool { return first && req.soleOwner(seen) })
	if err != nil || live == nil {
		return Result{Outcome: Gone}, err
	}

	defer func() {
		if err = hideLiveSecret(err, req.Identity, live); req.DryRun && req.IsSecret() {
			result.Before = preview(live)
		}
	}()

	found := readMarks(live, req.Claim)
	if err := found.vet(req.Claim); err != nil {
		return Result{}, err
	}
	if req.TakeOver && len(found.others(req.Owner)) == 0 {
		found, req.Receipt = marks{owners: []string{req.Owner}, created: true}, Receipt{}
	}
	others := found.others(req.Owner)
	going := Result{Outcome: Going, Receipt: Receipt{UID: live.GetUID()}}
	var keep string
	switch {
	case req.madeAgain(live):
		return kept("someone else has made it again"), nil
	case !found.ownedBy(req.Owner):
		return kept("it is not ours"), nil
	case len(others) > 0:
		keep = "it still belongs to " + ownerNames(others)
	case !found.created:
		keep = "it was there before"
	case live.GetDeletionTimestamp() != nil:
		return going, nil
	case markedToKeep(live) && !req.Replace:
		keep = "it is marked to keep"
	case !req.DryRun:
		// In a dry run our own objects would still be there.
		if keep, err = d.occupied(ctx, req.Identity, live); err != nil {
			return Result{}, err
		}
	}

	switch {
	case req.DryRun && keep != "":
		return kept(keep), nil
	case req.DryRun:
		return going, nil
	case keep != "":
		return kept(keep), o.leave(ctx, live, others)
	}
	gone, err := o.remove(ctx, live)
	if gone {
		return Result{Outcome: Gone}, nil
	}
	return going, err
}

func kept(why string) Result { return Result{Outcome: Kept, Note: why} }

// leave takes our name off an object, and with the last owner all our marks.
// The pod template keeps its label, since removing it would restart the pods.
func (o object) leave(ctx context.Context, live *unstructured.Unstructured, others []string) error {
	metadata := map[string]any{"annotations": map[string]any{ownersAnnotation: strings.Join(others, ",")}}
	if len(others) == 0 {
		annotations := map[string]any{}
		for _, name := range ourAnnotations {
			annotations[name] = nil
		}
		metadata = map[string]any{
			"annotations":   annotations,
			"labels":        map[string]any{TrackingLabel: nil},
			"managedFields": withoutOurFields(live),
		}
	}
	_, err := o.patchMetadata(ctx, live, metadata)
	return err
}

// heldBy names what keeps a deleted object, as the end of a sentence.
func heldBy(live *unstructured.Unstructured) string {
	finalizers := live.GetFinalizers()
	// A namespace's controller says what it cannot clear.
	for _, name := range []string{"NamespaceFinalizersRemaining", "NamespaceDeletionDiscoveryFailure", "NamespaceDeletionContentFailure"} {
		if c := condition(live, name); c.Status == "True" {
			return ": " + c.Message
		}
	}
	if len(finalizers) == 0 {
		return ""
	}
	return ", held by the finalizer " + strings.Join(finalizers, " and ")
}
