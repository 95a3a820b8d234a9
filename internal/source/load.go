// Package source makes a bundle of a user's files. It reads and decrypts them, fetches charts and builds
// kustomizations. A client does so as its user. A server does so in a child process, within [Flags.Bounds].
package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/source/artifact"
	"github.com/mcsync/mcsync/internal/source/pull"
	"github.com/mcsync/mcsync/internal/source/sops"
)

const stdinPath, stdinName = "-", "stdin"

// Flags are what the command line adds to the files.
type Flags struct {
	// Name is required without an app file, and overrides an app file's.
	Name string
	// Namespace is for objects that name none.
	Namespace string
	// Clusters or Selector is required without an app file, and refused with one.
	Clusters []string
	Selector string
	// TakeOver and Recreate turn those policies on for every app.
	TakeOver, Recreate bool
	// CorrectDrift, unless it is nil, sets that policy for every app.
	CorrectDrift *bool
	// Params are the values of parameters, as text.
	Params map[string]string
	// Values are the paths of values files, for a chart that has no app file.
	Values []string
	// DefaultName and DefaultSelector stand in for what is required without an app file.
	DefaultName, DefaultSelector string
	// PlainHTTP reaches the registry of an artifact without TLS.
	PlainHTTP bool
	// Bounds and SOPS are a server's. A client leaves them zero.
	Bounds pull.Bounds
	SOPS   *sops.Server
}

// Load packs one app file and all that it names, or else one chart, one kustomization
// or any manifests as one app. A path is a file, a folder, "-" for stdin, or an artifact's URL.
// dir is for [appfile.Accept], which is left to find the faults inside the files.
func Load(ctx context.Context, paths []string, stdin io.Reader, flags Flags) (b *bundle.Bundle, dir string, err error) {
	p := newPacker(ctx, flags)
	err = p.start(paths, stdin, flags)
	if err == nil {
		err = p.finish(paths[0], flags)
	}
	if err != nil {
		return nil, "", p.hide(err)
	}
	return p.bundle, p.dir, nil
}

// finish completes a bundle that has been started, and checks that the flags fit it.
func (p *packer) finish(path string, flags Flags) (err error) {
	switch {
	case p.exported && p.Checkout != "":
		err = p.checkUnhidden()
	case p.exported:
	case appfile.IsPlain(p.bundle):
		err = flags.forPlain().checkForPlain()
	default:
		err = errors.Join(appfile.Gather(p.bundle, p.dir, p.fetcher()), flags.checkForAppFile(path))
	}
	p.bundle.SetDecrypted(p.decrypter.Values())
	return cmp.Or(err, p.bundle.Check())
}

// AnyName is the name of what has none, and is only rendered. It is the one that `helm template` uses.
const AnyName = "release-name"

// Check finds all that [Load] and [appfile.Accept] would, at once, and counts the objects outside
// charts. It needs neither a name nor clusters. Only an app file or a chart has a definition.
func Check(ctx context.Context, paths []string, stdin io.Reader, flags Flags) (objects int, def *appfile.Definition, err error) {
	chart := len(paths) == 1 && isChart(paths[0])
	if chart {
		flags.DefaultName, flags.DefaultSelector = AnyName, appfile.AllClusters
	}
	p := newPacker(ctx, flags)
	if err = p.start(paths, stdin, flags); p.bundle == nil {
		return 0, nil, p.hide(err)
	}
	if err := p.checkUnhidden(); err != nil {
		return 0, nil, err
	}
	objects, faults := appfile.Validate(p.bundle, p.dir, p.fetcher())
	if err = errors.Join(err, faults); err == nil && (chart || !appfile.IsPlain(p.bundle)) {
		p.bundle.SetDecrypted(p.decrypter.Values())
		def, err = appfile.Accept(p.bundle, p.dir)
	}
	if err != nil {
		return 0, nil, p.hide(err)
	}
	return objects, def, nil
}

// LoadKinds reads a file that has only the key kinds, written as in an app file.
func LoadKinds(path string) ([]appcontext.KindRule, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return appfile.ParseKinds(path, content)
}

// start reads what -f names. Beside an error, the bundle has the manifests that it could read, if any.
func (p *packer) start(paths []string, stdin io.Reader, flags Flags) error {
	if len(paths) == 0 {
		return errors.New("no files: give an app file, or manifests, with -f")
	}
	plain := flags.forPlain()
	app := appfile.PlainApp{Name: plain.Name, Clusters: plain.Clusters, Selector: plain.Selector}
	var err error
	switch only := paths[0]; {
	case slices.ContainsFunc(paths, artifact.IsURL):
		return p.pull(paths, flags)
	case len(paths) == 1 && exportAt(only) != "":
		return p.readExport(exportAt(only), only, flags)
	case len(paths) == 1 && isChart(only):
		if len(flags.Params) > 0 {
			return errors.New("--set is for an app file's parameters: give a chart its values with --values FILE")
		}
		values := finder{reading: p.reading, size: &p.size}
		for _, path := range flags.Values {
			values.open(path)
		}
		if app.Values, err = values.files, errors.Join(values.errs...); err == nil {
			app.Chart, err = p.fetchChart(appfile.ChartSource{Chart: only}, ".")
		}
	case len(flags.Values) > 0:
		return errors.New("--values is for one chart that -f names: in an app file, list it under helm.valuesFiles")
	case len(paths) == 1 && isKustomization(only):
		var built []byte
		if built, err = p.kustomize(only); err == nil {
			app.Files = []appfile.File{{Name: only + " (as built)", Content: built}}
		}
	case len(paths) == 1 && !isFolder(only):
		app.Files, err = p.single(only, stdin)
	default:
		app.Files, err = p.several(paths, stdin)
	}
	if p.bundle == nil {
		if err != nil && len(app.Files) == 0 {
			return err
		}
		p.complete, p.bundle, flags = true, (&appfile.Plain{Apps: []appfile.PlainApp{app}}).Bundle(), plain
	}
	flags.setOn(p.bundle)
	return err
}

func (flags Flags) setOn(b *bundle.Bundle) {
	b.Name, b.Namespace, b.Params = flags.Name, flags.Namespace, flags.Params
	b.TakeOver, b.Recreate, b.CorrectDrift = flags.TakeOver, flags.Recreate, flags.CorrectDrift
}

// single begins the bundle if the file is an app file, and else returns it.
func (p *packer) single(path string, stdin io.Reader) ([]appfile.File, error) {
	found := p.find(path, stdin)
	if len(found.errs) > 0 {
		return nil, errors.Join(found.errs...)
	}
	file := found.files[0]
	switch is, err := appfile.Is(file.Content); {
	case is:
		name := filepath.Base(file.Name)
		p.dir, p.bundle = filepath.Dir(file.Name), &bundle.Bundle{AppFile: name, Files: map[string][]byte{name: file.Content}}
		if path != stdinPath {
			p.self, _ = os.Stat(path)
		}
		return nil, nil
	case err != nil:
		// It may be an app file, so asking for --name would mislead.
		if _, err := manifest.Parse(file.Name, file.Content); err != nil {
			return nil, err
		}
	}
	return found.files, nil
}

func (p *packer) several(paths []string, stdin io.Reader) ([]appfile.File, error) {
	var all finder
	for i, path := range paths {
		if path == stdinPath && slices.Contains(paths[:i], stdinPath) {
			all.errs = append(all.errs, errors.New(`"-" is given twice, and stdin can be read only once`))
			continue
		}
		found := p.find(path, stdin)
		all.files, all.errs = append(all.files, found.files...), append(all.errs, found.errs...)
	}
	all.refuseAppFiles()
	return all.files, errors.Join(all.errs...)
}

func (p *packer) find(path string, stdin io.Reader) *finder {
	found := &finder{reading: p.reading, size: &p.size}
	if path == stdinPath {
		found.read(stdinName, stdin)
	} else {
		found.path(path)
	}
	return found
}

func isChart(path string) bool {
	_, err := os.Stat(filepath.Join(path, "Chart.yaml"))
	return err == nil || strings.HasSuffix(path, ".tgz") || strings.HasSuffix(path, ".tar.gz")
}

func (flags Flags) forPlain() Flags {
	if flags.Name = cmp.Or(flags.Name, flags.DefaultName); len(flags.Clusters) == 0 {
		flags.Selector = cmp.Or(flags.Selector, flags.DefaultSelector)
	}
	return flags
}

func (flags Flags) checkForPlain() error {
	var errs []error
	if flags.Name == "" {
		errs = append(errs, errors.New("with no app file, the application needs a name: give --name"))
	}
	if len(flags.Clusters) == 0 && flags.Selector == "" {
		errs = append(errs, errors.New("with no app file, it needs clusters to go to: give --clusters or --selector"))
	}
	seen := map[string]int{}
	for _, name := range flags.Clusters {
		if seen[name]++; seen[name] == 2 && name != "" {
			errs = append(errs, fmt.Errorf("--clusters: cluster %.80q is listed twice; give each name once", name))
		}
	}
	return errors.Join(errs...)
}

func (flags Flags) checkForAppFile(path string) error {
	if path == stdinPath {
		path = stdinName
	}
	switch {
	case len(flags.Clusters) > 0:
		return fmt.Errorf("%s is an app file, which names its own clusters: leave out --clusters", path)
	case flags.Selector != "":
		return fmt.Errorf("%s is an app file, which names its own clusters: leave out --selector", path)
	}
	return nil
}
