package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// An expansion resolves the repetitions, conditions and calls of what is to run as one plan.
type expansion struct {
	*planner
	// manual is set for a plan that is triggered by hand.
	manual bool
	steps  int
	// calledDeploy is set once deploy is sure to run.
	calledDeploy bool
	// wanted, if set, is told what is applied and deleted.
	wanted *wantedSet
	// given names the outputs of the run steps that it has come to.
	given []string
}

// A frame is where in an expansion a step lies.
type frame struct {
	// path leads to the step within its own plan, and shown from the plan that runs.
	path, shown string
	// item has the keys of every each around the step, and within is the innermost's [spec.Item.Key].
	item   map[string]any
	within string
	// handler is set in onError and onRemove.
	handler  bool
	defaults defaults
}

type defaults struct {
	until          string
	need, attempts int
	timeout        time.Duration
}

func (f frame) in(name string) frame {
	f.path, f.shown = f.path+"/"+name, f.shown+"/"+name
	return f
}

// inside returns the frame of one item of the step at f.
func (f frame) inside(it item, name string, mark spec.Item, isNew bool) frame {
	outer := f.item
	f.item = map[string]any{}
	maps.Copy(f.item, outer)
	maps.Copy(f.item, it)
	f.item[newKey], f.within, f.shown = isNew, mark.Key(), f.shown+"/"+name
	return f
}

func (x *expansion) scopeAt(f frame) expr.Scope {
	scope := x.scope
	scope.Item, scope.First, scope.Budget = f.item, x.last.First(), &x.budget
	scope.Late = &x.late
	return scope
}

// A stepError has the step that it comes from.
type stepError struct{ error }

func (f frame) blame(err error) error {
	if _, blamed := errors.AsType[stepError](err); blamed || err == nil {
		return err
	}
	return stepError{fmt.Errorf("step %s: %w", f.shown, err)}
}

func (x *expansion) count(steps int) error {
	if x.steps += steps; x.steps > spec.MaxSteps {
		return fmt.Errorf("the plan expands to more than the limit of %d steps", spec.MaxSteps)
	}
	return x.spend(steps)
}

func (x *expansion) plan(name string, f frame) ([]spec.Step, error) {
	x.calledDeploy = x.calledDeploy || name == spec.Deploy && f.item == nil && !f.handler
	if p := x.app.plans[name]; p != nil {
		f.path = name
		return x.list(p.Steps, f)
	}
	steps := x.shorthand
	if x.manual {
		steps = x.bare
	}
	return f.defaults.onto(steps), errors.Join(x.count(countSteps(steps)), x.spend(len(x.objects)))
}

// onto returns a copy of a shorthand's steps, in which those that apply have the defaults.
func (d defaults) onto(steps []spec.Step) []spec.Step {
	steps = slices.Clone(steps)
	for i := range steps {
		s := &steps[i]
		s.Steps = d.onto(s.Steps)
		if len(s.Apply) > 0 && s.Name != prerequisitesStep {
			s.Ready = s.Ready || d.until == "Ready"
			s.Need, s.Timeout, s.Attempts = d.need, d.timeout, d.attempts
		}
	}
	return steps
}

func (x *expansion) list(steps []*step, f frame) ([]spec.Step, error) {
	var expanded []spec.Step
	for _, s := range steps {
		one, err := x.step(s, f.in(s.Name))
		if err != nil {
			return nil, f.in(s.Name).blame(err)
		}
		expanded = append(expanded, one)
	}
	return expanded, nil
}

func (x *expansion) step(s *step, f frame) (out spec.Step, err error) {
	if err := x.count(1); err != nil {
		return out, s.at.wrap(err)
	}
	if !s.asksEachItem() {
		if holds, err := x.holds(s.When, f); !holds {
			return spec.Step{Name: s.Name, Skipped: true}, err
		}
	}
	parallel, err := s.Parallel.or(1, x.scopeAt(f))
	if err != nil {
		return out, err
	}
	if s.Each != nil {
		return x.repeat(s, f, parallel)
	}
	if out, err = x.body(s, f); err == nil {
		out.OnError, err = x.handler(s.OnError, f.in("onError"))
	}
	out.Name, out.Parallel = s.Name, atOnce(parallel, out.Steps)
	return out, cmp.Or(err, x.checkParallel(out))
}

func atOnce(parallel int, steps []spec.Step) int {
	if n := min(parallel, len(steps)); n > 1 {
		return n
	}
	return 0
}

func (x *expansion) holds(when *value, f frame) (bool, error) {
	if when == nil {
		return true, nil
	}
	scope := x.scopeAt(f)
	if x.manual {
		scope = scope.WithGiven(x.app.outputNames())
		if scope.First = false; f.item != nil {
			scope.Item = maps.Clone(f.item)
			scope.Item[newKey] = false
		}
	}
	result, err := when.eval(scope)
	if err != nil {
		return false, err
	}
	return result == true, when.at.wrap(checkType("when", expr.TypeOf(result), expr.Bool))
}

func (x *expansion) handler(steps []*step, f frame) ([]spec.Step, error) {
	f.handler = true
	return x.list(steps, f)
}

// settle puts the step's own settings over those of the groups around it.
func (x *expansion) settle(s *step, f frame) (frame, error) {
	var errs [4]error
	d, scope := &f.defaults, x.scopeAt(f)
	d.until, errs[0] = s.Until.or(d.until, scope)
	d.need, errs[1] = s.Need.or(d.need, scope)
	d.timeout, errs[2] = s.Timeout.or(d.timeout, scope)
	d.attempts, errs[3] = s.Attempts.or(d.attempts, scope)
	return f, cmp.Or(errs[:]...)
}

// body carries out a step's verb, once.
func (x *expansion) body(s *step, f frame) (out spec.Step, err error) {
	if f, err = x.settle(s, f); err != nil {
		return out, err
	}
	switch s.Verb {
	case stepsVerb:
		out.Steps, err = x.list(s.Steps, f)
		return out, err
	case planVerb:
		out.Steps, err = x.plan(s.Plan, f)
		return out, err
	}
	keys, err := x.objectsOf(s, f)
	if err == nil {
		err = x.checkGiven(s, f)
	}
	if err != nil {
		return out, err
	}
	out = spec.Step{Timeout: f.defaults.timeout, Attempts: f.defaults.attempts, Ignore: s.Ignore}
	switch s.Verb {
	case applyVerb:
		out.Apply, out.Ready = keys, f.defaults.until != "Applied"
	case runVerb:
		for _, key := range keys {
			out.Run = append(out.Run, spec.Launch{Name: key, CleanOnSuccess: true})
		}
		out.Ready, out.Outputs = true, s.Outputs
		if s.Outputs != nil && !slices.ContainsFunc(keys, func(key string) bool { return x.objects[key].Kind == "Job" || x.objects[key].Kind == "Pod" }) {
			return out, s.at.wrap(errors.New("the step has outputs, and runs no Job and no Pod that could give them"))
		}
	case deleteVerb:
		slices.Reverse(keys)
		out.Delete = keys
	}
	if out.Ready {
		out.Need = f.defaults.need
	}
	return out, x.note(s.Verb, keys, f)
}

// checkGiven refuses a step that is sure to lack an output of an earlier one, so that its plan does not fail halfway.
func (x *expansion) checkGiven(s *step, f frame) error {
	for _, ref := range s.files {
		if x.manual || x.wanted != nil || f.handler || ref.path != nil {
			continue
		}
		for _, v := range ref.documents() {
			if len(v.uses().RunOutputs) == 0 {
				continue
			}
			scope := expr.Scope{}.WithGiven(slices.Concat(x.given, sortedKeys(x.last.Outputs)))
			if name := v.uses().Lacks(scope); name != "" {
				blame := v.blameFor(func(uses expr.Uses) bool { return uses.Lacks(scope) == name })
				return blame(fmt.Errorf("no step has given %s, and none that runs before this one will; to run one until it has, write when: ${{ !has(%[1]s) }}", name))
			}
		}
	}
	for _, output := range s.Outputs {
		x.given = append(x.given, output.Name)
	}
	return nil
}

// findWanted makes what the plan deploy applies the rendering's resources, if the app has that plan.
func (p *planner) findWanted() error {
	if p.app.plans[spec.Deploy] == nil {
		return nil
	}
	wanted := &wantedSet{}
	_, err := (&expansion{planner: p, wanted: wanted}).plan(spec.Deploy, frame{shown: spec.Deploy})
	p.wanted = wanted.keys()
	return err
}

// expandPlans sets a rendering's steps. It returns the kinds of the manifests that no step came to.
func (b *builder) expandPlans(rendering *spec.Rendered) (idle []string, err error) {
	p := newPlanner(b)
	start := func(x *expansion, name string) ([]spec.Step, error) {
		return x.plan(name, frame{shown: name})
	}
	if err := p.findWanted(); err != nil {
		return nil, err
	}

	chosen, x := b.choose(b.last), &expansion{planner: p}
	rendering.Plan, rendering.Steps = cmp.Or(strings.Join(chosen, "+"), spec.Deploy), nil
	for _, name := range append(chosen, spec.Deploy) {
		if name == spec.Deploy && x.calledDeploy {
			break
		}
		x.steps++
		steps, err := start(x, name)
		if err != nil {
			return nil, err
		}
		rendering.Steps = append(rendering.Steps, spec.Step{Name: name, Steps: steps})
	}
	for _, name := range sortedKeys(b.app.plans) {
		if len(b.app.plans[name].needs) > 0 {
			continue // it is a part of its callers, and cannot run alone
		}
		if rendering.Manual[name], err = start(&expansion{planner: p, manual: true}, name); err != nil {
			return nil, err
		}
	}
	return p.idleKinds(), p.checkRuns()
}
