package render

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// sharedKey is all that goes into a rendering, but for the answers to its lookups.
type sharedKey struct {
	app, inputs, basis, cluster string
	release                     helm.Release
	adopts                      bool
}

// offlineBasis is in the key of a rendering that [Composer.Check] makes with no cluster.
const offlineBasis = "offline"

// shared is the renderings that have one key.
type shared struct {
	// first is closed when the first rendering, which the others may be able to use, is done or is held up.
	first    chan struct{}
	variants variants
}

// rendering is a branch or, if its inputs are at fault, a problem.
type rendering struct {
	branch  *spec.Rendered
	problem error
	// asked has a digest of the answer to each lookup, in order, and secrets the Secrets among them.
	asked   []asked
	secrets []*manifest.Object
	// random is set if the chart drew a random value or made a key. No other cluster may be given those.
	random bool
}

// outcome is how one place went.
type outcome struct {
	path     appcontext.Path
	resolved *appfile.Resolved // nil if the app file itself has no answer for the cluster
	rendering
	// unreached is why it is pending.
	unreached error
}

// Unreached returns why a place was left pending.
func (c *Composer) Unreached(path appcontext.Path) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.outcomes[path].unreached
}

func (c *Composer) app(name string) *appfile.App {
	return c.Definition.Apps[slices.IndexFunc(c.Definition.Apps, func(a *appfile.App) bool { return a.Name == name })]
}

// Target renders one app for one cluster. If that has to be asked and does not
// answer, the place is pending, and the error is its [cluster.Fault].
func (c *Composer) Target(ctx context.Context, path appcontext.Path) (spec.Target, error) {
	old, known := c.Previous.Target(path)
	if _, listed := c.Fleet.Labels[path.Cluster]; c.Amending && known && !listed && old.Rendered != nil {
		return old, nil // Its kubeconfig may be away for a moment, and its labels with it.
	}
	o, from, identified := c.renderFor(ctx, path)
	c.mu.Lock()
	if c.outcomes == nil {
		c.outcomes = map[appcontext.Path]outcome{}
	}
	c.outcomes[path] = o
	c.mu.Unlock()
	place := spec.Target{Rendered: o.branch}
	if from != path {
		place.From = from
	} else if !identified {
		place.MayContinue = c.mayContinue(path)
	}
	if o.branch == nil {
		// A renamed place may be renamed again before it is rendered, and must still be recognised then.
		former, _ := c.Previous.Target(from)
		place.Last = cmp.Or(old.Rendered, old.Last, former.Rendered, former.Last)
	}
	if o.problem != nil {
		place.Error, place.Run = manifest.NewRedactor(nil).Redact(manifest.Identity{}, o.problem.Error()), c.Run
	}
	return place, o.unreached
}

// renderFor also returns the place whose past counts, and whether that is known.
func (c *Composer) renderFor(ctx context.Context, path appcontext.Path) (o outcome, from appcontext.Path, identified bool) {
	o.path = path
	site := appfile.Site{Name: path.Cluster, Labels: c.Fleet.Labels[path.Cluster], As: c.LastApplied[path].As}
	resolved, err := c.app(path.App).Resolve(site)
	if o.problem = err; err != nil {
		return o, path, false
	}
	from, identified, err = c.predecessor(ctx, path, resolved)
	if o.resolved, o.unreached = resolved, err; !identified {
		return o, path, false
	}
	if as := cmp.Or(c.LastApplied[from].As, from.App); as != cmp.Or(site.As, path.App) {
		site.As = as
		resolved, err = c.app(path.App).Resolve(site)
	}
	if err == nil {
		err = resolved.CheckImmutable(c.LastApplied[from])
	}
	if o.resolved, o.problem = nil, err; err == nil {
		o.resolved = resolved
		o.rendering, o.unreached = c.branch(ctx, path, from, resolved)
	}
	if err := c.checkTwins(path, from, o.rendering); err != nil {
		o.resolved, o.rendering = nil, rendering{problem: err}
	}
	if o.random && len(o.asked) > 0 && c.mayBeOutrun(from) {
		o.rendering, o.unreached = rendering{}, &cluster.Fault{Reason: appcontext.ReasonWaiting, Transient: true, Message: "the revision before is still being applied"}
	}
	return o, from, true
}

// mayBeOutrun reports whether the earlier run may yet create a password that a chart has just found missing, and has drawn anew.
// Such a place is left for the next run to render, which begins when that one has stopped.
func (c *Composer) mayBeOutrun(from appcontext.Path) bool {
	underWay := func(at appcontext.Path) bool {
		old, known := c.Previous.Target(at)
		return known && old.Wanted() && (old.Rendered == nil || !c.LastApplied[at].Holds(old.Rendered))
	}
	// A new place may be any of the earlier ones under another name.
	old, known := c.Previous.Target(from)
	return c.Overtaking && (underWay(from) || (!known || !old.Wanted()) && slices.ContainsFunc(c.Previous.Paths(), underWay))
}

func (c *Composer) branch(ctx context.Context, path, from appcontext.Path, resolved *appfile.Resolved) (rendering, error) {
	last := c.LastApplied[from]
	if b, err := c.reusable(ctx, path, from, resolved); err != nil {
		return rendering{}, err
	} else if b != nil {
		b, err = c.withGeneratedKeys(ctx, b, resolved, last)
		return rendering{branch: b}, err
	}
	key := sharedKey{app: path.App, inputs: resolved.All}
	if resolved.NeedsBasis() {
		key.basis = last.Digest()
	}
	var at *site
	switch {
	case resolved.Chart == nil || c.Offline:
	case c.Connect == nil:
		return rendering{}, nil
	default:
		var err error
		if at, err = c.visit(ctx, path, resolved.Chart, last.Installed(resolved.Release()), &key); err != nil {
			return rendering{}, err
		}
	}
	return c.share(ctx, key, at, resolved, last)
}

// share returns a rendering that was made from the same and drew nothing at random, or else makes one.
func (c *Composer) share(ctx context.Context, key sharedKey, at *site, resolved *appfile.Resolved, last state.LastApplied) (rendering, error) {
	c.mu.Lock()
	if c.shared == nil {
		c.shared = map[sharedKey]*shared{}
	}
	s, begun := c.shared[key]
	if !begun {
		s = &shared{first: make(chan struct{})}
		c.shared[key] = s
	}
	c.mu.Unlock()

	if begun {
		select {
		case <-s.first:
		case <-ctx.Done():
			return rendering{}, ctx.Err()
		}
	} else {
		release := sync.OnceFunc(func() { close(s.first) })
		defer release()
		if at != nil {
			at.onStall = release
		}
	}
	if same, err := s.variants.find(ctx, at.digestOf); err != nil {
		return rendering{}, err
	} else if same != nil {
		return *same, nil
	}
	r, err := c.render(ctx, key, at, resolved, last)
	// A rendering that is only checked reaches no cluster, so its random values may be shared.
	if onlyChecked := c.trying || key.basis == offlineBasis; err == nil && (!r.random || onlyChecked) {
		s.variants.add(r)
	}
	return r, err
}

func (c *Composer) render(ctx context.Context, key sharedKey, at *site, resolved *appfile.Resolved, last state.LastApplied) (r rendering, err error) {
	var job helm.Job
	var out *helm.Output
	if chart := resolved.Chart; chart != nil {
		job = helm.Job{Chart: chart.Files, Values: chart.Values, Ints: chart.Ints, Now: time.Now(), Release: key.release, SkipSchema: chart.SkipSchema}
		job.Release.Name, job.Release.Namespace = chart.Release, chart.Namespace
		if at != nil {
			job.Cluster, job.Lookup = &at.capabilities, at.recording(&r)
		}
		out, err = c.Charts.Render(ctx, job)
		if _, own := errors.AsType[*helm.Error](err); err != nil && !own {
			return rendering{}, err
		}
	}
	if err == nil {
		r.branch, err = resolved.Branch(out, last)
	}
	r.random = err == nil && out != nil && out.Random
	if r.random && appfile.HasDataHooks(r.branch) {
		// A second rendering shows which of the hooks' values were drawn.
		var again *helm.Output
		again, err = c.Charts.Render(ctx, job)
		if _, own := errors.AsType[*helm.Error](err); err != nil && !own {
			return rendering{}, err
		}
		if err == nil {
			err = resolved.MarkGenerated(r.branch, out, again, last)
		}
	}
	if err != nil {
		r.branch, r.problem = nil, errors.New(manifest.NewRedactor(r.secrets, resolved.Secrets...).Hide(manifest.Identity{}, err.Error()))
		return r, nil
	}
	r.branch.Adopts, r.branch.Secrets = key.adopts, slices.Concat(resolved.Secrets, copied(r.secrets, r.branch))
	r.branch.Identify()
	return r, nil
}
