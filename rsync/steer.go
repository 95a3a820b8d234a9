package rsync

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
)

// Rollout is how far the current revision of an app has got through its clusters.
type Rollout struct {
	App string
	// Step counts from 1, up to StepCount.
	Step, StepCount int
	// Total counts the clusters that the revision changes, and Admitted those that have had their turn.
	Total, Admitted, Ready, Failed, Deferred int
	// Paused is set while no more clusters get their turn.
	Paused bool
	// Passed is set once the last gate has opened. Deferred clusters may still be behind.
	Passed bool
	// StopMessage is why it failed, if it has.
	StopMessage string
}

// rolloutOf adds what people have asked to a status, which may be older than that.
func rolloutOf(lineage state.Lineage, app spec.App, s state.RolloutStatus) Rollout {
	steering, steps := lineage.Head.Steering[app.Name], len(app.Rollout.Steps)
	if lineage.Head.RollbackTo != 0 {
		steps = 1 // a way back is not held up
	}
	if s.Run != lineage.Request.Run {
		s.Stopped = ""
	}
	return Rollout{
		App: app.Name, Step: min(max(s.Step, steering.Step)+1, steps), StepCount: steps,
		Total: s.Total, Admitted: s.Admitted, Ready: s.Ready, Failed: s.Failed, Deferred: s.Deferred,
		Paused: steering.Paused, Passed: s.Passed, StopMessage: s.Stopped,
	}
}

// Steered is the answer to a pause, a resume or a promotion.
type Steered struct {
	Context Context
	// Rollouts are those that it applied to, as they stand after it.
	Rollouts []Rollout
	// Changed is false if they were all as asked already.
	Changed bool
}

// PauseRollout lets no more clusters have their turn in an app's rollout, or with "" in
// every app's. Those that have begun go on. It lasts until the next revision.
func (s *Synchronizer) PauseRollout(ctx context.Context, ref, app string) (Steered, error) {
	return s.steer(ctx, ref, app, "Paused", func(_ store.LineageSnapshot, _ spec.App, _ Rollout, steering *state.Steering) string {
		steering.Paused = true
		return ""
	})
}

// ResumeRollout undoes [Synchronizer.PauseRollout].
func (s *Synchronizer) ResumeRollout(ctx context.Context, ref, app string) (Steered, error) {
	return s.steer(ctx, ref, app, "Resumed", func(_ store.LineageSnapshot, _ spec.App, _ Rollout, steering *state.Steering) string {
		steering.Paused = false
		return ""
	})
}

// PromoteOptions are the options of [Synchronizer.PromoteRollout].
type PromoteOptions struct {
	// All opens the last step, and not only the next.
	All bool
}

// PromoteRollout opens the next step of an app's rollout, or with "" of every app's, whatever
// the health of the clusters so far. It resumes a rollout that is paused: if the
// pause has kept a whole step from beginning, that step is the next.
func (s *Synchronizer) PromoteRollout(ctx context.Context, ref, app string, options PromoteOptions) (Steered, error) {
	return s.steer(ctx, ref, app, "Promoted", func(st store.LineageSnapshot, a spec.App, r Rollout, steering *state.Steering) string {
		switch {
		case r.Passed && r.Total == 0:
			return "has nothing to do: this revision changes none of its clusters"
		case r.Passed:
			return "has passed its last gate, so there is no step to open"
		case !st.Running && st.Status.State == appcontext.Failed:
			return fmt.Sprintf("is not under way: the run has ended (%s); retry it first", st.Status.Reason)
		case r.Step == r.StepCount && !r.Paused:
			return "is at its last step, which is open to every cluster"
		case options.All:
			steering.Step = r.StepCount - 1
		case !r.Paused || r.Admitted > admittedBefore(a, r):
			steering.Step = min(r.Step, r.StepCount-1)
		}
		steering.Paused = false
		return ""
	})
}

// admittedBefore is how many clusters the steps before the current one let in.
func admittedBefore(a spec.App, r Rollout) int {
	if r.Step == 1 {
		return 0
	}
	return a.Rollout.Steps[r.Step-2].Of(r.Total)
}

// steering changes what is asked of one rollout, or says why it cannot.
type steering func(store.LineageSnapshot, spec.App, Rollout, *state.Steering) (refusal string)

// steer passes over the rollouts that refuse, unless all do.
func (s *Synchronizer) steer(ctx context.Context, ref, app string, reason appcontext.Reason, change steering) (Steered, error) {
	var result Steered
	c, err := s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		result = Steered{}
		current, err := s.steerable(ctx, st, "rollout")
		if err != nil {
			return st, err
		}
		apps, err := rollingOut(st, current, app)
		if err != nil {
			return st, err
		}
		asked := map[string]state.Steering{}
		maps.Copy(asked, st.Lineage.Head.Steering)
		st.Lineage.Head.Steering = asked

		var refusals, news []string
		for _, a := range apps {
			status, err := s.store.Rollout(ctx, st.Context, a.Name)
			if err != nil {
				return st, err
			}
			before, next, refusal := rolloutOf(st.Lineage, a, status), asked[a.Name], ""
			if before.StopMessage != "" {
				refusal = "has stopped: " + hider(current.Secrets())(before.StopMessage) + "; retry it, apply a fix, or roll back"
			} else {
				refusal = change(st, a, before, &next)
			}
			if refusal != "" {
				refusals = append(refusals, "the rollout of "+a.Name+" "+refusal)
				continue
			}
			asked[a.Name] = next
			after := rolloutOf(st.Lineage, a, status)
			if result.Rollouts = append(result.Rollouts, after); after != before {
				news = append(news, fmt.Sprintf("the rollout of %s, at step %d of %d", a.Name, after.Step, after.StepCount))
			}
		}
		if len(result.Rollouts) == 0 {
			return st, classified{ErrRefused, st.Lineage.Name + ": " + strings.Join(refusals, ". Also, ")}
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

// rollingOut returns the named app, or with "" all that have a rollout.
func rollingOut(st store.LineageSnapshot, current *spec.Revision, app string) (apps []spec.App, err error) {
	if app != "" {
		if err := checkApp(st, current, app); err != nil {
			return nil, err
		}
	}
	for _, a := range current.Apps {
		if a.Rollout != nil && (app == "" || a.Name == app) {
			apps = append(apps, a)
		}
	}
	switch {
	case len(apps) > 0:
		return apps, nil
	case app != "":
		return nil, refuse(st, fmt.Sprintf("has no rollout for app %s; its app file gives none", app))
	default:
		return nil, refuse(st, "has no rollout; its app file gives none")
	}
}
