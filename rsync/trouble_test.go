package rsync

import (
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sirupsen/logrus"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/store/kv"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func (w *world) kubeconfig(name, content string) {
	w.Helper()
	must(name, os.WriteFile(filepath.Join(w.dir, name+".yaml"), []byte(content), 0o600))(w)
}

func TestTransientErrorsAreRetried(t *testing.T) {
	t.Parallel()
	for reason, code := range map[ac.Reason]int{
		ac.ReasonThrottled:   http.StatusTooManyRequests,
		ac.ReasonServerError: http.StatusInternalServerError,
		ac.ReasonTimeout:     http.StatusGatewayTimeout,
	} {
		t.Run(string(reason), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
				if is(r, http.MethodPatch, "a") {
					answer(rw, code, "try later")
				} else {
					next.ServeHTTP(rw, r)
				}
			})
			run := w.install(w.write(app("web", "c1", te.ConfigMap("a", "1"))))
			w.expect(w.shows(run.ID, "web/c1/a+ConfigMap", ac.Retrying, reason), "", ac.Instantiating, reason, "try later")
			w.relay.Intercept(nil)
			w.expect(w.ends(run, ac.Instantiated), "web/c1/a+ConfigMap", ac.Applied, "")
		})
	}
}

func TestARequestThatIsNeverAnsweredTimesOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t, shortRequests)
	hung := w.hold(w.relay, http.MethodPatch, "a")
	run := w.install(w.write(app("web", "c1", te.ConfigMap("a", "1"))))
	w.shows(run.ID, "web/c1/a+ConfigMap", ac.Retrying, ac.ReasonTimeout)
	hung.open()
	w.ends(run, ac.Instantiated)
}

func TestFatalErrorsFailAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	s := w.ends(w.apply("shop",
		app("misspelt", "c1", te.Deployment("web", 0)+"      restartPolicyy: Always\n"),
		app("homeless", "c1", te.WithMetadata(te.ConfigMap("a", "1"), "namespace: no-such-namespace")),
	), ac.Failed)
	w.expect(s, "misspelt/c1/web+Deployment", ac.Failed, ac.ReasonInvalid, "spec.template.spec.restartPolicyy")
	w.expect(s, "homeless/c1/a+ConfigMap", ac.Failed, ac.ReasonUnknownNamespace, "no-such-namespace")
	if got := w.writes(); len(got) != 2 {
		t.Errorf("the writes were %v", got)
	}
}

func TestAnUninstallCarriesOnPastErrors(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(c *Config) { c.Dialect = ac.DialectEMCO })
	id := w.installed(app("web", "c1", te.ConfigMap("a", "1"), te.Service("b"), te.Secret("c", "1")))
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if is(r, http.MethodDelete, "b") {
			answer(rw, http.StatusForbidden, "not yours to delete")
		} else {
			next.ServeHTTP(rw, r)
		}
	})
	s := w.ends(w.uninstall(id), ac.Failed)
	w.expect(s, "web/c1/b+Service", ac.Failed, ac.ReasonDenied)
	if got := strings.Join(w.writes()[3:], ", "); got != "DELETE c, DELETE b, DELETE a" {
		t.Errorf("the deletes were %s", got)
	}
	if stored := w.keys(id.Key())[ac.Path{}.StatusKey(id)]; !strings.HasPrefix(stored, `{"Status":"TerminateFailed"`) {
		t.Errorf("in EMCO's dialect the status is %s", stored)
	}
	if err := w.Delete(t.Context(), string(id)); !errors.Is(err, ErrRefused) {
		t.Errorf("deleting it with an object left gave %v", err)
	}

	w.relay.Intercept(nil)
	w.ends(must(w.Retry(t.Context(), string(id)))(t), ac.Terminated)
	must(id, w.Delete(t.Context(), string(id)))(t)
	w.leavesNoKey()
}

func TestWhatWasKeptIsStillListedAfterARetry(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(te.ConfigMap("theirs", "1"))
	id := w.installed(app("web", "c1", te.ConfigMap("theirs", "1")+"---\n"+te.ConfigMap("ours", "1")))
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodDelete {
			answer(rw, http.StatusForbidden, "not now")
		} else {
			next.ServeHTTP(rw, r)
		}
	})
	w.ends(w.uninstall(id), ac.Failed)
	w.relay.Intercept(nil)
	w.expect(w.ends(w.uninstall(id), ac.Terminated), "web/c1/theirs+ConfigMap", ac.Deleted, ac.ReasonKept, "/theirs")
	must(id, w.Delete(t.Context(), string(id)))(t)
}

func TestADeadlineEndsTheRetries(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t, func(c *Config) { c.RunDeadline = 10 * time.Minute })
		w.sitsThrough(10 * time.Minute)
		w.relay.Down()
		s := w.ends(w.install(w.write(app("web", "c1", te.ConfigMap("a", "1")))), ac.Failed)
		w.expect(s, "", ac.Failed, ac.ReasonDeadlineExceeded, "10m")
	})
}

func TestKubeconfigsAreNoticedWhenTheyAppearOrChange(t *testing.T) {
	directOnly(t, "it is about the server's kubeconfig folder")
	t.Parallel()
	w := newWorld(t)
	id := w.write(app("web", "edge+paris", te.ConfigMap("a", "1")))
	w.expect(w.ends(w.install(id), ac.Failed), "", ac.Failed, ac.ReasonUnknownCluster, "edge+paris")

	w.relays["c2"].Down()
	w.relays["c2"].WriteKubeconfig(w.dir, "edge+paris")
	run := w.install(id)
	w.shows(id, "", ac.Instantiating, ac.ReasonUnreachable)

	w.relay.WriteKubeconfig(w.dir, "edge+paris")
	w.ends(run, ac.Instantiated)
	w.present("ConfigMap", "a")
}

func TestATenantNeverGetsTheMainKubeconfig(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	tree := w.tree(app("web", "c1", te.ConfigMap("a", "1")))
	tree.Meta.Level = "1"
	s := w.ends(w.install(must(w.contexts.Create(t.Context(), tree))(t)), ac.Failed)
	w.expect(s, "", ac.Failed, ac.ReasonBadCredentials, "tenant")
	if got := w.relay.Requests(); len(got) > 0 {
		t.Errorf("the cluster got %v", got)
	}
}

// buggy panics for one cluster.
type buggy struct{ cluster.Connector }

func (b buggy) Connect(target cluster.Target) (cluster.Conn, error) {
	if target.Name == "c2" {
		panic("a bug")
	}
	return b.Connector.Connect(target)
}

func TestAPanicInOneRunTakesDownNoOther(t *testing.T) {
	t.Parallel()
	w := newIdleWorld(t)
	w.reviser.Clusters = buggy{w.reviser.Clusters}
	w.start()
	write := w.hold(w.relay, http.MethodPatch, "a")
	other := w.install(w.write(app("web", "c1", te.ConfigMap("a", "1"))))
	w.await(write.reached, "the other run's write")

	s := w.ends(w.install(w.write(app("web", "c2,c3", te.ConfigMap("a", "1")))), ac.Failed)
	w.expect(s, "web/c2", ac.Failed, ac.ReasonInternal)
	w.expect(s, "web/c3", ac.Instantiated, "")

	// A panic outside any node ends its whole run, and still no other.
	w.config.Log.(*logrus.Logger).AddHook(panicOn("run started"))
	w.expect(w.ends(w.install(w.write(app("web", "c3", te.ConfigMap("b", "1")))), ac.Failed), "", ac.Failed, ac.ReasonInternal)

	write.open()
	w.ends(other, ac.Instantiated)
}

func TestWithEtcdDownNothingIsHalfAccepted(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.write(app("web", "c1", te.ConfigMap("a", "1")))
	before := w.records()
	w.etcd.Stop()
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	_, err := w.Install(ctx, id)
	if _, ok := errors.AsType[*kv.Error](err); !ok {
		t.Errorf("Install gave %v", err)
	}

	w.etcd.Start()
	te.Eventually(t, "the client to reconnect", func() error {
		_, err := w.contexts.Status(t.Context(), id)
		return err
	})
	if after := w.records(); after != before {
		t.Errorf("etcd held %v, and holds %v", before, after)
	}
	w.ends(w.install(id), ac.Instantiated)
}

func TestAStoppedServersRunResumesWhereItWas(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	var refusing atomic.Bool
	refusing.Store(true)
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if refusing.Load() && is(r, http.MethodPatch, "b") {
			answer(rw, http.StatusTooManyRequests, "try later")
		} else {
			next.ServeHTTP(rw, r)
		}
	})
	run := w.install(w.write(app("web", "c1", te.ConfigMap("a", "1"), te.Service("b"))))
	w.shows(run.ID, "web/c1/b+Service", ac.Retrying, ac.ReasonThrottled)
	w.stop()
	if held := w.keys("/mcsync/work/" + string(run.ID) + "/lease"); len(held) > 0 {
		t.Errorf("a stopped server still holds %v", held)
	}

	sent := len(w.relay.Requests())
	refusing.Store(false)
	w.start()
	w.expect(w.ends(run, ac.Instantiated), "web/c1/a+ConfigMap", ac.Applied, "")
	for _, r := range w.relay.Requests()[sent:] {
		if strings.HasSuffix(r.Path, "/a") {
			t.Errorf("what was applied is looked at again: %s %s", r.Method, r.Path)
		}
	}
}

func TestDeletingAContextEndsItsRunAndLeavesNoKey(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.relay.Down()
	id := w.write(app("web", "c1", te.ConfigMap("a", "1")))
	w.install(id)
	w.shows(id, "", ac.Instantiating, ac.ReasonUnreachable)
	must(id, w.contexts.Delete(t.Context(), id))(t)
	te.Eventually(t, "the run to end", func() error {
		if len(w.keys("/mcsync/work/")) > 0 {
			return errors.New("its request is still there")
		}
		return nil
	})
	must(id, w.store.Sweeper().Sweep(t.Context()))(t)
	w.leavesNoKey()
}

func TestANewerFormatIsRefused(t *testing.T) {
	t.Parallel()
	w := newIdleWorld(t)
	w.put("/mcsync/format", `{"Version":4,"Store":"future"}`)
	if _, err := New(t.Context(), w.config); err == nil || !strings.Contains(err.Error(), "version 4") {
		t.Errorf("New gave %v", err)
	}
}

// panicOn is a log hook that panics at one message.
type panicOn string

func (panicOn) Levels() []logrus.Level { return logrus.AllLevels }

func (p panicOn) Fire(entry *logrus.Entry) error {
	if entry.Message == string(p) {
		panic("a bug")
	}
	return nil
}
