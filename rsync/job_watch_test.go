package rsync

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// brief is a Job that runs once it is let, and is cleared away the moment that it ends.
func brief(metadata string) string {
	return job("db", metadata, "ttlSecondsAfterFinished: 0, parallelism: 0, completions: 1,", false)
}

// relink gives c1 another relay, which ends the watches on the one before.
func (w *world) relink(prepare func(*te.Relay)) {
	w.relay = te.NewRelay(w.T, te.Clusters(w.T)[0])
	prepare(w.relay)
	w.relay.WriteKubeconfig(w.dir, "c1")
	_, _ = w.clusters.Connect(cluster.Target{Name: "c1"}) // The folder notices a new file only then.
}

// finishUnread lets the Job run, and no read of it through until it is gone. Only a watch can see how it ended.
func (w *world) finishUnread() {
	w.Helper()
	gone := make(chan struct{})
	defer close(gone)
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if !strings.HasSuffix(r.URL.Path, "/jobs") {
			<-gone
		}
		next.ServeHTTP(rw, r)
	})
	w.kube.Patch("Job.batch", "db", `{"spec":{"parallelism":1}}`)
	te.Eventually(w, "the Job to go", func() error {
		if w.kube.Get("Job.batch", "db") != nil {
			return errors.New("it is there")
		}
		return nil
	})
}

func TestAJobsEndIsSeenAfterItsWatchWasLost(t *testing.T) {
	t.Parallel()
	for name, files := range map[string]folder{
		"hook": chart(brief(hook("pre-install", 0, ""))),
		"step": planned("{deploy: [{apply: [db.yaml]}]}").with("db.yaml", brief("")),
	} {
		for how, lose := range map[string]func(*world){
			"connection replaced": func(w *world) { w.relink((*te.Relay).Down) },
			"server restarted":    func(w *world) { w.stop(); w.relay.Down(); w.start() },
		} {
			t.Run(name+", "+how, func(t *testing.T) {
				t.Parallel()
				w := newWorld(t, shortRequests)
				run := w.deploy(files)
				waits := func(s statuses) bool { return strings.Contains(s.String(), "0 of 1 completions") }
				w.until(run.ID, "a wait for the Job", waits)
				lose(w)
				w.until(run.ID, "the outage", func(s statuses) bool { return strings.Contains(s.String(), string(ac.ReasonUnreachable)) })
				w.relay.Up()
				w.until(run.ID, "a wait for the Job", waits)
				w.finishUnread()
				w.ends(run, ac.Instantiated)
			})
		}
	}
}

func TestAJobIsWatchedAgainBeforeAnythingWaitsForIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t, shortRequests)
	refuseSlow := func(relay *te.Relay) {
		relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			if is(r, http.MethodPatch, "slow") {
				answer(rw, http.StatusServiceUnavailable, "not yet")
			} else {
				next.ServeHTTP(rw, r)
			}
		})
	}
	refuseSlow(w.relay)
	files := gated.replacing("[c1, c3]", "[c1]").replacing("[c1, c2]", "[c1]").with("db.yaml", brief("")+"\n---\n"+job("slow", "", "", false))
	run := w.deploy(files)
	w.shows(run.ID, "db/c1/db+Job", ac.Applied, "")
	w.relink(refuseSlow)
	te.Eventually(t, "another watch", func() error {
		if strings.Count(w.logText(), "watching for a Job's end") < 2 {
			return errors.New("not yet")
		}
		return nil
	})
	w.finishUnread()
	w.ends(run, ac.Instantiated)
}
