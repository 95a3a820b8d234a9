package store

import (
	"context"
	"errors"
	"fmt"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// settleAttempts bounds the attempts to learn what became of a claim.
const settleAttempts = 3

// Claim takes a role that is due. It returns nil if another was quicker. After an
// error the session must end, since it may hold a role that nobody does.
func (s *Session) Claim(ctx context.Context, role Role, id appcontext.ID) (*Claim, error) {
	key, value := role.leaseKey(id), fmt.Sprintf("%s, claim %d", s.holder, s.claims.Add(1))
	ops := []clientv3.Op{put(key, value, clientv3.WithLease(s.lease))}
	if role == Work {
		ops = append(ops, put(lastWorkerKey(id), value))
	}
	for {
		round := s.round.Load()
		guards := []clientv3.Cmp{kv.Exists(role.prefix(id)).WithPrefix(), kv.Absent(key), s.store.sameFormat, s.lasts(round)}
		revision, err := kv.Write(ctx, s.store.etcd, guards, nil, ops...)
		if errors.Is(err, kv.ErrGuard) {
			if s.round.Load() == round {
				return nil, nil
			}
			continue
		}
		for attempt := 0; err != nil; attempt++ {
			if attempt == settleAttempts || pause.For(ctx, renewEvery) != nil {
				return nil, err
			}
			revision, err = s.settle(ctx, round, key, value)
		}
		if revision != 0 {
			return &Claim{
				store: s.store, role: role, lineage: id, lease: s.lease, held: kv.Unchanged(key, revision), claimed: revision, turns: s.turns[role],
			}, nil
		}
	}
}

// lasts holds until a round of claims is closed. The session's key is written once for each.
func (s *Session) lasts(round int64) clientv3.Cmp {
	return clientv3.Compare(clientv3.Version(s.key()), "<", round+2)
}

// settle closes the round of a claim that got no answer, so that it cannot land any
// more. It returns the revision at which it has landed, or 0.
func (s *Session) settle(ctx context.Context, round int64, key, value string) (int64, error) {
	s.round.CompareAndSwap(round, round+1)
	for {
		if _, err := kv.Write(ctx, s.store.etcd, []clientv3.Cmp{s.lasts(round)}, nil, s.enlisted()); errors.Is(err, kv.ErrGuard) {
			break
		} else if err != nil {
			return 0, err
		}
	}
	values, err := kv.At(s.store.etcd, 0).Get(ctx, key)
	if err != nil {
		return 0, err
	}
	if holder, _ := parse[string](values[key]); holder != value || clientv3.LeaseID(values[key].GetLease()) != s.lease {
		return 0, nil
	}
	return values[key].GetModRevision(), nil
}
