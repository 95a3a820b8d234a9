package store

import (
	"context"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// Rotation is how far the store has got towards needing only this server's first key.
type Rotation struct {
	// Key is that key's id.
	Key string
	// Newer is a key that came into use after it. Keys only move forward, so that
	// servers which disagree never undo each other's work.
	Newer string
	// Older has the keys that came before it, or [seal.None].
	Older []string
	// Behind has the running servers that encrypt with another key.
	Behind []string
	// Done is set once all that is stored has been read, and needs no other key.
	Done bool
	seal.Tally
}

// Rotate encrypts everything with the first key, if that is the newest and every running
// server uses it. It first retires the older keys, so that a server which was frozen or
// cut off cannot add a value behind its back, and drops them last, so that any server can resume.
func (l *Store) Rotate(ctx context.Context) (Rotation, error) {
	r := Rotation{Key: l.keys.ID()}
	if len(l.keys) == 0 {
		return r, nil
	}
	enrolled, err := seal.Enrolled(ctx, l.etcd)
	if err != nil || len(enrolled) == 0 {
		return r, err
	}
	if newest := enrolled[len(enrolled)-1]; newest != r.Key {
		r.Newer = newest
		return r, nil
	}
	// A spare key may be one that was forgotten, and has been found again.
	if r.Older = enrolled[:len(enrolled)-1]; len(r.Older) == 0 && len(l.keys) == 1 {
		return r, nil
	}
	snapshot := kv.At(l.etcd, 0)
	running, err := replicas(ctx, snapshot)
	for _, other := range running {
		if other.Key != r.Key {
			r.Behind = append(r.Behind, other.Holder)
		}
	}
	if err != nil || len(r.Behind) > 0 {
		return r, err
	}
	if len(r.Older) > 0 {
		noneJoined := clientv3.Compare(clientv3.ModRevision(replicaPrefix), "<", snapshot.Revision()+1).WithPrefix()
		if err := seal.Retire(ctx, l.etcd, []clientv3.Cmp{l.sameFormat, noneJoined}, r.Older); err != nil {
			return r, err
		}
	}
	wasPlain := slices.Contains(r.Older, seal.None)
	if r.Tally, err = l.keys.Reseal(ctx, l.etcd, l.sameFormat, func(key string) bool { return wasPlain && mayBeSecret(key) }); err != nil {
		return r, err
	}
	for _, id := range r.Older {
		if err := seal.Forget(ctx, l.etcd, id); err != nil {
			return r, err
		}
	}
	r.Done = true
	return r, nil
}

// mayBeSecret takes in the digest keys, the outputs, the sources with their parameters, and every manifest and last-applied record: what a refused draft has
// left in a pool belongs to no revision that could tell whether it had secret parameters.
func mayBeSecret(key string) bool {
	return isSnapshot(key) || strings.HasPrefix(key, outputRoot) || strings.HasPrefix(key, specPrefix) || strings.HasPrefix(key, appcontext.ManifestPrefix) || strings.HasPrefix(key, seal.DigestKeyPrefix)
}
