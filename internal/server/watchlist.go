package server

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// listPause lets changes gather between the reports of a list's watch.
const listPause = 250 * time.Millisecond

// listing is contexts by their ids.
type listing map[string]*mcsyncv1.Context

func (s contextService) WatchList(_ *mcsyncv1.WatchListRequest, stream grpc.ServerStreamingServer[mcsyncv1.WatchListResponse]) error {
	// etcd's client waits in silence for a lost server to return.
	ctx, stop := s.readiness.untilOutage(stream.Context())
	defer stop()
	var told listing
	for outdated, err := range store.WatchList(ctx, s.etcd) {
		began := time.Now()
		var now listing
		if err == nil {
			now, err = kv.Reread(func() (listing, error) { return s.refresh(ctx, told, outdated) })
		}
		if err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		took := time.Since(began)
		if err := sendListing(stream, told, now); err != nil {
			return err
		}
		told = now
		// However long the list, reading it takes a fifth of the time at most.
		_ = pause.For(ctx, max(listPause, 4*took))
	}
	return nil
}

// refresh judges the caller again only with the whole list, since an application
// reaches other clusters only by a change to its lineage.
func (s contextService) refresh(ctx context.Context, before listing, outdated store.Outdated) (listing, error) {
	if outdated.All {
		return s.listAll(ctx)
	}
	var contexts []rsync.Context
	for id := range outdated.Contexts {
		if c := before[string(id)]; c != nil {
			contexts = append(contexts, rsync.Context{ID: id, Name: c.GetName(), Revision: c.GetRevision()})
		}
	}
	fresh, err := s.summarise(ctx, contexts)
	if err != nil {
		return nil, err
	}
	now := maps.Clone(before)
	for _, c := range fresh {
		if c.GetStatus().GetState() == mcsyncv1.State_STATE_UNSPECIFIED {
			return s.listAll(ctx) // It knows what to say of one that is deleted or malformed.
		}
		now[c.GetId()] = c
	}
	return now, nil
}

func (s contextService) listAll(ctx context.Context) (listing, error) {
	all, request := listing{}, &mcsyncv1.ListRequest{PageSize: maxPage}
	for more := true; more; more = request.GetPageToken() != "" {
		page, err := s.List(ctx, request)
		if err != nil {
			return nil, err
		}
		for _, c := range page.GetContexts() {
			all[c.GetId()] = c
		}
		request.PageToken = page.GetNextPageToken()
	}
	return all, nil
}

// sendListing sends the difference, if there is any. A nil before gets even an empty list.
func sendListing(stream grpc.ServerStreamingServer[mcsyncv1.WatchListResponse], before, now listing) error {
	var changed []*mcsyncv1.Context
	for _, id := range slices.Sorted(maps.Keys(now)) {
		if now[id] != before[id] && !proto.Equal(now[id], before[id]) {
			changed = append(changed, now[id])
		}
	}
	removed := slices.DeleteFunc(slices.Sorted(maps.Keys(before)), func(id string) bool { return now[id] != nil })
	for more := before == nil || len(changed)+len(removed) > 0; more; {
		n, m := fitting(changed), min(len(removed), defaultPage)
		message := &mcsyncv1.WatchListResponse{Contexts: changed[:n], Removed: removed[:m]}
		changed, removed = changed[n:], removed[m:]
		more = len(changed)+len(removed) > 0
		message.More = more
		if err := stream.Send(message); err != nil {
			return err
		}
	}
	return nil
}
