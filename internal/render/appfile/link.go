package appfile

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/bundle"
)

// A linker finds and parses the files of a bundle that its app file names.
type linker struct {
	*reader
	bundle *bundle.Bundle
	dir    string
	names  []string // sorted
	parsed map[fileUse]*content
	work   int
}

type fileUse struct {
	name   string
	use    Use
	expand bool
}

func (r *reader) link(d *Definition, b *bundle.Bundle, dir string) {
	l := &linker{reader: r, bundle: b, dir: dir, names: slices.Sorted(maps.Keys(b.Files)), parsed: map[fileUse]*content{}}
	for _, ref := range r.references {
		if !ref.failed {
			l.find(ref)
		}
		if l.work > maxLinks {
			r.fail(ref.node, fmt.Errorf("the paths lead to more than the limit of %d files and objects in all", maxLinks))
			return
		}
	}
	for _, a := range d.Apps {
		if contents, ok := a.fixedContents(); ok {
			_, err := a.objectSet(contents, nil)
			r.failElsewhere(err)
		}
		r.checkPlans(a)
	}
	for _, o := range d.overrides {
		for _, entry := range o.Patches {
			r.checkPatch(entry)
		}
	}
	if d.isNew {
		r.vet(d, dir)
	}
}

func (l *linker) find(ref *reference) {
	ref.found = map[string]*content{}
	candidates := []string{ref.Path}
	if ref.path != nil {
		candidates = l.matches(ref.Path)
	}
	for _, name := range candidates {
		if c := l.load(ref, name); c != nil {
			ref.found[name] = c
		}
	}
	if len(ref.found) == 0 && !ref.Optional {
		ref.failed = true
		l.fail(ref.node, fmt.Errorf("%s: %s", shown(l.dir, strings.ReplaceAll(ref.Path, Wildcard, "*")), ref.Use.missing()))
	}
}

// startingWith returns the names that have a prefix.
func (l *linker) startingWith(prefix string) []string {
	start, _ := slices.BinarySearch(l.names, prefix)
	end := start
	for end < len(l.names) && strings.HasPrefix(l.names[end], prefix) {
		end++
	}
	l.work += end - start
	return l.names[start:end]
}

// matches returns the files and folders that fit a pattern.
func (l *linker) matches(pattern string) []string {
	prefix, _, _ := strings.Cut(pattern, Wildcard)
	depth, fits, found := strings.Count(pattern, "/")+1, Matcher(pattern), nameSet{}
	for _, name := range l.startingWith(prefix) {
		if parts := strings.Split(name, "/"); len(parts) >= depth && name != l.bundle.AppFile {
			if candidate := strings.Join(parts[:depth], "/"); fits(candidate) {
				found[candidate] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// manifestsIn returns a folder's manifests in the order in which it is walked.
func (l *linker) manifestsIn(folder string) []string {
	prefix := strings.TrimSuffix(folder, "/") + "/"
	if folder == "." {
		prefix = ""
	}
	var names []string
	for _, name := range l.startingWith(prefix) {
		inside := "/" + name[len(prefix):]
		if IsManifestName(name) && name != l.bundle.AppFile && !strings.Contains(inside, "/.") && !strings.HasPrefix(inside, "//") {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return slices.Compare(strings.Split(a, "/"), strings.Split(b, "/")) })
	return names
}

// load returns nil if there is nothing at a path.
func (l *linker) load(ref *reference, name string) *content {
	if ref.Use == HelmChart {
		return l.chartIn(name)
	}
	label := shown(l.dir, name)
	if ref.Use == Kustomization {
		name, label = KustomizeOutput(name), label+" (as built)"
	}
	if ref.shownAs != nil {
		label = *ref.shownAs
	}
	if _, ok := l.bundle.Files[name]; ok {
		return l.file(ref, name, label)
	}
	if !ref.Use.TakesFolders() {
		return nil
	}
	var all *content
	for _, name := range l.manifestsIn(path.Clean(name)) {
		if all == nil {
			all = &content{}
		}
		c := l.file(ref, name, shown(l.dir, name))
		all.objects, all.documents = append(all.objects, c.objects...), append(all.documents, c.documents...)
		all.digests = append(all.digests, c.digests...)
	}
	return all
}

// file parses each file once, and notes its faults once.
func (l *linker) file(ref *reference, name, label string) *content {
	c, done := l.parsed[fileUse{name, ref.Use, ref.expand}]
	if !done && l.work <= maxLinks {
		var err error
		c, err = l.parse(ref, label, l.bundle.Files[name])
		l.failElsewhere(err)
		l.parsed[fileUse{name, ref.Use, ref.expand}] = c
	}
	if c == nil {
		ref.failed = true
		return &content{}
	}
	l.work += len(c.digests) + 1
	return c
}

func (l *linker) chartIn(folder string) *content {
	if c, done := l.parsed[fileUse{name: folder, use: HelmChart}]; done {
		return c
	}
	files, digests := map[string][]byte{}, map[string]string{}
	for _, name := range l.startingWith(folder + "/") {
		inside := name[len(folder)+1:]
		files[inside], digests[inside] = l.bundle.Files[name], bundle.Digest(l.bundle.Files[name])
	}
	if len(files) == 0 {
		return nil
	}
	c := &content{files: files, digests: []string{digest(digests)}}
	l.parsed[fileUse{name: folder, use: HelmChart}] = c
	return c
}
