package expr

import (
	"errors"
	"fmt"
	"regexp"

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

// EvalLate evaluates one of [Late.Expressions] with the outputs of the app's steps. It never quotes them in an error.
func (e *Env) EvalLate(source string, outputs map[string]any) (any, error) {
	x, err := e.expression(source)
	if err != nil {
		return nil, err
	}
	s := Scope{External: map[string]any{}, Budget: &Budget{}}
	for _, name := range x.uses.RunOutputs {
		value, known := outputs[name]
		if !known {
			return nil, fmt.Errorf("no step has given %s yet; its run step must come first, and must not be skipped the first time", runOutputKey(name))
		}
		s.External[runOutputKey(name)] = value
	}
	value, err := x.run(s)
	if err != nil {
		return nil, x.fault(errors.New("fails for what the step has given"))
	}
	return value, nil
}
