package appfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/patch"
)

func TestIgnoreReachesTheObjectsOfItsTarget(t *testing.T) {
	d := must(Parse(files{}.bundle(`ignore:
- fields: ['metadata.annotations["example.com/seen"]']
- {target: {kind: Deployment|StatefulSet, namespace: shop}, fields: [spec.replicas]}
apps:
- {name: web, clusters: [paris], manifests: [pod.yaml], ignore: [{target: {name: a}, fields: ["spec.containers[*].image"]}]}
- {name: db, clusters: [paris], manifests: [pod.yaml], ignore: [{target: {name: b}, fields: [spec.paused]}]}
`), ""))(t)
	const seen = `metadata.annotations["example.com/seen"]`
	for _, tt := range []struct {
		app          int
		object, want string
	}{
		{0, pod("a"), seen + " spec.containers[*].image"},
		{1, pod("a"), seen},
		{1, object("apps/v1", "Deployment", "", "b"), seen + " spec.replicas spec.paused"},
		{0, object("apps/v1", "Deployment", "other", "b"), seen},
	} {
		ignored := must(patch.NewIgnored(d.Apps[tt.app].Ignore))(t)
		if got := fmt.Sprint(ignored.Fields(must(manifest.Parse("", []byte(tt.object)))(t)[0], "shop")); got != "["+tt.want+"]" {
			t.Errorf("app %d ignores %s of %s, want %s", tt.app, got, tt.object, tt.want)
		}
	}
}

func TestIgnoreMakesARevisionButRunsNoHook(t *testing.T) {
	plain, ignoring := web("manifests: [pod.yaml]"), web("manifests: [pod.yaml], ignore: [{fields: [spec]}]")
	if must(Parse(files{}.bundle(plain), ""))(t).Digest() == must(Parse(files{}.bundle(ignoring), ""))(t).Digest() {
		t.Error("the definition's digest does not cover ignore")
	}
	if f := (files{}); f.resolve(t, plain, paris).All != f.resolve(t, ignoring, paris).All {
		t.Error("ignore changes a rendering's inputs")
	}
}

func TestAFaultInIgnoreHasItsLine(t *testing.T) {
	for entry, want := range map[string]string{
		"- fields:\n  - spec.a\n  - /spec/b":                    `app.yaml:7: the field "/spec/b" is a JSON pointer`,
		"- fields: [metadata]":                                  `app.yaml:5: the field "metadata" covers`,
		"- fields: ['*.name']":                                  `app.yaml:5: the field "*.name" covers`,
		"- fields: []":                                          "app.yaml:5: fields is empty",
		"- target: {kind: Pod}":                                 `app.yaml:5: an entry of ignore needs the key "fields"`,
		"- fields: [a]\n  target:\n    kind: Pod\n    name: a(": "app.yaml:8: the target's name",
		"- fields: [a]\n  target: {kinds: Pod}":                 `app.yaml:6: unknown key "kinds"`,
		"- fields: ['data.${{ cluster.name }}']":                "app.yaml:5: ignore is the same on every cluster",
		"- fields: [a]\n  target: {name: '${{ params.a }}'}":    "app.yaml:6: ignore is the same on every cluster",
	} {
		_, err := Parse(files{}.bundle("ignore:\n"+entry+"\n"+web("manifests: [pod.yaml]")), "")
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s\n got %v\nwant %s", entry, err, want)
		}
	}
}
