package rsync

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/replica"
	te "github.com/mcsync/mcsync/internal/test/testenv"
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

func TestAHugeLineagesObserverStarvesNoSmallOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(c *Config) { c.RequestTimeout = 2 * giveUp })
	var huge []string
	for i := range 2 * cluster.MaxInFlight {
		huge = append(huge, te.ConfigMap(fmt.Sprint("huge", i), "1"))
	}
	w.ready(w.apply("huge", app("web", "c1", huge...)))
	var stuck atomic.Int32
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if !strings.Contains(r.URL.Path, "/huge") {
			next.ServeHTTP(rw, r)
			return
		}
		stuck.Add(1)
		<-r.Context().Done()
	})
	// The observer asks the cluster about each object that leaves its watch.
	for i := range huge {
		w.kube.Delete("ConfigMap", fmt.Sprint("huge", i))
	}
	w.counts("questions about the huge one", &stuck, (cluster.MaxInFlight-cluster.Share)/2)
	w.ready(w.apply("small", web("c1", "a=1")))
}

// tappedKV shows each transaction's first write to a tap, which may delay or fail it.
type tappedKV struct {
	clientv3.KV
	tap func(first clientv3.Op, commit func() error) error
}

type tappedTxn struct {
	clientv3.Txn
	kv  tappedKV
	ops []clientv3.Op
}

func (k tappedKV) Txn(ctx context.Context) clientv3.Txn { return &tappedTxn{Txn: k.KV.Txn(ctx), kv: k} }

func (t *tappedTxn) If(guards ...clientv3.Cmp) clientv3.Txn {
	t.Txn = t.Txn.If(guards...)
	return t
}

func (t *tappedTxn) Then(ops ...clientv3.Op) clientv3.Txn {
	t.Txn, t.ops = t.Txn.Then(ops...), ops
	return t
}

func (t *tappedTxn) Commit() (resp *clientv3.TxnResponse, err error) {
	if len(t.ops) == 0 || t.ops[0].IsGet() {
		return t.Txn.Commit()
	}
	err = t.kv.tap(t.ops[0], func() error {
		resp, err = t.Txn.Commit()
		return err
	})
	return resp, err
}

func tapped(tap func(clientv3.Op, func() error) error) func(*Config) {
	return func(c *Config) {
		client := clientv3.NewCtxClient(c.Etcd.Ctx())
		client.KV, client.Lease, client.Watcher = tappedKV{c.Etcd.KV, tap}, c.Etcd.Lease, c.Etcd.Watcher
		c.Etcd = client
	}
}

func TestABacklogIsClaimedAFewAtATime(t *testing.T) {
	t.Parallel()
	var claiming, excess atomic.Int32
	w := newIdleWorld(t, tapped(func(op clientv3.Op, commit func() error) error {
		if op.IsPut() && strings.HasSuffix(string(op.KeyBytes()), "/lease") {
			defer claiming.Add(-1)
			if claiming.Add(1) > 2*replica.MaxClaims {
				excess.Add(1)
			}
		}
		return commit()
	}))
	var runs []Context
	for range 6 * replica.MaxClaims {
		runs = append(runs, w.install(w.write()))
	}
	w.start()
	for _, run := range runs {
		w.ends(run, ac.Instantiated)
	}
	if n := excess.Load(); n > 0 {
		t.Errorf("%d claims were sent past the limit", n)
	}
}

func TestAReleaseThatFailsCostsTheOtherLineagesNothing(t *testing.T) {
	t.Parallel()
	var armed, broken, released atomic.Bool
	w := newWorld(t, tapped(func(op clientv3.Op, commit func() error) error {
		key := string(op.KeyBytes())
		release := op.IsDelete() && strings.HasPrefix(key, "/mcsync/work/") && strings.HasSuffix(key, "/lease")
		if armed.Load() && !strings.Contains(key, "observe") && broken.CompareAndSwap(false, true) || release && released.CompareAndSwap(false, true) {
			return context.DeadlineExceeded
		}
		return commit()
	}))
	held := w.hold(w.relay, http.MethodPatch, "a")
	run := w.apply("shop", web("c1", "a=1"))
	w.await(held.reached, "the write")
	before := fmt.Sprint(w.keys("/mcsync/replica/"))
	armed.Store(true)
	held.open()
	w.ends(run, ac.Instantiated)
	if now := fmt.Sprint(w.keys("/mcsync/replica/")); !released.Load() || now != before {
		t.Errorf("the session went from %s to %s; a release was failed: %v", before, now, released.Load())
	}
}
