package view

import (
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

func TestLinesSayEachThingOnce(t *testing.T) {
	var lines Lines
	s := shop(because(appcontext.Status{State: appcontext.Instantiating}, "Queued", ""))
	set := func(app string, state appcontext.State, c appcontext.Counts, reason appcontext.Reason, message string) {
		s.Put(entry(app, "c1", "", because(install(state, c), reason, message)))
	}
	equal(t, lines.News(s), "")
	equal(t, lines.Changes(s), "shop: Instantiating, Queued\n")

	set("web", appcontext.Instantiating, appcontext.Counts{Applied: 1, Pending: 2}, "Waiting", "not yet established")
	equal(t, lines.News(s), "")
	equal(t, lines.Changes(s), "c1: Instantiating, 1/3 applied, Waiting: not yet established\n")
	equal(t, lines.Changes(s), "")

	set("web", appcontext.Instantiating, appcontext.Counts{Applied: 1, Retrying: 1, Pending: 1}, "Unreachable", "refused")
	equal(t, lines.News(s), "c1: Retrying, Unreachable: refused\n")
	set("web", appcontext.Instantiating, appcontext.Counts{Applied: 1, Retrying: 2}, "Unreachable", "reset")
	equal(t, lines.News(s), "")

	// The cluster has not finished while one of its apps goes on.
	set("db", appcontext.Failed, appcontext.Counts{Failed: 1}, "Invalid", "bad")
	equal(t, lines.News(s), "")
	set("web", appcontext.Instantiated, appcontext.Counts{Applied: 3}, "", "")
	equal(t, lines.News(s), "c1: Failed, 3/4 applied, 1 failed (Invalid)\n")
	equal(t, lines.News(s)+lines.Changes(s), "")
}
