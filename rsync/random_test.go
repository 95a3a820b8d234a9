package rsync

import (
	"fmt"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// lookedUpPassword is a template that draws a password once, and looks it up from then on.
const lookedUpPassword = `{{- $old := lookup "v1" "Secret" .Release.Namespace "login" }}
apiVersion: v1
kind: Secret
metadata: {name: login}
data: {password: {{ if $old }}{{ $old.data.password }}{{ else }}{{ randAlpha 20 | b64enc }}{{ end }} }`

func TestEachClusterDrawsItsOwnPasswordAndKeepsIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(`{{- $old := lookup "v1" "ConfigMap" .Release.Namespace "login" }}
apiVersion: v1
kind: ConfigMap
metadata: {name: login}
data: {{ if $old }}{{ toJson $old.data }}{{ else }}{ key: x{{ randAlpha 20 }} }{{ end }}`).replacing("[c1]", "[c1, c2]")
	w.deployed(files)
	one, two := w.contents("c1"), w.contents("c2")
	if one == two {
		t.Errorf("both clusters hold %s", one)
	}
	w.deployed(files, "v=2")
	w.holds("c1", strings.Replace(one, "a=1", "a=2", 1))
	w.holds("c2", strings.Replace(two, "a=1", "a=2", 1))
}

func TestAnUpdateThatOvertakesTheInstallKeepsItsPassword(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const stable = `{{ (lookup "v1" "Secret" .Release.Namespace "stable").data | default dict | dig "key" (randAlphaNum 24 | b64enc) }}`
	files := chart("{apiVersion: v1, kind: Secret, metadata: {name: stable}, data: {key: '" + stable + "'}}")
	held := w.hold(w.relay, "PATCH", "stable")
	w.deploy(files)
	w.await(held.reached, "the Secret's write")

	// The update's chart finds no Secret, and the install then makes one.
	run := w.deploy(files, "v=2")
	held.open()
	w.ends(run, ac.Instantiated)
	w.holds("c1", "a=2")
	first := must(w.store.FindName(t.Context(), "shop"))(t).Lineage
	drawn := must(w.store.Load(t.Context(), first, first.First()))(t).Spec.Targets[ac.Path{App: "web", Cluster: "c1"}].Rendered.Resources
	live := fmt.Sprint(w.object("Secret", "stable").Object["data"].(map[string]any)["key"])
	if !strings.Contains(fmt.Sprint(drawn), live) {
		t.Error("the install's password was replaced")
	}
}

func TestARollbackKeepsAPasswordThatWasRotated(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(lookedUpPassword)
	password := func() string { return fmt.Sprint(w.object("Secret", "login").Object["data"]) }
	w.deployed(files)
	first := password()
	w.kube.Delete("Secret", "login")
	w.deployed(files, "v=2")
	rotated := password()
	if rotated == first {
		t.Fatal("no new password was drawn")
	}
	w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), ac.Instantiated)
	w.holds("c1", "a=1")
	if password() != rotated {
		t.Error("the rollback has replaced the password")
	}
}

func TestAFaultHidesTheValueThatAHooksSecretHasKept(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(te.WithMetadata(te.Secret("key", "{{ randAlphaNum 24 }}"), hook("pre-install,pre-upgrade", 0, "before-hook-creation")))
	w.deployed(files)
	kept := fmt.Sprint(w.object("Secret", "key").Object["data"].(map[string]any)["key"])
	w.deny("key", "admission webhook denied the request: the value "+kept+" is too weak")
	s := w.ends(w.deploy(files, "v=2"), ac.Failed)
	w.expect(s, "", ac.Failed, ac.ReasonDenied, "the value [redacted] is too weak")
}
