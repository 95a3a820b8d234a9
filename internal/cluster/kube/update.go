package kube

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
)

// updater makes the requests that apply a manifest to an object that exists.
type updater struct {
	applier
	live    *unstructured.Unstructured
	decided *ownership.Update
}

// run leaves the object as it is, updates it or recreates it.
func (u updater) run(ctx context.Context) (cluster.Result, error) {
	if u.decided.ScaledToZero() {
		autoscaled, err := cluster.MayScaleToZero(ctx, u.Direct, u.req.Ref)
		if err != nil {
			return cluster.Result{}, err
		}
		u.decided.SetAutoscaled(autoscaled)
	}
	if u.decided.UpToDate() {
		return u.leaveAsIs(ctx)
	}
	result, err := u.update(ctx)
	if err != nil && asFault(err).Reason == appcontext.ReasonImmutable {
		return u.recreate(ctx, asFault(err))
	}
	result.Note = u.decided.Note()
	return result, err
}

// leaveAsIs finishes for an object that is up to date. Its only write replaces a plain hash with a keyed one.
func (u updater) leaveAsIs(ctx context.Context) (cluster.Result, error) {
	receipt := u.decided.KeptReceipt()
	if hash, differs := u.decided.HashMark(); differs && !u.dryRun {
		patched, err := u.patchMetadata(ctx, u.live, map[string]any{"annotations": map[string]any{cluster.HashAnnotation: hash}})
		if err != nil {
			return cluster.Result{}, err
		}
		receipt.UID = patched.GetUID()
		receipt.ResourceVersion = patched.GetResourceVersion()
	}
	return cluster.Result{Outcome: cluster.Unchanged, Receipt: receipt}, nil
}

// update sends the manifest. In this file, planned is the live object with the managedFields that it must have for that.
func (u updater) update(ctx context.Context) (cluster.Result, error) {
	planned, body, err := u.decided.Plan()
	if err != nil {
		return cluster.Result{}, err
	}
	current, err := u.reassign(ctx, u.live, planned)
	if err != nil {
		return cluster.Result{}, err
	}
	sent, err := u.applyOver(ctx, current, body)
	if err == nil && u.dryRun && planned != u.live {
		sent, err = u.previewRemovals(ctx, sent.object, planned, body)
	}
	if signOf(err) == invalidFields {
		sent, err = u.unblock(ctx, current, planned, body, asFault(err))
	}
	if err != nil {
		return cluster.Result{}, racedIfGone(err)
	}
	result := u.result(cluster.Configured, u.live, sent.object)
	result.Warnings = sent.warnings
	return result, nil
}

// reassign gives the object the managedFields of planned, and returns it as it is then. A dry run leaves it as it is.
func (u updater) reassign(ctx context.Context, current, planned *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if planned == current || u.dryRun {
		return current, nil
	}
	return u.patchMetadata(ctx, current, map[string]any{"managedFields": kubejson.NestedMap(planned, "metadata")["managedFields"]})
}

// applyOver applies the body to an object that is still as current has it.
func (u updater) applyOver(ctx context.Context, current, body *unstructured.Unstructured) (answer, error) {
	// A stale version alone would create an object that was deleted meanwhile.
	body.SetUID(current.GetUID())
	body.SetResourceVersion(current.GetResourceVersion())
	if !u.decided.MayForce() {
		if err := u.decided.CheckStringData(current, body); err != nil {
			return answer{}, err
		}
		sent, err := u.sendBody(ctx, body, current, unforced)
		if signOf(err) != contested {
			return sent, err
		}
		if err := u.decided.CheckConflicts(current, asFault(err).causes); err != nil {
			return answer{}, err
		}
	}
	return u.sendBody(ctx, body, current, forced)
}

// previewRemovals takes out of a dry run's answer the fields that a real run would first have made ours.
func (u updater) previewRemovals(ctx context.Context, applied, planned, body *unstructured.Unstructured) (answer, error) {
	ownership.RemoveDropped(applied, planned, body)
	// The server puts the defaults back.
	return u.replace(ctx, u.live, applied)
}

// unblock follows an apply that was refused as invalid. If fields that the
// manifest does not set are to blame, it clears them, and applies again.
func (u updater) unblock(ctx context.Context, current, planned, body *unstructured.Unstructured, refusal *apiFault) (answer, error) {
	try := func(cleared []ownership.Location) (answer, error) {
		target := ownership.Forecast(planned, body, cleared)
		// The managedFields and the version stay as they are on the cluster.
		kubejson.NestedMap(target, "metadata")["managedFields"] = kubejson.NestedMap(current, "metadata")["managedFields"]
		return u.trial().replace(ctx, current, target)
	}
	if u.dryRun && planned != u.live {
		// A real run would have removed the stale fields, which may be all that is in the way.
		if after, err := try(nil); err == nil {
			return after, nil
		}
	}
	blockers, err := u.decided.FindBlockers(planned, refusal.causes, func(cleared []ownership.Location) (bool, error) {
		_, err := try(cleared)
		if err != nil && asFault(err).Transient {
			return false, err
		}
		return err == nil, nil
	})
	if err != nil {
		return answer{}, err
	}
	if len(blockers) == 0 {
		return answer{}, refusal
	}
	warnings, err := u.decided.MayClear(planned, blockers)
	if err != nil {
		return answer{}, err
	}

	if u.dryRun {
		after, err := try(blockers)
		after.warnings = append(after.warnings, warnings...)
		return after, err
	}
	if current, err = u.reassign(ctx, current, ownership.TakeFields(current, blockers)); err != nil {
		return answer{}, err
	}
	sent, err := u.applyOver(ctx, current, ownership.Without(body, blockers))
	sent.warnings = append(sent.warnings, warnings...)
	return sent, err
}
