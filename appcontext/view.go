package appcontext

import (
	"context"
	"maps"
	"slices"
	"sync"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

// view is a context's statuses as they are stored at one revision. Its size is
// that of the tree, however many changes it has seen.
type view struct {
	id    ID
	query Query

	mu       sync.Mutex
	revision int64
	head     head
	// A path may be observed before it has a status, and has no entry until it does.
	statuses map[Path]Status
	observed map[Path]*Observed
	// dirty is the paths that were written since the last report.
	dirty map[Path]struct{}
}

func readView(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query) (*view, error) {
	head, err := readHead(ctx, snapshot, id, q.observes())
	if err != nil {
		return nil, err
	}
	v := &view{
		id: id, query: q, revision: snapshot.Revision(), head: head,
		statuses: map[Path]Status{}, observed: map[Path]*Observed{}, dirty: map[Path]struct{}{},
	}
	if q.Depth == LevelContext {
		return v, nil
	}
	keys, err := v.keys(ctx, snapshot)
	if err != nil {
		return nil, err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(fetchers)
	for batch := range slices.Chunk(keys, fetchBatch) {
		group.Go(func() error {
			values, err := snapshot.Get(ctx, batch...)
			if err != nil {
				return err
			}
			return v.setAll(values)
		})
	}
	return v, group.Wait()
}

// byPlace reports whether the view began with only the places in the index.
func (v *view) byPlace() bool { return v.head.indexed && v.query.byPlace() }

// keys lists what the view is made of, below the context's own. Some may be absent.
func (v *view) keys(ctx context.Context, snapshot *kv.Snapshot) (keys []string, err error) {
	if v.byPlace() {
		for path, err := range places(ctx, snapshot, v.id, v.query, "") {
			if err != nil {
				return nil, err
			}
			if keys = append(keys, path.StatusKey(v.id)); v.query.observes() {
				keys = append(keys, path.ObservedKey(v.id))
			}
		}
		return keys, nil
	}
	for key, err := range scan(ctx, snapshot, v.id, v.query, v.head.indexed, "") {
		if err != nil {
			return nil, err
		}
		path, isStatus := statusPath(v.id, key)
		_, isObserved := observedPath(v.id, key)
		if v.query.selects(path) && (isStatus || isObserved && v.query.observes()) {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

// admit reads what was observed, before events, of the places that they add to the index.
func (v *view) admit(ctx context.Context, etcd clientv3.KV, events []*clientv3.Event) error {
	if !v.byPlace() || !v.query.observes() {
		return nil
	}
	var keys []string
	for _, event := range events {
		if path, ok := indexPath(v.id, string(event.Kv.Key)); ok && event.IsCreate() && v.holds(path) {
			keys = append(keys, path.ObservedKey(v.id))
		}
	}
	if keys == nil {
		return nil
	}
	values, err := kv.At(etcd, events[0].Kv.ModRevision-1).Get(ctx, keys...)
	if err != nil {
		return err
	}
	return v.setAll(values)
}

func (v *view) setAll(values kv.Values) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	for key, pair := range values {
		if err := v.set(key, pair); err != nil {
			return err
		}
	}
	return nil
}

// apply takes in whole transactions. After an error the view has the events before it.
func (v *view) apply(events []*clientv3.Event) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, event := range events {
		pair := event.Kv
		if event.Type == clientv3.EventTypeDelete {
			pair = nil
		}
		if err := v.set(string(event.Kv.Key), pair); err != nil {
			v.revision = event.Kv.ModRevision - 1
			return err
		}
		v.revision = event.Kv.ModRevision
	}
	return nil
}

// set takes in any key of the context. A nil pair stands for its deletion.
func (v *view) set(key string, pair *mvccpb.KeyValue) error {
	if key == v.id.Key() && pair == nil {
		return notFound(v.id)
	}
	if path, ok := statusPath(v.id, key); ok && v.holds(path) {
		return v.setStatus(path, pair)
	}
	if !v.query.observes() {
		return nil
	}
	if path, ok := observedPath(v.id, key); ok && v.holds(path) {
		return v.setObserved(path, pair)
	}
	if key == layout.Observer(v.id) {
		v.head.attended = pair != nil
	}
	return nil
}

func (v *view) holds(p Path) bool { return p.Level() == LevelContext || v.query.selects(p) }

func (v *view) setStatus(path Path, pair *mvccpb.KeyValue) error {
	status, err := decodeStatus(pair)
	switch {
	case err != nil:
		return err
	case path.Level() == LevelContext:
		v.head.status = status
		return nil
	case pair == nil:
		delete(v.statuses, path)
	default:
		v.statuses[path] = status
	}
	v.dirty[path] = struct{}{}
	return nil
}

func (v *view) setObserved(path Path, pair *mvccpb.KeyValue) error {
	observed, err := decodeObserved(pair, v.query.Objects)
	switch {
	case err != nil:
		return err
	case path.Level() == LevelContext:
		v.head.observed = observed
		return nil
	case pair == nil:
		delete(v.observed, path)
	default:
		v.observed[path] = observed
	}
	v.dirty[path] = struct{}{}
	return nil
}

func (v *view) entry(path Path) Entry {
	return v.head.mask(Entry{Path: path, Status: v.statuses[path], Observed: v.observed[path]})
}

// told is what a reader has from the reports so far. The zero value is a new reader's.
type told struct {
	head    head
	entries map[Path]Entry
}

// tell returns the report that brings a reader up to the view, and whether it has any news.
func (v *view) tell(t *told) (report Report, news bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	report = v.head.report(v.revision)
	before := t.head.report(0)

	// Only a snapshot can say that an entry is gone.
	if report.Snapshot = t.entries == nil || v.lost(t); report.Snapshot {
		t.entries = make(map[Path]Entry, len(v.statuses))
	}
	paths := maps.Keys(v.dirty)
	if report.Snapshot || !v.head.masksLike(t.head) {
		paths = maps.Keys(v.statuses)
	}
	changed := map[string]Entry{}
	for path := range paths {
		if _, ok := v.statuses[path]; !ok {
			continue
		}
		if e, old := v.entry(path), t.entries[path]; old.Path != path || !e.Status.equal(old.Status) || !e.Observed.equal(old.Observed) {
			t.entries[path], changed[path.StatusKey(v.id)] = e, e
		}
	}
	for _, key := range slices.Sorted(maps.Keys(changed)) {
		report.Entries = append(report.Entries, changed[key])
	}
	t.head, v.dirty = v.head, map[Path]struct{}{}
	return report, report.Snapshot || len(changed) > 0 || !report.Status.equal(before.Status) || !report.Observed.equal(before.Observed)
}

// lost reports whether the reader has an entry that the view has not.
func (v *view) lost(t *told) bool {
	for path := range v.dirty {
		_, had := t.entries[path]
		if _, has := v.statuses[path]; had && !has {
			return true
		}
	}
	return false
}
