package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mcsync/mcsync/internal/server/auth"
)

func addAccessFlags(flags *pflag.FlagSet, config *auth.Config) {
	config.Limits = auth.Limits{Watches: auth.DefaultWatches, Uploads: auth.DefaultUploads}
	flags.StringVar(&config.CertFile, "tls-cert-file", "", "`file` with the server's certificate, which turns TLS on")
	flags.StringVar(&config.KeyFile, "tls-key-file", "", "`file` with that certificate's key")
	flags.StringVar(&config.ClientCAFile, "tls-client-ca-file", "", "`file` with the authority that signs clients' certificates")
	flags.StringVar(&config.AccessFile, "access-file", "", "`file` that says who may do what (default anyone may do anything)")
	flags.StringVar(&config.AuditLog, "audit-log", "", "`file` for the record of changes and denials (default the server's log)")
	flags.Var((*count)(&config.Limits.Uploads), "max-uploads", "how many applies, diffs and renders may be in progress")
	flags.Var((*count)(&config.Limits.Watches), "max-watches", "how many watches may be open")
}

func newToken(p Process) *cobra.Command {
	var grant auth.Grant
	role := auth.Viewer.String()
	cmd := &cobra.Command{
		Use:   "token SUBJECT FILE",
		Short: "Make a token for a server's access file",
		Long: `Make a random token, write it to a new FILE, and print the entry that gives it
a role. Add the entry to the subjects in the server's --access-file. It holds
only the token's SHA-256. No server is called.`,
		Example: `  # Start an access file with an administrator.
  echo subjects: > access.yaml
  mcsync token ada ada.token --role admin | tee -a access.yaml

  # Let a pipeline deploy one application to the edge.
  mcsync token ci ci.token --role deployer --only-applications shop --only-clusters 'edge-*'`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 || slices.Contains(args, "") {
				return usageError(cmd, errors.New("token takes a name for its holder, and a file to write"))
			}
			return nil
		},
		ValidArgsFunction: fileAt(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if grant.Role, err = auth.ParseRole(role); err != nil {
				return err
			}
			for name, list := range map[string][]string{"only-applications": grant.Applications, "only-clusters": grant.Clusters} {
				// An unset shell variable must not make a grant with no limit.
				if cmd.Flags().Changed(name) && len(list) == 0 || slices.Contains(list, "") {
					return usageError(cmd, fmt.Errorf("--%s has an empty name; for no limit, leave it out", name))
				}
			}
			token, entry := auth.NewToken(args[0], grant)
			file, err := os.OpenFile(args[1], os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
			if err == nil {
				_, err = file.WriteString(token + "\n")
				err = errors.Join(err, file.Close())
			}
			if err != nil {
				return fmt.Errorf("token file: %w", err)
			}
			say(p.Stdout, entry)
			return nil
		},
	}
	addChoice(cmd, &role, "role", "", "what the token may do", "viewer", "approver", "debugger", "deployer", "admin")
	cmd.Flags().StringSliceVar(&grant.Applications, "only-applications", nil, "limit it to these `applications`; * stands for any text")
	cmd.Flags().StringSliceVar(&grant.Clusters, "only-clusters", nil, "limit it to these `clusters`; * stands for any text")
	return cmd
}
