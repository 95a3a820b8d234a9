package view

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

// stoppedRollout has a canary called z, and clusters that it has left alone, as observed.
func stoppedRollout(waiting ...appcontext.Observed) *Snapshot {
	s := shop(install(appcontext.Failed, appcontext.Counts{Applied: 1, Pending: len(waiting)}))
	s.Observed = &appcontext.Observed{Health: appcontext.Degraded, Counts: &appcontext.HealthCounts{Behind: 2}}
	put := func(e appcontext.Entry, o appcontext.Observed) {
		e.Observed = &o
		s.Put(e)
	}
	put(entry("web", "z", "", because(install(appcontext.Failed, appcontext.Counts{Applied: 1}), appcontext.ReasonNotReady, "it crashes")), appcontext.Observed{Health: appcontext.Degraded})
	for i, o := range waiting {
		name := fmt.Sprint("c", i+1)
		put(entry("web", name, "", because(install(appcontext.Failed, appcontext.Counts{Pending: 1}), appcontext.ReasonRolloutStopped, "z failed")), o)
		if o.Revision > 0 {
			put(entry("web", name, "a", because(appcontext.Status{State: appcontext.Pending}, appcontext.ReasonRolloutStopped, "z failed")), o)
		}
	}
	return s
}

var readyAtOne = appcontext.Observed{Health: appcontext.Ready, Progress: 1, Behind: true, Revision: 1}

func TestAClusterThatWaitsShowsTheRevisionThatItHas(t *testing.T) {
	s := stoppedRollout(
		readyAtOne,
		appcontext.Observed{Health: appcontext.Degraded, Reason: appcontext.ReasonMissing, Message: "someone has deleted it", Behind: true, Revision: 2},
		appcontext.Observed{Health: appcontext.Progressing, Reason: appcontext.ReasonNotApplied, Behind: true},
	)
	equal(t, Style{}.Page(s, Overview), `
shop: Failed, Degraded 0%, 1/4 applied, 2 at an earlier revision

Failed: web on z
  NotReady: it crashes
Degraded: web on c2: a
  at revision 2, Missing: someone has deleted it
Pending: web on c1, c2, c3
  RolloutStopped: z failed
Behind: web on c1
  Ready at revision 1
Behind: web on c2
  Degraded at revision 2

shop        Failed      Degraded 0%                1/4 applied
└─ web
   ├─ c1    NotReached  Ready at revision 1        0/1 applied  RolloutStopped: z failed
   │  └─ a  Pending     Ready at revision 1        RolloutStopped
   ├─ c2    NotReached  Degraded 0% at revision 2  0/1 applied  RolloutStopped: z failed
   │  └─ a  Pending     Degraded 0% at revision 2  RolloutStopped; Missing: someone has deleted it
   ├─ c3    NotReached  no revision yet            0/1 applied  RolloutStopped: z failed
   └─ z     Failed      Degraded 0%                1/1 applied  NotReady: it crashes
revision 1, context 42
`)
	if list := (Style{}).List([]Context{s.Context}); !strings.Contains(list, "1/4 applied, 2 at an earlier revision") {
		t.Errorf("the list is\n%s", list)
	}
	document, err := JSON.Status(s)
	if err != nil || !strings.Contains(strings.Join(strings.Fields(document), ""), `"health":"Ready","behind":true,"revision":1,`) {
		t.Errorf("the document is %s: %v", document, err)
	}
}

func TestAFleetThatWaitsDoesNotHideItsCanary(t *testing.T) {
	var waiting []appcontext.Observed
	for range 100 {
		waiting = append(waiting, readyAtOne)
	}
	page := Style{}.Page(stoppedRollout(waiting...), Folded)
	for _, want := range []string{"├─ z ", "91 NotReached and Ready at revision 1", "Behind: web on c1, c2, c3, c4 and 96 more"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q:\n%s", want, page)
		}
	}
}

func TestProgressCallsOnlyTheCanaryFailed(t *testing.T) {
	s := stoppedRollout(readyAtOne, readyAtOne, readyAtOne)
	// On c3, an app that has failed must not be hidden by one that was not reached.
	s.Put(entry("worker", "c3", "", because(install(appcontext.Failed, appcontext.Counts{Applied: 1}), appcontext.ReasonNotReady, "it crashes")))
	equal(t, new(Lines).News(s), `
c1: NotReached, 0/1 applied (RolloutStopped)
c2: NotReached, 0/1 applied (RolloutStopped)
c3: Failed, 1/2 applied (NotReady)
z: Failed, 1/1 applied (NotReady)
`)
	bars := Style{}.Bars(s, 0, Size{Width: 80, Height: 4})
	if !strings.HasPrefix(bars[1], "z ") || bars[2] != "+ 2 more: 2 not reached" {
		t.Errorf("the bars are\n%s", strings.Join(bars, "\n"))
	}
}

func TestOnlyWhatARunHasNotTouchedIsNotReached(t *testing.T) {
	partly := appcontext.Observed{Behind: true, Revision: 1, Partial: true}
	for _, c := range []struct {
		level    appcontext.Level
		reason   appcontext.Reason
		observed *appcontext.Observed
		want     string
	}{
		{appcontext.LevelCluster, appcontext.ReasonRolloutStopped, nil, "NotReached"},
		{appcontext.LevelCluster, appcontext.ReasonCancelled, &readyAtOne, "Failed"},
		{appcontext.LevelApp, appcontext.ReasonDependencyFailed, &readyAtOne, "NotReached"},
		{appcontext.LevelCluster, appcontext.ReasonDependencyFailed, &partly, "Failed"},
		{appcontext.LevelCluster, appcontext.ReasonDependencyFailed, nil, "Failed"},
		// A pre-upgrade hook has failed there.
		{appcontext.LevelCluster, appcontext.ReasonUnhealthy, &readyAtOne, "Failed"},
		{appcontext.LevelContext, appcontext.ReasonRolloutStopped, &readyAtOne, "Failed"},
	} {
		if got := shownState(c.level, appcontext.Status{State: appcontext.Failed, Reason: c.reason}, c.observed).text; got != c.want {
			t.Errorf("%+v reads %s", c, got)
		}
	}
}
