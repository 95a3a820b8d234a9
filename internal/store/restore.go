package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// leaseLinger is how long a dead server's lease may outlast etcd's start, with room to spare.
const leaseLinger = 3 * leaseTTL

// Offline is a store as a backup or a restore sees it. It may have an older format, and there are no keys to it.
type Offline struct{ store *Store }

// OpenOffline opens a store that must be there. It neither migrates it nor writes anything.
func OpenOffline(ctx context.Context, etcd *clientv3.Client) (Offline, error) {
	values, err := kv.At(etcd, 0).Get(ctx, formatKey)
	if err != nil {
		return Offline{}, err
	}
	if values[formatKey] == nil {
		return Offline{}, fmt.Errorf("no mcsync server has used this etcd: it has no %s", formatKey)
	}
	o := Offline{&Store{etcd: etcd, dialect: appcontext.DialectDefault}}
	_, err = o.store.readFormat(values[formatKey])
	return o, err
}

// Evict ends the sessions that a snapshot has brought back, with their claims.
// The caller knows that no server can reach this etcd.
func (o Offline) Evict(ctx context.Context) error {
	for pair, err := range kv.At(o.store.etcd, 0).Scan(ctx, kv.Range{Prefix: replicaPrefix}) {
		if err != nil {
			return err
		}
		if _, err := o.store.etcd.Revoke(ctx, clientv3.LeaseID(pair.Lease)); err != nil && !errors.Is(err, rpctypes.ErrLeaseNotFound) {
			return &kv.Error{Err: err}
		}
	}
	return nil
}

// AwaitVacancy waits for such sessions to expire, and fails if a server keeps one alive.
func (o Offline) AwaitVacancy(ctx context.Context) error {
	waiting, cancel := context.WithTimeout(ctx, leaseLinger)
	defer cancel()
	for {
		snapshot := kv.At(o.store.etcd, 0)
		running, err := replicas(ctx, snapshot)
		if len(running) == 0 {
			return err
		}
		err = until(waiting, o.store.etcd, replicaPrefix, snapshot.Revision(), nil, anyEvent, clientv3.WithPrefix())
		if waiting.Err() != nil && ctx.Err() == nil {
			return fmt.Errorf("a server is running on this etcd (%s); stop every server first", running[0].Holder)
		}
		if err != nil && !kv.IsCompacted(err) {
			return err
		}
	}
}

// Hold keeps a restored store from acting on clusters that have moved on since its
// backup. It sets the stop flag of every lineage that could act unasked, which the
// next request clears, and returns their names or else their contexts' ids.
func (o Offline) Hold(ctx context.Context) (held []string, err error) {
	for after, more := appcontext.ID(""), true; more; {
		var page []Listed
		if page, more, err = o.store.List(ctx, after, sweepPage); err != nil {
			return nil, err
		}
		var ops []clientv3.Op
		for _, item := range page {
			lineage := item.Lineage
			if after = lineage.ID; item.Orphaned {
				continue
			}
			news := Event{
				Time: time.Now().UTC(), Reason: "Restored", Warning: true, Revision: lineage.Head.Number,
				Message: "the store is from a backup, and the clusters may have moved on; nothing is sent to them until the next apply or retry",
			}
			ops = append(ops, put(eventPrefix(lineage.ID)+"restored", news))
			if !lineage.Request.Applies() && item.Status.State.Final() {
				continue
			}
			held = append(held, cmp.Or(lineage.Name, string(lineage.Head.Context)))
			ops = append(ops, kv.When(kv.Exists(lineage.Head.Context.Key()), put(lineage.Head.Context.StopFlagKey(), true)))
			// To cancel only tasks would clear the flag, so they are cancelled as a part of the request.
			ops = append(ops, kv.When(kv.Exists(tasksKey(lineage.ID)), put(requestKey(lineage.ID), lineage.Request)))
		}
		_, err = kv.Write(ctx, o.store.etcd, []clientv3.Cmp{o.store.sameFormat, kv.Absent(replicaPrefix).WithPrefix()}, ops)
		if errors.Is(err, kv.ErrGuard) {
			return nil, errors.New("a server has started on this etcd; stop every server, and try again")
		} else if err != nil {
			return nil, err
		}
	}
	slices.Sort(held)
	return held, nil
}
