package store

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const (
	// Only a crash leaves a draft for this long. Sweeping a live one would merely fail its call.
	draftLife = time.Hour
	// SweepEvery is how often [Store.Sweep] is worth calling.
	SweepEvery = draftLife
	sweepPage  = 2000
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
		clientv3.OpDelete(lastWorkerKey(lineage.ID)),
	}
	if lineage.Name != "" {
		ops = append(ops, clientv3.OpDelete(nameKey(lineage.Name)))
	}
	return slices.Concat(ops, dropTasks(lineage.ID), refile(lineage, state.Lineage{}))
}

// Sweep deletes what nobody will come back for: drafts that a crash left, and
// the records of contexts that their orchestrator has deleted. A lineage with
// objects on a cluster stays.
func (l *Store) Sweep(ctx context.Context) error {
	abandoned := func(d draft) bool { return time.Since(d.Started) > draftLife }
	return kv.ThroughCompactions(func() error {
		return errors.Join(l.sweepDrafts(ctx, abandoned), l.sweepLineages(ctx), l.sweepMembers(ctx))
	})
}

func (l *Store) sweepDrafts(ctx context.Context, abandoned func(draft) bool) error {
	for pair, err := range kv.At(l.etcd, 0).Scan(ctx, kv.Range{Prefix: draftPrefix}) {
		if err != nil {
			return err
		}
		d, err := parse[draft](pair)
		if err == nil && abandoned(d) {
			id := appcontext.ID(strings.TrimPrefix(string(pair.Key), draftPrefix))
			err = l.Discard(ctx, &Draft{lineage: d.Lineage, revision: state.RevisionInfo{Context: id}})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *Store) sweepLineages(ctx context.Context) error {
	for after, more := appcontext.ID(""), true; more; {
		var page []Listed
		var err error
		if page, more, err = l.List(ctx, after, sweepPage); err != nil {
			return err
		}
		for _, item := range page {
			lineage := item.Lineage
			after = lineage.ID
			if !item.Orphaned || lineage.Name != "" {
				continue
			}
			guards := []clientv3.Cmp{
				kv.Unchanged(lineageKey(lineage.ID), item.stored),
				kv.Absent(Work.prefix(lineage.ID)).WithPrefix(),
				kv.Absent(inventoryPrefix(lineage.ID)).WithPrefix(),
			}
			if _, err := kv.Write(ctx, l.etcd, guards, nil, forget(lineage)...); err != nil && !errors.Is(err, kv.ErrGuard) {
				return err
			}
		}
	}
	return nil
}

func (l *Store) sweepMembers(ctx context.Context) error {
	snapshot := kv.At(l.etcd, 0)
	var ids []appcontext.ID
	var roots []string
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: memberPrefix, KeysOnly: true}) {
		if err != nil {
			return err
		}
		id := appcontext.ID(strings.TrimPrefix(string(pair.Key), memberPrefix))
		ids, roots = append(ids, id), append(roots, id.Key())
	}
	values, err := snapshot.Get(ctx, roots...)
	if err != nil {
		return err
	}
	var ops []clientv3.Op
	for _, id := range ids {
		if values[id.Key()] == nil {
			ops = append(ops, kv.When(kv.Absent(id.Key()), clientv3.OpDelete(memberKey(id))))
		}
	}
	if len(ops) > 0 {
		_, err = kv.Write(ctx, l.etcd, nil, ops)
	}
	return err
}
