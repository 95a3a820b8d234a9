package rsync

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/compat/emco/emcotest"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// failingPods makes the pods with a label fail, as a change for [world.replay].
func failingPods(app string) []string {
	labels := `      labels:\n        app: ` + app + `\n    spec:`
	return []string{labels, `      annotations: {sandbox.mcsync.io/fail: x}\n` + labels}
}

func TestEMCOCanJudgeWhatItInstalled(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	id := w.replay("hooks", hooksContext, "1")
	d := deployment{id, id}
	w.ends(w.install(id), ac.Instantiated)

	// The orchestrator lists delete hooks too, which are yet to run.
	w.answers(d, "db/c1", "db+Secret=Applied db+Service=Applied db+StatefulSet=Applied db-bye+Job=Pending db-init+Job=Applied db-pre+ConfigMap=Applied", deployed)
	w.answers(d, "db/c1", "db+Secret=Ready db+Service=Ready db+StatefulSet=Ready db-bye+Job=NotPresent db-init+Job=Ready db-pre+ConfigMap=Ready", readiness)
	w.answers(d, "api/c2", "api+ConfigMap=Ready api+Deployment=Ready api+Service=Ready api+ServiceAccount=Ready api-gone+Job=NotPresent api-post+Job=Ready", readiness)
	w.answers(d, "web/c2", "agent+DaemonSet=Ready web+Deployment=Ready web+Service=Ready", readiness)
	w.answers(d, "web/c2", "Available", connectivity)

	key := ac.Path{App: "db", Cluster: "lab+c1"}.Key(id) + "status/"
	collected := must(emcotest.Decode(w.keys(key)[key]))(t)
	for _, r := range collected.ResourceStatuses {
		if r.Kind == "Secret" && strings.Contains(string(r.Res), `"data"`) {
			t.Errorf("the Secret is shown as %s", r.Res)
		}
	}

	w.kube.Patch("Pod", "db-0", `{"metadata":{"annotations":{"sandbox.mcsync.io/fail":"x"}}}`)
	w.answers(d, "db/c1", "db+Secret=Ready db+Service=Ready db+StatefulSet=NotReady db-bye+Job=NotPresent db-init+Job=Ready db-pre+ConfigMap=Ready", readiness)

	w.ends(w.uninstall(id), ac.Terminated)
	w.answers(d, "db/c1", "db+Secret=Deleted db+Service=Deleted db+StatefulSet=Deleted db-bye+Job=Deleted db-init+Job=Deleted db-pre+ConfigMap=Deleted", deployed)
	w.answers(d, "web/c2", "agent+DaemonSet=NotPresent web+Deployment=NotPresent web+Service=NotPresent", readiness)
	w.leavesNothing()
}

func TestEMCOIsNotShownAnotherDeploymentsObject(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.instantiate(w.deploymentTree("1", "blue", web("lab+c1", "a=1 shared=1"))), ac.Instantiated)
	w.ends(w.instantiate(w.deploymentTree("2", "green", web("lab+c1", "shared=1 a=2"))), ac.Failed)
	w.answers(deployment{"2", "2"}, "web/c1", "a+ConfigMap=NotPresent shared+ConfigMap=Ready", readiness)
}

func TestEMCOIsNotShownTheSecretValuesOfAnEarlierRevision(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	write := func(id ac.ID, password string) ac.ID {
		secret := "apiVersion: v1\nkind: Secret\nmetadata: {name: login}\nstringData: {password: " + password + "}\n"
		workload := te.Deployment("web", 1) + "      initContainers: [{name: a, image: b, args: [" + password + "]}]\n"
		return must(w.contexts.Create(t.Context(), w.deploymentTree(id, "dig", app("web", "lab+c1", secret, te.ConfigMap("url", "db://"+password), workload))))(t)
	}
	w.ready(w.install(write("1", "hunter2222")))
	w.forbid("not today", func(r *http.Request) bool { return r.Method == http.MethodPatch })
	w.ends(w.update("1", write("2", "swordfish99")), ac.Failed)

	place := ac.Path{App: "web", Cluster: "lab+c1"}
	w.monitors(place.Key("2"), func(c emcotest.Collected, _ map[string]string) bool {
		return len(c.PodStatuses) == 1 && len(c.DeploymentStatuses) == 1 && len(c.ConfigMapStatuses) == 1
	})
	if stored := fmt.Sprint(w.keys(place.Key("1")+"status/"), w.keys(place.Key("2")+"status/")); strings.Contains(stored, "hunter2222") {
		t.Errorf("the collected status has the password that is still in use: %s", stored)
	}
}

func TestAHookThatFailsHasAStatusThatSaysSo(t *testing.T) {
	t.Parallel()
	t.Run("install", func(t *testing.T) {
		t.Parallel()
		w := newEMCO(t)
		id := w.replay("hooks", hooksContext, "1", failingPods("db-init")...)
		w.expect(w.ends(w.install(id), ac.Failed), "db/lab+c1/db-init+Job", ac.Failed, ac.ReasonUnhealthy, "BackoffLimitExceeded")
		w.reads(id, "InstantiateFailed")
		w.answers(deployment{id, id}, "db/c1", "db+Secret=Pending db+Service=Pending db+StatefulSet=Pending db-bye+Job=Pending db-init+Job=Failed db-pre+ConfigMap=Pending", deployed)
		w.answers(deployment{id, id}, "db/c1",
			"db+Secret=NotPresent db+Service=NotPresent db+StatefulSet=NotPresent db-bye+Job=NotPresent db-init+Job=NotReady db-pre+ConfigMap=NotPresent", readiness)
	})
	t.Run("delete", func(t *testing.T) {
		t.Parallel()
		w := newEMCO(t)
		id := w.replay("hooks", hooksContext, "1", failingPods("db-bye")...)
		w.ends(w.install(id), ac.Instantiated)
		w.expect(w.ends(w.uninstall(id), ac.Failed), "db/lab+c1/db-bye+Job", ac.Failed, ac.ReasonUnhealthy, "BackoffLimitExceeded")
		w.reads(id, "TerminateFailed")
		w.present("StatefulSet.apps", "db")
	})
}

func TestEMCOSeesAnUpdateAndARollbackToTheFirstContext(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	first, second := w.replay("updated", beforeUpdate, beforeUpdate), w.replay("updated", afterUpdate, afterUpdate)
	w.ends(w.install(first), ac.Instantiated)

	w.ends(w.update(first, second), ac.Instantiated)
	w.reads(first, "Updated")
	d := deployment{second, first}
	w.answers(d, "api/c1", "api+ConfigMap=Applied api+Deployment=Applied api+Service=Applied api-gone+Job=Pending api-post+Job=Applied extra+ConfigMap=Applied", deployed)
	w.answers(d, "web/c1", "agent+DaemonSet=Ready web+Deployment=Ready web+Service=Ready", readiness)
	w.answers(d, "web/c1", "Available", connectivity)

	w.ends(w.update(second, first), ac.Instantiated)
	w.reads(second, "Updated")
	d = deployment{first, first}
	w.answers(d, "api/c1", "api+ConfigMap=Applied api+Deployment=Applied api+Service=Applied api+ServiceAccount=Applied api-gone+Job=Pending api-post+Job=Applied", deployed)
	w.answers(d, "web/c2", "agent+DaemonSet=Ready web+Deployment=Ready web+Service=Ready", readiness)
	w.answers(d, "web/c1", "", deployed)
	w.answers(d, "api/c1", "Available", connectivity)
}

func TestAnUpdateThatCannotPruneFailsTheOldContextToo(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	first, second := w.replay("small-update", smallFirst, smallFirst), w.replay("small-update", smallSecond, smallSecond, "rb-chg", "rb-new")
	w.ends(w.install(first), ac.Instantiated)
	w.forbid("not today", func(r *http.Request) bool { return is(r, "DELETE", "rb-chg") })
	w.ends(w.update(first, second), ac.Failed)
	w.reads(second, "InstantiateFailed")
	w.reads(first, "UpdatedFailed")
	w.expect(w.shows(first, "", ac.Failed, ac.ReasonReplaced), "", ac.Failed, ac.ReasonReplaced, "rb-chg", "not today")
}

func TestAnOfflineClusterIsRetryingDuringATerminate(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	first, second := w.replay("small-update", smallFirst, smallFirst), w.replay("small-update", smallSecond, smallSecond)
	w.ends(w.install(first), ac.Instantiated)
	w.ends(w.update(first, second), ac.Instantiated)
	d := deployment{second, first}
	w.answers(d, "a/c1", "Available", connectivity)

	w.relay.Down()
	w.uninstall(second)
	w.answers(d, "a/c1", "rb-chg+ConfigMap=Retrying rb-same+ConfigMap=Retrying", deployed)
	te.Eventually(t, "the health to go", func() error {
		if len(w.keys(ac.Path{}.ObservedKey(second))) > 0 {
			return errNotYet
		}
		return nil
	})
	w.answers(d, "a/c1", "Retrying", connectivity)

	// What a stopped terminate has left must not read as gone.
	w.stopRun(second, "TerminateFailed")
	w.relay.Up()
	w.answers(d, "a/c1", "rb-chg+ConfigMap=Ready rb-same+ConfigMap=Ready", readiness)

	w.ends(w.uninstall(second), ac.Terminated)
	w.answers(d, "a/c1", "Unknown", connectivity)
}

func TestEMCOSeesAnOfflineClusterWhenItTerminatesWhatTheOriginalInstalled(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.put(ac.Path{}.StatusKey(w.replay("small-update", smallFirst, "1")), `{"Status":"Instantiated"}`)
	w.relay.Down()
	w.uninstall("1")
	w.answers(deployment{"1", "1"}, "a/c1", "Retrying", connectivity)
}

func TestAnOrchestratorIsAdvisedToAnnotateWhatMustBeReplaced(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	instantiate := func(id ac.ID, manifest string) Context {
		return w.instantiate(w.deploymentTree(id, "dig", app("web", "c1", manifest+"immutable: true\n")))
	}
	w.ends(instantiate("1", te.ConfigMap("a", "1")), ac.Instantiated)
	const advice = `mcsync.io/recreate: "true"`
	w.expect(w.ends(instantiate("2", te.ConfigMap("a", "2")), ac.Failed), "", ac.Failed, ac.ReasonImmutable, advice)
	w.ends(instantiate("3", te.WithMetadata(te.ConfigMap("a", "2"), "annotations: {"+advice+"}")), ac.Instantiated)
	w.holds("c1", "a=2")
}

func TestALogicalCloudCanBeUpdatedAgainAndTerminatedAfterAFailure(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	cloud := w.ns + "-lc"
	write := func(id, previous ac.ID, verb string) ac.ID {
		w.replay("logical-cloud", cloudContext, id, `  name: rec`, `  name: `+cloud, `/rec`, `/`+cloud, `\"rec`, `\"`+cloud,
			`namespace: rec`, `namespace: `+cloud, `verbs:\n  - '*'`, `verbs: `+verb)
		if previous != "" {
			w.put(id.StatusIDKey(), strconv.Quote(string(previous)))
		}
		return id
	}
	role := func(state string) string {
		return strings.ReplaceAll("*+Namespace=Applied *-rec-user-csr+CertificateSigningRequest=Applied *-role0+Role="+state, "*", cloud)
	}
	w.ends(w.install(write("1", "", "[get]")), ac.Instantiated)
	w.ends(w.update("1", write("2", "1", "[list]")), ac.Instantiated)
	w.ends(w.update("2", write("3", "2", "[watch]")), ac.Instantiated)
	if rules := w.kubes["c3"].In(cloud).Get("Role.rbac.authorization.k8s.io", cloud+"-role0").Object["rules"]; !strings.Contains(fmt.Sprint(rules), "watch") {
		t.Errorf("the Role has %v", rules)
	}
	// dcm reads the certificate in the first context, and waits for it in the previous one.
	for _, id := range []ac.ID{"1", "2"} {
		w.monitors(ac.Path{App: "logical-cloud", Cluster: "lab+c3"}.Key(id), func(c emcotest.Collected, _ map[string]string) bool {
			return len(c.CsrStatuses) == 1 && len(c.CsrStatuses[0].Status.Conditions) == 1 && c.CsrStatuses[0].Status.Conditions[0].Type == "Approved"
		})
	}

	w.ends(w.update("3", write("4", "3", "[]")), ac.Failed)
	w.reads("4", "InstantiateFailed")
	w.reads("3", "Updated")
	w.answers(deployment{"4", "1"}, "logical-cloud/c3", role("Failed")+" "+cloud+"-roleBinding0+RoleBinding=Pending", deployed)

	w.ends(w.uninstall("4"), ac.Terminated)
	if w.kubes["c3"].In("").Get("Namespace", cloud) != nil {
		t.Error("the cloud's Namespace is left")
	}
}

func TestServiceLabelsFollowTheDeploymentAndRerunNoJob(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	instantiate := func(id ac.ID, services ...string) {
		tree := w.deploymentTree(id, "dig", app("web", "c1", te.Deployment("web", 1), te.Job("once", "true")))
		tree.Meta.Services = services
		w.ready(w.install(must(w.contexts.Create(t.Context(), tree))(t)))
	}
	instantiate("1", "red")
	job := w.kube.Get("Job.batch", "once").GetUID()

	// The orchestrator instantiates again, with no terminate, when a deployment joins a service.
	instantiate("2", "green", "blue")
	w.hasField("Deployment.apps", "web", "metadata.labels", "map[emco/deployment-id:2-web emco/service-1:blue emco/service-2:green]")
	w.hasField("Deployment.apps", "web", "spec.selector.matchLabels", "map[app:web]")
	if pods := w.kube.List("Pod", "emco/service-1=blue,emco/service-2=green"); len(pods) != 1 {
		t.Errorf("%d pods have the labels", len(pods))
	}
	if now := w.kube.Get("Job.batch", "once"); now.GetUID() != job || now.GetLabels()["emco/service-2"] != "green" {
		t.Errorf("the Job is %v", now)
	}
	w.reads("1", "Updated")

	// The orchestrator's order is random, and sds rewrites meta/ without the services.
	meta := w.deploymentTree("2", "dig").Meta
	for _, rewrite := range []func(){
		func() { meta.Services = []string{"blue", "green"} },
		func() { meta.Services, meta.ChildContextIDs = nil, []ac.ID{"10"} },
	} {
		rewrite()
		w.put(ac.ID("2").MetaKey(), string(must(json.Marshal(meta))(t)))
		w.writesNothing("installing it again", func() { w.ready(w.install("2")) })
	}

	instantiate("3")
	w.hasField("Deployment.apps", "web", "metadata.labels", "map[emco/deployment-id:3-web]")
	w.hasField("Deployment.apps", "web", "spec.template.metadata.labels", "map[app:web emco/deployment-id:1-web]")
}

func TestDeploymentsOfDifferentServicesCanShareAnObject(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	for _, id := range []ac.ID{"red", "blue"} {
		tree := w.deploymentTree(id, string(id), web("c1", "a=1"))
		tree.Meta.Services = []string{string(id)}
		w.ends(w.instantiate(tree), ac.Instantiated)
	}
	w.hasField("ConfigMap", "a", "metadata.labels", "map[emco/deployment-id:red-web emco/service-1:red]")
	w.writesNothing("installing them again", func() {
		w.ends(w.install("red"), ac.Instantiated)
		w.ends(w.install("blue"), ac.Instantiated)
	})
}

func TestOnlyAnOrchestratorsUnknownFieldsAreDropped(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	manifest := te.Deployment("web", 1) + "      initContainers: [{name: a, image: b, imagePulPolicy: Always, x.y: 1}]\n      typo: {a: [1]}\nextra: 1\n"
	id := w.installed(app("web", "c1,c2", manifest))
	w.hasField("Deployment.apps", "web", "spec.replicas", "1")
	var warnings []string
	for _, e := range must(w.Events(t.Context(), string(id)))(t) {
		if e.Reason == "UnknownFields" && e.Warning && e.Path.Resource == "web+Deployment" {
			warnings = append(warnings, e.Message)
		}
	}
	const fields = "without extra, spec.template.spec.initContainers[].imagePulPolicy, spec.template.spec.initContainers[].x.y, spec.template.spec.typo"
	if len(warnings) != 1 || !strings.HasSuffix(warnings[0], fields) {
		t.Errorf("the warnings are %q", warnings)
	}
	w.writesNothing("installing it again", func() { w.ends(w.install(id), ac.Instantiated) })

	wrong := w.write(app("web", "c3", te.ConfigMap("a", "1")+"extra: 1\nimmutable: maybe\n"))
	w.expect(w.ends(w.install(wrong), ac.Failed), "web/c3/a+ConfigMap", ac.Failed, ac.ReasonInvalid, "immutable")
	w.expect(w.ends(w.apply("own", app("web", "c3", manifest)), ac.Failed), "web/c3/web+Deployment", ac.Failed, ac.ReasonInvalid, "field not declared in schema")
}
