package server

import (
	"cmp"
	"context"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func (s contextService) Rollback(ctx context.Context, req *mcsyncv1.RollbackRequest) (*mcsyncv1.RollbackResponse, error) {
	c, err := s.sync.Rollback(ctx, req.GetContext(), rsync.RollbackOptions{To: req.GetTo(), IfRevision: req.IfRevision, App: req.GetApp()})
	return &mcsyncv1.RollbackResponse{Context: wire.FromContext(c)}, err
}

func (s contextService) DiffRollback(req *mcsyncv1.DiffRollbackRequest, stream grpc.ServerStreamingServer[mcsyncv1.DiffRollbackResponse]) error {
	// etcd's client waits in silence for a lost server to return.
	ctx, stop := s.readiness.untilOutage(stream.Context())
	defer stop()
	differences, err := s.sync.DiffRollback(ctx, req.GetContext(), rsync.RollbackOptions{To: req.GetTo(), IfRevision: req.IfRevision, App: req.GetApp()})
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	for _, d := range differences {
		if err := stream.Send(&mcsyncv1.DiffRollbackResponse{Difference: wire.FromDifference(d)}); err != nil {
			return err
		}
	}
	return nil
}

func (s contextService) History(ctx context.Context, req *mcsyncv1.HistoryRequest) (*mcsyncv1.HistoryResponse, error) {
	revisions, err := s.sync.History(ctx, req.GetContext())
	resp := &mcsyncv1.HistoryResponse{}
	for _, r := range revisions {
		resp.Revisions = append(resp.Revisions, &mcsyncv1.Revision{
			Revision: r.Revision, Id: string(r.ID), CreateTime: timestamppb.New(r.CreateTime),
			RollbackTo: r.RollbackTo, RollbackApp: r.RollbackApp, Status: wire.FromStatus(r.Status),
			Repository: r.Origin.Repository, Commit: r.Origin.Commit, CommitAuthor: r.Origin.Author, CommitMessage: r.Origin.Message,
		})
	}
	return resp, err
}
