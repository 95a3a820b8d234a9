package helm

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// Position is a line of a template file.
type Position struct {
	File string
	Line int
}

// position matches the first place that an error names, which is the outermost of nested includes.
var position = regexp.MustCompile(`([^\s()"]+/templates/[^\s:]+):(\d+)`)

// Position returns the line that was being executed, or false if the error is not a template's.
func (e *Error) Position() (Position, bool) {
	match := position.FindStringSubmatch(e.Message)
	if match == nil {
		return Position{}, false
	}
	line, err := strconv.Atoi(match[2])
	return Position{File: match[1], Line: line}, err == nil
}

// Before reports whether Helm comes to p first. It executes the deepest files first, and those in reverse order of their names.
func (p Position) Before(q Position) bool {
	depth := cmp.Compare(strings.Count(q.File, "/"), strings.Count(p.File, "/"))
	return cmp.Or(depth, cmp.Compare(q.File, p.File), cmp.Compare(p.Line, q.Line)) < 0
}
