package observe

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/store"
)

func inWorld(t *testing.T, scenarios map[string]func(w *world)) {
	for name, scenario := range scenarios {
		t.Run(name, func(t *testing.T) { synctest.Test(t, func(t *testing.T) { scenario(newWorld(t)) }) })
	}
}

func TestWhichRevisionAClusterHas(t *testing.T) {
	inWorld(t, map[string]func(*world){
		"a rollout stops at the canary": func(w *world) {
			w.installed("web c1,c2 a=1 same=1 dropped=1")
			w.revise("web c1,c2,c3 a=bad same=1 added=1")
			w.observe()
			w.shows(": Progressing NotApplied", "web/c1: Ready at 1", "web/c2: Ready at 1", "web/c3: Progressing NotApplied at 0", "web: Progressing NotApplied partly at 1")
			w.apply("c1")
			w.endRun(ac.Failed)
			w.shows(": Degraded Unhealthy", "web: Degraded Unhealthy", "web/c1: Degraded Unhealthy", "web/c1/dropped: -",
				"web/c2: Ready at 1", "web/c2/a: Ready at 1", "web/c2/same: Ready", "web/c2/dropped: Ready at 1", "web/c2/added: -",
				"web/c3: Progressing NotApplied at 0", "web/c3/a: -")
			if got, want := *w.stored("").Counts, (ac.HealthCounts{Ready: 3, Degraded: 1, Progressing: 5, Behind: 2}); got != want {
				w.Errorf("the application counts %+v, want %+v", got, want)
			}
		},
		"several revisions have passed it by": func(w *world) {
			w.installed("web c1 a=1 b=1")
			w.revise("web c1 a=1")
			w.revise("web c1 a=1 b=1 c=1")
			w.revise("web c1 a=4 b=1")
			w.observe()
			w.shows("web/c1: Ready at 1", "web/c1/a: Ready at 1", "web: Ready at 1", ": Progressing NotApplied")
		},
		"a later revision left its app as it was": func(w *world) {
			w.installed("web c1 a=1", "db c1 b=1")
			w.installed("web c1 a=1", "db c1 b=2")
			w.revise("web c1 a=3", "db c1 b=2")
			w.observe()
			w.shows("web/c1: Ready at 2", "db/c1: Ready")
		},
		"the head only drops an object, or changes a hook": func(w *world) {
			w.installed("web c1 a=1 b=1", "db c1 c=1")
			w.revise("web c1 a=1", "db c1 c=1 migration")
			w.observe()
			w.shows("web/c1: Ready at 1", "web/c1/b: Ready at 1", "db/c1: Ready at 1", ": Progressing NotApplied")
			w.apply("c1")
			w.shows("web/c1: Ready", "web/c1/b: -", "db/c1: Ready", ": Ready")
		},
		"its pre-upgrade hook runs, and then it is half way": func(w *world) {
			w.installed("web c1 a=1 b=1")
			w.revise("web c1 a=2 b=2")
			w.observe()
			w.apply("c1", "hook")
			w.shows("web/c1: Ready at 1")
			w.apply("c1", "a")
			w.shows("web/c1: Progressing NotApplied partly at 1", "web/c1/a: Ready", "web/c1/b: Ready at 1", "web: Progressing NotApplied")
			w.endRun(ac.Failed)
			w.shows("web/c1: Degraded NotApplied partly at 1")
		},
		"an earlier run got half way": func(w *world) {
			w.installed("web c1 a=1 b=1")
			w.revise("web c1 a=2 b=2")
			w.apply("c1", "a")
			w.revise("web c1 a=3 b=3")
			w.observe()
			w.shows("web/c1: Ready partly at 1", "web/c1/a: Ready at 2", "web/c1/b: Ready at 1")
		},
		"a rollback has yet to reach the canary": func(w *world) {
			w.installed("web c1,c2 a=1")
			w.revise("web c1,c2 a=bad")
			w.apply("c1", "a")
			w.revise("web c1,c2 a=1")
			w.observe()
			w.shows("web/c1: Degraded Unhealthy at 2", "web/c2: Ready", ": Degraded Unhealthy")
		},
		"it is offline, and not rendered": func(w *world) {
			w.installed("web c1 a=1")
			w.revise("web c1").Spec.Targets[ac.Path{App: "web", Cluster: "c1"}] = spec.Target{}
			w.offline["c1"] = true
			w.observe()
			w.shows("web/c1: Unknown Unreachable at 1", ": Unknown NotApplied")
		},
		"a run has ended while it was offline": func(w *world) {
			w.installed("web c1 a=1")
			w.revise("web c1,c2 a=2 added=1")
			w.offline["c1"], w.offline["c2"] = true, true
			w.observe()
			w.endRun(ac.Failed)
			w.shows("web/c1: Unknown Unreachable at 1", "web/c2: Unknown Unreachable at 0", ": Unknown Unreachable")
		},
		"a run that succeeded has spared an object": func(w *world) {
			w.installed("web c1 a=1 spared=1")
			w.revise("web c1 a=1")
			w.observe()
			w.shows("web/c1: Ready at 1")
			w.endRun(ac.Instantiated)
			w.shows("web/c1: Ready", "web/c1/spared: -", ": Ready")
		},
		"the head removes an app, and moves its object": func(w *world) {
			w.installed("web c1 a=1", "old c1 b=1 c=1")
			head := w.revise("web c1 a=2 b=2").Spec
			head.Apps = append(head.Apps, spec.App{Name: "old"})
			head.Targets[ac.Path{App: "old", Cluster: "c1"}] = spec.Target{Leaving: true}
			w.observe()
			w.endRun(ac.Failed)
			w.shows("old: Ready at 1", "old/c1/b: Ready at 1", "old/c1/c: Ready at 1", "web/c1: Ready at 1", "web/c1/b: -", ": Degraded NotApplied")
			w.apply("c1")
			w.shows("old: -", "old/c1: -", "old/c1/b: -", "old/c1/c: -", ": Ready")
		},
		"its cluster is renamed": func(w *world) {
			from, to := ac.Path{App: "web", Cluster: "c1"}, ac.Path{App: "web", Cluster: "paris"}
			w.installed("web c1 a=1")
			w.revise("web paris a=2")
			w.observe()
			w.shows("web/paris: Progressing NotApplied at 0")
			lastApplied, entry := w.lastApplied[from], w.inventory[configMap("c1", "a")]
			lastApplied.Formerly, entry.Cluster = from, to.Cluster
			w.live[configMap("paris", "a")] = w.live[configMap("c1", "a")]
			w.deliver([]store.Delivery{entry, {App: to.App, Cluster: to.Cluster, LastApplied: &lastApplied}})
			w.shows("web/paris: Ready at 1")
		},
	})
}

func TestAnEarlierRevisionIsJudgedTruthfully(t *testing.T) {
	inWorld(t, map[string]func(*world){
		"it breaks, is edited and loses objects": func(w *world) {
			w.installed("web c1 broken=1 edited=1 lost=1 dropped=1")
			w.revise("web c1 broken=2 edited=2 lost=2")
			w.observe()
			w.shows("web/c1: Ready at 1")
			w.live[configMap("c1", "broken")].Object["data"] = map[string]any{"key": "bad"}
			w.live[configMap("c1", "edited")].SetAnnotations(nil)
			delete(w.live, configMap("c1", "lost"))
			delete(w.live, configMap("c1", "dropped"))
			w.shows("web/c1/broken: Degraded Unhealthy at 1", "web/c1/edited: Ready Changed at 1", "web/c1/lost: Degraded Missing Missing at 1",
				"web/c1/dropped: Degraded Missing Missing at 1", "web/c1: Degraded Unhealthy at 1", ": Degraded Unhealthy")
			if all := w.stored(""); !strings.HasPrefix(all.Message, "web on c1: revision 1: ConfigMap default/broken") || all.Counts.Drifted != 3 || all.Counts.Ready != 0 {
				w.Errorf("the application is %s", all.Encode())
			}
			if got := fmt.Sprint(w.repairs); got != "[{web c1 edited} {web c1 lost} {web c1 dropped}]" {
				w.Errorf("the repairs are %s", got)
			}
		},
		"it is repaired although its app has no rollout": func(w *world) {
			w.installed("web c1 a=1")
			w.revise("web c1 a=2").Spec.Apps[0].Rollout = nil
			w.observe()
			delete(w.live, configMap("c1", "a"))
			w.shows("web/c1: Degraded Missing at 1")
			w.asksToRepair("web/c1/a")
		},
		"once a hook has begun, only what is deleted is repaired": func(w *world) {
			w.installed("web c1 edited=1 lost=1")
			w.revise("web c1 edited=2 lost=2")
			w.observe()
			w.apply("c1", "hook")
			w.live[configMap("c1", "edited")].SetAnnotations(nil)
			delete(w.live, configMap("c1", "lost"))
			w.shows("web/c1/edited: Ready Changed at 1", "web/c1/lost: Degraded Missing Missing at 1")
			w.asksToRepair("web/c1/lost")
		},
		"by its own rules": func(w *world) {
			w.installed("web c1 a=1")
			w.revise("web c1 a=1 b=1").Tree.Kinds[0].Degraded = "true"
			w.observe()
			w.shows("web/c1/a: Ready at 1", "web/c1: Ready at 1")
			w.apply("c1")
			w.shows("web/c1/a: Degraded Unhealthy")
		},
		"with its own secrets hidden": func(w *world) {
			first := w.installed("web c1 a=1")
			first.Spec.Targets[ac.Path{App: "web", Cluster: "c1"}].Rendered.Secrets = []string{"old-password"}
			w.revise("web c1 a=2")
			w.live[configMap("c1", "a")].Object["status"] = map[string]any{"said": "old-password is wrong"}
			w.observe()
			w.settle()
			if all := fmt.Sprint(w.etcd); strings.Contains(all, "old-password") || !strings.Contains(all, "[redacted] is wrong") {
				w.Errorf("etcd has %s", all)
			}
		},
		"the run's own apply is no drift, although its receipt is late": func(w *world) {
			w.installed("web c1 a=1")
			w.revise("web c1 a=2")
			w.observe()
			w.settle()
			tree := w.observedTree
			w.observedTree = nil
			w.apply("c1")
			w.observedTree = tree
			if w.shows("web/c1/a: Progressing NotApplied at 1"); len(w.events)+len(w.repairs) > 0 {
				w.Errorf("it has led to %v and %v", w.events, w.repairs)
			}
		},
	})
}

func TestAnOrchestratorIsNeverToldOfAnEarlierRevisionsHealth(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t)
		w.installed("web c1 a=1 dropped=1")
		w.revise("web c1 a=2")
		clear(w.lastApplied)
		for i := range w.revisions {
			w.revisions[i].Spec = nil
		}
		w.observe()
		w.compat = []ac.ID{w.id}
		w.shows("web/c1: Ready at 1")
		target := ac.Path{App: "web", Cluster: "c1"}.Key(w.id)
		for key, want := range map[string]string{clusterReadyKey: "false", "resource/a/" + resourceReadyKey: "false", "resource/dropped/" + resourceReadyKey: "", collectedKey: ""} {
			if got := w.etcd[target+key]; got != want {
				t.Errorf("%s is %q, want %q", key, got, want)
			}
		}
	})
}

func TestWaitingCostsLittle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t)
		for i := range 5 {
			w.installed(fmt.Sprint("web c1,c2 b=1 c=1 a=", i))
		}
		w.revise("web c1,c2 b=1 c=1 a=new")
		w.observe()
		w.settle()
		if w.loads != 1 || len(w.clusters["c1"].objects) != 3 {
			t.Errorf("%d revisions were read, and %d objects are watched on c1", w.loads, len(w.clusters["c1"].objects))
		}
		w.writes = 0
		w.endRun(ac.Failed)
		if w.settle(); w.writes != 1 {
			t.Errorf("the end of the run took %d writes, and should change only the application's record", w.writes)
		}
		w.writes = 0
		w.apply("c1")
		if w.settle(); w.writes != 4 || w.clusters["c1"].objects[2].earlier != nil {
			t.Errorf("c1's turn took %d writes, and should change only one resource and the three levels above", w.writes)
		}
	})
}
