package plan_test

import (
	"slices"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

func TestWhatAnOvertakenRunSentMayBeWantedByATargetThatIsNotRenderedYet(t *testing.T) {
	tree := &appcontext.Tree{ID: "1", Apps: []appcontext.App{{Name: "web", Clusters: []appcontext.Cluster{{Name: "paris"}}}}}
	revision := &spec.Revision{Apps: []spec.App{{Name: "web"}}, Targets: map[appcontext.Path]spec.Target{{App: "web", Cluster: "paris"}: {}}}
	planner, err := plan.New(state.Lineage{Request: state.Request{Operation: appcontext.Update}}, tree, revision)
	if err != nil {
		t.Fatal(err)
	}
	sent := state.Entry{
		Identity:  manifest.Identity{Kind: "ConfigMap", Namespace: "shop", Name: "a"},
		Placement: state.Placement{Version: "v1", App: "web", Resource: "a+ConfigMap"},
	}
	doomed := planner.Outline(plan.Cluster{Name: "c1", Inventory: []state.Entry{sent}}).Doomed
	if len(doomed) != 1 || !slices.Equal(doomed[0].Elsewhere, []string{"paris"}) {
		t.Errorf("the prune should first ask paris, which may be the same cluster: %+v", doomed)
	}
}
