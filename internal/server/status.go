package server

import (
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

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

// fromReport takes the status from the report too, so that it and the health are of one moment.
func fromReport(c rsync.Context, report appcontext.Report) *mcsyncv1.Context {
	c.Status = report.Status
	out := wire.FromContext(c)
	out.Observed = wire.FromObserved(report.Observed)
	return out
}

func toQuery(req *mcsyncv1.GetStatusRequest) (q appcontext.Query, err error) {
	q = appcontext.Query{
		App: req.GetApp(), Cluster: req.GetCluster(), Resource: req.GetResource(),
		Observed: true, Objects: req.GetObjects(), PageToken: req.GetPageToken(),
	}
	for _, state := range req.GetStates() {
		if wire.ToState(state) == "" {
			return q, status.Errorf(codes.InvalidArgument, "states: %v is no state", state)
		}
		q.States = append(q.States, wire.ToState(state))
	}
	for _, health := range req.GetHealths() {
		if wire.ToHealth(health) == "" {
			return q, status.Errorf(codes.InvalidArgument, "healths: %v is no health", health)
		}
		q.Healths = append(q.Healths, wire.ToHealth(health))
	}
	if q.Depth, err = toLevel(req.GetDepth()); err != nil {
		return q, err
	}
	if q.PageSize, err = pageSize(req.GetPageSize()); q.Objects {
		q.PageSize = min(q.PageSize, maxObjectsPage)
	}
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
	var report appcontext.Report
	entries, err := fitPage(query.PageSize, func(limit int) (_ []*mcsyncv1.StatusEntry, err error) {
		query.PageSize = limit
		report, err = s.store.Query(ctx, c.ID, query)
		return fromEntries(report.Entries), err
	})
	if err != nil {
		return nil, err
	}
	remarks, err := s.sync.Remarks(ctx, []rsync.Context{c})
	if err != nil {
		return nil, err
	}
	own := fromReport(c, report)
	own.Remarks = wire.Each(remarks[c.ID], wire.FromRemark)
	return &mcsyncv1.GetStatusResponse{Context: own, Entries: entries, NextPageToken: report.NextPageToken}, nil
}

func (s contextService) List(ctx context.Context, req *mcsyncv1.ListRequest) (*mcsyncv1.ListResponse, error) {
	limit, err := pageSize(req.GetPageSize())
	if err != nil {
		return nil, err
	}
	var next string
	contexts, err := fitPage(limit, func(limit int) (_ []*mcsyncv1.Context, err error) {
		var listed []rsync.Context
		if listed, next, err = s.sync.List(ctx, req.GetPageToken(), limit); err != nil {
			return nil, err
		}
		return s.summarise(ctx, listed)
	})
	if err != nil {
		return nil, err
	}
	return &mcsyncv1.ListResponse{Contexts: contexts, NextPageToken: next}, nil
}

// summarise gives a context that is deleted or malformed the status that it comes with.
func (s contextService) summarise(ctx context.Context, contexts []rsync.Context) ([]*mcsyncv1.Context, error) {
	ids := make([]appcontext.ID, len(contexts))
	for i, c := range contexts {
		ids[i] = c.ID
	}
	reports, err := s.store.Summaries(ctx, ids)
	if err != nil {
		return nil, err
	}
	remarks, err := s.sync.Remarks(ctx, contexts)
	if err != nil {
		return nil, err
	}
	out := make([]*mcsyncv1.Context, len(contexts))
	for i, c := range contexts {
		report, ok := reports[c.ID]
		if !ok {
			report.Status = c.Status
		}
		out[i] = fromReport(c, report)
		out[i].Remarks = wire.Each(remarks[c.ID], wire.FromRemark)
	}
	return out, nil
}
