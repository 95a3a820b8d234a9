package rsync

import (
	"fmt"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// With two clusters, the run stays in memory after it has ended.
func TestARepairDoesNotHideAFailure(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.deny("refused", "admission webhook denied the request")
		web := app("web", "c1,c2", te.ConfigMap("a", "1"))
		web.Policy.CorrectDrift = true
		web.Clusters[0].Resources[0].Manifest += "---\n" + te.Secret("refused", "some-password")
		run := w.apply("shop", web)
		w.ends(run, ac.Failed)

		w.kube.Delete("ConfigMap", "a")
		w.comesTo("c1", "a=1")
		w.rests()
		s := w.ends(run, ac.Failed)
		w.expect(s, "web/c1/a+ConfigMap", ac.Failed, ac.ReasonDenied)
	})
}

func TestARemovedAppsConfigurationIsPrunedOnceNoPodNamesIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	deployment := func(conf, annotations string) string {
		manifest := strings.Replace(te.Deployment("web", 1), "name: main,", "name: main, envFrom: [{configMapRef: {name: "+conf+"}}],", 1)
		return strings.Replace(manifest, "    metadata: {", "    metadata: {annotations: {"+annotations+"}, ", 1)
	}
	files := folder{
		"app.yaml": "apps: [{name: web, clusters: [c1], manifests: [web.yaml]}, {name: conf, clusters: [c1, c2], manifests: [conf.yaml]}]",
		"web.yaml": deployment("old", ""), "conf.yaml": te.ConfigMap("old", "1"),
	}
	w.ready(w.deploy(files))
	run := w.deployed(folder{
		"app.yaml": "apps: [{name: web, clusters: [c1], manifests: [web.yaml]}]",
		"web.yaml": te.ConfigMap("new", "1") + "---\n" + deployment("new", sandbox.FailAnnotation+": x"),
	})
	w.holds("c1", "new=1 old=1")

	w.kube.Patch("Deployment.apps", "web", `{"spec":{"template":{"metadata":{"annotations":null}}}}`)
	w.comesTo("c1", "new=1")
	w.shows(run.ID, "", ac.Instantiated, "")
}

func TestAPlanThatIsCancelledBeforeItBeginsNeverRuns(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.deployed(planned("{deploy: [{apply: [a.yaml]}], backup: [{run: [held.yaml]}]}").replacing("clusters: [c1]", "clusters: [c1, c2]"))
		for range 5 {
			backup := w.trigger("backup", TriggerOptions{Clusters: []string{"c1"}})
			must(w.Cancel(t.Context(), "shop"))(t)
			w.plansAre(backup, "backup:FatalError@c1")
			w.rests()
		}
	})
}

// etcd allows a transaction 128 operations.
func TestMoreRepairsThanOneTransactionHoldsAreAllMade(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		const objects = 150
		var manifests []string
		for i := range objects {
			manifests = append(manifests, te.ConfigMap(fmt.Sprint("m", i), "1"))
		}
		w.ready(w.web("shop", ac.Policy{CorrectDrift: true}, manifests...))

		// The next server finds them all missing at once.
		w.stop()
		for i := range objects {
			w.kube.Delete("ConfigMap", fmt.Sprint("m", i))
		}
		w.start()
		te.Eventually(t, "all to be back", func() error {
			if back := len(w.kube.List("ConfigMap", cluster.TrackingLabel)); back != objects {
				return fmt.Errorf("%d are", back)
			}
			return nil
		})
	})
}
