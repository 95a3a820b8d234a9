package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
)

var (
	headerKeys     = []string{"apiVersion", "kind", "metadata"}
	headerAtMargin = regexp.MustCompile(`^["']?(apiVersion|kind|metadata)\b`)
)

// merged finds two objects that have run together for want of a separator.
// kubectl keeps the last of each key, but here the lost object would be pruned.
// keys yields a document's top-level keys, with their lines.
func merged(keys iter.Seq2[string, int]) (line int, err error) {
	var seen []string
	for key, line := range keys {
		if slices.Contains(seen, key) {
			return line, fmt.Errorf(`%s is given twice; put "---" between two objects`, key)
		}
		if slices.Contains(headerKeys, key) {
			seen = append(seen, key)
		}
	}
	return 0, nil
}

// yamlKeys may yield nothing if no header is repeated, to spare a second parse.
func (d document) yamlKeys(yield func(key string, line int) bool) {
	if _, err := merged(d.marginKeys); err == nil && !startsOffMargin.Match(d.text) {
		return
	}
	var root yaml.Node
	if yaml.Unmarshal(d.text, &root) != nil || len(root.Content) == 0 || root.Content[0].Kind != yaml.MappingNode {
		return
	}
	for pair := range slices.Chunk(root.Content[0].Content, 2) {
		if !yield(pair[0].Value, d.line+pair[0].Line-1) {
			return
		}
	}
}

// marginKeys yields what looks like a header, though it may be part of a string.
func (d document) marginKeys(yield func(key string, line int) bool) {
	number := d.line
	for line := range bytes.Lines(d.text) {
		if match := headerAtMargin.FindSubmatch(line); match != nil && !yield(string(match[1]), number) {
			return
		}
		number++
	}
}

func (d document) jsonKeys(yield func(key string, line int) bool) {
	decoder := json.NewDecoder(bytes.NewReader(d.text))
	if open, err := decoder.Token(); err != nil || open != json.Delim('{') {
		return
	}
	var value json.RawMessage
	for line, counted := d.line, int64(0); decoder.More(); {
		token, _ := decoder.Token()
		key, isKey := token.(string)
		line += bytes.Count(d.text[counted:decoder.InputOffset()], newline)
		counted = decoder.InputOffset()
		if !isKey || !yield(key, line) || decoder.Decode(&value) != nil {
			return
		}
	}
}
