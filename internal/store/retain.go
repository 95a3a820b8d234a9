package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// trimBatch fits one transaction, together with the lineage's record.
const trimBatch = 1000

func unusedKey(lineage appcontext.ID, manifestKey string) string {
	return unusedPrefix(lineage) + strings.TrimPrefix(manifestKey, manifestPrefix(lineage))
}

// readPool maps each stored manifest's key to the last revision that used it,
// or to 0 if that is not noted yet. These notes spare reading the older trees.
func readPool(ctx context.Context, snapshot *kv.Snapshot, lineage appcontext.ID) (map[string]int64, error) {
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

// Trim keeps the lineage's last revisions. Of a named lineage it also keeps the older ones
// that are still needed, and deletes the other contexts and the manifests that only they
// used. c is the head's content, and applied is what the journal has of each target.
func (wc *WorkClaim) Trim(ctx context.Context, c Content, applied map[appcontext.Path]state.LastApplied, keep int) error {
	lineage := wc.Lineage
	// An orchestrator can roll back to any revision, and only a child's history says which was that one's.
	if lineage.Head.Number == 1 || lineage.Deployment.Child {
		return nil
	}
	history, err := wc.store.History(ctx, lineage)
	if err != nil {
		return err
	}
	// An earlier trim may have left gaps, so the last revisions are told by their numbers.
	oldest := max(history[0].Number, lineage.Head.Number-int64(keep)+1)
	var needed map[appcontext.ID]bool
	if lineage.Name != "" && history[0].Number < oldest {
		if needed, err = wc.needed(ctx, history, c.Spec, applied); err != nil {
			return err
		}
	}
	var spared []state.RevisionInfo
	var dropped []int64
	var ops []clientv3.Op
	for _, revision := range history {
		switch {
		case revision.Number >= oldest:
		case needed[revision.Context]:
			spared = append(spared, revision)
		default:
			if lineage.Name != "" {
				ops = append(ops, deletePrefix(revision.Context.Key()), clientv3.OpDelete(memberKey(revision.Context)))
			}
			ops = append(ops, clientv3.OpDelete(revisionKey(lineage.ID, revision.Number)))
			dropped = append(dropped, revision.Number)
		}
	}
	reach, err := wc.store.trimReach(ctx, lineage.ID, dropped)
	if err != nil {
		return err
	}
	ops = append(ops, reach...)
	if lineage.Name != "" {
		unused, err := wc.unusedManifests(ctx, c, oldest, spared)
		if err != nil {
			return err
		}
		ops = append(ops, unused...)
	}
	for batch := range slices.Chunk(ops, trimBatch) {
		// Rewriting the record fails any draft that counts on these manifests.
		if err := wc.writeLineage(ctx, slices.Values(batch), lineage); err != nil {
			return err
		}
	}
	return nil
}

// needed returns the contexts that must stay however old they are: the last good one, which a rollback
// returns to, and each that a cluster still holds, which a repair restores. If the head is a rollback
// with targets that are yet to be rendered, the revision that it returns to stays for them.
func (wc *WorkClaim) needed(ctx context.Context, history []state.RevisionInfo, head *spec.Revision, applied map[appcontext.Path]state.LastApplied) (map[appcontext.ID]bool, error) {
	good, err := wc.store.LastGood(ctx, history)
	if err != nil {
		return nil, err
	}
	needed := map[appcontext.ID]bool{good.Context: true}
	pending := func(path appcontext.Path) bool { return head.Targets[path].Pending() }
	for _, revision := range history {
		if revision.Number == wc.Lineage.Head.RollbackTo && slices.ContainsFunc(head.Paths(), pending) {
			needed[revision.Context] = true
		}
	}
	for path, last := range applied {
		// A cluster that was given up may leave its record behind, but it is no target.
		if _, placed := head.Target(path); placed {
			needed[last.Held] = true
		}
	}
	return needed, nil
}

// unusedManifests notes what the head no longer uses. It deletes what was last
// used before the oldest of the last revisions, unless a spared one uses it.
func (wc *WorkClaim) unusedManifests(ctx context.Context, head Content, oldest int64, spared []state.RevisionInfo) ([]clientv3.Op, error) {
	pool, err := readPool(ctx, kv.At(wc.store.etcd, 0), wc.Lineage.ID)
	if err != nil {
		return nil, err
	}
	used, err := wc.store.uses(ctx, wc.Lineage.ID, head)
	if err != nil {
		return nil, err
	}
	stillUsed, err := wc.usedBy(ctx, spared)
	if err != nil {
		return nil, err
	}
	var ops []clientv3.Op
	// In this order a blob's first part goes first, and with it the blob.
	for _, key := range slices.Sorted(maps.Keys(pool)) {
		lastUse := pool[key]
		if used[wholeKey(key)] {
			continue
		}
		note := unusedKey(wc.Lineage.ID, key)
		noted := lastUse != 0
		if !noted {
			lastUse = wc.Lineage.Head.Number - 1
		}
		if lastUse < oldest && !stillUsed[wholeKey(key)] {
			ops = append(ops, clientv3.OpDelete(note), clientv3.OpDelete(key))
		} else if !noted {
			ops = append(ops, put(note, lastUse))
		}
	}
	return ops, nil
}

// usedBy returns the keys in the pool that some revisions refer to. One that is deleted
// or broken serves no rollback and no repair, and must not keep the head from running.
func (wc *WorkClaim) usedBy(ctx context.Context, revisions []state.RevisionInfo) (map[string]bool, error) {
	all := map[string]bool{}
	for _, revision := range revisions {
		var used map[string]bool
		c, err := wc.store.Load(ctx, wc.Lineage, revision.Context)
		if err == nil {
			used, err = wc.store.uses(ctx, wc.Lineage.ID, c)
		}
		if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd {
			return nil, err
		}
		maps.Copy(all, used)
	}
	return all, nil
}

// uses returns the keys in the pool that a loaded content refers to. After an error it has only some of them.
func (l *Store) uses(ctx context.Context, lineage appcontext.ID, c Content) (map[string]bool, error) {
	used := map[string]bool{}
	for resource := range withHooks(c.Tree) {
		used[resource.ManifestKey] = true
	}
	if c.Spec == nil {
		return used, nil
	}
	files, err := l.index(ctx, lineage, c)
	for _, name := range slices.Concat(c.renderings, slices.Collect(maps.Values(files.Files)), []string{c.stored.Script, c.stored.Bundle, c.stored.Outline}) {
		used[blobKey(lineage, name)] = true
	}
	return used, err
}
