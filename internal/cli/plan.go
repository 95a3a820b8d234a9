package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func newPlan(p Process) *cobra.Command {
	return newGroup(&cobra.Command{
		Use:     "plan",
		Aliases: []string{"plans"},
		Short:   "Show, draw and trigger an application's plans",
		Long: `A plan is the steps that an app goes through on a cluster. Each apply runs one,
and the others in the app file, such as a backup, can be triggered by hand.`,
		Example: `  mcsync apply -f examples/store/app.yaml
  mcsync plan status store
  mcsync plan trigger store store/backup
  mcsync plan history store
  mcsync plan graph store | dot -Tsvg > store.svg`,
	}, newPlanStatus(p), newPlanHistory(p), newPlanGraph(p), newPlanTrigger(p))
}

func (c *client) plans() mcsyncv1.PlanServiceClient { return mcsyncv1.NewPlanServiceClient(c.conn) }

// withPlans is withClient for a command about a name's plans.
func withPlans(cmd *cobra.Command, p Process, run func(context.Context, *client, []string) error) *cobra.Command {
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		err := run(ctx, c, args)
		if status.Code(err) == codes.NotFound {
			// Left as it is, it would be taken for a missing plan.
			return errors.New(err.Error() + "; `" + c.command("list") + "` shows what there is")
		}
		return err
	})
}

// addPlanFilters gives a command --app and --cluster.
func addPlanFilters(cmd *cobra.Command) *mcsyncv1.PlanQuery {
	query := &mcsyncv1.PlanQuery{}
	cmd.Flags().StringVar(&query.App, "app", "", "only the app with this `name`")
	cmd.Flags().StringVar(&query.Cluster, "cluster", "", "only the cluster with this `name`")
	return query
}

func (c *client) planReport(ctx context.Context, name string, query *mcsyncv1.PlanQuery) (report rsync.PlanReport, err error) {
	err = readAll(ctx, c, c.plans().GetPlans, &mcsyncv1.GetPlansRequest{Context: name, Query: query}, func(m *mcsyncv1.GetPlansResponse) {
		wire.JoinPlanReport(&report, m.GetReport())
	})
	return report, err
}

// readAll reads a stream that ends by itself, with the bound and the words of a single call.
func readAll[Request, Response any](ctx context.Context, c *client,
	call func(context.Context, *Request, ...grpc.CallOption) (grpc.ServerStreamingClient[Response], error), request *Request, take func(*Response),
) error {
	bounded, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	var reached peer.Peer
	stream, err := call(bounded, request, grpc.Peer(&reached))
	for err == nil {
		var message *Response
		if message, err = stream.Recv(); err == nil {
			take(message)
		}
	}
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case ctx.Err() != nil:
		return unfinished(errors.New("interrupted before the server answered"))
	default:
		return c.explain(err, reached)
	}
}
