package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newDelete(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "delete NAME|ID",
		Short: "Forget an application that has been uninstalled",
		Long: `Remove an application, with all its revisions and statuses, from the server.

It touches no cluster, and is refused until the application has been uninstalled.`,
		Example: "  mcsync uninstall shop && mcsync delete shop",
		Args:    oneContext,
	}
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		if _, err := c.Delete(ctx, &mcsyncv1.DeleteRequest{Context: args[0]}); err != nil {
			return err
		}
		say(p.Stdout, "Deleted "+view.Clean(args[0])+"\n")
		return nil
	})
}
