package rsync

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// contents is the ConfigMaps that a test made on a cluster, as "a=1 b=2".
func (w *world) contents(name string) string {
	w.Helper()
	var pairs []string
	for _, u := range w.kubes[name].List("ConfigMap", "") {
		if value, ok, _ := unstructured.NestedString(u.Object, "data", "key"); ok {
			pairs = append(pairs, u.GetName()+"="+value)
		}
	}
	return strings.Join(pairs, " ")
}

func (w *world) holds(name, want string) {
	w.Helper()
	if got := w.contents(name); got != want {
		w.Errorf("%s holds %q, want %q", name, got, want)
	} else if w.letRequestsLand() {
		if got := w.contents(name); got != want {
			w.Errorf("%s held %q, and a moment later %q", name, want, got)
		}
	}
}

// configMaps turns "a=1 b=2" into manifests.
func configMaps(contents string) []string {
	var manifests []string
	for pair := range strings.FieldsSeq(contents) {
		name, value, _ := strings.Cut(pair, "=")
		manifests = append(manifests, te.ConfigMap(name, value))
	}
	return manifests
}

func web(clusters, contents string) ac.App { return app("web", clusters, configMaps(contents)...) }

func refused(t *testing.T, text string) func(Context, error) {
	return func(_ Context, err error) {
		t.Helper()
		if !errors.Is(err, ErrRefused) || !strings.Contains(err.Error(), text) {
			t.Errorf("got %v, want a refusal with %q", err, text)
		}
	}
}

func TestAnUpdateSendsOnlyWhatChangedAndPrunesLast(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	first := w.apply("shop", web("c1,c2", "same=1 changed=1 dropped=1"))
	w.ends(first, ac.Instantiated)
	sent := len(w.writes())

	second := w.apply("shop", web("c1,c3", "same=1 changed=2 added=1"))
	s := w.ends(second, ac.Instantiated)
	if got := w.writes()[sent:]; len(got) != 3 || got[2] != "DELETE dropped" {
		t.Errorf("the writes were %v", got)
	}
	w.holds("c1", "added=1 changed=2 same=1")
	w.holds("c2", "")
	w.holds("c3", "added=1 changed=2 same=1")
	w.expect(s, "web/c1/dropped+ConfigMap", ac.Deleted, "")
	w.expect(s, "web/c2/same+ConfigMap", ac.Deleted, "")
	if old := must(w.Get(t.Context(), string(first.ID)))(t); old.Status.State != ac.Updated || second.Revision != 2 {
		t.Errorf("the old context is %+v, and the new one revision %d", old, second.Revision)
	}
	if label := w.kube.Get("ConfigMap", "added").GetLabels()[cluster.TrackingLabel]; label != string(first.ID)+"-web" {
		t.Errorf("the label is %s, not that of the first context", label)
	}

	again := w.apply("shop", web("c3,c1", "same=1 changed=2 added=1"))
	w.ends(again, ac.Instantiated)
	if again.ID != second.ID || len(w.writes()) != sent+3 {
		t.Errorf("an unchanged apply made %+v, and the writes %v", again, w.writes()[sent+3:])
	}
}

func TestAnUpdateRestartsNoOtherPod(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	pods := func(name string) (uids []string) {
		te.Eventually(t, "one pod of "+name, func() error {
			uids = nil
			for _, pod := range w.kube.List("Pod", "app="+name) {
				uids = append(uids, string(pod.GetUID()))
			}
			if len(uids) != 1 {
				return fmt.Errorf("there are %d", len(uids))
			}
			return nil
		})
		return uids
	}
	w.ends(w.apply("shop", app("web", "c1", te.Deployment("stays", 1), te.Deployment("changes", 1))), ac.Instantiated)
	stays, changes := pods("stays"), pods("changes")

	// The one that stays even moves to another app, which changes its own label.
	w.ends(w.apply("shop",
		app("web", "c1", strings.Replace(te.Deployment("changes", 1), "app:1", "app:2", 1)),
		app("other", "c1", te.Deployment("stays", 1)),
	), ac.Instantiated)
	te.Eventually(t, "the changed pod to be replaced", func() error {
		if slices.Equal(pods("changes"), changes) {
			return errors.New("it is the same")
		}
		return nil
	})
	if now, sets := pods("stays"), w.kube.List("ReplicaSet.apps", "app=stays"); !slices.Equal(now, stays) || len(sets) != 1 {
		t.Errorf("the other pod was %v, and is %v, with %d replica sets", stays, now, len(sets))
	}
}

func TestAFailedUpdatePrunesNothingAndCanBeRolledBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(c *Config) { c.Dialect = ac.DialectEMCO })
	ctx := t.Context()
	w.ends(w.apply("shop", web("c1", "old=1")), ac.Instantiated)
	refused(t, "no earlier revision")(w.Rollback(ctx, "shop", RollbackOptions{}))
	var failed Context
	for _, contents := range []string{"new=1", "new=2"} {
		failed = w.apply("shop", app("web", "c1", append(configMaps(contents), te.Deployment("web", -1))...))
		w.expect(w.ends(failed, ac.Failed), "web/c1/old+ConfigMap", ac.Pending, ac.ReasonDependencyFailed)
	}
	w.holds("c1", "new=2 old=1")
	if stored := w.keys(failed.ID.Key())[ac.Path{}.StatusKey(failed.ID)]; !strings.Contains(stored, `"InstantiateFailed"`) {
		t.Errorf("in EMCO's dialect the status is %s", stored)
	}
	if current := must(w.Get(ctx, "shop"))(t); current.ID != failed.ID {
		t.Errorf("the failed update's target should be current, not %+v", current)
	}

	// It goes back past the failed revision, to the last one that worked.
	w.ends(must(w.Rollback(ctx, "shop", RollbackOptions{}))(t), ac.Instantiated)
	w.holds("c1", "old=1")
	var history []string
	for _, r := range must(w.History(ctx, "shop"))(t) {
		history = append(history, fmt.Sprint(r.Revision, " ", r.Status.State, " ", r.RollbackTo))
	}
	if want := []string{"1 Instantiated 0", "2 Failed 0", "3 Failed 0", "4 Instantiated 1"}; !slices.Equal(history, want) {
		t.Errorf("the history is %v, want %v", history, want)
	}

	w.ends(must(w.Rollback(ctx, "shop", RollbackOptions{To: 2}))(t), ac.Failed)
	w.holds("c1", "new=1 old=1")
	refused(t, "revisions 1 to 5 are kept")(w.Rollback(ctx, "shop", RollbackOptions{To: 9}))
}

func TestARefusedUpdateChangesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ctx := t.Context()
	w.ends(must(w.ApplyTree(ctx, "shop", w.tree(web("c1", "a=1")), ApplyOptions{IfRevision: new(int64(0))}))(t), ac.Instantiated)
	before := w.records()

	refused(t, "is at revision 1, not 0")(w.ApplyTree(ctx, "shop", w.tree(web("c1", "a=2")), ApplyOptions{IfRevision: new(int64(0))}))
	refused(t, "is at revision 1, not 2")(w.Rollback(ctx, "shop", RollbackOptions{To: 1, IfRevision: new(int64(2))}))
	if _, err := w.ApplyTree(ctx, "shop", w.tree(web("c1", "")), ApplyOptions{}); !errors.Is(err, ErrInvalid) {
		t.Errorf("a tree with nothing in it gave %v", err)
	}
	_, err := w.ApplyTree(ctx, "shop", w.tree(web("c1", "a=2"), web("c2", "a=2")), ApplyOptions{})
	if _, ok := errors.AsType[*ac.MalformedError](err); !ok {
		t.Errorf("a tree with one app twice gave %v", err)
	}
	te.Eventually(t, "etcd to be as it was", func() error {
		if after := w.records(); after != before {
			return fmt.Errorf("it held\n%s\nand holds\n%s", before, after)
		}
		return nil
	})
}

func TestOfPipelinesThatRaceOneWins(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.ends(w.apply("shop", web("c1", "a=0")), ac.Instantiated)
	won := make(chan int, 6)
	var pipelines sync.WaitGroup
	for i := 1; i <= cap(won); i++ {
		pipelines.Go(func() {
			_, err := w.ApplyTree(t.Context(), "shop", w.tree(web("c1", fmt.Sprint("a=", i))), ApplyOptions{IfRevision: new(int64(1))})
			if err == nil {
				won <- i
			} else if !errors.Is(err, ErrRefused) {
				t.Error(err)
			}
		})
	}
	pipelines.Wait()
	if len(won) != 1 {
		t.Fatalf("%d pipelines won", len(won))
	}
	w.ends(must(w.Get(t.Context(), "shop"))(t), ac.Instantiated)
	w.holds("c1", fmt.Sprint("a=", <-won))
}

func TestAClusterThatWasOfflineGoesStraightToTheNewest(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.ends(w.apply("shop", web("c1,c2", "a=1 first=1")), ac.Instantiated)
	sent := len(w.writes())
	w.relay.Down()

	var runs []Context
	for _, contents := range []string{"a=2 second=1", "a=3 third=1", "a=4"} {
		runs = append(runs, w.apply("shop", web("c1,c2", contents)))
		w.shows(runs[len(runs)-1].ID, "web/c2", ac.Instantiated, "")
		w.holds("c2", contents)
	}
	for i, want := range []ac.State{ac.Updated, ac.Updating, ac.Instantiating} {
		if got := must(w.contexts.Status(t.Context(), runs[i].ID))(t); got.State != want {
			t.Errorf("revision %d is %s, want %s", i+2, got.State, want)
		}
	}

	w.relay.Up()
	w.ends(runs[2], ac.Instantiated)
	w.holds("c1", "a=4")
	if got := w.writes()[sent:]; !slices.Equal(got, []string{"PATCH a", "DELETE first"}) {
		t.Errorf("the writes were %v", got)
	}
}

func TestAnUpdateSupersedesOneThatIsRunning(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.ends(w.apply("shop", web("c1", "a=1")), ac.Instantiated)
	write := w.hold(w.relay, http.MethodPatch, "a")
	w.apply("shop", app("web", "c1", te.ConfigMap("a", "2"), te.Service("never")))
	w.await(write.reached, "the second revision's write")

	// The object still has what the third wants, and is about to lose it.
	run := w.apply("shop", web("c1", "a=1"))
	w.shows(run.ID, "", ac.Instantiating, ac.ReasonDraining)
	write.open()
	w.ends(run, ac.Instantiated)
	w.holds("c1", "a=1")
	if slices.Contains(w.writes(), "PATCH never") {
		t.Errorf("the superseded run went on: %v", w.writes())
	}
}

func TestEMCOsUpdateAndRollback(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ctx := t.Context()
	write := func(id ac.ID, apps ...ac.App) ac.ID {
		tree := w.tree(apps...)
		tree.ID, tree.StatusID = id, "1"
		return must(w.contexts.Create(ctx, tree))(t)
	}
	stored := func(want map[string]string) {
		t.Helper()
		keys := w.keys("/context/")
		for key, value := range want {
			if got := keys["/context/"+key]; !strings.HasPrefix(got, value) {
				t.Errorf("%s is %s, want %s", key, got, value)
			}
		}
	}
	const web1, db2 = "1/app/web/cluster/c1/", "1/app/db/cluster/c2/"
	w.ends(w.install(write("1", web("c1", "a=1 old=1"))), ac.Instantiated)

	w.ends(must(w.Update(ctx, "1", write("2", web("c1", "a=2"), app("db", "c2", te.ConfigMap("new", "1")))))(t), ac.Instantiated)
	w.holds("c1", "a=2")
	stored(map[string]string{
		"1/status/": `{"Status":"Updated"`, "2/status/": `{"Status":"Instantiated"`,
		web1 + "reference/":                       `"2"`,
		web1 + "resource/a+ConfigMap/":            `"apiVersion: v1`,
		web1 + "resource/a+ConfigMap/reference/":  `"2"`,
		web1 + "resource/old+ConfigMap/status/":   `{"Status":"Deleted"}`,
		db2:                                       `"c2"`,
		db2 + "resource/new+ConfigMap/":           `"nil"`,
		db2 + "resource/new+ConfigMap/status/":    `{"Status":"Applied"}`,
		db2 + "resource/new+ConfigMap/reference/": `"2"`,
	})

	w.ends(must(w.Update(ctx, "2", "1"))(t), ac.Instantiated)
	w.holds("c1", "a=1 old=1")
	w.holds("c2", "")
	stored(map[string]string{
		"2/status/":                              `{"Status":"Updated"`,
		web1 + "resource/a+ConfigMap/reference/": `"1"`,
		web1 + "resource/old+ConfigMap/status/":  `{"Status":"Applied"}`,
		db2 + "resource/new+ConfigMap/status/":   `{"Status":"Deleted"}`,
	})

	for range 2 {
		if got := w.uninstall("2"); got.Status.State != ac.Terminated {
			t.Errorf("uninstalling the replaced context gave %+v", got)
		}
	}
	w.holds("c1", "a=1 old=1")

	stranger := w.installed(web("c3", "theirs=1"))
	refused(t, "belongs to lineage")(w.Update(ctx, "1", stranger))
	w.ends(w.uninstall("1"), ac.Terminated)
	w.holds("c1", "")
}

func TestWhatTheOriginalInstalledCanBeUpdated(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	old := w.recorded("b-installed")
	for name, app := range map[string]string{"db-config": "db", "web-config": "web"} {
		w.kube.Create(te.WithMetadata(te.ConfigMap(name, "1"), "labels: {emco/deployment-id: 1001-"+app+"}"))
	}
	// What moves to another app still has its old app's label.
	next := w.write(app("moved", "lab+c1", te.ConfigMap("web-config", "2")))
	w.ends(must(w.Update(t.Context(), old, next))(t), ac.Instantiated)
	w.holds("c1", "web-config=2")
	w.ends(w.uninstall(next), ac.Terminated)
	w.holds("c1", "")
}

func TestOnlyTheLastRevisionsAndTheirManifestsAreKept(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	contents := func(revision int) string {
		// One manifest never changes, one always does, and one comes back just before it would go.
		if revision == 1 || revision == DefaultKeepRevisions+1 {
			return fmt.Sprintf("a=%d rare=1 same=1", revision)
		}
		return fmt.Sprintf("a=%d same=1", revision)
	}
	const last = DefaultKeepRevisions + 3
	for revision := 1; revision <= last; revision++ {
		w.ends(w.apply("shop", web("c1,c2", contents(revision))), ac.Instantiated)
	}

	history := must(w.History(t.Context(), "shop"))(t)
	roots := 0
	for key := range w.keys("/context/") {
		if strings.Count(key, "/") == 3 {
			roots++
		}
	}
	if manifests := len(w.keys(ac.ManifestPrefix)); len(history) != 10 || history[0].Revision != 4 || roots != 10 || manifests != 10+2 {
		t.Errorf("%d revisions from %d on are kept, with %d contexts and %d manifests", len(history), history[0].Revision, roots, manifests)
	}
	for _, revision := range history {
		must(w.contexts.Load(t.Context(), revision.ID))(t)
	}
	w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{To: 4}))(t), ac.Instantiated)
	w.holds("c2", contents(4))

	w.ends(must(w.Uninstall(t.Context(), "shop", UninstallOptions{}))(t), ac.Terminated)
	must(w, w.Delete(t.Context(), "shop"))(t)
	w.leavesNoKey()
}

func TestAForcedUninstallEndsAndRecordsWhatItLeft(t *testing.T) {
	t.Parallel()
	w := newWorld(t, shortForce)
	id := w.installed(app("web", "c1,c2", te.ConfigMap("plain", "1"), te.WithMetadata(te.ConfigMap("held", "1"), "finalizers: [example.com/hold]")))
	w.relays["c2"].Down()
	w.uninstall(id)
	w.until(id, "both to be stuck", func(s statuses) bool {
		return s["web/c1"].Reason == ac.ReasonWaiting && s["web/c2"].Reason == ac.ReasonUnreachable
	})

	s := w.ends(must(w.Uninstall(t.Context(), string(id), UninstallOptions{Force: true}))(t), ac.Terminated)
	w.expect(s, "", ac.Terminated, ac.ReasonAbandoned)
	w.expect(s, "web/c1/plain+ConfigMap", ac.Deleted, "")
	w.expect(s, "web/c1/held+ConfigMap", ac.Deleted, ac.ReasonAbandoned, "ConfigMap "+w.ns+"/held", "example.com/hold")
	w.expect(s, "web/c2/plain+ConfigMap", ac.Deleted, ac.ReasonAbandoned, "ConfigMap "+w.ns+"/plain", "connection refused")
	if held := w.kube.Get("ConfigMap", "held"); held == nil || len(held.GetFinalizers()) != 1 {
		t.Errorf("the finalizer must not be stripped: %v", held)
	}
	must(id, w.Delete(t.Context(), string(id)))(t)
}
