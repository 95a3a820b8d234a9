package rsync

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// sights is what is observed of a context, by path as in [statuses].
type sights map[string]ac.Observed

func (s sights) String() string {
	var lines []string
	for path, o := range s {
		lines = append(lines, fmt.Sprintf("  %s: %.300s", path, o.Encode()))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// counts are the context's own. They are zero until the observer's first write, which may come after a run's end.
func (s sights) counts() ac.HealthCounts {
	if counts := s[""].Counts; counts != nil {
		return *counts
	}
	return ac.HealthCounts{}
}

// sees watches what is observed until it is as wanted.
func (w *world) sees(id ac.ID, what string, done func(sights) bool) sights {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.Context(), w.patience)
	defer cancel()
	seen := sights{}
	for report, err := range w.contexts.Watch(ctx, id, ac.WatchOptions{Observed: true, Objects: true}) {
		if err != nil {
			w.Fatalf("waiting for %s: %v\n%v", what, err, seen)
		}
		for _, e := range append(report.Entries, ac.Entry{Observed: report.Observed}) {
			if path := strings.TrimRight(e.Path.App+"/"+e.Path.Cluster+"/"+e.Path.Resource, "/"); e.Observed != nil {
				seen[path] = *e.Observed
			}
		}
		if done(seen) {
			break
		}
	}
	return seen
}

func (w *world) becomes(id ac.ID, path string, health ac.Health, reason ac.Reason) sights {
	w.Helper()
	return w.sees(id, fmt.Sprintf("%q to be %s %s", path, health, reason), func(s sights) bool {
		return s[path].Health == health && s[path].Reason == reason
	})
}

// ready waits until a run has succeeded, and its result is Ready and has not drifted.
func (w *world) ready(run Context) sights {
	w.Helper()
	w.ends(run, ac.Instantiated)
	return w.sees(run.ID, "the run's result to be Ready", func(s sights) bool {
		return s[""].Health == ac.Ready && s[""].Run == run.Status.Run && s[""].Counts.Drifted == 0
	})
}

func (w *world) eventReasons() (reasons []string) {
	w.Helper()
	for _, e := range must(w.Events(w.Context(), "shop"))(w) {
		reasons = append(reasons, string(e.Reason))
	}
	return reasons
}

// watches counts the watches that are open at a relay, from now on.
func watches(relay *te.Relay) *atomic.Int32 {
	var open atomic.Int32
	relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Query().Has("watch") {
			open.Add(1)
			defer open.Add(-1)
		}
		next.ServeHTTP(rw, r)
	})
	return &open
}

func (w *world) counts(what string, n *atomic.Int32, want int32) {
	w.Helper()
	te.Eventually(w, fmt.Sprint(want, " ", what), func() error {
		if got := n.Load(); got != want {
			return fmt.Errorf("there are %d", got)
		}
		return nil
	})
}

func failing(deployment string) string {
	return strings.Replace(deployment, "    metadata: {labels", "    metadata: {annotations: {"+sandbox.FailAnnotation+`: "true"}, labels`, 1)
}

func TestAnUnreadyWorkloadSaysWhichWhereAndWhy(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.ready(w.apply("shop", app("web", "c1,c2", te.ConfigMap("a", "1"), te.Deployment("web", 1))))

	// The first revision's pod stays ready, and that must not pass for the second's health.
	broken := app("web", "c1", te.ConfigMap("a", "1"), te.Deployment("web", 1))
	broken.Clusters = append(broken.Clusters, app("web", "c2", te.ConfigMap("a", "1"), failing(te.Deployment("web", 1))).Clusters...)
	run := w.apply("shop", broken)
	s := w.sees(run.ID, "the crash loop", func(s sights) bool {
		if s["web/c2/web+Deployment"].Health == ac.Ready {
			t.Errorf("the broken revision is Ready:\n%v", s)
		}
		// The pod may show its trouble before the Deployment counts it, and is then only a reason.
		return s[""].Health == ac.Degraded && s[""].Reason == "CrashLoopBackOff"
	})
	all := s[""]
	if !strings.Contains(all.Message, "web on c2: Deployment "+w.ns+"/web") || all.Progress != 0.75 ||
		*all.Counts != (ac.HealthCounts{Ready: 3, Degraded: 1}) || s["web/c1"].Health != ac.Ready || s["web/c2"].Progress != 0.5 {
		t.Errorf("the roll-ups are\n%v", s)
	}
	if objects := s["web/c1/web+Deployment"].Objects; len(objects) != 1 || !strings.Contains(string(objects[0].Status), `"readyReplicas":1`) {
		t.Errorf("the Deployment is %s", s["web/c1/web+Deployment"].Encode())
	}
	w.ends(run, ac.Instantiated)

	w.ready(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t))
	if got := w.eventReasons(); !slices.Contains(got, "Degraded") || !slices.Contains(got, "Ready") || got[0] != "Accepted" {
		t.Errorf("the events are %v", got)
	}
	if left := fmt.Sprint(w.keys(run.ID.Key())); strings.Contains(left, "/observe") {
		t.Errorf("the replaced context still has live status: %s", left)
	}
}

func TestWhatAFailedRunDidNotApplyIsNotOnItsWay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.ready(w.apply("shop", app("web", "c1", te.Deployment("web", 0))))
	w.becomes(w.apply("shop", app("web", "c1", te.Deployment("web", -1))).ID, "", ac.Degraded, ac.ReasonNotApplied)
}

func TestATreeThatItsOrchestratorEditsIsObservedAnew(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.write(web("c1", "a=1"))
	w.ready(w.install(id))
	resources := id.Key() + "app/web/cluster/c1/resource/"
	w.put(resources+"web+Deployment/", strconv.Quote(failing(te.Deployment("web", 1))))
	w.put(resources+"instruction/order/", strconv.Quote(`{"resorder":["a+ConfigMap","web+Deployment"]}`))
	w.install(id)
	w.becomes(id, "", ac.Degraded, "CrashLoopBackOff")
}

func TestAnObjectWhoseKindIsGoneStaysMissing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	run := w.apply("shop", app("web", "c1", te.CRD(group), te.Widget(group, "w")))
	w.ready(run)
	w.kube.In("").Delete("CustomResourceDefinition.apiextensions.k8s.io", "widgets."+group)
	w.sees(run.ID, "both to be missing", func(s sights) bool { return s.counts().Drifted == 2 })
	// Each look for the kind ends in a list of the API groups.
	looks := func(more int) {
		count := func() int {
			return len(slices.DeleteFunc(w.relay.Requests(), func(r te.Request) bool { return r.Path != "/apis" }))
		}
		until := count() + more
		te.Eventually(t, "more looks for the kind", func() error {
			if count() < until {
				return errors.New("not yet")
			}
			return nil
		})
	}
	key := ac.Path{App: "web", Cluster: "c1", Resource: "w+Widget"}.ObservedKey(run.ID)
	before := w.version(key)
	looks(3)
	if writes := w.version(key) - before; writes > 0 {
		t.Errorf("with nothing new it was written %d times", writes)
	}
}

func TestAnAdoptedWorkloadsPodsAreFoundByItsSelector(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(failing(te.Deployment("web", 1)))
	w.becomes(w.installed(app("web", "c1", failing(te.Deployment("web", 1)))), "", ac.Degraded, "CrashLoopBackOff")
}

func TestAnyKindsStatusIsCollectedAndJudgedByItsRule(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	tree := w.tree(app("web", "c1", te.CRD(group), te.Widget(group, "w"), te.Service("quiet")))
	tree.Kinds = []ac.KindRule{
		{Group: group, Kind: "Widget", Ready: `self.status.phase == "Up"`, Degraded: `self.status.phase == "Down"`, Message: `"it is " + self.status.phase`},
		{Kind: "Service", SkipStatus: true},
	}
	run := must(w.ApplyTree(t.Context(), "shop", tree, ApplyOptions{}))(t)
	w.ends(run, ac.Instantiated)
	const widget = "web/c1/w+Widget"

	w.kube.Patch("Widget."+group, "w", `{"status":{"phase":"Down"}}`)
	s := w.sees(run.ID, "the widget to be down", func(s sights) bool { return s[widget].Health == ac.Degraded })
	if got := s[widget]; !strings.HasSuffix(got.Message, "it is Down") || string(got.Objects[0].Status) != `{"phase":"Down"}` {
		t.Errorf("the widget is %s", got.Encode())
	}

	w.kube.Patch("Widget."+group, "w", `{"status":{"phase":"Up","log":"`+strings.Repeat("x", 100_000)+`"}}`)
	s = w.ready(run)
	if got := s[widget]; !got.Objects[0].Truncated || len(got.Encode()) > 1000 || s["web/c1/quiet+Service"].Objects != nil {
		t.Errorf("a large status should be cut, and the Service's left out:\n%v", s)
	}
}

func TestAnUnreachableClusterIsNeverAStaleGreen(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	run := w.apply("shop", app("web", "c1,c2", te.Service("a")))
	w.ready(run)
	before := time.Now()
	w.relay.Down()
	s := w.becomes(run.ID, "", ac.Unknown, ac.ReasonUnreachable)
	if got := s["web/c1/a+Service"]; got.LastSeenTime.Before(before) || got.Objects != nil || s["web/c2"].Health != ac.Ready {
		t.Errorf("c1 should have only the time last seen:\n%v", s)
	}

	// Neither is a server that has stopped, and its successor sees what happened meanwhile.
	w.stop()
	if s := w.becomes(run.ID, "web/c2", ac.Unknown, ac.ReasonNotObserved); s["web/c2"].LastSeenTime.IsZero() {
		t.Errorf("with no server:\n%v", s)
	}
	w.kubes["c2"].Delete("Service", "a")
	w.relay.Up()
	w.start()
	w.sees(run.ID, "both clusters", func(s sights) bool {
		if s["web/c2"].Health == ac.Ready {
			t.Errorf("a stale green:\n%v", s)
		}
		return s["web/c1"].Health == ac.Ready && s["web/c2"].Reason == ac.ReasonMissing
	})
	if got := w.eventReasons(); !slices.Contains(got, "Lost") {
		t.Errorf("the events are %v", got)
	}
}

func TestAClusterThatComesBackUnderNewCredentialsIsSeenAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	run := w.apply("shop", web("c1", "a=1"))
	w.ready(run)
	w.relay.Down()
	w.becomes(run.ID, "", ac.Unknown, ac.ReasonUnreachable)
	te.NewRelay(t, te.Clusters(t)[0]).WriteKubeconfig(w.dir, "c1")
	w.ready(run)
}

// version is how often a key has been written.
func (w *world) version(key string) int64 {
	w.Helper()
	return must(w.etcd.Client.Get(w.Context(), key))(w).Kvs[0].Version
}

// Other tests would stretch its outages beyond a flap, so this one is not parallel.
func TestAFlappingLinkIsDebounced(t *testing.T) {
	w := newWorld(t)
	open := watches(w.relay)
	run := w.apply("shop", web("c1", "still=1 probe=1"))
	w.ready(run)
	still := ac.Path{App: "web", Cluster: "c1", Resource: "still+ConfigMap"}.ObservedKey(run.ID)

	// The two share a watch, so it is back when a change to the probe shows.
	drifted := 0
	for range 3 {
		w.counts("watches", open, 1)
		before, began := w.version(still), time.Now()
		w.relay.Down()
		w.counts("watches", open, 0)
		w.relay.Up()
		drifted = 1 - drifted
		w.kube.Patch("ConfigMap", "probe", fmt.Sprintf(`{"data":{"key":"%d"}}`, 1+drifted))
		w.sees(run.ID, "the change to the probe", func(s sights) bool { return s.counts().Drifted == drifted && s.counts().Unknown == 0 })
		// A longer outage is rightly told. The cluster package tests that border in virtual time.
		if took, writes := time.Since(began), w.version(still)-before; took < 3*time.Second && writes > 0 {
			t.Errorf("in an outage of %v, an object that never changed was written %d times", took, writes)
		}
	}
}

func TestAChattyObjectIsDebounced(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	run := w.apply("shop", app("web", "c1", te.CRD(group), te.Widget(group, "w"), te.ConfigMap("still", "1")))
	w.ready(run)
	key := func(resource string) string {
		return ac.Path{App: "web", Cluster: "c1", Resource: resource}.ObservedKey(run.ID)
	}
	still := w.version(key("still+ConfigMap"))
	chatty, began := w.version(key("w+Widget")), time.Now()
	const changes = 200
	for i := range changes {
		w.kube.Patch("Widget."+group, "w", fmt.Sprintf(`{"status":{"beat":%d}}`, i+1))
	}
	w.sees(run.ID, "the last beat", func(s sights) bool {
		return strings.Contains(s["web/c1/w+Widget"].Encode(), fmt.Sprintf(`"beat":%d`, changes))
	})
	// Four go at once, and then one in three seconds.
	if writes := w.version(key("w+Widget")) - chatty; writes > 4+int64(time.Since(began)/(3*time.Second)) {
		t.Errorf("%d changes in %v cost %d writes", changes, time.Since(began), writes)
	}
	if writes := w.version(key("still+ConfigMap")) - still; writes > 0 {
		t.Errorf("an object that never changed was written %d times", writes)
	}
}

func TestAWatchWhoseRevisionWasCompactedListsAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// The first watch hears nothing, and then that its revision is gone.
	compact := make(chan struct{})
	var first atomic.Bool
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if !r.URL.Query().Has("watch") || first.Swap(true) {
			next.ServeHTTP(rw, r)
			return
		}
		_ = http.NewResponseController(rw).Flush()
		select {
		case <-compact:
			_, _ = fmt.Fprintln(rw, `{"type":"ERROR","object":{"kind":"Status","apiVersion":"v1","reason":"Expired","code":410}}`)
		case <-r.Context().Done():
		}
	})
	id := w.installed(web("c1", "edited=1 deleted=1 same=1"))
	w.sees(id, "the first list", func(s sights) bool { return s[""].Run == 1 })
	w.kube.Patch("ConfigMap", "edited", `{"data":{"key":"2"}}`)
	w.kube.Delete("ConfigMap", "deleted")
	close(compact)
	w.sees(id, "what was missed", func(s sights) bool {
		return s["web/c1/edited+ConfigMap"].Drift == ac.Changed && s["web/c1/deleted+ConfigMap"].Drift == ac.Missing &&
			s["web/c1/same+ConfigMap"].Health == ac.Ready
	})
}

func TestLineagesShareOneWatchPerKindAndLeaveNone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	open := watches(w.relay)
	var runs []Context
	for _, name := range []string{"a", "b", "c"} {
		runs = append(runs, w.apply(name, app("web", "c1", te.ConfigMap(name, "1"), te.Deployment(name, 1))))
	}
	for _, run := range runs {
		w.ready(run)
	}
	w.counts("watches: ConfigMaps, Deployments and Pods", open, 3)

	for _, run := range runs {
		w.ends(w.uninstall(run.ID), ac.Terminated)
	}
	w.counts("watches", open, 0)
	te.Eventually(t, "the live status to go", func() error {
		if left := fmt.Sprint(w.keys("/")); strings.Contains(left, "/observe/") || strings.Contains(left, "/observed/:") {
			return errors.New(left)
		}
		return nil
	})
}

func TestAWriteUsesWhatTheWatchHasSeen(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.ready(w.apply("shop", web("c1", "changed=1 dropped=1")))
	before := len(w.relay.Requests())
	w.ends(w.apply("shop", web("c1", "changed=2")), ac.Instantiated)
	for _, r := range w.relay.Requests()[before:] {
		if !r.IsWrite() && strings.Contains(r.Path, "/configmaps/") {
			t.Errorf("it read %s", r.Path)
		}
	}
	w.holds("c1", "changed=2")
}

func TestAWatchThatHangsBlocksNoApply(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Query().Has("labelSelector") {
			<-r.Context().Done()
			return
		}
		next.ServeHTTP(rw, r)
	})
	id := w.installed(web("c1", "a=1"))
	w.becomes(id, "", ac.Unknown, ac.ReasonTimeout)
	w.ends(w.uninstall(id), ac.Terminated)
}

func TestCredentialsLimitedToOneNamespaceAreObservedToo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useAccount("tenant")
	run := w.apply("shop", app("web", "c1", te.ConfigMap("a", "1"), failing(te.Deployment("web", 1))))
	w.becomes(run.ID, "", ac.Degraded, "CrashLoopBackOff")
	w.kube.Delete("ConfigMap", "a")
	w.becomes(run.ID, "web/c1/a+ConfigMap", ac.Degraded, ac.ReasonMissing)
}

func TestAFinishedJobThatItsTTLRemovesIsNoDriftAndDoesNotRunAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	job := func(name string) string { return te.Job(name, "work") + "  ttlSecondsAfterFinished: 0\n" }
	gone := func(name string) {
		te.Eventually(t, "the Job to be cleared away", func() error {
			if w.kube.Get("Job.batch", name) != nil {
				return errors.New("it is there")
			}
			return nil
		})
	}
	// An earlier Job makes sure that the kind's watch is up before this one is made.
	keeper := te.Job("keeper", "work")
	w.ready(w.apply("shop", correcting(app("web", "c1", keeper))))
	jobs := correcting(app("web", "c1", keeper, job("seen")))
	run := w.apply("shop", jobs)
	w.ready(run)
	gone("seen")

	w.stop()
	w.start()
	w.ready(w.apply("shop", jobs))

	// With no watch, nobody sees how the next one ends.
	w.stop()
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Query().Has("labelSelector") {
			answer(rw, http.StatusServiceUnavailable, "not now")
		} else {
			next.ServeHTTP(rw, r)
		}
	})
	w.start()
	other := w.apply("other", correcting(app("web", "c1", job("missed"))))
	w.ends(other, ac.Instantiated)
	gone("missed")
	w.relay.Intercept(nil)
	if s := w.becomes(other.ID, "", ac.Unknown, ac.ReasonResultMissed); s[""].Counts.Drifted > 0 {
		t.Errorf("it counts as drift:\n%v", s)
	}
	w.becomes(run.ID, "web/c1/seen+Job", ac.Ready, "Completed")
	if got := w.writes(); len(got) != 3 {
		t.Errorf("each Job should be sent once: %v", got)
	}
}

func TestNoSecretValueIsObserved(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const ours, theirs = "our-own-password", "what-kubectl-applied"
	group := w.ns + ".example.com"
	w.kube.Create(te.WithMetadata(te.Bare("Secret", "login")+"stringData: {other: "+theirs+"}\n",
		`annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"other":"`+theirs+`"}}'}`))
	id := w.installed(app("web", "c1", te.CRD(group), te.Secret("login", ours), te.Widget(group, "w")))

	w.kube.Patch("Widget."+group, "w", fmt.Sprintf(`{"status":{"url":"db://admin:%[1]s@host","conditions":[
		{"type":"Stalled","status":"True","reason":"Login","message":"%[1]s was refused"}]}}`, ours))
	w.kube.Patch("Secret", "login", `{"stringData":{"key":"`+theirs+`"}}`)
	w.sees(id, "the echo and the edit", func(s sights) bool { return s[""].Health == ac.Degraded && s.counts().Drifted == 1 })

	stored := w.keys("/")
	delete(stored, id.Key()+"app/web/cluster/c1/resource/login+Secret/") // the manifest
	shown := fmt.Sprint(stored, w.logText())
	for _, value := range []string{ours, theirs} {
		if strings.Contains(shown, value) || strings.Contains(shown, base64.StdEncoding.EncodeToString([]byte(value))) {
			t.Errorf("%q shows in %s", value, shown)
		}
	}
	if !strings.Contains(shown, "was refused") || !strings.Contains(shown, "secretStatuses") {
		t.Errorf("the statuses were not collected: %s", shown)
	}
}

func TestTheEventLogIsBounded(t *testing.T) {
	t.Parallel()
	w := newIdleWorld(t)
	id := w.write(web("c1", "a=1"))
	for range 40 {
		w.install(id)
		w.uninstall(id)
	}
	events := must(w.Events(t.Context(), string(id)))(t)
	if len(events) != 50 || !strings.HasSuffix(events[0].Message, "run 31") || !strings.HasSuffix(events[49].Message, "run 80") {
		t.Errorf("%d events are kept: %v", len(events), events)
	}
}

func TestAClusterThatIsNamedLikeTheObserversKeysKeepsItsBranch(t *testing.T) {
	t.Parallel()
	w := newIdleWorld(t)
	w.addCluster("observed", w.relays["c2"])
	w.start()
	w.label("observed", "tier=edge")
	run := w.deployed(sized)
	w.ready(run)
	if branch := run.ID.Key() + "script/web/observed/"; w.keys(branch)[branch] == "" {
		t.Errorf("%s is gone", branch)
	}
}

func TestAResourceThatWaitsItsTurnIsCountedButHasNoRecord(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	held := w.hold(w.relay, http.MethodPatch, "a")
	run := w.apply("shop", app("web", "c1", te.ConfigMap("a", "1")))
	s := w.becomes(run.ID, "", ac.Progressing, ac.ReasonNotApplied)
	key := ac.Path{App: "web", Cluster: "c1", Resource: "a+ConfigMap"}.ObservedKey(run.ID)
	// A cluster that is slow to answer has it stored as Unknown first. This state must never be what creates the record.
	stored := must(w.etcd.Client.Get(t.Context(), key))(t).Kvs
	if s[""].Counts.Progressing != 1 || len(stored) > 0 && stored[0].Version == 1 {
		t.Errorf("while it waits:\n%v", s)
	}
	waiting := ac.Query{Resource: "a+ConfigMap", Healths: []ac.Health{ac.Progressing}}
	if found := must(w.contexts.Query(t.Context(), run.ID, waiting))(t).Entries; len(found) != 1 || found[0].Observed.Reason != ac.ReasonNotApplied {
		t.Errorf("a query for what is Progressing finds %v", found)
	}
	held.open()
	if w.ready(run); len(w.keys(key)) != 1 {
		t.Error("it has no record once it is applied")
	}
}

func TestAFlushThatIsSentInPartsLosesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.relay.Down()
	const apps, each = 40, 50 // with their compatibility keys, twice what the observer gathers
	var tree []ac.App
	for i := range apps {
		var manifests []string
		for j := range each {
			manifests = append(manifests, te.ConfigMap(fmt.Sprint("a", i, "-", j), "1"))
		}
		tree = append(tree, app(fmt.Sprint("app", i), "c1", manifests...))
	}
	id := w.write(tree...)
	w.install(id)
	s := w.sees(id, "all to be unreachable", func(s sights) bool {
		return s[""].Reason == ac.ReasonUnreachable && s[""].Counts.Unknown == apps*each
	})
	if want := 1 + 2*apps + apps*each; len(s) != want {
		t.Errorf("the root was written with %d records, want %d", len(s), want)
	}
	lost := slices.DeleteFunc(must(w.Events(t.Context(), string(id)))(t), func(e Event) bool { return e.Reason != "Lost" })
	if len(lost) != 1 {
		t.Errorf("the cluster's loss has %d events, want 1", len(lost))
	}
}
