package reconcile

import (
	"testing"
	"testing/synctest"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
)

func TestAClusterThatReturnsAsksItsDependencyAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := awaitingDB(t, "db on core: Widget/shop/a", "web on edge: ConfigMap/shop/b")
		web := ac.Path{App: "web", Cluster: "edge"}
		bed.offline["edge"] = time.Now().Add(time.Hour)
		s := bed.serve()
		time.Sleep(time.Minute)
		if got := s.status(web); got.Reason != ac.ReasonUnreachable {
			t.Errorf("with db Ready, web should be trying its cluster, and is %+v", got)
		}

		bed.change(func() { bed.unready[spot{"core", "a"}] = "it has crashed" })
		time.Sleep(2 * time.Hour)
		bed.change(func() {
			if bed.objects[spot{"edge", "b"}] != nil {
				t.Error("web was applied on health that was an hour old")
			}
		})
		if got := s.status(web); got.Reason != ac.ReasonDependency {
			t.Errorf("web should wait for db, and is %+v", got)
		}

		bed.change(func() { clear(bed.unready) })
		if got, _ := s.wait(); got.State != ac.Instantiated || bed.objects[spot{"edge", "b"}] == nil {
			t.Errorf("the run ends as %+v", got)
		}
	})
}
