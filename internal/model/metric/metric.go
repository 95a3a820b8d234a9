// Package metric reads the two halves of a stage's metric check: a PromQL query, and the CEL expression that judges its result.
package metric

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"github.com/prometheus/prometheus/promql/parser"
)

// MaxBytes bounds a query, and the expression that judges it.
const MaxBytes = 4 << 10

const (
	// lookback is how old a sample Prometheus takes for a selector with no range, by default.
	lookback = 5 * time.Minute
	maxCost  = 10_000
)

// Range parses a query, and returns how far into the past it reads.
func Range(query string) (time.Duration, error) {
	if len(query) > MaxBytes {
		return 0, fmt.Errorf("the query is longer than the limit of %d bytes", MaxBytes)
	}
	parsed, err := parser.NewParser(parser.Options{EnableExperimentalFunctions: true}).ParseExpr(query)
	if err != nil {
		return 0, fmt.Errorf("the query is not PromQL: %w", err)
	}
	if t := parsed.Type(); t != parser.ValueTypeVector && t != parser.ValueTypeScalar {
		return 0, fmt.Errorf("the query gives a %s, and must give numbers; wrap it in a function such as rate or max_over_time", parser.DocumentedType(t))
	}
	var r reach
	err = r.add(parsed, 0, 0)
	// A selector with an offset is a baseline from before the revision, unless the query reads nothing else.
	return cmp.Or(r.present, r.shifted), err
}

// reach is how far back a query reads, in its selectors that have no offset and in those that have one.
type reach struct{ present, shifted time.Duration }

// add takes in a node that lies within subqueries of some range and some offset.
func (r *reach) add(node parser.Node, span, offset time.Duration) error {
	var pinned bool
	switch n := node.(type) {
	case *parser.MatrixSelector:
		return r.add(n.VectorSelector, span+n.Range-lookback, offset)
	case *parser.SubqueryExpr:
		pinned, span, offset = n.Timestamp != nil, span+n.Range, offset+n.OriginalOffset
	case *parser.VectorSelector:
		pinned, span, offset = n.Timestamp != nil, span+lookback, offset+n.OriginalOffset
		if offset == 0 {
			r.present = max(r.present, span)
		} else {
			r.shifted = max(r.shifted, span+offset)
		}
	}
	if pinned {
		return errors.New("the query uses @, and so may not read this revision's samples at all")
	}
	for child := range parser.ChildrenIter(node) {
		if err := r.add(child, span, offset); err != nil {
			return err
		}
	}
	return nil
}

// Condition is an expression over the number result.
type Condition struct {
	source  string
	program cel.Program
}

// The result is declared as dyn, so that it can be compared with a whole number.
var environment = sync.OnceValues(func() (*cel.Env, error) { return cel.NewEnv(cel.Variable("result", cel.DynType)) })

// Compile refuses an expression that cannot judge a number.
func Compile(source string) (Condition, error) {
	const example = `, as in "result < 0.01"`
	env, err := environment()
	if err != nil {
		return Condition{}, err
	}
	if len(source) > MaxBytes {
		return Condition{}, fmt.Errorf("pass is longer than the limit of %d bytes", MaxBytes)
	}
	checked, issues := env.Compile(source)
	if issues.Err() != nil {
		return Condition{}, fmt.Errorf("pass must be a CEL expression over result%s: %s", example, strings.TrimSuffix(issues.Errors()[0].Message, " (in container '')"))
	}
	named := ast.MatchDescendants(ast.NavigateAST(checked.NativeRep()), ast.KindMatcher(ast.IdentKind))
	if !slices.ContainsFunc(named, func(e ast.NavigableExpr) bool { return e.AsIdent() == "result" }) {
		return Condition{}, errors.New("pass does not read result, so it would judge every revision alike")
	}
	c := Condition{source: source}
	if c.program, err = env.Program(checked, cel.CostLimit(maxCost)); err == nil {
		_, err = c.holds(1)
	}
	if err != nil {
		return Condition{}, fmt.Errorf("pass must give true or false for a number%s, and calculate with decimals such as 100.0: %w", example, err)
	}
	return c, nil
}

func (c Condition) holds(result float64) (bool, error) {
	value, _, err := c.program.Eval(map[string]any{"result": result})
	if err != nil {
		return false, err
	}
	if value.Type() != types.BoolType {
		return false, fmt.Errorf("it gives a %s", value.Type().TypeName())
	}
	return value == types.True, nil
}

// Sample is one series of a query's result.
type Sample struct {
	// Series is its labels, as PromQL writes them. It is empty if there are none.
	Series string
	Value  float64
}

// ErrNoData is a result that says nothing about the revision.
var ErrNoData = errors.New("the query gives no data")

// Judge returns why a result fails, or "" if every series passes. With an error it does neither.
func (c Condition) Judge(samples []Sample) (failure string, err error) {
	if len(samples) == 0 {
		return "", ErrNoData
	}
	for _, s := range samples {
		if math.IsNaN(s.Value) {
			err = fmt.Errorf("%w: its result is NaN, as when 0 is divided by 0", ErrNoData)
			continue
		}
		if ok, evalErr := c.holds(s.Value); evalErr != nil {
			err = evalErr
		} else if !ok {
			return strings.TrimSpace(fmt.Sprintf("%s is false for the result %.6g %.200s", c.source, s.Value, s.Series)), nil
		}
	}
	return "", err
}
