package manifest

import (
	"bytes"
	"errors"
	"regexp"
	"strconv"
	"strings"

	kyaml "k8s.io/apimachinery/pkg/util/yaml"
)

var (
	yamlError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)
	// The library counts lines from 0 for these problems, and from 1 for the rest.
	countedFromZero = regexp.MustCompile(`^did not find expected (key|node content|'-' indicator|',' or|<document start>)`)
	// These problems are fixed texts. Any other may quote the document.
	quotesNothing = regexp.MustCompile(`^(did not find|could not find|found |mapping (keys|values) |block sequence |control characters |map merge |!!binary )`)
)

// rewordings replace the library's errors that quote the input, or hide the cause.
var rewordings = []struct{ prefix, cause string }{
	{"found character that cannot start", "a tab as indentation, or an unquoted value that starts with @, ` or %"},
	{"unknown anchor", `an alias names no anchor; put a value that starts with "*" in quotes`},
	{"anchor ", "an anchor contains itself"},
	{"cannot decode", `a value does not fit its "!!" tag`},
	{"invalid map key", `a key is a mapping or a list; is this a template with "{{ }}" left in it?`},
	{"unsupported map key", "a key is null or too large a number; put it in quotes"},
	{"json: unsupported value", "JSON has no .inf or .nan; put the value in quotes"},
	{"document contains excessive aliasing", "aliases make up more of the document than the YAML parser's limit allows"},
	{"exceeded max depth", errDepth.Error()},
}

// jsonComment returns the first line of a JSON document that is a comment as JavaScript has them, or else 0.
func jsonComment(doc document) int {
	if !kyaml.IsJSONBuffer(doc.text) {
		return 0
	}
	number := doc.line
	for line := range bytes.Lines(doc.text) {
		if line = bytes.TrimSpace(line); bytes.HasPrefix(line, []byte("//")) || bytes.HasPrefix(line, []byte("/*")) {
			return number
		}
		number++
	}
	return 0
}

// explain turns a YAML library's error into a line of the file and a cause that
// quotes none of it: a document that does not parse may be a Secret.
func explain(doc document, err error) (int, error) {
	if line := jsonComment(doc); line > 0 {
		return line, errors.New("invalid YAML or JSON: JSON has no comments; remove this one")
	}
	match := yamlError.FindStringSubmatch(err.Error())
	line, problem := doc.firstLine(), match[2]
	if n, err := strconv.Atoi(match[1]); err == nil {
		if countedFromZero.MatchString(problem) {
			n++
		}
		// A problem found at the end of the text is reported past its last line.
		line = doc.line + min(n-1, bytes.Count(bytes.TrimSuffix(doc.text, newline), newline))
	}
	for _, r := range rewordings {
		if strings.HasPrefix(problem, r.prefix) {
			return line, errors.New("invalid YAML or JSON: " + r.cause)
		}
	}
	if quotesNothing.MatchString(problem) {
		return line, errors.New("invalid YAML or JSON: " + problem)
	}
	return line, errors.New("invalid YAML or JSON")
}
