package appfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/state"
)

const expandParams = "params: {pw: {secret: true, default: hunter2}, n: {default: 3}}\n"

func configMapOf(value string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {a: %q}\n", value)
}

func TestAnExpressionThatNothingEvaluatesIsRefused(t *testing.T) {
	const secret = "# a comment\n---\n{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: 'x${{ params.pw }}'}}"
	chartValues := ChartSource{Chart: "c"}.folder() + "/values.yaml"
	for _, tt := range []struct {
		keys  string
		files files
		want  []string
	}{
		{"manifests: [s.yaml]", files{"s.yaml": secret}, []string{"s.yaml:3: Secret db", "parameter pw", `{path: "s.yaml", expand: true} at app.yaml:5`}},
		{"manifests: [{path: s.yaml, expand: false}]", files{"s.yaml": secret}, []string{"expand: true"}},
		{"manifests: [s.yaml]", files{"s.yaml": configMapOf("${{ applications.base.apps.dns.outputs.ip }}")}, []string{"reads the outputs of an app"}},
		{"manifests: [s.yaml], outputs: {a: {from: Pod/a, value: self.spec}}", files{"s.yaml": configMapOf("${{ apps.web.clusters }}")}, []string{"reads the outputs of an app"}},
		{"manifests: [all]", files{"all/s.yaml": secret}, []string{"all/s.yaml:3", `{path: "all", expand: true}`}},
		{"manifests: ['${{ cluster.name }}.yaml']", files{"rome.yaml": secret}, []string{"rome.yaml:3"}},
		{"kustomize: base", files{KustomizeOutput("base"): secret}, []string{`{path: "base", expand: true}`}},
		{"manifests: [s.yaml]", files{"s.yaml": configMapOf("${{ github.sha }} ${{string(1-params.n)}}")}, []string{"parameter n"}},
		{"manifests: [s.yaml]", files{"s.yaml": configMapOf("${{ params['pw'] }}")}, []string{"parameter pw"}},
		{"manifests: [s.yaml]", files{"s.yaml": configMapOf("${{ it's }} ${{ params.pw }")}, []string{"parameter pw"}},
		{"helm: {chart: c, valuesFiles: [v.yaml]}", files{"v.yaml": "a:\n- b: ${{ params.pw }}"}, []string{"v.yaml:2: ", "expand: true"}},
		{"helm: {chart: c}", files{chartValues: "a: ${{ params.pw }}"}, []string{"app.yaml:5: the chart's values.yaml", "the app's values"}},
	} {
		b := tt.files.bundle(expandParams + web(tt.keys))
		_, accepted := Accept(b, "")
		_, validated := Validate(b, "", nil)
		for _, want := range tt.want {
			if !strings.Contains(fmt.Sprint(accepted), want) || !strings.Contains(fmt.Sprint(validated), want) {
				t.Errorf("%s: got %v, and from Validate %v; want %q", tt.keys, accepted, validated, want)
			}
		}
		if _, err := Parse(b, ""); err != nil {
			t.Errorf("%s: a stored bundle is refused: %v", tt.keys, err)
		}
	}
}

func TestOtherTextBetweenTheBracesPasses(t *testing.T) {
	for _, text := range []string{
		"${{ secrets.pw }}", "${{ params.other }}", "${{ params.pw2 }}", "${{ inputs.params.pw }}", "${{ myparams.pw }}", "${{ matrix.build-params.pw }}",
		"${{ 'params.pw' }}", "$${{ params.pw }}", "{{ params.pw }}", "${{ a }} params.pw", "${{\nparams", "${{",
	} {
		f := files{"s.yaml": configMapOf(text) + "# ${{ params.pw }}\n"}
		d := must(Accept(f.bundle(expandParams+web("manifests: [s.yaml]")), ""))(t)
		b := must(must(d.Apps[0].Resolve(paris))(t).Render(nil, state.LastApplied{}))(t)
		if !strings.Contains(b.Resources[0].Manifest, fmt.Sprintf("%q", text)) {
			t.Errorf("%s became %s", text, b.Resources[0].Manifest)
		}
	}
}

func TestOnlyAnExpandedFileIsEvaluated(t *testing.T) {
	settings := configMapOf("${{ params.pw }} ${{ cluster.labels.size }} $${{ params.n }}")
	f := files{"a/s.yaml": settings, KustomizeOutput("base"): settings, "other.yaml": pod("${{ cluster.name }}")}
	for keys, want := range map[string]string{
		"manifests: [other.yaml, {path: a/s.yaml, expand: true}]": "a+ConfigMap ${{ cluster.name }}+Pod",
		"manifests: [{path: a, expand: true}]":                    "a+ConfigMap",
		"kustomize: {path: base, expand: true}":                   "a+ConfigMap",
	} {
		a := must(Accept(f.bundle(expandParams+web(keys)), ""))(t).Apps[0]
		inputs := map[string]bool{}
		for _, site := range fleet(6) {
			r := must(a.Resolve(site))(t)
			inputs[r.All] = true
			b := must(r.Render(nil, state.LastApplied{}))(t)
			value := fmt.Sprintf(`"a":"hunter2 %s ${{ params.n }}"`, site.Labels["size"])
			if got := strings.Join(namesOf(b.Resources), " "); got != want || !strings.Contains(b.Resources[0].Manifest, value) {
				t.Errorf("%s gives %v", keys, b.Resources)
			}
		}
		if len(inputs) != 3 {
			t.Errorf("%s: three sizes of cluster have %d different inputs", keys, len(inputs))
		}
	}
}

func TestAParameterOfAnExpandedFileIsNoPartOfItsSource(t *testing.T) {
	app, f := expandParams+web("manifests: [{path: s.yaml, expand: true}]"), files{"s.yaml": configMapOf("n${{ params.n }}")}
	first := f.resolve(t, app, paris)
	if set := f.with(files{"--set n": "4"}).resolve(t, app, paris); set.Source != first.Source || set.All == first.All || set.Params["n"] == first.Params["n"] {
		t.Errorf("another value turns %v into %v", first.Inputs, set.Inputs)
	}
	edited := files{"s.yaml": configMapOf("m${{ params.n }}")}
	if edited.resolve(t, app, paris).Source == first.Source || must(Parse(edited.bundle(app), ""))(t).Digest() == must(Parse(f.bundle(app), ""))(t).Digest() {
		t.Error("an edit is no change")
	}
}

func TestAnExpandedValuesFileKeepsItsPlace(t *testing.T) {
	f := files{"1.yaml": "{a: 1, b: 1}", "2.yaml": "b: ${{ params.n }}\nc: ${{ params.n }}\nd: ${{ cluster.name }}", "3.yaml": "c: 9"}
	app := expandParams + web("helm: {chart: c, valuesFiles: [1.yaml, {path: 2.yaml, expand: true}, 3.yaml]}")
	must(Accept(f.bundle(app), ""))(t)
	chart := f.resolve(t, app, paris).Chart
	if got, want := fmt.Sprintf("%s %v", chart.Values, chart.Ints), `{"a":1,"b":3,"c":9,"d":"paris"} [{[b] 3}]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	plain := strings.Replace(app, "expand: true", "expand: false", 1)
	if must(Parse(f.bundle(app), ""))(t).Digest() == must(Parse(f.bundle(plain), ""))(t).Digest() {
		t.Error("expanding a file is no change")
	}
}

func TestFaultsOfAnExpandedFile(t *testing.T) {
	const expanded = "manifests: [{path: s.yaml, expand: true}]"
	for _, tt := range []struct{ app, file, want string }{
		{web(expanded), configMapOf("${{ params.pww }}"), `s.yaml:4: ${{ params.pww }}: params has no "pww"`},
		{web(expanded), configMapOf("${{ item.i }}"), "known only in steps"},
		{web(expanded), pod("${{ params.pw }}"), "cannot use the secret parameter pw"},
		{web(expanded), configMapOf("${{ cluster.labels.zone }}"), `the cluster has no label "zone"`},
		{web(expanded), "# nothing", "has no objects"},
		{web("manifests: [pod.yaml, {path: s.yaml, expand: true}]"), pod("${{ 'a' }}"), "already has this object"},
		{deploy("{apply: [{path: s.yaml, expand: false}]}"), pod("a"), "always expanded"},
	} {
		if _, err := (files{"s.yaml": tt.file}).render(expandParams + tt.app); !strings.Contains(fmt.Sprint(err), tt.want) {
			t.Errorf("%s: got %v, want %q", tt.file, err, tt.want)
		}
	}
}
