package rsync

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
)

// reports watches shop's plans until they are as wanted.
func (w *world) reports(query PlanQuery, what string, done func(PlanReport) bool) (last PlanReport) {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.Context(), w.patience)
	defer cancel()
	for report, err := range w.WatchPlans(ctx, "shop", query) {
		if err != nil {
			w.Fatalf("waiting for %s: %v\n%+v", what, err, last)
		}
		if last = report; done(report) {
			break
		}
	}
	return last
}

// rolloutIs waits for the only rollout, which is web's on three clusters.
func (w *world) rolloutIs(want Rollout) {
	w.Helper()
	want.App, want.Total = "web", 3
	w.reports(PlanQuery{}, fmt.Sprintf("%+v", want), func(r PlanReport) bool {
		got := r.Rollouts[0]
		got.NextStep = 0 // It follows from the rest; see TestWhatAPromotionOpens.
		return got == want
	})
}

func rejected[T any](_ T, err error) func(t testing.TB, class error, text string) {
	return func(t testing.TB, class error, text string) {
		t.Helper()
		if !errors.Is(err, class) || !strings.Contains(err.Error(), text) {
			t.Errorf("got %v, want %v with %q", err, class, text)
		}
	}
}

// steerings counts what has been stored for people who steer.
func (w *world) steerings() int64 {
	return must(w.store.FindName(w.Context(), "shop"))(w).Lineage.Steered
}

func TestAPausedRolloutAdmitsNobodyUntilItIsResumed(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newVirtualWorld(t), t.Context()
		files := rolling("{steps: [1, 2, 100%]}")
		w.deployed(files)
		run := w.deploy(files, "v=new")
		w.comesTo("c1", "a=new")
		for _, changed := range []bool{true, false} {
			if s := must(w.PauseRollout(ctx, "shop", ""))(t); s.Changed != changed || !s.Rollouts[0].Paused || w.steerings() != 1 {
				t.Errorf("got %+v, after %d writes", s, w.steerings())
			}
		}
		w.vouch("c1", "new")
		w.rolloutIs(Rollout{Step: 2, StepCount: 3, Admitted: 1, Ready: 1, Paused: true})
		w.stop()
		w.start()
		w.allHold("new good good")

		for _, changed := range []bool{true, false} {
			if s := must(w.ResumeRollout(ctx, "shop", "web"))(t); s.Changed != changed || s.Context.Status.Run != run.Status.Run || w.steerings() != 2 {
				t.Errorf("got %+v, after %d writes", s, w.steerings())
			}
		}
		w.vouch("c2", "new")
		w.vouch("c3", "new")
		w.ends(run, ac.Instantiated)
		rejected(w.PromoteRollout(ctx, "shop", "", PromoteOptions{}))(t, ErrRefused, "has passed")
	})
}

func TestPromotionOpensOneStepOrAll(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newVirtualWorld(t), t.Context()
		files := rolling("{steps: [1, 2, 100%]}")
		w.deployed(files)
		w.deploy(files, "v=new")
		w.rolloutIs(Rollout{Step: 1, StepCount: 3, Admitted: 1})
		must(w.PauseRollout(ctx, "shop", ""))(t)
		must(w.PromoteRollout(ctx, "shop", "", PromoteOptions{}))(t)
		w.rolloutIs(Rollout{Step: 2, StepCount: 3, Admitted: 2})
		w.comesTo("c2", "a=new")
		w.allHold("new new good")

		// A promotion belongs to a revision.
		w.deploy(files, "v=newer")
		w.rolloutIs(Rollout{Step: 1, StepCount: 3, Admitted: 1})
		must(w.PromoteRollout(ctx, "shop", "web", PromoteOptions{All: true}))(t)
		w.comesTo("c3", "a=newer")
		rejected(w.PromoteRollout(ctx, "shop", "", PromoteOptions{}))(t, ErrRefused, "at its last step")
	})
}

func TestPromotionDoesNotSkipAStepThatAPauseHeldBack(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newVirtualWorld(t), t.Context()
		files := rolling("{steps: [1, 2, 100%]}")
		w.deployed(files)
		w.deploy(files, "v=new")
		w.comesTo("c1", "a=new")
		must(w.PauseRollout(ctx, "shop", ""))(t)
		w.vouch("c1", "new")
		w.rolloutIs(Rollout{Step: 2, StepCount: 3, Admitted: 1, Ready: 1, Paused: true})
		must(w.PromoteRollout(ctx, "shop", "", PromoteOptions{}))(t)
		w.rolloutIs(Rollout{Step: 2, StepCount: 3, Admitted: 2, Ready: 1})
	})
}

func TestAPauseAfterTheLastGateHoldsADeferredCluster(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newVirtualWorld(t), t.Context()
		w.relays["c3"].Down()
		run := w.deploy(rolling("{steps: [1]}"))
		w.rolloutIs(Rollout{Step: 2, StepCount: 2, Admitted: 2, Ready: 2, Deferred: 1, Passed: true})
		must(w.PauseRollout(ctx, "shop", ""))(t)
		w.relays["c3"].Up()
		w.rolloutIs(Rollout{Step: 2, StepCount: 2, Admitted: 2, Ready: 2, Passed: true, Paused: true})
		w.wasSent("c3", "")
		must(w.ResumeRollout(ctx, "shop", ""))(t)
		w.ends(run, ac.Instantiated)
	})
}

func TestWhatCannotBeSteeredIsRefused(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newVirtualWorld(t), t.Context()
		w.sitsThrough(5 * time.Minute)
		files := rolling("{steps: [1], timeout: 5m}").replacing("apps:", "apps:\n  - {name: db, clusters: [c1], manifests: [ok.yaml]}").with("ok.yaml", job("ok", "", "", false))
		w.ends(w.deploy(files, "v=bad"), ac.Failed)
		rejected(w.PauseRollout(ctx, "shop", ""))(t, ErrRefused, "has stopped: 1 of 1 clusters failed")
		rejected(w.PromoteRollout(ctx, "shop", "web", PromoteOptions{}))(t, ErrRefused, "retry it, apply a fix, or roll back")
		rejected(w.ResumeRollout(ctx, "shop", "db"))(t, ErrRefused, "has no rollout for app db")
		rejected(w.ResumeRollout(ctx, "shop", "wbe"))(t, ErrInvalid, `did you mean "web"?`)
		rejected(w.PauseRollout(ctx, "nothing", ""))(t, ac.ErrNotFound, "nothing")
		rejected(w.PauseRollout(ctx, string(w.write(app("a", "c1", job("a", "", "", false)))), ""))(t, ErrRefused, "an orchestrator wrote it")

		run := w.deploy(files.replacing(", timeout: 5m", ""), "v=slow")
		w.comesTo("c1", "a=slow")
		must(w.Cancel(ctx, "shop"))(t)
		w.ends(run, ac.Failed)
		rejected(w.PromoteRollout(ctx, "shop", "", PromoteOptions{}))(t, ErrRefused, "retry it first")
		w.ends(must(w.Uninstall(ctx, "shop", UninstallOptions{}))(t), ac.Terminated)
		rejected(w.PauseRollout(ctx, "shop", ""))(t, ErrRefused, "is not installed")
		if n := w.steerings(); n != 0 {
			t.Errorf("%d refusals were stored", n)
		}
	})
}
