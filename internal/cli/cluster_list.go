package cli

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// clustersPerPage is the most that the server gives. Each page may wait for a cluster that is down.
const clustersPerPage = 2000

func newClusterList(p Process) *cobra.Command {
	var selector string
	cmd := &cobra.Command{
		Use:     "list",
		Aliases: []string{"ls"},
		Short:   "List the clusters",
		Long: `List the clusters: where each one's kubeconfig is, whether it answers, its
version, its labels, and the applications that have objects on it. A cluster that
has an agent may be NeverConnected, Offline or Revoked, and shows when that agent
was last seen. The state also says which are Cordoned, Drained or Closed.

All are tried at once, for five seconds at most. One that is down does not change
the exit status.`,
		Example: `  mcsync cluster list
  mcsync cluster list -l 'tier=edge,size!=large'

  # The names of those that are down.
  mcsync cluster list -o json | jq -r '.clusters[] | select(.reachable | not).name'`,
		Args: noArguments,
	}
	cmd.Flags().StringVarP(&selector, "selector", "l", "", "only the clusters whose labels match this `selector`")
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, _ []string) error {
		clusters, err := c.listClusters(ctx, &mcsyncv1.ListClustersRequest{Selector: selector})
		switch {
		case err != nil:
			return err
		case o.format != "":
			text, err := o.format.Clusters(clusters)
			if err != nil {
				return err
			}
			return result(p.Stdout, text)
		case len(clusters) > 0:
			err := result(p.Stdout, o.style().Clusters(clusters))
			say(p.Stderr, view.Remarks(clusters))
			return err
		case selector != "":
			say(p.Stderr, "No cluster matches "+view.Clean(selector)+"\n")
		default:
			say(p.Stderr, "No clusters; add one with `mcsync cluster add`\n")
		}
		return nil
	})
}

func agentOf(m *mcsyncv1.ClusterAgent) *view.Agent {
	if m == nil {
		return nil
	}
	a := &view.Agent{Online: m.GetOnline(), Revoked: m.GetRevoked(), Host: m.GetHost(), Version: m.GetVersion()}
	if m.GetLastSeenTime() != nil {
		a.LastSeenTime = m.GetLastSeenTime().AsTime().Format(time.RFC3339)
	}
	return a
}

func (c *client) listClusters(ctx context.Context, req *mcsyncv1.ListClustersRequest) ([]view.Cluster, error) {
	var clusters []view.Cluster
	for req.PageSize = clustersPerPage; ; {
		resp, err := c.registry().ListClusters(ctx, req)
		if err != nil {
			return nil, err
		}
		for _, m := range resp.GetClusters() {
			cluster := view.Cluster{
				Name: m.GetName(), Source: strings.ToLower(strings.TrimPrefix(m.GetSource().String(), "CLUSTER_SOURCE_")),
				Reachable: m.GetReachable(), Version: m.GetVersion(), Reason: m.GetReason(), Message: m.GetMessage(),
				Labels: m.GetLabels(), Applications: m.GetApplications(), Agent: agentOf(m.GetAgent()), Windows: m.GetWindows(), Closed: m.GetClosed(),
			}
			if m.GetCordon() != nil {
				cluster.Cordon = new(view.HoldOf(wire.ToHold(m.GetCordon())))
			}
			if m.GetWindowChangeTime() != nil {
				cluster.WindowChangeTime = m.GetWindowChangeTime().AsTime().Format(time.RFC3339)
			}
			clusters = append(clusters, cluster)
		}
		if req.PageToken = resp.GetNextPageToken(); req.PageToken == "" {
			return clusters, nil
		}
	}
}
