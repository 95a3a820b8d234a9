package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// addHoldScope gives a command the flags that say which apps and clusters it is for.
func addHoldScope(cmd *cobra.Command, app *string, clusters *[]string, selector *string) {
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(app, "app", "", "only the app with this `name`")
	cmd.Flags().StringSliceVar(clusters, "clusters", nil, "only the clusters with these `names`")
	cmd.Flags().StringVarP(selector, "selector", "l", "", "only the clusters whose labels match this `selector` now")
	announce(cmd, "app", "clusters", "selector")
	// A script's unset variable must not come to mean all.
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		for name, empty := range map[string]bool{"app": *app == "", "clusters": len(*clusters) == 0, "selector": *selector == ""} {
			if empty && cmd.Flags().Changed(name) {
				return usageError(cmd, fmt.Errorf("--%s is empty; leave it out to mean all", name))
			}
		}
		return nil
	}
}

// lasting is a length of time that is nil until it is given.
type lasting struct{ length **durationpb.Duration }

func (l lasting) String() string {
	if *l.length == nil {
		return ""
	}
	return (*l.length).AsDuration().String()
}

func (lasting) Type() string { return "duration" }

func (l lasting) Set(text string) error {
	length, err := time.ParseDuration(text)
	if err != nil || length <= 0 {
		return errors.New("give a length of time, such as 30m or 48h")
	}
	*l.length = durationpb.New(length)
	return nil
}

func addFor(cmd *cobra.Command, length **durationpb.Duration) {
	cmd.Flags().Var(lasting{length}, "for", "lift it after this long (default never)")
}

func addReason(cmd *cobra.Command, reason *string) {
	cmd.Flags().StringVar(reason, "reason", "", "`text` that every status shows with it")
}

func newHold(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hold NAME|ID",
		Short: "Keep clusters on the revision that they have",
		Long: `Keep some of an application's clusters as they are, whatever is applied or rolled
back. They count in no gate, and an apply that has only them left succeeds. One
that is in the middle of its plan stops there.

Drift is still corrected where the app file asks for that, unless --hands-off is
given. "mcsync cluster cordon" holds every application on a cluster.`,
		Example: `  mcsync hold release --clusters c3 --reason 'the audit is this week'

  # Fix one app by hand, with no repair undoing it.
  mcsync hold release --app web --clusters c1 --hands-off --for 2h`,
		Args: oneContext,
	}
	request := &mcsyncv1.HoldClustersRequest{}
	addHoldScope(cmd, &request.App, &request.Clusters, &request.Selector)
	cmd.Flags().BoolVar(&request.HandsOff, "hands-off", false, "stop repairs too")
	addFor(cmd, &request.Duration)
	addReason(cmd, &request.Reason)
	return withPlans(cmd, p, func(ctx context.Context, c *client, args []string) error {
		request.Context = args[0]
		response, err := c.plans().HoldClusters(ctx, request)
		if err != nil {
			return err
		}
		say(p.Stdout, fmt.Sprintf("%s\n`%s` lifts it\n", view.HoldLine(wire.ToHold(response.GetHold())), c.command("unhold", args[0])))
		return nil
	})
}

func newUnhold(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "unhold NAME|ID",
		Short: "Let held clusters catch up",
		Long: `Lift an application's holds, or some of them. The clusters then get the current
revision, as their stages and windows allow. A cordon stays until
"mcsync cluster uncordon".`,
		Example: `  mcsync unhold release --clusters c3

  # All of them.
  mcsync unhold release`,
		Args: oneContext,
	}
	request := &mcsyncv1.UnholdClustersRequest{}
	addHoldScope(cmd, &request.App, &request.Clusters, &request.Selector)
	return withPlans(cmd, p, func(ctx context.Context, c *client, args []string) error {
		request.Context = args[0]
		response, err := c.plans().UnholdClusters(ctx, request)
		if err != nil {
			return err
		}
		for _, lifted := range response.GetLifted() {
			say(p.Stdout, "Lifted the hold on "+view.HoldPlace(wire.ToHold(lifted))+"\n")
		}
		if len(response.GetLifted()) == 0 {
			say(p.Stdout, fmt.Sprintf("No hold was to be lifted; `%s` shows holds and cordons\n", c.command("plan", "status", args[0])))
		}
		return nil
	})
}
