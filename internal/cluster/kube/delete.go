package kube

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
)

// Delete implements [cluster.Conn].
func (d *Direct) Delete(ctx context.Context, req cluster.DeleteRequest) (result cluster.Result, err error) {
	for round := range maxRounds {
		result, err = d.deleteOnce(ctx, req, round == 0)
		// After noPath the cached discovery is dropped, and the next round asks anew.
		if s := signOf(err); s != raced && s != noPath {
			break
		}
	}
	return result, err
}

func (d *Direct) deleteOnce(ctx context.Context, req cluster.DeleteRequest, first bool) (result cluster.Result, err error) {
	o, possible, err := d.locate(ctx, req.Ref)
	if err != nil || !possible {
		return cluster.Result{Outcome: cluster.Gone}, err
	}
	o.dryRun = req.DryRun
	live, err := o.read(ctx, func(seen *unstructured.Unstructured) bool { return first && ownership.SoleOwner(req.Claim, seen) })
	if err != nil || live == nil {
		return cluster.Result{Outcome: cluster.Gone}, err
	}

	defer func() {
		err = hideLiveSecret(err, req.Identity, live)
		if req.DryRun && req.IsSecret() {
			result.Before = preview(live)
		}
	}()

	return o.carryOut(ctx, req, live)
}

// carryOut deletes an object that has been read, unless the rules of ownership keep it or it holds other objects.
func (o object) carryOut(ctx context.Context, req cluster.DeleteRequest, live *unstructured.Unstructured) (cluster.Result, error) {
	rules, err := ownership.NewDelete(req, live)
	if err != nil {
		return cluster.Result{}, err
	}
	takesClaims := false
	if req.Cause.SideEffect() {
		if takesClaims, err = o.takesClaims(ctx, live); err != nil {
			return cluster.Result{}, err
		}
	}
	action, result := rules.Decide(takesClaims)
	if action == ownership.Remove {
		why, err := o.occupied(ctx, req.Identity, live)
		if err != nil {
			return cluster.Result{}, err
		}
		if why != "" {
			action = ownership.Disown
			result = cluster.Result{Outcome: cluster.Kept, Note: why}
		}
	}
	switch action {
	case ownership.Disown:
		_, err = o.patchMetadata(ctx, live, rules.Disowned())
	case ownership.Remove:
		// A Job's default would orphan its pods, and foreground deletion needs a controller manager.
		var gone bool
		gone, err = o.remove(ctx, live, metav1.DeletePropagationBackground)
		if gone {
			result = cluster.Result{Outcome: cluster.Gone, Note: result.Note}
		}
	}
	return result, err
}
