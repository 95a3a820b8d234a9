package reconcile

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
)

// awaitingDB has a tree in which web waits for db on all its clusters.
func awaitingDB(t *testing.T, lines ...string) *testbed {
	tree := plantest.Tree(lines...)
	tree.Apps[1].DependsOn = []ac.Dependency{{App: "db", Until: "Ready"}}
	return newTestbed(t, tree, nil)
}

func TestADependentNamesTheObjectThatHoldsItUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := awaitingDB(t, "db on c1,c2: Widget/shop/a", "web on c2: ConfigMap/shop/b")
		bed.unready[spot{"c1", "a"}], bed.unready[spot{"c2", "a"}] = "no address", "no port"
		bed.offline["c2"] = time.Now().Add(time.Second) // So c1 has held it up for longer.
		s := bed.serve()
		says := func(when, want string) {
			t.Helper()
			synctest.Wait()
			got := s.status(ac.Path{App: "web", Cluster: "c2"})
			if got.Reason != ac.ReasonDependency || got.Message != "web on c2: waiting until db is Ready on all its clusters; "+want {
				t.Errorf("%s, web is %+v", when, got)
			}
		}
		says("at first", "db on c1 is held up by Widget shop/a: no address")
		time.Sleep(time.Minute)
		says("with c2 held up too", "db on c1 is held up by Widget shop/a: no address")

		bed.change(func() { bed.offline["c1"] = time.Now().Add(time.Hour) })
		says("with c1 unreachable", "db on c1 is held up by Widget shop/a: no answer at 00:01:00")
		time.Sleep(time.Minute)
		says("after other wordings of that", "db on c1 is held up by Widget shop/a: no answer at 00:01:00")

		bed.change(func() {
			delete(bed.offline, "c1")
			delete(bed.unready, spot{"c1", "a"})
		})
		time.Sleep(time.Minute)
		says("with c1 Ready", "db is held up by Widget shop/a: no port")

		bed.change(func() { clear(bed.unready) })
		if got, _ := s.wait(); got.State != ac.Instantiated || got.Message != "" {
			t.Errorf("the run ends as %+v", got)
		}
	})
}

func TestWhatHoldsUpAFleetIsNotWrittenToEveryCluster(t *testing.T) {
	var clusters []string
	for i := range 100 {
		clusters = append(clusters, fmt.Sprint("c", i))
	}
	synctest.Test(t, func(t *testing.T) {
		bed := awaitingDB(t, "db on hub: Widget/shop/a", "web on "+strings.Join(clusters, ",")+": ConfigMap/shop/b")
		bed.unready[spot{"hub", "a"}] = "no port"
		s := bed.serve()
		synctest.Wait()
		s.flush()

		bed.change(func() { bed.unready[spot{"hub", "a"}] = "no address" })
		changes := s.flush()
		if got := s.status(ac.Path{}).Message; len(changes) != 12 || !strings.HasSuffix(got, "db on hub is held up by Widget shop/a: no address") {
			t.Errorf("%d statuses were written, and the context's says %q", len(changes), got)
		}
		s.cancel()
		s.wait()
	})
}
