package rsync

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
)

// Steered is the answer to a pause, a resume or a promotion.
type Steered struct {
	Context Context
	// Rollouts are those that it applied to, as they stand after it.
	Rollouts []Rollout
	// Changed is false if they were all as asked already.
	Changed bool
}

// PauseRollout lets no more clusters have their turn in an app's rollout, or with "" in every
// app's. Those that have begun go on. The pause holds later revisions too, until a resume, a
// promotion, a rollback or an uninstall.
func (s *Synchronizer) PauseRollout(ctx context.Context, ref, app string) (Steered, error) {
	return s.steer(ctx, ref, app, nil, "Paused", setPaused(true))
}

// ResumeRollout undoes [Synchronizer.PauseRollout].
func (s *Synchronizer) ResumeRollout(ctx context.Context, ref, app string) (Steered, error) {
	return s.steer(ctx, ref, app, nil, "Resumed", setPaused(false))
}

func setPaused(paused bool) steering {
	return func(_ store.LineageSnapshot, c course, asked *state.Steering) string {
		if r := c.rollout(); r.StopMessage != "" {
			return hasStopped(r)
		}
		asked.Paused = paused
		return ""
	}
}

func hasStopped(r Rollout) string {
	return "has stopped: " + r.StopMessage + "; retry it, apply a fix, or roll back"
}

// PromoteOptions are the options of [Synchronizer.PromoteRollout].
//
// A promotion with a Step, or with All and IfRevision, is safe to repeat. If its step is open
// already, it succeeds and changes nothing, so it does not end a pause that came after it.
type PromoteOptions struct {
	// All opens the last step, and not only the next.
	All bool
	// IfRevision, if set, refuses unless this is the current revision.
	IfRevision *int64
	// Step is the step to open, from 1. The default is [Rollout.NextStep]. It excludes All.
	Step int
}

// PromoteRollout opens the next step of an app's rollout, or with "" of every app's, whatever
// the health of the clusters so far. It resumes a rollout that is paused: if the
// pause has kept a whole step from beginning, that step is the next. It ends a soak and checks, but gets round no approval.
func (s *Synchronizer) PromoteRollout(ctx context.Context, ref, app string, options PromoteOptions) (Steered, error) {
	switch {
	case options.Step < 0:
		return Steered{}, invalidError("a rollout's steps count from 1")
	case options.Step > 0 && options.All:
		return Steered{}, invalidError("a promotion opens either one step or all of them")
	}
	return s.steer(ctx, ref, app, options.IfRevision, "Promoted", options.promote)
}

func (o PromoteOptions) promote(st store.LineageSnapshot, c course, asked *state.Steering) (refusal string) {
	r := c.rollout()
	step := cmp.Or(o.Step, r.NextStep)
	if o.All {
		step = r.StepCount
	}
	repeatable := o.Step > 0 || o.All && o.IfRevision != nil
	switch {
	case step > r.StepCount:
		return fmt.Sprintf("has no step %d; its last is step %d", step, r.StepCount)
	case repeatable && isOpen(step, r, c.number(asked.Position)):
		return ""
	case r.StopMessage != "":
		return hasStopped(r)
	case r.Passed && r.Total == 0:
		return "has nothing to do: this revision changes none of its clusters"
	case r.Passed:
		return "has passed its last gate, so there is no step to open"
	case !st.Running && st.Status.State == appcontext.Failed:
		return fmt.Sprintf("is not under way: the run has ended (%s); retry it first", st.Status.Reason)
	case c.unapproved(c.group()):
		return fmt.Sprintf("waits for the approval of stage %s, which a promotion does not get round", c.Stage(c.group().Stage).Name)
	case r.Step == r.StepCount && (r.StageState == StageSoaking || r.StageState == StageChecking) && o.Step == 0:
		*asked = state.Steering{Position: state.Position{GroupID: spec.GroupID{Stage: len(c.Stages) + 1}}}
		return ""
	case r.Step == r.StepCount && !r.Paused:
		return "is at its last step, which is open to every cluster"
	}
	// The step is recorded even if the rollout is there already, so that its gate is not asked again.
	*asked = state.Steering{Position: c.steps()[step-1]}
	return ""
}

// isOpen reports whether a gate or an earlier promotion has opened a step, which counts from 1.
// A step that a gate has opened is not open while it takes a promotion or a resume to go on with it.
func isOpen(step int, r Rollout, promotedTo int) bool {
	promoted := promotedTo > 1 && step <= promotedTo
	held := r.Paused && step == r.NextStep && !r.Passed
	return promoted || step <= r.Step && !held
}

// steering changes what is asked of one rollout, or says why it cannot.
type steering func(store.LineageSnapshot, course, *state.Steering) (refusal string)

// steer passes over the rollouts that refuse, unless all do.
func (s *Synchronizer) steer(ctx context.Context, ref, app string, ifRevision *int64, reason appcontext.Reason, change steering) (Steered, error) {
	var result Steered
	c, err := s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		result = Steered{}
		if ifRevision != nil && *ifRevision != st.Lineage.Head.Number {
			return st, otherRevision(st, *ifRevision, "promoted")
		}
		current, err := s.steerable(ctx, st, "rollout")
		if err != nil {
			return st, err
		}
		rollouts, err := rollingOut(st, current, app)
		if err != nil {
			return st, err
		}
		asked := map[string]state.Steering{}
		maps.Copy(asked, st.Lineage.Head.Steering)
		st.Lineage.Head.Steering = asked

		var refusals, news []string
		for _, rollout := range rollouts {
			status, err := s.store.Rollout(ctx, st.Context, rollout.Name)
			if err != nil {
				return st, err
			}
			if status.Stopped != "" {
				status.Stopped = hider(current.Secrets())(status.Stopped)
			}
			c, before := newCourse(st.Lineage, rollout, status), asked[rollout.Name].In(status)
			next := before
			if refusal := change(st, c, &next); refusal != "" {
				refusals = append(refusals, rollout.Subject()+" "+refusal)
				continue
			}
			next.Wave = status.Wave
			asked[rollout.Name] = next
			after := c.rollout()
			result.Rollouts = append(result.Rollouts, after)
			if next != before {
				news = append(news, fmt.Sprintf("%s, at step %d of %d", rollout.Subject(), after.Step, after.StepCount))
			}
		}
		if len(result.Rollouts) == 0 {
			return st, refusedError(st.Lineage.Name + ": " + strings.Join(refusals, ". Also, "))
		}
		if result.Changed = len(news) > 0; !result.Changed {
			return st, nil
		}
		return st, s.store.Steer(ctx, st, nil, store.Event{Reason: reason, Message: strings.Join(news, "; "), Path: appcontext.Path{App: app}})
	})
	if err != nil {
		return Steered{}, err
	}
	result.Context = c
	return result, nil
}

// otherRevision refuses a promotion or an approval that was meant for a revision which is not the current one.
func otherRevision(st store.LineageSnapshot, wanted int64, verb string) error {
	head := st.Lineage.Head
	if wanted > head.Number {
		return revise.Refuse(st, fmt.Sprintf("has no revision %d: it is at revision %d, so nothing was %s", wanted, head.Number, verb))
	}
	cause := "an apply"
	if head.RollbackTo != 0 {
		cause = fmt.Sprintf("a rollback to revision %d", head.RollbackTo)
	}
	return revise.Refuse(st, fmt.Sprintf("is no longer at revision %d: %s has made revision %d, so nothing was %s; look at that revision's rollout first", wanted, cause, head.Number, verb))
}

// rollingOut returns the named app's rollout, or with "" all.
func rollingOut(st store.LineageSnapshot, current *spec.Revision, app string) ([]spec.NamedRollout, error) {
	if app != "" {
		if err := checkApp(st, current, app); err != nil {
			return nil, err
		}
	}
	rollouts := slices.DeleteFunc(rolloutsOf(st.Lineage, current), func(r spec.NamedRollout) bool { return app != "" && r.Name != app })
	switch {
	case len(rollouts) > 0:
		return rollouts, nil
	case current.App(app).Rollout != nil:
		return nil, revise.Refuse(st, fmt.Sprintf("has one rollout for all its apps, so %s cannot be steered by itself; name no app", app))
	case app != "":
		return nil, revise.Refuse(st, fmt.Sprintf("has no rollout for app %s; its app file gives none", app))
	default:
		return nil, revise.Refuse(st, "has no rollout; its app file gives none")
	}
}
