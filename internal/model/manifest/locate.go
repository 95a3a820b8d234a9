package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	kyaml "k8s.io/apimachinery/pkg/util/yaml"
)

// Marks says where some text, the mark, is written in the strings and keys of a file. Decoding loses that.
type Marks struct {
	// byString has the places at which each string with the mark is written, in order.
	byString map[string][]written
}

// written is the line on which a string starts, and that of each mark in it.
type written struct {
	start int
	marks []int
}

// FindMarks parses a file again, and so is for when an error needs a line. It passes over what does not parse.
func FindMarks(data []byte, mark string) Marks {
	m := Marks{byString: map[string][]written{}}
	text, _ := DecodeText(data)
	for doc := range documents(text) {
		// YAML takes one JSON value, but not several in a row.
		for kyaml.IsJSONBuffer(doc.text) {
			var value json.RawMessage
			decoder := json.NewDecoder(bytes.NewReader(doc.text))
			if decoder.Decode(&value) != nil {
				break
			}
			one := doc.text[:decoder.InputOffset()]
			m.add(document{one, doc.line}, mark)
			doc = document{doc.text[len(one):], doc.line + bytes.Count(one, newline)}
		}
		m.add(doc, mark)
	}
	return m
}

// Line returns the line of a string's nth mark, counted from 0, or 0 if the file does not have the string.
// Of equal strings it takes the first from a line on, or else the last, which an alias may stand for.
func (m Marks) Line(value string, nth, from int) int {
	places := m.byString[value]
	if len(places) == 0 {
		return 0
	}
	i, _ := slices.BinarySearchFunc(places, from, func(w written, line int) int { return cmp.Compare(w.start, line) })
	place := places[min(i, len(places)-1)]
	if nth < len(place.marks) {
		return place.marks[nth]
	}
	return place.start
}

// A position counts lines and characters from 1, as the YAML library does.
type position struct{ line, column int }

func (p position) compare(q position) int {
	return cmp.Or(cmp.Compare(p.line, q.line), cmp.Compare(p.column, q.column))
}

func (m Marks) add(doc document, mark string) {
	var root yaml.Node
	if !bytes.Contains(doc.text, []byte(mark)) || yaml.Unmarshal(doc.text, &root) != nil {
		return
	}
	all := positionsOf(doc.text, mark)
	var walk func(*yaml.Node)
	walk = func(node *yaml.Node) {
		for _, child := range node.Content {
			walk(child)
		}
		count := strings.Count(node.Value, mark)
		if node.Kind != yaml.ScalarNode || count == 0 {
			return
		}
		start := position{node.Line, node.Column}
		if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
			start = position{node.Line + 1, 0} // The header's line may have a comment.
		}
		first, _ := slices.BinarySearchFunc(all, start, position.compare)
		place := written{start: doc.line + node.Line - 1}
		for _, p := range all[first:min(first+count, len(all))] {
			place.marks = append(place.marks, doc.line+p.line-1)
		}
		m.byString[node.Value] = append(m.byString[node.Value], place)
	}
	walk(&root)
}

func positionsOf(text []byte, mark string) (all []position) {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		for column := 1; ; column += utf8.RuneCountInString(mark) {
			before, after, found := bytes.Cut(line, []byte(mark))
			if !found {
				break
			}
			column += utf8.RuneCount(before)
			all, line = append(all, position{number, column}), after
		}
	}
	return all
}
