package ledger

import (
	"context"
	"iter"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/kv"
)

// Unclaimed yields a lineage whenever it has an unfinished request and no
// holder: those of now, then each that comes to be so. Finished lineages are not
// read, so a restart costs nothing for them. It never ends without an error.
func (l *Ledger) Unclaimed(ctx context.Context) iter.Seq2[appcontext.ID, error] {
	return func(yield func(appcontext.ID, error) bool) {
		present := map[string]bool{}
		var touched []appcontext.ID
		note := func(key []byte, there bool) {
			if there {
				present[string(key)] = true
			} else {
				delete(present, string(key))
			}
			id, _, _ := strings.Cut(strings.TrimPrefix(string(key), workPrefix), "/")
			touched = append(touched, appcontext.ID(id))
		}
		offer := func() bool {
			offered := map[appcontext.ID]bool{}
			for _, id := range touched {
				if present[requestKey(id)] && !present[leaseKey(id)] && !offered[id] && !yield(id, nil) {
					return false
				}
				offered[id] = true
			}
			touched = touched[:0]
			return true
		}

		snapshot := kv.At(l.etcd, 0)
		for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: workPrefix, KeysOnly: true}) {
			if err != nil {
				yield("", err)
				return
			}
			note(pair.Key, true)
		}
		if !offer() {
			return
		}
		for events, err := range kv.Watch(ctx, l.etcd, workPrefix, snapshot.Revision(), clientv3.WithPrefix()) {
			if err != nil {
				yield("", err)
				return
			}
			for _, event := range events {
				note(event.Kv.Key, event.Type == clientv3.EventTypePut)
			}
			if !offer() {
				return
			}
		}
	}
}
