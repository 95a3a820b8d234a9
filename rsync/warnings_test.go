package rsync

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestTheAPIServersWarningsAreKeptOnceForAFleet(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, name := range []string{"c1", "c2"} {
		w.kubes[name].In("").Patch("Namespace", w.ns, `{"metadata":{"labels":{"pod-security.kubernetes.io/warn":"restricted"}}}`)
	}
	files := func(image string) folder {
		return shopOf("", strings.Replace(te.Deployment("web", 0), "app:1", image, 1)).replacing("[c1]", "[c1, c2]")
	}
	const text = `would violate PodSecurity "restricted:latest"`
	for _, image := range []string{"app:1", "app:2"} {
		// An API server judges by the labels that its cache has.
		te.Eventually(t, "the diff to warn", func() error {
			got := w.linesOf(w.differences(files(image)))
			if all := fmt.Sprint(got); strings.Count(all, text) != 1 || !strings.Contains(all, "Warning Deployment ns/web on c1,c2 AppliedWithWarning "+text) {
				return fmt.Errorf("it has %q", got)
			}
			return nil
		})
		run := w.deployed(files(image))
		var warnings []Event
		for _, e := range must(w.Events(t.Context(), "shop"))(t) {
			if e.Run == run.Status.Run && e.Warning && e.Reason == ac.ReasonAppliedWithWarning {
				warnings = append(warnings, e)
			}
		}
		if len(warnings) != 1 || !strings.HasPrefix(warnings[0].Message, "Deployment "+w.ns+"/web: "+text) {
			t.Errorf("with %s the run warned of %+v", image, warnings)
		}
	}
}

func TestManyWarningsCrowdOutNoOtherEvent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		rw.Header().Add("Warning", `299 - "the same for all"`)
		rw.Header().Add("Warning", `110 cache "Response is stale"`)
		for i := range 50 {
			rw.Header().Add("Warning", fmt.Sprintf(`299 - "%s has fault %d"`, r.URL.Path, i))
		}
		next.ServeHTTP(rw, r)
	})
	var manifests []string
	for i := range 10 {
		manifests = append(manifests, te.ConfigMap(fmt.Sprint("c", i), "1"))
	}
	w.deployed(shopOf("", manifests...))
	events := fmt.Sprint(must(w.Events(t.Context(), "shop"))(t))
	all, same := strings.Count(events, string(ac.ReasonAppliedWithWarning)), strings.Count(events, "the same for all")
	if all != 200 || same == 0 || same > 4 || strings.Contains(events, "stale") {
		t.Errorf("there are %d warnings, of which %d have the same text: %s", all, same, events)
	}
	if logged := strings.Count(w.logText(), "the same for all"); logged != 11 {
		t.Errorf("the log has it for %d objects", logged)
	}
}
