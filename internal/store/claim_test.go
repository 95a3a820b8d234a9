package store

import (
	"context"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/seal"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// landingKV lets the transaction that it has failed land just before the next one.
type landingKV struct{ *lateKV }

func (l landingKV) Txn(ctx context.Context) clientv3.Txn {
	if held := l.held; held != nil {
		l.held = nil
		_, _ = held.Commit()
	}
	return l.lateKV.Txn(ctx)
}

func TestAClaimThatGetsNoAnswerEndsNoSessionAndLeavesNoGhost(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	etcd := testenv.Etcd(t).Client
	late := &lateKV{KV: etcd.KV}
	client := &clientv3.Client{KV: late, Lease: etcd.Lease}
	l, err := Open(t.Context(), client, appcontext.DialectDefault, seal.Keys{}, quiet())
	must(err)
	_, err = etcd.Put(t.Context(), Work.requestKey("1"), "{}")
	must(err)
	must(l.WithSession(t.Context(), "test", func(ctx context.Context, s *Session) error {
		_, err := s.Enlist(ctx)
		must(err)
		for _, store := range []clientv3.KV{landingKV{late}, late} {
			client.KV, late.countdown = store, 1
			claim, err := s.Claim(ctx, Work, "1")
			if claim == nil {
				t.Fatalf("%T: there is no claim: %v", store, err)
			}
			if second, err := s.Claim(ctx, Work, "1"); second != nil || err != nil {
				t.Errorf("%T: a second claim gave %v, %v", store, second, err)
			}
			must(claim.Release(ctx))
			if late.held != nil {
				_, err = late.held.Commit()
				must(err)
			}
			left, err := etcd.Get(ctx, Work.leaseKey("1"))
			if must(err); left.Count > 0 {
				t.Errorf("%T: it is still claimed: %v", store, left.Kvs)
			}
		}
		return nil
	}))
}
