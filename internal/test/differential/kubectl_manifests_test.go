package differential

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

// slot is a field that a manifest may leave out, or give one of some values.
type slot struct {
	// path has dots between its keys. The key 0 is the first item of a list.
	path string
	// values are YAML.
	values []string
}

func (s slot) feature(value string) string {
	return s.path[strings.LastIndex(s.path, ".")+1:] + ": " + value
}

const (
	podSpec   = "spec.template.spec"
	container = podSpec + ".containers.0"
)

var metadataSlots = []slot{
	{"metadata.labels", []string{`{tier: web}`, `{tier: db, team: a}`, `{team: ""}`, `{}`, `null`}},
	{"metadata.annotations", []string{`{note: one}`, `{note: two, owner: a}`, `{note: ""}`, `null`}},
}

var podSlots = []slot{
	{"spec.template.metadata.annotations", []string{`{checksum: a}`, `{checksum: b}`, `{}`}},
	{podSpec + ".nodeSelector", []string{`{disk: ssd}`, `{disk: hdd, zone: a}`, `{}`}},
	{podSpec + ".tolerations", []string{`[{key: a, operator: Exists}]`, `[{key: b, value: c}]`, `[]`}},
	{podSpec + ".terminationGracePeriodSeconds", []string{`5`, `30`, `null`}},
	{podSpec + ".volumes", []string{
		`[{name: files, emptyDir: {}}]`, `[{name: files, configMap: {name: settings}}]`, `[{name: files, secret: {secretName: login}}, {name: tmp, emptyDir: {}}]`,
	}},
	{container + ".args", []string{`[serve]`, `[serve, "", --fast]`, `[]`}},
	{container + ".imagePullPolicy", []string{`Always`, `""`}},
	{container + ".resources", []string{`{limits: {cpu: 1}}`, `{limits: {cpu: 0.5, memory: 1024Mi}, requests: {cpu: 100m}}`, `{}`}},
	{container + ".ports", []string{`[{containerPort: 80}]`, `[{containerPort: 80, name: http}, {containerPort: 90, name: admin}]`}},
	{container + ".readinessProbe", []string{`{httpGet: {port: 80, path: /ready}}`, `{tcpSocket: {port: 80}, periodSeconds: 5}`, `{exec: {command: [check]}}`}},
	{container + ".env", []string{
		`[{name: A, value: a}]`,
		`[{name: A, value: b}, {name: B, value: b}]`,
		`[{name: B, value: b}, {name: C, value: c}, {name: A, value: a}]`,
		`[{name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}, {name: B, value: b}]`,
		`[{name: A, value: ""}, {name: B, value: c}]`,
		`[{name: A, value: a}, {name: B, value: b}, {name: A, value: again}]`,
		`[{name: B, value: c}, {name: B, value: c}]`,
	}},
}

var replicasSlot = slot{"spec.replicas", []string{`0`, `2`, `3`}}

// shape is a kind of object to generate.
type shape struct {
	// kind is as [testenv.Kube] takes it.
	kind, name string
	base       string
	slots      []slot
	edits      []edit
}

func workload(kind, name, spec string, slots []slot, edits []edit) shape {
	base := fmt.Sprintf(`{apiVersion: apps/v1, kind: %s, metadata: {name: %s}, spec: {%s selector: {matchLabels: {app: %[2]s}},
  template: {metadata: {labels: {app: %[2]s}}, spec: {containers: [{name: main, image: "example.com/app:1"}]}}}}`, kind, name, spec)
	return shape{kind + ".apps", name, base, slices.Concat(metadataSlots, podSlots, slots), slices.Concat(metadataEdits, podEdits, edits)}
}

func plain(kind, name, rest string, slots []slot, edits []edit) shape {
	base := fmt.Sprintf(`{apiVersion: v1, kind: %s, metadata: {name: %s}, %s}`, kind, name, rest)
	return shape{kind, name, base, slices.Concat(metadataSlots, slots), slices.Concat(metadataEdits, edits)}
}

var shapes = []shape{
	workload("Deployment", "web", "", []slot{
		replicasSlot,
		{"spec.strategy", []string{`{type: Recreate}`, `{type: RollingUpdate, rollingUpdate: {maxSurge: 2}}`, `{rollingUpdate: {maxUnavailable: 0}}`, `{}`}},
	}, slices.Concat(scaleEdits, strategyEdits)),
	workload("StatefulSet", "db", "serviceName: db,", []slot{
		replicasSlot,
		{"spec.updateStrategy", []string{`{type: OnDelete}`, `{type: RollingUpdate, rollingUpdate: {partition: 1}}`}},
	}, scaleEdits),
	plain("Service", "front", "spec: {ports: [{name: http, port: 80}]}", []slot{
		{"spec.type", []string{`ClusterIP`, `NodePort`}},
		{"spec.clusterIP", []string{`""`}},
		{"spec.selector", []string{`{app: web}`, `{app: db, tier: db}`}},
		{"spec.sessionAffinity", []string{`ClientIP`, `None`}},
		{"spec.ports", []string{`[{name: http, port: 80, targetPort: 8080}]`, `[{name: http, port: 81}]`, `[{name: admin, port: 90}, {name: http, port: 80}]`}},
	}, serviceEdits),
	plain("ConfigMap", "settings", "", []slot{
		{"data", []string{`{a: one}`, `{a: two, b: two}`, `{a: "", b: one}`, `{}`, `null`}},
	}, configMapEdits),
	plain("Secret", "login", "", []slot{
		{"data", []string{`{a: b25l}`, `{a: dHdv, b: dHdv}`, `{a: ""}`}},
	}, secretEdits),
}

// manifest is a shape, with values for some of its slots by their paths.
type manifest struct {
	shape
	values map[string]string
}

// vary makes each of some slots come, change or go.
func (m manifest) vary(tr *trial, oneIn int) {
	for _, s := range m.slots {
		if !tr.oneIn(oneIn) {
			continue
		}
		old, next := m.values[s.path], pick(tr, s.values)
		switch {
		case old == "":
			tr.exercise("a field comes")
		case old == next || tr.oneIn(4):
			tr.exercise("a field goes")
			tr.note("%s: %s goes", m.name, s.path)
			delete(m.values, s.path)
			continue
		default:
			tr.exercise("a field changes")
		}
		tr.exercise(s.feature(next))
		tr.note("%s: %s: %s", m.name, s.path, next)
		m.values[s.path] = next
	}
}

func (m manifest) object(tb testing.TB) map[string]any {
	object := decode[map[string]any](tb, m.base)
	for path, value := range m.values {
		keys := strings.Split(path, ".")
		var parent any = object
		for _, key := range keys[:len(keys)-1] {
			if key == "0" {
				parent = parent.([]any)[0]
			} else {
				parent = parent.(map[string]any)[key]
			}
		}
		parent.(map[string]any)[keys[len(keys)-1]] = decode[any](tb, value)
	}
	return object
}

func decode[T any](tb testing.TB, text string) T {
	var value T
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		tb.Fatalf("%s: %v", text, err)
	}
	return value
}

func encode(tb testing.TB, object map[string]any) string {
	return string(must(json.Marshal(object))(tb))
}
