package rsync

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func keeping(revisions int) func(*Config) {
	return func(c *Config) { c.KeepRevisions = revisions }
}

// keepsRevisions checks shop's history, and that etcd has no other context.
func (w *world) keepsRevisions(want ...int64) {
	w.Helper()
	var got []int64
	for _, revision := range must(w.History(w.Context(), "shop"))(w) {
		got = append(got, revision.Revision)
	}
	if contexts := len(w.keys("/mcsync/member/")); !slices.Equal(got, want) || contexts != len(want) {
		w.Fatalf("revisions %v are kept, with %d contexts; want %v", got, contexts, want)
	}
}

// pooled returns the values of the ConfigMaps in a pool that is not encrypted.
func (w *world) pooled() string {
	var values []string
	for _, manifest := range w.keys(ac.ManifestPrefix) {
		var object struct{ Data struct{ Key string } }
		if json.Unmarshal([]byte(manifest), &object) == nil {
			values = append(values, object.Data.Key)
		}
	}
	slices.Sort(values)
	return strings.Join(values, " ")
}

func TestTheLastGoodRevisionOutlastsAnyNumberOfFailedApplies(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.ends(w.apply("shop", web("c1", "a=older")), ac.Instantiated)
		w.ends(w.apply("shop", web("c1", "a=good")), ac.Instantiated)
		for i := range DefaultKeepRevisions + 2 {
			w.ends(w.apply("shop", app("web", "c1", te.ConfigMap("a", fmt.Sprint("bad", i)), te.ConfigMap("Not_A_Name", "1"))), ac.Failed)
		}
		w.keepsRevisions(2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14)
		refused(t, "has no revision 3; revisions 2, 5 to 14 are kept")(w.Rollback(t.Context(), "shop", RollbackOptions{To: 3}))

		w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{}))(t), ac.Instantiated)
		w.holds("c1", "a=good")
		w.ends(w.apply("shop", web("c1", "a=next")), ac.Instantiated)
		w.keepsRevisions(7, 8, 9, 10, 11, 12, 13, 14, 15, 16)
	})
}

func TestAnAutomaticRollbackReachesPastSupersededApplies(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t, keeping(2))
		w.sitsThrough(5 * time.Minute)
		files := rolling("{steps: [1], timeout: 5m, onFailure: rollback}")
		w.deployed(files)
		w.stop()
		var bad Context
		for i := range 4 {
			bad = w.deploy(files, fmt.Sprint("v=bad", i))
		}
		w.start()
		w.until(bad.ID, "the end of the bad revision", func(s statuses) bool { return s[""].State.Final() })
		w.allHold("good good good")
		w.keepsRevisions(1, 5, 6)
	})
}

func TestARevisionIsKeptForAsLongAsAClusterHasIt(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t, keeping(2))
		files := rolling("{steps: [1, 2, 100%]}")
		w.deployed(files)
		// The second revision reaches c1 and c2 only, so it is never good.
		stuck := w.hold(w.relays["c3"], http.MethodPatch, "a")
		second := w.deploy(files, "v=good2")
		w.await(stuck.reached, "the last step")
		w.shows(second.ID, "web/c2", ac.Instantiated, "")
		// These get no further than c1.
		for i := 3; i <= 6; i++ {
			run := w.deploy(files, fmt.Sprint("v=bad", i))
			w.comesTo("c1", fmt.Sprint("a=bad", i))
			w.shows(run.ID, "web/c1", ac.Instantiating, ac.ReasonWaiting)
		}
		w.keepsRevisions(1, 2, 5, 6)
		if got := w.pooled(); got != "bad5 bad6 good good2" {
			t.Errorf("the pool has %s", got)
		}
		w.kubes["c2"].Patch("ConfigMap", "a", `{"data":{"key":"meddled"}}`)
		w.comesTo("c2", "a=good2")

		stuck.open()
		w.ends(must(w.Rollback(t.Context(), "shop", RollbackOptions{To: 2}))(t), ac.Instantiated)
		w.allHold("good2 good2 good2")
		w.deployed(files, "v=good8")
		// The first trim after the last cluster has left it takes the second revision away.
		w.deployed(files, "v=good9")
		w.keepsRevisions(8, 9)
		if got := w.pooled(); got != "good8 good9" {
			t.Errorf("the pool has %s", got)
		}
	})
}

// saysNotRolledBack checks the final status and the events of a run whose rollout fails.
func (w *world) saysNotRolledBack(run Context, why string) {
	w.Helper()
	if status := w.ends(run, ac.Failed)[""]; !strings.Contains(status.Message, "it was not rolled back, because "+why) {
		w.Errorf("the status is %+v", status)
	}
	events := must(w.Events(w.Context(), "shop"))(w)
	if !slices.ContainsFunc(events, func(e Event) bool {
		return e.Reason == "NotRolledBack" && e.Warning && strings.Contains(e.Message, why)
	}) {
		w.Errorf("the events are %+v", events)
	}
}

func TestARolloutWithNoGoodRevisionSaysThatItIsNotRolledBack(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.sitsThrough(5 * time.Minute)
		run := w.deploy(rolling("{steps: [1], timeout: 5m, onFailure: rollback}"), "v=bad")
		w.saysNotRolledBack(run, "shop has no earlier revision that was Instantiated")
	})
}

func TestARollbackToARevisionThatCannotBeReadSaysWhy(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newVirtualWorld(t)
		w.sitsThrough(5 * time.Minute)
		files := rolling("{steps: [1], timeout: 5m, onFailure: rollback}")
		first := w.deployed(files)
		w.stop()
		bad := w.deploy(files, "v=bad")
		w.put(first.ID.Key()+"script/", "broken")
		w.start()
		w.saysNotRolledBack(bad, "shop cannot return to revision 1: ")
		w.allHold("bad good good")
		refused(t, first.ID.Key()+"script/")(w.Rollback(t.Context(), "shop", RollbackOptions{}))

		must(w.etcd.Client.Delete(t.Context(), first.ID.Key(), clientv3.WithPrefix()))(t)
		refused(t, "shop cannot return to revision 1: its context has been deleted")(w.Rollback(t.Context(), "shop", RollbackOptions{To: 1}))
	})
}
