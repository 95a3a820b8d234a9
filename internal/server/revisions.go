package server

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/mcsync/mcsync/internal/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

var changes = map[rsync.Change]mcsyncv1.Change{
	rsync.ChangeCreate:   mcsyncv1.Change_CHANGE_CREATE,
	rsync.ChangeUpdate:   mcsyncv1.Change_CHANGE_UPDATE,
	rsync.ChangeRecreate: mcsyncv1.Change_CHANGE_RECREATE,
	rsync.ChangePrune:    mcsyncv1.Change_CHANGE_PRUNE,
	rsync.ChangeKeep:     mcsyncv1.Change_CHANGE_KEEP,
	rsync.ChangeError:    mcsyncv1.Change_CHANGE_ERROR,
}

func (s contextService) Diff(req *mcsyncv1.DiffRequest, stream grpc.ServerStreamingServer[mcsyncv1.DiffResponse]) error {
	tree, err := toTree(req.GetName(), req.GetNamespace(), req.GetApps(), req.GetKinds())
	if err != nil {
		return err
	}
	differences, err := s.sync.Diff(stream.Context(), req.GetName(), tree)
	if err != nil {
		return err
	}
	for _, d := range differences {
		err := stream.Send(&mcsyncv1.DiffResponse{
			Change: changes[d.Change], Clusters: d.Clusters, App: d.App, Object: d.Object,
			Patch: d.Patch, Reason: string(d.Reason), Message: d.Message,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s contextService) Rollback(ctx context.Context, req *mcsyncv1.RollbackRequest) (*mcsyncv1.RollbackResponse, error) {
	c, err := s.sync.Rollback(ctx, req.GetContext(), rsync.RollbackOptions{To: req.GetTo(), IfRevision: req.IfRevision})
	return &mcsyncv1.RollbackResponse{Context: fromContext(c)}, err
}

func (s contextService) History(ctx context.Context, req *mcsyncv1.HistoryRequest) (*mcsyncv1.HistoryResponse, error) {
	revisions, err := s.sync.History(ctx, req.GetContext())
	resp := &mcsyncv1.HistoryResponse{}
	for _, r := range revisions {
		resp.Revisions = append(resp.Revisions, &mcsyncv1.Revision{
			Number: r.Number, Context: string(r.Context), CreateTime: timestamppb.New(r.Created),
			RollbackTo: r.RollbackTo, Status: wire.FromStatus(r.Status),
		})
	}
	return resp, err
}
