package store

import (
	"context"
	"errors"
	"slices"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// A target whose outputs or stored secrets change is rendered again within its revision. [WorkClaim.Trim] deletes
// only what whole revisions have left behind, so the pool would grow with each change until the next apply, which may never come.

// collectEvery is how often a run that goes on replacing renderings deletes the earlier ones. It also does so when it ends.
const collectEvery = time.Minute

// collectedKey is written with each such deletion, and fails a draft that has read the pool before it.
func collectedKey(id appcontext.ID) string { return unusedPrefix(id) + "collected" }

// dropUnused deletes the values that were added to the pool after the current revision was accepted, and that it no longer uses. No other revision can.
func (w *Writer) dropUnused(ctx context.Context) error {
	wc := w.claim
	lineage, id, snapshot := wc.Lineage.ID, wc.Lineage.Head.Context, kv.At(wc.store.etcd, 0)
	w.replaced = time.Time{}
	root, targets, err := readRenderings(ctx, snapshot, id)
	if err != nil || root.Script == "" {
		return err
	}
	c, err := wc.store.readSpec(ctx, snapshot, lineage, Content{id: id, stored: root}, targets)
	if err != nil {
		return err
	}
	used := map[string]bool{}
	for _, name := range c.renderings {
		used[blobKey(lineage, name)] = true
	}
	for _, target := range c.Spec.Targets {
		for i := 0; target.Rendered != nil && i < len(target.Rendered.Resources); i++ {
			used[target.Rendered.Resources[i].ManifestKey] = true
		}
	}
	accepted, err := snapshot.Get(ctx, memberKey(id))
	if accepted[memberKey(id)] == nil {
		return err
	}
	var ops []clientv3.Op
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: manifestPrefix(lineage), KeysOnly: true}) {
		if err != nil {
			return err
		}
		if key := string(pair.Key); pair.CreateRevision > accepted[memberKey(id)].GetCreateRevision() && !used[wholeKey(key)] {
			ops = append(ops, clientv3.OpDelete(key), clientv3.OpDelete(unusedKey(lineage, key)))
		}
	}
	w.pool = nil
	// A draft that is being written may count on any of them. They then stay until the next time.
	guards := append(slices.Clip(wc.fence), kv.Absent(draftPrefix+wc.Lineage.Name+"-").WithPrefix())
	for some := range slices.Chunk(ops, trimBatch) {
		if _, err := kv.Write(ctx, wc.store.etcd, guards, some, put(collectedKey(lineage), true)); err != nil && !errors.Is(err, kv.ErrGuard) {
			return err
		}
	}
	return nil
}
