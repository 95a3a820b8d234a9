package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Delivery is one thing that a worker has recorded about a cluster. It is one of these:
//
//   - with an Object, that object's Receipt, which is zero once the object has left the inventory;
//   - with LastApplied, what the cluster has run of the App;
//   - with a Phase, how far the current request has got with the App there, which is empty if it has no record of that;
//   - otherwise SentTo, the identity of the cluster that the objects were sent to.
type Delivery struct {
	Cluster string
	Object  manifest.Identity
	Receipt cluster.Receipt
	// App is the one that the object was sent for. InUse and Lasting are as in [state.Placement].
	App            string
	InUse, Lasting bool
	SentTo         identity.ID
	LastApplied    *state.LastApplied
	Phase          *state.Phase
}

func (p *ObserveClaim) appendDelivery(deliveries []Delivery, pair *mvccpb.KeyValue) ([]Delivery, error) {
	at, err := slotOf(inventoryPrefix(p.Lineage.ID), pair.Key)
	if err != nil {
		return deliveries, err
	}
	if len(pair.Value) == 0 {
		pair = nil // it was deleted
	}
	if at.id == (manifest.Identity{}) {
		t, err := parse[traffic](pair)
		return append(deliveries, Delivery{Cluster: at.cluster, SentTo: t.Cluster}), err
	}
	v, err := parseEntry(p.claim.store.digests, pair)
	return append(deliveries, Delivery{Cluster: at.cluster, Object: at.id, Receipt: v.Shared(), App: v.App, InUse: v.InUse, Lasting: v.Lasting}), err
}

// appendSnapshot passes over the journal's other keys.
func (p *ObserveClaim) appendSnapshot(deliveries []Delivery, pair *mvccpb.KeyValue) ([]Delivery, error) {
	key := string(pair.Key)
	if !isSnapshot(key) {
		return deliveries, nil
	}
	snapshot, err := openRecord[state.LastApplied](p.claim.store, pair)
	if err != nil {
		return deliveries, err
	}
	path := strings.Split(strings.TrimPrefix(key, journalPrefix(p.Lineage.ID)), "/")
	return append(deliveries, Delivery{App: path[0], Cluster: path[1], LastApplied: &snapshot}), nil
}

// appendPhase takes a record that is deleted, broken or of an earlier request for none, as a worker does.
func (p *ObserveClaim) appendPhase(deliveries []Delivery, pair *mvccpb.KeyValue) ([]Delivery, error) {
	app, name, _ := strings.Cut(strings.TrimPrefix(string(pair.Key), targetPrefix(p.Lineage.ID)), "/")
	var phase state.Phase
	if record, _ := parse[state.Target](pair); record.Run == p.Lineage.Request.Run {
		phase = record.Phase
	}
	return append(deliveries, Delivery{App: app, Cluster: name, Phase: &phase}), nil
}

// deliveryReader appends what one key says.
type deliveryReader func([]Delivery, *mvccpb.KeyValue) ([]Delivery, error)

// sources maps each prefix that deliveries come from to its reader. The journal matters
// only while some cluster may have an earlier revision, or may have been left without any, and for outputs.
// The targets' records matter only while a worker is running.
func (p *ObserveClaim) sources(running bool) map[string]deliveryReader {
	sources := map[string]deliveryReader{inventoryPrefix(p.Lineage.ID): p.appendDelivery}
	if running {
		sources[targetPrefix(p.Lineage.ID)] = p.appendPhase
	}
	if head := p.Lineage.Head; head.HasOutputs || p.Lineage.Name != "" && head.Outcome.State != appcontext.Instantiated && (head.Number > 1 || head.Outcome.State != "") {
		sources[journalPrefix(p.Lineage.ID)] = p.appendSnapshot
	}
	return sources
}

// Deliveries returns the whole inventory's receipts, and the journal's snapshots and the targets' phases if they matter.
func (p *ObserveClaim) Deliveries(ctx context.Context) ([]Delivery, error) {
	var deliveries []Delivery
	for prefix, appendTo := range p.sources(p.Running) {
		for pair, err := range p.Scan(ctx, prefix) {
			if err == nil {
				deliveries, err = appendTo(deliveries, pair)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return deliveries, nil
}

// Placed is some targets that a worker has added to the revision, rendered again or dropped.
type Placed struct {
	// Paths are those targets. Content has the ones that the revision still has, and no others.
	Paths []appcontext.Path
	Content
	// Fleet is the new [spec.Revision.Fleet], or empty if that is as before.
	Fleet string
	// Revision is etcd's revision of the last of these changes.
	Revision int64
}

// PlacedSince reports whether a reader has missed a change to the targets. It knows of so many, as of a revision of etcd.
func (p *ObserveClaim) PlacedSince(ctx context.Context, revision int64, targets int) (bool, error) {
	prefix := scriptKey(p.Lineage.Head.Context)
	for pair, err := range p.snapshot.Scan(ctx, kv.Range{Prefix: prefix, KeysOnly: true}) {
		if err != nil {
			return false, supersededIfCompacted(err)
		}
		if pair.ModRevision > revision {
			return true, nil
		}
		if _, isTarget := renderingPath(prefix, pair.Key); isTarget {
			targets--
		}
	}
	return targets != 0, nil
}

// renderingPath is the inverse of [renderingKey], for a key under a [scriptKey].
func renderingPath(prefix string, key []byte) (appcontext.Path, bool) {
	parts := strings.Split(strings.TrimPrefix(string(key), prefix), "/")
	if len(parts) != 3 {
		return appcontext.Path{}, false
	}
	return appcontext.Path{App: parts[0], Cluster: parts[1]}, true
}

// Follower hears what a worker does. Each function is called from a watch of its own, so
// a change that was written later may be heard of first.
type Follower struct {
	Deliver func([]Delivery)
	Place   func(Placed)
	// Tasks hears that a lineage whose request has ended has got tasks, or has none left.
	Tasks func(running bool)
}

// Follow passes on what happens after the claim was read, until the claim is out of date
// ([ErrSuperseded]) or a watch fails. It never returns nil.
func (p *ObserveClaim) Follow(ctx context.Context, follower Follower) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, key := range []string{lineageKey(p.Lineage.ID), p.Lineage.Head.Context.Key()} {
		group.Go(func() error { return until(ctx, p.watcher, key, p.Revision(), ErrSuperseded, anyEvent) })
	}
	// Only a worker changes these keys, so a lineage that has had no work does not pay for their watches.
	var once sync.Once
	followWorker := func(after int64) {
		once.Do(func() {
			for prefix, read := range p.sources(true) {
				group.Go(func() error { return p.followDeliveries(ctx, prefix, after, read, follower.Deliver) })
			}
			if p.Lineage.Name != "" {
				group.Go(func() error { return p.followRenderings(ctx, after, follower.Place) })
			}
		})
	}
	if p.Running {
		followWorker(p.Revision())
	}
	if !p.Requested {
		group.Go(func() error { return p.followTasks(ctx, followWorker, follower.Tasks) })
	}
	return supersededIfCompacted(group.Wait())
}

// followTasks calls began with the revision before each change of the tasks' key, and then tells whether the key is there.
func (p *ObserveClaim) followTasks(ctx context.Context, began func(after int64), tell func(running bool)) error {
	stopFlag := p.Lineage.Head.Context.StopFlagKey()
	for events, err := range kv.Watch(ctx, p.watcher, tasksKey(p.Lineage.ID), p.Revision()) {
		if err != nil {
			return err
		}
		began(events[0].Kv.ModRevision - 1)
		running := events[len(events)-1].Type == clientv3.EventTypePut
		tell(running)
		if running {
			continue
		}
		// Cancelling a task writes the stop flag, perhaps twice, and may leave the lineage's record as it is.
		values, err := kv.At(p.claim.store.etcd, 0).Get(ctx, stopFlag)
		if err != nil {
			return err
		}
		if values[stopFlag].GetModRevision() != p.StopFlagRevision {
			return ErrSuperseded
		}
	}
	return ctx.Err()
}

func (p *ObserveClaim) followDeliveries(ctx context.Context, prefix string, after int64, read deliveryReader, deliver func([]Delivery)) error {
	for events, err := range kv.Watch(ctx, p.watcher, prefix, after, clientv3.WithPrefix()) {
		if err != nil {
			return err
		}
		deliveries := make([]Delivery, 0, len(events))
		for _, event := range events {
			if deliveries, err = read(deliveries, event.Kv); err != nil {
				return err
			}
		}
		if len(deliveries) > 0 {
			deliver(deliveries)
		}
	}
	return ctx.Err()
}

func (p *ObserveClaim) followRenderings(ctx context.Context, after int64, place func(Placed)) error {
	for events, err := range kv.Watch(ctx, p.watcher, scriptKey(p.Lineage.Head.Context), after, clientv3.WithPrefix()) {
		if err != nil {
			return err
		}
		placed, err := p.readPlaced(ctx, events)
		if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd {
			return err
		}
		if err != nil {
			return ErrSuperseded // Reading the whole revision will say what is wrong with it.
		}
		place(placed)
	}
	return ctx.Err()
}

// readPlaced reads the renderings that some events name. The number of its requests does not grow with theirs.
func (p *ObserveClaim) readPlaced(ctx context.Context, events []*clientv3.Event) (placed Placed, err error) {
	id := p.Lineage.Head.Context
	placed.Revision = events[len(events)-1].Kv.ModRevision
	changed, targets := map[appcontext.Path]bool{}, map[appcontext.Path]targetValue{}
	for _, event := range events {
		path, isTarget := renderingPath(scriptKey(id), event.Kv.Key)
		switch {
		case isTarget && event.Type == clientv3.EventTypeDelete:
			changed[path] = true
			delete(targets, path)
		case isTarget:
			changed[path] = true
			targets[path], err = parse[targetValue](event.Kv)
		case string(event.Kv.Key) == fleetKey(id):
			placed.Fleet, err = parse[string](event.Kv)
		default:
			err = ErrSuperseded // The revision's root has changed.
		}
		if err != nil {
			return placed, err
		}
	}
	if len(changed) == 0 {
		return placed, nil
	}
	placed.Paths = slices.Collect(maps.Keys(changed))
	snapshot := kv.At(p.claim.store.etcd, placed.Revision)
	values, err := snapshot.Get(ctx, scriptKey(id))
	if err != nil {
		return placed, err
	}
	root, err := parse[scriptValue](values[scriptKey(id)])
	if err != nil {
		return placed, err
	}
	placed.Content, err = p.claim.store.assemble(ctx, snapshot, p.Lineage.ID, Content{id: id, stored: root}, targets)
	return placed, err
}
