package spec

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/window"
)

// Fleet is the clusters that a server knows.
type Fleet struct {
	// Labels has every cluster, even one with no labels.
	Labels map[string]map[string]string
	// Removed are those that were removed by force, whose objects are given up.
	Removed map[string]bool
	// Cordons are by cluster, and Windows are in the order of their names.
	Cordons map[string]hold.Cordon
	Windows []window.Window
}

// Drained reports whether every application is to be removed from a cluster.
func (f Fleet) Drained(cluster string) bool { return f.Cordons[cluster].Drained }

// Select returns the app's clusters: those that it names, in order, and then those that match, by name. A drained cluster is no app's.
func (a App) Select(fleet Fleet) []string {
	return slices.DeleteFunc(slices.Clone(a.matches(fleet)), fleet.Drained)
}

func (a App) matches(fleet Fleet) []string {
	selector, err := labels.Parse(a.Selector)
	if a.Selector == "" || err != nil {
		return a.Clusters
	}
	named := setOf(a.Clusters)
	var matching []string
	for name, set := range fleet.Labels {
		if !named[name] && selector.Matches(labels.Set(set)) {
			matching = append(matching, name)
		}
	}
	slices.Sort(matching)
	return slices.Concat(a.Clusters, matching)
}

// Unselected reports whether any app stays on a cluster that it no longer selects.
func (r *Revision) Unselected(fleet Fleet) bool {
	selected := map[appcontext.Path]bool{}
	for _, app := range r.Apps {
		for _, name := range app.Select(fleet) {
			selected[appcontext.Path{App: app.Name, Cluster: name}] = true
		}
	}
	for path, target := range r.Targets {
		if !target.Leaving && !selected[path] {
			return true
		}
	}
	return false
}

// Fingerprint changes whenever the fleet changes in a way that may matter to the revision.
func (r *Revision) Fingerprint(fleet Fleet) string {
	type site struct {
		Name   string
		Labels map[string]string `json:",omitempty"`
	}
	var selected [][]site
	for _, app := range r.Apps {
		var sites []site
		names := app.Select(fleet)
		if app.Needs != nil || slices.ContainsFunc(app.References, func(ref Reference) bool { return ref.Application != "" }) {
			// Any cluster's labels may move the other application.
			names = slices.Concat(names, slices.Sorted(maps.Keys(fleet.Labels)))
		}
		for _, name := range names {
			sites = append(sites, site{name, fleet.Labels[name]})
		}
		if sites != nil {
			selected = append(selected, sites)
		}
	}
	removed := map[string]bool{}
	for path, target := range r.Targets {
		if fleet.Removed[path.Cluster] || target.Stranded && fleet.Drained(path.Cluster) {
			removed[path.Cluster] = true
		}
	}
	return Digest(selected) + Digest(slices.Sorted(maps.Keys(removed)))[:8]
}
