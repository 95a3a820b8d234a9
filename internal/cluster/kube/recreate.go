package kube

import (
	"context"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// recreate replaces an object whose update was refused as immutable, if that was asked for and loses nothing.
func (u updater) recreate(ctx context.Context, refusal *apiFault) (cluster.Result, error) {
	takesClaims, err := u.takesClaims(ctx, u.live)
	if err != nil {
		return cluster.Result{}, err
	}
	recreation, err := u.decided.Recreate(refusal.Message, takesClaims)
	if err != nil {
		return cluster.Result{}, err
	}
	a := applier{object: u.object, req: u.req, rules: recreation.Apply}

	// A create is validated and admitted before the store finds its name taken,
	// so a conflict here means that the new object is good.
	if _, err := a.trial().post(ctx, a.rules.NewObject()); err != nil && signOf(err) != raced {
		f := asFault(err)
		f.Message = "it was not recreated, because a dry run of its replacement failed: " + f.Message
		return cluster.Result{}, f
	}
	if a.dryRun {
		result := a.result(cluster.Recreated, u.live, a.rules.NewObject())
		result.Note = refusal.Message
		return result, nil
	}
	gone, err := a.remove(ctx, u.live, recreation.Dependents)
	if err != nil {
		return cluster.Result{}, err
	}
	var result cluster.Result
	if gone {
		result, err = a.create(ctx)
	}
	if !gone || signOf(err) == raced {
		err = transient(appcontext.ReasonTerminating, "an earlier one is still being deleted"+cluster.DeletionBlockers(u.live))
	}
	if err != nil {
		f := asFault(err).clone()
		f.Removed = true
		return cluster.Result{}, f
	}
	result.Outcome = cluster.Recreated
	return result, nil
}
