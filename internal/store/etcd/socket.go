package etcd

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"

	"github.com/sirupsen/logrus"
)

// maxSocketPath leaves room for the zero byte that ends the path in the system's address.
const maxSocketPath = len(syscall.RawSockaddrUnix{}.Path) - 1

// SocketIn returns the absolute path of the socket for an etcd that keeps its data in dir.
// It fails if the system allows no socket at so long a path.
func SocketIn(dir string) (string, error) {
	path, err := filepath.Abs(filepath.Join(dir, socketFile))
	if err != nil {
		return "", err
	}
	if len(path) > maxSocketPath {
		return "", fmt.Errorf("socket %s: its path has %d bytes, and the system allows %d", path, len(path), maxSocketPath)
	}
	return path, nil
}

// embedPrivately runs the etcd in dir for the length of one command, where no other user
// can reach it. A server that listens on a port may have a folder whose path is too long for
// a socket, so the socket then goes in a temporary folder. That is not the first choice,
// because a container may have nothing writable but its data folder. quota is as in [EmbedConfig].
func embedPrivately(ctx context.Context, dir string, quota int64) (endpoint string, done func(), err error) {
	removeFolder := func() {}
	socket, err := SocketIn(dir)
	if err != nil {
		folder, err := os.MkdirTemp("", "mcsync-")
		if err != nil {
			return "", nil, fmt.Errorf("make a folder for etcd's socket: %w", err)
		}
		removeFolder = func() { _ = os.RemoveAll(folder) }
		if socket, err = SocketIn(folder); err != nil {
			removeFolder()
			return "", nil, fmt.Errorf("%w; set TMPDIR to a shorter path", err)
		}
	}
	silent := logrus.New()
	silent.SetOutput(io.Discard)
	server, err := Embed(ctx, EmbedConfig{Dir: dir, Socket: socket, Quota: quota, Log: silent})
	if err != nil {
		removeFolder()
		return "", nil, err
	}
	return server.Endpoint(), func() {
		server.Close()
		removeFolder()
	}, nil
}
