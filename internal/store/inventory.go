package store

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// entryValue is an Entry without the identity, which is in its key.
type entryValue struct {
	state.Placement
	cluster.Receipt
}

// Inventory is a lineage's entries, by cluster. It lives as long as a claim, so
// that what one run learns late still reaches etcd under the next run's fence.
// It is safe for concurrent use.
type Inventory struct {
	prefix  string
	digests seal.DigestKeys
	// settle is how long after its sending a write can still take effect.
	settle time.Duration

	mu    sync.Mutex
	sites map[string]*clusterInventory
	dirty map[slot]bool
}

// clusterInventory is one cluster.
type clusterInventory struct {
	entries map[manifest.Identity]entryValue
	traffic traffic
	// added has the entries that this claim added, with how many sendings of each were not refused.
	added map[manifest.Identity]int
	// calls are in flight, and idle is closed when the last of them ends.
	calls int
	idle  chan struct{}
	// applying counts the applies in flight, by object.
	applying map[manifest.Identity]int
}

// slot is a key of the inventory: an entry or, with no identity, a cluster's traffic.
type slot struct {
	cluster string
	id      manifest.Identity
}

// NewInventory returns an empty one, which is not for storing.
func NewInventory(lineage appcontext.ID, settle time.Duration) *Inventory {
	return &Inventory{prefix: inventoryPrefix(lineage), settle: settle, sites: map[string]*clusterInventory{}, dirty: map[slot]bool{}}
}

// Inventory reads a lineage's inventory. Only the lineage's holder may write it back.
func (l *Store) Inventory(ctx context.Context, lineage appcontext.ID, settle time.Duration) (*Inventory, error) {
	return kv.Reread(func() (*Inventory, error) { return l.readInventory(ctx, lineage, settle, "") })
}

// EntriesOn reads those of one cluster alone.
func (l *Store) EntriesOn(ctx context.Context, lineage appcontext.ID, name string) ([]state.Entry, error) {
	inv, err := kv.Reread(func() (*Inventory, error) { return l.readInventory(ctx, lineage, 0, name+"/") })
	if err != nil {
		return nil, err
	}
	return inv.On(name), nil
}

func (l *Store) readInventory(ctx context.Context, lineage appcontext.ID, settle time.Duration, under string) (*Inventory, error) {
	inv := NewInventory(lineage, settle)
	inv.digests = l.digests
	for pair, err := range kv.At(l.etcd, 0).Scan(ctx, kv.Range{Prefix: inv.prefix + under}) {
		if err != nil {
			return nil, err
		}
		at, err := slotOf(inv.prefix, pair.Key)
		if err != nil {
			return nil, err
		}
		if at.id == (manifest.Identity{}) {
			inv.of(at.cluster).traffic, err = parse[traffic](pair)
		} else {
			var v entryValue
			v, err = parseEntry(l.digests, pair)
			inv.of(at.cluster).entries[at.id] = entryValue{v.Placement, v.Shared()}
		}
		if err != nil {
			return nil, err
		}
	}
	for name, s := range inv.sites {
		inv.recover(name, s)
	}
	return inv, nil
}

func slotOf(prefix string, key []byte) (slot, error) {
	switch p := strings.Split(strings.TrimPrefix(string(key), prefix), "/"); len(p) {
	case 2:
		return slot{cluster: p[0]}, nil
	case 5:
		return slot{p[0], manifest.Identity{Group: p[1], Kind: p[2], Namespace: p[3], Name: p[4]}}, nil
	default:
		return slot{}, &appcontext.MalformedError{Key: string(key), Err: errors.New("it is not an inventory's key")}
	}
}

func (inv *Inventory) key(s slot) string {
	key := inv.prefix + s.cluster + "/"
	if s.id != (manifest.Identity{}) {
		key += s.id.Group + "/" + s.id.Kind + "/" + s.id.Namespace + "/" + s.id.Name
	}
	return key
}

func (inv *Inventory) of(name string) *clusterInventory {
	if inv.sites[name] == nil {
		inv.sites[name] = &clusterInventory{entries: map[manifest.Identity]entryValue{}, added: map[manifest.Identity]int{}, applying: map[manifest.Identity]int{}}
	}
	return inv.sites[name]
}

// Entries returns a copy of every entry, by cluster.
func (inv *Inventory) Entries() map[string][]state.Entry {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	all := map[string][]state.Entry{}
	for name, s := range inv.sites {
		for id, v := range s.entries {
			all[name] = append(all[name], state.Entry{Identity: id, Placement: v.Placement, Receipt: v.Receipt})
		}
	}
	return all
}

// On returns a copy of one cluster's entries.
func (inv *Inventory) On(name string) []state.Entry {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	s := inv.of(name)
	entries := make([]state.Entry, 0, len(s.entries))
	for id, v := range s.entries {
		entries = append(entries, state.Entry{Identity: id, Placement: v.Placement, Receipt: v.Receipt})
	}
	return entries
}

// Clusters returns the names of those that have entries, in no order.
func (inv *Inventory) Clusters() (names []string) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	for name, s := range inv.sites {
		if len(s.entries) > 0 {
			names = append(names, name)
		}
	}
	return names
}

// Record adds an object, or moves it, and keeps its receipt. Once ctx has ended
// it does nothing, so that a run cannot add to what its successor has read.
func (inv *Inventory) Record(ctx context.Context, name string, id manifest.Identity, at state.Placement) error {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	s := inv.of(name)
	v, known := s.entries[id]
	if !known {
		s.added[id] = 0
	}
	at.Unconfirmed = v.Unconfirmed
	inv.set(name, id, entryValue{at, v.Receipt})
	return nil
}

// Resolve folds an inherited entry, which has a namespace, into the recorded
// entry of the same object, whose kind has turned out to have none.
func (inv *Inventory) Resolve(name string, inherited, id manifest.Identity) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	s := inv.of(name)
	if old, ok := s.entries[inherited]; ok {
		if v := s.entries[id]; v.Receipt == (cluster.Receipt{}) {
			inv.set(name, id, entryValue{v.Placement, old.Receipt})
		}
		delete(s.added, id)
		inv.forget(name, inherited)
	}
}

// HandOver gives an entry to another name of the same cluster, so that the object
// stays in the inventory whatever becomes of that name's target. Like Record, it
// does nothing once ctx has ended.
func (inv *Inventory) HandOver(ctx context.Context, from, to string, id manifest.Identity) error {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	successor := inv.of(to)
	if _, known := successor.entries[id]; !known {
		inv.set(to, id, inv.of(from).entries[id])
	}
	delete(successor.added, id)
	return nil
}

// Sending notes that an object is about to be sent. Its caller calls refused if
// that has surely left nothing. An entry with nothing behind it is dropped when
// the cluster is closed: we may not be allowed to look for it, let alone delete it.
func (inv *Inventory) Sending(name string, id manifest.Identity) (refused func()) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	s := inv.of(name)
	count := func(delta int) {
		if _, added := s.added[id]; added {
			s.added[id] += delta
		}
	}
	count(1)
	return func() {
		inv.mu.Lock()
		defer inv.mu.Unlock()
		count(-1)
	}
}

// Inherit adds an object that the original rsync may have sent, unless it is known.
func (inv *Inventory) Inherit(name string, e state.Entry) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	if _, known := inv.of(name).entries[e.Identity]; !known {
		inv.set(name, e.Identity, entryValue{e.Placement, cluster.Receipt{Inherited: true}})
	}
}

func (inv *Inventory) set(name string, id manifest.Identity, v entryValue) {
	s := inv.of(name)
	if old, ok := s.entries[id]; !ok || old != v {
		s.entries[id] = v
		inv.dirty[slot{name, id}] = true
	}
}

// Receipt returns what the object's last apply left.
func (inv *Inventory) Receipt(name string, id manifest.Identity) cluster.Receipt {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	return inv.of(name).entries[id].Receipt
}

// Unconfirmed returns the hashes in an entry's [state.Placement.Unconfirmed].
func (inv *Inventory) Unconfirmed(name string, id manifest.Identity) []string {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	return strings.Fields(inv.of(name).entries[id].Unconfirmed)
}

// AddUnconfirmed adds a hash to those of an object that is recorded. Only the latest few are kept.
func (inv *Inventory) AddUnconfirmed(name string, id manifest.Identity, keyedHash string) {
	const kept = 10
	inv.mu.Lock()
	defer inv.mu.Unlock()
	if v, ok := inv.of(name).entries[id]; ok && !strings.Contains(v.Unconfirmed, keyedHash) {
		hashes := append(strings.Fields(v.Unconfirmed), keyedHash)
		v.Unconfirmed = strings.Join(hashes[max(0, len(hashes)-kept):], " ")
		inv.set(name, id, v)
	}
}

// SetReceipt replaces the receipt of an object that is recorded.
func (inv *Inventory) SetReceipt(name string, id manifest.Identity, receipt cluster.Receipt) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	if v, ok := inv.of(name).entries[id]; ok {
		v.Unconfirmed = ""
		inv.set(name, id, entryValue{v.Placement, receipt.Shared()})
	}
}

// MarkInUse notes that an object's pruning is put off.
func (inv *Inventory) MarkInUse(name string, id manifest.Identity) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	if v, ok := inv.of(name).entries[id]; ok {
		v.InUse = true
		inv.set(name, id, v)
	}
}

// Forget removes an object that is gone, or is no longer ours.
func (inv *Inventory) Forget(name string, id manifest.Identity) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	inv.forget(name, id)
}

// ForgetLasting is Forget, but only for what a hook or a plan made.
func (inv *Inventory) ForgetLasting(name string, id manifest.Identity) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	if inv.of(name).entries[id].Lasting {
		inv.forget(name, id)
	}
}

func (inv *Inventory) forget(name string, id manifest.Identity) {
	s := inv.of(name)
	if _, ok := s.entries[id]; ok {
		delete(s.added, id)
		delete(s.entries, id)
		inv.dirty[slot{name, id}] = true
		if len(s.entries) == 0 {
			inv.dirty[slot{cluster: name}] = true
		}
	}
}
