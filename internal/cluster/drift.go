package cluster

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	kjson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/resourceversion"
)

// newReceipt notes an apply's answer. The answer is the baseline, and not the
// manifest, because defaults and webhooks have had their say in it.
func newReceipt(applied, sent *unstructured.Unstructured, hash string) Receipt {
	fields := ourFields(applied, sent)
	return Receipt{
		UID: applied.GetUID(), Hash: hash, ResourceVersion: applied.GetResourceVersion(),
		Fields: string(encode(&unstructured.Unstructured{Object: fields})), Values: valuesAt(fields, applied),
	}
}

// ourFields is the fields that we have applied, less those that others may change in good faith.
func ourFields(live, sent *unstructured.Unstructured) map[string]any {
	fields := map[string]any{}
	maps.Copy(fields, runtime.DeepCopyJSON(appliedFields(live)))
	skip := func(path ...string) {
		if _, ok, _ := unstructured.NestedFieldNoCopy(fields, path...); ok {
			_ = unstructured.SetNestedField(fields, nil, path...)
		}
	}
	skip("f:spec", "f:replicas") // see replicasEdited
	skip("f:metadata", "f:labels", "f:"+TrackingLabel)
	for _, name := range ourAnnotations {
		skip("f:metadata", "f:annotations", "f:"+name)
	}
	if live.Object["aggregationRule"] != nil {
		skip("f:rules")
	}
	prune(fields, sent.Object)
	return fields
}

// prune drops the skipped fields, and those sent as an empty map: such a leaf
// would stand for whatever others put in it.
func prune(fields map[string]any, sent any) {
	for key, value := range fields {
		children, kept := value.(map[string]any)
		part, _ := step(sent, key)
		if inner, isMap := part.(map[string]any); len(children) > 0 {
			prune(children, part)
			kept = len(children) > 0
		} else if key != "." && (part == nil || isMap && len(inner) == 0) {
			kept = false
		}
		if !kept {
			delete(fields, key)
		}
	}
}

// step follows one element of a managedFields path.
func step(value any, key string) (any, bool) {
	kind, name, _ := strings.Cut(key, ":")
	if kind == "f" {
		fields, _ := value.(map[string]any)
		child, ok := fields[name]
		return child, ok
	}
	items, _ := value.([]any)
	var want any
	if kjson.Unmarshal([]byte(name), &want) != nil {
		return nil, false
	}
	// A manifest may leave out a key's defaulted part, such as a port's protocol.
	for _, lenient := range []bool{false, true} {
		for i, item := range items {
			if kind == "i" && want == int64(i) || kind == "v" && reflect.DeepEqual(item, want) || kind == "k" && hasKey(item, want, lenient) {
				return item, true
			}
		}
	}
	return nil, false
}

func hasKey(item, key any, lenient bool) bool {
	fields, _ := item.(map[string]any)
	parts, _ := key.(map[string]any)
	for name, want := range parts {
		if got, ok := fields[name]; !reflect.DeepEqual(got, want) && (ok || !lenient) {
			return false
		}
	}
	return true
}

// valuesAt is a digest of an object's values at these fields.
func valuesAt(fields map[string]any, u *unstructured.Unstructured) string {
	var values []any
	var walk func(fields map[string]any, value any)
	walk = func(fields map[string]any, value any) {
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			part, found := step(value, key)
			if children, _ := fields[key].(map[string]any); len(children) > 0 {
				values = append(values, found)
				walk(children, part)
			} else {
				values = append(values, part)
			}
		}
	}
	walk(fields, u.Object)
	data, err := json.Marshal(values)
	if err != nil {
		panic(err) // they were decoded from JSON
	}
	return digest(data)
}

// Drifted reports whether someone has changed or removed a field that the
// receipt's apply set, or has taken the object from its owner. A field that
// someone has added is not seen.
func (r Receipt) Drifted(live *unstructured.Unstructured, owner string) bool {
	fields, err := decode([]byte(r.Fields))
	return err != nil || valuesAt(fields.Object, live) != r.Values || replicasEdited(live) ||
		!readMarks(live, Claim{Receipt: r}).ownedBy(owner)
}

// replicasEdited tells a count that was edited, or removed, from one that was scaled.
func replicasEdited(live *unstructured.Unstructured) bool {
	wanted, noted := live.GetAnnotations()[replicasAnnotation]
	n, there, _ := unstructured.NestedInt64(live.Object, "spec", "replicas")
	return noted && (!there || wanted != strconv.FormatInt(n, 10) && slices.ContainsFunc(managers(live), func(m manager) bool {
		return m.name != fieldManager && m.subresource != "scale" && m.owns("f:spec", "f:replicas")
	}))
}

// Carries reports whether an object was last applied from the manifest with this hash.
func Carries(live *unstructured.Unstructured, hash string) bool {
	return live.GetAnnotations()[hashAnnotation] == hash
}

// Follows reports whether the receipt's apply came after this state of the object,
// as it does while a watch lags.
func (r Receipt) Follows(live *unstructured.Unstructured) bool {
	order, err := resourceversion.CompareResourceVersion(live.GetResourceVersion(), r.ResourceVersion)
	if err != nil {
		// An aggregated server's versions may have no order.
		return !Carries(live, r.Hash)
	}
	// A cluster that was built anew counts from lower down, and has other UIDs.
	return order < 0 && (live.GetUID() == r.UID || !Carries(live, r.Hash))
}
