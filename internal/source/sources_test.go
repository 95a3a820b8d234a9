package source_test

import (
	"bytes"
	"maps"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/source"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

var sources = files{
	"base/kustomization.yaml":          "resources: [pod.yaml]",
	"base/pod.yaml":                    pod("web"),
	"overlays/prod/kustomization.yaml": "resources: [../../base]\nnamePrefix: prod-",
	"overlays/test/kustomization.yaml": "resources: [../../base]\nnamePrefix: test-",
	"overlays/README.md":               "not an overlay",
	"broken/kustomization.yaml":        "resources: [gone.yaml]",
	"charts/v1/Chart.yaml":             "apiVersion: v2\nname: web\nversion: 1.0.0",
	"charts/v2/Chart.yaml":             "apiVersion: v2\nname: web\nversion: 2.0.0",
	"charts/v2/values.yaml":            "size: 1",
	"sites/paris.yaml":                 "city: Paris",
	"sites/rome.yaml":                  "city: Rome",
	"sites/.old.yaml":                  "{",
	"extra/paris/pod.yaml":             pod("local"),
	"extra/empty/README.md":            "",
	"extra/NOTES":                      "{",
}

func TestSources(t *testing.T) {
	sources.enter(t)
	for app, want := range map[string]string{
		`kustomize: base`: "web",
		`kustomize: "overlays/${{ cluster.labels.env }}"`: "prod-web",
		`kustomize: "overlays/${{ cluster.name }}"`:       "stdin:4: overlays/paris: no such folder with a kustomization",
		`kustomize: web`:    "stdin:4: web: no such folder with a kustomization.yaml",
		`kustomize: broken`: "stdin:4: broken: accumulating resources",
		`manifests: [web, "extra/${{ cluster.name }}"]`:                             "a local",
		`manifests: ["extra/${{ cluster.name }}/pod.yaml"]`:                         "local",
		`manifests: [web, {path: gone, optional: true}]`:                            "a",
		`manifests: ["gone/${{ cluster.name }}"]`:                                   "stdin:4: gone/*: nothing matches",
		`helm: {chart: charts/v2, valuesFiles: ["sites/${{ cluster.name }}.yaml"]}`: `2 files, {"city":"Paris"}`,
		`helm: {chart: "charts/${{ params.v }}"}`:                                   `2 files, {}`,
		`helm: {chart: charts/v1, valuesFiles: [sites]}`:                            "stdin:4: sites: is a directory",
		`helm: {chart: ./gone}`:                                                     "stdin:4: chart ./gone",
	} {
		text := header + "apps: [{name: web, clusters: [a], " + app + "}]\nparams: {v: {default: v1}}\noverrides: [{clusters: [paris], params: {v: v2}}]"
		if got := strings.TrimPrefix(load(t, "-", text, source.Flags{}), "shop/ | web on [a]: "); !strings.HasPrefix(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", app, got, want)
		}
	}
	for path, want := range map[string]string{"overlays/test": "test-web", "charts/v2": "2 files, {}"} {
		if got := load(t, path, "", shop); got != "shop/ | shop on [a b]: "+want {
			t.Errorf("%s alone: got %s, want %s", path, got, want)
		}
	}
}

func TestBundleDoesNotDependOnTheWorkingDirectory(t *testing.T) {
	all := maps.Clone(sources)
	all["shop/app.yaml"] = header + `apps:
- {name: a, clusters: [c], manifests: [../web]}
- {name: b, clusters: [c], kustomize: "../overlays/${{ cluster.name }}"}
- {name: c, clusters: [c], helm: {chart: ../charts/v1, valuesFiles: ["../sites/${{ cluster.name }}.yaml"]}}
`
	all.enter(t)
	outside, dir, err := source.Load(t.Context(), []string{"shop/app.yaml"}, nil, source.Flags{})
	if err != nil || dir != "shop" {
		t.Fatal(dir, err)
	}
	t.Chdir("shop")
	inside, _, err := source.Load(t.Context(), []string{"app.yaml"}, nil, source.Flags{})
	if err != nil || !reflect.DeepEqual(inside, outside) {
		t.Fatalf("the bundles differ: %v", err)
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(inside.Files)), func(name string) bool { return strings.HasPrefix(name, ".charts/") })
	want := []string{"../overlays/prod/.kustomized", "../overlays/test/.kustomized", "../sites/paris.yaml", "../sites/rome.yaml", "../web/pod.yaml", "app.yaml"}
	if !slices.Equal(names, want) {
		t.Errorf("\n got %q\nwant %q", names, want)
	}
}

func TestReadingStopsAtTheBundlesLimit(t *testing.T) {
	files{"big.txt": strings.Repeat("#\n", 15<<20), "web/1.yaml": "-> ../big.txt", "web/2.yaml": "-> ../big.txt", "web/3.yaml": "-> ../big.txt", "web/4.yaml": "-> gone"}.enter(t)
	if got := load(t, "web", "", shop); !strings.HasPrefix(got, "web/3.yaml: the bundle takes") || strings.Contains(got, "\n") {
		t.Error(got)
	}
}

func resources(t *testing.T, path, stdin string) map[string]string {
	t.Helper()
	d, err := parse(t, path, stdin, shop)
	if err != nil {
		t.Fatal(err)
	}
	resolved, err := d.Apps[0].Resolve(appfile.Site{})
	if err != nil {
		t.Fatal(err)
	}
	branch, err := resolved.Render(nil, state.LastApplied{})
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]string{}
	for _, resource := range branch.Resources {
		byName[resource.Name] = resource.Manifest
	}
	return byName
}

func TestCorpusMatchesKubectlKustomize(t *testing.T) {
	folder := testenv.Corpus(t, filepath.Join("podinfo", "kustomize"))
	want, err := exec.CommandContext(t.Context(), testenv.Tool(t, "kubectl"), "kustomize", folder).Output()
	if err != nil {
		t.Fatal(err)
	}
	if got := resources(t, folder, ""); len(got) != 3 || !maps.Equal(got, resources(t, "-", string(want))) {
		t.Errorf("got %v, want:\n%s", got, want)
	}
	b, _, err := source.Load(t.Context(), []string{folder}, nil, shop)
	if err != nil || !slices.ContainsFunc(slices.Collect(maps.Values(b.Files)), func(content []byte) bool { return bytes.Equal(content, want) }) {
		t.Errorf("the bundle does not hold kubectl's output to the byte: %v", err)
	}
}

func TestCorpusRendersAndReadsBack(t *testing.T) {
	for folder, want := range map[string]int{"online-boutique": 35, "kube-prometheus": 131} {
		t.Run(folder, func(t *testing.T) {
			got := resources(t, testenv.Corpus(t, folder), "")
			for name, content := range got {
				objects, err := manifest.Parse("", []byte(content))
				if err != nil || len(objects) != 1 || string(objects[0].JSON) != content {
					t.Errorf("%s does not read back as itself: %v", name, err)
				}
			}
			if len(got) != want {
				t.Errorf("got %d distinct resources, want %d", len(got), want)
			}
		})
	}
}
