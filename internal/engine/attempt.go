package engine

import (
	"cmp"
	"context"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/manifest"
	"github.com/mcsync/mcsync/internal/plan"
)

// schemaPatience covers an API server that still judges by a CRD's old schema.
// Nothing shows when it has the new one: the CRD stays Established throughout.
const schemaPatience = 5 * time.Second

// waiter tells the observer what a node waits for.
type waiter func(reason appcontext.Reason, message string)

func (e *Execution) attempt(ctx context.Context, step plan.Step, waiting waiter) (cluster.Result, error) {
	if step.Action == plan.Reject {
		return cluster.Result{}, &cluster.Fault{Reason: appcontext.ReasonInvalid, Message: step.Task.Err.Error()}
	}
	b := &e.branches[step.Branch]
	if step.Action == plan.Vanish {
		if deleted := b.state(step.Task).deleted; deleted.Outcome != cluster.Going || e.DryRun {
			return deleted, nil
		}
	}
	name := e.Plan.Branches[step.Branch].Cluster
	conn, err := e.Clusters.Connect(cluster.Target{Name: name, Tenant: e.Tenant})
	if err != nil {
		return cluster.Result{}, err
	}
	s := site{Execution: e, branch: b, name: name, conn: conn}
	switch step.Action {
	case plan.Open:
		return cluster.Result{}, s.open(ctx, e.Plan.Branches[step.Branch].Wanted, waiting)
	case plan.Apply:
		return s.apply(ctx, step.Task)
	case plan.Establish:
		return cluster.Result{}, s.await(ctx, step.Task.Ref, cluster.Established, waiting)
	case plan.Delete:
		return s.delete(ctx, step.Task)
	default:
		uid := b.state(step.Task).deleted.Receipt.UID
		return cluster.Result{Outcome: cluster.Gone}, s.await(ctx, step.Task.Ref, cluster.Vanished(uid), waiting)
	}
}

// site is an execution on one cluster, for one attempt.
type site struct {
	*Execution
	*branch
	name string
	conn cluster.Conn
}

func (s site) claim(id manifest.Identity, app string) cluster.Claim {
	lineage := string(s.Lineage.ID)
	return cluster.Claim{Owner: s.Owner, Label: cluster.Label(lineage, app), Lineage: lineage, Receipt: s.Inventory.Receipt(s.name, id)}
}

// write makes a call that may change the cluster, and accounts for it.
func (s site) write(ctx context.Context, call func(context.Context) (cluster.Result, error)) (cluster.Result, error) {
	if s.DryRun {
		return call(ctx)
	}
	unsure := true // if the call panics
	done := s.Inventory.Call(s.name)
	defer func() { done(unsure) }()
	result, err := call(cluster.WithPermit(s.CallContext, func() error { return cmp.Or(context.Cause(ctx), s.Permit()) }))
	unsure = err != nil && cluster.AsFault(err).Unsure
	return result, err
}

func (s site) apply(ctx context.Context, t *plan.Task) (cluster.Result, error) {
	state, err := s.recorded(ctx, t)
	if err != nil {
		return cluster.Result{}, err
	}
	// Where two apps declare one object, the first one's label and policy count.
	first := state.first
	req := cluster.ApplyRequest{
		Ref: state.ref, Manifest: t.Object.JSON, Hash: t.Object.Hash,
		TakeOver: first.Policy.TakeOver, Recreate: first.Policy.Recreate, DryRun: s.DryRun,
	}
	return s.write(ctx, func(ctx context.Context) (cluster.Result, error) {
		req.Claim = s.claim(req.Identity, first.Placement.App)
		result, err := s.conn.Apply(ctx, req)
		if err == nil {
			s.Inventory.SetReceipt(s.name, req.Identity, result.Receipt)
			if req.IsCRD() && result.Outcome == cluster.Configured {
				s.redefined.Store(true)
			}
		} else if f := *cluster.AsFault(err); f.Reason == appcontext.ReasonInvalid && t.Defined != nil && s.redefined.Load() {
			f.Transient, f.Patience = true, schemaPatience
			return result, &f
		}
		return result, err
	})
}

func (s site) delete(ctx context.Context, t *plan.Task) (cluster.Result, error) {
	result, err := s.write(ctx, func(ctx context.Context) (cluster.Result, error) {
		if t.Namesake {
			if namespaced, err := s.conn.Namespaced(ctx, t.Ref.GroupVersionKind()); err != nil || !namespaced {
				return cluster.Result{Outcome: cluster.Unchanged}, err
			}
		}
		return s.conn.Delete(ctx, cluster.DeleteRequest{Ref: t.Ref, Claim: s.claim(t.Ref.Identity, t.Placement.App), DryRun: s.DryRun})
	})
	if err == nil {
		s.change(t, func(state *taskState) { state.deleted = result })
	}
	return result, err
}

func (s site) await(ctx context.Context, ref cluster.Ref, condition cluster.Condition, waiting waiter) error {
	if s.DryRun {
		return nil
	}
	limited := ctx
	if s.WaitLimit > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, s.WaitLimit)
		defer cancel()
	}
	var awaited string
	for object, err := range s.conn.Watch(limited, ref) {
		if err != nil && limited.Err() != nil && ctx.Err() == nil {
			return &cluster.Fault{Reason: appcontext.ReasonTimeout, Message: cmp.Or(awaited, "the cluster did not answer")}
		}
		if err != nil {
			return err
		}
		now, err := condition(object)
		if err != nil || now == "" {
			return err
		}
		if now != awaited {
			awaited = now
			waiting(appcontext.ReasonWaiting, awaited)
		}
	}
	panic("a watch ended without an error")
}

// Identity is a task's object, without a namespace if the kind is known to have none.
func (e *Execution) Identity(step plan.Step) manifest.Identity {
	if state := e.branches[step.Branch].state(step.Task); state.first != nil {
		return state.ref.Identity
	}
	return step.Task.Ref.Identity
}

// Describe is the one way from a cluster's words to a status or a log: it names
// the step's object, and hides Secret values.
func (e *Execution) Describe(step plan.Step, message string) string {
	switch {
	case step.Task == nil:
		return e.Plan.Redactor.Redact(manifest.Identity{}, message)
	case step.Action == plan.Reject:
		return step.Task.Placement.Resource + ": " + e.Plan.Redactor.Redact(manifest.Identity{}, message)
	}
	id := e.Identity(step)
	return id.String() + ": " + e.Plan.Redactor.Redact(id, message)
}
