package server

import (
	"context"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

type sourceService struct {
	mcsyncv1.UnimplementedSourceServiceServer
	sync *rsync.Synchronizer
}

func (s sourceService) AddSource(ctx context.Context, req *mcsyncv1.AddSourceRequest) (*mcsyncv1.AddSourceResponse, error) {
	source, err := s.sync.AddSource(ctx, wire.ToSourceSpec(req), rsync.SourceOptions{Subject: auth.CallOf(ctx).Author(), Replace: req.GetReplace()})
	return &mcsyncv1.AddSourceResponse{Source: wire.FromSource(source)}, err
}

func (s sourceService) GetSource(ctx context.Context, req *mcsyncv1.GetSourceRequest) (*mcsyncv1.GetSourceResponse, error) {
	source, err := s.sync.GetSource(ctx, req.GetName())
	return &mcsyncv1.GetSourceResponse{Source: wire.FromSource(source)}, err
}

func (s sourceService) ListSources(ctx context.Context, _ *mcsyncv1.ListSourcesRequest) (*mcsyncv1.ListSourcesResponse, error) {
	sources, err := s.sync.ListSources(ctx)
	return &mcsyncv1.ListSourcesResponse{Sources: wire.Each(sources, wire.FromSource)}, err
}

func (s sourceService) SyncSource(ctx context.Context, req *mcsyncv1.SyncSourceRequest) (*mcsyncv1.SyncSourceResponse, error) {
	source, err := s.sync.SyncSource(ctx, req.GetName())
	return &mcsyncv1.SyncSourceResponse{Source: wire.FromSource(source)}, err
}

func (s sourceService) SuspendSource(ctx context.Context, req *mcsyncv1.SuspendSourceRequest) (*mcsyncv1.SuspendSourceResponse, error) {
	source, err := s.sync.SuspendSource(ctx, req.GetName())
	return &mcsyncv1.SuspendSourceResponse{Source: wire.FromSource(source)}, err
}

func (s sourceService) ResumeSource(ctx context.Context, req *mcsyncv1.ResumeSourceRequest) (*mcsyncv1.ResumeSourceResponse, error) {
	source, err := s.sync.ResumeSource(ctx, req.GetName())
	return &mcsyncv1.ResumeSourceResponse{Source: wire.FromSource(source)}, err
}

func (s sourceService) ConfirmSource(ctx context.Context, req *mcsyncv1.ConfirmSourceRequest) (*mcsyncv1.ConfirmSourceResponse, error) {
	source, err := s.sync.ConfirmSource(ctx, req.GetName(), req.GetCommit())
	return &mcsyncv1.ConfirmSourceResponse{Source: wire.FromSource(source)}, err
}

func (s sourceService) RemoveSource(ctx context.Context, req *mcsyncv1.RemoveSourceRequest) (*mcsyncv1.RemoveSourceResponse, error) {
	return &mcsyncv1.RemoveSourceResponse{}, s.sync.RemoveSource(ctx, req.GetName())
}

type noticeService struct {
	mcsyncv1.UnimplementedNoticeServiceServer
	sync *rsync.Synchronizer
}

func (s noticeService) TestReceivers(ctx context.Context, req *mcsyncv1.TestReceiversRequest) (*mcsyncv1.TestReceiversResponse, error) {
	results, err := s.sync.TestReceivers(ctx, req.GetReceiver())
	convert := func(r rsync.TestResult) *mcsyncv1.ReceiverResult {
		return &mcsyncv1.ReceiverResult{Receiver: r.Receiver, Error: bounded(r.Error)}
	}
	return &mcsyncv1.TestReceiversResponse{Results: wire.Each(results, convert)}, err
}
