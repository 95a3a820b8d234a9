package appcontext_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/store/layout"
)

// stock is keys of the context 1.
type stock map[string]string

// add gives a path a status and a health, and lists its places.
func (s stock) add(path appcontext.Path, state appcontext.State, health appcontext.Health) {
	s[path.Key("1")] = `"a name or a manifest"`
	s[path.StatusKey("1")] = appcontext.Status{State: state}.Encode(appcontext.DialectDefault)
	s[path.ObservedKey("1")] = appcontext.Observed{Health: health}.Encode()
	s[layout.Index(appcontext.ID("1"), path)], s[layout.Index(appcontext.ID("1"), appcontext.Path{App: path.App})] = "true", "true"
}

func indexedStock() stock {
	return stock{"/context/1/": `"1"`, layout.Observer(appcontext.ID("1")): `"test"`, layout.Indexed(appcontext.ID("1")): "true"}
}

// all reads every page.
func (f fixture) all(q appcontext.Query) (entries []appcontext.Entry) {
	f.t.Helper()
	for {
		page := f.query("1", q)
		if entries, q.PageToken = append(entries, page.Entries...), page.NextPageToken; q.PageToken == "" {
			return entries
		}
	}
}

// opening is the first report of a watch.
func (f fixture) opening(options appcontext.WatchOptions) []appcontext.Entry {
	f.t.Helper()
	for report, err := range f.Watch(f.t.Context(), "1", options) {
		if err != nil {
			f.t.Fatal(err)
		}
		return report.Entries
	}
	return nil
}

func TestTheIndexChangesNoResult(t *testing.T) {
	// Some of these sort otherwise in a key, and some are words of the layout.
	names := []string{"a", "a-b", "a0", "ab", "cluster", "observed", "resource", "status", "syncstatus", "z"}
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			f, random, keys := setUp(t), rand.New(rand.NewPCG(seed, 0)), indexedStock()
			name := func() string { return names[random.IntN(len(names))] }
			for range 300 {
				path := []appcontext.Path{{App: name()}, {App: name(), Cluster: name()}, {App: name(), Cluster: name(), Resource: name()}}[min(2, random.IntN(5))]
				keys.add(path, []appcontext.State{appcontext.Applied, appcontext.Failed}[random.IntN(2)], []appcontext.Health{appcontext.Ready, appcontext.Degraded}[random.IntN(2)])
				// It is only being pruned, has no status yet, is not observed, or has them all.
				delete(keys, []string{path.Key("1"), path.StatusKey("1"), path.ObservedKey("1"), ""}[random.IntN(4)])
			}
			keys["/context/1/app/a/cluster/a/resource/a/subresource/status/"] = "1"
			keys[layout.Index(appcontext.ID("1"), appcontext.Path{App: "a", Cluster: "a"})] = "true"

			sometimes := func() string { return []string{"", "", "", name(), name(), "none"}[random.IntN(6)] }
			queries := []appcontext.Query{{Resource: "a/subresource"}, {Cluster: "a/resource/a", Depth: appcontext.LevelCluster}, {App: "a/cluster/a"}}
			for range 120 {
				queries = append(queries, appcontext.Query{
					App: sometimes(), Cluster: sometimes(), Resource: []string{"", sometimes()}[random.IntN(2)],
					Depth: appcontext.Level(random.IntN(5)), Observed: random.IntN(2) == 0, PageSize: []int{0, 1, 7, 200}[random.IntN(4)],
					States: [][]appcontext.State{nil, nil, {appcontext.Failed}}[random.IntN(3)],
				})
			}
			for depth := range appcontext.LevelResource {
				queries = append(queries, appcontext.Query{Depth: depth, Observed: true, PageSize: 3})
			}
			read := func() (results [][]appcontext.Entry) {
				for _, q := range queries {
					results = append(results, f.all(q))
				}
				for depth := range appcontext.LevelResource {
					results = append(results, f.opening(appcontext.WatchOptions{Depth: depth, Observed: true}))
				}
				return results
			}
			f.put("", keys)
			indexed := read()
			if _, err := f.etcd.Delete(t.Context(), layout.Indexed(appcontext.ID("1"))); err != nil {
				t.Fatal(err)
			}
			for i, scanned := range read() {
				what := fmt.Sprint("a watch to depth ", i-len(queries))
				if i < len(queries) {
					what = fmt.Sprintf("%+v", queries[i])
				}
				equal(t, what, indexed[i], scanned)
			}
		})
	}
}

// counting returns the fixture on a client that counts the keys that etcd visits for it, returned or not.
func (f fixture) counting(visited *atomic.Int64) fixture {
	count := func(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) error {
		err := invoke(ctx, method, req, reply, cc, opts...)
		switch r := reply.(type) {
		case *etcdserverpb.RangeResponse:
			visited.Add(max(1, r.Count))
		case *etcdserverpb.TxnResponse:
			for _, op := range r.Responses {
				visited.Add(max(1, op.GetResponseRange().GetCount()))
			}
		}
		return err
	}
	client, err := etcd.Dial(f.t.Context(), etcd.Config{Endpoints: f.etcd.Endpoints(), DialOptions: []grpc.DialOption{grpc.WithChainUnaryInterceptor(count)}})
	if err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(func() { _ = client.Close() })
	return fixture{appcontext.NewStore(client), f.t, client}
}

func TestAQueryCostsWhatItReturns(t *testing.T) {
	var visited atomic.Int64
	f, keys := setUp(t).counting(&visited), indexedStock()
	const clusters, resources = 200, 25
	keys.add(appcontext.Path{App: "web"}, appcontext.Instantiated, appcontext.Ready)
	for c := range clusters {
		path := appcontext.Path{App: "web", Cluster: fmt.Sprint("c", c)}
		keys.add(path, appcontext.Instantiated, appcontext.Ready)
		for r := range resources {
			path.Resource = fmt.Sprint("r", r)
			keys.add(path, appcontext.Applied, appcontext.Ready)
		}
	}
	f.put("", keys)

	costs := func(what string, read func() []appcontext.Entry, entries, keysPerEntry int) {
		t.Helper()
		visited.Store(0)
		const head = 10
		if got := len(read()); got != entries || visited.Load() > int64(head+entries*keysPerEntry) {
			t.Errorf("%s: %d entries for %d of %d keys; want %d, for %d keys each", what, got, visited.Load(), len(keys), entries, keysPerEntry)
		}
	}
	for _, c := range []struct {
		q                     appcontext.Query
		entries, keysPerEntry int
	}{
		{appcontext.Query{Depth: appcontext.LevelApp}, 1, 3},
		{appcontext.Query{Depth: appcontext.LevelCluster}, 1 + clusters, 3},
		{appcontext.Query{Depth: appcontext.LevelCluster, PageSize: 120}, 1 + clusters, 4},
		{appcontext.Query{Depth: appcontext.LevelCluster, Cluster: "c7"}, 1, 3},
		{appcontext.Query{Cluster: "c7"}, 1 + resources, 5},
		{appcontext.Query{App: "web", Cluster: "c7"}, 1 + resources, 5},
		{appcontext.Query{Resource: "r7"}, clusters, 3},
		{appcontext.Query{PageSize: 250}, 1 + clusters + clusters*resources, 7},
	} {
		c.q.Observed = true
		costs(fmt.Sprintf("%+v", c.q), func() []appcontext.Entry { return f.all(c.q) }, c.entries, c.keysPerEntry)
	}
	costs("a watch", func() []appcontext.Entry {
		return f.opening(appcontext.WatchOptions{Depth: appcontext.LevelCluster, Observed: true})
	}, 1+clusters, 3)
}

func TestIndexedPagesShowOneMoment(t *testing.T) {
	f, keys := setUp(t), indexedStock()
	for _, cluster := range []string{"c1", "c3"} {
		keys.add(appcontext.Path{App: "web", Cluster: cluster}, appcontext.Instantiated, appcontext.Ready)
	}
	f.put("", keys)
	equal(t, "pages under writes", f.pages(appcontext.Query{Depth: appcontext.LevelCluster, PageSize: 1}, func() {
		keys.add(appcontext.Path{App: "web", Cluster: "c2"}, appcontext.Failed, appcontext.Ready)
		f.put("", keys)
		if _, err := f.etcd.Delete(t.Context(), layout.Index(appcontext.ID("1"), appcontext.Path{App: "web", Cluster: "c3"})); err != nil {
			t.Fatal(err)
		}
	}), "web/c1=Instantiated web/c3=Instantiated")
}

func TestAWatchSeesWhatWasObservedBeforeItsPlaceWasListed(t *testing.T) {
	f, keys := setUp(t), indexedStock()
	late := appcontext.Path{App: "web", Cluster: "late"}
	keys[late.ObservedKey("1")] = appcontext.Observed{Health: appcontext.Degraded}.Encode()
	f.put("", keys)
	for report, err := range f.Watch(t.Context(), "1", appcontext.WatchOptions{Depth: appcontext.LevelCluster, Observed: true}) {
		if err != nil {
			t.Fatal(err)
		}
		if len(report.Entries) > 0 {
			equal(t, "its health", report.Entries[0].Observed, &appcontext.Observed{Health: appcontext.Degraded})
			return
		}
		f.put("", stock{layout.Index(appcontext.ID("1"), late): "true"})
		f.set("web/late=Instantiating")
	}
}
