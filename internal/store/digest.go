package store

import (
	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// A plain digest of anything that holds a password lets its reader confirm a guess, so
// none is stored where it can be read without the key. There are three ways to keep one:
//
//   - A digest that is only looked up or compared here is replaced by a keyed one. These are
//     the names in a pool, with every reference to them, and [Revision.Digest].
//   - A digest that other packages compare is plain in memory, and hidden in etcd. These are in
//     inventory entries and executions, which must go through the functions in this file.
//   - Blobs and last-applied records are sealed whole, with whatever digests they hold.

// Keyed returns a digest that may be shown on a cluster in place of a plain one. It has
// 32 hex digits, and is the same on every server of the store and after a key is rotated.
func (l *Store) Keyed(plainDigest string) string { return l.digests.Keyed(plainDigest) }

// name is the keyed digest that stands for a plain one within a lineage.
func (l *Store) name(lineage appcontext.ID, digest string) string {
	return l.digests.Name(string(lineage), digest)
}

func (l *Store) revisionDigest(lineage appcontext.ID, c Content) string {
	if c.Spec != nil {
		return l.name(lineage, c.Spec.Digest)
	}
	return l.name(lineage, Digest(c.Tree))
}

// IsHead reports whether a content wants the same as a named lineage's current revision.
func (l *Store) IsHead(lineage state.Lineage, c Content) bool {
	return lineage.Head.Digest == l.revisionDigest(lineage.ID, c)
}

func putEntry(digests seal.DigestKeys, key string, v entryValue) clientv3.Op {
	v.Hash = digests.Hide(key, v.Hash)
	v.Values = digests.Hide(key, v.Values)
	// It has digests of ignored values. Most are an empty record, which hiding would only make longer.
	if v.Free != "{}" {
		v.Free = digests.Hide(key, v.Free)
	}
	return put(key, v)
}

func parseEntry(digests seal.DigestKeys, pair *mvccpb.KeyValue) (entryValue, error) {
	v, err := parse[entryValue](pair)
	key := string(pair.GetKey())
	v.Hash = digests.Reveal(key, v.Hash)
	v.Values = digests.Reveal(key, v.Values)
	v.Free = digests.Reveal(key, v.Free)
	return v, err
}

func putExecution(digests seal.DigestKeys, key string, e state.Execution) clientv3.Op {
	e.Rendered = digests.Hide(key, e.Rendered)
	return put(key, e)
}

func parseExecution(digests seal.DigestKeys, pair *mvccpb.KeyValue) (state.Execution, error) {
	e, err := parse[state.Execution](pair)
	e.Rendered = digests.Reveal(string(pair.GetKey()), e.Rendered)
	return e, err
}
