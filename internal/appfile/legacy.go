package appfile

// This file holds the entry points that package pack and Parse replace. Nothing else depends on it.

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/manifest"
	"github.com/mcsync/mcsync/internal/script"
)

// Spec is [Plain].
type Spec Plain

// Tree renders the spec to one resource per object, in install order.
func (s *Spec) Tree() (*appcontext.Tree, error) {
	d, err := Parse((*Plain)(s).Bundle(), "")
	if err != nil {
		return nil, err
	}
	tree := &appcontext.Tree{Meta: appcontext.Meta{CompositeApp: s.Name, Namespace: s.Namespace}, Kinds: s.Kinds}
	for _, app := range d.Apps {
		resolved, err := app.Resolve(Site{})
		if err != nil {
			return nil, err
		}
		branch, err := resolved.Branch(nil, script.Snapshot{})
		if err != nil {
			return nil, err
		}
		rendered := appcontext.App{Name: app.Name, Policy: app.Policy}
		for _, cluster := range app.Clusters {
			rendered.Clusters = append(rendered.Clusters, appcontext.Cluster{Name: cluster, Resources: slices.Clone(branch.Resources)})
		}
		tree.Apps = append(tree.Apps, rendered)
	}
	return tree, nil
}

// Check finds what is wrong with the files that [Load] would read, and counts their objects.
func Check(paths []string, stdin io.Reader) (int, error) {
	spec, _, err := read(paths, stdin, Flags{})
	if spec == nil {
		return 0, err
	}
	files := &Plain{Namespace: spec.Namespace, Apps: slices.DeleteFunc(spec.Apps, func(a PlainApp) bool { return len(a.Files) == 0 })}
	objects, more := Validate(files.Bundle(), "", nil)
	return objects, errors.Join(err, more)
}

// LoadKinds is [ParseKinds] for a path.
func LoadKinds(path string) ([]appcontext.KindRule, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return ParseKinds(path, content)
}

const stdinPath = "-"

// Flags are what the command line adds to the files.
type Flags struct {
	// Name is required with manifests, and overrides an app file's.
	Name string
	// Namespace is for objects that name none.
	Namespace string
	// Clusters is required with manifests, and refused with an app file.
	Clusters []string
	// TakeOver and Recreate turn those policies on for every app.
	TakeOver, Recreate bool
	// CorrectDrift, unless it is nil, sets that policy for every app.
	CorrectDrift *bool
}

// Load reads one app file and the files that it names, or else manifests that
// form one app. A path is a file, a folder, or "-" for stdin.
func Load(paths []string, stdin io.Reader, flags Flags) (*Spec, error) {
	spec, plain, err := read(paths, stdin, flags)
	if err == nil && plain {
		err = flags.checkForManifests()
	}
	if err != nil {
		return nil, err
	}
	for i := range spec.Apps {
		policy := &spec.Apps[i].Policy
		policy.TakeOver = policy.TakeOver || flags.TakeOver
		policy.Recreate = policy.Recreate || flags.Recreate
		if flags.CorrectDrift != nil {
			policy.CorrectDrift = *flags.CorrectDrift
		}
	}
	return spec, nil
}

// read returns, beside an error, as much of the spec as it could read, if any.
// plain is true for manifests without an app file.
func read(paths []string, stdin io.Reader, flags Flags) (spec *Spec, plain bool, err error) {
	if len(paths) == 0 {
		return nil, false, errors.New("no files: give an app file, or manifests, with -f")
	}
	var (
		files []File
		errs  []error
	)
	for i, path := range paths {
		var found finder
		switch {
		case path != stdinPath:
			found.path(path)
		case slices.Contains(paths[:i], stdinPath):
			errs = append(errs, errors.New(`"-" is given twice, and stdin can be read only once`))
		default:
			found.read("stdin", stdin)
		}
		files, errs = append(files, found.files...), append(errs, found.errs...)
	}

	if len(paths) == 1 && len(files) == 1 && !isFolder(paths[0]) {
		documents, err := appFileDocuments(files[0].Content)
		if documents != nil {
			spec, err := readAppFile(files[0].Name, documents, flags)
			return spec, false, err
		}
		if err != nil {
			// It may be an app file, so asking for --name would mislead.
			if _, err := manifest.Parse(files[0].Name, files[0].Content); err != nil {
				return nil, false, err
			}
		}
	} else {
		var refused []error
		files, refused = refuseAppFiles(files)
		errs = append(errs, refused...)
	}
	app := PlainApp{Name: flags.Name, Clusters: flags.Clusters, Files: files}
	return &Spec{Name: flags.Name, Namespace: flags.Namespace, Apps: []PlainApp{app}}, true, errors.Join(errs...)
}

func (flags Flags) checkForManifests() error {
	var errs []error
	if flags.Name == "" {
		errs = append(errs, errors.New("plain manifests need a name for the app: give --name"))
	}
	if len(flags.Clusters) == 0 {
		errs = append(errs, errors.New("plain manifests need clusters to go to: give --clusters"))
	}
	return errors.Join(errs...)
}

func refuseAppFiles(files []File) (manifests []File, errs []error) {
	for _, file := range files {
		// Syntax errors are left to Tree, which reports them with the rest.
		if documents, _ := appFileDocuments(file.Content); documents != nil {
			errs = append(errs, fmt.Errorf("%s is an app file, and cannot be mixed with manifests; give it alone with -f", file.Name))
		} else {
			manifests = append(manifests, file)
		}
	}
	return manifests, errs
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// readAppFile returns, beside an error, as much of the spec as it could read, if any.
func readAppFile(path string, documents []*yaml.Node, flags Flags) (*Spec, error) {
	r := &reader{path: path}
	if len(documents) > 1 {
		r.fail(documents[1], errors.New("an app file holds one document; manifests go in files of their own"))
		return nil, r.err()
	}
	root := r.mappingOf(documents[0], "an app file", "apiVersion", "kind", "name", "namespace", "takeOver", "recreate", "drift", "kinds", "apps")
	root.constant("apiVersion", apiVersion)
	root.constant("kind", kind)

	spec := &Spec{Name: flags.Name, Namespace: flags.Namespace}
	if flags.Name == "" || root.has("name") {
		if name := root.text("name"); name != nil {
			r.fail(name, checkLabel("name", name.Value))
			spec.Name = cmp.Or(flags.Name, name.Value)
		}
	}
	if root.has("namespace") {
		if namespace := root.text("namespace"); namespace != nil {
			r.fail(namespace, checkLabel("namespace", namespace.Value))
			spec.Namespace = cmp.Or(flags.Namespace, namespace.Value)
		}
	}
	if root.has("kinds") {
		spec.Kinds = r.kinds(root)
	}
	appNames, policy := nameSet{}, readPolicy(root, appcontext.Policy{})
	for _, node := range root.list("apps") {
		spec.Apps = append(spec.Apps, r.plainApp(node, appNames, policy))
	}

	err := r.err()
	if len(flags.Clusters) > 0 {
		err = errors.Join(err, fmt.Errorf("%s is an app file, which names its own clusters: leave out --clusters", path))
	}
	return spec, err
}

func (r *reader) plainApp(node *yaml.Node, appNames nameSet, defaults appcontext.Policy) PlainApp {
	fields := r.mappingOf(node, "an app", "name", "clusters", "manifests", "takeOver", "recreate", "drift")
	app := PlainApp{Policy: readPolicy(fields, defaults)}
	if name := fields.text("name"); name != nil {
		r.fail(name, appNames.addApp(name.Value))
		app.Name = name.Value
	}
	clusters := nameSet{}
	for _, cluster := range fields.texts("clusters") {
		r.fail(cluster, clusters.addCluster(cluster.Value))
		app.Clusters = append(app.Clusters, cluster.Value)
	}
	self, _ := os.Stat(r.path) // nil for stdin, which no folder holds
	paths := nameSet{}
	for _, entry := range fields.texts("manifests") {
		path := filepath.Clean(entry.Value)
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(r.path), path)
		}
		if paths[path] {
			r.fail(entry, fmt.Errorf("%s is listed twice", entry.Value))
			continue
		}
		paths[path] = true
		found := finder{skip: self}
		found.path(path)
		files, refused := refuseAppFiles(found.files)
		for _, err := range append(found.errs, refused...) {
			r.fail(entry, err)
		}
		app.Files = append(app.Files, files...)
	}
	return app
}

const (
	kustomization = `a Kustomize file, not a manifest; give the output of "kubectl kustomize" instead`
	chartFile     = `a Helm chart's description, not a manifest; give the output of "helm template" instead`
)

// otherTools are files that mark a folder as input to another tool. The files
// beside them are patches and templates, which must not be applied as they are.
var otherTools = map[string]string{
	"kustomization.yaml": kustomization,
	"kustomization.yml":  kustomization,
	"Kustomization":      kustomization,
	"Chart.yaml":         chartFile,
}

// A finder collects the manifest files at one path.
type finder struct {
	// skip is left out of folders: an app file may name the folder that it is in.
	skip  fs.FileInfo
	files []File
	errs  []error
}

func (f *finder) path(path string) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		f.fail(path, err)
	case !info.IsDir():
		f.file(path)
	default:
		f.folder(path, []fs.FileInfo{info})
		if len(f.files) == 0 && len(f.errs) == 0 {
			f.fail(path, errors.New("the folder holds no .yaml, .yml or .json file"))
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
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		switch {
		case err != nil:
			f.fail(path, err)
		case os.SameFile(info, f.skip):
		case slices.ContainsFunc(trail, func(above fs.FileInfo) bool { return os.SameFile(info, above) }):
			f.fail(path, errors.New("links to a folder that contains it"))
		case info.IsDir():
			f.folder(path, append(trail, info))
		case IsManifestName(path), otherTools[entry.Name()] != "":
			f.file(path)
		}
	}
}

func (f *finder) file(path string) {
	if what := otherTools[filepath.Base(path)]; what != "" {
		f.errs = append(f.errs, fmt.Errorf("%s is %s", path, what))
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
	switch {
	case err != nil:
		f.fail(name, err)
	case len(content) > manifest.MaxFileBytes:
		f.fail(name, fmt.Errorf("larger than the limit of %d MiB for one file", manifest.MaxFileBytes>>20))
	default:
		f.files = append(f.files, File{Name: name, Content: content})
	}
}

func (f *finder) fail(path string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // It would repeat the path, after the name of a system call.
	}
	f.errs = append(f.errs, fmt.Errorf("%s: %w", path, err))
}
