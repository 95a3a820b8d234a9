package pull_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mcsync/mcsync/internal/render/helm/helmtest"
	"github.com/mcsync/mcsync/internal/source/pull"
)

func depending(name, dependencies string) helmtest.Files {
	files := helmtest.Chart(name, "1.0.0")
	files["Chart.yaml"] += "dependencies:\n" + dependencies
	return files
}

func TestMissingDependenciesAreFetched(t *testing.T) {
	home := helmtest.NewHome(t)
	repo, registry := helmtest.NewRepository(t, helmtest.Login{}), helmtest.NewRegistry(t, helmtest.Login{})
	home.AddRepository(helmtest.Entry{Name: "ours", URL: repo.URL})
	for _, v := range []string{"1.0.0", "1.1.0", "2.0.0"} {
		repo.Add(helmtest.Chart("db", v))
		registry.Push(helmtest.Chart("cache", v))
	}
	root := t.TempDir()
	helmtest.Chart("base", "1.0.0").Write(t, filepath.Join(root, "base"))
	depending("lib", "- {name: base, repository: file://../base}").Write(t, filepath.Join(root, "lib"))
	web := depending("web", fmt.Sprintf(`
- {name: db, version: ^1, repository: %[1]q}
- {name: db, alias: twin, version: ^1, repository: "@ours"}
- {name: db, alias: next, version: ^2, repository: "alias:ours"}
- {name: cache, version: 1.x, repository: %[2]q}
- {name: lib, version: 1.0.0, repository: file://../lib}
- {name: vendored, version: 1.0.0, repository: "@unknown"}
`, repo.URL, registry.URL))
	web["charts/vendored-1.0.0.tgz"] = string(helmtest.Chart("vendored", "1.0.0").Archive(t))
	dir := web.Write(t, filepath.Join(root, "web"))

	want := func(want ...string) {
		t.Helper()
		c := get(t, pull.Source{Chart: dir})
		loaded, err := c.Load()
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, sub := range loaded.Dependencies() {
			got = append(got, sub.Name()+" "+sub.Metadata.Version)
		}
		if !slices.Equal(got, want) || c["charts/lib/charts/base/Chart.yaml"] == nil {
			t.Errorf("got %q, want %q and lib's base", got, want)
		}
		if diff := cmp.Diff(c, get(t, pull.Source{Chart: dir})); diff != "" {
			t.Error(diff)
		}
	}
	want("cache 1.1.0", "db 1.1.0", "db 2.0.0", "lib 1.0.0", "vendored 1.0.0")

	helmtest.Files{"Chart.lock": fmt.Sprintf(`dependencies:
- {name: db, version: 1.0.0, repository: %[1]q}
- {name: db, version: 1.0.0, repository: %[1]q}
- {name: db, version: 2.0.0, repository: %[1]q}
- {name: cache, version: 1.0.0, repository: %[2]q}
- {name: lib, version: 1.0.0, repository: file://../lib}
`, repo.URL, registry.URL)}.Write(t, dir)
	want("cache 1.0.0", "db 1.0.0", "db 2.0.0", "lib 1.0.0", "vendored 1.0.0")

	if entries, err := os.ReadDir(filepath.Join(dir, "charts")); err != nil || len(entries) != 1 {
		t.Errorf("charts/ now has %v, %v", entries, err)
	}
}

func TestBadDependencies(t *testing.T) {
	helmtest.NewHome(t)
	root := t.TempDir()
	helmtest.Chart("db", "1.0.0").Write(t, filepath.Join(root, "db"))
	for want, dependency := range map[string]string{
		"names no repository":         "{name: db}",
		"helm repo add nope":          `{name: db, repository: "@nope"}`,
		"depends on itself":           "{name: web, repository: file://../web}",
		"the chart there is named db": "{name: cache, repository: file://../db}",
		"its version is 1.0.0":        "{name: db, version: 2.0.0, repository: file://../db}",
	} {
		wantError(t, pull.Source{Chart: depending("web", "- "+dependency).Write(t, filepath.Join(root, "web"))}, "dependency", want)
	}
	stale := depending("web", "- {name: db, version: ^1, repository: file://../db}")
	stale["Chart.lock"] = "dependencies: [{name: db, version: 0.9.0, repository: file://../db}]"
	wantError(t, pull.Source{Chart: stale.Write(t, filepath.Join(root, "web"))}, "helm dependency update")
}
