package kv_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func keys(prefix string, n int) []string {
	all := make([]string, n)
	for i := range all {
		all[i] = key(prefix, i)
	}
	return all
}

func TestGetReadsOneRevision(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	const n = 300
	revision := write(t, etcd, puts("k", n, 1)...)
	vandal := &meddler{KV: etcd, before: func(txn int) {
		if txn == 2 {
			write(t, etcd, clientv3.OpDelete("k", clientv3.WithPrefix()))
		}
	}}
	snapshot := kv.At(vandal, 0)
	values, err := snapshot.Get(t.Context(), append(keys("k", n), "absent")...)
	if err != nil || len(values) != n || values["absent"] != nil || snapshot.Revision() != revision {
		t.Errorf("got %d values at revision %d, %v; want %d at %d", len(values), snapshot.Revision(), err, n, revision)
	}
	if vandal.txns < 2 {
		t.Error("one request read them all, so nothing was tested")
	}
}

func TestGetWritesNothingToTheLog(t *testing.T) {
	t.Parallel()
	server := testenv.Etcd(t)
	write(t, server.Client, puts("k", 1, 1)...)
	// Together the keys are also more than one request takes.
	long := keys(strings.Repeat("k", 3000), 700)
	entries := logged(t, server, func() {
		if _, err := kv.At(server.Client, 0).Get(t.Context(), long...); err != nil {
			t.Fatal(err)
		}
	})
	if entries != 0 {
		t.Errorf("a read added %d entries to the raft log", entries)
	}
}

func TestScan(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	all := keys("k/", 2001)
	revision := write(t, etcd, append(puts("k/", len(all), 1), clientv3.OpPut("k", "x"), clientv3.OpPut("k0", "x"))...)
	for name, c := range map[string]struct {
		r    kv.Range
		want []string
	}{
		"more than a page":  {kv.Range{Prefix: "k/"}, all},
		"keys only":         {kv.Range{Prefix: "k/", KeysOnly: true}, all},
		"after a key":       {kv.Range{Prefix: "k/", After: all[1994], PageSize: 2}, all[1995:]},
		"after, too early":  {kv.Range{Prefix: "k/", After: "a"}, all},
		"after, too late":   {kv.Range{Prefix: "k/", After: "z"}, nil},
		"an unknown prefix": {kv.Range{Prefix: "j"}, nil},
	} {
		var got []string
		for pair, err := range kv.At(etcd, revision).Scan(t.Context(), c.r) {
			if err != nil || (len(pair.Value) == 0) != c.r.KeysOnly {
				t.Fatalf("%s: got %v, %v", name, pair, err)
			}
			got = append(got, string(pair.Key))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %d keys, want %d in order", name, len(got), len(c.want))
		}
	}
}

// pager notes how many keys each page has.
type pager struct {
	clientv3.KV
	sizes []int
}

func (p *pager) Get(ctx context.Context, key string, opts ...clientv3.OpOption) (*clientv3.GetResponse, error) {
	page, err := p.KV.Get(ctx, key, opts...)
	if err == nil {
		p.sizes = append(p.sizes, len(page.Kvs))
	}
	return page, err
}

func TestScanTakesLargerPagesOfSmallValuesOnly(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	for size, want := range map[int][]int{1: {2000, 4000, 1}, 2500: {2000, 2000, 2000, 1}} {
		prefix, pages := fmt.Sprint(size, "/"), &pager{KV: etcd}
		for some := range slices.Chunk(puts(prefix, 6001, size), 100) {
			write(t, etcd, some...)
		}
		for _, err := range kv.At(pages, 0).Scan(t.Context(), kv.Range{Prefix: prefix}) {
			if err != nil {
				t.Fatal(err)
			}
		}
		if !slices.Equal(pages.sizes, want) {
			t.Errorf("values of %d bytes came in pages of %v, want %v", size, pages.sizes, want)
		}
	}
}

func TestScanReadsOneRevision(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	write(t, etcd, puts("k", 5, 1)...)
	var got []string
	for pair, err := range kv.At(etcd, 0).Scan(t.Context(), kv.Range{Prefix: "k", PageSize: 2}) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, string(pair.Key))
		write(t, etcd, clientv3.OpDelete(key("k", 4)), clientv3.OpPut("k9", ""))
	}
	if want := keys("k", 5); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMissingRevisions(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	old := write(t, etcd, puts("k", 1, 1)...)
	now := write(t, etcd, puts("k", 1, 2)...)
	if _, err := etcd.Compact(t.Context(), now); err != nil {
		t.Fatal(err)
	}
	for _, revision := range []int64{old, now + 1} {
		_, getErr := kv.At(etcd, revision).Get(t.Context(), "k")
		var scanErr error
		for _, err := range kv.At(etcd, revision).Scan(t.Context(), kv.Range{Prefix: "k"}) {
			scanErr = err
		}
		if !kv.IsMissingRevision(getErr) || !kv.IsMissingRevision(scanErr) {
			t.Errorf("revision %d, with only %d kept: Get gave %v, and Scan %v", revision, now, getErr, scanErr)
		}
	}
}
