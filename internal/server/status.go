package server

import (
	"cmp"
	"context"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// With messages of about 1 KB, the largest page stays under a client's default of 4 MB.
const defaultPage, maxPage = 500, 2000

func pageSize(asked int32) (int, error) {
	switch {
	case asked < 0:
		return 0, status.Errorf(codes.InvalidArgument, "page_size %d is negative", asked)
	case asked == 0:
		return defaultPage, nil
	}
	return min(int(asked), maxPage), nil
}

// toLevel leans on the two enumerations counting alike.
func toLevel(depth mcsyncv1.Level) (appcontext.Level, error) {
	if _, known := mcsyncv1.Level_name[int32(depth)]; !known {
		return 0, status.Errorf(codes.InvalidArgument, "depth %d is no level", depth)
	}
	return appcontext.Level(depth), nil
}

func fromEntries(entries []appcontext.Entry) []*mcsyncv1.StatusEntry {
	out := make([]*mcsyncv1.StatusEntry, len(entries))
	for i, entry := range entries {
		out[i] = wire.FromEntry(entry)
	}
	return out
}

func toQuery(req *mcsyncv1.GetStatusRequest) (q appcontext.Query, err error) {
	q = appcontext.Query{App: req.GetApp(), Cluster: req.GetCluster(), Page: req.GetPageToken()}
	for _, state := range req.GetStates() {
		if wire.ToState(state) == "" {
			return q, status.Errorf(codes.InvalidArgument, "states: %v is no state", state)
		}
		q.States = append(q.States, wire.ToState(state))
	}
	if q.Depth, err = toLevel(req.GetDepth()); err != nil {
		return q, err
	}
	q.Limit, err = pageSize(req.GetPageSize())
	return q, err
}

func (s contextService) GetStatus(ctx context.Context, req *mcsyncv1.GetStatusRequest) (*mcsyncv1.GetStatusResponse, error) {
	query, err := toQuery(req)
	if err != nil {
		return nil, err
	}
	c, err := s.sync.Get(ctx, req.GetContext())
	if err != nil {
		return nil, err
	}
	report, err := s.store.Query(ctx, c.ID, query)
	if err != nil {
		return nil, err
	}
	c.Status = report.Status
	return &mcsyncv1.GetStatusResponse{Context: fromContext(c), Entries: fromEntries(report.Entries), NextPageToken: report.Next}, nil
}

func (s contextService) WatchStatus(req *mcsyncv1.WatchStatusRequest, stream grpc.ServerStreamingServer[mcsyncv1.WatchStatusResponse]) error {
	depth, err := toLevel(req.GetDepth())
	if err != nil {
		return err
	}
	c, err := s.sync.Get(stream.Context(), req.GetContext())
	if err != nil {
		return err
	}
	// etcd's client waits in silence for a lost server to return.
	ctx, stop := s.readiness.untilOutage(stream.Context())
	defer stop()
	for report, err := range s.store.Watch(ctx, c.ID, appcontext.WatchOptions{Depth: depth}) {
		if err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		messages := []*mcsyncv1.WatchStatusResponse{{}}
		for i, chunk := range slices.Collect(slices.Chunk(report.Entries, maxPage)) {
			messages = append(messages[:i], &mcsyncv1.WatchStatusResponse{Entries: fromEntries(chunk)})
		}
		c.Status = report.Status
		messages[len(messages)-1].Context = fromContext(c)
		for _, message := range messages {
			if err := stream.Send(message); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s contextService) List(ctx context.Context, req *mcsyncv1.ListRequest) (*mcsyncv1.ListResponse, error) {
	limit, err := pageSize(req.GetPageSize())
	if err != nil {
		return nil, err
	}
	contexts, next, err := s.sync.List(ctx, req.GetPageToken(), limit)
	resp := &mcsyncv1.ListResponse{NextPageToken: next}
	for _, c := range contexts {
		resp.Contexts = append(resp.Contexts, fromContext(c))
	}
	return resp, err
}
