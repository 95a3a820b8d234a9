package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/appcontext"
)

// filter selects statuses. The zero filter selects all.
type filter struct {
	app, cluster string
	states       states
}

func (f *filter) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.app, "app", "", "show only the app with this `name`")
	cmd.Flags().StringVar(&f.cluster, "cluster", "", "show only the cluster with this `name`")
	cmd.Flags().Var(&f.states, "status", "show only what is in one of these states, such as Failed,Retrying")
	complete(cmd, "status", allStates())
}

func (f filter) narrows() bool { return f.app != "" || f.cluster != "" || len(f.states) > 0 }

// covers leaves the states aside: a progress bar must see a cluster in each of them.
func (f filter) covers(path appcontext.Path) bool {
	return (f.app == "" || f.app == path.App) && (f.cluster == "" || f.cluster == path.Cluster)
}

// states is a flag that may be repeated, or given a list with commas.
type states []appcontext.State

func allStates() states {
	return states{
		appcontext.Pending, appcontext.Retrying, appcontext.Applied, appcontext.Failed, appcontext.Deleted,
		appcontext.Instantiating, appcontext.Instantiated, appcontext.Terminating, appcontext.Terminated,
		appcontext.Created, appcontext.Updating, appcontext.Updated,
	}
}

func (s *states) String() string { return strings.Join(toStrings(*s), ",") }

func (*states) Type() string { return "states" }

func (s *states) Set(text string) error {
	for word := range strings.SplitSeq(text, ",") {
		state, err := pick(strings.TrimSpace(word), allStates())
		if err != nil {
			return err
		}
		*s = append(*s, state)
	}
	return nil
}
