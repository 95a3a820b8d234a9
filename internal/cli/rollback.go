package cli

import (
	"context"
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
waited only for offline clusters. "mcsync history" shows the revisions that are
kept, and which were left Degraded. As in any update, what the revision leaves
out is deleted.`,
		Example: `  # Back to the last revision that was fully applied.
  mcsync rollback shop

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
	announce(cmd, "to")
	addIfRevision(cmd, &current)
	f := newFollower(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		name, request := args[0], &mcsyncv1.RollbackRequest{Context: args[0], IfRevision: current.number}
		if to.number != nil {
			request.To = *to.number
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
				accepted.RollbackTo = repeats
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
