package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newApprove(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "approve NAME|ID --stage STAGE --revision N",
		Short: "Let a revision begin a stage that asks for approval",
		Long: `Approve one revision for one stage. "mcsync plan status" shows what waits.

It can be given before the rollout gets there, and given twice. It is refused if
another revision has become current, and the next revision needs its own.

With an access file it takes the role approver, which a deployer does not have.`,
		Example: `  mcsync approve release --stage canary --revision 2`,
		Args:    oneContext,
	}
	request, number := &mcsyncv1.ApproveStageRequest{}, revision{least: 1}
	cmd.Flags().StringVar(&request.Stage, "stage", "", "`name` of the stage")
	cmd.Flags().Var(&number, "revision", "the revision that you have looked at")
	announce(cmd, "stage", "revision")
	return withPlans(cmd, p, func(ctx context.Context, c *client, args []string) error {
		if request.Stage == "" || number.number == nil {
			return usageError(cmd, errors.New("approve needs --stage and --revision, which `"+c.command("plan", "status", args[0])+"` shows"))
		}
		request.Context, request.Revision = args[0], *number.number
		response, err := c.plans().ApproveStage(ctx, request)
		if err != nil {
			return err
		}
		text := fmt.Sprintf("Approved revision %d of %s for stage %s", request.Revision, args[0], request.Stage)
		if !response.GetChanged() {
			given := view.Approved(response.GetApprovedBy(), wire.ToTime(response.GetApproveTime()))
			text = fmt.Sprintf("Revision %d of %s was %s for stage %s", request.Revision, args[0], given, request.Stage)
		}
		say(p.Stdout, view.Clean(text)+fmt.Sprintf("; follow it with `%s`\n", c.command("plan", "status", args[0], "--watch")))
		return nil
	})
}
