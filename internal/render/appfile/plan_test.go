package appfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

const queue = `params:
  brokers: {default: 2}
  memory: {default: 1Gi, triggers: resize}
  volume: {default: 5Gi, immutable: true}
apps:
- name: queue
  clusterSelector: size
  plans:
    deploy:
    - apply: [base.yaml]
    - name: brokers
      each: {i: "${{ range(params.brokers) }}"}
      timeout: 2m
      steps:
      - {run: [enlist.yaml], when: "${{ item.new && !run.first }}"}
      - {apply: [broker.yaml], attempts: 3}
      onError: [{run: [logs.yaml]}]
      onRemove: [{run: [drain.yaml], onError: ignore}]
    - {apply: [gateway.yaml], need: 80%}
    - {apply: [pod.yaml], until: Applied, when: "${{ params.brokers > 1 }}"}
    resize: [{plan: export}, {plan: deploy}]
    export: [{run: [export.yaml]}]
`

func job(name string) string { return object("batch/v1", "Job", "", name) }

var queueFiles = files{
	"base.yaml":    object("v1", "Service", "", "queue") + object("v1", "ConfigMap", "", "queue"),
	"broker.yaml":  "apiVersion: v1\nkind: Pod\nmetadata:\n  name: broker-${{ item.i }}\nspec:\n  memory: ${{ params.memory }}",
	"gateway.yaml": object("apps/v1", "Deployment", "", "gateway"),
	"enlist.yaml":  "{apiVersion: batch/v1, kind: Job, metadata: {name: enlist}, spec: {broker: '${{ item.i }}'}}",
	"drain.yaml":   job("drain-${{ item.i }}"),
	"logs.yaml":    job("logs"),
	"export.yaml":  job("export"),
}

// story applies an app again and again, each time with some files changed. It ends with the manual plans.
func story(t *testing.T, app string, f files, changes ...files) string {
	var out strings.Builder
	var last state.LastApplied
	var b *spec.Rendered
	for _, change := range changes {
		f = f.with(change)
		b = must(f.resolve(t, app, paris).Render(nil, last))(t)
		if b.Basis != last.Digest() {
			t.Error("the rendering does not name its basis")
		}
		fmt.Fprintf(&out, "# apply with %v\n%s\n", change, describe(t, b))
		last = complete(last, b)
	}
	for _, name := range sortedKeys(b.Manual) {
		fmt.Fprintf(&out, "# trigger %s\n%s\n", name, outline(b.Manual[name], ""))
	}
	return out.String() + fmt.Sprintln("# remembered:", last.Items)
}

func TestQueueGrowsAndShrinks(t *testing.T) {
	golden(t, story(t, queue, queueFiles, nil, files{"--set brokers": "4"}, files{"--set brokers": "1"}, files{"--set memory": "2Gi"}))
}

func TestNestedItems(t *testing.T) {
	const app = `params: {racks: {default: "1..2, spare"}, disks: {default: [a, b]}}
apps:
- name: store
  clusters: [paris]
  plans:
    deploy:
    - name: racks
      each: {rack: "${{ params.racks }}"}
      parallel: true
      plan: rack
      onRemove: [{run: [leave.yaml]}]
    rack:
    - each: {disk: "${{ params.disks }}"}
      apply: [disk.yaml]
      onRemove: [{delete: [disk.yaml]}]
`
	f := files{"disk.yaml": pod("r${{ item.rack }}-${{ item.disk }}"), "leave.yaml": job("leave-${{ item.rack }}")}
	golden(t, story(t, app, f, nil, files{"--set racks": "1,2", "--set disks": "[a]"}, files{"--set racks": ""}))
}

func TestStepsOfEverySort(t *testing.T) {
	const app = `apps:
- name: web
  clusters: [paris]
  plans:
    deploy:
    - {apply: [old.yaml, pod.yaml]}
    - {delete: [old.yaml]}
    - {apply: [pod.yaml]}
    - {apply: [pod.yaml], when: no}
    - parallel: 2
      until: Applied
      attempts: 2
      steps:
      - {apply: ["sites/${{ cluster.name }}.yaml"], until: Ready, need: 50%}
      - {apply: [{path: "sites/${{ cluster.labels.size }}.yaml", optional: true}]}
      - {run: [unnamed.yaml], timeout: "${{ 30 * 3 }}s", onError: [{apply: [other.yaml]}]}
    - {each: {b: [x, a/b], a: [1..2]}, run: [unnamed.yaml], when: "${{ item.a == 1 }}"}
`
	golden(t, story(t, app, files{
		"old.yaml":         pod("old") + object("v1", "Namespace", "", "old"),
		"other.yaml":       "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {}}",
		"sites/paris.yaml": pod("paris"),
		"unnamed.yaml":     "{apiVersion: batch/v1, kind: Job, metadata: {generateName: check-}}",
	}, nil))
}

func TestPlanIsChosenByWhatChanged(t *testing.T) {
	const params = "params: {a: {default: 1, triggers: one}, b: {default: 1, triggers: two}, c: {default: 1}, d: {default: 1, triggers: deploy}}\n"
	const run = "[{run: [job.yaml]}]"
	all := params + web("manifests: [pod.yaml], plans: {one: "+run+", two: [{plan: deploy}], update: "+run+", upgrade: "+run+"}")
	few := params + web(`manifests: [pod.yaml], plans: {one: [{plan: deploy, when: "${{ params.a == 2 }}"}], two: [{each: {i: [1]}, plan: deploy}]}`)
	base := files{"job.yaml": job("j${{ params.c }}")}
	for _, tt := range []struct {
		app    string
		change files
		want   string
	}{
		{all, files{"--set a": "2"}, "one: one deploy"},
		{all, files{"--set b": "2"}, "two: two"},
		{all, files{"--set a": "2", "--set b": "2", "pod.yaml": pod("b")}, "one+two: one two"},
		{all, files{"--set c": "2"}, "update: update deploy"},
		{all, files{"--set c": "2", "pod.yaml": pod("b")}, "upgrade: upgrade deploy"},
		{all, files{"--set d": "2"}, "deploy: deploy"},
		{few, files{"pod.yaml": pod("b")}, "deploy: deploy"},
		{few, files{"--set a": "2"}, "one: one"},
		{few, files{"--set a": "3"}, "one: one deploy"},
		{few, files{"--set b": "2"}, "two: two deploy"},
	} {
		first := must(base.render(tt.app))(t)
		b := must(base.with(tt.change).resolve(t, tt.app, paris).Render(nil, complete(state.LastApplied{}, first)))(t)
		describe(t, b)
		got := b.Plan + ":"
		for _, s := range b.Steps {
			got += " " + s.Name
		}
		if got != tt.want || first.Plan != spec.Deploy {
			t.Errorf("after %s, %v runs %q, want %q", first.Plan, tt.change, got, tt.want)
		}
	}
}

func TestManualPlansSeeTheSameManifests(t *testing.T) {
	b := must(files{"p.yaml": "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {seed: '${{ run.first && item.new }}'}}"}.
		render(web("plans: {deploy: [{each: {i: [1]}, apply: [p.yaml]}]}")))(t)
	if len(b.Extras) > 0 || !strings.Contains(b.Resources[0].Manifest, `"seed":true`) {
		t.Errorf("resources %v, extras %v", b.Resources, b.Extras)
	}
}

func TestItemsFromOtherKeysAreOnlyForgotten(t *testing.T) {
	r := files{"j.yaml": job("j${{ item.k }}")}.resolve(t, web("plans: {deploy: [{name: s, each: {k: []}, apply: [pod.yaml], onRemove: [{run: [j.yaml]}]}]}"), paris)
	b := must(r.Render(nil, state.LastApplied{Held: "1", Items: map[string][]string{"deploy/s": {`{"i":1}`}}}))(t)
	if got, want := outline(b.Steps[0].Steps[0].Steps, ""), "remove i=1: forgets deploy/s/{\"i\":1}/\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestImmutable(t *testing.T) {
	last := complete(state.LastApplied{}, must(queueFiles.render(queue))(t))
	changed := queueFiles.with(files{"--set volume": "9Gi"}).resolve(t, queue, paris)
	const want = "app.yaml:7: the parameter volume is immutable, and was installed with another value; give that again, or uninstall first"
	if err := changed.CheckImmutable(last); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
	if err := changed.CheckImmutable(state.LastApplied{}); err != nil {
		t.Errorf("on a first run: %v", err)
	}
	if err := queueFiles.with(files{"--set volume": "5Gi", "--set brokers": "9"}).resolve(t, queue, paris).CheckImmutable(last); err != nil {
		t.Errorf("with the same value: %v", err)
	}
}
