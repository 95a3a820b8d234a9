package execute

import (
	"context"
	"strings"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// releasePatience is how long what a deleted object had may stay taken. A load balancer's finalizer holds a Service for minutes.
const releasePatience = 10 * time.Minute

// makeWay follows an apply that was refused because another object has its port, address or host.
// If that one is to be pruned anyway, it goes now: the failure would keep it from ever being pruned.
func (s attempt) makeWay(ctx context.Context, t *plan.Task, refusal *cluster.Fault) (cluster.Result, error) {
	obstacles, err := s.obstacles(ctx, t, refusal)
	switch {
	case err != nil:
		return cluster.Result{}, err
	case len(obstacles) == 0 && s.madeWayFor(t):
		return cluster.Result{}, awaitingRelease(refusal, 5*time.Second) // The allocator or a webhook's cache lags.
	case len(obstacles) == 0:
		return cluster.Result{}, refusal
	}
	result, err := s.rehearse(ctx, t)
	if err != nil {
		return cluster.Result{}, err
	}
	var names []string
	for _, old := range obstacles {
		gone, err := s.prune(ctx, old, cluster.MakeWay)
		if err != nil {
			return cluster.Result{}, err
		}
		if !deleted(gone) {
			f := *refusal
			f.Message += "; " + old.Ref.String() + " is in the way, and stays because " + gone.Note
			return cluster.Result{}, &f
		}
		s.cluster.mark(s.cluster.madeWay, old.Ref.Identity, true)
		names = append(names, old.Ref.String())
	}
	if s.DryRun {
		return cluster.Result{Outcome: result.Outcome, Before: result.Before, After: t.Object.JSON, Note: strings.Join(names, " and ") + " will be pruned first, to make way"}, nil
	}
	return cluster.Result{}, awaitingRelease(refusal, releasePatience)
}

func awaitingRelease(refusal *cluster.Fault, limit time.Duration) *cluster.Fault {
	f := *refusal
	f.Transient, f.RetryFor = true, limit
	return &f
}

// madeWayFor reports whether an object of the task's kind has been pruned early.
func (s attempt) madeWayFor(t *plan.Task) bool {
	for _, old := range s.Plan.Pruned {
		if old.Ref.GroupKind() == t.Ref.GroupKind() && s.cluster.marked(s.cluster.madeWay, old.Ref.Identity) {
			return true
		}
	}
	return false
}

// obstacles returns the objects that are to be pruned, and that the refusal is about.
func (s attempt) obstacles(ctx context.Context, t *plan.Task, refusal *cluster.Fault) (found []*plan.Task, _ error) {
	for _, old := range s.Plan.Pruned {
		if old.Ref.GroupKind() != t.Ref.GroupKind() || old.Namesake || old.Stays != "" {
			continue
		}
		live, err := s.conn.Get(ctx, old.Ref)
		if err != nil {
			return nil, err
		}
		if live == nil || !refusal.Blames(t.Object.JSON, live) {
			continue
		}
		if alias, err := s.alias(ctx, old); err != nil {
			return nil, err
		} else if alias == "" {
			found = append(found, old)
		}
	}
	return found, nil
}

// rehearse finds out, where it can, whether the object will be accepted once its way is clear.
func (s attempt) rehearse(ctx context.Context, t *plan.Task) (cluster.Result, error) {
	trial := cluster.WithoutAllocations(t.Object.JSON)
	if trial == nil {
		return cluster.Result{Outcome: cluster.Created}, nil
	}
	req := s.request(t, trial, t.Object.Hash)
	req.DryRun = true
	return s.applyClaimed(ctx, t.Placement.App, req, func(req cluster.ApplyRequest) (cluster.Result, error) { return s.deliver(ctx, t, req) })
}
