package store

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// A caller whose grants name clusters is judged, on every call, by the clusters that a lineage
// may touch. To keep that cheap, each revision's clusters are recorded once, and their union
// is kept in one key. The union changes only in a transaction that also rewrites the lineage's
// record, so a write that is guarded by that record is guarded against a change of the union too.
//
// A named lineage's revision never changes, and is recorded when it is accepted. An orchestrator
// may edit its tree while that is current, so the tree is recorded when it is replaced. It can
// be sent again only by a request that names it, and that request is judged by the tree itself.

// reachKey holds the union over a lineage's recorded revisions. Their own keys follow it.
func reachKey(id appcontext.ID) string { return "/mcsync/reach/" + string(id) + "/" }

func revisionReachKey(id appcontext.ID, number int64) string {
	return fmt.Sprintf("%s%010d", reachKey(id), number)
}

// Reach is the clusters that something may touch.
type Reach struct {
	// Clusters are sorted, and each is there once.
	Clusters []string `json:",omitempty"`
	// Unbounded means that it may touch any cluster, as a selector may. Clusters is then empty.
	Unbounded bool `json:",omitempty"`
}

// With adds clusters, which may come in any order.
func (r Reach) With(clusters ...string) Reach {
	if r.Unbounded {
		return r
	}
	all := slices.Concat(r.Clusters, clusters)
	slices.Sort(all)
	return Reach{Clusters: slices.Compact(all)}
}

// Union is what either may touch.
func (r Reach) Union(other Reach) Reach {
	if other.Unbounded {
		return other
	}
	return r.With(other.Clusters...)
}

// ReachOfApp is where an app file puts an app.
func ReachOfApp(app spec.App) Reach {
	return Reach{Unbounded: app.Selector != ""}.With(app.Clusters...)
}

// Reach is where a revision puts its apps, and where it removes them.
func (c Content) Reach() Reach {
	var reach Reach
	var clusters []string
	if c.Spec == nil {
		for _, app := range c.Tree.Apps {
			for _, cluster := range app.Clusters {
				clusters = append(clusters, cluster.Name)
			}
		}
		return reach.With(clusters...)
	}
	for _, app := range c.Spec.Apps {
		reach = reach.Union(ReachOfApp(app))
	}
	for path := range c.Spec.Targets {
		clusters = append(clusters, path.Cluster)
	}
	return reach.With(clusters...)
}

// Reach returns the clusters that a request about a context may touch: those of the context, those
// that still hold objects of its lineage, and those of every kept revision, since a rollout that
// fails can return to one unasked. It reads no manifest and no object's entry. The keys that it
// reads grow with the number of clusters, and not with that of objects or revisions.
func (l *Store) Reach(ctx context.Context, s LineageSnapshot) (Reach, error) {
	if s.Lineage.ID == "" {
		return Reach{}, nil
	}
	return kv.Reread(func() (Reach, error) {
		snapshot := kv.At(l.etcd, 0)
		reach, err := recordedReach(ctx, snapshot, s.Lineage.ID)
		if err != nil {
			return Reach{}, err
		}
		for _, id := range s.editableContexts() {
			if reach, err = withTree(ctx, snapshot, reach, id); err != nil {
				return Reach{}, err
			}
		}
		// A cluster's own key, which has nothing after the folder, may be there without any object.
		isObject := func(below string) bool { return below != "" }
		return withFolders(ctx, snapshot, reach, []string{inventoryPrefix(s.Lineage.ID)}, isObject)
	})
}

// editableContexts lists the trees that an orchestrator may have edited, and that a request or a worker may still read.
func (s LineageSnapshot) editableContexts() []appcontext.ID {
	var ids []appcontext.ID
	if !s.Member {
		ids = append(ids, s.Context)
	}
	if s.Lineage.Name == "" {
		ids = append(ids, s.Context, s.Lineage.Head.Context, s.Lineage.ID, s.Lineage.Inherited)
	}
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id appcontext.ID) bool { return id == "" })
}

// recordedReach reads a lineage's union. It is empty if nothing was ever asked of the lineage.
func recordedReach(ctx context.Context, snapshot *kv.Snapshot, id appcontext.ID) (Reach, error) {
	values, err := snapshot.Get(ctx, lineageKey(id), reachKey(id))
	if err != nil || values[lineageKey(id)] == nil {
		return Reach{}, err
	}
	return parseReach(values[reachKey(id)]), nil
}

// parseReach takes a record that is missing or broken for unbounded: what cannot be read may be anywhere.
func parseReach(pair *mvccpb.KeyValue) Reach {
	reach, err := parse[Reach](pair)
	if pair == nil || err != nil {
		return Reach{Unbounded: true}
	}
	return reach
}

// withTree adds the clusters that have keys under the listed apps of a tree. A tree that is deleted has none.
func withTree(ctx context.Context, snapshot *kv.Snapshot, reach Reach, id appcontext.ID) (Reach, error) {
	orderKey := id.Key() + "app/instruction/order/"
	values, err := snapshot.Get(ctx, id.Key(), orderKey)
	if err != nil || values[id.Key()] == nil {
		return reach, err
	}
	// An instruction is JSON inside a JSON string.
	var order struct {
		Apps []string `json:"apporder"`
	}
	text, err := parse[string](values[orderKey])
	if err != nil || json.Unmarshal([]byte(text), &order) != nil || order.Apps == nil {
		return Reach{Unbounded: true}, nil //nolint:nilerr // What cannot be read may be anywhere.
	}
	var prefixes []string
	for _, app := range order.Apps {
		prefixes = append(prefixes, appcontext.Path{App: app}.Key(id)+"cluster/")
	}
	return withFolders(ctx, snapshot, reach, prefixes, func(string) bool { return true })
}

// withFolders adds each cluster that has a key <prefix><cluster>/<below> for which counts is true.
// It does not look into the folders of the clusters that reach has already, and reads about
// two keys of each other folder, however many that holds.
func withFolders(ctx context.Context, snapshot *kv.Snapshot, reach Reach, prefixes []string, counts func(below string) bool) (Reach, error) {
	if reach.Unbounded {
		return reach, nil
	}
	var found []string
	for _, prefix := range prefixes {
		for spans := spansBetween(prefix, reach.Clusters); len(spans) > 0; {
			pages, err := snapshot.FirstKeys(ctx, spans, 1)
			if err != nil {
				return Reach{}, err
			}
			var next []kv.Span
			for i, page := range pages {
				if len(page.Kvs) == 0 {
					continue
				}
				key := string(page.Kvs[0].Key)
				rest := kv.Span{From: key + "\x00", To: spans[i].To}
				if cluster, below, inFolder := strings.Cut(strings.TrimPrefix(key, prefix), "/"); inFolder && counts(below) {
					found = append(found, cluster)
					rest.From = kv.Under(prefix + cluster + "/").To
				}
				if page.More && rest.From < rest.To {
					next = append(next, split(rest)...)
				}
			}
			spans = next
		}
		reach = reach.With(found...)
		found = nil
	}
	return reach, nil
}

// spansBetween returns what is left of the keys under a prefix without some clusters' folders.
func spansBetween(prefix string, clusters []string) []kv.Span {
	folders := make([]string, len(clusters))
	for i, cluster := range clusters {
		folders[i] = prefix + cluster + "/"
	}
	// The slash changes the order: c1-b/ comes before c1/.
	slices.Sort(folders)
	var spans []kv.Span
	rest := kv.Under(prefix)
	for _, folder := range folders {
		if rest.From < folder {
			spans = append(spans, kv.Span{From: rest.From, To: folder})
		}
		rest.From = kv.Under(folder).To
	}
	return append(spans, rest)
}

// split cuts a span in two, after the keys that share the shortest possible beginning with its first.
// The parts are searched side by side, so a thousand folders take some fifty rounds and not a thousand.
func split(span kv.Span) []kv.Span {
	for length := 1; length <= len(span.From); length++ {
		if cut := kv.Under(span.From[:length]).To; span.From < cut && cut < span.To {
			return []kv.Span{{From: span.From, To: cut}, {From: cut, To: span.To}}
		}
	}
	return []kv.Span{span}
}

// recordReach returns the writes that go with a lineage's step from one head to the next.
// The draft is nil for an orchestrator's lineage.
func (l *Store) recordReach(ctx context.Context, old, next state.Lineage, d *Draft) ([]clientv3.Op, error) {
	snapshot := kv.At(l.etcd, 0)
	var union, own Reach
	var err error
	if old.Head.Number > 0 {
		if union, err = recordedReach(ctx, snapshot, old.ID); err != nil {
			return nil, err
		}
	}
	var ops []clientv3.Op
	switch {
	case d != nil:
		own = d.reach
		ops = append(ops, put(revisionReachKey(next.ID, next.Head.Number), own))
	case old.Head.Number > 0:
		if own, err = withTree(ctx, snapshot, Reach{}, old.Head.Context); err != nil {
			return nil, err
		}
		ops = append(ops, put(revisionReachKey(next.ID, old.Head.Number), own))
	}
	return append(ops, put(reachKey(next.ID), union.Union(own))), nil
}

// trimReach returns the writes that take some revisions out of a lineage's union.
func (l *Store) trimReach(ctx context.Context, id appcontext.ID, dropped []int64) ([]clientv3.Op, error) {
	if len(dropped) == 0 {
		return nil, nil
	}
	var ops []clientv3.Op
	gone := map[string]bool{}
	for _, number := range dropped {
		gone[revisionReachKey(id, number)] = true
		ops = append(ops, clientv3.OpDelete(revisionReachKey(id, number)))
	}
	var union Reach
	for pair, err := range kv.At(l.etcd, 0).Scan(ctx, kv.Range{Prefix: reachKey(id), After: reachKey(id)}) {
		if err != nil {
			return nil, err
		}
		if !gone[string(pair.Key)] {
			union = union.Union(parseReach(pair))
		}
	}
	return append(ops, put(reachKey(id), union)), nil
}
