package view

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

func seen(app, cluster, resource string, o appcontext.Observed) appcontext.Entry {
	e := entry(app, cluster, resource, appcontext.Status{State: appcontext.Applied})
	e.Observed = &o
	return e
}

func troubled() *Snapshot {
	crashing := func(pod string) appcontext.Observed {
		return appcontext.Observed{Health: appcontext.Degraded, Reason: "CrashLoopBackOff", Message: "Deployment shop/web: pod " + pod + " keeps exiting", Progress: 0.5}
	}
	lost := appcontext.Observed{Health: appcontext.Unknown, Reason: appcontext.ReasonUnreachable, Message: "refused", LastSeenTime: time.Unix(0, 0)}
	s := shop(install(appcontext.Instantiated, appcontext.Counts{Applied: 5}),
		seen("api", "c1", "api+Service", appcontext.Observed{Health: appcontext.Ready, Drift: appcontext.Changed}),
		seen("api", "c3", "api+Service", lost), seen("web", "c3", "web+Deployment", lost),
		seen("web", "c10", "web+Deployment", crashing("b")), seen("web", "c2", "web+Deployment", crashing("a")))
	s.Observed = &appcontext.Observed{
		Health: appcontext.Degraded, Reason: "CrashLoopBackOff", Progress: 0.4, Run: 1,
		Counts: &appcontext.HealthCounts{Ready: 1, Degraded: 2, Unknown: 2, Drifted: 1},
	}
	return s
}

func TestWhatIsWrongComesFirst(t *testing.T) {
	top, _, _ := strings.Cut(Style{}.Page(troubled(), Overview), "\nshop  ")
	equal(t, top, `
shop: Instantiated, Degraded 40%, 1/5 ready, 1 drifted

Degraded: web on c2, c10: web+Deployment
  on c2, CrashLoopBackOff: Deployment shop/web: pod a keeps exiting
Unknown: 2 resources on c3
  Unreachable: refused; last seen 1970-01-01T00:00:00Z
Drifted: api on c1: api+Service
  someone has changed a field that its manifest sets
`)
}

func TestTheTimeLastSeenIsGivenOnce(t *testing.T) {
	offline := "its agent is offline, last seen 1970-01-01T00:00:00Z"
	equal(t, whyUnready(&appcontext.Observed{Reason: appcontext.ReasonUnreachable, Message: offline, LastSeenTime: time.Unix(0, 0)}), "Unreachable: "+offline)
}

func TestProblemsAreBounded(t *testing.T) {
	s := troubled()
	for i := range 100 {
		s.Put(seen("a", "c1", fmt.Sprint(i), appcontext.Observed{Health: appcontext.Progressing}))
	}
	page := Style{}.Page(s, Overview)
	if strings.Count(page, "Progressing: ") != maxProblems-3 || !strings.Contains(page, "and 95 more; see the tree") {
		t.Error(page)
	}
}

func TestScreenWrapsWhatIsWrong(t *testing.T) {
	equal(t, strings.Join(Style{}.Screen(troubled(), Overview, Size{56, 6}), "\n"), `
shop: Instantiated, Degraded 40%, 1/5 ready, 1 drifted

Degraded: web on c2, c10: web+Deployment
  on c2, CrashLoopBackOff: Deployment shop/web: pod a
  keeps exiting
+ 19 lines; narrow with --app, --cluster or --health · …`)
}

func TestOneResourceByCluster(t *testing.T) {
	ready := func(status string) appcontext.Observed {
		return appcontext.Observed{Health: appcontext.Ready, Objects: []appcontext.ObjectStatus{{Object: "Widget a/w", Status: []byte(status)}}}
	}
	s := shop(install(appcontext.Instantiated, appcontext.Counts{Applied: 2}),
		seen("a", "c10", "w+Widget", ready(`{"n":9007199254740993}`)), seen("b", "c2", "w+Widget", ready(`{"say":"\u001b[2J"}`)))
	equal(t, Style{}.Page(s, ByCluster), `
shop: Instantiated
b on c2: w+Widget   Applied  Ready
a on c10: w+Widget  Applied  Ready

c2: Widget a/w
  say: "\e[2J"

c10: Widget a/w
  "n": 9007199254740993
`)
}

func TestReadinessWaitsForTheRunsOwnHealth(t *testing.T) {
	s := troubled()
	s.Put(seen("api", "c2", "", appcontext.Observed{Health: appcontext.Ready, Counts: &appcontext.HealthCounts{Ready: 2}}))
	s.Put(seen("web", "c2", "", appcontext.Observed{
		Health: appcontext.Degraded, Reason: "Bad", Message: "web on c2: why", Counts: &appcontext.HealthCounts{Ready: 1, Degraded: 1},
	}))
	equal(t, strings.Join(Style{}.Readiness(s, time.Second, Size{34, 5}), "\n"), "c2 ██████×× 3/4 Bad: why\n1s · 1/5 ready")

	var lines ReadyLines
	s.Status.Run = 2
	equal(t, lines.Changes(s), "")
	s.Observed.Run = 2
	equal(t, lines.News(s), "c2: Degraded, 3/4 ready, Bad: why\n")
	equal(t, lines.Changes(s), "")
}

func TestWhatIsWrongStaysOnAScreenThatScrolls(t *testing.T) {
	var style Style
	page := style.Page(troubled(), Overview)
	if tall := style.Scrolled(troubled(), Overview, Size{Width: 200, Height: 100}); tall != page {
		t.Errorf("a page that fits was changed to\n%s", tall)
	}
	tree := style.Tree(troubled())
	problems := strings.TrimSuffix(page, "\n"+tree)
	if short := style.Scrolled(troubled(), Overview, Size{Width: 80, Height: 10}); short != tree+"\n"+problems {
		t.Errorf("the problems should come last:\n%s", short)
	}
}
