package appfile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/manifest"
	"github.com/mcsync/mcsync/internal/testenv"
)

func object(apiVersion, kind, namespace, name string) string {
	return fmt.Sprintf(`{"apiVersion":%q,"kind":%q,"metadata":{"name":%q,"namespace":%q}}`+"\n", apiVersion, kind, name, namespace)
}

// specOf returns one app on one cluster, with the files 1.yaml, 2.yaml and so on.
func specOf(contents ...string) *Spec {
	app := App{Name: "web", Clusters: []string{"a"}}
	for i, content := range contents {
		app.Files = append(app.Files, File{Name: fmt.Sprint(i+1, ".yaml"), Content: []byte(content)})
	}
	return &Spec{Name: "shop", Namespace: "prod", Apps: []App{app}}
}

func mustTree(t *testing.T, spec *Spec) *appcontext.Tree {
	t.Helper()
	tree, err := spec.Tree()
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestTreeSortsAcrossFilesForEveryCluster(t *testing.T) {
	spec := specOf(pod, object("v1", "Namespace", "", "prod"))
	spec.Apps[0].Clusters = []string{"a", "core+eu"}
	resources := []appcontext.Resource{
		{Name: "prod+Namespace", Manifest: `{"apiVersion":"v1","kind":"Namespace","metadata":{"name":"prod"}}`},
		{Name: "a+Pod", Manifest: `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a"}}`},
	}
	want := &appcontext.Tree{
		Meta: appcontext.Meta{CompositeApp: "shop", Namespace: "prod"},
		Apps: []appcontext.App{{Name: "web", Clusters: []appcontext.Cluster{
			{Name: "a", Resources: resources},
			{Name: "core+eu", Resources: resources},
		}}},
	}
	if got := mustTree(t, spec); !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

func TestTreeTellsNamesakesApart(t *testing.T) {
	tree := mustTree(t, specOf(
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
	))
	var got []string
	for path := range tree.Resources() {
		got = append(got, path.Resource)
	}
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

func TestTreeExplainsFaults(t *testing.T) {
	var many strings.Builder
	for i := range manifest.MaxObjects {
		many.WriteString(object("v1", "Pod", "", fmt.Sprint(i)))
	}
	podFile := specOf(pod).Apps[0].Files
	for _, tt := range []struct {
		name string
		spec *Spec
		want string
	}{
		{"no apps", &Spec{Name: "shop"}, "there are no apps"},
		{"no objects", specOf("# later\n", ""), `app "web" has no objects: its files are empty or hold only comments`},
		{"twice, in the default namespace", specOf(pod, "\n"+object("v1", "Pod", "prod", "a")), `2.yaml:2: Pod prod/a: app "web" already has this object, from 1.yaml:1`},
		{"twice, in two versions", specOf(object("x.io/v1", "W", "", "a") + object("x.io/v2", "W", "", "a")), `1.yaml:2: W a: app "web" already has this object, from 1.yaml:1`},
		{"twice, a Namespace", specOf(object("v1", "Namespace", "", "a"), object("v1", "Namespace", "a", "a")), `2.yaml:1: Namespace a/a: app "web" already has this object, from 1.yaml:1`},
		{"name too long for a key", specOf(object("v1", "Pod", "", strings.Repeat("a", 2000))), "1.yaml:1: Pod: the name is longer than 1024 bytes"},
		{"too many objects", specOf(many.String(), pod), `app "web" has more than the limit of 10000 objects`},
		{"every file's faults", specOf("a: b", pod, "- c"), `1.yaml:1: not a Kubernetes object: apiVersion and kind are missing
3.yaml:1: a document must be a Kubernetes object, not a list`},
		{
			"names", &Spec{Name: "Shop", Namespace: "a.b", Apps: []App{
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
			if tree, err := tt.spec.Tree(); tree != nil || err == nil || err.Error() != tt.want {
				t.Errorf("\n got %v\nwant %s", err, tt.want)
			}
		})
	}
}

func TestCorpusRendersAndReadsBack(t *testing.T) {
	for folder, want := range map[string]int{"online-boutique": 35, "kube-prometheus": 131} {
		t.Run(folder, func(t *testing.T) {
			spec, err := Load([]string{testenv.Corpus(t, folder)}, nil, Flags{Name: folder, Clusters: []string{"a"}})
			if err != nil {
				t.Fatal(err)
			}
			names := map[string]bool{}
			for _, resource := range mustTree(t, spec).Resources() {
				names[resource.Name] = true
				objects, err := manifest.Parse("", []byte(resource.Manifest))
				if err != nil || len(objects) != 1 || string(objects[0].JSON) != resource.Manifest {
					t.Errorf("%s does not read back as itself: %v", resource.Name, err)
				}
			}
			if len(names) != want {
				t.Errorf("got %d distinct resources, want %d", len(names), want)
			}
		})
	}
}
