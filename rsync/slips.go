package rsync

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/appfile"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/script"
)

// checkSlips refuses an update that would delete an app's objects through what looks
// like a slip of the hand: a namespace left out, or a cluster's name mistyped.
func (s *Synchronizer) checkSlips(ctx context.Context, st ledger.Standing, current ledger.Content, next source, c *render.Composer) error {
	if !installed(st) || current.Script == nil {
		return nil
	}
	var moved []*appfile.App
	for _, app := range next.def.Apps {
		was := current.Script.App(app.Name)
		if dropped, unknown := swapped(was, app.App, c); unknown != "" {
			return refuse(st, fmt.Sprintf("would take the app %s off %s, and put it on %q, which is no cluster that `mcsync cluster list` shows; correct the name, or add that cluster first",
				app.Name, dropped, unknown))
		}
		if was.Name != "" && namespaceOf(was) != namespaceOf(app.App) && app.DefaultNamespace == "" {
			moved = append(moved, app)
		}
	}
	if len(moved) == 0 || next.Namespace != "" {
		return nil
	}

	earlier, err := s.ledger.Bundle(ctx, st.Lineage.ID, current)
	if err != nil {
		return err
	}
	for _, app := range moved {
		switch from := namespaceOf(current.Script.App(app.Name)); {
		case from == earlier.Namespace:
			return refuse(st, fmt.Sprintf("was applied with -n %s; give that again to keep its objects there, or -n %s to move them", from, namespaceOf(app.App)))
		case app.Namespace == "":
			return refuse(st, fmt.Sprintf("has the app %s in the namespace %s, and now names none; give that app `namespace: %[2]s`, or `namespace: default` to move it",
				app.Name, from))
		}
	}
	return nil
}

func namespaceOf(app script.App) string { return cmp.Or(app.Namespace, "default") }

// swapped finds a cluster that an app would be taken off, and an unknown one that it newly names.
func swapped(was, now script.App, c *render.Composer) (dropped, unknown string) {
	had, selected := was.Select(c.Fleet), sets.New(now.Select(c.Fleet)...)
	i := slices.IndexFunc(had, func(name string) bool {
		_, known := c.Fleet.Labels[name]
		return known && !selected.Has(name)
	})
	// With a selector, what is dropped keeps its objects.
	if i < 0 || now.Selector != "" && !c.Prune {
		return "", ""
	}
	for _, name := range now.Clusters {
		if _, known := c.Fleet.Labels[name]; known || slices.Contains(had, name) {
			continue
		}
		// An orchestrator's database may have it.
		if _, err := c.Connect(name); err != nil && cluster.AsFault(err).Reason == appcontext.ReasonUnknownCluster {
			return had[i], name
		}
	}
	return "", ""
}
