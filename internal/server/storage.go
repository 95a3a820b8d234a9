package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"syscall"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/etcd"
)

// etcdctl looks here unasked.
const usualEtcdAddr = "127.0.0.1:2379"

// storage is a connection to etcd, and the embedded etcd if there is one.
type storage struct {
	client    *clientv3.Client
	endpoints []string
	// space gives zeros for an outside etcd.
	space func() etcd.Space
	close func()
}

func openStorage(ctx context.Context, config Config) (*storage, error) {
	dial, stop := config.Etcd, func() {}
	space := func() etcd.Space { return etcd.Space{} }
	if len(dial.Endpoints) == 0 {
		embedded, err := embed(ctx, config)
		if err != nil {
			return nil, err
		}
		dial = etcd.Config{Endpoints: []string{embedded.Endpoint()}, DialOptions: append(slices.Clip(dial.DialOptions), etcd.AsOwner())}
		stop, space = embedded.Close, embedded.Space
	}
	client, err := etcd.Dial(ctx, dial)
	if err != nil {
		stop()
		return nil, err
	}
	return &storage{client: client, endpoints: dial.Endpoints, space: space, close: sync.OnceFunc(func() {
		_ = client.Close() // its only error is that it is closed
		stop()
	})}, nil
}

func (c Config) etcdDir() (string, error) {
	if c.DataDir == "" {
		return "", errors.New("the embedded etcd needs --data-dir; or pass --etcd-endpoints")
	}
	return filepath.Join(c.DataDir, "etcd"), nil
}

// HasData reports whether DataDir holds an embedded etcd's data.
func (c Config) HasData() bool {
	dir, err := c.etcdDir()
	return err == nil && etcd.HasData(dir)
}

func embed(ctx context.Context, config Config) (*etcd.Embedded, error) {
	dir, err := config.etcdDir()
	if err != nil {
		return nil, err
	}
	where := etcd.EmbedConfig{Dir: dir, Quota: cmp.Or(config.EtcdQuota, etcd.DefaultQuota), Log: config.Log}
	guarded := config.Access.AccessFile != ""
	switch {
	case config.EtcdListen != "":
		if guarded {
			config.Log.Warn("--etcd-listen lets every user of this machine read and change etcd, with no role and no audit entry; leave it out to keep etcd on a private socket")
		}
		where.Listen = config.EtcdListen
		return etcd.Embed(ctx, where)
	case guarded:
		return embedOnSocket(ctx, where)
	default:
		return embedOnUsualPort(ctx, where)
	}
}

// embedOnSocket keeps the machine's other users from going around the access file, since etcd has no login.
func embedOnSocket(ctx context.Context, where etcd.EmbedConfig) (*etcd.Embedded, error) {
	socket, err := etcd.SocketIn(where.Dir)
	if err != nil {
		return nil, fmt.Errorf("embedded etcd: %w; give --data-dir a shorter path, which may be a symbolic link to this folder", err)
	}
	where.Socket = socket
	return etcd.Embed(ctx, where)
}

func embedOnUsualPort(ctx context.Context, where etcd.EmbedConfig) (*etcd.Embedded, error) {
	where.Listen = usualEtcdAddr
	embedded, err := etcd.Embed(ctx, where)
	if errors.Is(err, syscall.EADDRINUSE) {
		where.Listen = "127.0.0.1:0"
		return etcd.Embed(ctx, where)
	}
	return embedded, err
}
