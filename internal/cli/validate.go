package cli

import (
	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/appfile/pack"
	"github.com/mcsync/mcsync/internal/cli/view"
)

func newValidate(p Process) *cobra.Command {
	var paths files
	cmd := &cobra.Command{
		Use:   "validate -f PATH",
		Short: "Check an app file or manifests, with no server",
		Long: `Check an app file and the manifests that it names, or plain manifests, and
report every error at once. It needs no server and no cluster.

Only a cluster knows the fields of a kind: "mcsync diff" has those checked too.`,
		Example: `  mcsync validate -f examples/shop/app.yaml

  # Plain manifests need no name and no clusters here.
  mcsync validate -f examples/shop/web`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := paths.require(cmd); err != nil {
				return err
			}
			objects, err := pack.Check(cmd.Context(), paths, p.Stdin, pack.Flags{})
			if err != nil {
				return err
			}
			return result(p.Stdout, view.Valid(objects))
		},
	}
	paths.addFlag(cmd)
	return cmd
}
