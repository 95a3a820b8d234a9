package patch

import (
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

const (
	pod    = "{apiVersion: v1, kind: Pod, metadata: {name: a, labels: {tier: web}}, spec: {containers: [{name: x, image: one}, {name: z}], newer: {a: 9007199254740993, list: [1]}}}"
	widget = "{apiVersion: x.io/v1, kind: Widget, metadata: {name: a}, spec: {containers: [{name: x}], size: 9007199254740993, old: 1}}"
	secret = "{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {old: YQ==}}"
)

func parse(t *testing.T, text string) *manifest.Object {
	t.Helper()
	objects, err := manifest.Parse("", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return objects[0]
}

func TestApply(t *testing.T) {
	for _, tt := range []struct{ object, patch, want string }{
		{pod, "spec: {containers: [{name: x, image: two}]}", `"containers":[{"image":"two","name":"x"},{"name":"z"}]`},
		{pod, "spec: {containers: [{name: x, $patch: delete}]}", `"containers":[{"name":"z"}]`},
		{pod, "spec: {newer: {b: 2, list: [2]}}", `"newer":{"a":9007199254740993,"b":2,"list":[2]}`},
		{pod, "metadata: {name: other, labels: {tier: null}}", `"metadata":{"name":"a"}`},
		{pod, "[{op: replace, path: /spec/containers/1/name, value: w}]", `{"name":"w"}],"newer":{"a":9007199254740993`},
		{pod, "spec: {containers: [{image: two}]}", "does not contain declared merge key: name"},
		{pod, "spec: {containers: [{name: [x]}, {name: [x]}]}", "Pod a: the patch does not fit the object"},
		{pod, "[{op: remove, path: /kind}]", "kind is missing"},
		{pod, "$patch: delete", "deleted"},
		{widget, "spec: {containers: [{name: z}], old: null}", `"spec":{"containers":[{"name":"z"}],"size":9007199254740993}`},
		{widget, "spec: {containers: [{name: z}], $patch: replace}", `"spec":{"containers":[{"name":"z"}]}`},
		{widget, "spec: {$patch: delete}", `"metadata":{"name":"a"}}`},
		{secret, "stringData: {new: b}", `"data":{"new":"Yg==","old":"YQ=="}`},
		{secret, "[{op: test, path: /data/old, value: x}]", "Secret a: operation 1 fails; the cause is not shown"},
	} {
		drafts, err := manifest.ParseDrafts("", []byte(tt.patch))
		if err != nil {
			t.Fatal(err)
		}
		p, err := New(&Target{}, drafts[0].Content)
		if err != nil {
			t.Fatal(err)
		}
		got := "deleted"
		if patched, err := p.Apply(parse(t, tt.object)); err != nil {
			got = err.Error()
		} else if patched != nil {
			got = string(patched.JSON)
		}
		if !strings.Contains(got, tt.want) {
			t.Errorf("%s\n got %s\nwant %s", tt.patch, got, tt.want)
		}
	}
}

func TestTargets(t *testing.T) {
	for field, want := range map[[2]string]bool{
		{"kind", "Pod"}: true, {"kind", "Po"}: false, {"name", "a|b"}: true, {"group", "apps"}: false, {"version", "v1"}: true,
		{"namespace", "shop"}: true, {"namespace", "other"}: false,
		{"labelSelector", "tier=web"}: true, {"labelSelector", "tier=db"}: false, {"annotationSelector", "tier"}: false,
	} {
		target, err := NewTarget(map[string]string{field[0]: field[1]})
		if err != nil || target.Matches(parse(t, pod), "shop") != want {
			t.Errorf("%v: want %v: %v", field, want, err)
		}
	}
}
