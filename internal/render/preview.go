package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// Preview is what some clusters get of one app.
type Preview struct {
	App      string
	Clusters []string
	// Resources are what is wanted, and Extras what only hooks and steps use. Each is one object, as JSON.
	Resources, Extras []appcontext.Resource
	// Hidden is set if a secret value was hidden in any of them.
	Hidden bool
	// Missing says why it has no objects, if a kept revision was never rendered for these clusters.
	Missing string
}

// Selection narrows a preview. The zero value is every app, on all its clusters.
type Selection struct {
	Clusters []string
	App      string
}

// Preview renders what is selected. Values that
// were looked up in Secrets are hidden, as are stored secrets and secret outputs, and unless reveal is set, so are secret parameters.
// What stands in the way is a [Refusal].
func (c *Composer) Preview(ctx context.Context, selection Selection, reveal bool) ([]Preview, error) {
	c.placeholders = true
	only, apps := selection.Clusters, c.Definition.Apps
	if selection.App != "" {
		if apps = slices.DeleteFunc(slices.Clone(apps), func(a *appfile.App) bool { return a.Name != selection.App }); len(apps) == 0 {
			return nil, Refusal{fmt.Errorf("%s has no app %.64q", c.Definition.Name, selection.App)}
		}
	}
	var paths []appcontext.Path
	wanted, reached := sets.New(only...), sets.New[string]()
	for _, app := range apps {
		for _, name := range app.Select(c.Fleet) {
			if len(only) == 0 || wanted.Has(name) {
				reached.Insert(name)
				paths = append(paths, appcontext.Path{App: app.Name, Cluster: name})
			}
		}
	}
	for _, name := range only {
		switch {
		case reached.Has(name):
		case selection.App != "":
			return nil, Refusal{fmt.Errorf("app %q does not go to cluster %q: it neither names it nor matches its labels", selection.App, name)}
		default:
			return nil, Refusal{fmt.Errorf("no app goes to cluster %q: none names it, and no clusterSelector matches its labels", name)}
		}
	}
	if err := checkSelectors(apps, c.Fleet); err != nil && len(only) == 0 {
		return nil, err
	}

	targets, errs := make([]spec.Target, len(paths)), make([]error, len(paths))
	var group errgroup.Group
	group.SetLimit(width)
	for i, path := range paths {
		group.Go(func() error {
			defer cluster.Survive(&errs[i])
			targets[i], errs[i] = c.Target(ctx, path)
			return nil
		})
	}
	_ = group.Wait() // each has its own error
	if err := cmp.Or(ctx.Err(), c.Check(ctx)); err != nil {
		return nil, err
	}
	redactors := map[*spec.Rendered]*manifest.Redactor{}
	for i, path := range paths {
		o, rendering := c.outcome(path), targets[i].Rendered
		switch {
		case rendering == nil || redactors[rendering] != nil:
		case reveal:
			// All is hidden but the secret parameters and the decrypted values, which the caller has given.
			given := o.resolved.Hidden()
			others := slices.DeleteFunc(slices.Clone(rendering.Secrets), func(secret string) bool { return slices.Contains(given, secret) })
			redactors[rendering] = manifest.NewRedactor(o.secrets, slices.Concat(o.resolved.Supplied, o.supplied, others)...)
		default:
			redactors[rendering] = manifest.NewRedactor(o.secrets, slices.Concat(rendering.Secrets, rendering.Derived, c.Definition.App(path.App).Decrypted())...)
		}
	}

	var all []Preview
	groups := map[[3]string]int{}
	for i, path := range paths {
		if targets[i].Error != "" {
			errs[i] = errors.New(targets[i].Error)
		}
		if errs[i] != nil {
			return nil, Refusal{fmt.Errorf("%s on %s: %w", path.App, path.Cluster, errs[i])}
		}
		rendering := targets[i].Rendered
		key := [3]string{path.App, rendering.ID, cmp.Or(rendering.Late, &spec.Late{}).Bound}
		if _, seen := groups[key]; !seen {
			r := Preview{App: path.App, Resources: hidden(rendering.Resources, redactors[rendering]), Extras: hidden(rendering.Extras, redactors[rendering])}
			r.Hidden = !slices.Equal(r.Resources, rendering.Resources) || !slices.Equal(r.Extras, rendering.Extras)
			groups[key] = len(all)
			all = append(all, r)
		}
		all[groups[key]].Clusters = append(all[groups[key]].Clusters, path.Cluster)
	}
	return all, nil
}

func hidden(resources []appcontext.Resource, redactor *manifest.Redactor) []appcontext.Resource {
	shown := make([]appcontext.Resource, len(resources))
	for i, r := range resources {
		shown[i] = appcontext.Resource{Name: redactor.Hide(manifest.Identity{}, r.Name), Manifest: string(redactor.HideIn([]byte(r.Manifest)))}
	}
	return shown
}
