package cluster

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/mcsync/mcsync/appcontext"
)

// filePatience covers credentials that are read while they are being replaced.
const filePatience = 2 * time.Second

// Target is a cluster, and on whose behalf it is wanted.
type Target struct {
	Name string
	Account
}

// Account says which of an orchestrator's credentials for a cluster are meant.
// The zero Account is the main ones.
type Account struct {
	// Tenant is set for a context that may use only its tenant's credentials.
	Tenant bool `json:",omitempty"`
	// Namespace is the one that the credentials are filed under. Empty means "default".
	Namespace string `json:",omitempty"`
}

// NoTenant is the fault for a tenant's [Target].
func NoTenant() *Fault {
	return fatal(appcontext.ReasonBadCredentials, "the context is a tenant's, and the server has only the cluster's main kubeconfig")
}

// Connector finds clusters. Connect is cheap, and is called for each attempt, so
// that new credentials take effect at once. Its errors are each a [*Fault].
type Connector interface {
	Connect(Target) (Conn, error)
	// Close ends the watches, and drops the idle connections.
	Close()
}

// Folder is a [Connector] over a folder of kubeconfigs, each named after its
// cluster. All lineages share one connection to each.
type Folder struct {
	// Send is given to each connection. It may be set before the first.
	Send Sender

	dir string
	// file, unless it is "", is the kubeconfig under every name.
	file    string
	timeout time.Duration

	mu    sync.Mutex
	conns map[string]folderConn

	listing sync.Mutex
	sniffed map[string]sniffed
}

type folderConn struct {
	file os.FileInfo // as it was just before it was read
	conn *Direct
	// A refusal reloads an unchanged file, but not before hold has passed since the last time.
	loaded time.Time
	hold   time.Duration
}

// NewFolder returns the clusters in dir, or none if dir is "".
func NewFolder(dir string, requestTimeout time.Duration) *Folder {
	return &Folder{dir: dir, timeout: requestTimeout, conns: map[string]folderConn{}}
}

// NewFile returns an agent's own cluster, whose kubeconfig is read again as a folder's are. It ignores HTTPS_PROXY.
func NewFile(path string, requestTimeout time.Duration) *Folder {
	return &Folder{file: path, timeout: requestTimeout, conns: map[string]folderConn{}}
}

// Connect implements [Connector]. It looks at the file each time, which also
// sees a mounted Secret's links being swapped, as a watch on the file would not.
func (f *Folder) Connect(target Target) (Conn, error) {
	if target.Tenant {
		return nil, NoTenant()
	}
	path, file, err := f.find(target.Name)
	if err != nil {
		return nil, err
	}
	f.mu.Lock()
	old, known := f.conns[target.Name]
	f.mu.Unlock()
	// A token may rotate in a file of its own, which only the server's refusal shows.
	var hold time.Duration
	if known && unchanged(old.file, file) {
		if !old.conn.refused.Load() || time.Since(old.loaded) < old.hold {
			return old.conn, nil
		}
		hold = min(2*old.hold+time.Second, maxRefusedPause)
	}
	// A file that is slow to read holds up no other cluster.
	conn, err := f.load(path)
	if err != nil {
		return nil, transient(appcontext.ReasonBadCredentials, fmt.Sprintf("%s: %v", filepath.Base(path), err)).patient(filePatience)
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

func unchanged(before, now os.FileInfo) bool {
	return os.SameFile(before, now) && before.ModTime().Equal(now.ModTime()) && before.Size() == now.Size()
}

func (f *Folder) find(name string) (path string, file os.FileInfo, err error) {
	if f.file != "" {
		if file, err = os.Stat(f.file); err != nil {
			return "", nil, transient(appcontext.ReasonBadCredentials, err.Error()).patient(filePatience)
		}
		return f.file, file, nil
	}
	unknown := func(why string) error {
		return fatal(appcontext.ReasonUnknownCluster, "the cluster is unknown: "+why)
	}
	if f.dir == "" {
		return "", nil, unknown("add it with mcsync cluster add, or start the server with --kubeconfig-dir")
	}
	if name == "" || strings.ContainsAny(name, `/\`) || strings.HasPrefix(name, ".") {
		return "", nil, unknown("that is no name for a kubeconfig file")
	}
	for _, suffix := range suffixes {
		candidate := filepath.Join(f.dir, name+suffix)
		info, err := os.Stat(candidate)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		if file != nil {
			return "", nil, fatal(appcontext.ReasonBadCredentials, fmt.Sprintf(
				"both %s and %s name the cluster; remove one", filepath.Base(path), filepath.Base(candidate)))
		}
		path, file = candidate, info
	}
	if file == nil {
		return "", nil, unknown(fmt.Sprintf("add %s.yaml to the server's kubeconfig folder, or use mcsync cluster add", name))
	}
	return path, file, nil
}

// load returns a connection, or an error that quotes nothing from the file.
func (f *Folder) load(path string) (*Direct, error) {
	raw, err := clientcmd.LoadFromFile(path)
	if os.IsPermission(err) {
		return nil, errors.New("mcsync may not read it")
	}
	if err != nil || clientcmd.ResolveLocalPaths(raw) != nil {
		return nil, ErrNotKubeconfig
	}
	if f.file != "" {
		return connectThrough(raw, NoProxy, f.timeout)
	}
	return FromKubeconfig(raw, f.timeout)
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

// Close implements [Connector].
func (f *Folder) Close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, c := range f.conns {
		c.conn.Close()
	}
	clear(f.conns)
}
