package source_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/source"
)

func TestLoad(t *testing.T) {
	mixed := files{
		"web/z.json": pod("last"), "web/b/c.YML": pod("inner"), "web/b.yaml": pod("outer"), "web/a.yml": pod("first"),
		"web/README.md": "x", "web/.a.yaml": "x", "web/.git/a.yaml": "x",
	}
	for _, tt := range []struct {
		name         string
		files        files
		paths, stdin string
		flags        source.Flags
		want         string
	}{
		{
			name: "folder", paths: "web", flags: shop,
			files: mixed,
			want:  "shop/ | shop on [a b]: first inner outer a last",
		},
		{name: "folder in an app file", files: mixed, paths: "-", stdin: smallest, want: "shop/ | web on [core+eu]: first inner outer a last"},
		{name: "selector", paths: "web", flags: source.Flags{Name: "shop", Selector: "tier=edge"}, want: "shop/ | shop on []tier=edge: a"},
		{name: "given twice", paths: "web web", flags: shop, want: `web/pod.yaml:1: Pod a: app "shop" already has this object, from web/pod.yaml:1`},
		{
			name: "paths in the order given", files: files{"notes.txt": pod("c")}, paths: "web - notes.txt", stdin: pod("b"),
			flags: source.Flags{Name: "shop", Namespace: "prod", Clusters: []string{"a"}},
			want:  "shop/prod | shop on [a]: a b c",
		},
		{
			name: "links", files: files{"all/web": "-> ../web", "all/x.yaml": "-> ../b.txt", "b.txt": pod("b")}, paths: "all", flags: shop,
			want: "shop/ | shop on [a b]: a b",
		},
		{
			name: "someone else's CompositeApp", paths: "-", stdin: "apiVersion: x.io/v1\nkind: CompositeApp\nmetadata: {name: a}", flags: shop,
			want: "shop/ | shop on [a b]: a+CompositeApp",
		},
		{
			name: "paths relative to the app file", files: files{"shop/app.yaml": smallest, "shop/web/b.yaml": pod("b")}, paths: "shop/app.yaml",
			want: "shop/ | web on [core+eu]: b",
		},
		{
			name: "flags override the app file", paths: "-", stdin: smallest + "namespace: dev", flags: source.Flags{Name: "test", Namespace: "prod"},
			want: "test/prod | web on [core+eu]: a",
		},
		{name: "namespace", paths: "-", stdin: smallest + "namespace: dev", want: "shop/dev | web on [core+eu]: a"},
		{
			name: "app file that names its own folder", files: files{"web/app.yaml": strings.Replace(smallest, "web/", ".", 1)}, paths: "web/app.yaml",
			want: "shop/ | web on [core+eu]: a",
		},
		{
			name: "aliases, and names as typed", paths: "-",
			stdin: header + "apps:\n- {name: a, clusters: &c [no, 007], manifests: [web]}\n- {name: b, clusters: *c, manifests: [web/pod.yaml]}",
			want:  "shop/ | a on [no 007]: a | b on [no 007]: a",
		},

		{name: "no paths", want: "no files: give an app file, or manifests, with -f"},
		{name: "no flags", paths: "web", want: "with no app file, the application needs a name: give --name\nwith no app file, it needs clusters to go to: give --clusters or --selector"},
		{
			name: "clusters with an app file", paths: "-", stdin: smallest, flags: shop,
			want: "stdin is an app file, which names its own clusters: leave out --clusters",
		},
		{
			name: "paths without manifests", files: files{"docs/README.md": ""}, paths: "gone.yaml docs - -", flags: shop,
			want: "gone.yaml: no such file or directory\ndocs: the folder holds no .yaml, .yml or .json file\n" + `"-" is given twice, and stdin can be read only once`,
		},
		{
			name: "bad links", files: files{"web/loop": "-> .", "web/x.yaml": "-> gone"}, paths: "web", flags: shop,
			want: "web/loop: links to a folder that contains it\nweb/x.yaml: no such file or directory",
		},
		{
			name: "app file among manifests", files: files{"app.yaml": smallest}, paths: ".", flags: shop,
			want: "app.yaml is an app file, and cannot be mixed with manifests; give it alone with -f",
		},
		{
			name: "other tools' folders", files: files{"web/kustomization.yaml": "", "web/db/Chart.yaml": ""}, paths: ".", flags: shop,
			want: `web/db/Chart.yaml is a Helm chart's description, not a manifest; give its folder alone with -f, or under helm: in an app file
web/kustomization.yaml is a Kustomize file, not a manifest; give its folder alone with -f, or under kustomize: in an app file`,
		},
		{
			name: "file over the limit", paths: "-", stdin: strings.Repeat(" ", manifest.MaxFileBytes+1), flags: shop,
			want: "stdin: larger than the limit of 32 MiB for one file",
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			tt.files.enter(t)
			if got := load(t, tt.paths, tt.stdin, tt.flags); got != tt.want {
				t.Errorf("\n got %s\nwant %s", got, tt.want)
			}
		})
	}
}

func TestLoadCombinesPolicies(t *testing.T) {
	files{"app.yaml": header + `takeOver: true
apps:
- {name: a, clusters: [c], manifests: [web]}
- {name: b, clusters: [c], manifests: [web], takeOver: false, recreate: yes}
`}.enter(t)
	both := appcontext.Policy{TakeOver: true, Recreate: true}
	for _, tt := range []struct {
		path  string
		flags source.Flags
		want  []appcontext.Policy
	}{
		{"app.yaml", source.Flags{}, []appcontext.Policy{{TakeOver: true}, {Recreate: true}}},
		{"app.yaml", source.Flags{TakeOver: true, Recreate: true}, []appcontext.Policy{both, both}},
		{"web", shop, []appcontext.Policy{{}}},
		{"web", source.Flags{Name: "a", Clusters: []string{"c"}, Recreate: true}, []appcontext.Policy{{Recreate: true}}},
	} {
		d, err := parse(t, tt.path, "", tt.flags)
		if err != nil {
			t.Fatal(err)
		}
		var got []appcontext.Policy
		for _, app := range d.Apps {
			got = append(got, app.Policy)
		}
		if !slices.Equal(got, tt.want) {
			t.Errorf("%s with %+v: got %+v, want %+v", tt.path, tt.flags, got, tt.want)
		}
	}
}

func TestLoadReadsAppFilesHoweverSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(smallest)
	if err != nil {
		t.Fatal(err)
	}
	files{}.enter(t)
	for name, text := range map[string]string{
		"BOM":        "\ufeff" + smallest,
		"CRLF":       strings.ReplaceAll(smallest, "\n", "\r\n"),
		"UTF-16":     utf16,
		"separators": "# café\n---\n---\n" + smallest + "---\n# end\n",
		"JSON":       `{"apiVersion": "mcsync/v1", "kind": "CompositeApp", "name": "shop", "apps": [{"name": "web", "clusters": ["core+eu"], "manifests": ["web"]}]}`,
	} {
		if got, want := load(t, "-", text, source.Flags{}), "shop/ | web on [core+eu]: a"; got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestLoadExplainsFaultsInAppFiles(t *testing.T) {
	for _, tt := range []struct{ name, text, want string }{
		{"version", strings.Replace(smallest, "/v1", "/v2", 1), `app.yaml:1: apiVersion must be mcsync/v1, not "mcsync/v2"`},
		{"kind", strings.Replace(smallest, "CompositeApp", "App", 1), `app.yaml:2: kind must be CompositeApp, not "App"`},
		{"missing keys", "kind: CompositeApp", `app.yaml:1: an app file needs the key "apiVersion"
app.yaml:1: an app file needs the key "name"
app.yaml:1: an app file needs the key "apps"`},
		{"syntax", smallest + "  x: y\n", "app.yaml:8: invalid YAML or JSON: did not find expected '-' indicator"},
		{"manifest inside", smallest + "---\n" + pod("a"), "app.yaml:9: an app file holds one document; manifests go in files of their own"},
		{"policy", smallest + "    recreate: always\ntakeOver:\n", "app.yaml:8: recreate must be true or false\napp.yaml:9: takeOver must be true or false"},
		{"namespace", smallest + "namespace: a.b", `app.yaml:8: namespace "a.b" must be 1 to 63 lower-case letters, digits and inner "-"`},
		{"no apps", header + "apps:\n", "app.yaml:4: apps is empty"},
		{"names another app file", strings.Replace(smallest, "web/", "app.yaml", 1), "app.yaml:7: app.yaml is an app file, and cannot be mixed with manifests; give it alone with -f"},
		{
			"all at once", header + `apps:
  - name: web
    cluster: [a]
    manifests: web/
  - name: web
    clusters: [a, a, {b: c}, x/y]
    manifests: [gone/, web, web/]
  - db
  - {name: Db, clusters: [], manifests: [~]}
name: again
colour: red
`, `app.yaml:5: an app needs the key "clusters" or "clusterSelector"
app.yaml:6: unknown key "cluster"; did you mean "clusters"?
app.yaml:7: manifests must be a list
app.yaml:8: app "web" is listed twice
app.yaml:9: an entry of clusters must be a string
app.yaml:9: cluster "a" is listed twice
app.yaml:9: cluster: the name "x/y" holds a slash
app.yaml:10: web/ is listed twice
app.yaml:10: gone: no such file or directory
app.yaml:11: an app must be a mapping with the keys name, clusters, clusterSelector, namespace, manifests, helm, kustomize, plans, dependsOn, outputs, rollout, takeOver, recreate, restartOnChange, drift, ignore
app.yaml:12: clusters is empty
app.yaml:12: app name "Db" must be 1 to 63 lower-case letters, digits and inner "-"
app.yaml:12: an entry of manifests is empty
app.yaml:13: the key "name" is given twice
app.yaml:14: unknown key "colour"; an app file has the keys apiVersion, kind, name, namespace, takeOver, recreate, drift, ignore, kinds, params, overrides, rollout, apps`,
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			files{"app.yaml": tt.text}.enter(t)
			if got := load(t, "app.yaml", "", source.Flags{}); got != tt.want {
				t.Errorf("\n got %s\nwant %s", got, tt.want)
			}
		})
	}
}
