package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newSecret(p Process) *cobra.Command {
	return newGroup(&cobra.Command{
		Use:     "secret",
		Aliases: []string{"secrets"},
		Short:   "Store the secrets that app files name",
		Long: `Manage the secrets that the server stores, encrypted, for named applications.

An app file takes one as a parameter, with "password: {from: NAME}".
Nobody then needs the value to apply or to diff, and no command prints it.`,
		Example: `  mcsync secret set db-password --from-file password.txt --for shop
  mcsync secret list
  mcsync secret remove db-password`,
	}, newSecretSet(p), newSecretList(p), newSecretRemove(p))
}

func (c *client) secrets() mcsyncv1.SecretServiceClient {
	return mcsyncv1.NewSecretServiceClient(c.conn)
}

// oneSecret quotes no argument, since a second one is likely to be the value.
func oneSecret(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) != 1 || args[0] == "" || strings.Contains(args[0], "="):
		return usageError(cmd, fmt.Errorf("%s takes one secret's name, and never its value", cmd.Name()))
	case cmd.Flags().Changed("selector") && strings.TrimSpace(cmd.Flag("selector").Value.String()) == "":
		// An unset shell variable must not widen it to the whole fleet.
		return usageError(cmd, errors.New("--selector is empty; leave it out for all clusters"))
	}
	return nil
}

func newSecretSet(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "set NAME --from-file FILE --for APPLICATION,…",
		Short: "Store a secret, or rotate it",
		Long: `Store a secret's value. The applications that use it get the new one unasked,
through their rollouts, windows and holds. No rollback brings the old one back.

The value is the file's text. A single line loses the line break at its end.

With --selector, only the clusters whose labels match get this value. Where several
selectors match, the one that was added last counts.

--for replaces the list of applications, and may be left out once there is one.`,
		Example: `  mcsync secret set db-password --from-file password.txt --for shop
  # Another value for some clusters, from standard input.
  openssl rand -hex 16 | mcsync secret set db-password --from-file - -l env=staging`,
		Args: oneSecret,
	}
	var file string
	request := &mcsyncv1.SetSecretRequest{}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&file, "from-file", "", "`file` that holds the value, or - for standard input")
	cmd.Flags().StringSliceVar(&request.Applications, "for", nil, "the `applications` that may use it")
	cmd.Flags().StringVarP(&request.Selector, "selector", "l", "", "give it only to the clusters whose labels match this `selector`")
	announce(cmd, "for", "selector")
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) (err error) {
		request.Name = args[0]
		if file == "" && (len(request.Applications) == 0 || cmd.Flags().Changed("from-file")) {
			return usageError(cmd, errors.New("set needs --from-file"))
		}
		if file != "" {
			if request.Value, err = readSecret(file, p.Stdin); err != nil {
				return fmt.Errorf("--from-file: %w", err)
			}
		}
		response, err := c.secrets().SetSecret(ctx, request)
		if err != nil {
			return err
		}
		stored := response.GetSecret()
		text := fmt.Sprintf("Secret %s is for %s", stored.GetName(), strings.Join(stored.GetApplications(), ", "))
		switch users := stored.GetUsedBy(); {
		case !response.GetChanged():
			text += ", and its value is unchanged"
		case response.GetUnmatched():
			text += "; no cluster gets this value now, since none matches, or other selectors come first"
		case len(users) > 0:
			text += fmt.Sprintf("; it is used by %s, and `%s` shows how far the new value has got", strings.Join(users, ", "), c.command("status", users[0]))
		}
		say(p.Stdout, view.Clean(text)+"\n")
		return nil
	})
}

func readSecret(path string, stdin io.Reader) ([]byte, error) {
	text, err := readValueFrom(path, stdin, external.MaxSecretBytes)
	if line, rest, _ := strings.Cut(text, "\n"); strings.Trim(rest, "\r\n") == "" {
		text = strings.TrimSuffix(line, "\r")
	}
	if err == nil && strings.TrimSpace(text) == "" {
		err = errors.New("the file is empty")
	}
	return []byte(text), err
}

func newSecretList(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Aliases: []string{"ls"},
		Short:   "List the secrets, without their values",
		Long:    `List the stored secrets, each with the applications that may use it and those that do.`,
		Example: `  mcsync secret list`,
		Args:    noArguments,
	}
	o := newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, _ []string) error {
		response, err := c.secrets().ListSecrets(ctx, &mcsyncv1.ListSecretsRequest{})
		if err != nil {
			return err
		}
		secrets := wire.Each(response.GetSecrets(), wire.ToSecret)
		switch {
		case o.format != "":
			text, err := o.format.Secrets(secrets)
			if err != nil {
				return err
			}
			return result(p.Stdout, text)
		case secrets == nil:
			say(p.Stderr, "No secrets are stored\n")
			return nil
		default:
			return result(p.Stdout, o.style().Secrets(secrets))
		}
	})
}

func newSecretRemove(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "remove NAME",
		Aliases: []string{"rm"},
		Short:   "Remove a secret",
		Long: `Remove a secret that no application uses. With --selector, remove only that value:
its clusters then get the one that is for all others.`,
		Example: `  mcsync secret remove db-password -l env=staging
  mcsync secret remove db-password`,
		Args: oneSecret,
	}
	request := &mcsyncv1.RemoveSecretRequest{}
	cmd.Flags().StringVarP(&request.Selector, "selector", "l", "", "only the value that was set with this `selector`")
	announce(cmd, "selector")
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		request.Name = args[0]
		if _, err := c.secrets().RemoveSecret(ctx, request); err != nil {
			return err
		}
		what := "secret " + args[0]
		if request.Selector != "" {
			what = "the value of " + what + " for " + request.Selector
		}
		say(p.Stdout, "Removed "+view.Clean(what)+"\n")
		return nil
	})
}
