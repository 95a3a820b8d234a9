package rsync

import (
	"fmt"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestWhatARenameHandedOverIsNotKeptOnceItIsDeleted(t *testing.T) {
	t.Parallel()
	both := folder{"app.yaml": "apps: [{name: web, clusters: [c1], manifests: [a.yaml, b.yaml]}]", "a.yaml": te.ConfigMap("a", "1"), "b.yaml": te.ConfigMap("b", "1")}
	apps := func(list string) folder { return both.with("app.yaml", "apps: ["+list+"]") }
	revisions := map[string]func(*world) Context{
		"an orchestrator's cluster": func(w *world) Context {
			first := w.installed(web("c1", "a=1 b=1"))
			return must(w.Update(w.Context(), first, w.write(web("paris", "a=1"))))(w)
		},
		"the app and the cluster, with an object that moves": func(w *world) Context {
			w.deployed(both)
			return w.deploy(apps("{name: site, clusters: [paris], manifests: [a.yaml]}, {name: other, clusters: [paris], manifests: [b.yaml]}"))
		},
	}
	for name, rename := range revisions {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			w.secondName()
			run := rename(w)
			w.expect(w.ends(run, ac.Instantiated), "web/c1/a+ConfigMap", ac.Deleted, ac.ReasonKept, "it is wanted on paris")
			for path, status := range w.ends(w.uninstall(run.ID), ac.Terminated) {
				if status.Reason == ac.ReasonKept {
					t.Errorf("%q reads %v", path, status)
				}
			}
			w.holds("c1", "")
		})
	}
}

func TestMessagesNameApplicationsAndRevisions(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	first := w.apply("shop", web("c1", "a=1"))
	w.ends(first, ac.Instantiated)
	w.expect(w.ends(w.apply("blog", web("c1", "a=2")), ac.Failed), "web/c1/a+ConfigMap", ac.Failed, ac.ReasonOwnedByOther, "application shop holds it with other content")
	w.ends(w.apply("blog", web("c1", "a=1")), ac.Instantiated)
	w.expect(w.ends(w.uninstall("blog"), ac.Terminated), "web/c1/a+ConfigMap", ac.Deleted, ac.ReasonKept, "it still belongs to application shop")

	w.ends(w.apply("shop", web("c1", "a=3")), ac.Instantiated)
	w.expect(w.shows(first.ID, "", ac.Updated, ac.ReasonReplaced), "", ac.Updated, ac.ReasonReplaced, "replaced by revision 2")
	refused(t, "is an earlier revision of shop, which is at revision 2")(w.Retry(t.Context(), string(first.ID)))
	w.eventsSay("Install of revision 1, run 1", "Update of revision 2, run 2")
	if events := fmt.Sprint(must(w.Events(t.Context(), "shop"))(t)); strings.Contains(events, "shop-") {
		t.Errorf("an event names a context: %s", events)
	}
	if _, err := w.Get(t.Context(), "shpo"); err == nil || !strings.HasPrefix(err.Error(), `application or context "shpo"`) {
		t.Errorf("a name that is not known gives %v", err)
	}
}
