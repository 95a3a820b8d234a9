package etcd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"go.etcd.io/etcd/client/pkg/v3/fileutil"
	clientv3 "go.etcd.io/etcd/client/v3"
)

// HasData reports whether an embedded etcd has been started or restored in dir.
func HasData(dir string) bool { return fileutil.Exist(filepath.Join(dir, memberDir)) }

// Reach gives the URL of the embedded etcd in dir: that of the process which has it
// running, or else of one that runs until done is called.
func Reach(ctx context.Context, dir string) (endpoint string, done func(), err error) {
	if !HasData(dir) {
		return "", nil, fmt.Errorf("%s holds no data; give the server's --data-dir or its --etcd-endpoints, or ask it with --server", dir)
	}
	endpoint, done, err = embedPrivately(ctx, dir, 0)
	if !errors.Is(err, errInUse) {
		return endpoint, done, err
	}
	noted, _ := os.ReadFile(filepath.Join(dir, endpointFile))
	if len(noted) == 0 {
		return "", nil, fmt.Errorf("%s is in use by a process that is starting or stopping; try again", dir)
	}
	return string(noted), func() {}, nil
}

// Save writes etcd's own snapshot to a file, as [WriteSnapshot] does.
func Save(ctx context.Context, client clientv3.Maintenance, path string) (size int64, err error) {
	return WriteSnapshot(path, func(file io.Writer) error {
		stream, err := client.Snapshot(ctx)
		if err != nil {
			return fmt.Errorf("ask etcd for a snapshot: %w", err)
		}
		defer func() { _ = stream.Close() }()
		_, err = io.Copy(file, stream)
		return err
	})
}

// WriteSnapshot has fill write a snapshot to a new file that only its owner can read, and
// returns its size. The file gets its name only once it is whole, checked and on disk.
func WriteSnapshot(path string, fill func(io.Writer) error) (size int64, err error) {
	if _, err := os.Lstat(path); err == nil {
		return 0, fmt.Errorf("%s exists; a backup replaces no file, so choose another name", path)
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".part-")
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return 0, fmt.Errorf("%s: %w", path, failure.Err)
	} else if err != nil {
		return 0, err
	}
	defer func() { _, _ = file.Close(), os.Remove(file.Name()) }() // for a failure: otherwise both are done
	if err = fill(file); err == nil {
		size, err = file.Seek(0, io.SeekCurrent)
	}
	if err == nil {
		err = errors.Join(file.Sync(), file.Close())
	}
	if err == nil {
		err = checkSnapshot(file.Name())
	}
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return 0, fmt.Errorf("%s: %w", path, err)
	}
	return size, syncDir(filepath.Dir(path))
}
