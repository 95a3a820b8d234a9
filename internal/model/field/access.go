package field

import (
	"fmt"
	"iter"
	"maps"
	"slices"
)

// Children yields what a map or a list holds, with the step that leads to each. An item
// is found by its name if no other has the same, since its position may differ elsewhere.
func Children(value any) iter.Seq2[Step, any] {
	return func(yield func(Step, any) bool) {
		switch v := value.(type) {
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(v)) {
				if !yield(Step{Name: key}, v[key]) {
					return
				}
			}
		case []any:
			uses := map[string]int{}
			for _, item := range v {
				uses[nameOf(item)]++
			}
			for i, item := range v {
				step := Step{Kind: Index, Index: i}
				if name := nameOf(item); name != "" && uses[name] == 1 {
					step = Step{Kind: Item, Name: "name", Value: name}
				}
				if !yield(step, item) {
					return
				}
			}
		}
	}
}

func nameOf(item any) string {
	fields, _ := item.(map[string]any)
	name, _ := fields["name"].(string)
	return name
}

// Position is where in a list the step leads, or -1.
func (s Step) Position(list []any) int {
	for i, item := range list {
		if s.selects(i, item) {
			return i
		}
	}
	return -1
}

func (s Step) selects(position int, item any) bool {
	if s.Kind != Item {
		return s.Kind == Every || s.Kind == Index && s.Index == position
	}
	fields, _ := item.(map[string]any)
	value, there := fields[s.Name]
	return there && fmt.Sprint(value) == s.Value
}

// Get follows a step that is no wildcard.
func (s Step) Get(value any) (any, bool) {
	if list, isList := value.([]any); isList {
		if i := s.Position(list); i >= 0 {
			return list[i], true
		}
	}
	fields, _ := value.(map[string]any)
	child, there := fields[s.Name]
	return child, there && s.Kind == Key
}

// Get follows a path that has no wildcard.
func (p Path) Get(value any) (_ any, there bool) {
	for _, step := range p {
		if value, there = step.Get(value); !there {
			return nil, false
		}
	}
	return value, true
}

// Matches returns the paths of the fields that the path selects in an object, as [Children] spells them.
func (p Path) Matches(value any) []Path {
	if len(p) == 0 {
		return []Path{nil}
	}
	var found []Path
	_, isList := value.([]any)
	position := -1
	for step, child := range Children(value) {
		position++
		if isList && p[0].selects(position, child) || !isList && (p[0].Kind == Every || p[0] == step) {
			for _, rest := range p[1:].Matches(child) {
				found = append(found, slices.Concat(Path{step}, rest))
			}
		}
	}
	return found
}

// Set gives a field a value. It makes the maps that lead to the field, but no item of a list.
func (p Path) Set(object map[string]any, value any) {
	parent, _ := p.Parent().Get(object)
	last := p[len(p)-1]
	switch container := parent.(type) {
	case map[string]any:
		if last.Kind == Key {
			container[last.Name] = value
		}
	case []any:
		if i := last.Position(container); i >= 0 {
			container[i] = value
		}
	case nil:
		if last.Kind == Key {
			p.Parent().Set(object, map[string]any{last.Name: value})
		}
	}
}

// Delete removes the fields that the path selects.
func (p Path) Delete(object map[string]any) {
	// Going backwards keeps the positions of a list's other items valid.
	for _, match := range slices.Backward(p.Matches(object)) {
		parent, _ := match.Parent().Get(object)
		last := match[len(match)-1]
		switch container := parent.(type) {
		case map[string]any:
			delete(container, last.Name)
		case []any:
			i := last.Position(container)
			match.Parent().Set(object, slices.Concat(container[:i], container[i+1:]))
		}
	}
}
