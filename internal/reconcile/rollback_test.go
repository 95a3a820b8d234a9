package reconcile

import (
	"testing"
	"testing/synctest"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
)

func TestARollbackWaitsForNoHealthAfterARestartEither(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tree := plantest.Tree("db on c1: Widget/db", "web on c2: ConfigMap/web")
		rollout := &spec.Rollout{Steps: []spec.Amount{{N: 100, Percent: true}}, Need: 100, Timeout: time.Minute}
		revision := &spec.Revision{Targets: map[ac.Path]spec.Target{}, Apps: []spec.App{
			{Name: "db", Rollout: rollout},
			{Name: "web", Rollout: rollout, DependsOn: []spec.Dependency{{App: "db", Ready: true}}},
		}}
		for path, resource := range tree.Resources() {
			rendered := &spec.Rendered{Plan: spec.Deploy, Resources: []ac.Resource{*resource}, Steps: []spec.Step{{Name: "apply", Apply: []string{path.Resource}}}}
			rendered.Identify()
			revision.Targets[ac.Path{App: path.App, Cluster: path.Cluster}] = spec.Target{Rendered: rendered}
		}
		bed := newTestbed(t, tree, revision)
		bed.lineage.Head.RollbackTo = 1
		bed.unready[spot{"c1", "db"}] = "it has crashed"
		bed.offline["c2"] = time.Now().Add(time.Hour)

		s := bed.serve()
		time.Sleep(10 * time.Minute)
		if got := s.status(ac.Path{App: "db", Cluster: "c1"}); got.Reason != ac.ReasonNotReady {
			t.Errorf("the wait for db's health should have failed: %+v", got)
		}
		s.crash()
		s.wait()

		s = bed.serve()
		s.wait()
		if got := s.status(ac.Path{App: "web", Cluster: "c2"}); got.State != ac.Instantiated || !bed.has("c2", "web") {
			t.Errorf("web should be rolled back once its cluster answers: %+v", got)
		}
	})
}
