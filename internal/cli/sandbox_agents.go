package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/agent"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/server/auth"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

const (
	// agentsTimeout is far above the usual moment, for many clusters on few cores.
	agentsTimeout  = 2 * time.Minute
	agentsInterval = 100 * time.Millisecond
)

// sandboxAgents serve a sandbox's pulled clusters. They use the server as anyone else would.
type sandboxAgents struct {
	*client
	box *sandbox.Sandbox
	log logrus.FieldLogger
}

// startAgents returns once every pulled cluster answers through its agent. They run in group until ctx ends.
func startAgents(ctx context.Context, group *errgroup.Group, server string, box *sandbox.Sandbox, log logrus.FieldLogger) error {
	c, err := dial(endpoint{address: address(server)})
	if err != nil {
		return err
	}
	defer c.close()
	a := sandboxAgents{c, box, log}
	if err := a.dismiss(ctx); err != nil {
		return err
	}
	var pulled []string
	for _, cluster := range box.Clusters {
		if !cluster.Pulled {
			continue
		}
		pulled = append(pulled, cluster.Name)
		tokenFile := a.tokenFile(cluster.Name)
		if _, err := a.enrol(ctx, &mcsyncv1.AddClusterRequest{Name: cluster.Name, Pull: true, Replace: true}, tokenFile); err != nil {
			return err
		}
		group.Go(func() error {
			return agent.Run(ctx, agent.Config{
				Server: server, Access: auth.Client{TokenFile: tokenFile}, Kubeconfig: cluster.Kubeconfig,
				Version: buildVersion(), Log: log.WithField("agent", cluster.Name),
			})
		})
	}
	return a.await(ctx, pulled)
}

func (a sandboxAgents) tokenFile(name string) string {
	return filepath.Join(a.box.AgentDir, name+".token")
}

// dismiss undoes what an earlier start in the folder did for clusters that are not pulled now.
// One that is in the server's kubeconfig folder again keeps its labels and its objects.
func (a sandboxAgents) dismiss(ctx context.Context) error {
	known, err := a.listClusters(ctx, &mcsyncv1.ListClustersRequest{SkipProbe: true})
	if err != nil {
		return err
	}
	for _, c := range known {
		i := slices.IndexFunc(a.box.Clusters, func(ours *sandbox.Cluster) bool { return ours.Name == c.Name })
		// A cluster that is neither ours now, nor has a token here, was added by the user.
		if _, err := os.Stat(a.tokenFile(c.Name)); c.Agent == nil || i < 0 && err != nil || i >= 0 && a.box.Clusters[i].Pulled {
			continue
		}
		_, err := a.registry().RemoveCluster(ctx, &mcsyncv1.RemoveClusterRequest{Name: c.Name})
		if status.Code(err) == codes.FailedPrecondition {
			continue // It is left out this time, and holds objects.
		}
		if err == nil {
			err = os.Remove(a.tokenFile(c.Name))
		}
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}

// await asks whether they answer, since an agent of a sandbox that was killed may still pass for online.
func (a sandboxAgents) await(ctx context.Context, names []string) error {
	for began := time.Now(); len(names) > 0; {
		known, err := a.listClusters(ctx, &mcsyncv1.ListClustersRequest{})
		if err != nil {
			return err
		}
		i := slices.IndexFunc(known, func(c view.Cluster) bool { return slices.Contains(names, c.Name) && !c.Reachable })
		if i < 0 {
			break
		}
		if time.Since(began) > agentsTimeout {
			return fmt.Errorf("cluster %s has not answered through its agent in %v: %s", known[i].Name, agentsTimeout, known[i].Message)
		}
		if err := pause.For(ctx, agentsInterval); err != nil {
			return err
		}
	}
	return nil
}
