package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"path"
	"regexp"
	"strings"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// poolPage bounds how much of a pool is in memory: a value may take a megabyte.
const poolPage = 32

// plainDigest matches a whole digest of format 1. A keyed one is shorter.
var plainDigest = regexp.MustCompile(`^([0-9a-f]{40}|[0-9a-f]{64})$`)

// migrate brings a store of format 1 or 2 to the present format. It reads and writes only etcd.
//
// The caller has written the new version with the mark Migrating, which keeps older servers
// out. No server works on a store with the mark, so nobody reads it half migrated. Each step leaves
// alone what is migrated already, so any number of servers can go through them, at once or after a
// crash. The first to finish clears the mark, and the others then fail with [kv.ErrGuard].
func (l *Store) migrate(ctx context.Context) error {
	fenced := kv.Guarded(kv.Guarded(l.etcd, l.sameFormat), l.keys.Fence())
	m := migration{&Store{etcd: &clientv3.Client{KV: fenced}, keys: l.keys, digests: l.digests}}
	if err := kv.ThroughCompactions(func() error { return m.all(ctx) }); err != nil {
		return err
	}
	return l.writeFormat(ctx, format{Version: formatVersion, Store: l.store}, l.sameFormat)
}

// migration is a store whose every transaction fails once the migration has ended.
type migration struct{ *Store }

func (m migration) all(ctx context.Context) error {
	// No call that began under the old format can have its draft accepted.
	if err := m.Sweeper().sweepDrafts(ctx, func(draft) bool { return true }); err != nil && !isMalformed(err) {
		return err
	}
	if err := m.runs(ctx); err != nil {
		return err
	}
	heads := map[appcontext.ID]appcontext.ID{}
	err := m.rewrite(ctx, kv.Range{Prefix: lineagePrefix}, func(pair *mvccpb.KeyValue) []clientv3.Op {
		lineage, err := parse[state.Lineage](pair)
		if err != nil {
			return nil
		}
		if lineage.Name != "" {
			heads[lineage.ID] = lineage.Head.Context
		}
		lineage.Head.Digest = m.rename(lineage.ID, lineage.Head.Digest)
		return changed(pair, put(string(pair.Key), lineage))
	})
	if err != nil {
		return err
	}
	for id, head := range heads {
		if err := m.lineage(ctx, id, head); err != nil {
			return err
		}
	}
	if err := m.recordReaches(ctx); err != nil {
		return err
	}
	if err := m.rewrite(ctx, kv.Range{Prefix: journalRoot}, m.journalRecord); err != nil {
		return err
	}
	return m.rewrite(ctx, kv.Range{Prefix: inventoryRoot}, m.inventoryEntry)
}

// unlessBroken drops the error of a context that is missing or malformed, or needs a forgotten
// key. It is left as it is, and goes on failing only the lineage that it belongs to.
func unlessBroken(err error) error {
	if isMalformed(err) || errors.Is(err, appcontext.ErrNotFound) || errors.Is(err, seal.ErrKey) {
		return nil
	}
	return err
}

// lineage migrates the revisions, the contexts and the pool of a named lineage.
func (m migration) lineage(ctx context.Context, id, head appcontext.ID) error {
	contexts := []appcontext.ID{head}
	err := m.rewrite(ctx, kv.Range{Prefix: revisionPrefix(id)}, func(pair *mvccpb.KeyValue) []clientv3.Op {
		revision, err := parse[state.RevisionInfo](pair)
		if err != nil {
			return nil
		}
		contexts = append(contexts, revision.Context)
		revision.Digest = m.rename(id, revision.Digest)
		return changed(pair, put(string(pair.Key), revision))
	})
	if err != nil {
		return err
	}
	for _, c := range contexts {
		err := m.rewrite(ctx, kv.Range{Prefix: c.Key()}, func(pair *mvccpb.KeyValue) []clientv3.Op { return m.reference(id, c, pair) })
		if err != nil {
			return err
		}
	}
	err = m.rewrite(ctx, kv.Range{Prefix: unusedPrefix(id)}, func(pair *mvccpb.KeyValue) []clientv3.Op {
		key := m.renameKey(id, string(pair.Key))
		if key == string(pair.Key) {
			return nil
		}
		return moved(pair, key, pair.Value)
	})
	if err != nil {
		return err
	}
	err = m.rewrite(ctx, kv.Range{Prefix: manifestPrefix(id), PageSize: poolPage}, func(pair *mvccpb.KeyValue) []clientv3.Op {
		return m.poolValue(id, pair)
	})
	for i := 0; err == nil && i < len(contexts); i++ {
		err = unlessBroken(m.copyFromTree(ctx, id, contexts[i]))
	}
	return err
}

// rewrite carries out what change returns for each key of a range, unless that key has
// changed since it was read. A record that cannot be parsed is left as it is, and
// goes on failing only the lineage that it belongs to.
func (m migration) rewrite(ctx context.Context, r kv.Range, change func(*mvccpb.KeyValue) []clientv3.Op) error {
	var scanErr error
	_, err := kv.WriteSeq(ctx, m.etcd, nil, func(yield func(clientv3.Op) bool) {
		for pair, err := range kv.At(m.etcd, 0).Scan(ctx, r) {
			if err != nil {
				scanErr = err
				return
			}
			ops := change(pair)
			if len(ops) > 0 && !yield(kv.When(kv.Unchanged(string(pair.Key), pair.ModRevision), ops...)) {
				return
			}
		}
	})
	return cmp.Or(scanErr, err)
}

// changed returns a put, unless the key has that value already.
func changed(pair *mvccpb.KeyValue, put clientv3.Op) []clientv3.Op {
	if bytes.Equal(put.ValueBytes(), pair.Value) {
		return nil
	}
	return []clientv3.Op{put}
}

func moved(pair *mvccpb.KeyValue, key string, value []byte) []clientv3.Op {
	return []clientv3.Op{clientv3.OpPut(key, string(value)), clientv3.OpDelete(string(pair.Key))}
}

// rename returns the name for a plain digest, and anything else as it is.
func (m migration) rename(lineage appcontext.ID, digest string) string {
	if !plainDigest.MatchString(digest) {
		return digest
	}
	return m.name(lineage, digest)
}

// renameKey is rename for a key that ends in a digest, or in a digest and the number of a blob's part.
func (m migration) renameKey(lineage appcontext.ID, key string) string {
	whole := wholeKey(key)
	folder, digest := path.Split(whole)
	return folder + m.rename(lineage, digest) + key[len(whole):]
}

// reference migrates a key of a context, if it refers to the lineage's pool.
func (m migration) reference(lineage, id appcontext.ID, pair *mvccpb.KeyValue) []clientv3.Op {
	key := string(pair.Key)
	switch {
	case key == scriptKey(id):
		root, err := parse[scriptValue](pair)
		if err != nil {
			return nil
		}
		root.Script = m.rename(lineage, root.Script)
		root.Bundle = m.rename(lineage, root.Bundle)
		return changed(pair, put(key, root))
	case strings.HasPrefix(key, scriptKey(id)):
		target, err := parse[targetValue](pair)
		if err != nil {
			return nil
		}
		target.Rendered = m.rename(lineage, target.Rendered)
		target.Last = m.rename(lineage, target.Last)
		return changed(pair, put(key, target))
	default:
		var resource struct{ ManifestKey string }
		if json.Unmarshal(pair.Value, &resource) != nil || !strings.HasPrefix(resource.ManifestKey, manifestPrefix(lineage)) {
			return nil
		}
		value := strings.Replace(string(pair.Value), resource.ManifestKey, m.renameKey(lineage, resource.ManifestKey), 1)
		return changed(pair, clientv3.OpPut(key, value))
	}
}

// poolValue moves a value to its name. It seals every manifest, since one that is no Secret
// may have a Secret's checksum. A value that needs a forgotten key is moved as it is.
func (m migration) poolValue(lineage appcontext.ID, pair *mvccpb.KeyValue) []clientv3.Op {
	key := m.renameKey(lineage, string(pair.Key))
	if key == string(pair.Key) {
		return nil
	}
	plain, err := m.keys.Open(string(pair.Key), pair.Value)
	if err != nil {
		return moved(pair, key, pair.Value)
	}
	return moved(pair, key, m.keys.Seal(key, plain))
}

func (m migration) journalRecord(pair *mvccpb.KeyValue) []clientv3.Op {
	key := string(pair.Key)
	if seal.Sealed(pair.Value) {
		return nil
	}
	if isSnapshot(key) {
		return changed(pair, clientv3.OpPut(key, string(m.keys.Seal(key, pair.Value))))
	}
	execution, err := parse[state.Execution](pair)
	if err != nil {
		return nil // The count of a journal's events is no execution either.
	}
	return changed(pair, putExecution(m.digests, key, execution))
}

func (m migration) inventoryEntry(pair *mvccpb.KeyValue) []clientv3.Op {
	// A cluster's traffic reads as an entry with no digests.
	entry, err := parse[entryValue](pair)
	if err != nil || entry.Hash == "" && entry.Values == "" {
		return nil
	}
	return changed(pair, putEntry(m.digests, string(pair.Key), entry))
}
