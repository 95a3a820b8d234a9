package rsync

import (
	"fmt"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// heldBy is an application whose ConfigMap "after" is applied once the manifests are Ready.
func heldBy(manifests ...string) folder {
	return folder{
		"app.yaml":   "apps: [{name: web, clusters: [c1], plans: {deploy: [{apply: [a.yaml], until: Ready}, {apply: [after.yaml]}]}}]",
		"a.yaml":     strings.Join(manifests, "\n---\n"),
		"after.yaml": te.ConfigMap("after", "1"),
	}
}

// holdsUp waits until both the observer and the run's wait say why a resource of [heldBy] is not Ready.
func (w *world) holdsUp(run Context, resource string, health ac.Health, reason ac.Reason, text string) {
	w.Helper()
	path := "web/c1/" + resource
	if got := w.becomes(run.ID, path, health, reason)[path]; !strings.Contains(got.Message, text) {
		w.Errorf("%s should say %q: %s", resource, text, got.Encode())
	}
	w.until(run.ID, "the run to wait because "+text, func(s statuses) bool { return strings.Contains(s.String(), text) })
	w.absent("ConfigMap", "after")
}

// printingCRD is [te.CRD] with a column for the condition Ready.
func printingCRD(group string) string {
	column := `additionalPrinterColumns: [{name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status'}]`
	return strings.Replace(te.CRD(group), "served: true", column+", served: true", 1)
}

func TestALoadBalancerIsReadyOnceItHasAnAddress(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	run := w.deploy(heldBy("{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {type: LoadBalancer, ports: [{port: 80}]}}"))
	w.holdsUp(run, "s+Service", ac.Progressing, "NoAddress", "no load balancer has given it an address")
	w.kube.Patch("Service", "s", `{"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.1"}]}}}`, "status")
	w.ready(run)
}

func TestASuspendedJobHoldsUpWhatFollows(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	run := w.deploy(heldBy(job("held", "", "suspend: true,", false)))
	w.holdsUp(run, "held+Job", ac.Progressing, "Suspended", "it is suspended")
	w.release()
	w.ends(run, ac.Instantiated)
}

func TestAnAutoscalerWithoutMetricsIsWaitedFor(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const autoscaler = `{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: busy},
  spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: busy}}}`
	run := w.deploy(heldBy(te.Deployment("busy", 1), autoscaler))
	w.holdsUp(run, "busy+HorizontalPodAutoscaler", ac.Progressing, "FailedGetResourceMetric", "unable to compute the replica count")
}

func TestACRDsColumnsSayWhetherAStatusIsToCome(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	printing, silent := "a."+w.ns+".example.com", "b."+w.ns+".example.com"
	manifests := []string{printingCRD(printing), te.CRD(silent), te.Widget(printing, "w")}
	for i := range 10 {
		manifests = append(manifests, te.Widget(silent, fmt.Sprint("silent", i)))
	}
	run := w.deploy(heldBy(manifests...))
	w.holdsUp(run, "w+Widget", ac.Progressing, "NoStatus", "has not reported a status")

	says := func(conditions string) {
		w.kube.Patch("Widget."+printing, "w", `{"status":{"conditions":[`+conditions+`]}}`)
	}
	says(`{"type":"Accepted","status":"False","reason":"NoSuchClass","message":"the class gold is unknown"}`)
	w.holdsUp(run, "w+Widget", ac.Degraded, "NoSuchClass", "the class gold is unknown")
	says(`{"type":"Ready","status":"True"}`)
	w.ready(run)

	// The apply itself reads a CRD a few times, to see it established.
	var reads int
	for _, r := range w.relay.Requests() {
		if r.Method == "GET" && strings.HasSuffix(r.Path, "/widgets."+silent) {
			reads++
		}
	}
	if reads >= 10 {
		t.Errorf("the CRD of 10 objects was read %d times", reads)
	}
}

func TestCredentialsThatCannotReadCRDsStillKnowWhatToExpect(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	printing, silent := "a."+w.ns+".example.com", "b."+w.ns+".example.com"
	w.installed(app("crds", "c1", printingCRD(printing), te.CRD(silent)))
	w.useAccount("tenant")
	run := w.deploy(heldBy(te.Widget(printing, "w"), te.Widget(silent, "silent")))
	w.holdsUp(run, "w+Widget", ac.Progressing, "NoStatus", "has not reported a status")
	w.kube.Patch("Widget."+printing, "w", `{"status":{"conditions":[{"type":"Ready","status":"True"}]}}`)
	w.ready(run)
}

func TestOnlyAClaimThatWaitsForItsFirstConsumerIsReadyUnbound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const (
		class = "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: %s}, provisioner: example.com/none, volumeBindingMode: %s}"
		claim = `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s},
  spec: {storageClassName: %s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`
	)
	late := []string{fmt.Sprintf(class, w.ns+"-late", "WaitForFirstConsumer"), fmt.Sprintf(claim, "late", w.ns+"-late")}
	run := w.deploy(heldBy(late...))
	w.ready(run)

	run = w.deploy(heldBy(append(late, fmt.Sprintf(class, w.ns+"-now", "Immediate"), fmt.Sprintf(claim, "now", w.ns+"-now"))...))
	w.becomes(run.ID, "web/c1/now+PersistentVolumeClaim", ac.Progressing, "NotBound")
}

func TestPodsThatAreReplacedOnDeleteMustBeDeleted(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"StatefulSet", "DaemonSet"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			files := func(image string) folder {
				return shopOf("", fmt.Sprintf(`{apiVersion: apps/v1, kind: %s, metadata: {name: db}, spec: {updateStrategy: {type: OnDelete},
  selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: %q}]}}}}`, kind, image))
			}
			w.ready(w.deploy(files("example.com/db:1")))
			run, path := w.deploy(files("example.com/db:2")), "web/c1/db+"+kind
			if got := w.becomes(run.ID, path, ac.Progressing, "OnDelete")[path]; !strings.Contains(got.Message, "must be deleted") {
				t.Errorf("it does not say what to do: %s", got.Encode())
			}
			w.kube.Delete("Pod", w.kube.List("Pod", "app=db")[0].GetName())
			w.ready(run)
		})
	}
}

func TestARollbackIsNotFailedByTheDeadlineThatCausedIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := func(deployment string) folder {
		return folder{"app.yaml": "apps: [{name: web, clusters: [c1], manifests: [a.yaml], rollout: {onFailure: rollback}}]", "a.yaml": deployment}
	}
	good := te.Deployment("web", 1)
	w.deployed(files(good))
	bad := w.deploy(files(failing(good) + "  progressDeadlineSeconds: 1\n"))
	w.shows(bad.ID, "", ac.Updating, ac.ReasonReplaced)
	w.ready(must(w.Get(t.Context(), "shop"))(t))
}

func TestADependencyNamesTheObjectThatHoldsItUp(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.deploy(folder{
			"app.yaml": `
apps:
  - {name: db, clusters: [c1], manifests: [db.yaml]}
  - {name: web, clusters: [c1, c2], manifests: [web.yaml], dependsOn: [{app: db, until: Ready}]}`,
			"db.yaml":  job("held", "", "suspend: true,", false),
			"web.yaml": te.ConfigMap("web", "1"),
		})
		cause := " is held up by Job " + w.ns + "/held: it is suspended"
		w.until(run.ID, "both clusters to name the Job", func(s statuses) bool {
			return strings.Contains(s["web/c1"].Message, "db is Ready; db"+cause) && strings.Contains(s["web/c2"].Message, "all its clusters; db on c1"+cause)
		})
		w.release()
		w.ends(run, ac.Instantiated)
	})
}

func TestAnOrchestratorWaitsOnlyForWhatTheOriginalDid(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const (
		balancer = "{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {type: LoadBalancer, ports: [{port: 80}]}}"
		ingress  = "{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: %s}, spec: {ingressClassName: silent, rules: [{host: a.example.com}]}}"
		store    = `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {updateStrategy: {type: OnDelete},
  selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: "example.com/db:%s"}]}}}}`
	)
	write := func(version string) ac.ID {
		db := app("db", "c1", fmt.Sprintf(balancer, "db"), fmt.Sprintf(ingress, "db"), fmt.Sprintf(store, version))
		db.Clusters[0].Hooks = map[string][]ac.Resource{
			"pre-install": app("", "c1", fmt.Sprintf(balancer, "hook"), fmt.Sprintf(ingress, "hook")).Clusters[0].Resources,
		}
		front := app("web", "c1", te.ConfigMap("a", version))
		front.DependsOn = []ac.Dependency{{App: "db", Until: "Ready"}}
		return w.write(db, front)
	}
	dbIsReady := func(id ac.ID, want string) {
		t.Helper()
		key := ac.Path{App: "db", Cluster: "c1"}.Key(id) + "resourcesready/"
		te.Eventually(t, "resourcesready to be "+want, func() error {
			if got := w.keys(key)[key]; got != want {
				return fmt.Errorf("it is %q", got)
			}
			return nil
		})
	}
	run := w.install(write("1"))
	w.until(run.ID, "web to wait for the load balancer", func(s statuses) bool { return strings.Contains(s["web/c1"].Message, "no load balancer") })
	w.becomes(run.ID, "db/c1/db+StatefulSet", ac.Ready, "")
	dbIsReady(run.ID, "false")
	w.kube.Patch("Service", "db", `{"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.1"}]}}}`, "status")
	w.ends(run, ac.Instantiated)
	dbIsReady(run.ID, "true")
	w.becomes(run.ID, "db/c1", ac.Progressing, "NoAddress")

	run = must(w.Update(t.Context(), run.ID, write("2")))(t)
	w.ends(run, ac.Instantiated)
	w.becomes(run.ID, "db/c1/db+StatefulSet", ac.Progressing, "OnDelete")
	dbIsReady(run.ID, "true")
}
