package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/source"
	"github.com/mcsync/mcsync/internal/source/artifact"
)

func newPush(p Process) *cobra.Command {
	var paths files
	var values []string
	var plainHTTP bool
	cmd := &cobra.Command{
		Use:   "push -f PATH oci://HOST/PATH:TAG",
		Short: "Store an application's files in an OCI registry",
		Long: `Pack an app file with all that it names, or plain manifests, a chart or a
kustomization, and store that in a registry. It prints the artifact's URL by digest.
"mcsync apply -f oci://…" and "mcsync source add --oci" then need nothing else,
not even the charts' repositories. It needs no server.

The name, the clusters and the parameters are given when it is applied. Files that
are encrypted with SOPS stay encrypted, and are decrypted then.

It uses the logins of "helm registry login" and "docker login".`,
		Example: `  mcsync push -f examples/shop/app.yaml oci://registry.example.com/apps/shop:1.0.0`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || !artifact.IsURL(args[0]) {
				return usageError(cmd, errors.New("push takes one URL, of the form oci://HOST/PATH:TAG"))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := paths.require(cmd); err != nil {
				return err
			}
			b, err := source.Pack(cmd.Context(), paths, p.Stdin, values)
			if err != nil {
				return err
			}
			url, err := artifact.Push(cmd.Context(), args[0], plainHTTP, b)
			if err != nil {
				return err
			}
			return result(p.Stdout, url+"\n")
		},
	}
	cmd.Flags().SortFlags = false
	paths.addFlag(cmd)
	addValues(cmd, &values)
	addPlainHTTP(cmd, &plainHTTP)
	return cmd
}

func addPlainHTTP(cmd *cobra.Command, plain *bool) {
	cmd.Flags().BoolVar(plain, "plain-http", false, "reach a registry or a repository without TLS; one on loopback needs no flag")
	announce(cmd, "plain-http")
}
