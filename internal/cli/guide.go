package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/sandbox"
)

// The files that the sandbox command adds to the sandbox's folder.
const (
	sandboxEnv = "env"
	sandboxLog = "server.log"
)

// guide tells people and scripts how to reach a sandbox.
type guide struct {
	dir    string
	server string
	url    string
	// git is the URL of the repository that it serves, if any.
	git      string
	etcd     []string
	clusters []*sandbox.Cluster
}

func (g guide) String() string {
	return fmt.Sprintf(`
The sandbox is ready. Its API servers and controllers are real. Pods are
simulated: they are reported as running, but no container starts.
%s
In another terminal, try:

  %s

Or put these programs on a shell's PATH, and point them here:

  . %s
  kubectl --context %s get pods -A

The server logs to %s. Ctrl-C stops everything.
`, g.pulled()+g.dashboard()+g.repository(), strings.Join(g.commands(), "\n  "), quote(filepath.Join(g.dir, sandboxEnv)), g.clusters[0].Name, filepath.Join(g.dir, sandboxLog))
}

// pulled is a paragraph on the clusters that have agents, if any do.
func (g guide) pulled() string {
	var names []string
	for _, c := range g.clusters {
		if c.Pulled {
			names = append(names, c.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("\nPulled by agents in this process, with no kubeconfig on the server: %s.\n", strings.Join(names, ", "))
}

func (g guide) dashboard() string {
	if g.url == "" {
		return ""
	}
	return "\nThe dashboard is at " + g.url + "/\n"
}

func (g guide) repository() string {
	if g.git == "" {
		return ""
	}
	return "\nThe repository is at " + g.git + ", and notices are printed here.\n"
}

// commands work whether or not the env file has been sourced.
func (g guide) commands() []string {
	serverFlag := ""
	if g.server != defaultAddress {
		serverFlag = " --server " + quote(g.server)
	}
	// The example is in a checkout, and needs c1, c2 and c3.
	const example = "examples/shop/app.yaml"
	lines := []string{"mcsync apply -f " + example + serverFlag, "mcsync status shop" + serverFlag}
	if _, err := os.Stat(example); err != nil || !g.has("c1") || !g.has("c2") || !g.has("c3") {
		lines = []string{
			"kubectl --kubeconfig " + quote(g.clusters[0].Kubeconfig) + " create deployment hello --image nginx --dry-run=client -o yaml |",
			"  mcsync apply -f - --name hello --clusters " + g.clusters[0].Name + serverFlag,
			"mcsync status hello" + serverFlag,
		}
	}
	if g.pulled() != "" {
		lines = append(lines, "mcsync cluster list"+serverFlag)
	}
	for _, c := range g.clusters {
		lines = append(lines, "kubectl --kubeconfig "+quote(c.Kubeconfig)+" get pods -A")
	}
	return append(lines,
		// etcdctl refuses --endpoints while the variable is set.
		"ETCDCTL_ENDPOINTS="+quote(strings.Join(g.etcd, ","))+" etcdctl get --prefix --keys-only /context/",
		"grpcurl -plaintext "+quote(g.server)+" mcsync.v1.ContextService/List")
}

func (g guide) has(name string) bool {
	return slices.ContainsFunc(g.clusters, func(c *sandbox.Cluster) bool { return c.Name == name })
}

// writeEnv renames the file into place, since scripts take it as the sign of readiness.
func (g guide) writeEnv() error {
	var kubeconfigs []string
	for _, c := range g.clusters {
		kubeconfigs = append(kubeconfigs, c.Kubeconfig)
	}
	script := fmt.Sprintf("export MCSYNC_SERVER=%s\nexport ETCDCTL_ENDPOINTS=%s\nexport KUBECONFIG=%s\n",
		quote(g.server), quote(strings.Join(g.etcd, ",")), quote(strings.Join(kubeconfigs, string(filepath.ListSeparator))))
	if g.git != "" {
		script += "export SANDBOX_GIT=" + quote(g.git) + "\n"
	}

	// In a checkout, neither this program nor those of "make kube" are on the PATH. One that is there still wins.
	self, _ := os.Executable()
	kubectl, _ := sandbox.FindProgram("", "kubectl")
	for _, program := range []string{self, kubectl} {
		if program != "" {
			script += "export PATH=\"$PATH\":" + quote(filepath.Dir(program)) + "\n"
		}
	}
	path := filepath.Join(g.dir, sandboxEnv)
	if err := os.WriteFile(path+".new", []byte(script), 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

func (g guide) removeEnv() error {
	if err := os.Remove(filepath.Join(g.dir, sandboxEnv)); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}

func describeClusters(names []string) string {
	switch {
	case len(names) == 1:
		return "cluster " + names[0]
	case slices.Equal(names, numberedClusters(count(len(names)))):
		return fmt.Sprintf("clusters %s to %s", names[0], names[len(names)-1])
	default:
		return "clusters " + strings.Join(names, ", ")
	}
}
