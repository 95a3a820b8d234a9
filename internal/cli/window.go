package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newWindow(p Process) *cobra.Command {
	return newGroup(&cobra.Command{
		Use:     "window",
		Aliases: []string{"windows"},
		Short:   "Say when clusters may be changed",
		Long: `Manage maintenance windows and freezes, which hold for every application.

A cluster is closed while any of its windows denies. Otherwise it is open if one of
them allows, or if none has a period to allow. A closed cluster gets its changes
when it opens. Repairs and what has begun there go ahead, and so does a rollback
that takes back a later revision.`,
		Example: `  mcsync window add nights -l tier=edge --allow 'Mon-Fri 01:00-05:00' --zone Europe/Oslo
  mcsync window list
  mcsync window remove nights`,
	}, newWindowAdd(p), newWindowList(p), newWindowRemove(p))
}

func oneWindow(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return usageError(cmd, fmt.Errorf("%s takes one window's name; a period with a space needs quotes", cmd.Name()))
	}
	return nil
}

func newWindowAdd(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add NAME -l SELECTOR",
		Short: "Add a window or a freeze",
		Long: `Add a window for the clusters that a selector finds, now or later. "*" finds all.

A period comes every week, as 'Mon-Fri 01:00-05:00', 'Sat,Sun' and '22:00-04:00'
do, or once, as 2030-12-24..2030-12-26 and 2030-12-24T18:00..2030-12-27T06:00 do.
A last day with no time counts in full.

Periods are read on the wall clock of --zone, or of the zone in each cluster's
label --zone-label. A label cannot hold a slash, so write Europe.Oslo there.`,
		Example: `  mcsync window add nights -l tier=edge --allow 'Mon-Fri 01:00-05:00' --zone-label zone

  # A freeze, for every cluster.
  mcsync window add christmas -l '*' --deny 2030-12-20..2031-01-02`,
		Args: oneWindow,
	}
	w := &mcsyncv1.Window{}
	request := &mcsyncv1.AddWindowRequest{Window: w}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVarP(&w.Selector, "selector", "l", "", "the clusters whose labels match this `selector`")
	cmd.Flags().StringArrayVar(&w.Allow, "allow", nil, "`period` in which they may be changed; may be repeated")
	cmd.Flags().StringArrayVar(&w.Deny, "deny", nil, "`period` in which they may not; may be repeated")
	cmd.Flags().StringVar(&w.Zone, "zone", "", "time `zone`, such as Europe/Oslo (default UTC)")
	cmd.Flags().StringVar(&w.ZoneLabel, "zone-label", "", "`key` of the label that gives each cluster's time zone")
	cmd.Flags().BoolVar(&request.Replace, "replace", false, "change the window that has this name")
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		switch w.Name = args[0]; w.Selector {
		case "":
			return usageError(cmd, errors.New(`add needs --selector; '*', in quotes, selects all clusters`))
		case "*":
			w.Selector = ""
		}
		response, err := c.registry().AddWindow(ctx, request)
		if err != nil {
			return err
		}
		where := "no cluster yet"
		if clusters := response.GetWindow().GetClusters(); len(clusters) > 0 {
			where = view.Places(clusters)
		}
		say(p.Stdout, fmt.Sprintf("Window %s is for %s; `%s` shows which are closed\n", view.Clean(w.Name), where, c.command("cluster", "list")))
		return nil
	})
}

func newWindowList(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Aliases: []string{"ls"},
		Short:   "List the windows",
		Long:    `List the windows, each with its periods and the clusters that it is for now.`,
		Example: `  mcsync window list`,
		Args:    noArguments,
	}
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, _ []string) error {
		response, err := c.registry().ListWindows(ctx, &mcsyncv1.ListWindowsRequest{})
		if err != nil {
			return err
		}
		windows := wire.Each(response.GetWindows(), wire.ToWindow)
		switch {
		case o.format != "":
			text, err := o.format.Windows(windows)
			if err != nil {
				return err
			}
			return result(p.Stdout, text)
		case windows == nil:
			say(p.Stderr, "No windows, so every cluster is always open\n")
			return nil
		default:
			return result(p.Stdout, o.style().Windows(windows))
		}
	})
}

func newWindowRemove(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "remove NAME",
		Aliases: []string{"rm"},
		Short:   "Remove a window",
		Long:    `Remove a window. The clusters that only it has kept closed get their changes at once.`,
		Example: `  mcsync window remove christmas`,
		Args:    oneWindow,
	}
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		if _, err := c.registry().RemoveWindow(ctx, &mcsyncv1.RemoveWindowRequest{Name: args[0]}); err != nil {
			return err
		}
		say(p.Stdout, "Removed window "+view.Clean(args[0])+"\n")
		return nil
	})
}
