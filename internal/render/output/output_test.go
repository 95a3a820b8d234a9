package output

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// outcome is the value as JSON, or else the error.
func outcome(value state.Value, err error) string {
	if err != nil {
		return err.Error()
	}
	return string(value.JSON)
}

func reader(t *testing.T, declared spec.Output) Reader {
	t.Helper()
	r, err := NewReader(declared)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestValuesOfAnObject(t *testing.T) {
	object := fmt.Sprintf(`{"spec":{"port":9007199254740993,"on":false,"none":null,"blank":"","list":[],"odd":{"a: b":1},"fits":%q,"long":%q,"deep":%s1%s}}`,
		strings.Repeat("x", MaxBytes-2), strings.Repeat("x", MaxBytes-1), strings.Repeat("[", maxDepth+1), strings.Repeat("]", maxDepth+1))
	for expression, want := range map[string]string{
		"self.spec.port":               `9007199254740993`,
		"self.spec.on":                 `false`,
		"self.spec.list":               `[]`,
		"{'x.io/a-b': [self.spec.on]}": `{"x.io/a-b":[false]}`,
		"self.spec.fits":               `"` + strings.Repeat("x", MaxBytes-2) + `"`,
		"self.spec.deep[0]":            strings.Repeat("[", maxDepth) + "1" + strings.Repeat("]", maxDepth),
		"self.status.ip":               "Widget/w: self.status.ip has no value: no such key: status",
		"self.spec.list[0]":            "Widget/w: self.spec.list[0] has no value: index out of bounds: 0",
		"self.spec.none":               "Widget/w: self.spec.none is empty",
		"self.spec.blank":              "Widget/w: self.spec.blank is empty",
		"self.spec.long":               "Widget/w: self.spec.long takes 32769 bytes as JSON, and the limit is 32 KiB",
		"self.spec.deep":               `Widget/w: self.spec.deep is nested deeper than 16 levels, or has a key with more than letters, digits and "-_./"`,
		"self.spec.odd":                `Widget/w: self.spec.odd is nested deeper than 16 levels, or has a key with more than letters, digits and "-_./"`,
	} {
		r := reader(t, spec.Output{From: spec.ObjectName{Kind: "Widget", Name: "w"}, Value: expression})
		if got := outcome(r.FromObject([]byte(object))); got != want {
			t.Errorf("%s\n got %.200s\nwant %.200s", expression, got, want)
		}
		if got := outcome(r.FromObject(nil)); got != "there is no Widget/w; unless the app applies it, check its kind and give its apiVersion" {
			t.Errorf("%s of no object: %s", expression, got)
		}
	}
}

func TestNoErrorQuotesASecret(t *testing.T) {
	for expression, want := range map[string]string{
		"self.data.key":                  `"aHVudGVyMg=="`,
		"self.stringData.key":            `"hunter2"`,
		"self.stringData.binary":         "Secret/s: self.stringData.binary has no value: no such key: binary",
		"self.data[self.stringData.key]": "Secret/s: self.data[self.stringData.key] has no value: the cause is not shown, since it is secret",
		"timestamp(self.stringData.key)": "Secret/s: timestamp(self.stringData.key) has no value: the cause is not shown, since it is secret",
	} {
		r := reader(t, spec.Output{From: spec.ObjectName{Kind: "Secret", Name: "s"}, Value: expression, Secret: true})
		value, err := r.FromObject([]byte(`{"data":{"key":"aHVudGVyMg==","binary":"/w=="}}`))
		if got := outcome(value, err); got != want || err == nil && !value.Secret {
			t.Errorf("%s\n got %s, secret: %t\nwant %s", expression, got, value.Secret, want)
		}
	}
}

func TestValuesOfAMessage(t *testing.T) {
	for _, tt := range []struct{ expression, message, want string }{
		{"message", "a\nb\n", `"a\nb"`},
		{"json.decode(message).id", `{"id": 7}`, `7`},
		{"message", "\n", "no pod has left a termination message"},
		{"json.decode(message).id", "done", "json.decode(message).id has no value"},
	} {
		if got := outcome(reader(t, spec.Output{Value: tt.expression}).FromMessage(tt.message)); !strings.HasPrefix(got, tt.want) {
			t.Errorf("%s of %q\n got %s\nwant %s", tt.expression, tt.message, got, tt.want)
		}
	}
}

func TestLocate(t *testing.T) {
	ref := func(group, version, namespace, name string) cluster.Ref {
		return cluster.Ref{Identity: manifest.Identity{Group: group, Kind: "Service", Namespace: namespace, Name: name}, Version: version}
	}
	own := []cluster.Ref{ref("serving.knative.dev", "v1", "edge", "db"), ref("", "v1", "data", "db")}
	for _, tt := range []struct {
		from spec.ObjectName
		want cluster.Ref
	}{
		{spec.ObjectName{Name: "db"}, own[0]},
		{spec.ObjectName{Name: "db", APIVersion: "v1"}, own[1]},
		{spec.ObjectName{Name: "db", Namespace: "data"}, own[1]},
		{spec.ObjectName{Name: "db", APIVersion: "serving.knative.dev/v2"}, ref("serving.knative.dev", "v2", "edge", "db")},
		{spec.ObjectName{Name: "db", Namespace: "other"}, ref("", "v1", "other", "db")},
		{spec.ObjectName{Name: "theirs"}, ref("", "v1", "shop", "theirs")},
	} {
		tt.from.Kind = "Service"
		if got := Locate(tt.from, own, "shop"); got != tt.want {
			t.Errorf("%+v is at %#v, want %#v", tt.from, got, tt.want)
		}
	}
}
