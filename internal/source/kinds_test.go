package source_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/source"
)

func TestKindsReachTheTree(t *testing.T) {
	const kinds = `kinds:
- kind: Widget.example.com
  ready: self.status.phase == 'Up'
  degraded: has(self.status.error)
  message: self.status.error
- {kind: Pod, status: false}
`
	files{"app.yaml": smallest + kinds, "kinds.yaml": kinds}.enter(t)
	want := []appcontext.KindRule{
		{Group: "example.com", Kind: "Widget", Ready: "self.status.phase == 'Up'", Degraded: "has(self.status.error)", Message: "self.status.error"},
		{Kind: "Pod", SkipStatus: true},
	}
	d, err := parse(t, "app.yaml", "", source.Flags{})
	if err != nil {
		t.Fatal(err)
	}
	if got := d.Kinds; !slices.Equal(got, want) {
		t.Errorf("the app file gives %+v", got)
	}
	if got, err := source.LoadKinds("kinds.yaml"); err != nil || !slices.Equal(got, want) {
		t.Errorf("the file of kinds gives %+v, %v", got, err)
	}
}

func TestFaultsInKindsHaveTheirLines(t *testing.T) {
	files{"empty.yaml": "", "kinds.yaml": `kinds:
- kind: Widget.example.com
  ready: "'yes'"
  message: 1 + 1
- kind: Widget.example.com
- kind: widgets.example.com
- {kind: Pod, status: maybe}
- ready: "true"
apps: []
`}.enter(t)
	for path, want := range map[string]string{
		"empty.yaml": "empty.yaml: a file of kinds holds one document, with the key kinds",
		"kinds.yaml": `kinds.yaml:3: ready: 1:1: gives string, not bool
kinds.yaml:4: message: 1:1: gives int, not string
kinds.yaml:5: Widget.example.com has a rule already; merge the two
kinds.yaml:6: kind "widgets.example.com" must be a kind and its group, such as Widget.example.com, Deployment.apps or Pod
kinds.yaml:7: status must be true or false
kinds.yaml:8: a rule needs the key "kind"
kinds.yaml:9: unknown key "apps"; a file of kinds has the keys kinds`,
	} {
		if _, err := source.LoadKinds(path); err == nil || err.Error() != want {
			t.Errorf("got:\n%v\nwant:\n%s", err, want)
		}
	}
}

func TestDrift(t *testing.T) {
	files{"bad.yaml": smallest + "drift: fix\n", "app.yaml": header + `drift: correct
apps:
- {name: a, clusters: [c], manifests: [web]}
- {name: b, clusters: [c], manifests: [web], drift: report}
`}.enter(t)
	for flag, want := range map[*bool][2]bool{nil: {true, false}, new(true): {true, true}, new(false): {false, false}} {
		d, err := parse(t, "app.yaml", "", source.Flags{CorrectDrift: flag})
		if err != nil {
			t.Fatal(err)
		}
		if got := [2]bool{d.Apps[0].Policy.CorrectDrift, d.Apps[1].Policy.CorrectDrift}; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	if got := load(t, "bad.yaml", "", source.Flags{}); !strings.Contains(got, `bad.yaml:8: drift must be report or correct, not "fix"`) {
		t.Error(got)
	}
}
