package store

import (
	"context"
	"errors"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/seal"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// lateKV fails one transaction, and keeps it for later.
type lateKV struct {
	clientv3.KV
	countdown int
	held      clientv3.Txn
}

func (l *lateKV) Txn(ctx context.Context) clientv3.Txn {
	if l.countdown--; l.countdown != 0 {
		return l.KV.Txn(ctx)
	}
	l.held = l.KV.Txn(context.WithoutCancel(ctx))
	return heldTxn{l.held}
}

type heldTxn struct{ clientv3.Txn }

func (h heldTxn) If(guards ...clientv3.Cmp) clientv3.Txn { return heldTxn{h.Txn.If(guards...)} }
func (h heldTxn) Then(ops ...clientv3.Op) clientv3.Txn   { return heldTxn{h.Txn.Then(ops...)} }
func (heldTxn) Commit() (*clientv3.TxnResponse, error)   { return nil, errors.New("no answer") }

func TestAWriteThatLandsAfterItsDraftIsDiscardedLeavesNothing(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	etcd := testenv.Etcd(t).Client
	late := &lateKV{KV: etcd.KV}
	l, err := Open(t.Context(), &clientv3.Client{KV: late}, appcontext.DialectDefault, seal.Keys{}, quiet())
	must(err)
	opened, err := etcd.Get(t.Context(), formatKey)
	must(err)
	tree := &appcontext.Tree{Apps: []appcontext.App{{Name: "web", Clusters: []appcontext.Cluster{{
		Name: "c1", Resources: []appcontext.Resource{{Name: "a+ConfigMap", Manifest: testenv.ConfigMap("a", "1")}},
	}}}}}
	for n := 1; ; n++ {
		late.countdown = n
		d, err := l.WriteDraft(t.Context(), state.Lineage{Name: "shop"}, Content{Tree: tree}, nil, state.Rollback{})
		if err == nil {
			return
		}
		must(l.Discard(t.Context(), d))
		_, err = late.held.Commit()
		must(err)
		left, err := etcd.Get(t.Context(), "/", clientv3.WithPrefix())
		must(err)
		for _, pair := range left.Kvs {
			// The sweep finds a marker.
			if key := string(pair.Key); pair.ModRevision > opened.Header.Revision && !strings.HasPrefix(key, draftPrefix) {
				t.Fatalf("transaction %d left %s", n, key)
			}
		}
	}
}
