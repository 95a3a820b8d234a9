package appfile

import (
	"iter"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// AnyCluster is the name of a cluster that is only imagined.
const AnyCluster = "any-cluster"

// Samples imagines the app's sites, for a check that knows no labels. It yields each cluster that the app names, and
// [AnyCluster] for its selector, with the guesses at that site: first the plainest, then one for each override that
// may be meant for it, and one for them all. The guesses are made as they are asked for, since the first mostly does.
func (a *App) Samples() iter.Seq2[string, iter.Seq[Site]] {
	var selected []labels.Set
	all, named := labels.Set{}, nameSet{}
	for _, o := range a.definition.overrides {
		if o.isFor(a) && o.Placement.Selector != "" {
			selected = append(selected, matching(o.Placement.Selector))
			maps.Copy(all, selected[len(selected)-1])
		}
		if o.isFor(a) && len(o.Placement.Clusters) > 0 {
			named[o.Placement.Clusters[0]] = true
		}
	}
	if len(selected) > 1 {
		selected = append(selected, all)
	}
	guesses := func(name string, base labels.Set, otherNames []string) iter.Seq[Site] {
		return func(yield func(Site) bool) {
			if !yield(Site{Name: name, Labels: base}) {
				return
			}
			for _, more := range selected {
				if !yield(Site{Name: name, Labels: labels.Merge(base, more)}) {
					return
				}
			}
			fullest := labels.Merge(base, all)
			for _, other := range otherNames {
				if !yield(Site{Name: other, Labels: fullest}) {
					return
				}
			}
		}
	}
	return func(yield func(string, iter.Seq[Site]) bool) {
		for _, name := range a.Clusters {
			if !yield(name, guesses(name, nil, nil)) {
				return
			}
		}
		if a.Selector != "" {
			yield(AnyCluster, guesses(AnyCluster, matching(a.Selector), sortedKeys(named)))
		}
	}
}

// matching returns the labels that a selector asks for.
func matching(selector string) labels.Set {
	set := labels.Set{}
	requirements, _ := labels.ParseToRequirements(selector) // It was checked when it was read.
	for _, r := range requirements {
		switch r.Operator() {
		case selection.Equals, selection.DoubleEquals, selection.In:
			set[r.Key()] = slices.Min(r.ValuesUnsorted())
		case selection.Exists:
			set[r.Key()] = "true"
		}
	}
	return set
}
