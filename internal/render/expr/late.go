package expr

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/mcsync/mcsync/internal/model/spec"
)

// Token matches what an expression that reads run.outputs gives while it is rendered. It is base64, as [Placeholder] is.
var Token = regexp.MustCompile(Placeholder + "[0-9a-f]{24}")

// Late gathers those expressions.
type Late struct {
	// Salt must cover all that is rendered, so that no value can hold a token.
	Salt string
	// Expressions are by token.
	Expressions map[string]string
}

func (l *Late) token(source string) string {
	token := Placeholder + spec.Digest([]string{l.Salt, source})[:24]
	if l.Expressions == nil {
		l.Expressions = map[string]string{}
	}
	l.Expressions[token] = source
	return token
}

// EvalLate evaluates one of [Late.Expressions] with the outputs of the app's steps, and names those that it reads. It never quotes them in an error.
func (e *Env) EvalLate(source string, outputs map[string]any) (_ any, read []string, _ error) {
	x, err := e.expression(source)
	if err != nil {
		return nil, nil, err
	}
	s := Scope{Budget: &Budget{}}.WithGiven(slices.Collect(maps.Keys(outputs)))
	for name, value := range outputs {
		s.External[runOutputKey(name)] = value
	}
	if name := x.uses.Lacks(s); name != "" {
		return nil, nil, fmt.Errorf("no step has given %s yet", name)
	}
	value, err := x.run(s)
	if err != nil {
		return nil, nil, x.fault(errors.New("fails for what the step has given"))
	}
	return withoutNulls(value), x.uses.RunOutputs, nil
}

// WithGiven returns a scope in which has(run.outputs.NAME) is true for these names. It has an External of its own.
func (s Scope) WithGiven(names []string) Scope {
	given := map[string]any{}
	for _, name := range names {
		given[name] = true
	}
	external := map[string]any{}
	maps.Copy(external, s.External)
	external[runOutputs], s.External = given, external
	return s
}

// Lacks spells the first of run.outputs that is read without has(), and that the scope was not given. It is empty if there is none.
func (u Uses) Lacks(s Scope) string {
	given, _ := s.External[runOutputs].(map[string]any)
	for _, name := range u.RunOutputs {
		if given[name] == nil && !slices.Contains(u.Tested, name) {
			return runOutputKey(name)
		}
	}
	return ""
}
