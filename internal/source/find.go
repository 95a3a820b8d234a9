package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

const (
	kustomization = `a Kustomize file, not a manifest; give its folder alone with -f, or under kustomize: in an app file`
	chart         = `a Helm chart's description, not a manifest; give its folder alone with -f, or under helm: in an app file`
)

// otherTools are files that mark a folder as input to another tool. The files
// beside them are patches and templates, which must not be applied as they are.
var otherTools = map[string]string{
	"kustomization.yaml": kustomization,
	"kustomization.yml":  kustomization,
	"Kustomization":      kustomization,
	"Chart.yaml":         chart,
	ExportIndex:          `the index of an export, not a manifest; give its folder alone with -f`,
}

var errNoManifests = errors.New("the folder holds no .yaml, .yml or .json file")

// size is what has been read, so that reading stops at a bundle's limits.
type size struct {
	files int
	bytes int64
}

func (s *size) add(name string, content []byte) error {
	s.files, s.bytes = s.files+1, s.bytes+int64(len(name)+len(content))
	return s.check()
}

func (s *size) check() error { return bundle.CheckSize(s.files, s.bytes) }

// A finder collects the manifest files at one path.
type finder struct {
	*reading
	// skip is left out of folders: an app file may name the folder that it is in.
	skip  fs.FileInfo
	size  *size
	files []appfile.File
	errs  []error
}

func (f *finder) path(path string) {
	info, err := f.stat(path)
	switch {
	case err != nil:
		f.fail(path, err)
	case !info.IsDir():
		f.file(path)
	default:
		f.folder(path, []fs.FileInfo{info})
		if len(f.files) == 0 && len(f.errs) == 0 && f.size.check() == nil {
			f.fail(path, errNoManifests)
		}
	}
}

// folder follows links, since a file that is passed over silently has its
// objects pruned. trail holds this folder and those above it.
func (f *finder) folder(folder string, trail []fs.FileInfo) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		f.fail(folder, err)
	}
	for _, entry := range entries {
		if f.size.check() != nil {
			return
		}
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		info, err := f.stat(path)
		switch {
		case err != nil:
			f.fail(path, err)
		case os.SameFile(info, f.skip):
		case slices.ContainsFunc(trail, func(above fs.FileInfo) bool { return os.SameFile(info, above) }):
			f.fail(path, errors.New("links to a folder that contains it"))
		case info.IsDir():
			f.folder(path, append(trail, info))
		case appfile.IsManifestName(entry.Name()), otherTools[entry.Name()] != "":
			f.file(path)
		}
	}
}

func (f *finder) file(path string) {
	if what := otherTools[filepath.Base(path)]; what != "" {
		f.errs = append(f.errs, fmt.Errorf("%s is %s", path, what))
		return
	}
	f.open(path)
}

func (f *finder) open(path string) {
	if f.size.check() != nil {
		return // and that has been reported
	}
	if err := f.Checkout.Check(path); err != nil {
		f.fail(path, err)
		return
	}
	file, err := os.Open(path)
	if err != nil {
		f.fail(path, err)
		return
	}
	defer func() { _ = file.Close() }()
	f.read(path, file)
}

func (f *finder) read(name string, r io.Reader) {
	content, err := io.ReadAll(io.LimitReader(r, manifest.MaxFileBytes+1))
	if err == nil && len(content) > manifest.MaxFileBytes {
		err = fmt.Errorf("larger than the limit of %d MiB for one file", manifest.MaxFileBytes>>20)
	}
	if err == nil {
		content, err = f.plain(name, content)
	}
	if err == nil {
		err = f.size.add(name, content)
	}
	if err != nil {
		f.fail(name, err)
		return
	}
	f.files = append(f.files, appfile.File{Name: name, Content: content})
}

func (f *finder) fail(path string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // It would repeat the path, after the name of a system call.
	}
	f.errs = append(f.errs, fmt.Errorf("%s: %w", path, err))
}

// refuseAppFiles leaves syntax errors to Parse, which reports them with the rest.
func (f *finder) refuseAppFiles() {
	f.files = slices.DeleteFunc(f.files, func(file appfile.File) bool {
		is, _ := appfile.Is(file.Content)
		if is {
			f.errs = append(f.errs, fmt.Errorf("%s is an app file, and cannot be mixed with manifests; give it alone with -f", file.Name))
		}
		return is
	})
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
