package store

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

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

// ObserveClaim is a lineage in the hands of its observer, until the next request or end
// of a run. Its writes are fenced as a [WorkClaim]'s are.
type ObserveClaim struct {
	Lineage state.Lineage
	// Running is set while the request is unfinished, and Orphaned when its context is gone.
	Running, Orphaned bool
	// Finished is set if only tasks are.
	Finished bool
	// Placed changes whenever a target's rendering is replaced.
	Placed int64
	// Stopped is the context's stop flag, and Failed is set if its last run has failed.
	Stopped, Failed bool
	// StatusContexts are the lineage's, as [state.Lineage.StatusContexts] gives them.
	StatusContexts []appcontext.ID

	claim    *Claim
	fence    []clientv3.Cmp
	snapshot *kv.Snapshot
	watcher  clientv3.Watcher
}

// Observe reads the lineage. It returns nil when the duty is no longer held.
func (t *Claim) Observe(ctx context.Context) (*ObserveClaim, error) {
	return kv.Reread(func() (*ObserveClaim, error) { return t.readPost(ctx) })
}

func (t *Claim) readPost(ctx context.Context) (*ObserveClaim, error) {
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
	roots, err := p.snapshot.Get(ctx, root, head.StopFlagKey(), head.StatusIDKey(), fleetKey(head), appcontext.Path{}.StatusKey(head))
	if err != nil {
		return nil, err
	}
	_, statusID, _ := linksIn(roots, head) // If it is malformed, loading the tree says so.
	p.StatusContexts = p.Lineage.StatusContexts(statusID)
	p.Running, p.Orphaned = values[requestKey(id)] != nil || values[tasksKey(id)] != nil, roots[root] == nil
	p.Finished, p.Placed = values[requestKey(id)] == nil, roots[fleetKey(head)].GetModRevision()
	p.Stopped, p.Failed = stopFlagSet(roots[head.StopFlagKey()].GetValue()), statusIn(roots, head).State == appcontext.Failed
	p.fence = []clientv3.Cmp{
		t.held, t.store.sameFormat,
		kv.Unchanged(lineageKey(id), values[lineageKey(id)].GetModRevision()),
		kv.Unchanged(fleetKey(head), p.Placed),
		clientv3.Compare(clientv3.CreateRevision(root), "=", roots[root].GetCreateRevision()),
	}
	return p, nil
}

// Scan reads keys as they were when the post was read. It gives [ErrSuperseded] if etcd no longer has that revision.
func (p *ObserveClaim) Scan(ctx context.Context, prefix string) iter.Seq2[*mvccpb.KeyValue, error] {
	return func(yield func(*mvccpb.KeyValue, error) bool) {
		for pair, err := range p.snapshot.Scan(ctx, kv.Range{Prefix: prefix}) {
			if !yield(pair, supersededIfCompacted(err)) {
				return
			}
		}
	}
}

// supersededIfCompacted has the observer read a new post, for which it keeps its claim and its watches on clusters.
func supersededIfCompacted(err error) error {
	if kv.IsCompacted(err) {
		return ErrSuperseded
	}
	return err
}

// Delivery is an object's receipt, which is zero for an object that has left the
// inventory. One with no Object says which cluster the objects were sent to or, if it
// has a Snapshot, what the cluster has run of an app.
type Delivery struct {
	Cluster string
	Object  manifest.Identity
	Receipt cluster.Receipt
	// App is the one that the object was sent for. InUse and Lasting are as in [state.Placement].
	App            string
	InUse, Lasting bool
	SentTo         identity.ID
	LastApplied    *state.LastApplied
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

// sources maps each prefix that deliveries come from to its reader. The journal matters
// only while some cluster may have an earlier revision, or may have been left without any.
func (p *ObserveClaim) sources() map[string]func([]Delivery, *mvccpb.KeyValue) ([]Delivery, error) {
	sources := map[string]func([]Delivery, *mvccpb.KeyValue) ([]Delivery, error){inventoryPrefix(p.Lineage.ID): p.appendDelivery}
	if head := p.Lineage.Head; p.Lineage.Name != "" && head.Outcome.State != appcontext.Instantiated && (head.Number > 1 || head.Outcome.State != "") {
		sources[journalPrefix(p.Lineage.ID)] = p.appendSnapshot
	}
	return sources
}

// Deliveries returns the whole inventory's receipts, and the journal's snapshots if they matter.
func (p *ObserveClaim) Deliveries(ctx context.Context) ([]Delivery, error) {
	var deliveries []Delivery
	for prefix, appendTo := range p.sources() {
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

// Follow passes on later deliveries, until the post is out of date
// ([ErrSuperseded]) or a watch fails. It never returns nil.
func (p *ObserveClaim) Follow(ctx context.Context, deliver func([]Delivery)) error {
	etcd, since := p.watcher, p.snapshot.Revision()
	group, ctx := errgroup.WithContext(ctx)
	keys := []string{lineageKey(p.Lineage.ID), tasksKey(p.Lineage.ID), p.Lineage.Head.Context.Key()}
	if p.Running {
		keys = append(keys, fleetKey(p.Lineage.Head.Context))
	}
	for _, key := range keys {
		group.Go(func() error { return until(ctx, etcd, key, since, ErrSuperseded, anyEvent) })
	}
	if !p.Running {
		return supersededIfCompacted(group.Wait()) // Only a run changes the inventory and the journal.
	}
	for prefix, appendTo := range p.sources() {
		group.Go(func() error {
			for events, err := range kv.Watch(ctx, etcd, prefix, since, clientv3.WithPrefix()) {
				if err != nil {
					return err
				}
				deliveries := make([]Delivery, 0, len(events))
				for _, event := range events {
					if deliveries, err = appendTo(deliveries, event.Kv); err != nil {
						return err
					}
				}
				if len(deliveries) > 0 {
					deliver(deliveries)
				}
			}
			return nil
		})
	}
	return supersededIfCompacted(group.Wait())
}

// Write stores an observer's keys.
func (p *ObserveClaim) Write(ctx context.Context, ops []clientv3.Op, last ...clientv3.Op) error {
	_, err := kv.Write(ctx, p.claim.store.etcd, p.fence, ops, last...)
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

// Leave ends the duty, until a request makes it due again.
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
