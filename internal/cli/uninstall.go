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
on its cluster and is reported as kept. A namespace that was made for -n or an app
file's namespace key stays too. The application stays in the list, with its status,
until "mcsync delete".

A cluster that is gone, or a finalizer that never clears, holds an uninstall up
for ever. With --force it deletes what it can, and lists the rest as abandoned:
those objects stay on their clusters, and mcsync no longer looks after them.
It first gives a finalizer as long as the server's --request-timeout to clear.`,
		Example: `  mcsync uninstall shop

  # Return as soon as the request is stored.
  mcsync uninstall shop --wait none

  # One of its clusters no longer exists.
  mcsync uninstall shop --force`,
		Args: oneContext,
	}
	f := newFollower(cmd, p)
	cmd.Flags().BoolVar(&f.forced, "force", false, "give up on what cannot be deleted, and leave it on its cluster")
	announce(cmd, "force")
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		response, err := c.Uninstall(ctx, &mcsyncv1.UninstallRequest{Context: args[0], Force: f.forced})
		if err != nil {
			return err
		}
		return f.follow(ctx, c, args[0], toContext(response.GetContext()))
	})
}
