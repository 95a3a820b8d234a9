package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func newApply(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "apply -f PATH",
		Short: "Install or update an application",
		Long: `Install an application on its clusters, and wait until every resource is applied.

PATH is an app file, which names the application, its parts and their clusters.
Or it is plain manifests, and --name and --clusters say the rest. Under a name
that is in use, apply makes the next revision, and deletes what that leaves out.
"mcsync diff" shows that beforehand, and "mcsync rollback" goes back.

Applied does not mean working: --wait ready also waits until every resource is
healthy. A degraded one does not end that wait, since a fix may be on its way.

The server does the work: Ctrl-C and --timeout end only the waiting.`,
		Example: `  # Install the composite application that an app file describes.
  mcsync apply -f examples/shop/app.yaml

  # Wait until it works, too.
  mcsync apply -f examples/shop/app.yaml --wait ready --timeout 2m

  # Install plain manifests on two clusters.
  mcsync apply -f examples/shop/namespace.yaml -f examples/shop/web \
    --name web --clusters c1,c2

  # Update it, unless someone else has since revision 4.
  mcsync apply -f examples/shop/app.yaml --if-revision 4

  # Read manifests from a pipe.
  echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: hello}}' |
    mcsync apply -f - --name hello --clusters c1 -n default`,
		Args: noArguments,
	}
	in := newInput(cmd, p)
	var current revision
	addIfRevision(cmd, &current)
	f := newFollower(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, _ []string) error {
		in.request.IfRevision = current.number
		response, err := c.Apply(ctx, in.request)
		if err != nil {
			return err
		}
		return f.follow(ctx, c, in.request.GetName(), toContext(response.GetContext()))
	})
}
