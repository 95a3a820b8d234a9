package health

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/ext"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

// Limits on rules, which run on every watch event of their kind.
const (
	// MaxRules is the most rules in one list.
	MaxRules = 100
	// MaxExpressionBytes is the length of the longest expression.
	MaxExpressionBytes = 4 << 10
	// MaxCost bounds one evaluation of one expression, in CEL's units of about one
	// operation. It is a tenth of what Kubernetes allows a validation rule.
	MaxCost = 100_000
)

// Rules judges objects by users' rules and the built-in ones. It is safe for
// concurrent use. A nil *Rules has only the built-in rules.
type Rules struct {
	byKind map[schema.GroupKind]rule
}

// Compile checks and compiles lists of rules. A later list's rule replaces an
// earlier list's for the same kind. The error holds every problem, one a line.
func Compile(rules ...[]appcontext.KindRule) (*Rules, error) {
	r := &Rules{byKind: map[schema.GroupKind]rule{}}
	var errs []error
	for _, list := range rules {
		if len(list) > MaxRules {
			errs = append(errs, fmt.Errorf("%d rules are more than the limit of %d", len(list), MaxRules))
			continue
		}
		seen := map[schema.GroupKind]bool{}
		for i, source := range list {
			kind := schema.GroupKind{Group: source.Group, Kind: source.Kind}
			compiled, problems := compileRule(source)
			name := fmt.Sprintf("rule %d", i+1)
			if kind.Kind != "" {
				name += " for " + kind.String()
				if seen[kind] {
					problems = append(problems, errors.New("kind: already has a rule; merge the two"))
				}
			}
			for _, problem := range problems {
				errs = append(errs, fmt.Errorf("%s: %w", name, problem))
			}
			seen[kind], r.byKind[kind] = true, compiled
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return r, nil
}

// SkipsStatus reports whether a rule turns off collecting the status of kind.
func (r *Rules) SkipsStatus(kind schema.GroupKind) bool { return r.rule(kind).skipStatus }

func (r *Rules) rule(kind schema.GroupKind) rule {
	if r == nil {
		return rule{}
	}
	return r.byKind[kind]
}

func isCoreKind(kind string) bool {
	core := runtime.NewScheme()
	return corev1.AddToScheme(core) == nil && core.Recognizes(corev1.SchemeGroupVersion.WithKind(kind))
}

func compileRule(source appcontext.KindRule) (r rule, problems []error) {
	if source.Kind == "" {
		problems = append(problems, errors.New("kind: is required"))
	}
	if source.Kind != "" && source.Group == "" && !isCoreKind(source.Kind) {
		problems = append(problems, errors.New("kind: is not in the core group; add its group, as in Deployment.apps"))
	}
	if strings.Contains(source.Group, "/") || source.Group == "v1" {
		problems = append(problems, errors.New("group: has a version; leave it out"))
	}
	compile := func(field, text string, want *cel.Type) cel.Program {
		program, errs := compileExpression(text, want)
		for _, err := range errs {
			problems = append(problems, fmt.Errorf("%s: %w", field, err))
		}
		return program
	}
	r = rule{
		ready:      compile("ready", source.Ready, cel.BoolType),
		degraded:   compile("degraded", source.Degraded, cel.BoolType),
		message:    compile("message", source.Message, cel.StringType),
		skipStatus: source.SkipStatus,
	}
	return r, problems
}

var environment = sync.OnceValues(func() (*cel.Env, error) {
	return cel.NewEnv(
		cel.Variable("self", cel.MapType(cel.StringType, cel.DynType)),
		cel.OptionalTypes(),
		cel.CrossTypeNumericComparisons(true),
		cel.ASTValidators(cel.ValidateRegexLiterals(), cel.ValidateDurationLiterals(), cel.ValidateTimestampLiterals()),
		ext.Strings(),
		ext.Lists(ext.ListsMaxRangeSize(MaxCost)),
	)
})

// compileExpression gives no program for an empty text.
func compileExpression(text string, want *cel.Type) (cel.Program, []error) {
	if text == "" {
		return nil, nil
	}
	if len(text) > MaxExpressionBytes {
		return nil, []error{fmt.Errorf("%d bytes are more than the limit of %d", len(text), MaxExpressionBytes)}
	}
	env, err := environment()
	if err != nil {
		return nil, []error{err}
	}
	ast, issues := env.Compile(text)
	if issues.Err() != nil {
		var errs []error
		for _, e := range issues.Errors() {
			errs = append(errs, fmt.Errorf("%d:%d: %s", max(e.Location.Line(), 1), max(e.Location.Column(), 0)+1, e.Message))
		}
		return nil, errs
	}
	// The type of an object's field is only known on evaluation.
	if got := ast.OutputType(); !got.IsExactType(want) && !got.IsExactType(cel.DynType) {
		return nil, []error{fmt.Errorf("1:1: gives %s, not %s", got, want)}
	}
	program, err := env.Program(ast, cel.CostLimit(MaxCost))
	if err != nil {
		return nil, []error{err}
	}
	return program, nil
}
