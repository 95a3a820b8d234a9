package store

import (
	"context"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const (
	outputRoot = "/mcsync/output/"
	// These keep some records, and the tasks that go with them, within one transaction.
	outputsPerWrite, outputBytesPerWrite = 500, 128 << 10
)

func outputPrefix(id appcontext.ID) string { return outputRoot + string(id) + "/" }

func (l *Store) readOutputs(ctx context.Context, snapshot *kv.Snapshot, id appcontext.ID) (map[appcontext.Path]state.Outputs, error) {
	all := map[appcontext.Path]state.Outputs{}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: outputPrefix(id)}) {
		if err != nil {
			return nil, err
		}
		app, cluster, _ := strings.Cut(strings.TrimPrefix(string(pair.Key), outputPrefix(id)), "/")
		record, err := openRecord[state.Outputs](l, pair)
		if err != nil {
			record = state.Outputs{Unreadable: true}
		}
		all[appcontext.Path{App: app, Cluster: cluster}] = record
	}
	return all, nil
}

// Outputs reads those of a lineage's targets.
func (l *Store) Outputs(ctx context.Context, id appcontext.ID) (map[appcontext.Path]state.Outputs, error) {
	return kv.Reread(func() (map[appcontext.Path]state.Outputs, error) { return l.readOutputs(ctx, kv.At(l.etcd, 0), id) })
}

// Outputs reads those that were stored when the claim was read.
func (p *ObserveClaim) Outputs(ctx context.Context) (map[appcontext.Path]state.Outputs, error) {
	if !p.Lineage.Head.HasOutputs {
		return nil, nil
	}
	all, err := p.claim.store.readOutputs(ctx, p.snapshot, p.Lineage.ID)
	return all, supersededIfCompacted(err)
}

// Publish stores some targets' outputs, and deletes those that are nil. Each transaction also wakes
// the applications that read them, so no change is stored that they would not hear of.
func (p *ObserveClaim) Publish(ctx context.Context, changed map[appcontext.Path]*state.Outputs) error {
	if len(changed) == 0 {
		return nil
	}
	l, apps := p.claim.store, map[string]bool{}
	var writes []clientv3.Op
	for path, record := range changed {
		key := outputPrefix(p.Lineage.ID) + path.App + "/" + path.Cluster
		apps[path.App] = true
		if record == nil {
			writes = append(writes, clientv3.OpDelete(key))
		} else {
			writes = append(writes, putSealed(l, key, *record))
		}
	}
	snapshot := kv.At(l.etcd, 0)
	u, err := readUsers(ctx, snapshot)
	if err != nil {
		return supersededIfCompacted(err)
	}
	readers, _ := u.with(func(ref spec.Reference) bool {
		return ref.Application == p.Lineage.Name && apps[ref.App] && ref.ReadsOutputs()
	})
	if p.Lineage.Head.Uses.OwnOutputs {
		readers = append(readers, p.Lineage.ID)
	}
	tasks, err := wake(ctx, snapshot, readers)
	for len(writes) > 0 && err == nil {
		n, size := 1, kv.SizeOf(writes[0])
		for ; n < min(len(writes), outputsPerWrite) && size+kv.SizeOf(writes[n]) <= outputBytesPerWrite; n++ {
			size += kv.SizeOf(writes[n])
		}
		err = p.write(ctx, append(slices.Clip(p.fence), u.guard), nil, slices.Concat(writes[:n], tasks)...)
		writes = writes[n:]
	}
	return supersededIfCompacted(err)
}
