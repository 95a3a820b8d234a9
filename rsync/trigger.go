package rsync

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// maxUnfinished bounds the executions that are queued for one app on one cluster.
const maxUnfinished = 10

// TriggerOptions choose among an app's clusters. The default is all of them.
type TriggerOptions struct {
	Clusters []string
	// Selector is a Kubernetes label selector. It cannot be given with Clusters.
	Selector string
	// Params are values for the plan's parameters, as text, for this once. None may be secret or immutable.
	Params map[string]string
}

// Trigger is a plan that was started by hand.
type Trigger struct {
	// Number is that of its execution on each of Clusters, for [PlanQuery].
	Number   int64
	Clusters []string
	// Omitted are clusters that were chosen, though not by name, and cannot run it.
	Omitted []string
}

// TriggerPlan runs one of an app's plans, on each cluster after what is running
// there. It makes no revision, and how it ends does not change the context's status.
func (s *Synchronizer) TriggerPlan(ctx context.Context, ref, app, plan string, options TriggerOptions) (Trigger, error) {
	var t Trigger
	_, err := s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		current, err := s.steerable(ctx, st, "plans")
		if err != nil {
			return st, err
		}
		if t.Clusters, t.Omitted, err = s.targets(ctx, st, current, app, plan, options); err != nil {
			return st, err
		}
		journal, err := s.store.Journal(ctx, st.Lineage, nil)
		if err != nil {
			return st, err
		}
		if len(options.Params) == 0 {
			options.Params = nil
		} else if err := s.tryTrigger(ctx, st, app, plan, options.Params, t.Clusters); err != nil {
			return st, err
		}
		executions := journal.Executions()
		// A repeat keeps the number, and so replaces what half a write has left.
		if t.Number == 0 {
			t.Number = state.NextNumber(slices.Concat(slices.Collect(maps.Values(executions))...), time.Now())
		}
		for _, name := range t.Clusters {
			path := appcontext.Path{App: app, Cluster: name}
			if slices.ContainsFunc(executions[path], func(e state.Execution) bool { return e.Number == t.Number && e.Manual && e.Plan == plan }) {
				continue
			}
			if n := len(slices.DeleteFunc(executions[path], func(e state.Execution) bool { return e.State.Ended() })); n >= maxUnfinished {
				return st, refusedError(fmt.Sprintf("%s on %s has %d plans unfinished, which is the most; wait for them, or cancel the run", app, name, n))
			}
			journal.Put(path, state.Execution{
				Number: t.Number, Plan: plan, Manual: true, Params: options.Params, Rendered: current.Targets[path].Rendered.ID, State: state.Pending,
				Revision: st.Lineage.Head.Number, Run: st.Lineage.Request.Run,
			})
		}
		where := t.Clusters[0]
		if len(t.Clusters) > 1 {
			where = fmt.Sprintf("%d clusters", len(t.Clusters))
		}
		if options.Params != nil {
			where += ", with --set for " + strings.Join(slices.Sorted(maps.Keys(options.Params)), ", ")
		}
		return st, s.store.Steer(ctx, st, journal, store.Event{Reason: "Triggered", Message: "plan " + plan + ", on " + where, Path: appcontext.Path{App: app}})
	})
	if err != nil {
		return Trigger{}, err
	}
	return t, nil
}

// tryTrigger renders a plan with a trigger's parameters, so that a mistake is refused before anything is queued.
func (s *Synchronizer) tryTrigger(ctx context.Context, st store.LineageSnapshot, app, plan string, params map[string]string, clusters []string) error {
	current, err := s.store.Load(ctx, st.Lineage, st.Context)
	if err != nil {
		return err
	}
	src, err := s.reviser.SourceOf(ctx, st.Lineage.ID, current)
	if err != nil {
		return err
	}
	src.Restricted = st.Lineage.Head.Uses.Restricted
	c, _, err := s.reviser.Next(ctx, st, src)
	for i := 0; err == nil && i < len(clusters); i++ {
		path := appcontext.Path{App: app, Cluster: clusters[i]}
		site := appfile.SiteWith(current.Spec.Targets[path].Rendered, path.Cluster, c.Fleet, c.External())
		if _, err := src.Definition.App(app).Triggered(plan, params, site, c.LastApplied[path]); err != nil {
			return invalidError(fmt.Sprintf("%s on %s: %v", app, site.Name, err))
		}
	}
	return err
}

// steerable returns the revision of a context whose plans or rollouts may be acted on.
func (s *Synchronizer) steerable(ctx context.Context, st store.LineageSnapshot, what string) (*spec.Revision, error) {
	if st.Lineage.Name != "" && !st.Current() {
		return nil, notCurrent(st)
	}
	current, err := s.store.Spec(ctx, st.Lineage, st.Context)
	switch {
	case err != nil:
		return nil, err
	case current == nil:
		return nil, unscripted(st, what)
	case !st.Lineage.Installed():
		return nil, revise.Refuse(st, fmt.Sprintf("is not installed: it is %s; apply it first", st.Status.State))
	case st.Running && st.Stopped:
		// Steering clears the stop flag, which would undo the cancellation.
		return nil, revise.Refuse(st, "is being cancelled; try again once its run has ended")
	}
	return current, nil
}

func unscripted(st store.LineageSnapshot, what string) error {
	if st.Lineage.Name == "" {
		return revise.Refuse(st, "has no "+what+": an orchestrator wrote it")
	}
	return revise.Refuse(st, "has no "+what+": it was not applied from an app file")
}

// targets returns the clusters that will run a plan, of which there is at least one, and those that cannot.
func (s *Synchronizer) targets(ctx context.Context, st store.LineageSnapshot, current *spec.Revision, app, plan string, options TriggerOptions) (able, unable []string, err error) {
	if err := checkApp(st, current, app); err != nil {
		return nil, nil, err
	}
	chosen, err := s.choose(ctx, st, current, HoldScope{app, options.Clusters, options.Selector})
	if err != nil {
		return nil, nil, err
	}
	if plans := plansOf(current, app); len(plans) > 0 && !slices.Contains(plans, plan) {
		return nil, nil, invalidError(fmt.Sprintf("app %s has no plan %.80q%s", app, plan, spell.Hint(plan, plans)))
	}
	var refusal error
	for _, name := range chosen {
		place := current.Targets[appcontext.Path{App: app, Cluster: name}]
		why := unplayable(place)
		if why == "" {
			if _, has := place.Rendered.Manual[plan]; has {
				able = append(able, name)
				continue
			}
			why = "there is no plan of that name to trigger"
		}
		if unable = append(unable, name); refusal == nil {
			refusal = refusedError(fmt.Sprintf("%s on %s cannot run plan %.80q: %s", app, name, plan, hider(current.Secrets())(why)))
		}
	}
	if refusal != nil && (len(able) == 0 || len(options.Clusters) > 0) {
		return nil, nil, refusal
	}
	return able, unable, nil
}
