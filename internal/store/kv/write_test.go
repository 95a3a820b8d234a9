package kv_test

import (
	"errors"
	"testing"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestWriteChunksAndPublishesLast(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	for _, c := range []struct {
		name                string
		ops, size, lastSize int
		txns                int
	}{
		{name: "only the last", txns: 1},
		{name: "one group", ops: 62, txns: 1},
		{name: "more than a flat transaction", ops: 129, txns: 1},
		{name: "a full chunk", ops: 2048, txns: 1},
		{name: "one more", ops: 2049, txns: 2},
		{name: "too many bytes", ops: 25, size: 100 << 10, txns: 3},
		{name: "values that travel alone", ops: 2, size: 1400 << 10, txns: 3},
		{name: "no room for the last", ops: 9, size: 100 << 10, lastSize: 400 << 10, txns: 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			body, last := c.name+"/body/", c.name+"/last/"
			counted := &meddler{KV: etcd}
			revision, err := kv.Write(t.Context(), counted, nil, puts(body, c.ops, c.size), puts(last, 2, c.lastSize)...)
			if err != nil {
				t.Fatal(err)
			}
			if counted.txns != c.txns {
				t.Errorf("took %d transactions, want %d", counted.txns, c.txns)
			}
			if n := count(t, etcd, c.name+"/", revision); n != c.ops+2 {
				t.Errorf("the returned revision has %d keys, want %d", n, c.ops+2)
			}
			if n := count(t, etcd, last, revision-1); n != 0 {
				t.Errorf("%d of the last keys came before the final transaction", n)
			}
		})
	}
}

func TestWriteGuardsEveryChunk(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	const chunks = 3
	for lostAt := 1; lostAt <= chunks; lostAt++ {
		prefix := key("run", lostAt) + "/"
		held := kv.Unchanged("lease", write(t, etcd, clientv3.OpPut("lease", "ours")))
		thief := &meddler{KV: etcd, before: func(txn int) {
			if txn == lostAt {
				write(t, etcd, clientv3.OpPut("lease", "theirs"))
			}
		}}
		_, err := kv.Write(t.Context(), thief, []clientv3.Cmp{held}, puts(prefix, chunks, 600<<10), clientv3.OpPut(prefix, "published"))
		if n := count(t, etcd, prefix, 0); !errors.Is(err, kv.ErrGuard) || n != lostAt-1 {
			t.Errorf("lease lost before chunk %d: got %v and %d keys, want ErrGuard and %d", lostAt, err, n, lostAt-1)
		}
	}
}

func TestGuards(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	revision := write(t, etcd, clientv3.OpPut("there", ""))
	for name, c := range map[string]struct {
		guard clientv3.Cmp
		want  error
	}{
		"exists":          {kv.Exists("there"), nil},
		"does not exist":  {kv.Exists("gone"), kv.ErrGuard},
		"absent":          {kv.Absent("gone"), nil},
		"not absent":      {kv.Absent("there"), kv.ErrGuard},
		"prefix in use":   {kv.Absent("the").WithPrefix(), kv.ErrGuard},
		"prefix unused":   {kv.Absent("go").WithPrefix(), nil},
		"unchanged":       {kv.Unchanged("there", revision), nil},
		"changed":         {kv.Unchanged("there", revision-1), kv.ErrGuard},
		"changed to gone": {kv.Unchanged("gone", revision), kv.ErrGuard},
	} {
		if _, err := kv.Write(t.Context(), etcd, []clientv3.Cmp{c.guard}, nil); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestWhenFitsAFullChunkAndFailsAlone(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	write(t, etcd, clientv3.OpPut(key("k", 7), "first"))
	var ops []clientv3.Op
	for i, op := range puts("k", 2048, 1) {
		ops = append(ops, kv.When(kv.Absent(key("k", i)), op))
	}
	write(t, etcd, ops...)

	values, err := kv.At(etcd, 0).Get(t.Context(), key("k", 7))
	if got := string(values[key("k", 7)].GetValue()); err != nil || got != "first" {
		t.Errorf("the guarded key holds %q, %v", got, err)
	}
	if n := count(t, etcd, "k", 0); n != len(ops) {
		t.Errorf("wrote %d keys, want %d", n, len(ops))
	}
}

func TestWhenCountsTowardsTheSize(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	var ops []clientv3.Op
	for _, op := range puts("k", 3, 600<<10) {
		ops = append(ops, kv.When(kv.Absent("stop"), op))
	}
	if n := count(t, etcd, "k", write(t, etcd, ops...)); n != len(ops) {
		t.Errorf("wrote %d keys, want %d", n, len(ops))
	}
}

func TestWriteDoesNotPublishAfterARefusal(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	_, err := kv.Write(t.Context(), etcd, nil, puts("k", 1, 3*mebibyte/2), clientv3.OpPut("k", "published"))
	if _, ok := errors.AsType[*kv.Error](err); !ok || !errors.Is(err, rpctypes.ErrRequestTooLarge) {
		t.Errorf("got %v, want a *kv.Error for a request that is too large", err)
	}
	if n := count(t, etcd, "k", 0); n != 0 {
		t.Errorf("wrote %d keys", n)
	}
}
