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
