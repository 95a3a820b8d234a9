package ledger

import (
	"context"
	"maps"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/kv"
)

// trimBatch fits one transaction, together with the lineage's record.
const trimBatch = 1000

func unusedKey(lineage appcontext.ID, manifestKey string) string {
	return unusedPrefix(lineage) + strings.TrimPrefix(manifestKey, manifestPrefix(lineage))
}

// readPool maps each stored manifest's key to the last revision that used it,
// or to 0 if that is not noted yet. These notes spare reading the older trees.
func (l *Ledger) readPool(ctx context.Context, lineage appcontext.ID) (map[string]int64, error) {
	snapshot := kv.At(l.etcd, 0)
	pool := map[string]int64{}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: manifestPrefix(lineage), KeysOnly: true}) {
		if err != nil {
			return nil, err
		}
		pool[string(pair.Key)] = 0
	}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: unusedPrefix(lineage)}) {
		if err != nil {
			return nil, err
		}
		key := manifestPrefix(lineage) + strings.TrimPrefix(string(pair.Key), unusedPrefix(lineage))
		if _, stored := pool[key]; stored {
			if pool[key], err = parse[int64](pair); err != nil {
				return nil, err
			}
		}
	}
	return pool, nil
}

// Trim keeps the lineage's last revisions. Of a named lineage it also deletes the
// older contexts, and the manifests that only they used. c is the head's.
func (j *Job) Trim(ctx context.Context, c Content, keep int) error {
	lineage := j.Lineage
	// An orchestrator can roll back to any revision, and only a child's history says which was that one's.
	if lineage.Head.Number == 1 || lineage.Deployment.Child {
		return nil
	}
	history, err := j.ledger.History(ctx, lineage)
	if err != nil {
		return err
	}
	expired := max(0, len(history)-keep)
	var ops []clientv3.Op
	for _, revision := range history[:expired] {
		if lineage.Name != "" {
			ops = append(ops, deletePrefix(revision.Context.Key()), clientv3.OpDelete(memberKey(revision.Context)))
		}
		ops = append(ops, clientv3.OpDelete(revisionKey(lineage.ID, revision.Number)))
	}
	if lineage.Name != "" {
		unused, err := j.unusedManifests(ctx, c, history[expired].Number)
		if err != nil {
			return err
		}
		ops = append(ops, unused...)
	}
	for batch := range slices.Chunk(ops, trimBatch) {
		// Rewriting the record fails any draft that counts on these manifests.
		if err := j.write(ctx, slices.Values(batch), put(lineageKey(lineage.ID), lineage)); err != nil {
			return err
		}
	}
	return nil
}

func (j *Job) unusedManifests(ctx context.Context, c Content, oldest int64) ([]clientv3.Op, error) {
	pool, err := j.ledger.readPool(ctx, j.Lineage.ID)
	if err != nil {
		return nil, err
	}
	used := map[string]bool{}
	for resource := range withHooks(c.Tree) {
		used[resource.ManifestKey] = true
	}
	if c.Script != nil {
		files, err := j.ledger.index(ctx, j.Lineage.ID, c)
		if err != nil {
			return nil, err
		}
		for _, digest := range slices.Concat(c.branches, slices.Collect(maps.Values(files.Files)), []string{c.stored.Script, c.stored.Bundle}) {
			used[blobKey(j.Lineage.ID, digest)] = true
		}
	}
	var ops []clientv3.Op
	// In this order a blob's first part goes first, and with it the blob.
	for _, key := range slices.Sorted(maps.Keys(pool)) {
		lastUse := pool[key]
		if used[wholeKey(key)] {
			continue
		}
		note := unusedKey(j.Lineage.ID, key)
		noted := lastUse != 0
		if !noted {
			lastUse = j.Lineage.Head.Number - 1
		}
		if lastUse < oldest {
			ops = append(ops, clientv3.OpDelete(note), clientv3.OpDelete(key))
		} else if !noted {
			ops = append(ops, put(note, lastUse))
		}
	}
	return ops, nil
}
