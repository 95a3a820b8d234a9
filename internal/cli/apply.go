package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newApply(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "apply -f PATH",
		Short: "Install or update an application",
		Long: `Install an application on its clusters, and wait until every resource is applied.

PATH is an app file, which names the application, its parts and their clusters.
Or it is plain manifests, a Helm chart or a kustomization, and --name with
--clusters or --selector says the rest. Under a name that is in use, apply makes
the next revision, and deletes what that leaves out. "mcsync diff" shows that
beforehand, and "mcsync rollback" goes back.

Applied does not mean working: --wait ready also waits until every resource is
healthy. A degraded one does not end that wait, since a fix may be on its way.

The server does the work: Ctrl-C and --timeout end only the waiting.`,
		Example: `  # Install the composite application that an app file describes.
  mcsync apply -f examples/shop/app.yaml

  # Say why, and wait until it works, too.
  mcsync apply -f examples/shop/app.yaml -m 'First release' --wait ready

  # Update it, unless someone else has done so since revision 1.
  mcsync apply -f examples/shop/app.yaml --if-revision 1

  # Install plain manifests on two clusters.
  mcsync apply -f examples/shop/namespace.yaml -f examples/shop/web \
    --name web --clusters c1,c2

  # Or a chart. --values FILE would give it values.
  mcsync apply -f examples/fleet/charts/kiosk --name kiosk --clusters c3 -n kiosk

  # Read manifests from a pipe.
  echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: hello}}' |
    mcsync apply -f - --name hello --clusters c1 -n default`,
		Args: noArguments,
	}
	in := newInput(cmd, p)
	in.addPolicies(cmd)
	var current revision
	addIfRevision(cmd, &current)
	by := addCredit(cmd, p)
	f := newFollower(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, _ []string) error {
		header := &mcsyncv1.ApplyHeader{IfRevision: current.number, Author: by.author, Message: by.message}
		accepted, err := c.apply(ctx, in, header, f.timeout)
		if err != nil {
			return err
		}
		return f.follow(ctx, c, in.bundle.Name, accepted)
	})
}

// apply waits until the server has rendered the bundle and stored it.
func (c *client) apply(ctx context.Context, in *input, header *mcsyncv1.ApplyHeader, timeout time.Duration) (view.Context, error) {
	type request = mcsyncv1.BundleServiceApplyRequest
	if timeout > 0 {
		timeout = max(timeout, callTimeout) // A short one is meant for the run.
	}
	header.Bundle, header.PruneClusters = wire.FromBundle(in.bundle), in.pruneClusters
	answers, err := upload[request, mcsyncv1.BundleServiceApplyResponse]{
		open:   mcsyncv1.NewBundleServiceClient(c.conn).Apply,
		header: &request{Part: &mcsyncv1.BundleServiceApplyRequest_Header{Header: header}},
		chunk: func(chunk *mcsyncv1.Chunk) *request {
			return &request{Part: &mcsyncv1.BundleServiceApplyRequest_Chunk{Chunk: chunk}}
		},
		missing: (*mcsyncv1.BundleServiceApplyResponse).GetMissing,
	}.call(ctx, c, in.bundle, timeout)
	switch name := in.bundle.Name; {
	case errors.Is(err, errInterrupted):
		return view.Context{}, unfinished(errors.New("interrupted before the server answered"))
	case errors.Is(err, errTimedOut):
		return view.Context{}, unfinished(fmt.Errorf("%s: timed out before the server had rendered and stored it; allow more with --timeout", name))
	case err != nil:
		return view.Context{}, err
	case len(answers) == 0:
		return view.Context{}, fmt.Errorf("%s: the server gave no answer", name)
	}
	return toContext(answers[0].GetContext()), nil
}
