package appfile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

func TestPlacementAndOrder(t *testing.T) {
	d := must(Parse(files{}.bundle(`namespace: shop
apps:
- &db {name: db, clusters: [core], clusterSelector: "size in (small)", manifests: [pod.yaml]}
- <<: *db
  name: cache
  namespace: own
  rollout: {}
- name: web
  clusterSelector: "*"
  manifests: [pod.yaml]
  dependsOn: [db, {app: cache, until: Applied, scope: all}]
  rollout: {steps: [1, 25%], need: 95%, offline: wait, timeout: 1m, onFailure: rollback}
`), ""))(t)
	all := spec.Amount{N: 100, Percent: true}
	for i, want := range []spec.App{
		{Name: "db", Clusters: []string{"core"}, Selector: "size in (small)", Namespace: "shop"},
		{Name: "cache", Clusters: []string{"core"}, Selector: "size in (small)", Namespace: "own", Rollout: &spec.Rollout{Steps: []spec.Amount{all}, Need: 100, Timeout: 15 * time.Minute}},
		{
			Name: "web", Selector: AllClusters, Namespace: "shop",
			DependsOn: []spec.Dependency{{App: "db", Ready: true}, {App: "cache", All: true}},
			Rollout:   &spec.Rollout{Steps: []spec.Amount{{N: 1}, {N: 25, Percent: true}, all}, Need: 95, WaitForOffline: true, Timeout: time.Minute, Rollback: true},
		},
	} {
		if diff := cmp.Diff(want, d.Apps[i].App); diff != "" {
			t.Error(diff)
		}
	}
	db, other := d.Apps[0].placement, Site{Name: "other"}
	if !db.has(paris) || !db.has(Site{Name: "core"}) || db.has(other) || !d.Apps[2].placement.has(other) {
		t.Error("an app is placed wrongly")
	}
}

func TestValues(t *testing.T) {
	const params = `params:
  nodes: {default: 3}
  share: {default: 0.5}
  host: {default: "${{ cluster.name }}.example"}
  zones: {default: [a]}
  key: {secret: true, default: {user: ann, pin: 1234}}
`
	for _, tt := range []struct {
		app   string
		files files
		want  string
	}{
		{valued("{a: '${{ params.nodes }}', b: 'n${{ params.nodes }}', c: '${{ params.host }}'}"), nil, `{"a":3,"b":"n3","c":"paris.example"}`},
		{valued("{a: yes, b: 'no', c: 2024-01-01, d: 9007199254740993, e: 1.5, f: ~, n: 0x10}"), nil, `{"a":true,"b":"no","c":"2024-01-01","d":9007199254740993,"e":1.5,"f":null,"n":16}`},
		{
			valued("{a: '${{ params.share * 2.0 }}', b: '${{ params.zones }}', c: '${{ params.host }}'}"),
			files{"--set share": "2\n", "--set zones": "[x, 1]", "--set host": "${{ 007 }}"},
			`{"a":4,"b":["x",1],"c":"${{ 007 }}"}`,
		},
		{
			web("helm: {chart: c, values: {m: {c: 3, d: 3}}, valuesFiles: [1.yaml, 's/${{ cluster.name }}.yaml', {path: 's/${{ cluster.labels.size }}.yaml', optional: true}]}") +
				"overrides: [{values: {m: {d: 4, e: 4}}}, {clusterSelector: size=small, values: {m: {e: 5}}}, {clusters: [rome], values: {m: 6}}]",
			files{"1.yaml": "\ufeffm: {a: 1, b: 1}\r\n---\r\nkind: x\r\nitems: [9007199254740993]", "s/paris.yaml": "m: {b: '${{ 2 }}', c: 2}"},
			`{"items":[9007199254740993],"kind":"x","m":{"a":1,"b":"${{ 2 }}","c":3,"d":4,"e":5}}`,
		},
		{valued("{a: '${{ params.nodes }}'}") + "overrides: [{params: {nodes: 4}}, {clusters: [paris], params: {nodes: 5}}]", nil, `{"a":5}`},
		{valued("{a: '${{ params.nodes }}'}") + "overrides: [{params: {nodes: 4}}]", files{"--set nodes": "6"}, `{"a":6}`},
	} {
		r := tt.files.resolve(t, params+tt.app, paris)
		if got := string(r.Chart.Values); got != tt.want {
			t.Errorf("%s\n got %s\nwant %s", tt.app, got, tt.want)
		}
		if r.Chart.Release != "web" || r.Chart.Namespace != "default" || !slices.Equal(r.Secrets, []string{"1234", "ann"}) {
			t.Errorf("got %+v with the secrets %q", r.Chart, r.Secrets)
		}
	}
}

func TestPatchForms(t *testing.T) {
	f := files{
		"named.yaml": "kind: Pod\nmetadata: {name: a, namespace: default}\nx: ${{ cluster.name }}",
		"ops.json":   `[{"op": "add", "path": "/x", "value": "paris"}]`,
	}
	for _, patch := range []string{
		"named.yaml", "{path: named.yaml}", "{target: {name: a|b}, path: ops.json}",
		"{apiVersion: v1, kind: Pod, metadata: {name: a}, x: '${{ cluster.name }}'}",
		"{target: {kind: Pod}, patch: {kind: Any, metadata: {name: any}, x: paris}}",
		`{target: {name: "${{ 'a' }}"}, patch: "- op: add\n  path: /x\n  value: ${{ cluster.name }}"}`,
	} {
		for _, app := range []string{patched(patch), deploy("{apply: [pod.yaml]}") + "overrides: [{patches: [" + patch + "]}]"} {
			if got := must(f.render(app))(t).Resources[0].Manifest; got != `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a"},"x":"paris"}` {
				t.Errorf("%s\ngives %s", app, got)
			}
		}
	}
	must(f.render(deploy("{apply: [pod.yaml], when: false}") + "overrides: [{patches: [named.yaml]}]"))(t)
}

func fleet(n int) []Site {
	sites := make([]Site, n)
	for i := range sites {
		sites[i] = Site{Name: fmt.Sprint("site-", i), Labels: map[string]string{"size": []string{"s", "m", "l"}[i%3], "serial": fmt.Sprint(i)}}
	}
	return sites
}

func TestSitesShareInputsExactlyWhenTheyShareBranches(t *testing.T) {
	f := files{"label.yaml": pod("${{ cluster.labels.size }}"), "item.yaml": pod("${{ cluster.labels.size + item.i }}"), "name.yaml": pod("${{ cluster.name }}")}
	for i, site := range fleet(30) {
		f["values/"+site.Name+".yaml"] = fmt.Sprintf("# %s\nn: %d", site.Name, i%3)
		f["pods/"+site.Name+".yaml"] = pod(site.Labels["size"])
	}
	for app, want := range map[string]int{
		web("manifests: [pod.yaml]"):                                                                         1,
		web("manifests: ['pods/${{ cluster.name }}.yaml']"):                                                  3,
		valued("{a: '${{ cluster.labels.size }}'}"):                                                          3,
		valued("{a: '${{ int(cluster.labels.serial) % 2 }}'}"):                                               2,
		web("helm: {chart: c, releaseName: '${{ cluster.name }}'}"):                                          30,
		web("helm: {chart: c, valuesFiles: ['values/${{ cluster.name }}.yaml']}"):                            3,
		valued("{a: 1}") + "overrides: [{clusters: [site-1], values: {a: 1}}]":                               1,
		valued("{}") + "params: {p: {default: '${{ cluster.name }}'}}":                                       1,
		patched("{target: {}, patch: {x: '${{ cluster.labels.size }}'}}"):                                    3,
		deploy("{apply: [label.yaml]}"):                                                                      3,
		deploy("{apply: [name.yaml]}"):                                                                       30,
		deploy("{apply: ['pods/${{ cluster.name }}.yaml']}"):                                                 3,
		deploy("{each: {i: [a]}, apply: [item.yaml]}"):                                                       3,
		deploy(`{apply: [pod.yaml], when: "${{ cluster.name == 'site-1' }}"}`):                               2,
		deploy(`{each: {i: "${{ [cluster.labels.size] }}"}, apply: ["pods/site-${{ size(item.i) }}.yaml"]}`): 3,
	} {
		a := must(Parse(f.bundle(app), ""))(t).Apps[0]
		var mu sync.Mutex
		var wg sync.WaitGroup
		outcomes := map[string]any{}
		for _, site := range fleet(30) {
			wg.Go(func() {
				r, err := a.Resolve(site)
				var outcome any
				if err == nil && r.Chart == nil {
					outcome, err = r.Render(nil, state.LastApplied{})
				} else if err == nil {
					outcome = r.Chart
				}
				if err != nil {
					t.Error(err)
					return
				}
				mu.Lock()
				defer mu.Unlock()
				if other, ok := outcomes[r.All]; ok && !reflect.DeepEqual(other, outcome) {
					t.Errorf("%s\ngives %s the inputs of another site, and not its rendering", app, site.Name)
				}
				outcomes[r.All] = outcome
			})
		}
		if wg.Wait(); len(outcomes) != want {
			t.Errorf("%s\ngives %d inputs, want %d", app, len(outcomes), want)
		}
	}
}

func TestWhatAChangeTouches(t *testing.T) {
	const app = `params: {used: {default: 1}, unused: {default: 1, description: a}}
overrides: [{clusters: [rome], app: web, values: {b: 1}}]
apps:
- name: web
  clusters: [paris]
  helm: {chart: c, values: {a: "${{ params.used }}"}, valuesFiles: ["s/${{ cluster.name }}.yaml"]}
  plans: {check: [{name: job, run: [1.yaml, 2.yaml]}]}
- {name: db, clusters: [paris], manifests: [db/]}
`
	base := files{"s/paris.yaml": "x: 1\ny2: 2", "s/rome.yaml": "x: 1", "1.yaml": job("a"), "2.yaml": job("b"), "db/all.yaml": pod("a") + object("v1", "Secret", "", "a")}
	const nothing, definition, inputs, source = "", "definition", "definition all", "definition all source"
	for _, tt := range []struct {
		old, new string
		files    files
		want     string
	}{
		{"\n", " # why\r\n", nil, nothing},
		{"name: db, clusters: [paris]", "clusters: [paris], 'name': db", nil, nothing},
		{"description: a", "description: b", nil, nothing},
		{"", "", files{"s/paris.yaml": "\ufeff{y2: 2, x: 1} # why"}, nothing},
		{"", "", files{"db/all.yaml": "", "db/a.yaml": object("v1", "Secret", "", "a"), "db/b.yaml": pod("a")}, nothing},
		{"1.yaml, 2.yaml", "3.yaml", files{"3.yaml": job("a") + job("b")}, nothing},
		{"", "", files{"s/rome.yaml": "x: 2"}, definition},
		{"", "", files{"s/oslo.yaml": ""}, definition},
		{"", "", files{"db/all.yaml": pod("b")}, definition},
		{"", "", files{"--set unused": "2"}, definition},
		{"{b: 1}", "{b: 2}", nil, definition},
		{"  clusters: [paris]", "  clusters: [paris, oslo]\n  dependsOn: [db]\n  rollout: {}", nil, definition},
		{"apps:", "recreate: true\napps:", nil, definition},
		{"apps:", "kinds: [{kind: Pod, status: false}]\napps:", nil, definition},
		{"", "", files{"--set used": "2"}, inputs},
		{"[rome]", "[paris]", nil, source},
		{"apps:", "namespace: other\napps:", nil, source},
		{"chart: c", "chart: c, releaseName: other", nil, source},
		{"chart: c", "chart: c, timeout: 1s", nil, source},
		{"name: job", "name: job, attempts: 2", nil, source},
		{"", "", files{"s/paris.yaml": "x: 2"}, source},
		{"", "", files{"2.yaml": job("c")}, source},
		{"", "", files{ChartSource{Chart: "c"}.folder() + "/values.yaml": ""}, source},
	} {
		before := must(Parse(base.bundle(app), ""))(t)
		after := must(Parse(base.with(tt.files).bundle(strings.ReplaceAll(app, tt.old, tt.new)), "elsewhere"))(t)
		a, b := must(before.Apps[0].Resolve(paris))(t), must(after.Apps[0].Resolve(paris))(t)
		var got []string
		for i, changed := range []bool{before.Digest() != after.Digest(), a.All != b.All, a.Source != b.Source} {
			if changed {
				got = append(got, strings.Fields(source)[i])
			}
		}
		if strings.Join(got, " ") != tt.want {
			t.Errorf("%q for %q, with %q, changes %q, want %q", tt.new, tt.old, tt.files, got, tt.want)
		}
	}
}

func BenchmarkResolveAThousandSites(b *testing.B) {
	var values strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&values, "key%d: {enabled: true}\n", i)
	}
	bundle := files{"values.yaml": values.String()}.bundle("params: {nodes: {default: 3}}\n" +
		web("helm: {chart: c, valuesFiles: [values.yaml], values: {replicas: '${{ params.nodes }}'}}") +
		"overrides: [{clusterSelector: size=s, params: {nodes: 1}}, {clusterSelector: size=l, params: {nodes: 9}}]")
	sites := fleet(1000)
	for b.Loop() {
		a := must(Parse(bundle, ""))(b).Apps[0]
		for _, site := range sites {
			must(a.Resolve(site))(b)
		}
	}
}
