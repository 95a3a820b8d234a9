package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// sourcePoll is how often a command asks whether a source is still Pending.
const sourcePoll = 100 * time.Millisecond

func newSource(p Process) *cobra.Command {
	return newGroup(&cobra.Command{
		Use:     "source",
		Aliases: []string{"sources"},
		Short:   "Have applications follow Git or an OCI registry",
		Long: `Manage sources. A source binds one application to a repository. The server polls
that, and applies each commit that changes the application, as "mcsync apply" would.`,
		Example: `  mcsync source add shop --git https://git.example.com/team/shop.git --path deploy/app.yaml
  mcsync source list
  mcsync source status shop`,
	}, newSourceAdd(p), newSourceList(p), newSourceStatus(p), newSourceSync(p), newSourceSuspend(p), newSourceResume(p), newSourceConfirm(p), newSourceRemove(p))
}

func (c *client) sources() mcsyncv1.SourceServiceClient {
	return mcsyncv1.NewSourceServiceClient(c.conn)
}

// oneSource quotes no argument, since a second one may be a URL with a token.
func oneSource(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return usageError(cmd, fmt.Errorf("%s takes one application's name", cmd.Name()))
	}
	return nil
}

func newSourceList(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Aliases: []string{"ls"},
		Short:   "List the sources",
		Long:    `List the sources, each with its newest commit, what has come of that, and its application's state.`,
		Example: `  mcsync source list`,
		Args:    noArguments,
	}
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, _ []string) error {
		response, err := c.sources().ListSources(ctx, &mcsyncv1.ListSourcesRequest{})
		if err != nil {
			return err
		}
		sources := wire.Each(response.GetSources(), wire.ToSource)
		switch {
		case o.format != "":
			text, err := o.format.Sources(sources)
			return errors.Join(err, result(p.Stdout, text))
		case sources == nil:
			say(p.Stderr, "No sources\n")
			return nil
		default:
			return result(p.Stdout, o.style().Sources(sources))
		}
	})
}

func newSourceStatus(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status NAME",
		Short: "Show how a source stands",
		Long: `Show the commit that a source has last seen, tried and applied, and why the newest
is not applied, if it is not. Applied means that the current revision has that
commit's content: "mcsync status" shows whether it works.`,
		Example: `  mcsync source status shop`,
		Args:    oneSource,
	}
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		response, err := c.sources().GetSource(ctx, &mcsyncv1.GetSourceRequest{Name: args[0]})
		if err != nil {
			return err
		}
		source := wire.ToSource(response.GetSource())
		if o.format != "" {
			return o.sourceDocument(source)
		}
		return result(p.Stdout, o.style().Source(source)+c.sourceAdvice(source))
	})
}

func (o *output) sourceDocument(source rsync.Source) error {
	if o.format == "" {
		return nil
	}
	text, err := o.format.Source(source)
	return errors.Join(err, result(o.Stdout, text))
}

// sourceAdvice says what to do about a source that is not applied.
func (c *client) sourceAdvice(s rsync.Source) string {
	switch {
	case s.State == gitops.StateAwaitingConfirmation:
		return fmt.Sprintf("To let it, run `%s`\n", c.command("source", "confirm", s.Name, "--commit", gitops.Short(s.Tried)))
	case s.State == gitops.StateHeld:
		return fmt.Sprintf("Commit a fix or a revert. To apply it again as it is, run `%s`\n", c.command("source", "sync", s.Name))
	case s.State == gitops.StateSuspended:
		return fmt.Sprintf("To follow it again, run `%s`\n", c.command("source", "resume", s.Name))
	case s.State != gitops.StateFailed:
		return ""
	case gitops.Reason(s.Reason).Retried():
		return "The application is unchanged, and the server keeps trying\n"
	}
	return "The application is unchanged, and the server waits for the next commit\n"
}

// sourceAnswer is that of a call that changes a source.
type sourceAnswer interface{ GetSource() *mcsyncv1.Source }

// followingSource makes a command that changes a source, and then sees through what comes of that.
func followingSource(cmd *cobra.Command, p Process, change func(context.Context, *client, string) (sourceAnswer, error)) *cobra.Command {
	cmd.Args = oneSource
	f := newFollower(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		answer, err := change(ctx, c, args[0])
		if err != nil {
			return err
		}
		source := answer.GetSource()
		if f.wait == waitNone {
			say(f.people(), fmt.Sprintf("Accepted; see what comes of it with `%s`\n", c.command("source", "status", args[0])))
			return f.sourceDocument(wire.ToSource(source))
		}
		runBefore := source.GetApplication().GetStatus().GetRun()
		if source, err = f.awaitSource(ctx, c, source); err != nil {
			return err
		}
		err = f.reportSource(ctx, c, source, runBefore)
		if f.format == "" || ctx.Err() != nil {
			return err
		}
		now, readErr := c.sources().GetSource(ctx, &mcsyncv1.GetSourceRequest{Name: args[0]})
		if readErr == nil {
			readErr = f.sourceDocument(wire.ToSource(now.GetSource()))
		}
		return errors.Join(err, readErr)
	})
}

// awaitSource waits until the follower has acted on a source. It takes that time off the timeout.
func (f *follower) awaitSource(ctx context.Context, c *client, source *mcsyncv1.Source) (*mcsyncv1.Source, error) {
	began, name := time.Now(), source.GetName()
	for gitops.State(source.GetState()) == gitops.StatePending {
		if pause.For(ctx, sourcePoll) != nil || f.timeout > 0 && time.Since(began) > f.timeout {
			return nil, unfinished(fmt.Errorf("the source of %s has not been polled yet; the server goes on, and `%s` shows how far", name, c.command("source", "status", name)))
		}
		response, err := c.sources().GetSource(ctx, &mcsyncv1.GetSourceRequest{Name: name})
		if err != nil {
			return nil, err
		}
		source = response.GetSource()
	}
	if f.timeout > 0 {
		f.timeout = max(f.timeout-time.Since(began), time.Second).Round(time.Second)
	}
	return source, nil
}

// reportSource says what has come of a commit, and follows the run if it was applied.
func (f *follower) reportSource(ctx context.Context, c *client, answer *mcsyncv1.Source, runBefore int64) error {
	source := wire.ToSource(answer)
	if status := source.Application.Status; source.State == gitops.StateApplied && answer.GetApplication() != nil {
		line := fmt.Sprintf("Commit %s is revision %d of %s", view.Clean(gitops.Short(source.Applied)), source.Revision, source.Name)
		if status.Run == runBefore && status.State == appcontext.Instantiated {
			say(f.people(), fmt.Sprintf("%s already, so nothing was applied or repaired; `%s` does that\n", line, c.command("source", "sync", source.Name)))
			return f.awaitHealth(ctx, c, toContext(answer.GetApplication()))
		}
		say(f.people(), line+"\n")
		_, err := f.see(ctx, c, source.Name, toContext(answer.GetApplication()))
		return err
	}
	say(f.people(), f.style().Source(source)+c.sourceAdvice(source))
	switch source.State {
	case gitops.StateFailed:
		return failed(errReported)
	case gitops.StateSuspended:
		return nil
	default:
		return unfinished(errReported)
	}
}

// awaitHealth is --wait ready for a run that had ended before the command began, and whose summary would therefore mislead.
func (f *follower) awaitHealth(ctx context.Context, c *client, current view.Context) error {
	if f.wait != waitReady {
		return nil
	}
	quiet := *f
	quiet.output = &output{Process: f.Process}
	quiet.Stdout, quiet.Stderr = io.Discard, io.Discard
	if _, err := quiet.see(ctx, c, current.Name, current); err != nil {
		return unfinished(fmt.Errorf("%s is not ready; `%s` shows why", current.Name, c.command("status", current.Name)))
	}
	return nil
}

func newSourceSync(p Process) *cobra.Command {
	return followingSource(&cobra.Command{
		Use:   "sync NAME",
		Short: "Apply a source's newest commit now",
		Long: `Poll the repository now, apply its newest commit, and wait for the run.

Unlike a poll, this also applies a commit that has failed or was rolled back,
resolves the charts' version ranges again, and repairs what has drifted.
A commit that must be confirmed still waits.`,
		Example: `  mcsync source sync shop --wait ready`,
	}, p, func(ctx context.Context, c *client, name string) (sourceAnswer, error) {
		return c.sources().SyncSource(ctx, &mcsyncv1.SyncSourceRequest{Name: name})
	})
}

func newSourceResume(p Process) *cobra.Command {
	return followingSource(&cobra.Command{
		Use:   "resume NAME",
		Short: "Follow a suspended source again",
		Long: `Follow the repository again. Its newest commit replaces what was applied by hand
meanwhile, unless that commit's content was rolled back.`,
		Example: `  mcsync source resume shop`,
	}, p, func(ctx context.Context, c *client, name string) (sourceAnswer, error) {
		return c.sources().ResumeSource(ctx, &mcsyncv1.ResumeSourceRequest{Name: name})
	})
}

func newSourceConfirm(p Process) *cobra.Command {
	var commit string
	cmd := &cobra.Command{
		Use:   "confirm NAME --commit COMMIT",
		Short: "Let a commit make its removals",
		Long: `Let the commit that waits be applied. One waits if it would remove a volume claim,
a Namespace, a CRD, a whole app, or over half of a cluster's objects.
"mcsync source status" shows the commit, and what it would remove.`,
		Example: `  mcsync source confirm shop --commit 4f2a9c1e`,
	}
	cmd.Flags().StringVar(&commit, "commit", "", "the `id` of the commit that waits, or at least its first seven digits")
	announce(cmd, "commit")
	return followingSource(cmd, p, func(ctx context.Context, c *client, name string) (sourceAnswer, error) {
		if commit == "" {
			return nil, usageError(cmd, fmt.Errorf("confirm needs --commit; `%s` shows the one that waits", c.command("source", "status", name)))
		}
		return c.sources().ConfirmSource(ctx, &mcsyncv1.ConfirmSourceRequest{Name: name, Commit: commit})
	})
}

func newSourceSuspend(p Process) *cobra.Command {
	return withClient(&cobra.Command{
		Use:   "suspend NAME",
		Short: "Stop following a source for now",
		Long: `Stop applying a source's commits, and allow "mcsync apply" and "mcsync uninstall"
by hand. A run that has begun goes on: "mcsync pause" and "mcsync cancel" stop that.`,
		Example: `  mcsync source suspend shop`,
		Args:    oneSource,
	}, p, func(ctx context.Context, c *client, args []string) error {
		if _, err := c.sources().SuspendSource(ctx, &mcsyncv1.SuspendSourceRequest{Name: args[0]}); err != nil {
			return err
		}
		say(p.Stdout, fmt.Sprintf("Suspended the source of %s; `%s` follows it again\n", args[0], c.command("source", "resume", args[0])))
		return nil
	})
}

func newSourceRemove(p Process) *cobra.Command {
	return withClient(&cobra.Command{
		Use:     "remove NAME",
		Aliases: []string{"rm"},
		Short:   "Remove a source, and leave its application",
		Long:    `Remove a source with its credentials. Its application stays on its clusters.`,
		Example: `  mcsync source remove shop`,
		Args:    oneSource,
	}, p, func(ctx context.Context, c *client, args []string) error {
		if _, err := c.sources().RemoveSource(ctx, &mcsyncv1.RemoveSourceRequest{Name: args[0]}); err != nil {
			return err
		}
		say(p.Stdout, fmt.Sprintf("Removed the source of %s; the application stays as it is\n", args[0]))
		return nil
	})
}
