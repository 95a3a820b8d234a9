package appfile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/text/paste"
)

// A source is a file that may have expressions. Their lines are looked for only when one of them fails.
type source struct {
	name  string
	data  []byte
	marks func() manifest.Marks
	// misindented returns the file's [misindentedKeys].
	misindented func() map[string][]int
}

func newSource(name string, data []byte) *source {
	return &source{
		name: name, data: data,
		marks:       sync.OnceValue(func() manifest.Marks { return manifest.FindMarks(data, expr.Opening) }),
		misindented: sync.OnceValue(func() map[string][]int { return misindentedKeys(data) }),
	}
}

// A locator returns the line of an expression, or 0 if it cannot tell.
type locator func(*expr.Error) int

// from locates expressions in the part of the file that starts on a line.
func (s *source) from(line int) locator {
	return func(e *expr.Error) int { return s.marks().Line(e.Text, e.Nth, line) }
}

// within locates the expressions of a node of the app file.
func (s *source) within(node *yaml.Node) locator {
	return func(e *expr.Error) int {
		if scalar := findScalar(node, e.Text); scalar != nil {
			return s.from(scalar.Line)(e)
		}
		return 0
	}
}

// embedded locates the expressions of YAML that is written in a string of the app file, from one of its own lines on.
func (s *source) embedded(scalar *yaml.Node, line int) locator {
	inner := newSource("", []byte(scalar.Value)).from(line)
	return func(e *expr.Error) int {
		lines, found := strings.SplitAfter(scalar.Value, "\n"), inner(e)
		if found == 0 || found > len(lines) {
			return 0
		}
		before := strings.Count(strings.Join(lines[:found-1], ""), expr.Opening)
		return s.marks().Line(scalar.Value, before, scalar.Line)
	}
}

func findScalar(node *yaml.Node, text string) *yaml.Node {
	if node = target(node); node.Kind == yaml.ScalarNode && node.Value == text {
		return node
	}
	for _, child := range node.Content {
		if found := findScalar(child, text); found != nil {
			return found
		}
	}
	return nil
}

// split returns the file and the line of a place. The line is 0 if it has none.
func (p place) split() (file string, line int) {
	at := strings.LastIndex(string(p), ":")
	// A text that has no name has places such as "line 3".
	line, err := strconv.Atoi(strings.TrimPrefix(string(p[at+1:]), "line "))
	if err != nil {
		return string(p), 0
	}
	return string(p[:max(at, 0)]), line
}

func (p place) line() int {
	_, line := p.split()
	return line
}

// placeOf returns the place of the expression that an error is about, or else where the value starts.
func (v *value) placeOf(err error) place {
	if e, ok := errors.AsType[*expr.Error](err); ok && v.locate != nil {
		if line := v.locate(e); line > 0 {
			return place(fmt.Sprintf("%s:%d", v.file, line))
		}
	}
	return v.at
}

// wrap puts a place before an error about the value, and before each of several that are joined.
func (v *value) wrap(err error) error {
	joined, several := err.(interface{ Unwrap() []error })
	if !several {
		return v.placeOf(err).wrap(err)
	}
	var errs []error
	for _, one := range joined.Unwrap() {
		errs = append(errs, v.wrap(one))
	}
	return errors.Join(errs...)
}

// blamePaste returns err, which parse gave for the file, unless pasting has left something there that is its cause.
func (s *source) blamePaste(err error, parse func([]byte) error) error {
	if _, explained := errors.AsType[*paste.Artifact](err); err == nil || explained {
		return err
	}
	text, _ := manifest.DecodeText(s.data)
	artifact := paste.Blame(text, parse)
	if artifact == nil {
		return err
	}
	if artifact.Sole {
		err = nil
	}
	return errors.Join(fmt.Errorf("%s:%d: %w", s.name, artifact.Line, artifact), err)
}
