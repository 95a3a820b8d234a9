package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func newVersions(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "versions [NAME|ID]",
		Short: "Show which revision, chart and images run where",
		Long: `Show what each cluster runs of each app: the revision that it has been given, that
revision's chart, and the images of the pods that are there now. Clusters that are
equal share a line; -o json names them all. With no name it shows every application.

A workload in the middle of an update has its old and its new images. A cluster
that cannot be seen has none.`,
		Example: `  mcsync versions shop

  # Who still runs an image.
  mcsync versions -o json |
    jq -r '.versions[] | select(.images | index("nginx:1.27")).clusters[]'`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			return oneContext(cmd, args)
		},
	}
	cluster := cmd.Flags().String("cluster", "", "only on the cluster with this `name`")
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		versions, err := c.versions(ctx, append(args, "")[0], *cluster)
		switch {
		case err != nil:
			return err
		case o.format != "":
			text, err := o.format.Versions(versions)
			if err != nil {
				return err
			}
			return result(p.Stdout, text)
		case len(versions) == 0:
			say(p.Stderr, "Nothing that you may see is installed there\n")
			return nil
		default:
			return result(p.Stdout, o.style().Versions(versions))
		}
	})
}

// versions takes "" for every application, and for every cluster. A cluster that nothing is on must at least be known.
func (c *client) versions(ctx context.Context, name, cluster string) (all []rsync.Version, _ error) {
	answers, err := collect(ctx, c, c.inspector().GetVersions, &mcsyncv1.GetVersionsRequest{Context: name, Cluster: cluster})
	for _, answer := range answers {
		all = append(all, wire.Each(answer.GetVersions(), wire.ToVersion)...)
	}
	if err == nil && all == nil && cluster != "" {
		_, err = c.cluster(ctx, cluster, true)
	}
	return all, err
}
