package server

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// watchCollected yields each app and cluster that has a collected status, the key
// that orchestrators read, and again whenever that key is written or removed. A
// slow reader gets each once for any number of changes. It ends after an error.
func watchCollected(ctx context.Context, etcd *clientv3.Client, id appcontext.ID) iter.Seq2[appcontext.Path, error] {
	return func(yield func(appcontext.Path, error) bool) {
		w := &collectedWatch{etcd: etcd, id: id, pending: map[string]appcontext.Path{}, moved: make(chan struct{}, 1)}
		// etcd's client queues events without limit, so they are taken at etcd's pace, not the reader's.
		draining, cancel := context.WithCancel(ctx)
		var drain sync.WaitGroup
		defer drain.Wait()
		defer cancel()
		ended := make(chan error, 1)
		drain.Go(func() { ended <- w.run(draining) })

		var err error
		for err == nil {
			select {
			case <-w.moved:
			case err = <-ended:
			}
			for _, path := range w.take() {
				if ctx.Err() == nil && !yield(path, nil) {
					return
				}
			}
		}
		yield(appcontext.Path{}, err)
	}
}

type collectedWatch struct {
	etcd *clientv3.Client
	id   appcontext.ID
	// written is the revision of each collected status, by key. Only run uses it.
	written map[string]int64

	mu      sync.Mutex
	pending map[string]appcontext.Path
	moved   chan struct{}
}

// run always ends with an error.
func (w *collectedWatch) run(ctx context.Context) error {
	for {
		snapshot := kv.At(w.etcd, 0)
		err := w.list(ctx, snapshot)
		if err == nil {
			err = w.follow(ctx, snapshot.Revision())
		}
		if !kv.IsMissingRevision(err) {
			return err
		}
	}
}

// list marks what differs from written, which is all at first, and what was missed after a compaction.
func (w *collectedWatch) list(ctx context.Context, snapshot *kv.Snapshot) error {
	written, exists := map[string]int64{}, false
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: w.id.Key(), KeysOnly: true}) {
		if err != nil {
			return err
		}
		key := string(pair.Key)
		exists = exists || key == w.id.Key()
		if _, ok := w.pathOf(key); ok {
			written[key] = pair.ModRevision
		}
	}
	if !exists {
		return w.deleted()
	}
	for key, revision := range written {
		if w.written[key] != revision {
			w.mark(key)
		}
		delete(w.written, key)
	}
	for key := range w.written {
		w.mark(key)
	}
	w.written = written
	return nil
}

func (w *collectedWatch) follow(ctx context.Context, after int64) error {
	for events, err := range kv.Watch(ctx, w.etcd, w.id.Key(), after, clientv3.WithPrefix()) {
		if err != nil {
			return err
		}
		for _, event := range events {
			key, removed := string(event.Kv.Key), event.Type == clientv3.EventTypeDelete
			switch {
			case removed && key == w.id.Key():
				return w.deleted()
			case !w.mark(key):
			case removed:
				delete(w.written, key)
			default:
				w.written[key] = event.Kv.ModRevision
			}
		}
	}
	return ctx.Err()
}

func (w *collectedWatch) deleted() error {
	return fmt.Errorf("context %.80q: %w", w.id, appcontext.ErrNotFound)
}

// pathOf tells whose collected status a key holds, if anyone's.
func (w *collectedWatch) pathOf(key string) (appcontext.Path, bool) {
	words := strings.Split(strings.TrimPrefix(key, w.id.Key()), "/")
	if len(words) != 6 {
		return appcontext.Path{}, false
	}
	path := appcontext.Path{App: words[1], Cluster: words[3]}
	return path, key == path.Key(w.id)+"status/"
}

// mark tells the reader of a key if it holds a collected status, and reports whether it does.
func (w *collectedWatch) mark(key string) bool {
	path, ok := w.pathOf(key)
	if !ok {
		return false
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pending[key] = path
	select {
	case w.moved <- struct{}{}:
	default:
	}
	return true
}

func (w *collectedWatch) take() (paths []appcontext.Path) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, key := range slices.Sorted(maps.Keys(w.pending)) {
		paths = append(paths, w.pending[key])
	}
	clear(w.pending)
	return paths
}
