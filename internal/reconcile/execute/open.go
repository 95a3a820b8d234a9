package execute

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// scopeBudget is how long a plan's Open node waits for a kind's scope once the
// cluster has answered. A kind that takes longer, as a hanging aggregated API's
// does, is resolved by its own objects, and delays no other.
const scopeBudget = 2 * time.Second

// taskStates is what a pass has learnt of its objects.
type taskStates struct {
	mu    sync.Mutex
	tasks map[*plan.Task]taskState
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
	// recreating is set once an apply has deleted it, to make it again.
	recreating bool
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
func (ts *taskStates) deletion(t *plan.Task) cluster.Result {
	return *cmp.Or(ts.state(t).deleted, &cluster.Result{})
}

func (ts *taskStates) state(t *plan.Task) taskState {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return ts.tasks[t]
}

func (ts *taskStates) change(t *plan.Task, change func(*taskState)) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if ts.tasks == nil {
		ts.tasks = map[*plan.Task]taskState{}
	}
	state := ts.tasks[t]
	change(&state)
	ts.tasks[t] = state
}

// unrecord follows an object's leaving the inventory, so that it is recorded again before it is next sent.
func (ts *taskStates) unrecord(id manifest.Identity) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	for t, state := range ts.tasks {
		if state.ref(t).Identity == id {
			state.synced = false
			ts.tasks[t] = state
		}
	}
}

// drain waits until the earlier runs' writes to the cluster are over.
func (s attempt) drain(ctx context.Context, waiting waiter) error {
	if s.DryRun {
		return nil
	}
	return s.Inventory.Open(ctx, s.name, s.Lineage.Intent(), func() {
		waiting(appcontext.ReasonDraining, "waiting until no request of an earlier run can still take effect")
	})
}

// open heads a plan. It records all the objects whose scope is known with one write, so that they need none of their own.
func (s attempt) open(ctx context.Context, greet bool, waiting waiter) error {
	wanted := s.Plan.Wanted
	scopes, err := s.probe(ctx, greet, wanted)
	if err != nil || s.Lineage.Request.Operation == appcontext.Read || len(wanted) == 0 && s.cluster.opened.Load() {
		return err
	}
	if err := s.drain(ctx, waiting); err != nil {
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
	if err := s.sync(ctx, known...); err != nil {
		return err
	}
	s.cluster.opened.Store(ctx.Err() == nil)
	return nil
}

// probe reaches the cluster, and meanwhile learns the scopes that it can.
func (s attempt) probe(ctx context.Context, greet bool, wanted []*plan.Task) (map[schema.GroupVersionKind]bool, error) {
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
	recognise := s.recognise
	if greet {
		recognise = s.greet
	}
	if err := recognise(ctx, s.conn.Conn); err != nil {
		return nil, err
	}
	defer time.AfterFunc(scopeBudget, cancel).Stop()
	_ = group.Wait()
	return scopes, nil
}

// record resolves a task's name, and puts it in the inventory.
func (s attempt) record(ctx context.Context, t *plan.Task, namespaced bool) error {
	ref := taskState{clusterScoped: !namespaced}.ref(t)
	first := t
	isSame := func(rival *plan.Task) bool { return !namespaced || rival.Ref.Namespace == ref.Namespace }
	if i := slices.IndexFunc(t.Rivals, isSame); i >= 0 {
		first = t.Rivals[i]
	}
	s.change(t, func(state *taskState) { state.first, state.clusterScoped = first, !namespaced })
	if err := s.Inventory.Record(ctx, s.name, ref.Identity, first.Placement); err != nil {
		return err
	}
	s.noteUnconfirmed(t, ref)
	if ref != t.Ref {
		s.Inventory.Resolve(s.name, t.Ref.Identity, ref.Identity)
	}
	return nil
}

func (s attempt) sync(ctx context.Context, tasks ...*plan.Task) error {
	if err := s.Sync(ctx); err != nil {
		return err
	}
	for _, t := range tasks {
		s.change(t, func(state *taskState) { state.synced = true })
	}
	return nil
}

// recorded returns once the task's object is in the inventory in etcd, and may be sent.
func (s attempt) recorded(ctx context.Context, t *plan.Task) (taskState, error) {
	if t.Restores {
		// The plan has taken its name and its placement from the inventory.
		s.change(t, func(state *taskState) { state.first, state.synced = t, true })
	}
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
