package rsync

import (
	"net/http"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// These are the ways by which a change might get round a stage, an approval or a window.

const withApproval = "{stages: [{name: staging, clusterSelector: env=staging}, {name: production, clusterSelector: env=production, approval: true}]}"

// beside adds an app, whose ConfigMap has a name and a value, to those of [staged].
func (f folder) beside(app, placement, name, value string) folder {
	return f.with(name+".yaml", te.ConfigMap(name, value)).
		replacing("apps:", "apps:\n  - {name: "+app+", "+placement+", manifests: [{path: "+name+".yaml, expand: true}]}")
}

// inStagedWorld runs a test on a [newStagedWorld].
func inStagedWorld(t *testing.T, test func(*world)) {
	t.Helper()
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) { test(newStagedWorld(t)) })
}

func (w *world) rollBack(options RollbackOptions) Context {
	w.Helper()
	return must(w.Rollback(w.Context(), "shop", options))(w)
}

func (w *world) freeze(selector string) {
	w.Helper()
	must(w.AddWindow(w.Context(), Window{Name: "freeze", Selector: selector, Deny: []string{"Mon-Sun"}}, false))(w)
}

func TestACanaryThatKeptAFailedRevisionDoesNotVouchForIt(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		files := staged("{stages: [{name: staging, clusters: [c2], soak: 1h}]}")
		w.deploy(files, "v=v2")
		w.stageIs("staging", StageSoaking, "")
		w.holdBack(HoldOptions{}, "c2")
		w.shows(w.rollBack(RollbackOptions{}).ID, "", ac.Instantiating, ac.ReasonHeld)
		w.deploy(files, "v=v2")
		w.stageIs("staging", StageWaiting, "held")
		w.unhold()
		w.stageIs("staging", StageSoaking, "")
		w.allHold("v1 v2 v1")
	})
}

func TestHoldingACrashedCanaryOpensNoGate(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		run := w.deploy(staged(withApproval), "v=v2")
		w.stageIs("production", StageAwaitingApproval, "")
		w.sicken("c2")
		w.holdBack(HoldOptions{HandsOff: true}, "c2")
		w.approve(run)
		w.stageIs("production", StageWaiting, "no cluster of stage staging vouches for web")
		w.allHold("v1 v2 v1")
		w.heal("c2")
		w.unhold()
		w.ends(run, ac.Instantiated)
	})
}

func TestHoldingOneCrashedAppOpensNoGate(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.sitsThrough(time.Minute)
		w.deploy(staged("{stages: [{name: staging, clusters: [c2], soak: 20s}]}").beside("db", "clusterSelector: env", "b", "1"), "v=v2")
		w.stageIs("staging", StageSoaking, "")
		w.sicken("c2")
		w.holdBack(HoldOptions{HoldScope: HoldScope{App: "web"}, HandsOff: true}, "c2")
		time.Sleep(time.Minute)
		w.stageIs("staging", StageWaiting, "vouches for web")
		w.holds("c1", "a=v1")
	})
}

func TestAnApplySaysThatItDropsAnApproval(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.deploy(staged(withApproval))
		if notice := w.deploy(staged("{}")).Notice; notice != "Stage production asks for approval in revision 2, and no longer does." {
			w.Errorf("the notice is %q", notice)
		}
	})
}

func TestWhatHasPassedItsStageIsNotSoakedAgain(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		files := staged("{stages: [{name: staging, clusters: [c2], soak: 1h}]}")
		w.deploy(files, "v=v2")
		w.stageIs("staging", StageSoaking, "")
		w.deployed(files.replacing("1h", "1s"), "v=v2")
		w.deployed(files.beside("db", "clusters: [c1]", "b", "1"), "v=v2")
	})
}

func TestNoRemovalGetsRoundAnApproval(t *testing.T) {
	t.Parallel()
	both := staged("{}").beside("db", "clusterSelector: env", "b", "1")
	for name, remove := range map[string]func(*world) Context{
		"a dropped app": func(w *world) Context { return w.deploy(staged(withApproval)) },
		"a rollback of the only other app": func(w *world) Context {
			w.deploy(staged(withApproval), "v=v2")
			w.stageIs("production", StageAwaitingApproval, "")
			return w.rollBack(RollbackOptions{App: "web"})
		},
		"a rollback to the revision that dropped it": func(w *world) Context {
			dropped := w.deploy(staged(withApproval))
			w.stageIs("production", StageAwaitingApproval, "")
			w.ends(w.rollBack(RollbackOptions{}), ac.Instantiated)
			return w.rollBack(RollbackOptions{To: dropped.Revision})
		},
		"a cluster that is left out": func(w *world) Context {
			return w.deploy(staged(withApproval).replacing("clusterSelector: env,", "clusters: [c2, c3],").beside("db", "clusters: [c2, c3]", "b", "1"))
		},
		"a cluster that an app with stages of its own leaves out": func(w *world) Context {
			return w.deploy(staged("{}").replacing("rollout: {}", "").beside("db", "clusters: [c2, c3], rollout: "+withApproval, "b", "1"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			inStagedWorld(t, func(w *world) {
				w.deployed(both.replacing("clusterSelector: env, manifests", "clusters: [c1, c2, c3], manifests").replacing("clusterSelector: env,", "clusters: [c1, c2, c3],"))
				run := remove(w)
				w.stageIs("production", StageAwaitingApproval, "")
				w.holds("c1", "a=v1 b=1")
				w.approve(run)
				w.ends(run, ac.Instantiated)
				if w.kubes["c1"].Get("ConfigMap", "b") != nil {
					w.Error("c1 has kept the app")
				}
			})
		})
	}
}

func TestAStageThatIsEmptyForAWhileStillNeedsItsApproval(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.label("c3", "env")
		run := w.deploy(staged(withApproval), "v=v2")
		w.stageIs("production", StageAwaitingApproval, "")
		must(w.CordonCluster(w.Context(), "c1", CordonOptions{Drain: true}))(w)
		w.ends(run, ac.Instantiated)
		must(w.UncordonCluster(w.Context(), "c1"))(w)
		w.shows(run.ID, "web/c1", ac.Instantiating, ac.ReasonApproval)
		w.comesTo("c1", "a=v1")

		// Nor has it become a revision that a rollback may send anywhere.
		w.deploy(staged(withApproval), "v=v3")
		w.ends(w.rollBack(RollbackOptions{}), ac.Instantiated)
		w.allHold("v1 v1 v1")
	})
}

func TestAClusterThatJoinsAStageWhichWasPassedOverNeedsItsApproval(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.label("c3", "env")
		run := w.deployed(staged(withApproval).replacing("kinds:", "overrides: [{clusters: [c2, c3], params: {v: v2}}]\nkinds:"))
		w.label("c3", "env=production")
		w.shows(run.ID, "web/c3", ac.Instantiating, ac.ReasonApproval)
		w.allHold("v1 v2 v1")
		w.approve(run)
		w.comesTo("c3", "a=v2")
	})
}

func TestARollbackPassesAFreezeOnlyToTakeAClusterBack(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.freeze("region=us")
		for _, v := range []string{"v=v2", "v=v3"} {
			w.shows(w.deploy(staged("{}"), v).ID, "", ac.Instantiating, ac.ReasonClosed)
		}
		w.label("c3", "region=us")
		w.shows(w.rollBack(RollbackOptions{}).ID, "", ac.Instantiating, ac.ReasonClosed)
		w.allHold("v1 v2 v2")
	})
}

func TestASoakWatchesTheAppsThatTheRevisionDoesNotChange(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.deployed(staged("{}").beside("db", "clusterSelector: env", "b", "1"))
		run := w.deploy(staged("{timeout: 2s, stages: [{name: staging, clusters: [c2], soak: 1h}]}").beside("db", "clusterSelector: env", "b", "2"))
		w.stageIs("staging", StageSoaking, "")
		w.sicken("c2")
		w.expect(w.ends(run, ac.Failed), "web/c2", ac.Failed, ac.ReasonNotReady)
		w.holds("c1", "a=v1 b=1")
	})
}

func TestEachAppMustBeTriedInAStage(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.holdBack(HoldOptions{HoldScope: HoldScope{App: "web"}}, "c2")
		run := w.deploy(staged("{stages: [{name: staging, clusters: [c2]}]}").beside("db", "clusterSelector: env", "b", "1"), "v=v2")
		w.stageIs("staging", StageWaiting, "vouches for web")
		w.holds("c2", "a=v1 b=1")
		w.holds("c1", "a=v1")
		w.unhold()
		w.ends(run, ac.Instantiated)
	})
}

func TestARollbackOfOneAppIsRefusedIfItWouldLoseItsStages(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		unproven := w.deploy(staged(withApproval), "v=v2")
		w.ends(w.rollBack(RollbackOptions{}), ac.Instantiated)
		rejected(w.Rollback(w.Context(), "shop", RollbackOptions{To: unproven.Revision, App: "web"}))(w, ErrRefused, "never passed its stages")
	})
}

func TestARollbackOfOneAppLeavesNoStageEmpty(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		files := staged("{stages: [{name: staging, clusters: [c2]}, {name: production, approval: true}]}").beside("db", "clusters: [c1]", "b", "1")
		w.deploy(files, "v=v2")
		w.stageIs("production", StageAwaitingApproval, "")
		back := w.rollBack(RollbackOptions{App: "web"})
		w.comesTo("c2", "a=v1")
		w.holds("c1", "a=v1")
		w.approve(back)
		w.ends(back, ac.Instantiated)
	})
}

func TestTheLastGoodRevisionGivesAClusterNoTurn(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.label("c1", "env=production")
		w.label("c2", "env=staging")
		w.deployed(staged("{}").beside("db", "clusterSelector: env", "b", "1"))
		run := w.deploy(staged(withApproval).beside("db", "clusterSelector: env", "b", "1"), "v=v2")
		w.stageIs("production", StageAwaitingApproval, "")
		w.label("c3", "env=production")
		w.comesTo("c3", "a=v1 b=1")
		must(w.PauseRollout(t.Context(), "shop", ""))(t)
		w.approve(run)
		w.shows(run.ID, "web/c3", ac.Instantiating, ac.ReasonPaused)
		w.holds("c3", "a=v1 b=1")
	})
}

func TestTheLastGoodRevisionBringsNoNamespaceOfTheCurrentOne(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.label("c2", "guest=yes")
		extra := w.ns + "-extra"
		files := func(rollout string) folder {
			return staged(rollout).beside("guest", "clusterSelector: guest", "b", "").
				with("a.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: "+extra+", labels: {v: '${{ params.v }}'}}}").
				with("b.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: b, namespace: "+extra+"}, data: {key: v1}}")
		}
		w.deployed(files("{}"))
		run := w.deploy(files(withApproval), "v=v2")
		w.stageIs("production", StageAwaitingApproval, "")
		w.sent("c1")
		w.label("c1", "guest=yes")
		w.until(run.ID, "the guest on c1", func(s statuses) bool { return s["guest/c1/b+ConfigMap"].State == ac.Applied })
		w.wasSent("c1", "+b")
	})
}

func TestARevisionIsGoodOnceASlowLastGateOpens(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.sitsThrough(time.Minute)
		w.holdBack(HoldOptions{}, "c3")
		w.relays["c2"].Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			time.Sleep(3 * time.Second)
			next.ServeHTTP(rw, r)
		})
		files := staged("{stages: [{name: staging, clusters: [c2]}]}")
		w.deploy(files, "v=v2")
		w.stageIs("rest", StagePassed, "")
		w.deploy(files, "v=v3")
		if to := must(w.History(w.Context(), string(w.rollBack(RollbackOptions{}).ID)))(w)[3].RollbackTo; to != 2 {
			w.Errorf("the rollback is to revision %d", to)
		}
	})
}

func TestADrainDoesNotWaitForAnotherCluster(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.label("c2", "env")
		must(w.CordonCluster(w.Context(), "c2", CordonOptions{Drain: true}))(w)
		w.comesTo("c2", "")
		run := w.deployed(staged("{}").with("a.yaml", te.ConfigMap("a", "${{ cluster.labels.region }}")))
		w.label("c2", "env=staging")
		must(w.UncordonCluster(w.Context(), "c2"))(w)
		w.shows(run.ID, "web/c2", ac.Failed, ac.ReasonRenderFailed)
		must(w.CordonCluster(w.Context(), "c1", CordonOptions{Drain: true}))(w)
		w.comesTo("c1", "")
	})
}
