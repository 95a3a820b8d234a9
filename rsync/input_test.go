package rsync

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/text/encoding/unicode"
	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/source"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// applyFiles applies a folder of files, or its app.yaml if it has one, as the command line does.
func (w *world) applyFiles(name string, files map[string]string) (Context, error) {
	w.Helper()
	dir := w.TempDir()
	for file, content := range files {
		must(file, os.WriteFile(filepath.Join(dir, file), []byte(content), 0o600))(w)
	}
	path, flags := dir, source.Flags{Name: name, Namespace: w.ns, Clusters: []string{"c1"}}
	if files["app.yaml"] != "" {
		path, flags = filepath.Join(dir, "app.yaml"), source.Flags{}
	}
	b, dir, err := source.Load(w.Context(), []string{path}, nil, flags)
	if err == nil {
		_, err = appfile.Parse(b, dir)
	}
	if err != nil {
		return Context{}, err
	}
	return w.ApplyBundle(w.Context(), Bundle(*b), ApplyOptions{})
}

// applyText applies one file of these documents, and waits for the run to end in a state.
func (w *world) applyText(name string, want ac.State, documents ...string) statuses {
	w.Helper()
	return w.ends(must(w.applyFiles(name, map[string]string{"a.yaml": strings.Join(documents, "---\n")}))(w), want)
}

// uninstalled uninstalls a lineage, which must succeed.
func (w *world) uninstalled(name string) statuses {
	w.Helper()
	return w.ends(w.uninstall(ac.ID(name)), ac.Terminated)
}

// object returns an object that must be on c1.
func (w *world) object(kind, name string) *unstructured.Unstructured {
	w.Helper()
	u := w.kube.Get(kind, name)
	if u == nil {
		w.Fatalf("%s %s should be on c1", kind, name)
	}
	return u
}

// hasField checks how a field of a live object prints. One that is absent prints as <nil>.
func (w *world) hasField(kind, name, path, want string) {
	w.Helper()
	got, _, _ := unstructured.NestedFieldNoCopy(w.object(kind, name).Object, strings.Split(path, ".")...)
	if fmt.Sprint(got) != want {
		w.Errorf("%s %s: %s is %v, want %s", kind, name, path, got, want)
	}
}

// writesNothing checks that c1 gets no write while act runs.
func (w *world) writesNothing(what string, act func()) {
	w.Helper()
	before := len(w.writes())
	act()
	if got := w.writes()[before:]; len(got) > 0 {
		w.Errorf("%s wrote %v", what, got)
	}
}

func TestEmptyDocumentsAreSkippedAndNothingIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	if s := w.applyText("shop", ac.Instantiated, "", "null\n", te.ConfigMap("a", "1"), "# later\n", "~\n", ""); s[""].Counts.Applied != 1 {
		t.Errorf("there is one object:\n%v", s)
	}
	for _, nothing := range []string{"", "# later\n---\nnull\n", "apiVersion: v1\nkind: List\nitems: []\n"} {
		if _, err := w.applyFiles("shop", map[string]string{"a.yaml": nothing}); err == nil || !strings.Contains(err.Error(), "has no objects") {
			t.Errorf("%q gave %v", nothing, err)
		}
		// A tree need not have come from files.
		if _, err := w.ApplyTree(t.Context(), "shop", w.tree(app("shop", "c1", nothing+"\n")), ApplyOptions{}); !errors.Is(err, ErrInvalid) {
			t.Errorf("a tree of %q gave %v", nothing, err)
		}
	}
	w.present("ConfigMap", "a")
}

func TestListsAreExpanded(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const roles = "apiVersion: rbac.authorization.k8s.io/v1\nkind: RoleList\nitems:\n- metadata: {name: a}\n"
	const list = "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: ConfigMap, metadata: {name: c}}\n"
	w.applyText("shop", ac.Instantiated, list, roles+"- metadata: {name: b}\n")
	w.present("ConfigMap", "c")
	w.present(roleKind, "a", "b")

	w.applyText("shop", ac.Instantiated, list, roles)
	w.present(roleKind, "a")
	w.absent(roleKind, "b")
}

func TestFilesGiveTheSameObjectsHoweverTheyWereSaved(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	appFile := "apiVersion: mcsync/v1\nkind: CompositeApp\nname: shop\nnamespace: " + w.ns +
		"\napps:\n  - name: web\n    clusters: [c1]\n    manifests: [café.yaml]\n"
	menu := te.Bare("ConfigMap", "menu") + "data:\n  text: |\n    crème brûlée\n    # no comment\n    ---\n    寿司\n"
	each := func(save func(string) string) func(...string) string {
		return func(documents ...string) string { return save(strings.Join(documents, "---\n")) }
	}
	install := func(save func(...string) string) map[string]*unstructured.Unstructured {
		files := map[string]string{"app.yaml": save(appFile), "café.yaml": save(menu, te.Secret("login", "señor"))}
		w.ends(must(w.applyFiles("", files))(t), ac.Instantiated)
		w.hasField("ConfigMap", "menu", "data.text", "crème brûlée\n# no comment\n---\n寿司\n")
		objects := map[string]*unstructured.Unstructured{"menu": w.object("ConfigMap", "menu"), "login": w.object("Secret", "login")}
		for _, u := range objects {
			for _, field := range []string{"uid", "resourceVersion", "creationTimestamp", "managedFields"} {
				unstructured.RemoveNestedField(u.Object, "metadata", field)
			}
		}
		w.uninstalled("shop")
		return objects
	}

	clean := install(each(func(s string) string { return s }))
	for name, save := range map[string]func(...string) string{
		"BOM":              each(func(s string) string { return "\ufeff" + s }),
		"BOM and CRLF":     each(func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }),
		"comments":         each(func(s string) string { return "# é\n" + strings.ReplaceAll(s, "\nkind:", " # à\n\n# ü\nkind:") }),
		"stray separators": each(func(s string) string { return "---\n--- # first\n" + s + "---\n\n---" }),
		"UTF-16": each(func(s string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s))(t)
		}),
		"JSON": func(documents ...string) (stream string) {
			for _, document := range documents {
				stream += string(must(yaml.YAMLToJSON([]byte(document)))(t)) + "\r\n"
			}
			return stream
		},
	} {
		if got := install(save); !reflect.DeepEqual(got, clean) {
			t.Errorf("%s:\n got %v\nwant %v", name, got, clean)
		}
	}
}

func TestScalarsAreParsedOnceAsKubectlDoes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	w.applyText("shop", ac.Instantiated, te.CRD(group), te.Widget(group, "w")+
		`spec: {bare: yes, quoted: "yes", mode: 0644, zip: "0644", large: 9007199254740993, exponent: "1e3", date: 2001-02-03}`)
	want := map[string]any{
		"bare": true, "quoted": "yes", "mode": int64(0o644), "zip": "0644", "large": int64(9007199254740993), "exponent": "1e3", "date": "2001-02-03",
	}
	if got := w.object("Widget."+group, "w").Object["spec"]; !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %#v\nwant %#v", got, want)
	}
}

func TestEveryCharacterArrives(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// The server reads an apply as YAML, which has rules of its own for most of these.
	const text = "\x00\x1b\x7f a\u0085b \u009f\u00a0\u2028\ufeff\ufffe\uffff\U0001f363 \\/<&"
	w.applyText("shop", ac.Instantiated, te.ConfigMap("a", text))
	w.hasField("ConfigMap", "a", "data.key", text)
}

func TestAManifestExportedFromALiveClusterApplies(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.installed(app("old", "c2", te.Service("web"), te.Deployment("web", 0), te.Job("web", "run"), te.Secret("web", "1")))
	kinds := []string{"Service", "Deployment.apps", "Job.batch", "Secret"}
	var exported []string
	for _, kind := range kinds {
		exported = append(exported, string(must(yaml.Marshal(w.kubes["c2"].Get(kind, "web").Object))(t)))
	}
	address, _, _ := unstructured.NestedString(w.kubes["c2"].Get("Service", "web").Object, "spec", "clusterIP")

	w.applyText("shop", ac.Instantiated, exported...)
	for _, r := range w.relay.Requests() {
		for _, serverSet := range []string{`"uid"`, `"managedFields"`, `"status"`, `"generation"`, "controller-uid", address} {
			if strings.Contains(string(r.Body), serverSet) {
				t.Errorf("%s was sent: %s", serverSet, r.Body)
			}
		}
	}
	w.writesNothing("applying it again", func() { w.applyText("shop", ac.Instantiated, exported...) })
	w.uninstalled("shop")
	for _, kind := range kinds {
		w.absent(kind, "web")
	}
}

func TestNamesWithColonsAndNamesakesGetDistinctKeys(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	other := te.Namespace(t, te.Clusters(t)[0])
	names := []string{"system:a", "a+Role", "a b?c#d", "é", "a"}
	var roles []string
	for _, name := range names {
		roles = append(roles, fmt.Sprintf("apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata: {name: %q}\n", name))
	}
	s := w.applyText("shop", ac.Instantiated, append(roles, te.WithMetadata(roles[4], "namespace: "+other))...)
	for _, key := range []string{"system:a+Role", "a%2BRole+Role", "a+Role@" + w.ns, "a+Role@" + other} {
		w.expect(s, "shop/c1/"+key, ac.Applied, "")
	}
	if w.kube.In(other).Get(roleKind, "a") == nil {
		t.Error("the namesake should be there")
	}

	w.writesNothing("applying it again", func() {
		w.applyText("shop", ac.Instantiated, append(roles, te.WithMetadata(roles[4], "namespace: "+other))...)
	})
	// The one that stays changes its key, and not its identity.
	w.applyText("shop", ac.Instantiated, roles...)
	w.present(roleKind, names...)
	if w.kube.In(other).Get(roleKind, "a") != nil {
		t.Error("the namesake should be pruned")
	}
	w.uninstalled("shop")
	w.absent(roleKind, names...)
}

func TestTheSameObjectTwiceInOneAppIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	_, err := w.applyFiles("shop", map[string]string{
		"a.yaml": te.ConfigMap("x", "1"),
		"b.yaml": "---\n" + te.WithMetadata(te.ConfigMap("x", "1"), "namespace: "+w.ns),
	})
	if err == nil || !strings.Contains(err.Error(), "a.yaml:1") || !strings.Contains(err.Error(), "b.yaml:2") {
		t.Errorf("got %v, want both places", err)
	}

	// Only the cluster knows that these two are one.
	role := clusterRole(w.ns)
	s := w.applyText("shop", ac.Failed, te.WithMetadata(role, "namespace: a"), te.WithMetadata(role, "namespace: b, labels: {b: c}"))
	w.expect(s, "shop/c1/"+w.ns+"+ClusterRole@b", ac.Failed, ac.ReasonDuplicate, "+ClusterRole@a")
}

func TestATrackingLabelThatWouldBeInvalidIsShortened(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	long := strings.Repeat("a", 62)
	w.ends(must(w.applyFiles("", map[string]string{
		"app.yaml": fmt.Sprintf("apiVersion: mcsync/v1\nkind: CompositeApp\nname: shop\nnamespace: %s\napps:\n"+
			"- {name: %sx, clusters: [c1], manifests: [x.yaml]}\n- {name: %[2]sy, clusters: [c1], manifests: [y.yaml]}", w.ns, long),
		"x.yaml": te.Deployment("x", 0), "y.yaml": te.Deployment("y", 0),
	}))(t), ac.Instantiated)
	label := w.object("Deployment.apps", "x").GetLabels()[cluster.TrackingLabel]
	if got := w.kube.List("Deployment.apps", cluster.TrackingLabel+"="+label); len(got) != 1 {
		t.Errorf("the label %q selects %d objects", label, len(got))
	}
}

func TestAClusterScopedObjectLosesItsNamespace(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	crd := strings.Replace(te.CRD(group), "Namespaced", "Cluster", 1)
	apply := func(namespace string) {
		w.applyText("shop", ac.Instantiated, crd, te.WithMetadata(clusterRole(w.ns), namespace), te.WithMetadata(te.Widget(group, "w"), namespace))
	}
	apply("namespace: nowhere")
	w.kube = w.kube.In("")
	w.present(clusterRoleKind, w.ns)
	w.present("Widget."+group, "w")
	w.writesNothing("naming another namespace", func() { apply("namespace: elsewhere") })
	w.uninstalled("shop")
	w.absent(clusterRoleKind, w.ns)
}

func TestGenerateNameMakesOneObjectARevision(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	job := strings.Replace(te.Job("migrate-", "run"), "{name:", "{generateName:", 1)
	jobs := func() (names []string) {
		for _, u := range w.kube.List("Job.batch", "") {
			names = append(names, u.GetName())
		}
		if len(names) != 2 || !strings.HasPrefix(names[0], "migrate-") {
			t.Fatalf("the jobs are %v", names)
		}
		return names
	}
	var lost atomic.Bool
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch && lost.CompareAndSwap(false, true) {
			next.ServeHTTP(httptest.NewRecorder(), r)
			answer(rw, http.StatusInternalServerError, "the answer was lost")
			return
		}
		next.ServeHTTP(rw, r)
	})
	w.applyText("shop", ac.Instantiated, job, job)
	first := jobs()
	w.stop()
	w.start()
	w.writesNothing("applying it again", func() { w.applyText("shop", ac.Instantiated, job, job) })
	if again := jobs(); !slices.Equal(again, first) {
		t.Errorf("the jobs were %v, and are %v", first, again)
	}
}

func TestGenerateNameNamesAnewInTheNextRevision(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	job := strings.Replace(te.Job("migrate-", "run"), "{name:", "{generateName:", 1)
	w.applyText("shop", ac.Instantiated, job)
	first := w.kube.List("Job.batch", "")[0].GetName()
	w.applyText("shop", ac.Instantiated, job, te.ConfigMap("a", "1"))
	if jobs := w.kube.List("Job.batch", ""); len(jobs) != 1 || jobs[0].GetName() == first {
		t.Errorf("%s should be replaced: %v", first, jobs)
	}
}

func TestAMisspeltFieldFailsAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	strict := strings.Replace(te.CRD(group), "x-kubernetes-preserve-unknown-fields: true", "properties: {size: {type: integer}}", 1)
	w.applyText("old", ac.Instantiated, strict, te.ConfigMap("old", "1"))
	for _, tt := range []struct{ name, text, field string }{
		{"top", te.Bare("ConfigMap", "a") + "dta: {}", "dta"},
		{"case", te.Service("a") + "  clusterIp: None", "spec.clusterIp"},
		{"type", te.Deployment("a", 0) + "      hostNetwork: sure", "spec.template.spec.hostNetwork"},
		{"quantity", te.Deployment("a", 0) + "      overhead: {cpu: lots}", "quantities must match"},
		{"metadata", te.WithMetadata(te.Widget(group, "a"), "lables: {}"), "metadata.lables"},
		{"custom", te.Widget(group, "a") + "sise: 1", "sise"},
		{"old", strict + "---\n" + te.Bare("ConfigMap", "old") + "dta: {}", "dta"},
	} {
		before := len(w.writes())
		w.expect(w.applyText(tt.name, ac.Failed, tt.text), "", ac.Failed, ac.ReasonInvalid, tt.field)
		if got := w.writes()[before:]; len(got) != 1 {
			t.Errorf("%s: the writes were %v", tt.name, got)
		}
	}
}

func TestSecretStringDataIsFoldedIntoData(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	secret := te.Bare("Secret", "login") + "data: {a: b2xk}\nstringData:\n  a: new\n"
	w.applyText("shop", ac.Instantiated, secret+"  b: gone\n")
	w.hasField("Secret", "login", "data", "map[a:bmV3 b:Z29uZQ==]")
	w.applyText("shop", ac.Instantiated, secret)
	w.hasField("Secret", "login", "data", "map[a:bmV3]")
	w.writesNothing("the same values as data", func() {
		w.applyText("shop", ac.Instantiated, te.Bare("Secret", "login")+"data: {a: bmV3}")
	})
}

func TestAMalformedSecretShowsNoValue(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const value, pin = "correct horse battery", "q7z"
	encoded := base64.StdEncoding.EncodeToString([]byte(value))
	secret := te.Bare("Secret", "login")
	var shown strings.Builder
	for _, body := range []string{"data: {key: %s}", "stringData: {key: [%s]}", "stringData: %s", "stringData: {key: '%s}"} {
		_, err := w.applyFiles("shop", map[string]string{"a.yaml": secret + fmt.Sprintf(body, value)})
		if err == nil {
			t.Errorf("%s was accepted", body)
		}
		fmt.Fprintln(&shown, err)
	}
	// These pass the parser, and are the server's to refuse.
	for _, body := range []string{
		"type: kubernetes.io/dockerconfigjson\nstringData: {.dockerconfigjson: %s}", "type: kubernetes.io/tls\nstringData: {tls.key: %s}", "stringdata: {key: %s}",
	} {
		s := w.applyText("shop", ac.Failed, secret+fmt.Sprintf(body, value))
		w.expect(s, "", ac.Failed, ac.ReasonInvalid)
		fmt.Fprintln(&shown, s)
	}
	w.admit(func(*admissionv1.AdmissionRequest) string { return "weak: " + pin + " and " + encoded })
	s := w.applyText("shop", ac.Failed, fmt.Sprintf("apiVersion: v1\nkind: Secret\nmetadata: {generateName: a-}\nstringData: {a: %s, b: %s}", pin, value))
	w.expect(s, "", ac.Failed, ac.ReasonDenied, "weak: [redacted] and [redacted]")

	fmt.Fprintln(&shown, s, w.logText())
	if text := shown.String(); strings.Contains(text, value) || strings.Contains(text, encoded) {
		t.Errorf("the value shows in:\n%s", text)
	}
}
