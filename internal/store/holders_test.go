package store

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

type countedTxns struct {
	clientv3.KV
	n int
}

func (c *countedTxns) Txn(ctx context.Context) clientv3.Txn {
	c.n++
	return c.KV.Txn(ctx)
}

func TestHoldersSkipOverObjects(t *testing.T) {
	etcd := testenv.Etcd(t).Client
	ops := []clientv3.Op{put(lineageKey("1"), state.Lineage{Name: "shop"}), put(lineageKey("12"), state.Lineage{Head: state.RevisionInfo{Context: "13"}})}
	want := map[string][]string{}
	hold := func(lineage appcontext.ID, name, cluster string, objects int) {
		site := inventoryPrefix(lineage) + cluster + "/"
		ops = append(ops, clientv3.OpPut(site, "{}"))
		for i := range objects {
			ops = append(ops, clientv3.OpPut(fmt.Sprint(site, "/ConfigMap/ns/", i), "{}"))
		}
		if objects > 0 {
			want[cluster] = append(want[cluster], name)
		}
	}
	hold("12", "13", "c1", 3)
	hold("12", "13", "c1-b", 1)
	var likely []string
	for i := range 1000 {
		hold("1", "shop", fmt.Sprint("c", i), i%5)
		if i%10 != 3 {
			likely = append(likely, fmt.Sprint("c", i))
		}
	}
	if _, err := kv.Write(t.Context(), etcd, nil, ops); err != nil {
		t.Fatal(err)
	}

	counted := &countedTxns{KV: etcd.KV}
	l := &Store{etcd: &clientv3.Client{KV: counted}}
	got, err := l.Holders(t.Context(), likely)
	if err != nil || !maps.EqualFunc(got, want, slices.Equal) || counted.n > 30 {
		t.Errorf("in %d requests, got %v, %v", counted.n, got, err)
	}
	for _, cluster := range []string{"c0", "c1", "c", "c13"} {
		if got, err := l.HoldersOn(t.Context(), cluster); err != nil || !slices.Equal(got, want[cluster]) {
			t.Errorf("%s: got %v, %v", cluster, got, err)
		}
	}
}
