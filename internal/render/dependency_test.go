package render

import (
	"fmt"
	"strings"
	"testing"
)

const monitorCRD = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: monitors.a.test},
  spec: {group: a.test, scope: Namespaced, names: {plural: monitors, kind: Monitor}, versions: [{name: v1, served: true, storage: true}]}}`

func TestADependentChartSeesItsClusterAsItIsInItsTurn(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	a.apply(db, web(onEdge+afterDB, "lookUp: db, api: a.test/v1"))
	a.expect(webOn("c1"), "provisional found=false served=false")
	if a.current.Targets[dbOnC1].Provisional {
		t.Error("an app with no chart is provisional")
	}

	// One composer serves all the turns, and must not answer from what it has seen before.
	c := a.composer(InTurn, a.definition)
	a.takeTurn(c, webOn("c1"))
	a.expect(webOn("c1"), "found=false served=false")
	a.clusters["c2"].objects["db"] = "{}"
	a.takeTurn(c, webOn("c2"))
	a.expect(webOn("c2"), "found=true served=false")
	a.clusters["c3"].apis = []string{"a.test/v1"}
	a.takeTurn(c, webOn("c3"))
	a.expect(webOn("c3"), "found=false served=true")
}

func TestAChartSeesADependencysCRDBeforeDiscoveryListsIt(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	a.files["db.yaml"] = monitorCRD
	a.clusters["c2"].apis = []string{"a.test/v2", "a.test/v2/Monitor"}
	a.apply(db, web(onEdge+afterDB, "api: a.test/v1"))
	a.run()
	a.expect(webOn("c1"), "served=true")
	a.expect(webOn("c2"), "served=false") // This cluster has someone else's CRD.
}

func TestAProvisionalRenderingNeverBecomesFinal(t *testing.T) {
	chart := web(onC1+afterDB, "draw: true")
	for name, tt := range map[string]struct {
		next func(*application)
		want string
	}{
		"in its turn":            {(*application).run, "drew=2"},
		"in another apply":       {func(a *application) { a.apply(db, chart) }, "provisional drew=2"},
		"in a rollback":          {func(a *application) { a.accept(a.composer(Rollback, a.definition)) }, "pending"},
		"in a new fleet":         {func(a *application) { a.join("c4"); a.refit() }, "provisional drew=1"},
		"with no dependency":     {func(a *application) { a.apply(web(onC1, "draw: true")) }, "drew=2"},
		"on an unlisted cluster": {func(a *application) { delete(a.fleet.Labels, "c1"); a.run() }, "drew=2"},
	} {
		t.Run(name, func(t *testing.T) {
			a := newApplication(t, &fakeCharts{})
			a.apply(db, chart)
			tt.next(a)
			a.expect(webOn("c1"), tt.want)
		})
	}
}

func TestAStrandedTargetKeepsWhatItHasAndIsRenderedInItsTurnWhenItReturns(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	a.apply(db, web(onEdge+afterDB, "say: a"))
	a.run()
	a.apply(db, web(onEdge+afterDB, "say: b"))
	a.fleet.Labels["c1"] = nil
	a.refit()
	a.expect(webOn("c1"), "stranded a")
	a.join("c1")
	a.refit()
	a.expect(webOn("c1"), "pending")
}

func TestAChartIsNotRenderedInItsTurnWithoutItsClustersLabels(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	a.apply(db, web(onEdge+afterDB, `say: "${{ cluster.labels.tier }}"`))
	delete(a.fleet.Labels, "c1")
	if target, err := a.composer(InTurn, a.definition).Target(t.Context(), webOn("c1")); err == nil || !target.Pending() {
		t.Errorf("got %+v, %v", target, err)
	}
}

func TestARenderingIsFinalOnceItsClusterHasBegunIt(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	a.apply(web(onC1, "draw: true"))
	first := a.current.Targets[webOn("c1")].Rendered
	a.apply(db, web(onC1+afterDB, "draw: true"))
	a.expect(webOn("c1"), "provisional drew=1")

	// The earlier run began it just before it was stopped.
	last := a.applied[webOn("c1")]
	last.Rendered = first.ID
	a.applied[webOn("c1")] = last
	a.run()
	a.expect(webOn("c1"), "drew=1")

	a.files["db.yaml"] = monitorCRD
	a.apply(db, web(onC1+afterDB, "draw: true"))
	a.expect(webOn("c1"), "drew=1")
}

func TestARollbackTakesADependentChartAsItRan(t *testing.T) {
	a := newApplication(t, &fakeCharts{})
	definition := a.apply(db, web(onC1+afterDB, "draw: true")).Definition
	a.run()
	first := a.current
	a.apply(db, web(onC1+afterDB, "say: new"))
	a.run()
	back := a.composer(Rollback, definition)
	back.Return = Return{Revision: first, Number: 1}
	a.accept(back)
	a.expect(webOn("c1"), "drew=2")
}

func TestWhatIsKnownOnlyInTurn(t *testing.T) {
	const middle = "{name: middle, clusters: [c1], manifests: [middle.yaml], dependsOn: [db]}"
	for name, tt := range map[string]struct {
		after, values      string
		dbChanges, unknown bool
	}{
		"a lookup":               {"db", "say: new, lookUp: db", true, true},
		"an API":                 {"db", "say: new, api: a.test/v1", true, true},
		"through another app":    {"middle", "say: new, lookUp: db", true, true},
		"nothing is consulted":   {"db", "say: new", true, false},
		"only the chart changes": {"db", "say: new, lookUp: db", false, false},
		"only the other changes": {"db", "lookUp: db", true, false},
		"nothing changes":        {"db", "lookUp: db", false, false},
	} {
		a := newApplication(t, &fakeCharts{})
		a.files["middle.yaml"] = "{apiVersion: v1, kind: ConfigMap, metadata: {name: middle}}"
		keys := onC1 + ", dependsOn: [" + tt.after + "]"
		a.apply(db, middle, web(keys, "lookUp: db"))
		a.run()
		if tt.dbChanges {
			a.files["db.yaml"] = monitorCRD
		}
		got := a.apply(db, middle, web(keys, tt.values)).KnownInTurn()
		if tt.unknown != strings.Contains(got[webOn("c1")], "known only in its turn, after db;") || !tt.unknown && len(got) > 0 {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

// ownPassword keeps a password in the chart's own Secret, as Bitnami's charts do. It fails if that Secret lacks its key.
const ownPassword = `{{- $old := (lookup "v1" "Secret" .Release.Namespace "login").data }}
{{- if and $old (not (hasKey $old "admin-password")) }}{{ fail "the Secret lacks its key" }}{{ end }}
apiVersion: v1
kind: Secret
metadata: {name: login}
data: {admin-password: {{ if $old }}{{ index $old "admin-password" }}{{ else }}{{ randAlpha 9 | b64enc }}{{ end }} }
`

// configMap is a template whose third line has these actions.
func configMap(actions string) string {
	return "apiVersion: v1\nkind: ConfigMap\n" + actions + "\nmetadata: {name: a}\n"
}

func lookUp(kind, name string) string {
	return fmt.Sprintf(`(lookup "v1" %q .Release.Namespace %q)`, kind, name)
}

func TestOnlyAChartThatLacksWhatADependencyMakesMayFailAtApply(t *testing.T) {
	charts := newCountedCharts(t)
	const mistake = `{{ $_ := required "give a host" .Values.host }}`
	needsDB := `{{ $_ := required "no db" ` + lookUp("Secret", "db") + `.data }}`
	needsIssued := `{{ $_ := index ` + lookUp("Secret", "issued") + `.data "tls.crt" | b64dec }}`
	for name, tt := range map[string]struct {
		// Helm executes b.yaml first. refusal is empty for a chart that waits for its turn.
		b, a, refusal string
	}{
		"a Secret in its manifests": {a: configMap(needsDB)},
		"a value in its manifests":  {a: configMap(`{{ if ne (dig "data" "mode" "" ` + lookUp("Secret", "db") + ` | b64dec) "primary" }}{{ fail "no" }}{{ end }}`)},
		"an item of a list": {a: configMap(`{{ $n := 0 }}{{ range ` + lookUp("Secret", "") +
			`.items }}{{ if eq .metadata.name "db" }}{{ $n = 1 }}{{ end }}{{ end }}{{ if not $n }}{{ fail "no" }}{{ end }}`)},
		"a CRD in its manifests": {a: configMap(`{{ if not (.Capabilities.APIVersions.Has (printf "%s/%s" "a.test" "v1")) }}{{ fail "no" }}{{ end }}`)},
		"an operator's Secret":   {b: ownPassword, a: configMap(needsIssued)},
		"an operator's API":      {b: ownPassword, a: configMap(`{{ if not (.Capabilities.APIVersions.Has "b.test/v1/Thing") }}{{ fail "no" }}{{ end }}`)},
		"an operator's pods":     {a: configMap(`{{ if not ` + lookUp("Pod", "") + `.items }}{{ fail "no" }}{{ end }}`)},
		"an address, further on": {
			b: configMap(`{{ if not ` + lookUp("Service", "lb") + ` }}{{ fail "no" }}{{ end }}`),
			a: configMap(`{{ $_ := (index ` + lookUp("Service", "lb") + `.status.loadBalancer.ingress 0).ip }}`),
		},
		"all its objects": {a: `{{ if .Capabilities.APIVersions.Has "b.test/v1" }}` + configMap("") + `{{ end }}`},

		"a mistake":                      {a: configMap(mistake), refusal: "give a host"},
		"a mistake after its own lookup": {b: ownPassword, a: configMap(mistake), refusal: "give a host"},
		"a mistake in the same include": {
			b: `{{ define "all" }}` + ownPassword + mistake + `{{ end }}`, a: `{{ include "all" . }}`, refusal: "give a host",
		},
		"a mistake after a true need": {b: configMap(needsDB), a: configMap(mistake), refusal: "give a host"},
		"a mistake after an optional lookup": {
			b: configMap(`{{ with ` + lookUp("Service", "lb") + ` }}{{ $_ := .status.loadBalancer.ingress }}{{ end }}`), a: configMap(mistake), refusal: "give a host",
		},
		"a password that only its own Secret could have": {
			a:       `{{ if not ` + lookUp("Secret", "login") + ` }}{{ $_ := required "give a password" .Values.pw }}{{ end }}` + ownPassword,
			refusal: "give a password",
		},
		"a mistake after a Service's address": {
			b: configMap(`{{ $s := ` + lookUp("Service", "db") + ` }}{{ $_ := required "no address" $s.spec.clusterIP }}{{ $_ := required "no UID" $s.metadata.uid }}`),
			a: configMap(mistake), refusal: "give a host",
		},
		"an undefined template after a stand-in": {b: configMap(needsIssued), a: `{{ include "nope" . }}`, refusal: `no template "nope"`},
		"a syntax error":                         {b: configMap(needsIssued), a: "{{ if }}", refusal: "missing value for if"},
		"bad output":                             {b: ownPassword, a: "kind: ConfigMap", refusal: "a.yaml"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, down := range []bool{false, true} {
				a := newApplication(t, charts)
				a.clusters["c1"].down = down
				a.files["db.yaml"] += "\n---\n" + monitorCRD + "\n---\n{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {ports: [{port: 1}]}}"
				a.files["c/templates/a.yaml"] = tt.a
				a.files["c/templates/b.yaml"] = tt.b
				c := a.composer(Apply, a.define(db, web(onC1+afterDB, "")))
				err := a.compose(c)
				if (err != nil) != (tt.refusal != "") || !strings.Contains(fmt.Sprint(err), tt.refusal) {
					t.Fatalf("with the cluster down (%v): got %v, want %q", down, err, tt.refusal)
				}
				if err != nil {
					continue
				}
				a.expect(webOn("c1"), "pending")
				if why := c.KnownInTurn()[webOn("c1")]; !strings.Contains(why, "only in its turn, after db") || c.Unreached(webOn("c1")) == nil {
					t.Errorf("it waits with %q", why)
				}
			}
		})
	}
}

func TestAChartWaitsOnlyWhileADependencyHasSomethingToDo(t *testing.T) {
	a := newApplication(t, newCountedCharts(t))
	a.files["c/templates/a.yaml"] = configMap(`{{ $_ := required "no Secret" ` + lookUp("Secret", "issued") + `.data }}`)
	apps := []string{db, web(onC1+afterDB, "")}
	a.apply(apps...)

	// The dependency is applied, and its operator is still at work.
	waiting := a.current.Targets[webOn("c1")]
	a.run()
	failed := a.current.Targets[webOn("c1")]
	a.current.Targets[webOn("c1")] = waiting
	a.apply(apps...)
	a.expect(webOn("c1"), "pending")

	// The chart's turn has come, and the Secret has not.
	a.current.Targets[webOn("c1")] = failed
	if err := a.compose(a.composer(Apply, a.define(apps...))); !strings.Contains(failed.Error, "no Secret") || !strings.Contains(fmt.Sprint(err), "no Secret") {
		t.Errorf("in its turn it failed with %q, and the next apply with %v", failed.Error, err)
	}
}

func TestAFleetSharesTheTrialsOfAChartThatFails(t *testing.T) {
	charts := newCountedCharts(t)
	a := newApplication(t, charts)
	a.files["c/templates/a.yaml"] = configMap(`{{ $_ := required "no db" ` + lookUp("Secret", "db") + `.data }}`)
	a.apply(db, web(onEdge+afterDB, ""))
	if got := charts.count.Load(); got != 2 {
		t.Errorf("the chart was rendered %d times", got)
	}
}

func TestATrialHidesTheSecretsOfADependency(t *testing.T) {
	a := newApplication(t, newCountedCharts(t))
	a.files["c/templates/a.yaml"] = configMap(`{{ ` + lookUp("Secret", "db") + `.data.pw | b64dec | printf "bad: %s" | fail }}`)
	c := a.composer(Apply, a.define(db, web(onC1+afterDB, "")))
	if said := fmt.Sprint(a.compose(c), c.KnownInTurn(), a.current.Targets[webOn("c1")].Error); strings.Contains(said, "first-password") {
		t.Errorf("got %s", said)
	}
}

func TestValidationLetsADependentChartLackWhatItLooksUp(t *testing.T) {
	charts := newCountedCharts(t)
	a := newApplication(t, charts)
	a.files["c/templates/a.yaml"] = configMap(`{{ $_ := required "no db" ` + lookUp("Secret", "db") + `.data }}`)
	if covered, err := TryCharts(t.Context(), a.define(db, web(onC1+afterDB, "")), charts); err != nil || len(covered.Untried) != 1 {
		t.Errorf("got %+v, %v", covered, err)
	}
	if _, err := TryCharts(t.Context(), a.define(web(onC1, "")), charts); !strings.Contains(fmt.Sprint(err), "no db") {
		t.Errorf("with no dependency: got %v", err)
	}
	a.files["c/templates/0.yaml"] = `{{ include "nope" . }}`
	if _, err := TryCharts(t.Context(), a.define(db, web(onC1+afterDB, "")), charts); !strings.Contains(fmt.Sprint(err), `no template "nope"`) {
		t.Errorf("with an undefined template: got %v", err)
	}
}
