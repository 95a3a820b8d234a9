package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func newList(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Aliases: []string{"ls"},
		Short:   "List the applications",
		Long: `List the current revision of every application.

A context that an orchestrator wrote has no name; use its id instead.`,
		Example: `  mcsync list

  # The ids of those that failed.
  mcsync list -o json | jq -r '.contexts[] | select(.state == "Failed").id'`,
		Args: noArguments,
	}
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, _ []string) error {
		contexts, err := c.contexts(ctx)
		switch {
		case err != nil:
			return err
		case o.format != "":
			text, err := o.format.List(contexts)
			if err != nil {
				return err
			}
			return result(p.Stdout, text)
		case len(contexts) == 0:
			say(p.Stderr, "No applications; install one with `mcsync apply`\n")
			return nil
		default:
			return result(p.Stdout, o.style().List(contexts))
		}
	})
}
