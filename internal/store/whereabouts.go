package store

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
)

// maxWitnesses bounds the reads that it takes to find that a cluster is another.
const maxWitnesses = 8

// Recognition is which cluster the objects under a name were sent to.
type Recognition struct {
	Cluster identity.ID `json:",omitempty"`
	// Endpoint is the [cluster.Conn.Endpoint] by which a cluster without a known ID was reached.
	Endpoint string `json:",omitempty"`
	// Confirmed is the last run in which it answered, and Acceptance that of the name's pin then.
	Confirmed  int64 `json:",omitempty"`
	Acceptance int64 `json:",omitempty"`
}

// Whereabouts reports false, with a zero Recognition, if the name has no objects but abandoned ones.
func (inv *Inventory) Whereabouts(name string) (_ Recognition, holds bool) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	s := inv.of(name)
	for _, v := range s.entries {
		if !v.Abandoned {
			return s.traffic.Recognition, true
		}
	}
	return Recognition{}, false
}

// Knows reports whether some name has objects on a cluster.
func (inv *Inventory) Knows(id identity.ID) bool {
	for name := range inv.Entries() {
		if known, _ := inv.Whereabouts(name); known.Cluster == id && id != identity.Unknown {
			return true
		}
	}
	return false
}

// Confirm notes which cluster has answered to a name.
func (inv *Inventory) Confirm(name string, r Recognition) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	inv.confirm(name, r)
}

func (inv *Inventory) confirm(name string, r Recognition) {
	s := inv.of(name)
	if len(s.entries) > 0 && s.traffic.Recognition != r {
		inv.dirty[slot{cluster: name}] = true
	}
	s.traffic.Recognition = r
}

// Witnesses returns some of the objects that are known to have been applied under a name, the most lasting first.
// With no app in the path, they are any app's.
func (inv *Inventory) Witnesses(at appcontext.Path) []identity.Witness {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	var all []identity.Witness
	for id, v := range inv.of(at.Cluster).entries {
		if v.Hash != "" && !v.Abandoned && (at.App == "" || at.App == v.App) {
			all = append(all, identity.Witness{Ref: cluster.Ref{Identity: id, Version: v.Version}, UID: v.UID})
		}
	}
	rank := func(w identity.Witness) int {
		switch {
		case cluster.HoldsData(w.GroupKind()):
			return 0
		case w.IsSecret():
			return 1
		case w.Kind == "Job" || w.Kind == "Pod":
			return 3
		default:
			return 2
		}
	}
	slices.SortFunc(all, func(a, b identity.Witness) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), strings.Compare(a.Name, b.Name), strings.Compare(a.Kind, b.Kind), strings.Compare(a.Namespace, b.Namespace))
	})
	return all[:min(len(all), maxWitnesses)]
}

// Abandon makes a name mean another cluster. The objects on the earlier one stay
// listed, with no receipts, until a run has applied them again or has reported them.
func (inv *Inventory) Abandon(name string, now Recognition) (objects int) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	s := inv.of(name)
	for id, v := range s.entries {
		v.Abandoned = true
		inv.set(name, id, entryValue{Placement: v.Placement})
	}
	inv.confirm(name, now)
	return len(s.entries)
}

// Move gives an app's objects to its new name, or to its cluster's. It reports whether there were any.
func (inv *Inventory) Move(from, to appcontext.Path) (moved bool) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	old, successor := inv.of(from.Cluster), inv.of(to.Cluster)
	if old != successor {
		if len(successor.entries) == 0 {
			successor.traffic.Cluster = old.traffic.Cluster
		}
		// Requests under the old name reach the same cluster, so the new one must outwait them.
		if old.calls > 0 {
			successor.traffic.Settles = time.Now().Add(inv.settle)
		} else if old.traffic.Settles.After(successor.traffic.Settles) {
			successor.traffic.Settles = old.traffic.Settles
		}
	}
	for id, v := range old.entries {
		if v.App != from.App || v.Abandoned {
			continue
		}
		if v.App, moved = to.App, true; old == successor || successor.entries[id].Hash == "" {
			inv.set(to.Cluster, id, v)
		}
		if delete(successor.added, id); old != successor {
			inv.forget(from.Cluster, id)
			inv.dirty[slot{cluster: to.Cluster}] = true
		}
	}
	return moved
}
