package kv_test

import (
	"errors"
	"slices"
	"testing"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

func nested(ops []clientv3.Op, size int) (groups []clientv3.Op) {
	for group := range slices.Chunk(ops, size) {
		groups = append(groups, clientv3.OpTxn(nil, group, nil))
	}
	return groups
}

// These are facts about etcd, which the package's constants rest on.
func TestEtcdLimits(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	commit := func(ops ...clientv3.Op) error {
		_, err := etcd.Txn(t.Context()).Then(ops...).Commit()
		return err
	}
	for _, c := range []struct {
		name string
		ops  []clientv3.Op
		want error
	}{
		{"128 operations", puts("k", 128, 1), nil},
		{"129 operations", puts("k", 129, 1), rpctypes.ErrTooManyOps},
		{"64 groups of 64", nested(puts("k", 64*64, 1), 64), nil},
		{"64 groups of 65", nested(puts("k", 64*65, 1), 65), rpctypes.ErrTooManyOps},
		{"just under 1.5 MiB", puts("k", 1, 3*mebibyte/2-1024), nil},
		{"1.5 MiB", puts("k", 1, 3*mebibyte/2), rpctypes.ErrRequestTooLarge},
		{"1.5 MiB in groups", nested(puts("k", 3, mebibyte/2), 1), rpctypes.ErrRequestTooLarge},
		{"a key twice", slices.Repeat(puts("k", 1, 1), 2), rpctypes.ErrDuplicateKey},
		{"a put in a deleted range", append(puts("k", 1, 1), clientv3.OpDelete("k", clientv3.WithPrefix())), rpctypes.ErrDuplicateKey},
	} {
		if err := commit(c.ops...); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, err, c.want)
		}
	}
	if err := commit(puts("k", 1, 2*mebibyte)...); status.Code(err) != codes.ResourceExhausted {
		t.Errorf("2 MiB: got %v, want ResourceExhausted", err)
	}
}

// logged counts the entries that f adds to etcd's raft log.
func logged(t *testing.T, server *testenv.EtcdServer, f func()) uint64 {
	t.Helper()
	index := func() uint64 {
		resp, err := server.Client.Status(t.Context(), server.Endpoint())
		if err != nil {
			t.Fatal(err)
		}
		return resp.RaftIndex
	}
	before := index()
	f()
	return index() - before
}

func TestEtcdLogsNestedReadsLikeWrites(t *testing.T) {
	t.Parallel()
	server := testenv.Etcd(t)
	entries := logged(t, server, func() {
		if _, err := server.Client.Txn(t.Context()).Then(nested([]clientv3.Op{clientv3.OpGet("k")}, 1)...).Commit(); err != nil {
			t.Fatal(err)
		}
	})
	if entries == 0 {
		t.Error("a nested read no longer goes through raft, so Get could nest and need fewer requests")
	}
}
