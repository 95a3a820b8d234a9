package credentials

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// Folder is a folder of kubeconfigs, each named after its cluster. It is safe for concurrent use.
type Folder struct {
	dir string
	// file, unless it is "", is the kubeconfig under every name.
	file string

	listing sync.Mutex // guards sniffed
	sniffed map[string]sniffed
}

// NewFolder returns the kubeconfigs in dir, or none if dir is "".
func NewFolder(dir string) *Folder { return &Folder{dir: dir} }

// OneFile returns a folder that has one kubeconfig under every name.
// It is for an agent's own cluster, and so it ignores HTTPS_PROXY.
func OneFile(path string) *Folder { return &Folder{file: path} }

var (
	suffixes = []string{".yaml", ".kubeconfig", ""}
	// A selector that matched an editor's copy would install on one cluster twice.
	backupSuffixes = []string{"~", "#", ".bak", ".old", ".orig", ".swp", ".tmp"}
)

// Find looks at the file that stands for a cluster, without reading it. Its errors are each a [*cluster.Fault].
func (f *Folder) Find(name string) (File, error) {
	if f.file != "" {
		info, err := os.Stat(f.file)
		if err != nil {
			return File{}, cluster.Transient(appcontext.ReasonBadCredentials, err.Error()).WithPatience(filePatience)
		}
		return File{path: f.file, info: info, proxy: NoProxy}, nil
	}
	unknown := func(why string) error {
		return cluster.Fatal(appcontext.ReasonUnknownCluster, "the cluster is unknown: "+why)
	}
	if f.dir == "" {
		return File{}, unknown("add it with mcsync cluster add, or start the server with --kubeconfig-dir")
	}
	if name == "" || strings.ContainsAny(name, `/\`) || strings.HasPrefix(name, ".") {
		return File{}, unknown("that is no name for a kubeconfig file")
	}
	var found File
	for _, suffix := range suffixes {
		candidate := filepath.Join(f.dir, name+suffix)
		info, err := os.Stat(candidate)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		if found.info != nil {
			return File{}, cluster.Fatal(appcontext.ReasonBadCredentials, fmt.Sprintf(
				"both %s and %s name the cluster; remove one", filepath.Base(found.path), filepath.Base(candidate)))
		}
		found = File{path: candidate, info: info}
	}
	if found.info == nil {
		return File{}, unknown(fmt.Sprintf("add %s.yaml to the server's kubeconfig folder, or use mcsync cluster add", name))
	}
	return found, nil
}

// Has reports whether the folder has a file for the cluster, whether or not that file can be used.
func (f *Folder) Has(name string) bool {
	_, err := f.Find(name)
	return err == nil || cluster.AsFault(err).Reason != appcontext.ReasonUnknownCluster
}

// Names lists the folder's clusters, in order.
func (f *Folder) Names() ([]string, error) {
	if f.dir == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(f.dir)
	if err != nil {
		return nil, fmt.Errorf("kubeconfig folder: %w", err)
	}
	f.listing.Lock()
	defer f.listing.Unlock()
	var names []string
	seen := map[string]sniffed{}
	for _, entry := range entries {
		file := entry.Name()
		ends := func(suffix string) bool { return strings.HasSuffix(file, suffix) }
		name := strings.TrimSuffix(file, suffixes[slices.IndexFunc(suffixes, ends)])
		if strings.HasPrefix(file, ".") || strings.Contains(file, `\`) || slices.ContainsFunc(backupSuffixes, ends) || appcontext.CheckName(name) != nil {
			continue
		}
		if name != file && entry.Type().IsRegular() {
			names = append(names, name)
			continue
		}
		path := filepath.Join(f.dir, file)
		info, err := os.Stat(path)
		if errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
			continue
		}
		// A file that cannot be looked at is listed, so that its fault is seen.
		if err == nil && name == file {
			if seen[file] = sniff(path, info, f.sniffed[file]); !seen[file].kubeconfig {
				continue
			}
		}
		names = append(names, name)
	}
	f.sniffed = seen
	slices.Sort(names)
	return slices.Compact(names), nil
}

// sniffed remembers whether a file with no suffix is a kubeconfig, or one of
// the certificates and tokens that lie beside them.
type sniffed struct {
	file       os.FileInfo
	kubeconfig bool
}

func sniff(path string, file os.FileInfo, last sniffed) sniffed {
	switch {
	case last.file != nil && unchanged(last.file, file):
		return last
	case last.kubeconfig:
		// It may be half written, and its cluster must not leave the fleet for that.
		return sniffed{file, true}
	case file.Size() > 8*MaxKubeconfigBytes:
		return sniffed{file, false}
	}
	raw, err := clientcmd.LoadFromFile(path)
	return sniffed{file, os.IsPermission(err) || err == nil && len(raw.Contexts) > 0}
}
