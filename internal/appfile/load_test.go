package appfile

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/manifest"
)

const (
	header   = "apiVersion: mcsync/v1\nkind: CompositeApp\nname: shop\n"
	smallest = header + "apps:\n  - name: web\n    clusters: [core+eu]\n    manifests: [web/]\n"
	pod      = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\n"
)

var shop = Flags{Name: "shop", Clusters: []string{"a", "b"}}

// files maps paths to their content, or to "-> target" for a link.
type files map[string]string

// enter makes the files, and web/pod.yaml, in a new working directory.
func (f files) enter(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	write := func(path, content string) {
		err := os.MkdirAll(filepath.Dir(path), 0o700)
		if target, isLink := strings.CutPrefix(content, "-> "); err == nil && isLink {
			err = os.Symlink(target, path)
		} else if err == nil {
			err = os.WriteFile(path, []byte(content), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	write("web/pod.yaml", pod)
	for path, content := range f {
		write(path, content)
	}
}

// load returns the spec in one line, or else the error.
func load(paths, stdin string, flags Flags) string {
	spec, err := Load(strings.Fields(paths), strings.NewReader(stdin), flags)
	if err != nil {
		return err.Error()
	}
	summary := spec.Name + "/" + spec.Namespace
	for _, app := range spec.Apps {
		summary += fmt.Sprintf(" | %s on %v:", app.Name, app.Clusters)
		for _, file := range app.Files {
			summary += " " + file.Name
		}
	}
	return summary
}

func TestLoad(t *testing.T) {
	for _, tt := range []struct {
		name         string
		files        files
		paths, stdin string
		flags        Flags
		want         string
	}{
		{
			name: "folder", paths: "web", flags: shop,
			files: files{"web/z.json": "", "web/b/c.YML": "", "web/a.yml": "", "web/README.md": "", "web/.a.yaml": "", "web/.git/a.yaml": ""},
			want:  "shop/ | shop on [a b]: web/a.yml web/b/c.YML web/pod.yaml web/z.json",
		},
		{
			name: "paths in the order given", files: files{"notes.txt": pod}, paths: "web - notes.txt", stdin: pod,
			flags: Flags{Name: "shop", Namespace: "prod", Clusters: []string{"a"}},
			want:  "shop/prod | shop on [a]: web/pod.yaml stdin notes.txt",
		},
		{
			name: "links", files: files{"all/web": "-> ../web", "all/x.yaml": "-> ../web/pod.yaml"}, paths: "all", flags: shop,
			want: "shop/ | shop on [a b]: all/web/pod.yaml all/x.yaml",
		},
		{
			name: "someone else's CompositeApp", paths: "-", stdin: "apiVersion: x.io/v1\nkind: CompositeApp\nmetadata: {name: a}", flags: shop,
			want: "shop/ | shop on [a b]: stdin",
		},
		{
			name: "paths relative to the app file", files: files{"shop/app.yaml": smallest, "shop/web/b.yaml": pod}, paths: "shop/app.yaml",
			want: "shop/ | web on [core+eu]: shop/web/b.yaml",
		},
		{
			name: "flags override the app file", paths: "-", stdin: smallest + "namespace: dev", flags: Flags{Name: "test", Namespace: "prod"},
			want: "test/prod | web on [core+eu]: web/pod.yaml",
		},
		{name: "namespace", paths: "-", stdin: smallest + "namespace: dev", want: "shop/dev | web on [core+eu]: web/pod.yaml"},
		{
			name: "app file that names its own folder", files: files{"web/app.yaml": strings.Replace(smallest, "web/", ".", 1)}, paths: "web/app.yaml",
			want: "shop/ | web on [core+eu]: web/pod.yaml",
		},
		{
			name: "aliases, and names as typed", paths: "-",
			stdin: header + "apps:\n- {name: a, clusters: &c [no, 007], manifests: [web]}\n- {name: b, clusters: *c, manifests: [web/pod.yaml]}",
			want:  "shop/ | a on [no 007]: web/pod.yaml | b on [no 007]: web/pod.yaml",
		},

		{name: "no paths", want: "no files: give an app file, or manifests, with -f"},
		{name: "no flags", paths: "web", want: "plain manifests need a name for the app: give --name\nplain manifests need clusters to go to: give --clusters"},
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
			name: "other tools' folders", files: files{"web/kustomization.yaml": "", "web/db/Chart.yaml": ""}, paths: "web", flags: shop,
			want: "web/db/Chart.yaml is " + chart + "\nweb/kustomization.yaml is " + kustomization,
		},
		{
			name: "file over the limit", paths: "-", stdin: strings.Repeat(" ", manifest.MaxFileBytes+1), flags: shop,
			want: "stdin: larger than the limit of 32 MiB for one file",
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			tt.files.enter(t)
			if got := load(tt.paths, tt.stdin, tt.flags); got != tt.want {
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
		flags Flags
		want  []appcontext.Policy
	}{
		{"app.yaml", Flags{}, []appcontext.Policy{{TakeOver: true}, {Recreate: true}}},
		{"app.yaml", Flags{TakeOver: true, Recreate: true}, []appcontext.Policy{both, both}},
		{"web", shop, []appcontext.Policy{{}}},
		{"web", Flags{Name: "a", Clusters: []string{"c"}, Recreate: true}, []appcontext.Policy{{Recreate: true}}},
	} {
		spec, err := Load([]string{tt.path}, nil, tt.flags)
		if err != nil {
			t.Fatal(err)
		}
		var got []appcontext.Policy
		for _, app := range mustTree(t, spec).Apps {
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
		if got, want := load("-", text, Flags{}), "shop/ | web on [core+eu]: web/pod.yaml"; got != want {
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
		{"manifest inside", smallest + "---\n" + pod, "app.yaml:9: an app file holds one document; manifests go in files of their own"},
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
params: {}
`, `app.yaml:5: an app needs the key "clusters"
app.yaml:6: unknown key "cluster"; an app has the keys name, clusters, manifests, takeOver, recreate, drift
app.yaml:7: manifests must be a list
app.yaml:8: app "web" is listed twice
app.yaml:9: an entry of clusters must be a string
app.yaml:9: cluster "a" is listed twice
app.yaml:9: cluster: the name "x/y" holds a slash
app.yaml:10: gone: no such file or directory
app.yaml:10: web/ is listed twice
app.yaml:11: an app must be a mapping with the keys name, clusters, manifests, takeOver, recreate, drift
app.yaml:12: app name "Db" must be 1 to 63 lower-case letters, digits and inner "-"
app.yaml:12: clusters is empty
app.yaml:12: an entry of manifests is empty
app.yaml:13: the key "name" is given twice
app.yaml:14: unknown key "params"; an app file has the keys apiVersion, kind, name, namespace, takeOver, recreate, drift, kinds, apps`,
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			files{"app.yaml": tt.text}.enter(t)
			if got := load("app.yaml", "", Flags{}); got != tt.want {
				t.Errorf("\n got %s\nwant %s", got, tt.want)
			}
		})
	}
}
