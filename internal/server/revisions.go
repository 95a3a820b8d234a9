package server

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func (s contextService) Rollback(ctx context.Context, req *mcsyncv1.RollbackRequest) (*mcsyncv1.RollbackResponse, error) {
	c, err := s.sync.Rollback(ctx, req.GetContext(), rsync.RollbackOptions{
		To: req.GetTo(), IfRevision: req.IfRevision, App: req.GetApp(), Author: authorOf(ctx, req.GetAuthor()), Message: req.GetMessage(),
	})
	return &mcsyncv1.RollbackResponse{Context: wire.FromContext(c)}, err
}

func (s contextService) DiffRollback(req *mcsyncv1.DiffRollbackRequest, stream grpc.ServerStreamingServer[mcsyncv1.DiffRollbackResponse]) error {
	differences, err := read(stream.Context(), s.readiness, func(ctx context.Context) ([]rsync.Difference, error) {
		return s.sync.DiffRollback(ctx, req.GetContext(), rsync.RollbackOptions{To: req.GetTo(), IfRevision: req.IfRevision, App: req.GetApp()})
	})
	for i := 0; err == nil && i < len(differences); i++ {
		err = stream.Send(&mcsyncv1.DiffRollbackResponse{Difference: wire.FromDifference(differences[i])})
	}
	return err
}

func (s contextService) History(ctx context.Context, req *mcsyncv1.HistoryRequest) (*mcsyncv1.HistoryResponse, error) {
	revisions, err := s.sync.History(ctx, req.GetContext())
	resp := &mcsyncv1.HistoryResponse{}
	for _, r := range revisions {
		resp.Revisions = append(resp.Revisions, &mcsyncv1.Revision{
			Revision: r.Revision, Id: string(r.ID), CreateTime: timestamppb.New(r.CreateTime),
			RollbackTo: r.RollbackTo, RollbackApp: r.RollbackApp, Status: wire.FromStatus(r.Status),
			Repository: r.Origin.Repository, Commit: r.Origin.Commit, Author: r.Origin.Author, ChangeMessage: r.Origin.Message, Automatic: r.Origin.Automatic, Good: r.Good,
		})
	}
	return resp, err
}
