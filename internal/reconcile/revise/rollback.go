package revise

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/errclass"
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
	return render.Return{Revision: content.Spec, Number: number}, err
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

// ReturnTo makes the next revision from an earlier one, placed on today's fleet.
func (r *Reviser) ReturnTo(ctx context.Context, st store.LineageSnapshot, to state.RevisionInfo, ask store.Ask) (store.LineageSnapshot, error) {
	// A fault of etcd's, or a call that has ended, says nothing about the revision.
	blame := func(err error) error {
		if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd || ctx.Err() != nil {
			return err
		}
		return NoWayBack{st.Lineage.Name, to.Number, err}
	}
	old, err := r.Store.Load(ctx, st.Lineage, to.Context)
	switch {
	case err != nil:
		return st, blame(err)
	case r.Store.IsHead(st.Lineage, old) && ask.Outcome.State == "":
		return r.Repeat(ctx, st.Unpause())
	case old.Spec == nil:
		return r.Revise(ctx, st, old, nil, ask, to.Number)
	}
	b, err := r.Store.Bundle(ctx, st.Lineage.ID, old)
	if err != nil {
		return st, blame(err)
	}
	src, err := Read(b, appfile.Parse)
	if err != nil {
		return st, blame(err)
	}
	c, _, err := r.Next(ctx, st, src)
	if err != nil {
		return st, err
	}
	// The way back must be quick, and must not be refused for one cluster's sake.
	c.Mode, c.Return = render.Rollback, render.Return{Revision: old.Spec, Number: to.Number}
	next, err := c.Compose(ctx)
	if err != nil {
		return st, blame(err)
	}
	return r.Revise(ctx, st, store.Content{Tree: render.Tree(src.Definition, next), Spec: next}, b, ask, to.Number)
}
