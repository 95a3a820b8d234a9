package helm

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// chartOf makes a chart named web from pairs of a path and its content.
func chartOf(pairs ...string) Chart {
	c := Chart{"Chart.yaml": []byte(metadata("web"))}
	for i := 0; i < len(pairs); i += 2 {
		c[pairs[i]] = []byte(pairs[i+1])
	}
	return c
}

func metadata(name string, more ...string) string {
	return "apiVersion: v2\nname: " + name + "\nversion: 1.0.0\n" + strings.Join(more, "\n")
}

func jobOf(template string, pairs ...string) Job {
	return Job{Chart: chartOf(append(pairs, "templates/a.yaml", template)...), Release: Release{Name: "shop", Namespace: "prod"}}
}

func newRenderer(t *testing.T, limits Limits) *Renderer {
	r := NewRenderer(limits)
	t.Cleanup(r.Close)
	return r
}

func wantText(t *testing.T, r *Renderer, job Job, want string) {
	t.Helper()
	out, err := r.Render(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, f := range out.Manifests {
		texts = append(texts, strings.TrimSpace(string(f.Content)))
	}
	if diff := cmp.Diff(want, strings.Join(texts, "|")); diff != "" {
		t.Error(diff)
	}
}

func wantFault(t *testing.T, r *Renderer, job Job, parts ...string) string {
	t.Helper()
	_, err := r.Render(t.Context(), job)
	fault, ok := errors.AsType[*Error](err)
	if !ok {
		t.Fatalf("got %v, want an *Error", err)
	}
	for _, part := range parts {
		if !strings.Contains(fault.Message, part) {
			t.Errorf("%q lacks %q", fault.Message, part)
		}
	}
	return fault.Message
}

func TestBuiltInObjects(t *testing.T) {
	r := newRenderer(t, Limits{})
	job := jobOf(`{{ with .Release }}{{ .Name }} {{ .Namespace }} {{ .Service }} {{ .Revision }} {{ .IsInstall }} {{ .IsUpgrade }}{{ end }}`+
		` {{ .Chart.Name }} {{ .Files.Get "files/x" }} {{ .Values.n }} {{ kindOf .Values.n }} {{ .Values.kept }} {{ hasKey .Values "gone" }}`,
		"files/x", "text", "values.yaml", "{kept: k, gone: g}")
	job.Values = json.RawMessage(`{"n": 10000000, "gone": null}`)
	wantText(t, r, job, "shop prod Helm 1 true false web text 1e+07 float64 k false")
	job.Release.Upgrade, job.Release.Revision = true, 4
	wantText(t, r, job, "shop prod Helm 4 false true web text 1e+07 float64 k false")
}

func TestOutput(t *testing.T) {
	out, err := newRenderer(t, Limits{}).Render(t.Context(), jobOf("\n---a: 1\n---\n\n---\nb: |\n  text",
		"Chart.yaml", metadata("web", "dependencies:",
			"- {name: db, version: 1.x, alias: one}", "- {name: db, version: 1.x, alias: two}", "- {name: spare, version: 1.x, condition: spare.enabled}"),
		"values.yaml", "spare: {enabled: false}",
		"templates/NOTES.txt", "notes", "templates/_x.tpl", "partial", "templates/empty.yaml", " \n", "templates/dashes.yaml", "---\n",
		"crds/a.yaml", "a: '{{ raw }}'", "crds/README.md", "no",
		"charts/db/Chart.yaml", metadata("db"), "charts/db/crds/b.yaml", "b: 1", "charts/db/templates/NOTES.txt", "notes",
		"charts/db/templates/c.yaml", "name: {{ .Chart.Name }}",
		"charts/spare/Chart.yaml", metadata("spare"), "charts/spare/crds/d.yaml", "d: 1", "charts/spare/templates/e.yaml", "e: 1"))
	if err != nil {
		t.Fatal(err)
	}
	want := &Output{
		CRDs: []File{{"web/charts/one/crds/b.yaml", []byte("b: 1")}, {"web/crds/a.yaml", []byte("a: '{{ raw }}'")}},
		Manifests: []File{
			{"web/charts/one/templates/c.yaml", []byte("name: one\n")},
			{"web/charts/two/templates/c.yaml", []byte("name: two\n")},
			{"web/templates/a.yaml", []byte("a: 1\n\n---\nb: |\n  text\n")},
		},
	}
	if diff := cmp.Diff(want, out); diff != "" {
		t.Error(diff)
	}
}

func TestSubchartsLeaveNothingBehind(t *testing.T) {
	r := newRenderer(t, Limits{})
	job := jobOf(`{{ .Values.imported }} {{ .Values.seen }} {{ $_ := set .Values "seen" true }}`,
		"Chart.yaml", metadata("web", "dependencies:", "- {name: db, version: 1.x, tags: [store], import-values: [data]}"),
		"values.yaml", "{seen: false, global: {site: paris}}",
		"charts/db-1.0.0.tgz", tgz(t, chartOf("Chart.yaml", metadata("db"),
			"values.yaml", "exports: {data: {imported: 5432}}", "templates/db.yaml", "{{ .Values.global.site }}")))
	for range 2 {
		job.Values = nil
		wantText(t, r, job, "paris|5432 false")
		job.Values = json.RawMessage(`{"tags": {"store": false}}`)
		wantText(t, r, job, "false")
	}
}

func TestCapabilities(t *testing.T) {
	r := newRenderer(t, Limits{})
	job := jobOf(`{{ with .Capabilities }}{{ .KubeVersion.Version }} {{ .KubeVersion.Minor }} {{ .HelmVersion.Version }}`+
		`{{ range list "apps/v1" "ours/v1/Site" "a.io/v1" "a.io/v1/Widget" "a.io/v0" }} {{ $.Capabilities.APIVersions.Has . }}{{ end }}{{ end }}`,
		"Chart.yaml", metadata("web", `kubeVersion: ">=1.30.0"`),
		"crds/widget.yaml", "---\nkind: CustomResourceDefinition\nspec: {group: a.io, names: {kind: Widget}, versions: [{name: v0}, {name: v1, served: true}]}")
	wantText(t, r, job, kubeVersion+".0 "+kubeVersion[3:]+" "+helmVersion+" true false false false false")
	job.Cluster = &Capabilities{Version: "v1.31.2-eks-1", Major: "1", Minor: "31+", APIs: []string{"ours/v1/Site"}}
	wantText(t, r, job, "v1.31.2-eks-1 31+ "+helmVersion+" false true true true false")
	job.Cluster = &Capabilities{Version: "v1.29.0"}
	wantFault(t, r, job, "kubeVersion >=1.30.0", "v1.29.0")
}

func TestVersionsMatchGoMod(t *testing.T) {
	mod, err := os.ReadFile("../../../go.mod")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"helm.sh/helm/v4 " + helmVersion + "\n", "k8s.io/client-go v0" + kubeVersion[2:] + "."} {
		if !strings.Contains(string(mod), want) {
			t.Errorf("go.mod lacks %q; update capabilities.go", want)
		}
	}
}

func TestFaults(t *testing.T) {
	r := newRenderer(t, Limits{})
	list, shouting := jobOf(""), jobOf("")
	list.Values, shouting.Release.Name = json.RawMessage("[]"), "SHOP"
	for want, job := range map[string]Job{
		"web/templates/a.yaml:2":           jobOf("\n{{ if }}"),
		"a.yaml:1:3): give a host":         jobOf(`{{ required "give a host" .Values.host }}`),
		"_x.tpl:2":                         jobOf(`{{ include "x" . }}`, "templates/_x.tpl", "{{ define `x` }}\n{{ .Values.a.b }}{{ end }}"),
		"nested reference name: x":         jobOf(`{{ define "x" }}{{ include "x" . }}{{ end }}{{ include "x" . }}`),
		`function "env" not defined`:       jobOf(`{{ env "HOME" }}`),
		`function "expandenv" not defined`: jobOf(`{{ expandenv "$HOME" }}`),
		"library chart":                    jobOf("", "Chart.yaml", metadata("web", "type: library")),
		"missing from charts/: db":         jobOf("", "Chart.yaml", metadata("web", "dependencies: [{name: db}]")),
		`apiVersion "v3"`:                  jobOf("", "Chart.yaml", "{apiVersion: v3, name: web, version: 1.0.0}"),
		"cannot load values.yaml":          jobOf("", "values.yaml", "a: ["),
		"charts/db.tgz: not a chart":       jobOf("", "charts/db.tgz", "text"),
		"Chart.yaml file is missing":       {Release: Release{Name: "shop"}},
		"values must be a map":             list,
		`release name "SHOP"`:              shouting,
	} {
		if got := wantFault(t, r, job, want); len(got) > 2000 || strings.Contains(got, "\n") {
			t.Errorf("not brief: %s", got)
		}
	}
}

func TestNoFilesOrNames(t *testing.T) {
	path := filepath.Join(t.TempDir(), "private")
	if err := os.WriteFile(path, []byte("private"), 0o600); err != nil {
		t.Fatal(err)
	}
	job := jobOf(`[{{ .Files.Get "` + path + `" }}{{ .Files.Get "../..` + path + `" }}{{ getHostByName "localhost" }}]`)
	wantText(t, newRenderer(t, Limits{}), job, "[]")
}
