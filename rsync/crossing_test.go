package rsync

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// These tests are of what happens when two things meet: a retry and an uninstall,
// an outage and a gate, a trigger and a cancel.

// rests waits until the application has no unfinished request.
func (w *world) rests() {
	w.Helper()
	te.Eventually(w, "the run to end", func() error {
		if must(w.store.FindName(w.Context(), "shop"))(w).Running {
			return errNotYet
		}
		return nil
	})
}

// deny has c1 refuse to write one object, until it is called with "".
func (w *world) deny(name, message string) {
	w.forbid(message, func(r *http.Request) bool { return name != "" && is(r, "PATCH", name) })
}

// forbid has the first cluster answer 403 to the requests that match.
func (w *world) forbid(message string, matches func(*http.Request) bool) {
	w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if matches(r) {
			answer(rw, http.StatusForbidden, message)
			return
		}
		next.ServeHTTP(rw, r)
	})
}

func TestAnInstallAfterAnUninstallRunsItsHooksAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(te.WithMetadata(te.ConfigMap("setup", "1"), hook("pre-install", 0, "")))
	w.deny("a", "no")
	w.ends(w.deploy(files), ac.Failed)
	w.deny("", "")
	w.uninstalled("shop")
	w.holds("c1", "")
	w.deployed(files)
	w.holds("c1", "a=1 setup=1")
}

func TestARetryThatNeverBeginsKeepsWhatHasFinished(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := planned("{deploy: [{run: [b.yaml]}, {apply: [a.yaml]}]}\n    dependsOn: [{app: base, until: Applied}]\n  - {name: base, clusters: [c1], manifests: [base.yaml]}").
			with("base.yaml", te.ConfigMap("base", "1"))
		w.deny("a", "no")
		w.ends(w.deploy(files), ac.Failed)
		w.kube.Delete("ConfigMap", "base")
		w.deny("base", "no")
		w.ends(must(w.Retry(t.Context(), "shop"))(t), ac.Failed)
		w.deny("", "")
		w.sent("c1")
		w.ends(must(w.Retry(t.Context(), "shop"))(t), ac.Instantiated)
		w.wasSent("c1", "+base +a")
	})
}

func TestTriggeredPlansDoNotPushOutAFailedDeploy(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.deny("a", "no")
		w.ends(w.deploy(planned("{deploy: [{run: [b.yaml]}, {apply: [a.yaml]}], backup: [{apply: [c.yaml]}]}")), ac.Failed)
		for range 10 {
			must(w.TriggerPlan(t.Context(), "shop", "db", "backup", TriggerOptions{}))(t)
			w.rests()
		}
		w.deny("", "")
		w.sent("c1")
		w.ends(must(w.Retry(t.Context(), "shop"))(t), ac.Instantiated)
		w.wasSent("c1", "+a")
	})
}

func TestAStoppedRolloutDoesNotReachAClusterThatWasAwayAtItsTurn(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := rolling("{steps: [1]}").replacing("drift: correct, ", "")
		w.deployed(files)
		run := w.deploy(files, "v=bad")
		w.shows(run.ID, "web/c3", ac.Instantiating, ac.ReasonRollout)
		w.relays["c3"].Down()
		w.vouch("c1", "bad")
		w.shows(run.ID, "web/c2", ac.Instantiating, ac.ReasonWaiting)
		w.kubes["c2"].Delete("ConfigMap", "a")
		w.shows(run.ID, "web/c2", ac.Failed, ac.ReasonMissing)
		w.relays["c3"].Up()
		w.ends(run, ac.Failed)
		w.holds("c3", "a=good")
	})
}

func TestACanaryThatTheRevisionCutsOffOpensNoGate(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.sitsThrough(5 * time.Minute)
		files := rolling("{steps: [1], timeout: 5m}")
		w.deployed(files)
		w.relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			if next.ServeHTTP(rw, r); is(r, "PATCH", "a") {
				w.relay.Intercept(func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) })
			}
		})
		run := w.deploy(files, "v=bad")
		w.expect(w.shows(run.ID, "web/c2", ac.Failed, ac.ReasonRolloutStopped), "web/c2", ac.Failed, ac.ReasonRolloutStopped, "c1: it has not answered for 5m")
		w.allHold("bad good good")
	})
}

func TestARollbackPassesOverARevisionThatNeverWorked(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := rolling("{steps: [1]}").with("b.yaml", te.ConfigMap("b", "good"))
		files["app.yaml"] += "\n  - {name: db, clusters: [c1], plans: {deploy: [{apply: [b.yaml]}]}}"
		w.deployed(files)
		w.shows(w.deploy(files.with("b.yaml", te.ConfigMap("b", "broken"))).ID, "db/c1", ac.Instantiating, ac.ReasonWaiting)
		w.deploy(files.with("b.yaml", te.ConfigMap("b", "worse")))
		must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t)
		if to := must(w.History(t.Context(), "shop"))(t)[3].RollbackTo; to != 1 {
			t.Errorf("it returned to revision %d", to)
		}
	})
}

func TestCancellingATriggeredPlanKeepsLateJoiners(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.label("c1", "tier=edge")
		run := w.deployed(planned("{deploy: [{apply: [a.yaml]}], backup: [{run: [held.yaml]}]}").replacing("clusters: [c1]", "clusterSelector: tier=edge"))
		must(w.TriggerPlan(t.Context(), "shop", "db", "backup", TriggerOptions{}))(t)
		w.heldJobAppears()
		must(w.Cancel(t.Context(), "shop"))(t)
		w.rests()
		w.ends(run, ac.Instantiated)
		w.label("c2", "tier=edge")
		w.comesTo("c2", "a=v1")
	})
}

func TestPausingACancelledRolloutRollsNothingBack(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		files := rolling("{steps: [1], onFailure: rollback}")
		w.deployed(files)
		run := w.deploy(files, "v=new")
		w.shows(run.ID, "web/c1", ac.Instantiating, ac.ReasonWaiting)
		must(w.Cancel(t.Context(), "shop"))(t)
		w.ends(run, ac.Failed)
		must(w.PauseRollout(t.Context(), "shop", ""))(t)
		must(w.TriggerPlan(t.Context(), "shop", "web", "deploy", TriggerOptions{Clusters: []string{"c2"}}))(t)
		w.rests()
		if history := must(w.History(t.Context(), "shop"))(t); len(history) != 2 {
			t.Errorf("a pause made revision %d: %s", len(history), history[1].Status.Message)
		}
	})
}

func TestALookedUpSecretStaysSecret(t *testing.T) {
	t.Parallel()
	w := newWorld(t, withKey)
	const secret = "correct-horse-battery"
	w.kube.Create(`{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: ` + secret + `}}`)
	files := chart("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: dsn}\ndata:\n  key: {{ (lookup \"v1\" \"Secret\" .Release.Namespace \"db\" | dig \"data\" \"password\" \"\") | b64dec | quote }}")
	if diff := fmt.Sprint(must(w.DiffBundle(t.Context(), w.pack(files), ApplyOptions{}))(t)); strings.Contains(diff, secret) {
		t.Error("the diff shows it")
	}
	w.deployed(files)
	for key, value := range w.keys("/") {
		if strings.Contains(value, secret) {
			t.Errorf("%s has it in plain", key)
		}
	}
}

func TestAnUninstallRunsTheHooksOfAPlaceThatIsPending(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(te.WithMetadata(te.ConfigMap("farewell", "1"), hook("pre-delete", 0, "")))
	w.deployed(files)
	w.relay.Down()
	w.shows(w.deploy(files, "v=2").ID, "", ac.Instantiating, ac.ReasonUnreachable)
	run := w.uninstall("shop")
	w.sent("c1")
	w.relay.Up()
	w.ends(run, ac.Terminated)
	if sent := w.sent("c1"); !strings.Contains(sent, "+farewell") {
		t.Errorf("the uninstall sent only %q", sent)
	}
}

func TestALongPlanThatFailsFitsEtcd(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.deny("m0", "admission webhook denied the request: "+strings.Repeat("a rule is broken; ", 60))
		run := w.deploy(planned(`{deploy: [{each: {i: "${{ range(900) }}"}, parallel: true, steps: [{apply: [m0.yaml]}]}]}`).with("m0.yaml", te.ConfigMap("m0", "1")))
		w.expect(w.ends(run, ac.Failed), "", ac.Failed, ac.ReasonDenied)
	})
}

func TestATimeoutOutlastsRestartsOfTheRun(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		run := w.deploy(rolling("{steps: [1], timeout: 1h}"), "v=bad")
		w.shows(run.ID, "web/c1", ac.Instantiating, ac.ReasonWaiting)
		w.stop()
		for key, value := range w.keys("/mcsync/plan/") {
			w.put(key, regexp.MustCompile(`"Since":"[^"]*"`).ReplaceAllString(value, `"Since":"1999-01-01T00:00:00Z"`))
		}
		w.start()
		w.expect(w.ends(run, ac.Failed), "web/c1", ac.Failed, ac.ReasonNotReady)
	})
}

// lossyKV loses one transaction that writes a script's root, once it is armed.
type lossyKV struct {
	clientv3.KV
	armed *atomic.Bool
}

type lossyTxn struct {
	clientv3.Txn
	armed *atomic.Bool
	lost  bool
}

func (k lossyKV) Txn(ctx context.Context) clientv3.Txn {
	return &lossyTxn{Txn: k.KV.Txn(ctx), armed: k.armed}
}
func (t *lossyTxn) If(cs ...clientv3.Cmp) clientv3.Txn   { t.Txn = t.Txn.If(cs...); return t }
func (t *lossyTxn) Else(ops ...clientv3.Op) clientv3.Txn { t.Txn = t.Txn.Else(ops...); return t }
func (t *lossyTxn) Then(ops ...clientv3.Op) clientv3.Txn {
	for _, op := range ops {
		t.lost = t.lost || op.IsPut() && strings.HasSuffix(string(op.KeyBytes()), "/script/fleet") && t.armed.CompareAndSwap(true, false)
	}
	t.Txn = t.Txn.Then(ops...)
	return t
}

func (t *lossyTxn) Commit() (*clientv3.TxnResponse, error) {
	if t.lost {
		return nil, errors.New("leader changed")
	}
	return t.Txn.Commit()
}

func TestAnAmendmentThatIsCutShortLosesNoCluster(t *testing.T) {
	t.Parallel()
	armed := &atomic.Bool{}
	w := newWorld(t, func(c *Config) { c.Etcd.KV = lossyKV{c.Etcd.KV, armed} })
	w.label("c1", "tier=edge")
	w.label("c2", "tier=edge")
	w.deployed(sized)
	armed.Store(true)
	w.label("c2", "size=large")
	w.comesTo("c2", "a=large")
	if armed.Load() {
		t.Error("no write was lost")
	}
	w.deployed(sized)
	w.holds("c2", "a=large")
}

func TestTwoAppliesAtOnceStoreABigFileWhole(t *testing.T) {
	t.Parallel()
	w := newIdleWorld(t, withKey)
	w.deploy(chart())
	for i := range 4 {
		noise := make([]byte, 2<<20)
		rand.Read(noise)
		b := w.pack(chart().with("chart/big.bin", string(noise)))
		var both sync.WaitGroup
		for range 3 {
			both.Go(func() { _, _ = w.ApplyBundle(t.Context(), b, ApplyOptions{}) })
		}
		both.Wait()
		st := must(w.store.FindName(t.Context(), "shop"))(t)
		if _, err := w.store.Bundle(t.Context(), st.Lineage.ID, must(w.store.Load(t.Context(), st.Lineage, st.Context))(t)); err != nil {
			t.Fatalf("round %d: %v", i, err)
		}
	}
}

func TestATriggerDoesNotPassAStoppedRollout(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.sitsThrough(5 * time.Minute)
		files := rolling("{steps: [1], timeout: 5m}")
		w.deployed(files)
		w.ends(w.deploy(files, "v=bad"), ac.Failed)
		must(w.TriggerPlan(t.Context(), "shop", "web", "deploy", TriggerOptions{}))(t)
		w.rests()
		w.allHold("bad good good")
	})
}

func TestARenamedAppRunsNoDeleteHooksOnWhatStays(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(te.WithMetadata(te.ConfigMap("wipe", "1"), hook("pre-delete", 0, "")), te.WithMetadata(te.ConfigMap("setup", "1"), hook("pre-install", 0, "")))
	w.deployed(files)
	w.sent("c1")
	w.deployed(files.replacing("name: web", "name: front"))
	if sent := w.sent("c1"); strings.Contains(sent, "wipe") {
		t.Errorf("sent %q", sent)
	}
}

func TestAStalledLookupDelaysNoOtherCluster(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(c *Config) { c.RequestTimeout = 2 * giveUp })
	w.reviser.Timeout = time.Second
	// Whichever cluster is asked first never answers.
	var first atomic.Pointer[te.Relay]
	for _, relay := range w.relays {
		relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			if is(r, "GET", "db") && (first.CompareAndSwap(nil, relay) || first.Load() == relay) {
				<-r.Context().Done()
				return
			}
			next.ServeHTTP(rw, r)
		})
	}
	run := w.deploy(chart(`{{ $_ := lookup "v1" "Secret" .Release.Namespace "db" }}`).replacing("[c1]", "[c1, c2, c3]"))
	w.until(run.ID, "the others to be done", func(s statuses) bool { return s[""].Counts != nil && s[""].Counts.Applied == 2 })
}
