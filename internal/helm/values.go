package helm

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
)

// ParseValues reads a values file as `helm -f` does: its documents are merged
// and its numbers are float64. It also takes UTF-16 with a byte order mark.
func ParseValues(content []byte) (map[string]any, error) {
	return loader.LoadValues(transform.NewReader(bytes.NewReader(content), unicode.BOMOverride(transform.Nop)))
}

// Merge lays over on base, as Helm does with successive values files. A null
// is kept, so that it can remove a default of the chart. The arguments are not
// changed, but the result shares maps and lists with them.
func Merge(base, over map[string]any) map[string]any {
	return loader.MergeMaps(base, over)
}
