package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// maxProblems bounds one answer. Each cluster may have a problem of its own.
const maxProblems = 10

// maxNamedClusters is how many of the clusters that have one problem are named.
const maxNamedClusters = 3

// Refusal is what is wrong with an app file, for this fleet.
type Refusal struct{ error }

// CheckPlacement returns a [Refusal] if an app has no cluster to go to, a reference can never be read, or a stage
// could never be passed. endpoints are the names of the server's Prometheus endpoints.
func (c *Composer) CheckPlacement(endpoints []string) error {
	def, fleet := c.Definition, c.Fleet
	fleet.Cordons = nil // A cluster that is drained is no fault of the file's.
	if err := checkSelectors(def.Apps, fleet); err != nil {
		return err
	}
	if err := cmp.Or(def.CheckReferences(c.values(), c.Fleet), def.CheckStages(fleet, c.values(), endpoints)); err != nil {
		return Refusal{err}
	}
	return nil
}

func checkSelectors(apps []*appfile.App, fleet spec.Fleet) error {
	var errs []error
	for _, app := range apps {
		if len(app.Select(fleet)) == 0 {
			errs = append(errs, fmt.Errorf("app %q: the clusterSelector %q matches none of the %d clusters; `mcsync cluster list` shows their labels",
				app.Name, app.Selector, len(fleet.Labels)))
		}
	}
	if errs != nil {
		return Refusal{errors.Join(errs...)}
	}
	return nil
}

// offlineJob renders a target's chart with no cluster, only to see whether it fails.
func (c *Composer) offlineJob(o outcome) job {
	key := cacheKey{app: o.path.App, inputs: o.resolved.All, basis: offlineBasis}
	return job{key: key, resolved: o.resolved, last: c.LastApplied[o.path], onlyChecked: true}
}

// Check returns a [Refusal] if the targets rendered so far have problems that are the app file's own.
// A chart that only refuses some cluster has none: it fails there. Neither has a chart that waits for its turn.
func (c *Composer) Check(ctx context.Context) error {
	outcomes := slices.SortedFunc(maps.Values(c.outcomes), func(a, b outcome) int {
		return cmp.Or(strings.Compare(a.path.App, b.path.App), strings.Compare(a.path.Cluster, b.path.Cluster))
	})
	// works has the inputs that have rendered for some cluster, and witness one such target of each app.
	type inputs struct{ app, all string }
	works, witness := map[inputs]bool{}, map[string]outcome{}
	for _, o := range outcomes {
		if o.rendering != nil {
			works[inputs{o.path.App, o.resolved.All}] = true
			witness[o.path.App] = o
		}
	}

	type problem struct{ app, text string }
	var order []problem
	clusters := map[problem][]string{}
	// met has the problems that some cluster was there to confirm.
	met := map[problem]bool{}
	for _, o := range outcomes {
		if o.rendering != nil || o.unknown != "" || o.problem == nil && o.resolved.Chart == nil {
			continue
		}
		if o.resolved != nil && o.resolved.Chart != nil && !c.Mode.isOffline() {
			if works[inputs{o.path.App, o.resolved.All}] {
				continue
			}
			// The cluster is to blame if the chart renders without one. A chart may also fail without a cluster
			// whatever its values are. The witness shows that, and the failure then proves nothing.
			alone, err := c.Cache.get(ctx, c.offlineJob(o))
			var control result
			if w, ok := witness[o.path.App]; ok && err == nil && alone.problem != nil {
				control, err = c.Cache.get(ctx, c.offlineJob(w))
			}
			if err != nil {
				return err
			}
			if alone.problem == nil || control.problem != nil {
				continue
			}
			o.problem = cmp.Or(o.mistake, o.problem, alone.problem)
		}
		p := problem{o.path.App, o.problem.Error()}
		met[p] = met[p] || o.unreached == nil
		clusters[p] = append(clusters[p], o.path.Cluster)
		if len(clusters[p]) == 1 {
			order = append(order, p)
		}
	}

	var errs []error
	for _, p := range order[:min(len(order), maxProblems)] {
		text := p.text
		if !met[p] {
			text += "; that is as `helm template` renders it, since the cluster could not be asked: see `mcsync cluster list`"
		}
		errs = append(errs, fmt.Errorf("%s on %s: %s", p.app, spell.Some(clusters[p], maxNamedClusters), text))
	}
	if len(order) > maxProblems {
		errs = append(errs, fmt.Errorf("and %d more problems", len(order)-maxProblems))
	}
	if errs != nil {
		return Refusal{errors.Join(errs...)}
	}
	return nil
}
