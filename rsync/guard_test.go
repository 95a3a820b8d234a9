package rsync

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// askedGuard limits its caller to clusters, allows them all, and keeps what it was last asked.
type askedGuard struct{ clusters string }

func (*askedGuard) AllowName(string) (bool, error) { return false, nil }

func (g *askedGuard) AllowClusters(_ string, clusters []string, unbounded bool) error {
	g.clusters = strings.Join(clusters, ",")
	if unbounded {
		g.clusters = "any"
	}
	return nil
}

func (w *world) reaches(ref, want string) {
	w.Helper()
	guard := &askedGuard{}
	must(w.Get(WithGuard(w.Context(), guard), ref))(w)
	if guard.clusters != want {
		w.Errorf("%s reaches %q, want %q", ref, guard.clusters, want)
	}
}

func TestAnApplicationReachesTheClustersOfItsKeptRevisionsAndItsObjects(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(c *Config) { c.KeepRevisions = 2 })
	on := func(placement, value string) folder {
		return folder{"a.yaml": te.ConfigMap("a", value), "app.yaml": "apps: [{name: web, manifests: [a.yaml], " + placement + "}]"}
	}
	w.label("c1", "tier=edge")
	w.deployed(on("clusterSelector: tier=edge", "1"))
	w.reaches("shop", "any")
	w.deployed(on("clusters: [c1, c2]", "2"))
	w.reaches("shop", "any")
	w.deployed(on("clusters: [c1, c2]", "3"))
	w.reaches("shop", "c1,c2")

	w.put("/mcsync/inventory/"+string(must(w.store.FindName(w.Context(), "shop"))(t).Lineage.ID)+"/c9//ConfigMap/ns/left", "{}")
	w.reaches("shop", "c1,c2,c9")

	for i, want := range []string{"c3", "c1,c3", "c1"} {
		cluster := []string{"c3", "c1", "c1"}[i]
		w.ends(w.apply("plain", app("web", cluster, te.ConfigMap("b", fmt.Sprint(i)))), ac.Instantiated)
		w.reaches("plain", want)
	}
}

func TestAnOrchestratorsContextReachesWhatItIsEditedTo(t *testing.T) {
	t.Parallel()
	w := newIdleWorld(t)
	on := func(cluster string) ac.ID { return w.write(app("web", cluster, te.ConfigMap("a", "1"))) }
	addCluster := func(id ac.ID, app, cluster string) { w.put(ac.Path{App: app, Cluster: cluster}.Key(id), cluster) }
	first, second, third, fourth := on("c1"), on("c2"), on("c1"), on("c5")
	w.reaches(string(first), "c1")
	w.install(first)
	must(w.Update(t.Context(), first, second))(t)
	addCluster(second, "web", "c3")
	addCluster(second, "unlisted", "c4")
	w.reaches(string(first), "c1,c2,c3")

	must(w.Update(t.Context(), second, third))(t)
	w.reaches(string(third), "c1,c2,c3")
	w.put(fourth.StatusIDKey(), fmt.Sprintf("%q", first))
	w.reaches(string(fourth), "c1,c2,c3,c5")

	addCluster(second, "web", "c6")
	w.reaches(string(second), "c1,c2,c3,c6")
}

// readCounter counts the keys that etcd returns.
type readCounter struct {
	clientv3.KV
	keys atomic.Int64
}

func (c *readCounter) count(pairs []*mvccpb.KeyValue) { c.keys.Add(int64(len(pairs))) }

func (c *readCounter) Get(ctx context.Context, key string, options ...clientv3.OpOption) (*clientv3.GetResponse, error) {
	response, err := c.KV.Get(ctx, key, options...)
	if err == nil {
		c.count(response.Kvs)
	}
	return response, err
}

func (c *readCounter) Txn(ctx context.Context) clientv3.Txn { return &countedTxn{c.KV.Txn(ctx), c} }

type countedTxn struct {
	clientv3.Txn
	counter *readCounter
}

func (t *countedTxn) If(guards ...clientv3.Cmp) clientv3.Txn {
	t.Txn = t.Txn.If(guards...)
	return t
}

func (t *countedTxn) Then(ops ...clientv3.Op) clientv3.Txn {
	t.Txn = t.Txn.Then(ops...)
	return t
}

func (t *countedTxn) Commit() (*clientv3.TxnResponse, error) {
	response, err := t.Txn.Commit()
	if err == nil {
		for _, r := range response.Responses {
			t.counter.count(r.GetResponseRange().GetKvs())
		}
	}
	return response, err
}

func TestJudgingACallerReadsNoMoreForMoreObjectsOrRevisions(t *testing.T) {
	t.Parallel()
	counter := &readCounter{}
	w := newIdleWorld(t, func(c *Config) { counter.KV, c.Etcd.KV = c.Etcd.KV, counter })
	first := w.write(app("web", "c1,c2", te.ConfigMap("a", "1")))
	current := w.install(first).ID

	// grow adds revisions and objects to an application and to an orchestrator's deployment.
	grow := func(revisions, objects int) {
		var manifests []string
		for i := range objects {
			manifests = append(manifests, te.ConfigMap(fmt.Sprint("a", i), "1"))
		}
		for i := range revisions {
			web := app("web", "c1,c2", slices.Concat(manifests, []string{te.ConfigMap("b", fmt.Sprint(i))})...)
			w.apply("shop", web)
			current = must(w.Update(t.Context(), current, w.write(web)))(t).ID
		}
		for _, lineage := range []ac.ID{first, must(w.store.FindName(t.Context(), "shop"))(t).Lineage.ID} {
			for i := range 3 * objects {
				w.put(fmt.Sprintf("/mcsync/inventory/%s/c%d//ConfigMap/ns/a%d", lineage, i%3+1, i), "{}")
			}
		}
	}
	// costs is how many more keys each call reads for a caller who is limited to clusters.
	costs := func() (keys []int64) {
		for _, call := range []func(context.Context){
			func(ctx context.Context) { must(w.Get(ctx, "shop"))(t) },
			func(ctx context.Context) { must(w.Get(ctx, string(current)))(t) },
			func(ctx context.Context) {
				if listed, _, err := w.List(ctx, "", 10); err != nil || len(listed) != 2 {
					t.Fatalf("listed %v, %v", listed, err)
				}
			},
		} {
			counter.keys.Store(0)
			call(t.Context())
			unlimited := counter.keys.Swap(0)
			guard := &askedGuard{}
			call(WithGuard(t.Context(), guard))
			if guard.clusters != "c1,c2,c3" {
				t.Errorf("the guard was asked about %q", guard.clusters)
			}
			keys = append(keys, counter.keys.Load()-unlimited)
		}
		return keys
	}
	grow(2, 1)
	small := costs()
	grow(8, 30)
	large := costs()
	t.Logf("it read %v keys, and then %v", small, large)
	if !slices.Equal(small, large) || slices.Min(small) < 1 || slices.Max(small) > 12 {
		t.Error("the cost should be the same, and small")
	}
}
