package rsync

import (
	"fmt"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// chart is a chart on c1 with these templates, and a ConfigMap a that holds the parameter v.
func chart(templates ...string) folder {
	return folder{
		"app.yaml":                  "params: {v: {default: 1}}\napps: [{name: web, clusters: [c1], helm: {chart: chart, values: {v: '${{ params.v }}'}}}]",
		"chart/Chart.yaml":          chartYAML,
		"chart/templates/a.yaml":    te.ConfigMap("a", "{{ .Values.v }}"),
		"chart/templates/more.yaml": strings.Join(templates, "\n---\n"),
	}
}

func hook(events string, weight int, policy string) string {
	annotations := fmt.Sprintf(`helm.sh/hook: %q, helm.sh/hook-weight: "%d"`, events, weight)
	if policy != "" {
		annotations += fmt.Sprintf(", helm.sh/hook-delete-policy: %q", policy)
	}
	return "annotations: {" + annotations + "}"
}

func TestHooksRunAsHelmRunsThem(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(
		job("migrate", hook("pre-install,pre-upgrade", 5, "hook-succeeded"), "", false),
		te.WithMetadata(te.Bare("ServiceAccount", "account"), hook("pre-install,pre-upgrade", -1, "before-hook-creation,hook-succeeded")),
		te.WithMetadata(te.ConfigMap("both", "{{ .Release.Revision }}"), hook("post-install,post-upgrade,post-rollback,pre-delete", 0, "")),
		te.WithMetadata(te.ConfigMap("once", "{{ .Release.IsInstall }}"), hook("post-install", 1, "")),
		te.WithMetadata(te.Bare("ServiceAccount", "farewell"), hook("post-delete", 0, "")),
		job("check", hook("test", 0, ""), "", false),
	)
	// Objects of one step are cleared away at once.
	sent := func() string { return strings.ReplaceAll(w.sent("c1"), "-migrate -account", "-account -migrate") }
	for _, c := range []struct {
		act         func() Context
		state       ac.State
		sent, holds string
	}{
		{func() Context { return w.deploy(files) }, ac.Instantiated, "+account +migrate -account -migrate +a +both +once", "a=1 both=1 once=true"},
		{func() Context { return w.deploy(files) }, ac.Instantiated, "", "a=1 both=1 once=true"},
		{func() Context { return w.deploy(files, "v=2") }, ac.Instantiated, "+account +migrate -account -migrate +a -both +both", "a=2 both=2 once=true"},
		{func() Context { return must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t) }, ac.Instantiated, "+a -both +both", "a=1 both=1 once=true"},
	} {
		w.ends(c.act(), c.state)
		if got := sent(); got != c.sent {
			t.Errorf("c1 was sent %q, want %q", got, c.sent)
		}
		w.holds("c1", c.holds)
	}
	w.uninstalled("shop")
	if got := sent(); !strings.HasPrefix(got, "-both +both -a +farewell -") {
		t.Errorf("the uninstall sent %q", got)
	}
	w.holds("c1", "")
	w.absent("ServiceAccount", "farewell")
	if err := w.Delete(t.Context(), "shop"); err != nil {
		t.Errorf("something is left in the inventory: %v", err)
	}
}

func TestInstallOrUpgradeIsDecidedPerCluster(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(
		te.WithMetadata(te.ConfigMap("installed", "{{ .Release.IsInstall }}"), hook("pre-install", 0, "")),
		te.WithMetadata(te.ConfigMap("upgraded", "{{ .Release.IsUpgrade }}"), hook("pre-upgrade", 0, "")),
	)
	w.deployed(files)
	both := files.replacing("[c1]", "[c1, c2]")
	w.deployed(both, "v=2")
	w.holds("c1", "a=2 installed=true upgraded=true")
	w.holds("c2", "a=2 installed=true")

	w.uninstalled("shop")
	w.deployed(both, "v=2")
	w.holds("c1", "a=2 installed=true")
}

func TestAFailedHookStopsItsReleaseAndRunsAgainOnRetry(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(job("migrate", hook("pre-install", 0, "hook-failed"), "", true))
	s := w.ends(w.deploy(files), ac.Failed)
	w.expect(s, "web/c1", ac.Failed, ac.ReasonUnhealthy, "step pre-install", "Job "+w.ns+"/migrate", "BackoffLimitExceeded")
	w.expect(s, "web/c1/a+ConfigMap", ac.Pending, ac.ReasonDependencyFailed, "migrate")
	w.wasSent("c1", "+migrate -migrate")
	w.ends(must(w.Retry(t.Context(), "shop"))(t), ac.Failed)
	w.wasSent("c1", "+migrate -migrate")
	w.ran("web", "deploy:FatalError pre-install:FatalError apply:Skipped")
}

func TestAHookWithNoTimeToLiveIsJudgedByItsLastState(t *testing.T) {
	t.Parallel()
	for _, fails := range []bool{false, true} {
		w := newWorld(t)
		run := w.deploy(chart(job("brief", hook("pre-install", 0, ""), "ttlSecondsAfterFinished: 0,", fails)))
		if fails {
			w.expect(w.ends(run, ac.Failed), "", ac.Failed, ac.ReasonUnhealthy)
		} else {
			w.ends(run, ac.Instantiated)
		}
	}
}

func TestAHookWhoseResultWasMissedIsNoSuccess(t *testing.T) {
	t.Parallel()
	w := newWorld(t, shortRequests)
	run := w.deploy(chart(job("brief", hook("pre-install", 0, ""), "ttlSecondsAfterFinished: 0, suspend: true,", false)))
	w.shows(run.ID, "web/c1", ac.Instantiating, ac.ReasonWaiting)
	w.stop()
	w.kube.Delete("Job.batch", "brief")
	w.start()
	w.expect(w.ends(run, ac.Failed), "", ac.Failed, ac.ReasonResultMissed)
	w.wasSent("c1", "+brief")
}

func TestAPasswordMadeWithLookupStaysTheSame(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(lookedUpPassword)
	password := func() string {
		return fmt.Sprint(w.object("Secret", "login").Object["data"].(map[string]any)["password"])
	}
	w.deployed(files)
	first := password()
	w.deployed(files, "v=2")
	w.holds("c1", "a=2")
	if password() != first {
		t.Error("the password has changed")
	}
	shown := fmt.Sprint(must(w.Render(t.Context(), w.pack(files, "v=3"), RenderOptions{ShowSecrets: true}))(t))
	if strings.Contains(shown, first) || !strings.Contains(shown, "[redacted]") {
		t.Errorf("a rendering should hide what it has looked up: %s", shown)
	}
}

func TestAChartsCRDsGoFirstAndAreUpdated(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	files := chart(`{{ if .Capabilities.APIVersions.Has "`+group+`/v1" }}`+te.WithMetadata(te.Widget(group, "early"), hook("pre-install", 0, ""))+"{{ end }}").
		with("chart/crds/crd.yaml", te.CRD(group))
	w.deployed(files)
	w.wasSent("c1", "+widgets."+group+" +early +a")
	w.deployed(files.with("chart/crds/crd.yaml", te.WithMetadata(te.CRD(group), "labels: {new: one}")))
	w.wasSent("c1", "+widgets."+group)
	w.uninstalled("shop")
	if w.kube.In("").Get("CustomResourceDefinition.apiextensions.k8s.io", "widgets."+group) != nil {
		t.Error("the CRD should be gone")
	}
}

func TestACRDAmongTheTemplatesWaitsForThePreHooks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	withHook := func(fails bool) folder {
		return chart(job("backup", hook("pre-install", 0, ""), "", fails), te.CRD(group), te.Widget(group, "late"))
	}
	w.ends(w.deploy(withHook(true)), ac.Failed)
	w.wasSent("c1", "+backup")
	w.deployed(withHook(false))
	w.wasSent("c1", "-backup +backup +a +widgets."+group+" +late")
}

func TestACRDAmongTheTemplatesGoesFirstIfAHookNeedsIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	w.deployed(chart(te.CRD(group), te.WithMetadata(te.Widget(group, "early"), hook("pre-install", 0, ""))))
	w.wasSent("c1", "+widgets."+group+" +early +a")
}

func TestAReleaseThatHelmInstalledIsTakenOverAsAnUpgrade(t *testing.T) {
	t.Parallel()
	// Helm 3 creates objects, and Helm 4 applies them.
	for _, method := range []string{"POST", "PATCH"} {
		w := newWorld(t)
		request := w.admin().Verb(method).Param("fieldManager", "helm")
		if path := "/apis/apps/v1/namespaces/" + w.ns + "/deployments"; method == "POST" {
			request.AbsPath(path).SetHeader("Content-Type", "application/yaml")
		} else {
			request.AbsPath(path, "web").SetHeader("Content-Type", "application/apply-patch+yaml")
		}
		must(request.Body([]byte(te.WithMetadata(te.Deployment("web", 1), "annotations: {meta.helm.sh/release-name: web, dropped: x}"))).DoRaw(t.Context()))(t)
		w.kube.Create(te.WithMetadata(te.Secret("sh.helm.release.v1.web.v4", "x"), `labels: {owner: helm, name: web, status: deployed, version: "4"}`))
		w.kube.Create(job("migrate", "", "", false))
		before := w.podTemplate()

		files := chart(te.Deployment("web", 1),
			te.WithMetadata(te.ConfigMap("installed", "1"), hook("pre-install", 0, "")),
			te.WithMetadata(te.ConfigMap("upgraded", "{{ .Release.Revision }}"), hook("pre-upgrade", 0, "")),
			job("migrate", hook("pre-upgrade", 1, ""), "", false))
		w.deployed(files.replacing("apps:", "takeOver: true\napps:"))
		w.holds("c1", "a=1 upgraded=5")
		if annotations := w.object("Deployment.apps", "web").GetAnnotations(); w.podTemplate() != before || annotations["dropped"] != "" || annotations["meta.helm.sh/release-name"] != "web" {
			t.Errorf("%s: the pods should be the same, Helm's fields ours to drop, and its marks still there: %v", method, annotations)
		}
		w.uninstalled("shop")
		w.absent("Deployment.apps", "web")
		w.absent("Job.batch", "migrate")
	}
}

func TestAnAppThatARevisionDropsRunsItsDeleteHooks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(job("drain", hook("pre-delete", 0, ""), "", false))
	w.deployed(files)
	w.sent("c1")
	w.deployed(files.with("b.yaml", te.ConfigMap("b", "1")).with("app.yaml", "apps: [{name: other, clusters: [c1], manifests: [b.yaml]}]"))
	w.wasSent("c1", "+b +drain -a -drain")
}

func TestOnlyForceGetsPastADeleteHookThatFails(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	run := w.deployed(chart(job("drain", hook("pre-delete", 0, ""), "", true)))
	w.expect(w.ends(w.uninstall(run.ID), ac.Failed), "web/c1", ac.Failed, ac.ReasonUnhealthy, "drain")
	w.holds("c1", "a=1")
	w.ends(must(w.Uninstall(t.Context(), "shop", UninstallOptions{Force: true}))(t), ac.Terminated)
	w.holds("c1", "")
	w.absent("Job.batch", "drain")
}
