package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newRollback(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rollback NAME|ID",
		Short: "Go back to an earlier revision",
		Long: `Make a new revision with an earlier one's content, and wait until it is applied.

By default that is the last one that was fully applied, healthy or not, or that
waited only for offline, closed or held clusters. "mcsync history" shows the
revisions that are kept, and which were left Degraded. As in any update, what the
revision leaves out is deleted.

It goes at once to every cluster that has moved on, closed or not, and leaves held
ones alone. A revision that never passed its stages must pass them now. --app goes
by default to the last good revision in which that app differs. --dry-run prints
what "mcsync diff" would, and has its exit status.`,
		Example: `  # Back to the last revision that was fully applied.
  mcsync rollback shop

  # See what that would do to one app.
  mcsync rollback shop --app web --dry-run

  # Back to revision 2, unless someone has applied another since revision 3.
  mcsync rollback shop --to 2 --if-revision 3`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 2 && isCount(args[1]) {
				return usageError(cmd, fmt.Errorf("rollback takes the revision as a flag: --to %s", args[1]))
			}
			return oneContext(cmd, args)
		},
	}
	to, current := revision{least: 1}, revision{}
	cmd.Flags().SortFlags = false
	cmd.Flags().Var(&to, "to", "the revision to repeat (default the last earlier one that was fully applied)")
	app := cmd.Flags().String("app", "", "take back only the app with this `name`")
	dryRun := cmd.Flags().Bool("dry-run", false, "show what it would change, and change nothing")
	announce(cmd, "to", "app", "dry-run")
	addIfRevision(cmd, &current)
	by := addCredit(cmd, p)
	f := newFollower(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		name, request := args[0], &mcsyncv1.RollbackRequest{Context: args[0], To: to.orZero(), IfRevision: current.number, App: *app, Author: by.author, Message: by.message}
		if *app == "" && cmd.Flags().Changed("app") {
			return usageError(cmd, errors.New("--app is empty; leave it out to take every app back"))
		}
		if *dryRun {
			return f.previewRollback(ctx, c, request)
		}
		response, err := c.Rollback(ctx, request)
		if err != nil {
			return err
		}
		accepted := toContext(response.GetContext())
		revisions, err := c.history(ctx, accepted.ID)
		if err != nil {
			return stoppedWaiting(c, name, accepted, err)
		}
		if i := slices.IndexFunc(revisions, func(r view.Revision) bool { return r.ID == accepted.ID }); i >= 0 {
			repeats := revisions[i].RollbackTo
			if !accepted.Unchanged {
				accepted.RollbackTo, accepted.RollbackApp = repeats, revisions[i].RollbackApp
			}
			if slices.ContainsFunc(revisions, func(r view.Revision) bool {
				return r.Revision == repeats && r.Status.Reason == appcontext.ReasonLeftDegraded
			}) {
				say(f.people(), fmt.Sprintf("Revision %d was Degraded when it was replaced; `%s` shows others for --to\n", repeats, c.command("history", name)))
			}
		}
		return f.follow(ctx, c, name, accepted)
	})
}

// previewRollback prints all of the diff or none, so that a part never passes for the whole.
func (f *follower) previewRollback(ctx context.Context, c *client, r *mcsyncv1.RollbackRequest) error {
	if f.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, f.timeout)
		defer cancel()
	}
	answers, err := collect(ctx, c, c.DiffRollback, &mcsyncv1.DiffRollbackRequest{Context: r.GetContext(), To: r.GetTo(), IfRevision: r.IfRevision, App: r.GetApp()})
	if err != nil {
		return err
	}
	return f.conclude(toDiff(r.GetContext(), answers))
}
