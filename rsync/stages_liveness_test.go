package rsync

import (
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
)

// These are the ways by which a rollout might wait, or fail, for no good reason.

const stagingFirst = "{timeout: 20s, stages: [{name: staging, clusters: [c2, c3], soak: 5s}]}"

func TestAClusterThatLagsBehindHoldsUpNoOtherAppsRelease(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		must(w.CordonCluster(w.Context(), "c3", CordonOptions{}))(w)
		for _, value := range []string{"1", "2"} {
			w.shows(w.deploy(staged(stagingFirst).beside("db", "clusterSelector: env", "b", value), "v=v2").ID, "", ac.Instantiating, ac.ReasonHeld)
			w.stageIs("rest", StagePassed, "")
			w.holds("c1", "a=v2 b="+value)
		}
	})
}

func TestAnAppThatFailsOnAllOfAStagesClustersStopsTheRollout(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		files := staged(stagingFirst).replacing("timeout:", "need: 50%, timeout:").beside("db", "clusters: [c1, c3]", "b", "bad")
		w.expect(w.ends(w.deploy(files, "v=v2"), ac.Failed), "db/c1", ac.Failed, ac.ReasonRolloutStopped, "db failed on all its clusters in stage staging")
		w.holds("c1", "a=v1")
	})
}

func TestAnUnchangedAppThatWaitsForAnotherClusterHoldsUpNoStep(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		files := func(rollout, value string) folder {
			return staged(rollout).beside("db", "clusters: [c3]", "b", value).beside("ui", "clusters: [c1], dependsOn: [db]", "c", "1")
		}
		w.deployed(files("{}", "1"))
		w.deployed(files("{stages: [{name: all, clusters: [c1, c2, c3], steps: [1]}]}", "2"), "v=v2")
	})
}

func TestTroubleThatPassesBeforeAStageOpensFailsNothing(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.sitsThrough(time.Minute)
		files := func(rollout, value string) folder {
			return staged(rollout).beside("db", "clusterSelector: env", "b", value).beside("ui", "clusterSelector: env, dependsOn: [web]", "c", "1")
		}
		w.deployed(files("{}", "1"))
		w.sicken("c1")
		run := w.deploy(files(withApproval, "2").replacing("{stages:", "{timeout: 20s, stages:"))
		time.Sleep(time.Minute)
		w.heal("c1")
		w.approve(run)
		w.ends(run, ac.Instantiated)
	})
}

func TestWhatAFailedRevisionBroughtIsProvenByALaterGoodOne(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.sitsThrough(time.Minute)
		plain := staged("{}").replacing("rollout: {}", "")
		w.ends(w.deploy(plain.beside("db", "clusters: [c9]", "b", "1"), "v=v2"), ac.Failed)
		w.deployed(plain.beside("db", "clusterSelector: env", "b", "1"), "v=v2")
		w.relays["c3"].Down()
		run := w.deploy(staged(stagingFirst).beside("db", "clusterSelector: env", "b", "2"), "v=v2")
		time.Sleep(time.Minute)
		w.shows(run.ID, "", ac.Instantiating, ac.ReasonDeferred)
		w.holds("c1", "a=v2 b=2")
	})
}

func TestAFreezeLetsARollbackBringBackAnAppThatWasDropped(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.deployed(staged("{}").beside("db", "clusterSelector: env", "b", "1"))
		w.deployed(staged("{}"))
		w.freeze("")
		w.ends(w.rollBack(RollbackOptions{}), ac.Instantiated)
		w.holds("c1", "a=v1 b=1")
	})
}

func TestAStageThatHasBeenEmptiedPassesOnceItIsApproved(t *testing.T) {
	t.Parallel()
	for name, prunes := range map[string]bool{"with a cluster to prune": true, "after the end of the run": false} {
		t.Run(name, func(t *testing.T) {
			inStagedWorld(t, func(w *world) {
				w.label("c3", "env")
				run := must(w.ApplyBundle(w.Context(), w.pack(staged(withApproval), "v=v2"), ApplyOptions{PruneClusters: prunes}))(w)
				w.stageIs("production", StageAwaitingApproval, "")
				must(w.CordonCluster(w.Context(), "c1", CordonOptions{Drain: true}))(w)
				w.comesTo("c1", "")
				if !prunes {
					w.ends(run, ac.Instantiated)
				}
				w.approve(run)
				w.stageIs("production", StagePassed, "")
				w.ends(run, ac.Instantiated)
			})
		})
	}
}
