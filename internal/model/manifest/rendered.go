package manifest

import (
	"bytes"
	"errors"
)

// ParseRendered is [Parse] for a chart's output, whose author the user is not: as
// with Helm, the last of a repeated key stands, and text after a document's end is ignored.
func ParseRendered(source string, data []byte) ([]*Object, error) {
	p := parser{source: source, lenient: true}
	p.file(breakSeparators(data))
	if len(p.errs) > 0 {
		return nil, errors.Join(p.errs...)
	}
	return p.objects, nil
}

// breakSeparators ends the line after each "---". A template that trims that line break leaves the next document there.
func breakSeparators(data []byte) []byte {
	out := make([]byte, 0, len(data))
	for line := range bytes.Lines(data) {
		if rest, ok := bytes.CutPrefix(line, []byte("---")); ok && !isBlank(rest) {
			out, line = append(out, "---\n"...), bytes.TrimLeft(rest, " \t")
		}
		out = append(out, line...)
	}
	return out
}
