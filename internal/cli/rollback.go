package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newRollback(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rollback NAME|ID",
		Short: "Go back to an earlier revision",
		Long: `Make a new revision with an earlier one's content, and wait until it is applied.

As in any update, what that revision leaves out is deleted. "mcsync history"
shows the revisions that are kept.`,
		Example: `  # Back to the last revision that succeeded.
  mcsync rollback shop

  # Back to revision 2, unless someone has applied another since revision 3.
  mcsync rollback shop --to 2 --if-revision 3`,
		Args: oneContext,
	}
	to, current := revision{least: 1}, revision{}
	cmd.Flags().SortFlags = false
	cmd.Flags().Var(&to, "to", "the revision to repeat (default the last earlier one that succeeded)")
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
			// The server makes no revision that would equal the current one.
			if repeats := revisions[i].RollbackTo; repeats != 0 && (request.To == 0 || request.To == repeats) {
				accepted.RollbackTo = repeats
			} else {
				say(f.people(), fmt.Sprintf("The current revision, %d, has that content already, and is applied again\n", accepted.Revision))
			}
		}
		return f.follow(ctx, c, name, accepted)
	})
}
