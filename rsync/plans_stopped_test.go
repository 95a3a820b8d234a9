package rsync

import (
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAfterARollbackAClusterThatWasNotReachedShowsThePlanThatItRan(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.sitsThrough(5 * time.Minute)
		files := rolling("{steps: [1], timeout: 5m, onFailure: rollback}")
		w.deployed(files)
		w.deploy(files, "v=bad")
		report := w.reports(PlanQuery{}, "the end of the rollback", func(r PlanReport) bool {
			return r.Context.Revision == 3 && r.Context.Status.State == ac.Instantiated
		})
		for _, e := range report.Executions {
			if e.State != PlanComplete || e.Revision == 2 {
				t.Errorf("got %+v", e)
			}
		}
	})
}

func TestAChartThatAStoppedRolloutLeftUnrenderedSaysSo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deny("db", "no")
	files := chartAfter(dbSecret, "{{ $_ := required `no Secret` "+lookUpDBSecret+".data }}\n"+te.ConfigMap("a", "1"))
	w.ends(w.deploy(files.with("app.yaml", `apps:
- {name: db, clusters: [c1, c2], manifests: [db.yaml], rollout: {steps: [1]}}
- {name: web, clusters: [c1, c2], helm: {chart: chart}, dependsOn: [db]}`)), ac.Failed)
	report := must(w.Plans(t.Context(), "shop", PlanQuery{App: "web", Cluster: "c2"}))(t)
	if got := report.Executions[0].Message; got != "it is not rendered yet, and the rollout of db has stopped" {
		t.Errorf("got %q", got)
	}
}
