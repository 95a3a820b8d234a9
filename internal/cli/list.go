package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
)

func newList(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Aliases: []string{"ls"},
		Short:   "List the applications",
		Long: `List the current revision of every application.

A context that an orchestrator wrote has no name; use its id instead.`,
		Example: `  mcsync list

  # Those on one cluster. "mcsync cluster show c2" has their health there.
  mcsync list --cluster c2

  # The ids of those that failed.
  mcsync list -o json | jq -r '.contexts[] | select(.state == "Failed").id'`,
		Args: noArguments,
	}
	cluster := cmd.Flags().String("cluster", "", "only those that are on the cluster with this `name`")
	announce(cmd, "cluster")
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, _ []string) error {
		contexts, err := c.contexts(ctx)
		if err == nil && *cluster != "" {
			contexts, err = c.onCluster(ctx, contexts, *cluster)
		}
		switch {
		case err != nil:
			return err
		case o.format != "":
			text, err := o.format.List(contexts)
			if err != nil {
				return err
			}
			return result(p.Stdout, text)
		case len(contexts) == 0 && *cluster != "":
			say(p.Stderr, "No application is on "+view.Clean(*cluster)+"\n")
			return nil
		case len(contexts) == 0:
			say(p.Stderr, "No applications; install one with `mcsync apply`\n")
			return nil
		default:
			return result(p.Stdout, o.style().List(contexts))
		}
	})
}

func (c *client) onCluster(ctx context.Context, contexts []view.Context, cluster string) ([]view.Context, error) {
	versions, err := c.versions(ctx, "", cluster)
	there := map[string]bool{}
	for _, v := range versions {
		there[v.Application] = true
	}
	return slices.DeleteFunc(contexts, func(each view.Context) bool { return !there[cmp.Or(each.Name, each.ID)] }), err
}
