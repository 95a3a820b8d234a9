package revise

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// LastGood returns the newest revision before a history's head that a rollback may return to. If there is none, it is refused.
func (r *Reviser) LastGood(ctx context.Context, lineage state.Lineage, history []state.RevisionInfo) (state.RevisionInfo, error) {
	good, err := r.Store.LastGood(ctx, history)
	if err == nil && good.Number == 0 {
		err = errclass.Refused(lineage.Name + " has no earlier revision that was Instantiated; " + DescribeKept(history))
	}
	return good, err
}

// LastGoodOf is [Reviser.LastGood] for one app. It passes over the revisions in which that is the same as in the history's head.
func (r *Reviser) LastGoodOf(ctx context.Context, lineage state.Lineage, history []state.RevisionInfo, app string) (state.RevisionInfo, error) {
	current, err := r.Store.Spec(ctx, lineage, lineage.Head.Context)
	if err != nil {
		return state.RevisionInfo{}, err
	}
	good, err := r.LastGood(ctx, lineage, history)
	for err == nil && good.Number != 0 {
		var earlier *spec.Revision
		if earlier, err = r.Store.Spec(ctx, lineage, good.Context); err != nil || !sameApp(current, earlier, app) {
			return good, err
		}
		history = history[:1+slices.IndexFunc(history, func(each state.RevisionInfo) bool { return each.Number == good.Number })]
		good, err = r.Store.LastGood(ctx, history)
	}
	return good, cmp.Or(err, errclass.Refused(fmt.Sprintf("%s has no good revision in which %s differs; name one with --to", lineage.Name, app)))
}

// sameApp reports whether two revisions have an app, and give it the same rendering on each cluster that both have it on.
func sameApp(current, earlier *spec.Revision, app string) (same bool) {
	for _, path := range current.Paths() {
		other, placed := earlier.Target(path)
		if own := current.Targets[path]; path.App == app && placed && own.Wanted() {
			if same = own.Rendered != nil && other.Rendered != nil && own.Rendered.ID == other.Rendered.ID; !same {
				break
			}
		}
	}
	return same
}

// ReturnOf loads the revision that a lineage's head returns to. It is zero if the head is no rollback, or if that revision is lost.
func (r *Reviser) ReturnOf(ctx context.Context, lineage state.Lineage) (render.Return, error) {
	number := lineage.Head.RollbackTo
	if number == 0 {
		return render.Return{}, nil
	}
	history, err := r.Store.History(ctx, lineage)
	i := slices.IndexFunc(history, func(revision state.RevisionInfo) bool { return revision.Number == number })
	if i < 0 {
		return render.Return{}, err
	}
	content, err := r.Store.Load(ctx, lineage, history[i].Context)
	if errors.Is(err, appcontext.ErrNotFound) || IsMalformed(err) {
		return render.Return{}, nil
	}
	return render.Return{Revision: content.Spec, Number: number, App: lineage.Head.RollbackApp}, err
}

// DescribeKept gives a clause such as "revisions 1, 4 to 13 are kept".
func DescribeKept(history []state.RevisionInfo) string {
	if len(history) == 1 {
		return fmt.Sprintf("only revision %d is kept", history[0].Number)
	}
	var spans []string
	for i := 0; i < len(history); i++ {
		first := history[i].Number
		for i+1 < len(history) && history[i+1].Number == history[i].Number+1 {
			i++
		}
		if last := history[i].Number; last == first {
			spans = append(spans, fmt.Sprint(first))
		} else {
			spans = append(spans, fmt.Sprintf("%d to %d", first, last))
		}
	}
	return "revisions " + strings.Join(spans, ", ") + " are kept"
}

// NoWayBack refuses a rollback to a revision that can no longer be read or rendered.
type NoWayBack struct {
	name     string
	revision int64
	cause    error
}

func (e NoWayBack) Error() string {
	why := e.cause.Error()
	if errors.Is(e.cause, appcontext.ErrNotFound) {
		why = "its context has been deleted"
	}
	return fmt.Sprintf("%s cannot return to revision %d: %s", e.name, e.revision, why)
}

func (NoWayBack) Unwrap() error { return errclass.ErrRefused }

// Way is what a rollback would make the next revision from.
type Way struct {
	state.Rollback
	// Earlier is the revision that it returns to, and Source is zero unless that has a bundle.
	Earlier store.Content
	Source  Source
	// origin is that revision's, unless only one app returns to it.
	origin state.Origin
	blame  func(error) error
}

// Return is what a composer needs to take the renderings from there.
func (w Way) Return() render.Return {
	return render.Return{Revision: w.Earlier.Spec, Number: w.RollbackTo, App: w.RollbackApp}
}

// WayBack reads what a rollback to a revision needs. With an app, only that one returns, and the others stay as the current revision has them.
func (r *Reviser) WayBack(ctx context.Context, st store.LineageSnapshot, to state.RevisionInfo, app string) (Way, error) {
	w := Way{Rollback: state.Rollback{RollbackTo: to.Number, RollbackApp: app}}
	if app == "" {
		w.origin = to.Origin
	}
	// A fault of etcd's, or a call that has ended, says nothing about the revision.
	w.blame = func(err error) error {
		if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd || err == nil || ctx.Err() != nil {
			return err
		}
		return NoWayBack{st.Lineage.Name, to.Number, err}
	}
	good, err := r.Store.Good(ctx, to)
	if w.Unproven = !good[to.Context]; err != nil {
		return w, err
	}
	if w.Earlier, err = r.Store.Load(ctx, st.Lineage, to.Context); err != nil || w.Earlier.Spec == nil && app == "" {
		return w, w.blame(err)
	}
	if app != "" && !slices.ContainsFunc(w.Earlier.Tree.Apps, func(a appcontext.App) bool { return a.Name == app }) {
		return w, w.blame(fmt.Errorf("it has no app %.80q", app))
	}
	if w.Earlier.Spec == nil {
		return w, w.blame(errors.New("it was not applied from an app file, so one app cannot be taken from it"))
	}
	b, err := r.Store.Bundle(ctx, st.Lineage.ID, w.Earlier)
	if err == nil && app != "" {
		b, err = r.withReturned(ctx, st, app, b)
	}
	if err == nil {
		w.Source, err = Read(b, appfile.Parse)
	}
	if w.Source.Restricted = to.Uses.Restricted; app != "" {
		w.Source.Restricted = slices.Concat(to.Uses.Restricted, st.Lineage.Head.Uses.Restricted)
	}
	if err == nil && app != "" && w.Unproven && w.Earlier.Spec.App(app).Staged() && !w.Source.Definition.App(app).Staged() {
		err = errors.New("it never passed its stages, and the current revision has none to take one app through; leave out --app")
	}
	return w, w.blame(err)
}

// withReturned returns the current revision's bundle, with one app as an earlier bundle has it.
func (r *Reviser) withReturned(ctx context.Context, st store.LineageSnapshot, app string, earlier *bundle.Bundle) (*bundle.Bundle, error) {
	current, err := r.Store.Load(ctx, st.Lineage, st.Context)
	if err != nil {
		return nil, err
	}
	if current.Spec == nil || !slices.ContainsFunc(current.Tree.Apps, func(a appcontext.App) bool { return a.Name == app }) {
		return nil, fmt.Errorf("the current revision's app file has no app %.80q to replace; leave out --app", app)
	}
	b, err := r.Store.Bundle(ctx, st.Lineage.ID, current)
	if err != nil {
		return nil, err
	}
	return b.WithReturned(app, earlier)
}

// GoBack makes the next revision, placed on today's fleet.
func (r *Reviser) GoBack(ctx context.Context, st store.LineageSnapshot, w Way, ask store.Ask) (store.LineageSnapshot, error) {
	ask.Origin.Repository, ask.Origin.Commit = w.origin.Repository, w.origin.Commit
	switch {
	case r.Store.IsHead(st.Lineage, w.Earlier) && ask.Outcome.State == "":
		return r.Repeat(ctx, st.Unpause())
	case w.Earlier.Spec == nil:
		return r.Revise(ctx, st, w.Earlier, nil, ask, w.Rollback)
	}
	c, _, err := r.Next(ctx, st, w.Source)
	if err != nil {
		return st, err
	}
	// The way back must be quick, and must not be refused for one cluster's sake.
	c.Mode, c.Return = render.Rollback, w.Return()
	next, err := c.Compose(ctx)
	if err != nil {
		return st, w.blame(err)
	}
	st, err = r.Revise(ctx, st, w.Source.Content(next), w.Source.Bundle, ask, w.Rollback)
	if errors.Is(err, errclass.ErrRefused) {
		err = w.blame(err) // It needs a secret that is gone, or lacks an app that others need by now.
	}
	return st, err
}

// SecretsTakenBack names the secret parameters to which a rollback gives other values than the current revision does.
func (r *Reviser) SecretsTakenBack(ctx context.Context, st store.LineageSnapshot, w Way) ([]string, error) {
	if w.Earlier.Spec.Secrets() == nil {
		return nil, nil
	}
	current, err := r.Store.Load(ctx, st.Lineage, st.Context)
	if err != nil || current.Spec == nil {
		return nil, err
	}
	src, err := r.SourceOf(ctx, st.Lineage.ID, current)
	if err != nil {
		return nil, err
	}
	return src.Definition.SecretsChangedBy(w.Source.Definition, w.RollbackApp), nil
}
