package render

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// width is how many clusters are asked at once. Most of their time is the network's.
const width = 64

// Compose renders every app for each of its clusters. What fails for a cluster is noted in its target: see [Composer.Check].
func (c *Composer) Compose(ctx context.Context) (*spec.Revision, error) {
	revision := &spec.Revision{Digest: c.Definition.Digest(), Targets: map[appcontext.Path]spec.Target{}}
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(width)
	for _, app := range c.Definition.Apps {
		revision.Apps = append(revision.Apps, app.App)
		for _, name := range app.Select(c.Fleet) {
			group.Go(func() (err error) {
				defer cluster.Survive(&err)
				path := appcontext.Path{App: app.Name, Cluster: name}
				target, err := c.Target(groupCtx, path)
				if err != nil && !isClusterFault(groupCtx, err) {
					return cmp.Or(groupCtx.Err(), err)
				}
				c.mu.Lock()
				defer c.mu.Unlock()
				revision.Targets[path] = target
				return nil
			})
		}
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	if c.Mode == Apply {
		if err := c.awaitDependencies(ctx, revision); err != nil {
			return nil, err
		}
		c.doubtValues(revision)
	}
	if err := c.carry(ctx, revision); err != nil {
		return nil, err
	}
	revision.Fleet = revision.Fingerprint(c.Fleet)
	return revision, nil
}

// isClusterFault reports whether an error only leaves one target pending, and is no reason to stop.
func isClusterFault(ctx context.Context, err error) bool {
	_, fault := errors.AsType[*cluster.Fault](err)
	return fault && ctx.Err() == nil
}

// carry adds the targets that the previous revision had, and that nothing selects any more.
func (c *Composer) carry(ctx context.Context, revision *spec.Revision) error {
	if c.Previous == nil {
		return nil
	}
	dropped := map[string]bool{}
	for path, old := range c.Previous.Targets {
		_, selected := revision.Targets[path]
		app := revision.App(path.App)
		switch {
		case selected, c.Fleet.Removed[path.Cluster], !state.Present(c.LastApplied[path], c.Executions[path]):
		case app.Selector != "" && !old.Leaving && !c.Prune && !c.Fleet.Drained(path.Cluster):
			stranded, err := c.strand(ctx, path, old)
			if err != nil {
				return err
			}
			revision.Targets[path] = stranded
		default:
			revision.Targets[path] = spec.Target{Last: cmp.Or(old.Rendered, old.Last), Leaving: true}
			dropped[path.App] = app.Name == ""
		}
	}
	for _, app := range c.Previous.Apps {
		if dropped[app.Name] {
			revision.Apps = append(revision.Apps, spec.App{Name: app.Name, Namespace: app.Namespace, DependsOn: app.DependsOn})
		}
	}
	return nil
}

// strand leaves a target with the rendering that its cluster has. That is an earlier revision's if its turn had not come.
func (c *Composer) strand(ctx context.Context, path appcontext.Path, old spec.Target) (spec.Target, error) {
	if held, err := c.held(ctx, path); held != nil && held != old.Rendered || err != nil {
		return spec.Target{Rendered: held, Stranded: true}, err
	}
	return spec.Target{Rendered: old.Rendered, Last: old.Last, Provisional: old.Provisional, Stranded: true}, nil
}

// Tree returns what a revision wants, in the form of the public /context/ tree.
func Tree(def *appfile.Definition, revision *spec.Revision) *appcontext.Tree {
	clusters := map[string]map[string]appcontext.Cluster{}
	for path, target := range revision.Targets {
		if target.Leaving {
			continue
		}
		if clusters[path.App] == nil {
			clusters[path.App] = map[string]appcontext.Cluster{}
		}
		c := appcontext.Cluster{Name: path.Cluster}
		if target.Rendered != nil {
			c.Resources = target.Rendered.Resources
		}
		clusters[path.App][path.Cluster] = c
	}
	tree := &appcontext.Tree{Meta: appcontext.Meta{CompositeApp: def.Name, Namespace: def.Namespace}, Kinds: def.Kinds}
	for _, app := range def.Apps {
		entry := appcontext.App{Name: app.Name, Namespace: app.DefaultNamespace, Policy: app.Policy}
		for _, name := range slices.Sorted(maps.Keys(clusters[app.Name])) {
			entry.Clusters = append(entry.Clusters, clusters[app.Name][name])
		}
		tree.Apps = append(tree.Apps, entry)
	}
	return tree
}
