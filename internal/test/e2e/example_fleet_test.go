package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/render/helm/helmtest"
)

const podSpec = "spec.template.spec"

func TestTheFleetExample(t *testing.T) {
	t.Parallel()
	e := newExample(t, "fleet", "c1", "c2")
	e.mcsync("cluster", "label", "c1", "tier=edge")
	e.mcsync("cluster", "label", "c2", "tier=edge", "size=small")

	rendered := e.mcsync(e.with("render", "--cluster", "c2")...)
	e.says(rendered, "Welcome (c2.example.com)", "replicas: 1", "memory: 64Mi", "type: NodePort", "LOG_LEVEL: warn")
	if offline := e.mcsync(e.with("render", "--offline", "--cluster", "c2", "--label", "tier=edge", "--label", "size=small")...); offline != rendered {
		t.Errorf("the server rendered\n%s\nand --offline\n%s", rendered, offline)
	}
	e.wasSent("c2", "")

	e.apply("--wait", "ready")
	for cluster, want := range map[string]struct{ page, replicas, memory, service string }{
		"c1": {"Bienvenue (c1.example.com)", "2", "128Mi", "ClusterIP"},
		"c2": {"Welcome (c2.example.com)", "1", "64Mi", "NodePort"},
	} {
		e.has(cluster, "ConfigMap", "kiosk", "data", want.page)
		e.has(cluster, "Deployment.apps", "kiosk", "status.readyReplicas", want.replicas)
		e.has(cluster, "Deployment.apps", "kiosk", podSpec, want.memory)
		e.has(cluster, "Service", "kiosk", "spec.type", want.service)
		e.has(cluster, "DaemonSet.apps", "logs", podSpec, "name:logs-") // with Kustomize's hash
		e.sent(cluster)
	}

	// A site that joins gets both apps, and one that is relabelled gets its new size.
	e.mcsync("cluster", "add", "c3", "--kubeconfig", e.relays["c3"].WriteKubeconfig(t.TempDir(), "c3"), "--label", "tier=edge")
	e.comesToHave("c3", "Deployment.apps", "kiosk", "status.readyReplicas", "2")
	e.comesToHave("c3", "DaemonSet.apps", "logs", "status.numberReady", "1")
	e.has("c3", "ConfigMap", "kiosk", "data", "Welcome (c3.example.com)")
	e.mcsync("cluster", "label", "c3", "size=small")
	e.comesToHave("c3", "Deployment.apps", "kiosk", podSpec, "64Mi")
	e.wasSent("c1", "")
	e.wasSent("c2", "")

	e.mcsync("uninstall", "fleet")
	for cluster := range e.kubes {
		e.hasNone(cluster, "Deployment.apps", "DaemonSet.apps", "Service")
	}
}

// Helm's settings are in the environment, so this test cannot be parallel.
func TestTheFleetExampleWithItsChartBehindALogin(t *testing.T) {
	e := newExample(t, "fleet", "c1")
	e.mcsync("cluster", "label", "c1", "tier=edge")
	e.mcsync("cluster", "add", "c2", "--kubeconfig", e.relays["c2"].WriteKubeconfig(t.TempDir(), "c2"))

	dir, original := t.TempDir(), string(must(os.ReadFile(e.file))(t))
	must(dir, os.CopyFS(dir, os.DirFS(filepath.Dir(e.file))))(t)
	e.file = filepath.Join(dir, "app.yaml")
	chart, folder := helmtest.Files{}, os.DirFS(filepath.Join(dir, "charts", "kiosk"))
	for _, name := range append(must(fs.Glob(folder, "*.yaml"))(t), must(fs.Glob(folder, "templates/*"))(t)...) {
		chart[name] = string(must(fs.ReadFile(folder, name))(t))
	}
	must(dir, os.RemoveAll(filepath.Join(dir, "charts")))(t)

	// The server has started already, so only the client has these logins.
	home, login := helmtest.NewHome(t), helmtest.Login{Username: "ada", Password: "open-sesame"}
	repository, registry := helmtest.NewRepository(t, login), helmtest.NewRegistry(t, login)
	for _, source := range []struct {
		keys, image    string
		publish, logIn func()
	}{
		{
			"chart: kiosk\n      repo: " + repository.URL, "from-repository",
			func() { repository.Add(chart) },
			func() {
				home.AddRepository(helmtest.Entry{Name: "ours", URL: repository.URL, Username: login.Username, Password: login.Password})
			},
		},
		{
			"chart: " + registry.URL + "/kiosk\n      plainHTTP: true", "from-registry",
			func() { registry.Push(chart) },
			func() { home.RegistryLogin(registry.Host, login) },
		},
	} {
		chart["Chart.yaml"] = "{apiVersion: v2, name: kiosk, version: 1.0.0, appVersion: " + source.image + "}"
		source.publish()
		must(e.file, os.WriteFile(e.file, []byte(strings.Replace(original, "chart: charts/kiosk", source.keys, 1)), 0o600))(t)
		e.says(e.exits(2, e.with("apply")...), "helm re") // repo add, or registry login
		source.logIn()
		e.apply()
		e.has("c1", "Deployment.apps", "kiosk", podSpec, "nginx:"+source.image)
	}
}
