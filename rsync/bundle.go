package rsync

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/store"
)

// askTimeout is how long a caller is kept waiting for a cluster that a chart must
// see. One that is slower has its chart rendered when the run reaches it.
const askTimeout = 3 * time.Second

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

	// ExportedRevision is set for what [Synchronizer.Export] has given for that revision, with values hidden.
	// If nothing in it has been changed, it stands for the revision's own bundle. Otherwise it is refused.
	// ExportedDigest goes with it.
	ExportedRevision int64
	ExportedDigest   string
}

// acceptBundle reads a bundle that a caller has just given, for which there are more checks than for a stored one.
func (s *Synchronizer) acceptBundle(ctx context.Context, b *bundle.Bundle) (revise.Source, error) {
	var src revise.Source
	var err error
	if b.ExportedRevision != 0 {
		src, err = s.reimport(ctx, b)
	} else {
		src, err = revise.Read(b, appfile.Accept)
	}
	if err != nil {
		return src, err
	}
	if err = checkName(src.Definition.Name); err == nil {
		err = s.entitle(ctx, &src)
	}
	return src, err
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
	origin, err := originOf(options.Author, options.Message)
	if err != nil {
		return Context{}, err
	}
	return s.applyBundle(ctx, (*bundle.Bundle)(&b), options, byHand{origin})
}

// applyBundle is the one way from a bundle to a revision, for people and for sources.
func (s *Synchronizer) applyBundle(ctx context.Context, b *bundle.Bundle, options ApplyOptions, by applicant) (Context, error) {
	src, err := s.acceptBundle(ctx, b)
	if err != nil {
		return Context{}, err
	}
	var notice string
	apply := func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		st, err := by.Screen(ctx, st, src.Definition.Digest())
		if err != nil {
			return st, err
		}
		c, current, err := s.reviser.Next(ctx, st, src)
		if err != nil {
			return st, err
		}
		if err := c.CheckPlacement(s.prometheus.Names()); err != nil {
			return st, placementError{invalidError(err.Error())}
		}
		if c.Prune = options.PruneClusters; unchanged(st, current, src, c) {
			return s.reviser.Repeat(ctx, st)
		}
		if err := s.reviser.CheckMistakes(ctx, st, current, src, c); err != nil {
			return st, err
		}
		notice = s.applyNotice(ctx, st, current, src, c)
		c.Running = st.Lineage.Installed() && !st.Status.State.Final()
		next, err := compose(ctx, src, c)
		if err == nil {
			err = by.Review(func() ([]string, error) { return s.reviser.GraveRemovals(ctx, st, current, next, c) })
		}
		if err != nil {
			return st, err
		}
		return s.reviser.Revise(ctx, st, next, src.Bundle, by.Ask(), state.Rollback{})
	}
	accepted, err := s.underName(ctx, src.Definition.Name, reachOf(src), options, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		next, err := apply(st)
		if err == nil {
			by.Applied(next.Lineage.Head, next.Lineage.Head.Number != st.Lineage.Head.Number)
		}
		return next, err
	})
	if err == nil && !accepted.Unchanged {
		accepted.Notice = notice
	}
	return accepted, err
}

// placementError is a bundle that does not fit the server's clusters, secrets or endpoints as they are now. A source tries it again.
type placementError struct{ error }

func (e placementError) Unwrap() error { return e.error }

// applyNotice says what an apply does that its caller may not expect.
func (s *Synchronizer) applyNotice(ctx context.Context, st store.LineageSnapshot, current store.Content, src revise.Source, c *render.Composer) string {
	if current.Spec == nil || !st.Lineage.Installed() {
		return awaitedApplications(src, c)
	}
	notice, next := s.droppedSettings(ctx, st, current, src), stagesToApprove(src.Definition.Rollouts())
	for _, name := range stagesToApprove(spec.Rollouts(current.Spec.Apps)) {
		if !slices.Contains(next, name) {
			notice += fmt.Sprintf(" Stage %s asks for approval in revision %d, and no longer does.", name, st.Lineage.Head.Number)
		}
	}
	return strings.TrimSpace(notice + " " + awaitedApplications(src, c))
}

func stagesToApprove(rollouts []spec.NamedRollout) (names []string) {
	for _, rollout := range rollouts {
		for _, stage := range rollout.Stages {
			if stage.Approval && !slices.Contains(names, stage.Name) {
				names = append(names, stage.Name)
			}
		}
	}
	return names
}

// droppedSettings says which parameters an apply returns to the app file's values, because it lacks a --set that the current revision has.
func (s *Synchronizer) droppedSettings(ctx context.Context, st store.LineageSnapshot, current store.Content, src revise.Source) string {
	earlier, _ := s.store.Params(ctx, st.Lineage.ID, current) // A revision that cannot be read must not keep a good one from replacing it.
	names := src.Definition.DroppedSettings(earlier)
	if names == nil {
		return ""
	}
	return fmt.Sprintf("Revision %d was applied with --set for %s. This apply has none, so the app file's values count again.", st.Lineage.Head.Number, strings.Join(names, ", "))
}

// unchanged reports whether the current revision is what the composer would make.
func unchanged(st store.LineageSnapshot, current store.Content, src revise.Source, c *render.Composer) bool {
	if current.Spec == nil || current.Spec.Digest != c.Definition.Digest() {
		return false
	}
	if slices.ContainsFunc(st.Lineage.Head.Uses.Restricted, func(name string) bool { return !slices.Contains(src.Restricted, name) }) {
		return false // This caller lets it read more.
	}
	if c.Prune && current.Spec.Unselected(c.Fleet) {
		return false
	}
	// What a chart made for an upgrade, or from its lookups, does not fit a new install.
	return st.Lineage.Installed() || !slices.ContainsFunc(c.Definition.Apps, (*appfile.App).HasChart)
}

// compose renders a revision, and refuses one that is wrong whatever its clusters say.
func compose(ctx context.Context, src revise.Source, c *render.Composer) (store.Content, error) {
	next, err := c.Compose(ctx)
	if err == nil {
		err = c.Check(ctx)
	}
	if err != nil {
		return store.Content{}, invalidIfRefused(err)
	}
	return src.Content(next), nil
}

func invalidIfRefused(err error) error {
	if refusal, ok := errors.AsType[render.Refusal](err); ok {
		return invalidError(refusal.Error())
	}
	return err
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
	// Missing says why it has no objects, if a kept revision was never rendered for these clusters.
	Missing string
}

// Render tells what a bundle gives for each cluster, and changes nothing. What a
// chart has looked up in a Secret is hidden.
func (s *Synchronizer) Render(ctx context.Context, b Bundle, options RenderOptions) ([]Rendering, error) {
	if b.ExportedRevision != 0 {
		return nil, refusedError(fmt.Sprintf("the files have hidden values, which a rendering would show; `mcsync get %s --revision %d` prints their manifests", b.Name, b.ExportedRevision))
	}
	src, err := s.acceptBundle(ctx, (*bundle.Bundle)(&b))
	if err != nil {
		return nil, err
	}
	st, err := s.findName(ctx, src.Definition.Name, reachOf(src).With(options.Clusters...))
	if err != nil {
		return nil, err
	}
	c, _, err := s.reviser.Next(ctx, st, src)
	if err != nil {
		return nil, err
	}
	// A stored rendering may hold passwords that it made at random.
	c.Reuse, c.Timeout = false, 0
	previews, err := c.Preview(ctx, render.Selection{Clusters: options.Clusters, App: options.App}, options.ShowSecrets)
	renderings := make([]Rendering, len(previews))
	for i, preview := range previews {
		renderings[i] = Rendering(preview)
	}
	return renderings, invalidIfRefused(err)
}
