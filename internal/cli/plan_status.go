package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func newPlanStatus(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status NAME|ID",
		Short: "Show each rollout and plan, and what its steps wait for",
		Long: `Show each app's rollout, and the plans that are current on its clusters: the last
that a revision began, and those triggered that are unfinished or the latest.

Clusters that stand alike are shown once, and what is wrong comes first. Long
plans and large fleets are folded; --cluster shows every step of one cluster.

A plan or a step is Pending, InProgress, Error (it will be retried), FatalError,
Complete or Skipped. The exit status is 0 whenever there is a status to show.`,
		Example: `  mcsync plan status store --watch

  # Every step of one app on one cluster.
  mcsync plan status store --app store --cluster c1

  # The clusters on which a plan has failed.
  mcsync plan status store -o json |
    jq -r '.apps[].executions[] | select(.state == "FatalError").clusters[]'`,
		Args: oneContext,
	}
	query, watch := addPlanFilters(cmd), false
	cmd.Flags().BoolVarP(&watch, "watch", "w", false, "keep showing changes")
	o := newOutput(cmd, p)
	return withPlans(cmd, p, func(ctx context.Context, c *client, args []string) error {
		report, err := c.planReport(ctx, args[0], query)
		switch {
		case err != nil:
			return err
		case watch:
			return o.monitorPlans(ctx, c, &mcsyncv1.WatchPlansRequest{Context: args[0], Query: query})
		default:
			return o.printPlans(report, query.GetCluster() != "")
		}
	})
}

// printPlans prints a report as a command's result.
func (o *output) printPlans(report rsync.PlanReport, whole bool) error {
	if o.format == "" {
		return result(o.Stdout, o.planPage(report, whole))
	}
	text, err := o.format.Plans(report)
	if err != nil {
		return err
	}
	return result(o.Stdout, text)
}

func (o *output) planPage(report rsync.PlanReport, whole bool) string {
	return strings.Join(o.style().Plans(report, o.pageLayout(whole)), "\n") + "\n"
}

func (o *output) pageLayout(whole bool) view.PlanLayout {
	layout := view.PlanLayout{Whole: whole}
	if fd, ok := o.terminal(o.people()); ok {
		layout.Width = max(terminalSize(fd).Width-1, 1)
	}
	return layout
}

// monitorPlans redraws a terminal. To a pipe it writes the page and then lines, or whole documents.
func (o *output) monitorPlans(ctx context.Context, c *client, request *mcsyncv1.WatchPlansRequest) error {
	w, whole := planWatch{output: o, client: c, request: request}, request.GetQuery().GetCluster() != ""
	if o.format == "" {
		w.live = newLivePlans(o)
	}
	var lines *view.PlanLines
	w.changed = func(report rsync.PlanReport) (bool, error) {
		switch {
		case w.live != nil:
			return false, nil
		case o.format == view.YAML:
			return false, errors.Join(result(o.Stdout, "---\n"), o.printPlans(report, whole))
		case o.format != "":
			return false, o.printPlans(report, whole)
		case lines == nil:
			lines = &view.PlanLines{}
			lines.Next(report)
			return false, o.printPlans(report, whole)
		default:
			return false, result(o.Stdout, lines.Next(report))
		}
	}
	last, err := w.run(ctx)
	if w.live != nil && last.Context.ID != "" {
		say(o.Stdout, o.planPage(last, whole))
	}
	if errors.Is(err, errDeleted) {
		say(o.people(), view.Clean(request.GetContext())+" has been deleted\n")
		return nil
	}
	return unlessStopped(ctx, err)
}

func newPlanHistory(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history NAME|ID",
		Short: "List the plans that have run",
		Long: `List the plans that have run, oldest first: the last ten of each app on each cluster.

Clusters on which one went alike share a line, which runs from the first one's
start to the last one's end.`,
		Example: `  mcsync plan history store

  # When did the last backup on c1 end?
  mcsync plan history store --app store --cluster c1 -o json |
    jq -r '[.apps[].executions[] | select(.plan == "backup")][-1].endTime'`,
		Args: oneContext,
	}
	query, o := addPlanFilters(cmd), newOutput(cmd, p)
	query.History = true
	return withPlans(cmd, p, func(ctx context.Context, c *client, args []string) error {
		report, err := c.planReport(ctx, args[0], query)
		switch {
		case err != nil:
			return err
		case o.format != "":
			return o.printPlans(report, false)
		case len(report.Executions) == 0:
			say(p.Stderr, "No plan has run yet\n")
			return nil
		default:
			return result(p.Stdout, o.style().PlanHistory(report.Executions))
		}
	})
}
