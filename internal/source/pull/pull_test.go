package pull_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mcsync/mcsync/internal/render/helm"
	"github.com/mcsync/mcsync/internal/render/helm/helmtest"
	"github.com/mcsync/mcsync/internal/source/pull"
)

var login = helmtest.Login{Username: "ann", Password: "right-hunter2"}

func get(t *testing.T, s pull.Source) helm.Chart {
	t.Helper()
	c, err := pull.Chart(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func wantVersion(t *testing.T, s pull.Source, want string) {
	t.Helper()
	meta, err := get(t, s).Metadata()
	if err != nil || meta.Version != want {
		t.Errorf("%s: got %+v, %v; want version %s", s, meta, err, want)
	}
}

func wantError(t *testing.T, s pull.Source, parts ...string) {
	t.Helper()
	_, err := pull.Chart(t.Context(), s)
	if err == nil {
		t.Fatalf("%s: no error", s)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q lacks %q", err, part)
		}
	}
	if strings.Contains(err.Error(), "hunter2") {
		t.Errorf("%q shows a password", err)
	}
}

func TestFolderAndArchiveAgree(t *testing.T) {
	helmtest.NewHome(t)
	files := helmtest.Chart("web", "1.0.0")
	files["Chart.yaml"] = "\ufeff# A comment.\r\n" + files["Chart.yaml"]
	files[".helmignore"] = "*.bak\nprivate/\n"
	files["a.bak"], files["private/key"], files["files/kept"] = "x", "x", "x"
	files["values.schema.json"] = `{"type": "object"}`
	db := helmtest.Chart("db", "2.0.0")
	db["charts/disk-3.0.0.tgz"] = string(helmtest.Chart("disk", "3.0.0").Archive(t))
	files["charts/db-2.0.0.tgz"] = string(db.Archive(t))
	dir := t.TempDir()
	files.Write(t, filepath.Join(dir, "web"))
	helmtest.Files{"web.tgz": string(files.Archive(t))}.Write(t, dir)

	folder := get(t, pull.Source{Chart: "web", Dir: dir})
	if diff := cmp.Diff(folder, get(t, pull.Source{Chart: filepath.Join(dir, "web.tgz"), Dir: "elsewhere"})); diff != "" {
		t.Error(diff)
	}
	for name, want := range map[string]bool{"a.bak": false, "private/key": false, "files/kept": true, "charts/db/charts/disk/values.yaml": true} {
		if _, got := folder[name]; got != want {
			t.Errorf("has %s: %v", name, got)
		}
	}
}

func TestSymlinksAreFollowed(t *testing.T) {
	dir := helmtest.Files{"shared/x.txt": "shared"}.Write(t, t.TempDir())
	helmtest.Chart("web", "1.0.0").Write(t, filepath.Join(dir, "web"))
	if err := os.Symlink("../shared", filepath.Join(dir, "web", "files")); err != nil {
		t.Fatal(err)
	}
	if got := get(t, pull.Source{Chart: "web", Dir: dir})["files/x.txt"]; string(got) != "shared" {
		t.Errorf("got %q", got)
	}
}

func TestBadSources(t *testing.T) {
	helmtest.NewHome(t)
	dir := helmtest.Files{"empty/x": "", "values.yaml": "a: b", "huge.tgz": ""}.Write(t, t.TempDir())
	if err := os.Truncate(filepath.Join(dir, "huge.tgz"), helm.MaxChartSize+1); err != nil {
		t.Fatal(err)
	}
	helmtest.Chart("web", "1.0.0").Write(t, filepath.Join(dir, "web"))
	for want, s := range map[string]pull.Source{
		"no chart is named":              {},
		"nope does not exist":            {Chart: "./nope"},
		"no repository named bitnami":    {Chart: "bitnami/redis"},
		"Chart.yaml file is missing":     {Chart: "empty"},
		"not a chart archive":            {Chart: "values.yaml"},
		"limit of 100 MiB":               {Chart: "huge.tgz"},
		"its version is 1.0.0, not 2.x":  {Chart: "web", Version: "2.x"},
		"s3:// needs a Helm plugin":      {Chart: "web", Repo: "s3://bucket"},
		"charts is not a URL":            {Chart: "web", Repo: "charts"},
		"takes no repo":                  {Chart: "oci://charts.invalid/web", Repo: "https://charts.invalid"},
		"takes no credentials":           {Chart: "oci://ann:hunter2@charts.invalid/web"},
		"not of the form oci://":         {Chart: "oci://charts.invalid"},
		"https://charts.invalid is not ": {Chart: "web", Repo: "https://ann:hunter2/%@charts.invalid"},
	} {
		s.Dir = dir
		wantError(t, s, want)
	}
}

func TestIsLocal(t *testing.T) {
	home := helmtest.NewHome(t)
	home.AddRepository(helmtest.Entry{Name: "stable", URL: "https://charts.invalid"})
	dir := helmtest.Files{"stable/here/Chart.yaml": ""}.Write(t, t.TempDir())
	for s, want := range map[pull.Source]bool{
		{Chart: "stable/here"}:                         true,
		{Chart: "charts/missing"}:                      true,
		{Chart: "stable/web"}:                          false,
		{Chart: "stable", Repo: "https://any.invalid"}: false,
		{Chart: "oci://charts.invalid/web"}:            false,
		{Chart: "https://charts.invalid/web.tgz"}:      false,
	} {
		if s.Dir = dir; pull.IsLocal(s) != want {
			t.Errorf("IsLocal(%s) is not %v", s, want)
		}
	}
}
