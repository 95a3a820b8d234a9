package expr

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
)

// The variables of a [Query]. It has one of them.
const (
	Self    = "self"
	Message = "message"
)

var queryEnvs = map[string]func() (*cel.Env, error){Self: queryEnv(Self, cel.DynType), Message: queryEnv(Message, cel.StringType)}

func queryEnv(variable string, t *cel.Type) func() (*cel.Env, error) {
	return sync.OnceValues(func() (*cel.Env, error) { return cel.NewEnv(append(functions(), cel.Variable(variable, t))...) })
}

// A Query is the expression of an output. It is written bare, and reads an object or a termination message.
type Query struct {
	source, variable string
	program          cel.Program
}

// CompileQuery takes [Self] or [Message].
func CompileQuery(source, variable string) (*Query, error) {
	switch {
	case len(source) > MaxLength:
		return nil, fmt.Errorf("the expression is longer than the limit of %d bytes", MaxLength)
	case strings.HasPrefix(strings.TrimSpace(source), opening):
		return nil, fmt.Errorf("write the expression without %s %s", opening, closing)
	}
	env, err := queryEnvs[variable]()
	if err != nil {
		return nil, err
	}
	parsed, issues := env.Parse(source)
	if issues.Err() != nil {
		return nil, errors.New(issues.Errors()[0].Message)
	}
	adapt(parsed.NativeRep())
	checked, issues := env.Check(parsed)
	if issues.Err() != nil {
		return nil, fmt.Errorf("%s; the only variable here is %s", strings.TrimSuffix(issues.Errors()[0].Message, " (in container '')"), variable)
	}
	program, err := env.Program(checked, cel.CostLimit(MaxCost), cel.CostTracking(costs{}))
	return &Query{source, variable, program}, err
}

// Eval returns unstructured data. If secret is set, an error has only words that the expression has too.
func (q *Query) Eval(value any, secret bool) (any, error) {
	result, _, err := q.program.Eval(map[string]any{q.variable: value})
	if err == nil {
		value, err = (&Budget{}).native(result)
	}
	if err == nil {
		return value, nil
	}
	if key, missing := strings.CutPrefix(err.Error(), "no such key: "); secret && (!missing || !strings.Contains(q.source, key)) {
		return nil, errors.New("the cause is not shown, since it is secret")
	}
	return nil, fmt.Errorf("%.200s", err.Error())
}
