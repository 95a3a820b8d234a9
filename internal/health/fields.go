package health

import (
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// fields reads unstructured data without copying it. A custom object may hold
// anything anywhere, so a field of the wrong type reads as absent.
type fields map[string]any

func (f fields) value(path ...string) any {
	v, _, _ := unstructured.NestedFieldNoCopy(f, path...)
	return v
}

func (f fields) object(path ...string) fields {
	m, _ := f.value(path...).(map[string]any)
	return m
}

func (f fields) objects(path ...string) []fields {
	items, _ := f.value(path...).([]any)
	var objects []fields
	for _, item := range items {
		if m, ok := item.(map[string]any); ok {
			objects = append(objects, m)
		}
	}
	return objects
}

func (f fields) text(path ...string) string {
	s, _ := f.value(path...).(string)
	return s
}

func (f fields) flag(path ...string) bool {
	b, _ := f.value(path...).(bool)
	return b
}

func (f fields) time(path ...string) time.Time {
	t, _ := time.Parse(time.RFC3339, f.text(path...))
	return t
}

// number accepts digits in a string too, as some controllers write generations so.
func (f fields) number(path ...string) (int64, bool) {
	switch v := f.value(path...).(type) {
	case int64:
		return v, true
	case float64:
		return int64(v), true
	case string:
		if n, err := strconv.ParseInt(v, 10, 64); err == nil {
			return n, true
		}
	}
	return 0, false
}

// count reads a number that Kubernetes omits when it is zero.
func (f fields) count(path ...string) int64 {
	n, _ := f.number(path...)
	return n
}

// condition is one of an object's .status.conditions.
type condition struct {
	kind, status, reason, message string
	// generation is 0 if the controller does not say which one it speaks of.
	generation int64
}

func (c condition) holds() bool { return c.status == "True" }

func (f fields) conditions() []condition {
	var conditions []condition
	for _, c := range f.objects("status", "conditions") {
		status := c.text("status")
		// A loose schema lets a controller write the status as a boolean.
		switch c["status"] {
		case true, "true":
			status = "True"
		case false, "false":
			status = "False"
		}
		conditions = append(conditions, condition{
			kind: c.text("type"), status: status, reason: c.text("reason"), message: c.text("message"),
			generation: c.count("observedGeneration"),
		})
	}
	return conditions
}

// condition returns the zero condition if the object has none of that type.
func (f fields) condition(kind string) condition {
	for _, c := range f.conditions() {
		if c.kind == kind {
			return c
		}
	}
	return condition{}
}
