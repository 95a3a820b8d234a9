package status

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unique"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// DropOutdated is for a new request, once all its work is listed and expected. It drops the stored statuses of
// what an earlier run pruned, which would pass for the new one's doing, and returns their paths, resources first.
// What that run left on a cluster stays listed, unless this one deletes it.
func (t *Tracker) DropOutdated() (outdated []appcontext.Path) {
	for _, entries := range t.stored {
		for _, entry := range entries {
			if s := entry.Status; s.State == appcontext.Deleted && s.Reason != "" && !deletedElsewhere(t.working.Operation, s) {
				t.item(plan.Item{Path: entry.Path, Wanted: t.wants(entry.Path)})
			}
		}
	}
	for path, entries := range t.stored {
		g := t.groups[path]
		t.stored[path] = slices.DeleteFunc(entries, func(entry appcontext.Entry) bool {
			live := g != nil && (entry.Path == path || g.byName[entry.Path.Resource] != nil)
			if !live {
				outdated = append(outdated, entry.Path)
			}
			return !live
		})
	}
	slices.SortFunc(outdated, func(a, b appcontext.Path) int { return cmp.Compare(b.Level(), a.Level()) })
	return outdated
}

func (t *Tracker) wants(path appcontext.Path) bool {
	g := t.groups[targetOf(path)]
	return g != nil && g.byName[path.Resource] != nil && g.byName[path.Resource].Wanted
}

// Adopt takes the stored statuses over, once all the run's work is listed and expected, so that only changes are written.
// settled reports whether the run has nothing more to do about a target's failures. Their statuses then stand.
func (t *Tracker) Adopt(settled func(target appcontext.Path) bool) {
	for _, path := range slices.SortedFunc(maps.Keys(t.stored), func(a, b appcontext.Path) int {
		return cmp.Or(cmp.Compare(a.App, b.App), cmp.Compare(a.Cluster, b.Cluster))
	}) {
		for _, entry := range t.stored[path] {
			if entry.Path == path {
				t.groupAt(path).written = entry.Status
				continue
			}
			// One that is in neither the tree nor the inventory was pruned earlier.
			t.adopt(t.item(plan.Item{Path: entry.Path, Wanted: t.wants(entry.Path)}), entry.Status, settled(path))
		}
	}
	t.stored = nil
}

func (t *Tracker) adopt(it *item, stored appcontext.Status, settled bool) {
	if !it.unfinished() {
		stored.Drift = "" // It is the observer's, and no reason to write.
	}
	it.written = unique.Make(stored)
	switch {
	case it.unfinished() || it.trouble != nil || deletedElsewhere(t.working.Operation, stored):
	case stored.State == it.status().State:
		// What an earlier run left on the cluster is still there, and stays listed.
		it.left = Note{stored.Reason, stored.Message}
	case it.Wanted && (stored.Reason == "" || stored.State == appcontext.Retrying):
		// A repair was under way. It is either expected again, or no longer needed.
	case settled:
		it.trouble = &stored
	}
}

// deletedElsewhere reports whether a stored status says that an object was kept for another name of
// its cluster, and this run is an uninstall. That deals with the object under the other name.
func deletedElsewhere(operation appcontext.Operation, status appcontext.Status) bool {
	reallyKept := func(note string) bool { return !strings.HasSuffix(note, plan.SameClusterNote) }
	return operation == appcontext.Uninstall && status.Reason == appcontext.ReasonKept && !slices.ContainsFunc(strings.Split(status.Message, "; "), reallyKept)
}
