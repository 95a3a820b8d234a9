package kube

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
)

// Apply implements [cluster.Conn]. A new object costs one request, and an unchanged one no write.
func (d *Direct) Apply(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	r, err := d.discovery.find(ctx, req.GroupVersionKind())
	if err != nil {
		return cluster.Result{}, err
	}
	target := d.object(r, req.Namespace, req.Name)
	target.dryRun = req.DryRun
	rules, err := ownership.NewApply(req, target.namespace)
	if err != nil {
		return cluster.Result{}, err
	}
	a := applier{object: target, req: req, rules: rules}

	var result cluster.Result
	for round := range maxRounds {
		if round == 0 && req.Receipt == (cluster.Receipt{}) && !req.DryRun && !req.IfAbsent {
			result, err = a.create(ctx)
		} else {
			result, err = a.reconcile(ctx, round == 0)
		}
		if err == nil && req.Approval != nil && !req.DryRun {
			if err = a.approve(ctx, result.Receipt.UID); err != nil {
				asFault(err).Claimed = true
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

// applier makes the requests for one apply. Its rules make the decisions.
type applier struct {
	object
	req   cluster.ApplyRequest
	rules ownership.Apply
}

// create makes the object if it is absent, and touches none that is there.
func (a applier) create(ctx context.Context) (cluster.Result, error) {
	u := a.rules.NewObject()
	// No stored object has this version. So the apply creates an absent object,
	// and answers 409 for a present one: an atomic create in one request.
	u.SetResourceVersion("1")
	made, err := a.sendBody(ctx, u, nil, forced)
	switch {
	case signOf(err) == noAtomicCreate && a.dryRun:
		return a.result(cluster.Created, nil, a.rules.NewObject()), nil
	case signOf(err) == noAtomicCreate:
		if _, err := a.post(ctx, a.rules.NewObject()); err != nil {
			return cluster.Result{}, err
		}
		// The next round finds it ours, and turns the POST's fields into applied ones.
		return cluster.Result{}, transient(appcontext.ReasonConflict, "the object is created, but not yet applied").signed(raced)
	case err != nil:
		return cluster.Result{}, err
	case !made.created && !a.dryRun:
		// An aggregated server ignored the version, so the object may be anyone's.
		if made.object, err = a.disclaimCreation(ctx); err != nil {
			return cluster.Result{}, err
		}
		return a.result(cluster.Configured, nil, made.object), nil
	}
	result := a.result(cluster.Created, nil, made.object)
	result.Warnings = made.warnings
	return result, nil
}

// disclaimCreation applies the object again without the mark that says we created it, so that it counts as adopted.
func (a applier) disclaimCreation(ctx context.Context) (*unstructured.Unstructured, error) {
	u := a.rules.NewObject()
	unstructured.RemoveNestedField(u.Object, "metadata", "annotations", cluster.CreatedAnnotation)
	applied, err := a.serverSideApply(ctx, u, forced)
	return applied.object, err
}

// reconcile reads the object, and acts on what it finds.
func (a applier) reconcile(ctx context.Context, first bool) (result cluster.Result, err error) {
	live, err := a.read(ctx, func(seen *unstructured.Unstructured) bool {
		return first && a.rules.SurelyWrites(seen)
	})
	defer func() {
		for i, warning := range result.Warnings {
			result.Warnings[i] = withoutLiveSecret(warning, a.req.Identity, live)
		}
		err = hideLiveSecret(err, a.req.Identity, live)
		if err != nil && live != nil {
			asFault(err).Claimed = ownership.Claims(a.req.Claim, live)
		}
	}()
	switch {
	case err != nil:
		return cluster.Result{}, err
	case live == nil && a.rules.RanAndExpired():
		return cluster.Result{Outcome: cluster.Unchanged, Receipt: a.req.Receipt}, nil
	case live == nil:
		return a.create(ctx)
	case live.GetDeletionTimestamp() != nil:
		// The server would accept the apply, and delete the object all the same.
		return cluster.Result{}, transient(appcontext.ReasonTerminating, "an earlier one is still being deleted"+cluster.DeletionBlockers(live))
	case a.rules.LeavesAlone(live):
		return a.rules.AsIs(live), nil
	}

	decided, err := a.rules.Update(live)
	if err != nil {
		return cluster.Result{}, err
	}
	return updater{applier: a, live: live, decided: decided}.run(ctx)
}

func (a applier) result(outcome cluster.Outcome, before, after *unstructured.Unstructured) cluster.Result {
	result := cluster.Result{Outcome: outcome, Receipt: a.rules.Receipt(after)}
	if a.dryRun {
		result.Before, result.After = preview(before), preview(after)
	}
	return result
}
