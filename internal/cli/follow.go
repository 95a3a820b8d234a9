package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
)

// waitFor is how far a run must get before its command returns.
type waitFor string

const (
	waitApplied waitFor = "applied"
	waitReady   waitFor = "ready"
	waitNone    waitFor = "none"
)

const defaultTimeout = 5 * time.Minute

// follower sees a run through, for the commands that start one.
type follower struct {
	*output
	wait    waitFor
	timeout time.Duration
	// forced is set for an uninstall with --force.
	forced bool
	// resumed is set after a pause has been lifted.
	resumed bool
}

func newFollower(cmd *cobra.Command, p Process) *follower {
	f := &follower{output: newOutput(cmd, p), wait: waitApplied}
	addChoice(cmd, &f.wait, "wait", "", "wait for the run to end, for what it applied to be ready too, or only for it to be accepted", waitApplied, waitReady, waitNone)
	addTimeout(cmd, &f.timeout)
	return f
}

func addTimeout(cmd *cobra.Command, timeout *time.Duration) {
	*timeout = defaultTimeout
	cmd.Flags().Var((*duration)(timeout), "timeout", "stop waiting after this long; 0 waits for ever")
}

// follow reports on the run that the server accepted. name is what the user called its context.
func (f *follower) follow(ctx context.Context, c *client, name string, accepted view.Context) error {
	if f.wait == waitNone {
		accepted.Observed = nil // It speaks of an earlier run.
		say(f.people(), f.style().Opening(accepted))
		f.tellNotices(ctx, c, name, accepted)
		say(f.people(), fmt.Sprintf("Accepted; follow it with `%s`\n", c.command("status", name, "--watch")))
		return f.document(&view.Snapshot{Context: accepted})
	}
	last, err := f.see(ctx, c, name, accepted)
	return errors.Join(err, f.document(last))
}

// tellNotices passes the server's notice on, and says at once that a pause holds the revision, since the run may not end until someone acts.
func (f *follower) tellNotices(ctx context.Context, c *client, name string, accepted view.Context) {
	if accepted.Notice != "" {
		say(f.Stderr, f.styleOf(f.Stderr).Warnings([]view.Difference{{Message: accepted.Notice}}))
	}
	if notice := c.pauseNotice(ctx, name, accepted); notice != "" {
		say(f.people(), notice+"\n")
	}
}

// see watches a run and sums it up. It returns the last that it saw, also with an error.
func (f *follower) see(ctx context.Context, c *client, name string, accepted view.Context) (*view.Snapshot, error) {
	accepted.Observed = nil
	from, start := &view.Snapshot{Context: accepted}, time.Now()
	say(f.people(), f.style().Opening(from.Context))
	f.tellNotices(ctx, c, name, accepted)

	r := runNumber(from.Status.Run)
	w := watch{client: c, output: f.output, until: r.over, timeout: f.timeout, resumed: f.resumed}
	w.idle = func(s *view.Snapshot) bool {
		if f.wait == waitReady && (r.spared(s) || r.installed(s.Status)) {
			return r.readyButForHolds(s)
		}
		return r.parked(s) && !c.givingUp(ctx, s, r)
	}
	if f.wait == waitReady {
		w.until, w.health = r.readyOrOver, true
	}
	last, err := w.run(ctx, from)
	last.RollbackTo, last.RollbackApp, last.Unchanged = accepted.RollbackTo, accepted.RollbackApp, accepted.Unchanged // A status does not tell.
	if err == nil && !r.ended(last.Status) && !r.parked(last) {
		if cause, back, ok := c.rolledBack(ctx, last.Context, r); ok {
			return f.seeRollback(ctx, c, name, cause, back, time.Since(start))
		}
		return last, unfinished(fmt.Errorf("%s: a later request superseded this one; follow that with `%s`",
			last.Title(), c.command("status", name, "--watch")))
	}

	if from.Status.Operation != appcontext.Uninstall && !errors.Is(err, errInterrupted) {
		events, _ := c.events(ctx, accepted.ID) // The run's outcome stands without them, and they stay in its events.
		say(f.Stderr, f.styleOf(f.Stderr).Warnings(view.WarningsOf(events, int64(r))))
	}
	say(f.people(), f.style().Exceptions(last, c.command("status", name)))
	switch {
	case r.installed(last.Status) && (errors.Is(err, errTimedOut) || errors.Is(err, errInterrupted)):
		say(f.people(), f.style().Unready(last, c.command("status", name)))
		err = unfinished(fmt.Errorf("%s: %w with everything applied, but %s; follow it with `%s`",
			last.Title(), err, view.Shortfall(last.Context), c.command("status", name, "--watch")))
	case err != nil:
		stuck := errors.Is(err, errTimedOut) && last.HeldUp()
		if err = stoppedWaiting(c, name, last.Context, err); stuck {
			err = f.suggestForce(c, name, last.Status, err)
		}
		if errors.Is(err, errTimedOut) {
			if notice := c.pauseNotice(ctx, name, accepted); notice != "" {
				err = fmt.Errorf("%w\n%s", err, notice)
			}
		}
	case r.spared(last):
		say(f.people(), f.style().Success(last, time.Since(start))+describeParked(last)+"\n")
	case r.parked(last):
		err = leftParked(last, c.command("status", name, "--watch"))
	case last.Status.State == appcontext.Failed:
		err = failed(fmt.Errorf("%s: %s; %s", last.Title(), view.Failure(last.Context), remedy(last.Status, c.command("retry", name))+c.wayBack(ctx, name, last.Context)))
		if last.Status.Reason == appcontext.ReasonUnknownCluster {
			err = f.suggestForce(c, name, last.Status, err)
		}
	default:
		say(f.people(), f.style().Success(last, time.Since(start)))
	}
	return last, err
}

// suggestForce adds the way out to the error of an uninstall that may never end.
func (f *follower) suggestForce(c *client, name string, status appcontext.Status, err error) error {
	if f.forced || status.Operation != appcontext.Uninstall {
		return err
	}
	return fmt.Errorf("%w\nIf a cluster is gone for good, or a finalizer will never clear, `%s` gives up on what is left",
		err, c.command("uninstall", name, "--force"))
}

// wayBack ends the error of a failed update, if there is a revision to return to.
func (c *client) wayBack(ctx context.Context, name string, failed view.Context) string {
	if failed.Status.Operation != appcontext.Update || failed.Name == "" || failed.RollbackTo != 0 {
		return ""
	}
	revisions, _ := c.history(ctx, failed.ID) // The hint can be done without.
	if !slices.ContainsFunc(revisions, func(r view.Revision) bool { return r.Status.State == appcontext.Instantiated }) {
		return ""
	}
	return "; `" + c.command("rollback", name) + "` goes back"
}

func remedy(status appcontext.Status, retry string) string {
	switch {
	case status.Reason == appcontext.ReasonCancelled:
		return "`" + retry + "` carries on"
	case status.Operation == appcontext.Uninstall:
		return "fix the cause, then run `" + retry + "`"
	default:
		return "fix the cause, then apply again or run `" + retry + "`"
	}
}

// stoppedWaiting explains a watch that ended before its run did.
func stoppedWaiting(c *client, name string, last view.Context, cause error) error {
	if errors.Is(cause, errDeleted) {
		return unfinished(fmt.Errorf("%s: it was deleted before the end of the run was seen", last.Title()))
	}
	return unfinished(fmt.Errorf("%s: %w while %s; the run goes on, so follow it with `%s`",
		last.Title(), cause, last.Status.State, c.command("status", name, "--watch")))
}

// runNumber is the number of a request within its lineage.
type runNumber int64

// ended reports whether status is this run's last.
func (r runNumber) ended(status appcontext.Status) bool {
	return runNumber(status.Run) == r && status.State.Final()
}

// installed reports whether this run has ended with everything applied.
func (r runNumber) installed(status appcontext.Status) bool {
	return r.ended(status) && status.State == appcontext.Instantiated
}

// over reports whether this run has ended, or has given way to another.
func (r runNumber) over(c view.Context) bool {
	return r.ended(c.Status) || runNumber(c.Status.Run) > r || replaced(c)
}

// readyOrOver is over, except that a run that succeeded must also be ready.
func (r runNumber) readyOrOver(c view.Context) bool {
	if r.installed(c.Status) {
		return c.Ready()
	}
	return r.over(c)
}

// replaced reports whether a newer revision has taken over from c.
func replaced(c view.Context) bool {
	return c.Status.Run == 0 && (c.Status.State == appcontext.Updating || c.Status.State == appcontext.Updated)
}
