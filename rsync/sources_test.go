package rsync

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/gitops"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const rollsBack = "{steps: [1, 100%], timeout: 20s, onFailure: rollback}"

func TestAnUnrelatedCommitAndAnUnchangedPollDoNothing(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		files := staged("{}").replacing("drift: correct, ", "")
		w.follows(files)
		w.sourceIs(w.commit(files, "v=v2"), gitops.StateApplied, 2)
		w.hears("Ready 2")
		w.meddle("c1")
		w.hears("Drifted 2")

		unrelated := w.commit(files.with("a.yaml", "# A comment\n"+files["a.yaml"]), "v=v2")
		if s := w.sourceIs(unrelated, gitops.StateApplied, 2); s.Applied != unrelated || s.Application.Status.Run != 2 {
			w.Errorf("the source is %+v", s)
		}
		time.Sleep(testInterval)
		before := must(w.etcd.Client.Get(w.Context(), "/"))(w).Header.Revision
		w.lasts(10*time.Minute, "meddled v2 v2")
		w.repo.with(func() {
			if after := must(w.etcd.Client.Get(w.Context(), "/"))(w).Header.Revision; after != before || w.repo.fetches != 3 {
				w.Errorf("etcd had %d writes, and there were %d fetches of 3 commits", after-before, w.repo.fetches)
			}
		})

		must(w.SyncSource(w.Context(), "shop"))(w)
		w.comesTo("c1", "a=v2")
		w.sourceIs(unrelated, gitops.StateApplied, 2)
	})
}

func TestARollbackHoldsItsContent(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		files, ctx := staged(rollsBack), w.Context()
		w.follows(files)
		bad := w.commit(files, "v=bad")
		w.sourceIs(bad, gitops.StateHeld, 3)
		if notices := w.hears("RolledBack 2, Ready 3"); notices[0].Commit != bad || notices[1].Commit == bad {
			w.Errorf("the notices are %+v", notices)
		}

		// None of these changes the content.
		w.sourceIs(w.commit(nil), gitops.StateFailed, 3)
		again := w.commit(files, "v=bad")
		w.sourceIs(again, gitops.StateHeld, 3)
		must(w.SuspendSource(ctx, "shop"))(w)
		w.deployed(files, "v=hotfix")
		must(w.ResumeSource(ctx, "shop"))(w)
		w.sourceIs(again, gitops.StateHeld, 4)
		must(0, w.add("shop", SourceOptions{Replace: true}))(w)
		w.sourceIs(again, gitops.StateHeld, 4)
		must(0, errors.Join(w.RemoveSource(ctx, "shop"), w.add("shop", SourceOptions{})))(w)
		w.sourceIs(again, gitops.StateHeld, 4)
		w.allHold("hotfix hotfix hotfix")

		fix := w.commit(files, "v=v2")
		w.sourceIs(fix, gitops.StateApplied, 5)
		w.rollBack(RollbackOptions{})
		w.sourceIs(fix, gitops.StateHeld, 6)
		w.lasts(time.Minute, "hotfix hotfix hotfix")
		must(w.SyncSource(ctx, "shop"))(w)
		w.sourceIs(fix, gitops.StateApplied, 7)

		// Nor does it matter that the content was applied by hand.
		must(w.SuspendSource(ctx, "shop"))(w)
		byHand := w.commit(files, "v=by-hand")
		w.deployed(files, "v=by-hand")
		w.rollBack(RollbackOptions{})
		must(w.ResumeSource(ctx, "shop"))(w)
		w.sourceIs(byHand, gitops.StateHeld, 9)

		// A revert is a change of content, and so is its revert.
		w.rollBack(RollbackOptions{To: 1})
		w.sourceIs(w.commit(files), gitops.StateApplied, 10)
		w.sourceIs(w.commit(files, "v=v2"), gitops.StateApplied, 11)
		w.allHold("v2 v2 v2")
	})
}

func TestASyncSaysNothingOfALaterRollback(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		w.follows(staged("{}"))
		second := w.commit(staged("{}"), "v=v2")
		w.sourceIs(second, gitops.StateApplied, 2)
		w.repo.with(func() { w.repo.outage = gitops.Failure(gitops.Unreachable, "down") })
		must(w.SyncSource(w.Context(), "shop"))(w)
		w.sourceIs(second, gitops.StateFailed, 2)
		w.rollBack(RollbackOptions{})
		w.repo.with(func() { w.repo.outage = nil })
		w.sourceIs(second, gitops.StateHeld, 3)
		w.lasts(time.Minute, "v1 v1 v1")
	})
}

func TestAFailureChangesNothingAndOnlyAnOutageIsRetried(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		w.follows(staged("{}"))
		bad := w.commit(nil)
		if s := w.sourceIs(bad, gitops.StateFailed, 1, "Invalid: app.yaml"); s.Tried != bad || s.Applied == bad {
			w.Errorf("the source is %+v", s)
		}
		w.hears("SourceFailing")

		w.repo.with(func() { w.repo.outage = gitops.Failure(gitops.Unreachable, "connection reset from port 1") })
		w.sourceIs(bad, gitops.StateFailed, 1, "Unreachable")
		w.hears("SourceFailing")
		w.repo.with(func() { w.repo.outage = gitops.Failure(gitops.Unreachable, "connection reset from port 2") })
		w.lasts(5*time.Minute, "v1 v1 v1")
		w.repo.with(func() { w.repo.outage = nil })
		w.sourceIs(bad, gitops.StateFailed, 1, "Invalid")
		w.repo.with(func() {
			if w.repo.packs != 2 {
				w.Errorf("two commits were packed %d times", w.repo.packs)
			}
		})
		w.sourceIs(w.commit(nil), gitops.StateFailed, 1, "Invalid")
		w.hears("")
		revert := w.commit(staged("{}"))
		if n := w.hears("SourceRecovered 1")[0]; n.Commit != revert {
			w.Errorf("the notice is %+v", n)
		}

		// What the server's state refuses goes through when that changes.
		needy := w.commit(staged("{}").replacing("{default: v1}", "{from: pw}"))
		w.sourceIs(needy, gitops.StateFailed, 1, "no secret pw")
		w.setSecret("the-password", "")
		w.sourceIs(needy, gitops.StateApplied, 2)
	})
}

func TestAChartsRangeIsResolvedOnceForACommitThatChangesSomething(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		files := staged("{}")
		publish := func(version string) { w.repo.with(func() { w.repo.chart = version }) }
		publish("1.0")
		w.follows(files)
		publish("1.1")
		w.sourceIs(w.commit(files), gitops.StateApplied, 1)
		w.lasts(time.Minute, "1.0 1.0 1.0")

		files = files.replacing("drift: correct", "drift: report")
		w.sourceIs(w.commit(files), gitops.StateApplied, 2)
		w.allHold("1.1 1.1 1.1")

		// Neither a chart's host that is down nor a commit that is refused lets a newer chart end a hold.
		w.rollBack(RollbackOptions{})
		publish("1.2")
		w.repo.with(func() { w.repo.chartFailures = 1 })
		w.sourceIs(w.commit(files), gitops.StateHeld, 3)
		w.sourceIs(w.commit(files.replacing("clusterSelector: env", "clusterSelector: none")), gitops.StateFailed, 3, "Refused")
		w.sourceIs(w.commit(files), gitops.StateHeld, 3)

		// What is confirmed is what was shown.
		renamed := w.commit(files.with("a.yaml", te.ConfigMap("b", "${{ params.v }}")))
		w.sourceIs(renamed, gitops.StateAwaitingConfirmation, 3)
		publish("1.3")
		must(w.ConfirmSource(w.Context(), "shop", renamed))(w)
		if s := w.sourceIs(renamed, gitops.StateApplied, 4); s.Charts["web ^1"] != "1.2" {
			w.Errorf("the charts are %v", s.Charts)
		}
		w.holds("c1", "b=1.2")
		must(w.SyncSource(w.Context(), "shop"))(w)
		w.sourceIs(renamed, gitops.StateApplied, 5)
		w.holds("c1", "b=1.3")
	})
}

func twoApps(web ...string) folder {
	files := folder{"app.yaml": "apps:\n  - {name: web, clusters: [c1, c3], manifests: [web.yaml]}\n  - {name: db, clusters: [c1], manifests: [db.yaml]}", "db.yaml": te.ConfigMap("db", "1")}
	for _, name := range web {
		files["web.yaml"] += "---\n" + te.ConfigMap(name, "1") + "\n"
	}
	return files
}

func TestGraveRemovalsWaitForTheirOwnConfirmation(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		ctx := w.Context()
		w.follows(twoApps("a", "b", "c", "d", "e", "f"))
		w.isRefused(errorOf(w.ConfirmSource(ctx, "shop", "0001000")), ErrRefused, "no commit of shop waits")
		w.sourceIs(w.commit(twoApps("a", "b", "c")), gitops.StateApplied, 2)
		w.hears("Ready 2")

		most := w.commit(twoApps("a"))
		w.sourceIs(most, gitops.StateAwaitingConfirmation, 2, "2 of the 3 objects (on c3)")
		w.sourceIs(w.commit(twoApps("a")), gitops.StateAwaitingConfirmation, 2)
		w.hears("ConfirmationWanted")
		w.holds("c3", "a=1 b=1 c=1")

		// A commit that removes more is not covered by the confirmation of the one before.
		withoutDB := twoApps("a").replacing("\n  - {name: db, clusters: [c1], manifests: [db.yaml]}", "")
		more := w.commit(withoutDB)
		must(w.ConfirmSource(ctx, "shop", most[:8]))(w)
		w.sourceIs(more, gitops.StateAwaitingConfirmation, 2, "the whole app db (on c1)")
		w.isRefused(errorOf(w.ConfirmSource(ctx, "shop", most)), ErrRefused, "the commit that waits is "+more[:8])
		must(w.SyncSource(ctx, "shop"))(w)
		w.sourceIs(more, gitops.StateAwaitingConfirmation, 2)
		w.hears("ConfirmationWanted")

		must(w.ConfirmSource(ctx, "shop", more))(w)
		w.sourceIs(more, gitops.StateApplied, 3)
		w.holds("c1", "a=1")

		// Nor does one count twice.
		w.sourceIs(w.commit(twoApps("a")), gitops.StateApplied, 4)
		w.sourceIs(w.commit(withoutDB), gitops.StateAwaitingConfirmation, 4, "the whole app db")

		// An app that is only renamed, or that hands its objects to another, removes nothing.
		w.sourceIs(w.commit(twoApps("a").replacing("name: db", "name: store")), gitops.StateApplied, 5)
		w.sourceIs(w.commit(withoutDB.replacing("[c1, c3]", "[c1]").with("web.yaml", twoApps("a", "db")["web.yaml"])), gitops.StateAwaitingConfirmation, 5, "the whole app web (on c3)")
	})
}

func TestARemovalThatWaitsForItsClusterIsNotAskedAgain(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		w.follows(twoApps("a", "b", "c"))
		w.relays["c3"].Down()
		most := w.commit(twoApps("a"))
		w.sourceIs(most, gitops.StateAwaitingConfirmation, 1)
		must(w.ConfirmSource(w.Context(), "shop", most))(w)
		w.comesTo("c1", "a=1 db=1")
		w.commit(twoApps("a", "z"))
		w.comesTo("c1", "a=1 db=1 z=1")
	})
}

func TestAFollowedApplicationIsNotChangedByHand(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		files, ctx := staged("{}"), w.Context()
		w.follows(files)
		for _, err := range []error{
			errorOf(w.ApplyBundle(ctx, w.pack(files, "v=hand"), ApplyOptions{})),
			errorOf(w.ApplyTree(ctx, "shop", w.tree(app("web", "c1", te.ConfigMap("a", "hand"))), ApplyOptions{})),
			errorOf(w.Uninstall(ctx, "shop", UninstallOptions{})),
		} {
			w.isRefused(err, ErrRefused, "mcsync source suspend shop")
		}
		w.isRefused(w.add("shop", SourceOptions{}), ErrRefused, "--replace")
		w.differences(files, "v=hand")

		// The suspension comes while a commit is being packed.
		gate := make(chan struct{})
		w.repo.with(func() { w.repo.gate = gate })
		second := w.commit(files, "v=v2")
		time.Sleep(2 * testInterval)
		must(w.SuspendSource(ctx, "shop"))(w)
		w.deployed(files, "v=hand")
		close(gate)
		w.lasts(time.Minute, "hand hand hand")
		w.isRefused(errorOf(w.SyncSource(ctx, "shop")), ErrRefused, "suspended")

		must(w.ResumeSource(ctx, "shop"))(w)
		w.sourceIs(second, gitops.StateApplied, 3)
		must(0, w.RemoveSource(ctx, "shop"))(w)
		w.commit(files, "v=v3")
		w.lasts(time.Minute, "v2 v2 v2")
		for key := range w.keys("/mcsync/") {
			if strings.Contains(key, "/source/") || strings.Contains(key, "/follow/") {
				w.Errorf("%s is left", key)
			}
		}
		w.isRefused(errorOf(w.GetSource(ctx, "shop")), ac.ErrNotFound, "source shop")
	})
}

// limited may deploy everywhere, or nowhere.
type limited struct{ refused, admin atomic.Bool }

func (*limited) AllowName(string) (bool, error) { return false, nil }
func (l *limited) MayNameHosts() bool           { return l.admin.Load() }
func (*limited) Applied(int64, Origin)          {}

func (l *limited) AllowClusters(string, []string, bool) error {
	if l.refused.Load() {
		return status.Error(codes.PermissionDenied, "ci lacks the role deployer")
	}
	return nil
}

func TestASourceHasItsSubjectsGrantsOfTheMoment(t *testing.T) {
	ci := &limited{}
	inGitWorld(t, func(w gitWorld) {
		w.isRefused(w.add("shop", SourceOptions{}), ErrRefused, "no admin has named the host git.example.com")
		ci.admin.Store(true)
		w.follows(staged("{}"))

		ci.refused.Store(true)
		second := w.commit(staged("{}"), "v=v2")
		w.sourceIs(second, gitops.StateFailed, 1, "Forbidden: ci lacks the role")
		ci.refused.Store(false)
		w.sourceIs(second, gitops.StateApplied, 2)

		ci.admin.Store(false)
		w.commit(staged("{}"), "v=v3")
		w.sourceIs(second, gitops.StateFailed, 2, "HostNotAllowed")
	}, func(c *Config) { c.Subjects = func(string) (Subject, error) { return ci, nil } })
}

func TestSourcesOfOneRepositoryShareAFetchAndANotice(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		other := must(New(w.Context(), w.config))(w)
		other.replica.Followers.Open = w.Synchronizer.replica.Followers.Open
		second := *w.world
		second.Synchronizer = other
		second.start()

		w.commit(nil)
		for i := range 20 {
			must(0, w.add(fmt.Sprint("shop-", i), SourceOptions{}))(w)
		}
		time.Sleep(time.Minute)
		w.repo.with(func() { w.repo.fetches = 0 })
		w.commit(nil)
		time.Sleep(time.Minute)
		w.inbox.unread()
		w.repo.with(func() {
			if w.repo.outage = gitops.Failure(gitops.Unreachable, "down"); w.repo.fetches != 1 {
				w.Errorf("one commit has cost %d fetches", w.repo.fetches)
			}
		})
		if n := w.hears("SourceFailing")[0]; len(n.Applications) != 20 {
			w.Errorf("the notice is %+v", n)
		}
	})
}

func TestASourcesCredentialsAreStoredEncrypted(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		spec := SourceSpec{Name: "shop", Remote: SourceRemote{URL: repositoryURL, Login: Login{Password: "the-token"}}, Path: "."}
		spec.Params = map[string]string{"password": "the-parameter"}
		w := newIdleVirtualWorld(t)
		w.isRefused(errorOf(w.AddSource(t.Context(), spec, SourceOptions{})), ErrRefused, "--key-file")

		w = must(w.withKeys("a"))(t)
		added := must(w.AddSource(t.Context(), spec, SourceOptions{}))(t)
		if all := fmt.Sprint(w.keys("/"), added); strings.Contains(all, "the-token") || strings.Contains(all, "the-parameter") {
			t.Errorf("a secret shows in %s", all)
		}
		spec.Name, spec.Login.Password = "other", "another-token"
		must(w.AddSource(t.Context(), spec, SourceOptions{}))(t)
		if sources := must(w.store.Sources(t.Context()))(t); sources[0].Control.Repository == sources[1].Control.Repository {
			t.Error("sources with different tokens would share a fetch")
		}
		spec.Params["large"] = strings.Repeat("x", gitops.MaxSpecBytes)
		w.isRefused(errorOf(w.AddSource(t.Context(), spec, SourceOptions{Replace: true})), ErrInvalid, "the limit is 512 KiB")
	})
}

func (w *world) graveRemovals(files folder) string {
	w.Helper()
	ctx := w.Context()
	src, st := must(w.acceptBundle(ctx, new(bundle.Bundle(w.pack(files)))))(w), must(w.store.FindName(ctx, "shop"))(w)
	c, current, err := w.reviser.Next(ctx, st, src)
	must(0, err)(w)
	return strings.Join(must(w.reviser.GraveRemovals(ctx, st, current, must(compose(ctx, src, c))(w), c))(w), "; ")
}

func statefulSetWith(fields string) string {
	return "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {" + fields +
		", selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: c}]}}}}"
}

func TestRemovalsThatAreNoPrune(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const db = "  - {name: db, clusters: [c1], plans: {deploy: [{apply: [b.yaml]}], upgrade: [{apply: [made.yaml], until: Applied}, {plan: deploy}]}}\n"
	generators := "configMapGenerator: [{name: c, literals: [v=%[1]s]}]\nsecretGenerator: [{name: s, literals: [v=%[1]s]}]"
	files := folder{
		"app.yaml": "apps:\n" + db + "  - {name: web, clusters: [c1], manifests: [data.yaml]}\n  - {name: set, clusters: [c1], manifests: [set.yaml]}\n  - {name: built, clusters: [c2], kustomize: k}",
		"b.yaml":   te.ConfigMap("b", "1"), "made.yaml": volumeClaim("made"), "data.yaml": volumeClaim("data"), "k/kustomization.yaml": fmt.Sprintf(generators, "1"),
		"set.yaml": statefulSetWith("replicas: 1"),
	}
	w.deployed(files)
	files = files.with("b.yaml", te.ConfigMap("b", "2"))
	w.deployed(files)
	recreated := te.WithMetadata(strings.Replace(volumeClaim("data"), "Once", "Many", 1), `annotations: {mcsync.io/recreate: "true"}`)
	for _, c := range []struct {
		files folder
		want  string
	}{
		{files.replacing(db, "").replacing("[data.yaml]", "[data.yaml, b.yaml]"), "/made (on c1); the whole app db"},
		{files.replacing("[data.yaml]", "[data.yaml], plans: {upgrade: [{delete: [data.yaml]}, {plan: deploy}]}"), "data, in a step"},
		{files.with("set.yaml", statefulSetWith("replicas: 0, persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}")), "the volume claims of the pods"},
		{files.with("set.yaml", statefulSetWith("replicas: 0")), ""},
		{files.with("data.yaml", recreated), "marked to be recreated"},
		{files.with("b.yaml", te.ConfigMap("b", "3")).with("k/kustomization.yaml", fmt.Sprintf(generators, "2")), ""},
	} {
		if got := w.graveRemovals(c.files); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("the removals are %q, want %q", got, c.want)
		}
	}
}

// The simulated clusters have no claims, and a chart needs a child process.
func TestWhichRemovalsAreGrave(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	stateful := statefulSetWith("replicas: 0, persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}")
	precious := map[string]string{
		"PersistentVolumeClaim": volumeClaim("data"), "StatefulSet": stateful, "Namespace": te.Bare("Namespace", w.ns+"-more"), "CustomResourceDefinition": te.CRD(w.ns + ".example.com"),
	}
	without := func(kind string) folder {
		var templates []string
		for _, other := range slices.Sorted(maps.Keys(precious)) {
			if other != kind {
				templates = append(templates, precious[other])
			}
		}
		return chart(templates...)
	}
	check := func(when string) {
		for kind := range precious {
			if got := w.graveRemovals(without(kind)); !strings.HasPrefix(got, kind) || strings.Contains(got, ";") {
				t.Errorf("%s, a revision without the %s would remove %q", when, kind, got)
			}
		}
		if got := w.graveRemovals(without("").with("chart/values.yaml", "changed: true")); got != "" {
			t.Errorf("%s, a change of values would remove %q", when, got)
		}
	}
	w.deployed(without("PersistentVolumeClaim"))
	w.deployed(without(""))
	check("with the cluster online")
	w.relay.Down()
	check("with the cluster offline")
	w.relay.Up()

	w.ends(w.rollBack(RollbackOptions{}), ac.Instantiated)
	if got := w.graveRemovals(without("PersistentVolumeClaim").with("chart/values.yaml", "changed: true")); !strings.HasPrefix(got, "PersistentVolumeClaim") {
		t.Errorf("the revision after a rollback would prune the claim that it has kept, and removes %q", got)
	}
}
