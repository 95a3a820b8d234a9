package store

import (
	"context"
	"errors"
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
	// SweepEvery is how often [Sweeper.Sweep] is worth calling.
	SweepEvery = draftLife
	sweepPage  = 2000
)

// Sweeper clears away leftover records. Any number of servers may sweep at once.
type Sweeper struct{ store *Store }

// Sweeper returns the store's sweeper.
func (l *Store) Sweeper() Sweeper { return Sweeper{l} }

// Sweep deletes what nobody will come back for: drafts that a crash left, and
// the records of contexts that their orchestrator has deleted. A lineage with
// objects on a cluster stays.
func (s Sweeper) Sweep(ctx context.Context) error {
	abandoned := func(d draft) bool { return time.Since(d.Started) > draftLife }
	return kv.ThroughCompactions(func() error {
		return errors.Join(s.sweepDrafts(ctx, abandoned), s.sweepLineages(ctx), s.sweepMembers(ctx))
	})
}

func (s Sweeper) sweepDrafts(ctx context.Context, abandoned func(draft) bool) error {
	for pair, err := range kv.At(s.store.etcd, 0).Scan(ctx, kv.Range{Prefix: draftPrefix}) {
		if err != nil {
			return err
		}
		d, err := parse[draft](pair)
		if err == nil && abandoned(d) {
			id := appcontext.ID(strings.TrimPrefix(string(pair.Key), draftPrefix))
			err = s.store.Discard(ctx, &Draft{lineage: d.Lineage, revision: state.RevisionInfo{Context: id}})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s Sweeper) sweepLineages(ctx context.Context) error {
	for after, more := appcontext.ID(""), true; more; {
		var page []Listed
		var err error
		if page, more, err = s.store.List(ctx, after, sweepPage); err != nil {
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
			if _, err := kv.Write(ctx, s.store.etcd, guards, nil, forget(lineage)...); err != nil && !errors.Is(err, kv.ErrGuard) {
				return err
			}
		}
	}
	return nil
}

func (s Sweeper) sweepMembers(ctx context.Context) error {
	snapshot := kv.At(s.store.etcd, 0)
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
		_, err = kv.Write(ctx, s.store.etcd, nil, ops)
	}
	return err
}
