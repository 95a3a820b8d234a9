// Package revise makes revisions: it renders a bundle on today's fleet, with what the lineage's
// clusters have run, and stores the result as the next revision. A request does that, and so does a
// worker, for an automatic rollback and for the targets that it renders late.
package revise

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/registry"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// discardTimeout bounds clearing away after a failed call. What stays is swept later.
const discardTimeout = 200 * time.Millisecond

// Refuse returns an error of the class [errclass.ErrRefused]. Its sentence begins with the application's name, or the context's id, and goes on with why.
func Refuse(s store.LineageSnapshot, why string) error {
	return errclass.Refused(cmp.Or(s.Lineage.Name, "context "+string(s.Context)) + " " + why)
}

// IsMalformed reports whether an error is about something in etcd that cannot be understood.
func IsMalformed(err error) bool {
	_, malformed := errors.AsType[*appcontext.MalformedError](err)
	return malformed
}

// Reviser makes revisions. It is safe for concurrent use.
type Reviser struct {
	Store    *store.Store
	Registry *registry.Registry
	Clusters cluster.Connector
	Charts   render.Charts
	// Timeout is how long a caller is kept waiting for a cluster that a chart must see.
	Timeout time.Duration
}

// Source is a bundle and what it says.
type Source struct {
	*bundle.Bundle
	Definition *appfile.Definition
	// Restricted is as in [state.Uses]. It matters only for a bundle that is to be the next revision.
	Restricted []string
}

// Uses returns what a revision of it needs besides the bundle.
func (s Source) Uses() state.Uses {
	uses := s.Definition.Uses()
	uses.Restricted = slices.DeleteFunc(uses.Applications(), func(name string) bool { return !slices.Contains(s.Restricted, name) })
	return uses
}

// Content returns what is stored of a revision that was rendered from it.
func (s Source) Content(revision *spec.Revision) store.Content {
	return store.Content{Tree: render.Tree(s.Definition, revision), Spec: revision, Uses: s.Uses()}
}

// Read parses a bundle, with [appfile.Parse] if it is a stored one and else with [appfile.Accept].
func Read(b *bundle.Bundle, parse func(*bundle.Bundle, string) (*appfile.Definition, error)) (Source, error) {
	err := b.Check()
	src := Source{Bundle: b}
	if err == nil {
		src.Definition, err = parse(b, "")
	}
	if err != nil {
		return Source{}, errclass.Invalid(err.Error())
	}
	return src, nil
}

// SourceOf reads what a loaded revision was rendered from.
func (r *Reviser) SourceOf(ctx context.Context, lineage appcontext.ID, c store.Content) (Source, error) {
	b, err := r.Store.Bundle(ctx, lineage, c)
	if err != nil {
		return Source{}, err
	}
	return Read(b, appfile.Parse)
}

// Load reads a context that is to be run. An uninstall goes by the inventory, so
// one that can no longer be read does not stand in the way.
func (r *Reviser) Load(ctx context.Context, lineage state.Lineage, id appcontext.ID, uninstall bool) (store.Content, error) {
	content, err := r.Store.Load(ctx, lineage, id)
	if uninstall && (IsMalformed(err) || errors.Is(err, seal.ErrKey) && lineage.Request.Force) {
		return store.Content{Tree: &appcontext.Tree{ID: id}}, nil
	}
	if err != nil || uninstall {
		return content, err
	}
	return content, plan.Check(content.Tree)
}

// Next returns a composer for a lineage's next revision, and the current revision if there is one.
func (r *Reviser) Next(ctx context.Context, st store.LineageSnapshot, src Source) (*render.Composer, store.Content, error) {
	var current store.Content
	clusters, err := r.Registry.ClusterSet(ctx)
	if err == nil && st.Context != "" {
		// A revision that someone has broken must not keep a good one from replacing it.
		if current, err = r.Store.Load(ctx, st.Lineage, st.Context); IsMalformed(err) {
			current, err = store.Content{}, nil
		}
	}
	if err != nil {
		return nil, current, err
	}
	journal, err := r.Store.Journal(ctx, st.Lineage, nil)
	if err != nil {
		return nil, current, err
	}
	// The current revision's run may not have begun. The next one must know each installation by a name that this run will use.
	var inventory *store.Inventory
	for path, former := range journal.UndoOvertakenRenames(current.Spec) {
		if inventory == nil {
			if inventory, err = r.Store.Inventory(ctx, st.Lineage.ID, 0); err != nil {
				return nil, current, err
			}
		}
		inventory.Move(path, former)
	}
	stored, err := r.Store.External(ctx, st.Lineage, src.Uses(), spec.Fleet(clusters))
	if err != nil {
		return nil, current, err
	}
	c := r.Composer(src, st.Lineage, spec.Fleet(clusters), journal, current.Spec, inventory)
	values := external.New(src.Definition.Specs(), c.Fleet, stored.Stored)
	c.External = func() *external.Values { return values }
	c.Revision++
	c.Run++
	c.Timeout = r.Timeout
	c.Reuse = st.Lineage.Installed()
	return c, current, nil
}

// Composer returns one for a lineage's current revision and run. The inventory is read when it is needed, if it is nil.
func (r *Reviser) Composer(src Source, lineage state.Lineage, fleet spec.Fleet, journal *store.Journal, current *spec.Revision, inventory *store.Inventory) *render.Composer {
	p := &past{Reviser: r, lineage: lineage, inventory: inventory}
	return &render.Composer{
		Request: render.Request{Definition: src.Definition, Fleet: fleet, Revision: lineage.Head.Number, Run: lineage.Request.Run},
		History: render.History{
			LastApplied: journal.AllLastApplied(), Executions: journal.Executions(), Previous: current, Reuse: true,
			Owner: r.Store.Owner(lineage.ID), Lineage: string(lineage.First()), Past: p,
		},
		Clusters: render.Clusters{Connect: p.connect},
		Cache:    render.NewCache(r.Charts, r.Store.Keyed),
	}
}

// Repeat asks again for the current revision, which retries what has failed.
func (r *Reviser) Repeat(ctx context.Context, st store.LineageSnapshot) (store.LineageSnapshot, error) {
	ask := store.Ask{Operation: appcontext.Install}
	if st.Lineage.Installed() {
		ask.Operation = st.Lineage.Request.Operation
	}
	next, err := r.Store.Accept(ctx, st, ask)
	next.Repeated = st.Lineage.Installed()
	return next, err
}

// Revise makes a content the head of a named lineage. from is the bundle that it was rendered from, if any.
func (r *Reviser) Revise(ctx context.Context, st store.LineageSnapshot, next store.Content, from *bundle.Bundle, ask store.Ask, back state.Rollback) (store.LineageSnapshot, error) {
	ask.Operation = appcontext.Install
	if st.Lineage.Installed() {
		ask.Operation = appcontext.Update
	}
	st.Lineage.Account = plan.Account(st.Lineage, next.Tree)
	var err error
	if ask.Draft, err = r.Store.WriteDraft(ctx, st.Lineage, next, from, back); err == nil {
		st, err = r.Store.Accept(ctx, st, ask)
	}
	if err != nil && ask.Draft != nil {
		cleanup, cancel := context.WithTimeout(context.WithoutCancel(ctx), discardTimeout)
		defer cancel()
		_ = r.Store.Discard(cleanup, ask.Draft)
	}
	return st, err
}
