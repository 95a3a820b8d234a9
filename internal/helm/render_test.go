package helm

import (
	"encoding/json"
	"errors"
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
