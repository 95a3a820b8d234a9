package registry

import (
	"context"
	"slices"
	"sync"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// A mounted Secret changes by swapping links, which a watch on the files would miss.
const listEvery = time.Second

const (
	troublePause = time.Second
	watchLag     = 200 * time.Millisecond
)

// Run keeps [Fleet.Seen] and the connections current until ctx ends, through any trouble with etcd.
func (f *Registry) Run(ctx context.Context) {
	var both sync.WaitGroup
	defer both.Wait()
	if f.config.Dir != "" {
		both.Go(func() { f.followFolder(ctx) })
	}
	for {
		err := f.watch(ctx)
		for err != nil {
			f.config.Log.WithError(err).Debug("not following the cluster registry")
			if pause.For(ctx, troublePause) != nil {
				return
			}
			err = f.load(ctx)
		}
	}
}

func (f *Registry) followFolder(ctx context.Context) {
	var before []string
	for complained := false; pause.For(ctx, listEvery) == nil; {
		err := f.listFolder()
		if err == nil {
			before = f.revive(ctx, before)
		}
		if err != nil && !complained {
			f.config.Log.WithError(err).Warn("cannot see which clusters there are")
		}
		complained = err != nil
	}
}

// revive clears the tombstones of files that have come back, so that losing the file
// once more does not abandon objects. A file that was there all along only shows that
// this server's folder lags another's. It returns the files that are dealt with.
func (f *Registry) revive(ctx context.Context, before []string) []string {
	registry, files := f.view()
	for _, name := range files {
		if _, was := slices.BinarySearch(before, name); was || !registry.records[name].Removed {
			continue
		}
		if _, err := f.update(ctx, name, func(e *entry) error { e.Removed = false; return nil }); err != nil {
			return before
		}
	}
	return files
}

// watch never ends without an error.
func (f *Registry) watch(ctx context.Context) error {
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

func (f *Registry) complain(malformed error) {
	if malformed != nil {
		f.config.Log.WithError(malformed).Warn("a cluster's labels or token cannot be read, and count as none")
	}
}
