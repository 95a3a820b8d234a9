package store

import (
	"context"
	"errors"
	"iter"

	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

var (
	// ErrSuperseded reports that a job is no longer the thing to do: there is a
	// newer request, or its context or its lease is gone. [Claim.Job] tells which.
	ErrSuperseded = errors.New("the run was superseded")
	// ErrStopped reports that the context's stop flag is set.
	ErrStopped = errors.New("the run was cancelled")
)

// Claim is one spell of holding a lineage.
type Claim struct {
	store   *Store
	role    Role
	lease   clientv3.LeaseID
	lineage appcontext.ID
	// held is true only of this claim, so that no write of an earlier one, even
	// of the same session, can land late.
	held    clientv3.Cmp
	claimed int64
	// lastEvent is the number of the last event in its duty's ring, or 0 until it is read.
	lastEvent int64
	// presence is an observer's key in the context, which must not outlive the tenure.
	presence string
	// turns is shared by the session's tenures of this duty.
	turns chan struct{}
	turn  turn
}

// Release gives the duty back unfinished, if it is still held.
func (t *Claim) Release(ctx context.Context) error {
	ops := []clientv3.Op{clientv3.OpDelete(t.role.leaseKey(t.lineage))}
	if t.presence != "" {
		ops = append(ops, clientv3.OpDelete(t.presence))
	}
	_, err := kv.Write(ctx, t.store.etcd, []clientv3.Cmp{t.held}, nil, ops...)
	if errors.Is(err, kv.ErrGuard) {
		return nil
	}
	return err
}

// WorkClaim is one request in the hands of the lineage's holder. Each of its writes
// compares the lease, the request's revision and the context's root.
type WorkClaim struct {
	Lineage state.Lineage
	// Stopped is the stop flag, and Orphaned the absence of the context, when the job was read.
	Stopped, Orphaned bool
	// Cancelled is for its holder to set, when the stop flag has ended the run.
	Cancelled bool
	// Unpruned is for its holder to set too: the status of what is no longer wanted
	// and is still on a cluster. It is zero if there is nothing of the kind.
	Unpruned appcontext.Status

	store   *Store
	claim   *Claim
	fence   []clientv3.Cmp
	readAt  int64
	watcher clientv3.Watcher
}

// Work reads the newest request. It returns nil when the lineage is no longer held.
func (t *Claim) Work(ctx context.Context) (*WorkClaim, error) {
	return kv.Reread(func() (*WorkClaim, error) { return t.readJob(ctx) })
}

func (t *Claim) readJob(ctx context.Context) (*WorkClaim, error) {
	if err := t.nextTurn(ctx); err != nil {
		return nil, err
	}
	id := t.lineage
	snapshot := kv.At(t.store.etcd, 0)
	values, err := t.store.get(ctx, snapshot, lineageKey(id), requestKey(id), leaseKey(id))
	if err != nil || values[leaseKey(id)].GetModRevision() != t.claimed {
		return nil, err
	}
	if values[requestKey(id)] == nil || values[lineageKey(id)] == nil {
		// Someone has deleted our records by hand.
		_, err := kv.Write(ctx, t.store.etcd, []clientv3.Cmp{t.held, kv.Unchanged(requestKey(id), values[requestKey(id)].GetModRevision())}, nil,
			clientv3.OpDelete(requestKey(id)), clientv3.OpDelete(leaseKey(id)))
		return nil, err
	}
	j := &WorkClaim{store: t.store, claim: t, readAt: snapshot.Revision(), watcher: t.turn}
	if j.Lineage, err = parse[state.Lineage](values[lineageKey(id)]); err != nil {
		return nil, err
	}
	head := j.Lineage.Head.Context
	flags, err := snapshot.Get(ctx, head.Key(), head.StopFlagKey())
	if err != nil {
		return nil, err
	}
	j.Stopped, j.Orphaned = stopFlagSet(flags[head.StopFlagKey()].GetValue()), flags[head.Key()] == nil
	root := clientv3.Compare(clientv3.CreateRevision(head.Key()), "=", flags[head.Key()].GetCreateRevision())
	j.fence = []clientv3.Cmp{t.held, kv.Unchanged(requestKey(id), values[requestKey(id)].ModRevision), root, t.store.sameFormat}
	return j, nil
}

// AlsoWriteTo adds another context's root to the fence, and reports whether it is there.
func (j *WorkClaim) AlsoWriteTo(ctx context.Context, id appcontext.ID) (bool, error) {
	values, err := kv.At(j.store.etcd, 0).Get(ctx, id.Key())
	if err != nil || values[id.Key()] == nil {
		return false, err
	}
	j.fence = append(j.fence, kv.Exists(id.Key()))
	return true, nil
}

func (j *WorkClaim) write(ctx context.Context, ops iter.Seq[clientv3.Op], last ...clientv3.Op) error {
	_, err := kv.WriteSeq(ctx, j.store.etcd, j.fence, ops, last...)
	if errors.Is(err, kv.ErrGuard) {
		return ErrSuperseded
	}
	return err
}

// finish ends the request and the tenure, in the transaction that writes the final status.
func (j *WorkClaim) finish(ctx context.Context, ops iter.Seq[clientv3.Op], final appcontext.Status) error {
	lineage := j.Lineage
	last := []clientv3.Op{clientv3.OpDelete(requestKey(lineage.ID)), clientv3.OpDelete(leaseKey(lineage.ID))}
	if !j.Orphaned {
		last = append(last, j.store.putStatus(lineage.Head.Context, final))
	}
	if lineage.Replaced != "" {
		last = append(last, j.store.settleReplaced(lineage, j.Unpruned))
		lineage.Replaced, lineage.ReplacedAs = "", ""
	}
	if !lineage.Request.Reopened || final.State != appcontext.Instantiated {
		last = append(last, endedEvent(lineage, final))
	}
	if lineage.Request.Applies() {
		lineage.Head.Outcome = final
	}
	if lineage.Name != "" && final.State == appcontext.Instantiated {
		last = append(last, MarkGood(lineage.Head.Context))
	}
	if lineage.Request.Reopened && final.State == appcontext.Instantiated && j.Cancelled {
		// Only a triggered plan was cancelled, and the context is to be kept up as before.
		last = append(last, put(lineage.Head.Context.StopFlagKey(), false))
	}
	return j.write(ctx, ops, append(last, put(lineageKey(lineage.ID), lineage))...)
}

// Abort fails the request without a run. The inventory's changes, if it could be
// read, are written all the same.
func (j *WorkClaim) Abort(ctx context.Context, inventory *Inventory, reason appcontext.Reason, message string) error {
	final := j.Lineage.Request.Working()
	final.State, final.Reason, final.Message = appcontext.Failed, reason, message
	j.Unpruned = appcontext.Status{State: appcontext.Pending, Message: message}
	if inventory == nil {
		return j.finish(ctx, noOps, final)
	}
	inventory.CloseAll()
	changes := inventory.Changes()
	err := j.finish(ctx, changes.around(noOps), final)
	if err != nil {
		changes.undo()
	}
	return err
}

// Interrupted blocks until the run should end early, and says why:
// [ErrSuperseded], [ErrStopped], or the failure of a watch.
func (j *WorkClaim) Interrupted(ctx context.Context) error {
	err := j.watch(ctx, j.readAt)
	// A watch that reconnects after a compaction cannot tell what it has missed, so the keys themselves must.
	for kv.IsCompacted(err) {
		var revision int64
		if revision, err = j.recheck(ctx); err == nil {
			err = j.watch(ctx, revision)
		}
	}
	return err
}

// recheck returns a revision at which the run was still to go on, or else why it is not.
func (j *WorkClaim) recheck(ctx context.Context) (int64, error) {
	snapshot, stopFlag := kv.At(j.store.etcd, 0), j.Lineage.Head.Context.StopFlagKey()
	values, err := snapshot.Get(ctx, stopFlag)
	if err != nil {
		return 0, err
	}
	// A transaction with no operations only compares the fence.
	if err := j.write(ctx, noOps); err != nil {
		return 0, err
	}
	if stopFlagSet(values[stopFlag].GetValue()) {
		return 0, ErrStopped
	}
	return snapshot.Revision(), nil
}

// watch is [WorkClaim.Interrupted] for what happens after a revision.
func (j *WorkClaim) watch(ctx context.Context, after int64) error {
	head := j.Lineage.Head.Context
	group, ctx := errgroup.WithContext(ctx)
	on := func(key string, why error, match func(*clientv3.Event) bool, opts ...clientv3.OpOption) {
		group.Go(func() error { return until(ctx, j.watcher, key, after, why, match, opts...) })
	}
	deleted := func(e *clientv3.Event) bool { return e.Type == clientv3.EventTypeDelete }
	on(string(Work)+string(j.Lineage.ID)+"/", ErrSuperseded, anyEvent, clientv3.WithPrefix())
	on(head.Key(), ErrSuperseded, deleted)
	on(head.StopFlagKey(), ErrStopped, func(e *clientv3.Event) bool { return stopFlagSet(e.Kv.Value) })
	return group.Wait()
}
