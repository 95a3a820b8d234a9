package helm

import (
	"encoding/json"
	"errors"
	"strconv"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
)

// Merge lays over on base, as Helm does with successive values files. A null
// is kept, so that it can remove a default of the chart. The arguments are not
// changed, but the result shares maps and lists with them.
func Merge(base, over map[string]any) map[string]any {
	return loader.MergeMaps(base, over)
}

// userValues makes every number a float64, as Helm's reading of YAML does, except for ints.
func userValues(raw json.RawMessage, ints []Int) (map[string]any, error) {
	var values map[string]any
	if len(raw) > 0 && json.Unmarshal(raw, &values) != nil {
		return nil, errors.New("values must be a map")
	}
	if values == nil {
		values = map[string]any{}
	}
	for _, n := range ints {
		withInt(values, n.Path, n.Value)
	}
	return values, nil
}

// withInt puts an int in place of the number at a path. It changes maps and lists in place.
func withInt(data any, path []string, value int64) any {
	if len(path) == 0 {
		return value
	}
	switch data := data.(type) {
	case map[string]any:
		data[path[0]] = withInt(data[path[0]], path[1:], value)
	case []any:
		if i, err := strconv.Atoi(path[0]); err == nil && i >= 0 && i < len(data) {
			data[i] = withInt(data[i], path[1:], value)
		}
	}
	return data
}
