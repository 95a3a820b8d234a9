package store

import (
	"context"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const targetRoot = "/mcsync/target/"

func targetPrefix(id appcontext.ID) string { return targetRoot + string(id) + "/" }

func targetKey(id appcontext.ID, path appcontext.Path) string {
	return targetPrefix(id) + path.App + "/" + path.Cluster
}

// putTarget deletes the key for a zero record.
func putTarget(id appcontext.ID, path appcontext.Path, record state.Target) clientv3.Op {
	if record.Run == 0 {
		return clientv3.OpDelete(targetKey(id, path))
	}
	return put(targetKey(id, path), record)
}

// Targets reads the records of the lineage's targets. One that is broken is zero, so its target is simply applied again.
func (wc *WorkClaim) Targets(ctx context.Context) (map[appcontext.Path]state.Target, error) {
	records, prefix := map[appcontext.Path]state.Target{}, targetPrefix(wc.Lineage.ID)
	for pair, err := range kv.At(wc.store.etcd, 0).Scan(ctx, kv.Range{Prefix: prefix}) {
		if err != nil {
			return nil, err
		}
		app, cluster, _ := strings.Cut(strings.TrimPrefix(string(pair.Key), prefix), "/")
		records[appcontext.Path{App: app, Cluster: cluster}], _ = parse[state.Target](pair)
	}
	return records, nil
}

// blockTargets returns the writes that end every target which has not ended, so that no later task takes it up again.
func (wc *WorkClaim) blockTargets(ctx context.Context, reason appcontext.Reason, message string) (ops []clientv3.Op, _ error) {
	records, err := wc.Targets(ctx)
	for path, record := range records {
		if !record.Phase.Ended() {
			ops = append(ops, putTarget(wc.Lineage.ID, path, state.Target{Run: record.Run, Phase: state.TargetBlocked, Reason: reason, Message: message}))
		}
	}
	return ops, err
}
