package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/agent"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// enrol adds a pull cluster, and writes its agent's token to a file.
func (c *client) enrol(ctx context.Context, req *mcsyncv1.AddClusterRequest, path string) (*mcsyncv1.Cluster, error) {
	file, err := reserveTokenFile(path, req.GetName())
	if err != nil {
		return nil, err
	}
	resp, err := c.registry().AddCluster(ctx, req)
	if err != nil {
		file.discard()
		if code := status.Code(err); code == codes.Unavailable || code == codes.DeadlineExceeded || ctx.Err() != nil {
			return nil, fmt.Errorf("%w; the server may have made a token all the same, so run this again with --replace", err)
		}
		return nil, err
	}
	return resp.GetCluster(), file.commit(resp.GetAgentToken())
}

// agentAdvice says how to start an agent. It leaves out the caller's own certificate and token.
func (e endpoint) agentAdvice(tokenFile string) string {
	flags := "--token-file " + quote(tokenFile) + " --server " + quote(string(e.address))
	if e.CAFile != "" {
		flags += " --server-ca-file " + quote(e.CAFile)
	} else if e.Secure() {
		flags += " --tls"
	}
	fromPod := flags
	if agent.CheckServer(string(e.address), e.Client) != nil {
		fromPod = "--token-file " + quote(tokenFile) + " --server HOST:PORT --server-ca-file FILE"
	}
	return strings.Join([]string{
		"", "Next, run its agent in the cluster:", "",
		view.Clean("  mcsync agent --print-manifest --image IMAGE " + fromPod + " | kubectl apply -f -"),
		"", "Or beside it:", "",
		view.Clean("  mcsync agent " + flags + " --kubeconfig FILE"), "",
	}, "\n")
}

func newClusterRevoke(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "revoke NAME",
		Short: "Shut a cluster's agent out",
		Long: `Revoke the token of a cluster that was added with --pull, and disconnect its agent.

The cluster stays, with its labels and its applications, and counts as offline
until it is given a new token.`,
		Example: `  mcsync cluster revoke oslo

  # Let it in again.
  mcsync cluster add oslo --pull --token-file oslo.token --replace`,
		Args:              oneCluster,
		ValidArgsFunction: suggest(p, oneClusterName),
	}
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		if _, err := c.registry().RevokeAgent(ctx, &mcsyncv1.RevokeAgentRequest{Name: args[0]}); err != nil {
			return err
		}
		say(p.Stdout, view.Clean(fmt.Sprintf("Revoked the token of %s; make a new one with `%s`",
			args[0], c.command("cluster", "add", args[0], "--pull", "--token-file", "FILE", "--replace")))+"\n")
		return nil
	})
}
