package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
)

type statusCommand struct {
	*output
	filter filter
	watch  bool
}

func newStatus(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status NAME|ID",
		Short: "Show what became of each resource on each cluster",
		Long: `Show an application's status as a tree of apps, clusters and resources.

The exit status is 0 whenever there is a status to show, even a failed one.`,
		Example: `  mcsync status shop

  # Only what is in trouble on one cluster.
  mcsync status shop --cluster c2 --status Failed,Retrying

  # Wait for the run to end, and print its outcome.
  mcsync status shop --watch -o json | jq -r .state`,
		Args: oneContext,
	}
	var s statusCommand
	cmd.Flags().SortFlags = false
	s.filter.addFlags(cmd)
	cmd.Flags().BoolVarP(&s.watch, "watch", "w", false, "first show progress until the run ends")
	s.output = newOutput(cmd, p)
	return withClient(cmd, p, s.run)
}

func (s *statusCommand) run(ctx context.Context, c *client, args []string) error {
	for {
		snapshot, err := c.snapshot(ctx, args[0], s.filter)
		if err != nil {
			return err
		}
		if !s.watch || snapshot.Status.State.Final() {
			return s.print(snapshot)
		}

		// Once a newer revision takes over, the name leads to that, and so is looked up again.
		before := snapshot.Status.State
		until := func(now appcontext.Status) bool {
			return now.State.Final() || now.State == appcontext.Updating && before != appcontext.Updating
		}
		last, err := watch{client: c, output: s.output, until: until, filter: s.filter}.run(ctx, snapshot)
		switch {
		case errors.Is(err, errInterrupted) && s.format == "":
			return nil
		case errors.Is(err, errInterrupted):
			// A program that reads the output still needs its document.
			ctx, s.watch = context.WithoutCancel(ctx), false
		case errors.Is(err, errDeleted):
			return fmt.Errorf("%s: it has been deleted", last.Title())
		case err != nil:
			return err
		}
	}
}

func (s *statusCommand) print(snapshot *view.Snapshot) error {
	if s.format != "" {
		return s.document(snapshot)
	}
	err := result(s.Stdout, s.style().Tree(snapshot))
	if snapshot.Empty() && s.filter.narrows() {
		say(s.Stderr, "No app, cluster or resource matches the filters\n")
	}
	return err
}
