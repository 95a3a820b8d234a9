package registry

import (
	"context"
	"slices"
	"time"

	"github.com/mcsync/mcsync/internal/cluster/kube"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// await brings the view up to a write of this server's own. The watch usually does
// that in a moment, and spares a fleet that is added one by one a full read for each.
func (f *Registry) await(ctx context.Context, revision int64) {
	// The larger the registry, the more a full read costs, and the longer the watch is worth waiting for.
	clusters, _ := f.Seen()
	patience := watchLag + time.Duration(len(clusters.Labels))*time.Millisecond
	for late := time.After(patience); f.misses.watched.Load(); {
		f.mu.Lock()
		arrived, moved := f.registry.revision >= revision, f.moved
		f.mu.Unlock()
		if arrived {
			return
		}
		select {
		case <-moved:
			continue
		case <-late:
		case <-ctx.Done():
		}
		break
	}
	_ = f.catchUp(ctx) // the write stands, and the view follows once etcd answers
}

// catchUp makes the view at least as new as the call.
func (f *Registry) catchUp(ctx context.Context) error {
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
func (f *Registry) load(ctx context.Context) error {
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

func (f *Registry) listFolder() error {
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

// change runs set under the lock, and then brings the set of clusters and the connections into line.
func (f *Registry) change(set func()) {
	var stale []*kube.Direct
	var clashing []string
	f.mu.Lock()
	set()
	close(f.moved)
	f.moved = make(chan struct{})
	if clusterSet := f.registry.clusterSet(f.files); !clusterSet.equal(f.clusterSet) {
		close(f.changed)
		f.clusterSet, f.changed = clusterSet, make(chan struct{})
	}
	for _, name := range f.files {
		if f.registry.has(name) {
			clashing = append(clashing, name)
		}
	}
	for name, c := range f.conns {
		// A new key is no reason to break a cluster's watches.
		if now := f.registry.kubeconfigs[name]; c.stored.ModRevision != now.GetModRevision() && f.config.Keys.Resealed(c.stored, now) {
			f.conns[name] = connection{now, c.conn}
		}
		if f.conns[name].stored.ModRevision != f.registry.kubeconfigs[name].GetModRevision() || slices.Contains(clashing, name) {
			stale = append(stale, c.conn)
			delete(f.conns, name)
		}
	}
	f.mu.Unlock()

	f.Agents.Recheck()
	for _, conn := range stale {
		conn.Close()
	}
	for _, name := range clashing {
		f.folder.Drop(name)
	}
}
