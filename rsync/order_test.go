package rsync

import (
	"errors"
	"net/http"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// gated has an app db whose ConfigMap is Ready once someone sets its open to "yes".
var gated = folder{
	"app.yaml": `
kinds: [{kind: ConfigMap, ready: "self.metadata.name != 'db' || self.data.open == 'yes'"}]
apps:
  - {name: web, clusters: [c1, c3], manifests: [web.yaml], dependsOn: [{app: db, until: Ready}]}
  - {name: db, clusters: [c1, c2], manifests: [db.yaml]}`,
	"web.yaml": te.ConfigMap("web", "1"),
	"db.yaml":  te.ConfigMap("db", "1"),
}

func (w *world) open(cluster, value string) {
	w.kubes[cluster].Patch("ConfigMap", "db", `{"data":{"open":"`+value+`"}}`)
}

func TestADependencyMeansTheSameClusterOrElseAll(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.deploy(gated)
		s := w.shows(run.ID, "db", ac.Instantiated, "")
		w.expect(s, "web/c1", ac.Instantiating, ac.ReasonDependency, "waiting until db is Ready")
		w.expect(s, "web/c3", ac.Instantiating, ac.ReasonDependency, "on all its clusters")
		w.open("c1", "yes")
		w.shows(run.ID, "web/c1", ac.Instantiated, "")
		w.holds("c3", "")
		w.open("c2", "yes")
		w.ends(run, ac.Instantiated)

		// It holds on an update,
		w.open("c1", "no")
		run = w.deploy(gated.with("web.yaml", te.ConfigMap("web", "2")))
		w.shows(run.ID, "db", ac.Instantiated, "")
		w.holds("c1", "db=1 web=1")
		w.open("c1", "yes")
		w.ends(run, ac.Instantiated)

		// and in reverse on an uninstall.
		held := w.hold(w.relays["c3"], http.MethodDelete, "web")
		run = w.uninstall(run.ID)
		w.await(held.reached, "the deletion on c3")
		w.expect(w.shows(run.ID, "web/c1", ac.Terminated, ""), "db/c2", ac.Terminating, ac.ReasonDependency, "depend on it")
		w.holds("c1", "db=1")
		w.holds("c2", "db=1")
		held.open()
		w.ends(run, ac.Terminated)
	})
}

func TestAFailurePassesToDependentsAndNothingHangs(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		s := w.ends(w.deploy(gated.with("db.yaml", job("db", "", "", true))), ac.Failed)
		w.expect(s, "db", ac.Instantiated, "")
		w.expect(s, "web/c3/web+ConfigMap", ac.Pending, ac.ReasonDependencyFailed, "will not be Ready", "BackoffLimitExceeded")

		s = w.ends(w.deploy(gated.with("db.yaml", te.ConfigMap("db", "1")+"nonsense: 1")), ac.Failed)
		w.expect(s, "web/c1", ac.Failed, ac.ReasonDependencyFailed, "db+ConfigMap of db failed")
		w.holds("c3", "")
	})
}

func TestAClusterThatJoinsWaitsForItsDependencies(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.label("c1", "web=1")
		run := w.deploy(gated.replacing("clusters: [c1, c3]", "clusterSelector: web"))
		w.shows(run.ID, "db", ac.Instantiated, "")
		w.open("c1", "yes")
		w.ends(run, ac.Instantiated)
		w.label("c3", "web=1")
		w.shows(run.ID, "", ac.Instantiating, ac.ReasonDependency)
		w.holds("c3", "")
		w.open("c2", "yes")
		w.ends(run, ac.Instantiated)
		w.holds("c3", "web=1")
	})
}

func TestAJobThatItsTTLRemovedStillSatisfiesItsDependents(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := gated.with("db.yaml", job("db", "", "ttlSecondsAfterFinished: 0,", false))
		w.deployed(files)
		w.comesTo("c1", "web=1")
		te.Eventually(t, "the Job to go", func() error {
			if w.kube.Get("Job.batch", "db") != nil {
				return errors.New("it is there")
			}
			return nil
		})
		w.sent("c1")
		w.deployed(files.with("web.yaml", te.ConfigMap("web", "2")))
		w.wasSent("c1", "+web")
	})
}

func TestAnOrchestratorsDependenciesAndWaitsHold(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		front := app("web", "c1", te.ConfigMap("a", "1"), te.ConfigMap("b", "1"), te.ConfigMap("c", "1"))
		front.Clusters[0].Resources[0].WaitOn, front.Clusters[0].Resources[2].WaitOn = "c+ConfigMap", "b+ConfigMap"
		front.DependsOn = []ac.Dependency{{App: "db", Until: "Ready", Wait: time.Minute}}
		run := w.install(w.write(front, app("db", "c2", job("db", "", "", false))))
		w.ends(run, ac.Instantiated)
		w.wasSent("c1", "+b +c +a")
		done := w.kubes["c2"].Get("Job.batch", "db").Object["status"].(map[string]any)["completionTime"].(string)
		if completed := must(time.Parse(time.RFC3339, done))(t); w.object("ConfigMap", "b").GetCreationTimestamp().Sub(completed) < time.Minute {
			t.Errorf("web should have begun a minute after db completed, at %v", completed)
		}
	})
}

func TestEMCOsFiveHooksRun(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.kube.Create(te.ConfigMap("there", "theirs"))
		a := web("c1", "a=1")
		one := func(name string) []ac.Resource {
			return []ac.Resource{{Name: name + "+Job", Manifest: job(name, "", "", false)}}
		}
		a.Clusters[0].Hooks = map[string][]ac.Resource{
			"crd-install": app("", "c1", te.ConfigMap("there", "ours"), te.ConfigMap("absent", "ours")).Clusters[0].Resources,
			"pre-install": one("before"), "post-install": one("after"), "pre-delete": one("drain"), "post-delete": one("sweep"), "test": one("test"),
		}
		id := w.installed(a)
		w.wasSent("c1", "+absent +before +a +after")
		w.holds("c1", "a=1 absent=ours there=theirs")
		w.ends(w.install(id), ac.Instantiated)
		w.wasSent("c1", "")

		w.ends(w.uninstall(id), ac.Terminated)
		if got, want := w.sent("c1"), "+drain -a +sweep -"; got[:len(want)] != want {
			t.Errorf("the uninstall sent %q", got)
		}
		w.holds("c1", "there=theirs")
		w.absent("Job.batch", "before", "after", "drain", "sweep")
		w.ends(w.uninstall(id), ac.Terminated)
		w.wasSent("c1", "")
	})
}
