package plan_test

import (
	"errors"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/plan"
	"github.com/mcsync/mcsync/internal/plan/plantest"
)

func TestCheck(t *testing.T) {
	cluster := func(tree *appcontext.Tree) *appcontext.Cluster { return &tree.Apps[1].Clusters[1] }
	hook := func(name string) func(*appcontext.Tree) {
		return func(tree *appcontext.Tree) {
			cluster(tree).Hooks = map[string][]appcontext.Resource{name: {{Name: "job"}}}
		}
	}
	for _, c := range []struct {
		change func(*appcontext.Tree)
		want   string // empty if the tree is accepted
	}{
		{func(*appcontext.Tree) {}, ""},
		{hook("test"), ""},
		{hook("crd-install"), "web on c2 has a crd-install hook"},
		{hook("pre-install"), "web on c2 has a pre-install hook"},
		{hook("post-install"), "web on c2 has a post-install hook"},
		{hook("pre-delete"), "web on c2 has a pre-delete hook"},
		{hook("post-delete"), "web on c2 has a post-delete hook"},
		{func(tree *appcontext.Tree) { tree.Meta.ChildContextIDs = []appcontext.ID{"2"} }, "context 1 has the child contexts [2]"},
		{func(tree *appcontext.Tree) { tree.Apps[1].DependsOn = []appcontext.Dependency{{App: "db"}} }, "app web depends on app db"},
		{func(tree *appcontext.Tree) { cluster(tree).Resources[1].WaitOn = "a" }, "web on c2: b waits on a"},
		{func(tree *appcontext.Tree) { cluster(tree).Resources[1].Approval = &appcontext.Approval{} }, ""},
	} {
		tree := plantest.Tree("db on c1: Service/db", "web on c1,c2: a=ConfigMap/a b=ConfigMap/b")
		c.change(tree)
		switch err := plan.Check(tree); {
		case c.want == "" && err != nil:
			t.Errorf("refused a tree that can be run: %v", err)
		case c.want != "" && (!errors.Is(err, errors.ErrUnsupported) || err.Error() != c.want+": unsupported operation"):
			t.Errorf("got %v, want ErrUnsupported for %q", err, c.want)
		}
	}
}
