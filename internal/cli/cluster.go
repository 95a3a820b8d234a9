package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/cluster/registry"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newCluster(p Process) *cobra.Command {
	return newGroup(&cobra.Command{
		Use:     "cluster",
		Aliases: []string{"clusters"},
		Short:   "Add, list, label, cordon, drain and remove clusters",
		Long: `Manage the clusters that the server knows: those in its registry, which "add"
fills, and those in its kubeconfig folder. Both can have labels, by which an app
file's clusterSelector picks them.`,
		Example: `  mcsync cluster add paris --kubeconfig paris.yaml --label tier=edge
  mcsync cluster label paris size=small
  mcsync cluster list -l tier=edge
  mcsync cluster remove paris`,
	}, newClusterAccept(p), newClusterAdd(p), newClusterLabel(p), newClusterList(p), newClusterRemove(p), newClusterRevoke(p),
		newClusterShow(p), newClusterCordon(p), newClusterUncordon(p), newClusterDrain(p))
}

func (c *client) registry() mcsyncv1.ClusterServiceClient {
	return mcsyncv1.NewClusterServiceClient(c.conn)
}

func oneCluster(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return usageError(cmd, fmt.Errorf("%s takes one cluster's name", cmd.Name()))
	}
	return nil
}

func newClusterLabel(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "label NAME KEY=VALUE... KEY-...",
		Short: "Set and remove a cluster's labels",
		Long: `Set labels with KEY=VALUE and remove them with KEY-. The others stay.

A cluster of the kubeconfig folder can be labelled too.`,
		Example: `  mcsync cluster label paris tier=edge size=small

  # Remove one.
  mcsync cluster label paris size-`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return usageError(cmd, fmt.Errorf("%s takes a cluster's name, and then KEY=VALUE or KEY-", cmd.Name()))
			}
			_, _, err := parseLabels(args[1:])
			return err
		},
		ValidArgsFunction: suggest(p, labelChanges),
	}
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		set, remove, err := parseLabels(args[1:])
		if err != nil {
			return err
		}
		resp, err := c.registry().LabelCluster(ctx, &mcsyncv1.LabelClusterRequest{Name: args[0], Set: set, Remove: remove})
		if err != nil {
			return err
		}
		say(p.Stdout, view.Labelled(args[0], resp.GetLabels()))
		return nil
	})
}

// parseLabels takes KEY=VALUE and KEY-, alone or with commas between, as list prints them.
func parseLabels(words []string) (set map[string]string, remove []string, err error) {
	set = map[string]string{}
	for _, word := range words {
		for part := range strings.SplitSeq(word, ",") {
			key, value, isSet := strings.Cut(part, "=")
			if other, twice := set[key]; isSet && twice && other != value {
				return nil, nil, fmt.Errorf("label %q is given twice", key)
			}
			if isSet {
				set[key] = value
			} else if key, ok := strings.CutSuffix(part, "-"); ok {
				remove = append(remove, key)
			} else {
				return nil, nil, fmt.Errorf("label %q has no value; write KEY=VALUE", part)
			}
		}
	}
	return set, remove, registry.CheckLabels(set, remove)
}

func newClusterRemove(p Process) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:     "remove NAME",
		Aliases: []string{"rm"},
		Short:   "Forget a cluster",
		Long: `Remove a cluster's credentials and labels from the server. Nothing on the cluster
is deleted, so one that holds an application's objects needs --force.

A cluster of the kubeconfig folder can be removed once its file is gone.`,
		Example: `  mcsync cluster remove paris

  # The site is gone for good.
  mcsync cluster remove paris --force`,
		Args:              oneCluster,
		ValidArgsFunction: suggest(p, oneClusterName),
	}
	cmd.Flags().BoolVar(&force, "force", false, "give up the objects that the cluster holds")
	announce(cmd, "force")
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		resp, err := c.registry().RemoveCluster(ctx, &mcsyncv1.RemoveClusterRequest{Name: args[0], Force: force})
		if err != nil {
			return err
		}
		text := "Removed " + args[0]
		if resp.GetInFolder() {
			text += " from the registry; the name now means the file in the kubeconfig folder"
		} else if apps := resp.GetAbandonedApplications(); len(apps) > 0 {
			text += ", and left the objects of " + strings.Join(apps, ", ") + " there"
		}
		say(p.Stdout, view.Clean(text)+"\n")
		return nil
	})
}
