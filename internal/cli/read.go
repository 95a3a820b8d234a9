package cli

import (
	"context"

	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

const (
	// statusPage is the most that a server gives.
	statusPage = 2000
	// maxSingleReads is how many clusters are read one by one, rather than with all the others.
	maxSingleReads = 50
)

func toContext(c *mcsyncv1.Context) view.Context {
	return view.Context{
		ID: c.GetId(), Name: c.GetName(), Revision: c.GetRevision(), Unchanged: c.GetUnchanged(), Paused: c.GetPaused(), Notice: c.GetNotice(), HasOutputs: c.GetHasOutputs(),
		Status: wire.ToStatus(c.GetStatus()), Observed: wire.ToObserved(c.GetObserved()), Remarks: wire.Each(c.GetRemarks(), wire.ToRemark),
	}
}

// snapshot reads every page of a context's statuses.
func (c *client) snapshot(ctx context.Context, name string, f filter, objects bool) (*view.Snapshot, error) {
	request := &mcsyncv1.GetStatusRequest{Context: name, App: f.app, Cluster: f.cluster, Resource: f.resource, Objects: objects}
	for _, health := range f.healths {
		request.Healths = append(request.Healths, wire.FromHealth(health))
	}
	for _, state := range f.states {
		request.States = append(request.States, wire.FromState(state))
	}
	snapshot := &view.Snapshot{}
	return snapshot, c.readInto(ctx, snapshot, request)
}

// overview reads what a page with no filter shows. Of a large context, that is its
// roll-ups and then, from a moment later, the resources of the clusters in trouble.
func (c *client) overview(ctx context.Context, name string) (*view.Snapshot, error) {
	current, err := c.current(ctx, name)
	if err != nil {
		return nil, err
	}
	if !current.Large() {
		return c.snapshot(ctx, name, filter{}, false)
	}
	snapshot := &view.Snapshot{}
	if err := c.readInto(ctx, snapshot, &mcsyncv1.GetStatusRequest{Context: name, Depth: mcsyncv1.Level_LEVEL_CLUSTER}); err != nil {
		return nil, err
	}
	troubled := snapshot.Troubled()
	if len(troubled) > maxSingleReads {
		return c.snapshot(ctx, name, filter{}, false)
	}
	for _, path := range troubled {
		if err := c.readInto(ctx, snapshot, &mcsyncv1.GetStatusRequest{Context: snapshot.ID, App: path.App, Cluster: path.Cluster}); err != nil {
			return nil, err
		}
	}
	return snapshot, nil
}

func (c *client) readInto(ctx context.Context, snapshot *view.Snapshot, request *mcsyncv1.GetStatusRequest) error {
	request.PageSize = statusPage
	var entries []appcontext.Entry
	for more := true; more; {
		page, err := c.GetStatus(ctx, request)
		if request.GetPageToken() != "" && status.Convert(err).Message() == appcontext.ErrPageToken.Error() {
			// etcd was compacted between two pages.
			entries, request.PageToken = nil, ""
			continue
		}
		if err != nil {
			return err
		}
		snapshot.Context = toContext(page.GetContext())
		for _, entry := range page.GetEntries() {
			entries = append(entries, wire.ToEntry(entry))
		}
		// By the next page, the name may mean a newer revision.
		request.Context, request.PageToken = snapshot.ID, page.GetNextPageToken()
		more = request.GetPageToken() != ""
	}
	for _, entry := range entries {
		snapshot.Put(entry)
	}
	return nil
}

// outputs reads those of the apps and the clusters that a filter keeps.
func (c *client) outputs(ctx context.Context, id string, f filter) (all []rsync.Output, _ error) {
	answers, err := collect(ctx, c, c.GetOutputs, &mcsyncv1.GetOutputsRequest{Context: id, App: f.app, Cluster: f.cluster})
	for _, answer := range answers {
		all = append(all, wire.Each(answer.GetOutputs(), wire.ToOutput)...)
	}
	return all, err
}

// current reads the context that a name leads to now, without what is below it.
func (c *client) current(ctx context.Context, name string) (view.Context, error) {
	response, err := c.GetStatus(ctx, &mcsyncv1.GetStatusRequest{Context: name, Depth: mcsyncv1.Level_LEVEL_CONTEXT})
	return toContext(response.GetContext()), err
}

// events reads what has lately happened, oldest first.
func (c *client) events(ctx context.Context, name string) ([]view.Event, error) {
	response, err := c.Events(ctx, &mcsyncv1.EventsRequest{Context: name})
	if err != nil {
		return nil, err
	}
	var events []view.Event
	for _, e := range response.GetEvents() {
		events = append(events, view.Event{
			Time: e.GetTime().AsTime(), Revision: e.GetRevision(), Warning: e.GetWarning(), Run: e.GetRun(),
			Reason: appcontext.Reason(e.GetReason()), Message: e.GetMessage(),
			Path: appcontext.Path{App: e.GetApp(), Cluster: e.GetCluster(), Resource: e.GetResource()},
		})
	}
	return events, nil
}

// contexts reads every page of the list.
func (c *client) contexts(ctx context.Context) ([]view.Context, error) {
	var contexts []view.Context
	request := &mcsyncv1.ListRequest{}
	for {
		page, err := c.List(ctx, request)
		if err != nil {
			return nil, err
		}
		for _, listed := range page.GetContexts() {
			contexts = append(contexts, toContext(listed))
		}
		if request.PageToken = page.GetNextPageToken(); request.PageToken == "" {
			return contexts, nil
		}
	}
}

// history reads the revisions that are kept, oldest first.
func (c *client) history(ctx context.Context, name string) ([]view.Revision, error) {
	response, err := c.History(ctx, &mcsyncv1.HistoryRequest{Context: name})
	if err != nil {
		return nil, err
	}
	var revisions []view.Revision
	for _, r := range response.GetRevisions() {
		revisions = append(revisions, view.Revision{
			Context: view.Context{ID: r.GetId(), Revision: r.GetRevision(), RollbackTo: r.GetRollbackTo(), RollbackApp: r.GetRollbackApp(), Status: wire.ToStatus(r.GetStatus())},
			Created: r.GetCreateTime().AsTime(),
			Origin:  rsync.Origin{Repository: r.GetRepository(), Commit: r.GetCommit(), Author: r.GetAuthor(), Message: r.GetChangeMessage(), Automatic: r.GetAutomatic()},
			Good:    r.GetGood(),
		})
	}
	return revisions, nil
}
