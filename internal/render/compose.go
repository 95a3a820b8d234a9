// Package render places an app file on a fleet: it decides which clusters get
// each app, and renders each distinct set of inputs once.
package render

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// width is how many clusters are asked at once. Most of their time is the network's.
const width = 64

// Charts renders them. It is a [helm.Renderer].
type Charts interface {
	Render(context.Context, helm.Job) (*helm.Output, error)
}

// Composer renders one app file, for one state of a fleet. It is safe for concurrent use.
type Composer struct {
	Definition *appfile.Definition
	Fleet      spec.Fleet
	Charts     Charts
	// Connect reaches a cluster. Without it, a chart's places stay pending, unless
	// Offline has them rendered as `helm template` would.
	Connect func(name string) (cluster.Conn, error)
	Offline bool
	// Patience, if set, bounds each question to a cluster. One that is slower stays pending.
	Patience time.Duration

	// Owner marks the application's objects as its own, and their labels begin with Lineage.
	Owner, Lineage string
	// Revision and Run are those that the result is for.
	Revision, Run int64
	LastApplied   map[appcontext.Path]state.LastApplied
	Executions    map[appcontext.Path][]state.Execution
	// Previous is what the clusters have been given so far, or nil.
	Previous *spec.Revision
	// Reuse has branches that are taken as they are where the inputs are the same, so
	// that an app which has not changed keeps what it made at random, and runs no hooks.
	Reuse []*spec.Revision
	// Past is nil where there is no lineage to ask about.
	Past Past
	// Amending is set when Previous is this very revision.
	Amending bool
	// Overtaking is set while the run of Previous goes on, and may still create what a chart looks for.
	Overtaking bool
	// Prune removes apps from the clusters that no longer match.
	Prune bool

	// trying is set by [TryCharts], which keeps no branch.
	trying bool

	mu       sync.Mutex
	shared   map[sharedKey]*shared
	outcomes map[appcontext.Path]outcome
	earlier  func() installations
}

// Compose places every app. What fails for a cluster is noted in its place: see [Composer.Check].
func (c *Composer) Compose(ctx context.Context) (*spec.Revision, error) {
	s := &spec.Revision{Digest: c.Definition.Digest(), Targets: map[appcontext.Path]spec.Target{}}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(width)
	for _, app := range c.Definition.Apps {
		s.Apps = append(s.Apps, app.App)
		for _, name := range app.Select(c.Fleet) {
			group.Go(func() (err error) {
				defer cluster.Survive(&err)
				path := appcontext.Path{App: app.Name, Cluster: name}
				place, err := c.Target(ctx, path)
				if _, unreached := errors.AsType[*cluster.Fault](err); err != nil && (!unreached || ctx.Err() != nil) {
					return cmp.Or(ctx.Err(), err)
				}
				c.mu.Lock()
				defer c.mu.Unlock()
				s.Targets[path] = place
				return nil
			})
		}
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	c.carry(s)
	s.Fleet = s.Fingerprint(c.Fleet)
	return s, nil
}

// carry adds the places that the previous revision had, and that nothing selects any more.
func (c *Composer) carry(s *spec.Revision) {
	if c.Previous == nil {
		return
	}
	dropped := map[string]bool{}
	for path, old := range c.Previous.Targets {
		_, selected := s.Targets[path]
		app := s.App(path.App)
		switch {
		case selected, c.Fleet.Removed[path.Cluster], !state.Present(c.LastApplied[path], c.Executions[path]):
		case app.Selector != "" && !old.Leaving && !c.Prune:
			s.Targets[path] = spec.Target{Rendered: old.Rendered, Last: old.Last, Stranded: true}
		default:
			s.Targets[path], dropped[path.App] = spec.Target{Last: cmp.Or(old.Rendered, old.Last), Leaving: true}, app.Name == ""
		}
	}
	for _, app := range c.Previous.Apps {
		if dropped[app.Name] {
			s.Apps = append(s.Apps, spec.App{Name: app.Name, Namespace: app.Namespace, DependsOn: app.DependsOn})
		}
	}
}

// Tree is what a script wants, in the form that everyone reads.
func Tree(def *appfile.Definition, s *spec.Revision) *appcontext.Tree {
	clusters := map[string]map[string]appcontext.Cluster{}
	for path, place := range s.Targets {
		if place.Leaving {
			continue
		}
		if clusters[path.App] == nil {
			clusters[path.App] = map[string]appcontext.Cluster{}
		}
		c := appcontext.Cluster{Name: path.Cluster}
		if place.Rendered != nil {
			c.Resources = place.Rendered.Resources
		}
		clusters[path.App][path.Cluster] = c
	}
	tree := &appcontext.Tree{Meta: appcontext.Meta{CompositeApp: def.Name, Namespace: def.Namespace}, Kinds: def.Kinds}
	for _, app := range def.Apps {
		placed := appcontext.App{Name: app.Name, Namespace: app.DefaultNamespace, Policy: app.Policy}
		for _, name := range slices.Sorted(maps.Keys(clusters[app.Name])) {
			placed.Clusters = append(placed.Clusters, clusters[app.Name][name])
		}
		tree.Apps = append(tree.Apps, placed)
	}
	return tree
}
