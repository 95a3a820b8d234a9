package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func newHistory(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history NAME|ID",
		Short: "List an application's revisions",
		Long: `List the revisions that the server keeps, oldest first. The last one is current.
Each has its author, the message that -m gave it, and its commit if a source made it.

The state of an earlier revision is how its last install or update ended, or
Updated if the next revision came before it had ended. The reason LeftDegraded marks
one that was applied, and did not work when the next replaced it.`,
		Example: `  mcsync history shop

  # The current revision, for --if-revision.
  mcsync history shop -o json | jq '.revisions[-1].revision'`,
		Args: oneContext,
	}
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		revisions, err := c.history(ctx, args[0])
		switch {
		case err != nil:
			return err
		case o.format != "":
			text, err := o.format.History(revisions)
			if err != nil {
				return err
			}
			return result(p.Stdout, text)
		case len(revisions) == 0:
			say(p.Stderr, "No revisions; nothing has asked for this context to be installed\n")
			return nil
		default:
			return result(p.Stdout, o.style().History(revisions))
		}
	})
}
