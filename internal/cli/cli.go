// Package cli is mcsync's command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
)

const defaultAddress = "127.0.0.1:9031"

// Process is what a command has of the world outside.
type Process struct {
	// Args leaves out the program's name.
	Args           []string
	Getenv         func(name string) string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// After is [time.After], or a test's own clock.
	After func(time.Duration) <-chan time.Time
}

// Run runs one command and returns its exit status. The end of ctx interrupts
// it as Ctrl-C would.
func Run(ctx context.Context, p Process) int {
	err := newRoot(p).ExecuteContext(ctx)
	if err == nil {
		return exitSuccess
	}
	if errors.Is(err, errReported) {
		return exitStatus(err)
	}
	lines := strings.Split(strings.TrimSpace(err.Error()), "\n")
	for i, line := range lines {
		lines[i] = view.Clean(line)
	}
	say(p.Stderr, "mcsync: "+strings.Join(lines, "\n")+"\n")
	return exitStatus(err)
}

func newRoot(p Process) *cobra.Command {
	root := &cobra.Command{
		Use:   "mcsync",
		Short: "Install applications on many Kubernetes clusters",
		Long: `mcsync installs a composite application on many Kubernetes clusters, and reports
what became of each resource on each of them.

Exit status:
  0  success
  1  the run failed, or diff found a difference
  2  bad input, bad usage, or no server
  3  the run has not finished: timed out, interrupted, superseded, or
     left with offline or closed clusters; or, with --wait ready, not everything
     is ready`,
		Example: `  # Start three local clusters and a server.
  mcsync sandbox

  # In another terminal, install an example, look at it, and take it away.
  # The folder examples is in a checkout, and in each release's archive.
  mcsync apply -f examples/shop/app.yaml
  mcsync status shop
  mcsync uninstall shop`,
		Version:       describeBuild(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if err := readVariables(cmd.Flags(), p.Getenv); err != nil {
				return err
			}
			say(p.Stderr, announcements(cmd.Flags()))
			return nil
		},
	}
	// Given nil, cobra would read the process's own arguments.
	root.SetArgs(append([]string{}, p.Args...))
	root.SetIn(p.Stdin)
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)
	root.SetVersionTemplate("mcsync {{.Version}}\n")
	root.SetFlagErrorFunc(usageError)
	root.SetUsageTemplate(root.UsageTemplate() + variablesHelp)

	addGroup(root, "Applications:", newValidate(p), newRender(p), newDiff(p), newApply(p), newStatus(p), newList(p), newRollback(p), newCancel(p), newRetry(p), newUninstall(p), newDelete(p), newSecret(p))
	addGroup(root, "What runs, what changed and why it fails:", newVersions(p), newHistory(p), newGet(p), newEvents(p), newPods(p), newLogs(p))
	addGroup(root, "Git and registries:", newSource(p), newPush(p))
	addGroup(root, "Plans and rollouts:", newPlan(p), newPause(p), newResume(p), newPromote(p), newApprove(p), newHold(p), newUnhold(p))
	addGroup(root, "Clusters:", newCluster(p), newWindow(p), newAgent(p))
	addGroup(root, "Servers:", newServe(p), newSandbox(p), newToken(p), newNotify(p), newBackup(p), newRestore(p))
	root.AddCommand(newCompletion(p), newVersion(p))
	completePaths(root)
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"}) // It has just been added.
	help.Example = "  mcsync help cluster add"
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
	}
	root.AddCommand(commands...)
}

// newGroup makes a command that only has others under it.
func newGroup(cmd *cobra.Command, commands ...*cobra.Command) *cobra.Command {
	var names []string
	for _, each := range commands {
		names = append(names, each.Name())
	}
	slices.Sort(names)
	known := "the command " + names[0]
	if last := len(names) - 1; last > 0 {
		known = "the commands " + strings.Join(names[:last], ", ") + " and " + names[last]
	}
	// Left to cobra, a misspelt subcommand would print the help and succeed. It is not quoted, since it may be a secret in the wrong place.
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return usageError(cmd, fmt.Errorf("%s has only %s", cmd.Name(), known))
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	cmd.AddCommand(commands...)
	return cmd
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 && (cmd.Flags().Changed("set") || cmd.Flags().Changed("set-file")) {
		// It may be part of a password.
		return usageError(cmd, fmt.Errorf("%s takes no arguments; write --set name=value as one word, in quotes if it has spaces", cmd.Name()))
	}
	if len(args) > 0 {
		return usageError(cmd, fmt.Errorf("%s takes no arguments, but was given %q", cmd.Name(), args[0]))
	}
	return nil
}

func oneContext(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return usageError(cmd, fmt.Errorf("%s takes one name or id, as `mcsync list` shows them", cmd.Name()))
	}
	return nil
}
