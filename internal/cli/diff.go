package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

type diffCommand struct {
	*input
	*output
	timeout time.Duration
}

func newDiff(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff -f PATH",
		Short: "Show what an apply would change",
		Long: `Show what "mcsync apply" would create, change and prune with the same flags.

It compares with the live objects, by dry runs, and changes nothing. Clusters
with the same difference are shown once; -o names them all. The values of
Secrets are masked, though a change in one shows.

Exit status:
  0  no difference
  1  a difference
  2  any error, even on one object or one cluster`,
		Example: `  mcsync diff -f examples/shop/app.yaml

  # Only what would be deleted.
  mcsync diff -f examples/shop/app.yaml -o json |
    jq -r '.differences[] | select(.change == "Prune").object'`,
		Args: noArguments,
	}
	d := diffCommand{input: newInput(cmd, p), output: newOutput(cmd, p)}
	addTimeout(cmd, &d.timeout)
	return withClient(cmd, p, d.run)
}

func (d *diffCommand) run(ctx context.Context, c *client, _ []string) error {
	diff, err := d.ask(ctx, c)
	if err != nil {
		return err
	}
	if err := d.print(diff); err != nil {
		return err
	}
	switch {
	case len(diff.Errors) > 0:
		return exitError{exitRefused, errReported}
	case len(diff.Differences) > 0:
		return exitError{exitDifferent, errReported}
	default:
		return nil
	}
}

// ask returns all of the diff or none, so that a part never passes for the whole.
func (d *diffCommand) ask(ctx context.Context, c *client) (view.Diff, error) {
	bounded := ctx
	if d.timeout > 0 {
		var cancel context.CancelFunc
		bounded, cancel = context.WithTimeout(ctx, d.timeout)
		defer cancel()
	}
	diff := view.Diff{Name: d.request.GetName()}
	request := &mcsyncv1.DiffRequest{Name: diff.Name, Namespace: d.request.GetNamespace(), Apps: d.request.GetApps(), Kinds: d.request.GetKinds()}
	var reached peer.Peer
	stream, err := c.Diff(bounded, request, grpc.Peer(&reached))
	for err == nil {
		var message *mcsyncv1.DiffResponse
		if message, err = stream.Recv(); err == nil {
			diff.Add(toDifference(message))
		}
	}
	switch {
	case errors.Is(err, io.EOF):
		return diff, nil
	case ctx.Err() != nil:
		return view.Diff{}, fmt.Errorf("%s: interrupted before the diff was complete", diff.Name)
	case status.Code(err) == codes.DeadlineExceeded:
		return view.Diff{}, fmt.Errorf("%s: timed out before every cluster had answered; allow more with --timeout", diff.Name)
	default:
		return view.Diff{}, c.explain(err, reached)
	}
}

func (d *diffCommand) print(diff view.Diff) error {
	if d.format != "" {
		text, err := d.format.Diff(diff)
		if err != nil {
			return err
		}
		if err := result(d.Stdout, text); err != nil {
			return err
		}
	} else {
		for _, difference := range diff.Differences {
			if err := result(d.Stdout, d.style().Difference(difference)); err != nil {
				return err
			}
		}
	}
	say(d.Stderr, d.styleOf(d.Stderr).Errors(diff))
	say(d.people(), d.style().Total(diff))
	return nil
}

var changes = map[mcsyncv1.Change]view.Change{
	mcsyncv1.Change_CHANGE_CREATE:   view.Create,
	mcsyncv1.Change_CHANGE_UPDATE:   view.Update,
	mcsyncv1.Change_CHANGE_RECREATE: view.Recreate,
	mcsyncv1.Change_CHANGE_PRUNE:    view.Prune,
	mcsyncv1.Change_CHANGE_KEEP:     view.Keep,
	mcsyncv1.Change_CHANGE_ERROR:    view.Error,
}

func toDifference(m *mcsyncv1.DiffResponse) view.Difference {
	return view.Difference{
		// A newer server may know more changes.
		Change: cmp.Or(changes[m.GetChange()], view.Other), App: m.GetApp(), Object: m.GetObject(), Clusters: m.GetClusters(),
		Reason: appcontext.Reason(m.GetReason()), Message: m.GetMessage(), Patch: m.GetPatch(),
	}
}
