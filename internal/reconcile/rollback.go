package reconcile

import (
	"errors"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// reasonNotRolledBack is the event for an automatic rollback that could not happen.
const reasonNotRolledBack appcontext.Reason = "NotRolledBack"

// errRollBack stops a run whose rollout has failed, and is to be rolled back.
type errRollBack struct{ subject, why string }

func (e errRollBack) Error() string { return e.subject + " has stopped: " + e.why }

// rollBack makes the revision that undoes the run's, unless another request has come first.
func (w *worker) rollBack(r *run, cause errRollBack) error {
	r.log.Warn(cause.Error())
	r.mu.Lock()
	r.endPlans("the rollout has stopped")
	r.mu.Unlock()
	if err := w.writer.Flush(w.life); err != nil {
		return err
	}
	current, err := w.Store.Find(w.life, string(r.lineage.Head.Context))
	if err != nil {
		return err
	}
	if !current.Current() || current.Lineage.Request.Run != r.lineage.Request.Run {
		return store.ErrSuperseded
	}
	outcome := r.lineage.Request.Working()
	outcome.State, outcome.Reason, outcome.Message = appcontext.Failed, appcontext.ReasonRolloutStopped, cause.Error()
	way, err := w.WayBack(w.life, current, r.lastGood, "")
	if err == nil {
		_, err = w.GoBack(w.life, current, way, store.Ask{Outcome: outcome, Origin: state.Origin{Automatic: true}})
	}
	switch {
	case err == nil:
		w.measured.Ended(outcome)
	case errors.Is(err, kv.ErrGuard):
		return store.ErrSuperseded // If the request still stands, its run finds the rollout stopped, and comes here again.
	case errors.As(err, new(revise.NoWayBack)):
		w.noWayBack = err
	}
	return err
}

// explainNoRollback adds to a run's final status, and to its events, why a
// rollout that has stopped was not rolled back as its app file asks.
func (w *worker) explainNoRollback(r *run, final appcontext.Status) appcontext.Status {
	for _, ro := range r.rollouts {
		if w.noWayBack == nil || !r.rollsBack(ro) || ro.status.Stopped == "" {
			continue
		}
		message := "it was not rolled back, because " + manifest.NewRedactor(nil, r.content.Spec.Secrets()...).Hide(manifest.Identity{}, w.noWayBack.Error())
		r.log.WithField("reason", reasonNotRolledBack).Warn("the rollout has stopped, and " + message)
		r.tell(store.Event{Reason: reasonNotRolledBack, Message: "the rollout has stopped, and " + message, Warning: true, Path: ro.path()})
		final.Message += "; " + message
		break
	}
	return final
}
