package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/server/wire"
	"github.com/mcsync/mcsync/internal/source"
	"github.com/mcsync/mcsync/internal/text/spell"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

type getCommand struct {
	*output
	revision            revision
	app, cluster, files string
}

func newGet(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "get NAME|ID",
		Short: "Print a revision's manifests, or write the files that made it",
		Long: `Print the objects that a kept revision has for each cluster, as "mcsync render"
does. A Secret has its keys and no values, and secret values are hidden wherever
else they stand.

With --files, write what was applied into a new folder instead: the app file, all
that it names, the charts as they were fetched, and the parameters. Secret values
are hidden there too. If a chart can make a Secret, so is each of its values that
the manifests do not show. "mcsync apply -f FOLDER" applies it again, and the server
puts the hidden values back as long as nothing has been changed.`,
		Example: `  # What revision 2 has for one cluster.
  mcsync get shop --revision 2 --cluster c1

  # The files of the current revision, for "mcsync apply -f shop-now".
  mcsync get shop --files shop-now`,
		Args: oneContext,
	}
	g := &getCommand{revision: revision{least: 1}}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(&g.revision, "revision", "the revision to get (default the current one)")
	flags.StringVar(&g.cluster, "cluster", "", "only for the cluster with this `name`")
	flags.StringVar(&g.app, "app", "", "only the app with this `name`")
	flags.StringVar(&g.files, "files", "", "write the files that were applied into this new `folder`")
	announce(cmd, "revision", "files")
	g.output = newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		switch {
		case g.files == "" && flags.Changed("files"):
			return usageError(cmd, errors.New("--files is empty; give it a folder"))
		case g.files == "":
			return g.manifests(ctx, c, args[0])
		case slices.ContainsFunc([]string{"cluster", "app", "output"}, flags.Changed):
			return usageError(cmd, errors.New("--files writes all that was applied, so it takes no --cluster, --app or --output"))
		default:
			return g.export(ctx, c, args[0])
		}
	})
}

func (g *getCommand) manifests(ctx context.Context, c *client, name string) error {
	request := &mcsyncv1.GetManifestsRequest{Context: name, Revision: g.revision.orZero(), App: g.app, Cluster: g.cluster}
	answers, err := collect(ctx, c, c.inspector().GetManifests, request)
	if err != nil {
		return err
	}
	renderings := toRenderings(answers)
	text, err := g.format.Renderings(slices.DeleteFunc(slices.Clone(renderings), func(r view.Rendering) bool { return r.Missing != "" }))
	if err == nil {
		err = result(g.Stdout, text)
	}
	if slices.ContainsFunc(renderings, func(r view.Rendering) bool { return r.Hidden }) {
		say(g.Stderr, "Secret values are hidden, so do not apply this output\n")
	}
	if missing := view.Unrendered(renderings); missing != "" && err == nil {
		return failed(errors.New(missing))
	}
	return err
}

func (g *getCommand) export(ctx context.Context, c *client, name string) error {
	answers, err := collect(ctx, c, c.inspector().GetFiles, &mcsyncv1.GetFilesRequest{Context: name, Revision: g.revision.orZero()})
	if err != nil {
		return err
	}
	var list *mcsyncv1.Export
	contents := map[string][]byte{}
	for _, answer := range answers {
		if chunk := answer.GetChunk(); chunk != nil {
			contents[chunk.GetSha256()] = append(contents[chunk.GetSha256()], chunk.GetData()...)
		} else if answer.GetExport() != nil {
			list = answer.GetExport()
		}
	}
	e := bundle.Export{Bundle: wire.ToBundle(list.GetBundle()), Revision: list.GetRevision(), HiddenFiles: list.GetHiddenFiles()}
	e.Files = map[string][]byte{}
	for _, file := range list.GetBundle().GetFiles() {
		e.Files[file.GetName()] = contents[file.GetSha256()]
	}
	hidden, err := source.WriteExport(g.files, e)
	if err != nil {
		return err
	}
	text := fmt.Sprintf("%s: wrote revision %d to %s; apply it with `%s`\n", view.Clean(e.Name), e.Revision, view.Clean(g.files), c.command("apply", "-f", g.files))
	if len(hidden) > 0 {
		text += "Values are hidden in " + view.Clean(spell.Some(hidden, 10)) + "\n"
	}
	if params := list.GetHiddenParams(); len(params) > 0 {
		text += "These parameters are hidden: " + view.Clean(spell.Some(params, 10)) + "\n"
	}
	return result(g.Stdout, text)
}
