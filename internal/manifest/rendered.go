package manifest

import (
	"errors"
	"regexp"
)

// A template that trims the line break after "---" leaves the next document on its line.
var runOnSeparator = regexp.MustCompile(`(?m)^---[ \t]*([^\s#])`)

// ParseRendered is [Parse] for a chart's output, whose author the user is not: as
// with Helm, the last of a repeated key stands, and text after a document's end is ignored.
func ParseRendered(source string, data []byte) ([]*Object, error) {
	p := parser{source: source, lenient: true}
	p.file(runOnSeparator.ReplaceAll(data, []byte("---\n$1")))
	if len(p.errs) > 0 {
		return nil, errors.Join(p.errs...)
	}
	return p.objects, nil
}
