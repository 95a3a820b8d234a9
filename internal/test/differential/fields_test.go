package differential

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// marks is the difference that mcsync's own annotations and label make.
const marks difference = "marks"

const trackingLabel = "emco/deployment-id"

// fields is an object as the JSON of its leaves, by paths such as spec.containers[main].image.
// A second item with the same key is [main#2], and the order of a list's keys is at containers[].
// An object that does not exist has no fields.
type fields map[string]string

// listKeys has the field that tells items apart, for the lists that Kubernetes merges.
var listKeys = map[string][]string{
	"containers": {"name"}, "env": {"name"}, "volumes": {"name"}, "volumeMounts": {"mountPath"}, "ports": {"containerPort", "port"},
}

func flatten(object map[string]any) fields {
	f := fields{}
	for key, value := range object {
		f.add(key, key, value)
	}
	return f
}

func (f fields) add(path, name string, value any) {
	children, _ := value.(map[string]any)
	items, _ := value.([]any)
	switch {
	case len(children) > 0:
		for key, child := range children {
			f.add(path+"."+key, key, child)
		}
	case len(items) > 0 && listKeys[name] != nil:
		f.addItems(path, listKeys[name], items)
	default:
		// Whatever was decoded from JSON can be encoded again.
		text, _ := json.Marshal(value)
		f[path] = string(text)
	}
}

func (f fields) addItems(path string, keyFields []string, items []any) {
	var order []string
	seen := map[string]int{}
	for _, item := range items {
		var key string
		for _, name := range keyFields {
			if value, ok := item.(map[string]any)[name]; ok {
				key = fmt.Sprint(value)
			}
		}
		seen[key]++
		if seen[key] > 1 {
			key = fmt.Sprintf("%s#%d", key, seen[key])
		}
		order = append(order, key)
		f.add(path+"["+key+"]", "", item)
	}
	f[path+"[]"] = strings.Join(order, " ")
}

// within reports whether a path is the other one, or lies inside it.
func within(path, outer string) bool {
	return path == outer || strings.HasPrefix(path, outer+".") || strings.HasPrefix(path, outer+"[")
}

// under returns the fields at a path and inside it.
func (f fields) under(outer string) fields {
	part := maps.Clone(f)
	maps.DeleteFunc(part, func(path, _ string) bool { return !within(path, outer) })
	return part
}

// bookkeeping is what the API server, its controllers and kubectl note on an object.
var bookkeeping = []string{
	"status", "metadata.namespace", "metadata.resourceVersion", "metadata.generation", "metadata.creationTimestamp", "metadata.managedFields",
	"metadata.annotations.kubectl.kubernetes.io/last-applied-configuration",
}

// content returns the fields of a live object without bookkeeping and marks.
func (tr *trial) content(live map[string]any) fields {
	f := flatten(live)
	for path, value := range f {
		switch {
		case strings.HasPrefix(path, "metadata.annotations.mcsync.io/") || strings.HasSuffix(path, "metadata.labels."+trackingLabel):
			tr.meet(marks, path)
			delete(f, path)
		case slices.ContainsFunc(bookkeeping, func(outer string) bool { return within(path, outer) }):
			delete(f, path)
		case value == "{}" && !strings.HasSuffix(path, ".emptyDir"):
			// The server prints some structs even if they are empty.
			delete(f, path)
		}
	}
	return f
}

// differingPaths returns, in order, the paths at which two objects differ.
func differingPaths(a, b fields) []string {
	return slices.DeleteFunc(keysOfBoth(a, b), func(path string) bool { return a[path] == b[path] })
}

func keysOfBoth[V any](a, b map[string]V) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}
