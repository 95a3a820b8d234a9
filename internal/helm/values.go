package helm

import "helm.sh/helm/v4/pkg/chart/v2/loader"

// Merge lays over on base, as Helm does with successive values files. A null
// is kept, so that it can remove a default of the chart. The arguments are not
// changed, but the result shares maps and lists with them.
func Merge(base, over map[string]any) map[string]any {
	return loader.MergeMaps(base, over)
}
