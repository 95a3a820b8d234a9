package server

import (
	"context"

	"google.golang.org/protobuf/types/known/timestamppb"

	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func (s contextService) Events(ctx context.Context, req *mcsyncv1.EventsRequest) (*mcsyncv1.EventsResponse, error) {
	events, err := s.sync.Events(ctx, req.GetContext())
	resp := &mcsyncv1.EventsResponse{}
	for _, e := range events {
		resp.Events = append(resp.Events, &mcsyncv1.Event{
			Time: timestamppb.New(e.Time), Reason: string(e.Reason), Message: e.Message, Warning: e.Warning,
			Revision: e.Revision, App: e.Path.App, Cluster: e.Path.Cluster, Resource: e.Path.Resource, Run: e.Run,
		})
	}
	return resp, err
}
