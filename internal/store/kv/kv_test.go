package kv_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

const mebibyte = 1 << 20

func key(prefix string, i int) string { return fmt.Sprintf("%s%05d", prefix, i) }

// puts writes n keys under a prefix, in key order, each with a value of size bytes.
func puts(prefix string, n, size int) []clientv3.Op {
	value := strings.Repeat("x", size)
	ops := make([]clientv3.Op, n)
	for i := range ops {
		ops[i] = clientv3.OpPut(key(prefix, i), value)
	}
	return ops
}

func write(t *testing.T, etcd clientv3.KV, ops ...clientv3.Op) int64 {
	t.Helper()
	revision, err := kv.Write(t.Context(), etcd, nil, ops)
	if err != nil {
		t.Fatal(err)
	}
	return revision
}

func count(t *testing.T, etcd clientv3.KV, prefix string, revision int64) int {
	t.Helper()
	resp, err := etcd.Get(t.Context(), prefix, clientv3.WithPrefix(), clientv3.WithCountOnly(), clientv3.WithRev(revision))
	if err != nil {
		t.Fatal(err)
	}
	return int(resp.Count)
}

// meddler calls before ahead of each transaction, with its number from 1.
type meddler struct {
	clientv3.KV
	txns   int
	before func(txn int)
}

func (m *meddler) Txn(ctx context.Context) clientv3.Txn {
	if m.txns++; m.before != nil {
		m.before(m.txns)
	}
	return m.KV.Txn(ctx)
}

// The client would wait for ever, so these end by the package's own timeout.
func TestEtcdDown(t *testing.T) {
	t.Parallel()
	server := testenv.Etcd(t)
	server.Stop()
	calls := map[string]func() error{
		"Write": func() error {
			_, err := kv.Write(t.Context(), server.Client, nil, puts("k", 1, 1))
			return err
		},
		"Get": func() error {
			_, err := kv.At(server.Client, 0).Get(t.Context(), "k")
			return err
		},
		"Scan": func() (err error) {
			for _, err = range kv.At(server.Client, 0).Scan(t.Context(), kv.Range{Prefix: "k"}) {
				continue
			}
			return err
		},
	}
	results := map[string]chan error{}
	for name, call := range calls {
		result := make(chan error, 1)
		results[name] = result
		go func() { result <- call() }()
	}
	for name, result := range results {
		err := <-result
		if _, ok := errors.AsType[*kv.Error](err); !ok {
			t.Errorf("%s gave %v, want a *kv.Error", name, err)
		}
	}
}
