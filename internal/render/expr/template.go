package expr

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

// A Template is a value with expressions in its strings and keys.
type Template struct {
	raw   any
	texts map[string]*text
	// ofCluster are its distinct expressions that read the cluster, in a fixed order.
	ofCluster []*expression
	uses      Uses
}

// Compile reports every faulty expression in value, each as an [*Error]. It keeps value, and never changes it.
func (e *Env) Compile(value any) (*Template, error) {
	t := &Template{raw: value, texts: map[string]*text{}}
	var errs []error
	seen := map[*expression]bool{}
	eachString(value, func(s string) {
		if _, done := t.texts[s]; done {
			return
		}
		compiled, err := e.text(s)
		if t.texts[s] = compiled; err != nil {
			errs = append(errs, err)
			return
		}
		for _, x := range compiled.expressions {
			if !seen[x] {
				seen[x], t.uses = true, t.uses.Add(x.uses)
				if x.uses.Cluster {
					t.ofCluster = append(t.ofCluster, x)
				}
			}
		}
	})
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return t, nil
}

// Literal returns a template that gives value as it is.
func Literal(value any) *Template { return &Template{raw: value} }

// eachString visits the strings and keys that hold an expression.
func eachString(value any, visit func(string)) {
	switch value := value.(type) {
	case string:
		if Holds(value) {
			visit(value)
		}
	case []any:
		for _, element := range value {
			eachString(element, visit)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			eachString(key, visit)
			eachString(value[key], visit)
		}
	}
}

// Raw returns the value as it was written. It must not be changed.
func (t *Template) Raw() any { return t.raw }

// MarshalJSON encodes [Template.Raw].
func (t *Template) MarshalJSON() ([]byte, error) { return json.Marshal(t.raw) }

// Uses returns what the template reads. A nil template reads nothing.
func (t *Template) Uses() Uses {
	if t == nil {
		return Uses{}
	}
	return t.uses
}

// Check returns the first error that check gives for what an expression reads, as an [*Error].
// With a path, it takes only the expressions that go into that field of a template of nested maps.
func (t *Template) Check(check func(Uses) error, path ...string) (err error) {
	if t.IsLiteral() {
		return nil
	}
	value := t.raw
	for _, key := range path {
		if m, ok := value.(map[string]any); ok {
			value = m[key]
		}
	}
	eachString(value, func(s string) {
		for i, x := range t.texts[s].expressions {
			if err == nil {
				err = t.texts[s].blame(i, check(x.uses))
			}
		}
	})
	return err
}

// Constant reports whether the template gives the same in every scope.
func (t *Template) Constant() bool { return !t.uses.varies() }

// Type returns the type of what the template gives.
func (t *Template) Type() Type {
	if s, ok := t.raw.(string); ok && t.texts[s] != nil && t.texts[s].whole() {
		return t.texts[s].expressions[0].gives
	}
	return TypeOf(t.raw)
}

// Pattern returns a template that is a string, with wildcard for each expression.
func (t *Template) Pattern(wildcard string) string {
	s, _ := t.raw.(string)
	if text := t.texts[s]; text != nil {
		return strings.Join(text.literals, wildcard)
	}
	return s
}

// Observe returns data that is equal for two clusters only if the template gives
// the same on both, for the same parameters and for any item and run.
func (t *Template) Observe(s Scope) []any {
	seen := make([]any, len(t.ofCluster))
	for i, x := range t.ofCluster {
		seen[i] = x.observe(s)
	}
	return seen
}

// Eval returns a value that shares no map or list with any other.
func (t *Template) Eval(s Scope) (any, error) { return t.eval(t.raw, s, asItIs) }

// EvalObject is [Template.Eval], except that it leaves out each field and each element of a list whose expression gives null.
func (t *Template) EvalObject(s Scope) (any, error) { return t.eval(t.raw, s, dropNulls) }

// A mode is what becomes of an expression's result.
type mode int

const (
	asItIs mode = iota
	dropNulls
	withMarks
)

// drops takes a part of a template, and what that has given.
func (m mode) drops(written, result any) bool {
	return m == dropNulls && written != nil && result == nil
}

// withoutNulls takes them out of the maps and lists of an expression's result, in place.
func withoutNulls(result any) any {
	switch result := result.(type) {
	case []any:
		for i, element := range result {
			result[i] = withoutNulls(element)
		}
		return slices.DeleteFunc(result, func(element any) bool { return element == nil })
	case map[string]any:
		for key, element := range result {
			result[key] = withoutNulls(element)
		}
		maps.DeleteFunc(result, func(_ string, element any) bool { return element == nil })
	}
	return result
}

// A MarkedInt is an int that an expression gave. It encodes as any other.
type MarkedInt int64

// EvalMarked is [Template.Eval], except that each int in an expression's result is a
// [MarkedInt]. That tells it from the numbers which the template has as they are.
func (t *Template) EvalMarked(s Scope) (any, error) { return t.eval(t.raw, s, withMarks) }

// markInts changes the maps and lists of a result in place.
func markInts(result any) any {
	switch result := result.(type) {
	case int64:
		return MarkedInt(result)
	case []any:
		for i := range result {
			result[i] = markInts(result[i])
		}
	case map[string]any:
		for key := range result {
			result[key] = markInts(result[key])
		}
	}
	return result
}

// EvalText evaluates a template that is a string, to a string.
func (t *Template) EvalText(s Scope) (string, error) {
	raw, _ := t.raw.(string)
	return t.evalText(raw, s)
}

func (t *Template) evalText(raw string, s Scope) (string, error) {
	if err := s.Budget.spend(len(raw)); err != nil || t.texts[raw] == nil {
		return raw, err
	}
	value, err := t.texts[raw].eval(s, true)
	text, _ := value.(string)
	return text, err
}

func (t *Template) eval(value any, s Scope, m mode) (any, error) {
	raw, _ := value.(string)
	err := s.Budget.spend(len(raw))
	if err != nil {
		return nil, err
	}
	switch value := value.(type) {
	case string:
		if text := t.texts[value]; text != nil {
			result, err := text.eval(s, false)
			switch m {
			case withMarks:
				result = markInts(result)
			case dropNulls:
				result = withoutNulls(result)
			case asItIs:
			}
			return result, err
		}
	case []any:
		list := make([]any, 0, len(value))
		for _, element := range value {
			result, err := t.eval(element, s, m)
			if err != nil {
				return nil, err
			}
			if !m.drops(element, result) {
				list = append(list, result)
			}
		}
		return list, nil
	case map[string]any:
		out := make(map[string]any, len(value))
		var made map[string]string // the keys that expressions gave, and how those were written
		for _, rawKey := range slices.Sorted(maps.Keys(value)) {
			key, err := t.evalText(rawKey, s)
			if err != nil {
				return nil, err
			}
			if key != rawKey {
				if made == nil {
					made = map[string]string{}
				}
				made[key] = rawKey
			}
			if _, twice := out[key]; twice {
				return nil, &Error{Text: made[key], Err: errors.New("an expression gives a key that its mapping has already")}
			}
			if out[key], err = t.eval(value[rawKey], s, m); err != nil {
				return nil, err
			}
			if m.drops(value[rawKey], out[key]) {
				delete(out, key)
			}
		}
		return out, nil
	}
	return value, nil
}

// IsLiteral reports whether the template gives [Template.Raw].
func (t *Template) IsLiteral() bool { return len(t.texts) == 0 }
