package render

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// returnTo gives the rendering for a rollback to an earlier one, such that no generated value comes back which has been replaced since.
//
// A cluster that has a rendering of the same inputs keeps that. If a chart looks up a Secret of its own, and the cluster has been given
// other data for it, the result is nil. The chart is then rendered in its turn, when its lookup finds the password that is in use.
func (c *Composer) returnTo(ctx context.Context, earlier *spec.Rendered, from appcontext.Path, j job) (*spec.Rendered, error) {
	if j.resolved.Chart == nil || j.last.Rendered == earlier.ID {
		return earlier, nil
	}
	held, err := c.held(ctx, from)
	switch {
	case held == nil:
		return earlier, err
	case held.All == earlier.All:
		return held, nil
	}
	changed := changedSecrets(earlier, held)
	if len(changed) == 0 {
		return earlier, nil
	}
	queries, err := c.lookupsOf(ctx, j)
	findsChanged := func(q helm.Query) bool {
		return q.Kind == "Secret" && (q.Name == "" || slices.Contains(changed, q.Name))
	}
	if slices.ContainsFunc(queries, findsChanged) {
		return nil, err
	}
	return earlier, err
}

// held returns the last rendering that a cluster has begun, or nil if that is not kept.
func (c *Composer) held(ctx context.Context, path appcontext.Path) (*spec.Rendered, error) {
	id := c.LastApplied[path].Rendered
	if old, _ := c.Previous.Target(path); old.Rendered != nil && old.Rendered.ID == id {
		return old.Rendered, nil
	}
	if c.Past == nil || id == "" {
		return nil, nil
	}
	return c.Past.Rendered(ctx, id)
}

// changedSecrets names the Secrets that two renderings both have, with different data.
func changedSecrets(a, b *spec.Rendered) (names []string) {
	others := map[string]string{}
	for _, r := range b.Resources {
		others[r.Name] = r.Manifest
	}
	for _, r := range a.Resources {
		other, both := others[r.Name]
		if !both || other == r.Manifest {
			continue
		}
		pair, err := manifest.Parse("", []byte(r.Manifest+"\n---\n"+other))
		if err == nil && len(pair) == 2 && pair[0].IsSecret() && !maps.Equal(pair[0].Data(), pair[1].Data()) {
			names = append(names, pair[0].Name)
		}
	}
	return names
}

// lookupsOf returns what a chart looks up on an empty cluster, in an install or in an upgrade. Targets with the same inputs share the answer.
func (c *Composer) lookupsOf(ctx context.Context, j job) ([]helm.Query, error) {
	c.mu.Lock()
	if c.lookups == nil {
		c.lookups = map[cacheKey]func() ([]helm.Query, error){}
	}
	if c.lookups[j.key] == nil {
		c.lookups[j.key] = sync.OnceValues(func() ([]helm.Query, error) { return c.Cache.recordLookups(ctx, j.helmJob()) })
	}
	answer := c.lookups[j.key]
	c.mu.Unlock()
	return answer()
}

func (c *Cache) recordLookups(ctx context.Context, chart helm.Job) (queries []helm.Query, _ error) {
	chart.Lookup = func(_ context.Context, q helm.Query) (json.RawMessage, error) {
		queries = append(queries, q)
		return nil, nil
	}
	for _, chart.Release.Upgrade = range []bool{false, true} {
		// A chart may well fail for want of what it looks up.
		if _, err := c.charts.Render(ctx, chart); isSystemFault(err) {
			return nil, err
		}
	}
	return queries, nil
}
