package rsync

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// deploymentTree is a tree as EMCO writes it for a deployment intent group.
func (w *world) deploymentTree(id ac.ID, group string, apps ...ac.App) *ac.Tree {
	return &ac.Tree{ID: id, Apps: apps, Meta: ac.Meta{
		Project: "p", CompositeApp: "shop", Version: "v1", Release: "r1", DeploymentIntentGroup: group, Namespace: w.ns, Level: "0",
	}}
}

func (w *world) instantiate(tree *ac.Tree) Context {
	w.Helper()
	return w.install(must(w.contexts.Create(w.Context(), tree))(w))
}

// stopRun is the orchestrator's stop, which it sends only while a run is under way.
func (w *world) stopRun(id ac.ID, becomes string) {
	w.Helper()
	w.put(id.StopFlagKey(), "true")
	w.reads(id, becomes)
}

func (w *world) deleteTree(id ac.ID) {
	w.Helper()
	must(id, w.contexts.Delete(w.Context(), id))(w)
}

func TestANewInstantiationSucceedsOneThatIsBeingTerminated(t *testing.T) {
	t.Parallel()
	for _, history := range []string{"at once", "at once, old tree deleted", "stopped", "stopped, old tree deleted"} {
		t.Run(history, func(t *testing.T) {
			t.Parallel()
			w := newEMCO(t)
			w.ends(w.instantiate(w.deploymentTree("1", "dig", web("c1,c2", "same=1 changed=1 dropped=1"))), ac.Instantiated)
			w.relay.Down()
			w.uninstall("1")
			w.shows("1", "web/c2", ac.Terminated, "")
			if strings.Contains(history, "stopped") {
				w.stopRun("1", "TerminateFailed")
			}

			run := w.instantiate(w.deploymentTree("2", "dig", web("c1,c2", "same=1 changed=2 added=2")))
			w.reads("1", "Terminating")
			deleted := strings.Contains(history, "deleted")
			if deleted {
				w.deleteTree("1")
			}
			w.relay.Up()
			w.ends(run, ac.Instantiated)
			w.holds("c1", "added=2 changed=2 same=1")
			w.holds("c2", "added=2 changed=2 same=1")
			w.hasField("ConfigMap", "same", "metadata.labels", "map[emco/deployment-id:2-web]")
			if deleted {
				if left := w.keys(ac.ID("1").Key()); len(left) > 0 {
					t.Errorf("the deleted tree has got %v", left)
				}
			} else {
				w.reads("1", "Terminated")
				w.uninstall("1") // A call that comes late must not touch the successor's objects.
				w.holds("c1", "added=2 changed=2 same=1")
			}

			w.ends(w.uninstall("2"), ac.Terminated)
			w.leavesNothing()
		})
	}
}

func TestANewInstantiationRunsItsHooksAgain(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.install(w.replay("hooks", hooksContext, "1", failingPods("db-bye")...)), ac.Instantiated)
	job, settings := w.kube.Get("Job.batch", "db-init").GetUID(), w.kube.Get("ConfigMap", "db-pre").GetUID()
	w.ends(w.uninstall("1"), ac.Failed)
	w.present("Job.batch", "db-bye")

	w.ends(w.install(w.replay("hooks", hooksContext, "2")), ac.Instantiated)
	if w.kube.Get("Job.batch", "db-init").GetUID() == job || w.kube.Get("ConfigMap", "db-pre").GetUID() != settings {
		t.Error("the hook's Job should be a new one, and its ConfigMap the same")
	}
	w.absent("Job.batch", "db-bye")
	w.reads("1", "Terminated")
	w.answers(deployment{"2", "2"}, "db/c1", "db+Secret=Ready db+Service=Ready db+StatefulSet=Ready db-bye+Job=NotPresent db-init+Job=Ready db-pre+ConfigMap=Ready", readiness)
	w.writesNothing("a retry", func() { w.ends(must(w.Retry(t.Context(), "2"))(t), ac.Instantiated) })

	w.ends(w.uninstall("2"), ac.Terminated)
	w.leavesNothing()
}

func TestAClusterThatOnlyTheLastInstantiationUsedHoldsNothingUp(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.instantiate(w.deploymentTree("1", "dig", web("c1,c2", "a=1"))), ac.Instantiated)
	w.relay.Down()
	w.uninstall("1")
	w.stopRun("1", "TerminateFailed")

	w.instantiate(w.deploymentTree("2", "dig", web("c2", "a=2")))
	w.expect(w.shows("2", "", ac.Instantiated, ac.ReasonUnreachable), "", ac.Instantiated, ac.ReasonUnreachable, "web on c1")
	w.holds("c2", "a=2")
	w.reads("1", "Terminating")

	w.relay.Up()
	w.reads("1", "Terminated")
	w.holds("c1", "")
	w.shows("2", "", ac.Instantiated, "")
}

func TestAClusterThatAnUpdateDropsMustBePrunedAfterAReinstallToo(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.instantiate(w.deploymentTree("1", "dig", web("c1,c2", "a=1"))), ac.Instantiated)
	w.ends(w.uninstall("1"), ac.Terminated)
	w.ends(w.instantiate(w.deploymentTree("2", "dig", web("c1,c2", "a=2"))), ac.Instantiated)

	w.forbid("not today", func(r *http.Request) bool { return is(r, "DELETE", "a") })
	w.ends(w.update("2", must(w.contexts.Create(t.Context(), w.deploymentTree("3", "dig", web("c2", "a=3"))))(t)), ac.Failed)
	w.reads("2", "UpdatedFailed")
}

func TestARetryLinksAContextToItsDeployment(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	// Without its names it is stored as the first release stored every context.
	tree := w.deploymentTree("1", "dig", web("c1", "a=1 old=1"))
	meta := tree.Meta
	tree.Meta = ac.Meta{Namespace: w.ns}
	w.ends(w.instantiate(tree), ac.Instantiated)
	w.put(tree.ID.MetaKey(), string(must(json.Marshal(meta))(t)))

	w.ends(must(w.Retry(t.Context(), "1"))(t), ac.Instantiated)
	w.ends(w.instantiate(w.deploymentTree("2", "dig", web("c1", "a=2"))), ac.Instantiated)
	w.holds("c1", "a=2")
}

func TestDifferentDeploymentsKeepTheirObjects(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.instantiate(w.deploymentTree("1", "dig", web("c1", "a=1 mine=1"))), ac.Instantiated)
	for name, change := range map[ac.ID]func(*ac.Meta){
		"project": func(m *ac.Meta) { m.Project = "other" },
		"app":     func(m *ac.Meta) { m.CompositeApp = "other" },
		"version": func(m *ac.Meta) { m.Version = "v2" },
		"group":   func(m *ac.Meta) { m.DeploymentIntentGroup = "other" },
		"none":    func(m *ac.Meta) { *m = ac.Meta{Namespace: w.ns} },
	} {
		tree := w.deploymentTree(name, "dig", web("c1", "a=2"))
		change(&tree.Meta)
		w.expect(w.ends(w.instantiate(tree), ac.Failed), "web/c1/a+ConfigMap", ac.Failed, ac.ReasonOwnedByOther)
		w.ends(w.uninstall(name), ac.Terminated)
		w.holds("c1", "a=1 mine=1")
	}
	w.reads("1", "Instantiated")
}

func TestAnObjectWhoseOwnerIsBeingUninstalledIsWaitedFor(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.instantiate(w.deploymentTree("1", "blue", web("c1", "a=1 b=1"))), ac.Instantiated)
	deletion := w.hold(w.relay, "DELETE", "a")
	w.uninstall("1")
	w.await(deletion.reached, "the deletion")
	// With its tree gone too, the uninstall goes on by its inventory.
	w.deleteTree("1")

	run := w.instantiate(w.deploymentTree("2", "green", web("c1", "a=2")))
	w.shows("2", "web/c1/a+ConfigMap", ac.Retrying, ac.ReasonOwnedByOther)
	deletion.open()
	w.ends(run, ac.Instantiated)
	w.comesTo("c1", "a=2")
	if left := w.keys(ac.ID("1").Key()); len(left) > 0 {
		t.Errorf("the deleted tree has got %v", left)
	}
	w.ends(w.uninstall("2"), ac.Terminated)
	w.leavesNothing()
}

func TestOfInstantiationsThatRaceOneHoldsEverything(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	ids := []ac.ID{"1", "2", "3", "4"}
	for _, id := range ids {
		must(w.contexts.Create(t.Context(), w.deploymentTree(id, "dig", web("c1", "a="+string(id)+" only"+string(id)+"=1"))))(t)
	}
	var calls sync.WaitGroup
	for _, id := range ids {
		calls.Go(func() {
			if _, err := w.Install(t.Context(), id); err != nil {
				t.Error(err)
			}
		})
	}
	calls.Wait()
	last := must(w.store.Find(t.Context(), "1"))(t).Lineage.Head
	if last.Number != 4 {
		t.Fatalf("the lineage has %d of the four contexts", last.Number)
	}
	w.reads(last.Context, "Instantiated")
	w.holds("c1", "a="+string(last.Context)+" only"+string(last.Context)+"=1")
}

func TestARollbackMayReachAnEarlierInstantiation(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.instantiate(w.deploymentTree("1", "dig", web("lab+c1", "a=1"))), ac.Instantiated)
	w.ends(w.uninstall("1"), ac.Terminated)
	w.ends(w.instantiate(w.deploymentTree("2", "dig", web("lab+c1", "b=2"))), ac.Instantiated)
	w.shows("1", "", ac.Terminated, "")

	// The orchestrator takes the first context that ever had the revision's number.
	w.ends(w.update("2", "1"), ac.Instantiated)
	w.holds("c1", "a=1")
	w.answers(deployment{"1", "2"}, "web/c1", "a+ConfigMap=Ready", readiness)
	w.ends(w.uninstall("1"), ac.Terminated)
	must(w, w.Delete(t.Context(), "1"))(t)
	te.Eventually(t, "the index to be empty", func() error {
		if len(w.keys("/mcsync/deployment/")) > 0 {
			return errNotYet
		}
		return nil
	})
}

func TestWhatTheOriginalInstalledIsSucceededToo(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	must(w.contexts.Create(t.Context(), w.deploymentTree("1", "dig", web("c1", "a=1 old=1"))))(t)
	w.put(ac.Path{}.StatusKey("1"), `{"Status":"Instantiated"}`)
	for _, name := range []string{"a", "old"} {
		w.kube.Create(te.WithMetadata(te.ConfigMap(name, "1"), "labels: {emco/deployment-id: 1-web}"))
	}
	w.relay.Down()
	w.uninstall("1")
	run := w.instantiate(w.deploymentTree("2", "dig", web("c1", "a=2")))
	w.relay.Up()
	w.ends(run, ac.Instantiated)
	w.holds("c1", "a=2")
	w.ends(w.uninstall("2"), ac.Terminated)
	w.leavesNothing()
}

func TestALogicalCloudThatTheOriginalUpdatedTwiceIsDeletedWhole(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	for _, c := range []struct {
		id, previous     ac.ID
		contents, status string
	}{{"1", "", "a=1", "Updated"}, {"2", "1", "a=1 b=1", "Updated"}, {"3", "2", "a=1 b=1 c=1 theirs=1", "Instantiated"}} {
		tree := &ac.Tree{ID: c.id, StatusID: c.previous, Apps: []ac.App{web("c1", c.contents)}, Meta: ac.Meta{Project: "p", LogicalCloud: "lc", Namespace: w.ns}}
		w.put(ac.Path{}.StatusKey(must(w.contexts.Create(t.Context(), tree))(t)), `{"Status":"`+c.status+`"}`)
	}
	for name, label := range map[string]string{"a": "1-web", "b": "1-web", "c": "2-web", "theirs": "9-web"} {
		w.kube.Create(te.WithMetadata(te.ConfigMap(name, "1"), "labels: {emco/deployment-id: "+label+"}"))
	}
	w.ends(w.uninstall("3"), ac.Terminated)
	w.holds("c1", "theirs=1")
}
