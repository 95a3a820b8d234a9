package cli

import (
	"context"

	"github.com/spf13/cobra"

	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newRetry(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "retry NAME|ID",
		Short: "Run the last install, update or uninstall again",
		Long: `Run an application's last install, update or uninstall again, and wait for its end.

Use it after a cancel, or once the cause of a failure is fixed on the cluster.
To change a manifest, use "mcsync apply" instead.`,
		Example: "  mcsync retry shop --timeout 1m",
		Args:    oneContext,
	}
	f := newFollower(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		response, err := c.Retry(ctx, &mcsyncv1.RetryRequest{Context: args[0]})
		if err != nil {
			return err
		}
		return f.follow(ctx, c, args[0], toContext(response.GetContext()))
	})
}
