package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// drainPause is how often a drain looks at what is left.
const drainPause = 500 * time.Millisecond

func newClusterCordon(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cordon NAME",
		Short: "Leave a cluster alone, as during maintenance",
		Long: `Hold every application on a cluster, with no repairs. It counts in no gate, and an
apply that has only it left succeeds. It catches up once it is uncordoned.`,
		Example:           `  mcsync cluster cordon c2 --for 4h --reason 'new disks'`,
		Args:              oneCluster,
		ValidArgsFunction: suggest(p, oneClusterName),
	}
	request := &mcsyncv1.CordonClusterRequest{}
	addFor(cmd, &request.Duration)
	addReason(cmd, &request.Reason)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		request.Name = args[0]
		response, err := c.registry().CordonCluster(ctx, request)
		if err != nil {
			return err
		}
		say(p.Stdout, fmt.Sprintf("%s\n`%s` lifts it\n", view.HoldLine(wire.ToHold(response.GetCordon())), c.command("cluster", "uncordon", args[0])))
		return nil
	})
}

func newClusterUncordon(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "uncordon NAME",
		Short: "Undo a cordon or a drain",
		Long: `Let a cluster catch up with its applications. One that was drained gets them as a
cluster that has just joined does.`,
		Example:           `  mcsync cluster uncordon c2`,
		Args:              oneCluster,
		ValidArgsFunction: suggest(p, oneClusterName),
	}
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		response, err := c.registry().UncordonCluster(ctx, &mcsyncv1.UncordonClusterRequest{Name: args[0]})
		if err != nil {
			return err
		}
		text := "Uncordoned " + args[0] + "; it catches up unasked"
		if response.GetLifted() == nil {
			text = args[0] + " was not cordoned"
		}
		say(p.Stdout, view.Clean(text)+"\n")
		return nil
	})
}

func newClusterDrain(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "drain NAME",
		Short: "Remove every application from a cluster",
		Long: `Remove every application from one cluster, as an uninstall would: with their delete
hooks, and with their volume claims. It is refused while one is held there. No app
selects the cluster until it is uncordoned. "mcsync cluster show" lists what it has.

The exit status is 0 once the cluster is empty, 1 if something cannot be removed,
and 3 if the drain has not finished.`,
		Example:           `  mcsync cluster drain c2 --reason 'the store is closing'`,
		Args:              oneCluster,
		ValidArgsFunction: suggest(p, oneClusterName),
	}
	request := &mcsyncv1.CordonClusterRequest{Drain: true}
	var timeout time.Duration
	addReason(cmd, &request.Reason)
	addTimeout(cmd, &timeout)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		request.Name = args[0]
		response, err := c.registry().CordonCluster(ctx, request)
		if err != nil {
			return err
		}
		say(p.Stdout, view.HoldLine(wire.ToHold(response.GetCordon()))+"\n")
		if err := c.awaitDrain(ctx, p, args[0], response.GetStaying(), timeout); err != nil {
			return err
		}
		var staying []string
		for _, name := range slices.Sorted(maps.Keys(response.GetStaying())) {
			staying = append(staying, name+" stays on "+args[0]+", since "+response.GetStaying()[name])
		}
		if staying != nil {
			return failed(errors.New(strings.Join(staying, "\n")))
		}
		say(p.Stdout, view.Clean(args[0])+fmt.Sprintf(" has no application left; `%s` brings them back\n", c.command("cluster", "uncordon", args[0])))
		return nil
	})
}

// awaitDrain returns once a cluster has no applications but those that stay.
func (c *client) awaitDrain(ctx context.Context, p Process, name string, staying map[string]string, timeout time.Duration) error {
	var late <-chan time.Time
	if timeout > 0 {
		late = p.After(timeout)
	}
	for told := ""; ; {
		cluster, err := c.cluster(ctx, name, true)
		if err != nil {
			return err
		}
		left := slices.DeleteFunc(cluster.Applications, func(application string) bool { return staying[application] != "" })
		if len(left) == 0 {
			return nil
		}
		if now := view.Clean(strings.Join(left, ", ")); now != told {
			told = now
			say(p.Stdout, "Removing "+told+"\n")
		}
		cause := errTimedOut
		select {
		case <-p.After(drainPause):
			continue
		case <-late:
		case <-ctx.Done():
			cause = errInterrupted
		}
		return unfinished(fmt.Errorf("%s: %w with objects of %s left; the drain goes on, and `%s` says why they are there", name, cause, told, c.command("status", left[0], "--cluster", name)))
	}
}
