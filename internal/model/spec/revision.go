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
	// Fleet is the [Revision.Fingerprint] that Targets are right for.
	Fleet string `json:"-"`
	// Targets are by app and cluster.
	Targets map[appcontext.Path]Target `json:"-"`
}

// Target is one app on one cluster.
type Target struct {
	// Rendered is nil until the cluster has been reached, and if rendering failed.
	Rendered *Rendered `json:"-"`
	// Last is the previous rendering, while Rendered is nil. It has the hooks that run when the app is deleted.
	Last *Rendered `json:"-"`
	// Provisional is set if Rendered is a chart that was rendered before the apps that it depends on were applied.
	// It shows what to expect, and must not be run. The chart is rendered again when the target's turn comes.
	Provisional bool `json:",omitempty"`
	// Interim is the last good revision, if Rendered is that one's. A cluster that joins during a rollout has it until its stage opens.
	Interim int64 `json:",omitempty"`
	// Wave is the [state.RolloutStatus.Wave] in which the worker has last rendered it.
	Wave int `json:",omitempty"`
	// Withheld are the newer values that a rollback has not given it. It keeps those that its cluster has, and gets these afterwards, through its rollout.
	Withheld []Reading `json:",omitempty"`
	// Error says why rendering failed, and Run is the request in which it did.
	Error string `json:",omitempty"`
	Run   int64  `json:",omitempty"`
	// Stranded is set once the cluster no longer matches. Its objects stay as they are.
	Stranded bool `json:",omitempty"`
	// Leaving is set for what an earlier revision had, and this one removes. It is not in the tree.
	Leaving bool `json:",omitempty"`
	// From is the target that is the same installation, under the app's or the cluster's other name.
	From appcontext.Path `json:",omitzero"`
	// MayContinue names the apps that this target could be a renaming of, until its cluster has been asked.
	MayContinue []string `json:",omitempty"`
}

// Pending reports whether the target has yet to be rendered. It waits for its cluster, or for its dependencies.
func (t Target) Pending() bool {
	return t.Rendered == nil && t.Error == "" && !t.Stranded && !t.Leaving
}

// Wanted reports whether the revision puts the app on the cluster.
func (t Target) Wanted() bool { return !t.Stranded && !t.Leaving }

// App returns the zero App for a name that the revision does not have. The revision may be nil.
func (r *Revision) App(name string) App {
	if r != nil {
		for _, app := range r.Apps {
			if app.Name == name {
				return app
			}
		}
	}
	return App{}
}

// Target returns the target at a path, and whether there is one. The revision may be nil.
func (r *Revision) Target(path appcontext.Path) (Target, bool) {
	if r == nil {
		return Target{}, false
	}
	target, ok := r.Targets[path]
	return target, ok
}

// Paths returns the paths of the targets, sorted by app and then by cluster.
func (r *Revision) Paths() []appcontext.Path {
	if r == nil {
		return nil
	}
	return slices.SortedFunc(maps.Keys(r.Targets), appcontext.Path.Compare)
}

// Secrets returns the values of the secret parameters and outputs, on any cluster.
func (r *Revision) Secrets() []string {
	if r == nil {
		return nil
	}
	values, seen := map[string]bool{}, map[*Rendered]bool{}
	for _, target := range r.Targets {
		if rendering := cmp.Or(target.Rendered, target.Last); rendering != nil && !seen[rendering] {
			seen[rendering] = true
			for _, value := range slices.Concat(rendering.Secrets, rendering.Derived, rendering.Former) {
				values[value] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(values))
}
