package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newCancel(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cancel NAME|ID",
		Short: "Stop an install or uninstall that is under way",
		Long: `Stop an application's run, and wait until it has stopped.

What the run has done stays done, and it ends as Failed with the reason Cancelled.`,
		Example: `  # A sandbox crashes this version, so its rollout waits.
  mcsync apply -f examples/canary/app.yaml --set version=broken --wait none
  mcsync cancel canary`,
		Args: oneContext,
	}
	var timeout time.Duration
	addTimeout(cmd, &timeout)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		name := args[0]
		response, err := c.Cancel(ctx, &mcsyncv1.CancelRequest{Context: name})
		if err != nil {
			return err
		}
		from := &view.Snapshot{Context: toContext(response.GetContext())}
		say(p.Stdout, "Cancelling "+from.Title()+"\n")

		r := runNumber(from.Status.Run)
		last, err := watch{client: c, output: &output{Process: p}, until: r.over, timeout: timeout}.run(ctx, from)
		switch {
		case errors.Is(err, errDeleted):
			say(p.Stdout, fmt.Sprintf("The run has stopped, and %s has been deleted\n", last.Title()))
		case err != nil:
			return unfinished(fmt.Errorf("%s: %w before the run had stopped; the request is stored, so follow it with `%s`",
				last.Title(), err, c.command("status", name, "--watch")))
		case !r.ended(last.Status):
			say(p.Stdout, fmt.Sprintf("The run has stopped, and a later request has taken over; see `%s`\n", c.command("status", name)))
		case last.Status.State != appcontext.Failed:
			say(p.Stdout, fmt.Sprintf("The run ended before it could be stopped: %s is %s\n", last.Title(), last.Status.State))
		default:
			say(p.Stdout, fmt.Sprintf("Cancelled %s; what was done stays, and `%s` carries on\n", last.Title(), c.command("retry", name)))
		}
		return nil
	})
}
