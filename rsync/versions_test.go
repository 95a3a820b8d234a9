package rsync

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// comesToLines waits until read gives these.
func (w *world) comesToLines(read func() []string, want ...string) {
	w.Helper()
	te.Eventually(w, fmt.Sprintf("%q", want), func() error {
		if got := read(); !slices.Equal(got, want) {
			return fmt.Errorf("got %q", got)
		}
		return nil
	})
}

// runs waits for the versions of all applications on a cluster, or with "" on all.
func (w *world) runs(cluster string, want ...string) {
	w.Helper()
	w.comesToLines(func() (lines []string) {
		for _, v := range must(w.Versions(w.Context(), "", cluster))(w) {
			words := []string{v.Application + "/" + v.App, strings.Join(v.Clusters, ","), fmt.Sprint(v.Revision), string(v.Health), v.Chart, strings.Join(v.Images, ",")}
			for i, is := range []bool{v.Partial, v.Behind, v.RunFailed, v.Drifted, v.Hold != ""} {
				if is {
					words = append(words, [...]string{"partial", "behind", "failed", "drifted", "held"}[i])
				}
			}
			lines = append(lines, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
		}
		return lines
	}, want...)
}

func TestVersionsTellWhatEachClusterRunsAndNotWhatItShould(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	release := func(version string) folder {
		return onThree(chart(strings.Replace(te.Deployment("web", 1), "app:1", "app:"+version, 1))).
			with("chart/Chart.yaml", "{apiVersion: v2, name: web, version: "+version+".0.0}")
	}
	w.ready(w.deploy(release("1")))
	w.runs("", "shop/web c1,c2,c3 1 Ready web-1.0.0 example.com/app:1")

	w.holdBack(HoldOptions{}, "c3")
	w.deploy(release("2"))
	w.runs("", "shop/web c1,c2 2 Ready web-2.0.0 example.com/app:2", "shop/web c3 1 Ready web-1.0.0 example.com/app:1 behind held")

	w.kube.Patch("Deployment.apps", "web", `{"spec":{"template":{"spec":{"containers":[{"name":"main","image":"example.com/app:hotfix"}]}}}}`)
	w.runs("c1", "shop/web c1 2 Ready web-2.0.0 example.com/app:hotfix drifted")

	w.relays["c2"].Down()
	w.runs("c2", "shop/web c2 2 Unknown web-2.0.0")
	w.relays["c2"].Up()
	w.unhold()
	w.uninstalled("shop")
	w.runs("")
}

func TestVersionsKnowClustersThatAreNewOrNoLongerMatch(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.label("c3", "env")
		w.deployed(staged("{}"), "v=v2")
		w.runs("", "shop/web c1,c2 2 Ready", "shop/web c3 1 Ready behind")

		w.label("c3", "env=production")
		w.idle()
		db := staged("{stages: [{name: staging, clusters: [c2]}, {name: production, clusters: [c1, c3], approval: true}]}").
			with("b.yaml", te.ConfigMap("b", "1")).replacing("apps:", "apps:\n  - {name: db, clusters: [c1], manifests: [b.yaml]}")
		w.deploy(db, "v=v3")
		w.stageIs("production", StageAwaitingApproval, "")
		w.runs("c1", "shop/db c1 0 Progressing behind", "shop/web c1 2 Ready behind")
	})
}

func TestVersionsGiveNoClusterARevisionThatHasNotReachedIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.relays["c2"].Down()
	w.deny("a", "not today")
	files := onThree(chart())
	w.deploy(files)
	w.runs("", "shop/web c3 1 Ready web-1.0.0", "shop/web c1 0 Progressing behind failed", "shop/web c2 0 Unknown behind")

	w.relay.Intercept(nil)
	w.relays["c3"].Down()
	w.deploy(files.replacing("c2, c3", "c2"), "v=2")
	w.runs("c3", "shop/web c3 1 Unknown behind")
}

func TestAMalformedContextHidesNoOthersVersions(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		id := w.installed(app("db", "c1", te.ConfigMap("b", "1")))
		w.put(id.Key()+"status/", "garbage")
		w.runs("c1", string(id)+"/ 0 Unknown", "shop/web c1 1 Ready")
	})
}

// isRemarked waits for the remarks about the only application.
func (w *world) isRemarked(want ...string) {
	w.Helper()
	w.comesToLines(func() (lines []string) {
		listed, _, err := w.List(w.Context(), "", 10)
		for _, r := range must(w.Remarks(w.Context(), must(listed, err)(w)))(w)[listed[0].ID] {
			lines = append(lines, fmt.Sprintf("%s: %s", r.Reason, r.Message))
		}
		return lines
	}, want...)
}

func TestAPausedRolloutAndAnOfflineClusterAreRemarkedOn(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w, files := newVirtualWorld(t), rolling("{steps: [1, 2, 100%]}")
		w.deployed(files)
		w.isRemarked()
		w.relay.Down()
		run := w.deploy(files, "v=new")
		w.comesTo("c2", "a=new")
		const deferred = "Deferred: the rollout of web leaves 1 of 3 clusters until they can be reached"
		w.isRemarked("RollingOut: the rollout of web is at step 1 of 3", deferred)
		must(w.PauseRollout(t.Context(), "shop", "web"))(t)
		w.isRemarked("Paused: the rollout of web is at step 1 of 3", deferred)

		must(w.Cancel(t.Context(), "shop"))(t)
		w.ends(run, ac.Failed)
		w.isRemarked()
		w.reports(PlanQuery{}, "the rollout to have stopped", func(r PlanReport) bool { return strings.Contains(r.Rollouts[0].StopMessage, "Cancelled") })
	})
}

func TestARolloutThatHasUndoneItselfIsRemarkedOnUntilTheNextRevision(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		w.deploy(staged("{steps: [1], timeout: 5s, onFailure: rollback}"), "v=bad")
		w.isRemarked("RolledBack: revision 2 failed its rollout, which has gone back to revision 1")
		if origin := must(w.History(w.Context(), "shop"))(w)[2].Origin; !origin.Automatic || origin.Author != "" {
			w.Errorf("the rollback's origin is %+v", origin)
		}
		w.deployed(staged("{}"), "v=v4")
		w.isRemarked()
	})
}

func TestAFailedPlanIsRemarkedOnUntilItSucceeds(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.deployed(onThree(planned("{deploy: [{apply: [a.yaml]}], backup: [{apply: [b.yaml]}]}")))
		w.deny("b", "not today")
		w.plansAre(w.trigger("backup", TriggerOptions{}), "backup:FatalError@c1 backup:Complete@c2,c3")
		w.isRemarked("PlanFailed: plan backup of db has failed on c1")
		w.relay.Intercept(nil)
		w.idle()
		w.plansAre(w.trigger("backup", TriggerOptions{Clusters: []string{"c1"}}), "backup:Complete@c1")
		w.isRemarked()
	})
}
