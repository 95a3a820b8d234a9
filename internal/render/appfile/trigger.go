package appfile

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// MaxTriggerBytes bounds the values that a trigger gives, since each cluster's record of the plan has them.
const MaxTriggerBytes = 4 << 10

// Triggered renders one plan as a trigger asks for it, with other values for some parameters. The
// result has that plan under Manual, and the objects that it names. The app's own objects must stay as they are.
func (a *App) Triggered(plan string, given map[string]string, site Site, last state.LastApplied) (*spec.Rendered, error) {
	set, err := a.triggerParams(plan, given)
	if err != nil {
		return nil, err
	}
	without, err := a.Resolve(site)
	if err != nil {
		return nil, err
	}
	site.set = set
	with, err := a.Resolve(site)
	if err != nil {
		return nil, err
	}
	// With one salt, the tokens for the outputs of steps are no difference.
	usual, err := without.renderPlan(plan, last, with.All)
	if err != nil {
		return nil, err
	}
	rendering, err := with.renderPlan(plan, last, with.All)
	if err != nil {
		return nil, err
	}
	named := nameSet{}
	rewrite(rendering, func(name string) string {
		named[name] = true
		return name
	})
	for _, resource := range slices.Concat(rendering.Resources, rendering.Extras) {
		kept := slices.IndexFunc(usual.Resources, func(r appcontext.Resource) bool { return r.Name == resource.Name })
		switch {
		case !named[resource.Name]:
		case kept >= 0 && usual.Resources[kept].Manifest != resource.Manifest:
			return nil, fmt.Errorf("--set would change %s, which the app keeps, so that it no longer matches the revision; give the value to an apply instead", resource.Name)
		case kept < 0 && !slices.ContainsFunc(rendering.Extras, func(r appcontext.Resource) bool { return r.Name == resource.Name }):
			return nil, fmt.Errorf("--set would add %s to what the app keeps; give the value to an apply instead", resource.Name)
		}
	}
	return rendering, nil
}

func (a *App) triggerParams(plan string, given map[string]string) (map[string]*value, error) {
	used, callsDeploy := a.paramsOf(plan)
	if callsDeploy {
		return nil, fmt.Errorf("--set is for a plan that leaves the app's objects as they are, and %s applies them all; give the value to an apply instead", plan)
	}
	set, size := map[string]*value{}, 0
	for _, name := range sortedKeys(given) {
		p := a.definition.params[name]
		size += len(name) + len(given[name])
		switch {
		case p == nil:
			return nil, fmt.Errorf("--set: %w", errUnknown("parameter", name, sortedKeys(a.definition.params)))
		case p.Secret || p.Immutable:
			return nil, fmt.Errorf("--set %s: a trigger cannot give a parameter that is secret or immutable", name)
		case !used[name]:
			return nil, fmt.Errorf("--set %s: plan %s does not use that parameter", name, plan)
		case size > MaxTriggerBytes:
			return nil, fmt.Errorf("--set: the values take more than the limit of %d KiB for a trigger", MaxTriggerBytes>>10)
		}
		copied, r := *p, &reader{}
		r.set(map[string]*param{name: &copied}, map[string]string{name: given[name]})
		if err := r.err(); err != nil {
			return nil, err
		}
		set[name] = copied.Given
	}
	return set, nil
}

// paramsOf returns the parameters that a plan reads, those that it calls included, and whether deploy is among those.
func (a *App) paramsOf(plan string) (used nameSet, callsDeploy bool) {
	used = nameSet{}
	for plans, i := []string{plan}, 0; i < len(plans); i++ {
		if plans[i] == spec.Deploy || a.plans[plans[i]] == nil {
			return used, true
		}
		walk(a.plans[plans[i]].Steps, false, func(s *step, _ bool) {
			values := slices.Concat(s.itemValues(), []*value{s.Parallel.Value}, slices.Collect(maps.Values(s.Each)))
			for _, ref := range s.files {
				values = append(append(values, ref.path), ref.documents()...)
			}
			for _, v := range values {
				for _, name := range v.uses().Params {
					used[name] = true
				}
			}
			if s.Plan != "" && !slices.Contains(plans, s.Plan) {
				plans = append(plans, s.Plan)
			}
		})
	}
	return used, false
}

// renderPlan is [Resolved.Render] for one plan that is triggered by hand. It needs no chart.
func (r *Resolved) renderPlan(plan string, last state.LastApplied, salt string) (*spec.Rendered, error) {
	b, err := r.newBuilder(last)
	b.late.Salt = salt
	rendering, p := &spec.Rendered{Secrets: r.Hidden()}, newPlanner(b)
	if err == nil && r.set != nil {
		err = b.manifests(&spec.Rendered{})
	}
	if err == nil {
		err = p.findWanted()
	}
	var steps []spec.Step
	if err == nil {
		steps, err = (&expansion{planner: p, manual: true}).plan(plan, frame{shown: plan})
	}
	if err == nil {
		rendering.Manual = map[string][]spec.Step{plan: steps}
		err = errors.Join(p.checkRuns(), b.finish(rendering))
	}
	return rendering, r.hide(err)
}
