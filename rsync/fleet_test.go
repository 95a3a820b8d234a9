package rsync

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// sized is a chart for the clusters with tier=edge, whose ConfigMap a says their size.
var sized = folder{
	"app.yaml": `
params: {size: {default: medium}}
overrides:
  - {clusterSelector: size=small, params: {size: small}}
  - {clusterSelector: size=large, params: {size: large}}
apps:
  - name: web
    clusterSelector: tier=edge
    helm: {chart: chart, values: {size: "${{ params.size }}"}}
`,
	"chart/Chart.yaml":       chartYAML,
	"chart/templates/a.yaml": te.ConfigMap("a", "{{ .Values.size }}"),
}

func TestAClusterThatJoinsOrIsRelabelledGetsItsBranchAndNoOtherIsTouched(t *testing.T) {
	t.Parallel()
	w, renders := newCountingWorld(newIdleWorld(t, withKey))
	w.label("c1", "tier=edge")
	run := w.deployed(sized)
	w.holds("c1", "a=medium")
	w.wasSent("c1", "+a")
	w.ready(run)
	// A list alone can show it Ready, before the watch that follows has arrived.
	te.Eventually(t, "the watch on c1", func() error {
		if !slices.ContainsFunc(w.relay.Requests(), func(r te.Request) bool { return strings.Contains(r.Query, "watch=") }) {
			return errNotYet
		}
		return nil
	})
	asked := len(w.relay.Requests())

	w.label("c2", "tier=edge", "size=small")
	w.shows(run.ID, "web/c2/a+ConfigMap", ac.Applied, "")
	w.holds("c2", "a=small")
	w.label("c2", "size=large")
	w.comesTo("c2", "a=large")
	w.sees(run.ID, "both to be Ready", func(s sights) bool { return s[""].Health == ac.Ready && s.counts().Ready == 2 })

	kubeconfig := filepath.Join(w.dir, "c3.yaml")
	content := must(os.ReadFile(kubeconfig))(t)
	if err := os.Remove(kubeconfig); err != nil {
		t.Fatal(err)
	}
	must(w.AddCluster(t.Context(), ClusterSpec{Name: "new", Kubeconfig: content, Labels: map[string]string{"tier": "edge"}}))(t)
	w.shows(run.ID, "web/new", ac.Instantiated, "")
	w.holds("c3", "a=medium")

	if s := w.ends(run, ac.Instantiated); s[""].Counts.Applied != 3 {
		t.Errorf("three resources should be applied:\n%v", s)
	}
	if now := must(w.Get(t.Context(), "shop"))(t); now.Revision != 1 || len(w.relay.Requests()) != asked || renders.Load() != 4 {
		t.Errorf("revision %d, %d renderings, and c1 was asked %v", now.Revision, renders.Load(), w.relay.Requests()[asked:])
	}
	w.indexIsExact()
}

func TestAClusterThatStopsMatchingKeepsItsObjectsUntilItIsPruned(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.label("c1", "tier=edge")
	w.label("c2", "tier=edge")
	run := w.deployed(sized)
	w.label("c2", "tier=egde")
	w.expect(w.shows(run.ID, "", ac.Instantiated, ac.ReasonUnselected), "web/c2", ac.Instantiated, ac.ReasonUnselected, "--prune-clusters")

	next := w.deploy(sized, "size=huge")
	w.expect(w.ends(next, ac.Instantiated), "web/c2/a+ConfigMap", ac.Applied, ac.ReasonUnselected)
	w.holds("c1", "a=huge")
	w.holds("c2", "a=medium")

	w.label("c2", "tier=edge")
	w.comesTo("c2", "a=huge")
	w.shows(next.ID, "", ac.Instantiated, "")

	w.label("c2", "tier")
	pruned := must(w.ApplyBundle(t.Context(), w.pack(sized, "size=huge"), ApplyOptions{PruneClusters: true}))(t)
	w.expect(w.ends(pruned, ac.Instantiated), "web/c2/a+ConfigMap", ac.Deleted, "")
	w.holds("c1", "a=huge")
	w.holds("c2", "")
	w.indexIsExact()
}

func TestAClusterThatIsReachedLateHasItsChartRenderedThen(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.label("c1", "tier=edge")
	w.label("c2", "tier=edge")
	w.deployed(sized)
	w.relays["c2"].Down()
	run := w.deploy(sized.with("chart/templates/a.yaml", te.ConfigMap("b", "{{ .Release.IsUpgrade }}")))
	s := w.until(run.ID, "c1 to be done", func(s statuses) bool { return s["web/c1"].State == ac.Instantiated && s["web/c2"].Reason != "" })
	w.expect(s, "", ac.Instantiating, ac.ReasonUnreachable, "web on c2")
	w.becomes(run.ID, "", ac.Unknown, ac.ReasonNotApplied)
	w.holds("c2", "a=medium")

	w.relays["c2"].Up()
	w.ready(run)
	w.holds("c2", "b=true")
}

func TestAClusterThatIsRemovedByForceIsGivenUp(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.label("c1", "tier=edge")
	w.label("c2", "tier=edge")
	run := w.deployed(sized)
	if err := os.Remove(filepath.Join(w.dir, "c2.yaml")); err != nil {
		t.Fatal(err)
	}
	must(w.RemoveCluster(t.Context(), "c2", true))(t)
	w.shows(run.ID, "web/c2/a+ConfigMap", ac.Deleted, ac.ReasonAbandoned)
	w.ready(run)
	w.uninstalled("shop")
	w.holds("c2", "a=medium")
	if err := w.Delete(t.Context(), "shop"); err != nil {
		t.Error(err)
	}
	for key := range w.keys("/") {
		if strings.Contains(key, "shop") {
			t.Errorf("%s is left", key)
		}
	}
	w.indexIsExact()
}

func TestWhatIsWrongWithAnAppFileIsRefusedBeforeAnythingIsApplied(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.refuses(w.pack(sized), `"tier=edge" matches none of the 3 clusters`)
	w.label("c1", "tier=edge")
	w.label("c2", "tier=edge", "size=small")
	w.refuses(w.pack(sized.replacing("{default: medium}", "{}")), "web on c1", "size")
	w.refuses(w.pack(sized.with("chart/templates/b.yaml", "\n{{ .Values.no.such }}")), "web on c1, c2", "b.yaml:2")
	w.refuses(w.pack(sized.with("chart/templates/b.yaml", `{{ if eq .Values.size "small" }}{{ fail "too small" }}{{ end }}`)), "web on c2", "too small")
	w.relays["c2"].Down()
	w.refuses(w.pack(sized.with("chart/templates/b.yaml", `{{ if eq .Values.size "small" }}{{ fail "too small" }}{{ end }}`)), "web on c2", "too small")
	w.relays["c2"].Up()
	w.wasSent("c1", "")

	fixed := sized.replacing("{default: medium}", "{default: medium, immutable: true}")
	w.deployed(fixed)
	w.refuses(w.pack(fixed, "size=huge"), "size", "immutable")
}

func TestAChartThatRefusesOneClusterFailsOnlyThere(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.label("c1", "tier=edge")
	w.label("c2", "tier=edge")
	w.deployed(sized)
	w.kubes["c2"].Create(te.Secret("veto", "x"))
	picky := sized.with("chart/templates/a.yaml", `{{ if lookup "v1" "Secret" .Release.Namespace "veto" }}{{ fail "not here" }}{{ end }}`+te.ConfigMap("b", "1"))
	run := w.deploy(picky)
	s := w.ends(run, ac.Failed)
	w.expect(s, "web/c1", ac.Instantiated, "")
	w.expect(s, "web/c2", ac.Failed, ac.ReasonRenderFailed, "not here")
	w.becomes(run.ID, "", ac.Degraded, ac.ReasonRenderFailed)
	w.holds("c2", "a=medium")

	w.kubes["c2"].Delete("Secret", "veto")
	if again := w.deployed(picky); again.ID != run.ID {
		t.Error("an unchanged apply made a revision")
	}
	w.holds("c2", "b=1")
}

func TestWhatHasNotChangedIsNeitherRenderedNorStoredAgain(t *testing.T) {
	t.Parallel()
	w, renders := newCountingWorld(newIdleWorld(t, func(c *Config) { c.KeepRevisions = 2 }))
	files := sized.replacing("apps:", "apps:\n  - {name: db, clusters: [c1], manifests: [db.yaml]}").
		with("db.yaml", te.ConfigMap("db", "0")).
		with("chart/templates/a.yaml", te.ConfigMap("a", "{{ randAlpha 12 }}"))
	w.label("c1", "tier=edge")
	w.label("c2", "tier=edge")
	first := w.deployed(files)
	// Other tests' CRDs may make the two clusters differ, and so their renderings.
	renders.Store(0)
	if again := w.deployed(files.replacing("apps:", "# A comment.\r\napps:")); again.ID != first.ID {
		t.Error("a comment made a revision")
	}
	w.sent("c1")
	var sizes []int
	for i := 1; i <= 4; i++ {
		w.deployed(files.with("db.yaml", te.ConfigMap("db", fmt.Sprint(i))))
		w.wasSent("c1", "+db")
		sizes = append(sizes, len(w.keys(ac.ManifestPrefix)))
	}
	if renders.Load() != 0 || sizes[1] != sizes[3] {
		t.Errorf("the chart was rendered %d more times, and the pool grew as %v", renders.Load(), sizes)
	}
	w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), ac.Instantiated)
	w.wasSent("c1", "+db")
}

func TestTheAppFilesNamespaceIsCreatedAndNeverDeleted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	top, own := w.ns+"-top", w.ns+"-own"
	files := folder{"a.yaml": te.ConfigMap("a", "1"), "app.yaml": fmt.Sprintf(`
namespace: %s
apps:
  - {name: web, clusters: [c1], manifests: [a.yaml]}
  - {name: db, clusters: [c1], manifests: [a.yaml], namespace: %s}`, top, own)}
	if differences := must(w.DiffBundle(t.Context(), w.pack(files), ApplyOptions{}))(t); len(differences) != 4 || differences[3].Change != ChangeCreate {
		t.Errorf("two Namespaces and two ConfigMaps should be new: %v", differences)
	}
	w.ready(w.deploy(files))
	if w.kube.In(top).Get("ConfigMap", "a") == nil || w.kube.In(own).Get("ConfigMap", "a") == nil {
		t.Error("each namespace should have the ConfigMap")
	}
	w.uninstalled("shop")
	for _, name := range []string{top, own} {
		if ns := w.kube.In("").Get("Namespace", name); ns == nil || ns.GetDeletionTimestamp() != nil || len(ns.GetAnnotations()) > 0 || w.kube.In(name).Get("ConfigMap", "a") != nil {
			t.Errorf("%s should stay, empty and unmarked: %v", name, ns)
		}
	}
}

func TestSecretsAreEncryptedInEtcdAndHiddenEverywhere(t *testing.T) {
	t.Parallel()
	w := newWorld(t, withKey)
	const password, token = "correct-horse-battery", "c3RhcGxlLXRva2Vu"
	files := folder{
		"app.yaml": `
params: {password: {secret: true}, image: {default: "example.com/job:1"}}
apps:
  - {name: web, clusters: [c1], manifests: [secret.yaml]}
  - {name: db, clusters: [c1], plans: {deploy: [{apply: [job.yaml], until: Applied}]}}`,
		"secret.yaml": `{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {token: ` + token + `}}`,
		"job.yaml":    strings.Replace(te.Job("login", "login ${{ params.password }}"), "example.com/job:1", "${{ params.image }}", 1),
	}
	w.deployed(files, "password="+password)
	if live := fmt.Sprint(w.object("Job.batch", "login"), w.object("Secret", "s")); !strings.Contains(live, password) || !strings.Contains(live, token) {
		t.Errorf("the cluster should have the values: %s", live)
	}

	// The API server answers a changed Job with its whole pod template.
	changed := w.pack(files, "password="+password, "image=example.com/job:2")
	shown := fmt.Sprint(must(w.DiffBundle(t.Context(), changed, ApplyOptions{}))(t), must(w.Render(t.Context(), changed, RenderOptions{}))(t)[1])
	w.expect(w.ends(must(w.ApplyBundle(t.Context(), changed, ApplyOptions{}))(t), ac.Failed), "db/c1", ac.Failed, ac.ReasonImmutable)
	for where, text := range map[string]string{"etcd": fmt.Sprint(w.keys("/")), "the log": w.logText(), "a diff or a rendering": shown} {
		if strings.Contains(text, password) || strings.Contains(text, token) {
			t.Errorf("%s has a secret", where)
		}
	}
	for key, value := range w.keys(ac.ManifestPrefix) {
		if strings.Contains(key, "/blob/") && !strings.HasPrefix(value, "!sealed:") {
			t.Errorf("%s is not encrypted", key)
		}
	}

	w.stop()
	// A server would not even start without the key, were it not for this.
	must(w.etcd.Client.Delete(t.Context(), "/mcsync/key/", clientv3.WithPrefix()))(t)
	w.config.Keys = nil
	w.Synchronizer = must(New(t.Context(), w.config))(t)
	w.start()
	w.expect(w.ends(must(w.Retry(t.Context(), "shop"))(t), ac.Failed), "", ac.Failed, ac.ReasonSealed, "--key-file")
	w.present("Secret", "s")
}
