package rsync

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// staged is [rolling] on the clusters that have the label env, with a rollout at the top of the file.
// Its ConfigMap is Ready unless its value begins with "bad", or someone has made it sick.
func staged(rollout string) folder {
	return folder{
		"app.yaml": `
params: {v: {default: v1}}
kinds: [{kind: ConfigMap, ready: "!self.data.key.startsWith('bad') && !has(self.data.sick)"}]
rollout: ` + rollout + `
apps:
  - {name: web, clusterSelector: env, drift: correct, manifests: [{path: a.yaml, expand: true}]}`,
		"a.yaml": te.ConfigMap("a", "${{ params.v }}"),
	}
}

// newStagedWorld has staging on c2 and production on the others, so that no stage's order is that of the names. Its first revision has no stages.
func newStagedWorld(t *testing.T, options ...func(*Config)) *world {
	t.Helper()
	w := newVirtualWorld(t, options...)
	w.label("c1", "env=production", "region=us")
	w.label("c2", "env=staging")
	w.label("c3", "env=production", "region=eu")
	w.deployed(staged("{}"))
	return w
}

func (w *world) sicken(cluster string) {
	w.kubes[cluster].Patch("ConfigMap", "a", `{"data":{"sick":"yes"}}`)
}

func (w *world) heal(cluster string) {
	w.kubes[cluster].Patch("ConfigMap", "a", `{"data":{"sick":null}}`)
}

// stageIs waits until the stage with a title has a state, and a message with a text.
func (w *world) stageIs(title string, state StageState, text string) (found Stage) {
	w.Helper()
	w.reports(PlanQuery{}, fmt.Sprintf("stage %s to be %s with %q", title, state, text), func(r PlanReport) bool {
		return slices.ContainsFunc(r.Stages, func(s Stage) bool {
			found = s
			return s.Title == title && s.State == state && strings.Contains(s.Message, text)
		})
	})
	return found
}

// approve is for the stage production.
func (w *world) approve(run Context) Approval {
	w.Helper()
	return must(w.ApproveStage(w.Context(), "shop", ApproveOptions{Stage: "production", Revision: run.Revision, By: "ann"}))(w)
}

// lasts checks that clusters hold their values after a while, and that nothing is written to etcd's records meanwhile.
func (w *world) lasts(d time.Duration, values string) {
	w.Helper()
	time.Sleep(10 * time.Second) // Live status is written in batches.
	before := w.keys("/")
	time.Sleep(d - 10*time.Second)
	if w.allHold(values); !maps.Equal(before, w.keys("/")) {
		w.Error("etcd has changed during a wait")
	}
}

func TestStagesGoInOrderAndByLabel(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newStagedWorld(t)
		w.sitsThrough(time.Minute)
		files := staged("{stages: [{name: staging, clusterSelector: env=staging, soak: 1m}, {name: regions, by: region, soak: 1m}]}")
		var order []string
		for _, d := range must(w.DiffBundle(t.Context(), w.pack(files, "v=v2"), ApplyOptions{}))(t) {
			if d.Change == ChangeOrder {
				order = append(order, d.Clusters...)
			}
		}
		if !slices.Equal(order, []string{"c2", "c3", "c1"}) {
			t.Errorf("the diff gives the order %v", order)
		}

		run := w.deploy(files, "v=v2")
		for _, next := range [][2]string{{"staging", "v1 v2 v1"}, {"regions (region=eu)", "v1 v2 v2"}, {"regions (region=us)", "v2 v2 v2"}} {
			w.stageIs(next[0], StageSoaking, "")
			w.lasts(55*time.Second, next[1])
		}
		w.expect(w.shows(run.ID, "", ac.Instantiating, ac.ReasonSoaking), "web/c1", ac.Instantiating, ac.ReasonSoaking)
		w.ends(run, ac.Instantiated)
	})
}

func TestAllAppsPassASharedStageTogether(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newStagedWorld(t)
		files := staged("{stages: [{name: staging, clusters: [c2]}]}").with("b.yaml", te.ConfigMap("b", "bad")).
			replacing("apps:", "apps:\n  - {name: db, clusters: [c2], manifests: [b.yaml]}")
		w.deploy(files, "v=v2")
		w.comesTo("c2", "a=v2 b=bad")
		w.stageIs("staging", StageInProgress, "waiting for c2")
		w.holds("c1", "a=v1")
		w.deployed(files.with("b.yaml", te.ConfigMap("b", "fine")), "v=v2")
		w.holds("c1", "a=v2")
	})
}

func TestStagesThatCannotBePassedAreRefused(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newStagedWorld(t, func(c *Config) { c.Prometheus = map[string]string{"main": "http://127.0.0.1:1"} })
		check := func(keys string) string { return "{name: a, checks: [{name: x, " + keys + "}]}" }
		for stages, want := range map[string]string{
			"{name: a, clusterSelector: env=stagign}":                                     "stage a matches none of the rollout's 3 clusters",
			"{name: a, clusters: [c2]}, {name: b, clusters: [c2]}":                        "stage b matches none",
			"{name: a, clusters: [c4]}":                                                   `names cluster "c4"`,
			"{name: a, by: regoin}":                                                       "which none of its clusters has",
			check("prometheus: mian, query: up, pass: result > 0"):                        `no Prometheus called "mian"; did you mean "main"`,
			check("run: [a.yaml]"):                                                        "runs no Job and no Pod",
			check(`prometheus: main, pass: result > 0, query: 'up{v="${{ params.v }}"}'`): "cannot go into a query",
		} {
			w.refuses(w.pack(staged("{stages: ["+stages+"]}"), `v=x"} or up{v="y`), "app.yaml:7:", want)
		}
		late := staged("{stages: [{name: a, clusters: [c2]}]}").replacing("drift: correct", "dependsOn: [db]").
			replacing("apps:", "apps:\n  - {name: db, clusters: [c1], manifests: [b.yaml]}").with("b.yaml", te.ConfigMap("b", "1"))
		w.refuses(w.pack(late), "app.yaml:7:", "depends on db, whose clusters all come later")
	})
}

func TestAStageThatNobodyVouchesForShipsNothing(t *testing.T) {
	t.Parallel()
	for text, away := range map[string]func(*world) (back func()){
		"none of its clusters answers": func(w *world) func() {
			w.relays["c2"].Down()
			return w.relays["c2"].Up
		},
		"all held or cordoned": func(w *world) func() {
			must(w.CordonCluster(w.Context(), "c2", CordonOptions{}))(w)
			return func() { must(w.UncordonCluster(w.Context(), "c2"))(w) }
		},
		"closed by window freeze": func(w *world) func() {
			must(w.AddWindow(w.Context(), Window{Name: "freeze", Selector: "env=staging", Deny: []string{"Mon-Sun"}}, false))(w)
			return func() { must(0, w.RemoveWindow(w.Context(), "freeze"))(w) }
		},
	} {
		t.Run(text, func(t *testing.T) {
			t.Parallel()
			inVirtualTime(t, func(t *testing.T) {
				w := newStagedWorld(t)
				w.sitsThrough(time.Minute)
				back := away(w)
				run := w.deploy(staged("{timeout: 30s, stages: [{name: staging, clusterSelector: env=staging}]}"), "v=v2")
				w.stageIs("staging", StageWaiting, text)
				time.Sleep(time.Minute)
				w.expect(w.shows(run.ID, "web/c1", ac.Instantiating, ac.ReasonRollout), "web/c1", ac.Instantiating, ac.ReasonRollout, text)
				w.allHold("v1 v1 v1")
				back()
				w.ends(run, ac.Instantiated)
			})
		})
	}
}

func TestOnlyUnbrokenTimeThatWasWatchedCountsAsASoak(t *testing.T) {
	t.Parallel()
	for name, interrupt := range map[string]func(*world){
		"a short lapse": func(w *world) {
			w.sicken("c2")
			w.heal("c2")
			w.stageIs("staging", StageSoaking, "began again after trouble on c2")
		},
		"an outage": func(w *world) {
			w.relays["c2"].Down()
			w.stageIs("staging", StageSoaking, "the soak begins again once c2 is Ready")
			w.relays["c2"].Up()
			w.stageIs("staging", StageSoaking, "began again after trouble on c2")
		},
		"a restart": func(w *world) {
			w.stop()
			time.Sleep(time.Minute)
			w.start()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			inVirtualTime(t, func(t *testing.T) {
				w := newStagedWorld(t)
				w.sitsThrough(time.Minute)
				run := w.deploy(staged("{stages: [{name: staging, clusterSelector: env=staging, soak: 1m}]}"), "v=v2")
				w.stageIs("staging", StageSoaking, "")
				w.lasts(50*time.Second, "v1 v2 v1")
				interrupt(w)
				w.lasts(55*time.Second, "v1 v2 v1")
				w.ends(run, ac.Instantiated)
			})
		})
	}
}

func TestACrashLoopInTheLastStagesSoakIsRolledBack(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newStagedWorld(t)
		w.sitsThrough(time.Minute)
		bad := w.deploy(staged("{timeout: 1m, onFailure: rollback, stages: [{name: all, soak: 30s}]}"), "v=v2")
		w.stageIs("all", StageSoaking, "")
		for i := 0; must(w.Get(t.Context(), "shop"))(t).ID == bad.ID; i++ {
			if i > 4 {
				t.Fatal("each lapse has begun the timeout again")
			}
			w.sicken("c3")
			time.Sleep(time.Second)
			w.heal("c3")
			time.Sleep(20 * time.Second)
		}
		w.ends(must(w.Get(t.Context(), "shop"))(t), ac.Instantiated)
		w.allHold("v1 v1 v1")
		if why := must(w.History(t.Context(), "shop"))(t)[1].Status.Message; !strings.Contains(why, "web on c3: it has not stayed Ready") {
			t.Errorf("the history says %q", why)
		}
	})
}

func TestAnApprovalIsForOneRevisionAndNothingGetsRoundIt(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, ctx := newStagedWorld(t), t.Context()
		w.sitsThrough(time.Minute)
		files := staged("{timeout: 20s, stages: [{name: staging, clusterSelector: env=staging, soak: 1m}, {name: production, approval: true}]}")
		second := w.deploy(files, "v=v2")
		w.stageIs("staging", StageSoaking, "")
		must(w.PromoteRollout(ctx, "shop", "", PromoteOptions{All: true}))(t)
		w.stageIs("staging", StagePassed, "it was promoted")
		w.stageIs("production", StageAwaitingApproval, "")
		rejected(w.PromoteRollout(ctx, "shop", "", PromoteOptions{}))(t, ErrRefused, "does not get round")
		must(w.Retry(ctx, "shop"))(t)
		w.lasts(time.Minute, "v1 v2 v1")

		third := w.deploy(files, "v=v3")
		rejected(w.ApproveStage(ctx, "shop", ApproveOptions{Stage: "production", Revision: second.Revision}))(t, ErrRefused, "nothing was approved")
		rejected(w.ApproveStage(ctx, "shop", ApproveOptions{Stage: "staging", Revision: third.Revision}))(t, ErrRefused, "production")
		ahead := w.approve(third)
		w.stop()
		w.start()
		again := must(w.ApproveStage(ctx, "shop", ApproveOptions{Stage: "production", Revision: third.Revision, By: "bob"}))(t)
		if !ahead.Changed || again.Changed || again.By != "ann" || w.stageIs("production", StagePending, "").ApprovedBy != "ann" {
			t.Errorf("approved as %+v, and then as %+v", ahead, again)
		}
		w.ends(third, ac.Instantiated)

		// The second revision never had its approval, and the third's has died.
		back := must(w.Rollback(ctx, "shop", RollbackOptions{To: second.Revision}))(t)
		w.stageIs("production", StageAwaitingApproval, "")
		w.allHold("v3 v2 v3")

		// The gate asks about staging again, however long ago that has passed.
		w.sicken("c2")
		w.approve(back)
		w.ends(back, ac.Failed)
		w.allHold("v3 v2 v3")
	})
}

func TestAJobChecksEachClusterOfItsStage(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newStagedWorld(t)
		files := staged("{stages: [{name: staging, clusterSelector: env=staging, checks: [{name: smoke, run: [job.yaml]}]}]}")
		s := w.ends(w.deploy(files.with("job.yaml", job("smoke", "", "", true)), "v=v2"), ac.Failed)
		w.expect(s, "web/c2", ac.Failed, ac.ReasonCheckFailed, "check smoke", "Job")
		w.stageIs("staging", StageFailed, "")
		w.allHold("v1 v2 v1")
		w.sent("c2")

		// Only the check changes, and staging has to pass it still.
		w.deployed(files.with("job.yaml", job("smoke", "", "", false)), "v=v2")
		w.wasSent("c2", "-smoke +smoke -smoke")
		w.allHold("v2 v2 v2")
	})
}

func TestAClusterThatJoinsHasTheLastGoodRevisionUntilItsStageOpens(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.label("c1", "env=production")
		w.label("c2", "env=staging")
		w.deployed(staged("{}"))
		run := w.deploy(staged("{stages: [{name: staging, clusterSelector: env=staging}, {name: production, approval: true}]}"), "v=v2")
		w.stageIs("production", StageAwaitingApproval, "")
		w.label("c3", "env=production")
		w.comesTo("c3", "a=v1")
		w.shows(run.ID, "web/c3", ac.Instantiating, ac.ReasonApproval)
		w.waitsAtFirstRevision(run.ID, "web/c3", ac.Ready, "")

		w.stop()
		w.start()
		w.kubes["c3"].Delete("ConfigMap", "a")
		w.comesTo("c3", "a=v1")
		w.approve(run)
		w.ends(run, ac.Instantiated)
		w.allHold("v2 v2 v2")
	})
}
