package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
)

// doomed is a cluster's inventory minus what is wanted, each app's in reverse order.
func (c *compiler) doomed(name string, listed []*Task) []*Task {
	in := c.in
	// An entry without a namespace is of a kind that has none, so it is the same
	// object as a listed one in any namespace.
	matching := map[manifest.Identity][]int{}
	for _, t := range listed {
		for _, id := range spellings(t.Ref.Identity) {
			matching[id] = append(matching[id], t.Items...)
		}
	}
	// What was wanted until now, a step may be about to send again, or a manifest may ask to skip.
	stepped := map[manifest.Identity]bool{}
	for _, s := range c.sites[name] {
		if s.branch != nil && s.placed() {
			for _, skipped := range s.branch.Skipped {
				for _, id := range spellings(skipped) {
					stepped[id] = true
				}
			}
		}
		if s.mode == plays {
			for _, t := range c.made(s, s.branch.Steps) {
				for _, id := range spellings(t.Ref.Identity) {
					stepped[id] = true
				}
			}
		}
	}

	entries := slices.SortedFunc(slices.Values(in.Inventory[name]), func(a, b state.Entry) int {
		return cmp.Or(strings.Compare(a.App, b.App), cmp.Compare(b.Order, a.Order),
			// Entries of different revisions can hold the same place.
			strings.Compare(a.Group, b.Group), strings.Compare(a.Kind, b.Kind),
			strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
	})
	var tasks []*Task
	for _, e := range entries {
		t := &Task{Ref: cluster.Ref{Identity: e.Identity, Version: e.Version}, Placement: e.Placement, Items: matching[e.Identity]}
		switch s := c.stages[appcontext.Path{App: e.App, Cluster: name}]; {
		case in.Uninstall:
		case t.Items != nil, stepped[e.Identity] && !e.Abandoned:
			continue
		case e.Abandoned, e.InUse && in.Reopened && (s == nil || s.mode == rests):
		case s == nil && c.unknownHeir && !in.Gone[name]:
			// A rollback has left it behind, and a place that is not rendered yet may want it under a new name.
			continue
		case s != nil && s.keeps(e) && (!in.outlived(e) || s.mode == rests), s == nil && in.Reopened && !in.Gone[name]:
			continue
		}
		if t.Items == nil {
			t.Items = []int{c.itemAt(appcontext.Path{App: e.App, Cluster: name, Resource: e.Resource})}
		}
		e.Namespace = ""
		t.Namesake = e.Unresolved && !in.Uninstall && matching[e.Identity] != nil
		tasks = append(tasks, t)
	}
	return tasks
}

// spellings are the identities that an object has if its kind has a namespace, and if it has none.
func spellings(id manifest.Identity) []manifest.Identity {
	if id.Namespace == "" {
		return []manifest.Identity{id}
	}
	return []manifest.Identity{id, {Group: id.Group, Kind: id.Kind, Name: id.Name}}
}

// abandon gives up what is on a cluster that is gone.
func (c *compiler) abandon(name string, doomed []*Task) {
	for _, t := range doomed {
		c.on(name).add(Abandon, t)
	}
	for path, snapshot := range c.in.Snapshots {
		if s := c.stages[path]; path.Cluster == name && snapshot.Rendered != "" && (s == nil || s.mode == left) {
			c.on(name).addStep(Step{Terms: &Terms{Path: path, Mark: Leaving}})
		}
	}
}
