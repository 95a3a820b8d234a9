package render

import (
	"strings"
	"testing"
)

func TestAnIntFromAnExpressionReachesAChartAsOne(t *testing.T) {
	def := chartApp(t, `valuesFiles: [v.yaml], values: {
  n: "${{ params.n }}", written: 20000000, half: "${{ double(params.n) }}", big: "${{ 9007199254740993 }}",
  list: [1, {a: "${{ params.n }}"}], made: "${{ {'a': [params.n]} }}", sub: {n: "${{ params.n + 1 }}"}}`,
		"values.schema.json", `{"properties": {"n": {"type": "integer", "minimum": 1}}}`,
		"charts/sub/Chart.yaml", "{apiVersion: v2, name: sub, version: 1.0.0}",
		"templates/a.yaml", `{{ $v := .Values }}
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
data: {a: "{{ kindOf $v.n }} {{ $v.n }} {{ $v.big }} {{ $v.list }} {{ $v.made }} {{ $v.sub.n }}, {{ $v.file }} {{ $v.written }} {{ $v.half }}"}`)
	const want = "int64 20000000 9007199254740993 [1 map[a:20000000]] map[a:[20000000]] 20000001, 2e+07 2e+07 2e+07"
	if got := renderingOn(composed(t, def, newCountedCharts(t), nil), "c1").Resources[0].Manifest; !strings.Contains(got, want) {
		t.Errorf("got %s\nwant %s", got, want)
	}
}
