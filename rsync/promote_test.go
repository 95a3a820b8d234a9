package rsync

import (
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestWhatAPromotionOpens(t *testing.T) {
	type (
		asked struct {
			Step   int
			Paused bool
		}
		at struct {
			Step, Admitted int
			Passed         bool
			Stopped        string
		}
	)
	web := spec.App{Name: "web", Rollout: &spec.Rollout{Steps: []spec.Amount{{N: 1}, {N: 2}, {N: 100, Percent: true}}}}
	first, heldAtSecond, last := at{Admitted: 1}, at{Step: 1, Admitted: 1}, at{Step: 2, Admitted: 3}
	paused, all := asked{Paused: true}, PromoteOptions{All: true, IfRevision: new(int64(1))}
	for name, c := range map[string]struct {
		status        at
		before, after asked
		options       PromoteOptions
		refusal       string
	}{
		"the next step":                       {status: first, after: asked{Step: 1}},
		"a named step":                        {status: first, options: PromoteOptions{Step: 3}, after: asked{Step: 2}},
		"a step that is not there":            {status: first, options: PromoteOptions{Step: 4}, refusal: "has no step 4"},
		"a step that a gate has opened":       {status: heldAtSecond, options: PromoteOptions{Step: 2}},
		"a repeat":                            {status: first, before: asked{Step: 1}, options: PromoteOptions{Step: 2}, after: asked{Step: 1}},
		"a repeat after a pause":              {status: first, before: asked{Step: 1, Paused: true}, options: PromoteOptions{Step: 2}, after: asked{Step: 1, Paused: true}},
		"a repeat of all after a pause":       {status: last, before: asked{Step: 2, Paused: true}, options: all, after: asked{Step: 2, Paused: true}},
		"a repeat after a failure":            {status: at{Step: 1, Stopped: "why"}, before: asked{Step: 1}, options: PromoteOptions{Step: 2}, after: asked{Step: 1}},
		"a repeat after the last gate":        {status: at{Step: 2, Passed: true}, options: PromoteOptions{Step: 3}},
		"a new step after a failure":          {status: at{Stopped: "why"}, options: PromoteOptions{Step: 2}, refusal: "has stopped: why"},
		"all again, with no revision":         {status: last, options: PromoteOptions{All: true}, refusal: "at its last step"},
		"a pause before the first step":       {before: paused, options: PromoteOptions{Step: 1}},
		"a pause in a step":                   {status: first, before: paused, after: asked{Step: 1}},
		"a pause in the named step":           {status: first, before: paused, options: PromoteOptions{Step: 1}, after: paused},
		"a pause that has held a step":        {status: heldAtSecond, before: paused, after: asked{Step: 1}},
		"a pause that has held the named one": {status: heldAtSecond, before: paused, options: PromoteOptions{Step: 2}, after: asked{Step: 1}},
		"a pause in the last step":            {status: last, before: paused, after: asked{Step: 2}},
	} {
		status := state.RolloutStatus{Passed: c.status.Passed, Stopped: c.status.Stopped}
		status.Step, status.Admitted, status.Total = c.status.Step, c.status.Admitted, 3
		steering := state.Steering{Paused: c.before.Paused, Position: state.Position{Step: c.before.Step}}
		st := store.LineageSnapshot{Running: true}
		st.Lineage.Head.Steering = map[string]state.Steering{"web": steering}
		refusal := c.options.promote(st, newCourse(st.Lineage, spec.Rollouts([]spec.App{web})[0], status), &steering)
		if got := (asked{steering.Step, steering.Paused}); got != c.after || !strings.Contains(refusal, c.refusal) || (refusal == "") != (c.refusal == "") {
			t.Errorf("%s: got %+v and %q, want %+v and %q", name, got, refusal, c.after, c.refusal)
		}
	}
}

func TestAPromotionThatNamesItsRevisionAndStepOpensNothingElse(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newIdleVirtualWorld(t), t.Context()
		files := rolling("{steps: [1, 2, 100%]}")
		options := PromoteOptions{IfRevision: new(w.deploy(files).Revision), Step: 2}
		for _, changed := range []bool{true, false} {
			if s := must(w.PromoteRollout(ctx, "shop", "web", options))(t); s.Changed != changed || s.Rollouts[0].Step != 2 || w.steerings() != 1 {
				t.Errorf("got %+v, after %d writes", s, w.steerings())
			}
		}
		w.deploy(files, "v=unseen")
		rejected(w.PromoteRollout(ctx, "shop", "web", options))(t, ErrRefused, "shop is no longer at revision 1: an apply has made revision 2")
		must(w.Rollback(ctx, "shop", RollbackOptions{To: 1}))(t)
		rejected(w.PromoteRollout(ctx, "shop", "web", options))(t, ErrRefused, "a rollback to revision 1 has made revision 3")
		rejected(w.PromoteRollout(ctx, "shop", "web", PromoteOptions{IfRevision: new(int64(4))}))(t, ErrRefused, "has no revision 4")
		rejected(w.PromoteRollout(ctx, "shop", "web", PromoteOptions{Step: -1}))(t, ErrInvalid, "from 1")
		rejected(w.PromoteRollout(ctx, "shop", "web", PromoteOptions{Step: 2, All: true}))(t, ErrInvalid, "either")
		if n := w.steerings(); n != 1 {
			t.Errorf("%d promotions were stored", n)
		}
	})
}

func TestAChangeToAnotherAppLeavesARolloutPaused(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newVirtualWorld(t), t.Context()
		files := rolling("{steps: [1, 100%]}")
		w.deployed(files)
		w.deploy(files, "v=new")
		w.comesTo("c1", "a=new")
		must(w.PauseRollout(ctx, "shop", "web"))(t)
		w.vouch("c1", "new")

		other := files.with("b.yaml", te.ConfigMap("b", "good")).replacing("apps:", "apps:\n  - {name: other, clusters: [c1], manifests: [b.yaml]}")
		run := w.deploy(other, "v=new")
		if !run.Paused {
			t.Fatalf("the answer does not tell of the pause: %+v", run)
		}
		w.until(run.ID, "the other app to be applied, and web to be held", func(s statuses) bool {
			return s["other/c1"].State == ac.Instantiated && s["web/c2"].Reason == ac.ReasonPaused && s["web/c3"].Reason == ac.ReasonPaused
		})
		w.holds("c2", "a=good")
		w.holds("c3", "a=good")

		must(w.ResumeRollout(ctx, "shop", "web"))(t)
		w.vouch("c2", "new")
		w.vouch("c3", "new")
		w.ends(run, ac.Instantiated)
	})
}

func TestWhatEndsAPause(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newIdleVirtualWorld(t), t.Context()
		files := rolling("{steps: [1, 100%]}")
		w.deploy(files)
		rollBack := func(to int64) Context { return must(w.Rollback(ctx, "shop", RollbackOptions{To: to}))(t) }
		for _, c := range []struct {
			what    string
			request func() Context
			paused  bool
		}{
			{"the same apply", func() Context { return w.deploy(files) }, true},
			{"a retry", func() Context { return must(w.Retry(ctx, "shop"))(t) }, true},
			{"a new revision", func() Context { return w.deploy(files, "v=2") }, true},
			{"a rollback that makes no revision", func() Context { return rollBack(2) }, false},
			{"a rollback", func() Context { return rollBack(1) }, false},
			{"an apply after an uninstall", func() Context {
				w.uninstall("shop")
				return w.deploy(files, "v=3")
			}, false},
			{"a revision without the rollout", func() Context { return w.deploy(files.replacing(", rollout: {steps: [1, 100%]}", "")) }, false},
		} {
			must(w.PauseRollout(ctx, "shop", ""))(t)
			answered := c.request().Paused
			if stored := must(w.Get(ctx, "shop"))(t).Paused; answered != c.paused || stored != c.paused {
				t.Errorf("after %s, the answer says paused=%t, and the store %t", c.what, answered, stored)
			}
		}
	})
}
