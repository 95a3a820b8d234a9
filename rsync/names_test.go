package rsync

import (
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestTwoNamesOfOneClusterWithDifferentContentAreNamed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.secondName()
	files := folder{
		"app.yaml": "apps: [{name: web, clusters: [c1, paris, c2], drift: correct, manifests: [{path: a.yaml, expand: true}]}]",
		"a.yaml":   strings.Join([]string{te.ConfigMap("a", "${{ cluster.name }}"), te.Secret("b", "key-of-${{ cluster.name }}"), te.ConfigMap("same", "1")}, "\n---\n"),
	}
	run := w.deployed(files)
	seen := w.sees(run.ID, "one name to have lost each object that differs", func(s sights) bool {
		return s[""].Run == run.Status.Run && s[""].Counts.Degraded == 2 && s[""].Counts.Ready == 7
	})
	for _, resource := range []string{"a+ConfigMap", "b+Secret"} {
		lost, want := seen["web/c1/"+resource], "c1 and paris are one cluster, and the manifest for paris has replaced this one"
		if lost.Health == ac.Ready {
			lost, want = seen["web/paris/"+resource], "paris and c1 are one cluster, and the manifest for c1 has replaced this one"
		}
		if lost.Reason != ac.ReasonDuplicate || lost.Drift != "" || !strings.Contains(lost.Message, want) {
			t.Errorf("%s reads %+v", resource, lost)
		}
	}
	if reasons := w.eventReasons(); slices.Contains(reasons, "Drifted") || slices.Contains(reasons, "Correcting") {
		t.Errorf("it was taken for drift: %v", reasons)
	}

	// The message's advice works.
	w.ready(w.deploy(files.replacing("c1, paris", "c1")))
	w.hasField("ConfigMap", "a", "data.key", "c1")
}

func TestAnObjectCopiedFromAnotherClusterIsDrift(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	run := w.deploy(folder{
		"app.yaml": "apps: [{name: web, clusters: [c1, c2], manifests: [{path: a.yaml, expand: true}]}]",
		"a.yaml":   te.ConfigMap("a", "${{ cluster.name }}"),
	})
	w.ready(run)
	theirs := w.kubes["c2"].Get("ConfigMap", "a").GetAnnotations()["mcsync.io/hash"]
	w.kube.Patch("ConfigMap", "a", `{"metadata":{"annotations":{"mcsync.io/hash":"`+theirs+`"}},"data":{"key":"c2"}}`)
	w.sees(run.ID, "drift", func(s sights) bool {
		a := s["web/c1/a+ConfigMap"]
		return a.Drift == ac.Changed && a.Health == ac.Ready
	})
}

func TestAWordOfASecretLeavesNamesReadable(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := folder{
		"app.yaml": "apps: [{name: web, clusters: [c1], manifests: [a.yaml]}]",
		"a.yaml": strings.Join([]string{
			te.Secret("login", "prometheus"), te.ConfigMap("prometheus", "1"),
			te.ConfigMap("prometheus-adapter", "1"),
		}, "\n---\n"),
	}
	for _, d := range must(w.DiffBundle(t.Context(), w.pack(files), ApplyOptions{}))(t) {
		if strings.Contains(d.Object, "[redacted]") {
			t.Errorf("the diff names %s", d.Object)
		}
	}
	files = files.with("a.yaml", te.Secret("login", "prometheus")+"\n---\n"+te.WithMetadata(te.ConfigMap("prometheus-adapter", "1"), "labels: {a: prometheus!}"))
	w.expect(w.ends(w.deploy(files), ac.Failed), "web/c1/prometheus-adapter+ConfigMap", ac.Failed, ac.ReasonInvalid, "/prometheus-adapter: ", `"[redacted]!"`)
}
