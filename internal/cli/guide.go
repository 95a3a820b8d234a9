package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
	dir      string
	server   string
	etcd     []string
	clusters []*sandbox.Cluster
}

func (g guide) String() string {
	serverFlag := ""
	if g.server != defaultAddress {
		serverFlag = " --server " + quote(g.server)
	}
	var kubectl strings.Builder
	for _, c := range g.clusters {
		fmt.Fprintf(&kubectl, "  kubectl --kubeconfig %s get pods -A\n", quote(c.Kubeconfig))
	}
	return fmt.Sprintf(`
The sandbox is ready. Its API servers and controllers are real. Pods are
simulated: they are reported as running, but no container starts.

In another terminal, try:

  mcsync apply -f examples/shop/app.yaml%[1]s
  mcsync list%[1]s
%[2]s  etcdctl --endpoints %[3]s get --prefix --keys-only /context/
  grpcurl -plaintext %[4]s mcsync.v1.ContextService/List

Or point mcsync, kubectl and etcdctl here for the rest of a shell's life:

  . %[5]s
  kubectl --context c1 get pods -A

The server logs to %[6]s. Ctrl-C stops everything.
`, serverFlag, kubectl.String(), quote(strings.Join(g.etcd, ",")), quote(g.server),
		quote(filepath.Join(g.dir, sandboxEnv)), filepath.Join(g.dir, sandboxLog))
}

// writeEnv renames the file into place, since scripts take it as the sign of readiness.
func (g guide) writeEnv() error {
	var kubeconfigs []string
	for _, c := range g.clusters {
		kubeconfigs = append(kubeconfigs, c.Kubeconfig)
	}
	script := fmt.Sprintf("export MCSYNC_SERVER=%s\nexport ETCDCTL_ENDPOINTS=%s\nexport KUBECONFIG=%s\n",
		quote(g.server), quote(strings.Join(g.etcd, ",")), quote(strings.Join(kubeconfigs, string(filepath.ListSeparator))))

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
	if len(names) == 1 {
		return "cluster " + names[0]
	}
	return fmt.Sprintf("clusters %s to %s", names[0], names[len(names)-1])
}
