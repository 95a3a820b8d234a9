package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/text/paste"
)

// entries yields a mapping's keys and values, and nothing for any other node.
// Those that "<<" brings in come last, unless the mapping has them itself.
func entries(node *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if node.Kind != yaml.MappingNode {
			return
		}
		var merged []*yaml.Node
		seen := nameSet{}
		for pair := range slices.Chunk(node.Content, 2) {
			key, value := target(pair[0]), target(pair[1])
			switch isMerge := key.ShortTag() == "!!merge"; {
			case isMerge && value.Kind == yaml.SequenceNode:
				merged = append(merged, value.Content...)
			case isMerge && value.Kind == yaml.MappingNode:
				merged = append(merged, value)
			case !yield(key, value):
				return
			}
			seen[key.Value] = true
		}
		for _, other := range merged {
			for key, value := range entries(target(other)) {
				if !seen[key.Value] && !yield(key, value) {
					return
				}
				seen[key.Value] = true
			}
		}
	}
}

// target returns the node that an alias stands for, or else node itself.
func target(node *yaml.Node) *yaml.Node { return cmp.Or(node.Alias, node) }

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

// data returns a node as unstructured data. It gives check every string and key.
func (r *reader) data(node *yaml.Node, check func(*yaml.Node)) any {
	switch node = target(node); node.Kind {
	case yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i, element := range node.Content {
			list[i] = r.data(element, check)
		}
		return list
	case yaml.MappingNode:
		out := map[string]any{}
		for key, value := range entries(node) {
			if key.Kind != yaml.ScalarNode {
				r.fail(key, errors.New(`a key is a mapping or a list; an expression is written "${{ … }}"`))
			} else if _, twice := out[key.Value]; twice {
				r.fail(key, fmt.Errorf("the key %.64q is given twice", key.Value))
			}
			if space := indentationOf(key); space != 0 && len(r.misindented) == 0 {
				r.misindented = []fault{{key.Line, r.place(key).wrap(errors.New(paste.Advise(space)))}}
			}
			check(key)
			out[key.Value] = r.data(value, check)
		}
		return out
	}
	check(node)
	value, err := scalar(node)
	r.fail(node, err)
	return value
}

var digits = regexp.MustCompile(`^[-+]?\d+$`)

// scalar reads a value as Helm and kubectl do, to which yes and off are booleans and a date is a string.
func scalar(node *yaml.Node) (any, error) {
	var (
		truth  bool
		whole  int64
		number float64
	)
	switch tag := node.ShortTag(); {
	case tag == "!!null":
		return nil, nil
	case (tag == "!!bool" || tag == "!!str" && node.Style == 0) && node.Decode(&truth) == nil:
		return truth, nil
	case tag == "!!int" && node.Decode(&whole) == nil:
		return whole, nil
	case tag != "!!int" && tag != "!!float":
		return node.Value, nil
	case tag == "!!int" || node.Decode(&number) != nil || digits.MatchString(node.Value) && math.Abs(number) >= math.MaxInt64:
		return nil, errors.New("the number does not fit in 64 bits; put it in quotes")
	case math.IsNaN(number) || math.IsInf(number, 0):
		return nil, errors.New("JSON has no .inf or .nan; put the value in quotes")
	}
	return number, nil
}
