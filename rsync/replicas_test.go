package rsync

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/testenv"
)

// replica starts another synchronizer on the same etcd and clusters.
func (w *world) replica() *world {
	other := *w
	other.Synchronizer = must(New(w.Context(), w.config))(w)
	other.start()
	return &other
}

// holders counts the claims of a duty, by the lease that they are under.
func (w *world) holders(duty string) map[int64]int {
	counts := map[int64]int{}
	for _, pair := range must(w.etcd.Client.Get(w.Context(), "/mcsync/"+duty+"/", clientv3.WithPrefix()))(w).Kvs {
		if pair.Lease != 0 {
			counts[pair.Lease]++
		}
	}
	return counts
}

// That all of so many fall to one of two servers has a chance of 2 in 2^30.
const lineages = 30

func (w *world) shared(duty string, servers int) {
	w.Helper()
	te.Eventually(w, fmt.Sprintf("%d servers to hold %d claims to %s", servers, lineages, duty), func() error {
		holders, total := w.holders(duty), 0
		for _, n := range holders {
			total += n
		}
		if len(holders) != servers || total != lineages {
			return fmt.Errorf("they are held as %v", holders)
		}
		return nil
	})
}

func TestWorkSpreadsToANewReplicaAndMovesWhenOneStops(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for i := range lineages {
		w.ends(w.apply(fmt.Sprint("app", i), web("c1", fmt.Sprintf("a%d=1", i))), ac.Instantiated)
	}
	w.shared("observe", 1)
	second := w.replica()
	w.shared("observe", 2)

	w.relay.Down()
	var runs []Context
	for i := range lineages {
		runs = append(runs, second.apply(fmt.Sprint("app", i), web("c1", fmt.Sprintf("a%d=2", i))))
	}
	w.shared("work", 2)
	w.stop()
	w.shared("work", 1)
	w.relay.Up()
	for _, run := range runs {
		w.ready(run)
	}
}

func TestAHugeLineageStarvesNoSmallOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(c *Config) { c.RequestTimeout = 2 * giveUp })
	var stuck atomic.Int32
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if !strings.Contains(r.URL.Path, "/huge") {
			next.ServeHTTP(rw, r)
			return
		}
		stuck.Add(1)
		<-t.Context().Done()
	})
	var huge []string
	for i := range 500 {
		huge = append(huge, te.ConfigMap(fmt.Sprint("huge", i), "1"))
	}
	w.apply("huge", app("web", "c1", huge...))
	w.counts("requests of the huge one", &stuck, cluster.Share)
	w.ready(w.apply("small", web("c1", "a=1")))
}
