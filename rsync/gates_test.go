package rsync

import (
	"errors"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// unvouchCanary makes the ConfigMap of [rolling] on c1 stop being Ready.
func (w *world) unvouchCanary() {
	w.kube.Patch("ConfigMap", "a", `{"data":{"vouched":"nothing"}}`)
}

// isHeldByCanary waits until a gate has found that c1 is no longer Ready.
func (w *world) isHeldByCanary(run Context) {
	w.Helper()
	w.until(run.ID, "a gate to ask c1 again", func(s statuses) bool {
		return strings.Contains(s["web/c1"].Message, "it was Ready, and no longer is")
	})
}

// pausedBehindCanary has a rollout whose first gate has opened while it was paused.
func (w *world) pausedBehindCanary(files folder) Context {
	w.Helper()
	w.deployed(files)
	run := w.deploy(files, "v=new")
	w.comesTo("c1", "a=new")
	must(w.PauseRollout(w.Context(), "shop", "web"))(w)
	w.shows(run.ID, "web/c2", ac.Instantiating, ac.ReasonPaused)
	w.vouch("c1", "new")
	w.rolloutIs(Rollout{Step: 2, StepCount: 3, Admitted: 1, Ready: 1, Paused: true})
	return run
}

func TestACanaryThatHasCrashedVouchesNeitherAfterAPauseNorAtALaterGate(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.pausedBehindCanary(rolling("{steps: [1, 2, 100%]}"))
		w.unvouchCanary()
		must(w.ResumeRollout(t.Context(), "shop", "web"))(t)
		w.isHeldByCanary(run)
		w.allHold("new good good")

		w.vouch("c1", "new")
		w.comesTo("c2", "a=new")
		w.shows(run.ID, "web/c1", ac.Instantiated, "")
		w.unvouchCanary()
		w.vouch("c2", "new")
		w.isHeldByCanary(run)
		w.allHold("new new good")

		w.vouch("c1", "new")
		w.vouch("c3", "new")
		w.ends(run, ac.Instantiated)
	})
}

func TestTheGatesOfAReleaseThatIsCarriedOverAskItsCanary(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := rolling("{steps: [1, 2, 100%]}")
		w.pausedBehindCanary(files)
		other := files.with("b.yaml", te.ConfigMap("b", "good")).replacing("apps:", "apps:\n  - {name: other, clusters: [c3], manifests: [b.yaml]}")
		run := w.deploy(other, "v=new")
		w.shows(run.ID, "other/c3", ac.Instantiated, "")
		w.rolloutIs(Rollout{Step: 2, StepCount: 3, Admitted: 1, Ready: 1, Paused: true})

		w.unvouchCanary()
		must(w.ResumeRollout(t.Context(), "shop", "web"))(t)
		w.isHeldByCanary(run)
		w.holds("c2", "a=good")

		w.vouch("c1", "new")
		w.rolloutIs(Rollout{Step: 2, StepCount: 3, Admitted: 2, Ready: 1})
		w.holds("c3", "a=good b=good")
	})
}

var offlineSince = regexp.MustCompile(`"OfflineSince":"[^"]*"`)

// outageClock returns the record of the only target that is offline, and the field in it that says since when.
func (w *world) outageClock() (key, field string) {
	w.Helper()
	te.Eventually(w, "an outage to be stored", func() error {
		for k, value := range w.keys("/mcsync/") {
			if key, field = k, offlineSince.FindString(value); field != "" {
				return nil
			}
		}
		return errors.New("no record has one")
	})
	return key, field
}

func TestALostCanaryFailsAtItsStoredDeadline(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := rolling("{steps: [1], timeout: 1h}").with("b.yaml", te.ConfigMap("b", "good")).
			replacing("apps:", "apps:\n  - {name: other, clusterSelector: tier=edge, manifests: [b.yaml]}")
		w.label("c2", "tier=edge")
		w.deployed(files)
		run := w.deploy(files, "v=new")
		w.shows(run.ID, "web/c1", ac.Instantiating, ac.ReasonWaiting)
		w.relay.Down()
		key, since := w.outageClock()
		keepsItsClock := func(what string) {
			t.Helper()
			if record := w.keys(key)[key]; !strings.Contains(record, since) {
				t.Fatalf("after %s, the record should still have %s: %s", what, since, record)
			}
		}

		w.kubes["c2"].Patch("ConfigMap", "a", `{"data":{"key":"meddled"}}`)
		w.comesTo("c2", "a=good b=good")
		keepsItsClock("a repair")
		w.label("c3", "tier=edge")
		w.shows(run.ID, "other/c3", ac.Instantiated, "")
		keepsItsClock("a new label")

		// The hour passes while no server runs.
		w.stop()
		keepsItsClock("a shutdown")
		w.put(key, offlineSince.ReplaceAllString(w.keys(key)[key], `"OfflineSince":"1999-01-01T00:00:00Z"`))
		w.start()
		w.expect(w.shows(run.ID, "web/c2", ac.Failed, ac.ReasonRolloutStopped), "web/c2", ac.Failed, ac.ReasonRolloutStopped, "c1: it has not answered for 1h")
		w.holds("c2", "a=good b=good")
	})
}

func TestARollbackKeepsTheOrderOfDependenciesAndWaitsForNoHealth(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := gated.replacing("[c1, c3]", "[c1]").replacing("[c1, c2]", "[c1]")
		run := w.deploy(files)
		w.comesTo("c1", "db=1")
		w.open("c1", "yes")
		w.ends(run, ac.Instantiated)
		w.deployed(files.with("db.yaml", te.ConfigMap("db", "2")).with("web.yaml", te.ConfigMap("web", "2")))
		w.open("c1", "no")

		held := w.hold(w.relay, http.MethodPatch, "db")
		run = must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t)
		w.await(held.reached, "the rollback of db")
		w.expect(w.shows(run.ID, "web/c1", ac.Instantiating, ac.ReasonDependency), "web/c1", ac.Instantiating, ac.ReasonDependency, "until db is applied")
		w.holds("c1", "db=2 web=2")
		held.open()
		w.ends(run, ac.Instantiated)
		w.holds("c1", "db=1 web=1")
		w.hasField("ConfigMap", "db", "data.open", "no")
	})
}

func TestARolloutWhoseOnlyCanaryLeavesBeginsWithAnother(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		for _, cluster := range []string{"c1", "c2", "c3"} {
			w.label(cluster, "tier=edge")
		}
		run := w.pausedBehindCanary(rolling("{steps: [1, 99%, 100%]}").replacing("clusters: [c1, c2, c3]", "clusterSelector: tier=edge"))
		w.unvouchCanary()
		w.label("c1", "tier=core")
		w.shows(run.ID, "web/c1", ac.Instantiated, ac.ReasonUnselected)
		must(w.ResumeRollout(t.Context(), "shop", "web"))(t)
		w.shows(run.ID, "web/c2", ac.Instantiating, ac.ReasonWaiting)
		w.shows(run.ID, "web/c3", ac.Instantiating, ac.ReasonRollout)
		w.allHold("new new good")
	})
}

func TestAClusterThatHasReturnedIsNotFailedForItsOutage(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.sitsThrough(10 * time.Minute)
		files := gated.replacing("[c1, c3]", "[c3], rollout: {steps: [1], offline: wait, timeout: 5m}").replacing("[c1, c2]", "[c1]")
		run := w.deploy(files)
		w.comesTo("c1", "db=1")
		w.open("c1", "yes")
		w.ends(run, ac.Instantiated)

		// This revision leaves web as it is, so the rollout does not take its turn back when c3 goes offline.
		w.open("c1", "no")
		run = w.deploy(files.with("db.yaml", te.ConfigMap("db", "2")))
		w.shows(run.ID, "web/c3", ac.Instantiating, ac.ReasonDependency)
		w.relays["c3"].Down()
		w.open("c1", "yes")
		w.shows(run.ID, "web/c3", ac.Instantiating, ac.ReasonUnreachable)
		time.Sleep(10 * time.Minute)
		w.relays["c3"].Up()
		w.ends(run, ac.Instantiated)
	})
}

func TestARollbackDoesNotWaitForAnOfflineDependencyThatItDoesNotChange(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := gated.replacing("[c1, c3]", "[c3]").replacing("[c1, c2]", "[c1]")
		run := w.deploy(files)
		w.comesTo("c1", "db=1")
		w.open("c1", "yes")
		w.ends(run, ac.Instantiated)
		w.deployed(files.with("web.yaml", te.ConfigMap("web", "2")))

		w.relays["c1"].Down()
		run = must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t)
		w.shows(run.ID, "web/c3", ac.Instantiated, "")
		w.holds("c3", "web=1")
		w.relays["c1"].Up()
		w.ends(run, ac.Instantiated)
	})
}

func TestAClusterThatIsUnselectedBeforeItsTurnIsJudgedByWhatItHas(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		for _, cluster := range []string{"c1", "c2", "c3"} {
			w.label(cluster, "tier=edge")
		}
		files := rolling("{steps: [1, 2, 100%]}").replacing("clusters: [c1, c2, c3]", "clusterSelector: tier=edge")
		run := w.pausedBehindCanary(files)
		w.label("c3", "tier=core")
		w.shows(run.ID, "web/c3", ac.Instantiated, ac.ReasonUnselected)
		must(w.ResumeRollout(t.Context(), "shop", "web"))(t)
		w.vouch("c2", "new")
		keeps := func(run Context) {
			t.Helper()
			w.ends(run, ac.Instantiated)
			w.shows(run.ID, "web/c3/a+ConfigMap", ac.Applied, ac.ReasonUnselected)
			w.ready(run)
			w.holds("c3", "a=good")
		}
		keeps(run)
		keeps(w.deploy(files, "v=good3"))

		w.label("c3", "tier=edge")
		w.comesTo("c3", "a=good3")
	})
}
