package rsync

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/store"
)

// askPatience is how long a caller is kept waiting for a cluster that a chart must
// see. One that is slower has its chart rendered when the run reaches it.
const askPatience = 3 * time.Second

// Bundle is an app file with all that it names, as the mcsync command packs it.
// It is stored, so that clusters which join later can have it rendered for them.
//
// Charts are rendered in child processes, which are copies of the running program.
type Bundle struct {
	// AppFile is the name of one of Files.
	AppFile string
	// Files are named as the app file would name them: relative to it, with slashes.
	Files map[string][]byte
	// Params are values for the app file's parameters, as text.
	Params map[string]string

	// Name and Namespace replace the app file's, unless they are empty.
	Name, Namespace string
	// TakeOver and Recreate turn those policies on for every app.
	TakeOver, Recreate bool
	// CorrectDrift, unless it is nil, sets that policy for every app.
	CorrectDrift *bool
}

// parsedBundle is a bundle and what it says.
type parsedBundle struct {
	*bundle.Bundle
	def *appfile.Definition
}

// parseBundle reads a stored bundle.
func parseBundle(b *bundle.Bundle) (parsedBundle, error) { return readBundle(b, appfile.Parse) }

// acceptBundle reads a bundle that a caller has just given, for which there are more checks.
func acceptBundle(b *bundle.Bundle) (parsedBundle, error) { return readBundle(b, appfile.Accept) }

func readBundle(b *bundle.Bundle, parse func(*bundle.Bundle, string) (*appfile.Definition, error)) (parsedBundle, error) {
	err := b.Check()
	src := parsedBundle{Bundle: b}
	if err == nil {
		src.def, err = parse(b, "")
	}
	if err != nil {
		return parsedBundle{}, classified{ErrInvalid, err.Error()}
	}
	return src, checkName(src.def.Name)
}

// sourceOf reads what a loaded script was rendered from.
func (s *Synchronizer) sourceOf(ctx context.Context, lineage appcontext.ID, c store.Content) (parsedBundle, error) {
	b, err := s.store.Bundle(ctx, lineage, c)
	if err != nil {
		return parsedBundle{}, err
	}
	return parseBundle(b)
}

// StoredFiles returns those of some files that a name's kept revisions hold, by
// their SHA-256 in hex. Whoever makes its next [Bundle] need not be sent them again.
func (s *Synchronizer) StoredFiles(ctx context.Context, name string, digests []string) (map[string][]byte, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	st, err := s.findName(ctx, name, store.Reach{})
	if err != nil || st.Lineage.ID == "" {
		return nil, err
	}
	return s.store.Blobs(ctx, st.Lineage.ID, slices.DeleteFunc(slices.Clone(digests), func(d string) bool { return !bundle.IsDigest(d) }))
}

// ApplyBundle is [Synchronizer.ApplyTree] for an app file, which it renders for each
// cluster that it selects. One that has not changed renders nothing.
func (s *Synchronizer) ApplyBundle(ctx context.Context, b Bundle, options ApplyOptions) (Context, error) {
	src, err := acceptBundle((*bundle.Bundle)(&b))
	if err != nil {
		return Context{}, err
	}
	return s.underName(ctx, src.def.Name, src.reach(), options, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		c, current, err := s.composer(ctx, st, src)
		if err != nil {
			return st, err
		}
		if err := render.CheckSelectors(src.def, c.Fleet); err != nil {
			return st, classified{ErrInvalid, err.Error()}
		}
		if c.Prune = options.PruneClusters; unchanged(st, current, c) {
			return s.repeat(ctx, st)
		}
		if err := s.checkSlips(ctx, st, current, src, c); err != nil {
			return st, err
		}
		c.Running = installed(st) && !st.Status.State.Final()
		next, err := compose(ctx, c)
		if err != nil {
			return st, err
		}
		return s.revise(ctx, st, next, src.Bundle, store.Ask{}, 0)
	})
}

// unchanged reports whether the current revision is what the composer would make.
func unchanged(st store.LineageSnapshot, current store.Content, c *render.Composer) bool {
	if current.Spec == nil || current.Spec.Digest != c.Definition.Digest() {
		return false
	}
	if c.Prune && current.Spec.Unselected(c.Fleet) {
		return false
	}
	// What a chart made for an upgrade, or from its lookups, does not fit a new install.
	return installed(st) || !slices.ContainsFunc(c.Definition.Apps, (*appfile.App).HasChart)
}

// composer returns one for a lineage's next revision, and the current one if there is any.
func (s *Synchronizer) composer(ctx context.Context, st store.LineageSnapshot, src parsedBundle) (*render.Composer, store.Content, error) {
	var current store.Content
	roster, err := s.clusters.ClusterSet(ctx)
	if err == nil && st.Context != "" {
		// A tree that someone has broken must not keep a good one from replacing it.
		if current, err = s.store.Load(ctx, st.Lineage, st.Context); isMalformed(err) {
			current, err = store.Content{}, nil
		}
	}
	if err != nil {
		return nil, current, err
	}
	journal, err := s.store.Journal(ctx, st.Lineage, nil)
	if err != nil {
		return nil, current, err
	}
	c := s.newComposer(src, st.Lineage, spec.Fleet(roster), journal, current.Spec)
	c.Revision, c.Run, c.Connect, c.Timeout = c.Revision+1, c.Run+1, s.connectAs(st.Lineage.Account), s.patience
	c.Past = &past{Synchronizer: s, lineage: st.Lineage}
	if !installed(st) {
		c.Reuse = nil
	}
	return c, current, nil
}

// newComposer returns one for a lineage's current revision and run, that asks no cluster.
func (s *Synchronizer) newComposer(src parsedBundle, lineage state.Lineage, fleet spec.Fleet, journal *store.Journal, current *spec.Revision) *render.Composer {
	return &render.Composer{
		Request: render.Request{Definition: src.def, Fleet: fleet, Revision: lineage.Head.Number, Run: lineage.Request.Run},
		History: render.History{
			LastApplied: journal.AllLastApplied(), Executions: journal.Executions(), Previous: current, Reuse: []*spec.Revision{current},
			Owner: s.store.Owner(lineage.ID), Lineage: string(lineage.First()),
		},
		Cache: render.NewCache(s.charts),
	}
}

func (s *Synchronizer) connectAs(account cluster.Account) func(name string) (cluster.Conn, error) {
	return func(name string) (cluster.Conn, error) {
		return s.connector.Connect(cluster.Target{Name: name, Account: account})
	}
}

// compose renders a revision, and refuses one that is wrong whatever its clusters say.
func compose(ctx context.Context, c *render.Composer) (store.Content, error) {
	next, err := c.Compose(ctx)
	if err == nil {
		err = c.Check(ctx)
	}
	if err != nil {
		return store.Content{}, invalidIfRefused(err)
	}
	content := store.Content{Tree: render.Tree(c.Definition, next), Spec: next}
	if slices.ContainsFunc(next.Apps, func(a spec.App) bool { return len(a.DependsOn) > 0 }) {
		// With rollouts, what one app needs of another's Namespaces and CRDs can close a circle.
		if _, err := plan.Compile(plan.Input{Tree: content.Tree, Script: next, Snapshots: c.LastApplied}); err != nil {
			return store.Content{}, classified{ErrInvalid, errors.Unwrap(err).Error()}
		}
	}
	return content, nil
}

func invalidIfRefused(err error) error {
	if refusal, ok := errors.AsType[render.Refusal](err); ok {
		return classified{ErrInvalid, refusal.Error()}
	}
	return err
}

func isMalformed(err error) bool {
	_, malformed := errors.AsType[*appcontext.MalformedError](err)
	return malformed
}

// RenderOptions are the options of [Synchronizer.Render].
type RenderOptions struct {
	// Clusters are those to render for. The default is all that the app file selects.
	Clusters []string
	// App, unless it is empty, is the only one to render.
	App string
	// ShowSecrets leaves the values of secret parameters in the manifests.
	ShowSecrets bool
}

// Rendering is what some clusters would get of one app.
type Rendering struct {
	App      string
	Clusters []string
	// Resources are what is wanted, and Extras what only hooks and steps use. Each is one object, as JSON.
	Resources, Extras []appcontext.Resource
	// Hidden is set if a secret value was hidden in any of them.
	Hidden bool
}

// Render tells what a bundle gives for each cluster, and changes nothing. What a
// chart has looked up in a Secret is hidden.
func (s *Synchronizer) Render(ctx context.Context, b Bundle, options RenderOptions) ([]Rendering, error) {
	src, err := acceptBundle((*bundle.Bundle)(&b))
	if err != nil {
		return nil, err
	}
	st, err := s.findName(ctx, src.def.Name, src.reach().With(options.Clusters...))
	if err != nil {
		return nil, err
	}
	c, _, err := s.composer(ctx, st, src)
	if err != nil {
		return nil, err
	}
	// A stored branch may hold passwords that it made at random.
	c.Reuse, c.Timeout = nil, 0
	previews, err := c.Preview(ctx, render.Selection{Clusters: options.Clusters, App: options.App}, options.ShowSecrets)
	renderings := make([]Rendering, len(previews))
	for i, preview := range previews {
		renderings[i] = Rendering(preview)
	}
	return renderings, invalidIfRefused(err)
}
