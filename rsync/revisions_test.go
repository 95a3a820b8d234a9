package rsync

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/source"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestARevisionKeepsItsAuthorAndMessage(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		apply := func(value string, options ApplyOptions) (Context, error) {
			return w.ApplyBundle(w.Context(), w.pack(staged("{}"), "v="+value), options)
		}
		w.ends(must(apply("v2", ApplyOptions{Author: "ann", Message: " Raise the limit "}))(w), ac.Instantiated)
		// This makes no revision, so it takes the credit for none.
		w.ends(must(apply("v2", ApplyOptions{Author: "bob", Message: "Again"}))(w), ac.Instantiated)
		w.ends(w.rollBack(RollbackOptions{Author: "cat", Message: "It was too high"}), ac.Instantiated)
		for _, bad := range []string{"two\nlines", "\x1b[2J", "\xff", strings.Repeat("x", 201)} {
			rejected(apply("v3", ApplyOptions{Message: bad}))(w, ErrInvalid, "the message must be one line")
			rejected(w.Rollback(w.Context(), "shop", RollbackOptions{Author: bad}))(w, ErrInvalid, "the author must be one line")
		}

		var origins, accepted []string
		for _, r := range must(w.History(w.Context(), "shop"))(w) {
			origins = append(origins, r.Origin.Author+"/"+r.Origin.Message)
		}
		w.sameLines(origins, "/", "ann/Raise the limit", "cat/It was too high")
		for _, e := range must(w.Events(w.Context(), "shop"))(w) {
			if _, credit, found := strings.Cut(e.Message, ", by "); found && e.Reason == "Accepted" {
				accepted = append(accepted, fmt.Sprint(e.Revision, " ", credit))
			}
		}
		w.sameLines(accepted, "2 ann: Raise the limit", "3 cat: It was too high")
	})
}

func TestEachKeptRevisionGivesItsOwnManifests(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		files := staged("{}").with("a.yaml", te.ConfigMap("a", "${{ params.v }}-${{ cluster.labels.env }}"))
		w.deployed(files, "v=v2")
		holds := func(query ManifestQuery) (lines []string) {
			for _, r := range must(w.Manifests(w.Context(), "shop", query))(w) {
				_, value, _ := strings.Cut(r.Resources[0].Manifest, `"key":"`)
				value, _, _ = strings.Cut(value, `"`)
				lines = append(lines, fmt.Sprint(r.Clusters, " ", value))
			}
			return lines
		}
		w.sameLines(holds(ManifestQuery{}), "[c1 c3] v2-production", "[c2] v2-staging")
		w.sameLines(holds(ManifestQuery{Cluster: "c2"}), "[c2] v2-staging")
		w.sameLines(holds(ManifestQuery{Revision: 1}), "[c1 c2 c3] v1")
		rejected(w.Manifests(w.Context(), "shop", ManifestQuery{App: "wbe"}))(w, ErrInvalid, `has no app "wbe"; did you mean "web"?`)
		rejected(w.Manifests(w.Context(), "shop", ManifestQuery{Cluster: "c4"}))(w, ErrInvalid, "c4")
		rejected(w.Manifests(w.Context(), "shop", ManifestQuery{Revision: 3}))(w, ErrRefused, "revision 3")
	})
}

func TestTwoRevisionsAreComparedWithoutTheirClusters(t *testing.T) {
	inStagedWorld(t, func(w *world) {
		both := staged("{}").with("b.yaml", te.ConfigMap("b", "1")).replacing("manifests: [", "manifests: [b.yaml, ")
		w.deployed(both, "v=v2")
		w.deployed(staged("{}").replacing("clusterSelector: env", "clusters: [c1, c2]"), "v=v2")
		for _, relay := range w.relays {
			relay.Down()
		}
		between := func(from, to int64) (lines []string) {
			for _, d := range must(w.DiffRevisions(w.Context(), "shop", from, to))(w) {
				var changed []string
				for line := range strings.Lines(d.Patch) {
					if d.Change == ChangeUpdate && strings.Contains(line, "key:") {
						changed = append(changed, strings.Fields(line)...)
					}
				}
				lines = append(lines, fmt.Sprint(d.Change, " ", strings.TrimPrefix(d.Object, "ConfigMap "), " ", d.Clusters, changed))
			}
			slices.Sort(lines)
			return lines
		}
		w.sameLines(between(1, 2), "Create b [c1 c2 c3] []", "Update a [c1 c2 c3] [- key: v1 + key: v2]")
		w.sameLines(between(2, 1), "Prune b [c1 c2 c3] []", "Update a [c1 c2 c3] [- key: v2 + key: v1]")
		w.sameLines(between(0, 0), "Prune a [c3] []", "Prune b [c1 c2 c3] []")
		w.sameLines(between(0, 1), "Create a [c1 c2 c3] []")
		w.sameLines(between(2, 2))
	})
}

// exported writes a revision of shop into a folder, and returns that and all that it holds.
func (w *world) exported(revision int64) (dir, text string) {
	w.Helper()
	e := must(w.Export(w.Context(), "shop", revision))(w)
	dir = filepath.Join(w.TempDir(), "export")
	must(source.WriteExport(dir, bundle.Export{Bundle: bundle.Bundle(e.Bundle), Revision: e.Revision, HiddenFiles: e.HiddenFiles}))(w)
	return dir, fmt.Sprintf("%s %s", e.Bundle.Params, slices.Collect(maps.Values(e.Bundle.Files)))
}

func (w *world) applyFolder(dir string, flags source.Flags) (Context, error) {
	w.Helper()
	b, _, err := source.Load(w.Context(), []string{dir}, nil, flags)
	if err != nil {
		return Context{}, err
	}
	return w.ApplyBundle(w.Context(), Bundle(*b), ApplyOptions{})
}

const password = "correct-horse-battery"

func TestAnExportAppliesAgainWithNoChangeAndShowsNoSecret(t *testing.T) {
	t.Parallel()
	encoded := base64.StdEncoding.EncodeToString([]byte(password))
	listing := func(manifests string) string {
		return "apps: [{name: web, clusters: [c1], manifests: [" + manifests + "]}]\n"
	}
	inApp := func(files folder, params ...string) func(*world) Context {
		return func(w *world) Context { return w.deploy(files, params...) }
	}
	plain := func(files folder) func(*world) Context {
		return func(w *world) Context { return must(w.applyFiles("shop", files))(w) }
	}
	for name, apply := range map[string]func(*world) Context{
		"parameters":       inApp(chart(), "v=2"),
		"plain manifests":  plain(folder{"a.yaml": te.ConfigMap("a", "1"), "b.yaml": te.ConfigMap("b", "1")}),
		"a plain Secret":   plain(folder{"a.yaml": te.ConfigMap("a", password) + "---\n" + te.Secret("s", password)}),
		"a Secret in JSON": plain(folder{"s.json": `{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s"}, "data": {"k": "` + encoded + `"}}`}),
		"a secret parameter": inApp(folder{
			"app.yaml": "params: {pw: {secret: true}}\n" + listing("{path: a.yaml, expand: true}"), "a.yaml": te.ConfigMap("a", "db:${{ params.pw }}"),
		}, "pw="+password),
		"a secret default": inApp(folder{
			"app.yaml": "params: {pw: {secret: true, default: " + password + "}}\n" + listing("{path: a.yaml, expand: true}"), "a.yaml": te.ConfigMap("a", "${{ params.pw }}"),
		}),
		"a chart's value":      inApp(chart(te.Secret("s", "{{ .Values.pw }}")).with("chart/values.yaml", "pw: "+password)),
		"a value with escapes": inApp(chart(te.Secret("s", "{{ .Values.pw }}")).with("chart/values.yaml", `pw: "\x63`+password[1:]+`"`)),
		"a Secret for no one":  inApp(folder{"app.yaml": listing(`"at/${{ cluster.name }}.yaml"`), "at/c1.yaml": te.ConfigMap("a", "1"), "at/c9.yaml": te.Secret("s", password)}),
		"a hashed value":       inApp(chart(te.Secret("s", "{{ .Values.pw | sha256sum }}")).with("chart/values.yaml", "pw: "+password)),
		"an encoded value":     inApp(chart(te.Secret("s", "{{ printf `u:%s` .Values.pw | b64enc }}")).replacing("values: {", "values: {pw: "+password+", ")),
		"another cluster's value": inApp(chart(te.Secret("s", "{{ .Values.pw }}")).replacing("chart: chart", `chart: chart, valuesFiles: ["at/${{ cluster.name }}.yaml"]`).
			with("at/c1.yaml", "pw: something-else").with("at/c9.yaml", "pw: "+password)),
		"a template for no one": inApp(chart("{{ if .Values.never }}\n" + te.Secret("s", password) + "{{ end }}")),
		"a generated Secret": inApp(folder{
			"app.yaml":             "apps: [{name: web, clusters: [c1], kustomize: k}]",
			"k/kustomization.yaml": "secretGenerator: [{name: s, literals: [pw=" + password + "]}]",
		}),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, withKey)
			w.ends(apply(w), ac.Instantiated)
			first := w.contents("c1")
			dir, text := w.exported(0)
			w.sent("c1")
			if again := must(w.applyFolder(dir, source.Flags{}))(t); again.Revision != 1 {
				t.Errorf("the export has made revision %d", again.Revision)
			}
			w.idle()
			w.wasSent("c1", "")

			w.deployed(folder{"app.yaml": listing("z.yaml"), "z.yaml": te.ConfigMap("z", "1")})
			text += fmt.Sprint(must(w.Manifests(t.Context(), "shop", ManifestQuery{Revision: 1}))(t),
				must(w.DiffRevisions(t.Context(), "shop", 1, 2))(t), must(w.DiffRevisions(t.Context(), "shop", 2, 1))(t))
			if strings.Contains(text, password[1:]) || strings.Contains(text, encoded) {
				t.Errorf("the password shows in:\n%s", text)
			}
			w.ends(must(w.applyFolder(dir, source.Flags{}))(t), ac.Instantiated)
			w.holds("c1", first)
			if back := must(w.DiffRevisions(t.Context(), "shop", 1, 3))(t); len(back) > 0 {
				t.Errorf("the export differs from its revision by %+v", back)
			}
		})
	}
}

func TestHiddenValuesGoOnlyIntoAnExportThatIsUnchanged(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.deployed(folder{
			"app.yaml": "params: {pw: {secret: true}, v: {default: 1}}\napps: [{name: web, clusters: [c1], manifests: [{path: s.yaml, expand: true}]}]",
			"s.yaml":   te.ConfigMap("s", "${{ params.pw }}"),
		}, "pw="+password)
		dir, _ := w.exported(1)
		rejected(w.applyFolder(dir, source.Flags{Name: "other"}))(w, ErrRefused, "does not exist here")
		rejected(w.applyFolder(dir, source.Flags{Namespace: "mine"}))(w, ErrRefused, "other flags")
		rejected(w.applyFolder(dir, source.Flags{Params: map[string]string{"v": "2"}}))(w, ErrRefused, "the parameter v")
		must(0, os.WriteFile(filepath.Join(dir, "s.yaml"), []byte(te.ConfigMap("s", "new-${{ params.pw }}")), 0o600))(w)
		rejected(w.applyFolder(dir, source.Flags{}))(w, ErrRefused, "has other content in revision 1 for s.yaml")

		w.ends(must(w.applyFolder(dir, source.Flags{Params: map[string]string{"pw": "another-password"}}))(w), ac.Instantiated)
		w.holds("c1", "address=one s=new-another-password")
	})
}

func TestTheExportOfARollbackOfOneAppHasBothRevisionsParts(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.deployed(sharing(""))
		w.deployed(sharing(""), "v=v2", "suffix=!")
		w.ends(w.rollBack(RollbackOptions{App: "web"}), ac.Instantiated)
		dir, _ := w.exported(0)
		w.deployed(sharing(""), "v=v3", "suffix=?")
		w.ends(must(w.applyFolder(dir, source.Flags{}))(w), ac.Instantiated)
		w.edgesKeep("one", "one")
		w.holds("c1", "address=one db=v2")
	})
}

func TestAnExportKeepsAllButTheValues(t *testing.T) {
	t.Parallel()
	w := newWorld(t, withKey)
	const comments = "# extraObjects:\n#  - kind: Secret\n#    data: {}\n"
	w.deployed(chart(te.Secret("s", "{{ .Values.pin }}"), te.ConfigMap("b", "{{ .Values.colour }}")).with("chart/values.yaml", comments+"pin: 482\ncolour: green\ndebug: false\n").
		with("s.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: t}\nstringData:\n  token: x\n").
		replacing("apps: [", "apps: [{name: db, clusters: [c1], manifests: [s.yaml]}, "))
	_, text := w.exported(0)
	for _, want := range []string{comments + "pin: '[redacted]'\ncolour: green\ndebug: false\n", "metadata: {name: t}\nstringData:\n  token: '[redacted]'\n", "{{ .Values.pin }}"} {
		if !strings.Contains(text, want) {
			t.Errorf("the export lacks %q:\n%s", want, text)
		}
	}
}

func TestAnExportFromBeforeAChartWasRenderedHidesItsValuesAndStillApplies(t *testing.T) {
	t.Parallel()
	w := newWorld(t, withKey)
	w.relay.Down()
	run := w.deploy(chart(te.Secret("s", "{{ .Values.pw }}"), te.ConfigMap("b", "{{ .Values.colour }}")).with("chart/values.yaml", "colour: green\npw: "+password))
	dir, text := w.exported(0)
	if strings.Contains(text, password) {
		t.Errorf("the password shows in:\n%s", text)
	}
	w.relay.Up()
	w.ends(run, ac.Instantiated)
	if again := must(w.applyFolder(dir, source.Flags{}))(t); again.Revision != 1 {
		t.Errorf("the export has made revision %d", again.Revision)
	}
}

func TestNoHiddenValueIsAppliedFromAFileThatWasRenamed(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		secret := te.Secret("s", password)
		w.deployed(folder{"app.yaml": "apps: [{name: web, clusters: [c1], manifests: [m]}]", "m/s.yaml": secret, "m/c.yaml": te.ConfigMap("c", "x "+password)})
		dir, _ := w.exported(0)
		must(0, errors.Join(os.WriteFile(dir+"/m/s.yaml", []byte(secret), 0o600), os.Rename(dir+"/m/c.yaml", dir+"/m/config.yaml")))(w)
		rejected(w.applyFolder(dir, source.Flags{}))(w, ErrRefused, "m/config.yaml")
	})
}

func TestASecretParameterIsHiddenInWhateverForm(t *testing.T) {
	t.Parallel()
	w := newWorld(t, withKey)
	files := chart(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {
  "{{ .Values.v }}": key, upper: "{{ upper .Values.v }}", basic: "{{ printf "u:%s" .Values.v | b64enc }}", sum: "{{ sha256sum .Values.v }}", open: plain-text}}`).
		replacing("{default: 1}}", "{secret: true}, pin: {default: 1, secret: true}}").
		replacing("apps: [", "apps: [{name: db, clusters: [c1], manifests: [{path: d.yaml, expand: true}]}, ").
		with("d.yaml", strings.Replace(te.Deployment("d", 0), "spec:\n", "spec:\n  minReadySeconds: ${{ params.pin }}\n  progressDeadlineSeconds: 99999999\n", 1))
	w.deployed(files, "v="+password, "pin=48213977")
	w.deployed(files, "v=another-"+password, "pin=48213978")
	text := fmt.Sprint(must(w.Manifests(t.Context(), "shop", ManifestQuery{Revision: 1}))(t), must(w.DiffRevisions(t.Context(), "shop", 1, 2))(t))
	for _, form := range []string{password, strings.ToUpper(password), base64.StdEncoding.EncodeToString([]byte("u:" + password)), bundle.Digest([]byte(password)), "4821397"} {
		if strings.Contains(text, form) || !strings.Contains(text, "plain-text") || !strings.Contains(text, "minReadySeconds: '[redacted] (changed)'") {
			t.Fatalf("%s shows, or too little does, in:\n%s", form, text)
		}
	}
}

func TestAnObjectThatNamesItsNamespaceDoesNotMoveWithTheDefault(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		for _, namespace := range []string{w.ns, "elsewhere"} {
			w.deployed(folder{"app.yaml": "namespace: " + namespace + "\napps: [{name: web, clusters: [c1], manifests: [a.yaml]}]", "a.yaml": te.WithMetadata(te.ConfigMap("a", "1"), "namespace: "+w.ns)})
		}
		if got := must(w.DiffRevisions(w.Context(), "shop", 1, 2))(w); len(got) != 1 || got[0].Object != "" {
			w.Errorf("got %+v", got)
		}
	})
}
