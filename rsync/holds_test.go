package rsync

import (
	"fmt"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/window"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func (w *world) holdBack(options HoldOptions, clusters ...string) {
	w.Helper()
	options.Clusters = clusters
	must(w.HoldClusters(w.Context(), "shop", options))(w)
}

func (w *world) unhold() { must(w.UnholdClusters(w.Context(), "shop", UnholdOptions{}))(w) }

func (w *world) meddle(cluster string) {
	w.kubes[cluster].Patch("ConfigMap", "a", `{"data":{"key":"meddled"}}`)
}

func TestAHeldClusterKeepsItsRevisionAndCountsInNoGate(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newStagedWorld(t, func(c *Config) { c.KeepRevisions = 2 }), t.Context()
		files := staged("{steps: [1]}")
		w.holdBack(HoldOptions{HoldTerms: HoldTerms{By: "ann", Reason: "an audit"}}, "c1")
		w.sicken("c1")
		for _, v := range []string{"v2", "v3", "v4"} {
			run := w.deploy(files, "v="+v)
			w.expect(w.shows(run.ID, "", ac.Instantiating, ac.ReasonHeld), "web/c1", ac.Instantiating, ac.ReasonHeld, "by ann until further notice: an audit")
			w.allHold("v1 " + v + " " + v)
		}
		back := must(w.Rollback(ctx, "shop", RollbackOptions{}))(t)
		w.shows(back.ID, "", ac.Instantiating, ac.ReasonHeld)
		w.allHold("v1 v3 v3")
		rejected(w.Uninstall(ctx, "shop", UninstallOptions{}))(t, ErrRefused, "held")

		w.stop()
		w.start()
		w.heal("c1")
		w.meddle("c1")
		w.comesTo("c1", "a=v1")
		w.unhold()
		w.ends(back, ac.Instantiated)
		w.allHold("v3 v3 v3")
	})
}

func TestHandsOffStopsRepairsUntilItRunsOut(t *testing.T) {
	t.Parallel()
	terms := HoldTerms{For: time.Minute, Reason: "a fix"}
	for name, keep := range map[string]func(*world){
		"hold":   func(w *world) { w.holdBack(HoldOptions{HandsOff: true, HoldTerms: terms}, "c1") },
		"cordon": func(w *world) { must(w.CordonCluster(w.Context(), "c1", CordonOptions{HoldTerms: terms}))(w) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			inVirtualTime(t, func(t *testing.T) {
				w := newStagedWorld(t)
				w.sitsThrough(time.Minute)
				id := must(w.Get(t.Context(), "shop"))(t).ID
				keep(w)
				w.meddle("c1")
				w.meddle("c2")
				w.sees(id, "the hold and the drift", func(s sights) bool {
					return strings.Contains(s["web/c1"].Hold, "a fix") && s["web/c1/a+ConfigMap"].Drift != "" && s[""].Hold != ""
				})
				w.lasts(45*time.Second, "meddled v1 v1")
				w.comesTo("c1", "a=v1")
				w.sees(id, "the hold to go", func(s sights) bool { return s["web/c1"].Hold == "" && s[""].Hold == "" })
			})
		})
	}
}

func TestAWeakerHoldEndsNoStrongerOne(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.sitsThrough(time.Minute)
		brief := HoldTerms{For: time.Second}
		w.holdBack(HoldOptions{HandsOff: true}, "c1")
		w.holdBack(HoldOptions{HandsOff: true, HoldTerms: brief}, "c1")
		w.holdBack(HoldOptions{}, "c1")
		must(w.CordonCluster(w.Context(), "c2", CordonOptions{}))(w)
		rejected(w.CordonCluster(w.Context(), "c2", CordonOptions{HoldTerms: brief}))(w, ErrRefused, "uncordon it first")
		w.meddle("c1")
		w.meddle("c2")
		w.lasts(time.Minute, "meddled meddled v1")
	})
}

func TestAHoldKeepsAnAppThatIsDropped(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newStagedWorld(t)
		files := staged("{}")
		w.deployed(files.with("b.yaml", te.ConfigMap("b", "1")).replacing("apps:", "apps:\n  - {name: db, clusterSelector: env, manifests: [b.yaml]}"))
		w.holdBack(HoldOptions{}, "c1")
		run := w.deploy(files)
		w.shows(run.ID, "", ac.Instantiating, ac.ReasonHeld)
		w.holds("c1", "a=v1 b=1")
		w.holds("c2", "a=v1")
		w.unhold()
		w.ends(run, ac.Instantiated)
		w.holds("c1", "a=v1")
	})
}

func TestACordonHoldsAnOrchestratorsContext(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		must(w.CordonCluster(t.Context(), "c1", CordonOptions{}))(t)
		run := w.install(w.write(web("c1,c2", "a=1")))
		w.shows(run.ID, "", ac.Instantiating, ac.ReasonHeld)
		w.holds("c1", "")
		must(w.UncordonCluster(t.Context(), "c1"))(t)
		w.ends(run, ac.Instantiated)
	})
}

func TestADrainEmptiesOneClusterUntilItIsUncordoned(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newStagedWorld(t), t.Context()
		named := staged("{}").replacing("clusterSelector: env", "clusters: [c1, c2, c3]")
		w.deployed(named)
		w.holdBack(HoldOptions{}, "c1")
		rejected(w.CordonCluster(ctx, "c1", CordonOptions{Drain: true}))(t, ErrRefused, "a drain would delete it")
		w.unhold()
		theirs := w.installed(web("c1", "theirs=1"))
		if drain := must(w.CordonCluster(ctx, "c1", CordonOptions{Drain: true}))(t); len(drain.Staying) != 1 || drain.Staying[string(theirs)] == "" {
			t.Errorf("only the orchestrator's context should stay: %+v", drain)
		}
		w.comesTo("c1", "theirs=1")
		w.deployed(named, "v=v2")
		w.holds("c1", "theirs=1")
		w.holds("c2", "a=v2")
		must(w.UncordonCluster(ctx, "c1"))(t)
		w.comesTo("c1", "a=v2 theirs=1")
	})
}

// Virtual time begins at midnight in UTC, which is 09:00 in Tokyo.
func TestAClosedClusterWakesByItselfAndLetsRepairsAndRollbacksPass(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newStagedWorld(t), t.Context()
		w.sitsThrough(3 * time.Minute)
		w.label("c1", "zone=Asia.Tokyo")
		must(w.AddWindow(ctx, Window{Name: "mornings", Selector: "zone", ZoneLabel: "zone", Allow: []string{"09:02-09:03"}}, false))(t)
		run := w.deploy(staged("{timeout: 20s, offline: wait}"), "v=v2")
		w.expect(w.shows(run.ID, "", ac.Instantiating, ac.ReasonClosed), "web/c1", ac.Instantiating, ac.ReasonClosed, "until Sat 2000-01-01 09:02 JST")
		w.meddle("c1")
		w.comesTo("c1", "a=v1")
		w.lasts(time.Minute, "v1 v2 v2")
		w.ends(run, ac.Instantiated)
		if clock := time.Now().UTC().Format("15:04:05"); clock != "00:02:00" {
			t.Errorf("it ended at %s", clock)
		}

		time.Sleep(time.Minute)
		w.ends(must(w.Rollback(ctx, "shop", RollbackOptions{}))(t), ac.Instantiated)
		w.allHold("v1 v1 v1")
	})
}

func TestWhatHasBegunFinishesAfterAWindowCloses(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newStagedWorld(t)
		files := staged("{steps: [1]}").with("b.yaml", te.ConfigMap("b", "${{ params.v }}")).
			replacing("manifests: [{path: a.yaml, expand: true}]", "plans: {deploy: [{apply: [a.yaml]}, {apply: [b.yaml]}]}")
		w.sicken("c1")
		run := w.deploy(files, "v=v2")
		w.comesTo("c1", "a=v2")
		must(w.AddWindow(t.Context(), Window{Name: "freeze", Deny: []string{"Mon-Sun"}}, false))(t)
		w.shows(run.ID, "web/c2", ac.Instantiating, ac.ReasonClosed)
		w.heal("c1")
		w.shows(run.ID, "", ac.Instantiating, ac.ReasonClosed)
		w.holds("c1", "a=v2 b=v2")
		w.holds("c2", "a=v1")
	})
}

func TestBadHoldsAndWindowsAreRefused(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newStagedWorld(t), t.Context()
		for text, options := range map[string]HoldOptions{
			"c4":      {HoldScope: HoldScope{Clusters: []string{"c4"}}},
			"wbe":     {HoldScope: HoldScope{App: "wbe"}},
			"env=lab": {HoldScope: HoldScope{Selector: "env=lab"}},
			"200":     {HoldTerms: HoldTerms{Reason: strings.Repeat("x", hold.MaxReasonBytes+1)}},
		} {
			rejected(w.HoldClusters(ctx, "shop", options))(t, ErrInvalid, text)
		}
		for i := range hold.MaxHolds {
			w.holdBack(HoldOptions{HoldTerms: HoldTerms{For: time.Duration(hold.MaxHolds-i) * time.Hour}}, "c1")
		}
		rejected(w.HoldClusters(ctx, "shop", HoldOptions{HoldTerms: HoldTerms{For: time.Minute}}))(t, ErrRefused, "100 holds")
		w.unhold()
		rejected(w.CordonCluster(ctx, "c4", CordonOptions{}))(t, ac.ErrNotFound, "c4")
		for i := range window.MaxWindows {
			must(w.AddWindow(ctx, Window{Name: fmt.Sprint("w", i), Selector: "lab", Deny: []string{"Mon"}}, false))(t)
		}
		rejected(w.AddWindow(ctx, Window{Name: "w0", Deny: []string{"Tue"}}, false))(t, ErrRefused, "w0")
		rejected(w.AddWindow(ctx, Window{Name: "more", Deny: []string{"Tue"}}, false))(t, ErrRefused, "200")
		w.deployed(staged("{}"), "v=v2")
	})
}

func TestADrainThatIsCalledOffDeletesNothingAndSaysSo(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		files := staged("{}").replacing("manifests: [", "manifests: [hook.yaml, ").
			with("hook.yaml", `{apiVersion: v1, kind: ConfigMap, metadata: {name: hook, annotations: {argocd.argoproj.io/hook: PreSync}}, data: {key: "1"}}`)
		run := w.deployed(files, "v=v2")
		w.relays["c1"].Down()
		must(w.CordonCluster(w.Context(), "c1", CordonOptions{Drain: true}))(w)
		w.shows(run.ID, "web/c1", ac.Instantiating, ac.ReasonUnreachable)
		must(w.UncordonCluster(w.Context(), "c1"))(w)
		w.shows(run.ID, "web/c1", ac.Instantiating, ac.ReasonDeferred)
		w.relays["c1"].Up()
		if s := w.ends(run, ac.Instantiated); s[""].Counts.Deleted > 0 {
			w.Errorf("something counts as deleted:\n%v", s)
		}
		w.holds("c1", "a=v2 hook=1")
	})
}
