package store

import (
	"cmp"
	"context"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// SameFormat is a guard for others who write under /mcsync/. It holds while the
// store has the format that this server opened.
func (l *Store) SameFormat() clientv3.Cmp { return l.sameFormat }

// HoldersOn names, in order, the lineages that have objects on a cluster: by
// their names, or else their current contexts.
func (l *Store) HoldersOn(ctx context.Context, cluster string) ([]string, error) {
	holders, err := l.holders(ctx, cluster+"/", nil)
	return holders[cluster], err
}

// Holders is HoldersOn for every cluster that holds objects. The likely clusters only make it quicker.
func (l *Store) Holders(ctx context.Context, likely []string) (map[string][]string, error) {
	cuts := make([]string, len(likely))
	for i, name := range likely {
		cuts[i] = name + "/"
	}
	slices.Sort(cuts)
	return l.holders(ctx, "", cuts)
}

// holders reads two keys of each cluster's inventory, and skips the rest. What is left of a
// span is halved at one of the cuts, so a thousand clusters take some ten rounds.
func (l *Store) holders(ctx context.Context, under string, cuts []string) (map[string][]string, error) {
	snapshot := kv.At(l.etcd, 0)
	names := map[string]string{}
	var spans []kv.Span
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: lineagePrefix}) {
		if err != nil {
			return nil, err
		}
		lineage, _ := parse[state.Lineage](pair) // one that cannot be read still has its id
		id := strings.TrimPrefix(string(pair.Key), lineagePrefix)
		names[id] = cmp.Or(lineage.Name, string(lineage.Head.Context), id)
		spans = append(spans, kv.Under(inventoryPrefix(appcontext.ID(id))+under))
	}

	root := strings.TrimSuffix(inventoryPrefix(""), "/")
	holders := map[string][]string{}
	for len(spans) > 0 {
		found, err := snapshot.FirstKeys(ctx, spans, 2)
		if err != nil {
			return nil, err
		}
		var next []kv.Span
		for i, page := range found {
			var prefix string
			rest := spans[i]
			for _, pair := range page.Kvs {
				id, below, _ := strings.Cut(strings.TrimPrefix(string(pair.Key), root), "/")
				cluster, object, _ := strings.Cut(below, "/")
				prefix, rest.From = root+id+"/", string(pair.Key)+"\x00"
				if object != "" {
					holders[cluster] = append(holders[cluster], names[id])
					rest.From = kv.Under(prefix + cluster + "/").To
				}
			}
			if page.More && rest.From < rest.To {
				next = append(next, halve(rest, prefix, cuts)...)
			}
		}
		spans = next
	}
	for cluster, apps := range holders {
		slices.Sort(apps)
		holders[cluster] = slices.Compact(apps)
	}
	return holders, nil
}

func halve(span kv.Span, prefix string, cuts []string) []kv.Span {
	order := func(cut, key string) int { return strings.Compare(prefix+cut, key) }
	first, _ := slices.BinarySearchFunc(cuts, span.From+"\x00", order)
	end, _ := slices.BinarySearchFunc(cuts, span.To, order)
	if first >= end {
		return []kv.Span{span}
	}
	middle := prefix + cuts[(first+end)/2]
	return []kv.Span{{From: span.From, To: middle}, {From: middle, To: span.To}}
}
