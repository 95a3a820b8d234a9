package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/fleet"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newClusterAdd(p Process) *cobra.Command {
	var (
		path, contextName string
		labels            []string
		replace           bool
	)
	cmd := &cobra.Command{
		Use:   "add NAME --kubeconfig FILE",
		Short: "Give the server a cluster",
		Long: `Send one context of a kubeconfig to the server, which stores it encrypted.

The certificates, keys and token files that the context names are read here and
sent with it. A program that it runs for its credentials, as for EKS and GKE, runs
on the server, which must have been started with --allow-exec for it.

The server tries the cluster and says how that went. One that does not answer is
added all the same.`,
		Example: `  mcsync cluster add paris --kubeconfig paris.yaml --label tier=edge

  # One context of your own kubeconfig.
  mcsync cluster add staging --kubeconfig ~/.kube/config --context kind-staging

  # New credentials for a cluster. Its labels stay.
  mcsync cluster add paris --kubeconfig paris.yaml --replace`,
		Args: oneCluster,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&path, "kubeconfig", "", "kubeconfig `file`, or - for standard input")
	flags.StringVar(&contextName, "context", "", "`name` of the kubeconfig's context to take (default its current one)")
	flags.StringArrayVar(&labels, "label", nil, "`key=value` to label the cluster with; may be repeated")
	flags.BoolVar(&replace, "replace", false, "replace the credentials of a cluster that exists")
	announce(cmd, "replace")
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		if path == "" {
			return usageError(cmd, errors.New("add needs --kubeconfig"))
		}
		if err := fleet.CheckName(args[0]); err != nil {
			return err
		}
		set, remove, err := parseLabels(labels)
		if err != nil {
			return err
		}
		if len(remove) > 0 {
			return fmt.Errorf("--label takes KEY=VALUE; remove a label with `%s`", c.command("cluster", "label", args[0], remove[0]+"-"))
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
		say(p.Stdout, view.Clean(text)+"\n")
		if len(added.GetLabels()) > 0 {
			say(p.Stdout, view.Labelled(added.GetName(), added.GetLabels()))
		}
		if !added.GetReachable() {
			say(p.Stderr, view.Clean(fmt.Sprintf("The server cannot use it now: %s: %s", added.GetReason(), added.GetMessage()))+"\n")
		}
		return nil
	})
}
