package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/render/appfile"
)

// A packer adds what an app file needs to its bundle.
type packer struct {
	*reading
	bundle *bundle.Bundle
	// complete is set if there is no app file, or if the bundle is an artifact's.
	complete bool
	// exported is set if the bundle is an export's, which has its own name and clusters.
	exported bool
	dir      string
	// self is the app file, and nil for stdin.
	self fs.FileInfo
	size size
}

func (p *packer) fetcher() appfile.Fetch {
	if p.complete {
		return nil
	}
	return func(need appfile.Need) []error {
		switch {
		case p.ctx.Err() != nil:
			return []error{p.ctx.Err()}
		case p.size.check() != nil:
			return []error{errors.New("not read, since the bundle is past its limits")}
		case need.Use == appfile.HelmChart:
			return p.chart(need)
		case strings.Contains(need.Path, appfile.Wildcard):
			return p.matches(need)
		}
		if err := p.Checkout.Check(p.onDisk(need.Path)); err != nil {
			return []error{fmt.Errorf("%s: %w", p.onDisk(need.Path), err)}
		}
		if _, err := os.Lstat(p.onDisk(need.Path)); need.Optional && errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return p.path(need.Use, need.Path)
	}
}

func (p *packer) onDisk(name string) string {
	if name = filepath.FromSlash(name); filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(p.dir, name)
}

// add counts a file once, however often it is named.
func (p *packer) add(name string, content []byte) error {
	if _, ok := p.bundle.Files[name]; ok {
		return nil
	}
	p.bundle.Files[name] = content
	return p.size.add(name, content)
}

func (p *packer) path(use appfile.Use, name string) []error {
	root := p.onDisk(name)
	if use == appfile.Kustomization {
		built, err := p.kustomize(root)
		if err == nil {
			err = p.add(appfile.KustomizeOutput(name), built)
		}
		return errorList(err)
	}
	found := &finder{reading: p.reading, skip: p.self, size: &size{}}
	if use.TakesFolders() {
		found.path(root)
		found.refuseAppFiles()
	} else {
		found.open(root)
	}
	for _, file := range found.files {
		inside, err := filepath.Rel(root, file.Name)
		if err == nil {
			err = p.add(path.Join(name, filepath.ToSlash(inside)), file.Content)
		}
		if err != nil {
			found.fail(file.Name, err)
			break
		}
	}
	return found.errs
}

// matches packs all that a path with expressions may come to name.
func (p *packer) matches(need appfile.Need) []error {
	names, errs := p.glob(need.Path)
	for _, name := range names {
		disk := p.onDisk(name)
		info, err := p.stat(disk)
		switch {
		case p.size.check() != nil:
			return errs
		case err != nil: // a broken link, which reading reports
		case os.SameFile(info, p.self),
			need.Use == appfile.Kustomization && !isKustomization(disk),
			info.IsDir() && (need.Use == appfile.Values || need.Use == appfile.Patches),
			!info.IsDir() && strings.HasSuffix(need.Path, appfile.Wildcard) && !appfile.IsManifestName(name):
			continue
		}
		errs = append(errs, slices.DeleteFunc(p.path(need.Use, name), func(err error) bool { return errors.Is(err, errNoManifests) })...)
	}
	if len(names) == 0 && len(errs) == 0 && !need.Optional {
		return []error{fmt.Errorf("%s: nothing matches", p.onDisk(strings.ReplaceAll(need.Path, appfile.Wildcard, "*")))}
	}
	return errs
}

// glob is not the standard library's, which passes over a folder that it cannot read.
func (p *packer) glob(pattern string) (names []string, errs []error) {
	if !strings.Contains(pattern, appfile.Wildcard) {
		return []string{pattern}, nil
	}
	folders, errs := p.glob(path.Dir(pattern))
	fits := appfile.Matcher(path.Base(pattern))
	for _, folder := range folders {
		if err := p.Checkout.Check(p.onDisk(folder)); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", p.onDisk(folder), err))
			continue
		}
		if !isFolder(p.onDisk(folder)) {
			continue
		}
		entries, err := os.ReadDir(p.onDisk(folder))
		errs = append(errs, errorList(err)...)
		for _, entry := range entries {
			if fits(entry.Name()) {
				names = append(names, path.Join(folder, entry.Name()))
			}
		}
	}
	return names, errs
}

func (p *packer) chart(need appfile.Need) []error {
	files, err := p.fetchChart(need.Chart, p.dir)
	for name, content := range files {
		if err == nil {
			err = p.add(need.Path+"/"+name, content)
		}
	}
	return errorList(err)
}

func errorList(err error) []error {
	if err == nil {
		return nil
	}
	return []error{err}
}
