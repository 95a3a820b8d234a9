package reconcile

import (
	"context"
	"errors"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// A cluster that joins during a staged rollout must not have the revision before its stage, and must not stay empty either.
// Its target is rendered from the last good revision's bundle, and is left pending again when the stage opens.

// exchange replaces a target with one that is yet to be rendered from the revision that its verdict asks for.
func (r *run) exchange(t *target) {
	verdict := t.verdict.Action
	r.postpone(func() error {
		if r.target(t.path) != t {
			return nil
		}
		stored := r.content.Spec.Targets[t.path]
		t.site.exchanged[t.path.App] = true
		if verdict == coordinate.GiveCurrent {
			r.journal.EditLastApplied(t.path, func(last *state.LastApplied) { last.Interim = true })
			r.replace(t.path, &spec.Target{Last: stored.Rendered})
			return nil
		}
		placed, err := r.placedInLastGood(t.path)
		if placed {
			r.replace(t.path, &spec.Target{Interim: r.lastGood.Number, MayContinue: stored.MayContinue})
		} else {
			t.facts.Newcomer = false
			r.publish(t)
		}
		return err
	})
}

// interimComposer renders from the last good revision. It is nil if that has no bundle which can be read.
func (w *worker) interimComposer(ctx context.Context, r *run) (*render.Composer, error) {
	if c, known := w.composers[r.lastGood.Context]; known {
		return c, nil
	}
	var c *render.Composer
	content, err := w.Store.Load(ctx, r.lineage, r.lastGood.Context)
	if err == nil && content.Spec != nil {
		c, err = w.composer(ctx, r, content, render.InTurn)
	}
	if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd {
		return nil, err
	}
	if c != nil {
		c.Revision, c.Return = r.lastGood.Number, render.Return{}
	}
	w.composers[r.lastGood.Context] = c
	return c, nil
}

// placedInLastGood is the run's hook.
func (w *worker) placedInLastGood(ctx context.Context, r *run, path appcontext.Path) (bool, error) {
	c, err := w.interimComposer(ctx, r)
	if c == nil || c.Definition.App(path.App) == nil {
		return false, err
	}
	return slices.Contains(c.Definition.App(path.App).Select(r.fleet), path.Cluster), nil
}

// interimRenderer falls back on the current revision's for a cluster that the last good revision no longer
// selects, and for one that turns out to be an installed one under a new name. Neither is given anything early.
func (w *worker) interimRenderer(ctx context.Context, r *run, path appcontext.Path, current renderFunc) (renderFunc, error) {
	if placed, err := w.placedInLastGood(ctx, r, path); !placed {
		return current, err
	}
	composer, number := w.composers[r.lastGood.Context], r.lastGood.Number
	return func(ctx context.Context) (spec.Target, error) {
		target, err := composer.Target(ctx, path)
		if target.From != (appcontext.Path{}) || target.Error != "" {
			return current(ctx)
		}
		target.Interim = number
		return target, err
	}, nil
}
