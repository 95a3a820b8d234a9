package pull_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/render/helm/helmtest"
	"github.com/mcsync/mcsync/internal/source/pull"
)

var (
	published = []string{"1.2.0", "1.10.0", "2.0.0+build.1", "1.9.0", "3.0.0-rc.1"}
	chosen    = map[string]string{
		"": "2.0.0+build.1", "1.2.0": "1.2.0", "^1": "1.10.0", "1.9": "1.9.0",
		"2.0.0+build.1": "2.0.0+build.1", ">0.0.0-0": "3.0.0-rc.1",
	}
)

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func TestRepository(t *testing.T) {
	home := helmtest.NewHome(t)
	repo := helmtest.NewRepository(t, login)
	var archive string
	for _, v := range published {
		archive = repo.Add(helmtest.Chart("web", v))
	}
	withLogin := func(password string) string { return strings.Replace(repo.URL, "://", "://ann:"+password+"@", 1) }
	wantError(t, pull.Source{Chart: "web", Repo: repo.URL}, "chart web in "+repo.URL, "unauthorized", "helm repo add")
	wantError(t, pull.Source{Chart: "web", Repo: withLogin("wrong-hunter2") + "?token=hunter2"}, "unauthorized")
	wantVersion(t, pull.Source{Chart: "web", Repo: withLogin(login.Password), Version: "1.2.0"}, "1.2.0")

	home.AddRepository(helmtest.Entry{Name: "ours", URL: repo.URL + "/", Username: login.Username, Password: login.Password})
	for version, want := range chosen {
		wantVersion(t, pull.Source{Chart: "web", Repo: repo.URL, Version: version}, want)
		wantVersion(t, pull.Source{Chart: "ours/web", Version: version}, want)
	}
	wantVersion(t, pull.Source{Chart: archive}, "3.0.0-rc.1")
	wantError(t, pull.Source{Chart: "ours/db"}, "chart ours/db", "not found")
	wantError(t, pull.Source{Chart: "ours/web", Version: "9"}, "no matching version", "1.10.0")
	wantError(t, pull.Source{Chart: "ours/web", Version: "newest"}, "not a version or a constraint")
	wantError(t, pull.Source{Chart: repo.URL + "/nope.tgz"}, "not found")
}

func TestRepositoryWithItsOwnCA(t *testing.T) {
	home := helmtest.NewHome(t)
	repo := helmtest.NewTLSRepository(t, helmtest.Login{})
	archive := repo.Add(helmtest.Chart("web", "1.0.0"))
	wantError(t, pull.Source{Chart: archive}, "certificate")
	home.AddRepository(helmtest.Entry{Name: "ours", URL: repo.URL, CAFile: repo.CAFile})
	wantVersion(t, pull.Source{Chart: archive}, "1.0.0")
	wantVersion(t, pull.Source{Chart: "web", Repo: repo.URL}, "1.0.0")
}

func TestPasswordStaysWithItsHost(t *testing.T) {
	home := helmtest.NewHome(t)
	elsewhere := helmtest.NewRepository(t, login).Add(helmtest.Chart("web", "1.0.0"))
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/index.yaml" {
			http.Redirect(w, r, elsewhere, http.StatusFound)
			return
		}
		fmt.Fprintf(w, "apiVersion: v1\nentries: {linked: [{version: 1.0.0, urls: [%q]}], moved: [{version: 1.0.0, urls: [a.tgz]}]}", elsewhere)
	})
	home.AddRepository(helmtest.Entry{Name: "strict", URL: url, Username: login.Username, Password: login.Password})
	home.AddRepository(helmtest.Entry{Name: "lax", URL: url, Username: login.Username, Password: login.Password, PassCredentialsAll: true})
	for _, name := range []string{"linked", "moved"} {
		wantError(t, pull.Source{Chart: "strict/" + name}, "unauthorized")
		wantVersion(t, pull.Source{Chart: "lax/" + name}, "1.0.0")
	}
}

func TestRegistry(t *testing.T) {
	home := helmtest.NewHome(t)
	registry := helmtest.NewRegistry(t, login)
	digests := map[string]string{}
	for _, v := range published {
		digests[v] = registry.Push(helmtest.Chart("web", v))
	}
	web := registry.URL + "/web"
	wantError(t, pull.Source{Chart: web}, "chart "+web, "unauthorized", "helm registry login "+registry.Host)
	home.DockerLogin(registry.Host, login)
	wantVersion(t, pull.Source{Chart: web + ":1.2.0"}, "1.2.0")
	home.RegistryLogin(registry.Host, helmtest.Login{Username: "ann", Password: "wrong-hunter2"})
	wantError(t, pull.Source{Chart: web + ":1.2.0"}, "unauthorized")
	home.RegistryLogin(registry.Host, login)

	for version, want := range chosen {
		wantVersion(t, pull.Source{Chart: web, Version: version}, want)
	}
	wantVersion(t, pull.Source{Chart: "web", Repo: registry.URL, Version: "1.9.0", PlainHTTP: true}, "1.9.0")
	wantVersion(t, pull.Source{Chart: web + "@" + digests["1.9.0"]}, "1.9.0")
	wantVersion(t, pull.Source{Chart: web + ":1.9.0@" + digests["1.9.0"]}, "1.9.0")
	wantError(t, pull.Source{Chart: web + "@" + digests["1.9.0"], Version: "1.2.0"}, "its version is 1.9.0")
	wantError(t, pull.Source{Chart: web + ":1.2.0", Version: "1.9.0"}, "disagree")
	wantError(t, pull.Source{Chart: web, Version: "9.0.0"}, "not found")
	wantError(t, pull.Source{Chart: registry.URL + "/db"}, "not found")

	// The login is "hunter2", with no user.
	dir := helmtest.Files{"config.json": fmt.Sprintf(`{"auths": {%q: {"auth": "aHVudGVyMg=="}}}`, registry.Host)}.Write(t, t.TempDir())
	t.Setenv("HELM_REGISTRY_CONFIG", filepath.Join(dir, "config.json"))
	wantError(t, pull.Source{Chart: web}, "damaged")
}

func TestBadServers(t *testing.T) {
	helmtest.NewHome(t)
	page := serve(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") })
	wantError(t, pull.Source{Chart: "web", Repo: page}, "not the index of a chart repository")
	wantError(t, pull.Source{Chart: page + "/web.tgz"}, "not a chart archive")
	huge := serve(t, func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "1000000000") })
	wantError(t, pull.Source{Chart: "web", Repo: huge}, "limit of 100 MiB")
	wantError(t, pull.Source{Chart: strings.Replace(huge, "http", "oci", 1) + "/web:1.0.0"}, "limit of 100 MiB")
}

func TestCancel(t *testing.T) {
	helmtest.NewHome(t)
	for _, scheme := range []string{"http", "oci"} {
		ctx, cancel := context.WithCancel(t.Context())
		url := serve(t, func(_ http.ResponseWriter, r *http.Request) {
			cancel()
			<-r.Context().Done()
		})
		_, err := pull.Chart(ctx, pull.Source{Chart: "web", Repo: strings.Replace(url, "http", scheme, 1)})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", scheme, err)
		}
	}
}
