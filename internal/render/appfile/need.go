package appfile

import (
	"path"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/bundle"
)

// Wildcard stands in a [Need]'s path for an expression. No file's name holds it.
const Wildcard = "\x00"

// Use is what an app file wants with a path.
type Use int

// The uses. Manifests and Templates may be folders.
const (
	Manifests Use = iota
	Templates
	Values
	Patches
	Kustomization
	HelmChart
)

// TakesFolders reports whether a folder stands for the manifests in it.
func (u Use) TakesFolders() bool { return u == Manifests || u == Templates }

func (u Use) missing() string {
	switch u {
	case Kustomization:
		return "no such folder with a kustomization"
	case HelmChart:
		return "the chart is not in the bundle"
	case Values, Patches:
		return "no such file"
	}
	return "no such file or directory"
}

// A Need is something that an app file wants in its bundle.
type Need struct {
	Use Use
	// Path is clean, with slashes, and absolute or relative to the app file. For
	// a chart, it is the folder of the bundle that takes the chart's files.
	Path     string
	Optional bool
	Chart    ChartSource
}

// ChartSource is where a chart comes from.
type ChartSource struct {
	Chart, Repo, Version string
	PlainHTTP            bool
}

// KustomizeOutput names the file of a bundle that holds what a folder builds to.
// It is hidden, as charts are, so that no folder of manifests takes it in.
func KustomizeOutput(folder string) string { return path.Join(folder, ".kustomized") }

// IsManifestName reports whether a folder's file is taken for a manifest.
func IsManifestName(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name)))
}

// A Fetch adds what is needed to the bundle's files, or says why it cannot.
type Fetch func(Need) []error

// Gather completes a bundle that holds only its app file. It looks into the other
// files only after a fault, so as to report theirs too; otherwise [Accept] will.
func Gather(b *bundle.Bundle, dir string, fetch Fetch) error {
	r, d := readBundle(b, dir, true)
	if r.fetch(fetch); d != nil && len(r.faults) > 0 {
		d.isNew = true
		r.link(d, b, dir)
	}
	return r.err()
}

// Validate is [Gather], unless fetch is nil, and then [Accept]. It counts the objects
// in the files that are named, outside charts. A [Plain] needs no name and no clusters here.
func Validate(b *bundle.Bundle, dir string, fetch Fetch) (objects int, err error) {
	r, d := readBundle(b, dir, false)
	if r.fetch(fetch); d != nil {
		d.isNew = true
		r.link(d, b, dir)
	}
	if err := r.err(); err != nil {
		return 0, err
	}
	for _, ref := range r.references {
		for _, c := range ref.found {
			if objects += len(c.objects); ref.Use == Templates || ref.Use == Manifests || ref.Use == Kustomization {
				objects += len(c.documents)
			}
		}
	}
	return objects, nil
}

func (r *reader) fetch(fetch Fetch) {
	if fetch == nil {
		return
	}
	done := map[Need][]error{}
	for _, ref := range r.references {
		errs, ok := done[ref.Need]
		if !ok {
			errs = fetch(ref.Need)
			done[ref.Need] = errs
		}
		for _, err := range errs {
			ref.failed = true
			r.fail(ref.node, err)
		}
	}
}

// shown returns a file's name as the user would type it.
func shown(dir, name string) string {
	if dir == "" || path.IsAbs(name) {
		return name
	}
	return path.Join(dir, name)
}
