package rsync

import (
	"slices"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// planned is an app db on c1 with these plans. Its steps may name a.yaml to e.yaml,
// which are ConfigMaps that hold the parameter v, and ok.yaml, bad.yaml and held.yaml, which are Jobs.
func planned(plans string) folder {
	files := folder{
		"app.yaml":  "params: {v: {default: 1}, n: {default: 2}, heap: {default: 1}}\napps:\n  - name: db\n    clusters: [c1]\n    plans: " + plans,
		"ok.yaml":   job("ok", "", "", false),
		"bad.yaml":  job("bad", "", "", true),
		"held.yaml": job("held", "", "suspend: true,", false),
	}
	for _, name := range strings.Fields("a b c d e") {
		files[name+".yaml"] = te.ConfigMap(name, "v${{ params.v }}")
	}
	return files
}

func TestThePlanIsChosenByWhatHasChanged(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := planned(`{deploy: [{apply: [a.yaml]}], update: [{run: [b.yaml]}], upgrade: [{plan: deploy}, {run: [c.yaml]}], resize: [{apply: [d.yaml]}]}`).
			replacing("heap: {default: 1}", "heap: {default: 1, triggers: resize}")
		edited := files.with("a.yaml", te.ConfigMap("a", "edited"))
		for _, c := range []struct {
			files        folder
			params, sent string
		}{
			{files, "", "+a"},
			{files, "v=2", "+b -b +a"},
			{files, "v=2 n=9", ""},
			{edited, "v=2", "+a +c -c"},
			{edited, "v=2 heap=2", "+d"},
			{edited, "v=3 heap=2", "+b -b"},
		} {
			w.deployed(c.files, strings.Fields(c.params)...)
			w.wasSent("c1", c.sent)
		}
		w.holds("c1", "a=edited d=v2")
		w.uninstalled("shop")
		w.holds("c1", "")
	})
}

func TestItemsJoinOneByOneAndLeaveLastFirstBeforeTheyArePruned(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := planned(`
      deploy:
        - each: {i: "${{ range(params.n) }}"}
          steps: [{run: [join.yaml], when: "${{ item.new && !run.first }}"}, {apply: [member.yaml]}]
          onRemove: [{run: [leave.yaml]}]
        - {apply: [a.yaml], when: "${{ params.n > 1 }}"}`).
			with("join.yaml", te.ConfigMap("join${{ item.i }}", "1")).with("leave.yaml", te.ConfigMap("leave${{ item.i }}", "1")).
			with("member.yaml", te.ConfigMap("m${{ item.i }}", "1"))
		w.deployed(files)
		w.wasSent("c1", "+m0 +m1 +a")
		w.deployed(files, "n=4")
		w.wasSent("c1", "+join2 -join2 +m2 +join3 -join3 +m3")
		w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), ac.Instantiated)
		if got := w.sent("c1"); !strings.HasPrefix(got, "+leave3 -leave3 +leave2 -leave2 -m") {
			t.Errorf("the rollback sent %q", got)
		}
		w.deployed(files, "n=1")
		w.holds("c1", "m0=1")
	})
}

func TestAFinishedRunStepDoesNotRunAgainAfterARestartOrARetry(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.deploy(planned(`{deploy: [{name: first, run: [ok.yaml]}, {name: second, run: [held.yaml]}, {name: third, run: [bad.yaml]}]}`).
			replacing("deploy: [", "deploy: [{name: keep, apply: [a.yaml]}, "))
		w.until(run.ID, "the second Job", func(s statuses) bool { return strings.Contains(s["db/c1"].Message, "second") })
		w.stop()
		w.ran("db", "deploy:InProgress keep:Complete first:Complete second:InProgress third:Pending")
		w.start()
		w.release()
		w.ends(run, ac.Failed)
		w.wasSent("c1", "+a +ok -ok +held -held +bad")

		w.ends(must(w.Retry(t.Context(), "shop"))(t), ac.Failed)
		w.wasSent("c1", "-bad +bad")
		w.ran("db", "deploy:FatalError keep:Complete first:Complete second:Complete third:FatalError")
	})
}

func TestAHandlerRunsOnlyAfterTheLastAttemptAndItsStepStillFails(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.sitsThrough(5 * time.Minute)
		s := w.ends(w.deploy(planned(`
      deploy:
        - {name: fine, apply: [a.yaml], onError: [{name: unused, run: [e.yaml]}]}
        - {name: shrug, run: [held.yaml], timeout: 5m, onError: ignore}
        - {name: flaky, run: [bad.yaml], attempts: 2, onError: [{name: diagnose, run: [b.yaml]}]}
        - {name: later, apply: [c.yaml], onError: [{name: unreached, run: [d.yaml]}]}`)), ac.Failed)
		w.wasSent("c1", "+a +held +bad -bad +bad +b -b")
		w.expect(s, "db/c1", ac.Failed, ac.ReasonUnhealthy, "flaky")
		w.ran("db", "deploy:FatalError fine:Complete unused:Skipped shrug:Complete flaky:FatalError diagnose:Complete later:Skipped unreached:Skipped")
		for _, reason := range []string{"PlanStarted", "StepStarted", "StepComplete", "StepError", "StepFailed", "PlanFailed"} {
			if reasons := w.eventReasons(); !slices.Contains(reasons, reason) {
				t.Errorf("no event is %s: %v", reason, reasons)
			}
		}
	})
}

func TestAStepThatARetryMendsFiresNoHandler(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.deploy(planned(`{deploy: [{run: [held.yaml], attempts: 2, onError: [{run: [b.yaml]}]}, {apply: [a.yaml]}]}`))
		w.shows(run.ID, "db/c1", ac.Instantiating, ac.ReasonWaiting)
		first := w.object("Job.batch", "held").GetUID()
		w.kube.Patch("Job.batch", "held", `{"spec":{"suspend":false,"activeDeadlineSeconds":0}}`)
		te.Eventually(t, "the second attempt", func() error {
			if live := w.kube.Get("Job.batch", "held"); live == nil || live.GetUID() == first {
				return errNotYet
			}
			return nil
		})
		w.release()
		w.ends(run, ac.Instantiated)
		w.wasSent("c1", "+held -held +held -held +a")
	})
}

func TestAnApplyWaitsForAsManyReplicasAsItNeeds(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// The quota lets three of the four pods start.
	w.kube.Create(`{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: "3"}}}`)
	// It holds only once it has a status, which its controller may write after the pods are made.
	w.kube.Patch("ResourceQuota", "q", `{"status":{"hard":{"pods":"3"},"used":{"pods":"0"}}}`, "status")
	files := planned(`{deploy: [{apply: [web.yaml], need: 75%}, {apply: [a.yaml]}]}`).with("web.yaml", te.Deployment("web", 4))
	w.deployed(files)

	s := w.ends(w.deploy(files.replacing("need: 75%", "need: 76%, timeout: 1s"), "v=2"), ac.Failed)
	w.expect(s, "db/c1", ac.Failed, ac.ReasonNotReady, "Deployment "+w.ns+"/web: not ready after 1s")
	w.expect(s, "db/c1/web+Deployment", ac.Applied, "")
	w.holds("c1", "a=v1")
}

func TestParallelStepsDoNotWaitForEachOtherAndACancelEndsThem(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.deploy(planned(`{deploy: [{parallel: true, steps: [{name: slow, run: [held.yaml]}, {name: quick, apply: [a.yaml]}]}, {name: last, apply: [b.yaml]}]}`))
		w.until(run.ID, "one step to be done, and the other to wait", func(s statuses) bool {
			return s["db/c1/a+ConfigMap"].State == ac.Applied && s["db/c1"].Reason == ac.ReasonWaiting
		})
		must(w.Cancel(t.Context(), "shop"))(t)
		w.expect(w.ends(run, ac.Failed), "db/c1", ac.Failed, ac.ReasonCancelled)
		w.holds("c1", "a=v1")

		w.sent("c1")
		run = must(w.Retry(t.Context(), "shop"))(t)
		w.release()
		w.ends(run, ac.Instantiated)
		w.wasSent("c1", "-held +b")
	})
}
