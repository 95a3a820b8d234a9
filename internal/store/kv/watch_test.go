package kv_test

import (
	"context"
	"errors"
	"iter"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestWatch(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	first := write(t, etcd, puts("k/old", 1, 1)...)
	watch := func(ctx context.Context, after int64) func() ([]*clientv3.Event, error) {
		next, stop := iter.Pull2(kv.Watch(ctx, etcd, "k/", after, clientv3.WithPrefix()))
		t.Cleanup(stop)
		return func() ([]*clientv3.Event, error) {
			events, err, _ := next()
			return events, err
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	next := watch(ctx, first)
	second := write(t, etcd, puts("k/new", 200, 1)...)
	if events, err := next(); len(events) != 200 || err != nil {
		t.Errorf("got %d events, %v; want the whole of the later transaction", len(events), err)
	}
	cancel()
	_, err := next()
	if _, blamesEtcd := errors.AsType[*kv.Error](err); blamesEtcd || !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled watch gave %v, want the context's own error", err)
	}

	if _, err := etcd.Compact(t.Context(), second); err != nil {
		t.Fatal(err)
	}
	if _, err := watch(t.Context(), first-1)(); !kv.IsMissingRevision(err) {
		t.Errorf("a watch from before the compaction gave %v", err)
	}

	next = watch(t.Context(), second-1)
	if _, err := next(); err != nil {
		t.Fatal(err)
	}
	etcd.Close()
	if _, err := next(); err == nil {
		t.Error("the watch of a closed client ended without an error")
	}
}
