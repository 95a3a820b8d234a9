package server

import (
	"cmp"
	"context"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

type clusterService struct {
	mcsyncv1.UnimplementedClusterServiceServer
	sync *rsync.Synchronizer
}

func (s clusterService) AddCluster(ctx context.Context, req *mcsyncv1.AddClusterRequest) (*mcsyncv1.AddClusterResponse, error) {
	added, err := s.sync.AddCluster(ctx, rsync.ClusterSpec{
		Name: req.GetName(), Kubeconfig: req.GetKubeconfig(), Pull: req.GetPull(), Labels: req.GetLabels(), Replace: req.GetReplace(),
	})
	if err != nil {
		return nil, err
	}
	return &mcsyncv1.AddClusterResponse{Cluster: clusterMessage(added.Cluster), AgentToken: added.AgentToken}, nil
}

func (s clusterService) ListClusters(ctx context.Context, req *mcsyncv1.ListClustersRequest) (*mcsyncv1.ListClustersResponse, error) {
	limit, err := pageSize(req.GetPageSize())
	if err != nil {
		return nil, err
	}
	listed, next, err := s.sync.ListClusters(ctx, rsync.ClusterQuery{
		Selector: req.GetSelector(), PageToken: req.GetPageToken(), PageSize: limit, SkipProbe: req.GetSkipProbe(),
		Only: func(name string) bool {
			return cmp.Or(req.GetName(), name) == name && auth.CallOf(ctx).SeesCluster(name)
		},
	})
	if err != nil {
		return nil, err
	}
	messages := make([]*mcsyncv1.Cluster, len(listed))
	for i, c := range listed {
		messages[i] = clusterMessage(c)
	}
	// A token is a name, so the page can be cut short without probing again.
	if n := fitting(messages); n < len(messages) {
		messages, next = messages[:n], listed[n-1].Name
	}
	return &mcsyncv1.ListClustersResponse{Clusters: messages, NextPageToken: next}, nil
}

func (s clusterService) LabelCluster(ctx context.Context, req *mcsyncv1.LabelClusterRequest) (*mcsyncv1.LabelClusterResponse, error) {
	labels, err := s.sync.LabelCluster(ctx, req.GetName(), req.GetSet(), req.GetRemove())
	if err != nil {
		return nil, err
	}
	return &mcsyncv1.LabelClusterResponse{Labels: labels}, nil
}

func (s clusterService) RemoveCluster(ctx context.Context, req *mcsyncv1.RemoveClusterRequest) (*mcsyncv1.RemoveClusterResponse, error) {
	removal, err := s.sync.RemoveCluster(ctx, req.GetName(), req.GetForce())
	if err != nil {
		return nil, err
	}
	return &mcsyncv1.RemoveClusterResponse{AbandonedApplications: removal.AbandonedApplications, InFolder: removal.InFolder}, nil
}

func (s clusterService) RevokeAgent(ctx context.Context, req *mcsyncv1.RevokeAgentRequest) (*mcsyncv1.RevokeAgentResponse, error) {
	if err := s.sync.RevokeAgent(ctx, req.GetName()); err != nil {
		return nil, err
	}
	return &mcsyncv1.RevokeAgentResponse{}, nil
}

func (s clusterService) AcceptCluster(ctx context.Context, req *mcsyncv1.AcceptClusterRequest) (*mcsyncv1.AcceptClusterResponse, error) {
	accepted, err := s.sync.AcceptCluster(ctx, req.GetName())
	if err != nil {
		return nil, err
	}
	return &mcsyncv1.AcceptClusterResponse{Changed: accepted.Changed, ResumedApplications: accepted.Resumed, HeldApplications: accepted.Held}, nil
}

var clusterSources = map[rsync.ClusterSource]mcsyncv1.ClusterSource{
	rsync.SourceFolder:   mcsyncv1.ClusterSource_CLUSTER_SOURCE_FOLDER,
	rsync.SourceRegistry: mcsyncv1.ClusterSource_CLUSTER_SOURCE_REGISTRY,
	rsync.SourceAgent:    mcsyncv1.ClusterSource_CLUSTER_SOURCE_AGENT,
	rsync.SourceMissing:  mcsyncv1.ClusterSource_CLUSTER_SOURCE_MISSING,
	rsync.SourceRemoved:  mcsyncv1.ClusterSource_CLUSTER_SOURCE_REMOVED,
}

func clusterMessage(c rsync.Cluster) *mcsyncv1.Cluster {
	return &mcsyncv1.Cluster{
		Name: c.Name, Source: clusterSources[c.Source], Labels: c.Labels, Applications: c.Applications,
		Reachable: c.Reachable, Version: c.Version, Reason: string(c.Reason), Message: c.Message, Agent: clusterAgentMessage(c.Agent),
		Cordon: cordonMessage(c.Cordon), Windows: c.Windows, Closed: c.Closed, WindowChangeTime: wire.FromTime(c.WindowChangeTime),
	}
}

func clusterAgentMessage(a *rsync.Agent) *mcsyncv1.ClusterAgent {
	if a == nil {
		return nil
	}
	return &mcsyncv1.ClusterAgent{Online: a.Online, Host: a.Host, Version: a.Version, Revoked: a.Revoked, LastSeenTime: wire.FromTime(a.LastSeenTime)}
}
