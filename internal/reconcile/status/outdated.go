package status

import (
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// Outdated splits stored statuses into those that a new run still shows, and
// those of what an earlier run pruned, which would pass for the new one's doing.
// What that run left on a cluster stays listed, unless this one deletes it.
func Outdated(p *plan.Plan, tree *appcontext.Tree, operation appcontext.Operation, stored []appcontext.Entry) (shown []appcontext.Entry, outdated []appcontext.Path) {
	live := map[appcontext.Path]bool{}
	keep := func(path appcontext.Path) {
		live[path], live[appcontext.Path{App: path.App, Cluster: path.Cluster}], live[appcontext.Path{App: path.App}] = true, true, true
	}
	for _, app := range tree.Apps {
		keep(appcontext.Path{App: app.Name})
		for _, c := range app.Clusters {
			keep(appcontext.Path{App: app.Name, Cluster: c.Name})
		}
	}
	for _, item := range p.Items {
		keep(item.Path)
	}
	for _, entry := range stored {
		if entry.Status.State == appcontext.Deleted && entry.Status.Reason != "" && !deletedElsewhere(operation, entry.Status) {
			keep(entry.Path)
		}
	}
	for _, entry := range stored {
		if live[entry.Path] {
			shown = append(shown, entry)
		} else {
			outdated = append(outdated, entry.Path)
		}
	}
	return shown, outdated
}

// deletedElsewhere reports whether a stored status says that an object was kept for another name of
// its cluster, and this run is an uninstall. That deals with the object under the other name.
func deletedElsewhere(operation appcontext.Operation, status appcontext.Status) bool {
	reallyKept := func(note string) bool { return !strings.HasSuffix(note, plan.SameClusterNote) }
	return operation == appcontext.Uninstall && status.Reason == appcontext.ReasonKept && !slices.ContainsFunc(strings.Split(status.Message, "; "), reallyKept)
}
