package health

import (
	"encoding/json"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// MaxStatusBytes bounds what [Collect] returns.
const MaxStatusBytes = 16 << 10

// Collect returns live's .status as compact JSON with sorted keys, or nil if it is
// absent or empty. Every string in it, keys too, is passed through hide. A status
// that then exceeds [MaxStatusBytes] is truncated to its conditions, or else to {}.
// Collect does not change live.
func Collect(live *unstructured.Unstructured, hide func(string) string) (status json.RawMessage, truncated bool) {
	if whole, ok := encodeHidden(live.Object["status"], hide); ok {
		switch string(whole) {
		case `null`, `{}`, `[]`, `""`:
			return nil, false
		}
		return whole, false
	}
	if conditions := fields(live.Object).value("status", "conditions"); conditions != nil {
		if part, ok := encodeHidden(map[string]any{"conditions": conditions}, hide); ok {
			return part, true
		}
	}
	return json.RawMessage(`{}`), true
}

func encodeHidden(value any, hide func(string) string) (data json.RawMessage, fits bool) {
	data, err := json.Marshal(hidden(value, hide))
	return data, err == nil && len(data) <= MaxStatusBytes
}

// hidden works on values, not on their JSON, where escapes would disguise a secret.
func hidden(value any, hide func(string) string) any {
	switch v := value.(type) {
	case string:
		return hide(v)
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = hidden(item, hide)
		}
		return list
	case map[string]any:
		object := make(map[string]any, len(v))
		// In order, so that the same one wins each time if two keys are hidden alike.
		for _, key := range slices.Sorted(maps.Keys(v)) {
			object[hide(key)] = hidden(v[key], hide)
		}
		return object
	default:
		return value
	}
}
