package rsync

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/notify"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// degradable is [staged] with a ConfigMap that is Degraded while it is sick.
func degradable(rollout string) folder {
	return staged(rollout).replacing("ConfigMap, ready:", "ConfigMap, degraded: has(self.data.sick), ready:")
}

func TestOneNoticeForEachChangeOfHealth(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		w.follows(degradable("{}"))
		for _, cluster := range []string{"c1", "c2", "c3"} {
			w.sicken(cluster)
			time.Sleep(time.Second)
		}
		if n := w.hears("Degraded 1")[0]; !strings.Contains(n.Message, "web on c1") || n.Commit == "" || n.ClusterCount != 3 {
			w.Errorf("the notice is %+v", n)
		}
		w.heal("c1")
		w.heal("c2")
		for range 5 {
			w.heal("c3")
			time.Sleep(10 * time.Second)
			w.sicken("c3")
			time.Sleep(10 * time.Second)
		}
		w.stop()
		w.start()
		w.hears("")
		w.heal("c3")
		w.hears("Recovered 1")

		// The drift is corrected, again and again.
		for range 5 {
			w.meddle("c2")
			w.comesTo("c2", "a=v1")
		}
		if n := w.hears("Drifted 1")[0]; !slices.Equal(n.Clusters, []string{"c2"}) || !strings.Contains(n.Message, "a+ConfigMap") {
			w.Errorf("the notice is %+v", n)
		}
		time.Sleep(6 * time.Minute)
		w.kubes["c1"].Delete("ConfigMap", "a")
		w.hears("Drifted 1")
	})
}

func TestEveryDegradedHasItsRecovered(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		files := degradable("{}").replacing("rollout: {}\n", "").replacing("has(self.data.sick), ready", `"has(self.data.sick) || self.data.key == 'bad'", ready`)
		w.follows(files)
		w.commit(files, "v=bad")
		w.hears("Degraded 2")
		w.commit(files, "v=v3")
		w.hears("Recovered 3, Ready 3")

		// The run fails at an object that c1 does not take, and the rest goes on being watched.
		w.deny("b", "it is against the rules")
		w.commit(files.replacing("expand: true}", "expand: true}, b.yaml").with("b.yaml", te.ConfigMap("b", "1")), "v=v3")
		time.Sleep(5 * time.Minute)
		w.hears("Failed 4")
		for range 2 {
			w.sicken("c1")
			w.hears("Degraded 4")
			w.heal("c1")
			w.hears("Recovered 4")
		}
	})
}

func TestReadyIsEarnedAndAFailureIsToldOnce(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		w.follows(staged("{}"))
		files := degradable("{timeout: 30s, stages: [{name: staging, clusterSelector: env=staging}, {name: production, clusterSelector: env=production, approval: true}]}")
		w.commit(files, "v=v2")
		if n := w.hears("ApprovalWanted 2")[0]; !strings.Contains(n.Message, "mcsync approve shop --stage production --revision 2") {
			w.Errorf("the notice is %+v", n)
		}
		w.stop()
		w.start()
		time.Sleep(5 * time.Minute)
		w.hears("")
		w.approve(Context{Revision: 2})
		if n := w.hears("Ready 2")[0]; n.ClusterCount != 3 {
			w.Errorf("the notice is %+v", n)
		}

		w.sourceIs(w.commit(files, "v=bad"), gitops.StateApplied, 3)
		time.Sleep(5 * time.Minute)
		w.hears("Failed 3")

		// With no rollout the run succeeds, and yet nothing is Ready.
		w.sourceIs(w.commit(staged("{}").replacing("rollout: {}\n", ""), "v=bad-too"), gitops.StateApplied, 4)
		time.Sleep(5 * time.Minute)
		w.hears("")
	})
}

func TestLostClustersShareANoticeAcrossApplications(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		for _, name := range []string{"one", "two"} {
			w.apply(name, app("web", "c1,c2,c3", te.ConfigMap(name, "1")))
		}
		w.hears("Ready 1, Ready 1")
		w.relays["c1"].Down()
		time.Sleep(5 * time.Second)
		w.relays["c1"].Up()
		time.Sleep(2 * time.Minute)
		w.hears("")

		w.relays["c2"].Down()
		w.relays["c3"].Down()
		if n := w.hears("ClusterLost")[0]; fmt.Sprint(n.Clusters, n.Applications) != "[c2 c3] [one two]" {
			w.Errorf("the notice is %+v", n)
		}
		w.stop()
		w.start()
		time.Sleep(2 * time.Minute)
		w.relays["c3"].Up()
		time.Sleep(2 * time.Minute)
		w.hears("")
		w.relays["c3"].Down()
		if n := w.hears("ClusterLost")[0]; fmt.Sprint(n.Clusters) != "[c3]" {
			w.Errorf("the notice is %+v", n)
		}
	})
}

func TestADeadReceiverHoldsUpNothingAndCatchesUpInOrder(t *testing.T) {
	hanging := func(ctx context.Context, _ Notice) error {
		<-ctx.Done()
		return ctx.Err()
	}
	inGitWorld(t, func(w gitWorld) {
		w.follows(staged("{}"))
		w.inbox.refuse(errors.New("it answered 503"))
		for revision := int64(2); revision <= 4; revision++ {
			w.sourceIs(w.commit(staged("{}"), fmt.Sprint("v=v", revision)), gitops.StateApplied, revision)
			time.Sleep(5 * time.Second)
		}
		w.stop()
		w.start()
		w.inbox.refuse(nil)
		w.hears("Ready 2, Ready 3, Ready 4")

		w.inbox.refuse(fmt.Errorf("it answered 400; %w", ErrRejected))
		w.commit(nil)
		w.comesToLog("a receiver has rejected a notice")
		w.inbox.refuse(nil)
		w.commit(staged("{}"), "v=v5")
		w.hears("Ready 5")
	}, func(c *Config) { c.Receivers = []Receiver{{Name: "hanging", Send: hanging}} })
}

func TestAReceiversQueueIsBounded(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		w.inbox.refuse(errors.New("it answered 503"))
		const more = 30
		for i := range notify.MaxNotices + more {
			w.put(fmt.Sprintf("/mcsync/notices/log/%04d", i), fmt.Sprintf(`{"id": "%04d", "kind": "Ready"}`, i))
		}
		time.Sleep(time.Minute)
		w.inbox.refuse(nil)
		time.Sleep(2 * time.Minute)
		got := w.inbox.unread()
		if kept := len(w.keys("/mcsync/notices/log/")); kept != notify.MaxNotices || len(got) != kept || got[0].ID != fmt.Sprintf("%04d", more) {
			w.Errorf("%d are kept, and %d were delivered", kept, len(got))
		}
		if lost := strings.Count(w.logText(), "queue is full"); lost != more {
			w.Errorf("the log tells of %d that were lost", lost)
		}
	})
}

// dyingKV is the etcd of a server that is killed after so many more writes. The last of those gets no answer.
type dyingKV struct {
	clientv3.KV
	left *atomic.Int64
}

func (d dyingKV) Txn(ctx context.Context) clientv3.Txn {
	return &dyingTxn{Txn: d.KV.Txn(ctx), left: d.left}
}

type dyingTxn struct {
	clientv3.Txn
	left   *atomic.Int64
	writes bool
}

func (d *dyingTxn) If(guards ...clientv3.Cmp) clientv3.Txn {
	d.Txn = d.Txn.If(guards...)
	return d
}

func (d *dyingTxn) Then(ops ...clientv3.Op) clientv3.Txn {
	d.Txn, d.writes = d.Txn.Then(ops...), slices.ContainsFunc(ops, func(op clientv3.Op) bool { return !op.IsGet() })
	return d
}

func (d *dyingTxn) Commit() (*clientv3.TxnResponse, error) {
	if !d.writes {
		return d.Txn.Commit()
	}
	left := d.left.Add(-1)
	if left < 0 {
		return nil, context.DeadlineExceeded
	}
	response, err := d.Txn.Commit()
	if left == 0 {
		return nil, context.DeadlineExceeded
	}
	return response, err
}

// Each round dies one write later, from a commit's first to the delivery of its last notice.
func TestADeathAtAnyWriteLosesNoCommitAndNoNotice(t *testing.T) {
	const never = 1 << 30
	left := &atomic.Int64{}
	left.Store(never)
	inGitWorld(t, func(w gitWorld) {
		files := staged("{steps: [1, 100%], timeout: 5s, onFailure: rollback}")
		w.follows(files)
		revision := int64(1)
		for _, bad := range []bool{false, true} {
			for writes, died := int64(1), true; died; writes++ {
				left.Store(writes)
				commit := w.commit(files, fmt.Sprintf("v=%s%d", map[bool]string{true: "bad"}[bad], writes))
				for waited := 0; waited < 250 && left.Load() > 0; waited++ {
					time.Sleep(100 * time.Millisecond)
				}
				w.stop()
				died = left.Swap(never) <= 0
				w.start()

				revision++
				state, want := gitops.StateApplied, fmt.Sprint("Ready ", revision)
				if bad {
					revision++
					state, want = gitops.StateHeld, fmt.Sprintf("RolledBack %d, Ready %d", revision-1, revision)
				}
				w.sourceIs(commit, state, revision)
				w.hears(want)
			}
		}
		if revision < 20 {
			w.Errorf("there were only %d revisions, so the server seldom died", revision)
		}
	}, func(c *Config) { c.Etcd.KV = dyingKV{c.Etcd.KV, left} })
}
