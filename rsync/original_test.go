package rsync

import (
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// These are cases that the original rsync gets wrong. The rest of them are among
// the guarantees' tests, and those that kill a server in internal/test/e2e.

func TestAnUnparsableManifestFailsItsContext(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.write(
		app("web", "c1", te.ConfigMap("before", "1"), "kind: [unclosed\n", te.Service("after")),
		app("db", "c1", "# only a comment\n", te.ConfigMap("db", "1")),
	)
	s := w.ends(w.install(id), ac.Failed)
	w.expect(s, "web/c1/unnamed1", ac.Failed, ac.ReasonInvalid, "line ")
	w.expect(s, "web/c1/before+ConfigMap", ac.Applied, "")
	w.expect(s, "web/c1/after+Service", ac.Pending, ac.ReasonDependencyFailed)
	w.expect(s, "", ac.Failed, ac.ReasonInvalid, "web on c1: unnamed1")
	w.expect(s, "db", ac.Instantiated, "")
}

func TestInstallsAtOnceShareOneRun(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	write := w.hold(w.relay, http.MethodPatch, "a")
	id := w.write(app("web", "c1", te.ConfigMap("a", "1")))
	runs := make([]Context, 8)
	var callers sync.WaitGroup
	for i := range runs {
		callers.Go(func() {
			var err error
			if runs[i], err = w.Install(t.Context(), id); err != nil || runs[i].Status.Run != 1 {
				t.Errorf("got %+v, %v; want run 1", runs[i], err)
			}
		})
	}
	callers.Wait()
	write.open()
	w.ends(runs[0], ac.Instantiated)
	if got := w.writes(); len(got) != 1 {
		t.Errorf("the writes were %v", got)
	}
}

func TestTheLastRequestWins(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.installed(app("web", "c1", te.ConfigMap("a", "1"), te.Service("b")))
	for range 3 {
		w.uninstall(id)
		w.uninstall(id)
		w.ends(w.install(id), ac.Instantiated)
		w.present("ConfigMap", "a")
		w.present("Service", "b")
	}
	w.install(id)
	w.ends(w.uninstall(id), ac.Terminated)
	w.absent("ConfigMap", "a")
	if left := w.keys("/mcsync/work/"); len(left) > 0 {
		t.Errorf("requests are left over: %v", left)
	}
}

func TestAnObjectThatIsGoneCountsAsDeleted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	id := w.installed(app("web", "c1", te.ConfigMap("a", "1"), te.CRD(group), te.Widget(group, "w")))
	w.kube.Delete("ConfigMap", "a")
	w.kube.In("").Delete("CustomResourceDefinition.apiextensions.k8s.io", "widgets."+group)
	te.Eventually(t, "the kind to go", func() error {
		if w.kube.In("").Get("CustomResourceDefinition.apiextensions.k8s.io", "widgets."+group) != nil {
			return errors.New("its CRD is still there")
		}
		return nil
	})

	s := w.ends(w.uninstall(id), ac.Terminated)
	w.expect(s, "web/c1/a+ConfigMap", ac.Deleted, "")
	w.expect(s, "web/c1/w+Widget", ac.Deleted, "")
}

func TestAnObjectThatWasNeverAppliedIsNotTouched(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	theirs := w.kube.Create(te.ConfigMap("theirs", "theirs"))
	id := w.write(app("web", "c1", te.Deployment("web", -1), te.ConfigMap("theirs", "ours")))
	w.ends(w.install(id), ac.Failed)
	w.ends(w.uninstall(id), ac.Terminated)
	if now := w.kube.Get("ConfigMap", "theirs"); now == nil || now.GetResourceVersion() != theirs.GetResourceVersion() {
		t.Errorf("it was %v, and is %v", theirs, now)
	}
}

func TestEveryDocumentOfAValueIsApplied(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.installed(app("web", "c1", te.ConfigMap("a", "1")+"---\n"+te.Service("b")+"---\n"+te.ConfigMap("c", "1")))
	w.present("ConfigMap", "a", "c")
	w.present("Service", "b")
	w.expect(w.ends(w.uninstall(id), ac.Terminated), "web/c1/a+ConfigMap", ac.Deleted, "")
	w.absent("ConfigMap", "a", "c")
	w.absent("Service", "b")
}

func TestACRDGoesBeforeItsInstanceWhereverItIsListed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group, namespace := w.ns+".example.com", w.ns+"-new"
	id := w.installed(
		app("user", "c1,c2,c3", te.WithMetadata(te.Widget(group, "w"), "namespace: "+namespace)),
		app("provider", "c1,c2,c3", te.CRD(group), te.Bare("Namespace", namespace)),
	)
	if got := w.writes(); len(got) != 3 || got[2] != "PATCH w" {
		t.Errorf("the writes were %v", got)
	}
	w.ends(w.uninstall(id), ac.Terminated)
	if got, want := w.writes()[3:], []string{"DELETE w", "DELETE widgets." + group, "DELETE " + namespace}; !slices.Equal(slices.Compact(got), want) {
		t.Errorf("the deletes were %v, want %v", got, want)
	}
}

func TestAClusterWithNoResourcesSucceeds(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.write(app("web", "c1,nowhere"), ac.App{Name: "unplaced"})
	s := w.ends(w.install(id), ac.Instantiated)
	for _, path := range []string{"web/c1", "web/nowhere", "web", "unplaced"} {
		w.expect(s, path, ac.Instantiated, "")
	}
	w.ends(w.uninstall(id), ac.Terminated)
}

// recorded loads a dump of what the original rsync left in etcd, for the world's namespace.
func (w *world) recorded(name string) ac.ID {
	w.Helper()
	dump := must(os.ReadFile("../appcontext/testdata/" + name + ".jsonl"))(w)
	for line := range strings.Lines(string(dump)) {
		var pair struct{ Key, Value string }
		must(pair, json.Unmarshal([]byte(line), &pair))(w)
		w.put(pair.Key, pair.Value)
	}
	w.put("/context/1001/meta/", `{"Namespace":"`+w.ns+`"}`)
	w.addCluster("lab+c1", w.relays["c1"])
	w.addCluster("lab+c2", w.relays["c2"])
	return "1001"
}

func TestWhatAnOrchestratorWroteIsInstalledAndNeverRewritten(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.recorded("a-written")
	before := w.keys(id.Key())
	if s := w.ends(w.install(id), ac.Instantiated); s[""].Counts.Applied != 14 {
		t.Errorf("the tree has 14 resources:\n%v", s)
	}
	after := w.keys(id.Key())
	for key, value := range before {
		if after[key] != value {
			t.Errorf("%s changed from %s to %s", key, value, after[key])
		}
	}
	if got := after["/context/1001/app/db/cluster/lab+c2/resource/db+Service/status/"]; got != `{"Status":"Applied"}` {
		t.Errorf("a resource's status is stored as %s", got)
	}
}

func TestWhatTheOriginalInstalledIsOursToUninstall(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.recorded("b-installed")
	w.kube.Create(te.WithMetadata(te.ConfigMap("db-config", "1"), "labels: {emco/deployment-id: 1001-db}"))
	w.kube.Create(te.WithMetadata(te.Deployment("web", 0), "labels: {emco/deployment-id: 1001-web}"))
	w.kube.Create(te.WithMetadata(te.ConfigMap("web-config", "1"), "labels: {emco/deployment-id: 1002-web}"))
	if err := w.Delete(t.Context(), string(id)); !errors.Is(err, ErrRefused) {
		t.Errorf("deleting it while installed gave %v", err)
	}

	s := w.ends(w.uninstall(id), ac.Terminated)
	w.absent("ConfigMap", "db-config")
	w.absent("Deployment.apps", "web")
	w.present("ConfigMap", "web-config")
	w.expect(s, "web/lab+c1/web-config+ConfigMap", ac.Deleted, ac.ReasonKept, "not ours")
	if left := w.keys("/mcsync/inventory/"); len(left) > 0 {
		t.Errorf("the inventory still has %v", left)
	}
}

func TestWhatTheOriginalAddedToOurLineageIsOursToUninstall(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	first := w.installed(web("c1", "a=1"))
	// The original was back for a while, and made this update.
	tree := w.tree(web("c1", "a=1 b=1"))
	tree.StatusID = first
	next := must(w.contexts.Create(t.Context(), tree))(t)
	w.kube.Create(te.WithMetadata(te.ConfigMap("b", "1"), "labels: {emco/deployment-id: "+string(first)+"-web}"))
	w.put(first.Key()+"status/", `{"Status":"Updated"}`)
	w.put(next.Key()+"status/", `{"Status":"Instantiated"}`)

	w.ends(w.install(next), ac.Instantiated)
	w.ends(w.uninstall(next), ac.Terminated)
	w.absent("ConfigMap", "a", "b")
}
