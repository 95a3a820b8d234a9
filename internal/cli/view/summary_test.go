package view

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

func TestExceptionsAreBounded(t *testing.T) {
	s := shop(install(appcontext.Failed, appcontext.Counts{Failed: 500}))
	for i := range 500 {
		s.Put(entry("web", fmt.Sprint("c", i), "web+Service", because(appcontext.Status{State: appcontext.Failed}, "Invalid", strings.Repeat("x", 5000))))
	}
	lines := strings.Split(strings.TrimSpace(Style{}.Exceptions(s, "mcsync status shop")), "\n")
	if len(lines) != maxListed+2 {
		t.Fatalf("got %d lines", len(lines))
	}
	equal(t, lines[1], "  web on c0: web+Service: Invalid: "+strings.Repeat("x", maxMessageColumns-10)+"…")
	equal(t, lines[maxListed+1], "  and 480 more; see `mcsync status shop --state Failed`")
}

func TestOnlyWhatHoldsTheRunUpIsListedAsWaiting(t *testing.T) {
	pending := appcontext.Status{State: appcontext.Pending}
	s := shop(install(appcontext.Instantiating, appcontext.Counts{Pending: 2}),
		entry("web", "c1", "a+CustomResourceDefinition", because(pending, appcontext.ReasonWaiting, "not yet established")),
		entry("web", "c1", "b+Widget", pending))
	equal(t, Style{}.Exceptions(s, ""), `
Waiting:
  web on c1: a+CustomResourceDefinition: not yet established
`)
}

func TestWhatIsKeptDoesNotCountAsDeleted(t *testing.T) {
	status := appcontext.Status{State: appcontext.Terminated, Operation: appcontext.Uninstall, Counts: &appcontext.Counts{Deleted: 2}}
	deleted := appcontext.Status{State: appcontext.Deleted}
	s := shop(status, entry("web", "c1", "", status),
		entry("web", "c1", "a+Secret", deleted),
		entry("web", "c1", "b+Secret", because(deleted, appcontext.ReasonKept, "it was there before")))
	equal(t, Style{}.Exceptions(s, "")+Style{}.Success(s, 61400*time.Millisecond), `
Kept:
  web on c1: b+Secret: it was there before
Uninstalled shop in 1m1s: 1 resource deleted from 1 cluster, 1 kept
`)
}

func TestAllThatIsAbandonedIsListed(t *testing.T) {
	const n = 2 * maxListed
	s := shop(appcontext.Status{State: appcontext.Terminated, Operation: appcontext.Uninstall, Counts: &appcontext.Counts{Deleted: n}})
	for i := range n {
		s.Put(entry("web", "c1", fmt.Sprint(i, "+Secret"), because(appcontext.Status{State: appcontext.Deleted}, appcontext.ReasonAbandoned, "no answer")))
	}
	if got := strings.Count(Style{}.Exceptions(s, ""), "+Secret: no answer\n"); got != n {
		t.Errorf("%d of %d are listed", got, n)
	}
}
