package appcontext

import (
	"context"
	"iter"

	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

const (
	scanPage = 10000
	// A span holds the keys of this many clusters. One page needs few, so its spans start small and double.
	minSpan, maxSpan = 4, 64
)

// candidates yields, in key order and from after a status key, every selected
// path that has a status. Some that it yields may have none.
func candidates(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query, indexed bool, after string) iter.Seq2[Path, error] {
	return func(yield func(Path, error) bool) {
		if indexed && q.byPlace() {
			for path, err := range places(ctx, snapshot, id, q, after) {
				if path.Level() == LevelCluster {
					path.Resource = q.Resource
				}
				if (err != nil || q.selects(path) && path.StatusKey(id) > after) && !yield(path, err) {
					return
				}
			}
			return
		}
		for key, err := range scan(ctx, snapshot, id, q, indexed, after) {
			if path, ok := statusPath(id, key); (err != nil || ok && q.selects(path)) && !yield(path, err) {
				return
			}
		}
	}
}

// scan yields, in order and from after a key, all the keys at and below the apps and clusters that q selects.
func scan(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query, indexed bool, after string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for span, err := range spans(ctx, snapshot, id, q, indexed, after) {
			if err != nil {
				yield("", err)
				return
			}
			for span.From = max(span.From, after+"\x00"); span.From < span.To; {
				found, err := snapshot.FirstKeys(ctx, []kv.Span{span}, scanPage)
				if err != nil {
					yield("", err)
					return
				}
				page := found[0]
				for _, pair := range page.Kvs {
					if !yield(string(pair.Key), nil) {
						return
					}
				}
				if !page.More {
					break
				}
				span.From = string(page.Kvs[len(page.Kvs)-1].Key) + "\x00"
			}
		}
	}
}

// spans cuts a scan into short ranges, or each of its pages would have etcd count all that follows.
func spans(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query, indexed bool, after string) iter.Seq2[kv.Span, error] {
	rest := kv.Under(id.Key() + "app/")
	if q.App != "" {
		rest = kv.Under(Path{App: q.App, Cluster: q.Cluster}.Key(id))
	}
	return func(yield func(kv.Span, error) bool) {
		switch {
		case !indexed || q.App != "" && q.Cluster != "":
			yield(rest, nil)
		case q.Cluster != "":
			for place, err := range places(ctx, snapshot, id, q, after) {
				if !yield(kv.Under(place.Key(id)), err) {
					return
				}
			}
		default:
			size, n := maxSpan, 0
			if q.PageSize > 0 {
				size = minSpan
			}
			for place, err := range listed(ctx, snapshot, id, q, layout.ClusterIndex, after) {
				if err != nil {
					yield(kv.Span{}, err)
					return
				}
				if n++; n < size {
					continue
				}
				cut := place.Key(id)
				if !yield(kv.Span{From: rest.From, To: cut}, nil) {
					return
				}
				rest.From, size, n = cut, min(2*size, maxSpan), 0
			}
			yield(rest, nil)
		}
	}
}
