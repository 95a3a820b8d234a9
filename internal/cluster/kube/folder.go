package kube

import (
	"sync"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/credentials"
)

// Folder is a [cluster.Connector] over a folder of kubeconfigs. All lineages share one connection to each cluster.
type Folder struct {
	*credentials.Folder
	// Send is given to each connection. It may be set before the first.
	Send Sender

	timeout time.Duration

	mu    sync.Mutex
	conns map[string]folderConn
}

type folderConn struct {
	file credentials.File // as it was just before it was read
	conn *Direct
	// After a 401 the file is read again even if it is unchanged, but not until hold has passed since it was loaded.
	loaded time.Time
	hold   time.Duration
}

// NewFolder returns the clusters in dir, or none if dir is "".
func NewFolder(dir string, requestTimeout time.Duration) *Folder {
	return &Folder{Folder: credentials.NewFolder(dir), timeout: requestTimeout, conns: map[string]folderConn{}}
}

// NewFile returns an agent's own cluster, whose kubeconfig is read again as a folder's are. It ignores HTTPS_PROXY.
func NewFile(path string, requestTimeout time.Duration) *Folder {
	return &Folder{Folder: credentials.OneFile(path), timeout: requestTimeout, conns: map[string]folderConn{}}
}

// Connect implements [cluster.Connector]. It looks at the file each time, which also
// sees a mounted Secret's links being swapped, as a watch on the file would not.
func (f *Folder) Connect(target cluster.Target) (cluster.Conn, error) {
	if target.Tenant {
		return nil, cluster.NoTenant()
	}
	file, err := f.Find(target.Name)
	if err != nil {
		return nil, err
	}
	f.mu.Lock()
	old, known := f.conns[target.Name]
	f.mu.Unlock()
	// A token may rotate in a file of its own, which only the server's refusal shows.
	var hold time.Duration
	if known && old.file.Same(file) {
		if !old.conn.refused.Load() || time.Since(old.loaded) < old.hold {
			return old.conn, nil
		}
		hold = min(2*old.hold+time.Second, maxRefusedPause)
	}
	// A file that is slow to read holds up no other cluster.
	conn, err := f.load(file)
	if err != nil {
		return nil, file.Fault(err)
	}
	conn.Send = f.Send
	if hold > 0 {
		// It is the same cluster, and may be refusing us because it has only just returned.
		conn.liveness.failed.at.Store(old.conn.liveness.failed.at.Load())
	}
	if !f.swap(target.Name, old.conn, folderConn{file, conn, time.Now(), hold}) {
		// Another caller was quicker, perhaps with another file. This connection has opened nothing yet.
		return f.Connect(target)
	}
	if known {
		old.conn.Close()
	}
	return conn, nil
}

func (f *Folder) load(file credentials.File) (*Direct, error) {
	config, err := file.Load()
	if err != nil {
		return nil, err
	}
	return connectQuietly(config, f.timeout)
}

// swap reports false if the cluster's connection is no longer old.
func (f *Folder) swap(name string, old *Direct, next folderConn) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.conns[name].conn != old {
		return false
	}
	f.conns[name] = next
	return true
}

// Drop closes the connection to a cluster, if there is one.
func (f *Folder) Drop(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if c, ok := f.conns[name]; ok {
		c.conn.Close()
		delete(f.conns, name)
	}
}

// Close implements [cluster.Connector].
func (f *Folder) Close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, c := range f.conns {
		c.conn.Close()
	}
	clear(f.conns)
}
