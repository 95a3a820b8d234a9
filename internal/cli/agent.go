package cli

import (
	"errors"
	"fmt"
	"regexp"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/util/cert"

	"github.com/mcsync/mcsync/internal/cluster/registry"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/agent"
	"github.com/mcsync/mcsync/internal/pause"
)

// maxPEMFile keeps three files within what a Secret may hold.
const maxPEMFile = 300 << 10

const trimEvery = 15 * time.Second

type agentCommand struct {
	Process
	tokenFile, kubeconfig string
	logs                  logFlags
	printManifest         bool
	manifest              agent.Manifest
}

func newAgent(p Process) *cobra.Command {
	a := &agentCommand{Process: p}
	cmd := &cobra.Command{
		Use:   "agent --server ADDR --token-file FILE",
		Short: "Serve one cluster for a server that cannot reach it",
		Long: `Dial the server, and do one cluster's work until SIGINT or SIGTERM. The token is
from "mcsync cluster add --pull", and says which cluster that is. The agent reaches
the cluster by --kubeconfig or, in a pod, as the pod's ServiceAccount.

With --print-manifest it prints what to apply to run it in the cluster, and calls
nobody. The output holds the token, and the key of any client certificate, so keep
it out of logs and repositories.

That agent is cluster-admin. With --allow-namespace it is admin of those namespaces
alone, which must exist. To narrow one that is installed, also delete its earlier
bindings, which are named mcsync-agent:NAMESPACE.`,
		Example: `  # Beside the cluster.
  mcsync agent --server hub.example:9031 --server-ca-file ca.crt --token-file oslo.token --kubeconfig oslo.yaml

  # In the cluster, with rights in two namespaces.
  mcsync agent --server hub.example:9031 --server-ca-file ca.crt --token-file oslo.token \
    --image registry.example/mcsync:v1.0.0 --print-manifest \
    --allow-namespace shop --allow-namespace billing | kubectl apply -f -`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.run(cmd) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	addServerFlags(flags)
	flags.StringVar(&a.tokenFile, "token-file", "", "`file` with the agent's token")
	flags.StringVar(&a.kubeconfig, "kubeconfig", "", "`file` whose current context reaches the cluster (default the pod's ServiceAccount)")
	a.logs.add(cmd)
	flags.BoolVar(&a.printManifest, "print-manifest", false, "print the objects that run the agent in its cluster, token included")
	flags.StringVar(&a.manifest.Namespace, "agent-namespace", agent.DefaultNamespace, "`namespace` that the manifest runs the agent in")
	flags.StringSliceVar(&a.manifest.AllowNamespaces, "allow-namespace", nil, "`namespace` to limit the manifest's rights to; may be repeated")
	flags.StringVar(&a.manifest.Image, "image", "", "`image` for the manifest, with mcsync as its entry point (default mcsync:<version>)")
	// A person's own key, exported for other commands, must not go to a site unnoticed.
	announce(cmd, "client-cert-file", "client-key-file")
	return cmd
}

func (a *agentCommand) run(cmd *cobra.Command) error {
	if err := a.checkFlags(cmd); err != nil {
		return usageError(cmd, err)
	}
	token, err := readAgentToken(a.tokenFile)
	if err != nil {
		return err
	}
	server := serverOf(cmd)
	server.TokenFile = a.tokenFile
	if a.printManifest {
		text, err := a.describe(server, token)
		if err != nil {
			return err
		}
		return result(a.Stdout, text)
	}
	ctx, stop := catchFirstSignal(cmd.Context())
	defer stop()
	go func() {
		// Left to itself, Go keeps the memory of a burst of work for minutes, and a site may have little.
		for pause.For(ctx, trimEvery) == nil {
			debug.FreeOSMemory()
		}
	}()
	return agent.Run(ctx, agent.Config{
		Server: string(server.address), Access: server.Client, Kubeconfig: a.kubeconfig, Version: buildVersion(), Log: a.logs.logger(a.Stderr),
	})
}

func (a *agentCommand) checkFlags(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	for _, name := range []string{"agent-namespace", "allow-namespace", "image"} {
		if given(name) && !a.printManifest {
			return fmt.Errorf("--%s is for --print-manifest", name)
		}
		// An unset shell variable must not make the agent cluster-admin.
		if value := cmd.Flag(name).Value.String(); given(name) && (value == "" || value == "[]") {
			return fmt.Errorf("--%s is empty; give it a name, or leave it out", name)
		}
	}
	switch {
	case a.tokenFile == "":
		return errors.New("agent needs --token-file, as `mcsync cluster add NAME --pull` writes it")
	case a.printManifest && given("kubeconfig"):
		return errors.New("--print-manifest takes no --kubeconfig, since that agent uses its ServiceAccount")
	}
	return nil
}

// readAgentToken keeps any other secret from being sent to the server, or put in a manifest.
func readAgentToken(path string) (string, error) {
	data, err := readTextFile(path, maxTokenFile)
	if err != nil {
		return "", fmt.Errorf("token file: %w", err)
	}
	token := strings.TrimSpace(string(data))
	if _, err := registry.ClusterOfToken(token); err != nil {
		return "", fmt.Errorf("token file %s: %w", path, err)
	}
	return token, nil
}

// describe returns the manifest, once the files have shown that an agent could start with them.
func (a *agentCommand) describe(server endpoint, token string) (string, error) {
	m := a.manifest
	m.Server, m.Token = string(server.address), []byte(token)
	if m.Image == "" {
		m.Image = defaultImage(buildVersion())
	}
	if err := agent.CheckServer(m.Server, server.Client); err != nil {
		return "", err
	}
	_, err := server.DialOptions(m.Server)
	read := func(path string) (data []byte) {
		if path != "" && err == nil {
			data, err = readTextFile(path, maxPEMFile)
		}
		return data
	}
	if m.CA, m.Cert, m.Key = read(server.CAFile), read(server.CertFile), read(server.KeyFile); err != nil {
		return "", err
	}
	if m.CA != nil {
		// The authority's own key may be in the same file.
		authorities, err := cert.ParseCertsPEM(m.CA)
		if err == nil {
			m.CA, err = cert.EncodeCertificates(authorities...)
		}
		if err != nil {
			return "", fmt.Errorf("%s: %w", server.CAFile, err)
		}
	}
	return m.YAML()
}

var notInTag = regexp.MustCompile(`[^\w.-]+`)

// defaultImage makes a tag of a version such as "(devel)" or "v1.2.0+dirty".
func defaultImage(version string) string {
	return "mcsync:" + strings.Trim(notInTag.ReplaceAllString(version, "-"), "-")
}
