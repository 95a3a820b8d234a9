package cli

import (
	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/helm"
	"github.com/mcsync/mcsync/internal/source"
)

func newValidate(p Process) *cobra.Command {
	var paths files
	var given params
	var values []string
	var plainHTTP bool
	cmd := &cobra.Command{
		Use:   "validate -f PATH",
		Short: "Check an app file or manifests, with no server",
		Long: `Check an app file and all that it names, or plain manifests, a chart or a
kustomization, and report every error at once. It needs no server and no cluster.

Charts are rendered as "helm template" would. One that needs a parameter's value
or a cluster's own label is left out, with a remark.

Only a cluster knows the fields of a kind: "mcsync diff" has those checked too.`,
		Example: `  mcsync validate -f examples/shop/app.yaml

  # Plain manifests need no name and no clusters here.
  mcsync validate -f examples/shop/web`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := paths.require(cmd); err != nil {
				return err
			}
			params, err := given.read(cmd)
			if err != nil {
				return err
			}
			objects, definition, err := source.Check(cmd.Context(), paths, p.Stdin, source.Flags{Params: params, Values: values, PlainHTTP: plainHTTP})
			if err != nil {
				return err
			}
			if definition != nil {
				charts := helm.NewRenderer(helm.Limits{})
				defer charts.Close()
				trial, err := render.TryCharts(cmd.Context(), definition, charts)
				for _, remark := range trial.Untried {
					say(p.Stderr, view.Clean(remark)+"\n")
				}
				if objects += trial.Objects; err != nil {
					return err
				}
			}
			return result(p.Stdout, view.Valid(objects))
		},
	}
	cmd.Flags().SortFlags = false
	paths.addFlag(cmd)
	given.addFlags(cmd)
	addValues(cmd, &values)
	addPlainHTTP(cmd, &plainHTTP)
	return cmd
}
