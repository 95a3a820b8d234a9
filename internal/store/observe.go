package store

import (
	"context"
	"errors"
	"iter"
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
	"github.com/mcsync/mcsync/internal/store/layout"
)

// ObserveClaim is a lineage in the hands of its observer. It lasts until the lineage's record changes, as it does when a request is
// accepted or ends. Tasks come and go within one claim. Its writes are fenced as a [WorkClaim]'s are.
type ObserveClaim struct {
	Lineage state.Lineage
	// Requested is set while the lineage's request is unfinished. Running is set if it had that or any task when the claim was read.
	Requested, Running bool
	// Orphaned is set when the context is gone.
	Orphaned bool
	// Stopped is the context's stop flag, and Failed is set if its last run has failed.
	Stopped, Failed bool
	// StopFlagRevision is when the stop flag was last written. A cancellation and a new request both write it, and both drop tasks.
	StopFlagRevision int64
	// StatusContexts are the lineage's, as [state.Lineage.StatusContexts] gives them.
	StatusContexts []appcontext.ID

	claim    *Claim
	fence    []clientv3.Cmp
	snapshot *kv.Snapshot
	watcher  clientv3.Watcher
}

// Observe reads the lineage. It returns nil when the role is no longer held.
func (t *Claim) Observe(ctx context.Context) (*ObserveClaim, error) {
	return kv.Reread(func() (*ObserveClaim, error) { return t.readObserve(ctx) })
}

func (t *Claim) readObserve(ctx context.Context) (*ObserveClaim, error) {
	if err := t.nextTurn(ctx); err != nil {
		return nil, err
	}
	id := t.lineage
	p := &ObserveClaim{claim: t, watcher: t.turn, snapshot: kv.At(t.store.etcd, 0)}
	values, err := t.store.get(ctx, p.snapshot, lineageKey(id), requestKey(id), tasksKey(id), Observe.leaseKey(id))
	if err != nil || values[Observe.leaseKey(id)].GetModRevision() != t.claimed {
		return nil, err
	}
	if p.Lineage, err = parse[state.Lineage](values[lineageKey(id)]); err != nil {
		return nil, err
	}
	p.Lineage.ID = id
	head := p.Lineage.Head.Context
	root := head.Key()
	roots, err := p.snapshot.Get(ctx, root, head.StopFlagKey(), head.StatusIDKey(), appcontext.Path{}.StatusKey(head))
	if err != nil {
		return nil, err
	}
	_, statusID, _ := linksIn(roots, head) // If it is malformed, loading the tree says so.
	p.StatusContexts = p.Lineage.StatusContexts(statusID)
	p.Requested = values[requestKey(id)] != nil
	p.Running = p.Requested || values[tasksKey(id)] != nil
	p.Orphaned = roots[root] == nil
	p.Stopped, p.Failed = stopFlagSet(roots[head.StopFlagKey()].GetValue()), statusIn(roots, head).State == appcontext.Failed
	p.StopFlagRevision = roots[head.StopFlagKey()].GetModRevision()
	p.fence = []clientv3.Cmp{
		t.held, t.store.sameFormat,
		kv.Unchanged(lineageKey(id), values[lineageKey(id)].GetModRevision()),
		clientv3.Compare(clientv3.CreateRevision(root), "=", roots[root].GetCreateRevision()),
	}
	return p, nil
}

// Revision is etcd's revision at which the claim was read.
func (p *ObserveClaim) Revision() int64 { return p.snapshot.Revision() }

// Scan reads keys as they were when the claim was read. It gives [ErrSuperseded] if etcd no longer has that revision.
func (p *ObserveClaim) Scan(ctx context.Context, prefix string) iter.Seq2[*mvccpb.KeyValue, error] {
	return func(yield func(*mvccpb.KeyValue, error) bool) {
		for pair, err := range p.snapshot.Scan(ctx, kv.Range{Prefix: prefix}) {
			if !yield(pair, supersededIfCompacted(err)) {
				return
			}
		}
	}
}

// supersededIfCompacted has the observer read the lineage again. It keeps its role, and its watches on clusters.
func supersededIfCompacted(err error) error {
	if kv.IsCompacted(err) {
		return ErrSuperseded
	}
	return err
}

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
	var snapshot state.LastApplied
	if len(pair.Value) > 0 {
		opened, err := p.claim.store.keys.Open(key, pair.Value)
		if err == nil {
			snapshot, err = parse[state.LastApplied](&mvccpb.KeyValue{Key: pair.Key, Value: opened})
		}
		if err != nil {
			return deliveries, err
		}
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
// only while some cluster may have an earlier revision, or may have been left without any.
// The targets' records matter only while a worker is running.
func (p *ObserveClaim) sources(running bool) map[string]deliveryReader {
	sources := map[string]deliveryReader{inventoryPrefix(p.Lineage.ID): p.appendDelivery}
	if running {
		sources[targetPrefix(p.Lineage.ID)] = p.appendPhase
	}
	if head := p.Lineage.Head; p.Lineage.Name != "" && head.Outcome.State != appcontext.Instantiated && (head.Number > 1 || head.Outcome.State != "") {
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

// PutObserved returns the write of a key that belongs to the observer.
func PutObserved(key, value string) kv.Op { return clientv3.OpPut(key, value) }

// DeleteObserved returns the deletion of a key that belongs to the observer.
func DeleteObserved(key string) kv.Op { return clientv3.OpDelete(key) }

// SetDrift returns the write that changes the drift in a resource's status. The
// status is the worker's to write, so this does nothing unless it says Applied and has no message.
func SetDrift(key string, drift appcontext.Drift) kv.Op {
	var ops []clientv3.Op
	for _, reason := range []appcontext.Reason{appcontext.ReasonRecreated, ""} {
		applied := func(d appcontext.Drift) string {
			return appcontext.Status{State: appcontext.Applied, Reason: reason, Drift: d}.Encode(appcontext.DialectDefault)
		}
		for _, from := range []appcontext.Drift{"", appcontext.Changed, appcontext.Missing} {
			if from != drift {
				was := clientv3.Compare(clientv3.Value(key), "=", applied(from))
				ops = []clientv3.Op{clientv3.OpTxn([]clientv3.Cmp{was}, []clientv3.Op{clientv3.OpPut(key, applied(drift))}, ops)}
			}
		}
	}
	return ops[0]
}

// Write stores an observer's keys.
func (p *ObserveClaim) Write(ctx context.Context, ops []clientv3.Op, last ...clientv3.Op) error {
	return p.write(ctx, p.fence, ops, last...)
}

func (p *ObserveClaim) write(ctx context.Context, guards []clientv3.Cmp, ops []clientv3.Op, last ...clientv3.Op) error {
	_, err := kv.Write(ctx, p.claim.store.etcd, guards, ops, last...)
	if errors.Is(err, kv.ErrGuard) {
		return ErrSuperseded
	}
	return err
}

// Present tells readers that the context's observed values are current, for as long as the lease lasts.
func (p *ObserveClaim) Present() clientv3.Op {
	p.claim.presence = layout.Observer(p.Lineage.Head.Context)
	return put(p.claim.presence, true, clientv3.WithLease(p.claim.lease))
}

// Leave gives up the role, until a request makes it due again.
func (p *ObserveClaim) Leave(ctx context.Context, ops []clientv3.Op) error {
	return p.Write(ctx, ops, clientv3.OpDelete(Observe.requestKey(p.Lineage.ID)), clientv3.OpDelete(Observe.leaseKey(p.Lineage.ID)))
}

func anyEvent(*clientv3.Event) bool { return true }

// until returns why at the first event of a key that matches, or the failure of the watch.
func until(ctx context.Context, etcd clientv3.Watcher, key string, since int64, why error, match func(*clientv3.Event) bool, opts ...clientv3.OpOption) error {
	for events, err := range kv.Watch(ctx, etcd, key, since, opts...) {
		if err != nil {
			return err
		}
		if slices.ContainsFunc(events, match) {
			break
		}
	}
	return why
}
