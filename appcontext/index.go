package appcontext

import (
	"cmp"
	"context"
	"iter"
	"strings"

	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

// indexPath tells which place a key lists, if any.
func indexPath(id ID, key string) (Path, bool) {
	_, rest, _ := strings.Cut(strings.TrimPrefix(key, id.Key()), "/")
	app, rest, _ := strings.Cut(rest, "/")
	p := Path{App: app, Cluster: strings.TrimSuffix(strings.TrimPrefix(rest, "cluster/"), "/")}
	return p, app != "" && key == layout.Index(id, p)
}

// listed yields the places in one half of the index that q.App selects, from after a
// status key. A half sorts as the tree does.
func listed(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query, half, after string) iter.Seq2[Path, error] {
	r := kv.Range{Prefix: id.Key() + half, KeysOnly: true}
	if rest, ok := strings.CutPrefix(after, id.Key()+"app/"); ok {
		r.After = r.Prefix + rest
	}
	if q.App != "" {
		r.Prefix += q.App + "/"
	}
	if q.PageSize > 0 {
		r.PageSize = min(q.PageSize, scanPage) + fetchBatch
	}
	return func(yield func(Path, error) bool) {
		for pair, err := range snapshot.Scan(ctx, r) {
			if err != nil {
				yield(Path{}, err)
				return
			}
			if path, ok := indexPath(id, string(pair.Key)); ok && !yield(path, nil) {
				return
			}
		}
	}
}

// places yields the listed apps and clusters that q reaches, in the order of their status
// keys. It may begin before after. With q.Cluster, that cluster stands in for those listed.
func places(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query, after string) iter.Seq2[Path, error] {
	return func(yield func(Path, error) bool) {
		var apps []Path
		for app, err := range listed(ctx, snapshot, id, Query{App: q.App}, layout.AppIndex, "") {
			if err != nil {
				yield(Path{}, err)
				return
			}
			apps = append(apps, Path{App: app.App, Cluster: q.Cluster})
		}
		if q.Depth != LevelApp && q.Cluster == "" {
			for cluster, err := range listed(ctx, snapshot, id, q, layout.ClusterIndex, after) {
				if err != nil {
					yield(Path{}, err)
					return
				}
				for ; len(apps) > 0 && apps[0].StatusKey(id) < cluster.Key(id); apps = apps[1:] {
					if !yield(apps[0], nil) {
						return
					}
				}
				if !yield(cluster, nil) {
					return
				}
			}
		}
		for _, app := range apps {
			if !yield(app, nil) {
				return
			}
		}
	}
}

// byPlace reports whether q selects at most one entry at each place, whose key is then
// known without a scan. A name that cannot be part of a key might spell another's.
func (q Query) byPlace() bool {
	return (q.Depth == LevelApp || q.Depth == LevelCluster || q.Resource != "") &&
		CheckName(cmp.Or(q.Cluster, "-")) == nil && CheckName(cmp.Or(q.Resource, "-")) == nil
}
