package cluster

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
)

// Apply implements [Conn]. A new object costs one request, and an unchanged one no write.
func (d *Direct) Apply(ctx context.Context, req ApplyRequest) (Result, error) {
	r, err := d.discovery.find(ctx, req.GroupVersionKind())
	if err != nil {
		return Result{}, err
	}
	a := applier{object: d.object(r, req.Namespace, req.Name), req: req, last: req.decode()}
	a.dryRun = req.DryRun
	if a.manifest, err = decode(req.Manifest); err != nil {
		return Result{}, fatal(appcontext.ReasonInvalid, "the manifest is not JSON")
	}
	a.manifest.SetName(a.name)
	a.manifest.SetNamespace(a.namespace)
	noteReplicas(a.manifest)
	if a.free, err = newFreeFields(a.manifest, req.Ignore, a.last); err != nil {
		return Result{}, err
	}

	result, err := Result{}, error(nil)
	for round := range maxRounds {
		if round == 0 && req.Receipt == (Receipt{}) && !req.DryRun && !req.IfAbsent {
			result, err = a.create(ctx)
		} else {
			result, err = a.reconcile(ctx, round == 0)
		}
		if err == nil && req.Approval != nil && !req.DryRun {
			if err = a.approve(ctx, result.Receipt.UID); err != nil {
				AsFault(err).Claimed = true
			}
		}
		if signOf(err) != raced {
			break
		}
	}
	if err == nil {
		d.feeds.poke(req.GroupVersionKind(), a.namespace)
	}
	return result, err
}

type applier struct {
	object
	req      ApplyRequest
	manifest *unstructured.Unstructured
	free     freeFields
	last     lastApply
	// inherited stands in for the manifest when an object is recreated.
	inherited *unstructured.Unstructured
}

// fresh is the object to send where there is none.
func (a applier) fresh() *unstructured.Unstructured {
	u := cmp.Or(a.inherited, a.manifest).DeepCopy()
	if a.req.Owner == "" {
		return u
	}
	first := marks{owners: []string{a.req.Owner}, hash: a.req.hashMark(""), created: true}
	first.write(u, a.req.Label)
	setPodLabel(u, a.req.Label)
	a.setServiceLabels(u, nil, first)
	a.req.Release.write(u)
	return u
}

// create makes the object if it is absent, and touches none that is there.
func (a applier) create(ctx context.Context) (Result, error) {
	u := a.fresh()
	// No stored object has this version. So the apply creates an absent object,
	// and answers 409 for a present one: an atomic create in one request.
	u.SetResourceVersion("1")
	made, err := a.sendBody(ctx, u, nil, forced)
	switch {
	case signOf(err) == noAtomicCreate && a.dryRun:
		return a.result(Created, nil, a.fresh()), nil
	case signOf(err) == noAtomicCreate:
		if _, err := a.post(ctx, a.fresh()); err != nil {
			return Result{}, err
		}
		// The next round finds it ours, and turns the POST's fields into applied ones.
		return Result{}, transient(appcontext.ReasonConflict, "the object is created, but not yet applied").signed(raced)
	case err != nil:
		return Result{}, err
	case !made.created && !a.dryRun:
		// An aggregated server ignored the version, so the object may be anyone's.
		if made.object, err = a.disclaimCreation(ctx); err != nil {
			return Result{}, err
		}
		return a.result(Configured, nil, made.object), nil
	}
	result := a.result(Created, nil, made.object)
	result.Warnings = made.warnings
	return result, nil
}

func (a applier) disclaimCreation(ctx context.Context) (*unstructured.Unstructured, error) {
	u := a.fresh()
	unstructured.RemoveNestedField(u.Object, "metadata", "annotations", createdAnnotation)
	applied, err := a.serverSideApply(ctx, u, forced)
	return applied.object, err
}

// reconcile reads the object, and acts on what it finds.
func (a applier) reconcile(ctx context.Context, first bool) (result Result, err error) {
	live, err := a.read(ctx, func(seen *unstructured.Unstructured) bool {
		return first && a.req.soleOwner(seen) && !a.req.isHash(seen.GetAnnotations()[hashAnnotation])
	})
	defer func() {
		for i, warning := range result.Warnings {
			result.Warnings[i] = withoutLiveSecret(warning, a.req.Identity, live)
		}
		if err = hideLiveSecret(err, a.req.Identity, live); err != nil && live != nil {
			AsFault(err).Claimed = readMarks(live, a.req.Claim).ownedBy(a.req.Owner)
		}
	}()
	switch {
	case err != nil:
		return Result{}, err
	case live == nil && a.req.Receipt.Hash == a.req.Hash && a.req.GroupKind() == jobKind && Expires(a.req.Ref, a.req.Manifest):
		// It has run, and was cleared away as its manifest asks.
		return Result{Outcome: Unchanged, Receipt: a.req.Receipt}, nil
	case live == nil:
		return a.create(ctx)
	case live.GetDeletionTimestamp() != nil:
		// The server would accept the apply, and delete the object all the same.
		return Result{}, transient(appcontext.ReasonTerminating, "an earlier one is still being deleted"+heldBy(live))
	case a.leavesAlone(live):
		return a.asIs(live), nil
	}

	found := readMarks(live, a.req.Claim)
	if found.ownedBy(a.req.Owner) && a.req.madeAgain(live) && !writtenByUs(live) {
		// Someone made it from a copy, marks and all. A new UID alone would not
		// show that: this run may have just made the object, and lost the answer.
		found = marks{}
	}
	if err := found.vet(a.req.Claim); err != nil {
		return Result{}, err
	}
	u, err := a.newUpdater(ctx, live, found)
	if err != nil {
		return Result{}, err
	}
	if u.upToDate() {
		return u.leaveAsIs(ctx)
	}

	next := u.next
	result, err = u.update(ctx)
	if err != nil && AsFault(err).Reason == appcontext.ReasonImmutable {
		a.inherited = u.replacement()
		return a.recreate(ctx, live, next, AsFault(err))
	}
	switch {
	case len(next.owners) > 1 && !found.ownedBy(a.req.Owner):
		result.Note = "it will be shared with " + ownerNames(found.owners)
	case next.created && !found.created:
		result.Note = "it exists, and will be taken over"
	case len(found.owners) == 0:
		result.Note = "it exists, and will be adopted"
	}
	return result, err
}

// claim decides the marks and the label that an existing object will carry.
func (a applier) claim(found marks, live *unstructured.Unstructured) (marks, string, error) {
	others := found.others(a.req.Owner)
	if len(others) == 0 {
		return marks{owners: []string{a.req.Owner}, hash: a.req.hashMark(found.hash), created: found.created || a.takesOver()}, a.req.Label, nil
	}
	if !a.req.isHash(found.hash) {
		return marks{}, "", fatal(appcontext.ReasonOwnedByOther, fmt.Sprintf(
			"%s holds it with other content; make the manifests equal, or remove it from one of the two", ownerNames(others)))
	}
	found.hash = a.req.hashMark(found.hash)
	if !found.ownedBy(a.req.Owner) {
		found.owners = append(found.owners, a.req.Owner)
	}
	// A label has one value, and the owners must not take turns at it.
	if label := live.GetLabels()[TrackingLabel]; label != "" {
		return found, label, nil
	}
	return found, a.req.Label, nil
}

func (a applier) takesOver() bool { return a.req.TakeOver || optsIn(a.manifest, takeOverAnnotation) }

func (a applier) result(outcome Outcome, before, after *unstructured.Unstructured) Result {
	result := Result{Outcome: outcome, Receipt: newReceipt(after, a.manifest, a.free, nil, a.req.Hash)}
	result.Receipt.AsIs = onlyCreated(a.manifest)
	if a.dryRun {
		result.Before, result.After = preview(before), preview(after)
	}
	return result
}

// OwnerName is how messages call an owner. The caller, who can look it up, replaces that with the application's name.
func OwnerName(owner string) string { return "context " + owner[strings.Index(owner, "/")+1:] }

func ownerNames(owners []string) string {
	names := make([]string, len(owners))
	for i, owner := range owners {
		names[i] = OwnerName(owner)
	}
	return strings.Join(names, " and ")
}
