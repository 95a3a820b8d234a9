package rsync

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile"
	"github.com/mcsync/mcsync/internal/store"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// release is a chart with all that a second install, or a delete hook, would spoil.
func release() folder {
	return chart(
		te.WithMetadata(te.Secret("fernet", "{{ randAlphaNum 24 }}"), hook("pre-install", 0, "before-hook-creation")),
		te.WithMetadata(volumeClaim("hooked"), hook("pre-install", 0, "")),
		te.WithMetadata(te.Bare("ServiceAccount", "installer"), hook("pre-install", 0, "")),
		te.WithMetadata(te.Bare("ServiceAccount", "farewell"), hook("pre-delete", 0, "")),
		te.Secret("password", "{{ randAlphaNum 24 }}"),
		volumeClaim("data"),
	).replacing("chart: chart,", "chart: chart, releaseName: r,")
}

// belongings gives the UID and the data of each of a cluster's objects that [release] can make.
func (w *world) belongings(cluster string) map[string]string {
	all := map[string]string{}
	for _, kind := range []string{"Secret", "PersistentVolumeClaim", "ServiceAccount", "ConfigMap"} {
		for _, u := range w.kubes[cluster].List(kind, "") {
			if u.GetName() != "default" && u.GetName() != "kube-root-ca.crt" && u.GetDeletionTimestamp() == nil {
				all[u.GetName()] = fmt.Sprint(u.GetUID(), u.Object["data"])
			}
		}
	}
	return all
}

func (w *world) stillHas(before map[string]string) {
	w.Helper()
	if now := w.belongings("c1"); !maps.Equal(now, before) {
		w.Errorf("c1 has changed:\n%v\n%v", before, now)
	}
}

// hideIdentity lets no credentials that go through a relay read kube-system.
func hideIdentity(relay *te.Relay) {
	relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if is(r, "GET", "kube-system") {
			answer(rw, http.StatusForbidden, `namespaces "kube-system" is forbidden: User "u" cannot get resource "namespaces"`)
			return
		}
		next.ServeHTTP(rw, r)
	})
}

// secondName gives c1 the name "paris", through a relay of its own.
func (w *world) secondName() *te.Relay {
	w.relays["paris"] = te.NewRelay(w, te.Clusters(w)[0])
	w.addCluster("paris", w.relays["paris"])
	return w.relays["paris"]
}

func (w *world) dropKubeconfig(name string) {
	must(name, os.Remove(filepath.Join(w.dir, name+".yaml")))(w)
}

func (w *world) eventsSay(texts ...string) {
	w.Helper()
	events := fmt.Sprint(must(w.Events(w.Context(), "shop"))(w))
	for _, text := range texts {
		if !strings.Contains(events, text) {
			w.Errorf("no event says %q: %s", text, events)
		}
	}
}

func TestARenameInstallsNothingAgain(t *testing.T) {
	t.Parallel()
	onParis := release().replacing("[c1]", "[paris]")
	renames := map[string]func(*world) folder{
		"the app":                          func(*world) folder { return release().replacing("name: web", "name: site") },
		"the cluster":                      func(*world) folder { return onParis },
		"both":                             func(*world) folder { return onParis.replacing("name: web", "name: site") },
		"the cluster, whose old name ends": func(w *world) folder { w.dropKubeconfig("c1"); return onParis },
		"the cluster, by way of both names": func(w *world) folder {
			w.deployed(release().replacing("[c1]", "[c1, paris]"))
			return onParis
		},
	}
	for name, rename := range renames {
		for _, readable := range []bool{true, false} {
			t.Run(fmt.Sprint(name, ", kube-system readable: ", readable), func(t *testing.T) {
				t.Parallel()
				w := newWorld(t)
				if paris := w.secondName(); !readable {
					hideIdentity(w.relay)
					hideIdentity(paris)
				}
				w.deployed(release())
				before, renamed := w.belongings("c1"), rename(w)
				for _, d := range must(w.DiffBundle(t.Context(), w.pack(renamed), ApplyOptions{}))(t) {
					// The label that names the app is all that a rename changes.
					if d.Reason != ac.ReasonMarksOnly || d.App != "site" {
						t.Errorf("the diff has %+v", d)
					}
				}
				for path, status := range w.ends(w.deploy(renamed), ac.Instantiated) {
					if status.State == ac.Deleted {
						t.Errorf("%s reads %v", path, status)
					}
				}
				w.stillHas(before)
				w.eventsSay("goes on from web on c1")

				// It is an upgrade from here on, and the new names own all that the old ones made.
				w.deployed(renamed, "v=2")
				if now := w.belongings("c1"); now["installer"] != before["installer"] {
					t.Error("the install hooks ran again")
				}
				w.uninstalled("shop")
				w.stillHas(map[string]string{"fernet": before["fernet"], "hooked": before["hooked"]})
				must(0, w.Delete(t.Context(), "shop"))(t)
			})
		}
	}
}

func TestARollbackOfTwoRenamesRunsNoDeleteHook(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.secondName()
	// On c2 only the app is renamed, so the old name is back there before c1 has been asked who it is.
	w.deployed(release().replacing("[c1]", "[c1, c2]"))
	before := w.belongings("c1")
	w.deployed(release().replacing("[c1]", "[paris, c2]").replacing("name: web", "name: site"))
	w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), ac.Instantiated)
	w.stillHas(before)
}

// The run of revision 2 renames while revision 3 is being rendered, which has therefore seen only revision 1's names.
func TestARevisionThatARenameHasOvertakenKeepsTheRelease(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.secondName()
	first := w.deployed(release())
	w.deployed(release().replacing("[c1]", "[paris]").replacing("name: web", "name: site"))
	lineage := must(w.store.FindName(t.Context(), "shop"))(t).Lineage
	old, moved, third := ac.Path{App: "web", Cluster: "c1"}, ac.Path{App: "site", Cluster: "paris"}, ac.Path{App: "site", Cluster: "c1"}
	branch := must(w.store.Load(t.Context(), lineage, first.ID))(t).Spec.Targets[old].Rendered

	for heir, places := range map[ac.Path]map[ac.Path]spec.Target{
		old:   {old: {Rendered: branch}},
		third: {old: {Last: branch, Leaving: true}, third: {Rendered: branch, From: old}},
	} {
		journal, inventory := must(w.store.Journal(t.Context(), lineage, nil))(t), must(w.store.Inventory(t.Context(), lineage.ID, 0))(t)
		objects := len(inventory.Entries()["paris"])
		reconcile.FollowRenames(&spec.Revision{Targets: places}, journal, inventory, true)
		if !journal.LastApplied(heir).Holds(branch) || journal.Present(moved) {
			t.Errorf("%v has not taken the installation over: %v", heir, journal.AllLastApplied())
		}
		if entries := inventory.Entries()["c1"]; len(entries) != objects || entries[0].App != heir.App {
			t.Errorf("%v should have %d objects, and c1 has %v", heir, objects, entries)
		}
	}
}

func TestARenameWaitsForTheNewNameToAnswer(t *testing.T) {
	t.Parallel()
	plain := folder{"app.yaml": "apps: [{name: web, clusters: [c1], manifests: [a.yaml]}]", "a.yaml": volumeClaim("data")}
	for name, c := range map[string]struct {
		apply func(w *world, cluster string) Context
		waits string
	}{
		"a chart":   {func(w *world, cluster string) Context { return w.deploy(release().replacing("[c1]", "["+cluster+"]")) }, "web/c1"},
		"manifests": {func(w *world, cluster string) Context { return w.deploy(plain.replacing("[c1]", "["+cluster+"]")) }, "web/c1"},
		"a tree": {func(w *world, cluster string) Context {
			return w.apply("shop", app("web", cluster, volumeClaim("data")))
		}, "web/c1/data+PersistentVolumeClaim"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			paris := w.secondName()
			w.ends(c.apply(w, "c1"), ac.Instantiated)
			before := w.belongings("c1")

			paris.Down()
			run := c.apply(w, "paris")
			w.until(run.ID, "the pruning to wait", func(s statuses) bool {
				return strings.Contains(s[c.waits].Message, "new name") && s["web/paris"].Reason == ac.ReasonUnreachable
			})
			w.stillHas(before)
			paris.Up()
			w.ends(run, ac.Instantiated)
			w.stillHas(before)
		})
		t.Run(name+", with credentials that are refused", func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			w.ends(c.apply(w, "c1"), ac.Instantiated)
			before := w.belongings("c1")
			w.kubeconfig("paris", "not a kubeconfig")
			w.ends(c.apply(w, "paris"), ac.Failed)
			w.stillHas(before)
		})
	}
}

func TestARenameOfBothWaitsForEachNewName(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	paris := w.secondName()
	w.deployed(release().replacing("[c1]", "[c1, c2]"))
	before := w.belongings("c1")
	paris.Down()
	run := w.deploy(release().replacing("[c1]", "[paris, c2]").replacing("name: web", "name: site"))
	w.until(run.ID, "the removal to wait", func(s statuses) bool {
		return strings.Contains(s["web/c1"].Message, "new name") && s["site/c2"].State == ac.Instantiated
	})
	paris.Up()
	w.ends(run, ac.Instantiated)
	w.stillHas(before)
}

func TestARenameWithAChangeIsAnUpgrade(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deployed(release())
	installer := w.belongings("c1")["installer"]
	w.deployed(release().replacing("name: web", "name: site").with("chart/templates/b.yaml", te.ConfigMap("b", "{{ .Release.IsUpgrade }}")))
	w.holds("c1", "a=1 b=true")
	if w.belongings("c1")["installer"] != installer {
		t.Error("the install hooks ran again")
	}
}

func TestTwoNamesOfAClusterAreOneRelease(t *testing.T) {
	t.Parallel()
	both := release().replacing("[c1]", "[c1, paris]")
	for _, stays := range []string{"c1", "paris"} {
		t.Run("the second has applied nothing, and "+stays+" stays", func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			paris := w.secondName()
			w.deployed(release())
			before := w.belongings("c1")
			paris.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
				if r.Method == http.MethodPatch {
					answer(rw, http.StatusBadRequest, "no")
					return
				}
				next.ServeHTTP(rw, r)
			})
			w.ends(w.deploy(both), ac.Failed)
			paris.Intercept(nil)
			w.deployed(release().replacing("[c1]", "["+stays+"]"))
			w.stillHas(before)
		})
	}
	t.Run("nothing runs twice", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t)
		w.secondName()
		w.deployed(release())
		w.deployed(both)
		w.refuses(w.pack(both, "v=2"), "paris: it is the same cluster as c1")
		w.uninstalled("shop")
		if sent := w.sent("c1") + w.sent("paris"); strings.Count(sent, "+farewell") != 1 {
			t.Errorf("the delete hook should have run once: %s", sent)
		}
	})
}

func TestAMoveToAnotherClusterIsNoRename(t *testing.T) {
	t.Parallel()
	for _, readable := range []bool{true, false} {
		t.Run(fmt.Sprint("kube-system readable: ", readable), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			if !readable {
				hideIdentity(w.relay)
				hideIdentity(w.relays["c2"])
			}
			w.deployed(release())
			before := w.belongings("c1")
			w.deployed(release().replacing("[c1]", "[c2]"))
			w.stillHas(map[string]string{"fernet": before["fernet"], "hooked": before["hooked"]})
			if sent := w.sent("c1"); !strings.Contains(sent, "+farewell") {
				t.Errorf("c1 did not get its delete hook: %s", sent)
			}
			if w.belongings("c2")["installer"] == "" {
				t.Error("c2 did not get its install hooks")
			}
		})
	}
}

func TestAPlansPastFollowsItsClustersRename(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.secondName()
	files := folder{
		"app.yaml": `params: {v: {default: 1}}
apps:
- name: web
  clusters: [c1]
  plans:
    deploy:
    - {name: seed, when: "${{ run.first }}", run: [seed.yaml]}
    - {name: main, apply: [a.yaml]}`,
		"seed.yaml": te.Bare("ServiceAccount", "seed"), "a.yaml": te.ConfigMap("a", "v${{ params.v }}"),
	}
	w.deployed(files)
	w.wasSent("c1", "+seed -seed +a")
	w.deployed(files.replacing("[c1]", "[paris]"), "v=2")
	w.holds("c1", "a=v2")
	w.wasSent("paris", "+a")
}

func TestAReleaseIsInstalledOnceItsPreInstallHooksHaveCompleted(t *testing.T) {
	t.Parallel()
	files := func(events string, fails bool) folder {
		return release().with("chart/templates/job.yaml", job("check", hook(events, 9, ""), "", fails)).
			with("chart/templates/occasion.yaml", te.ConfigMap("install", "{{ .Release.IsInstall }}"))
	}
	for events, install := range map[string]bool{"post-install,post-upgrade": false, "pre-install,pre-upgrade": true} {
		t.Run(events, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			w.ends(w.deploy(files(events, true)), ac.Failed)
			before := w.belongings("c1")
			w.deployed(files(events, false))
			now := w.belongings("c1")
			w.hasField("ConfigMap", "install", "data.key", fmt.Sprint(install))
			if again := now["installer"] != before["installer"]; again != install {
				t.Errorf("the install hooks ran again: %t", again)
			}
			if now["fernet"] != before["fernet"] || now["hooked"] != before["hooked"] {
				t.Errorf("a hook's key or claim was replaced:\n%v\n%v", before, now)
			}
		})
	}
}

func TestANewReleaseNameIsANewInstall(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(te.WithMetadata(te.ConfigMap("{{ .Release.Name }}", "{{ .Release.IsInstall }}"), hook("pre-install", 0, "")))
	w.deployed(files)
	w.deployed(files.replacing("chart: chart,", "chart: chart, releaseName: next,"))
	w.holds("c1", "a=1 next=true web=true")
}

func TestARenameThatWouldReplaceAReleaseIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(volumeClaim("{{ .Release.Name }}-data"))
	w.deployed(files)
	before, renamed := w.belongings("c1"), files.replacing("name: web", "name: site")
	if _, err := w.ApplyBundle(t.Context(), w.pack(renamed), ApplyOptions{}); !errors.Is(err, ErrRefused) || !strings.Contains(err.Error(), "releaseName: web") {
		t.Errorf("got %v", err)
	}
	w.deployed(renamed.replacing("chart: chart,", "chart: chart, releaseName: web,"))
	w.stillHas(before)
}

// rebuild has c2's server answer to the name c1.
func (w *world) rebuild() { w.addCluster("c1", w.relays["c2"]) }

func TestAnotherClusterUnderANameIsSentNothingUntilItIsAccepted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := release().with("chart/templates/old.yaml", `{{ if eq (int .Values.v) 1 }}`+te.ConfigMap("old", "1")+`{{ end }}`)
	first := w.deployed(files)
	before := w.belongings("c1")

	w.rebuild()
	if got := must(w.DiffBundle(t.Context(), w.pack(files, "v=2"), ApplyOptions{}))(t); len(got) != 1 || got[0].Reason != ac.ReasonClusterChanged {
		t.Errorf("the diff is %+v", got)
	}
	w.becomes(first.ID, "", ac.Unknown, ac.ReasonClusterChanged)
	if _, err := w.clusters.Probe(t.Context(), "c1"); err == nil || !strings.Contains(err.Error(), "cluster accept c1") {
		t.Errorf("probing the name gave %v", err)
	}
	w.expect(w.ends(w.deploy(files, "v=2"), ac.Failed), "", ac.Failed, ac.ReasonClusterChanged, "mcsync cluster accept c1")
	// An application that has never been there is kept away too.
	other := w.apply("other", app("web", "c1", te.Secret("s", "1")))
	w.expect(w.ends(other, ac.Failed), "", ac.Failed, ac.ReasonClusterChanged)
	w.wasSent("c2", "")

	accepted := must(w.AcceptCluster(t.Context(), "c1"))(t)
	if slices.Sort(accepted.Resumed); !accepted.Changed || !slices.Equal(accepted.Resumed, []string{"other", "shop"}) {
		t.Errorf("the acceptance gave %+v", accepted)
	}
	w.ends(must(w.Get(t.Context(), "other"))(t), ac.Instantiated)
	run := must(w.Get(t.Context(), "shop"))(t)
	w.expect(w.ends(run, ac.Instantiated), "web/c1/old+ConfigMap", ac.Deleted, ac.ReasonAbandoned)
	w.sees(run.ID, "the new cluster's objects", func(s sights) bool { return s["web/c1/a+ConfigMap"].Health == ac.Ready })
	w.eventsSay("left on the earlier one")
	installed := w.belongings("c2")
	if installed["installer"] == "" || installed["password"] == "" {
		t.Errorf("it was no first install: %v", installed)
	}
	w.stillHas(before)

	// The first revision was rendered for the earlier cluster, whose password stays there.
	w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{To: 1}))(t), ac.Instantiated)
	if got := w.kubes["c2"].Get("Secret", "password").Object["data"]; strings.HasSuffix(before["password"], fmt.Sprint(got)) {
		t.Error("the rollback has sent the earlier cluster's password")
	}
}

func TestAWrongKubeconfigThatIsCorrectedLosesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const stable = `{{ (lookup "v1" "Secret" .Release.Namespace "stable").data | default dict | dig "key" (randAlphaNum 24 | b64enc) }}`
	files := chart("{apiVersion: v1, kind: Secret, metadata: {name: stable}, data: {key: '" + stable + "'}}")
	w.deployed(files)
	before := w.belongings("c1")["stable"]
	w.rebuild()
	w.ends(w.deploy(files, "v=2"), ac.Failed)
	w.addCluster("c1", w.relay)
	w.ends(must(w.Retry(t.Context(), "shop"))(t), ac.Instantiated)
	w.holds("c1", "a=2")
	if w.belongings("c1")["stable"] != before {
		t.Error("the password was drawn again")
	}
}

func TestAnUninstallDoesNotClaimToHaveDeletedFromAnotherCluster(t *testing.T) {
	t.Parallel()
	for _, readable := range []bool{true, false} {
		t.Run(fmt.Sprint("kube-system readable there: ", readable), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			w.deployed(release())
			if w.rebuild(); !readable {
				hideIdentity(w.relays["c2"])
			}
			w.expect(w.ends(w.uninstall("shop"), ac.Failed), "", ac.Failed, ac.ReasonClusterChanged)
			must(w.AcceptCluster(t.Context(), "c1"))(t)
			s := w.ends(must(w.Get(t.Context(), "shop"))(t), ac.Terminated)
			w.expect(s, "web/c1/data+PersistentVolumeClaim", ac.Deleted, ac.ReasonAbandoned, "had this name before")
			w.wasSent("c2", "")
			must(0, w.Delete(t.Context(), "shop"))(t)
		})
	}
}

func TestWatchingIdentifiesAClusterThatNoRunHas(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	hideIdentity(w.relay)
	w.applied("shop", te.Secret("s", "1"))
	w.stop()
	w.relay.Intercept(nil)
	w.start()
	te.Eventually(t, "the name's pin", func() error {
		if w.clusters.Pin("c1").ID == "" {
			return errNotYet
		}
		return nil
	})
	w.rebuild()
	w.expect(w.ends(w.web("shop", ac.Policy{}, te.Secret("s", "2")), ac.Failed), "", ac.Failed, ac.ReasonClusterChanged)
	w.wasSent("c2", "")

	must(w.AcceptCluster(t.Context(), "c1"))(t)
	w.ends(must(w.Get(t.Context(), "shop"))(t), ac.Instantiated)
	w.eventsSay("left on the earlier one")
}

func TestCredentialsMayLoseTheRightToReadKubeSystem(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deployed(release())
	w.useAccount("limited")
	w.deployed(release(), "v=2")
	w.holds("c1", "a=2")
}

func TestAClusterThatChangesDuringARunIsSentNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	held := w.hold(w.relay, "PATCH", "first")
	id := w.write(app("web", "c1", te.ConfigMap("first", "1"), te.Secret("second", "1")))
	run := w.install(id)
	w.await(held.reached, "the first write")
	w.rebuild()
	held.open()
	w.expect(w.ends(run, ac.Failed), "web/c1/second+Secret", ac.Failed, ac.ReasonClusterChanged)
	w.wasSent("c2", "")

	// An orchestrator has no way to accept a cluster but to call again.
	w.ends(w.install(id), ac.Instantiated)
	w.holds("c2", "first=1")
}

func TestARemovedClustersNameIsFree(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.applied("shop", te.ConfigMap("a", "1"))
	w.uninstalled("shop")
	w.dropKubeconfig("c1")
	must(w.RemoveCluster(t.Context(), "c1", false))(t)
	w.rebuild()
	w.applied("shop", te.ConfigMap("a", "2"))
	w.holds("c2", "a=2")
}

func TestUndoingAnAcceptanceInstallsNothingAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deployed(release())
	before := w.belongings("c1")
	for _, relay := range []*te.Relay{w.relays["c2"], w.relay} {
		w.addCluster("c1", relay)
		must(w.AcceptCluster(t.Context(), "c1"))(t)
		w.ends(must(w.Get(t.Context(), "shop"))(t), ac.Instantiated)
	}
	now := w.belongings("c1")
	for _, name := range []string{"installer", "fernet", "hooked", "data"} {
		if now[name] != before[name] {
			t.Errorf("%s has changed from %s to %s", name, before[name], now[name])
		}
	}
}

func TestAnotherAddressIsCheckedWhereNoCredentialsCanTellTheCluster(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	second := w.secondName()
	for _, relay := range w.relays {
		hideIdentity(relay)
	}
	const stable = `{{ (lookup "v1" "Secret" .Release.Namespace "stable").data | default dict | dig "key" (randAlphaNum 24 | b64enc) }}`
	files := chart("{apiVersion: v1, kind: Secret, metadata: {name: stable}, data: {key: '" + stable + "'}}")
	w.deployed(files)
	before := w.belongings("c1")["stable"]

	w.rebuild()
	w.expect(w.ends(w.deploy(files, "v=2"), ac.Failed), "", ac.Failed, ac.ReasonClusterChanged)
	w.wasSent("c2", "")

	// The same cluster at a new address has the objects.
	w.addCluster("c1", second)
	w.ends(must(w.Retry(t.Context(), "shop"))(t), ac.Instantiated)
	w.holds("c1", "a=2")
	if w.belongings("c1")["stable"] != before {
		t.Error("the password was drawn again")
	}
}

func TestARollbackAcrossARenameBringsItsPasswordBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.secondName()
	label := func(name string) { must(w.LabelCluster(t.Context(), name, map[string]string{"shop": "here"}, nil))(t) }
	files := release().replacing("clusters: [c1]", "clusterSelector: shop=here")
	label("c1")
	w.deployed(files)
	first := w.belongings("c1")["password"]
	w.deployed(files, "v=2")

	must(w.LabelCluster(t.Context(), "c1", nil, []string{"shop"}))(t)
	label("paris")
	w.ends(must(w.ApplyBundle(t.Context(), w.pack(files, "v=2"), ApplyOptions{PruneClusters: true}))(t), ac.Instantiated)
	w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{To: 1}))(t), ac.Instantiated)
	if now := w.belongings("c1")["password"]; now != first {
		t.Errorf("the password is %s, and was %s", now, first)
	}
}

func TestARollbackToAClustersEarlierNameReturnsToItsRendering(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(c *Config) { c.KeepRevisions = 3 })
	w.secondName()
	w.deployed(release())
	first := w.belongings("c1")["password"]
	w.deployed(release().replacing("[c1]", "[paris]"), "v=2")
	w.deployed(release().replacing("[c1]", "[paris]"), "v=3") // The rollback's run would trim revision 1.
	w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{To: 1}))(t), ac.Instantiated)
	if now := w.belongings("c1")["password"]; now != first {
		t.Errorf("the password is %s, and was %s", now, first)
	}
}

func TestAClusterThatRejoinsAfterARollbackIsRenderedAnew(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(te.Secret("password", "{{ randAlphaNum 24 }}")).replacing("clusters: [c1]", "clusterSelector: shop=here")
	w.label("c1", "shop=here")
	w.label("c2", "shop=here")
	w.deployed(files)
	first := w.kube.List("Secret", "")[0].Object["data"]
	w.label("c1", "shop=elsewhere")
	w.ends(must(w.ApplyBundle(t.Context(), w.pack(files, "v=2"), ApplyOptions{PruneClusters: true}))(t), ac.Instantiated)
	back := must(w.Rollback(t.Context(), "shop", RollbackOptions{To: 1}))(t)
	w.ends(back, ac.Instantiated)

	w.label("c1", "shop=here")
	w.shows(back.ID, "web/c1", ac.Instantiated, "")
	if now := w.kube.List("Secret", "")[0].Object["data"]; fmt.Sprint(now) == fmt.Sprint(first) {
		t.Error("the new installation has the password of the one that was removed")
	}
}

// Revision 3 was rendered before revision 2's run had renamed, and revision 4 is rendered before revision 3's run has begun.
func TestARevisionAfterAnOvertakenOneKeepsTheRelease(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.secondName()
	w.deployed(release())
	before := w.belongings("c1")
	w.stop()
	w.deploy(release().replacing("[c1]", "[paris]"))
	st := must(w.store.FindName(t.Context(), "shop"))(t)
	src := must(w.acceptBundle(t.Context(), (*bundle.Bundle)(new(w.pack(release().replacing("name: web", "name: site"))))))(t)
	composer, _, err := w.reviser.Next(t.Context(), st, src)
	third := must(compose(t.Context(), src, must(composer, err)(t)))(t)
	w.start()
	w.rests()
	w.stop()
	must(w.reviser.Revise(t.Context(), must(w.store.FindName(t.Context(), "shop"))(t), third, src.Bundle, store.Ask{}, state.Rollback{}))(t)

	fourth := w.deploy(release().replacing("[c1]", "[paris]").replacing("name: web", "name: front"))
	w.start()
	w.ends(fourth, ac.Instantiated)
	w.stillHas(before)
}

func TestASecondRenameFindsAReleaseThatTheFirstNeverRendered(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	paris := w.secondName()
	w.deployed(release())
	before := w.belongings("c1")

	// The new name says which cluster it is, and then not what a chart must know.
	paris.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Path == "/version" {
			answer(rw, http.StatusServiceUnavailable, "not now")
			return
		}
		next.ServeHTTP(rw, r)
	})
	run := w.deploy(release().replacing("[c1]", "[paris]"), "v=2")
	w.until(run.ID, "the rendering to be held up", func(s statuses) bool { return s["web/paris"].Reason == ac.ReasonServerError })
	w.deployed(release().replacing("name: web", "name: site"), "v=2")
	now := w.belongings("c1")
	for _, name := range []string{"installer", "farewell", "data"} {
		if now[name] != before[name] {
			t.Errorf("%s has changed from %s to %s", name, before[name], now[name])
		}
	}
}
