package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
)

type statusCommand struct {
	*output
	filter  filter
	objects bool
	watch   bool
}

func newStatus(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status NAME|ID",
		Short: "Show what became of each resource on each cluster, and whether it works",
		Long: `Show what is wrong with an application, if anything, and then a tree of its apps,
clusters and resources. With over 1,000 resources and no filter, the tree is
folded to ten clusters of each app, and to the resources that are in trouble.

Each has a state, which is how far the last run got, and a health, which is
whether it works now: Ready, Progressing, Degraded, or Unknown if it cannot be
seen. A resource has drifted if someone has changed or deleted it on its cluster.

A cluster that has not been given the current revision shows the one that it has,
and that one's health, as in "Ready at revision 1". That counts for nothing in
the health of the application, unless it is trouble.

The apps' outputs follow the tree, except with --watch. Secret ones are not shown.
If something has failed or is degraded, the last lines say who has made the
revision, and give the commands for its pods, their logs, the change and a rollback.

--watch goes on until Ctrl-C, or until the application is deleted. It redraws a
terminal, writes a line for each change to a pipe, and with -o a whole document.

The exit status is 0 whenever there is a status to show, even a failed one.`,
		Example: `  mcsync status shop

  # Only what is in trouble on one cluster.
  mcsync status shop --cluster c2 --health Degraded,Unknown

  # One resource on all its clusters, with what each of them says of it.
  mcsync status shop --resource web+Deployment

  # Follow its health.
  mcsync status shop --watch -o json | jq -r .observed.health`,
		Args: oneContext,
	}
	var s statusCommand
	cmd.Flags().SortFlags = false
	s.filter.addFlags(cmd)
	cmd.Flags().BoolVar(&s.objects, "objects", false, "add each object's own .status to the document that -o prints")
	cmd.Flags().BoolVarP(&s.watch, "watch", "w", false, "keep showing changes")
	s.output = newOutput(cmd, p)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if cmd.Flags().Changed("objects") && s.objects && s.format == "" && s.filter.resource == "" {
			return usageError(cmd, errors.New("--objects needs -o json or -o yaml; to read one resource's, give --resource"))
		}
		s.objects = s.objects && s.format != "" || s.filter.resource != ""
		return nil
	}
	return withClient(cmd, p, s.run)
}

func (s *statusCommand) run(ctx context.Context, c *client, args []string) error {
	if s.watch {
		return s.monitor(ctx, c, args[0])
	}
	snapshot, err := s.read(ctx, c, args[0])
	if err == nil && snapshot.HasOutputs && s.filter.resource == "" {
		snapshot.Outputs, err = c.outputs(ctx, snapshot.ID, s.filter)
	}
	if err != nil {
		return err
	}
	if err := s.print(snapshot); err != nil || s.format != "" {
		return err
	}
	for _, remark := range snapshot.Remarks {
		// The page itself tells of a rollout, and the advice of a rollback.
		if remark.Reason == "PlanFailed" {
			say(s.Stderr, view.Clean(fmt.Sprintf("The %s; `%s` says why", remark.Message, c.command("plan", "status", snapshot.Name)))+"\n")
		}
	}
	say(s.Stderr, c.advise(ctx, snapshot))
	return nil
}

func (s *statusCommand) read(ctx context.Context, c *client, name string) (*view.Snapshot, error) {
	if s.format != "" || s.filter.narrows() {
		return c.snapshot(ctx, name, s.filter, s.objects)
	}
	return c.overview(ctx, name)
}

func (s *statusCommand) layout() view.Layout {
	if s.filter.resource != "" {
		return view.ByCluster
	}
	return view.Overview
}

func (s *statusCommand) print(snapshot *view.Snapshot) error {
	if s.format != "" {
		return s.document(snapshot)
	}
	layout := s.layout()
	if !s.filter.narrows() && snapshot.Large() {
		layout = view.Folded
	}
	page := s.style().Page(snapshot, layout)
	if fd, ok := s.terminal(s.Stdout); ok {
		page = s.style().Scrolled(snapshot, layout, terminalSize(fd))
	}
	err := result(s.Stdout, page+s.style().Outputs(snapshot.Outputs))
	if snapshot.Observed == nil && snapshot.Status.State == appcontext.Instantiated && snapshot.Status.Operation != appcontext.Read && snapshot.Status.Run > 0 {
		say(s.Stderr, "Its health has not been observed yet; --watch shows it when it has\n")
	}
	if snapshot.Empty() && s.filter.narrows() {
		hint := ""
		if s.filter.resource != "" && !strings.Contains(s.filter.resource, "+") {
			hint = "; name a resource as the tree does, such as web+Deployment"
		}
		say(s.Stderr, "No app, cluster or resource matches the filters"+hint+"\n")
	}
	return err
}
