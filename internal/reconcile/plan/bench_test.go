package plan_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
)

// fleet has, on each cluster, a database with a plan of ten members, and a front
// end with a rollout that waits for the database on all clusters.
func fleet(clusters int) (*appcontext.Tree, *spec.Revision) {
	resources := func(words string) []appcontext.Resource {
		return plantest.Tree("a on c: " + words).Apps[0].Clusters[0].Resources
	}
	db := &spec.Rendered{Plan: spec.Deploy, ID: "db"}
	for i := range 10 {
		member, join := fmt.Sprint("Deployment/m", i), fmt.Sprint("Job/join", i)
		db.Resources, db.Extras = append(db.Resources, resources(member)...), append(db.Extras, resources(join)...)
		db.Steps = append(db.Steps, spec.Step{Name: fmt.Sprint(i), Steps: []spec.Step{
			{Name: "join", Run: []spec.Launch{{Name: join, CleanOnSuccess: true}}}, {Name: "member", Apply: []string{member}, Ready: true},
		}})
	}
	web := &spec.Rendered{Plan: spec.Deploy, ID: "web", Resources: resources("Service/web Deployment/web")}
	web.Steps = []spec.Step{{Name: "apply", Apply: []string{"Service/web", "Deployment/web"}}}

	tree := &appcontext.Tree{ID: "1"}
	revision := &spec.Revision{Targets: map[appcontext.Path]spec.Target{}, Apps: []spec.App{{Name: "db"}, {
		Name: "web", DependsOn: []spec.Dependency{{App: "db", Ready: true, All: true}},
		Rollout: &spec.Rollout{Steps: []spec.Amount{{N: 1}, {N: 100, Percent: true}}, Need: 100},
	}}}
	for _, rendered := range []*spec.Rendered{db, web} {
		app := appcontext.App{Name: rendered.ID}
		for i := range clusters {
			name := fmt.Sprint("c", i)
			app.Clusters = append(app.Clusters, appcontext.Cluster{Name: name, Resources: rendered.Resources})
			revision.Targets[appcontext.Path{App: app.Name, Cluster: name}] = spec.Target{Rendered: rendered}
		}
		tree.Apps = append(tree.Apps, app)
	}
	return tree, revision
}

// install compiles what an install takes on each cluster: the outline, the database, the check of its health, and the front end.
func install(tb testing.TB, tree *appcontext.Tree, revision *spec.Revision) (plans []*plan.Plan) {
	planner, err := plan.New(state.Lineage{Request: state.Request{Operation: appcontext.Install}}, tree, revision)
	if err != nil {
		tb.Fatal(err)
	}
	for name := range planner.Clusters() {
		on := plan.Cluster{Name: name}
		if targets := planner.Outline(on).Targets; len(targets) != 2 {
			tb.Fatalf("%s has the targets %+v", name, targets)
		}
		plans = append(plans,
			planner.Apply(on, plan.Batch{Apps: []string{"db"}}),
			planner.Check(on, "db", time.Time{}, 0),
			planner.Apply(on, plan.Batch{Apps: []string{"web"}}))
	}
	return plans
}

func TestAFleetsGraphsAreLinearInItsClusters(t *testing.T) {
	sizeOf := func(clusters int) (nodes, edges int) {
		tree, revision := fleet(clusters)
		return size(install(t, tree, revision))
	}
	fewNodes, fewEdges := sizeOf(10)
	if nodes, edges := sizeOf(100); nodes > 10*fewNodes || edges > 10*fewEdges {
		t.Errorf("ten times the clusters make %d nodes of %d, and %d edges of %d", nodes, fewNodes, edges, fewEdges)
	}
}

// BenchmarkCompileAndSchedule runs each graph to its end, with nodes that take no time.
func BenchmarkCompileAndSchedule(b *testing.B) {
	for _, clusters := range []int{42, 420, 1680} {
		b.Run(fmt.Sprint("clusters=", clusters), func(b *testing.B) {
			tree, revision := fleet(clusters)
			nodes := 0
			for b.Loop() {
				plans := install(b, tree, revision)
				nodes, _ = size(plans)
				for _, p := range plans {
					scheduler, actions := graph.NewScheduler(&p.Graph, graph.Policy{Width: 32})
					for i := 0; i < len(actions); i++ {
						if actions[i].Verb == graph.Start {
							actions = append(actions, scheduler.Finish(time.Time{}, actions[i].Node, graph.Outcome{})...)
						}
					}
					if !scheduler.Done() {
						b.Fatal("the run is stuck")
					}
				}
			}
			b.ReportMetric(float64(nodes), "nodes")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*nodes), "ns/node")
		})
	}
}
