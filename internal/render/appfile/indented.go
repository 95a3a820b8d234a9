package appfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/text/paste"
)

// checkIndentation refuses the keys that start with a no-break space or the like. That is what becomes of lines which are
// indented with them. Only the app file and built-in kinds are checked: Helm takes such values, and a CRD may allow such a field.
// A key in quotes is meant as it is written, and passes.
func (r *reader) checkIndentation() {
	r.faults = append(r.faults, r.misindented...)
	checked := map[*content]bool{}
	for _, ref := range r.references {
		for _, name := range sortedKeys(ref.found) {
			c := ref.found[name]
			if checked[c] || ref.Use == Values {
				continue
			}
			checked[c] = true
			for _, object := range c.objects {
				var data any
				if bytes.ContainsFunc(object.JSON, paste.IsOddSpace) && json.Unmarshal(object.JSON, &data) == nil {
					r.checkKeys(place(object.Source), data)
				}
			}
			for _, document := range c.documents {
				r.checkKeys(document.at, document.Raw())
			}
		}
	}
}

func (r *reader) checkKeys(at place, data any) {
	object, _ := data.(map[string]any)
	apiVersion, _ := object["apiVersion"].(string)
	group, _, _ := strings.Cut(apiVersion, "/")
	builtIn := !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io") && group != "apiextensions.k8s.io"
	// A name that is indented with them leaves metadata empty, which no kind allows.
	if metadata, has := object["metadata"]; !builtIn && (!has || metadata != nil) {
		return
	}
	file, line := at.split()
	s := r.sources[file]
	if s == nil {
		return
	}
	key := findKey(data, func(key string) bool { return paste.Indentation(key) != 0 && len(s.misindented()[key]) > 0 })
	if key == "" {
		return
	}
	lines := s.misindented()[key]
	// If none comes after the object's start, the object has the key from an alias.
	first, _ := slices.BinarySearch(lines, line)
	r.failElsewhere(fmt.Errorf("%s:%d: %s", file, lines[min(first, len(lines)-1)], paste.Advise(paste.Indentation(key))))
	delete(r.sources, file) // One line of a file is enough.
}

// findKey returns the first key that matches, at any depth of unstructured data, or else "".
func findKey(data any, matches func(string) bool) string {
	switch data := data.(type) {
	case []any:
		for _, element := range data {
			if key := findKey(element, matches); key != "" {
				return key
			}
		}
	case map[string]any:
		for _, key := range sortedKeys(data) {
			if matches(key) {
				return key
			}
			if inner := findKey(data[key], matches); inner != "" {
				return inner
			}
		}
	}
	return ""
}

// indentationOf returns the odd space that a key starts with, unless the key is in quotes, or else 0.
func indentationOf(key *yaml.Node) rune {
	if key.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		return 0
	}
	return paste.Indentation(key.Value)
}

// misindentedKeys returns the keys of a YAML text that have an [indentationOf], each with its lines in order.
func misindentedKeys(text []byte) map[string][]int {
	lines := map[string][]int{}
	var walk func(*yaml.Node)
	walk = func(node *yaml.Node) {
		for i, child := range node.Content {
			if node.Kind == yaml.MappingNode && i%2 == 0 && indentationOf(child) != 0 {
				lines[child.Value] = append(lines[child.Value], child.Line)
			}
			walk(child)
		}
	}
	documents, _ := parseDocuments(text) // It refuses a stream of JSON values, whose keys are all in quotes.
	for _, document := range documents {
		walk(document)
	}
	return lines
}
