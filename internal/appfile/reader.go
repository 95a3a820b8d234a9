package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A reader takes values from an app file's nodes. It notes each fault with its
// line and carries on, so that one run shows them all.
type reader struct {
	path   string
	faults []fault
}

type fault struct {
	line int
	err  error
}

// fail notes err, unless it is nil.
func (r *reader) fail(at *yaml.Node, err error) {
	if err != nil {
		r.faults = append(r.faults, fault{at.Line, err})
	}
}

// err returns the faults in the order of their lines.
func (r *reader) err() error {
	slices.SortStableFunc(r.faults, func(a, b fault) int { return cmp.Compare(a.line, b.line) })
	errs := make([]error, len(r.faults))
	for i, f := range r.faults {
		errs[i] = fmt.Errorf("%s:%d: %w", r.path, f.line, f.err)
	}
	return errors.Join(errs...)
}

// A mapping's getters return nil for a field that is missing or faulty.
type mapping struct {
	reader *reader
	node   *yaml.Node
	what   string
	fields map[string]*yaml.Node // nil if node is no mapping
}

func (r *reader) mapping(node *yaml.Node, what string, allowed ...string) mapping {
	m := mapping{reader: r, node: node, what: what}
	if node.Kind != yaml.MappingNode {
		r.fail(node, fmt.Errorf("%s must be a mapping with the keys %s", what, strings.Join(allowed, ", ")))
		return m
	}
	m.fields = map[string]*yaml.Node{}
	for key, value := range entries(node) {
		switch {
		case !slices.Contains(allowed, key.Value):
			r.fail(key, fmt.Errorf("unknown key %q; %s has the keys %s", key.Value, what, strings.Join(allowed, ", ")))
		case m.has(key.Value):
			r.fail(key, fmt.Errorf("the key %q is given twice", key.Value))
		default:
			m.fields[key.Value] = value
		}
	}
	return m
}

func (m mapping) has(key string) bool { return m.fields[key] != nil }

func (m mapping) required(key string) *yaml.Node {
	if m.fields != nil && !m.has(key) {
		m.reader.fail(m.node, fmt.Errorf("%s needs the key %q", m.what, key))
	}
	return m.fields[key]
}

func (m mapping) text(key string) *yaml.Node {
	if node := m.required(key); node != nil && m.reader.isText(node, key) {
		return node
	}
	return nil
}

func (m mapping) optionalText(key string) *yaml.Node {
	if !m.has(key) {
		return nil
	}
	return m.text(key)
}

func (m mapping) constant(key, want string) {
	if node := m.text(key); node != nil && node.Value != want {
		m.reader.fail(node, fmt.Errorf("%s must be %s, not %q", key, want, node.Value))
	}
}

// boolean takes yes and no too, as a manifest does.
func (m mapping) boolean(key string, absent bool) bool {
	node, value := m.fields[key], absent
	if node != nil && (isNull(node) || node.Decode(&value) != nil) {
		m.reader.fail(node, fmt.Errorf("%s must be true or false", key))
	}
	return value
}

func (m mapping) list(key string) []*yaml.Node {
	node := m.required(key)
	switch {
	case node == nil:
		return nil
	case node.Kind != yaml.SequenceNode && !isNull(node):
		m.reader.fail(node, fmt.Errorf("%s must be a list", key))
		return nil
	case len(node.Content) == 0:
		m.reader.fail(node, fmt.Errorf("%s is empty", key))
	}
	items := make([]*yaml.Node, len(node.Content))
	for i, item := range node.Content {
		items[i] = target(item)
	}
	return items
}

func (m mapping) texts(key string) []*yaml.Node {
	return slices.DeleteFunc(m.list(key), func(item *yaml.Node) bool {
		return !m.reader.isText(item, "an entry of "+key)
	})
}

// isText takes any scalar as it was typed, so that a cluster may be called no or 007.
func (r *reader) isText(node *yaml.Node, what string) bool {
	switch {
	case node.Kind != yaml.ScalarNode:
		r.fail(node, fmt.Errorf("%s must be a string", what))
	case isNull(node) || node.Value == "":
		r.fail(node, fmt.Errorf("%s is empty", what))
	default:
		return true
	}
	return false
}

// entries yields a mapping's keys and values, and nothing for any other node.
func entries(node *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if node.Kind != yaml.MappingNode {
			return
		}
		for pair := range slices.Chunk(node.Content, 2) {
			if !yield(pair[0], target(pair[1])) {
				return
			}
		}
	}
}

// target returns the node that an alias stands for, or else node itself.
func target(node *yaml.Node) *yaml.Node { return cmp.Or(node.Alias, node) }

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }
