package cli

import (
	"context"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cli/view"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newClusterShow(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show NAME",
		Short: "Show one cluster, with what it runs, its holds and its windows",
		Long: `Show whether a cluster answers, its labels, who has cordoned it, and when its
windows next open or close it. Then list each app that it runs, with its revision,
chart, health and images, and who holds it.`,
		Example:           `  mcsync cluster show c2`,
		Args:              oneCluster,
		ValidArgsFunction: suggest(p, oneClusterName),
	}
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		cluster, err := c.cluster(ctx, args[0], false)
		if err != nil {
			return err
		}
		versions, err := c.versions(ctx, "", cluster.Name)
		if err != nil {
			return err
		}
		cluster.Versions = view.VersionsOf(versions)
		text := o.style().Cluster(cluster)
		if o.format != "" {
			if text, err = o.format.Clusters([]view.Cluster{cluster}); err != nil {
				return err
			}
		}
		return result(p.Stdout, text)
	})
}

func (c *client) cluster(ctx context.Context, name string, skipProbe bool) (view.Cluster, error) {
	clusters, err := c.listClusters(ctx, &mcsyncv1.ListClustersRequest{Name: name, SkipProbe: skipProbe})
	for _, cluster := range clusters {
		if cluster.Name == name {
			return cluster, nil
		}
	}
	if err == nil {
		err = serverError{status.Newf(codes.NotFound, "cluster %.80q is unknown", name)}
	}
	return view.Cluster{}, err
}
