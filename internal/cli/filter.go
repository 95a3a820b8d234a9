package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/appcontext"
)

// filter selects statuses. The zero filter selects all.
type filter struct {
	app, cluster, resource string
	states                 []appcontext.State
	healths                []appcontext.Health
}

func (f *filter) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.app, "app", "", "show only the app with this `name`")
	cmd.Flags().StringVar(&f.cluster, "cluster", "", "show only the cluster with this `name`")
	cmd.Flags().StringVar(&f.resource, "resource", "", "show the resource with this `name`, such as web+Deployment, and its own .status on each cluster")
	addChoices(cmd, &f.states, "state", "states", "show only what is in one of these states, such as Failed,Retrying",
		appcontext.Pending, appcontext.Retrying, appcontext.Applied, appcontext.Failed, appcontext.Deleted,
		appcontext.Instantiating, appcontext.Instantiated, appcontext.Terminating, appcontext.Terminated,
		appcontext.Created, appcontext.Updating, appcontext.Updated)
	addChoices(cmd, &f.healths, "health", "healths", "show only what has one of these healths, such as Degraded,Unknown",
		appcontext.Ready, appcontext.Progressing, appcontext.Degraded, appcontext.Unknown)
}

func (f filter) narrows() bool {
	return f.app != "" || f.cluster != "" || f.resource != "" || len(f.states) > 0 || len(f.healths) > 0
}

// keeps selects as GetStatus does, for a stream, which sends everything.
func (f filter) keeps(e appcontext.Entry) bool {
	return (f.app == "" || f.app == e.Path.App) &&
		(f.cluster == "" || f.cluster == e.Path.Cluster) &&
		(f.resource == "" || f.resource == e.Path.Resource) &&
		(len(f.states) == 0 || slices.Contains(f.states, e.Status.State)) &&
		(len(f.healths) == 0 || e.Observed != nil && slices.Contains(f.healths, e.Observed.Health))
}
