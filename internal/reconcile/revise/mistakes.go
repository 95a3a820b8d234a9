package revise

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/store"
)

// CheckMistakes refuses an update that would delete an app's objects through what looks
// like a slip of the hand: a namespace left out, a cluster's name mistyped, or a release renamed with its app.
func (r *Reviser) CheckMistakes(ctx context.Context, st store.LineageSnapshot, current store.Content, next Source, c *render.Composer) error {
	if !st.Lineage.Installed() || current.Spec == nil {
		return nil
	}
	if err := r.checkRenamedReleases(ctx, st, current, next, c); err != nil {
		return err
	}
	var moved []*appfile.App
	for _, app := range next.Definition.Apps {
		was := current.Spec.App(app.Name)
		if dropped, unknown := swapped(was, app.App, c); unknown != "" {
			return Refuse(st, fmt.Sprintf("would take the app %s off %s, and put it on %q, which is no cluster that `mcsync cluster list` shows; correct the name, or add that cluster first",
				app.Name, dropped, unknown))
		}
		if was.Name != "" && namespaceOf(was) != namespaceOf(app.App) && app.DefaultNamespace == "" {
			moved = append(moved, app)
		}
	}
	if len(moved) == 0 || next.Namespace != "" {
		return nil
	}

	earlier, err := r.Store.Bundle(ctx, st.Lineage.ID, current)
	if err != nil {
		return err
	}
	for _, app := range moved {
		switch from := namespaceOf(current.Spec.App(app.Name)); {
		case from == earlier.Namespace:
			return Refuse(st, fmt.Sprintf("was applied with -n %s; give that again to keep its objects there, or -n %s to move them", from, namespaceOf(app.App)))
		case app.Namespace == "":
			return Refuse(st, fmt.Sprintf("has the app %s in the namespace %s, and now names none; give that app `namespace: %[2]s`, or `namespace: default` to move it",
				app.Name, from))
		}
	}
	return nil
}

// checkRenamedReleases refuses an app's new name where that, being its release's name too, would have its data pruned.
func (r *Reviser) checkRenamedReleases(ctx context.Context, st store.LineageSnapshot, current store.Content, next Source, c *render.Composer) error {
	named := func(name string) func(*appfile.App) bool { return func(a *appfile.App) bool { return a.Name == name } }
	added := slices.DeleteFunc(slices.Clone(next.Definition.Apps), func(a *appfile.App) bool { return !a.HasChart() || current.Spec.App(a.Name).Name != "" })
	var earlier Source
	for _, path := range current.Spec.Paths() {
		b := current.Spec.Targets[path].Rendered
		if len(added) == 0 || b == nil || slices.ContainsFunc(next.Definition.Apps, named(path.App)) || !slices.ContainsFunc(b.Resources, mayHoldData) {
			continue
		}
		if earlier.Definition == nil {
			var err error
			if earlier, err = r.SourceOf(ctx, st.Lineage.ID, current); err != nil {
				return err
			}
		}
		site := appfile.Site{Name: path.Cluster, Labels: c.Fleet.Labels[path.Cluster], External: c.External(), Placeholders: true}
		old := chartOn(earlier.Definition.Apps[slices.IndexFunc(earlier.Definition.Apps, named(path.App))], site)
		for _, app := range added {
			now := chartOn(app, site)
			if old != nil && now != nil && old.Release == path.App && now.Release == app.Name && now.Namespace == old.Namespace && chartName(now) == chartName(old) {
				return Refuse(st, fmt.Sprintf("would replace the release %s with a new one, %s, and prune its claims and Secrets; to rename only the app, "+
					"give it `releaseName: %[1]s` under helm; to start afresh, remove %[1]s first", old.Release, now.Release))
			}
		}
	}
	return nil
}

func mayHoldData(r appcontext.Resource) bool {
	return slices.ContainsFunc([]string{"+PersistentVolumeClaim", "+StatefulSet", "+Secret"}, func(kind string) bool { return strings.Contains(r.Name, kind) })
}

func chartName(chart *appfile.Chart) string {
	meta, err := chart.Files.Metadata()
	if err != nil {
		return ""
	}
	return meta.Name
}

// chartOn is nil for an app that has none there.
func chartOn(app *appfile.App, site appfile.Site) *appfile.Chart {
	resolved, err := app.Resolve(site)
	if err != nil {
		return nil // Rendering reports it.
	}
	return resolved.Chart
}

func namespaceOf(app spec.App) string { return cmp.Or(app.Namespace, "default") }

// swapped finds a cluster that an app would be taken off, and an unknown one that it newly names.
func swapped(was, now spec.App, c *render.Composer) (dropped, unknown string) {
	had, selected := was.Select(c.Fleet), sets.New(now.Select(c.Fleet)...)
	i := slices.IndexFunc(had, func(name string) bool {
		_, known := c.Fleet.Labels[name]
		return known && !selected.Has(name)
	})
	// With a selector, what is dropped keeps its objects.
	if i < 0 || now.Selector != "" && !c.Prune {
		return "", ""
	}
	for _, name := range now.Clusters {
		if _, known := c.Fleet.Labels[name]; known || slices.Contains(had, name) {
			continue
		}
		// An orchestrator's database may have it.
		if _, err := c.Connect(name); err != nil && cluster.AsFault(err).Reason == appcontext.ReasonUnknownCluster {
			return had[i], name
		}
	}
	return "", ""
}
