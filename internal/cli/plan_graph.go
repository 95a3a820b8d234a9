package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/diagram"
	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

const (
	formatDOT     view.Format = "dot"
	formatMermaid view.Format = "mermaid"
)

func newPlanGraph(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "graph NAME|ID [APP[/PLAN]]",
		Short: "Draw the apps, their dependencies and their steps",
		Long: `Draw the apps with their dependencies and rollouts, and for each the plan that the
current revision runs on one cluster, with the state of each step.

Arrows lead from what goes first to what follows. Bold ones are dependencies, and
dashed ones lead to the steps that run after a failure.`,
		Example: `  mcsync plan graph store | dot -Tsvg > store.svg

  # One plan, to paste into a Markdown page.
  mcsync plan graph store store/backup --cluster c1 -o mermaid`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < 1 || len(args) > 2 || args[0] == "" || len(args) == 2 && slices.Contains(strings.SplitN(args[1], "/", 2), "") {
				return usageError(cmd, errors.New("graph takes a name or id, and then perhaps APP or APP/PLAN"))
			}
			return nil
		},
	}
	request, format := &mcsyncv1.GetPlanGraphRequest{}, formatDOT
	cmd.Flags().StringVar(&request.Cluster, "cluster", "", "draw the steps of the cluster with this `name`, in place of each app's first")
	addChoice(cmd, &format, "output", "o", "the notation", formatDOT, formatMermaid, view.JSON, view.YAML)
	return withPlans(cmd, p, func(ctx context.Context, c *client, args []string) error {
		if request.Context = args[0]; len(args) == 2 {
			request.App, request.Plan, _ = strings.Cut(args[1], "/")
		}
		var graph rsync.Graph
		err := readAll(ctx, c, c.plans().GetPlanGraph, request, func(m *mcsyncv1.GetPlanGraphResponse) {
			graph.Nodes = append(graph.Nodes, wire.Each(m.GetNodes(), wire.ToNode)...)
			graph.Edges = append(graph.Edges, wire.Each(m.GetEdges(), wire.ToEdge)...)
		})
		switch {
		case err != nil:
			return err
		case format == formatDOT:
			return result(p.Stdout, diagram.DOT(graph))
		case format == formatMermaid:
			return result(p.Stdout, diagram.Mermaid(graph))
		}
		text, err := format.Graph(graph)
		if err != nil {
			return err
		}
		return result(p.Stdout, text)
	})
}
