package server

import (
	"context"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// Copy is what an operator must know of a backup, or of a store that was restored.
type Copy struct {
	// Bytes is a new backup's size.
	Bytes int64
	// Keys has the ids of the keys that a server needs to open it.
	Keys []string
	// Held has the restored applications that wait for a request.
	Held []string
	// Suspended has the applications whose sources a restore has suspended.
	Suspended []string
}

// Backup writes a snapshot of the etcd that config names, whether or not a server is running.
func Backup(ctx context.Context, config Config, path string) (c Copy, err error) {
	if len(config.Etcd.Endpoints) == 0 {
		dir, err := config.etcdDir()
		if err != nil {
			return c, err
		}
		endpoint, done, err := etcd.Reach(ctx, dir)
		if err != nil {
			return c, err
		}
		defer done()
		config.Etcd = etcd.Config{Endpoints: []string{endpoint}}
	}
	client, err := etcd.Dial(ctx, config.Etcd)
	if err != nil {
		return c, err
	}
	defer func() { _ = client.Close() }()
	if _, err := store.OpenOffline(ctx, client); err != nil {
		return c, err
	}
	if c.Keys, err = neededKeys(ctx, client); err == nil {
		c.Bytes, err = etcd.Save(ctx, client, path)
	}
	return c, err
}

// Restore makes the embedded etcd's data from a backup, and holds its applications.
func Restore(ctx context.Context, config Config, path string) (c Copy, err error) {
	dir, err := config.etcdDir()
	if err != nil {
		return c, err
	}
	err = etcd.Restore(ctx, path, dir, func(client *clientv3.Client) (err error) {
		c, err = hold(ctx, client, store.Offline.Evict)
		return err
	})
	return c, err
}

// Hold is the rest of [Restore], for an outside etcd that its own tools have restored.
func Hold(ctx context.Context, outside etcd.Config) (Copy, error) {
	client, err := etcd.Dial(ctx, outside)
	if err != nil {
		return Copy{}, err
	}
	defer func() { _ = client.Close() }()
	return hold(ctx, client, store.Offline.AwaitVacancy)
}

func hold(ctx context.Context, client *clientv3.Client, vacate func(store.Offline, context.Context) error) (c Copy, err error) {
	restored, err := store.OpenOffline(ctx, client)
	if err != nil {
		return c, err
	}
	if err := vacate(restored, ctx); err != nil {
		return c, err
	}
	if c.Held, err = restored.Hold(ctx); err != nil {
		return c, err
	}
	if c.Suspended, err = restored.SuspendSources(ctx); err == nil {
		c.Keys, err = neededKeys(ctx, client)
	}
	return c, err
}

func neededKeys(ctx context.Context, client clientv3.KV) ([]string, error) {
	ids, err := seal.Enrolled(ctx, client)
	return slices.DeleteFunc(ids, func(id string) bool { return id == seal.None }), err
}
