package plan_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
)

func TestCheck(t *testing.T) {
	needs := func(app int, other, until string) func(*appcontext.Tree) {
		return func(tree *appcontext.Tree) {
			tree.Apps[app].DependsOn = []appcontext.Dependency{{App: other, Until: until}}
		}
	}
	waits := func(resource int, other string) func(*appcontext.Tree) {
		return func(tree *appcontext.Tree) { tree.Apps[1].Clusters[1].Resources[resource].WaitOn = other }
	}
	type changes []func(*appcontext.Tree)
	for _, c := range []struct {
		changes changes
		want    string // empty if the tree is accepted
	}{
		{nil, ""},
		{changes{needs(1, "db", "Ready"), waits(0, "b")}, ""},
		{changes{needs(1, "db", "deployed")}, ""},
		{changes{needs(1, "db", "Running")}, `app/web/: it waits for db to be "Running", which is neither Ready nor Deployed`},
		{changes{needs(1, "cache", "Ready")}, "web waits for cache, which is not listed"},
		{changes{needs(1, "db", "Ready"), needs(0, "web", "Ready")}, "dependency cycle: db → web → db"},
		{changes{waits(0, "c")}, "cluster/c2/: a waits for c, which is not listed"},
		{changes{waits(0, "b"), waits(1, "a")}, "cluster/c2/: dependency cycle: a → b → a"},
	} {
		tree := plantest.Tree("db on c1: Service/db", "web on c1,c2: a=ConfigMap/a b=ConfigMap/b")
		for _, change := range c.changes {
			change(tree)
		}
		err := plan.Check(tree)
		_, malformed := errors.AsType[*appcontext.MalformedError](err)
		if c.want == "" && err != nil || c.want != "" && (!malformed || !strings.HasSuffix(err.Error(), c.want)) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
