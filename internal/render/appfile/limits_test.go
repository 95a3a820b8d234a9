package appfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/render/patch"
)

// numbered formats a text with each number below n.
func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestEachLimitAtItsEdge(t *testing.T) {
	plain := web("manifests: [pod.yaml]")
	f := files{"rendered.yaml": pod("a")}
	for i := range MaxCharts + 1 {
		f[ChartSource{Chart: fmt.Sprint("c", i)}.folder()+"/Chart.yaml"] = "name: c"
	}
	for _, tt := range []struct {
		limit int
		app   func(n int) string
		want  string
	}{
		{MaxAppFileBytes, func(n int) string { return plain + strings.Repeat("#", n-len(header+plain)) }, "limit of 4 MiB for an app file"},
		{MaxApps, func(n int) string {
			return "apps:\n" + numbered(n, "- {name: a%d, clusters: [a], manifests: [pod.yaml]}\n")
		}, "limit of 500 entries"},
		{MaxParams, func(n int) string { return plain + "params:\n" + numbered(n, "  p%d: {default: 1}\n") }, "limit of 1000 entries"},
		{MaxPlans, func(n int) string {
			return web("manifests: [pod.yaml], plans: {" + numbered(n, "p%d: [{apply: [pod.yaml]}], ") + "}")
		}, "limit of 100 entries"},
		// An item is a group and a step, and the plan and the step that repeats count too.
		{spec.MaxSteps/2 - 1, func(n int) string { return deploy(fmt.Sprintf("{each: {i: 1..%d}, apply: [pod.yaml]}", n)) }, "limit of 2000 steps"},
		{MaxCharts, func(n int) string {
			return "params: {v: {default: 0}}\n" + web("helm: {chart: 'c${{ params.v }}'}") + "overrides:\n" + numbered(n, "- params: {v: %d}\n")
		}, "limit of 16 charts"},
		{MaxLayers, func(n int) string {
			return web("helm: {chart: c}") + "overrides:\n" + numbered(n, "- values: {v: %d}\n")
		}, "limit of 100 files and overrides"},
		{expr.MaxExpressions, func(n int) string { return valued("{a: [" + numbered(n, "'${{ %d }}', ") + "]}") }, "limit of 5000 different expressions"},
		{expr.MaxLength, func(n int) string { return valued(`{a: "${{ '` + strings.Repeat("x", n-2) + `' }}"}`) }, "limit of 4096 bytes"},
		{expr.MaxRange, func(n int) string { return valued(fmt.Sprintf("{a: '${{ range(%d).size() }}'}", n)) }, "range takes 0 to 10000"},
		{maxItemBytes, func(n int) string {
			return deploy("{each: {i: [" + strings.Repeat("x", n-len(`{"i":""}`)) + "]}, apply: [pod.yaml]}")
		}, "limit of 512 bytes"},
		{patch.MaxOperations, func(n int) string {
			return patched("{target: {}, patch: [" + numbered(n, "{op: add, path: /a, value: %d}, ") + "]}")
		}, "limit of 200 operations"},
		{health.MaxRules, func(n int) string { return plain + "kinds:\n" + numbered(n, "- {kind: K%d.x.io, status: false}\n") }, "limit of 100 rules"},
		{health.MaxExpressionBytes, func(n int) string {
			return plain + `kinds: [{kind: K.x.io, ready: "self.a=='` + strings.Repeat("x", n-len("self.a==''")) + `'"}]`
		}, "limit of 4096"},
	} {
		if _, err := f.render(tt.app(tt.limit)); err != nil {
			t.Errorf("at the %s: %.300v", tt.want, err)
		}
		if _, err := f.render(tt.app(tt.limit + 1)); !strings.Contains(fmt.Sprint(err), tt.want) {
			t.Errorf("past the %s: got %.300v", tt.want, err)
		}
	}
}

func TestTheObjectsOfAnAppAtTheirEdge(t *testing.T) {
	for _, tt := range []struct {
		objects, bytes int
		want           string
	}{{manifest.MaxObjects, 1, "limit of 10000 objects"}, {MaxRenderingBytes >> 20, 1 << 20, "limit of 64 MiB"}} {
		var sum tally
		object := &manifest.Object{JSON: make([]byte, tt.bytes)}
		for range tt.objects {
			must(0, sum.add(&App{}, object))(t)
		}
		if err := sum.add(&App{}, &manifest.Object{JSON: []byte("1")}); !strings.Contains(fmt.Sprint(err), tt.want) {
			t.Errorf("got %v, want the %s", err, tt.want)
		}
	}
}

func TestAHugeObjectIsRefusedUnparsedOnEachWayIn(t *testing.T) {
	// Its label would have the file parsed to see whether it is an app file.
	huge := "apiVersion: v1\nkind: Pod\nmetadata: {name: a, labels: {mcsync/a: b}}\nx: [" + strings.Repeat("1,", 800_000) + "]"
	f := files{"f.yaml": huge, "rendered.yaml": huge, "--set p": "[]"}
	const params = "params: {p: {default: []}}\n"
	for _, app := range []string{web("manifests: [f.yaml]"), web("manifests: [{path: f.yaml, expand: true}]"), deploy("{apply: [f.yaml]}"), patched("f.yaml"), valued("{}")} {
		var err error
		allocations := testing.AllocsPerRun(1, func() { _, err = f.render(params + app) })
		if !strings.Contains(fmt.Sprint(err), "Pod a: is far over the limit of 1408 KiB") || allocations > 10_000 {
			t.Errorf("%s: got %.200v, in %v allocations", app, err, allocations)
		}
	}
	if allocations := testing.AllocsPerRun(1, func() { must(Is([]byte(huge)))(t) }); allocations > 1000 {
		t.Errorf("telling it from an app file takes %v allocations", allocations)
	}
	_, err := f.with(files{"--set p": strings.Repeat("- 1\n", 2_500_000)}).render(params + valued("{}"))
	if want := "--set p: the value is past the limit of 8 MiB"; !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %.200v, want %q", err, want)
	}
}

func TestAStageGoesByALimitedNumberOfValues(t *testing.T) {
	d := must(Parse(files{}.bundle("rollout: {stages: [{name: a, by: site}]}\n"+web("manifests: [pod.yaml]")), ""))(t)
	fleet := spec.Fleet{Labels: map[string]map[string]string{}}
	for i := range MaxGroups + 1 {
		if err := d.CheckStages(fleet, nil, nil); i == MaxGroups && err != nil {
			t.Error(err)
		}
		fleet.Labels[fmt.Sprint("c", i)] = map[string]string{"site": fmt.Sprint(i)}
	}
	if err := d.CheckStages(fleet, nil, nil); err == nil || !strings.Contains(err.Error(), "the limit is 100") {
		t.Errorf("got %v", err)
	}
}
