// Package expr puts the results of CEL expressions, written ${{ … }}, into parsed
// values. Values are unstructured data: nil, bool, int64, float64, string, []any
// and map[string]any.
package expr

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// The limits on expressions.
const (
	// MaxLength bounds the text of one expression, and MaxExpressions the distinct ones of an [Env].
	MaxLength      = 4096
	MaxExpressions = 5000
	// MaxCost bounds one evaluation, in CEL's units, and MaxTotalCost all that share a [Budget].
	MaxCost      = 1_000_000
	MaxTotalCost = 10 * MaxCost
	// MaxRange bounds the argument of range.
	MaxRange = 10_000
	// MaxBytes bounds all values that are made on one [Budget].
	MaxBytes = 64 << 20
)

// Param declares a parameter.
type Param struct {
	Type Type
	// Secret keeps the causes of failures, which may quote values, out of errors.
	Secret bool
}

// An Env compiles expressions. It is for one goroutine; its templates are for any number.
type Env struct {
	params   map[string]Param
	outputs  map[string][]spec.Output
	env      func() (*cel.Env, error) // most app files have no expression, and never pay for it
	compiled map[string]*expression
}

// NewEnv declares params and each app's outputs, besides cluster, item and run.
func NewEnv(params map[string]Param, outputs map[string][]spec.Output) *Env {
	return &Env{params: params, outputs: outputs, compiled: map[string]*expression{}, env: sync.OnceValues(func() (*cel.Env, error) {
		options := append(functions(),
			cel.Variable(clusterName, cel.StringType),
			cel.Variable(clusterLabels, cel.MapType(cel.StringType, cel.StringType)),
			cel.Variable(item, cel.MapType(cel.StringType, cel.DynType)),
			cel.Variable(runFirst, cel.BoolType),
			cel.Variable(external, cel.MapType(cel.StringType, cel.DynType)),
		)
		for name, param := range params {
			options = append(options, cel.Variable(paramPrefix+name, celTypes[param.Type]))
		}
		return cel.NewEnv(options...)
	})}
}

// Each is declared by its whole name, so that it has a type and its uses can be found.
const (
	paramPrefix   = "params."
	clusterName   = "cluster.name"
	clusterLabels = "cluster.labels"
	item          = "item"
	runFirst      = "run.first"
	// external takes the place of each reference to an output. No expression can spell its name.
	external = "@external"
)

type expression struct {
	source  string
	program cel.Program
	gives   Type
	uses    Uses
	err     error
}

func (e *Env) expression(source string) (*expression, error) {
	x := e.compiled[source]
	if x == nil {
		if len(e.compiled) >= MaxExpressions {
			return nil, fmt.Errorf("there are more than the limit of %d different expressions", MaxExpressions)
		}
		x = &expression{source: source}
		if err := e.compile(x); err != nil {
			x.err = x.fault(err)
		}
		e.compiled[source] = x
	}
	return x, x.err
}

func (x *expression) fault(err error) error {
	return fmt.Errorf("${{ %.200s }}: %w", strings.Join(strings.Fields(x.source), " "), err)
}

func (e *Env) compile(x *expression) error {
	switch {
	case x.source == "":
		return errors.New("the expression is empty")
	case len(x.source) > MaxLength:
		return fmt.Errorf("longer than the limit of %d bytes", MaxLength)
	}
	env, err := e.env()
	if err != nil {
		return err
	}
	parsed, issues := env.Parse(x.source)
	if issues.Err() != nil {
		return errors.New(issues.Errors()[0].Message)
	}
	references, err := e.takeReferences(parsed.NativeRep())
	if err != nil {
		return err
	}
	if err := e.checkFields(parsed.NativeRep()); err != nil {
		return err
	}
	adapt(parsed.NativeRep())
	checked, issues := env.Check(parsed)
	if issues.Err() != nil {
		message := strings.TrimSuffix(issues.Errors()[0].Message, " (in container '')")
		if strings.HasPrefix(message, "undeclared reference") {
			message += "; there are params.NAME, cluster.name, cluster.labels, apps.APP.outputs.NAME, item.KEY and run.first, and $${{ gives a literal ${{"
		}
		return errors.New(message)
	}
	if checked.OutputType().TypeName() == types.OptionalType.TypeName() {
		return errOptional
	}
	x.uses, x.gives = e.usesOf(checked.NativeRep()), typeFor(checked.OutputType())
	if len(references.RunOutputs) > 0 && (x.uses.varies() || references.References != nil) {
		return errors.New("an expression that reads run.outputs is evaluated while the plan runs, and can read nothing else; put the rest in an expression beside it")
	}
	x.uses = x.uses.Add(references)
	x.program, err = env.Program(checked, cel.CostLimit(MaxCost), cel.CostTracking(costs{}))
	return err
}

// checkFields finds a misspelt field, for which CEL would blame the word before the dot.
func (e *Env) checkFields(parsed *ast.AST) error {
	for _, node := range ast.MatchDescendants(ast.NavigateAST(parsed), ast.KindMatcher(ast.SelectKind)) {
		field, root := node.AsSelect().FieldName(), node.AsSelect().Operand().AsIdent()
		var known []string
		switch root {
		case "params":
			known = slices.Sorted(maps.Keys(e.params))
		case "cluster":
			known = []string{"name", "labels"}
		case "run":
			known = []string{"first", "outputs"}
		default:
			continue
		}
		if !slices.Contains(known, field) {
			return fmt.Errorf("%s has no %q%s", root, field, spell.Hint(field, known))
		}
	}
	return nil
}
