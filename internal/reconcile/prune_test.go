package reconcile

import (
	"testing"
	"testing/synctest"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
)

// updating has installed db's Secret old on c1 and c2, and has a request for another tree.
func updating(t *testing.T, lines ...string) *testbed {
	bed := newTestbed(t, plantest.Tree("db on c1,c2: main=Secret/old"), nil)
	if final, _ := bed.serve().wait(); final.State != ac.Instantiated {
		t.Fatalf("the install ends as %+v", final)
	}
	bed.content.Tree = plantest.Tree(lines...)
	bed.lineage.Request.Run++
	return bed
}

func (p *puppets) has(cluster, name string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.objects[spot{cluster, name}] != nil
}

func TestPruningWaitsForEveryApplyOnItsClusterAndForNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := updating(t, "db on c1,c2: Secret/new", "web on c1,c2: ConfigMap/a Service/slow")
		mended := time.Now().Add(time.Hour)
		bed.onApply = func(at spot) (bool, time.Duration, error) {
			if at == (spot{"c1", "slow"}) && time.Now().Before(mended) {
				return false, 0, &cluster.Fault{Reason: ac.ReasonServerError, Message: "not now", Transient: true}
			}
			return false, 0, nil
		}
		s := bed.serve()
		time.Sleep(time.Minute)
		if !bed.has("c1", "new") || !bed.has("c1", "old") || bed.has("c2", "old") {
			t.Errorf("only c2 should be pruned, and the context is %+v", s.status(ac.Path{}))
		}
		if final, _ := s.wait(); final.State != ac.Instantiated || bed.has("c1", "old") {
			t.Errorf("c1 should be pruned in the end, and the run ends as %+v", final)
		}
	})
}

func TestAFailureStopsThePruningOfItsClusterAndOfNoOther(t *testing.T) {
	for name, c := range map[string]struct{ onC1, blame string }{
		"another app's object":               {"web on c1: ConfigMap/refused Deployment/web", "ConfigMap/refused of web failed"},
		"a Namespace that is all of its app": {"db on c1: Namespace/refused", "Namespace/refused of db failed"},
		"the resource that had the object":   {"db on c1: main=garbage", ""},
		"the cluster itself":                 {"web on c1: ConfigMap/a", "the cluster failed"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				bed := updating(t, c.onC1, "web on c2: ConfigMap/a")
				bed.onApply = func(at spot) (bool, time.Duration, error) {
					if at.name == "refused" {
						return false, 0, &cluster.Fault{Reason: ac.ReasonDenied, Message: "no"}
					}
					return false, 0, nil
				}
				if c.blame == "the cluster failed" {
					bed.unknown = "c1"
				}
				s := bed.serve()
				if final, _ := s.wait(); final.State != ac.Failed || !bed.has("c1", "old") || bed.has("c2", "old") {
					t.Errorf("only c2 should be pruned, and the run ends as %+v", final)
				}
				got := s.status(ac.Path{App: "db", Cluster: "c1", Resource: "main"})
				if c.blame == "" && got.State != ac.Failed || c.blame != "" && (got.Reason != ac.ReasonDependencyFailed || got.Message != c.blame) {
					t.Errorf("what was to be pruned is %+v", got)
				}
			})
		})
	}
}

func TestAnAppThatOnlyAnOvertakenRunBeganIsForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tree := plantest.Tree("web on c1: ConfigMap/shop/a")
		web, orphan := ac.Path{App: "web", Cluster: "c1"}, ac.Path{App: "site", Cluster: "c1"}
		resources := tree.Apps[0].Clusters[0].Resources
		rendered := &spec.Rendered{ID: "web", Plan: spec.Deploy, Resources: resources, Steps: []spec.Step{{Name: "all", Apply: []string{resources[0].Name}}}}
		bed := newTestbed(t, tree, &spec.Revision{Apps: []spec.App{{Name: "web"}}, Targets: map[ac.Path]spec.Target{web: {Rendered: rendered}}})
		bed.stored.lastApplied = map[ac.Path]state.LastApplied{orphan: {Rendered: "begun"}}
		if final, _ := bed.serve().wait(); final.State != ac.Instantiated {
			t.Errorf("the run ends as %+v", final)
		}
		if got := bed.stored.lastApplied; len(got) != 1 || !got[web].Holds(rendered) {
			t.Errorf("the journal should have web alone, and has %+v", got)
		}
	})
}
