package rsync

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func correcting(a ac.App) ac.App {
	a.Policy.CorrectDrift = true
	return a
}

func (w *world) comesToHold(want string) {
	w.Helper()
	te.Eventually(w, "c1 to hold "+want, func() error {
		if got := w.contents("c1"); got != want {
			return errors.New(got)
		}
		return nil
	})
}

func TestAnObjectDeletedOrEditedByHandIsNoticed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	shop := app("web", "c1", append(configMaps("deleted=1 edited=1 emptied=1 unlabelled=1 extended=1"), te.Deployment("resized", 0), te.Deployment("reimaged", 0))...)
	run := w.apply("shop", shop)
	w.ready(run)
	sent := len(w.writes())

	w.kube.Patch("ConfigMap", "extended", `{"data":{"theirs":"1"}}`)
	w.kube.Delete("ConfigMap", "deleted")
	w.kube.Patch("ConfigMap", "edited", `{"data":{"key":"2"}}`)
	w.kube.Patch("ConfigMap", "emptied", `{"data":{"key":null}}`)
	w.kube.Patch("ConfigMap", "unlabelled", `{"metadata":{"labels":null}}`)
	w.kube.Patch("Deployment.apps", "resized", `{"spec":{"replicas":1}}`)
	w.kube.Patch("Deployment.apps", "reimaged", `{"spec":{"template":{"spec":{"containers":[{"name":"main","image":"example.com/other"}]}}}}`)
	seen := w.sees(run.ID, "six drifts", func(s sights) bool { return s.counts().Drifted >= 6 })
	s := w.until(run.ID, "a report", func(statuses) bool { return true })
	for resource, want := range map[string]ac.Drift{
		"deleted+ConfigMap": ac.Missing, "edited+ConfigMap": ac.Changed, "emptied+ConfigMap": ac.Changed, "unlabelled+ConfigMap": ac.Changed,
		"extended+ConfigMap": "", "resized+Deployment": ac.Changed, "reimaged+Deployment": ac.Changed,
	} {
		if path := "web/c1/" + resource; seen[path].Drift != want || s[path].Drift != want || s[path].State != ac.Applied {
			t.Errorf("%s should have the drift %q:\n%v\n%v", resource, want, seen, s)
		}
	}
	if len(w.writes()) != sent {
		t.Errorf("drift is only to be reported: %v", w.writes()[sent:])
	}

	// It ends when the value is put back, by hand or by an apply.
	w.kube.Patch("ConfigMap", "edited", `{"data":{"key":"1"}}`)
	w.until(run.ID, "that drift to end", func(s statuses) bool { return s["web/c1/edited+ConfigMap"].Drift == "" })
	w.ready(w.apply("shop", shop))
	w.holds("c1", "deleted=1 edited=1 emptied=1 extended=1 unlabelled=1")
}

func TestAnAutoscalerAndAnInjectedSidecarAreNoDrift(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.injectSidecar()
	deployment := strings.Replace(te.Deployment("web", 1), `app:1"}`, `app:1", resources: {}, ports: [{containerPort: 80}]}`, 1)
	shop := correcting(app("web", "c1", deployment, te.Service("web"), te.Secret("login", "password")))
	run := w.apply("shop", shop)
	w.ready(run)
	if !strings.Contains(fmt.Sprint(w.kube.Get("Deployment.apps", "web").Object["spec"]), "sidecar") {
		t.Fatal("no sidecar was injected")
	}

	w.kube.Patch("Deployment.apps", "web", `{"spec":{"replicas":2}}`, "scale")
	w.sees(run.ID, "the second replica", func(s sights) bool {
		if s.counts().Drifted > 0 {
			t.Fatalf("that is no drift:\n%v", s)
		}
		return strings.Contains(s["web/c1/web+Deployment"].Encode(), `"readyReplicas":2`)
	})
	w.ready(w.apply("shop", shop))
	if got := w.writes(); len(got) != 3 {
		t.Errorf("the writes were %v", got)
	}
}

func TestDriftIsCorrectedOnlyWhereAsked(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	run := w.apply("shop", correcting(web("c1", "deleted=1 edited=1 same=1")), app("other", "c1", te.ConfigMap("reported", "1")))
	w.ready(run)
	w.kube.Patch("ConfigMap", "reported", `{"data":{"key":"2"}}`)
	w.kube.Patch("ConfigMap", "edited", `{"data":{"key":"2"}}`)
	w.kube.Delete("ConfigMap", "deleted")

	w.comesToHold("deleted=1 edited=1 reported=2 same=1")
	w.until(run.ID, "the same run to end again, with one drift", func(s statuses) bool {
		return s[""].State == ac.Instantiated && s[""].Run == 1 && s["other/c1/reported+ConfigMap"].Drift == ac.Changed &&
			s["web/c1/edited+ConfigMap"].Drift == "" && s["web/c1/deleted+ConfigMap"].Drift == ""
	})
	if got := slices.Compact(slices.Sorted(slices.Values(w.writes()[4:]))); !slices.Equal(got, []string{"PATCH deleted", "PATCH edited"}) {
		t.Errorf("the repair wrote %v", got)
	}
}

func TestDriftIsCorrectedWhileAnotherClusterIsOfflineButNotAfterACancel(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.relays["c2"].Down()
		run := w.apply("shop", correcting(web("c1,c2", "a=1 b=1")))
		w.becomes(run.ID, "web/c1", ac.Ready, "")
		w.kube.Delete("ConfigMap", "a")
		w.comesToHold("a=1 b=1")
		w.shows(run.ID, "web/c1", ac.Instantiated, "")

		must(w.Cancel(t.Context(), "shop"))(t)
		w.ends(run, ac.Failed)
		repairs := func() int { return strings.Count(fmt.Sprint(w.eventReasons()), "Correcting") }
		before := repairs()
		w.kube.Delete("ConfigMap", "b")
		// A repair would be asked for in the transaction that shows the drift.
		w.becomes(run.ID, "web/c1/b+ConfigMap", ac.Degraded, ac.ReasonMissing)
		if asked := w.keys("/mcsync/work/"); len(asked) > 0 {
			t.Errorf("a cancelled run was resumed: %v", asked)
		}
		if repairs() != before {
			t.Error("the events tell of a repair that was not made")
		}
		w.holds("c1", "a=1")
	})
}

func TestARepairDoesNotResumeAFailedUpdate(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.ready(w.apply("shop", correcting(web("c1", "a=1 old=1"))))
		w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			if is(r, http.MethodPatch, "new") {
				answer(rw, http.StatusForbidden, "not now")
			} else {
				next.ServeHTTP(rw, r)
			}
		})
		run := w.apply("shop", correcting(web("c1", "a=1")), app("other", "c1", te.ConfigMap("new", "1")))
		w.ends(run, ac.Failed)
		w.relay.Intercept(nil)

		w.kube.Delete("ConfigMap", "a")
		w.comesToHold("a=1 old=1")
		s := w.ends(run, ac.Failed)
		w.expect(s, "web/c1/a+ConfigMap", ac.Applied, "")
		w.expect(s, "other/c1/new+ConfigMap", ac.Failed, ac.ReasonDenied)
		w.expect(s, "web/c1/old+ConfigMap", ac.Pending, ac.ReasonDependencyFailed)
		w.holds("c1", "a=1 old=1")
	})
}

func TestARepairCannotRaceAnUninstall(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	run := w.apply("shop", correcting(web("c1", "a=1")))
	w.ready(run)
	repair := w.hold(w.relay, http.MethodPatch, "a")
	w.kube.Delete("ConfigMap", "a")
	w.await(repair.reached, "the repair")

	uninstall := w.uninstall(run.ID)
	w.shows(run.ID, "", ac.Terminating, ac.ReasonDraining)
	repair.open()
	w.ends(uninstall, ac.Terminated)
	w.holds("c1", "")
}

func TestCorrectionBacksOffWhenSomethingFightsIt(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.apply("shop", correcting(web("c1", "a=1")))
		w.ready(run)
		for range 3 {
			w.kube.Patch("ConfigMap", "a", `{"data":{"key":"theirs"}}`)
			w.comesToHold("a=1")
		}
		var pauses []string
		for _, e := range must(w.Events(t.Context(), "shop"))(t) {
			if e.Reason == "Correcting" {
				pauses = append(pauses, e.Message[strings.LastIndex(e.Message, " ")+1:])
			}
		}
		if len(pauses) < 3 || !slices.Equal(pauses[:3], []string{"again", "4s", "8s"}) {
			t.Errorf("the pauses were %v", pauses)
		}
	})
}

func TestARepairThatAnotherOvertakesIsFinished(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.apply("shop", correcting(web("c1", "first=1 second=1")))
		w.ready(run)

		// The first repair takes effect, and so its drift ends, but its answer is held back.
		answered := make(chan struct{})
		var held atomic.Bool
		w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			if !is(r, http.MethodPatch, "first") || held.Swap(true) {
				next.ServeHTTP(rw, r)
				return
			}
			next.ServeHTTP(httptest.NewRecorder(), r)
			<-answered
			answer(rw, http.StatusGatewayTimeout, "a proxy gave up waiting")
		})
		defer close(answered)
		w.kube.Patch("ConfigMap", "first", `{"data":{"key":"2"}}`)
		w.comesToHold("first=1 second=1")
		w.shows(run.ID, "web/c1/first+ConfigMap", ac.Pending, "")
		w.sees(run.ID, "no drift", func(s sights) bool { return s.counts().Drifted == 0 })

		w.kube.Patch("ConfigMap", "second", `{"data":{"key":"2"}}`)
		w.comesToHold("first=1 second=1")
		w.ends(run, ac.Instantiated)
	})
}
