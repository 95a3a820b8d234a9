package server

import (
	"context"
	"errors"
	"path/filepath"
	"sync"
	"syscall"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/etcd"
)

// etcdctl looks here unasked.
const usualEtcdAddr = "127.0.0.1:2379"

// storage is a connection to etcd, and the embedded etcd if there is one.
type storage struct {
	client    *clientv3.Client
	endpoints []string
	close     func()
}

func openStorage(ctx context.Context, config Config) (*storage, error) {
	dial, stop := config.Etcd, func() {}
	if len(dial.Endpoints) == 0 {
		embedded, err := embed(ctx, config)
		if err != nil {
			return nil, err
		}
		dial, stop = etcd.Config{Endpoints: []string{embedded.Endpoint()}, DialOptions: dial.DialOptions}, embedded.Close
	}
	client, err := etcd.Dial(ctx, dial)
	if err != nil {
		stop()
		return nil, err
	}
	return &storage{client: client, endpoints: dial.Endpoints, close: sync.OnceFunc(func() {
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

func embed(ctx context.Context, config Config) (*etcd.Embedded, error) {
	dir, err := config.etcdDir()
	if err != nil {
		return nil, err
	}
	where := etcd.EmbedConfig{Dir: dir, Listen: config.EtcdListen}
	if where.Listen != "" {
		return etcd.Embed(ctx, where)
	}
	where.Listen = usualEtcdAddr
	embedded, err := etcd.Embed(ctx, where)
	if errors.Is(err, syscall.EADDRINUSE) {
		where.Listen = "127.0.0.1:0"
		return etcd.Embed(ctx, where)
	}
	return embedded, err
}
