package store

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

var (
	// ErrSuperseded reports that a request is no longer the thing to do: there is a
	// newer request, or its context or its lease is gone. [Claim.Work] tells which.
	ErrSuperseded = errors.New("the run was superseded")
	// ErrTooLarge reports that etcd would refuse a write however often it was tried.
	ErrTooLarge = rpctypes.ErrRequestTooLarge
	// ErrStopped reports that the context's stop flag is set.
	ErrStopped = errors.New("the run was cancelled")
)

// Claim is one server's hold on one role of a lineage, from when it takes it until it gives it back or loses its lease.
type Claim struct {
	store   *Store
	role    Role
	lease   clientv3.LeaseID
	lineage appcontext.ID
	// held is true only of this claim, so that no write of an earlier one, even
	// of the same session, can land late.
	held    clientv3.Cmp
	claimed int64
	// lastEvent is the number of the last event in its role's ring, or 0 until it is read.
	lastEvent int64
	// presence is an observer's key in the context, which must not outlive the claim.
	presence string
	// turns is shared by the session's claims of this role.
	turns chan struct{}
	turn  turn
}

// Release gives the role back unfinished, if it is still held.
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

// lastWorkerKey is written with each claim to a lineage's work, and outlasts it. Its version counts those claims.
func lastWorkerKey(id appcontext.ID) string { return "/mcsync/worker/" + string(id) }

// Epoch tells one claim to a lineage's work from the others.
type Epoch struct{ created, count int64 }

// Follows reports whether nobody has worked on the lineage between an earlier claim and this one.
func (e Epoch) Follows(earlier Epoch) bool {
	return e.created == earlier.created && e.count == earlier.count+1
}

// WorkClaim is a lineage's request and tasks in the hands of its worker. Each of
// its writes compares the claim, the request's revision and the context's root.
type WorkClaim struct {
	Lineage state.Lineage
	Epoch   Epoch
	// Finished is set if the request had ended, so that there are only tasks. Tasks says since when.
	Finished bool
	Tasks    Tasks
	// Pending are the tasks that were there when this was read.
	Pending []Task
	// Stopped is the stop flag, and Orphaned the absence of the context, at that moment.
	Stopped, Orphaned bool

	store *Store
	claim *Claim
	fence []clientv3.Cmp
	// readAt is the revision of that moment, and lineageAt the one at which Lineage was written.
	readAt, lineageAt int64
	// steered is the lineage as of lineageAt, if it has been read again.
	steered *state.Lineage
	// taken is the revision of the last task that the run has taken in.
	taken   int64
	watcher clientv3.Watcher
}

// Work reads the newest request. It returns nil when the lineage is no longer held.
func (t *Claim) Work(ctx context.Context) (*WorkClaim, error) {
	return kv.Reread(func() (*WorkClaim, error) { return t.readWork(ctx) })
}

func (t *Claim) readWork(ctx context.Context) (*WorkClaim, error) {
	if err := t.nextTurn(ctx); err != nil {
		return nil, err
	}
	id := t.lineage
	snapshot := kv.At(t.store.etcd, 0)
	values, err := t.store.get(ctx, snapshot, lineageKey(id), requestKey(id), tasksKey(id), leaseKey(id), lastWorkerKey(id))
	if err != nil || values[leaseKey(id)].GetModRevision() != t.claimed {
		return nil, err
	}
	request, tasks, worker := values[requestKey(id)], values[tasksKey(id)], values[lastWorkerKey(id)]
	sameRequest := kv.Unchanged(requestKey(id), request.GetModRevision())
	if request == nil && tasks == nil || values[lineageKey(id)] == nil {
		// Someone has deleted our records by hand.
		_, err := kv.Write(ctx, t.store.etcd, []clientv3.Cmp{t.held, sameRequest}, nil, deletePrefix(Work.prefix(id)), clientv3.OpDelete(lastWorkerKey(id)))
		return nil, err
	}
	wc := &WorkClaim{
		Epoch: Epoch{worker.GetCreateRevision(), worker.GetVersion()}, Finished: request == nil,
		store: t.store, claim: t, readAt: snapshot.Revision(), lineageAt: values[lineageKey(id)].ModRevision, watcher: t.turn,
	}
	if wc.Lineage, err = parse[state.Lineage](values[lineageKey(id)]); err != nil {
		return nil, err
	}
	if tasks != nil {
		wc.Tasks, _ = parse[Tasks](tasks) // Its value only dates them.
		if wc.Pending, err = wc.readTasks(ctx, snapshot); err != nil {
			return nil, err
		}
	}
	head := wc.Lineage.Head.Context
	flags, err := snapshot.Get(ctx, head.Key(), head.StopFlagKey())
	if err != nil {
		return nil, err
	}
	wc.Stopped, wc.Orphaned = stopFlagSet(flags[head.StopFlagKey()].GetValue()), flags[head.Key()] == nil
	root := clientv3.Compare(clientv3.CreateRevision(head.Key()), "=", flags[head.Key()].GetCreateRevision())
	wc.fence = []clientv3.Cmp{t.held, sameRequest, root, t.store.sameFormat}
	return wc, nil
}

// readTasks gives one that is broken no kind. It then asks for nothing, and is deleted with the others.
func (wc *WorkClaim) readTasks(ctx context.Context, snapshot *kv.Snapshot) (tasks []Task, _ error) {
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: taskPrefix(wc.Lineage.ID)}) {
		if err != nil {
			return nil, err
		}
		task, _ := parseTask(pair)
		tasks = append(tasks, task)
	}
	return tasks, nil
}

// Take notes that the run will see to a task before it ends.
func (wc *WorkClaim) Take(t Task) { wc.taken = max(wc.taken, t.revision) }

// Steered reads the lineage again, for what people have asked of it by now.
func (wc *WorkClaim) Steered(ctx context.Context) (state.Lineage, error) {
	key := lineageKey(wc.Lineage.ID)
	values, err := kv.At(wc.store.etcd, 0).Get(ctx, key)
	if err != nil {
		return state.Lineage{}, err
	}
	now, err := parse[state.Lineage](values[key])
	if err != nil || now.Request.Run != wc.Lineage.Request.Run {
		return now, cmp.Or(err, ErrSuperseded)
	}
	wc.steered = &now
	wc.lineageAt = values[key].ModRevision
	return now, nil
}

func (wc *WorkClaim) write(ctx context.Context, ops iter.Seq[clientv3.Op], last ...clientv3.Op) error {
	_, err := kv.WriteSeq(ctx, wc.store.etcd, wc.fence, ops, last...)
	return supersededIfRefused(err)
}

// writeLineage is write with the lineage's record among the last. It fails if someone has steered a rollout since that was read.
func (wc *WorkClaim) writeLineage(ctx context.Context, ops iter.Seq[clientv3.Op], lineage state.Lineage, last ...clientv3.Op) error {
	key := lineageKey(lineage.ID)
	revision, err := kv.WriteSeq(ctx, wc.store.etcd, append(slices.Clip(wc.fence), kv.Unchanged(key, wc.lineageAt)), ops, append(last, put(key, lineage))...)
	if err == nil {
		wc.lineageAt = revision
	}
	return supersededIfRefused(err)
}

func supersededIfRefused(err error) error {
	if errors.Is(err, kv.ErrGuard) {
		return ErrSuperseded
	}
	return err
}

// Ending is how a run has ended.
type Ending struct {
	Status appcontext.Status
	// Unpruned is the status of what is no longer wanted and is still on a cluster. It is zero if there is nothing of the kind.
	Unpruned appcontext.Status
	// Cancelled is set if the stop flag has ended it.
	Cancelled bool
	// Inventoried is set if the inventory now has what the original rsync may have sent.
	Inventoried bool
	// Unproven keeps a revision from being good, although all that there was to apply is applied.
	Unproven bool
}

// finish ends the request, the tasks that were taken, and the claim, in the transaction that writes the final status.
func (wc *WorkClaim) finish(ctx context.Context, ops iter.Seq[clientv3.Op], end Ending) error {
	lineage, final := *cmp.Or(wc.steered, &wc.Lineage), end.Status
	id, head := lineage.ID, lineage.Head.Context
	noneNewer := clientv3.Compare(clientv3.ModRevision(taskPrefix(id)), "<", wc.taken+1).WithPrefix()
	last := []clientv3.Op{clientv3.OpDelete(requestKey(id)), clientv3.OpDelete(leaseKey(id))}
	if !wc.Orphaned {
		last = append(last, wc.store.putStatus(head, final))
	}
	succeeded := final.State == appcontext.Instantiated
	if lineage.Name != "" && succeeded && !end.Unproven {
		last = append(last, markGood(head), settleUses(lineage, lineage.Head.Uses))
	} else if lineage.Name != "" && final.State == appcontext.Terminated {
		last = append(last, settleUses(lineage, state.Uses{}))
	}
	// If only a triggered plan was cancelled, the context is to be kept up as before. A changed value may have waited for that plan.
	goesOn := wc.Finished && succeeded && end.Cancelled
	if goesOn {
		last = append(last, put(head.StopFlagKey(), false))
	}
	if goesOn && !lineage.Head.Uses.IsZero() {
		last = append(last, addTasks(id, "", Task{Kind: TaskValues})...)
	} else {
		last = append(last, kv.When(noneNewer, dropTasks(id)...))
	}
	if outcome := lineage.Head.Outcome; wc.Finished && outcome.State == final.State && outcome.Reason == final.Reason {
		return wc.write(ctx, ops, last...)
	}
	if !wc.Finished || !succeeded {
		last = append(append(last, endedEvent(lineage, final)), wc.store.notifyFailure(lineage, final)...)
	}
	if lineage.Replaced != "" {
		last = append(last, wc.store.settleReplaced(lineage, end.Unpruned))
		lineage.Replaced, lineage.ReplacedAs = "", ""
	}
	if lineage.Request.Applies() {
		lineage.Head.Outcome = final
	}
	if end.Inventoried {
		lineage.Inherited = ""
	}
	return wc.writeLineage(ctx, ops, lineage, last...)
}

// Abort fails the request without a run, and drops its tasks. The inventory's changes, if it could be read, are written all the same.
func (wc *WorkClaim) Abort(ctx context.Context, inventory *Inventory, reason appcontext.Reason, message string) error {
	end := Ending{Status: wc.Lineage.Request.Working(), Unpruned: appcontext.Status{State: appcontext.Pending, Message: message}}
	end.Status.State, end.Status.Reason, end.Status.Message = appcontext.Failed, reason, message
	for _, t := range wc.Pending {
		wc.Take(t)
	}
	blocked, err := wc.blockTargets(ctx, reason, message)
	if err != nil {
		return err
	}
	if inventory == nil {
		return wc.finish(ctx, slices.Values(blocked), end)
	}
	inventory.CloseAll()
	changes := inventory.Changes()
	err = wc.finish(ctx, changes.around(slices.Values(blocked)), end)
	if err != nil {
		changes.undo()
	}
	return err
}

// Follow passes on the tasks that come later, until the run should end early. It then
// says why: [ErrSuperseded], [ErrStopped], or the failure of a watch.
func (wc *WorkClaim) Follow(ctx context.Context, take func([]Task)) error {
	err := wc.watch(ctx, wc.readAt, take)
	// A watch that reconnects after a compaction cannot tell what it has missed, so the keys themselves must.
	for kv.IsCompacted(err) {
		var revision int64
		if revision, err = wc.recheck(ctx, take); err == nil {
			err = wc.watch(ctx, revision, take)
		}
	}
	return err
}

// recheck returns a revision at which the run was still to go on, or else why it is not.
func (wc *WorkClaim) recheck(ctx context.Context, take func([]Task)) (int64, error) {
	snapshot, stopFlag := kv.At(wc.store.etcd, 0), wc.Lineage.Head.Context.StopFlagKey()
	values, err := snapshot.Get(ctx, stopFlag)
	if err != nil {
		return 0, err
	}
	// A transaction with no operations only compares the fence.
	if err := wc.write(ctx, noOps); err != nil {
		return 0, err
	}
	if stopFlagSet(values[stopFlag].GetValue()) {
		return 0, ErrStopped
	}
	tasks, err := wc.readTasks(ctx, snapshot)
	take(tasks)
	return snapshot.Revision(), err
}

// watch is [WorkClaim.Follow] for what happens after a revision.
func (wc *WorkClaim) watch(ctx context.Context, after int64, take func([]Task)) error {
	id, head := wc.Lineage.ID, wc.Lineage.Head.Context
	group, ctx := errgroup.WithContext(ctx)
	on := func(key string, why error, match func(*clientv3.Event) bool) {
		group.Go(func() error { return until(ctx, wc.watcher, key, after, why, match) })
	}
	on(head.Key(), ErrSuperseded, func(e *clientv3.Event) bool { return e.Type == clientv3.EventTypeDelete })
	on(head.StopFlagKey(), ErrStopped, func(e *clientv3.Event) bool { return stopFlagSet(e.Kv.Value) })
	group.Go(func() error {
		for events, err := range kv.Watch(ctx, wc.watcher, Work.prefix(id), after, clientv3.WithPrefix()) {
			if err != nil {
				return err
			}
			var tasks []Task
			for _, e := range events {
				switch key := string(e.Kv.Key); {
				case key == requestKey(id) || key == leaseKey(id):
					return ErrSuperseded
				case key != tasksKey(id) && e.Type == clientv3.EventTypePut:
					task, _ := parseTask(e.Kv)
					tasks = append(tasks, task)
				}
			}
			take(tasks)
		}
		return ctx.Err()
	})
	return group.Wait()
}
