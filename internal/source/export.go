package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// ExportIndex is the file that makes a folder an export. The folder's other files are a whole bundle, with its charts fetched and its kustomizations built.
const ExportIndex = "mcsync-export.yaml"

const exportHeading = "# This folder has what was applied to make one revision. `mcsync apply -f FOLDER` applies it again.\n"

// exportIndex is what an export has besides its files.
type exportIndex struct {
	Application string `json:"application"`
	Revision    int64  `json:"revision"`
	AppFile     string `json:"appFile"`
	// These are the flags of the apply.
	Params       map[string]string `json:"params,omitempty"`
	Namespace    string            `json:"namespace,omitempty"`
	TakeOver     bool              `json:"takeOver,omitempty"`
	Recreate     bool              `json:"recreate,omitempty"`
	CorrectDrift *bool             `json:"correctDrift,omitempty"`
	// Names has, by their paths in the folder, what the app file calls the files that could not be put under those names.
	Names map[string]string `json:"names,omitempty"`
	// Hidden has the paths of the files in which a value is hidden.
	Hidden []string `json:"hidden,omitempty"`
	// Digest lets the server see that nothing has been changed.
	Digest string `json:"digest,omitempty"`
}

// WriteExport fills a folder, which must be empty if it exists, and returns the paths in it of the files that have values hidden.
func WriteExport(dir string, e bundle.Export) (hidden []string, _ error) {
	if entries, err := os.ReadDir(dir); len(entries) > 0 {
		return nil, fmt.Errorf("%s is not empty; name a new folder", dir)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	index := exportIndex{
		Application: e.Name, Revision: e.Revision, AppFile: e.AppFile, Digest: e.ExportedDigest, Names: map[string]string{},
		Params: e.Params, Namespace: e.Namespace, TakeOver: e.TakeOver, Recreate: e.Recreate, CorrectDrift: e.CorrectDrift,
	}
	for _, name := range slices.Sorted(maps.Keys(e.Files)) {
		at := name
		if given := appfile.PlainName(&e.Bundle, name); given != "" || !filepath.IsLocal(name) || name == ExportIndex || bundle.IsBookkeeping(name) {
			at = fmt.Sprintf("renamed/%d-%s", len(index.Names)+1, path.Base(filepath.ToSlash(cmp.Or(given, name))))
			index.Names[at] = name
		}
		if slices.Contains(e.HiddenFiles, name) {
			index.Hidden = append(index.Hidden, at)
		}
		if err := createFile(dir, at, e.Files[name]); err != nil {
			return nil, err
		}
	}
	// It comes last, so that a folder which was left half written is no export.
	text, _ := yaml.Marshal(index) // of strings, numbers and booleans
	return index.Hidden, createFile(dir, ExportIndex, append([]byte(exportHeading), text...))
}

// createFile never overwrites one, as two names that differ only in case would on some systems.
func createFile(dir, name string, content []byte) error {
	at := filepath.Join(dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(at), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(at, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

// exportAt returns the folder of the export that a path names, by that folder or by a file at its top. It is "" if there is none.
func exportAt(given string) string {
	dir := given
	if !isFolder(given) {
		dir = filepath.Dir(given)
	}
	if _, err := os.Lstat(filepath.Join(dir, ExportIndex)); err != nil || given == stdinPath {
		return ""
	}
	return dir
}

// readExport makes the bundle of an export's files as they are now. The flags win over its index.
func (p *packer) readExport(dir, given string, flags Flags) error {
	index, err := p.readIndex(filepath.Join(dir, ExportIndex))
	if err != nil {
		return err
	}
	switch file := filepath.Base(given); {
	case !isFolder(given) && file != index.AppFile && file != ExportIndex:
		return fmt.Errorf("%s is a part of the export in %s; give that folder with -f", given, dir)
	case len(flags.Clusters)+len(flags.Values) > 0 || flags.Selector != "":
		return fmt.Errorf("%s is an export, which has its clusters and values; leave out --clusters, --selector and --values", dir)
	}
	b := &bundle.Bundle{
		AppFile: index.AppFile, Files: map[string][]byte{}, Params: map[string]string{},
		Name: cmp.Or(flags.Name, index.Application), Namespace: cmp.Or(flags.Namespace, index.Namespace),
		TakeOver: flags.TakeOver || index.TakeOver, Recreate: flags.Recreate || index.Recreate, CorrectDrift: cmp.Or(flags.CorrectDrift, index.CorrectDrift),
	}
	maps.Copy(b.Params, index.Params)
	maps.Copy(b.Params, flags.Params)
	hides := slices.Contains(slices.Collect(maps.Values(b.Params)), manifest.Redacted)
	var bookkeeping []string
	err = fs.WalkDir(os.DirFS(dir), ".", func(at string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() || at == ExportIndex {
			return err
		}
		found := finder{reading: p.reading, size: &p.size}
		if found.open(filepath.Join(dir, at)); len(found.files) == 0 {
			return errors.Join(append(found.errs, p.size.check())...)
		}
		name, content := cmp.Or(index.Names[at], at), found.files[0].Content
		b.Files[name] = content
		if bundle.IsBookkeeping(name) && !strings.HasPrefix(name, bundle.ReturnedFolder) {
			bookkeeping = append(bookkeeping, name)
		} else if len(index.Hidden) > 0 && bytes.Contains(content, []byte(manifest.Redacted)) {
			hides = true
		}
		return nil
	})
	if err != nil {
		return err
	}
	if hides {
		b.ExportedRevision, b.ExportedDigest = index.Revision, index.Digest
	} else {
		maps.DeleteFunc(b.Files, func(name string, _ []byte) bool { return slices.Contains(bookkeeping, name) })
	}
	p.bundle, p.dir, p.complete, p.exported = b, dir, true, true
	return nil
}

func (p *packer) readIndex(at string) (index exportIndex, _ error) {
	found := finder{reading: p.reading, size: &size{}}
	if found.open(at); len(found.files) == 0 {
		return index, errors.Join(found.errs...)
	}
	text, err := manifest.DecodeText(found.files[0].Content)
	if err == nil {
		err = yaml.UnmarshalStrict(text, &index)
	}
	if err == nil && (index.Application == "" || index.AppFile == "" || index.Revision < 1) {
		err = errors.New("it must have application, revision and appFile")
	}
	if err != nil {
		return index, fmt.Errorf("%s: %w", at, err)
	}
	return index, nil
}

// checkUnhidden refuses an export that only the server which gave it can complete.
func (p *packer) checkUnhidden() error {
	if p.bundle == nil || p.bundle.ExportedRevision == 0 {
		return nil
	}
	return fmt.Errorf("%s is an export with hidden values, which only `mcsync apply` and `mcsync diff` can use; replace each %s with its value", p.dir, manifest.Redacted)
}
