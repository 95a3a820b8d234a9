package render

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// Past is what a lineage knows beyond its current revision. A cluster's trouble is a [cluster.Fault].
type Past interface {
	// Vouch fails if a name now leads to a different cluster. A chart must not look into that one.
	Vouch(ctx context.Context, name string) error
	// SameCluster returns the index of the first of the others that is the named cluster, or -1.
	SameCluster(ctx context.Context, name string, others []string) (int, error)
	// Release finds out what a target's chart was installed as, from the bundle of a revision that does not say.
	Release(ctx context.Context, revision appcontext.ID, app string, site appfile.Site) (spec.Release, error)
	// Rendered finds one of the kept revisions' renderings by its ID, or returns nil.
	Rendered(ctx context.Context, id string) (*spec.Rendered, error)
	// WasApplied reports whether the inventory has a receipt for an object on a cluster.
	WasApplied(ctx context.Context, name string, id manifest.Identity) (bool, error)
}

// installation is a target of the previous revision that its cluster has begun.
type installation struct {
	path    appcontext.Path
	release spec.Release
	spec.Inputs
}

// installations indexes the previous revision's installations. Twins are targets that
// turn out to be one installation, because their cluster is known under two names.
type installations struct {
	// dropped has those that nothing selects any more.
	dropped []installation
	// byRelease has the selected charts, and byInputs the other selected apps.
	byRelease map[spec.Release][]appcontext.Path
	byInputs  map[string][]appcontext.Path
	// twins has the selected ones by their [state.LastApplied.Twins].
	twins map[string][]appcontext.Path
}

func (c *Composer) installations() installations {
	c.mu.Lock()
	if c.earlier == nil {
		c.earlier = sync.OnceValue(c.findInstallations)
	}
	c.mu.Unlock()
	return c.earlier()
}

func (c *Composer) findInstallations() installations {
	selected := map[appcontext.Path]bool{}
	for _, app := range c.Definition.Apps {
		for _, name := range app.Select(c.Fleet) {
			selected[appcontext.Path{App: app.Name, Cluster: name}] = true
		}
	}
	all := installations{byRelease: map[spec.Release][]appcontext.Path{}, byInputs: map[string][]appcontext.Path{}, twins: map[string][]appcontext.Path{}}
	for _, path := range c.Previous.Paths() {
		target, last := c.Previous.Targets[path], c.LastApplied[path]
		rendering := cmp.Or(target.Rendered, target.Last)
		if rendering == nil || last.Rendered == "" {
			continue
		}
		if selected[path] && last.Twins != "" {
			all.twins[last.Twins] = append(all.twins[last.Twins], path)
		}
		switch release := cmp.Or(last.Release, rendering.Release); {
		case !selected[path]:
			all.dropped = append(all.dropped, installation{path, release, rendering.Inputs})
		case release != spec.Release{}:
			all.byRelease[release] = append(all.byRelease[release], path)
		default:
			all.byInputs[rendering.All] = append(all.byInputs[rendering.All], path)
		}
	}
	return all
}

// candidates returns the targets that a new one continues, if they turn out to be on its cluster.
func (c *Composer) candidates(ctx context.Context, path appcontext.Path, resolved *appfile.Resolved) (paths []appcontext.Path, err error) {
	earlier, release := c.installations(), resolved.Release()
	for _, old := range earlier.dropped {
		// A chart's source covers its release's name and namespace.
		same := old.path.App == path.App || old.Source == resolved.Source
		if held := c.LastApplied[old.path].Held; !same && resolved.Chart != nil && old.release == (spec.Release{}) && held != "" {
			site := appfile.Site{Name: old.path.Cluster, Labels: c.Fleet.Labels[old.path.Cluster], External: c.values(), Placeholders: true}
			if old.release, err = c.Past.Release(ctx, held, old.path.App, site); err != nil {
				return nil, err
			}
		}
		if same || resolved.Chart != nil && old.release == release {
			paths = append(paths, old.path)
		}
	}
	if resolved.Chart == nil && !resolved.NeedsBasis() {
		return paths, nil // It has no past that a second name could lose.
	}
	// A cluster often has both its names for a while.
	twins := slices.Concat(earlier.byRelease[release], earlier.byInputs[resolved.All])
	return append(paths, slices.DeleteFunc(twins, func(twin appcontext.Path) bool { return twin.Cluster == path.Cluster })...), nil
}

func (c *Composer) isNew(path appcontext.Path) bool {
	return c.Past != nil && !state.Present(c.LastApplied[path], c.Executions[path])
}

// predecessor returns the target whose past this one has. That is the target itself, unless it is new and its installation
// exists under another name. known is false if only the cluster can tell, and it was not asked or did not answer.
func (c *Composer) predecessor(ctx context.Context, path appcontext.Path, resolved *appfile.Resolved) (_ appcontext.Path, known bool, _ error) {
	if !c.isNew(path) {
		return path, true, nil
	}
	candidates, err := c.candidates(ctx, path, resolved)
	if err != nil {
		return path, false, err
	}
	names := make([]string, len(candidates))
	for i, old := range candidates {
		if old.Cluster == path.Cluster {
			return old, true, nil
		}
		names[i] = old.Cluster
	}
	if len(candidates) == 0 || !c.Mode.asksClusters() {
		return path, len(candidates) == 0, nil
	}
	i, err := ask(ctx, c.Timeout, func(ctx context.Context) (int, error) { return c.Past.SameCluster(ctx, path.Cluster, names) })
	if err != nil || i < 0 {
		return path, err == nil, err
	}
	return candidates[i], true, nil
}

// mayContinue returns the apps that a target could continue, while its predecessor is not known. They are those that leave any cluster.
func (c *Composer) mayContinue(path appcontext.Path) (apps []string) {
	if !c.isNew(path) {
		return nil
	}
	for _, old := range c.installations().dropped {
		apps = append(apps, old.path.App)
	}
	return slices.Compact(apps)
}

// checkTwins refuses a new rendering for an installation that has two names, if it must not be run under both.
func (c *Composer) checkTwins(path, from appcontext.Path, r result) error {
	last := c.LastApplied[from]
	if r.rendering == nil || r.rendering.ID == last.Rendered || !r.random && len(r.rendering.Extras) == 0 || last.Twins == "" {
		return nil
	}
	for _, twin := range c.installations().twins[last.Twins] {
		if other := c.LastApplied[twin]; twin != path && twin != from && other.All == last.All {
			return fmt.Errorf("it is the same cluster as %s, so the change would run its hooks or draw its random values twice; take one of the names out of the app", twin.Cluster)
		}
	}
	return nil
}
