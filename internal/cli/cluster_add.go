package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/cluster/registry"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newClusterAdd(p Process) *cobra.Command {
	var (
		path, contextName, tokenFile string
		labels                       []string
		pull, replace                bool
	)
	cmd := &cobra.Command{
		Use:   "add NAME (--kubeconfig FILE | --pull --token-file FILE)",
		Short: "Give the server a cluster",
		Long: `Send one context of a kubeconfig to the server, which stores it encrypted.

The certificates, keys and token files that the context names are read here and
sent with it. A program that it runs for its credentials, as for EKS and GKE, runs
on the server, which must have been started with --allow-exec for it.

The server tries the cluster and says how that went. One that does not answer is
added all the same.

With --pull the server gets no kubeconfig, and never dials the cluster. It makes a
token, with which "mcsync agent" dials the server. The token is written to
--token-file and cannot be had again, since the server keeps only its hash.`,
		Example: `  mcsync cluster add paris --kubeconfig paris.yaml --label tier=edge

  # One context of your own kubeconfig.
  mcsync cluster add staging --kubeconfig ~/.kube/config --context kind-staging

  # A site that the server cannot reach.
  mcsync cluster add oslo --pull --token-file oslo.token

  # New credentials of either kind. The labels stay, and an old token stops working.
  mcsync cluster add paris --kubeconfig paris.yaml --replace
  mcsync cluster add oslo --pull --token-file oslo.token --replace`,
		Args: oneCluster,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&path, "kubeconfig", "", "kubeconfig `file`, or - for standard input")
	flags.StringVar(&contextName, "context", "", "`name` of the kubeconfig's context to take (default its current one)")
	flags.BoolVar(&pull, "pull", false, "make a token for an agent, in place of sending a kubeconfig")
	flags.StringVar(&tokenFile, "token-file", "", "`file` to write the agent's token to")
	flags.StringArrayVar(&labels, "label", nil, "`key=value` to label the cluster with; may be repeated")
	flags.BoolVar(&replace, "replace", false, "replace the credentials of a cluster that exists")
	announce(cmd, "replace")
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		// A variable that is set for the other kind of cluster does no harm.
		switch {
		case pull && (flags.Changed("kubeconfig") || flags.Changed("context")):
			return usageError(cmd, errors.New("--pull takes no --kubeconfig or --context; the kubeconfig is for the agent"))
		case pull && (tokenFile == "" || tokenFile == "-"):
			return usageError(cmd, errors.New("--pull needs --token-file, with a file to write the agent's token to"))
		case !pull && flags.Changed("token-file"):
			return usageError(cmd, errors.New("--token-file is for an agent's token, and needs --pull; your own goes in --client-token-file"))
		case !pull && path == "":
			return usageError(cmd, errors.New("add needs --kubeconfig, or --pull"))
		}
		if err := registry.CheckName(args[0]); err != nil {
			return err
		}
		set, remove, err := parseLabels(labels)
		if err != nil {
			return err
		}
		if len(remove) > 0 {
			return fmt.Errorf("--label takes KEY=VALUE; remove a label with `%s`", c.command("cluster", "label", args[0], remove[0]+"-"))
		}
		if pull {
			added, err := c.enrol(ctx, &mcsyncv1.AddClusterRequest{Name: args[0], Pull: true, Labels: set, Replace: replace}, tokenFile)
			if err != nil {
				return err
			}
			text := fmt.Sprintf("Added %s, and wrote its agent's token to %s", added.GetName(), tokenFile)
			if replace {
				text += "; any earlier token has stopped working"
			}
			sayAdded(p, text, added)
			say(p.Stdout, c.agentAdvice(tokenFile))
			return nil
		}
		kubeconfig, taken, err := extractContext(p.Stdin, path, contextName)
		if err != nil {
			return err
		}
		resp, err := c.registry().AddCluster(ctx, &mcsyncv1.AddClusterRequest{Name: args[0], Kubeconfig: kubeconfig, Labels: set, Replace: replace})
		if err != nil {
			return err
		}
		added := resp.GetCluster()
		text := fmt.Sprintf("Added %s, from context %s", added.GetName(), taken)
		if added.GetReachable() {
			text += ": Kubernetes " + added.GetVersion()
		}
		sayAdded(p, text, added)
		if !added.GetReachable() {
			say(p.Stderr, view.Clean(fmt.Sprintf("The server cannot use it now: %s: %s", added.GetReason(), added.GetMessage()))+"\n")
		}
		return nil
	})
}

func sayAdded(p Process, text string, added *mcsyncv1.Cluster) {
	say(p.Stdout, view.Clean(text)+"\n")
	if len(added.GetLabels()) > 0 {
		say(p.Stdout, view.Labelled(added.GetName(), added.GetLabels()))
	}
}
