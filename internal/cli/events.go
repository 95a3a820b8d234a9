package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func newEvents(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "events NAME|ID",
		Short: "List what has lately happened to an application",
		Long: `List an application's events over all its revisions, oldest first: requests, how
runs ended, and what degraded, drifted or recovered. The server keeps the latest.`,
		Example: `  mcsync events shop

  # Only what needed attention.
  mcsync events shop -o json | jq '.events[] | select(.warning)'`,
		Args: oneContext,
	}
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		events, err := c.events(ctx, args[0])
		switch {
		case err != nil:
			return err
		case o.format != "":
			text, err := o.format.Events(events)
			if err != nil {
				return err
			}
			return result(p.Stdout, text)
		case len(events) == 0:
			say(p.Stderr, "No events\n")
			return nil
		default:
			return result(p.Stdout, o.style().Events(events))
		}
	})
}
