package expr

import (
	"errors"
	"fmt"
	"strings"
)

const opening, closing = "${{", "}}"

// Holds reports whether a string has an expression, or the escape for one.
func Holds(s string) bool { return strings.Contains(s, opening) }

// A text is a string cut at its expressions: there is one more literal than those.
type text struct {
	raw         string
	literals    []string
	expressions []*expression
	// nth has the [Error.Nth] of each expression.
	nth []int
}

// blame says that an error is about one of the expressions.
func (t *text) blame(i int, err error) error {
	if err == nil {
		return nil
	}
	return &Error{Text: t.raw, Nth: t.nth[i], Err: err}
}

func (e *Env) text(s string) (*text, error) {
	t := &text{raw: s}
	var literal strings.Builder
	for nth := 0; ; nth++ {
		before, after, found := strings.Cut(s, opening)
		if escaped, ok := strings.CutSuffix(before, "$"); ok && found {
			literal.WriteString(escaped + opening)
			s = after
			continue
		}
		t.literals = append(t.literals, literal.String()+before)
		literal.Reset()
		if !found {
			return t, t.check()
		}
		t.nth = append(t.nth, nth)
		end := endOf(after)
		if end < 0 {
			return nil, t.blame(len(t.expressions), errors.New("an expression has no closing }}; write $${{ for a literal ${{"))
		}
		x, err := e.expression(strings.TrimSpace(after[:end]))
		if err != nil {
			return nil, t.blame(len(t.expressions), err)
		}
		nth += strings.Count(after[:end], opening) // in the expression's own strings
		t.expressions, s = append(t.expressions, x), after[end+len(closing):]
	}
}

// endOf finds the closing braces, passing over those of CEL's own maps and strings.
func endOf(s string) int {
	var quote byte
	for i, depth := 0, 0; i < len(s); i++ {
		switch c := s[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case strings.HasPrefix(s[i:], closing):
			return i
		}
	}
	return -1
}

func (t *text) whole() bool {
	return len(t.expressions) == 1 && t.literals[0] == "" && t.literals[1] == ""
}

func (t *text) check() error {
	for i, x := range t.expressions {
		if !t.whole() && (x.gives == List || x.gives == Map) {
			return t.blame(i, x.notText(x.gives))
		}
	}
	return nil
}

func (x *expression) notText(gives Type) error {
	return x.fault(fmt.Errorf("gives %s, which cannot be part of a string", gives))
}

func (t *text) eval(s Scope, asText bool) (any, error) {
	if t.whole() && !asText {
		value, err := t.expressions[0].eval(s)
		return value, t.blame(0, err)
	}
	var out strings.Builder
	for i, x := range t.expressions {
		value, err := x.eval(s)
		if err != nil {
			return nil, t.blame(i, err)
		}
		part, ok := Text(value)
		if !ok {
			return nil, t.blame(i, x.notText(TypeOf(value)))
		}
		out.WriteString(t.literals[i] + part)
	}
	return out.String() + t.literals[len(t.expressions)], nil
}
