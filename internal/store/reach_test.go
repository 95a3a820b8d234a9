package store

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAReleasedLineageReachesWhatItsInventoryAndKeptRevisionsSay(t *testing.T) {
	s, ctx := newOldStore(t), t.Context()
	l := must(s.open(s.etcd))(t)
	listed, _, err := l.List(ctx, "", 100)
	if err != nil || len(listed) < 4 {
		t.Fatalf("the store lists %v, %v", listed, err)
	}
	for _, item := range listed {
		var want Reach
		for cluster := range must(l.Inventory(ctx, item.Lineage.ID, 0))(t).Entries() {
			want = want.With(cluster)
		}
		for _, revision := range must(l.History(ctx, item.Lineage))(t) {
			want = want.Union(must(l.Load(ctx, item.Lineage, revision.Context))(t).Reach())
		}
		if got := must(l.Reach(ctx, LineageSnapshot{Lineage: item.Lineage}))(t); !reflect.DeepEqual(got, want) {
			t.Errorf("%s reaches %+v, and should reach %+v", item.Lineage.Title(), got, want)
		}
	}
}

func TestReachFindsEveryClusterOfAnInventoryInFewRequests(t *testing.T) {
	etcd := testenv.Etcd(t).Client
	// The names are prefixes of each other, and go on with characters on both sides of the slash.
	names := []string{"c", "c1-b", "c1.b", "c1+b", "c1b", "provider+edge", "é"}
	for i := range 1000 {
		names = append(names, fmt.Sprint("c", i))
	}
	lineage := state.Lineage{ID: "1", Name: "shop"}
	ops := []clientv3.Op{put(lineageKey("1"), lineage), clientv3.OpPut(inventoryPrefix("12")+"other//ConfigMap/ns/a", "{}")}
	var holding []string
	for i, name := range names {
		ops = append(ops, clientv3.OpPut(inventoryPrefix("1")+name+"/", "{}"))
		objects := (i + 1) % 9 % 4
		for n := range objects {
			ops = append(ops, clientv3.OpPut(fmt.Sprint(inventoryPrefix("1"), name, "//ConfigMap/ns/", n), "{}"))
		}
		if objects > 0 {
			holding = append(holding, name)
		}
	}
	must(kv.Write(t.Context(), etcd, nil, ops))(t)

	random := rand.New(rand.NewPCG(1, 2))
	some := slices.DeleteFunc(slices.Clone(names), func(string) bool { return random.IntN(2) == 0 })
	for _, c := range []struct {
		recorded []string
		requests int
	}{{nil, 100}, {some, 50}, {names, 10}} {
		recorded := Reach{}.With(c.recorded...)
		must(etcd.Do(t.Context(), put(reachKey("1"), recorded)))(t)
		counted := &countedTxns{KV: etcd.KV}
		l := &Store{etcd: &clientv3.Client{KV: counted}}
		got := must(l.Reach(t.Context(), LineageSnapshot{Lineage: lineage}))(t)
		t.Logf("with %d clusters recorded, it took %d requests", len(c.recorded), counted.n)
		if want := recorded.With(holding...); !reflect.DeepEqual(got, want) || counted.n > c.requests {
			t.Errorf("got %d clusters, want %d in at most %d requests", len(got.Clusters), len(want.Clusters), c.requests)
		}
	}
}

func TestWhatCannotBeReadMayBeAnywhere(t *testing.T) {
	l := &Store{etcd: testenv.Etcd(t).Client}
	for name, keys := range map[appcontext.ID]map[string]string{
		"missing":  {},
		"broken":   {reachKey("broken"): "{"},
		"unlisted": {reachKey("unlisted"): "{}", "/context/unlisted/": "unlisted", "/context/unlisted/app/instruction/order/": `"{}"`},
	} {
		lineage := state.Lineage{ID: name}
		must(l.etcd.Do(t.Context(), put(lineageKey(name), lineage)))(t)
		for key, value := range keys {
			must(l.etcd.Put(t.Context(), key, value))(t)
		}
		if got := must(l.Reach(t.Context(), LineageSnapshot{Lineage: lineage}))(t); !got.Unbounded {
			t.Errorf("%s reaches only %v", name, got.Clusters)
		}
	}
}
