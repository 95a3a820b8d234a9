package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// promotion is what the flags of the promote command ask for.
type promotion struct {
	app      string
	all      bool
	step     count
	revision revision
}

func newPromote(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "promote NAME|ID",
		Short: "Open a rollout's next step without waiting for its gate",
		Long: `Open the next step of a rollout, whatever the health of the clusters so far, and
wait for the run's end. The later gates still hold, unless --all is given.
Steps count through all stages. It ends a stage's soak and checks, but a stage that
asks for approval waits for that all the same.

It resumes a rollout that is paused. If the pause has kept a whole step from
beginning, that step is the next.

It reads where the rollout stands, and asks for that revision's next step, so it
is refused if an apply comes between. A pipeline should give --if-revision and
--step itself: the command is then safe to run again, since it changes nothing
once that step is open.`,
		Example: `  # A sandbox crashes this version, so its first gate stays shut.
  mcsync apply -f examples/canary/app.yaml --set version=broken --wait none
  mcsync promote canary --app web --wait none

  # In a pipeline, name the revision that was tested and the step to open.
  mcsync promote canary --app web --if-revision 2 --step 2 --wait none

  # Or else, as for an urgent fix, open every step at once.
  mcsync promote canary --all --wait none`,
		Args: oneContext,
	}
	asked, f := promotion{}, newFollower(cmd, p)
	addRolloutApp(cmd, &asked.app)
	cmd.Flags().BoolVar(&asked.all, "all", false, "open the last step, and so every cluster")
	cmd.Flags().Var(&asked.step, "step", "open the step with this `number`, unless it is open already (default the next)")
	addIfRevision(cmd, &asked.revision)
	announce(cmd, "all", "step")
	return withPlans(cmd, p, func(ctx context.Context, c *client, args []string) error {
		if asked.all && asked.step != 0 {
			return usageError(cmd, errors.New("--all opens the last step, so it cannot go with --step"))
		}
		report, err := c.planReport(ctx, args[0], &mcsyncv1.PlanQuery{App: asked.app})
		if err != nil {
			return err
		}
		if slices.ContainsFunc(report.Rollouts, func(r rsync.Rollout) bool { return r.NextStep == 0 }) {
			return fmt.Errorf("server %s is older than this command, and would ignore which revision and step to promote; upgrade it, or use the mcsync of its version", c.address)
		}
		var steered *mcsyncv1.Steered
		for _, request := range asked.requests(args[0], report) {
			response, err := c.plans().PromoteRollout(ctx, request)
			if err != nil {
				return err
			}
			steered = response.GetSteered()
			tellPromoted(f.people(), request, report, steered)
			f.resumed = f.resumed || steered.GetChanged()
		}
		return f.follow(ctx, c, args[0], toContext(steered.GetContext()))
	})
}

// requests returns at least one. Each names the revision, and the step to open wherever there is more than one left.
func (p promotion) requests(name string, report rsync.PlanReport) []*mcsyncv1.PromoteRolloutRequest {
	ifRevision := p.revision.number
	if ifRevision == nil {
		ifRevision = &report.Context.Revision
	}
	asGiven := []*mcsyncv1.PromoteRolloutRequest{{Context: name, App: p.app, IfRevision: ifRevision, All: p.all, Step: int32(p.step)}}
	if p.all || p.step != 0 {
		return asGiven
	}
	// The rollouts may be at different steps, so each gets a request of its own.
	var requests []*mcsyncv1.PromoteRolloutRequest
	for _, r := range report.Rollouts {
		request := &mcsyncv1.PromoteRolloutRequest{Context: name, App: r.App, IfRevision: ifRevision}
		switch {
		case r.Passed || r.StopMessage != "":
		case r.Step < r.StepCount:
			request.Step = int32(r.NextStep)
			requests = append(requests, request)
		case r.Paused, r.StageState == rsync.StageSoaking, r.StageState == rsync.StageChecking:
			// Only the pause, or the last stage's soak and checks, are left to end. A request that named the last step might be taken for a repeat.
			requests = append(requests, request)
		}
	}
	if len(requests) == 0 {
		return asGiven // The server says why there is nothing to open.
	}
	return requests
}

func tellPromoted(w io.Writer, request *mcsyncv1.PromoteRolloutRequest, before rsync.PlanReport, steered *mcsyncv1.Steered) {
	revision := steered.GetContext().GetRevision()
	for _, r := range wire.Each(steered.GetRollouts(), wire.ToRollout) {
		text := fmt.Sprintf("Promoted the %s in revision %d: %s", view.RolloutName(r), revision, view.RolloutLine(r))
		// An answer about several rollouts says only whether any of them has changed.
		asBefore := func(old rsync.Rollout) bool { return old.App == r.App && old.Step == r.Step && old.Paused == r.Paused }
		if !steered.GetChanged() || len(steered.GetRollouts()) > 1 && slices.ContainsFunc(before.Rollouts, asBefore) {
			step := cmp.Or(int(request.GetStep()), r.StepCount)
			text = fmt.Sprintf("Step %d of the %s was open already in revision %d: %s", step, view.RolloutName(r), revision, view.RolloutLine(r))
		}
		say(w, view.Clean(text)+"\n")
	}
}
