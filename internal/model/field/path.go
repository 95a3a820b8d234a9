// Package field names the fields of unstructured Kubernetes objects, as an app file's
// ignore key does, and reads and changes them. It does no I/O.
//
//	spec.replicas
//	webhooks[*].failurePolicy
//	webhooks[name=a.example.com].timeoutSeconds
//	spec.ports[0].nodePort
//	metadata.annotations["example.com/revision"]
package field

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Path leads from an object to one of its fields or, with a wildcard, to several.
type Path []Step

// A Step leads from a map or a list to what it holds.
type Step struct {
	Kind Kind
	// Name is a map's key, or the field by which a list's item is found. Value is that field's.
	Name, Value string
	Index       int
}

// Kind is how a step selects.
type Kind uint8

// The kinds of step.
const (
	// Key selects a map's value by Name.
	Key Kind = iota
	// Item selects the item of a list whose field Name has Value.
	Item
	// Index selects the item of a list by its position.
	Index
	// Every selects all the values of a map, or all the items of a list.
	Every
)

// maxPathBytes is far more than the longest annotation key behind the deepest field.
const maxPathBytes = 2048

const quoted = `"(?:[^"\\]|\\.)*"|'[^']*'`

var (
	plainKey  = regexp.MustCompile(`^[^.\[\]"'=*\s]+`)
	bracketed = regexp.MustCompile(`^\[(?:([A-Za-z_][\w-]*)=)?(` + quoted + `|[^\[\]"'=\s?]+)\]`)
)

// Of returns the path that follows map keys.
func Of(keys ...string) Path {
	var p Path
	for _, key := range keys {
		p = p.Key(key)
	}
	return p
}

// Parse reads a path. It may begin with a dot, as in kubectl's JSONPath.
func Parse(text string) (Path, error) {
	switch {
	case len(text) > maxPathBytes:
		return nil, fmt.Errorf("a field's path is longer than the limit of %d bytes", maxPathBytes)
	case strings.HasPrefix(text, "/"):
		return nil, fmt.Errorf("the field %.200q is a JSON pointer; write it with dots, as in spec.replicas", text)
	case strings.Trim(text, ". ") == "":
		return nil, errors.New("a field's path is empty")
	}
	var p Path
	for rest := "." + strings.TrimPrefix(text, "."); rest != ""; {
		step, length := parseStep(rest)
		if length == 0 {
			return nil, fmt.Errorf(`the field %.200q cannot be read from %.40q on; write it as in webhooks[*].failurePolicy, `+
				`containers[name=web].image or metadata.annotations["example.com/key"]`, text, rest)
		}
		p, rest = append(p, step), rest[length:]
	}
	return p, nil
}

// parseStep returns the first step of a text, and how long it is. That is 0 if there is none.
func parseStep(text string) (Step, int) {
	if rest, dotted := strings.CutPrefix(text, "."); dotted {
		if strings.HasPrefix(rest, "*") {
			return Step{Kind: Every}, 2
		}
		if key := plainKey.FindString(rest); key != "" {
			return Step{Name: key}, 1 + len(key)
		}
		if step, length := parseBracket(rest); length > 0 {
			return step, 1 + length
		}
		return Step{}, 0
	}
	return parseBracket(text)
}

func parseBracket(text string) (Step, int) {
	match := bracketed.FindStringSubmatch(text)
	if match == nil {
		return Step{}, 0
	}
	name, written := match[1], match[2]
	value := strings.Trim(written, "'")
	if written[0] == '"' {
		var err error
		if value, err = strconv.Unquote(written); err != nil {
			return Step{}, 0
		}
	}
	index, notNumber := strconv.ParseUint(written, 10, 31)
	switch {
	case name != "":
		return Step{Kind: Item, Name: name, Value: value}, len(match[0])
	case written == "*":
		return Step{Kind: Every}, len(match[0])
	case notNumber == nil:
		return Step{Kind: Index, Index: int(index)}, len(match[0])
	default:
		return Step{Name: value}, len(match[0])
	}
}

// String gives a text that [Parse] reads as the same path.
func (p Path) String() string {
	var text strings.Builder
	for _, s := range p {
		switch {
		case s.Kind == Every:
			text.WriteString("[*]")
		case s.Kind == Index:
			fmt.Fprintf(&text, "[%d]", s.Index)
		case s.Kind == Item && isPlain(s.Value):
			fmt.Fprintf(&text, "[%s=%s]", s.Name, s.Value)
		case s.Kind == Item:
			fmt.Fprintf(&text, "[%s=%q]", s.Name, s.Value)
		case isPlain(s.Name):
			text.WriteString("." + s.Name)
		default:
			fmt.Fprintf(&text, "[%q]", s.Name)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

func isPlain(text string) bool {
	return text != "" && plainKey.FindString(text) == text && !strings.ContainsAny(text, "?/")
}

// With returns a copy of the path that goes one step further.
func (p Path) With(s Step) Path { return append(slices.Clip(p), s) }

// Key returns a copy of the path that goes on to a map's key.
func (p Path) Key(name string) Path { return p.With(Step{Name: name}) }

// Parent returns the path without its last step.
func (p Path) Parent() Path { return p[:len(p)-1] }

// Within reports whether the path is another, or leads through it.
func (p Path) Within(other Path) bool {
	return len(p) >= len(other) && slices.Equal(p[:len(other)], other)
}
