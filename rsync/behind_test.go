package rsync

import (
	"fmt"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// waitsAtFirstRevision waits until a path shows a health of an earlier revision.
func (w *world) waitsAtFirstRevision(id ac.ID, path string, health ac.Health, drift ac.Drift) {
	w.Helper()
	const revision = 1
	w.sees(id, fmt.Sprintf("%q to be %s at revision %d, with drift %q", path, health, revision, drift), func(s sights) bool {
		if s[""].Health == ac.Ready {
			w.Errorf("an earlier revision's health has passed for the application's:\n%v", s)
		}
		o := s[path]
		return o.Behind && o.Revision == revision && !o.Partial && o.Health == health && o.Drift == drift
	})
}

func TestAStoppedRolloutShowsWhatTheUntouchedClustersHave(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	first := folder{
		"app.yaml": "apps: [{name: web, clusters: [c1, c2], drift: correct, manifests: [web.yaml], rollout: {steps: [1]}}]",
		"web.yaml": te.Deployment("web", 1) + "---\n" + te.ConfigMap("a", "1") + "---\n" + te.ConfigMap("old", "1"),
	}
	w.ready(w.deploy(first))
	broken := first.replacing("[c1, c2]", "[c1, c2, c3]").replacing("[1]", "[1], timeout: 1s").
		with("web.yaml", failing(te.Deployment("web", 1))+"---\n"+te.ConfigMap("a", "2")+"---\n"+te.ConfigMap("new", "2"))
	w.ends(w.deploy(broken), ac.Failed)
	// c2 is now two revisions behind.
	run := w.deploy(broken.with("web.yaml", strings.Replace(broken["web.yaml"], "name: new", "name: newer", 1)))
	w.ends(run, ac.Failed)
	s := w.sees(run.ID, "the canary's trouble", func(s sights) bool {
		return s[""].Run == run.Status.Run && s[""].Reason == "CrashLoopBackOff" && s["web/c2"].Health == ac.Ready
	})
	if c2 := s["web/c2"]; !c2.Behind || c2.Revision != 1 || c2.Partial || *c2.Counts != (ac.HealthCounts{Ready: 3, Behind: 3}) {
		t.Errorf("c2 should have all of revision 1:\n%v", s)
	}
	if c3 := s["web/c3"]; !c3.Behind || c3.Revision != 0 || c3.Health != ac.Progressing || s["web/c1"].Behind {
		t.Errorf("c3 should have no revision, and c1 the current one:\n%v", s)
	}
	if got := *s[""].Counts; got != (ac.HealthCounts{Ready: 2, Degraded: 1, Progressing: 6, Behind: 3}) {
		t.Errorf("only the canary's resources may count as Ready or Degraded: %+v", got)
	}

	// A repair puts back what the cluster had, also what the current revision would prune.
	w.kubes["c2"].Patch("ConfigMap", "a", `{"data":{"key":"meddled"}}`)
	w.kubes["c2"].Delete("ConfigMap", "old")
	w.comesTo("c2", "a=1 old=1")
	w.sees(run.ID, "the repair", func(s sights) bool { return s["web/c2"].Health == ac.Ready && s.counts().Drifted == 0 })
	w.holds("c3", "")

	fixed := w.deploy(broken.replacing(", timeout: 1s", "").with("web.yaml", te.ConfigMap("a", "3")))
	w.ready(fixed)
	for key, value := range w.keys(fixed.ID.Key()) {
		if strings.HasSuffix(key, "/observed/") && (strings.Contains(value, "Behind") || strings.Contains(key, "old+ConfigMap")) {
			t.Errorf("%s is left, as %s", key, value)
		}
	}
}

func TestAnAppThatWaitsForAnotherShowsTheTroubleOfTheRevisionThatItHas(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		first := folder{
			"app.yaml": `
params: {v: {default: good}}
kinds: [{kind: ConfigMap, ready: "self.data.key == 'good' || self.data.vouched == self.data.key"}]
apps:
  - {name: db, clusters: [c1], manifests: [{path: a.yaml, expand: true}]}
  - {name: web, clusters: [c2], dependsOn: [db], manifests: [{path: b.yaml, expand: true}]}`,
			"a.yaml": te.ConfigMap("a", "${{ params.v }}"),
			"b.yaml": te.ConfigMap("b", "${{ params.v }}") + "---\n" + te.ConfigMap("old", "good"),
		}
		w.ready(w.deploy(first))
		run := w.deploy(first.with("b.yaml", te.ConfigMap("b", "${{ params.v }}")), "v=new")
		w.waitsAtFirstRevision(run.ID, "web", ac.Ready, "")

		w.kubes["c2"].Patch("ConfigMap", "b", `{"data":{"key":"meddled"}}`)
		w.kubes["c2"].Delete("ConfigMap", "old")
		w.waitsAtFirstRevision(run.ID, "web/c2/b+ConfigMap", ac.Progressing, ac.Changed)
		w.waitsAtFirstRevision(run.ID, "web/c2/old+ConfigMap", ac.Degraded, ac.Missing)
		s := w.becomes(run.ID, "", ac.Degraded, ac.ReasonMissing)
		if !strings.Contains(s[""].Message, "web on c2: revision 1: ConfigMap "+w.ns+"/old: someone has deleted it") {
			t.Errorf("the application says %q", s[""].Message)
		}
		w.holds("c2", "b=meddled")

		w.vouch("c1", "new")
		w.comesTo("c2", "b=new")
		w.kubes["c2"].Patch("ConfigMap", "b", `{"data":{"vouched":"new"}}`)
		w.ready(run)
	})
}

func TestAClusterThatWaitsIsShownTheSameAfterARestart(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		first := folder{
			"app.yaml": `
kinds: [{kind: ConfigMap, ready: "self.data.key != 'new' || self.data.vouched == 'new'"}]
apps: [{name: web, clusters: [c1, c2], manifests: [a.yaml], rollout: {steps: [1]}}]`,
			"a.yaml": te.ConfigMap("a", "1") + "---\n" + te.ConfigMap("old", "1") + "---\n" + te.ConfigMap("lost", "1"),
		}
		w.ready(w.deploy(first))
		run := w.deploy(first.with("a.yaml", te.ConfigMap("a", "new")))
		w.waitsAtFirstRevision(run.ID, "web/c2", ac.Ready, "")
		waiting := ac.Path{App: "web", Cluster: "c2"}.Key(run.ID)
		before := w.keys(waiting)

		w.stop()
		w.kubes["c2"].Delete("ConfigMap", "lost")
		w.start()
		w.waitsAtFirstRevision(run.ID, "web/c2/lost+ConfigMap", ac.Degraded, ac.Missing)
		w.waitsAtFirstRevision(run.ID, "web/c2", ac.Degraded, "")
		after := w.keys(waiting)
		// A record has the time of its last change, so this also shows that neither was Unknown for a moment.
		for _, name := range []string{"a+ConfigMap", "old+ConfigMap"} {
			key := ac.Path{App: "web", Cluster: "c2", Resource: name}.ObservedKey(run.ID)
			if before[key] == "" || after[key] != before[key] {
				t.Errorf("%s has gone from %s to %s", name, before[key], after[key])
			}
		}
		w.holds("c2", "a=1 old=1")

		for _, name := range []string{"c2", "c1"} {
			w.kubes[name].Patch("ConfigMap", "a", `{"data":{"vouched":"new"}}`)
		}
		w.ready(run)
		w.holds("c2", "a=new")
	})
}
