package cli

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

const applyPlans = "mcsync apply -f testdata/plans/app.yaml"

// newPlanStory has the shop of testdata/plans installed.
func newPlanStory(t *testing.T) *story {
	t.Helper()
	s := newStory(t)
	s.comment("After: " + applyPlans)
	s.settle(applyPlans, "Installed")
	return s
}

func TestPlanTrigger(t *testing.T) {
	s := newPlanStory(t)
	s.run("mcsync plan trigger shop db/backup")
	s.run("MCSYNC_WAIT=ready mcsync plan trigger shop db/mend --clusters c2")
	s.run("mcsync plan status shop")
	s.run("mcsync plan status shop --app db --cluster c1 -o yaml")
	history := (&transcript{t: t, env: s.env}).run("mcsync plan history shop --app db")
	if !regexp.MustCompile(`^STARTED.*\n.*Z +db/deploy +1 +apply +Complete +\S+s +c1, c2\n.*backup +1 +hand .*\n.*mend +1 +hand +FatalError +\S+s +c2\n  Job .*\n$`).MatchString(history) {
		t.Errorf("the history is:\n%s", history)
	}

	hang := s.start("mcsync plan trigger shop db/hang --clusters c1 --timeout 1m")
	hang.tickUntil("ConfigMap")
	hang.elapse(time.Minute)
	hang.wait()
}

func TestPlanGraph(t *testing.T) {
	s := newPlanStory(t)
	s.run("mcsync plan graph shop")
	s.run("mcsync plan graph shop db/backup --cluster c2 -o mermaid")
	s.run("mcsync plan graph shop db/mend -o yaml")
}

func TestPlanUsage(t *testing.T) {
	s := newPlanStory(t)
	for line := range strings.Lines(`mcsync plan stats
mcsync plan status nothing
mcsync plan status shop --app wbe --watch
mcsync plan history shop --cluster paris
mcsync plan graph shop db/
mcsync plan graph shop db/restore
mcsync plan trigger shop backup
mcsync plan trigger shop db/bakup
mcsync plan trigger shop db/backup --clusters c3
mcsync plan trigger shop db/backup --clusters=
mcsync plan trigger shop db/backup -l tier=core
mcsync pause shop --app db
mcsync promote shop
mcsync __complete plan trigger shop db/
mcsync __complete promote shop --app w`) {
		s.run(strings.TrimSpace(line))
	}
}

func TestSteering(t *testing.T) {
	s := newPlanStory(t)
	// Its lines depend on how changes are gathered, so it is off the record.
	watch := (&transcript{t: t, env: s.env}).start("mcsync plan status shop --app web --watch")
	watch.await("rollout: passed")
	s.stopServer()
	watch.await("reconnecting")
	s.startServer()
	watch.await("Reconnected")

	s.run(applyPlans + " --set greeting=hello --wait none")
	s.settle("mcsync plan status shop --app web", "ConfigMap")
	s.run("mcsync pause shop")
	s.run("mcsync pause shop")
	s.settle("mcsync plan status shop --app web", "c2, c3: deploy  Pending\n    the rollout is paused")
	s.settle("mcsync plan status shop --app web", "ConfigMap")
	s.run("mcsync plan status shop --app web")

	watch.await("the rollout is paused")
	s.run("mcsync resume shop --wait none")
	s.run("mcsync promote shop --wait none")
	watch.await("rollout of web: step 2 of 3")
	s.run("mcsync promote shop --all --wait none")
	watch.await("rollout of web: step 3 of 3")
	s.settle("mcsync uninstall shop", "Uninstalled")
	s.run("mcsync plan status shop")
	s.settle("mcsync delete shop", "shop")
	if out := watch.wait(); !strings.HasSuffix(out, "shop has been deleted\n") || watch.status != 0 {
		t.Errorf("the watch ended with %d:\n%s", watch.status, out)
	}
}
