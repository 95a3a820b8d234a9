package cli

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/rsync"
)

// givingUp reports whether a run that has failed somewhere will not wait for its parked
// clusters after all: their rollout has stopped, and so it is about to end or be rolled back.
func (c *client) givingUp(ctx context.Context, s *view.Snapshot, r runNumber) bool {
	if view.Parked(s.Status.Reason) {
		return false
	}
	report, err := c.planReport(ctx, s.ID, nil)
	stopped := func(rollout rsync.Rollout) bool {
		return rollout.StopMessage != "" && rollout.Deferred+rollout.Closed+rollout.Held > 0
	}
	return err == nil && (runNumber(report.Context.Status.Run) > r || slices.ContainsFunc(report.Rollouts, stopped))
}

// rolledBack reports whether it was the server that replaced a run's revision, because
// its rollout failed. It returns that revision, with the cause, and the one that undoes it.
func (c *client) rolledBack(ctx context.Context, last view.Context, r runNumber) (cause, back view.Context, ok bool) {
	if !replaced(last) || last.Name == "" {
		return cause, back, false
	}
	revisions, _ := c.history(ctx, last.Name) // Without it, all that is known is that the run was superseded.
	i := slices.IndexFunc(revisions, func(revision view.Revision) bool { return revision.ID == last.ID })
	if i < 0 || i+1 == len(revisions) {
		return cause, back, false
	}
	cause, back = revisions[i].Context, revisions[i+1].Context
	cause.Name, back.Name = last.Name, last.Name
	return cause, back, r.ended(cause.Status) && cause.Status.Reason == appcontext.ReasonRolloutStopped && back.RollbackTo != 0
}

// seeRollback follows the server's rollback in what is left of the time. However
// that goes, what was asked for has failed.
func (f *follower) seeRollback(ctx context.Context, c *client, name string, cause, back view.Context, spent time.Duration) (*view.Snapshot, error) {
	say(f.people(), f.style().Stopped(cause))
	if f.wait = waitApplied; f.timeout > 0 {
		f.timeout = max(f.timeout-spent, time.Second)
	}
	last, err := f.see(ctx, c, name, back)
	what := fmt.Sprintf("%s: the rollout of revision %d failed, and the server", cause.Title(), cause.Revision)
	if runNumber(back.Status.Run).parked(last) && view.Parked(last.Status.Reason) {
		return last, failed(fmt.Errorf("%s returned to revision %d on every cluster that answers; fix the cause, then apply again\n%s", what, back.RollbackTo, describeParked(last)))
	}
	if err != nil {
		return last, failed(fmt.Errorf("%s began a rollback to revision %d, which is not complete\n%w", what, back.RollbackTo, err))
	}
	return last, failed(fmt.Errorf("%s returned to revision %d; fix the cause, then apply again", what, back.RollbackTo))
}
