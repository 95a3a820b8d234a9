package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/notify"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// notifyFile is what --notify-file gives.
type notifyFile string

func (f *notifyFile) add(flags *pflag.FlagSet) {
	flags.StringVar((*string)(f), "notify-file", "", "`file` with the receivers of notices: webhooks, Slack, and commit statuses")
}

func (f notifyFile) read() ([]rsync.Receiver, error) {
	if f == "" {
		return nil, nil
	}
	return notify.ReadFile(string(f))
}

func newNotify(p Process) *cobra.Command {
	return newGroup(&cobra.Command{
		Use:     "notify",
		Short:   "Test the receivers of notices",
		Long:    `Work with the receivers that the server's --notify-file lists.`,
		Example: `  mcsync notify test`,
	}, newNotifyTest(p))
}

func newNotifyTest(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test [RECEIVER]",
		Short: "Have the server send a test notice",
		Long: `Have the server send a test notice to one receiver, or to all, and show what came of it.
GitHub and GitLab have no commit to mark, and are only asked whether they take the token.`,
		Example: `  mcsync notify test`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return usageError(cmd, errors.New("test takes one receiver's name, or none for all"))
			}
			return nil
		},
	}
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		request := &mcsyncv1.TestReceiversRequest{}
		if len(args) == 1 {
			request.Receiver = args[0]
		}
		response, err := mcsyncv1.NewNoticeServiceClient(c.conn).TestReceivers(ctx, request)
		for _, r := range response.GetResults() {
			outcome := "delivered"
			if r.GetError() != "" {
				outcome, err = "failed: "+r.GetError(), failed(errReported)
			}
			say(p.Stdout, view.Clean(r.GetReceiver()+": "+outcome)+"\n")
		}
		return err
	})
}
