package rsync

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/script"
)

// checkSlips refuses an update that would delete an app's objects through what looks
// like a slip of the hand: a namespace left out, or a cluster's name mistyped.
func checkSlips(st ledger.Standing, current ledger.Content, c *render.Composer) error {
	if !installed(st) || current.Script == nil {
		return nil
	}
	for _, app := range c.Definition.Apps {
		was := current.Script.App(app.Name)
		if app.Namespace == "" && cmp.Or(was.Namespace, "default") != "default" {
			return refuse(st, fmt.Sprintf("has the app %s in the namespace %s, and now names none; give -n %[2]s to keep it there, or -n default to move it",
				app.Name, was.Namespace))
		}
		if dropped, unknown := swapped(was, app.App, c); unknown != "" {
			return refuse(st, fmt.Sprintf("would take the app %s off %s, and put it on %q, which is no cluster that `mcsync cluster list` shows; correct the name, or add that cluster first",
				app.Name, dropped, unknown))
		}
	}
	return nil
}

// swapped finds a cluster that an app no longer names, and an unknown one that it newly does.
func swapped(was, now script.App, c *render.Composer) (dropped, unknown string) {
	selected := sets.New(now.Select(c.Fleet)...)
	i := slices.IndexFunc(was.Clusters, func(name string) bool {
		_, known := c.Fleet.Labels[name]
		return known && !selected.Has(name)
	})
	// With a selector, what is dropped keeps its objects.
	if i < 0 || now.Selector != "" {
		return "", ""
	}
	for _, name := range now.Clusters {
		if _, known := c.Fleet.Labels[name]; known || slices.Contains(was.Clusters, name) {
			continue
		}
		// An orchestrator's database may have it.
		if _, err := c.Connect(name); err != nil && cluster.AsFault(err).Reason == appcontext.ReasonUnknownCluster {
			return was.Clusters[i], name
		}
	}
	return "", ""
}
