package execute

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// scopeBudget is how long a branch's head waits for a kind's scope once the
// cluster has answered. A kind that takes longer, as a hanging aggregated API's
// does, is resolved by its own objects, and delays no other.
const scopeBudget = 2 * time.Second

// branch is what one cluster's nodes share.
type branch struct {
	mu     sync.Mutex
	tasks  map[*plan.Task]taskState
	firsts map[manifest.Identity]*plan.Task
	// share has a token for each call in flight.
	share chan struct{}
	// redefined is set once the run has changed a CRD.
	redefined atomic.Bool

	recognition

	// listing guards pods, which has those of each workload that has been asked about.
	listing sync.Mutex
	pods    map[*plan.Task][]unstructured.Unstructured
}

type taskState struct {
	// first is the first task for the same object. It is set, with clusterScoped, once the kind's scope is known.
	first         *plan.Task
	clusterScoped bool
	// synced is set once the inventory in etcd has the object.
	synced bool
	// deleted is set once the task's Delete has succeeded.
	deleted *cluster.Result
	// madeWay is set once it has been pruned ahead of that, and recreating once an apply has deleted it.
	madeWay, recreating bool
}

// ref is the true name of the task's object, as far as that is known.
func (s taskState) ref(t *plan.Task) cluster.Ref {
	ref := t.Ref
	if s.clusterScoped {
		ref.Namespace = ""
	}
	return ref
}

// deletion is how the task's Delete ended. It is zero if that failed, and was passed over.
func (b *branch) deletion(t *plan.Task) cluster.Result {
	return *cmp.Or(b.state(t).deleted, &cluster.Result{})
}

func (b *branch) state(t *plan.Task) taskState {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.tasks[t]
}

func (b *branch) change(t *plan.Task, change func(*taskState)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.tasks == nil {
		b.tasks, b.firsts = map[*plan.Task]taskState{}, map[manifest.Identity]*plan.Task{}
	}
	state := b.tasks[t]
	change(&state)
	b.tasks[t] = state
}

// unrecord follows an object's leaving the inventory, so that it is recorded again before it is next sent.
func (b *branch) unrecord(id manifest.Identity) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for t, state := range b.tasks {
		if state.ref(t).Identity == id {
			state.synced = false
			b.tasks[t] = state
		}
	}
}

// drain waits until the earlier runs' writes to a cluster are over.
func (e *Execution) drain(ctx context.Context, name string, waiting waiter) error {
	if e.DryRun {
		return nil
	}
	return e.Inventory.Open(ctx, name, e.Lineage.Intent(), func() {
		waiting(appcontext.ReasonDraining, "waiting until no request of an earlier run can still take effect")
	})
}

// open heads a branch. It records all the objects whose scope is known with one
// write, so that they need none of their own.
func (s site) open(ctx context.Context, wanted []*plan.Task, waiting waiter) error {
	scopes, err := s.probe(ctx, wanted)
	if err != nil {
		return err
	}
	if s.Lineage.Request.Operation == appcontext.Read {
		return nil
	}
	if err := s.drain(ctx, s.name, waiting); err != nil {
		return err
	}
	var known []*plan.Task
	for _, t := range wanted {
		namespaced, ok := scopes[t.Ref.GroupVersionKind()]
		if t.Defined != nil {
			namespaced, ok = t.Defined.Namespaced, true
		}
		if ok {
			if err := s.record(ctx, t, namespaced); err != nil {
				return err
			}
			known = append(known, t)
		}
	}
	return s.sync(ctx, known...)
}

// probe reaches the cluster, and meanwhile learns the scopes that it can.
func (s site) probe(ctx context.Context, wanted []*plan.Task) (map[schema.GroupVersionKind]bool, error) {
	lookups, cancel := context.WithCancel(ctx)
	var group errgroup.Group
	defer func() {
		cancel()
		_ = group.Wait()
	}()
	var mu sync.Mutex
	asked, scopes := map[schema.GroupVersionKind]bool{}, map[schema.GroupVersionKind]bool{}
	for _, t := range wanted {
		kind := t.Ref.GroupVersionKind()
		if asked[kind] || t.Defined != nil {
			continue
		}
		asked[kind] = true
		group.Go(func() (err error) {
			// A failure comes again when the kind's own objects ask.
			defer cluster.Survive(&err)
			namespaced, err := s.conn.Namespaced(lookups, kind)
			if err == nil {
				mu.Lock()
				defer mu.Unlock()
				scopes[kind] = namespaced
			}
			return err
		})
	}
	if err := s.ask(ctx, s.lane, s.conn.Conn); err != nil {
		return nil, err
	}
	defer time.AfterFunc(scopeBudget, cancel).Stop()
	_ = group.Wait()
	return scopes, nil
}

// record resolves a task's name, and puts it in the inventory.
func (s site) record(ctx context.Context, t *plan.Task, namespaced bool) error {
	ref := taskState{clusterScoped: !namespaced}.ref(t)
	var first *plan.Task
	s.change(t, func(state *taskState) {
		if known := s.firsts[ref.Identity]; known == nil || known.Extra && !t.Extra {
			s.firsts[ref.Identity] = t
		}
		first = s.firsts[ref.Identity]
		state.first, state.clusterScoped = first, !namespaced
	})
	if err := s.Inventory.Record(ctx, s.name, ref.Identity, first.Placement); err != nil {
		return err
	}
	if ref != t.Ref {
		s.Inventory.Resolve(s.name, t.Ref.Identity, ref.Identity)
	}
	return nil
}

func (s site) sync(ctx context.Context, tasks ...*plan.Task) error {
	if err := s.Sync(ctx); err != nil {
		return err
	}
	for _, t := range tasks {
		s.change(t, func(state *taskState) { state.synced = true })
	}
	return nil
}

// recorded returns once the task's object is in the inventory in etcd, and may be sent.
func (s site) recorded(ctx context.Context, t *plan.Task) (taskState, error) {
	if !s.state(t).synced {
		namespaced, err := s.conn.Namespaced(ctx, t.Ref.GroupVersionKind())
		if err != nil {
			return taskState{}, err
		}
		if err := s.record(ctx, t, namespaced); err != nil {
			return taskState{}, err
		}
		if err := s.sync(ctx, t); err != nil {
			return taskState{}, err
		}
	}
	state := s.state(t)
	if first := state.first; first.Object.Hash != t.Object.Hash && !t.Extra {
		return taskState{}, &cluster.Fault{Reason: appcontext.ReasonDuplicate, Message: fmt.Sprintf(
			"%s of %s declares it with other content; make the two equal, or keep one", first.Placement.Resource, first.Placement.App)}
	}
	return state, nil
}
