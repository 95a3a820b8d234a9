package rsync

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/store"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAcceptedMeansStored(t *testing.T) {
	t.Parallel()
	w := newIdleWorld(t)
	id := w.write(app("web", "c1", te.ConfigMap("a", "1")))
	run := w.install(id)

	want := `{"Status":"Instantiating","Reason":"Queued","Operation":"Install","Run":1}`
	if got := w.keys(id.Key())[ac.Path{}.StatusKey(id)]; got != want {
		t.Errorf("when the call returns the status is %s, want %s", got, want)
	}
	// Another synchronizer, which shares only etcd, does the work unasked.
	w.Synchronizer = must(New(t.Context(), w.config))(t)
	w.start()
	w.ends(run, ac.Instantiated)
	w.present("ConfigMap", "a")
}

func TestStatusIsTrueAtEveryLevel(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	web := app("web", "c1", te.ConfigMap("before", "1"), te.Deployment("web", -1), te.Service("after"))
	web.Clusters = append(web.Clusters, app("web", "c2", te.Deployment("web", 0)).Clusters...)
	id := w.write(web, app("db", "c1", te.ConfigMap("db", "1")))

	s := w.ends(w.install(id), ac.Failed)
	const cause = "spec.replicas: Invalid value: -1: must be greater than or equal to 0"
	w.expect(s, "web/c1/before+ConfigMap", ac.Applied, "")
	w.expect(s, "web/c1/web+Deployment", ac.Failed, ac.ReasonInvalid, cause)
	w.expect(s, "web/c1/after+Service", ac.Pending, ac.ReasonDependencyFailed, "web+Deployment")
	for _, path := range []string{"web/c1", "web", ""} {
		w.expect(s, path, ac.Failed, ac.ReasonInvalid, "web on c1: Deployment "+w.ns+"/web: "+cause)
	}
	for _, path := range []string{"web/c2", "db/c1", "db"} {
		w.expect(s, path, ac.Instantiated, "")
	}
	if got, want := *s[""].Counts, (ac.Counts{Applied: 3, Failed: 1, Pending: 1}); got != want {
		t.Errorf("counts = %+v, want %+v", got, want)
	}
	w.absent("Service", "after")

	s = w.ends(w.uninstall(id), ac.Terminated)
	w.expect(s, "web/c1/web+Deployment", ac.Deleted, "")
	w.expect(s, "web/c2", ac.Terminated, "")
	w.absent("ConfigMap", "before", "db")
}

func TestAnOldRunsResultNeverPassesForANewOnes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.installed(app("web", "c1", te.ConfigMap("a", "1")))
	w.stop()
	w.kube.Delete("ConfigMap", "a")

	run := w.install(id)
	s := w.until(id, "a report", func(statuses) bool { return true })
	w.expect(s, "web/c1/a+ConfigMap", ac.Pending, "")
	w.expect(s, "web", ac.Instantiating, ac.ReasonQueued)

	w.start()
	w.ends(run, ac.Instantiated)
	w.present("ConfigMap", "a")
}

func TestTerminatedWaitsUntilObjectsAreGone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.installed(app("web", "c1", te.ConfigMap("first", "1"), te.WithMetadata(te.Secret("held", "x"), "finalizers: [example.com/hold]")))

	run := w.uninstall(id)
	s := w.until(id, "the rest to go", func(s statuses) bool {
		return s["web/c1/first+ConfigMap"].State == ac.Deleted && s[""].Reason == ac.ReasonWaiting
	})
	w.expect(s, "", ac.Terminating, ac.ReasonWaiting, "Secret "+w.ns+"/held", "example.com/hold")

	w.kube.Patch("Secret", "held", `{"metadata":{"finalizers":null}}`)
	w.ends(run, ac.Terminated)
}

func TestNothingHangsUnseen(t *testing.T) {
	t.Parallel()
	halts := map[string]func(*world, ac.ID){
		"cancel":    func(w *world, id ac.ID) { must(w.Cancel(w.Context(), string(id)))(w) },
		"stop flag": func(w *world, id ac.ID) { w.put(id.StopFlagKey(), "true") },
	}
	for name, halt := range halts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			w.relay.Down()
			id := w.write(app("web", "c1,c2", te.ConfigMap("a", "1")))
			run := w.install(id)
			s := w.until(id, "c1 to retry and c2 to finish", func(s statuses) bool {
				return s["web/c1/a+ConfigMap"].State == ac.Retrying && s["web/c2"].State.Final()
			})
			w.expect(s, "", ac.Instantiating, ac.ReasonUnreachable, "web on c1", "connection refused")

			halt(w, id)
			s = w.ends(run, ac.Failed)
			w.expect(s, "", ac.Failed, ac.ReasonCancelled)
			w.expect(s, "web/c1/a+ConfigMap", ac.Pending, ac.ReasonCancelled, "connection refused")
			w.expect(s, "web/c2/a+ConfigMap", ac.Applied, "")

			w.relay.Up()
			w.ends(must(w.Retry(t.Context(), string(id)))(t), ac.Instantiated)
			if flag := w.keys(id.StopFlagKey())[id.StopFlagKey()]; flag != "false" {
				t.Errorf("after a new request the stop flag is %s", flag)
			}
		})
	}
}

func TestAnObjectIsRecordedBeforeItIsSent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	var checked atomic.Int32
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch {
			name := r.URL.Path[strings.LastIndex(r.URL.Path, "/"):]
			stored, err := w.etcd.Client.Get(r.Context(), "/mcsync/inventory/", clientv3.WithPrefix())
			found := false
			for i := 0; err == nil && i < len(stored.Kvs); i++ {
				found = found || strings.HasSuffix(string(stored.Kvs[i].Key), name)
			}
			if !found || !r.URL.Query().Has("timeout") {
				t.Errorf("%s was sent unrecorded, or with no timeout (%v)", r.URL, err)
			}
			checked.Add(1)
		}
		next.ServeHTTP(rw, r)
	})
	// The widget's kind is unknown when the run begins, so it is recorded on its own.
	group := w.ns + ".example.com"
	run := w.install(w.write(app("web", "c1", te.ConfigMap("a", "1"), te.Widget(group, "late"))))
	w.shows(run.ID, "web/c1/late+Widget", ac.Retrying, ac.ReasonUnknownKind)
	w.kube.In("").Create(te.CRD(group))
	w.ends(run, ac.Instantiated)
	if checked.Load() < 2 {
		t.Errorf("only %d writes were seen", checked.Load())
	}
}

// lateWrite keeps the first such request from the API server, breaks off its
// caller, and returns a function that delivers it after all.
func (w *world) lateWrite(method, name string) (deliver func() int) {
	send, code := make(chan struct{}), make(chan int, 1)
	var first atomic.Bool
	var carrier sync.WaitGroup
	w.Cleanup(carrier.Wait)
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if !is(r, method, name) || first.Swap(true) {
			next.ServeHTTP(rw, r)
			return
		}
		carrier.Go(func() {
			select {
			case <-send:
				recorder := httptest.NewRecorder()
				next.ServeHTTP(recorder, r.WithContext(w.Context()))
				code <- recorder.Code
			case <-w.Context().Done():
			}
		})
		answer(rw, http.StatusGatewayTimeout, "a proxy gave up waiting")
	})
	return func() int {
		close(send)
		return <-code
	}
}

func TestACreateThatLandsLateIsStillDeleted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	deliver := w.lateWrite(http.MethodPatch, "a")
	id := w.installed(app("web", "c1", te.ConfigMap("a", "1")))

	w.kube.Delete("ConfigMap", "a")
	run := w.uninstall(id)
	w.shows(id, "", ac.Terminating, ac.ReasonDraining)
	if code := deliver(); code != http.StatusCreated {
		t.Fatalf("the late create answered %d", code)
	}
	w.ends(run, ac.Terminated)
	w.absent("ConfigMap", "a")
}

func TestANewRunDrainsTheOldOnesRequests(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.installed(app("web", "c1,c2", te.ConfigMap("a", "1")))
	deletion := w.hold(w.relay, http.MethodDelete, "a")
	w.uninstall(id)
	w.await(deletion.reached, "the delete")

	// Were the install to find the object in place and stop, the delete would then take it.
	run := w.install(id)
	w.until(id, "c1 alone to drain", func(s statuses) bool {
		return s["web/c1"].Reason == ac.ReasonDraining && s["web/c2"].State == ac.Instantiated
	})
	deletion.open()
	w.ends(run, ac.Instantiated)
	w.present("ConfigMap", "a")
}

func TestDeleteOnlyWhatIsOurs(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	before := w.kube.Create(te.ConfigMap("before", "theirs"))
	id := w.installed(app("web", "c1", te.ConfigMap("before", "ours"), te.ConfigMap("remade", "1"), te.ConfigMap("swapped", "1"), te.ConfigMap("ours", "1")))

	// Someone makes copies with all our marks: under a new name, and under one of ours.
	copyOf := func(name, as string) string {
		u := w.kube.Get("ConfigMap", name)
		u.SetName(as)
		u.SetUID("")
		u.SetResourceVersion("")
		return string(must(u.MarshalJSON())(t))
	}
	w.kube.Create(copyOf("ours", "copy"))
	remade := copyOf("remade", "remade")
	w.kube.Delete("ConfigMap", "remade")
	w.kube.Create(remade)

	// Another is replaced between our look at it and our delete.
	deletion := w.hold(w.relay, http.MethodDelete, "swapped")
	run := w.uninstall(id)
	w.await(deletion.reached, "the delete")
	w.kube.Delete("ConfigMap", "swapped")
	w.kube.Create(te.ConfigMap("swapped", "theirs"))
	deletion.open()

	s := w.ends(run, ac.Terminated)
	w.absent("ConfigMap", "ours")
	w.present("ConfigMap", "before", "copy", "remade", "swapped")
	w.expect(s, "web/c1/before+ConfigMap", ac.Deleted, ac.ReasonKept, "there before")
	w.expect(s, "web/c1/remade+ConfigMap", ac.Deleted, ac.ReasonKept, "made it again")
	w.expect(s, "web/c1/swapped+ConfigMap", ac.Deleted, ac.ReasonKept)
	if left := w.kube.Get("ConfigMap", "before"); left.GetUID() != before.GetUID() || len(left.GetLabels())+len(left.GetAnnotations()) > 0 {
		t.Errorf("the adopted object should be left without our marks: %v", left)
	}

	// What was kept stays listed.
	w.expect(w.ends(w.uninstall(id), ac.Terminated), "web/c1/before+ConfigMap", ac.Deleted, ac.ReasonKept)
}

func TestNeverDeleteThroughANamespaceOrCRD(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	shared, own, group := w.ns+"-shared", w.ns+"-own", w.ns+".example.com"
	id := w.installed(app("web", "c1",
		te.Bare("Namespace", shared), te.Bare("Namespace", own), te.CRD(group), te.Widget(group, "ours"),
		te.WithMetadata(te.Service("web"), "namespace: "+own), te.WithMetadata(te.Deployment("web", 1), "namespace: "+own),
	))
	w.kube.In(shared).Create(te.ConfigMap("theirs", "1"))
	w.kube.Create(te.Widget(group, "theirs"))
	te.Eventually(t, "a pod, which must not keep its namespace", func() error {
		if len(w.kube.In(own).List("Pod", "")) == 0 {
			return errors.New("there is none")
		}
		return nil
	})

	s := w.ends(w.uninstall(id), ac.Terminated)
	w.expect(s, "web/c1/"+shared+"+Namespace", ac.Deleted, ac.ReasonKept, "ConfigMap "+shared+"/theirs")
	w.expect(s, "web/c1/widgets."+group+"+CustomResourceDefinition", ac.Deleted, ac.ReasonKept, "Widget "+w.ns+"/theirs")
	w.expect(s, "web/c1/"+own+"+Namespace", ac.Deleted, "")
	w.present("Widget."+group, "theirs")
	w.absent("Widget."+group, "ours")
	if ns := w.kube.In("").Get("Namespace", shared); ns == nil || ns.GetDeletionTimestamp() != nil {
		t.Errorf("the shared namespace should stay: %v", ns)
	}
	if w.kube.In("").Get("Namespace", own) != nil {
		t.Error("our own namespace should be gone")
	}
}

func TestABrokenTreeNeverReadsAsNothingWanted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.installed(app("web", "c1", te.ConfigMap("a", "1")))
	w.stop()
	run := w.install(id)
	key := id.Key() + "app/instruction/order/"
	must(w.etcd.Client.Delete(t.Context(), key))(t)

	w.start()
	w.expect(w.ends(run, ac.Failed), "", ac.Failed, ac.ReasonMalformed, key)
	w.present("ConfigMap", "a")

	// The inventory is enough to uninstall by.
	w.ends(w.uninstall(id), ac.Terminated)
	w.absent("ConfigMap", "a")
}

func TestClustersAreIsolated(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.relays["c2"].Down()
	hung := w.hold(w.relays["c3"], http.MethodPatch, "a")
	id := w.write(app("web", "c1,c2,c3,nowhere", te.ConfigMap("a", "1"), te.Service("b")))
	run := w.install(id)

	s := w.until(id, "c1 and nowhere to finish", func(s statuses) bool { return s["web/c1"].State.Final() && s["web/nowhere"].State.Final() })
	w.expect(s, "web/c1", ac.Instantiated, "")
	w.expect(s, "web/nowhere/b+Service", ac.Failed, ac.ReasonUnknownCluster, "the cluster is unknown")
	if s["web/c2"].State.Final() || s["web/c3"].State.Final() || s[""].State.Final() {
		t.Errorf("c2, c3 and the context should go on:\n%v", s)
	}

	w.relays["c2"].Up()
	hung.open()
	s = w.ends(run, ac.Failed)
	w.expect(s, "web/c2", ac.Instantiated, "")
	w.expect(s, "web/c3", ac.Instantiated, "")
	// Nothing was sent to the unknown cluster, so it does not stand in the way.
	w.ends(w.uninstall(id), ac.Terminated)
}

// TestOneWriter takes each of a worker's three guards away from under it.
func TestOneWriter(t *testing.T) {
	t.Parallel()
	changes := map[string]func(*world, ac.ID){
		"its lease is lost":     func(w *world, id ac.ID) { w.put("/mcsync/work/"+string(id)+"/lease", `"another"`) },
		"a newer request comes": func(w *world, id ac.ID) { w.uninstall(id) },
		"its context is deleted": func(w *world, id ac.ID) {
			must(id, w.contexts.Delete(w.Context(), id))(w)
		},
	}
	for name, change := range changes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newIdleWorld(t)
			id := w.write(app("web", "c1", te.ConfigMap("a", "1")))
			w.install(id)
			err := w.store.WithSession(t.Context(), "test", func(ctx context.Context, session *store.Session) error {
				tenure, err := session.Claim(ctx, store.Work, id)
				if err != nil {
					return err
				}
				job, err := tenure.Work(ctx)
				if err != nil {
					return err
				}
				change(w, id)
				before := w.keys("/")
				err = job.Abort(ctx, nil, ac.ReasonInternal, "a stale write")
				if after := w.keys("/"); !reflect.DeepEqual(before, after) {
					t.Errorf("the stale worker changed etcd from\n%v\nto\n%v", before, after)
				}
				return err
			})
			if !errors.Is(err, store.ErrSuperseded) {
				t.Errorf("the write gave %v, want it fenced off", err)
			}
		})
	}
}

func TestAWorkerStopsSendingWhenItsLeaseIsInDoubt(t *testing.T) {
	t.Parallel()
	ready := make(chan bool, 64)
	w := newWorld(t, func(c *Config) { c.OnReady = func(r bool) { ready <- r } })
	first := w.hold(w.relay, http.MethodPatch, "first")
	run := w.install(w.write(app("web", "c1", te.ConfigMap("first", "1"), te.Service("second"))))
	w.await(first.reached, "the first write")

	w.etcd.Stop()
	for <-ready {
		continue
	}
	first.open()
	if sent := w.writes(); slices.Contains(sent, "PATCH second") {
		t.Errorf("with no lease it sent %v", sent)
	}
	if <-ready {
		t.Error("it was ready with no etcd")
	}
	w.etcd.Start()
	w.ends(run, ac.Instantiated)
	w.present("Service", "second")
}

func TestSecretsStaySecret(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const password, pin, token = "correct-horse-battery", "73914682", "kubeconfig-token-value"
	w.relays["c2"].Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method != http.MethodPatch {
			next.ServeHTTP(rw, r)
			return
		}
		answer(rw, http.StatusBadRequest, fmt.Sprintf(`admission webhook "echo" denied the request: %s, or %s, is weak`,
			password, base64.StdEncoding.EncodeToString([]byte(password))))
	})
	w.addCluster("broken", w.relay)
	w.kubeconfig("broken", "users: {"+token+": [")
	id := w.write(
		app("echoed", "c2,broken", te.Secret("login", password)),
		app("mistyped", "c1", te.Bare("Secret", "pin")+"data: {key: "+pin+"}\n"),
		app("unparsable", "c1", te.Bare("Secret", "cut")+"stringData: {key: *"+password+"}\n"),
		app("quoted", "c1", te.Service("web")+"  type: "+password+"\n"),
	)
	s := w.ends(w.install(id), ac.Failed)
	if s[""].Counts.Failed != 5 {
		t.Errorf("all five should fail:\n%v", s)
	}
	w.expect(s, "echoed/c2/login+Secret", ac.Failed, ac.ReasonDenied, "is weak")
	shown := s.String() + w.logText() + fmt.Sprint(w.keys("/mcsync/"))
	for _, secret := range []string{password, base64.StdEncoding.EncodeToString([]byte(password)), pin, token} {
		if strings.Contains(shown, secret) {
			t.Errorf("%q shows in:\n%s", secret, shown)
		}
	}
}

func TestManifestsArriveUnchanged(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	id := w.installed(app("web", "c1",
		te.CRD(group),
		te.Widget(group, "w")+"spec: {template: {size: 9007199254740993, note: '<a> & é'}}\n",
		// Typed structs that are older than these fields would drop them.
		te.Deployment("web", 0)+"      hostUsers: false\n      initContainers: [{name: side, image: example.com/side, restartPolicy: Always}]\n",
	))

	want := map[string]any{"template": map[string]any{"size": int64(9007199254740993), "note": "<a> & é"}}
	if got := w.kube.Get("Widget."+group, "w").Object["spec"]; !reflect.DeepEqual(got, want) {
		t.Errorf("the custom resource's spec is %v, want %v", got, want)
	}
	deployment := w.kube.Get("Deployment.apps", "web")
	pod, _, _ := unstructured.NestedMap(deployment.Object, "spec", "template", "spec")
	if pod["hostUsers"] != false || !strings.Contains(fmt.Sprint(pod["initContainers"]), "restartPolicy:Always") {
		t.Errorf("the pod lost fields: %v", pod)
	}
	label := string(id) + "-web"
	selector, _, _ := unstructured.NestedStringMap(deployment.Object, "spec", "selector", "matchLabels")
	podLabels, _, _ := unstructured.NestedStringMap(deployment.Object, "spec", "template", "metadata", "labels")
	if deployment.GetLabels()[cluster.TrackingLabel] != label || podLabels[cluster.TrackingLabel] != label || len(selector) != 1 {
		t.Errorf("the label %s belongs on the object and its pods, and not in the selector: %v", label, deployment)
	}
}

func TestCostIsLinear(t *testing.T) {
	w := newWorld(t)
	const objects = 50
	var manifests []string
	for i := range objects {
		manifests = append(manifests, te.ConfigMap(fmt.Sprint("cm", i), "1"))
	}
	id := w.write(app("web", "c1", manifests...))
	w.ready(w.install(id))
	// One request for each object, one to reach the cluster, one for discovery, and a list and a watch.
	if got := len(w.relay.Requests()); got != objects+4 {
		t.Errorf("%d new objects cost %d requests", objects, got)
	}

	w.ready(w.install(id))
	if got := len(w.writes()); got != objects {
		t.Errorf("installing again made %d more writes", got-objects)
	}

	// A cluster that stays down is no news, however often it is tried.
	var attempts atomic.Int32
	w.relay.Intercept(func(rw http.ResponseWriter, _ *http.Request, _ http.Handler) {
		answer(rw, http.StatusServiceUnavailable, fmt.Sprint("attempt ", attempts.Add(1)))
	})
	w.install(id)
	w.shows(id, "", ac.Instantiating, ac.ReasonServerError)
	revision := func() int64 { return must(w.etcd.Client.Get(t.Context(), "/"))(t).Header.Revision }
	before, seen := revision(), attempts.Load()
	te.Eventually(t, "three more attempts", func() error {
		if attempts.Load() < seen+3 {
			return errors.New("not yet")
		}
		return nil
	})
	if after := revision(); after != before {
		t.Errorf("the retries cost %d writes to etcd", after-before)
	}
}

func TestManyRequestsAreInFlightAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	var inFlight, most atomic.Int32
	full := make(chan struct{})
	fill := sync.OnceFunc(func() { close(full) })
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch {
			n := inFlight.Add(1)
			if n > cluster.MaxInFlight {
				most.Store(n)
			} else if n == cluster.MaxInFlight {
				fill()
			}
			select {
			case <-full:
			case <-r.Context().Done():
			}
			inFlight.Add(-1)
		}
		next.ServeHTTP(rw, r)
	})
	// Two lineages share the cluster's limit, and neither could fill it alone.
	var runs []Context
	for _, name := range []string{"a", "b"} {
		var manifests []string
		for i := range cluster.MaxInFlight - 1 {
			manifests = append(manifests, te.ConfigMap(fmt.Sprint(name, i), "1"))
		}
		runs = append(runs, w.install(w.write(app("web", "c1", manifests...))))
	}
	for _, run := range runs {
		w.ends(run, ac.Instantiated)
	}
	if n := most.Load(); n > 0 {
		t.Errorf("%d requests were in flight", n)
	}
}
