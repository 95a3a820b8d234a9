package source_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/source"
)

const (
	header   = "apiVersion: mcsync/v1\nkind: CompositeApp\nname: shop\n"
	smallest = header + "apps:\n  - name: web\n    clusters: [core+eu]\n    manifests: [web/]\n"
)

var shop = source.Flags{Name: "shop", Clusters: []string{"a", "b"}}

func pod(name string) string { return "apiVersion: v1\nkind: Pod\nmetadata: {name: " + name + "}\n" }

// files maps paths to their content, or to "-> target" for a link.
type files map[string]string

// enter makes the files, and web/pod.yaml, in a new working directory.
func (f files) enter(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	write := func(path, content string) {
		err := os.MkdirAll(filepath.Dir(path), 0o700)
		if target, isLink := strings.CutPrefix(content, "-> "); err == nil && isLink {
			err = os.Symlink(target, path)
		} else if err == nil {
			err = os.WriteFile(path, []byte(content), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	write("web/pod.yaml", pod("a"))
	for path, content := range f {
		write(path, content)
	}
}

func parse(t *testing.T, paths, stdin string, flags source.Flags) (*appfile.Definition, error) {
	b, dir, err := source.Load(t.Context(), strings.Fields(paths), strings.NewReader(stdin), flags)
	if err != nil {
		return nil, err
	}
	return appfile.Parse(b, dir)
}

// load returns in one line what the cluster paris would get, or else the error.
func load(t *testing.T, paths, stdin string, flags source.Flags) string {
	d, err := parse(t, paths, stdin, flags)
	if err != nil {
		return err.Error()
	}
	summary := d.Name + "/" + d.Namespace
	for _, app := range d.Apps {
		summary += fmt.Sprintf(" | %s on %v%s:", app.Name, app.Clusters, app.Selector)
		resolved, err := app.Resolve(appfile.Site{Name: "paris", Labels: map[string]string{"env": "prod"}})
		if err != nil {
			return err.Error()
		}
		if chart := resolved.Chart; chart != nil {
			summary += fmt.Sprintf(" %d files, %s", len(chart.Files), chart.Values)
			continue
		}
		branch, err := resolved.Render(nil, state.LastApplied{})
		if err != nil {
			return err.Error()
		}
		for _, resource := range branch.Resources {
			summary += " " + strings.TrimSuffix(resource.Name, "+Pod")
		}
	}
	return summary
}
