package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

const waitComplete waitFor = "complete"

// planWait also takes the words of the other commands, whose variable it shares.
type planWait struct{ choice[waitFor] }

func (w planWait) Set(text string) error {
	if _, err := pick(text, []waitFor{waitApplied, waitReady}); err == nil {
		text = string(waitComplete)
	}
	return w.choice.Set(text)
}

type triggerCommand struct {
	*output
	request *mcsyncv1.TriggerPlanRequest
	wait    waitFor
	timeout time.Duration
}

func newPlanTrigger(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trigger NAME|ID APP/PLAN",
		Short: "Run a plan by hand",
		Long: `Run one of an app's plans on all its clusters, or on some, and wait for its end.

On each cluster it queues behind what is running there. It makes no revision, and
how it ends does not change the application's status.

--set gives one of the plan's parameters another value, for this once. It cannot
change an object that the app keeps, and it has no variable.

The exit status is 0 if it completed everywhere, 1 if it failed anywhere, and 3
if it has not finished, or a later request took its place.`,
		Example: `  # The application of examples/store has one app, which is also called store.
  mcsync plan trigger store store/backup

  # With another value for a parameter.
  mcsync plan trigger store store/backup --set label=before-upgrade

  # On the clusters that are named, or on those with a label.
  mcsync plan trigger store store/backup --clusters c1
  mcsync cluster label c1 tier=core
  mcsync plan trigger store store/backup -l tier=core --wait none`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 || args[0] == "" || !strings.Contains(args[1], "/") || slices.Contains(strings.SplitN(args[1], "/", 2), "") {
				return usageError(cmd, errors.New("trigger takes a name or id, and then APP/PLAN, such as db/backup"))
			}
			return nil
		},
	}
	t := triggerCommand{output: newOutput(cmd, p), request: &mcsyncv1.TriggerPlanRequest{}, wait: waitComplete}
	cmd.Flags().StringSliceVar(&t.request.Clusters, "clusters", nil, "only the clusters with these `names`")
	cmd.Flags().StringVarP(&t.request.Selector, "selector", "l", "", "only the clusters whose labels match this `selector`")
	var given params
	given.addFlags(cmd)
	words := []waitFor{waitComplete, waitNone}
	cmd.Flags().Var(planWait{choice[waitFor]{&t.wait, words}}, "wait", "wait for the plan to end, or only for it to be accepted")
	completeFlag(cmd, "wait", oneOf(words))
	addTimeout(cmd, &t.timeout)
	announce(cmd, "clusters", "selector")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		// An unset shell variable must not widen it to the whole fleet.
		if cmd.Flags().Changed("clusters") && len(t.request.Clusters) == 0 || cmd.Flags().Changed("selector") && strings.TrimSpace(t.request.Selector) == "" {
			return usageError(cmd, errors.New("--clusters or --selector is empty; leave it out to run on all clusters"))
		}
		// The variables are for applies, and may hold a password.
		var err error
		t.request.Params, err = slices.DeleteFunc(given, func(s setting) bool { return !cmd.Flags().Changed(s.flag()) }).read(cmd)
		return err
	}
	return withPlans(cmd, p, t.run)
}

func (t *triggerCommand) run(ctx context.Context, c *client, args []string) error {
	name, plan := args[0], view.Clean(args[1])
	t.request.Context = name
	t.request.App, t.request.Plan, _ = strings.Cut(args[1], "/")
	accepted, err := c.plans().TriggerPlan(ctx, t.request)
	if err != nil {
		return err
	}
	start, look := time.Now(), c.command("plan", "status", name, "--app", t.request.App, "--watch")
	say(t.people(), fmt.Sprintf("Triggered %s on %s\n", plan, view.Places(accepted.GetClusters())))
	if omitted := accepted.GetOmitted(); len(omitted) > 0 {
		say(t.Stderr, fmt.Sprintf("Left out %s, where it cannot run; `%s` says why\n", view.Places(omitted), c.command("plan", "status", name, "--app", t.request.App)))
	}
	query := &mcsyncv1.PlanQuery{App: t.request.App, Trigger: accepted.GetTrigger()}
	if t.wait == waitNone {
		say(t.people(), fmt.Sprintf("Follow it with `%s`\n", look))
		if t.format == "" {
			return nil
		}
		report, err := c.planReport(ctx, name, query)
		if err != nil {
			return err
		}
		return t.printPlans(report, false)
	}

	var lines view.PlanLines
	last, err := planWatch{
		output: t.output, client: c, request: &mcsyncv1.WatchPlansRequest{Context: name, Query: query}, timeout: t.timeout, live: newLivePlans(t.output),
		changed: func(report rsync.PlanReport) (bool, error) {
			return !slices.ContainsFunc(report.Executions, func(e rsync.Execution) bool { return !e.State.Ended() }), nil
		},
		tick: func(report rsync.PlanReport) {
			say(t.people(), lines.Next(rsync.PlanReport{Executions: report.Executions}))
		},
	}.run(ctx)
	if len(last.Executions) > 0 {
		say(t.people(), t.style().Executions(last, t.pageLayout(false)))
	}
	switch {
	case errors.Is(err, errDeleted):
		err = unfinished(fmt.Errorf("%s: %s was deleted before the end of the plan was seen", plan, name))
	case err != nil:
		err = unfinished(fmt.Errorf("%s: %w; the plan goes on, so follow it with `%s`", plan, err, look))
	default:
		if err = verdict(plan, accepted.GetClusters(), last.Executions); err == nil {
			say(t.people(), fmt.Sprintf("Completed %s in %s: %s\n", plan, view.Duration(time.Since(start)), view.Places(accepted.GetClusters())))
		}
	}
	if t.format == "" {
		return err
	}
	return errors.Join(err, t.printPlans(last, false))
}

// verdict is nil if a plan that has ended is complete on all its clusters.
func verdict(plan string, clusters []string, executions []rsync.Execution) error {
	var broken []string
	done := map[string]bool{}
	for _, e := range executions {
		if e.State == rsync.PlanFatalError {
			broken = append(broken, e.Clusters...)
		}
		for _, name := range e.Clusters {
			done[name] = e.State == rsync.PlanComplete
		}
	}
	if len(broken) > 0 {
		return failed(fmt.Errorf("%s: failed on %s; fix the cause, then trigger it again", plan, view.Places(broken)))
	}
	if left := slices.DeleteFunc(slices.Clone(clusters), func(name string) bool { return done[name] }); len(left) > 0 {
		return unfinished(fmt.Errorf("%s: did not run to its end on %s; trigger it again", plan, view.Places(left)))
	}
	return nil
}
