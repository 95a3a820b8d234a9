package expr

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cel.dev/cel-go/interpreter"

	"github.com/mcsync/mcsync/internal/model/spec"
)

// A Scope holds the values that expressions read.
type Scope struct {
	Params map[string]any
	// Name and Labels are the cluster's.
	Name   string
	Labels map[string]string
	// Item is nil outside a repetition.
	Item  map[string]any
	First bool
	// External has outputs, by [spec.Reference.Key]. An expression that reads one which it lacks gives [Placeholder].
	External map[string]any
	// Late is told of each expression that reads run.outputs, which gives a token. It is required for those.
	Late *Late
	// Budget is required.
	Budget *Budget
}

type activation struct{ Scope }

func (activation) Parent() interpreter.Activation { return nil }

func (a activation) ResolveName(name string) (any, bool) {
	switch name = strings.TrimPrefix(name, "."); name {
	case clusterName:
		return a.Name, true
	case clusterLabels:
		return a.Labels, true
	case item:
		return a.Item, true
	case runFirst:
		return a.First, true
	case external:
		return a.External, true
	}
	param, isParam := strings.CutPrefix(name, paramPrefix)
	value, ok := a.Params[param]
	return value, ok && isParam
}

func (x *expression) eval(s Scope) (any, error) {
	if len(x.uses.RunOutputs) > 0 {
		return s.Late.token(x.source), nil
	}
	for _, ref := range x.uses.References {
		if _, known := s.External[ref.Key()]; !known {
			return Placeholder, nil
		}
	}
	return x.run(s)
}

func (x *expression) run(s Scope) (any, error) {
	if s.Budget.cost > MaxTotalCost {
		return nil, x.fault(fmt.Errorf("the expressions together cost more than the limit of %d", MaxTotalCost))
	}
	result, details, err := x.program.Eval(activation{s})
	if cost := details.ActualCost(); cost != nil {
		s.Budget.cost += *cost + 1
	}
	if err != nil {
		return nil, x.fault(x.explain(err, s))
	}
	value, err := s.Budget.native(result)
	if err != nil {
		return nil, x.fault(err)
	}
	return value, nil
}

func (x *expression) explain(err error, s Scope) error {
	if _, ok := errors.AsType[interpreter.EvalCancelledError](err); ok {
		return fmt.Errorf("costs more than the limit of %d", MaxCost)
	}
	for _, key := range x.uses.labels {
		if _, has := s.Labels[key]; !has && err.Error() == "no such key: "+key {
			return fmt.Errorf(`the cluster has no label %q; for a default, write cluster.labels[?'%s'].orValue('…')`, key, key)
		}
	}
	if x.uses.Secret != "" && !x.spellsKeyOf(err) {
		return fmt.Errorf("fails; the cause is not shown, since %s is secret", x.uses.Secret)
	}
	return fmt.Errorf("%.300s", err.Error())
}

// spellsKeyOf reports whether an error only says that a key is missing which the expression has written out, and so tells no secret.
func (x *expression) spellsKeyOf(err error) bool {
	key, missing := strings.CutPrefix(err.Error(), "no such key: ")
	return missing && slices.ContainsFunc(x.uses.References, func(ref spec.Reference) bool {
		_, required := ref.Mentioned(key)
		return required
	})
}

// observe returns what the expression makes of the cluster. Where that takes an
// item or a run, which are not known yet, it returns what it reads of it.
func (x *expression) observe(s Scope) any {
	if !x.uses.Item && !x.uses.Run {
		value, err := x.eval(s)
		return []any{value, err == nil} // the step may be skipped, so a failure is none yet
	}
	name, labels := "", s.Labels
	if x.uses.name {
		name = s.Name
	}
	if !x.uses.allLabels || len(labels) == 0 {
		labels = map[string]string{}
		for _, key := range x.uses.labels {
			if value, ok := s.Labels[key]; ok {
				labels[key] = value
			}
		}
	}
	return []any{name, labels}
}
