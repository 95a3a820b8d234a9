package render

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// countedCharts renders with Helm, and counts how often.
type countedCharts struct {
	*helm.Renderer
	count atomic.Int32
}

func (c *countedCharts) Render(ctx context.Context, job helm.Job) (*helm.Output, error) {
	c.count.Add(1)
	return c.Renderer.Render(ctx, job)
}

func newCountedCharts(t *testing.T) *countedCharts {
	charts := &countedCharts{Renderer: helm.NewRenderer(helm.Limits{})}
	t.Cleanup(charts.Close)
	return charts
}

// chartApp defines the app web on c1, c2 and c3. helmKeys go into its helm key, and pairs are the
// names and contents of its chart's files. The file v.yaml has a number.
func chartApp(t *testing.T, helmKeys string, pairs ...string) *appfile.Definition {
	t.Helper()
	b := &bundle.Bundle{AppFile: "app.yaml", Files: map[string][]byte{
		"app.yaml": []byte("apiVersion: mcsync/v1\nkind: CompositeApp\nname: shop\nparams: {n: {default: 20000000}}\n" +
			"apps: [{name: web, clusters: [c1, c2, c3], helm: {chart: c, " + helmKeys + "}}]"),
		"v.yaml": []byte("file: 20000000"),
	}}
	err := appfile.Gather(b, "", func(need appfile.Need) []error {
		if need.Use == appfile.HelmChart {
			b.Files[need.Path+"/Chart.yaml"] = []byte("{apiVersion: v2, name: c, version: 1.0.0}")
			for i := 0; i < len(pairs); i += 2 {
				b.Files[need.Path+"/"+pairs[i]] = []byte(pairs[i+1])
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	def, err := appfile.Parse(b, "")
	if err != nil {
		t.Fatal(err)
	}
	return def
}

func composed(t *testing.T, def *appfile.Definition, charts Charts, previous *spec.Revision) *spec.Revision {
	t.Helper()
	s, err := (&Composer{Mode: Offline, Request: Request{Definition: def, Revision: 1}, History: History{Previous: previous, Reuse: true}, Cache: NewCache(charts, nil)}).Compose(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, target := range s.Targets {
		if target.Rendered == nil {
			t.Fatal(target.Error)
		}
	}
	return s
}

func renderingOn(s *spec.Revision, cluster string) *spec.Rendered {
	return s.Targets[appcontext.Path{App: "web", Cluster: cluster}].Rendered
}

func secretOf(name, metadata, data string) string {
	return fmt.Sprintf("---\napiVersion: v1\nkind: Secret\nmetadata: {name: %s, %s}\nstringData: { %s }\n", name, metadata, data)
}

func TestWhatAChartDrawsIsOneClustersAlone(t *testing.T) {
	charts := newCountedCharts(t)
	const key = `(genPrivateKey "ecdsa")`
	cases := map[string][]string{"a subchart": {
		"charts/sub/Chart.yaml", "{apiVersion: v2, name: sub, version: 1.0.0}",
		"charts/sub/templates/s.yaml", secretOf("s", "", "a: x{{ randAlpha 20 }}"),
	}}
	for _, call := range []string{
		"randAlphaNum 20", "randAlpha 20", "randAscii 20", "randNumeric 20", "randBytes 20", "randInt 0 1000000000000", "uuidv4",
		`shuffle "abcdefghijklmnopqrstuvwxyz"`, `bcrypt "a"`, `htpasswd "a" "b"`, `encryptAES "a" "b"`, key,
		`(genCA "a" 1).Key`, `(genSelfSignedCert "a" nil nil 1).Key`, `tpl "{{ uuidv4 }}" .`, `"a" | bcrypt`,
	} {
		cases[call] = []string{"templates/s.yaml", secretOf("s", "", "a: {{ "+call+" | toString | quote }}")}
	}
	for name, files := range cases {
		def := chartApp(t, "", files...)
		first := composed(t, def, charts, nil)
		manifests := map[string]bool{}
		for _, target := range first.Targets {
			manifests[target.Rendered.Resources[0].Manifest] = true
		}
		if len(manifests) != 3 {
			t.Errorf("%s: three clusters have %d different values", name, len(manifests))
		}
		for path, target := range composed(t, def, charts, first).Targets {
			if target.Rendered.ID != first.Targets[path].Rendered.ID {
				t.Errorf("%s: the value of %s has changed", name, path.Cluster)
			}
		}
	}
}

func TestAChartThatDrawsNothingIsRenderedOnce(t *testing.T) {
	charts := newCountedCharts(t)
	composed(t, chartApp(t, "values: {a: given}", "templates/s.yaml",
		secretOf("s", "annotations: {helm.sh/hook: pre-install}", "a: {{ if .Values.a }}{{ .Values.a }}{{ else }}{{ uuidv4 }}{{ end }}")), charts, nil)
	if got := charts.count.Load(); got != 1 {
		t.Errorf("the chart was rendered %d times", got)
	}
}

func TestAChartThatIsOnlyTriedIsRenderedOnce(t *testing.T) {
	charts := newCountedCharts(t)
	_, err := TryCharts(t.Context(), chartApp(t, "", "templates/s.yaml", secretOf("s", "", "a: x{{ uuidv4 }}")), charts)
	if got := charts.count.Load(); err != nil || got != 1 {
		t.Errorf("the chart was rendered %d times: %v", got, err)
	}
}

func TestTheKeysThatAHookDrewAreMarked(t *testing.T) {
	charts := newCountedCharts(t)
	const hook = "annotations: {helm.sh/hook: pre-install}"
	for _, tt := range []struct{ name, template, want string }{
		{"drawn", secretOf("s", hook, "fixed: a, key: x{{ $pw }}, hashed: x{{ uuidv4 | sha256sum }}"), "hashed key"},
		{"Argo CD's hook", secretOf("s", "annotations: {argocd.argoproj.io/hook: PreSync}", "key: x{{ $pw }}"), "key"},
		{"a ConfigMap", "{apiVersion: v1, kind: ConfigMap, metadata: {name: s, " + hook + "}, data: {id: x{{ $pw }}, fixed: a}}", "id"},
		{"the clock", secretOf("s", hook, "key: x{{ $pw }}, at: x{{ now.UnixNano }}"), "key"},
		{"a map's order", secretOf("s", hook, `key: x{{ $pw }}, all: {{ until 50 | join ": 1, k" | printf "{k%s: 1}" | fromYaml | keys | join "" }}`), "key"},
		{"PEM", secretOf("s", hook, `key: x{{ $pw }}, pem: {{ genPrivateKey "ecdsa" | quote }}, b: {{ genPrivateKey "ecdsa" | b64enc }}`), "key"},
		{"shared", secretOf("s", hook, "key: x{{ $pw }}, own: x{{ uuidv4 }}") + secretOf("t", "", "key: x{{ $pw }}"), "own"},
		{"shared in a URL", secretOf("s", hook, "url: 'a://b:{{ $pw }}@c', own: x{{ uuidv4 }}") + secretOf("t", "", "key: x{{ $pw }}"), "own"},
		{"shared as a hash", secretOf("s", hook, "key: x{{ $pw }}, own: x{{ uuidv4 }}") + secretOf("t", "", `key: {{ htpasswd "a" $pw | quote }}`), "own"},
		{"shared with a pod", secretOf("s", hook, "key: {{ quote $pw }}") + "---\n{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {a: x{{ $pw }} }}", ""},
		{"two forms", secretOf("s", hook, "key: x{{ $pw }}") + secretOf("s", "annotations: {helm.sh/hook: pre-upgrade}", "key: x{{ $pw }}"), "key key"},
	} {
		def := chartApp(t, "", "templates/s.yaml", "{{ $pw := randAlphaNum 20 }}\n"+tt.template)
		var got []string
		for _, step := range renderingOn(composed(t, def, charts, nil), "c1").Steps {
			for _, launch := range step.Run {
				got = append(got, launch.Generated...)
			}
		}
		if strings.Join(got, " ") != tt.want {
			t.Errorf("%s: the generated keys are %q, want %q", tt.name, got, tt.want)
		}
	}
}
