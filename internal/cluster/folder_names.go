package cluster

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/mcsync/mcsync/appcontext"
)

// MaxKubeconfigBytes is far more than one context with a chain of authorities takes.
const MaxKubeconfigBytes = 512 << 10

var (
	suffixes = []string{".yaml", ".kubeconfig", ""}
	// A selector that matched an editor's copy would install on one cluster twice.
	backupSuffixes = []string{"~", "#", ".bak", ".old", ".orig", ".swp", ".tmp"}
)

// sniffed remembers whether a file with no suffix is a kubeconfig, or one of
// the certificates and tokens that lie beside them.
type sniffed struct {
	file       os.FileInfo
	kubeconfig bool
}

// Has reports whether a file stands for the cluster, be it usable or not.
func (f *Folder) Has(name string) bool {
	_, _, err := f.find(name)
	return err == nil || AsFault(err).Reason != appcontext.ReasonUnknownCluster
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
