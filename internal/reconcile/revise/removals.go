package revise

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// GraveRemovals says what a new revision would remove that must not go while nobody watches: data, a Namespace, a CRD,
// a whole app, or over half of a cluster's objects. It asks no cluster, so it takes no account of keep marks.
func (r *Reviser) GraveRemovals(ctx context.Context, st store.LineageSnapshot, current, next store.Content, c *render.Composer) ([]string, error) {
	if !st.Lineage.Installed() {
		return nil, nil
	}
	inventory, err := r.Store.Inventory(ctx, st.Lineage.ID, 0)
	if err != nil {
		return nil, err
	}
	parsed := map[string][]*manifest.Object{}
	after := wantsOf(next, parsed, func() *render.Composer { return render.NewGuesser(c.Definition, c.Fleet, r.Charts) })
	before := wantsOf(current, parsed, func() *render.Composer {
		src, err := r.SourceOf(ctx, st.Lineage.ID, current)
		if err != nil {
			return nil // Its apps are then unknown, and all that they have counts.
		}
		return render.NewGuesser(src.Definition, c.Fleet, r.Charts)
	})
	// The clusters that have each removal.
	found := map[string][]string{}
	for name, entries := range inventory.Entries() {
		had, has := before.on(ctx, name), after.on(ctx, name)
		for _, what := range graveRemovals(entries, had, has, st.Lineage.Head.RollbackTo != 0 || current.Tree == nil) {
			found[what] = append(found[what], name)
		}
	}
	var removals []string
	for _, what := range slices.Sorted(maps.Keys(found)) {
		removals = append(removals, fmt.Sprintf("%s (on %s)", what, spell.Some(slices.Sorted(slices.Values(found[what])), 3)))
	}
	return removals, ctx.Err()
}

// graveRemovals is for one cluster. What the current revision no longer wants has been agreed to, and may only be waiting
// for its cluster. That does not hold if the current one spares data, as a rollback does, since the next one would then delete it.
func graveRemovals(entries []state.Entry, had, has wanted, spares bool) (grave []string) {
	total, removed := 0, 0
	for _, e := range entries {
		old, now := had.find(e.Identity), has.find(e.Identity)
		precious := isPrecious(e.Identity) || deletesClaims(old)
		// What a hook or a plan has made stays for as long as its app does.
		lasting := e.Lasting && had.apps[e.App]
		if e.Abandoned || lasting && has.goesOn(e.App) || old == nil && !lasting && !had.unknown[e.App] && (!spares || !precious) {
			continue
		}
		total++
		switch {
		case now != nil && cluster.HoldsData(e.GroupKind()) && ownership.IsMarkedToRecreate(now) && (old == nil || old.Hash != now.Hash):
			grave = append(grave, fmt.Sprintf("perhaps %s, which has changed and is marked to be recreated", e.Identity))
			continue
		case dropsClaims(old, now):
			grave = append(grave, fmt.Sprintf("the volume claims of the pods that %s loses", e.Identity))
			continue
		case now != nil, has.stranded[e.App], has.unknown[e.App] && !precious, has.replacesGenerated(e.Identity):
			continue
		case has.unknown[e.App]:
			grave = append(grave, fmt.Sprintf("perhaps %s, since its app cannot be rendered yet", e.Identity))
		case precious:
			grave = append(grave, e.String())
		}
		if removed++; !has.apps[e.App] {
			grave = append(grave, "the whole app "+e.App)
		}
	}
	if 2*removed > total {
		grave = append(grave, fmt.Sprintf("%d of the %d objects", removed, total))
	}
	for rendering, objects := range has.deleted {
		for _, o := range objects {
			if _, hasRun := had.deleted[rendering]; !hasRun && (isPrecious(o.Identity) || deletesClaims(o)) {
				grave = append(grave, fmt.Sprintf("%s, in a step", o.Identity))
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(grave)))
}

func isPrecious(id manifest.Identity) bool {
	return cluster.HoldsData(id.GroupKind()) || id.IsNamespace() || id.IsCRD()
}

// claimsOf reads a StatefulSet's count, and what becomes of its claims. It is zero for any other object, and for nil.
func claimsOf(o *manifest.Object) (replicas int32, policy appsv1.StatefulSetPersistentVolumeClaimRetentionPolicy) {
	var set appsv1.StatefulSet
	if o == nil || o.Kind != "StatefulSet" {
		return 0, policy
	}
	_ = json.Unmarshal(o.JSON, &set) // What does not fit is left out, and the API server refuses it.
	return *cmp.Or(set.Spec.Replicas, new(int32(1))), *cmp.Or(set.Spec.PersistentVolumeClaimRetentionPolicy, &policy)
}

// deletesClaims reports whether an object takes its volume claims with it.
func deletesClaims(o *manifest.Object) bool {
	_, policy := claimsOf(o)
	return policy.WhenDeleted == appsv1.DeletePersistentVolumeClaimRetentionPolicyType
}

// dropsClaims reports whether a change scales an object down, and has the claims of those pods deleted.
func dropsClaims(old, now *manifest.Object) bool {
	before, _ := claimsOf(old)
	after, policy := claimsOf(now)
	return after < before && policy.WhenScaled == appsv1.DeletePersistentVolumeClaimRetentionPolicyType
}
