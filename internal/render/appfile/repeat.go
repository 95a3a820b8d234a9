package appfile

import (
	"fmt"
	"slices"

	kjson "sigs.k8s.io/json"

	"github.com/mcsync/mcsync/internal/model/spec"
)

// repeat expands a step with each: a group for each item, and then one for each that went away.
func (x *expansion) repeat(s *step, f frame, parallel int) (spec.Step, error) {
	out := spec.Step{Name: s.Name}
	items, err := s.items(x.scopeAt(f))
	if err != nil {
		return out, s.at.wrap(err)
	}
	each, remembered := f.within+f.path, !x.manual && !f.handler
	gone, names := nameSet{}, siblings{}
	for _, value := range x.last.Items[each] {
		gone[value] = true
	}
	for _, it := range items {
		mark, name := spec.Item{Each: each, Value: jsonOf(it)}, names.unique(it.name())
		inside := f.inside(it, name, mark, !gone[mark.Value])
		delete(gone, mark.Value)
		group, err := x.once(s, inside)
		if err != nil {
			return out, inside.blame(err)
		}
		if group.Name = name; remembered {
			group.Item = &mark
		}
		out.Steps = append(out.Steps, group)
	}
	out.Parallel = atOnce(parallel, out.Steps)
	if err := x.checkParallel(out); err != nil || len(gone) == 0 || !remembered {
		return out, err
	}

	removals, err := x.remove(s, f, func(value string) bool { return gone[value] })
	if err != nil {
		return out, err
	}
	if out.Parallel > 0 { // the removals are serial, and come after
		out = spec.Step{Name: s.Name, Steps: []spec.Step{{Name: "items", Steps: out.Steps, Parallel: out.Parallel}}}
		err = x.count(1)
	}
	out.Steps = append(out.Steps, removals...)
	return out, s.at.wrap(err)
}

// once returns the group of one item.
func (x *expansion) once(s *step, f frame) (group spec.Step, err error) {
	holds := true
	if s.asksEachItem() {
		if holds, err = x.holds(s.When, f); err != nil {
			return group, err
		}
	}
	isGroup, steps := holds && (s.Verb == stepsVerb || s.Verb == planVerb), 2
	if isGroup {
		steps = 1
	}
	if err := x.count(steps); err != nil {
		return group, s.at.wrap(err)
	}
	if !holds {
		// The item is still noted, or it would be new for ever.
		return spec.Step{Steps: []spec.Step{{Name: s.Verb, Skipped: true}}}, nil
	}
	if group, err = x.body(s, f); err != nil {
		return group, err
	}
	if !isGroup {
		group.Name = s.Verb
		group = spec.Step{Steps: []spec.Step{group}}
	}
	group.OnError, err = x.handler(s.OnError, f.in("onError"))
	return group, err
}

// remove takes leave of some of the items that the step at f had, last first.
func (x *expansion) remove(s *step, f frame, isGone func(value string) bool) ([]spec.Step, error) {
	var groups []spec.Step
	each, names := f.within+f.path, siblings{}
	for _, value := range slices.Backward(x.last.Items[each]) {
		if !isGone(value) {
			continue
		}
		var it item
		if err := kjson.UnmarshalCaseSensitivePreserveInts([]byte(value), &it); err != nil {
			return nil, fmt.Errorf("the record of its items is damaged: %w", err)
		}
		if err := x.count(1); err != nil {
			return nil, s.at.wrap(err)
		}
		group := spec.Step{Name: names.unique("remove " + it.name()), Item: &spec.Item{Each: each, Value: value, Removed: true}}
		// An item from before the step had these keys means nothing to its steps.
		if !slices.ContainsFunc(sortedKeys(s.Each), func(key string) bool { _, has := it[key]; return !has }) {
			var err error
			inside := f.inside(it, group.Name, *group.Item, false)
			if group.Steps, err = x.leave(s, inside); err != nil {
				return nil, inside.blame(err)
			}
		}
		groups = append(groups, group)
	}
	return groups, nil
}

// leave returns the steps for one item that went away: those of the items inside it, and then its own.
func (x *expansion) leave(s *step, f frame) ([]spec.Step, error) {
	f, err := x.settle(s, f)
	if err != nil {
		return nil, err
	}
	nested, err := x.leaveNested(s, f)
	if err != nil {
		return nil, err
	}
	own, err := x.handler(s.OnRemove, f.in("onRemove"))
	names := siblings{}
	for _, step := range own {
		names.unique(step.Name)
	}
	for i := range nested {
		nested[i].Name = names.unique(nested[i].Name)
	}
	return append(nested, own...), err
}

// leaveNested asks no conditions: what was noted has run, whatever they say now.
func (x *expansion) leaveNested(parent *step, f frame) ([]spec.Step, error) {
	steps := parent.Steps
	if called := x.app.plans[parent.Plan]; called != nil {
		steps, f.path = called.Steps, parent.Plan
	}
	if err := x.spend(len(steps)); err != nil {
		return nil, err
	}
	var groups []spec.Step
	for _, s := range slices.Backward(steps) {
		var found []spec.Step
		at, err := f.in(s.Name), error(nil)
		switch {
		case s.Each != nil:
			if found, err = x.remove(s, at, func(string) bool { return true }); len(found) > 0 {
				found, err = []spec.Step{{Name: s.Name, Steps: found}}, x.count(1)
			}
		case len(s.files) == 0:
			if at, err = x.settle(s, at); err == nil {
				found, err = x.leaveNested(s, at)
			}
		}
		if err != nil {
			return nil, err
		}
		groups = append(groups, found...)
	}
	return groups, nil
}
