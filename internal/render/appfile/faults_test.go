package appfile

import (
	"fmt"
	"strings"
	"testing"
)

func deploy(steps string) string { return web("plans: {deploy: [" + steps + "]}") }

func patched(patches string) string {
	return web("manifests: [pod.yaml]") + "overrides: [{patches: [" + patches + "]}]"
}

func valued(values string) string { return web("helm: {chart: c, values: " + values + "}") }

func reading(expression string) string {
	return "{apiVersion: v1, kind: Pod, metadata: {name: reader}, spec: {hostname: '${{ " + expression + " }}'}}"
}

// The transcript has what each faulty app file is told.
func TestFaults(t *testing.T) {
	const plain = "manifests: [pod.yaml]"
	bomb := "params:\n  a0: {default: &a0 [" + strings.Repeat("x", 100) + "]}\n"
	calls := "p0: [{apply: [pod.yaml]}]"
	const producer = "apps:\n- {name: db, clusters: [c], manifests: [pod.yaml], outputs: {host: {from: Pod/a, value: self.spec}, key: {from: Secret/a, value: self.data.a}}}\n"
	outputs := ""
	for i := 1; i < 30; i++ {
		outputs += fmt.Sprintf("o%d: {from: Pod/a, value: self.spec}, ", i)
		bomb += fmt.Sprintf("  a%d: {default: &a%[1]d [*a%d, *a%[2]d]}\n", i, i-1)
		calls += fmt.Sprintf(", p%d: [{plan: p%d}, {plan: p%[2]d}]", i, i-1)
	}
	var out strings.Builder
	for _, tt := range []struct {
		name, app string
		files     files
	}{
		{"misspelt keys", "overides: []\n" + web("helm: {chart: c, valueFiles: [], releasename: a}"), nil},
		{"aliases that explode", bomb + web(plain), nil},
		{"an anchor in itself", "params: &p {a: *p}\n" + web(plain), nil},
		{"no contents, and two", "apps:\n- {name: a, clusters: [c]}\n- {name: b, clusters: [c], helm: {chart: c}, plans: {deploy: [{apply: [pod.yaml]}]}}", nil},
		{"selectors", "apps:\n- {name: a, clusterSelector: '', " + plain + "}\n- {name: b, clusterSelector: {a: b}, " + plain + "}\n- {name: c, clusterSelector: 'a b', " + plain + "}\n- name: d\n  " + plain + "\n  clusterSelector: !old, size", nil},
		{"dependencies", `apps:
- {name: api, clusters: [c], manifests: [pod.yaml], dependsOn: [db, db]}
- {name: db, clusters: [c], manifests: [pod.yaml], dependsOn: [{app: web, until: Up}]}
- {name: web, clusters: [c], manifests: [pod.yaml], dependsOn: [api, apj, {app: web, scope: any}]}`, nil},
		{"rollout", web(plain + ", rollout: {steps: [2, 1, 0%, 100%, 7], need: 95, offline: skip, timeout: 5, onFailure: undo}"), nil},
		{"stages", `rollout:
  stages:
  - {name: a, clusters: [c], soak: 5, approval: maybe, steps: [2, 1]}
  - {name: a, clusterSelector: 'x y', sock: 1m}
  - {name: rest, clusters: [d], by: [region]}
  - {name: all, by: a b}
  - {name: late, clusters: [e]}
` + web(plain), nil},
		{"two rollouts for one app", "rollout: {steps: [1]}\n" + web(plain+", rollout: {steps: [2]}"), nil},
		{"checks", `params: {token: {secret: true, default: abcdefgh}}
rollout:
  stages:
  - name: a
    checks:
    - {name: neither}
    - {name: both, run: [pod.yaml], query: up}
    - {name: url, prometheus: 'http://ann:hunter2@example.com', query: up, pass: result > 0}
    - {name: syntax, prometheus: main, query: 'rate(a[1m]', pass: 'result <'}
    - {name: matrix, prometheus: main, query: 'a[1m]', pass: 'true'}
    - {name: secret, prometheus: main, query: 'up{t="${{ params.token }}"}', pass: result > 0}
    - {name: half, prometheus: main}
    - {name: half, run: [gone.yaml]}
` + web(plain), nil},
		{"too many stages", "rollout: {stages: [" + numbered(MaxStages+1, "{name: s%d, clusters: [c]},") + "]}\n" + web(plain), nil},
		{"too many checks", "rollout: {stages: [{name: a, checks: [" + numbered(MaxChecks+1, "{name: c%d, run: [pod.yaml]},") + "]}]}\n" + web(plain), nil},
		{"parameters", "params:\n  max-nodes: {}\n  a: 3\n  b: {default: }\n  c: {default: '${{ params.b }}'}\n  d: {triggers: deplyo}\n  e: {default: 99999999999999999999}\n  f: {default: .inf}\n" + web(plain), nil},
		{"--set", "params: {nodes: {default: 1}, on: {default: true}, zones: {default: []}, share: {default: 0.5}, text: }\n" + web(plain), files{"--set node": "1", "--set nodes": "1.5", "--set on": "1", "--set zones": "a,b", "--set share": "NaN", "--set text": "\xff"}},
		{"a required parameter", "params: {host: , unused: }\n" + valued("{a: '${{ params.host }}', b: '${{ params.host }}/'}"), nil},
		{"overrides", `params: {nodes: {default: 1}, tag: }
apps: [{name: a, clusters: [c], manifests: [pod.yaml]}, {name: b, clusters: [c], helm: {chart: c}}]
overrides:
- {clusters: [c]}
- {params: {node: 1, nodes: many, tag: 1.10}}
- {values: {a: b}}
- {app: a, values: {a: b}}
- {app: c, values: [a]}`, nil},
		{"an override of the wrong type on one cluster", "params: {n: {default: 1}}\n" + valued("{a: '${{ params.n }}'}") + `overrides: [{params: {n: "${{ dyn(cluster.name) }}"}}]`, nil},
		{"expressions", "params: {nodes: {default: 1}}\napps:\n- name: a\n  clusters: [c]\n  helm:\n    chart: c\n    values:\n" + `      a: ${{ params.node }}
      b: ${{ params.nodes + 'x' }}
      c: ${{ item.i }}
      d: ${{ secrets.token }}
      e: ${{ params.nodes
      f: ${{ }}
      g: n=${{ range(2) }}
      h: ${{ cluster.labels.?x }}
      i: {{ .Values.x }}
      j: ${{ cluster.lables }}
      a: again`, nil},
		{"a missing label", valued("{a: '${{ cluster.labels.zone }}'}"), nil},
		{"a chart for each cluster", web("helm: {chart: c, version: '${{ cluster.labels.v }}', releaseName: Web, timeout: 0s}"), nil},
		{"a chart chosen by a parameter of the cluster", "params: {v: {default: '${{ cluster.name }}'}}\n" + web("helm: {chart: '${{ params.v }}'}"), nil},
		{"a chart chosen by a missing parameter", "params: {v: }\n" + web("helm: {chart: '${{ params.v }}'}"), nil},
		{"values files", web("helm: {chart: d, valuesFiles: [gone.yaml, list.yaml, bad.yaml, 'no/${{ cluster.name }}']}"), files{"list.yaml": "- a", "bad.yaml": "a: 1\nb: *x"}},
		{"no file for this site", web("helm: {chart: c, valuesFiles: ['s/${{ cluster.name }}.yaml']}"), files{"s/rome.yaml": ""}},
		{"a path that leaves its folder", web(`manifests: ["s/${{ '../pod' }}.yaml"]`), files{"s/rome.yaml": ""}},
		{"a chart that renders nothing", web("helm: {chart: c}"), nil},
		{"a chart that renders an object twice", web("helm: {chart: c}"), files{"rendered.yaml": pod("a") + pod("a")}},
		{"faulty patches", patched("{target: {kind: Pod}}, {patch: {spec: {}}}, {patch: [{op: remove, path: /a}]}, {target: {name: '('}, patch: {}}, {target: {}, patch: [{op: add, path: /a}]}, {target: {knd: Pod}, patch: [{op: set}]}, empty.yaml"), files{"empty.yaml": ""}},
		{"a patch that matches nothing", patched("{apiVersion: apps/v1, kind: Deployment, metadata: {name: a.b}}"), nil},
		{"a patch that fails", patched("{target: {kind: Pod}, patch: [{op: remove, path: /spec}]}"), nil},
		{"a patch that deletes all", patched("{kind: Pod, metadata: {name: a}, $patch: delete}"), nil},
		{"a patch that explodes", patched("{target: {}, patch: [{op: add, path: /a, value: [" + strings.Repeat("x", 999) + "]}" + strings.Repeat(", {op: copy, from: /a, path: /a/-}", 40) + "]}"), nil},
		{"steps", `apps:
- name: a
  clusters: [c]
  plans:
    deploy:
    - {name: a/b}
    - {apply: [pod.yaml], run: [pod.yaml]}
    - {apply: [pod.yaml], parallel: true, onRemove: [{run: [pod.yaml]}], onError: ignore}
    - {name: x, run: [pod.yaml], until: Ready, attempts: 0, when: params.on}
    - {name: x, delete: [empty.yaml], need: 5%}
    - {each: {new: [1], a: 3, b: [1, 1..2], c: 5..1}, plan: bakup}
    - {each: {}, steps: []}
    - {each: {i: [1]}, apply: [item.yaml]}
    backup: [{plan: check}]
    check: [{plan: backup}]
    a b: []`, files{"empty.yaml": "# later", "item.yaml": "\n" + pod("${{ item.j }}")}},
		{"manifests of steps", deploy("{apply: [a.yaml, b.yaml]}"), files{"a.yaml": "a: b", "b.yaml": pod("a") + pod("${{ params.x }}")}},
		{"a manifest that is faulty for one item", deploy("{each: {i: [a, 1]}, apply: [a.yaml]}"), files{"a.yaml": pod("${{ item.i }}")}},
		{"a condition that is none", deploy("{each: {i: [1]}, apply: [pod.yaml], when: '${{ item.i }}'}"), nil},
		{"one object with two contents", deploy("{each: {i: [1, 2]}, apply: [a.yaml]}"), files{"a.yaml": "{apiVersion: v1, kind: Pod, metadata: {name: a}, i: '${{ item.i }}'}"}},
		{"running what is wanted", web(plain + ", plans: {check: [{run: [pod.yaml]}]}"), nil},
		{"running one object twice at once", deploy("{each: {i: [1, 2]}, parallel: true, run: [pod.yaml]}"), nil},
		{"deleting without a name", deploy("{delete: [a.yaml]}"), files{"a.yaml": "{apiVersion: v1, kind: Pod, metadata: {generateName: a}}"}},
		{"too many items", deploy("{each: {a: 1..100, b: 1..100}, apply: [pod.yaml]}"), nil},
		{"too many steps", deploy("{each: {a: 1..100}, steps: [{each: {b: 1..100}, apply: [pod.yaml]}]}"), nil},
		{"calls that explode", web("plans: {deploy: [{plan: p29}], " + calls + "}"), nil},
		{"too many objects", deploy("{each: {i: 1..900}, apply: [a.yaml]}"), files{"a.yaml": strings.Repeat("{apiVersion: v1, kind: Pod, metadata: {generateName: a}}\n---\n", 20)}},
		{"outputs", `apps:
- name: db
  clusters: [c]
  manifests: [pod.yaml]
  outputs:
    a-b: {from: Pod/a, value: self.spec}
    short: {from: svc/db, value: self.spec}
    varies: {from: 'Pod/${{ cluster.name }}', apiVersion: a/b/c, value: self.spec}
    wrapped: {from: Pod/a, value: '${{ self.spec }}'}
    wide: {from: Pod/a, value: cluster.name}
    plain: {from: Secret/a, value: self.data.a, secret: false}
    half: {from: Pod/a}`, nil},
		{"too many outputs", web(plain + ", outputs: {" + outputs + "}"), nil},
		{
			"unknown outputs", producer + "- {name: web, clusters: [c], manifests: [{path: a.yaml, expand: true}]}",
			files{"a.yaml": pod("${{ apps.bd.outputs.host }}") + pod("${{ apps.db.outputs.hots }}")},
		},
		{"a secret output in a name", producer + "- {name: web, clusters: [c], manifests: [{path: a.yaml, expand: true}]}", files{"a.yaml": pod("${{ apps.db.outputs.key }}")}},
		{"outputs where none may be", "params: {host: {default: '${{ apps.db.outputs.host }}'}}\n" + producer +
			"- {name: web, clusters: [c], helm: {chart: c, releaseName: '${{ apps.db.outputs.host }}', values: {a: '${{ run.outputs.a }}'}}}", nil},
		{"a cycle through an output", strings.Replace(producer, "name: db,", "name: db, dependsOn: [web],", 1) +
			"- name: web\n  clusters: [c]\n  helm:\n    chart: c\n    values: {a: '${{ apps.db.outputs.host }}'}", nil},
		{"an app's own output", web("outputs: {a: {from: Pod/a, value: self.spec}}, helm: {chart: c, values: {a: '${{ apps.web.outputs.a }}'}}"), nil},
		{"outputs of steps", `apps:
- name: a
  clusters: [c]
  outputs: {twice: {from: Pod/a, value: self.spec}}
  plans:
    deploy:
    - {apply: [pod.yaml], outputs: {a: {}}}
    - {run: [pod.yaml], outputs: {twice: {}, b: {namespace: x}}}
    - {each: {i: [1]}, run: [pod.yaml], outputs: {c: {}}}
    - {run: [pod.yaml], when: '${{ run.outputs.b == "" }}'}`, nil},
		{"an output that no step gives", deploy("{run: [pod.yaml], outputs: {token: {}}}, {apply: [a.yaml]}"), files{"a.yaml": reading("run.outputs.tokn")}},
		{"asking for an output that no step gives", deploy("{run: [pod.yaml], outputs: {token: {}}, when: '${{ !has(run.outputs.tokn) }}'}"), nil},
		{"an output of a step that is skipped", deploy("{run: [pod.yaml], outputs: {token: {}}, when: false}, {apply: [a.yaml]}"), files{"a.yaml": reading("run.outputs.token")}},
		{"an output of a later step", deploy("{apply: [a.yaml]}, {run: [pod.yaml], outputs: {token: {}}}"), files{"a.yaml": reading("run.outputs.token")}},
		{"dependencies on other applications", web(plain + ", dependsOn: [base/dns, base/dns, Base/dns, a/b/c, base/]"), nil},
		{"stored secrets", "params:\n  a: {from: pw, default: x}\n  b: {from: pw, secret: false}\n  c: {from: Pw}\n  d: {from: pw}\noverrides: [{params: {d: x}}]\n" + web(plain), nil},
		{"secrets in names", "params: {key: {secret: true}}\n" + deploy("{each: {i: '${{ params.key }}'}, apply: ['${{ params.key }}', a.yaml]}"), files{"a.yaml": pod("${{ params.key }}")}},
	} {
		_, err := tt.files.render(tt.app)
		if err == nil {
			t.Errorf("%s: no error", tt.name)
		}
		fmt.Fprintf(&out, "# %s\n%v\n\n", tt.name, err)
	}
	golden(t, out.String())
}

func TestNoErrorHoldsASecret(t *testing.T) {
	const params = "params: {key: {secret: true}}\n"
	secret := "hunter2/" + strings.Repeat("z", 80)
	set := files{"--set key": secret}
	for name, tt := range map[string]struct {
		app   string
		files files
	}{
		"CEL":          {params + valued(`{a: "${{ {'a': 1}[params.key.upper()] }}"}`), set},
		"regexp":       {params + valued(`{a: "${{ 'a'.matches('(' + params.key) }}"}`), set},
		"type":         {"params: {key: {secret: true, default: []}}\n" + valued("{}"), set},
		"YAML":         {"params: {key: {secret: true, default: {}}}\n" + valued("{}"), files{"--set key": "a: *hunter2"}},
		"app file":     {"params: {key: {secret: true, default: *hunter2}}\n" + valued("{}"), nil},
		"no space":     {"params: {key: {secret: true, default:hunter2}}\n" + valued("{}") + "overrides: [{params: {key:hunter2}}]", nil},
		"default":      {"params: {key: {secret: true, default: '${{ hunter2 }}'}}\n" + valued("{}"), nil},
		"values":       {params + valued("'${{ dyn(params.key) }}'"), set},
		"setting":      {params + web("helm: {chart: c, timeout: '${{ params.key }}'}"), set},
		"chart":        {params + valued("{a: '${{ params.key }}'}"), set.with(files{"rendered.yaml": pod(secret)})},
		"merge patch":  {params + patched("{kind: Pod, metadata: {name: a}, spec: {$patch: '${{ params.key.upper() }}'}}"), set.with(files{"pod.yaml": "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {}}"})},
		"JSON patch":   {params + patched("{target: {}, patch: [{op: remove, path: '/${{ params.key.upper() }}'}]}"), set},
		"patched name": {params + patched("{target: {}, patch: [{op: add, path: /metadata/name, value: '${{ params.key }}'}]}"), set},
	} {
		if _, err := tt.files.render(tt.app); err == nil || strings.Contains(strings.ToLower(err.Error()), "hunter2") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func FuzzRender(f *testing.F) {
	f.Add(queue, "")
	f.Add(valued("{a: &x [1, '${{ cluster.name }}'], <<: {b: *x}}"), "a: 1")
	f.Add(patched("other.yaml, {target: {kind: Pod}, patch: [{op: move, from: /kind, path: /a}]}"), pod("a"))
	f.Add(deploy("{each: {i: '1..3, a'}, parallel: 2, delete: ['${{ item.i }}', {path: other.yaml, optional: true}]}"), pod("${{ item.i }}"))
	f.Fuzz(func(t *testing.T, app, other string) {
		all := queueFiles.with(files{"other.yaml": other})
		if d, err := Parse(all.bundle(app), ""); err == nil {
			d.Digest()
		}
		if b, err := all.render(app); err == nil {
			describe(t, b)
		}
	})
}
