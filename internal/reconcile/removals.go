package reconcile

import (
	"cmp"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/execute"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// Events go round a ring. So that a large prune does not push out the claims, which come first,
// an object has one event for all its clusters, and those beyond ownEvents share theirs.
const ownEvents, sharedEventObjects, namedClusters = 20, 100, 10

var removalWords = map[appcontext.Reason]string{
	execute.ReasonPruned:       "is pruned",
	execute.ReasonDeleted:      "is deleted",
	appcontext.ReasonRecreated: "is deleted and made again, to change an immutable field",
}

// removalEvents names the objects that a run has deleted since its last write.
func removalEvents(removals []execute.Removal) (events []store.Event) {
	clusters := map[execute.Removal][]string{}
	var objects []execute.Removal
	for _, r := range removals {
		name := r.Path.Cluster
		if r.Path.Cluster = ""; clusters[r] == nil {
			objects = append(objects, r)
		}
		clusters[r] = append(clusters[r], name)
	}
	rank := map[bool]int{false: 1}
	slices.SortFunc(objects, func(a, b execute.Removal) int {
		return cmp.Or(cmp.Compare(rank[a.HoldsData], rank[b.HoldsData]), cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Object, b.Object))
	})
	sharing := 0
	for i, r := range objects {
		e := store.Event{Time: time.Now().UTC(), Reason: r.Reason, Message: r.Object + " " + removalWords[r.Reason], Warning: r.HoldsData, Path: r.Path}
		if names := slices.Compact(slices.Sorted(slices.Values(clusters[r]))); len(names) == 1 && i < ownEvents {
			e.Path.Cluster = names[0]
		} else {
			e.Message += " on " + spell.Some(names, namedClusters)
		}
		switch {
		case i < ownEvents:
			events = append(events, e)
		case sharing > 0 && sharing < sharedEventObjects && r.Reason == objects[i-1].Reason && r.HoldsData == objects[i-1].HoldsData:
			events[len(events)-1].Message += "; " + e.Message
			sharing++
		default:
			e.Path = appcontext.Path{}
			events, sharing = append(events, e), 1
		}
	}
	return events
}
