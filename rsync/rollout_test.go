package rsync

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// rolling is a ConfigMap a on c1 to c3 that holds the parameter v. It is Ready
// if that begins with "good", or once someone has vouched for that very value.
func rolling(rollout string) folder {
	return folder{
		"app.yaml": `
params: {v: {default: good}}
kinds: [{kind: ConfigMap, ready: "self.data.key.startsWith('good') || self.data.vouched == self.data.key"}]
apps:
  - {name: web, clusters: [c1, c2, c3], drift: correct, plans: {deploy: [{apply: [a.yaml], until: Applied}]}, rollout: ` + rollout + "}",
		"a.yaml": te.ConfigMap("a", "${{ params.v }}"),
	}
}

func (w *world) vouch(cluster, value string) {
	w.Helper()
	w.comesTo(cluster, "a="+value)
	w.kubes[cluster].Patch("ConfigMap", "a", `{"data":{"vouched":"`+value+`"}}`)
}

func (w *world) allHold(values string) {
	w.Helper()
	for i, value := range strings.Fields(values) {
		w.holds(fmt.Sprint("c", i+1), "a="+value)
	}
}

func TestARolloutGoesStepByStepAndRepairsTowardsWhatEachClusterHolds(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := rolling("{steps: [1, 2, 100%]}")
		w.deployed(files)
		run := w.deploy(files, "v=new")
		w.until(run.ID, "the first gate", func(s statuses) bool {
			return s["web/c1"].Reason == ac.ReasonWaiting && s["web/c2"].Reason == ac.ReasonRollout && s["web/c3"].Reason == ac.ReasonRollout
		})
		w.allHold("new good good")

		w.kubes["c1"].Patch("ConfigMap", "a", `{"data":{"key":"meddled"}}`)
		w.kubes["c2"].Patch("ConfigMap", "a", `{"data":{"key":"meddled"}}`)
		w.kubes["c3"].Delete("ConfigMap", "a")
		w.comesTo("c1", "a=new")
		w.comesTo("c2", "a=good")
		w.comesTo("c3", "a=good")

		w.vouch("c1", "new")
		w.until(run.ID, "the second gate", func(s statuses) bool {
			return s["web/c2"].Reason == ac.ReasonWaiting && strings.Contains(s["web/c3"].Message, "step 2 of 3")
		})
		w.allHold("new new good")
		w.vouch("c2", "new")
		w.vouch("c3", "new")
		w.ends(run, ac.Instantiated)
	})
}

func TestThePreviousRevisionsHealthPassesNoGate(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := folder{"web.yaml": te.Deployment("web", 1), "app.yaml": "apps: [{name: web, clusters: [c1, c2], manifests: [web.yaml], rollout: {steps: [1]}}]"}
	w.ready(w.deploy(files))
	w.sent("c2")

	// The old pod stays up and the Deployment Available, while the new pod never starts.
	broken := files.with("web.yaml", failing(te.Deployment("web", 1))).replacing("[1]", "[1], timeout: 3s")
	s := w.ends(w.deploy(broken), ac.Failed)
	w.hasField("Deployment.apps", "web", "status.availableReplicas", "1")
	w.expect(s, "web/c1", ac.Failed, ac.ReasonNotReady, "Deployment")
	w.expect(s, "web/c2/web+Deployment", ac.Pending, ac.ReasonRolloutStopped, "1 of 1 clusters failed at step 1 of 2")
	w.wasSent("c2", "")

	// Whenever its time is up, the failure has the pod's own cause.
	w.becomes(must(w.Get(t.Context(), "shop"))(t).ID, "web/c1", ac.Degraded, "CrashLoopBackOff")
	w.expect(w.ends(must(w.Retry(t.Context(), "shop"))(t), ac.Failed), "web/c1", ac.Failed, ac.ReasonNotReady, "CrashLoopBackOff")

	// Another revision, in which the app is the same, finds no new canary.
	w.ends(w.deploy(broken.with("b.yaml", te.ConfigMap("b", "1")).replacing("apps: [", "apps: [{name: other, clusters: [c1], manifests: [b.yaml]}, ")), ac.Failed)
	w.wasSent("c2", "")
}

func TestAnOfflineClusterIsDeferredAndCatchesUp(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := rolling("{steps: [1]}")
	w.deployed(files)
	w.relays["c1"].Down()
	run := w.deploy(files, "v=new")
	w.vouch("c2", "new")
	w.vouch("c3", "new")
	w.expect(w.shows(run.ID, "", ac.Instantiating, ac.ReasonDeferred), "web/c1", ac.Instantiating, ac.ReasonDeferred, "catches up")
	w.relays["c1"].Up()
	w.vouch("c1", "new")
	w.ends(run, ac.Instantiated)
}

func TestAStoppedRolloutEndsAlthoughAClusterIsOffline(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.sitsThrough(5 * time.Minute)
		files := rolling("{steps: [1], timeout: 5m}")
		w.deployed(files)
		w.relays["c3"].Down()
		w.expect(w.ends(w.deploy(files, "v=bad"), ac.Failed), "web/c3", ac.Failed, ac.ReasonRolloutStopped)
		w.relays["c3"].Up()
		w.allHold("bad good good")

		w.vouch("c1", "bad")
		// c2's failure stops the rollout, so its five minutes must not start before c3 has begun.
		held := w.hold(w.relays["c2"], http.MethodPatch, "a")
		run := must(w.Retry(t.Context(), "shop"))(t)
		w.comesTo("c3", "a=bad")
		held.open()
		w.ends(run, ac.Failed)
	})
}

func TestARolloutThatNeedsNotAllGoesOnAndStillFailsTheContext(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.sitsThrough(5 * time.Minute)
		files := rolling("{steps: [2], need: 50%, timeout: 5m}").replacing("kinds:", "overrides: [{clusters: [c1], params: {v: bad}}]\nkinds:")
		w.expect(w.ends(w.deploy(files), ac.Failed), "", ac.Failed, ac.ReasonNotReady, "web on c1")
		w.allHold("bad good good")
	})
}

func TestABadRevisionReachesOnlyTheCanaryAndIsRolledBack(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.sitsThrough(5 * time.Minute)
		files := rolling("{steps: [1], timeout: 5m, onFailure: rollback}")
		w.deployed(files)
		w.relays["c3"].Down()
		// With a cluster away this one is never Instantiated, and is still the one to return to.
		w.shows(w.deploy(files, "v=good2").ID, "", ac.Instantiating, ac.ReasonDeferred)
		w.sent("c2")

		bad := w.deploy(files, "v=bad")
		w.shows(bad.ID, "", ac.Updating, ac.ReasonReplaced)
		back := must(w.Get(t.Context(), "shop"))(t)
		w.shows(back.ID, "", ac.Instantiating, ac.ReasonDeferred)
		w.allHold("good2 good2 good")
		w.wasSent("c2", "")
		history := must(w.History(t.Context(), string(bad.ID)))(t)
		if len(history) != 4 || history[3].RollbackTo != 2 || history[3].Status.Reason != ac.ReasonDeferred ||
			history[2].Status.Reason != ac.ReasonRolloutStopped || !strings.Contains(history[2].Status.Message, "c1: ConfigMap") {
			t.Errorf("the history should say what failed, and where it returned to: %+v", history)
		}
		w.relays["c3"].Up()
		w.ends(back, ac.Instantiated)
		w.holds("c3", "a=good2")
	})
}
