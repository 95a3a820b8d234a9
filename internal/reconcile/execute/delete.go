package execute

import (
	"context"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// Why an object was deleted, beside [appcontext.ReasonRecreated].
const (
	ReasonPruned appcontext.Reason = "Pruned"
	// ReasonDeleted is for an uninstall and for a step.
	ReasonDeleted appcontext.Reason = "Deleted"
)

// Removal is an object that a run has deleted.
type Removal struct {
	Path   appcontext.Path
	Reason appcontext.Reason
	// Object names it, with Secret values hidden.
	Object    string
	HoldsData bool
}

// removed tells of an object that is deleted. What an uninstall or a step deletes is no news, unless it held data.
func (s attempt) removed(t *plan.Task, reason appcontext.Reason, result cluster.Result) {
	name, data := s.nameOf(s.state(t).ref(t).Identity), cluster.HoldsData(t.Ref.GroupKind())
	if result.Note == cluster.ClaimsNote {
		name, data = name+", with its volume claims,", true
	}
	if data || reason != ReasonDeleted {
		s.listener.Removed(Removal{s.pathOf(t), reason, name, data})
	}
}

func (s attempt) pathOf(t *plan.Task) appcontext.Path {
	return appcontext.Path{App: t.Placement.App, Cluster: s.name, Resource: t.Placement.Resource}
}

// delete carries out a Delete node.
func (s attempt) delete(ctx context.Context, t *plan.Task, waiting waiter) (cluster.Result, error) {
	// A bundle's target may be rendered anew within one request, which then prunes what it has sent itself.
	if s.Journal != nil && s.Lineage.Request.Applies() {
		if err := s.outwait(ctx, t.Ref, waiting); err != nil {
			return cluster.Result{}, err
		}
	}
	result, err := s.stillNeeded(ctx, t)
	if err == nil && result.Outcome == "" {
		result, err = s.prune(ctx, t, cluster.Unwanted)
	}
	if err == nil {
		s.change(t, func(state *taskState) { state.deleted = &result })
	}
	return result, err
}

// outwait waits until no earlier apply of an object can still take effect.
func (s attempt) outwait(ctx context.Context, ref cluster.Ref, waiting waiter) error {
	left := s.Inventory.Unsettled(s.name, ref.Identity)
	if left == 0 || s.DryRun {
		return nil
	}
	waiting(appcontext.ReasonDraining, "waiting until no earlier request can create it again")
	return pause.For(ctx, left)
}

// stillNeeded returns a result if an object that is no longer listed must not be deleted, and otherwise a zero one.
func (s attempt) stillNeeded(ctx context.Context, t *plan.Task) (cluster.Result, error) {
	wanted := cluster.Result{Outcome: cluster.Unchanged}
	if t.Namesake {
		if namespaced, err := s.conn.Namespaced(ctx, t.Ref.GroupVersionKind()); err != nil || !namespaced {
			return wanted, err
		}
	}
	if t.Regrouped != nil {
		// Pruning comes after applying, so the wanted object has its receipt.
		if uid, err := s.uidOn(ctx, s.name, t.Ref); err != nil || uid != "" && uid == s.Inventory.Receipt(s.name, *t.Regrouped).UID {
			return wanted, err
		}
	}
	switch alias, err := s.alias(ctx, t); {
	case err != nil:
		return cluster.Result{}, err
	case alias != "":
		kept := cluster.Result{Outcome: cluster.Kept, Note: "it is wanted on " + alias + plan.SameClusterNote}
		return kept, s.Inventory.HandOver(ctx, s.name, alias, t.Ref.Identity)
	}
	if t.Safeguard != "" {
		// One that someone has deleted meanwhile leaves the inventory as any other does.
		if object, err := s.conn.Get(ctx, t.Ref); err != nil || object != nil {
			return cluster.Result{Outcome: cluster.Spared, Note: t.Safeguard}, err
		}
	}
	use, err := s.useOf(ctx, t)
	if err != nil || use == "" {
		return cluster.Result{}, err
	}
	s.Inventory.MarkInUse(s.name, t.Ref.Identity)
	return cluster.Result{Outcome: cluster.Spared, Note: use}, nil
}

// prune asks the cluster to delete an object of the inventory.
func (s attempt) prune(ctx context.Context, t *plan.Task, cause cluster.Cause) (cluster.Result, error) {
	result, err := s.sendDelete(ctx, t, cluster.DeleteRequest{Ref: t.Ref, Cause: cause})
	switch {
	case err != nil || !deleted(result) || s.cluster.marked(s.cluster.madeWay, t.Ref.Identity):
	case s.Lineage.Request.Applies():
		s.removed(t, ReasonPruned, result)
	default:
		s.removed(t, ReasonDeleted, result)
	}
	return result, err
}

// sendDelete completes a request with the lineage's claim, and sends it.
func (s attempt) sendDelete(ctx context.Context, t *plan.Task, req cluster.DeleteRequest) (cluster.Result, error) {
	unlock, err := s.cluster.lock(ctx, req.Identity)
	if err != nil {
		return cluster.Result{}, err
	}
	defer unlock()
	s.cluster.mark(s.cluster.deleted, req.Identity, true)
	req.DryRun = s.DryRun
	return s.write(ctx, func(ctx context.Context) (cluster.Result, error) {
		return s.claimed(ctx, req.Identity, t.Placement.App, owners{}, func(claim cluster.Claim) (cluster.Result, error) {
			req.Claim = claim
			return s.conn.Delete(ctx, req)
		})
	})
}

func deleted(r cluster.Result) bool { return r.Outcome == cluster.Gone || r.Outcome == cluster.Going }
