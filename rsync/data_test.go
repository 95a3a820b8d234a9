package rsync

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// These tests hold the guarantee that data outlives mistakes.

const claimKind = "PersistentVolumeClaim"

func volumeClaim(name string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: %q}\nspec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n", name)
}

// survives checks that act leaves an object the one that it is.
func (w *world) survives(kind, name string, act func()) {
	w.Helper()
	uid := w.object(kind, name).GetUID()
	act()
	if now := w.kube.Get(kind, name); now == nil || now.GetUID() != uid || now.GetDeletionTimestamp() != nil {
		w.Errorf("%s %s was deleted", kind, name)
	}
}

func (w *world) comesToLose(kind, name string) {
	w.Helper()
	te.Eventually(w, kind+" "+name+" to go", func() error {
		if w.kube.Get(kind, name) != nil {
			return errors.New("it is there")
		}
		return nil
	})
}

func TestOnlyAClaimsOwnMarkRecreatesIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const path = "web/c1/data+" + claimKind
	recreate, changed := ac.Policy{Recreate: true}, strings.Replace(volumeClaim("data"), "ReadWriteOnce", "ReadWriteMany", 1)
	w.applied("shop", volumeClaim("data"))
	for _, attempt := range []struct {
		policy ac.Policy
		mark   string
	}{
		{ac.Policy{}, "labels: {}"},
		{recreate, "labels: {}"},
		{recreate, "annotations: {kustomize.toolkit.fluxcd.io/force: enabled}"},
		{recreate, `annotations: {argocd.argoproj.io/sync-options: "Force=true,Replace=true"}`},
	} {
		w.survives(claimKind, "data", func() {
			s := w.ends(w.web("shop", attempt.policy, te.WithMetadata(changed, attempt.mark)), ac.Failed)
			if w.expect(s, path, ac.Failed, ac.ReasonImmutable, "destroy its data"); strings.Contains(s[path].Message, "--recreate") {
				t.Errorf("the advice is %q", s[path].Message)
			}
		})
	}

	w.expect(w.applied("shop", te.WithMetadata(changed, `annotations: {mcsync.io/recreate: "true"}`)), path, ac.Applied, ac.ReasonRecreated)
	w.hasField(claimKind, "data", "spec.accessModes", "[ReadWriteMany]")
	w.eventsSay("PersistentVolumeClaim " + w.ns + "/data is deleted and made again")
}

func TestAMarkedClaimGoesBackAfterARecreationWhoseReceiptWasLost(t *testing.T) {
	t.Parallel()
	w := newWorld(t, shortRequests)
	first := te.WithMetadata(volumeClaim("data"), `annotations: {mcsync.io/recreate: "true"}`)
	w.applied("shop", first)

	// The new claim is created, and no answer says so.
	var created atomic.Bool
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if !is(r, "PATCH", "data") {
			next.ServeHTTP(rw, r)
			return
		}
		got := httptest.NewRecorder()
		next.ServeHTTP(got, r)
		if got.Code == http.StatusCreated || created.Load() {
			created.Store(true)
			panic(http.ErrAbortHandler)
		}
		maps.Copy(rw.Header(), got.Header())
		rw.WriteHeader(got.Code)
		_, _ = rw.Write(got.Body.Bytes())
	})
	w.web("shop", ac.Policy{}, strings.Replace(first, "ReadWriteOnce", "ReadWriteMany", 1))
	te.Eventually(t, "the claim to be made again", func() error {
		if !created.Load() {
			return errNotYet
		}
		return nil
	})
	w.stop()
	w.relay.Intercept(nil)

	back := w.web("shop", ac.Policy{}, first)
	w.start()
	w.ends(back, ac.Instantiated)
	w.hasField(claimKind, "data", "spec.accessModes", "[ReadWriteOnce]")
}

func TestAMarkedClaimThatWasRestoredByHandSurvivesAReturnFromAFailedChange(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	first := te.WithMetadata(volumeClaim("data"), `annotations: {mcsync.io/recreate: "true"}`)
	w.applied("shop", first)
	w.deny("data", "no")
	w.ends(w.web("shop", ac.Policy{}, te.WithMetadata(volumeClaim("data"), `labels: {a: b}, annotations: {mcsync.io/recreate: "true"}`)), ac.Failed)
	w.deny("", "")
	w.kube.Delete(claimKind, "data")
	w.comesToLose(claimKind, "data")
	w.kube.Create(strings.Replace(volumeClaim("data"), "ReadWriteOnce", "ReadWriteMany", 1))
	w.survives(claimKind, "data", func() {
		w.expect(w.ends(w.web("shop", ac.Policy{TakeOver: true}, first), ac.Failed), "", ac.Failed, ac.ReasonImmutable, "has not changed")
	})
}

func TestARepairRecreatesNoClaim(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	marked := te.WithMetadata(volumeClaim("data"), `labels: {a: b}, annotations: {mcsync.io/recreate: "true"}`)
	run := w.web("shop", ac.Policy{Recreate: true, CorrectDrift: true}, marked)
	w.ends(run, ac.Instantiated)
	// The cluster refuses the repair as it would a field that it has filled in for good.
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if !is(r, "PATCH", "data") {
			next.ServeHTTP(rw, r)
			return
		}
		rw.WriteHeader(http.StatusUnprocessableEntity)
		_, _ = rw.Write([]byte(`{"kind":"Status","message":"invalid","details":{"causes":[{"field":"spec","message":"spec is immutable after creation"}]}}`))
	})
	w.survives(claimKind, "data", func() {
		w.kube.Patch(claimKind, "data", `{"metadata":{"labels":{"a":"c"}}}`)
		w.expect(w.shows(run.ID, "", ac.Failed, ac.ReasonImmutable), "", ac.Failed, ac.ReasonImmutable, "has not changed")
	})
}

func statefulSet(selected, size string) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: %s}}}}]
  selector: {matchLabels: {app: %s}}
  template:
    metadata: {labels: {app: %[2]s}}
    spec: {containers: [{name: main, image: "example.com/app:1"}]}
`, size, selected)
}

// comesToOwn waits until a StatefulSet's controller has made it the owner of its claim.
func (w *world) comesToOwn() {
	w.Helper()
	te.Eventually(w, "the claim to have its owner", func() error {
		set, claim := w.object("StatefulSet.apps", "db"), w.kube.Get(claimKind, "data-db-0")
		if claim == nil || len(claim.GetOwnerReferences()) != 1 || claim.GetOwnerReferences()[0].UID != set.GetUID() {
			return fmt.Errorf("it is %v", claim)
		}
		return nil
	})
}

func TestARecreatedStatefulSetKeepsItsClaims(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const path = "web/c1/db+StatefulSet"
	recreate := ac.Policy{Recreate: true}
	w.applied("shop", statefulSet("db", "1Gi"))
	w.comesToOwn()
	w.survives(claimKind, "data-db-0", func() {
		w.expect(w.ends(w.web("shop", recreate, statefulSet("db", "2Gi")), ac.Instantiated), path, ac.Applied, ac.ReasonRecreated)
		w.comesToOwn()
		// Its pods would not be the new one's, so they cannot be left running.
		w.expect(w.ends(w.web("shop", recreate, statefulSet("other", "2Gi")), ac.Failed), path, ac.Failed, ac.ReasonImmutable, "whenDeleted: Retain")
	})
}

func TestAnObjectThatOwnsClaimsIsNotReplaced(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	files := chart(te.WithMetadata(te.Widget(group, "db"), hook("pre-install,pre-upgrade", 0, ""))).with("chart/crds/widget.yaml", te.CRD(group))
	w.deployed(files)
	ownedBy := func(owner *unstructured.Unstructured) string {
		return fmt.Sprintf("ownerReferences: [{apiVersion: %q, kind: %s, name: %s, uid: %q}]", owner.GetAPIVersion(), owner.GetKind(), owner.GetName(), owner.GetUID())
	}
	between := w.kube.Create(te.WithMetadata(te.Bare("ServiceAccount", "between"), ownedBy(w.object("Widget."+group, "db"))))
	w.kube.Create(te.WithMetadata(volumeClaim("data"), ownedBy(between)))
	w.survives("Widget."+group, "db", func() { w.deployed(files, "v=2") })

	w.kube.Delete(claimKind, "data")
	w.comesToLose(claimKind, "data")
	w.sent("c1")
	if w.deployed(files, "v=3"); !strings.Contains(w.sent("c1"), "-db +db") {
		t.Error("a hook that owns no claim was not replaced")
	}
}

func TestAHookThatIsKeptOrHoldsDataIsAppliedInPlace(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const events = `helm.sh/hook: "pre-install,pre-upgrade"`
	hooked := func(manifest, mark string) string {
		return te.WithMetadata(manifest, `labels: {v: "v{{ .Values.v }}"}, annotations: {`+events+mark+"}")
	}
	files := chart(
		hooked(volumeClaim("data"), ""),
		hooked(te.Secret("helms", "1"), ", helm.sh/resource-policy: keep"),
		hooked(te.Bare("ServiceAccount", "ours"), `, mcsync.io/keep: "true"`),
		hooked(strings.Replace(te.Secret("drawn", "{{ randAlphaNum 24 }}"), "stringData: {", `stringData: {given: "{{ .Values.v }}", `, 1), ""),
		job("again", "annotations: {"+events+", helm.sh/resource-policy: keep}", "", false),
	)
	w.deployed(files)
	before, ran := w.belongings("c1"), w.object("Job.batch", "again").GetUID()
	key, _, _ := unstructured.NestedString(w.object("Secret", "drawn").Object, "data", "key")
	w.deployed(files, "v=2")

	for name, kind := range map[string]string{"data": claimKind, "helms": "Secret", "ours": "ServiceAccount"} {
		if w.hasField(kind, name, "metadata.labels.v", "v2"); w.belongings("c1")[name] != before[name] {
			t.Errorf("%s was replaced", name)
		}
	}
	w.hasField("Secret", "drawn", "data", "map[given:Mg== key:"+key+"]")
	if w.object("Job.batch", "again").GetUID() == ran {
		t.Error("the Job did not run again")
	}

	s := w.uninstalled("shop")
	w.expect(s, "web/c1/data+"+claimKind, ac.Deleted, ac.ReasonKept, "a hook made it")
	w.expect(s, "web/c1/drawn+Secret", ac.Deleted, ac.ReasonKept, "a hook made it")
	// The key goes with the claim, into the next install too.
	w.survives(claimKind, "data", func() { w.deployed(files, "v=3") })
	w.hasField("Secret", "drawn", "data", "map[given:Mw== key:"+key+"]")
}

func TestOtherToolsMarksKeep(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	manifests := []string{te.ConfigMap("stays", "1"), te.WithMetadata(te.ConfigMap("goes", "1"), "annotations: {argocd.argoproj.io/sync-options: PruneLast=true}")}
	for name, mark := range map[string]string{
		"prune":  `annotations: {argocd.argoproj.io/sync-options: "Validate=false, Prune=false"}`,
		"delete": "annotations: {argocd.argoproj.io/sync-options: Delete=false}",
		"flux":   "annotations: {kustomize.toolkit.fluxcd.io/prune: disabled}",
		"label":  "labels: {kustomize.toolkit.fluxcd.io/prune: Disabled}",
	} {
		manifests = append(manifests, te.WithMetadata(te.ConfigMap(name, "1"), mark))
	}
	w.applied("shop", manifests...)
	w.expect(w.applied("shop", manifests[0]), "web/c1/flux+ConfigMap", ac.Deleted, ac.ReasonKept, "marked to keep")
	w.holds("c1", "delete=1 flux=1 label=1 prune=1 stays=1")
}

func TestAnObjectThatComesToBeSkippedStays(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := folder{"app.yaml": "apps: [{name: web, clusters: [c1], manifests: [a.yaml, b.yaml]}]", "a.yaml": te.ConfigMap("a", "1"), "b.yaml": te.ConfigMap("b", "1")}
	w.deployed(files)
	w.deployed(files.with("b.yaml", te.WithMetadata(te.ConfigMap("b", "2"), "annotations: {argocd.argoproj.io/hook: Skip}")))
	w.holds("c1", "a=1 b=1")
	w.deployed(files.replacing(", b.yaml", ""))
	w.holds("c1", "a=1")
}

func TestFluxsIfNotPresentOnlyCreates(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	once := func(value string) string {
		return te.WithMetadata(te.ConfigMap("a", value), "annotations: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}")
	}
	w.applied("shop", once("1"))
	w.kube.Patch("ConfigMap", "a", `{"data":{"key":"filled"}}`)
	w.applied("shop", once("1"))
	w.ready(w.web("shop", ac.Policy{}, once("2")))
	w.holds("c1", "a=filled")
	w.uninstalled("shop")
	w.holds("c1", "")
}

func TestEventsNameWhatIsPrunedClaimsFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.applied("shop", te.ConfigMap("a", "1"), te.ConfigMap("b", "1"), volumeClaim("first"), volumeClaim("second"))
	w.applied("shop", te.ConfigMap("a", "1"), volumeClaim("second"))
	w.uninstalled("shop")
	var got []string
	for _, e := range must(w.Events(t.Context(), "shop"))(t) {
		if e.Reason == "Pruned" || e.Reason == "Deleted" {
			got = append(got, fmt.Sprint(strings.ReplaceAll(e.Message, w.ns+"/", ""), " on ", e.Path.Cluster, " ", e.Warning))
		}
	}
	w.sameLines(got, "PersistentVolumeClaim first is pruned on c1 true", "ConfigMap b is pruned on c1 false", "PersistentVolumeClaim second is deleted on c1 true")
}

func schemaWith(group string, fields ...string) string {
	properties := strings.Join(fields, ": {type: string}, ") + ": {type: string}"
	return strings.Replace(te.CRD(group), "x-kubernetes-preserve-unknown-fields: true", "properties: {"+properties+"}", 1)
}

func (w *world) schemaHas(group, field string) {
	w.Helper()
	if crd := w.kube.In("").Get("CustomResourceDefinition.apiextensions.k8s.io", "widgets."+group); crd == nil || !strings.Contains(fmt.Sprint(crd.Object["spec"]), field) {
		w.Errorf("the CRD has lost %s: %v", field, crd)
	}
}

func TestARollbackLeavesCRDsAsTheyAre(t *testing.T) {
	t.Parallel()
	for name, goBack := range map[string]func(w *world, first, second ac.App) Context{
		"by name": func(w *world, first, second ac.App) Context {
			w.ends(w.apply("shop", first), ac.Instantiated)
			w.ends(w.apply("shop", second), ac.Instantiated)
			return must(w.Rollback(w.Context(), "shop", RollbackOptions{}))(w)
		},
		"by an orchestrator": func(w *world, first, second ac.App) Context {
			one, two := w.installed(first), w.write(second)
			w.ends(w.update(one, two), ac.Instantiated)
			return w.update(two, one)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			group, added := w.ns+".example.com", w.ns+".example.org"
			run := goBack(w,
				app("web", "c1", schemaWith(group, "host"), te.ConfigMap("a", "1")),
				app("web", "c1", schemaWith(group, "host", "timeout"), schemaWith(added, "port"), te.ConfigMap("a", "2")))
			s := w.ends(run, ac.Instantiated)
			w.expect(s, "web/c1/widgets."+group+"+CustomResourceDefinition", ac.Applied, ac.ReasonLeftAsIs, "a rollback leaves CRDs")
			w.expect(s, "web/c1/widgets."+added+"+CustomResourceDefinition", ac.Deleted, ac.ReasonKept, "a rollback leaves CRDs")
			w.ready(run)
			w.holds("c1", "a=1")
			w.schemaHas(group, "timeout")
			w.schemaHas(added, "port")

			w.ends(w.uninstall(run.ID), ac.Terminated)
			if crd := w.kube.In("").Get("CustomResourceDefinition.apiextensions.k8s.io", "widgets."+group); crd != nil {
				t.Error("the CRD is no longer ours to delete")
			}
		})
	}
}

func TestAForeignCRDInAChartIsLeftAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	theirs, ours := w.ns+".example.com", w.ns+".example.org"
	w.kube.In("").Create(schemaWith(theirs, "host", "timeout"))
	files := chart().with("chart/crds/theirs.yaml", schemaWith(theirs, "host")).with("chart/crds/ours.yaml", schemaWith(ours, "host"))
	run := w.deploy(files)
	w.expect(w.ends(run, ac.Instantiated), "web/c1/widgets."+theirs+"+CustomResourceDefinition", ac.Applied, ac.ReasonLeftAsIs, "someone else")
	w.ready(run)

	w.deployed(files.with("chart/crds/ours.yaml", schemaWith(ours, "host", "port")))
	w.schemaHas(ours, "port")
	w.uninstalled("shop")
	w.schemaHas(theirs, "timeout")
	if slices.Contains(w.writes(), "DELETE widgets."+theirs) {
		t.Error("it was deleted")
	}
}

func TestConfigurationIsPrunedOnceNoPodNamesIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	revision := func(suffix string, crashes bool) []string {
		deployment := te.Deployment("web", 2) + "      volumes: [{name: v, projected: {sources: [{secret: {name: key-" + suffix + "}}]}}]\n"
		deployment = strings.Replace(deployment, "name: main,", "name: main, envFrom: [{configMapRef: {name: conf-"+suffix+"}}],", 1)
		if crashes {
			deployment = strings.Replace(deployment, "    metadata: {", "    metadata: {annotations: {"+sandbox.FailAnnotation+": x}, ", 1)
		}
		return []string{te.ConfigMap("conf-"+suffix, "1"), te.ConfigMap("unused-"+suffix, "1"), te.Secret("key-"+suffix, "1"), deployment}
	}
	w.ready(w.web("shop", ac.Policy{}, revision("a", false)...))
	s := w.applied("shop", revision("b", true)...)
	w.expect(s, "web/c1/conf-a+ConfigMap", ac.Deleted, ac.ReasonInUse, "Deployment "+w.ns+"/web")
	w.expect(s, "web/c1/key-a+Secret", ac.Deleted, ac.ReasonInUse)
	w.holds("c1", "conf-a=1 conf-b=1 unused-b=1")

	// Nobody asks for the pruning: the last pods that name them are replaced.
	run := w.web("shop", ac.Policy{}, revision("c", false)...)
	w.comesTo("c1", "conf-c=1 unused-c=1")
	w.comesToLose("Secret", "key-a")
	w.shows(run.ID, "", ac.Instantiated, "")
}

func TestAServiceThatIsToBePrunedMakesWay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	service := func(name, port string) string {
		return fmt.Sprintf("{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {type: NodePort, ports: [{%s}]}}", name, port)
	}
	// The cluster picks a port that no other test has.
	w.applied("shop", service("old", "port: 80"), service("bystander", "port: 80"))
	ports, _, _ := unstructured.NestedSlice(w.object("Service", "old").Object, "spec", "ports")
	taken := fmt.Sprint("nodePort: ", ports[0].(map[string]any)["nodePort"])

	w.survives("Service", "old", func() {
		w.expect(w.ends(w.web("shop", ac.Policy{}, service("new", "port: 0, "+taken)), ac.Failed), "", ac.Failed, ac.ReasonInvalid, "port")
	})
	renamed := service("new", "port: 80, "+taken)
	if lines, _ := w.diff(app("web", "c1", renamed)); !strings.HasPrefix(lines[0], "Create Service ns/new on c1 Service ns/old will be pruned first") {
		t.Errorf("the diff is %q", lines)
	}
	w.sent("c1")
	w.applied("shop", renamed)
	w.wasSent("c1", "+new -old +new -bystander")
	w.present("Service", "new")
}

func TestAnIngressThatAWebhookBlamesMakesWay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ingress := func(name string) string {
		return "{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: " + name + "}, spec: {rules: [{host: a.example.com}]}}"
	}
	w.applied("shop", ingress("old"), ingress("old-too"))
	w.forbid(`admission webhook "v" denied the request: host "a.example.com" is already defined in ingress `+w.ns+"/old", func(r *http.Request) bool {
		return is(r, "PATCH", "new") && w.kube.Get("Ingress.networking.k8s.io", "old") != nil
	})
	w.sent("c1")
	w.applied("shop", ingress("new"))
	w.wasSent("c1", "+new -old +new -old-too")
}
