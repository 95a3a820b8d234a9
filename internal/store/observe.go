package store

import (
	"context"
	"errors"
	"iter"
	"slices"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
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
	return p.Write(ctx, ops, clientv3.OpDelete(Observe.requestKey(p.Lineage.ID)), clientv3.OpDelete(Observe.leaseKey(p.Lineage.ID)), clientv3.OpDelete(toldKey(p.Lineage.ID)))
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
