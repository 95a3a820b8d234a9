package plan_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
)

// fleet has, on each cluster, a database with a plan of ten members, and a front
// end with a rollout that waits for the database on all clusters.
func fleet(clusters int) plan.Input {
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

	in := plan.Input{Tree: &appcontext.Tree{ID: "1"}, Script: &spec.Revision{Targets: map[appcontext.Path]spec.Target{}, Apps: []spec.App{{Name: "db"}, {
		Name: "web", DependsOn: []spec.Dependency{{App: "db", Ready: true, All: true}},
		Rollout: &spec.Rollout{Steps: []spec.Amount{{N: 1}, {N: 100, Percent: true}}, Need: 100},
	}}}}
	for _, branch := range []*spec.Rendered{db, web} {
		app := appcontext.App{Name: branch.ID}
		for i := range clusters {
			name := fmt.Sprint("c", i)
			app.Clusters = append(app.Clusters, appcontext.Cluster{Name: name, Resources: branch.Resources})
			in.Script.Targets[appcontext.Path{App: app.Name, Cluster: name}] = spec.Target{Rendered: branch}
		}
		in.Tree.Apps = append(in.Tree.Apps, app)
	}
	return in
}

func TestAFleetsGraphIsLinearInItsClusters(t *testing.T) {
	small, large := compile(t, fleet(10)).Graph, compile(t, fleet(100)).Graph
	if large.Len() > 10*small.Len() || large.Edges() > 10*small.Edges() {
		t.Errorf("ten times the clusters make %d nodes of %d, and %d edges of %d", large.Len(), small.Len(), large.Edges(), small.Edges())
	}
}

// BenchmarkCompileAndSchedule runs each graph to its end, with nodes that take no time.
func BenchmarkCompileAndSchedule(b *testing.B) {
	for _, clusters := range []int{42, 420, 1680} {
		b.Run(fmt.Sprint("clusters=", clusters), func(b *testing.B) {
			in, nodes := fleet(clusters), 0
			for b.Loop() {
				p, err := plan.Compile(in)
				if err != nil {
					b.Fatal(err)
				}
				scheduler, actions := graph.NewScheduler(&p.Graph, graph.Policy{Width: 32})
				for i := 0; i < len(actions); i++ {
					if actions[i].Verb == graph.Start {
						actions = append(actions, scheduler.Finish(time.Time{}, actions[i].Node, graph.Outcome{})...)
					}
				}
				if nodes = p.Graph.Len(); !scheduler.Done() {
					b.Fatal("the run is stuck")
				}
			}
			b.ReportMetric(float64(nodes), "nodes")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*nodes), "ns/node")
		})
	}
}
