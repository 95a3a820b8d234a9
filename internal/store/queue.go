package store

import (
	"context"
	"iter"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Role is something that one server at a time does for a lineage.
type Role string

// The duties are held apart, so that neither waits for the other.
const (
	// Work is carrying out a request.
	Work Role = "/mcsync/work/"
	// Observe is keeping the live status current.
	Observe Role = "/mcsync/observe/"
)

func (d Role) prefix(id appcontext.ID) string     { return string(d) + string(id) + "/" }
func (d Role) requestKey(id appcontext.ID) string { return string(d) + string(id) + "/request" }
func (d Role) leaseKey(id appcontext.ID) string   { return string(d) + string(id) + "/lease" }

// Unclaimed yields a lineage whenever the duty is due for it and has no
// holder: those of now, then each that comes to be so. Other lineages are not
// read, so a restart costs nothing for them. It never ends without an error.
func (l *Store) Unclaimed(ctx context.Context, duty Role) iter.Seq2[appcontext.ID, error] {
	return func(yield func(appcontext.ID, error) bool) {
		err := kv.ThroughCompactions(func() error {
			return l.offerUnclaimed(ctx, duty, func(id appcontext.ID) bool { return yield(id, nil) })
		})
		if err != nil {
			yield("", err)
		}
	}
}

// offerUnclaimed returns nil once take has returned false.
func (l *Store) offerUnclaimed(ctx context.Context, duty Role, take func(appcontext.ID) bool) error {
	present := map[string]bool{}
	var touched []appcontext.ID
	note := func(key []byte, there bool) {
		if there {
			present[string(key)] = true
		} else {
			delete(present, string(key))
		}
		id, _, _ := strings.Cut(strings.TrimPrefix(string(key), string(duty)), "/")
		touched = append(touched, appcontext.ID(id))
	}
	offer := func() bool {
		offered := map[appcontext.ID]bool{}
		for _, id := range touched {
			due := present[duty.requestKey(id)] || present[tasksKey(id)]
			if due && !present[duty.leaseKey(id)] && !offered[id] && !take(id) {
				return false
			}
			offered[id] = true
		}
		touched = touched[:0]
		return true
	}

	snapshot := kv.At(l.etcd, 0)
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: string(duty), KeysOnly: true}) {
		if err != nil {
			return err
		}
		note(pair.Key, true)
	}
	if !offer() {
		return nil
	}
	for events, err := range kv.Watch(ctx, l.etcd, string(duty), snapshot.Revision(), clientv3.WithPrefix()) {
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
