package appcontext_test

import (
	"encoding/json"
	"fmt"
	"iter"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

var noon = time.Date(2026, 1, 2, 12, 0, 0, 0, time.UTC)

const observerKey = "/context/1/observer/"

// observe stores healths of the context 1, in set's notation, and returns the revision.
func (f fixture) observe(healths ...string) int64 {
	f.t.Helper()
	values := map[string]string{observerKey: `"test"`}
	for _, s := range healths {
		where, health, _ := strings.Cut(s, "=")
		names := strings.Split(where+"//", "/")
		path := appcontext.Path{App: names[0], Cluster: names[1], Resource: names[2]}
		o := appcontext.Observed{Health: appcontext.Health(health), ChangeTime: noon}
		if path.Level() == appcontext.LevelResource {
			o.Objects = []appcontext.ObjectStatus{{Object: "Pod shop/a", Status: json.RawMessage("{}")}}
		}
		values[path.ObservedKey("1")] = o.Encode()
	}
	return f.put("", values)
}

func (f fixture) remove(key string) int64 {
	f.t.Helper()
	resp, err := f.etcd.Delete(f.t.Context(), key)
	if err != nil {
		f.t.Fatal(err)
	}
	return resp.Header.Revision
}

// healths gives a report in observe's notation, with "-" for nothing observed and "+" for each object.
func healths(r appcontext.Report) string {
	var words []string
	if r.Snapshot {
		words = append(words, "snapshot")
	}
	for _, e := range append([]appcontext.Entry{{Observed: r.Observed}}, r.Entries...) {
		health := "-"
		if e.Observed != nil {
			health = string(e.Observed.Health) + strings.Repeat("+", len(e.Observed.Objects))
		}
		words = append(words, strings.TrimRight(e.Path.App+"/"+e.Path.Cluster+"/"+e.Path.Resource, "/")+"="+health)
	}
	return strings.Join(words, " ")
}

// observedFixture has a ready resource, a degraded one and one that is not observed.
func observedFixture(t *testing.T) fixture {
	f := setUp(t)
	f.create(small("1"))
	f.set(installed, "web/c1/a=Applied", "web/c1/b=Applied", "web/c1/observed=Pending", "web=Instantiated")
	f.observe("web/c1/a=Ready", "web/c1/b=Degraded", "web=Degraded", "=Degraded")
	return f
}

const (
	asStored   = "=Degraded web/c1/a=Ready web/c1/b=Degraded web/c1/observed=- web=Degraded"
	unobserved = "=- web/c1/a=- web/c1/b=- web/c1/observed=- web=-"
)

func TestQueryReadsWhatIsObserved(t *testing.T) {
	f := observedFixture(t)
	for _, c := range []struct {
		q    appcontext.Query
		want string
	}{
		{appcontext.Query{}, unobserved},
		{appcontext.Query{Observed: true}, asStored},
		{appcontext.Query{Observed: true, Depth: appcontext.LevelContext}, "=Degraded"},
		{appcontext.Query{Objects: true, Resource: "a"}, "=Degraded web/c1/a=Ready+"},
		{appcontext.Query{Healths: []appcontext.Health{appcontext.Degraded, appcontext.Unknown}}, "=Degraded web/c1/b=Degraded web=Degraded"},
	} {
		equal(t, fmt.Sprintf("%+v", c.q), healths(f.query("1", c.q)), c.want)
	}

	const key = "/context/1/app/web/observed/"
	revision := f.put("", map[string]string{key: "broken"})
	_, err := f.Query(t.Context(), "1", appcontext.Query{Observed: true})
	wantMalformed(t, "a broken value", err, key)
	equal(t, "the revision", f.query("1", appcontext.Query{}).StoreRevision, revision)
}

func TestOneResourceIsSortedByClusterAcrossPages(t *testing.T) {
	f := setUp(t)
	f.create(small("1"))
	const sorted = "web/a/r=Applied web/a+z/r=Applied web/a-b/r=Failed web/b/r=Applied web-2/a/r=Applied"
	f.set(append(strings.Fields(sorted), "web/a/other=Applied", "web/a=Instantiated", "web=Failed")...)
	for limit := range 4 {
		equal(t, fmt.Sprint("pages of ", limit), f.pages(appcontext.Query{Resource: "r", PageSize: limit}, func() {}), sorted)
	}
}

func TestNothingIsObservedInARetiredContext(t *testing.T) {
	f := observedFixture(t)
	for _, status := range []string{`"Terminating"`, `"Terminated"`, `"Updating"`, `"Updated"`, `"Failed","Operation":"Uninstall"`, `"TerminateFailed"`} {
		f.set(`={"Status":` + status + `}`)
		equal(t, status, healths(f.query("1", appcontext.Query{Observed: true})), unobserved)
		equal(t, status+", stale", healths(f.query("1", appcontext.Query{Observed: true, Stale: true})), asStored)
	}
	f.set(`={"Status":"Failed","Operation":"Install"}`)
	equal(t, "a failed install", healths(f.query("1", appcontext.Query{Observed: true})), asStored)
}

func TestADeadServerLeavesNoStaleHealth(t *testing.T) {
	f := observedFixture(t)
	earlier := noon.Add(-time.Hour)
	f.put("/context/1/", map[string]string{
		"observed/": appcontext.Observed{
			Health: appcontext.Ready, Progress: 1, ChangeTime: noon, Run: 1, Counts: &appcontext.HealthCounts{Ready: 2, Degraded: 1, Drifted: 1},
		}.Encode(),
		c1 + "resource/b/observed/": appcontext.Observed{Health: appcontext.Unknown, ChangeTime: noon, LastSeenTime: earlier}.Encode(),
	})
	f.remove(observerKey)

	report := f.query("1", appcontext.Query{Objects: true, Healths: []appcontext.Health{appcontext.Unknown}})
	equal(t, "healths", healths(report), "=Unknown web/c1/a=Unknown web/c1/b=Unknown web=Unknown")
	equal(t, "the context", *report.Observed, appcontext.Observed{
		Health: appcontext.Unknown, Reason: appcontext.ReasonNotObserved, Message: report.Observed.Message,
		ChangeTime: noon, LastSeenTime: noon, Run: 1, Counts: &appcontext.HealthCounts{Unknown: 3},
	})
	equal(t, "last seen", report.Entries[1].Observed.LastSeenTime, earlier)
	equal(t, "stale", f.query("1", appcontext.Query{Observed: true, Stale: true}).Observed.Health, appcontext.Ready)
}

func TestSummariesAgreeWithQuery(t *testing.T) {
	f := setUp(t)
	ids := []appcontext.ID{"absent", "broken", "0/app/web"}
	values := map[string]string{"broken/": `"broken"`, "broken/status/": "{", "0/app/web/": `"web"`}
	const count = 40
	for i := range count {
		id := fmt.Sprint(i)
		ids = append(ids, appcontext.ID(id))
		values[id+"/"], values[id+"/observed/"] = "0", `{"Health":"Ready"}`
		if i%2 == 0 {
			values[id+"/observer/"] = "0"
		}
		if i%3 == 0 {
			values[id+"/status/"] = `{"Status":"Terminated"}`
		}
	}
	f.put("/context/", values)
	reports, err := f.Summaries(t.Context(), ids)
	if err != nil || len(reports) != count {
		t.Fatalf("got %d reports and %v", len(reports), err)
	}
	for id, report := range reports {
		equal(t, string(id), report, f.query(id, appcontext.Query{Observed: true, Depth: appcontext.LevelContext}))
	}
}

// watchHealths returns a function that checks the next report, and returns it.
func (f fixture) watchHealths(options appcontext.WatchOptions) func(want string) appcontext.Report {
	options.Observed = true
	next, stop := iter.Pull2(f.Watch(f.t.Context(), "1", options))
	f.t.Cleanup(stop)
	return func(want string) appcontext.Report {
		f.t.Helper()
		report, err, _ := next()
		if got := healths(report); got != want || err != nil {
			f.t.Fatalf("got %q, %v; want %q", got, err, want)
		}
		return report
	}
}

func TestWatchReportsHealthAndItsMasks(t *testing.T) {
	f := observedFixture(t)
	expect, top := f.watchHealths(appcontext.WatchOptions{}), f.watchHealths(appcontext.WatchOptions{Depth: appcontext.LevelContext})
	expect("snapshot " + asStored)
	top("snapshot =Degraded")

	revision := f.observe("web/c1/a=Ready", "web/c1/b=Ready")
	equal(t, "the revision", expect("=Degraded web/c1/b=Ready").StoreRevision, revision)
	f.observe("=Ready")
	expect("=Ready")
	top("=Ready")

	f.remove(observerKey)
	expect("=Unknown web/c1/a=Unknown web/c1/b=Unknown web=Unknown")
	top("=Unknown")
	f.observe()
	expect("=Ready web/c1/a=Ready web/c1/b=Ready web=Degraded")

	f.remove("/context/1/app/web/observed/")
	expect("=Ready web=-")
	f.remove("/context/1/app/web/status/")
	expect("snapshot =Ready web/c1/a=Ready web/c1/b=Ready web/c1/observed=-")
	f.set(begun)
	expect("=- web/c1/a=- web/c1/b=-")
}

func TestWatchKeepsWhatIsObservedBeforeItsStatus(t *testing.T) {
	f := setUp(t)
	f.create(small("1"))
	f.observe("web/c1/before=Ready")
	expect := f.watchHealths(appcontext.WatchOptions{Objects: true})
	expect("snapshot =-")
	f.observe("web/c1/after=Degraded", "=Degraded")
	expect("=Degraded")
	f.set("web/c1/before=Applied", "web/c1/after=Applied")
	expect("=Degraded web/c1/after=Degraded+ web/c1/before=Ready+")
}

func TestWatchResumes(t *testing.T) {
	f := observedFixture(t)
	resume := func(after int64) func(string) appcontext.Report {
		return f.watchHealths(appcontext.WatchOptions{AfterStoreRevision: after})
	}
	start := resume(0)("snapshot " + asStored).StoreRevision
	resume(start)("=Degraded")
	resume(start + 1000)("snapshot " + asStored)
	resume(1)("snapshot " + asStored)

	f.observe("web/c1/a=Progressing", "web/c1/b=Progressing")
	changed := f.observe("web/c1/a=Ready", "web/c1/b=Ready")
	expect := resume(start)
	equal(t, "the revision", expect("=Degraded web/c1/b=Ready").StoreRevision, changed)
	masked := f.remove(observerKey)
	const unknown = "=Unknown web/c1/a=Unknown web/c1/b=Unknown web=Unknown"
	expect(unknown)
	resume(changed)(unknown)

	removed := f.remove("/context/1/" + c1 + "resource/observed/status/")
	resume(masked)("snapshot " + unknown)
	f.compact(removed)
	resume(removed)("=Unknown")
	resume(start)("snapshot " + unknown)
}

func TestASlowReaderSkipsToTheNewest(t *testing.T) {
	f := observedFixture(t)
	quick := f.watchHealths(appcontext.WatchOptions{})
	quick("snapshot " + asStored)
	change := func(health string) int64 {
		f.observe("web/c1/a=" + health)
		return quick("=Degraded web/c1/a=" + health).StoreRevision
	}
	const changes = 100
	var newest int64
	reports := 0
	for report, err := range f.Watch(t.Context(), "1", appcontext.WatchOptions{Observed: true}) {
		if err != nil {
			t.Fatal(err)
		}
		switch reports++; {
		case reports == 1:
			change("Progressing")
		case reports == 2:
			for range changes / 2 {
				change("Ready")
				change("Degraded")
			}
			newest = change("Unknown")
		case report.StoreRevision == newest:
			equal(t, "the newest", healths(report), "=Degraded web/c1/a=Unknown")
			if reports > changes {
				t.Errorf("the slow reader got %d reports", reports)
			}
			return
		}
	}
}
