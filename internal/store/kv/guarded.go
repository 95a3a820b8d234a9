package kv

import (
	"context"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"
)

// Guarded returns a KV on which every [Write] has one more guard.
func Guarded(etcd clientv3.KV, guard clientv3.Cmp) clientv3.KV { return guardedKV{etcd, guard} }

type guardedKV struct {
	clientv3.KV
	guard clientv3.Cmp
}

func (g guardedKV) Txn(ctx context.Context) clientv3.Txn { return guardedTxn{g.KV.Txn(ctx), g.guard} }

type guardedTxn struct {
	clientv3.Txn
	guard clientv3.Cmp
}

func (g guardedTxn) If(guards ...clientv3.Cmp) clientv3.Txn {
	return g.Txn.If(append(slices.Clip(guards), g.guard)...)
}
