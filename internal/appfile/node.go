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

	"github.com/mcsync/mcsync/internal/expr"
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

// A value is a part of the app file, or a document of another, that may hold expressions.
type value struct {
	*expr.Template
	at place
}

// A reach is what the expressions in some part of an app file may read.
type reach int

const (
	inParam reach = iota // cluster
	inChart              // params
	inApp                // both
	inStep               // item and run too
)

func (where reach) check(uses expr.Uses) error {
	switch {
	case where != inStep && (uses.Item || uses.Run):
		return errors.New("item and run are known only in steps")
	case where == inParam && len(uses.Params) > 0:
		return errors.New("a parameter's value may use cluster, but not params")
	case where == inChart && uses.Cluster:
		return errors.New("a chart is fetched before any cluster is known, so chart, repo and version may use only params; an override can set one for some clusters")
	}
	return nil
}

// value returns nil after a fault.
func (r *reader) value(node *yaml.Node, where reach) *value {
	faults := len(r.faults)
	data := r.data(node, func(text *yaml.Node) {
		if expr.Holds(text.Value) {
			r.template(text, where) // alone, so that a fault gets its own line
		}
	})
	t, err := r.env.Compile(data)
	if err != nil || len(r.faults) > faults {
		return nil
	}
	return &value{t, r.place(node)}
}

// template reads a scalar as it was typed. It returns nil for nil, and after a fault.
func (r *reader) template(node *yaml.Node, where reach) *value {
	if node == nil {
		return nil
	}
	t, err := r.env.Compile(node.Value)
	if err == nil {
		err = where.check(t.Uses())
	}
	if r.fail(node, err); err != nil {
		return nil
	}
	return &value{t, r.place(node)}
}

// public refuses a secret in a value that names something, and so is shown.
func (r *reader) public(node *yaml.Node, v *value, what string) *value {
	if secret := v.uses().Secret; secret != "" {
		r.fail(node, errShown(what, secret))
		return nil
	}
	return v
}

func errShown(what, secret string) error {
	return fmt.Errorf("%s is shown in statuses and errors, so it cannot use the secret parameter %s", what, secret)
}

func (v *value) uses() expr.Uses {
	if v == nil {
		return expr.Uses{}
	}
	return v.Uses()
}

func (v *value) eval(s expr.Scope) (any, error) {
	result, err := v.Eval(s)
	return result, v.at.wrap(err)
}

func (v *value) text(s expr.Scope) (string, error) {
	result, err := v.EvalText(s)
	return result, v.at.wrap(err)
}

// checkType lets a type pass that only evaluation tells.
func checkType(what string, got, want expr.Type) error {
	switch {
	case got == want, got == expr.Any, want == expr.Any, got == expr.Int && want == expr.Number:
		return nil
	case want == expr.String && (got == expr.Int || got == expr.Number || got == expr.Bool):
		return fmt.Errorf("%s must be %s, not %s; put it in quotes", what, want, got)
	}
	return fmt.Errorf("%s must be %s, not %s", what, want, got)
}
