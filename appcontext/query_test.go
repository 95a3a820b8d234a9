package appcontext_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

func (f fixture) query(id appcontext.ID, q appcontext.Query) appcontext.Report {
	f.t.Helper()
	report, err := f.Query(f.t.Context(), id, q)
	if err != nil {
		f.t.Fatal(err)
	}
	return report
}

// set stores statuses of the context 1, each as "app/cluster/resource=State", or
// as "=JSON" for the context's own. It returns the revision.
func (f fixture) set(statuses ...string) int64 {
	f.t.Helper()
	values := map[string]string{}
	for _, s := range statuses {
		where, value, _ := strings.Cut(s, "=")
		if where != "" {
			value = fmt.Sprintf(`{"Status":%q}`, value)
		}
		names := strings.Split(where+"//", "/")
		values[appcontext.Path{App: names[0], Cluster: names[1], Resource: names[2]}.StatusKey("1")] = value
	}
	return f.put("", values)
}

// brief gives a report's entries in set's notation.
func brief(r appcontext.Report) string {
	var words []string
	for _, e := range r.Entries {
		words = append(words, strings.TrimRight(e.Path.App+"/"+e.Path.Cluster+"/"+e.Path.Resource, "/")+"="+string(e.Status.State))
	}
	return strings.Join(words, " ")
}

const (
	installed = `={"Status":"Instantiated","Run":1,"Counts":{"Applied":1}}`
	queued    = `={"Status":"Terminating","Reason":"Queued","Run":2}`
	begun     = `={"Status":"Terminating","Run":2,"Counts":{"Pending":1}}`
)

func TestQueryFilters(t *testing.T) {
	f := setUp(t)
	f.create(small("1"))
	const (
		web  = "web/c1/a=Applied web/c1/status=Failed web/c1=Failed web/c10/a=Applied web/c10=Instantiated web=Failed"
		web2 = "web2/c1/a=Retrying web2/c1=Instantiating web2=Instantiating"
	)
	f.set(strings.Fields(web + " " + web2)...)
	// None of these is one of our statuses.
	f.put("/context/1/"+c1, map[string]string{
		"status/": double(`{"ready":true}`), "readystatus/": `"Available"`,
		"resource/status/": `"a manifest"`, "resource/a/subresource/status/": "1",
	})
	type states = []appcontext.State
	for _, c := range []struct {
		q    appcontext.Query
		want string
	}{
		{appcontext.Query{}, web + " " + web2},
		{appcontext.Query{App: "web"}, web},
		{appcontext.Query{App: "none"}, ""},
		{appcontext.Query{Cluster: "c10"}, "web/c10/a=Applied web/c10=Instantiated"},
		{appcontext.Query{App: "web2", Cluster: "c1"}, "web2/c1/a=Retrying web2/c1=Instantiating"},
		{appcontext.Query{States: states{appcontext.Retrying, appcontext.Applied}}, "web/c1/a=Applied web/c10/a=Applied web2/c1/a=Retrying"},
		{appcontext.Query{Depth: appcontext.LevelContext}, ""},
		{appcontext.Query{Depth: appcontext.LevelApp}, "web=Failed web2=Instantiating"},
		{appcontext.Query{Depth: appcontext.LevelCluster, States: states{appcontext.Failed}}, "web/c1=Failed web=Failed"},
	} {
		for _, c.q.PageSize = range []int{0, 1, 3} {
			equal(t, fmt.Sprintf("%+v", c.q), f.pages(c.q, func() {}), c.want)
		}
	}

	f.put("/context/1/", map[string]string{"app/web/status/": "Failed"})
	_, err := f.Query(t.Context(), "1", appcontext.Query{})
	wantMalformed(t, "a broken status", err, "/context/1/app/web/status/")
}

// pages reads a query to its end, and calls between after each page but the last.
func (f fixture) pages(q appcontext.Query, between func()) string {
	f.t.Helper()
	var all appcontext.Report
	for {
		page := f.query("1", q)
		if n := len(page.Entries); q.PageSize > 0 && n > q.PageSize || page.NextPageToken != "" && n != q.PageSize || q.PageToken != "" && n == 0 {
			f.t.Fatalf("%+v gave %d entries and the token %q", q, n, page.NextPageToken)
		}
		all.Entries = append(all.Entries, page.Entries...)
		if q.PageToken = page.NextPageToken; q.PageToken == "" {
			return brief(all)
		}
		between()
	}
}

func TestPagesShowOneMoment(t *testing.T) {
	f := setUp(t)
	f.create(small("1"))
	var all, failed []string
	for i := range 300 {
		status := fmt.Sprintf("web/c1/%03d=Applied", i)
		if i%100 == 99 {
			status = fmt.Sprintf("web/c1/%03d=Failed", i)
			failed = append(failed, status)
		}
		all = append(all, status)
	}
	f.set(all...)
	equal(t, "a rare state", f.pages(appcontext.Query{PageSize: 2, States: []appcontext.State{appcontext.Failed}}, func() {}), strings.Join(failed, " "))
	equal(t, "pages under writes", f.pages(appcontext.Query{PageSize: 128}, func() {
		f.set(queued, "web/c1/299=Deleted", "web/c1/new=Pending")
	}), strings.Join(all, " "))
}

func TestBadPageTokens(t *testing.T) {
	f := setUp(t)
	f.create(small("1"))
	f.create(small("10"))
	f.set("web/c1/a=Applied", "web=Instantiated")
	token := f.query("1", appcontext.Query{PageSize: 1}).NextPageToken
	refused := func(what string, id appcontext.ID, token string) {
		if _, err := f.Query(t.Context(), id, appcontext.Query{PageToken: token}); !errors.Is(err, appcontext.ErrPageToken) {
			t.Errorf("%s: got %v, want ErrPageToken", what, err)
		}
	}
	token64 := func(text string) string { return base64.RawURLEncoding.EncodeToString([]byte(text)) }
	refused("not base64", "1", token+"!")
	refused("cut short", "1", token[:8])
	refused("another context's", "10", token)
	refused("no revision", "1", token64("0 /context/1/"))
	refused("from the future", "1", token64("999 /context/1/"))
	f.compact(f.set("web=Failed"))
	refused("expired", "1", token)
}

func TestAnEarlierRunsResultsAreMasked(t *testing.T) {
	f := setUp(t)
	f.create(small("1"))
	const stored = "web/c1/a=Applied web/c1=Instantiated web=Instantiated"
	f.set(append(strings.Fields(stored), installed)...)
	equal(t, "finished", brief(f.query("1", appcontext.Query{})), stored)

	f.set(queued)
	equal(t, "queued", brief(f.query("1", appcontext.Query{})), "web/c1/a=Pending web/c1=Terminating web=Terminating")
	equal(t, "filtered", brief(f.query("1", appcontext.Query{States: []appcontext.State{appcontext.Applied, appcontext.Pending}})), "web/c1/a=Pending")
	equal(t, "stale", brief(f.query("1", appcontext.Query{Stale: true})), stored)

	f.set(begun, "web/c1/a=Retrying")
	equal(t, "begun", brief(f.query("1", appcontext.Query{States: []appcontext.State{appcontext.Retrying}})), "web/c1/a=Retrying")
}
