package appcontext

import (
	"context"
	"errors"
	"iter"
	"sync"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
)

// WatchOptions says what to watch. The zero value is every status, from now.
type WatchOptions struct {
	// These are as in a [Query].
	App, Cluster      string
	Depth             Level
	Observed, Objects bool
	// AfterStoreRevision resumes a watch of the same context, with the same options, from the
	// [Report.StoreRevision] of its last report. The first report then has only the
	// entries that differ, which may be none, or is a snapshot if etcd's history
	// no longer goes back so far.
	AfterStoreRevision int64
}

// Watch yields a snapshot of a context's statuses, and then a report for each
// change, with only the entries that read differently. It yields a snapshot again
// when an entry is removed, or when it has fallen behind etcd's history. Values
// are masked as in a [Query], and shared between reports: do not change them.
//
// A slow reader skips to the newest value of each entry. It holds back nobody,
// and costs memory by the size of the tree, not by how far it lags.
//
// The sequence ends after an error: [ErrNotFound] once the context is deleted,
// or ctx's own. Leave the loop to stop watching.
func (s *Store) Watch(ctx context.Context, id ID, options WatchOptions) iter.Seq2[Report, error] {
	q := Query{App: options.App, Cluster: options.Cluster, Depth: options.Depth, Observed: options.Observed, Objects: options.Objects}
	return func(yield func(Report, error) bool) {
		emit := func(r Report) bool { return yield(r, nil) }
		err := s.watch(ctx, id, q, options.AfterStoreRevision, emit)
		for kv.IsMissingRevision(err) {
			err = s.watch(ctx, id, q, 0, emit)
		}
		if err != nil {
			yield(Report{}, err)
		}
	}
}

// watch returns nil once emit has returned false.
func (s *Store) watch(ctx context.Context, id ID, q Query, after int64, emit func(Report) bool) error {
	reader, err := s.toldAt(ctx, id, q, after)
	if err != nil {
		return err
	}
	v, err := readView(ctx, kv.At(s.etcd, 0), id, q)
	if err != nil {
		return err
	}
	// What a resuming reader has may since have been removed.
	for path := range reader.entries {
		v.dirty[path] = struct{}{}
	}
	if first, _ := v.tell(&reader); !emit(first) {
		return nil
	}

	// etcd's client queues events without limit, so they are taken at etcd's pace, not the reader's.
	ctx, cancel := context.WithCancel(ctx)
	var drain sync.WaitGroup
	defer drain.Wait()
	defer cancel()
	moved, ended := make(chan struct{}, 1), make(chan error, 1)
	drain.Go(func() { ended <- s.follow(ctx, v, moved) })
	for err == nil {
		select {
		case <-moved:
		case err = <-ended:
		}
		// Also after an error: a final status and the deletion after it may come together.
		if report, news := v.tell(&reader); news && !emit(report) {
			return nil
		}
	}
	return err
}

// toldAt rebuilds what a reader had at a revision. Comparing that with the
// present, unlike replaying the history, shows it no value that is already past.
func (s *Store) toldAt(ctx context.Context, id ID, q Query, revision int64) (reader told, err error) {
	if revision <= 0 {
		return told{}, nil
	}
	v, err := readView(ctx, kv.At(s.etcd, revision), id, q)
	if _, malformed := errors.AsType[*MalformedError](err); malformed || errors.Is(err, ErrNotFound) {
		return told{}, nil // no report had that revision
	}
	if err != nil {
		return told{}, err
	}
	v.tell(&reader)
	return reader, nil
}

// follow keeps a view current, and always ends with an error.
func (s *Store) follow(ctx context.Context, v *view, moved chan<- struct{}) error {
	for events, err := range kv.Watch(ctx, s.etcd, v.id.Key(), v.revision, clientv3.WithPrefix()) {
		if err == nil {
			err = v.admit(ctx, s.etcd, events)
		}
		if err == nil {
			err = v.apply(events)
		}
		if err != nil {
			return err
		}
		select {
		case moved <- struct{}{}:
		default:
		}
	}
	return ctx.Err()
}
