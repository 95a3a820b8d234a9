package spec

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
)

// Revision is one revision: its apps, and what each cluster gets of them.
type Revision struct {
	// Apps are in the app file's order. Those that it no longer has follow, while they are being removed.
	Apps []App
	// Digest identifies the bundle, however its files are written.
	Digest string
	// Fleet is the [Revision.Fingerprint] that Places are right for.
	Fleet string `json:"-"`
	// Targets are by app and cluster.
	Targets map[appcontext.Path]Target `json:"-"`
}

// Target is one app on one cluster.
type Target struct {
	// Rendered is nil until the cluster has been reached, and if rendering failed.
	Rendered *Rendered `json:"-"`
	// Last is then the branch before, which knows how the app takes its leave.
	Last *Rendered `json:"-"`
	// Error is why it failed, in the request that Run names.
	Error string `json:",omitempty"`
	Run   int64  `json:",omitempty"`
	// Stranded is set once the cluster no longer matches. Its objects stay as they are.
	Stranded bool `json:",omitempty"`
	// Leaving is set for what an earlier revision had, and this one removes. It is not in the tree.
	Leaving bool `json:",omitempty"`
	// From is the place that is the same installation, under the app's or the cluster's other name.
	From appcontext.Path `json:",omitzero"`
	// MayContinue has the apps of the places that it could be from, for as long as that is not known.
	MayContinue []string `json:",omitempty"`
	// Late is set when the place has changed since the revision was made.
	Late bool `json:",omitempty"`
}

// Pending reports whether the place waits for its cluster, to be rendered.
func (p Target) Pending() bool {
	return p.Rendered == nil && p.Error == "" && !p.Stranded && !p.Leaving
}

// Wanted reports whether the revision puts the app on the cluster.
func (p Target) Wanted() bool { return !p.Stranded && !p.Leaving }

// App returns the zero App for a name that the script does not have, and for no script.
func (s *Revision) App(name string) App {
	if s != nil {
		for _, app := range s.Apps {
			if app.Name == name {
				return app
			}
		}
	}
	return App{}
}

// Target returns the zero Place, and false, for no script.
func (s *Revision) Target(path appcontext.Path) (Target, bool) {
	if s == nil {
		return Target{}, false
	}
	place, ok := s.Targets[path]
	return place, ok
}

// Paths returns those of the places, by app and then by cluster.
func (s *Revision) Paths() []appcontext.Path {
	if s == nil {
		return nil
	}
	return slices.SortedFunc(maps.Keys(s.Targets), func(a, b appcontext.Path) int {
		return cmp.Or(cmp.Compare(a.App, b.App), cmp.Compare(a.Cluster, b.Cluster))
	})
}

// Secrets returns the values of the secret parameters, on any cluster.
func (s *Revision) Secrets() []string {
	if s == nil {
		return nil
	}
	values := map[string]bool{}
	for _, place := range s.Targets {
		if branch := cmp.Or(place.Rendered, place.Last); branch != nil {
			for _, value := range branch.Secrets {
				values[value] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(values))
}
