package track

import (
	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/plan"
)

// Outdated splits stored statuses into those that a new run still shows, and
// those of what an earlier run pruned, which would pass for the new one's doing.
// What that run left on a cluster stays listed.
func Outdated(p *plan.Plan, tree *appcontext.Tree, stored []appcontext.Entry) (shown []appcontext.Entry, outdated []appcontext.Path) {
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
		if entry.Status.State == appcontext.Deleted && entry.Status.Reason != "" {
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
