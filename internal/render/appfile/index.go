package appfile

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// An overrideIndex finds a site's overrides without trying them all, which
// would take quadratic time for a fleet that has an override for each cluster.
type overrideIndex struct {
	overrides []*override
	// positions has, in order, those of the overrides that may match a site which has a trait.
	positions map[trait][]int
}

// A trait is something that a site has, as seen by one app, or by all if app is empty.
// One with no other field set is had by every site.
type trait struct {
	app, cluster string
	// label is a key that the site has, and value is what follows it: "=" and its value, or nothing for any.
	label, value string
}

func indexOverrides(overrides []*override) overrideIndex {
	index := overrideIndex{overrides, map[trait][]int{}}
	conditions, uses := make([][][]trait, len(overrides)), map[trait]int{}
	for i, o := range overrides {
		conditions[i] = o.conditions()
		for _, t := range slices.Concat(conditions[i]...) {
			uses[t]++
		}
	}
	shared := func(condition []trait) (n int) {
		for _, t := range condition {
			n += uses[t]
		}
		return n
	}
	for i, o := range overrides {
		var traits []trait
		for _, name := range o.Placement.Clusters {
			traits = append(traits, trait{app: o.App, cluster: name})
		}
		switch {
		case len(conditions[i]) > 0:
			// A site must meet all of them, so any would do. The rarest is the one that tells the overrides apart.
			traits = append(traits, slices.MinFunc(conditions[i], func(a, b []trait) int { return shared(a) - shared(b) })...)
		case o.Placement.Selector != "" || len(traits) == 0:
			traits = []trait{{app: o.App}}
		}
		for _, t := range traits {
			index.positions[t] = append(index.positions[t], i)
		}
	}
	return index
}

// conditions has, for each requirement of the selector that needs a label, the traits of which a site must have one.
func (o *override) conditions() (all [][]trait) {
	var requirements labels.Requirements
	if o.Placement.selector != nil {
		requirements, _ = o.Placement.selector.Requirements()
	}
	for _, r := range requirements {
		switch r.Operator() {
		case selection.Equals, selection.DoubleEquals, selection.In:
			var traits []trait
			for _, value := range r.ValuesUnsorted() {
				traits = append(traits, trait{app: o.App, label: r.Key(), value: "=" + value})
			}
			all = append(all, traits)
		case selection.Exists, selection.GreaterThan, selection.LessThan:
			all = append(all, []trait{{app: o.App, label: r.Key()}})
		}
	}
	return all
}

// candidates returns the positions of the overrides that may be for an app on a site, in order.
func (index overrideIndex) candidates(a *App, site Site) []int {
	var found []int
	for _, app := range []string{"", a.Name} {
		found = append(found, index.positions[trait{app: app}]...)
		found = append(found, index.positions[trait{app: app, cluster: site.Name}]...)
		for key, value := range site.Labels {
			found = append(found, index.positions[trait{app: app, label: key}]...)
			found = append(found, index.positions[trait{app: app, label: key, value: "=" + value}]...)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// matching returns the overrides for an app on a site, in the app file's order.
func (index overrideIndex) matching(a *App, site Site) (overrides []*override) {
	for _, i := range index.candidates(a, site) {
		if o := index.overrides[i]; o.isOn(site) {
			overrides = append(overrides, o)
		}
	}
	return overrides
}
