package store

import (
	"context"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// HoldsObjects reports whether anything of the lineage may be on a cluster.
func (l *Store) HoldsObjects(ctx context.Context, lineage state.Lineage) (bool, error) {
	for _, err := range kv.At(l.etcd, 0).Scan(ctx, kv.Range{Prefix: inventoryPrefix(lineage.ID), KeysOnly: true, PageSize: 1}) {
		return true, err
	}
	return lineage.Inherited != "", nil
}

// Remove deletes a context, and if it is current, its lineage and its other revisions.
func (l *Store) Remove(ctx context.Context, s LineageSnapshot) error {
	contexts := []appcontext.ID{s.Context}
	var last []clientv3.Op
	if s.Current() {
		history, err := l.History(ctx, s.Lineage)
		if err != nil {
			return err
		}
		for _, revision := range history {
			contexts = append(contexts, revision.Context)
		}
		last = forget(s.Lineage)
	}
	var ops []clientv3.Op
	for _, id := range contexts {
		ops = append(ops, deletePrefix(id.Key()), clientv3.OpDelete(memberKey(id)))
	}
	_, err := kv.Write(ctx, l.etcd, s.guards, ops, last...)
	return err
}

func forget(lineage state.Lineage) []clientv3.Op {
	ops := []clientv3.Op{
		clientv3.OpDelete(lineageKey(lineage.ID)),
		deletePrefix(string(Observe) + string(lineage.ID) + "/"),
		deletePrefix(eventPrefix(lineage.ID)),
		deletePrefix(revisionPrefix(lineage.ID)),
		deletePrefix(reachKey(lineage.ID)),
		deletePrefix(manifestPrefix(lineage.ID)),
		deletePrefix(unusedPrefix(lineage.ID)),
		deletePrefix(journalPrefix(lineage.ID)),
		deletePrefix(targetPrefix(lineage.ID)),
		deletePrefix(outputPrefix(lineage.ID)),
		clientv3.OpDelete(usesKey(lineage.ID)),
		clientv3.OpDelete(toldKey(lineage.ID)),
		clientv3.OpDelete(lastWorkerKey(lineage.ID)),
	}
	if lineage.Name != "" {
		ops = append(ops, clientv3.OpDelete(nameKey(lineage.Name)))
	}
	return slices.Concat(ops, dropTasks(lineage.ID), refile(lineage, state.Lineage{}))
}
