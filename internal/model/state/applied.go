package state

import (
	"maps"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// LastApplied is what a cluster last ran of an app. It is zero before the first run.
type LastApplied struct {
	// Inputs are those of the last rendering whose plan completed, and Held is its context.
	spec.Inputs
	Held appcontext.ID `json:",omitempty"`
	// Items are the values that have completed, by [spec.Item.Each], oldest first.
	Items map[string][]string `json:",omitempty"`

	// Outputs are what its run steps have last given.
	Outputs map[string]Value `json:",omitempty"`
	// Rendered is the ID of the last rendering whose plan began, and Settled is set once that has completed.
	Rendered string `json:"Branch,omitempty"`
	Settled  bool   `json:",omitempty"`
	// Interim is set if that rendering came from the last good revision, and so not from Held.
	Interim bool `json:",omitempty"`
	// OnTrial is set from when the cluster's turn has come for a changed value, until a rollout has passed. Its revision may be good all the same.
	OnTrial bool `json:",omitempty"`
	// Execution is the number of that plan's.
	Execution int64 `json:",omitempty"`
	// Release is the chart's, from when its pre-install hooks have completed.
	Release spec.Release `json:",omitzero"`
	// Since is the revision in which the first plan began. Earlier ones were rendered for another installation.
	Since int64 `json:",omitempty"`
	// Twins is equal for places that are one installation, under several names of its cluster.
	Twins string `json:",omitempty"`
	// Formerly is the place whose past this one was given, if any.
	Formerly appcontext.Path `json:",omitzero"`
	// As is the name that the app had then, if it has been renamed. Its digests go by that name.
	As string `json:",omitempty"`
}

// Installed reports whether the cluster has a release, so that its next run is an upgrade. Its
// install hooks must not run again then, whatever has failed after them.
func (s LastApplied) Installed(r spec.Release) bool {
	if s.Release == (spec.Release{}) {
		return !s.First()
	}
	return r == s.Release || r == spec.Release{}
}

// OnAnotherCluster is the snapshot, from a revision on, of a cluster that has the same
// installation in an unknown state. No rendering fits it, since each was rendered for another cluster.
func (s LastApplied) OnAnotherCluster(revision int64) LastApplied {
	return LastApplied{Rendered: "unknown", Held: s.Held, Release: s.Release, As: s.As, Since: revision}
}

// First reports whether no plan has completed yet.
func (s LastApplied) First() bool { return s.Held == "" }

// Holds reports whether the cluster has completed this very rendering.
func (s LastApplied) Holds(b *spec.Rendered) bool { return s.Settled && s.Rendered == b.ID }

// Digest is equal for two snapshots after which the same steps must run.
func (s LastApplied) Digest() string {
	given := map[string]Value{}
	for name := range s.Outputs {
		given[name] = Value{} // A condition can ask whether there is one, and not what it is.
	}
	return spec.Digest(LastApplied{Inputs: s.Inputs, Items: s.Items, Outputs: given})
}

// With returns the snapshot after an item's step has completed.
func (s LastApplied) With(item spec.Item) LastApplied {
	items := map[string][]string{}
	maps.Copy(items, s.Items)
	values := items[item.Each]
	switch at := slices.Index(values, item.Value); {
	case item.Removed:
		if at >= 0 {
			items[item.Each] = slices.Concat(values[:at], values[at+1:])
		}
		maps.DeleteFunc(items, func(each string, values []string) bool {
			return len(values) == 0 || strings.HasPrefix(each, item.Key())
		})
	case at < 0:
		items[item.Each] = append(slices.Clip(values), item.Value)
	}
	s.Items = items
	return s
}

// Fits reports whether a rendering's steps are right for a cluster that has last applied this.
func (s LastApplied) Fits(r *spec.Rendered) bool {
	return r.Basis == "" || r.ID == s.Rendered || r.Basis == s.Digest()
}
