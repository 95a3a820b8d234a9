package cli

import (
	"context"

	"github.com/spf13/cobra"

	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newUninstall(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "uninstall NAME|ID",
		Short: "Remove an application from its clusters",
		Long: `Delete what mcsync created for an application, and wait until it is gone.

An object that was there before, or that another application still needs, stays
on its cluster and is reported as kept. The application stays in the list, with
its status, until "mcsync delete".`,
		Example: `  mcsync uninstall shop

  # Return as soon as the request is stored.
  mcsync uninstall shop --wait none`,
		Args: oneContext,
	}
	f := newFollower(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		response, err := c.Uninstall(ctx, &mcsyncv1.UninstallRequest{Context: args[0]})
		if err != nil {
			return err
		}
		return f.follow(ctx, c, args[0], response.GetContext())
	})
}
