package fleet

import (
	"context"
	"slices"
	"sync"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/kv"
)

// A mounted Secret changes by swapping links, which a watch on the files would miss.
const listEvery = time.Second

const troublePause = time.Second

// Run keeps [Fleet.Seen] and the connections current until ctx ends, through any trouble with etcd.
func (f *Fleet) Run(ctx context.Context) {
	var both sync.WaitGroup
	defer both.Wait()
	if f.config.Dir != "" {
		both.Go(func() { f.followFolder(ctx) })
	}
	for {
		err := f.watch(ctx)
		for err != nil {
			f.config.Log.WithError(err).Debug("not following the cluster registry")
			if !pause(ctx, troublePause) {
				return
			}
			err = f.load(ctx)
		}
	}
}

func (f *Fleet) followFolder(ctx context.Context) {
	for complained := false; pause(ctx, listEvery); {
		err := f.listFolder()
		if err != nil && !complained {
			f.config.Log.WithError(err).Warn("cannot see which clusters there are")
		}
		complained = err != nil
	}
}

// watch never ends without an error.
func (f *Fleet) watch(ctx context.Context) error {
	f.misses.watched.Store(true)
	defer f.misses.watched.Store(false)
	for events, err := range kv.Watch(ctx, f.config.Etcd, prefix, f.current().revision, clientv3.WithPrefix()) {
		if err != nil {
			return err
		}
		f.change(func() {
			next := f.registry.clone()
			for _, event := range events {
				if event.Kv.ModRevision <= f.registry.revision {
					continue // a load was quicker
				}
				if next.revision = event.Kv.ModRevision; event.Type == clientv3.EventTypeDelete {
					next.delete(string(event.Kv.Key))
				} else {
					f.complain(next.put(event.Kv))
				}
			}
			f.registry = next
		})
	}
	return ctx.Err()
}

func (f *Fleet) complain(malformed error) {
	if malformed != nil {
		f.config.Log.WithError(malformed).Warn("a cluster's labels cannot be read, and count as none")
	}
}

// catchUp makes the view at least as new as the call.
func (f *Fleet) catchUp(ctx context.Context) error {
	values, err := kv.At(f.config.Etcd, 0).Get(ctx, changedKey)
	if err != nil {
		return err
	}
	stamp := values[changedKey].GetModRevision()
	if f.current().stamp == stamp {
		return nil
	}
	// One load serves all who wait for it.
	select {
	case f.loading <- struct{}{}:
		defer func() { <-f.loading }()
	case <-ctx.Done():
		return &kv.Error{Err: ctx.Err()}
	}
	if f.current().stamp == stamp {
		return nil
	}
	return f.load(ctx)
}

// load reads the whole registry.
func (f *Fleet) load(ctx context.Context) error {
	before, next := f.current(), new(registry).clone()
	snapshot := kv.At(f.config.Etcd, 0)
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: prefix}) {
		if err != nil {
			return err
		}
		f.complain(next.put(pair))
	}
	next.revision = snapshot.Revision()
	f.change(func() {
		// What was read later is newer even at a lower revision, as after a restore.
		if f.registry == before || next.revision > f.registry.revision {
			f.registry = next
		}
	})
	return nil
}

func (f *Fleet) listFolder() error {
	f.listing.Lock()
	defer f.listing.Unlock()
	files, err := f.folder.Names()
	// Only this function writes f.files.
	before := f.files
	if err != nil || slices.Equal(files, before) {
		return err
	}
	f.change(func() { f.files = files })
	for _, name := range before {
		if _, still := slices.BinarySearch(files, name); !still {
			f.folder.Drop(name)
		}
	}
	return nil
}

// change runs set under the lock, and then brings the roster and the connections into line.
func (f *Fleet) change(set func()) {
	var stale []*cluster.Direct
	var clashing []string
	f.mu.Lock()
	set()
	if roster := f.registry.roster(f.files); !roster.equal(f.roster) {
		close(f.changed)
		f.roster, f.changed = roster, make(chan struct{})
	}
	for _, name := range f.files {
		if f.registry.kubeconfigs[name] != nil {
			clashing = append(clashing, name)
		}
	}
	for name, c := range f.conns {
		if c.revision != f.registry.kubeconfigs[name].GetModRevision() || slices.Contains(clashing, name) {
			stale = append(stale, c.conn)
			delete(f.conns, name)
		}
	}
	f.mu.Unlock()

	for _, conn := range stale {
		conn.Close()
	}
	for _, name := range clashing {
		f.folder.Drop(name)
	}
}

func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
