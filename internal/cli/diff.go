package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

type diffCommand struct {
	*input
	*output
	timeout  time.Duration
	from, to revision
}

func newDiff(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff (-f PATH | NAME|ID --from N --to M)",
		Short: "Show what an apply would change, or what a revision has changed",
		Long: `Show what "mcsync apply" would do with the same flags: what it would create,
change and prune, which hooks and steps it would run, and whose pods would restart.
It ends with the order of the stages, and the clusters that are held or closed.

It runs the apply's own plan as a dry run against the live objects, and changes
nothing. For a cluster that is offline it compares the manifests with those that
the cluster was last sent, and says so. Clusters with the same difference are shown
once; -o json names them all. Secret values are masked, though a change in one shows.

Given an application's name, it compares the manifests of two kept revisions
instead, and asks no cluster. By default they are the current one and the one before.

Exit status:
  0  no difference, though a cluster that no longer matches may keep an app
  1  a difference, or a cluster that is offline and may have one
  2  any other error, even on one object or one cluster`,
		Example: `  mcsync diff -f examples/shop/app.yaml

  # What revision 3 has changed.
  mcsync diff shop --from 2 --to 3

  # As a comment for a pull request.
  mcsync diff -f examples/shop/app.yaml -o markdown

  # Only what would be pruned.
  mcsync diff -f examples/shop/app.yaml -o json |
    jq -r '.differences[] | select(.change == "Prune").object'`,
	}
	in := newInput(cmd, p)
	in.addPolicies(cmd)
	var ofFiles []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { ofFiles = append(ofFiles, flag.Name) })
	d := &diffCommand{input: in, from: revision{least: 1}, to: revision{least: 1}}
	cmd.Flags().Var(&d.from, "from", "with a name, the revision to compare from (default the one before --to)")
	cmd.Flags().Var(&d.to, "to", "with a name, the revision to compare to (default the current one)")
	announce(cmd, "from", "to")
	d.output = newOutput(cmd, p, view.Markdown)
	addTimeout(cmd, &d.timeout)
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch files, revisions := slices.ContainsFunc(ofFiles, cmd.Flags().Changed), cmd.Flags().Changed("from") || cmd.Flags().Changed("to"); {
		case files && revisions:
			return usageError(cmd, errors.New("--from and --to compare two kept revisions, so they take an application's name, and neither -f nor its flags"))
		case files || len(args) == 0 && !revisions:
			return noArguments(cmd, args)
		default:
			return oneContext(cmd, args)
		}
	}
	cmd.PreRunE = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return nil
		}
		return in.load(cmd, p)
	}
	return withClient(cmd, p, d.run)
}

func (d *diffCommand) run(ctx context.Context, c *client, args []string) error {
	if len(args) > 0 {
		answers, err := collect(ctx, c, c.inspector().DiffRevisions, &mcsyncv1.DiffRevisionsRequest{Context: args[0], From: d.from.orZero(), To: d.to.orZero()})
		if err != nil {
			return err
		}
		return d.conclude(toDiff(args[0], answers))
	}
	diff, err := d.ask(ctx, c)
	if err != nil {
		return err
	}
	return d.conclude(diff)
}

// conclude prints a diff, and gives its exit status.
func (o *output) conclude(diff view.Diff) error {
	if err := o.printDiff(diff); err != nil {
		return err
	}
	switch {
	case slices.ContainsFunc(diff.Errors, func(e view.Difference) bool { return !e.Offline }):
		return exitError{exitRefused, errReported}
	case len(diff.Errors) > 0, slices.ContainsFunc(diff.Differences, view.Difference.Acts):
		return exitError{exitDifferent, errReported}
	default:
		return nil
	}
}

// ask returns all of the diff or none, so that a part never passes for the whole.
func (d *diffCommand) ask(ctx context.Context, c *client) (view.Diff, error) {
	type request = mcsyncv1.BundleServiceDiffRequest
	header := &mcsyncv1.ApplyHeader{Bundle: wire.FromBundle(d.bundle), PruneClusters: d.pruneClusters}
	answers, err := upload[request, mcsyncv1.BundleServiceDiffResponse]{
		open:   mcsyncv1.NewBundleServiceClient(c.conn).Diff,
		header: &request{Part: &mcsyncv1.BundleServiceDiffRequest_Header{Header: header}},
		chunk: func(chunk *mcsyncv1.Chunk) *request {
			return &request{Part: &mcsyncv1.BundleServiceDiffRequest_Chunk{Chunk: chunk}}
		},
		missing: (*mcsyncv1.BundleServiceDiffResponse).GetMissing,
	}.call(ctx, c, d.bundle, d.timeout)
	diff := toDiff(d.bundle.Name, answers)
	switch {
	case errors.Is(err, errInterrupted):
		err = fmt.Errorf("%s: interrupted before the diff was complete", diff.Name)
	case errors.Is(err, errTimedOut):
		err = fmt.Errorf("%s: timed out before every cluster had answered; allow more with --timeout", diff.Name)
	}
	return diff, err
}

func toDiff[Answer interface{ GetDifference() *mcsyncv1.Difference }](name string, answers []Answer) view.Diff {
	diff := view.Diff{Name: name}
	for _, answer := range answers {
		diff.Add(toDifference(answer.GetDifference()))
	}
	return diff
}

func (o *output) printDiff(diff view.Diff) error {
	if o.format != "" {
		text, err := o.format.Diff(diff)
		if err != nil {
			return err
		}
		if err := result(o.Stdout, text); err != nil {
			return err
		}
	} else {
		for _, difference := range diff.Differences {
			if err := result(o.Stdout, o.style().Difference(difference)); err != nil {
				return err
			}
		}
		if err := result(o.Stdout, o.style().Order(diff)); err != nil {
			return err
		}
	}
	say(o.Stderr, o.styleOf(o.Stderr).Warnings(diff.Warnings))
	say(o.Stderr, o.styleOf(o.Stderr).Errors(diff))
	say(o.people(), o.style().Total(diff))
	return nil
}

func toDifference(m *mcsyncv1.Difference) view.Difference {
	return view.Difference{
		// A newer server may know more changes.
		Change: cmp.Or(wire.ToChange(m.GetChange()), view.Other), App: m.GetApp(), Object: m.GetObject(), Clusters: m.GetClusters(),
		Reason: appcontext.Reason(m.GetReason()), Message: m.GetMessage(), Patch: m.GetPatch(),
		Step: m.GetStep(), Restarts: m.GetRestarts(), Offline: m.GetOffline(),
	}
}
