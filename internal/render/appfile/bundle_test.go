package appfile

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/helm"
)

const header = "apiVersion: mcsync/v1\nkind: CompositeApp\nname: shop\n"

var paris = Site{Name: "paris", Labels: map[string]string{"size": "small"}}

func object(apiVersion, kind, namespace, name string) string {
	return fmt.Sprintf(`{"apiVersion":%q,"kind":%q,"metadata":{"name":%q,"namespace":%q}}`+"\n", apiVersion, kind, name, namespace)
}

func pod(name string) string { return object("v1", "Pod", "", name) }

// files are those of a bundle. One called "--set x" is that parameter's value.
type files map[string]string

// bundle adds an app file, which starts on line 4, pod.yaml and a chart called c.
func (f files) bundle(app string) *bundle.Bundle {
	b := &bundle.Bundle{AppFile: "app.yaml", Params: map[string]string{}, Files: map[string][]byte{
		"app.yaml": []byte(header + app),
		"pod.yaml": []byte(pod("a")),
		ChartSource{Chart: "c"}.folder() + "/Chart.yaml": []byte("name: c"),
	}}
	for name, content := range f {
		if param, ok := strings.CutPrefix(name, "--set "); ok {
			b.Params[param] = content
		} else {
			b.Files[name] = []byte(content)
		}
	}
	return b
}

func (f files) with(more files) files {
	all := files{}
	maps.Copy(all, f)
	maps.Copy(all, more)
	return all
}

// web is an app file's list of apps, with one that has these keys.
func web(keys string) string { return "apps: [{name: web, clusterSelector: '*', " + keys + "}]\n" }

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}

func (f files) resolve(tb testing.TB, app string, site Site) *Resolved {
	tb.Helper()
	return must(must(Parse(f.bundle(app), ""))(tb).Apps[0].Resolve(site))(tb)
}

// render goes as far as it can for paris. A chart's output is the file rendered.yaml.
func (f files) render(app string) (*spec.Rendered, error) {
	d, err := Parse(f.bundle(app), "")
	if err != nil {
		return nil, err
	}
	r, err := d.Apps[0].Resolve(paris)
	if err != nil {
		return nil, err
	}
	var out *helm.Output
	if r.Chart != nil {
		out = &helm.Output{
			CRDs:      []helm.File{{Name: "c/crds/all.yaml", Content: []byte(f["crds.yaml"])}},
			Manifests: []helm.File{{Name: "c/templates/all.yaml", Content: []byte(f["rendered.yaml"])}},
		}
	}
	return r.Render(out, state.LastApplied{})
}
