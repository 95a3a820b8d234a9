package rsync

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// sharing has db on c1, and web on the clusters with the label env. db's output is the key of the ConfigMap
// address, which someone else has made. web holds it in the ConfigMap a, which is Ready as in [staged].
func sharing(rollout string) folder {
	files := folder{
		"app.yaml": `
params: {v: {default: v1}, suffix: {default: ""}}
kinds: [{kind: ConfigMap, ready: "!self.data.key.startsWith('bad') && !has(self.data.sick)"}]
apps:
  - name: db
    clusters: [c1]
    manifests: [{path: db.yaml, expand: true}]
    outputs:
      host: {from: ConfigMap/address, value: self.data.key}
  - name: web
    clusterSelector: env
    drift: correct
    manifests: [{path: a.yaml, expand: true}]`,
		"db.yaml": te.ConfigMap("db", "${{ params.v }}"),
		"a.yaml":  te.ConfigMap("a", "${{ apps.db.outputs.host }}${{ params.suffix }}"),
	}
	if rollout != "" {
		files["app.yaml"] += "\n    rollout: " + rollout
	}
	return files
}

// inSharingWorld has staging on c2 and production on c3. db's address is "one".
func inSharingWorld(t *testing.T, test func(*world)) {
	t.Helper()
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t, withKey)
		w.label("c2", "env=staging")
		w.label("c3", "env=production")
		w.kube.Create(te.ConfigMap("address", "one"))
		test(w)
	})
}

func (w *world) moveAddress(to string) {
	w.kube.Patch("ConfigMap", "address", `{"data":{"key":"`+to+`"}}`)
}

// edgesComeTo waits until c2 and c3 hold these values in a.
func (w *world) edgesComeTo(c2, c3 string) {
	w.Helper()
	w.comesTo("c2", "a="+c2)
	w.comesTo("c3", "a="+c3)
}

// edgesKeep checks that they do so, and still do after a while if time is virtual.
func (w *world) edgesKeep(c2, c3 string) {
	w.Helper()
	w.edgesComeTo(c2, c3)
	if w.virtual {
		time.Sleep(20 * time.Second)
	}
	w.holds("c2", "a="+c2)
	w.holds("c3", "a="+c3)
}

// says waits until a path's status has a text.
func (w *world) says(id ac.ID, path, text string) {
	w.Helper()
	w.until(id, fmt.Sprintf("%s to say %q", path, text), func(s statuses) bool { return strings.Contains(s[path].Message, text) })
}

func (w *world) hasOutput(want string) {
	w.Helper()
	te.Eventually(w, "the output to be "+want, func() error {
		outputs := must(w.Outputs(w.Context(), "shop", ac.Path{Cluster: "c1"}))(w)
		if len(outputs) == 0 || string(outputs[0].Value) != want {
			return fmt.Errorf("the outputs are %+v", outputs)
		}
		return nil
	})
}

const withSoak = "{stages: [{name: staging, clusterSelector: env=staging, soak: 5s}, {name: production, clusterSelector: env=production}]}"

func TestAChangedOutputReachesItsReadersWithNoNewRevision(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		run := w.deployed(sharing(""))
		w.holds("c2", "a=one")
		w.wasSent("c2", "+a")
		w.wasSent("c3", "+a")
		w.hasOutput(`"one"`)

		w.moveAddress("two")
		w.edgesComeTo("two", "two")
		if now := w.idle(); now.Revision != 1 || now.Status.State != ac.Instantiated || now.Status.Run != run.Status.Run {
			w.Errorf("the application is now %+v", now)
		}
		w.wasSent("c2", "+a")
		told := slices.DeleteFunc(must(w.Events(w.Context(), "shop"))(w), func(e Event) bool { return e.Reason != "ValueChanged" })
		if len(told) != 1 || told[0].Message != "apps.db.outputs.host has changed, so web is to be updated on c2, c3" {
			w.Errorf("the events of the change are %+v", told)
		}
		if slices.Contains(w.eventReasons(), "Drifted") {
			w.Error("the update has been taken for drift")
		}
		history := must(w.Plans(w.Context(), "shop", PlanQuery{App: "web", History: true}))(w).Executions
		if len(history) != 2 || fmt.Sprint(history[0].Clusters, history[1].Clusters) != "[c2 c3] [c2 c3]" {
			w.Errorf("the history should have web's plan twice: %+v", history)
		}
		if w.virtual {
			time.Sleep(10 * time.Second)
			before := w.keys("/")
			if time.Sleep(time.Hour); fmt.Sprint(before) != fmt.Sprint(w.keys("/")) {
				w.Error("etcd has changed although no value has")
			}
		}
	})
}

func TestAMissingOutputIsAWaitThatNamesTheField(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		run := w.deploy(sharing("").replacing("self.data.key}", "self.data.other}"))
		w.says(run.ID, "web/c2", "ConfigMap/address: self.data.other has no value: no such key: other")
		w.kube.Patch("ConfigMap", "address", `{"data":{"other":""}}`)
		w.says(run.ID, "web/c2", "self.data.other is empty")
		w.kube.Patch("ConfigMap", "address", `{"data":{"other":"`+strings.Repeat("x", 40<<10)+`"}}`)
		w.says(run.ID, "web/c2", "the limit is 32 KiB")
		w.wasSent("c2", "")
		w.kube.Patch("ConfigMap", "address", `{"data":{"other":"${{ params.v }}"}}`)
		w.ends(run, ac.Instantiated)
		w.holds("c2", "a=${{ params.v }}")

		w.kube.Delete("ConfigMap", "address")
		te.Eventually(w, "the output to be missing", func() error {
			if o := must(w.Outputs(w.Context(), "shop", ac.Path{}))(w); o[0].Missing != "there is no ConfigMap/address" || o[0].Value == nil {
				return fmt.Errorf("it is %+v", o)
			}
			return nil
		})
		w.edgesKeep("${{ params.v }}", "${{ params.v }}")
	})
}

func TestAnOutputIsReadOnlyWhenItsAppIsReadyOnItsRevision(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := sharing("").replacing("ConfigMap/address", "ConfigMap/db")
		w.deployed(files)
		w.sent("c2")
		run := w.deploy(files, "v=bad", "suffix=!")
		w.says(run.ID, "web/c2", "waiting for apps.db.outputs.host, until db is Ready; db on c1 is held up by ConfigMap")
		w.edgesKeep("v1", "v1")
		w.hasOutput(`"v1"`)

		// The apply ends only once the readers have the value, and they never get the earlier one with the new revision.
		w.deployed(files, "v=v2", "suffix=!")
		w.holds("c2", "a=v2!")
		if n := len(slices.DeleteFunc(w.relays["c2"].Requests()[w.read["c2"]:], func(r te.Request) bool { return !r.IsWrite() })); n != 1 {
			w.Errorf("c2 was written to %d times", n)
		}
		w.deployed(files, "v=v3", "suffix=!")
		w.holds("c3", "a=v3!")

		w.kube.Patch("ConfigMap", "db", `{"data":{"key":"bad again"}}`)
		w.edgesKeep("v3!", "v3!")
	})
}

func TestReadersOfAnAppThatHasFailedAreBlocked(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.deny("db", "not here")
		s := w.ends(w.deploy(sharing("")), ac.Failed)
		w.expect(s, "web/c2", ac.Failed, ac.ReasonDependencyFailed, "of db failed")
		w.wasSent("c2", "")
	})
}

func TestAFlappingOutputIsDebounced(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.sitsThrough(time.Minute)
		w.deployed(sharing(""))
		w.sent("c2")
		for i := range 60 {
			w.moveAddress(fmt.Sprint("flap", i%2))
			time.Sleep(time.Second)
		}
		changing := func() bool { return must(w.Outputs(w.Context(), "shop", ac.Path{}))(w)[0].Changing }
		if !changing() {
			w.Error("nothing says that the output flaps")
		}
		w.moveAddress("one")
		w.edgesKeep("one", "one")
		if changing() {
			w.Error("the output is still said to change")
		}
		w.wasSent("c2", "")

		// One that holds for longer is passed on less and less often.
		for i := range 60 {
			w.moveAddress(fmt.Sprint("slow", i))
			time.Sleep(5 * time.Second)
		}
		if n := len(slices.DeleteFunc(w.relays["c2"].Requests()[w.read["c2"]:], func(r te.Request) bool { return !r.IsWrite() })); n == 0 || n > 6 {
			w.Errorf("60 changes were passed on %d times", n)
		}
		w.edgesComeTo("slow59", "slow59")
	})
}

// withList adds the app list on c1, which holds what each of web's clusters gives.
func (f folder) withList() folder {
	f = f.with("list.yaml", te.ConfigMap("list", `${{ apps.web.clusters.map(c, c + ':' + apps.web.clusters[c].got).join(',') }}`))
	return f.with("app.yaml", f["app.yaml"]+`
    outputs:
      got: {from: ConfigMap/a, value: self.data.key}
  - {name: list, clusters: [c1], manifests: [{path: list.yaml, expand: true}]}`)
}

func TestAnOfflineProducerKeepsItsLastValueAndItsPlaceInAMap(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.label("c3", "env")
		files := sharing("").withList()
		w.deployed(files)
		w.holds("c1", "address=one db=v1 list=c2:one")

		w.relay.Down()
		w.label("c3", "env=production")
		w.comesTo("c3", "a=one")
		w.deploy(files, "suffix=!")
		w.edgesComeTo("one!", "one!")
		w.relay.Up()
		w.comesTo("c1", "address=one db=v1 list=c2:one!,c3:one!")

		w.relays["c2"].Down()
		w.moveAddress("two")
		w.comesTo("c1", "address=two db=v1 list=c2:one!,c3:two!")
		w.stop()
		w.start()
		run := w.deploy(files, "suffix=!", "v=v2")
		w.shows(run.ID, "list/c1", ac.Instantiated, "")
		w.holds("c1", "address=two db=v2 list=c2:one!,c3:two!")
		w.relays["c2"].Up()
		w.comesTo("c1", "address=two db=v2 list=c2:two!,c3:two!")

		// A cluster that stops matching still runs the app. It leaves the map once that is removed.
		w.label("c3", "env")
		w.shows(run.ID, "web/c3/a+ConfigMap", ac.Applied, ac.ReasonUnselected)
		w.edgesKeep("two!", "two!")
		w.holds("c1", "address=two db=v2 list=c2:two!,c3:two!")
		must(w.ApplyBundle(w.Context(), w.pack(files, "suffix=!", "v=v2"), ApplyOptions{PruneClusters: true}))(w)
		w.comesTo("c1", "address=two db=v2 list=c2:two!")
	})
}

func TestAMapGoesOnWithoutAClusterThatHasNeverAnswered(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.relays["c3"].Down()
		run := w.deploy(sharing("").withList())
		w.comesTo("c1", "address=one db=v1 list=c2:one")
		w.relays["c3"].Up()
		w.ends(run, ac.Instantiated)
		w.comesTo("c1", "address=one db=v1 list=c2:one,c3:one")
	})
}

func TestAnOutputIsReadOnTheSameClusterAndIsRefusedAmongSeveral(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := sharing("").replacing("ConfigMap/address", "ConfigMap/db").with("db.yaml", te.ConfigMap("db", "${{ cluster.name }}"))
		w.refuses(w.pack(files.replacing("[c1]", "[c1, c2]")), "a.yaml:", "on c3", "could mean any of c1, c2", "apps.db.clusters['c1'].host")
		w.deployed(files.replacing("[c1]", "[c1, c2, c3]"))
		w.holds("c2", "a=c2 db=c2")
		w.holds("c3", "a=c3 db=c3")
	})
}

func TestAReinstallReadsItsOutputsAfresh(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := sharing("")
		run := w.deployed(files)
		w.ends(w.uninstall(run.ID), ac.Terminated)
		if left := w.keys("/mcsync/output/"); len(left)+len(w.keys("/mcsync/uses/")) > 0 {
			w.Errorf("the uninstall has left %v", left)
		}
		w.moveAddress("two")
		w.sent("c2")
		w.deployed(files)
		w.holds("c2", "a=two")
		w.wasSent("c2", "+a")
	})
}

func TestChangedValuesDoNotFillEtcd(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.sitsThrough(time.Minute)
		w.deployed(sharing(""))
		var sizes []int
		for i := range 6 {
			w.moveAddress(fmt.Sprint("address", i))
			time.Sleep(3 * time.Minute)
			w.edgesComeTo(fmt.Sprint("address", i), fmt.Sprint("address", i))
			sizes = append(sizes, len(w.keys("/mcsync/manifest/")))
		}
		if slices.Max(sizes) != sizes[0] {
			w.Errorf("the pool has grown: %v", sizes)
		}
		w.stop()
		w.start()
		w.kubes["c2"].Delete("ConfigMap", "a")
		w.edgesComeTo("address5", "address5")
	})
}

func TestAPlanThatHasBegunFinishesWithItsValue(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.label("c3", "env")
		files := sharing("").with("held.yaml", job("held", "", "suspend: true,", false)).
			replacing("manifests: [{path: a.yaml, expand: true}]", "plans: {deploy: [{run: [held.yaml], when: '${{ run.first }}'}, {apply: [a.yaml]}]}")
		run := w.deploy(files)
		w.says(run.ID, "web/c2", "Job")
		began := w.kubes["c2"].Get("Job.batch", "held").GetUID()
		w.moveAddress("two")
		w.hasOutput(`"two"`)
		w.stop()
		w.start()
		if w.letRequestsLand(); w.kubes["c2"].Get("Job.batch", "held").GetUID() != began {
			w.Error("the Job was begun again")
		}
		w.sent("c2")
		w.kubes["c2"].Patch("Job.batch", "held", `{"spec":{"suspend":false}}`)
		w.ends(run, ac.Instantiated)
		w.holds("c2", "a=two")
		w.wasSent("c2", "-held +a")
	})
}

func TestAValueThatCannotBeRenderedFailsUntilItChanges(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.moveAddress("1")
		run := w.deployed(sharing("").with("a.yaml", te.ConfigMap("a", "n${{ int(apps.db.outputs.host) + 1 }}")))
		w.moveAddress("many")
		w.shows(run.ID, "web/c2", ac.Failed, ac.ReasonRenderFailed)
		w.edgesKeep("n2", "n2")
		w.moveAddress("2")
		w.edgesComeTo("n3", "n3")
		w.shows(run.ID, "", ac.Instantiated, "")
	})
}

func TestDiffSaysWhatIsKnownAfterApply(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.label("c2", "env=staging")
	files := sharing("").replacing("ConfigMap/address", "ConfigMap/db")
	unknown := func(params ...string) (messages []string) {
		for _, d := range w.differences(files, params...) {
			if d.Change == ChangeError {
				t.Errorf("the diff has the error %+v", d)
			}
			if d.Change == ChangeUnknown {
				messages = append(messages, d.App+": "+d.Message)
			}
		}
		return messages
	}
	if got := unknown(); len(got) != 1 || !strings.Contains(got[0], "web: what it gets is known after apply: apps.db.outputs.host") {
		t.Errorf("a first install has the unknowns %q", got)
	}
	shown := must(w.Render(t.Context(), w.pack(files), RenderOptions{App: "web"}))(t)
	if got := shown[0].Resources[0].Manifest; !strings.Contains(got, "KnownAfterApply") {
		t.Errorf("a preview has %s", got)
	}
	w.deployed(files)
	if got := w.differences(files); len(got) > 0 {
		t.Errorf("nothing changes, and the diff has %+v", got)
	}
	if got := unknown("suffix=!"); got != nil {
		t.Errorf("the output cannot change, and the diff has %q", got)
	}
	if got := unknown("v=v2"); len(got) != 1 || !strings.Contains(got[0], "apps.db.outputs.host is known after apply") {
		t.Errorf("a change to db has the unknowns %q", got)
	}
}

func TestAnOutputStaysDataInAChart(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.label("c2", "env=staging")
	w.kube.Create(te.ConfigMap("address", "one"))
	files := sharing("").replacing("manifests: [{path: a.yaml, expand: true}]", "helm: {chart: chart, values: {host: '${{ apps.db.outputs.host }}'}}").
		with("chart/Chart.yaml", chartYAML).
		with("chart/templates/a.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  key: {{ .Values.host }}\n")
	run := w.deployed(files)
	for lie, why := range map[string]string{
		`x\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: evil}, data: {key: y}}`: "the chart does not treat it as one text",
		`{{ lookup }}`: "may run as a template",
	} {
		w.moveAddress(lie)
		w.says(run.ID, "web/c2", why)
		w.holds("c2", "a=one")
	}
	w.moveAddress(`x\n  other: y`)
	w.hasOutput(`"x\n  other: y"`)
	w.expect(w.ends(w.deploy(files, "v=v2"), ac.Failed), "web/c2", ac.Failed, ac.ReasonRenderFailed, "the chart does not treat it as one text")
	w.deployed(files.with("chart/templates/a.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  key: {{ quote .Values.host }}\n"))
	w.holds("c2", "a=x\n  other: y")
}

func TestAReferenceThatLeadsNowhereSaysSo(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.label("c1", "core=yes")
		w.kubes["c2"].Create(te.ConfigMap("address", "other"))
		run := w.deployed(sharing("").replacing("clusters: [c1]", "clusterSelector: core"))
		w.label("c2", "core=yes")
		w.says(run.ID, "web/c3", "could mean any of c1, c2")
		w.eventsSay("apps.db.outputs.host can no longer be read, so web keeps its last value on c3")
		w.moveAddress("two")
		w.comesTo("c2", "a=other address=other db=v1")
		w.holds("c3", "a=one")
		w.label("c2", "core")
		w.comesTo("c3", "a=two")
		w.shows(run.ID, "web/c3", ac.Instantiated, "")
	})
}

func TestADamagedRecordDoesNotShrinkAMap(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		run := w.deployed(sharing("").withList())
		w.relays["c3"].Down()
		// A server that still knows the values may write the record again.
		w.stop()
		w.put("/mcsync/output/"+string(run.ID)+"/web/c3", "!sealed:damaged")
		w.start()
		w.moveAddress("two")
		w.edgesKeep("two", "one")
		w.holds("c1", "address=two db=v1 list=c2:one,c3:one")
		w.relays["c3"].Up()
		w.comesTo("c1", "address=two db=v1 list=c2:two,c3:two")
	})
}

func TestAChartNeitherCutsAnOutputShortNorLetsItOverwriteAField(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.label("c2", "env=staging")
	w.kube.Create(te.ConfigMap("address", "one, two"))
	run := w.deployed(sharing("").replacing("manifests: [{path: a.yaml, expand: true}]", "helm: {chart: chart, values: {host: '${{ apps.db.outputs.host }}'}}").
		with("chart/Chart.yaml", chartYAML).
		with("chart/templates/a.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  key: fixed\n  sum: x{{ sha256sum .Values.host }}\n  host: {{ .Values.host }}\n"))
	w.moveAddress(`x\n  key: replaced`)
	w.says(run.ID, "web/c2", "does not treat it as one text")
	w.holds("c2", "a=fixed")
	w.moveAddress("three, four")
	w.shows(run.ID, "web/c2", ac.Instantiated, "")
	w.moveAddress("five #six")
	w.says(run.ID, "web/c2", "does not treat it as one text")
}

func TestAnOutputThatHoldsASecretOneIsWithheld(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.kube.Create(te.ConfigMap("login", "correct-horse-battery"))
		w.moveAddress("app:correct-horse-battery@db")
		run := w.deploy(sharing("").replacing("    outputs:\n", "    outputs:\n      password: {from: ConfigMap/login, value: self.data.key, secret: true}\n"))
		w.says(run.ID, "web/c2", "needs secret: true")
		if host := must(w.Outputs(w.Context(), "shop", ac.Path{}))(w)[0]; host.Name != "host" || host.Value != nil {
			w.Errorf("the output %s is shown as %s", host.Name, host.Value)
		}
	})
}

// This takes the steps of an apply by hand, so that a value can change between the last two.
func TestAValueThatChangesDuringAnApplyStaysWithItsRevision(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		ctx, files := w.Context(), withStoredSecret("")
		w.setSecret("first", "")
		w.deployed(files)
		st, src, next := w.composed(w.pack(files, "suffix=!"))
		draft := must(w.store.WriteDraft(ctx, st.Lineage, next, src.Bundle, state.Rollback{}))(w)
		w.setSecret("second", "")
		w.edgesComeTo("second", "second")
		w.idle()
		must(w.store.Accept(ctx, st, store.Ask{Operation: ac.Update, Draft: draft}))(w)
		w.edgesComeTo("second!", "second!")
		w.idle()
		w.rollBack(RollbackOptions{})
		w.edgesComeTo("second", "second")
	})
}

// composed is the part of an apply that stores nothing.
func (w *world) composed(b Bundle) (store.LineageSnapshot, revise.Source, store.Content) {
	w.Helper()
	src, st := must(w.acceptBundle(w.Context(), (*bundle.Bundle)(&b)))(w), must(w.store.FindName(w.Context(), "shop"))(w)
	c, _, err := w.reviser.Next(w.Context(), st, src)
	must(0, cmp.Or(err, c.CheckPlacement(nil)))(w)
	return st, src, must(compose(w.Context(), src, c))(w)
}
