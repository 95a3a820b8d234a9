package store

import (
	"context"
	"errors"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/notice"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// FollowClaim is one repository's sources in the hands of their follower, for one poll. Its writes compare the claim.
type FollowClaim struct {
	// Sources are by name.
	Sources []Source

	claim *Claim
	// readAt is the revision at which they were read, and wokenAt the one at which the follower was last woken by then.
	readAt, wokenAt int64
}

// Follow reads the sources. It returns nil when the role is no longer held.
func (t *Claim) Follow(ctx context.Context) (*FollowClaim, error) {
	return kv.Reread(func() (*FollowClaim, error) {
		snapshot, request, lease := kv.At(t.store.etcd, 0), Follow.requestKey(t.lineage), Follow.leaseKey(t.lineage)
		values, err := snapshot.Get(ctx, request, lease)
		if err != nil || values[lease].GetModRevision() != t.claimed {
			return nil, err
		}
		names, err := namesUnder(ctx, snapshot, repositoryPrefix(string(t.lineage)))
		if err != nil {
			return nil, err
		}
		sources, err := t.store.readSources(ctx, snapshot, names)
		if err != nil {
			return nil, err
		}
		sources = slices.DeleteFunc(sources, func(s Source) bool { return s.Control.Repository != string(t.lineage) })
		return &FollowClaim{Sources: sources, claim: t, readAt: snapshot.Revision(), wokenAt: values[request].GetModRevision()}, nil
	})
}

func (f *FollowClaim) write(ctx context.Context, guards []clientv3.Cmp, ops []clientv3.Op) error {
	_, err := kv.Write(ctx, f.claim.store.etcd, append(guards, f.claim.held, f.claim.store.sameFormat), ops)
	return supersededIfRefused(err)
}

// Held fails with [ErrSuperseded] if the claim is lost.
func (f *FollowClaim) Held(ctx context.Context) error { return f.write(ctx, nil, nil) }

// Leave gives up a repository that has no source left. It fails with [ErrSuperseded] if one may have come.
func (f *FollowClaim) Leave(ctx context.Context) error {
	id := f.claim.lineage
	return f.write(ctx, []clientv3.Cmp{kv.Unchanged(Follow.requestKey(id), f.wokenAt)}, []clientv3.Op{deletePrefix(Follow.prefix(id))})
}

// AwaitWake returns nil once a source has changed or a webhook has called, since the sources were read.
func (f *FollowClaim) AwaitWake(ctx context.Context) error {
	err := until(ctx, f.claim.store.etcd, Follow.prefix(f.claim.lineage), f.readAt, nil, anyEvent, clientv3.WithPrefix())
	if kv.IsCompacted(err) {
		return nil
	}
	return err
}

// Fence makes a request that is decided on a snapshot fail if the claim is lost. Otherwise a
// follower that was frozen could apply its commit over a newer one.
func (f *FollowClaim) Fence(s LineageSnapshot) LineageSnapshot {
	s.guards = append(slices.Clip(s.guards), f.claim.held)
	return s
}

// SourceNotice is a notice with its cause, which tells it from every other.
type SourceNotice struct {
	notice.Notice
	Cause string
}

// Report stores the statuses of those sources that nobody has changed meanwhile, after the notices about them.
func (f *FollowClaim) Report(ctx context.Context, sources []Source, notices []SourceNotice) error {
	var ops []clientv3.Op
	for _, n := range notices {
		ops = append(ops, f.claim.store.notify(n.Notice, n.Cause)...)
	}
	for _, s := range sources {
		ops = append(ops, kv.When(kv.Unchanged(controlPrefix+s.Spec.Name, s.controlAt), put(statusPrefix+s.Spec.Name, s.Status)))
	}
	if len(ops) == 0 {
		return nil
	}
	return f.write(ctx, nil, ops)
}

// applied returns the write of the status of the source that has made a revision.
func applied(name string, status gitops.Status, head state.RevisionInfo) clientv3.Op {
	status.Revision, status.Content = head.Number, head.Digest
	return put(statusPrefix+name, status)
}

// IsTrouble reports whether an error is etcd's, and leaves it open whether a write has taken effect. Its claim must then end.
func IsTrouble(err error) bool {
	return errors.Is(err, ErrSuperseded) || errors.As(err, new(*kv.Error)) && !kv.IsFull(err)
}
