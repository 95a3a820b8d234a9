package ownership

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	kjson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/field"
)

// fieldSet is a set of fields in the form of managedFields. A key such as "f:spec" names a map's
// field, and one such as `k:{"name":"web"}` a list's item. A key with nothing under it stands for
// its whole value. Sets share their parts, so no method changes one.
type fieldSet map[string]any

// itself is the key that says that a map or an item is in the set, apart from what it holds.
const itself = "."

// Location is the keys that lead to one field of a [fieldSet].
type Location []string

func (s fieldSet) child(key string) (fieldSet, bool) {
	child, ok := s[key].(map[string]any)
	return child, ok
}

func (s fieldSet) has(l Location) (found bool) {
	for _, key := range l {
		if s, found = s.child(key); !found {
			return false
		}
	}
	return true
}

// keys returns those that name a field or an item, sorted.
func (s fieldSet) keys() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(key string) bool { return key == itself })
}

// isPresenceOnly reports whether a receipt requires only that a field exists, whatever its value.
func (s fieldSet) isPresenceOnly() bool { return len(s) == 1 && s[itself] != nil }

func (s fieldSet) union(other fieldSet) fieldSet {
	if len(s) == 0 {
		return other
	}
	all := maps.Clone(s)
	for key := range other {
		mine, _ := s.child(key)
		theirs, _ := other.child(key)
		all[key] = map[string]any(mine.union(theirs))
	}
	return all
}

// contains reports whether the set has every field of another.
func (s fieldSet) contains(other fieldSet) bool {
	for key := range other {
		mine, ok := s.child(key)
		theirs, _ := other.child(key)
		if key != itself && (!ok || !mine.contains(theirs)) {
			return false
		}
	}
	return true
}

// with returns a set in which the field has exactly these parts.
func (s fieldSet) with(l Location, parts fieldSet) fieldSet {
	if len(l) == 0 {
		return parts
	}
	child, _ := s.child(l[0])
	out := fieldSet{}
	maps.Copy(out, s)
	out[l[0]] = map[string]any(child.with(l[1:], parts))
	return out
}

// without returns a set that lacks a field. It also drops the parents that become empty, which would otherwise stand
// for their whole values.
func (s fieldSet) without(l Location) fieldSet {
	if !s.has(l) {
		return s
	}
	out := maps.Clone(s)
	delete(out, l[0])
	if child, _ := s.child(l[0]); len(l) > 1 {
		if rest := child.without(l[1:]); len(rest) > 0 {
			out[l[0]] = map[string]any(rest)
		}
	}
	return out
}

// hold says in what way a set contains a field.
type hold uint8

const (
	notHeld hold = iota
	// heldWhole is a field that is in the set as one value.
	heldWhole
	// heldInParts is a map or a list of which the set has some keys or items.
	heldInParts
	// heldWithin is a field of a map or a list that is in the set as one value.
	heldWithin
)

// locate finds a field of an object in the set. For one that is heldWithin, the location is that of the enclosing value.
func (s fieldSet) locate(p field.Path, object any) (Location, hold) {
	var l Location
	for _, next := range p {
		if len(s) == 0 && len(l) > 0 {
			return l, heldWithin
		}
		key := "f:" + next.Name
		if next.Kind != field.Key {
			items, _ := object.([]any)
			key = s.keyOf(items, next)
		}
		child, ok := s.child(key)
		if !ok || child.isPresenceOnly() {
			return nil, notHeld
		}
		s, l = child, append(l, key)
		object, _ = next.Get(object)
	}
	if len(s) == 0 {
		return l, heldWhole
	}
	return l, heldInParts
}

// keyOf returns the set's key for an item of a list, or "".
func (s fieldSet) keyOf(items []any, item field.Step) string {
	if byName := `k:{"name":` + strconv.Quote(item.Value) + "}"; item.Name == "name" && s[byName] != nil {
		return byName
	}
	if i := item.Position(items); i >= 0 {
		for _, key := range s.keys() {
			if position(items, key) == i {
				return key
			}
		}
	}
	return ""
}

// hasPrinted reports whether the set has a field that an API server has named, as in `.spec.containers[name="web"].image`.
func (s fieldSet) hasPrinted(path string) bool {
	if path == "" {
		return !s.isPresenceOnly()
	}
	return slices.ContainsFunc(s.keys(), func(key string) bool {
		rest, begins := strings.CutPrefix(path, printed(key))
		child, _ := s.child(key)
		return begins && child.hasPrinted(rest)
	})
}

func printed(key string) string {
	element, err := fieldpath.DeserializePathElement(key)
	if err != nil {
		return key
	}
	return element.String()
}

func (l Location) String() string {
	var text strings.Builder
	for _, key := range l {
		text.WriteString(printed(key))
	}
	return strings.TrimPrefix(text.String(), ".")
}

func (l Location) with(key string) Location { return append(slices.Clip(l), key) }

// namesAnItem reports whether the field is one of those by which its list tells its items apart.
func (l Location) namesAnItem() bool {
	if len(l) < 2 || !strings.HasPrefix(l[len(l)-2], "k:") {
		return false
	}
	return strings.Contains(l[len(l)-2], strconv.Quote(strings.TrimPrefix(l[len(l)-1], "f:"))+":")
}

// removeFrom deletes the field from an object that has it.
func (l Location) removeFrom(object map[string]any) {
	var p field.Path
	var value any = object
	for _, key := range l {
		next := field.Step{Name: strings.TrimPrefix(key, "f:")}
		if !isField(key) {
			items, _ := value.([]any)
			next = field.Step{Kind: field.Index, Index: position(items, key)}
		}
		p = append(p, next)
		value, _ = next.Get(value)
	}
	p.Delete(object)
}

func isField(key string) bool { return strings.HasPrefix(key, "f:") }

// step follows one key of a [fieldSet] in an object.
func step(value any, key string) (any, bool) {
	if name, ok := strings.CutPrefix(key, "f:"); ok {
		fields, _ := value.(map[string]any)
		child, ok := fields[name]
		return child, ok
	}
	items, _ := value.([]any)
	if i := position(items, key); i >= 0 {
		return items[i], true
	}
	return nil, false
}

// position is where a list has the item that a key names, or -1.
func position(items []any, key string) int {
	kind, name, _ := strings.Cut(key, ":")
	var want any
	if len(items) == 0 || kjson.Unmarshal([]byte(name), &want) != nil {
		return -1
	}
	// A manifest may leave out a key's defaulted part, such as a port's protocol.
	for _, lenient := range []bool{false, true} {
		for i, item := range items {
			if kind == "i" && want == int64(i) || kind == "v" && reflect.DeepEqual(item, want) || kind == "k" && kubejson.HasKey(item, want, lenient) {
				return i
			}
		}
	}
	return -1
}

// allWithKey returns every item of a list that a key names. That is one, unless the list has duplicates.
func allWithKey(list any, key string) []any {
	items, _ := list.([]any)
	name, keyed := strings.CutPrefix(key, "k:")
	var want any
	if !keyed || kjson.Unmarshal([]byte(name), &want) != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(items), func(item any) bool { return !kubejson.HasKey(item, want, false) })
}
