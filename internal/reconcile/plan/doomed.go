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

// doomed is the cluster's inventory minus what is wanted, each app's in reverse order.
func (c *compiler) doomed() []*Task {
	if len(c.on.Inventory) == 0 {
		return nil
	}
	// An entry without a namespace is of a kind that has none, so it is the same
	// object as a listed one in any namespace.
	matching := make(map[manifest.Identity][]int, 2*len(c.listed))
	for _, t := range c.listed {
		item := c.items[appcontext.Path{App: t.Placement.App, Cluster: c.Cluster, Resource: t.Placement.Resource}]
		for _, id := range spellings(t.Ref.Identity) {
			matching[id] = append(matching[id], item)
		}
	}
	// What was wanted until now, a step of this revision may send again, or a manifest may ask to skip.
	stepped := map[manifest.Identity]bool{}
	for _, s := range c.stages {
		if s.rendered != nil && s.target.Wanted() {
			for _, skipped := range s.rendered.Skipped {
				for _, id := range spellings(skipped) {
					stepped[id] = true
				}
			}
		}
		if s.mode == Plays || s.mode == Converges && s.rendered != nil && s.last.Held == c.tree.ID {
			for _, t := range c.made(s, s.rendered.Steps) {
				for _, id := range spellings(t.Ref.Identity) {
					stepped[id] = true
				}
			}
		}
	}
	wanted := func(e state.Entry) bool {
		return !c.uninstalls() && (matching[e.Identity] != nil || stepped[e.Identity] && !e.Abandoned)
	}
	entries := slices.DeleteFunc(slices.Clone(c.on.Inventory), func(e state.Entry) bool { return wanted(e) || c.keeps(e) })
	slices.SortFunc(entries, func(a, b state.Entry) int {
		return cmp.Or(strings.Compare(a.App, b.App), cmp.Compare(b.Order, a.Order),
			// Entries of different revisions can hold the same place.
			strings.Compare(a.Group, b.Group), strings.Compare(a.Kind, b.Kind),
			strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
	})
	var tasks []*Task
	for _, e := range entries {
		t := &Task{Ref: cluster.Ref{Identity: e.Identity, Version: e.Version}, Placement: e.Placement, Items: matching[e.Identity]}
		if t.Items == nil {
			t.Items = []int{c.itemAt(appcontext.Path{App: e.App, Cluster: c.Cluster, Resource: e.Resource})}
		}
		e.Namespace = ""
		t.Namesake = e.Unresolved && !c.uninstalls() && matching[e.Identity] != nil
		tasks = append(tasks, t)
	}
	if !c.uninstalls() {
		c.spare(tasks)
	}
	return tasks
}

// keeps reports whether an object must be left although it is not wanted.
func (c *compiler) keeps(e state.Entry) bool {
	switch s := c.stage(e.App); {
	case c.uninstalls(), e.Abandoned:
		return false
	case s == nil:
		return c.on.KeepOrphans && !c.on.Gone
	case s.mode == Leaves || s.mode == Left:
		return c.on.KeepLeaving && !c.on.Gone && !e.InUse
	default:
		return (e.Lasting || !s.applies()) && !c.outlived(e)
	}
}

// givesUp reports whether a doomed object is out of reach.
func (c *compiler) givesUp(t *Task) bool { return c.on.Gone || t.Placement.Abandoned }

// removes reports whether a prune takes a whole app off the cluster.
func (c *compiler) removes(s *stage) bool { return s != nil && s.mode == Leaves && !c.on.KeepLeaving }

// spellings are the identities that an object has if its kind has a namespace, and if it has none.
func spellings(id manifest.Identity) []manifest.Identity {
	if id.Namespace == "" {
		return []manifest.Identity{id}
	}
	return []manifest.Identity{id, {Group: id.Group, Kind: id.Kind, Name: id.Name}}
}
