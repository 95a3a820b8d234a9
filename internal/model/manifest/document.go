package manifest

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"regexp"

	"go.yaml.in/yaml/v3"
)

// A document is a part of a file, and the line on which that part starts.
type document struct {
	text []byte
	line int
}

var (
	newline      = []byte("\n")
	errSeparator = errors.New(`only a comment may follow "---" on its line`)
	errEndsEarly = errors.New(`text follows the end of this document; check its indentation, or put "---" before the next one`)
)

// documents splits a file at its "---" lines, by kubectl's rule. kubectl's own
// reader tells no line numbers, and a YAML decoder cannot go on after an error.
func documents(text []byte) iter.Seq2[document, error] {
	// YAML reads each of these as one line break, inside values too.
	if bytes.ContainsRune(text, '\r') {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), newline), []byte("\r"), newline)
	}
	return func(yield func(document, error) bool) {
		start, startLine, offset, number := 0, 1, 0, 0
		for line := range bytes.Lines(text) {
			number++
			if rest, ok := bytes.CutPrefix(line, []byte("---")); ok {
				if offset > start && !yield(document{text[start:offset], startLine}, nil) {
					return
				}
				if !isBlank(rest) && !yield(document{line: number}, errSeparator) {
					return
				}
				start, startLine = offset+len(line), number+1
			}
			offset += len(line)
		}
		yield(document{text[start:], startLine}, nil)
	}
}

// firstLine returns the first line that is more than space or a comment.
func (d document) firstLine() int {
	number := d.line
	for line := range bytes.Lines(d.text) {
		if !isBlank(line) {
			return number
		}
		number++
	}
	return d.line
}

// endsEarly reports whether text follows the end of the YAML document: after a
// closing brace, after "...", or left of the first line's indentation. kubectl
// ignores that text, but here the objects in it would be pruned.
func (d document) endsEarly() bool {
	if !startsOffMargin.Match(d.text) && !bytes.Contains(d.text, []byte("\n...")) {
		return false
	}
	var node yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(d.text))
	return decoder.Decode(&node) == nil && !errors.Is(decoder.Decode(&node), io.EOF)
}

var startsOffMargin = regexp.MustCompile(`^(\s*(#.*)?\n)*(\{| +[^\s#])`)

func isBlank(line []byte) bool {
	line = bytes.TrimSpace(line)
	return len(line) == 0 || line[0] == '#'
}
