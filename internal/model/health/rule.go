package health

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"cel.dev/cel-go/cel"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

// rule is a compiled [appcontext.KindRule]. An expression that was not given is nil.
type rule struct {
	ready, degraded, message cel.Program
	skipStatus               bool
}

// decides reports whether the rule has a say in an object's health.
func (r rule) decides() bool { return r.ready != nil || r.degraded != nil }

// overrule applies the rule to obj, on which the built-in rules gave base.
func (r rule) overrule(base Verdict, kind schema.GroupKind, obj fields) Verdict {
	if r.ready == nil && r.degraded == nil && r.message == nil {
		return base
	}
	if kind == kindSecret {
		obj = withoutValues(obj)
	}
	v, err := r.decide(base, obj)
	if err != nil {
		return unknown(appcontext.ReasonBadRule, err.Error())
	}
	if v.Health == appcontext.Ready {
		return v
	}
	message, err := evaluate[string]("message", r.message, obj)
	if err != nil {
		return unknown(appcontext.ReasonBadRule, err.Error())
	}
	v.Message = cmp.Or(message, v.Message)
	return v
}

// decide keeps base where the rule agrees with it, for its more telling reason.
func (r rule) decide(base Verdict, obj fields) (Verdict, error) {
	isDegraded, err := evaluate[bool]("degraded", r.degraded, obj)
	if err != nil {
		return Verdict{}, err
	}
	v := base
	switch {
	case isDegraded:
		v = degraded(reasonUnhealthy, "the rule for degraded holds")
	case r.ready != nil:
		isReady, err := evaluate[bool]("ready", r.ready, obj)
		if err != nil {
			return Verdict{}, err
		}
		v = progressing(reasonNotReady, "the rule for ready does not hold yet")
		if isReady {
			v = ready()
		}
	}
	if v.Health == base.Health {
		return base, nil
	}
	return v, nil
}

// evaluate gives the zero value if there is no program, or it reads what is not there yet.
func evaluate[T bool | string](field string, program cel.Program, obj fields) (T, error) {
	var zero T
	if program == nil {
		return zero, nil
	}
	out, _, err := program.Eval(map[string]any{"self": map[string]any(obj)})
	if err != nil {
		if absent(err) {
			return zero, nil
		}
		return zero, fmt.Errorf("the rule for %s: %w", field, err)
	}
	result, ok := out.Value().(T)
	if !ok && out.Type() != cel.NullType {
		return zero, fmt.Errorf("the rule for %s: gives %s, not %T", field, out.Type().TypeName(), zero)
	}
	return result, nil
}

// absent recognises a missing field or list item by its text, as CEL exports no type for it.
func absent(err error) bool {
	for _, prefix := range []string{"no such key", "index out of bounds", "index '", "optional.none() dereference"} {
		if strings.HasPrefix(err.Error(), prefix) {
			return true
		}
	}
	return false
}

// withoutValues is a Secret as rules see it: its keys have empty values. An
// expression could otherwise respell a value so that nothing would hide it.
func withoutValues(secret fields) fields {
	secret = maps.Clone(secret)
	delete(secret, "stringData")
	if data := secret.object("data"); data != nil {
		blank := make(map[string]any, len(data))
		for key := range data {
			blank[key] = ""
		}
		secret["data"] = blank
	}
	// kubectl and other tools keep a copy of the whole manifest in an annotation.
	metadata := maps.Clone(secret.object("metadata"))
	delete(metadata, "annotations")
	secret["metadata"] = map[string]any(metadata)
	return secret
}
