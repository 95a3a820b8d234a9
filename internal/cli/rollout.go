package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// addRolloutApp announces its flag, since a forgotten variable would leave the other rollouts running.
func addRolloutApp(cmd *cobra.Command, app *string) {
	cmd.Flags().StringVar(app, "app", "", "only the rollout of the app with this `name`")
	announce(cmd, "app")
}

func newPause(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pause NAME|ID",
		Short: "Let a rollout reach no more clusters for now",
		Long: `Let no more clusters have their turn in a rollout. Those that have begun go on.
A rollout that has passed can be paused too, which holds its deferred clusters.

The pause lasts until "mcsync resume", "mcsync promote" or a rollback. It holds
the revisions that are applied meanwhile too.`,
		Example: `  mcsync apply -f examples/canary/app.yaml --set version=v2 --wait none
  mcsync pause canary

  # Only one app's rollout.
  mcsync pause canary --app web`,
		Args: oneContext,
	}
	request := &mcsyncv1.PauseRolloutRequest{}
	addRolloutApp(cmd, &request.App)
	return withPlans(cmd, p, func(ctx context.Context, c *client, args []string) error {
		request.Context = args[0]
		response, err := c.plans().PauseRollout(ctx, request)
		if err != nil {
			return err
		}
		tellSteered(p.Stdout, response.GetSteered(), "Paused", "paused already")
		resume := []string{"resume", args[0]}
		if request.App != "" {
			resume = append(resume, "--app", request.App)
		}
		say(p.Stdout, fmt.Sprintf("Carry on with `%s`\n", c.command(resume...)))
		return nil
	})
}

func newResume(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "resume NAME|ID",
		Short:   "Carry on with a rollout that is paused",
		Long:    `Let clusters have their turn again, as the rollout's gates open, and wait for the run's end.`,
		Example: "  mcsync resume canary --timeout 30m",
		Args:    oneContext,
	}
	request, f := &mcsyncv1.ResumeRolloutRequest{}, newFollower(cmd, p)
	addRolloutApp(cmd, &request.App)
	return withPlans(cmd, p, func(ctx context.Context, c *client, args []string) error {
		request.Context = args[0]
		response, err := c.plans().ResumeRollout(ctx, request)
		if err != nil {
			return err
		}
		tellSteered(f.people(), response.GetSteered(), "Resumed", "not paused")
		f.resumed = true
		return f.follow(ctx, c, args[0], toContext(response.GetSteered().GetContext()))
	})
}

func tellSteered(w io.Writer, steered *mcsyncv1.Steered, changed, unchanged string) {
	for _, r := range wire.Each(steered.GetRollouts(), wire.ToRollout) {
		r.Paused = false // the verb says so
		text := changed + " the " + view.RolloutName(r)
		if !steered.GetChanged() {
			text = "The " + view.RolloutName(r) + " was " + unchanged
		}
		say(w, view.Clean(text+": "+view.RolloutLine(r))+"\n")
	}
}

// pauseNotice says which rollouts of an accepted revision are paused, and how to go on. It is empty if none is.
func (c *client) pauseNotice(ctx context.Context, name string, accepted view.Context) string {
	if !accepted.Paused {
		return ""
	}
	report, err := c.planReport(ctx, accepted.ID, nil)
	var apps []string
	for _, r := range report.Rollouts {
		if r.Paused {
			apps = append(apps, view.Clean(r.App))
		}
	}
	var subject string
	switch {
	case err != nil:
		subject = "A rollout is"
	case len(apps) == 0:
		return ""
	case len(apps) == 1:
		subject = "The " + view.RolloutName(rsync.Rollout{App: apps[0]}) + " is"
	default:
		subject = "The rollouts of " + strings.Join(apps, ", ") + " are"
	}
	return fmt.Sprintf("%s still paused, so no more clusters get their turn in revision %d; carry on with `%s`", subject, accepted.Revision, c.command("resume", name))
}
