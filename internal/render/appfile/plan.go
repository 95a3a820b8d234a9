package appfile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// The plans that follow a change, where an app has them.
const (
	upgradePlan = "upgrade"
	updatePlan  = "update"
)

type plan struct {
	Steps []*step
	// needs are the keys of item that it takes from its caller, with a value that reads each.
	needs map[string]*value
}

var planName = regexp.MustCompile(`^[A-Za-z0-9][-\w.]{0,62}$`)

func (r *reader) plans(a *App, fields mapping) {
	a.plans = map[string]*plan{}
	calls := map[string][]*yaml.Node{spec.Deploy: nil}
	for name, node := range fields.named("plans") {
		if len(a.plans) == MaxPlans {
			r.fail(name, fmt.Errorf("plans has more than the limit of %d entries", MaxPlans))
			break
		}
		if !planName.MatchString(name.Value) {
			r.fail(name, fmt.Errorf(`plan name %.64q must be 1 to 63 letters, digits and inner "-", "_" or "."`, name.Value))
		}
		p := &plan{Steps: r.steps(r.list(node, "plan "+name.Value))}
		a.plans[name.Value], calls[name.Value] = p, nil
		walk(p.Steps, false, func(s *step, _ bool) {
			if s.call != nil {
				calls[name.Value] = append(calls[name.Value], s.call)
			}
		})
	}
	r.checkGraph(calls, "plan", "a plan calls itself")
	a.shape = digest(a.plans)
}

// walk visits steps and all within them. A step is optional if it may not be expanded.
func walk(steps []*step, optional bool, visit func(s *step, optional bool)) {
	for _, s := range steps {
		optional := optional || s.When != nil || s.Each != nil
		visit(s, optional)
		walk(slices.Concat(s.Steps, s.OnError, s.OnRemove), optional, visit)
	}
}

func (a *App) walk(visit func(s *step, optional bool)) {
	for _, name := range sortedKeys(a.plans) {
		walk(a.plans[name].Steps, false, visit)
	}
}

// checkPlans is for when the files of the steps have been read.
func (r *reader) checkPlans(a *App) {
	called, entered := nameSet{}, nameSet{spec.Deploy: true, upgradePlan: true, updatePlan: true}
	for _, p := range a.definition.params {
		entered[p.Triggers] = true
	}
	a.walk(func(s *step, _ bool) {
		called[s.Plan] = true
		if len(s.files) > 0 && !slices.ContainsFunc(s.files, func(ref *reference) bool {
			return !ref.isFixed() || ref.Optional || len(ref.fixed().documents) > 0
		}) {
			r.fail(s.node, fmt.Errorf("step %s has no objects: its files are empty or hold only comments", s.Name))
		}
	})
	for _, name := range sortedKeys(a.plans) {
		if needs := a.needsOf(a.plans[name]); entered[name] || !called[name] {
			for _, key := range sortedKeys(needs) {
				r.failElsewhere(errNoItem(needs[key], key, name))
			}
		}
	}
}

func (a *App) needsOf(p *plan) map[string]*value {
	if p == nil {
		return nil
	}
	if p.needs == nil {
		p.needs = map[string]*value{} // which ends a cycle
		p.needs = a.needsIn(p.Steps)
	}
	return p.needs
}

// needsIn returns the keys of item that steps read and do not give.
func (a *App) needsIn(steps []*step) map[string]*value {
	all := map[string]*value{}
	note := func(needs map[string]*value, values ...*value) {
		for _, v := range values {
			for _, key := range v.uses().ItemKeys {
				needs[key] = v
			}
		}
	}
	for _, s := range slices.Backward(steps) { // so that the first place stands
		inner := a.needsIn(slices.Concat(s.Steps, s.OnError, s.OnRemove))
		maps.Copy(inner, a.needsOf(a.plans[s.Plan]))
		note(inner, s.itemValues()...)
		for _, ref := range s.files {
			note(inner, ref.path)
			note(inner, ref.documents()...)
		}
		for _, key := range sortedKeys(s.Each) {
			delete(inner, key)
			delete(inner, newKey)
			note(all, s.Each[key])
		}
		note(all, s.Parallel.Value)
		maps.Copy(all, inner)
	}
	return all
}

// errNoItem is for the first expression of a value that reads a key of item, which nothing gives.
func errNoItem(v *value, key, plan string) error {
	return v.wrap(v.Check(func(uses expr.Uses) error {
		if !slices.Contains(uses.ItemKeys, key) {
			return nil
		}
		return fmt.Errorf("item.%s is not known in plan %s: no step around it has an each that gives it", key, plan)
	}))
}

// resolvePlans notes what the plans read of a site. They are expanded later, for a snapshot.
func (r *resolver) resolvePlans() error {
	if len(r.app.plans) == 0 {
		return nil
	}
	r.source = append(r.source, r.app.shape)
	var errs []error
	r.app.walk(func(s *step, optional bool) {
		values := append(s.itemValues(), s.Parallel.Value)
		for _, key := range sortedKeys(s.Each) {
			values = append(values, s.Each[key])
		}
		var source []any
		for _, ref := range s.files {
			if uses := ref.path.uses(); uses.Item || uses.Run {
				source, values = append(source, ref), append(append(values, ref.path), ref.documents()...)
				continue
			}
			errs = append(errs, r.use(ref.path))
			c, err := ref.pick(r.scope)
			if err != nil {
				if source = append(source, nil); !optional {
					errs = append(errs, cmp.Or(r.use(ref.path), err))
				}
				continue
			}
			for _, digest := range c.digests {
				source = append(source, digest)
			}
			values = append(values, c.documents...)
		}
		r.source, errs = append(r.source, source), append(errs, r.use(values...))
		for _, v := range values {
			if v.uses().Cluster {
				r.outcome = append(r.outcome, v.Observe(r.scope))
			}
		}
	})
	return joinDistinct(errs...)
}

// choose returns the plans that a cluster is to run, before deploy.
func (r *Resolved) choose(last state.LastApplied) []string {
	if last.First() {
		return nil
	}
	triggered := nameSet{}
	for _, p := range r.changed(last) {
		if r.app.hasPlan(p.Triggers) {
			triggered[p.Triggers] = true
		}
	}
	switch {
	case len(triggered) > 0:
	case last.Source != r.Source:
		triggered[upgradePlan] = true
	default:
		triggered[updatePlan] = true
	}
	return slices.DeleteFunc(sortedKeys(triggered), func(name string) bool { return name == spec.Deploy || r.app.plans[name] == nil })
}
