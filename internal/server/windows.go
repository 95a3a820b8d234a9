package server

import (
	"context"

	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func (s clusterService) AddWindow(ctx context.Context, req *mcsyncv1.AddWindowRequest) (*mcsyncv1.AddWindowResponse, error) {
	added, err := s.sync.AddWindow(ctx, wire.ToWindow(req.GetWindow()), req.GetReplace())
	return &mcsyncv1.AddWindowResponse{Window: wire.FromWindow(added)}, err
}

func (s clusterService) ListWindows(ctx context.Context, _ *mcsyncv1.ListWindowsRequest) (*mcsyncv1.ListWindowsResponse, error) {
	windows, err := s.sync.ListWindows(ctx)
	return &mcsyncv1.ListWindowsResponse{Windows: wire.Each(windows, wire.FromWindow)}, err
}

func (s clusterService) RemoveWindow(ctx context.Context, req *mcsyncv1.RemoveWindowRequest) (*mcsyncv1.RemoveWindowResponse, error) {
	return &mcsyncv1.RemoveWindowResponse{}, s.sync.RemoveWindow(ctx, req.GetName())
}
