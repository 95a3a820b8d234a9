package rsync

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAdoptingOverwritesNoOtherManagersField(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	data := func(fields string) string { return te.Bare("ConfigMap", "a") + "data: {" + fields + "}" }
	refused := func(files folder, texts ...string) {
		t.Helper()
		version := w.object("ConfigMap", "a").GetResourceVersion()
		if got := w.changes(files); !slices.Contains(got, string(ac.ReasonOwnedByOther)) {
			t.Errorf("the diff is %v", got)
		}
		w.expect(w.ends(w.deploy(files), ac.Failed), "web/c1/a+ConfigMap", ac.Failed, ac.ReasonOwnedByOther, append(texts, "takeOver")...)
		w.has("ConfigMap", "a", "metadata.resourceVersion", version)
	}
	w.patchAs("helm", "ConfigMap", "a", data("password: theirs, same: x, later: theirs"))
	refused(shopOf("", data("password: ours, same: x")), `"helm"`, "data.password")

	// What we have set once we may change, and put back.
	w.deployed(shopOf("", data("same: x, added: x")))
	w.patchAs("kubectl-edit", "ConfigMap", "a", "{data: {added: edited}}")
	w.deployed(shopOf("", data("same: changed, added: changed")))
	refused(shopOf("", data("same: again, later: ours")), `"helm"`, "has set data.later;")
	w.has("ConfigMap", "a", "data", "map[added:changed later:theirs password:theirs same:changed]")

	w.deployed(shopOf("takeOver: true", data("password: ours")))
	w.has("ConfigMap", "a", "data", "map[password:ours]")

	w.patchAs("kubectl", "Secret", "login", te.Secret("login", "theirs"))
	w.expect(w.ends(w.deploy(shopOf("", te.Secret("login", "ours"))), ac.Failed), "", ac.Failed, ac.ReasonOwnedByOther, `"kubectl"`, "stringData.key")
	w.has("Secret", "login", "data.key", "dGhlaXJz")

	w.kube.Create(te.ConfigMap("b", "theirs"))
	w.installed(app("web", "c1", te.ConfigMap("b", "the orchestrator's")))
	w.has("ConfigMap", "b", "data.key", "the orchestrator's")
}

func TestAFieldThatWeNoLongerWantGoesThoughOthersWroteItToo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := func(env, data, probe string) folder {
		return shopOf("takeOver: true", workload("web", "env: [{name: KEEP, value: a}, "+env+"]"),
			te.Bare("ConfigMap", "a")+"data: {a: b, "+data+"}", workload("made", probe))
	}
	const debug, probe = "{name: DEBUG, value: 'on'}", "livenessProbe: {httpGet: {port: 80}}, securityContext: {runAsUser: 1}"
	w.kube.Create(workload("made", probe))
	w.patchAs("kubectl", "ConfigMap", "a", te.Bare("ConfigMap", "a")+"data: {a: b, shared: x, theirs: x}")
	w.deployed(files("", "", probe))
	w.patchAs("kubectl-set", deploymentKind, "web", inContainer("env: ["+debug+", {name: THEIRS, value: x}]"))
	w.deployed(files(debug, "shared: x, edited: x, taken: x", probe))
	w.patchAs("kubectl-edit", "ConfigMap", "a", "{data: {edited: by hand}}")
	w.patchAs("operator", "ConfigMap", "a", "{data: {taken: by a controller}}")

	last := files("", "", "")
	changes := w.changes(last)
	for _, line := range []string{"-- name: DEBUG", "-shared: x", "-edited: by hand", "-livenessProbe:", "-securityContext:"} {
		if !slices.Contains(changes, line) {
			t.Errorf("the diff lacks %q: %v", line, changes)
		}
	}
	run := w.deployed(last)
	w.has(deploymentKind, "web", container+".env[name=DEBUG]", "<nil>")
	w.has(deploymentKind, "web", container+".env[name=THEIRS].value", "x")
	w.has("ConfigMap", "a", "data", "map[a:b taken:by a controller theirs:x]")
	w.has(deploymentKind, "made", container+".livenessProbe", "<nil>")
	w.has(deploymentKind, "made", container+".securityContext", "<nil>")
	w.agreed(run, last)
}

func TestADefaultOrAnEditDoesNotBlockItsAlternative(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	statefulSet := func(lines ...string) string {
		return strings.Replace(workload("db", "", append(lines, "serviceName: db")...), "Deployment", "StatefulSet", 1)
	}
	budget := "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: budget}, spec: {minAvailable: 1}}"
	service := strings.Replace(te.Service("web"), "{port", "{name: http, port", 1)
	env := workload("env", "env: [{name: HOST, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]")
	volume := workload("volume", "volumeMounts: [{name: v, mountPath: /v}]") + "      volumes: [{name: v, emptyDir: {}}]"
	probe := func(handler string) string { return workload("probe", "livenessProbe: {"+handler+": {port: 80}}") }
	w.kube.Create(probe("httpGet"))
	w.deployed(shopOf("takeOver: true", workload("plain", ""), workload("empty", "", "strategy: {}"), workload("null", ""), statefulSet(),
		probe("httpGet"), env, volume, budget, service))
	w.patchAs("kubectl-set", deploymentKind, "env", inContainer("workingDir: /theirs, env: [{name: HOST, value: temp, valueFrom: null}]"))
	w.patchAs("kubectl-edit", deploymentKind, "volume", "{spec: {template: {spec: {volumes: [{name: v, emptyDir: null, hostPath: {path: /tmp}}]}}}}")
	w.patchAs("kubectl-edit", "PodDisruptionBudget.policy", "budget", "{spec: {minAvailable: null, maxUnavailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow}}")
	w.patchAs("kubectl-edit", "Service", "web", "[{op: replace, path: /spec/ports/0/port, value: 81}]")

	const recreate = "strategy: {type: Recreate}"
	files := shopOf("takeOver: true", workload("plain", "", recreate), workload("empty", "", recreate),
		workload("null", "", "strategy: {type: Recreate, rollingUpdate: null}"), statefulSet("updateStrategy: {type: OnDelete}"),
		probe("tcpSocket"), env, volume, budget, service)
	changes := w.changes(files)
	for _, line := range []string{"-rollingUpdate:", "+type: Recreate", "+type: OnDelete", "-httpGet:", "-value: temp", "-maxUnavailable: 1", "-port: 81"} {
		if !slices.Contains(changes, line) || slices.Contains(changes, string(ac.ReasonInvalid)) {
			t.Errorf("the diff should have %q, and no error: %v", line, changes)
		}
	}
	generation := w.object(deploymentKind, "env").GetGeneration()
	run := w.deployed(files)
	for _, name := range []string{"plain", "empty", "null"} {
		w.has(deploymentKind, name, "spec.strategy", "map[type:Recreate]")
	}
	w.has("StatefulSet.apps", "db", "spec.updateStrategy", "map[type:OnDelete]")
	w.has(deploymentKind, "probe", container+".livenessProbe.httpGet", "<nil>")
	w.has(deploymentKind, "env", container+".env[0].value", "<nil>")
	w.has(deploymentKind, "env", container+".workingDir", "/theirs")
	w.has(deploymentKind, "env", "metadata.generation", fmt.Sprint(generation+1))
	w.has(deploymentKind, "volume", "spec.template.spec.volumes", "[map[emptyDir:map[] name:v]]")
	w.has("PodDisruptionBudget.policy", "budget", "spec", "map[minAvailable:1 unhealthyPodEvictionPolicy:AlwaysAllow]")
	w.has("Service", "web", "spec.ports", "[map[name:http port:80 protocol:TCP targetPort:80]]")
	w.warned("value, which kubectl-set had set, is cleared")
	w.agreed(run, files)
}

func TestNothingIsClearedForAnInvalidManifestOrOnAnAdoptedObject(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(workload("adopted", "livenessProbe: {httpGet: {port: 80}}"))
	w.deployed(shopOf("", workload("ours", ""), workload("adopted", "")))
	w.patchAs("kubectl-edit", deploymentKind, "ours", "{spec: {strategy: {rollingUpdate: {maxSurge: 7}}}}")

	s := w.ends(w.deploy(shopOf("", workload("ours", "", "strategy: {type: Recreat}"))), ac.Failed)
	w.expect(s, "web/c1/ours+Deployment", ac.Failed, ac.ReasonInvalid, "Recreat")
	w.deployed(shopOf("", workload("ours", "", "minReadySeconds: 1"), workload("adopted", "")))
	w.has(deploymentKind, "ours", "spec.strategy.rollingUpdate.maxSurge", "7")

	s = w.ends(w.deploy(shopOf("", workload("adopted", "livenessProbe: {tcpSocket: {port: 80}}"))), ac.Failed)
	w.expect(s, "web/c1/adopted+Deployment", ac.Failed, ac.ReasonOwnedByOther, `"someone"`, "livenessProbe.httpGet", "takeOver")
	w.has(deploymentKind, "adopted", container+".livenessProbe.httpGet.port", "80")
}

func TestAListWithAKeyTwiceIsAppliedAsKubectlDoes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const ports = "ports: [{name: http, containerPort: 80}, {name: dns, containerPort: 53}, {name: metrics, containerPort: 80}]"
	files := func(env, more string) folder { return shopOf("", workload("web", "env: ["+env+"], "+more)) }
	// holds compares the object's pods with those of one that was created from the manifest.
	holds := func(files folder) {
		t.Helper()
		manifest, _, _ := strings.Cut(files["a.yaml"], "\n---")
		model := w.kube.Create(strings.Replace(manifest, `{name: "web"}`, "{generateName: model}", 1))
		w.has(deploymentKind, "web", "spec.template.spec", fmt.Sprint(model.Object["spec"].(map[string]any)["template"].(map[string]any)["spec"]))
	}
	twice := files("{name: MODE, value: a}, {name: SEEN, value: $(MODE)}, {name: MODE, value: b}", ports+", workingDir: /a")
	run := w.deployed(twice)
	holds(twice)
	w.warned(`env has more than one item [name="MODE"]`)
	w.warned("ports has more than one item [containerPort=80")
	w.agreed(run, twice)
	w.reappliesNothing(twice)

	changed := files("{name: MODE, value: a}, {name: MODE, value: c}, {name: MODE, value: d}", ports)
	if got := w.changes(changed); !slices.Contains(got, "+value: d") || !slices.Contains(got, "-workingDir: /a") {
		t.Errorf("the diff is %v", got)
	}
	for i, next := range []folder{changed, files("{name: MODE, value: once}", ""), twice, files("", ""), changed} {
		w.deployed(next)
		holds(next)
		w.has(deploymentKind, "web", "metadata.generation", fmt.Sprint(i+2))
		w.reappliesNothing(next)
	}

	run = w.deployed(changed)
	w.patchAs("kubectl-edit", deploymentKind, "web", "[{op: replace, path: /spec/template/spec/containers/0/env/2/value, value: edited}]")
	w.sameLines(w.drifting(run), "web+Deployment")
	w.agreed(w.deployed(changed), changed)
	holds(changed)
}

func TestScalingByHandIsDriftAndOnlyAControllersIsNot(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// KEDA's kind is the whole cluster's, and no other test has one of its objects.
	w.kube.In("").Create(strings.NewReplacer("Widget", "ScaledObject", "widgets", "scaledobjects", "name: v1", "name: v1alpha1").Replace(te.CRD("keda.sh")))
	t.Cleanup(func() { w.kube.In("").Delete(definitionKind, "scaledobjects.keda.sh") })
	te.Eventually(t, "KEDA's kind to be served", func() error {
		return w.admin().Get().AbsPath("/apis/keda.sh/v1alpha1/scaledobjects").Do(t.Context()).Error()
	})
	for name, least := range map[string]int{"asleep": 0, "always-on": 1} {
		w.kube.Create(fmt.Sprintf("{apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: %s}, spec: {scaleTargetRef: {name: %[1]s}, minReplicaCount: %d}}", name, least))
	}
	w.kube.Create("{apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: stopped}, spec: {maxReplicas: 9, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: stopped}}}")

	scalings := []struct {
		name, manager string
		to, restored  int
	}{
		{"always-on", "kubectl", 0, 2},
		{"by-hand", "kubectl", 5, 2},
		{"stopped", "kubectl", 0, 2},
		{"asleep", "keda", 0, 0},
		{"autoscaled", "kube-controller-manager", 5, 5},
	}
	files := func(version string) folder {
		var manifests []string
		for _, s := range scalings {
			manifests = append(manifests, labelled(te.Deployment(s.name, 2), version)+"  paused: true")
		}
		return shopOf("", manifests...)
	}
	run := w.deployed(files("1"))
	for _, s := range scalings {
		w.patchAs(s.manager, deploymentKind, s.name+"/scale", fmt.Sprintf("{spec: {replicas: %d}}", s.to))
	}
	w.sees(run.ID, "three drifts", func(s sights) bool { return s.counts().Drifted >= 3 })
	w.sameLines(w.drifting(run), "always-on+Deployment", "by-hand+Deployment", "stopped+Deployment")
	w.sameLines(w.changes(files("1")), "-replicas: 0", "+replicas: 2", "-replicas: 5", "+replicas: 2", "-replicas: 0", "+replicas: 2")
	for _, version := range []string{"1", "2"} {
		run = w.deployed(files(version))
		for _, s := range scalings {
			w.has(deploymentKind, s.name, "spec.replicas", fmt.Sprint(s.restored))
		}
	}
	w.agreed(run, files("2"))
}
