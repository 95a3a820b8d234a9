package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// newCompletion replaces cobra's own, which has no examples, and succeeds for a misspelt shell.
func newCompletion(p Process) *cobra.Command {
	shells := []string{"bash", "fish", "zsh"}
	return &cobra.Command{
		Use:   "completion bash|fish|zsh",
		Short: "Print the script that lets a shell complete commands and names",
		Long: `Print a script with which Tab completes commands and flags, and the names of
applications, apps, clusters, labels, resources, plans and revisions.

The names come from the server that the line's flags or the variables lead to.
If that gives none within two seconds, none are offered.`,
		Example: `  # In ~/.bashrc. It needs the package bash-completion.
  source <(mcsync completion bash)

  # In ~/.zshrc, after compinit.
  source <(mcsync completion zsh)

  # In ~/.config/fish/config.fish.
  mcsync completion fish | source`,
		ValidArgs: shells,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || !slices.Contains(shells, args[0]) {
				return usageError(cmd, errors.New("completion takes one shell: bash, fish or zsh"))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			switch args[0] {
			case "bash":
				return cmd.Root().GenBashCompletionV2(p.Stdout, true)
			case "fish":
				return cmd.Root().GenFishCompletion(p.Stdout, true)
			default:
				return cmd.Root().GenZshCompletion(p.Stdout)
			}
		},
	}
}

// completePaths has the shell offer files for the flags whose help asks for one, and for no others.
func completePaths(cmd *cobra.Command) {
	cmd.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	directives := map[string]cobra.ShellCompDirective{
		"file": cobra.ShellCompDirectiveDefault, "path": cobra.ShellCompDirectiveDefault, "folder": cobra.ShellCompDirectiveFilterDirs,
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		takes, _ := pflag.UnquoteUsage(flag)
		if directive, ok := directives[takes]; ok {
			completeFlag(cmd, flag.Name, cobra.FixedCompletions(nil, directive))
		}
	})
	for _, sub := range cmd.Commands() {
		completePaths(sub)
	}
}

// fileAt has the shell offer files for the argument at an index.
func fileAt(index int) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) == index {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
}

// completeFlag does nothing for a flag that the command lacks.
func completeFlag(cmd *cobra.Command, name string, f cobra.CompletionFunc) {
	_ = cmd.RegisterFlagCompletionFunc(name, f)
}
