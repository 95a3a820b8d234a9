package rsync

import (
	"fmt"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const statefulSetKind = "StatefulSet.apps"

func TestARollbackKeepsTheDataThatTheNewerRevisionAdded(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.applied("shop", te.ConfigMap("a", "1"))
	w.applied("shop", te.ConfigMap("a", "1"), te.ConfigMap("b", "1"), volumeClaim("data"), te.Secret("key", "1"))
	w.survives(claimKind, "data", func() {
		w.survives("Secret", "key", func() {
			s := w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), ac.Instantiated)
			w.expect(s, "web/c1/data+"+claimKind, ac.Deleted, ac.ReasonKept, "a rollback deletes no data")
			w.expect(s, "web/c1/key+Secret", ac.Deleted, ac.ReasonKept)
		})
	})
	w.holds("c1", "a=1")

	w.applied("shop", te.ConfigMap("a", "2"))
	w.comesToLose(claimKind, "data")
	w.comesToLose("Secret", "key")
}

func TestTheNamespaceOfDataThatARollbackKeptIsPrunedWithIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	added := w.ns + "-added"
	w.applied("shop", te.ConfigMap("a", "1"))
	w.applied("shop", te.ConfigMap("a", "1"), te.Bare("Namespace", added), te.WithMetadata(volumeClaim("data"), "namespace: "+added))
	s := w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), ac.Instantiated)
	w.expect(s, "web/c1/"+added+"+Namespace", ac.Deleted, ac.ReasonKept, "it holds data that is kept")
	w.applied("shop", te.ConfigMap("a", "2"))
	if left := w.kube.In("").Get("Namespace", added); left != nil && left.GetDeletionTimestamp() == nil {
		t.Error("the Namespace has been left behind")
	}
}

func TestANewNamespaceLeavesTheDataInTheOldOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	in := func(namespace string) []string {
		all := []string{volumeClaim("data"), te.Secret("key", "1"), te.ConfigMap("a", "1")}
		for i := range all {
			all[i] = te.WithMetadata(all[i], "namespace: "+namespace)
		}
		return all
	}
	other := w.ns + "-other"
	w.kube.In("").Create(te.Bare("Namespace", other))
	w.applied("shop", in(w.ns)...)
	w.survives(claimKind, "data", func() {
		w.survives("Secret", "key", func() {
			w.expect(w.applied("shop", in(other)...), "web/c1/data+"+claimKind, ac.Applied, ac.ReasonKept, "cannot move to the namespace "+other)
			w.holds("c1", "")
			w.applied("shop", in(w.ns)...)
		})
	})
	w.uninstalled("shop")
	if w.kube.Get(claimKind, "data") != nil || w.kube.In(other).Get(claimKind, "data") != nil {
		t.Error("the uninstall has left a claim")
	}
}

// shrinking is a StatefulSet that deletes the claims of the replicas that it loses.
func shrinking(spec string) string {
	return strings.Replace(statefulSet("db", "1Gi"), "{whenDeleted: Delete}", "{whenScaled: Delete}\n  "+spec, 1)
}

func TestOnlyANewCountCostsAStatefulSetItsClaims(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const path = "web/c1/db+StatefulSet"
	refused := func(manifest string) {
		t.Helper()
		w.survives(statefulSetKind, "db", func() {
			w.expect(w.ends(w.web("shop", ac.Policy{Recreate: true}, manifest), ac.Failed), path, ac.Failed, ac.ReasonInvalid, "replicas: 3")
		})
		w.hasField(statefulSetKind, "db", "spec.replicas", "3")
	}
	w.applied("shop", shrinking("replicas: 1"))
	w.patchAs("kubectl", statefulSetKind, "db/scale", "{spec: {replicas: 3}}")
	refused(shrinking("replicas: 1\n  minReadySeconds: 1"))
	refused(shrinking("serviceName: other"))

	w.applied("shop", shrinking("replicas: 2"))
	w.hasField(statefulSetKind, "db", "spec.replicas", "2")
}

func TestARecreatedObjectKeepsWhatAnUpdateWould(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := func(selected, secretType, spec string) folder {
		return shopOf("recreate: true\nignore: [{target: {kind: Secret}, fields: [data.seed]}]", fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  {replicas: 1, paused: true, %s selector: {matchLabels: {app: %s}},
   template: {metadata: {labels: {app: %[2]s}}, spec: {containers: [{name: main, image: "example.com/app:1"}]}}}`, spec, selected),
			te.Bare("Secret", "s")+"type: "+secretType+"\nstringData: {seed: first, token: \"\"}")
	}
	w.deployed(files("a", "Opaque", ""))
	w.patchAs("autoscaler", deploymentKind, "web/scale", "{spec: {replicas: 4}}")
	w.patchAs("operator", "Secret", "s", "{data: {seed: YQ==, token: Yg==}}")
	for _, spec := range []string{"", "minReadySeconds: 1,"} {
		w.deployed(files("b", "example.com/other", spec))
		w.hasField(deploymentKind, "web", "spec.replicas", "4")
		w.hasField("Secret", "s", "data", "map[seed:YQ== token:Yg==]")
	}
	w.eventsSay("Deployment " + w.ns + "/web is deleted and made again")
}

func TestClaimsThatGoWithAStatefulSetAreMentioned(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.applied("shop", statefulSet("db", "1Gi"))
	w.expect(w.ends(w.uninstall("shop"), ac.Terminated), "web/c1/db+StatefulSet", ac.Deleted, "", "its volume claims go with it")
	w.eventsSay("/db, with its volume claims, is deleted")
}

func TestAHooksURLKeepsItsPasswordAndFollowsItsHost(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(te.WithMetadata(te.ConfigMap("url", "app:{{ randAlphaNum 24 }}@host{{ .Values.v }}"), hook("pre-install,pre-upgrade", 0, "")))
	w.deployed(files)
	first := fmt.Sprint(w.object("ConfigMap", "url").Object["data"])
	w.deployed(files, "v=2")
	w.hasField("ConfigMap", "url", "data", strings.Replace(first, "@host1", "@host2", 1))
}

func TestWhatARollbackHasLeftWaitsForANewNameOfItsCluster(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	paris := w.secondName()
	on := func(clusters string) folder { return chart(volumeClaim("data")).replacing("[c1]", clusters) }
	w.deployed(on("[c2]"))
	w.deployed(on("[c1, c2]"))
	w.survives(claimKind, "data", func() {
		w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), ac.Instantiated)
		paris.Down()
		run := w.deploy(on("[paris, c2]"), "v=2")
		w.until(run.ID, "c2 to be done", func(s statuses) bool {
			return s["web/c2"].State == ac.Instantiated && s["web/paris"].Reason == ac.ReasonUnreachable
		})
		paris.Up()
		w.ends(run, ac.Instantiated)
	})
}
