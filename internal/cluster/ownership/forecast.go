package ownership

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// A dry run cannot first change who owns a field and then apply, since the server keeps nothing in between.
// These functions work out what such an apply would leave, so that a dry run of a plain patch can judge it.

// Forecast returns the object as an apply of body would leave it once the cleared fields are gone. It lacks the server's defaults.
func Forecast(planned, body *unstructured.Unstructured, cleared []Location) *unstructured.Unstructured {
	live := TakeFields(planned, cleared)
	body = Without(body, cleared)
	object, _ := overlay(live.DeepCopy().Object, body.DeepCopy().Object, ownersOfFields(live).all()).(map[string]any)
	after := &unstructured.Unstructured{Object: object}
	RemoveDropped(after, live, body)
	return after
}

// RemoveDropped takes out of u the fields that an apply of body would remove from planned.
func RemoveDropped(u, planned, body *unstructured.Unstructured) {
	for _, l := range dropped(nil, ownersOfFields(planned), body.Object) {
		l.removeFrom(u.Object)
	}
}

// Without returns a copy of an object that lacks some fields.
func Without(u *unstructured.Unstructured, fields []Location) *unstructured.Unstructured {
	rest := u.DeepCopy()
	for _, l := range fields {
		l.removeFrom(rest.Object)
	}
	return rest
}

// overlay merges body into live, and may change both. The object's managed fields show which lists are merged by key.
func overlay(live, body any, managed fieldSet) any {
	switch body := body.(type) {
	case map[string]any:
		fields, isMap := live.(map[string]any)
		if !isMap {
			return body
		}
		for name, value := range body {
			part, _ := managed.child("f:" + name)
			fields[name] = overlay(fields[name], value, part)
		}
		return fields
	case []any:
		items, _ := live.([]any)
		for _, key := range managed.keys() {
			part, _ := managed.child(key)
			switch old, sent := position(items, key), position(body, key); {
			case old >= 0 && sent >= 0:
				body[sent] = overlay(items[old], body[sent], part)
			case old >= 0:
				body = append(body, items[old])
			}
		}
		return body
	case nil:
		if kubejson.IsComposite(live) {
			return live
		}
	}
	return body
}

// dropped returns the fields that an apply of body removes: those that only we own, and that it lacks.
func dropped(at Location, owned fieldOwners, body any) []Location {
	var found []Location
	for _, key := range owned.ours.keys() {
		ours, _ := owned.ours.child(key)
		others, shared := owned.others.child(key)
		if part, sent := step(body, key); sent || shared {
			found = append(found, dropped(at.with(key), fieldOwners{ours, others}, part)...)
		} else {
			found = append(found, at.with(key))
		}
	}
	return found
}
