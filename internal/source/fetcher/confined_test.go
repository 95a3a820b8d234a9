package fetcher_test

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/render/helm/helmtest"
	"github.com/mcsync/mcsync/internal/source"
	"github.com/mcsync/mcsync/internal/source/artifact"
	"github.com/mcsync/mcsync/internal/source/fetcher"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func appFile(content string) string {
	return "apiVersion: mcsync/v1\nkind: CompositeApp\nname: shop\napps:\n  - {name: web, clusters: [c1], " + content + "}\n"
}

const chartYAML = "{apiVersion: v2, name: web, version: 1.0.0}\n"

func TestACommitSeesOnlyItsCheckout(t *testing.T) {
	t.Parallel()
	private := helmtest.Chart("private", "1.0.0").Write(t, t.TempDir())
	secret := filepath.Join(private, "secret.yaml")
	if err := os.WriteFile(secret, []byte(configMap("the server's own")), 0o600); err != nil {
		t.Fatal(err)
	}
	up := strings.Repeat("../", 20) + strings.TrimPrefix(secret, "/")
	web := serve(t, func(http.ResponseWriter, *http.Request) {
		t.Error("a commit has made the server call a host that nobody named")
	})
	const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
	const outside, link, submodule, lfs = "outside the repository", "is a link that leads out of the repository", "vendor/platform is a submodule", "Git LFS pointer"

	all := files{
		"absolute.yaml": appFile("manifests: [" + secret + "]"), "up.yaml": appFile("manifests: [" + up + "]"),
		"optional.yaml": appFile("manifests: [ok.yaml, {path: '../${{ cluster.name }}.yaml', optional: true}]"),
		"ok.yaml":       configMap("fine"), "inside/link.yaml": "->../ok.yaml",
		"links/a.yaml": "->" + secret, "relative/a.yaml": "->" + up, "folder": "->" + private, "self": "->.", "through/a.yaml": "->../self/..",
		"chart.yaml":   appFile("helm: {chart: " + private + "}"),
		"c/Chart.yaml": chartYAML, "c/templates/a.yaml": "->" + secret,
		"d/Chart.yaml":          "{apiVersion: v2, name: web, version: 1.0.0, dependencies: [{name: private, version: 1.0.0, repository: 'file://" + private + "'}]}",
		"k1/kustomization.yaml": "resources: [../../objects]",
		"k2/kustomization.yaml": "resources: [a.yaml]", "k2/a.yaml": "->" + secret,
		"k3/kustomization.yaml": "configMapGenerator: [{name: a, files: [" + secret + "]}]",
		"k4/kustomization.yaml": "resources: ['" + web.URL + "/a.yaml']",
		"k5/kustomization.yaml": "patches: [{path: '" + web.URL + "/a.yaml'}]",
		"k6/kustomization.yaml": "resources: ['file://" + private + "']",
		"k7/kustomization.yaml": "resources: [../vendor/platform/base]",
		"remote.yaml":           appFile("helm: {chart: web, repo: '" + web.URL + "'}"),
		"oci.yaml":              appFile("helm: {chart: 'oci://" + web.Listener.Addr().String() + "/web', version: 1.0.0}"),
		"sub.yaml":              appFile("manifests: [ok.yaml, {path: 'vendor/platform/${{ cluster.name }}.yaml', optional: true}]"),
		"vendor/a.yaml":         configMap("beside a submodule"),
		"lfs/a.yaml":            pointer, "e/Chart.yaml": chartYAML, "e/charts/db-1.0.0.tgz": pointer,
	}
	repo := testenv.NewRepository(t)
	repo.Git("update-index", "--add", "--cacheinfo", "160000,"+repo.Commit("Everything", all)+",vendor/platform")
	repo.Git("commit", "--message", "Add a submodule")

	url := repo.Serve()
	spec, hosts, f := plain(url, ".").open(t)
	found, _ := f.Resolve(t.Context(), []string{""})
	if failures := f.Fetch(t.Context(), []gitops.Resolved{found[""].Resolved}); len(failures) > 0 {
		t.Fatal(failures)
	}
	pack := func(path string) (fetcher.Packed, *gitops.Problem) {
		job := fetcher.Job{Spec: spec, Commit: found[""].Commit, Hosts: hosts}
		if job.Spec.Path = path; strings.Contains(all[path], "CompositeApp") {
			job.Spec.Clusters = nil
		}
		return f.Pack(t.Context(), job)
	}
	for path, why := range map[string]string{
		"absolute.yaml": outside, "up.yaml": outside, "optional.yaml": outside, "chart.yaml": outside, "d": outside, "k1": outside, "k3": outside,
		"links": link, "relative": link, "folder": link, "folder/secret.yaml": link, "through": link, "c": link, "k2": link,
		"k4": "is a remote base", "k5": "fetches no remote file", "k6": "is a remote base",
		"k7": submodule, "sub.yaml": submodule, "vendor": submodule, "vendor/platform/app.yaml": submodule,
		"lfs": lfs, "e": lfs, "absent": "absent: no such file",
	} {
		_, problem := pack(path)
		wantProblem(t, path, problem, gitops.Invalid, why)
	}
	for _, path := range []string{"remote.yaml", "oci.yaml"} {
		_, problem := pack(path)
		wantProblem(t, path, problem, gitops.HostNotAllowed, web.Listener.Addr().String())
	}
	if packed, problem := pack("inside"); problem != nil || !strings.Contains(textOf(packed), "fine") {
		t.Errorf("a link within the repository gives %v", problem)
	}
}

func TestChartsOfASource(t *testing.T) {
	login := helmtest.Login{Username: "ci", Password: "the-password"}
	charts, registry := helmtest.NewRepository(t, login), helmtest.NewRegistry(t, login)
	charts.Add(helmtest.Chart("web", "1.0.0"))
	host := strings.Split(charts.URL, "/")[2]
	home := helmtest.NewHome(t)
	home.AddRepository(helmtest.Entry{Name: "ours", URL: charts.URL, Username: login.Username, Password: login.Password})
	registry.Push(helmtest.Chart("web", "2.0.0"))
	home.RegistryLogin(registry.Host, login)

	repo := testenv.NewRepository(t)
	repo.Commit("Charts", files{
		"app.yaml": appFile("helm: {chart: web, version: '^1', repo: '" + charts.URL + "'}"),
		"oci.yaml": appFile("helm: {chart: '" + registry.URL + "/web'}"),
	})
	v := withAppFile(repo.Serve(), "oci.yaml")
	v.Hosts = gitops.Hosts{host, registry.Host}
	v.fails(t, gitops.ChartUnavailable, "--chart-login") // The server's own logins do not count.
	v.Path = "app.yaml"
	v.fails(t, gitops.ChartUnavailable, "--chart-login")

	v.ChartLogins = map[string]gitops.Login{host: gitops.Login(login), registry.Host: gitops.Login(login)}
	v.charts = v.gives(t, "", "version: 1.0.0").Charts
	charts.Add(helmtest.Chart("web", "1.1.0"))
	if again := v.gives(t, "", "version: 1.0.0").Charts; len(again) != 1 || !maps.Equal(again, v.charts) {
		t.Errorf("the charts were %v, and are %v", v.charts, again)
	}
	v.charts = nil
	v.gives(t, "", "version: 1.1.0")
	v.Path = "oci.yaml"
	v.gives(t, "", "version: 2.0.0")
}

func TestAServerDecryptsWithTheSourcesKeysOnly(t *testing.T) {
	age, other := testenv.NewAge(t), testenv.NewAge(t)
	t.Setenv("PATH", age.Path())
	t.Setenv("SOPS_AGE_KEY", age.Key)
	vault := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("sops has called a key service that a commit names") })
	encrypted := age.Encrypt("a.yaml", configMap("hunter2-hunter2"))
	withVault := strings.Replace(encrypted, "sops:\n", fmt.Sprintf("sops:\n    hc_vault: [{vault_address: %q, engine_path: e, key_name: k, enc: x, created_at: '2026-01-01T00:00:00Z'}]\n", vault.URL), 1)
	repo := testenv.NewRepository(t)
	repo.Commit("Encrypted", files{"a.yaml": withVault})

	v := plain(repo.Serve(), "a.yaml")
	v.fails(t, gitops.DecryptionFailed, "a.yaml: it is encrypted with SOPS, and the source has no key")
	v.SOPSKeys = other.Key
	v.fails(t, gitops.DecryptionFailed, "none of the source's age keys opens it")
	v.SOPSKeys = other.Key + age.Key
	if values, _ := v.gives(t, "", "value: hunter2-hunter2").Bundle.Decrypted(); len(values) != 1 || values[0] != "hunter2-hunter2" {
		t.Errorf("the secret values are %q", values)
	}
}

func TestArtifacts(t *testing.T) {
	login := helmtest.Login{Username: "ci", Password: "the-password"}
	host := testenv.Registry(t, login.Username, login.Password)
	helmtest.NewHome(t).DockerLogin(host, login)
	url := "oci://" + host + "/apps/shop"
	push := func(tag, value string) (digest string) {
		b, err := source.Pack(t.Context(), []string{"-"}, strings.NewReader(configMap(value)), nil)
		if err == nil {
			digest, err = artifact.Push(t.Context(), url+":"+tag, false, b)
		}
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimPrefix(digest, url+"@")
	}
	one, two := push("1.0.0", "one"), push("1.1.0", "two")
	if again := push("stable", "one"); again != one {
		t.Errorf("the same files have the digests %s and %s", one, again)
	}

	v := plain(url, "")
	v.at("stable").fails(t, gitops.Unauthorized, "--repo-token-file")
	v.Login = gitops.Login(login)
	v.fails(t, gitops.RefNotFound, "no latest")
	v.at("stable").gives(t, one, "one")
	v.at("^1").gives(t, two, "two")
	v.at(one).gives(t, one, "one")
	push("stable", "two")
	v.URL += ":stable"
	v.gives(t, two, "two")
}
