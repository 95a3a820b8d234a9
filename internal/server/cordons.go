package server

import (
	"context"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func (s clusterService) CordonCluster(ctx context.Context, req *mcsyncv1.CordonClusterRequest) (*mcsyncv1.CordonClusterResponse, error) {
	terms := rsync.HoldTerms{For: req.GetDuration().AsDuration(), By: auth.CallOf(ctx).Author(), Reason: req.GetReason()}
	cordoned, err := s.sync.CordonCluster(ctx, req.GetName(), rsync.CordonOptions{HoldTerms: terms, Drain: req.GetDrain()})
	return &mcsyncv1.CordonClusterResponse{Cordon: wire.FromHold(cordoned.Hold), Staying: cordoned.Staying}, err
}

func (s clusterService) UncordonCluster(ctx context.Context, req *mcsyncv1.UncordonClusterRequest) (*mcsyncv1.UncordonClusterResponse, error) {
	lifted, err := s.sync.UncordonCluster(ctx, req.GetName())
	return &mcsyncv1.UncordonClusterResponse{Lifted: cordonMessage(lifted)}, err
}

func cordonMessage(h *rsync.Hold) *mcsyncv1.Hold {
	if h == nil {
		return nil
	}
	return wire.FromHold(*h)
}
