package rsync

import (
	"context"
	"fmt"
	"strings"
	"testing"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func labelled(manifest, value string) string {
	return te.WithMetadata(manifest, fmt.Sprintf("labels: {v: %q}", value))
}

func TestWhatAnInjectorFillsInStays(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const hooksKind = "ValidatingWebhookConfiguration.admissionregistration.k8s.io"
	group := w.ns + ".example.com"
	hooks := fmt.Sprintf("apiVersion: admissionregistration.k8s.io/v1\nkind: ValidatingWebhookConfiguration\nmetadata: {name: %s}\nwebhooks:\n", w.ns)
	for i, bundle := range []string{`""`, "Cg==", "null"} {
		hooks += fmt.Sprintf("- {name: h%d.example.com, admissionReviewVersions: [v1], sideEffects: None, "+
			"clientConfig: {service: {name: a, namespace: a}, caBundle: %s}}\n", i, bundle)
	}
	files := func(version string) folder {
		return shopOf("", te.CRD(group), labelled(hooks, version),
			labelled(te.Bare("Secret", "cert"), version)+`data: {tls.crt: "", tls.key: ""}`,
			// This list is replaced as a whole, so its controller comes to own all of it.
			labelled(te.Widget(group, "w"), version)+`spec: {peers: [{host: a, token: ""}, {host: b, tags: []}]}`)
	}
	run := w.deployed(files("1"))
	for i := range 3 {
		w.patchAs("injector", hooksKind, w.ns, fmt.Sprintf("[{op: add, path: /webhooks/%d/clientConfig/caBundle, value: Q0E=}]", i))
	}
	w.patchAs("kubectl-patch", "Secret", "cert", "{data: {tls.crt: Q0E=, tls.key: S0VZ}}")
	w.patchAs("operator", "Widget."+group, "w", "{spec: {peers: [{host: a, token: t}, {host: b, tags: [x]}]}}")
	w.agreed(run, files("1"))
	w.reappliesNothing(files("1"))

	for _, version := range []string{"2", "3"} {
		run = w.deployed(files(version))
		w.has("Secret", "cert", "data", "map[tls.crt:Q0E= tls.key:S0VZ]")
		w.has("Widget."+group, "w", "spec.peers", "[map[host:a token:t] map[host:b tags:[x]]]")
		if got := fmt.Sprint(w.kube.In("").Get(hooksKind, w.ns).Object["webhooks"]); strings.Count(got, "caBundle:Q0E=") != 3 {
			t.Errorf("the webhooks are %s", got)
		}
	}
	w.agreed(run, files("3"))

	// The rest of the list is still ours.
	w.patchAs("operator", "Widget."+group, "w", "[{op: replace, path: /spec/peers/1/host, value: c}]")
	w.sameLines(w.drifting(run), "w+Widget")
	w.deployed(files("3"))
	w.has("Widget."+group, "w", "spec.peers", "[map[host:a token:t] map[host:b tags:[]]]")
}

func TestAClaimKeepsWhatTheClusterFilledIn(t *testing.T) {
	// The default class is the whole cluster's, so this test is not parallel.
	w := newWorld(t)
	const claimKind = "PersistentVolumeClaim"
	claim := func(name, version, blank string) string {
		return labelled(te.Bare(claimKind, name), version) + "spec: {" + blank + " accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}"
	}
	w.kube.In("").Create(fmt.Sprintf(`{apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: example.com/none,
  metadata: {name: %s, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}`, w.ns))
	te.Eventually(t, "the class to be the default", func() error {
		probe := w.kube.Create(strings.Replace(claim("probe", "1", ""), `name: "probe"`, "generateName: probe", 1))
		if !strings.Contains(fmt.Sprint(probe.Object["spec"]), w.ns) {
			return errNotYet
		}
		return nil
	})
	t.Cleanup(func() {
		must(w.admin().Delete().AbsPath("/apis/storage.k8s.io/v1/storageclasses", w.ns).DoRaw(context.WithoutCancel(t.Context())))(t)
	})

	files := func(version, class, volume string) folder {
		return shopOf("", claim("class", version, class), claim("volume", version, volume))
	}
	first := files("1", "storageClassName: null,", `volumeName: "",`)
	run := w.deployed(first)
	w.patchAs("kube-controller-manager", claimKind, "volume", "{spec: {volumeName: pv}}")
	w.agreed(run, first)
	for _, next := range []folder{first, files("2", "storageClassName: null,", `volumeName: "",`), files("3", "", ""), files("4", "", "")} {
		w.deployed(next)
		w.has(claimKind, "class", "spec.storageClassName", w.ns)
		w.has(claimKind, "volume", "spec.volumeName", "pv")
	}
}

func TestAValueThatWeHadSetCanBeEmptied(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deployed(shopOf("", te.ConfigMap("a", "set"), te.ConfigMap("edited", "set"),
		workload("web", "args: [a], resources: {limits: {cpu: 1}}, env: [{name: A, value: a}]")+"      nodeSelector: {disk: ssd}"))
	w.patchAs("kubectl-edit", "ConfigMap", "edited", "{data: {key: edited}}")
	emptied := shopOf("", te.ConfigMap("a", ""), te.ConfigMap("edited", ""),
		workload("web", `args: [], resources: {}, env: [{name: A, value: ""}]`)+"      nodeSelector: {}")
	run := w.deployed(emptied)
	w.has("ConfigMap", "a", "data", "map[key:]")
	w.has("ConfigMap", "edited", "data", "map[key:]")
	for path, want := range map[string]string{".args": "<nil>", ".resources": "map[]", ".env": "[map[name:A]]"} {
		w.has(deploymentKind, "web", container+path, want)
	}
	w.has(deploymentKind, "web", "spec.template.spec.nodeSelector", "<nil>")
	w.agreed(run, emptied)

	// An empty key is still to be there.
	w.patchAs("kubectl-edit", "ConfigMap", "a", "{data: {key: null}}")
	w.sameLines(w.drifting(run), "a+ConfigMap")
	w.deployed(emptied)
	w.has("ConfigMap", "a", "data", "map[key:]")
}

func TestAnEmptyPolicyIsNotLeftToBeFilledIn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const policyKind = "NetworkPolicy.networking.k8s.io"
	policy := func(name string) string {
		return "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: " + name + "}, spec: {podSelector: {}, ingress: [], policyTypes: [Ingress]}}"
	}
	files := shopOf("", policy("narrowed"), policy("opened"), "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: none}, rules: null}")
	run := w.deployed(files)
	w.patchAs("operator", policyKind, "narrowed", "{spec: {podSelector: {matchLabels: {a: b}}}}")
	w.patchAs("operator", policyKind, "opened", "{spec: {ingress: [{}]}}")
	w.patchAs("operator", roleKind, "none", `{rules: [{apiGroups: [""], resources: [secrets], verbs: [get]}]}`)
	w.sameLines(w.drifting(run), "narrowed+NetworkPolicy", "none+Role", "opened+NetworkPolicy")
	w.agreed(w.deployed(files), files)
	w.has(policyKind, "narrowed", "spec.podSelector", "map[]")
	w.has(policyKind, "opened", "spec.ingress", "<nil>")
	w.has(roleKind, "none", "rules", "<nil>")
}

func TestAnIgnoredFieldIsSetAtCreationAndWhenTheManifestChangesIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const ignore = `ignore:
  - {target: {kind: Deployment}, fields: [spec.replicas, "spec.template.spec.containers[*].image"]}
  - {target: {kind: Service}, fields: [spec.selector]}
  - {target: {name: settings}, fields: [data]}`
	files := func(keys, version, image, b string) folder {
		return shopOf(keys, labelled(strings.Replace(workload("web", "", "paused: true"), "app:1", image, 1), version), labelled(te.Service("web"), version),
			labelled(te.Bare("ConfigMap", "settings"), version)+"data: {a: first, b: "+b+", gone: first}")
	}
	run := w.deployed(files(ignore, "1", "app:1", "first"))
	w.has(deploymentKind, "web", container+".image", "example.com/app:1")
	w.patchAs("updater", deploymentKind, "web", inContainer("image: theirs"))
	w.patchAs("kubectl", deploymentKind, "web/scale", "{spec: {replicas: 3}}")
	w.patchAs("rollouts", "Service", "web", "{spec: {selector: {hash: abc}}}")
	w.patchAs("kubectl-edit", "ConfigMap", "settings", "{data: {a: theirs, b: theirs, gone: null}}")
	w.agreed(run, files(ignore, "1", "app:1", "first"))
	w.reappliesNothing(files(ignore, "1", "app:1", "first"))

	expect := func(image, data string) {
		t.Helper()
		w.has(deploymentKind, "web", container+".image", image)
		w.has(deploymentKind, "web", "spec.replicas", "3")
		w.has("Service", "web", "spec.selector", "map[app:web hash:abc]")
		w.has("ConfigMap", "settings", "data", data)
	}
	w.deployed(files(ignore, "2", "app:1", "first"))
	expect("theirs", "map[a:theirs b:theirs]")
	w.sameLines(w.changes(files(ignore, "2", "app:2", "second")), "-b: theirs", "+b: second", "-- image: theirs", "+- image: example.com/app:2")
	w.deployed(files(ignore, "2", "app:2", "second"))
	expect("example.com/app:2", "map[a:theirs b:second]")

	// Without the rules the fields are ours again, and with them they are free at once.
	run = w.deployed(files("", "2", "app:2", "second"))
	w.has("ConfigMap", "settings", "data", "map[a:first b:second gone:first]")
	w.has(deploymentKind, "web", "spec.replicas", "0")
	w.patchAs("updater", deploymentKind, "web", inContainer("image: theirs"))
	w.sameLines(w.drifting(run), "web+Deployment")
	run = w.deployed(files(ignore, "2", "app:2", "second"))
	w.has(deploymentKind, "web", container+".image", "theirs")
	w.agreed(run, files(ignore, "2", "app:2", "second"))
}
