package cli

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/server/wire"
	"github.com/mcsync/mcsync/internal/source"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

type renderCommand struct {
	*input
	*output
	clusters, labels     []string
	app                  string
	offline, showSecrets bool
	timeout              time.Duration
}

func newRender(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render -f PATH",
		Short: "Print the objects that each cluster would get",
		Long: `Print the objects that each cluster would get, as YAML that kubectl accepts.
It changes nothing. Clusters with the same objects are shown once, and a comment
names them. Another marks each object that only a hook or a step uses.

The server renders with each cluster's labels, version and APIs, and a chart's
lookup reads the cluster. --offline needs no server, and renders a chart as
"helm template" would. It knows the clusters that the app file names, and those
of --cluster, which have the labels of --label.

The values of secret parameters are hidden unless --show-secrets is given. What
a chart has looked up in a Secret always is. Other Secrets are printed as they are.`,
		Example: `  mcsync render -f examples/shop/app.yaml --cluster c1 --app web

  # What a small edge site would get, with no server.
  mcsync render -f examples/fleet/app.yaml --offline \
    --cluster paris --label tier=edge --label size=small

  # A chart by itself.
  mcsync render -f examples/fleet/charts/kiosk --offline`,
		Args: noArguments,
	}
	r := &renderCommand{input: newInput(cmd, p)}
	flags := cmd.Flags()
	flags.StringSliceVar(&r.clusters, "cluster", nil, "only for the cluster with this `name`; may be repeated")
	flags.StringVar(&r.app, "app", "", "only the app with this `name`")
	flags.BoolVar(&r.showSecrets, "show-secrets", false, "print the values of secret parameters")
	flags.BoolVar(&r.offline, "offline", false, "render here, with no server and no cluster")
	flags.StringArrayVar(&r.labels, "label", nil, "with --offline, a `key=value` that each --cluster has; may be repeated")
	announce(cmd, "show-secrets")
	r.output = newOutput(cmd, p)
	addTimeout(cmd, &r.timeout)
	cmd.PreRunE = func(*cobra.Command, []string) error { return r.prepare(cmd) }
	return withClient(cmd, p, r.run)
}

func (r *renderCommand) prepare(cmd *cobra.Command) error {
	if cmd.Flags().Changed("label") && (!r.offline || len(r.clusters) == 0) {
		return usageError(cmd, errors.New("--label needs --offline and --cluster; a server knows its clusters' labels"))
	}
	if r.offline {
		r.given.DefaultName = source.AnyName
	}
	if r.offline || len(r.clusters) > 0 {
		r.given.DefaultSelector = appfile.AllClusters
	}
	if err := r.load(cmd, r.Process); err != nil {
		return err
	}
	if r.definition == nil {
		return fmt.Errorf("the export has hidden values, so it cannot be rendered; `mcsync get %s --revision %d` prints its manifests", r.bundle.Name, r.bundle.ExportedRevision)
	}
	var names []string
	for _, app := range r.definition.Apps {
		names = append(names, app.Name)
	}
	if r.app != "" && !slices.Contains(names, r.app) {
		return fmt.Errorf("%s has no app %q, only %s", r.bundle.Name, r.app, strings.Join(names, ", "))
	}
	return nil
}

func (r *renderCommand) run(ctx context.Context, c *client, _ []string) (err error) {
	var renderings []view.Rendering
	if r.offline {
		renderings, err = r.here(ctx)
	} else {
		renderings, err = r.ask(ctx, c)
	}
	switch {
	case errors.Is(err, errNoServer):
		return fmt.Errorf("%w; --offline renders without one", err)
	case errors.Is(err, errInterrupted):
		return fmt.Errorf("%s: interrupted before everything was rendered", r.bundle.Name)
	case errors.Is(err, errTimedOut):
		return fmt.Errorf("%s: timed out before everything was rendered; allow more with --timeout", r.bundle.Name)
	case err != nil:
		return err
	}
	text, err := r.format.Renderings(renderings)
	if err == nil {
		err = result(r.Stdout, text)
	}
	switch {
	case err != nil || !slices.ContainsFunc(renderings, func(r view.Rendering) bool { return r.Hidden }):
	case r.showSecrets:
		say(r.Stderr, "Stored secrets, secret outputs and what a chart has looked up in Secrets are hidden, so do not apply this output\n")
	default:
		say(r.Stderr, "Secret values are hidden, so do not apply this output; --show-secrets prints those of parameters\n")
	}
	if err == nil && (strings.Contains(text, expr.Placeholder) || strings.Contains(text, base64.StdEncoding.EncodeToString([]byte(expr.Placeholder)))) {
		say(r.Stderr, expr.Placeholder+" stands for outputs and stored secrets that are not known here, so do not apply this output\n")
	}
	return err
}

func (r *renderCommand) ask(ctx context.Context, c *client) ([]view.Rendering, error) {
	type request = mcsyncv1.BundleServiceRenderRequest
	header := &mcsyncv1.RenderHeader{Bundle: wire.FromBundle(r.bundle), Clusters: r.clusters, App: r.app, ShowSecrets: r.showSecrets}
	answers, err := upload[request, mcsyncv1.BundleServiceRenderResponse]{
		open:   mcsyncv1.NewBundleServiceClient(c.conn).Render,
		header: &request{Part: &mcsyncv1.BundleServiceRenderRequest_Header{Header: header}},
		chunk: func(chunk *mcsyncv1.Chunk) *request {
			return &request{Part: &mcsyncv1.BundleServiceRenderRequest_Chunk{Chunk: chunk}}
		},
		missing: (*mcsyncv1.BundleServiceRenderResponse).GetMissing,
	}.call(ctx, c, r.bundle, r.timeout)
	return toRenderings(answers), err
}

// renderingPart announces a rendering, or has one of its objects.
type renderingPart interface {
	GetRendering() *mcsyncv1.Rendering
	GetObject() *mcsyncv1.RenderedObject
}

func toRenderings[Part renderingPart](answers []Part) (all []view.Rendering) {
	for _, answer := range answers {
		switch group, object, last := answer.GetRendering(), answer.GetObject(), len(all)-1; {
		case group != nil:
			all = append(all, view.Rendering{App: group.GetApp(), Clusters: group.GetClusters(), Hidden: group.GetHidden(), Missing: group.GetMissing()})
		case object == nil || last < 0: // A newer server may have more to tell.
		case object.GetExtra():
			all[last].Extras = append(all[last].Extras, json.RawMessage(object.GetManifest()))
		default:
			all[last].Objects = append(all[last].Objects, json.RawMessage(object.GetManifest()))
		}
	}
	return all
}
