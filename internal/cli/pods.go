package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// addPodScope gives a command the flags that choose pods. It requires a cluster.
func addPodScope(cmd *cobra.Command) *mcsyncv1.PodScope {
	scope, flags := &mcsyncv1.PodScope{}, cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&scope.Cluster, "cluster", "", "the `name` of the cluster to ask (required)")
	flags.StringVar(&scope.App, "app", "", "only the pods of the app with this `name`")
	flags.StringVar(&scope.Resource, "resource", "", "only the pods of the resource or hook with this `name`, such as web+Deployment")
	flags.StringVar(&scope.Pod, "pod", "", "only the pod with this `name`")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if scope.GetCluster() == "" {
			return usageError(cmd, errors.New(cmd.Name()+" needs --cluster; `mcsync status` shows which are in trouble"))
		}
		return nil
	}
	return scope
}

func newPods(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pods NAME|ID --cluster NAME",
		Short: "Show an application's pods and Kubernetes events on one cluster",
		Long: `Ask one cluster for an application's pods, those in trouble first, and for the
Kubernetes events of its objects and of what they own.

A pod belongs to the application if one of its objects owns it, directly or not.
That includes the pods of hooks, and those that an operator makes for one of its
custom resources in the same namespace.`,
		Example: `  mcsync pods shop --cluster c2
  mcsync pods shop --cluster c2 --resource web+Deployment`,
		Args: oneContext,
	}
	scope, o := addPodScope(cmd), newOutput(cmd, p)
	return withClient(cmd, p, func(ctx context.Context, c *client, args []string) error {
		answer, err := c.inspector().GetPods(ctx, &mcsyncv1.GetPodsRequest{Context: args[0], Scope: scope})
		if err != nil {
			return err
		}
		report := wire.ToPodReport(answer)
		text := o.style().Pods(report)
		if o.format != "" {
			if text, err = o.format.Pods(report); err != nil {
				return err
			}
		}
		err = result(p.Stdout, text)
		say(p.Stderr, view.PodGaps(report))
		return err
	})
}
