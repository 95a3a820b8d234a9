package observe

import (
	"context"
	"encoding/json"
	"hash/maphash"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

const (
	// A key that was written this often with no rest is held back before each next write.
	chattyAfter = 4
	rest        = 10 * time.Second
	// urgentHold is for a change of health, and lazyHold for any other.
	urgentHold, lazyHold = 500 * time.Millisecond, 3 * time.Second
)

// keys is what etcd holds of the observer's, so that only real changes are written.
type keys struct {
	seed    maphash.Seed
	written map[string]written
	// loaded has the contexts that may hold keys of the observer's. It is false for one whose keys must be read again.
	loaded map[appcontext.ID]bool
	// found is the resources' stored records, from a load until a tree has used them.
	found map[string]appcontext.Observed
}

type written struct {
	digest uint64
	at     time.Time
	streak int
	// tree is the number of the last tree that had the key. A key with an older number is left over, and is deleted.
	tree int
}

func newKeys() *keys {
	return &keys{seed: maphash.MakeSeed(), written: map[string]written{}, loaded: map[appcontext.ID]bool{}}
}

// invalidate has the next load read everything again. That includes a replaced context, which the lineage may no longer name.
func (k *keys) invalidate() {
	clear(k.written)
	for id := range k.loaded {
		k.loaded[id] = false
	}
}

// load reads what an earlier observer left in contexts that this one has not written.
func (k *keys) load(ctx context.Context, claim *store.ObserveClaim) error {
	ids := append([]appcontext.ID{claim.Lineage.Head.Context, claim.Lineage.Replaced}, claim.StatusContexts...)
	ids = slices.AppendSeq(ids, maps.Keys(k.loaded))
	k.found = map[string]appcontext.Observed{}
	for _, id := range ids {
		if id == "" || k.loaded[id] {
			continue
		}
		for pair, err := range claim.Scan(ctx, id.Key()) {
			if err != nil {
				return err
			}
			key, value := string(pair.Key), string(pair.Value)
			switch parts := strings.Split(strings.TrimPrefix(key, id.Key()), "/"); {
			case len(parts)%2 == 1:
				// It is a level's own key: "app/<app>/". What follows one ends in "<word>/".
			case len(parts) > 2 && parts[0] != "app":
				// Outside the tree, the last word may be a cluster's name: "script/<app>/observed/".
			case parts[len(parts)-2] == "observed":
				var stored appcontext.Observed
				if json.Unmarshal(pair.Value, &stored) == nil {
					value = timeless(stored)
					stored.Objects = nil
					k.found[key] = stored
				}
				k.written[key] = written{digest: maphash.String(k.seed, value)}
			case isCompatKey(parts):
				k.written[key] = written{digest: maphash.String(k.seed, value)}
			}
		}
		k.loaded[id] = true
	}
	return nil
}

func (k *keys) has(key string) bool {
	_, ok := k.written[key]
	return ok
}

// timeless encodes a record without its time of change, so that it can be compared with the stored one.
func timeless(o appcontext.Observed) string {
	o.ChangeTime = time.Time{}
	return o.Encode()
}

func (k *keys) deleteAll() []kv.Op {
	ops := make([]kv.Op, 0, len(k.written))
	for id := range k.loaded {
		ops = append(ops, store.DeleteObserved(layout.Observer(id)))
	}
	for key := range k.written {
		ops = append(ops, store.DeleteObserved(key))
	}
	return ops
}

// batch is one flush in the making. Nothing counts as written until commit.
type batch struct {
	// fleet is as it was when the batch began, and fleetChanged is closed once it no longer is.
	fleet        spec.Fleet
	fleetChanged <-chan struct{}
	*keys
	tree    *observedTree
	now     time.Time
	ops     []kv.Op
	commits []func()
	sent    []string
	pods    podCache
	events  []store.Event
	// published are the outputs to store, and with nil those to delete.
	published map[appcontext.Path]*state.Outputs
	// onceAsked are the commits that wait until the flush's tasks are stored, which is after its keys are.
	onceAsked []func()
	// podsBefore has, for each cluster that was looked at, the pods that it watched until then.
	podsBefore map[*watchedCluster]map[cluster.Subject]bool
}

// wants reports whether to write a key now, and whether it is held back for later.
func (b *batch) wants(key, content string, urgent bool) (write, held bool) {
	before, digest := b.written[key], maphash.String(b.seed, content)
	before.tree = b.tree.number
	b.written[key] = before
	if before.digest == digest {
		return false, false
	}
	if b.now.Sub(before.at) > rest {
		before.streak = 0
	}
	hold := lazyHold
	if urgent {
		hold = urgentHold
	}
	if until := before.at.Add(hold); before.streak >= chattyAfter && b.now.Before(until) && !b.tree.settling {
		b.tree.flushBy(until)
		return false, true
	}
	b.sent = append(b.sent, key)
	b.commits = append(b.commits, func() { b.written[key] = written{digest, b.now, before.streak + 1, b.tree.number} })
	return true, false
}

// abandon follows a write that has failed. Any part of the batch may have landed, so all its keys are written again.
func (b *batch) abandon() {
	for _, key := range b.sent {
		b.written[key] = written{tree: b.tree.number}
	}
}

// follows reports whether to write a key that only changes along with others. Such a key is never held back.
func (b *batch) follows(key, content string) bool {
	before := b.written[key]
	before.streak = 0
	b.written[key] = before
	write, _ := b.wants(key, content, true)
	return write
}

// drop deletes a key, if etcd has it.
func (b *batch) drop(key string) {
	if !b.has(key) {
		return
	}
	b.written[key] = written{tree: b.tree.number}
	b.remove(key)
}

// remove deletes a key. It stays known until that has been written, so that a failed flush leaves it for the next.
func (b *batch) remove(key string) {
	b.ops = append(b.ops, store.DeleteObserved(key))
	b.commits = append(b.commits, func() { delete(b.written, key) })
}

// dropUnknown deletes, in a tree's first flush, the keys that it did not ask about.
func (b *batch) dropUnknown() {
	for key, w := range b.written {
		if w.tree != b.tree.number {
			b.remove(key)
		}
	}
	for id := range b.loaded {
		if id != b.tree.id {
			b.ops = append(b.ops, store.DeleteObserved(layout.Observer(id)))
			b.commits = append(b.commits, func() { delete(b.loaded, id) })
		}
	}
}

// dropObsolete deletes the keys of replaced and dropped targets that the flush has not written again.
func (b *batch) dropObsolete() {
	for _, key := range b.tree.obsolete {
		if b.has(key) && b.written[key].tree != b.tree.number {
			b.remove(key)
		}
	}
	b.commits = append(b.commits, func() { b.tree.obsolete = nil })
}
