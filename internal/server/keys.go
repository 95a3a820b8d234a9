package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/seal"
)

// loadKeys comes after the embedded etcd's start, whose lock keeps two servers from each making a key.
func loadKeys(ctx context.Context, config Config, etcd clientv3.KV) ([][]byte, error) {
	for _, id := range config.ForgetKeys {
		if err := seal.Forget(ctx, etcd, id); err != nil {
			return nil, err
		}
	}
	path := config.KeyFile
	if path == "" {
		if len(config.Etcd.Endpoints) > 0 {
			config.Log.Warn("there is no --key-file, so Secrets are stored in etcd unencrypted, and mcsync cluster add is refused")
			return nil, nil
		}
		path = filepath.Join(config.DataDir, "key")
		if err := ensureKey(ctx, path, etcd); err != nil {
			return nil, err
		}
	}
	keys, err := seal.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("key file: %w", err)
	}
	// This is no error, since a mounted Secret is so by default.
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o004 != 0 {
		config.Log.WithField("file", path).Warn("every user of this machine may read the key file")
	}
	return keys, nil
}

func ensureKey(ctx context.Context, path string, etcd clientv3.KV) error {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := seal.Keys(nil).Check(ctx, etcd); errors.Is(err, seal.ErrKey) {
		return fmt.Errorf("%s is missing: %w", path, err)
	} else if err != nil {
		return err
	}
	if err := seal.CreateFile(path); err != nil {
		return fmt.Errorf("make a key file: %w", err)
	}
	return nil
}
