package status_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

// awaitingDB begins a run in which web waits for db on all its clusters, and db has been applied.
func awaitingDB(t *testing.T, lines ...string) *story {
	tree := plantest.Tree(lines...)
	tree.Apps[1].DependsOn = []appcontext.Dependency{{App: "db", Until: "Ready"}}
	r := begin(t, plan.Input{Tree: tree}, store{})
	for i := 0; i < len(r.running); i++ {
		if r.plan.Steps[r.running[i]].Action != plan.Ready {
			r.finish(r.running[i], graph.Outcome{}, status.Note{})
			i = -1
		}
	}
	r.flush()
	return &story{t: t, run: r}
}

func TestADependentNamesTheObjectThatHoldsItUp(t *testing.T) {
	s := awaitingDB(t, "db on c1,c2: Service/shop/a", "web on c2: ConfigMap/shop/b")
	for _, c := range []struct{ event, want string }{
		{"wait c1 ready a: Waiting no address", "; db on c1 is held up by no address"},
		{"wait c2 ready a: Waiting a port", "; db on c1 is held up by no address"},
		{"retry c1 ready a: Unreachable a timeout", "; db on c1 is held up by a timeout"},
		{"retry c1 ready a: Unreachable another timeout", "; db on c1 is held up by a timeout"},
		{"ok c1 ready a", "; db is held up by a port"},
	} {
		words := strings.Fields(c.event)
		s.interpret(words[0], words[1:])
		s.run.flush()
		got := s.run.store[appcontext.Path{App: "web", Cluster: "c2"}]
		if got.Reason != appcontext.ReasonDependency || got.Message != "web on c2: waiting until db is Ready on all its clusters"+c.want {
			t.Errorf("after %q, web is %+v", c.event, got)
		}
	}
	s.interpret("rest", nil)
	if got := s.run.Final(); got.State != appcontext.Instantiated || got.Message != "" {
		t.Errorf("the run ends as %+v", got)
	}
}

func TestWhatHoldsUpAFleetIsNotWrittenToEveryCluster(t *testing.T) {
	var clusters []string
	for i := range 100 {
		clusters = append(clusters, fmt.Sprint("c", i))
	}
	s := awaitingDB(t, "db on hub: Service/shop/a", "web on "+strings.Join(clusters, ",")+": ConfigMap/shop/b")
	s.run.Waiting(s.node("hub ready a"), note("Waiting no address"))
	changes := s.run.flush()
	if got := s.run.store[appcontext.Path{}].Message; len(changes) != 12 || !strings.HasSuffix(got, "db on hub is held up by no address") {
		t.Errorf("%d statuses were written, and the context's says %q", len(changes), got)
	}
}
