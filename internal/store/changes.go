package store

import (
	"iter"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Changes is what an inventory has to write, as of one moment. It is encoded as
// it is written, since a fleet's worth of operations would dwarf the inventory.
type Changes struct {
	inventory *Inventory
	entries   []change[entryValue]
	traffic   []change[traffic]
	gone      []slot
}

type change[T entryValue | traffic] struct {
	at    slot
	value T
}

// Changes hands over what has changed since it was last called.
func (inv *Inventory) Changes() Changes {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	c := Changes{inventory: inv, entries: make([]change[entryValue], 0, len(inv.dirty))}
	for at := range inv.dirty {
		s := inv.sites[at.cluster]
		v, isEntry := s.entries[at.id]
		switch {
		case isEntry:
			c.entries = append(c.entries, change[entryValue]{at, v})
		case at.id == manifest.Identity{} && (len(s.entries) > 0 || s.traffic.Open):
			c.traffic = append(c.traffic, change[traffic]{at, s.traffic})
		default:
			c.gone = append(c.gone, at)
		}
	}
	inv.dirty = map[slot]bool{}
	return c
}

// around yields the changes with statuses in their midst: a status may speak of an object
// only while the inventory has it. A cluster reads as closed only after its receipts are stored.
func (c Changes) around(statuses iter.Seq[clientv3.Op]) iter.Seq[clientv3.Op] {
	return func(yield func(clientv3.Op) bool) {
		for _, e := range c.entries {
			if !yield(putEntry(c.inventory.digests, c.inventory.key(e.at), e.value)) {
				return
			}
		}
		for _, t := range c.traffic {
			if !yield(put(c.inventory.key(t.at), t.value)) {
				return
			}
		}
		for op := range statuses {
			if !yield(op) {
				return
			}
		}
		for _, at := range c.gone {
			if !yield(clientv3.OpDelete(c.inventory.key(at))) {
				return
			}
		}
	}
}

var noOps = slices.Values([]clientv3.Op(nil))

// undo is for changes that were not written: the next Changes has them again.
func (c Changes) undo() {
	inv := c.inventory
	inv.mu.Lock()
	defer inv.mu.Unlock()
	for _, e := range c.entries {
		inv.dirty[e.at] = true
	}
	for _, t := range c.traffic {
		inv.dirty[t.at] = true
	}
	for _, at := range c.gone {
		inv.dirty[at] = true
	}
}
