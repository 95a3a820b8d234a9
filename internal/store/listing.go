package store

import (
	"context"
	"iter"
	"strings"
	"sync"

	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

const contextPrefix = "/context/"

// Outdated says which parts of a list of lineages have to be read again.
type Outdated struct {
	// All is set when a lineage has come, gone or changed.
	All bool
	// Contexts are those, listed or not, whose own status, health or outlook may have changed.
	Contexts map[appcontext.ID]bool
}

// WatchList yields All, and then what has changed since it last yielded. After a compaction
// has overtaken it, it yields All again. It ends with an error.
func WatchList(ctx context.Context, etcd *clientv3.Client) iter.Seq2[Outdated, error] {
	return func(yield func(Outdated, error) bool) {
		err := kv.ThroughCompactions(func() error {
			return followList(ctx, etcd, func(outdated Outdated) bool { return yield(outdated, nil) })
		})
		if err != nil {
			yield(Outdated{}, err)
		}
	}
}

// followList returns nil once emit has returned false.
func followList(ctx context.Context, etcd *clientv3.Client, emit func(Outdated) bool) error {
	start := kv.At(etcd, 0)
	if _, err := start.Get(ctx, formatKey); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	group, ctx := errgroup.WithContext(ctx)
	defer func() {
		cancel()
		_ = group.Wait() // Its error has been returned, or is the cancellation.
	}()

	// etcd's client queues events without limit, so they are taken at etcd's pace, not the reader's.
	w := &listWatch{moved: make(chan struct{}, 1), pending: Outdated{All: true, Contexts: map[appcontext.ID]bool{}}}
	for _, prefix := range []string{lineagePrefix, contextPrefix} {
		group.Go(func() error {
			for events, err := range kv.Watch(ctx, etcd, prefix, start.Revision(), clientv3.WithPrefix()) {
				if err != nil {
					return err
				}
				w.note(events)
			}
			return ctx.Err()
		})
	}
	for emit(w.take()) {
		select {
		case <-w.moved:
		case <-ctx.Done():
			return group.Wait()
		}
	}
	return nil
}

type listWatch struct {
	moved   chan struct{}
	mu      sync.Mutex
	pending Outdated
}

func (w *listWatch) note(events []*clientv3.Event) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, event := range events {
		key := string(event.Kv.Key)
		if strings.HasPrefix(key, lineagePrefix) {
			w.pending.All = true
		} else if id, ok := summarised(key); ok {
			w.pending.Contexts[id] = true
		} else {
			continue
		}
		select {
		case w.moved <- struct{}{}:
		default:
		}
	}
}

func (w *listWatch) take() Outdated {
	w.mu.Lock()
	defer w.mu.Unlock()
	taken := w.pending
	w.pending = Outdated{Contexts: map[appcontext.ID]bool{}}
	return taken
}

// summarised tells whose key it is, if [appcontext.Store.Summaries] or [Store.Outlooks] reads it.
func summarised(key string) (appcontext.ID, bool) {
	name, rest, _ := strings.Cut(strings.TrimPrefix(key, contextPrefix), "/")
	id, own := appcontext.ID(name), appcontext.Path{}
	if strings.HasPrefix(rest, "app/") {
		return id, false // Nearly every key is one of these.
	}
	if strings.HasPrefix(key, rolloutPrefix(id)) || strings.HasPrefix(key, failedPrefix(id)) {
		return id, true
	}
	return id, key == id.Key() || key == own.StatusKey(id) || key == own.ObservedKey(id) || key == layout.Observer(id)
}
