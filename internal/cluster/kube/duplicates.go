package kube

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/field"
)

// A server-side apply refuses a list in which two items have one key, such as an environment variable that is
// set twice or a port that has two names. Every other kind of write stores both items, as kubectl apply does.

// duplicate is a key that a list has more than once.
type duplicate struct {
	// path and printedKey are in the server's words.
	path, printedKey string
	// key has the fields that tell the list's items apart. For a list of plain values it has the value, under "".
	key map[string]any
}

var (
	duplicateLine = regexp.MustCompile(`(?m)(\S+): duplicate entries for key (\[.*\])$`)
	keyPart       = regexp.MustCompile(`(\w*)=("(?:[^"\\]|\\.)*"|[^,\]]+)`)
)

// duplicatesIn reads the refusal of an apply.
func duplicatesIn(err error) []duplicate {
	if err == nil {
		return nil
	}
	var found []duplicate
	for _, line := range duplicateLine.FindAllStringSubmatch(asFault(err).Message, -1) {
		d := duplicate{path: strings.TrimPrefix(line[1], "."), printedKey: line[2], key: map[string]any{}}
		for _, part := range keyPart.FindAllStringSubmatch(d.printedKey, -1) {
			var value any
			if kjson.Unmarshal([]byte(part[2]), &value) == nil {
				d.key[part[1]] = value
			}
		}
		found = append(found, d)
	}
	return found
}

func (d duplicate) warning() string {
	return d.path + " has more than one item " + d.printedKey + "; all are applied, and a later one may hide an earlier one"
}

func (d duplicate) matches(item any) bool {
	if value, plain := d.key[""]; plain {
		return item == value
	}
	return len(d.key) > 0 && kubejson.HasKey(item, d.key, true)
}

// sameKey reports whether a live item is the one that a manifest's item stands for.
func (d duplicate) sameKey(live, given any) bool {
	fields, isMap := given.(map[string]any)
	if !isMap {
		return !kubejson.IsComposite(given) && live == given
	}
	key := maps.Clone(fields)
	maps.DeleteFunc(key, func(name string, _ any) bool { return d.key[name] == nil })
	return kubejson.HasKey(live, key, false)
}

// shortened is a list from which the later items with one key have been taken out.
type shortened struct {
	duplicate
	at field.Path
	// items is the list as it was, and taken the positions in it of those that are out.
	items []any
	taken []int
}

// takeOut leaves only the first item with the key, in each list of the name that the server has given.
func (d duplicate) takeOut(body *unstructured.Unstructured) []shortened {
	var lists []shortened
	var walk func(at field.Path, value any)
	walk = func(at field.Path, value any) {
		for next, child := range field.Children(value) {
			items, isList := child.([]any)
			if !isList || next.Kind != field.Key || !strings.HasSuffix("."+d.path, "."+next.Name) {
				walk(at.With(next), child)
				continue
			}
			list := shortened{duplicate: d, at: at.With(next), items: items}
			var rest []any
			for i, item := range items {
				if d.matches(item) && slices.ContainsFunc(rest, d.matches) {
					list.taken = append(list.taken, i)
				} else {
					rest = append(rest, item)
				}
			}
			if len(list.taken) > 0 {
				list.at.Set(body.Object, rest)
				lists = append(lists, list)
			}
			walk(list.at, rest)
		}
	}
	walk(nil, body.Object)
	return lists
}

// putBack returns each item to its place in the manifest's order, among any that others have added.
func (s shortened) putBack(u *unstructured.Unstructured) {
	value, _ := s.at.Get(u.Object)
	rest, _ := value.([]any)
	var items []any
	for i, item := range s.items {
		if slices.Contains(s.taken, i) {
			items = append(items, runtime.DeepCopyJSONValue(item))
			continue
		}
		next := 1 + slices.IndexFunc(rest, func(live any) bool { return s.sameKey(live, item) })
		items = append(items, rest[:next]...)
		rest = rest[next:]
	}
	s.at.Set(u.Object, append(items, rest...))
}
