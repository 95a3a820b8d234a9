package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

// passwordOnC1 is the value in the first Secret of web's rendering.
func (a *application) passwordOnC1() string {
	a.Helper()
	target := a.current.Targets[webOn("c1")]
	if target.Rendered == nil {
		a.Fatalf("web is not rendered: %s", target.Error)
	}
	i := slices.IndexFunc(target.Rendered.Resources, func(r appcontext.Resource) bool { return strings.Contains(r.Manifest, `"Secret"`) })
	if i < 0 {
		a.Fatal("web has no Secret")
	}
	_, rest, _ := strings.Cut(target.Rendered.Resources[i].Manifest, `"admin-password":"`)
	password, _, _ := strings.Cut(rest, `"`)
	return password
}

// The fake cluster never has what was applied, so each object is missing when the chart is rendered again.
func TestAChartFindsItsMissingSecretOnlyWhereDriftIsCorrected(t *testing.T) {
	charts := newCountedCharts(t)
	const corrects = ", drift: correct"
	secret := func(name string) string {
		return "\n---\n{apiVersion: v1, kind: Secret, metadata: {name: " + name + "}, data: {admin-password: {{ $pw }} }}\n"
	}
	const draw = `{{ $pw := randAlpha 9 | b64enc }}`
	login := lookUp("Secret", "login")
	keep := draw + `{{ with ` + login + ` }}{{ $pw = index .data "admin-password" }}{{ end }}`
	for name, tt := range map[string]struct {
		keys, template string
		// unsettled is set if the first plan has not completed, and refused if the Secret was not applied then.
		unsettled, refused, kept bool
	}{
		"at an apply":         {keys: corrects, template: ownPassword, kept: true},
		"in its turn":         {keys: corrects + afterDB, template: ownPassword, kept: true},
		"with drift reported": {keys: afterDB, template: ownPassword},
		"after a failed plan": {keys: corrects, template: ownPassword, unsettled: true, kept: true},
		"if it was refused":   {keys: corrects, template: ownPassword, unsettled: true, refused: true},
		"in a list, by Helm's mark": {keys: corrects, kept: true, template: draw + `{{ range ` + lookUp("Secret", "") +
			`.items }}{{ if index .metadata.annotations "meta.helm.sh/release-name" }}{{ $pw = index .data "admin-password" }}{{ end }}{{ end }}` + secret("login")},
		"to move it to another name": {keys: corrects, kept: true, template: keep + secret(`{{ if eq (int .Values.v) 1 }}login{{ else }}new{{ end }}`)},
		"beside a Service whose address it needs": {keys: corrects, kept: true, template: keep + secret("login") + `{{ with ` + lookUp("Service", "s") +
			` }}{{ $_ := required "no address" .spec.clusterIP }}{{ end }}` + "\n---\n{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {}}"},
		"if it brings it only when absent": {keys: corrects, template: configMap("") + draw + `{{ if not ` + login + ` }}` + secret("login") + `{{ end }}`},
	} {
		t.Run(name, func(t *testing.T) {
			a := newApplication(t, charts)
			a.files["c/templates/a.yaml"] = tt.template
			a.past.refuses = tt.refused
			var passwords []string
			for v := 1; v <= 2; v++ {
				a.apply(db, web(onC1+tt.keys, fmt.Sprint("v: ", v)))
				a.run()
				passwords = append(passwords, a.passwordOnC1())
				last := a.applied[webOn("c1")]
				last.Settled = !tt.unsettled
				a.applied[webOn("c1")] = last
			}
			if passwords[0] == "" || (passwords[0] == passwords[1]) != tt.kept {
				t.Errorf("the passwords are %q", passwords)
			}
		})
	}
}
