package appfile

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/text/spell"
)

// A mapping's getters return nil for a field that is missing or faulty.
type mapping struct {
	reader *reader
	node   *yaml.Node
	what   string
	fields map[string]*yaml.Node // nil if node is no mapping
}

func (r *reader) mapping(node *yaml.Node, s shape) mapping {
	return r.mappingOf(node, s.what, s.keys...)
}

func (r *reader) mappingOf(node *yaml.Node, what string, allowed ...string) mapping {
	m := mapping{reader: r, node: node, what: what}
	if node.Kind != yaml.MappingNode {
		r.fail(node, fmt.Errorf("%s must be a mapping with the keys %s", what, strings.Join(allowed, ", ")))
		return m
	}
	m.fields = map[string]*yaml.Node{}
	for key, value := range entries(node) {
		switch {
		case !slices.Contains(allowed, key.Value):
			r.fail(key, unknownKey(key.Value, what, allowed))
		case m.has(key.Value):
			r.fail(key, fmt.Errorf("the key %q is given twice", key.Value))
		default:
			m.fields[key.Value] = value
		}
	}
	return m
}

func unknownKey(key, what string, allowed []string) error {
	if before, _, ok := strings.Cut(key, ":"); ok {
		// The rest is not quoted, since it may be a secret.
		return fmt.Errorf("unknown key that begins with %.64q; put a space after the colon", before+":")
	}
	if nearest := spell.Nearest(key, allowed); nearest != "" {
		return fmt.Errorf("unknown key %q; did you mean %q?", key, nearest)
	}
	return fmt.Errorf("unknown key %.64q; %s has the keys %s", key, what, strings.Join(allowed, ", "))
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

// choice returns one of words, and the first if the key is absent.
func (m mapping) choice(key string, words ...string) string {
	node := m.optionalText(key)
	if node == nil {
		return words[0]
	}
	if !slices.Contains(words, node.Value) {
		m.reader.fail(node, fmt.Errorf("%s must be %s, not %q", key, strings.Join(words, " or "), node.Value))
	}
	return node.Value
}

// boolean takes yes and no too, as a manifest does.
func (m mapping) boolean(key string, absent bool) bool {
	node, value := m.fields[key], absent
	if node != nil && (isNull(node) || node.Decode(&value) != nil) {
		m.reader.fail(node, fmt.Errorf("%s must be true or false", key))
	}
	return value
}

func (m mapping) list(key string) []*yaml.Node { return m.reader.list(m.required(key), key) }

func (r *reader) list(node *yaml.Node, what string) []*yaml.Node {
	switch {
	case node == nil:
		return nil
	case node.Kind != yaml.SequenceNode && !isNull(node):
		r.fail(node, fmt.Errorf("%s must be a list", what))
		return nil
	case len(node.Content) == 0:
		r.fail(node, fmt.Errorf("%s is empty", what))
	}
	items := make([]*yaml.Node, len(node.Content))
	for i, item := range node.Content {
		items[i] = target(item)
	}
	return items
}

// optionalList takes an empty list too, which is what remains when all is commented out.
func (m mapping) optionalList(key string) []*yaml.Node {
	if node := m.fields[key]; node == nil || isNull(node) || node.Kind == yaml.SequenceNode && len(node.Content) == 0 {
		return nil
	}
	return m.list(key)
}

// named yields the entries of an optional mapping whose keys the user chooses.
func (m mapping) named(key string) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(name, value *yaml.Node) bool) {
		node := m.fields[key]
		if node == nil || isNull(node) {
			return
		}
		if node.Kind != yaml.MappingNode {
			m.reader.fail(node, fmt.Errorf("%s must be a mapping", key))
		}
		seen := nameSet{}
		for name, value := range entries(node) {
			switch {
			case !m.reader.isText(name, "a key of "+key):
			case strings.Contains(name.Value, ":"):
				m.reader.fail(name, unknownKey(name.Value, key, nil))
			case seen[name.Value]:
				m.reader.fail(name, fmt.Errorf("the key %q is given twice", name.Value))
			case !yield(name, value):
				return
			}
			seen[name.Value] = true
		}
	}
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
