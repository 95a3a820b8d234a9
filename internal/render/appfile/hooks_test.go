package appfile

import (
	"fmt"
	"strings"
	"testing"
)

func hookOf(kind, name, events, weight, policy string) string {
	annotations := fmt.Sprintf("helm.sh/hook: %q, helm.sh/hook-weight: %q", events, weight)
	if policy != "" {
		annotations += fmt.Sprintf(", helm.sh/hook-delete-policy: %q", policy)
	}
	return fmt.Sprintf("\n---\n{apiVersion: v1, kind: %s, metadata: {name: %s, annotations: {%s}}}\n", kind, name, annotations)
}

func TestChartWithHooks(t *testing.T) {
	crd := object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", "widgets.x.io")
	rendered := pod("web") + crd + object("v1", "Secret", "", "web") +
		hookOf("Pod", "setup", "pre-install,pre-upgrade", "0", "hook-succeeded,hook-failed") +
		hookOf("ServiceAccount", "setup", "pre-install,pre-upgrade", "0", "") +
		hookOf("Pod", "aaa", "pre-install", "5", "before-hook-creation,hook-succeeded") +
		hookOf("Secret", "web", "pre-install", "-1", "") +
		hookOf("Pod", "undo", "post-rollback,pre-delete", "", "") +
		hookOf("Pod", "sweep", "post-delete", "", "") +
		hookOf("Pod", "probe", "test", "", "")
	b := must(files{"crds.yaml": crd, "rendered.yaml": rendered}.render(web("helm: {chart: c, timeout: 1m}")))(t)
	golden(t, describe(t, b)+"# before deletion\n"+outline(b.BeforeDelete, "")+"# after deletion\n"+outline(b.AfterDelete, "")+
		"# trigger deploy\n"+outline(b.Manual["deploy"], ""))
	if b.Basis != "" {
		t.Error("a rendering without plans has a basis")
	}
}

func TestWhatHelmAcceptsIsAccepted(t *testing.T) {
	const head = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n"
	for rendered, want := range map[string]string{
		head + "  labels:\n    x: a\n    x: b\n  annotations:\nspec: null": "a+Pod",
		head + "kind: Pod\nmetadata: {name: b}":                            "b+Pod",
		head + "---apiVersion: v1\nkind: Pod\nmetadata: {name: b}":         "a+Pod b+Pod",
		"---\n# nothing\n---\nkind: List\nitems:\n- " + pod("a"):           "a+Pod",
		hookOf("Pod", "a", "post-install", "", ""):                         "",
	} {
		b, err := files{"rendered.yaml": rendered}.render(web("helm: {chart: c}"))
		if err != nil || strings.Join(namesOf(b.Resources), " ") != want {
			t.Errorf("%s\ngives %v, %v", rendered, b, err)
		}
	}
}

func TestAChartCannotPutASecretInAName(t *testing.T) {
	for _, c := range []struct {
		secret, rendered string
		refused          bool
	}{
		{"correct-horse", pod("db-correct-horse"), true},
		{"Correct-Horse", object("v1", "Pod", "correct-horse", "db"), true},
		{"correct-horse", hookOf("Pod", "correct-horse-setup", "pre-install", "", ""), true},
		{"correct-horse", pod("db"), false},
		{"postgres", pod("postgres-0"), false},
	} {
		app := "params: {word: {secret: true, default: " + c.secret + "}}\n" + web("helm: {chart: c, values: {word: '${{ params.word }}'}}")
		_, err := files{"rendered.yaml": c.rendered}.render(app)
		if got := fmt.Sprint(err); (err != nil) != c.refused || c.refused && (!strings.Contains(got, "holds the value of a secret") || strings.Contains(got, "orse")) {
			t.Errorf("%s with the secret %s: got %v", c.rendered, c.secret, err)
		}
	}
}
