package cluster

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// updater applies a manifest to an object that exists.
type updater struct {
	applier
	live *unstructured.Unstructured
	// found are the marks that the object has. next and label are those that it is to get.
	found, next marks
	label       string
	// scaled is who has set its count. It is never scaledToZero, which the cluster has been asked about.
	scaled scaling
}

func (a applier) newUpdater(ctx context.Context, live *unstructured.Unstructured, found marks) (_ updater, err error) {
	u := updater{applier: a, live: live, found: found, scaled: scalingOf(live)}
	if u.next, u.label, err = a.claim(found, live); err != nil {
		return updater{}, err
	}
	if a.req.madeAgain(live) && !found.ownedBy(a.req.Owner) {
		// The receipt is about another object.
		u.last = lastApply{}
	}
	if u.scaled != scaledToZero {
		return u, nil
	}
	u.scaled = scaledByHand
	if n, _ := replicasOf(a.manifest); n > 0 {
		autoscaled, err := MayScaleToZero(ctx, a.Direct, a.req.Ref)
		if err != nil {
			return updater{}, err
		}
		if autoscaled {
			u.scaled = scaledByController
		}
	}
	return u, nil
}

// upToDate reports whether the object has the marks that it is to get, and our last apply still stands.
func (u updater) upToDate() bool {
	marked := u.found.ownedBy(u.req.Owner) && u.req.isHash(u.found.hash) && u.found.created == u.next.created &&
		u.live.GetLabels()[TrackingLabel] == u.label && u.hasServiceLabels(u.live, u.next) && u.inRelease()
	if !marked || u.req.Receipt.Hash != u.req.Hash || !u.last.stands(u.live) {
		return false
	}
	for text := range u.last.free.Ignored {
		if !u.free.hasPattern(text) {
			// The receipt says nothing of a field that is ours again.
			return false
		}
	}
	return u.last.scaling(u.live) == notScaled || u.scaled != scaledByHand
}

// leaveAsIs concludes for an object that is up to date. It writes only to replace a plain hash, and then nothing else.
func (u updater) leaveAsIs(ctx context.Context) (_ Result, err error) {
	live, receipt := u.live, u.req.Receipt
	if !u.last.exact || len(u.last.free.Ignored) != len(u.free.ignored) {
		// More fields are free than the receipt says. It may also have fields that someone has changed and changed back.
		receipt = newReceipt(live, u.manifest, u.free, u.last.fields, u.req.Hash)
		receipt.ResourceVersion, receipt.Completed = u.req.ResourceVersion, u.req.Completed
	}
	if u.found.hash != u.next.hash && !u.dryRun {
		if live, err = u.patchMetadata(ctx, live, map[string]any{"annotations": map[string]any{hashAnnotation: u.next.hash}}); err != nil {
			return Result{}, err
		}
		receipt.ResourceVersion = live.GetResourceVersion()
	}
	receipt.UID = live.GetUID()
	return Result{Outcome: Unchanged, Receipt: receipt}, nil
}

// overwrites reports whether we may take any field from its manager. The original rsync did, so an orchestrator's context does.
func (u updater) overwrites() bool { return u.next.created || u.takesOver() || u.req.Lineage != "" }

// update sends the manifest. Throughout, planned is the live object with the managedFields that it must have for that.
func (u updater) update(ctx context.Context) (Result, error) {
	planned, err := inheritFields(u.live, func(m manager) bool { return m.wroteContent() || u.next.created && m.isClient() })
	if err != nil {
		return Result{}, err
	}
	d := newDraft(u.manifest, planned, u.last)
	d.keepBlank(u.free.blank, u.req.isHash(u.found.hash))
	d.keepReplicas(u.scaled)
	d.keepIgnored(u.free.ignored)
	if _, given := replicasOf(d.wanted); given {
		if err := checkShrinking(d.wanted, u.live); err != nil {
			return Result{}, err
		}
	}
	body := u.marked(d.body())
	if u.next.created {
		planned = takeFields(planned, staleFields(u.live, u.marked(d.wanted), u.last))
	}

	current, err := u.reassign(ctx, u.live, planned)
	if err != nil {
		return Result{}, err
	}
	sent, err := u.applyOver(ctx, current, body)
	if err == nil && u.dryRun && planned != u.live {
		sent, err = u.previewRemovals(ctx, sent.object, planned, body)
	}
	if signOf(err) == invalidFields {
		sent, err = u.unblock(ctx, current, planned, body, AsFault(err))
	}
	if err != nil {
		return Result{}, racedIfGone(err)
	}
	result := u.result(Configured, u.live, sent.object)
	result.Warnings = sent.warnings
	return result, nil
}

// replacement is the manifest with what a recreated object takes over from the live one: its count, its ignored fields,
// and the keys that others have filled in. Other blanks bind an object to what goes with it, as a claim to its volume.
func (u updater) replacement() *unstructured.Unstructured {
	d := newDraft(u.manifest, u.live, u.last)
	if IsConfiguration(u.req.Identity) {
		d.keepBlank(u.free.blank, false)
	}
	d.keepReplicas(u.scaled)
	d.keepIgnored(u.free.ignored)
	return d.wanted
}

// marked adds to a body all that is no part of the manifest.
func (u updater) marked(body *unstructured.Unstructured) *unstructured.Unstructured {
	u.next.write(body, u.label)
	if !u.next.created && u.live.GetAnnotations()[createdAnnotation] != "" {
		// A copied mark is another manager's field, which leaving it out would not remove.
		setMetadata(body, "annotations", createdAnnotation, "false")
	}
	setPodLabel(body, PodLabel(u.live))
	u.setServiceLabels(body, u.live, u.next)
	u.setRelease(body)
	return body
}

// reassign gives the object the managedFields of planned, and returns it as it is then. A dry run leaves it as it is.
func (u updater) reassign(ctx context.Context, current, planned *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if planned == current || u.dryRun {
		return current, nil
	}
	return u.patchMetadata(ctx, current, map[string]any{"managedFields": nestedMap(planned, "metadata")["managedFields"]})
}

// applyOver applies the body to an object that is still as current has it.
func (u updater) applyOver(ctx context.Context, current, body *unstructured.Unstructured) (answer, error) {
	// A stale version alone would create an object that was deleted meanwhile.
	body.SetUID(current.GetUID())
	body.SetResourceVersion(current.GetResourceVersion())
	// An object that carries this manifest has had each of its fields from us before.
	if !u.overwrites() && !u.req.isHash(u.found.hash) {
		if u.req.IsSecret() {
			if err := stringDataConflicts(current, body, u.last).refusal(); err != nil {
				return answer{}, err
			}
		}
		sent, err := u.sendBody(ctx, body, current, unforced)
		if signOf(err) != contested {
			return sent, err
		}
		if err := newConflicts(AsFault(err).causes, current, u.last).refusal(); err != nil {
			return answer{}, err
		}
	}
	return u.sendBody(ctx, body, current, forced)
}

// previewRemovals takes out of a dry run's answer the fields that a real run would first have made ours.
func (u updater) previewRemovals(ctx context.Context, applied, planned, body *unstructured.Unstructured) (answer, error) {
	for _, l := range dropped(nil, ownershipOf(planned), body.Object) {
		l.removeFrom(applied.Object)
	}
	// The server puts the defaults back.
	return u.replace(ctx, u.live, applied)
}

// unblock follows an apply that was refused as invalid. If fields that the
// manifest does not set are to blame, it clears them, and applies again.
func (u updater) unblock(ctx context.Context, current, planned, body *unstructured.Unstructured, refusal *Fault) (answer, error) {
	without := func(cleared []location) *unstructured.Unstructured {
		rest := body.DeepCopy()
		for _, l := range cleared {
			l.removeFrom(rest.Object)
		}
		return rest
	}
	try := func(cleared []location) (answer, error) {
		target := forecast(takeFields(planned, cleared), without(cleared))
		// The managedFields and the version stay as they are on the cluster.
		nestedMap(target, "metadata")["managedFields"] = nestedMap(current, "metadata")["managedFields"]
		return u.trial().replace(ctx, current, target)
	}
	if u.dryRun && planned != u.live {
		// A real run would have removed the stale fields, which may be all that is in the way.
		if after, err := try(nil); err == nil {
			return after, nil
		}
	}
	blockers, err := findBlockers(planned, u.marked(u.manifest.DeepCopy()), refusal.causes, func(cleared []location) (bool, error) {
		_, err := try(cleared)
		if err != nil && AsFault(err).Transient {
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
	owners := conflictsAt(planned, blockers)
	if len(owners) > 0 && !u.overwrites() {
		return answer{}, owners.refusal()
	}

	if u.dryRun {
		after, err := try(blockers)
		after.warnings = append(after.warnings, owners.cleared()...)
		return after, err
	}
	if current, err = u.reassign(ctx, current, takeFields(current, blockers)); err != nil {
		return answer{}, err
	}
	sent, err := u.applyOver(ctx, current, without(blockers))
	sent.warnings = append(sent.warnings, owners.cleared()...)
	return sent, err
}
