package appcontext

import (
	"context"
	"iter"
	"maps"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/kv"
)

// Watch yields a context's statuses down to a depth (0 for all), and then a
// report for each change, with only the entries that changed. A reader that
// falls behind etcd's history gets a whole report again.
//
// The sequence ends after an error: [ErrNotFound] once the context is deleted,
// or ctx's own. Leave the loop to stop watching.
func (s *Store) Watch(ctx context.Context, id ID, depth Level) iter.Seq2[Report, error] {
	return func(yield func(Report, error) bool) {
		for {
			err := s.watch(ctx, id, Query{Depth: depth, Stale: true}, func(r Report) bool { return yield(r, nil) })
			if kv.IsMissingRevision(err) {
				continue
			}
			if err != nil {
				yield(Report{}, err)
			}
			return
		}
	}
}

// watch returns nil once emit has returned false.
func (s *Store) watch(ctx context.Context, id ID, q Query, emit func(Report) bool) error {
	snapshot := kv.At(s.etcd, 0)
	first, err := query(ctx, snapshot, id, q, "")
	if err != nil {
		return err
	}
	v := view{own: first.Status, entries: map[string]Entry{}}
	for _, entry := range first.Entries {
		v.entries[entry.Path.StatusKey(id)] = entry
	}
	if !emit(v.report(v.entries)) {
		return nil
	}

	for events, err := range kv.Watch(ctx, s.etcd, id.Key(), snapshot.Revision(), clientv3.WithPrefix()) {
		if err != nil {
			return err
		}
		// A reader that lags gets a final status and the deletion after it together.
		changed, news, err := v.apply(id, q, events)
		if news && !emit(v.report(changed)) {
			break
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// view is the stored statuses that a watch has seen, by key.
type view struct {
	own     Status
	entries map[string]Entry
}

// apply returns the entries that now read differently, and whether any status
// does. With an error, they stand for the events before it.
func (v *view) apply(id ID, q Query, events []*clientv3.Event) (changed map[string]Entry, news bool, err error) {
	before := v.own
	changed = map[string]Entry{}
	for _, event := range events {
		if err = v.see(id, q, event, changed); err != nil {
			break
		}
	}
	switch own := !v.own.equal(before); {
	case own && (before.unopened() || v.own.unopened()):
		return v.entries, true, err
	case v.own.unopened():
		return nil, false, err // the entries are masked, whatever is stored
	default:
		return changed, own || len(changed) > 0, err
	}
}

func (v *view) see(id ID, q Query, event *clientv3.Event, changed map[string]Entry) error {
	key := string(event.Kv.Key)
	deleted := event.Type == clientv3.EventTypeDelete
	if deleted && key == id.Key() {
		return notFound(id)
	}
	path, ok := statusPath(id, key)
	if !ok || path.Level() != LevelContext && !q.selects(path) {
		return nil
	}
	status := Status{State: Created}
	if !deleted {
		var err error
		if status, err = decode[Status](key, event.Kv.Value); err != nil {
			return err
		}
	}
	switch {
	case path.Level() == LevelContext:
		v.own = status
	case deleted:
		delete(v.entries, key)
		delete(changed, key)
	case !status.equal(v.entries[key].Status):
		v.entries[key] = Entry{path, status}
		changed[key] = v.entries[key]
	}
	return nil
}

func (v *view) report(entries map[string]Entry) Report {
	report := Report{Status: v.own}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		report.Entries = append(report.Entries, entries[key].under(v.own))
	}
	return report
}
