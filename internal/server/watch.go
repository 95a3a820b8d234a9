package server

import (
	"cmp"
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/appcontext"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func (s contextService) WatchStatus(req *mcsyncv1.WatchStatusRequest, stream grpc.ServerStreamingServer[mcsyncv1.WatchStatusResponse]) error {
	depth, err := toLevel(req.GetDepth())
	if err != nil {
		return err
	}
	options := appcontext.WatchOptions{
		App: req.GetApp(), Cluster: req.GetCluster(), Depth: depth,
		Observed: true, Objects: req.GetObjects(), AfterStoreRevision: req.GetAfterStoreRevision(),
	}
	if options.AfterStoreRevision < 0 {
		return status.Errorf(codes.InvalidArgument, "after_store_revision %d is negative", options.AfterStoreRevision)
	}
	c, err := s.sync.Get(stream.Context(), req.GetContext())
	if err != nil {
		return err
	}
	// The name may have led the earlier stream to another revision's context,
	// and this one's changes would then be laid over the wrong entries.
	if req.GetContext() != string(c.ID) && c.Revision > 1 {
		options.AfterStoreRevision = 0
	}
	// etcd's client waits in silence for a lost server to return.
	ctx, stop := s.readiness.untilOutage(stream.Context())
	defer stop()
	for report, err := range s.store.Watch(ctx, c.ID, options) {
		if err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		if err := sendReport(stream, c, report); err != nil {
			return err
		}
	}
	return nil
}

// sendReport takes as many messages as the entries need. Only the last one has
// the revision, so that a client cannot resume from half a report.
func sendReport(stream grpc.ServerStreamingServer[mcsyncv1.WatchStatusResponse], c rsync.Context, report appcontext.Report) error {
	entries := fromEntries(report.Entries)
	for first := true; first || len(entries) > 0; first = false {
		n := fitting(entries)
		message := &mcsyncv1.WatchStatusResponse{Entries: entries[:n], Snapshot: first && report.Snapshot}
		if entries = entries[n:]; len(entries) == 0 {
			message.Context, message.StoreRevision = fromReport(c, report), report.StoreRevision
		}
		if err := stream.Send(message); err != nil {
			return err
		}
	}
	return nil
}
