package cli

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// suggestTimeout is how long Tab may hold a shell up.
const suggestTimeout = 2 * time.Second

// suggester asks the server what may follow a command's arguments. A word may have a description
// after a tab. Errors are dropped, since a shell has no place to show one.
type suggester func(ctx context.Context, c *client, args []string) []string

// suggestNames has the shell complete a client's arguments, by its usage line, and its flags.
func suggestNames(cmd *cobra.Command, p Process) {
	words := map[string]suggester{"name": applicationNames}
	lists := map[string]suggester{"cluster": fleetNames, "clusters": fleetNames, "selector": fleetLabels, "label": fleetLabels}
	if strings.Contains(cmd.Use, "NAME|ID") {
		cmd.ValidArgsFunction = suggest(p, func(ctx context.Context, c *client, args []string) []string {
			switch {
			case len(args) == 0:
				return applicationNames(ctx, c, args)
			case len(args) == 1 && strings.Contains(cmd.Use, "/PLAN"):
				return planNames(ctx, c, args[0])
			}
			return nil
		})
		clusters := namesAt(mcsyncv1.Level_LEVEL_CLUSTER, func(path appcontext.Path) string { return path.Cluster })
		lists = map[string]suggester{"clusters": clusters, "selector": fleetLabels}
		if cmd.Flags().Lookup("filename") != nil {
			lists["clusters"] = fleetNames // They are for an application that may not exist yet.
		}
		words = map[string]suggester{
			"name":     applicationNames,
			"app":      namesAt(mcsyncv1.Level_LEVEL_APP, func(path appcontext.Path) string { return path.App }),
			"resource": namesAt(mcsyncv1.Level_LEVEL_RESOURCE, func(path appcontext.Path) string { return path.Resource }),
			"cluster":  clusters, "from": revisionNumbers, "to": revisionNumbers, "if-revision": revisionNumbers, "revision": revisionNumbers,
		}
	}
	for flag, s := range words {
		completeFlag(cmd, flag, suggest(p, s))
	}
	for flag, s := range lists {
		completeFlag(cmd, flag, afterCommas(suggest(p, s)))
	}
}

func suggest(p Process, s suggester) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if readVariables(cmd.Flags(), p.Getenv) != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		c, err := dial(endpointOf(cmd, p))
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		defer c.close()
		ctx, cancel := context.WithTimeout(cmd.Context(), suggestTimeout)
		defer cancel()
		// Others choose these names, so a shell gets none in which it could see more than text.
		return slices.DeleteFunc(s(ctx, c, args), func(word string) bool {
			word, description, _ := strings.Cut(word, "\t")
			return !shellWord.MatchString(word) || view.Clean(description) != description
		}), cobra.ShellCompDirectiveNoFileComp
	}
}

// afterCommas completes the last item of a list, with those that it does not have yet.
func afterCommas(f cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) (lists []string, _ cobra.ShellCompDirective) {
		words, directive := f(cmd, args, typed)
		before := typed[:strings.LastIndex(typed, ",")+1]
		for _, word := range words {
			if !strings.Contains(","+before, ","+word+",") {
				lists = append(lists, before+word)
			}
		}
		return lists, directive
	}
}

func applicationNames(ctx context.Context, c *client, _ []string) []string {
	contexts, _ := c.contexts(ctx)
	return wire.Each(contexts, func(listed view.Context) string { return cmp.Or(listed.Name, listed.ID) })
}

// namesAt suggests the names at one level of the application that the first argument names.
func namesAt(level mcsyncv1.Level, name func(appcontext.Path) string) suggester {
	return func(ctx context.Context, c *client, args []string) []string {
		if len(args) == 0 {
			return nil
		}
		snapshot := &view.Snapshot{}
		_ = c.readInto(ctx, snapshot, &mcsyncv1.GetStatusRequest{Context: args[0], Depth: level}) // The pages that came will do.
		return distinct(wire.Each(snapshot.Entries(), func(e appcontext.Entry) string { return name(e.Path) }))
	}
}

func planNames(ctx context.Context, c *client, name string) (words []string) {
	report, _ := c.planReport(ctx, name, &mcsyncv1.PlanQuery{})
	for _, app := range report.Apps {
		for _, plan := range app.Plans {
			words = append(words, app.Name+"/"+plan)
		}
	}
	return words
}

func revisionNumbers(ctx context.Context, c *client, args []string) []string {
	if len(args) == 0 {
		return nil
	}
	revisions, _ := c.history(ctx, args[0])
	return wire.Each(revisions, func(r view.Revision) string {
		return cobra.CompletionWithDesc(strconv.FormatInt(r.Revision, 10), string(r.Status.State)+", "+r.Created.Format(time.RFC3339))
	})
}

func knownClusters(ctx context.Context, c *client) []view.Cluster {
	clusters, _ := c.listClusters(ctx, &mcsyncv1.ListClustersRequest{SkipProbe: true})
	return clusters
}

func fleetNames(ctx context.Context, c *client, _ []string) []string {
	return wire.Each(knownClusters(ctx, c), func(cluster view.Cluster) string { return cluster.Name })
}

func fleetLabels(ctx context.Context, c *client, _ []string) (labels []string) {
	for _, cluster := range knownClusters(ctx, c) {
		for key, value := range cluster.Labels {
			labels = append(labels, key+"="+value)
		}
	}
	return distinct(labels)
}

// oneClusterName is for a command that takes a cluster, and nothing after it.
func oneClusterName(ctx context.Context, c *client, args []string) []string {
	if len(args) > 0 {
		return nil
	}
	return fleetNames(ctx, c, args)
}

// labelChanges suggests a cluster, and then the labels that it could gain from the others, or lose.
func labelChanges(ctx context.Context, c *client, args []string) []string {
	if len(args) == 0 {
		return fleetNames(ctx, c, args)
	}
	var changes, own []string
	for _, cluster := range knownClusters(ctx, c) {
		for key, value := range cluster.Labels {
			if changes = append(changes, key+"="+value); cluster.Name == args[0] {
				changes, own = append(changes, key+"-"), append(own, key+"="+value)
			}
		}
	}
	return slices.DeleteFunc(distinct(changes), func(change string) bool { return slices.Contains(own, change) })
}

func distinct(words []string) []string {
	slices.Sort(words)
	return slices.Compact(words)
}
