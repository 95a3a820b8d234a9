package appfile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// plainOf returns one app on one cluster, with the files 1.yaml, 2.yaml and so on.
func plainOf(contents ...string) *Plain {
	app := PlainApp{Name: "web", Clusters: []string{"a"}}
	for i, content := range contents {
		app.Files = append(app.Files, File{Name: fmt.Sprint(i+1, ".yaml"), Content: []byte(content)})
	}
	return &Plain{Name: "shop", Namespace: "prod", Apps: []PlainApp{app}}
}

func (p *Plain) rendering(t *testing.T) *spec.Rendered {
	t.Helper()
	r := must(must(Parse(p.Bundle(), ""))(t).Apps[0].Resolve(paris))(t)
	return must(r.Render(nil, state.LastApplied{}))(t)
}

func TestPlainSortsAcrossFiles(t *testing.T) {
	got := plainOf(pod("a"), object("v1", "Namespace", "", "prod")).rendering(t)
	steps := []spec.Step{{Name: "apply", Apply: []string{"prod+Namespace", "a+Pod"}}}
	want := &spec.Rendered{Plan: "deploy", Steps: steps, Manual: map[string][]spec.Step{"deploy": steps}, Inputs: got.Inputs, Resources: []appcontext.Resource{
		{Name: "prod+Namespace", Manifest: `{"apiVersion":"v1","kind":"Namespace","metadata":{"name":"prod"}}`},
		{Name: "a+Pod", Manifest: `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a"}}`},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

func TestPlainTellsNamesakesApart(t *testing.T) {
	rendering := plainOf(
		object("v1", "ConfigMap", "", "a"),
		object("v1", "ConfigMap", "test", "a"),
		object("v1", "ConfigMap", "test", "b"),
		object("rbac.authorization.k8s.io/v1", "Role", "", "system:a+Role@b"),
		object("v1", "Service", "", "a"),
		object("serving.knative.dev/v1", "Service", "", "a"),
		object("x.io/v1", "Widget", "", "a"),
		object("y.io/v1", "Widget", "", "a"),
		object("y.io/v1", "Widget", "test", "a"),
		strings.Repeat("---\napiVersion: batch/v1\nkind: Job\nmetadata: {generateName: a}\n", 2),
		object("batch/v1", "Job", "", "a"),
	).rendering(t)
	got := namesOf(rendering.Resources)
	want := []string{
		"a+ConfigMap@prod", "a+ConfigMap@test", "b+ConfigMap",
		"system:a%2BRole@b+Role",
		"a+Service", "a%1+Job", "a%2+Job", "a+Job", "a+Service.serving.knative.dev",
		"a+Widget.x.io@prod", "a+Widget.y.io@prod", "a+Widget.y.io@test",
	}
	if !slices.Equal(got, want) {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
}

func TestPlainExplainsFaults(t *testing.T) {
	var many strings.Builder
	for i := range manifest.MaxObjects {
		many.WriteString(object("v1", "Pod", "", fmt.Sprint(i)))
	}
	podFile := plainOf(pod("a")).Apps[0].Files
	for _, tt := range []struct {
		name string
		spec *Plain
		want string
	}{
		{"no apps", &Plain{Name: "shop"}, "there are no apps"},
		{"no objects", plainOf("# later\n", ""), `app "web" has no objects: its files are empty or hold only comments`},
		{"twice, in the default namespace", plainOf(pod("a"), "\n"+object("v1", "Pod", "prod", "a")), `2.yaml:2: Pod prod/a: app "web" already has this object, from 1.yaml:1`},
		{"twice, in two versions", plainOf(object("x.io/v1", "W", "", "a") + object("x.io/v2", "W", "", "a")), `1.yaml:2: W a: app "web" already has this object, from 1.yaml:1`},
		{"twice, a Namespace", plainOf(object("v1", "Namespace", "", "a"), object("v1", "Namespace", "a", "a")), `2.yaml:1: Namespace a/a: app "web" already has this object, from 1.yaml:1`},
		{"name too long for a key", plainOf(object("v1", "Pod", "", strings.Repeat("a", 2000))), "1.yaml:1: Pod: the name is longer than 1024 bytes"},
		{"too many objects", plainOf(many.String(), pod("a")), `app "web" has more than the limit of 10000 objects`},
		{"every file's faults", plainOf("a: b", pod("a"), "- c"), `1.yaml:1: not a Kubernetes object: apiVersion and kind are missing
3.yaml:1: a document must be a Kubernetes object, not a list`},
		{
			"names", &Plain{Name: "Shop", Namespace: "a.b", Apps: []PlainApp{
				{Name: "instruction", Clusters: []string{"a", "a", "", "instruction"}, Files: podFile},
				{Name: "web", Files: podFile},
				{Name: "web", Clusters: []string{"a"}, Files: podFile},
			}}, `name "Shop" must be 1 to 63 lower-case letters, digits and inner "-"
namespace "a.b" must be 1 to 63 lower-case letters, digits and inner "-"
app name "instruction" is reserved
app "instruction": cluster "a" is listed twice
app "instruction": cluster: the name is empty
app "instruction": cluster name "instruction" is reserved
app "web" names no clusters
app "web" is listed twice`,
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if d, err := Parse(tt.spec.Bundle(), ""); d != nil || err == nil || err.Error() != tt.want {
				t.Errorf("\n got %v\nwant %s", err, tt.want)
			}
		})
	}
}
