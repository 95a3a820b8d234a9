package credentials

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// filePatience is how long to wait for a credentials file that may be in the middle of being replaced.
const filePatience = 2 * time.Second

// File is a kubeconfig file, as it was when it was found.
type File struct {
	path  string
	info  os.FileInfo
	proxy Proxy
}

// Same reports whether two looks have found one file, unchanged.
func (f File) Same(other File) bool { return unchanged(f.info, other.info) }

func unchanged(before, now os.FileInfo) bool {
	return os.SameFile(before, now) && before.ModTime().Equal(now.ModTime()) && before.Size() == now.Size()
}

// Load reads the file. Its errors quote nothing from it.
func (f File) Load() (*rest.Config, error) {
	raw, err := clientcmd.LoadFromFile(f.path)
	if os.IsPermission(err) {
		return nil, errors.New("mcsync may not read it")
	}
	if err != nil || clientcmd.ResolveLocalPaths(raw) != nil {
		return nil, ErrNotKubeconfig
	}
	return RESTConfig(raw, f.proxy)
}

// Fault is the fault for a file that cannot be used. It may pass, since the file may be half written.
func (f File) Fault(cause error) *cluster.Fault {
	return cluster.Transient(appcontext.ReasonBadCredentials, fmt.Sprintf("%s: %v", filepath.Base(f.path), cause)).WithPatience(filePatience)
}
