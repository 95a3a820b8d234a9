package rsync

import (
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// These are histories that leave something behind: an old name, a dead owner, an
// object that was never made. None may lose an object, or jam its lineage.

func TestRenamingAClusterDeletesNothing(t *testing.T) {
	t.Parallel()
	for name, steps := range map[string][]string{"at once": {"paris"}, "by way of both names": {"c1,paris", "paris"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			w.addCluster("paris", w.relay)
			w.ends(w.apply("shop", web("c1", "a=1")), ac.Instantiated)
			var s statuses
			for _, clusters := range steps {
				s = w.ends(w.apply("shop", web(clusters, "a=1")), ac.Instantiated)
			}
			w.expect(s, "web/c1/a+ConfigMap", ac.Deleted, ac.ReasonKept, "wanted on paris")
			if got := strings.Join(w.writes(), " "); strings.Contains(got, "DELETE") {
				t.Errorf("the writes were %s", got)
			}
			w.ends(w.uninstall("shop"), ac.Terminated)
			w.holds("c1", "")
		})
	}
}

func TestARenameThatFailsLeaksNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.addCluster("paris", w.relay)
	w.ends(w.apply("shop", web("c1", "a=1")), ac.Instantiated)
	w.ends(w.apply("shop", app("web", "paris", te.Deployment("bad", -1), te.ConfigMap("a", "1"))), ac.Failed)
	w.ends(w.uninstall("shop"), ac.Terminated)
	w.holds("c1", "")
}

func TestAnObjectThatMovesToAnotherAPIGroupIsNotPruned(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// Events are the one kind that today's clusters still serve in two groups.
	const shared = `kind: Event, metadata: {name: e}, eventTime: "2020-01-01T00:00:00.000000Z", type: Normal, reason: R, action: A, reportingInstance: i`
	about := "{kind: Pod, name: p, namespace: " + w.ns + "}"
	w.ends(w.apply("shop", app("web", "c1", "{apiVersion: v1, "+shared+", reportingComponent: example.com/c, involvedObject: "+about+"}")), ac.Instantiated)
	w.ends(w.apply("shop", app("web", "c1", "{apiVersion: events.k8s.io/v1, "+shared+", reportingController: example.com/c, regarding: "+about+"}")), ac.Instantiated)
	w.present("Event", "e")
	w.ends(w.uninstall("shop"), ac.Terminated)
	w.absent("Event", "e")
}

func TestAnOwnerThatIsGoneHoldsNothing(t *testing.T) {
	t.Parallel()
	ends := map[string]func(*world, ac.ID){
		"uninstalled by force": func(w *world, id ac.ID) {
			w.relay.Down()
			w.ends(must(w.Uninstall(w.Context(), string(id), UninstallOptions{Force: true}))(w), ac.Terminated)
			w.relay.Up()
		},
		"deleted by its orchestrator": func(w *world, id ac.ID) { must(id, w.contexts.Delete(w.Context(), id))(w) },
	}
	for name, end := range ends {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			dead := w.installed(web("c1", "shared=1 taken=1 adopted=1"))
			sharer := w.installed(web("c1", "shared=1"))
			end(w, dead)

			taker := app("taker", "c1", te.ConfigMap("taken", "2"))
			taker.Policy.TakeOver = true
			heir := w.installed(taker, web("c1", "adopted=2"))
			w.holds("c1", "adopted=2 shared=1 taken=2")
			w.ends(w.uninstall(heir), ac.Terminated)
			w.ends(w.uninstall(sharer), ac.Terminated)
			w.holds("c1", "adopted=2")
		})
	}
}

func TestAnObjectThatWeMayNotEvenLookAtCanBeDropped(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.useAccount("tenant")
	w.ends(w.apply("shop", app("web", "c1", te.ConfigMap("a", "1"), te.WithMetadata(te.Secret("s", "1"), "namespace: default"))), ac.Failed)
	if s := w.ends(w.apply("shop", web("c1", "a=1")), ac.Instantiated); s[""].Counts.Deleted > 0 {
		t.Errorf("what was never made counts as pruned:\n%v", s)
	}
	w.ends(w.uninstall("shop"), ac.Terminated)
}

func TestOurLabelAloneMakesNothingOurs(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	first := w.installed(web("c1", "a=1"))
	w.kube.Create(te.WithMetadata(te.ConfigMap("copied", "1"), "labels: {emco/deployment-id: "+string(first)+"-web}"))
	second := w.write(web("c1", "a=1 copied=1"))
	w.ends(must(w.Update(t.Context(), first, second))(t), ac.Instantiated)
	w.ends(w.uninstall(second), ac.Terminated)
	w.holds("c1", "copied=1")
}

func TestADroppedNamespaceStaysOursWhileItHoldsWhatIsWanted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	namespace := w.ns + "-own"
	inside := te.WithMetadata(te.ConfigMap("a", "1"), "namespace: "+namespace)
	w.ends(w.apply("shop", app("web", "c1", te.Bare("Namespace", namespace), inside)), ac.Instantiated)
	s := w.ends(w.apply("shop", app("web", "c1", inside)), ac.Instantiated)
	w.expect(s, "web/c1/"+namespace+"+Namespace", ac.Deleted, ac.ReasonKept, "which is wanted")
	w.ends(w.uninstall("shop"), ac.Terminated)
	if w.kube.In("").Get("Namespace", namespace) != nil {
		t.Error("the namespace has leaked")
	}
}

func TestAnEarlierRunsPruneIsNotReportedAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.ends(w.apply("shop", web("c1,c2", "a=1 b=1")), ac.Instantiated)
	w.ends(w.apply("shop", web("c1", "a=1")), ac.Instantiated)
	w.ends(w.apply("shop", web("c1", "a=1")), ac.Instantiated)
	if s := w.until(must(w.Get(t.Context(), "shop"))(t).ID, "a report", func(statuses) bool { return true }); len(s) != 4 || s[""].Counts.Total() != 1 {
		t.Errorf("only one resource is left to speak of:\n%v", s)
	}
}

func TestARetryReachesAFailureWhileAnotherClusterIsOffline(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.relays["c2"].Down()
	var allowed atomic.Bool
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch && !allowed.Load() {
			answer(rw, http.StatusForbidden, "not yet")
		} else {
			next.ServeHTTP(rw, r)
		}
	})
	run := w.apply("shop", web("c1,c2", "a=1"))
	w.shows(run.ID, "", ac.Instantiating, ac.ReasonDenied)
	allowed.Store(true)
	must(w.Retry(t.Context(), "shop"))(t)
	w.shows(run.ID, "web/c1", ac.Instantiated, "")
}

// byOriginal makes a tree look as if the original rsync had installed it.
func (w *world) byOriginal(a ac.App) ac.ID {
	id := w.write(a)
	w.put(ac.Path{}.StatusKey(id), `{"Status":"Instantiated"}`)
	return id
}

func TestTheOriginalsHooksAreNotPassedOver(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	a := web("c1", "a=1")
	a.Clusters[0].Hooks = map[string][]ac.Resource{
		"pre-install": {{Name: "hook+ConfigMap", Manifest: te.ConfigMap("hook", "1")}},
		"pre-delete":  {{Name: "backup+Job", Manifest: te.Job("backup", "dump")}},
	}
	id := w.byOriginal(a)
	for _, name := range []string{"a", "hook"} {
		w.kube.Create(te.WithMetadata(te.ConfigMap(name, "1"), "labels: {emco/deployment-id: "+string(id)+"-web}"))
	}
	w.ends(w.uninstall(id), ac.Terminated)
	w.holds("c1", "")
	w.absent("Job.batch", "backup")
	if writes := w.writes(); len(writes) < 2 || writes[0] != "PATCH backup" || writes[1] != "DELETE a" {
		t.Errorf("the backup should have come before the deletions: %q", writes)
	}
}

func TestATreeThatWouldJamItsLineageIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	names := func(key string) func(Context, error) {
		return func(_ Context, err error) {
			t.Helper()
			if malformed, ok := errors.AsType[*ac.MalformedError](err); !ok || malformed.Key != key {
				t.Errorf("got %v, want %s named as malformed", err, key)
			}
		}
	}
	id := w.write(web("c1", "a=1"))
	w.put(id.Key()+"meta/", `{"Namespace":"team/a"}`)
	names(id.Key() + "meta/")(w.Install(t.Context(), id))

	old := w.byOriginal(web("c1", "a=1"))
	order := old.Key() + "app/instruction/order/"
	w.put(order, `"{\"apporder\":[\"gone\"]}"`)
	names(order)(w.Update(t.Context(), old, w.write(web("c1", "a=2"))))
	w.ends(must(w.Uninstall(t.Context(), string(old), UninstallOptions{Force: true}))(t), ac.Terminated)
}

func TestAContextThatIsUninstalledDuringItsUpdateStaysTerminated(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	old := w.installed(web("c1", "a=1"))
	write := w.hold(w.relay, http.MethodPatch, "a")
	run := must(w.Update(t.Context(), old, w.write(web("c1", "a=2"))))(t)
	w.uninstall(old)
	write.open()
	w.ends(run, ac.Instantiated)
	if got := must(w.contexts.Status(t.Context(), old))(t); got.State != ac.Terminated {
		t.Errorf("it is %+v", got)
	}
}

func TestARunningServerLeavesAMigratedStoreAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.write(web("c1", "a=1"))
	w.put("/mcsync/format", `{"Version":4,"Store":"future"}`)
	if _, err := w.Install(t.Context(), id); err == nil || !strings.Contains(err.Error(), "/mcsync/format has changed") {
		t.Errorf("Install gave %v", err)
	}
}

// The digest is stored. Were it to move, every unchanged apply would make a revision.
func TestATreesDigestIsFixedForGood(t *testing.T) {
	tree := &ac.Tree{Meta: ac.Meta{Namespace: "shop"}, Apps: []ac.App{correcting(app("web", "c2,c1", "kind: A", "kind: B"))}}
	if got := store.Digest(tree); got != "94258e38f5e6179741e0262ff84d5d043ad8101a" {
		t.Errorf("the digest is %s", got)
	}
}
