package revise

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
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
	after := wantsOf(next, parsed, func() (*render.Composer, error) { return render.NewGuesser(c.Definition, c.Fleet, r.Charts), nil })
	before := wantsOf(current, parsed, func() (*render.Composer, error) {
		src, err := r.SourceOf(ctx, st.Lineage.ID, current)
		return render.NewGuesser(src.Definition, c.Fleet, r.Charts), err
	})
	// The clusters that have each removal.
	found := map[string][]string{}
	for name, entries := range inventory.Entries() {
		had, err := before.on(ctx, name)
		if err != nil {
			return nil, err
		}
		has, err := after.on(ctx, name)
		if err != nil {
			return nil, err
		}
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
		old := had.find(e.Identity)
		precious := cluster.HoldsData(e.GroupKind()) || e.IsNamespace() || e.IsCRD() || deletesClaims(old)
		if e.Lasting || e.Abandoned || old == nil && !had.unknown[e.App] && (!spares || !precious) {
			continue
		}
		if total++; has.find(e.Identity) != nil || has.stranded[e.App] {
			continue
		}
		switch {
		case has.unknown[e.App] && precious:
			grave = append(grave, fmt.Sprintf("perhaps %s, since its app cannot be rendered yet", e.Identity))
		case has.unknown[e.App]:
			continue
		case precious:
			grave = append(grave, e.Identity.String())
		}
		if removed++; !has.apps[e.App] {
			grave = append(grave, "the whole app "+e.App)
		}
	}
	if 2*removed > total {
		grave = append(grave, fmt.Sprintf("%d of the %d objects", removed, total))
	}
	return slices.Compact(slices.Sorted(slices.Values(grave)))
}

// deletesClaims reports whether an object is a StatefulSet that takes its volume claims with it.
func deletesClaims(o *manifest.Object) bool {
	return o != nil && o.Kind == "StatefulSet" && bytes.Contains(o.JSON, []byte(`"whenDeleted":"Delete"`))
}

// wanted is what a revision wants on one cluster.
type wanted struct {
	// objects has each one twice: in its namespace, and in none, since only the cluster knows its kind's scope.
	objects map[manifest.Identity]*manifest.Object
	// apps has all that are placed there. Those that are unknown cannot be rendered yet, and those that are stranded stay as they are.
	apps, unknown, stranded map[string]bool
}

func (w wanted) find(id manifest.Identity) *manifest.Object { return w.objects[id] }

func (w wanted) add(o *manifest.Object, namespace string) {
	id := o.Identity
	id.Namespace = cmp.Or(id.Namespace, namespace)
	w.objects[id] = o
	id.Namespace = ""
	w.objects[id] = o
}

// wants is what a revision wants on all its clusters.
type wants struct {
	content store.Content
	placed  map[string][]placedApp
	// parsed has the objects of each manifest that has been met.
	parsed  map[string][]*manifest.Object
	guesser func() (*render.Composer, error)
}

type placedApp struct {
	name, namespace string
	resources       []appcontext.Resource
}

func wantsOf(content store.Content, parsed map[string][]*manifest.Object, guesser func() (*render.Composer, error)) wants {
	w := wants{content: content, placed: map[string][]placedApp{}, parsed: parsed, guesser: sync.OnceValues(guesser)}
	tree := cmp.Or(content.Tree, &appcontext.Tree{})
	for _, app := range tree.Apps {
		for _, c := range app.Clusters {
			w.placed[c.Name] = append(w.placed[c.Name], placedApp{app.Name, cmp.Or(app.Namespace, tree.Meta.Namespace, "default"), c.Resources})
		}
	}
	return w
}

// on renders a target that waits for its cluster, or for a value, without those.
func (w wants) on(ctx context.Context, name string) (wanted, error) {
	all := wanted{objects: map[manifest.Identity]*manifest.Object{}, apps: map[string]bool{}, unknown: map[string]bool{}, stranded: map[string]bool{}}
	for _, app := range w.placed[name] {
		path := appcontext.Path{App: app.name, Cluster: name}
		target, fromBundle := w.content.Spec.Target(path)
		all.apps[app.name], all.stranded[app.name] = true, target.Stranded
		if fromBundle && target.Rendered == nil && !target.Stranded {
			guesser, err := w.guesser()
			if err != nil {
				return all, err
			}
			target, _ = guesser.Target(ctx, path) // If it fails, the app is unknown.
			all.unknown[app.name] = target.Rendered == nil
		}
		rendered := cmp.Or(target.Rendered, &spec.Rendered{Resources: app.resources})
		for _, resource := range rendered.Resources {
			if _, done := w.parsed[resource.Manifest]; !done {
				w.parsed[resource.Manifest], _ = manifest.Parse("", []byte(resource.Manifest)) // What does not parse was never applied.
			}
			for _, object := range w.parsed[resource.Manifest] {
				all.add(object, app.namespace)
			}
		}
		for _, id := range rendered.Skipped {
			all.add(&manifest.Object{Identity: id}, app.namespace)
		}
	}
	return all, nil
}
