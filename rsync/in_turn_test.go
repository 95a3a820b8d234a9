package rsync

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// chartAfter has the app db with these manifests, and the app web, a chart with this template, which depends on it.
func chartAfter(manifests, template string) folder {
	return folder{
		"app.yaml": `apps:
- {name: db, clusters: [c1], manifests: [db.yaml]}
- {name: web, clusters: [c1], helm: {chart: chart}, dependsOn: [db]}`,
		"db.yaml":                manifests,
		"chart/Chart.yaml":       chartYAML,
		"chart/templates/a.yaml": template,
	}
}

const (
	dbSecret       = "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {pw: first-password}}"
	lookUpDBSecret = `(lookup "v1" "Secret" .Release.Namespace "db")`
)

// takesItsTurn applies the files of [chartAfter]. A diff must call web unknown before that, and find nothing afterwards.
func (w *world) takesItsTurn(files folder) {
	w.Helper()
	lines := w.linesOf(w.differences(files))
	isUnknown := func(line string) bool {
		return strings.HasPrefix(line, "Unknown web on c1") && strings.Contains(line, "only in its turn, after db")
	}
	isError := func(line string) bool { return strings.HasPrefix(line, "Error") }
	if !slices.ContainsFunc(lines, isUnknown) || slices.ContainsFunc(lines, isError) {
		w.Errorf("the diff should say that web is known only in its turn, and have no error: %q", lines)
	}
	w.deployed(files)
	w.differs(files, "")
}

func TestAChartSeesTheAPIsOfItsDependency(t *testing.T) {
	t.Parallel()
	for name, otherwise := range map[string]string{"optional": "", "required": `{{ else }}{{ fail "install the CRD first" }}`} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			group := w.ns + ".example.com"
			crd := fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.%s},
  spec: {group: %[1]s, scope: Namespaced, names: {plural: widgets, kind: Widget},
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`, group)
			template := te.ConfigMap("other", "1") + fmt.Sprintf(`
{{ if .Capabilities.APIVersions.Has "%s/v1" }}
---
{apiVersion: %[1]s/v1, kind: Widget, metadata: {name: mine}}
%s{{ end }}`, group, otherwise)
			w.takesItsTurn(chartAfter(crd, template))
			w.present("Widget."+group, "mine")
		})
	}
}

func TestAChartLooksUpWhatItsDependencyHasMade(t *testing.T) {
	t.Parallel()
	for name, found := range map[string]string{
		"optional": lookUpDBSecret,
		"required": "(required `the database has no Secret` " + lookUpDBSecret + ".data)",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			w.takesItsTurn(chartAfter(dbSecret, "{{ $found := not (empty "+found+") }}\n"+te.ConfigMap("found", "{{ $found }}")))
			w.holds("c1", "found=true")
		})
	}
}

func TestAMistakeInADependentChartIsRefusedAtApply(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	template := "{{ $db := " + lookUpDBSecret + " }}{{ $host := required `give a host` .Values.host }}\n" + te.ConfigMap("a", "{{ $host }}")
	w.refuses(w.pack(chartAfter(dbSecret, template)), "web on c1", "give a host")
}

// Many charts bring an object of their own unless they find it. What the early rendering brings must never be sent.
func TestNothingOfAChartIsAppliedBeforeItsTurn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	template := te.ConfigMap("a", "1") + "{{ if not " + lookUpDBSecret + " }}\n---\n" + te.Bare("Namespace", w.ns+"-fallback") + "{{ end }}"
	w.deployed(chartAfter(dbSecret, template))
	w.holds("c1", "a=1")
	if sent := w.writes(); slices.ContainsFunc(sent, func(write string) bool { return strings.HasSuffix(write, "-fallback") }) {
		t.Errorf("it sent %q", sent)
	}
}

func TestAChartsFallbackIsNoDuplicateOfWhatItsDependencyMakes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	template := te.ConfigMap("a", "1") + `{{ if not (lookup "v1" "ConfigMap" .Release.Namespace "shared") }}` + "\n---\n" + te.ConfigMap("shared", "fallback") + "{{ end }}"
	w.deployed(chartAfter(te.ConfigMap("shared", "real"), template).with("app.yaml", `apps:
- {name: web, clusters: [c1], helm: {chart: chart}, dependsOn: [db]}
- {name: db, clusters: [c1], manifests: [db.yaml]}`))
	w.holds("c1", "a=1 shared=real")
}

func TestADependentChartsCRDStillGoesAheadOfAnotherAppsInstance(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	w.deployed(chartAfter(te.Widget(group, "first"), te.CRD(group)))
	w.present("Widget."+group, "first")
}

func TestAChartThatWaitsForItsClusterIsRenderedWithTheLabelsOfThatTime(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.label("c1", "tier=edge")
	w.label("c2", "tier=edge", "size=small")
	w.relays["c2"].Down()
	run := w.deploy(sized)
	w.shows(run.ID, "web/c2", ac.Instantiating, ac.ReasonUnreachable)

	// Once c1 has its new size, the run has seen both labels.
	w.label("c2", "size=large")
	w.label("c1", "size=small")
	w.comesTo("c1", "a=small")
	w.relays["c2"].Up()
	w.ends(run, ac.Instantiated)
	w.holds("c2", "a=large")
}

func TestAChartKeepsItsPasswordWhileItsSecretAwaitsRepair(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := func(version string) folder {
		template := `{{ $pw := dig "data" "pw" (randAlphaNum 16 | b64enc) (lookup "v1" "Secret" .Release.Namespace "pw") }}
{apiVersion: v1, kind: Secret, metadata: {name: pw}, data: {pw: {{ $pw }} }}
---
` + te.ConfigMap("web", version)
		all := chartAfter(te.ConfigMap("db", version), template)
		return all.with("app.yaml", "drift: correct\n"+all["app.yaml"])
	}
	password := func() string { return fmt.Sprint(w.object("Secret", "pw").Object["data"]) }
	w.deployed(files("1"))
	before := password()

	// The Secret stays missing while the chart is rendered after a plan that completed, and after one that failed.
	w.deny("pw", "not yet")
	w.kube.Delete("Secret", "pw")
	w.ends(w.deploy(files("2")), ac.Failed)
	w.ends(w.deploy(files("3")), ac.Failed)
	w.deny("", "")
	w.deployed(files("4"))
	if after := password(); after != before {
		t.Errorf("the password was %s, and is %s", before, after)
	}
}
