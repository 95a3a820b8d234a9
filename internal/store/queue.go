package store

import (
	"context"
	"iter"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Role is something that one server at a time does for a lineage, or for another unit of work that has an id.
type Role string

// The roles are held apart, so that neither waits for the other.
const (
	// Work is carrying out a request.
	Work Role = "/mcsync/work/"
	// Observe is keeping the live status current.
	Observe Role = "/mcsync/observe/"
	// Follow is polling a repository, and applying its sources' commits.
	Follow Role = "/mcsync/follow/"
	// Notify is delivering the notices. There is one such role in all.
	Notify Role = "/mcsync/notify/"
)

func (r Role) prefix(id appcontext.ID) string     { return string(r) + string(id) + "/" }
func (r Role) requestKey(id appcontext.ID) string { return string(r) + string(id) + "/request" }
func (r Role) leaseKey(id appcontext.ID) string   { return string(r) + string(id) + "/lease" }

// Unclaimed yields a lineage whenever the role is due for it and has no
// holder: those of now, then each that comes to be so. Other lineages are not
// read, so a restart costs nothing for them. It never ends without an error.
func (l *Store) Unclaimed(ctx context.Context, role Role) iter.Seq2[appcontext.ID, error] {
	return func(yield func(appcontext.ID, error) bool) {
		err := kv.ThroughCompactions(func() error {
			return l.offerUnclaimed(ctx, role, func(id appcontext.ID) bool { return yield(id, nil) })
		})
		if err != nil {
			yield("", err)
		}
	}
}

// offerUnclaimed returns nil once take has returned false.
func (l *Store) offerUnclaimed(ctx context.Context, role Role, take func(appcontext.ID) bool) error {
	present := map[string]bool{}
	var touched []appcontext.ID
	note := func(key []byte, there bool) {
		if there {
			present[string(key)] = true
		} else {
			delete(present, string(key))
		}
		id, _, _ := strings.Cut(strings.TrimPrefix(string(key), string(role)), "/")
		touched = append(touched, appcontext.ID(id))
	}
	offer := func() bool {
		offered := map[appcontext.ID]bool{}
		for _, id := range touched {
			due := present[role.requestKey(id)] || present[tasksKey(id)]
			if due && !present[role.leaseKey(id)] && !offered[id] && !take(id) {
				return false
			}
			offered[id] = true
		}
		touched = touched[:0]
		return true
	}

	snapshot := kv.At(l.etcd, 0)
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: string(role), KeysOnly: true}) {
		if err != nil {
			return err
		}
		note(pair.Key, true)
	}
	if !offer() {
		return nil
	}
	for events, err := range kv.Watch(ctx, l.etcd, string(role), snapshot.Revision(), clientv3.WithPrefix()) {
		if err != nil {
			return err
		}
		for _, event := range events {
			note(event.Kv.Key, event.Type == clientv3.EventTypePut)
		}
		if !offer() {
			break
		}
	}
	return nil
}
