package render

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// Charts renders Helm charts. A [helm.Renderer] is one.
type Charts interface {
	Render(context.Context, helm.Job) (*helm.Output, error)
}

// Cache makes renderings, and lets targets share those that would come out the same.
//
// It holds nothing that can go stale. A chart's rendering is given to a target only after that target's
// cluster has, just now, reported the same capabilities and given the same answer to each lookup.
// A rendering with random values is never given to a second target.
type Cache struct {
	charts Charts
	keyed  cluster.Keyer

	mu      sync.Mutex
	entries map[cacheKey]*cacheEntry
	// apis has what the CRDs of a rendering serve, by its ID.
	apis map[string][]string
}

// NewCache returns an empty cache. It only grows, so it should live no longer than the work on one revision.
// keyed is the store's, or nil if there is none.
func NewCache(charts Charts, keyed cluster.Keyer) *Cache {
	return &Cache{charts: charts, keyed: keyed, entries: map[cacheKey]*cacheEntry{}, apis: map[string][]string{}}
}

// cacheKey is all that goes into a rendering, except for the answers to its lookups.
type cacheKey struct {
	app, inputs, basis string
	cluster            clusterFacts
}

// offlineBasis is in the key of a rendering that [Composer.Check] makes with no cluster.
const offlineBasis = "offline"

// cacheEntry has the results for one key.
type cacheEntry struct {
	// first is closed when the first rendering, which the others may be able to use, is done or is held up.
	first    chan struct{}
	variants variants
}

// job is one rendering that is asked for.
type job struct {
	key      cacheKey
	resolved *appfile.Resolved
	last     state.LastApplied
	// view is nil if no cluster is asked.
	view *clusterView
	// onlyChecked is set if the rendering will reach no cluster, so that its random values may be shared.
	onlyChecked bool
}

// result is a rendering or, if its inputs are at fault, a problem.
type result struct {
	rendering *spec.Rendered
	problem   error
	// asked has a digest of the answer to each lookup, in order, and secrets has the Secrets among the answers.
	asked   []asked
	secrets []*manifest.Object
	// supplied are the stored secrets and the secret outputs that it holds, and whatever it has made of them.
	supplied []string
	// readsAPIs is set if the chart may have asked which APIs the cluster serves.
	readsAPIs bool
	// random is set if the chart drew a random value or made a key. No other cluster may be given those.
	random bool
}

// get returns a result that the job can share, or else renders one.
func (c *Cache) get(ctx context.Context, j job) (result, error) {
	c.mu.Lock()
	entry, begun := c.entries[j.key]
	if !begun {
		entry = &cacheEntry{first: make(chan struct{})}
		c.entries[j.key] = entry
	}
	c.mu.Unlock()

	if begun {
		select {
		case <-entry.first:
		case <-ctx.Done():
			return result{}, ctx.Err()
		}
	} else {
		release := sync.OnceFunc(func() { close(entry.first) })
		defer release()
		if j.view != nil {
			j.view.onStall = release
		}
	}
	same, err := entry.variants.find(ctx, j.view.digestOf)
	if err != nil {
		return result{}, err
	}
	if same != nil {
		return *same, nil
	}
	r, err := c.render(ctx, j)
	if err == nil && (!r.random || j.onlyChecked) {
		entry.variants.add(r)
	}
	return r, err
}

// helmJob is the job as Helm takes it, with no cluster.
func (j job) helmJob() helm.Job {
	chart := j.resolved.Chart
	release := j.key.cluster.release
	release.Name = chart.Release
	release.Namespace = chart.Namespace
	return helm.Job{Chart: chart.Files, Values: chart.Values, Ints: chart.Ints, Now: time.Now(), Release: release, SkipSchema: chart.SkipSchema}
}

// render makes a result without looking in the cache. It fails only if a cluster or the renderer does.
func (c *Cache) render(ctx context.Context, j job) (r result, err error) {
	var chart helm.Job
	var out *helm.Output
	if j.resolved.Chart != nil {
		chart = j.helmJob()
		if j.view != nil {
			chart.Cluster = &j.view.capabilities
			chart.Lookup = r.recording(j.view.lookup)
		}
		out, err = c.charts.Render(ctx, chart)
		if isSystemFault(err) {
			return result{}, err
		}
	}
	if err == nil {
		r.rendering, err = j.resolved.Render(out, j.last)
	}
	if err == nil && out != nil {
		r.random = out.Random
		r.readsAPIs = out.ReadsAPIs
	}
	if r.random && appfile.HasDataHooks(r.rendering) {
		// A second rendering shows which of the hooks' values were drawn.
		var again *helm.Output
		again, err = c.charts.Render(ctx, chart)
		if isSystemFault(err) {
			return result{}, err
		}
		if err == nil {
			err = j.resolved.MarkGenerated(r.rendering, out, again, j.last)
		}
	}
	if err == nil {
		var fault error
		if err, fault = c.compareWithControl(ctx, j, chart, &r); fault != nil {
			return result{}, fault
		}
	}
	if err != nil {
		r.fail(err, j.resolved)
		return r, nil
	}
	markPods(r.rendering, c.keyed)
	r.rendering.Adopts = j.key.cluster.adopts
	r.rendering.Secrets = slices.Concat(j.resolved.Secrets, r.rendering.Secrets, copied(r.secrets, r.rendering))
	if r.supplied != nil {
		r.rendering.Secrets = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.rendering.Secrets, r.supplied))))
	}
	r.rendering.Identify()
	return r, nil
}

// fail makes the result a problem, in which secret parameters and the values of the Secrets that were looked up are hidden.
func (r *result) fail(err error, resolved *appfile.Resolved) {
	r.rendering = nil
	r.problem = errors.New(manifest.NewRedactor(r.secrets, resolved.Hidden()...).Hide(manifest.Identity{}, err.Error()))
}

// isSystemFault reports whether an error from [Charts] is not the fault of the chart or its values.
func isSystemFault(err error) bool {
	_, charts := errors.AsType[*helm.Error](err)
	return err != nil && !charts
}
