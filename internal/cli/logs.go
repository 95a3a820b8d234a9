package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/inspect"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func newLogs(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "logs NAME|ID --cluster NAME",
		Short: "Print the logs of an application's pods on one cluster",
		Long: `Print the last lines that the containers of an application's pods have written,
each after the name of its pod and container. It reaches the pods that "mcsync pods"
shows and no others, and reads at most 20 containers, those in trouble first.

The server reads the logs when it is asked, and stores none. It hides the secret
values that the application's revisions have. With an access file, this needs the
role debugger.

The exit status is 1 if no log could be read.`,
		Example: `  mcsync logs shop --cluster c2 --resource web+Deployment

  # What a container wrote before it last restarted.
  mcsync logs shop --cluster c2 --app web --previous

  # Go on with new lines and new pods, until Ctrl-C.
  mcsync logs shop --cluster c2 -f`,
		Args: oneContext,
	}
	request := &mcsyncv1.GetLogsRequest{Scope: addPodScope(cmd)}
	flags := cmd.Flags()
	flags.StringVarP(&request.Container, "container", "c", "", "only the containers with this `name`")
	flags.Int32Var(&request.Tail, "tail", inspect.DefaultTail, fmt.Sprintf("the `number` of each container's last lines to begin with, up to %d", inspect.MaxTail))
	flags.BoolVarP(&request.Previous, "previous", "p", false, "read each container's run before its last restart")
	flags.BoolVarP(&request.Follow, "follow", "f", false, "go on with new lines and new pods")
	o := &output{Process: p}
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		if request.Context = args[0]; request.GetTail() < 1 || request.GetTail() > inspect.MaxTail {
			return usageError(cmd, fmt.Errorf("--tail must be from 1 to %d", inspect.MaxTail))
		}
		var anyLines, anyProblem bool
		err := receive(ctx, c, c.inspector().GetLogs, request, func(answer *mcsyncv1.GetLogsResponse) error {
			part := rsync.LogPart{Pod: answer.GetPod(), Container: answer.GetContainer(), Lines: answer.GetLines(), Problem: answer.GetProblem()}
			anyLines, anyProblem = anyLines || part.Lines != nil, anyProblem || part.Problem != ""
			err := result(p.Stdout, o.style().Log(part))
			say(p.Stderr, view.LogProblem(part))
			return err
		})
		switch {
		case request.GetFollow() && ctx.Err() != nil:
			return nil //nolint:nilerr // Ctrl-C is how following ends.
		case err != nil || anyLines:
			return err
		case anyProblem:
			return failed(errors.New("no log could be read"))
		default:
			say(p.Stderr, "The logs are empty\n")
			return nil
		}
	})
}
