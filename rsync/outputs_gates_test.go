package rsync

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAChangedOutputGoesThroughTheStages(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.deployed(sharing(withSoak))
		for _, value := range []string{"two", "three"} {
			before := strings.TrimPrefix(w.contents("c3"), "a=")
			w.moveAddress(value)
			w.stageIs("staging", StageSoaking, "")
			w.holds("c2", "a="+value)
			w.holds("c3", "a="+before)
			w.edgesComeTo(value, value)
			w.idle()
		}
	})
}

func TestABadOutputStopsAtTheCanaryAndAGoodOneGoesOn(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := sharing("{timeout: 5s, onFailure: rollback, stages: [{name: staging, clusterSelector: env=staging}]}")
		w.deployed(files)
		run := w.deployed(files, "v=v2")
		for _, good := range []string{"one", "two"} {
			w.moveAddress("bad")
			s := w.shows(run.ID, "", ac.Failed, ac.ReasonNotReady)
			w.expect(s, "web/c3", ac.Failed, ac.ReasonRolloutStopped)
			w.edgesKeep("bad", "one")
			// What waits is still repaired, with the value that it has.
			w.kubes["c3"].Delete("ConfigMap", "a")
			w.edgesKeep("bad", "one")

			w.moveAddress(good)
			w.edgesComeTo(good, good)
			w.shows(run.ID, "", ac.Instantiated, "")
			if now := w.idle(); now.Revision != 2 {
				w.Fatalf("a changed value has made revision %d", now.Revision)
			}
		}
	})
}

func TestAChangedOutputWaitsForHoldsAndWindows(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		run := w.deployed(sharing(""))
		w.holdBack(HoldOptions{}, "c2")
		w.freeze("env=production")
		w.moveAddress("two")
		w.shows(run.ID, "web/c2", ac.Instantiating, ac.ReasonHeld)
		w.shows(run.ID, "web/c3", ac.Instantiating, ac.ReasonClosed)
		// A change to the fleet, and a restart, are no way round.
		w.label("c3", "size=large")
		w.stop()
		w.start()
		w.edgesKeep("one", "one")
		w.unhold()
		w.edgesKeep("two", "one")
		must(0, w.RemoveWindow(w.Context(), "freeze"))(w)
		w.edgesComeTo("two", "two")
	})
}

func TestNoRestartRetryOrEarlierPromotionLetsAValueSkipItsSoak(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := sharing(strings.Replace(withSoak, "5s", "1h", 1))
		run := w.deploy(files)
		w.stageIs("staging", StageSoaking, "")
		must(w.PromoteRollout(w.Context(), "shop", "", PromoteOptions{All: true}))(w)
		w.ends(run, ac.Instantiated)

		w.moveAddress("two")
		w.stageIs("staging", StageSoaking, "")
		w.edgesKeep("two", "one")
		w.stop()
		w.start()
		w.edgesKeep("two", "one")
		w.deploy(files)
		w.edgesKeep("two", "one")
		w.stageIs("staging", StageSoaking, "")
		must(w.PromoteRollout(w.Context(), "shop", "", PromoteOptions{All: true}))(w)
		w.edgesComeTo("two", "two")
	})
}

func TestAValueThatChangesDuringAReleaseBeginsAtTheFirstStage(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.deployed(sharing(""))
		run := w.deploy(sharing(withApproval), "suffix=!")
		w.stageIs("production", StageAwaitingApproval, "")
		w.moveAddress("bad")
		w.comesTo("c2", "a=bad!")
		w.approve(run)
		w.edgesKeep("bad!", "one")
		w.moveAddress("two")
		w.ends(run, ac.Instantiated)
		w.holds("c3", "a=two!")
	})
}

func TestAValueThatChangesAfterARollbackGoesThroughTheStages(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := sharing(withSoak)
		w.deployed(files)
		w.deployed(files, "suffix=!")
		w.ends(w.rollBack(RollbackOptions{}), ac.Instantiated)
		w.moveAddress("bad")
		w.edgesKeep("bad", "one")
	})
}

func TestARollbackTakesNoValuePastItsStages(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := sharing(withSoak)
		w.deployed(files)
		w.deployed(files, "suffix=!")
		w.moveAddress("bad")
		w.edgesComeTo("bad!", "one!")
		w.rollBack(RollbackOptions{})
		w.edgesKeep("bad", "one")
		w.moveAddress("two")
		w.edgesComeTo("two", "two")
	})
}

func TestWhatARollbackHasLeftWithAnEarlierValueCatchesUp(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := sharing("")
		w.deployed(files)
		w.deployed(files, "suffix=!")
		w.freeze("env=production")
		w.moveAddress("two")
		w.edgesComeTo("two!", "one!")
		w.rollBack(RollbackOptions{})
		w.edgesKeep("two", "one")
		must(0, w.RemoveWindow(w.Context(), "freeze"))(w)
		w.edgesComeTo("two", "two")
	})
}

func TestAFailedReleaseTakesItsOutputBack(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := sharing("{timeout: 5s, onFailure: rollback, steps: [1]}").replacing("ConfigMap/address, value: self.data.key", `ConfigMap/db, value: "self.data.key.replace('evil', 'bad')"`)
		w.deployed(files)
		w.sent("c3")
		w.deploy(files, "v=evil")
		w.comesTo("c2", "a=bad")
		w.edgesComeTo("v1", "v1")
		if now := w.idle(); now.Revision != 3 || now.Status.State != ac.Instantiated {
			w.Errorf("the application is now %+v", now)
		}
		w.wasSent("c3", "")
	})
}

func TestARollbackKeepsAValueThatNoRevisionBeganWith(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := sharing(withSoak)
		w.deployed(files)
		w.deployed(files, "suffix=!")
		w.moveAddress("two")
		w.edgesComeTo("two!", "two!")
		w.idle()
		w.moveAddress("bad")
		w.edgesKeep("bad!", "two!")
		// db returns too, and that must not pass for the cause of the change.
		w.deploy(files, "suffix=!", "v=v2")
		w.comesTo("c1", "address=bad db=v2")
		w.rollBack(RollbackOptions{To: 1})
		w.edgesKeep("bad", "two")
		w.moveAddress("three")
		w.edgesComeTo("three", "three")
	})
}

func TestAValueThatChangesDuringARollbackWaitsForItsStages(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		files := withStoredSecret(withSoak)
		w.setSecret("first", "")
		w.deployed(files)
		w.deployed(files, "suffix=!", "v=v2")
		held := w.hold(w.relay, http.MethodPatch, "db")
		w.rollBack(RollbackOptions{})
		w.await(held.reached, "db's write")
		w.edgesComeTo("first", "first")
		w.setSecret("bad-password", "")
		time.Sleep(3 * time.Second)
		w.holds("c2", "a=first")
		held.open()
		w.edgesKeep("bad-password", "first")
	})
}

func TestNoApplyOrRollbackEndsTheSoakOfAValue(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.sitsThrough(10 * time.Minute)
		files := withStoredSecret(strings.Replace(withSoak, "5s", "10m", 1))
		w.setSecret("first", "")
		run := w.deploy(files)
		time.Sleep(11 * time.Minute)
		w.ends(run, ac.Instantiated)
		w.setSecret("second", "")
		w.edgesKeep("second", "first")
		for _, onlyDB := range []string{"v=v2", "v=v3"} {
			w.deploy(files, onlyDB)
			w.edgesKeep("second", "first")
		}
		w.rollBack(RollbackOptions{})
		w.edgesKeep("second", "first")
		time.Sleep(10 * time.Minute)
		w.edgesComeTo("second", "second")
		w.idle()
		// The value is proven now, so the next apply has nothing to soak.
		w.deployed(files, "v=v4")
	})
}

func TestATriggerWithParametersUsesTheValuesThatItsClusterHas(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.setSecret("first", "")
		w.deployed(withStoredSecret("{timeout: 5s, stages: [{name: staging, clusterSelector: env=staging}]}").
			replacing("manifests: [{path: a.yaml, expand: true}]", "plans: {deploy: [{apply: [a.yaml]}], backup: [{apply: [b.yaml]}]}").
			with("b.yaml", te.ConfigMap("b", "${{ params.password }}${{ params.v }}")))
		w.setSecret("bad-password", "")
		w.edgesKeep("bad-password", "first")
		must(w.TriggerPlan(w.Context(), "shop", "web", "backup", TriggerOptions{Clusters: []string{"c3"}, Params: map[string]string{"v": "!"}}))(w)
		w.comesTo("c3", "a=first b=first!")
	})
}

// sharingPassword has db hold the password too.
func sharingPassword() folder {
	return withStoredSecret("").with("db.yaml", te.ConfigMap("db", "${{ params.password }}")).
		with("a.yaml", te.ConfigMap("a", "${{ params.password }}@${{ apps.db.outputs.host }}"))
}

func TestAReaderGetsNoPasswordBeforeItsProducerHas(t *testing.T) {
	for name, keepBack := range map[string]func(*world) (release func()){
		"held":    func(w *world) func() { w.holdBack(HoldOptions{}, "c1"); return func() { w.unhold() } },
		"offline": func(w *world) func() { w.relay.Down(); return w.relay.Up },
		"closed": func(w *world) func() {
			w.label("c1", "core=yes")
			w.freeze("core")
			return func() { must(0, w.RemoveWindow(w.Context(), "freeze"))(w) }
		},
		"failed": func(w *world) func() {
			w.deny("db", "not today")
			return func() { w.relay.Intercept(nil); must(w.Retry(w.Context(), "shop"))(w) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			inSharingWorld(t, func(w *world) {
				w.setSecret("first", "")
				w.deployed(sharingPassword())
				release := keepBack(w)
				w.setSecret("second", "")
				w.edgesKeep("first@one", "first@one")
				release()
				w.edgesComeTo("second@one", "second@one")
			})
		})
	}
}

func TestAfterARollbackDiffShowsTheValueThatIsStillToCome(t *testing.T) {
	t.Parallel()
	w := newWorld(t, withKey)
	w.label("c2", "env=staging")
	w.label("c3", "env=production")
	w.kube.Create(te.ConfigMap("address", "one"))
	files := withStoredSecret("")
	w.setSecret("first", "")
	w.deployed(files)
	w.deployed(files, "v=v2")
	w.freeze("env=production")
	w.setSecret("second", "")
	w.edgesComeTo("second", "first")
	w.rollBack(RollbackOptions{})
	w.comesTo("c1", "address=one db=v1")
	if got := must(w.DiffBundle(t.Context(), w.pack(files), ApplyOptions{}))(t); !slices.ContainsFunc(got, func(d Difference) bool { return d.Change == ChangeUpdate && slices.Contains(d.Clusters, "c3") }) {
		t.Errorf("the differences are %+v", got)
	}
}
