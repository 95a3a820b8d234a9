package faults

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/test/faults/history"
)

// lane is what a fault is aimed at. Faults of different lanes overlap.
type lane int

const (
	atReplica lane = iota
	atEtcd
	atCluster
	atAgent
	lanes
)

// fault is a kind of fault. inject returns once it has been undone.
type fault struct {
	name   string
	lane   lane
	inject func(*injection) error
}

var faults = []fault{
	{"kill", atReplica, killing((*injection).atWork)},
	{"stop", atReplica, (*injection).stop},
	{"freeze", atReplica, freezing((*injection).atWork)},
	{"cut-at-txn", atReplica, (*injection).cutAtTxn},
	{"cut-at-write", atReplica, (*injection).cutAtWrite},
	{"etcd-leader", atEtcd, (*injection).loseLeader},
	{"etcd-quorum", atEtcd, (*injection).loseQuorum},
	{"etcd-compaction", atEtcd, (*injection).compact},
	{"etcd-quota", atEtcd, (*injection).fill},
	{"etcd-lost-replies", atEtcd, (*injection).loseTxnReplies},
	{"outage", atCluster, (*injection).outage},
	{"429", atCluster, spoiling(fate{refuse: http.StatusTooManyRequests})},
	{"500", atCluster, spoiling(fate{refuse: http.StatusInternalServerError}, fate{refuse: http.StatusInternalServerError, deliver: true})},
	{"lost-replies", atCluster, spoiling(fate{hangUp: true, deliver: true})},
	{"late-writes", atCluster, spoiling(fate{hangUp: true, deliver: true, late: requestTimeout / 4}, fate{hangUp: true, deliver: true, late: requestTimeout * 4 / 5})},
	{"swap", atCluster, (*injection).swap},
	{"agent-kill", atAgent, (*injection).killAgent},
	{"agent-freeze", atAgent, (*injection).freezeAgent},
	{"agent-token", atAgent, (*injection).rotateToken},
	{"link-reset", atAgent, (*injection).resetLink},
	{"link-black-hole", atAgent, (*injection).blackHole},
	{"link-late", atReplica, (*injection).lateTasks},
	{"link-replica-kill", atReplica, killing((*injection).atLink)},
	{"link-replica-freeze", atReplica, freezing((*injection).atLink)},
}

// pastLease is long enough for a lease to expire, and for another replica to get to work.
const pastLease = 8 * time.Second

// injection is one fault in progress.
type injection struct {
	*world
	lane   lane
	record history.Fault

	mu  sync.Mutex
	rng *rand.Rand
}

func (i *injection) intN(n int) int {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.rng.IntN(n)
}

// hold lets the fault last.
func (i *injection) hold(least, most time.Duration) {
	_ = pause.For(i.Context(), least+time.Duration(i.intN(int((most-least)/time.Millisecond)))*time.Millisecond)
}

// ambush strikes the first that arm reports, since what is idle has nothing to lose.
// If none comes, it strikes the fallback.
func ambush[T comparable](i *injection, fallback T, arm func(spring func(T) (struck bool)) (disarm func()), strike func(T)) (victim T, disarm func()) {
	var once sync.Once
	sprung := make(chan struct{})
	spring := func(r T) bool {
		once.Do(func() {
			victim, i.record.Start = r, i.now()
			strike(r)
			close(sprung)
		})
		return r == victim
	}
	disarm = arm(spring)
	select {
	case <-sprung:
	case <-time.After(5 * time.Second):
		spring(fallback)
	}
	return victim, disarm
}

func (i *injection) anyReplica() *replica { return i.replicas[i.intN(len(i.replicas))] }

// atWrite strikes a replica as its write reaches a cluster, by an agent too. That write and its later ones meet a fate.
func (i *injection) atWrite(f fate, strike func(*replica)) (*replica, func()) {
	return ambush(i, i.anyReplica(), func(spring func(*replica) bool) func() {
		return i.aimAtWrite.set(func(r *replica) fate {
			if spring(r) {
				return f
			}
			return fate{}
		})
	}, strike)
}

// atTxn strikes a replica as its write to an inventory leaves for etcd.
func (i *injection) atTxn(strike func(*replica)) (*replica, func()) {
	return ambush(i, i.anyReplica(), func(spring func(*replica) bool) func() {
		return i.aimAtTxn.set(func(r *replica, keys []string) {
			if slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key, "/mcsync/inventory/") }) {
				spring(r)
			}
		})
	}, strike)
}

func (i *injection) atWork(strike func(*replica)) *replica {
	aim := i.atTxn
	if i.intN(3) > 0 {
		aim = func(strike func(*replica)) (*replica, func()) { return i.atWrite(fate{}, strike) }
	}
	r, disarm := aim(func(r *replica) {
		i.check(r.died())
		strike(r)
	})
	disarm()
	return r
}

// moment waits for a time to strike a replica, and returns the one that was struck.
type moment func(i *injection, strike func(*replica)) *replica

func killing(at moment) func(*injection) error {
	return func(i *injection) error {
		r := at(i, func(r *replica) { r.kill() })
		i.record.Killed = r.name
		i.hold(0, pastLease)
		return r.start(i.world)
	}
}

func (i *injection) stop() error {
	r := i.atWork(func(r *replica) { r.signal(syscall.SIGTERM) })
	select {
	case <-r.exited:
	case <-time.After(giveUp):
		return errors.New(r.name + " does not stop")
	}
	return r.start(i.world)
}

func freezing(at moment) func(*injection) error {
	return func(i *injection) error {
		r := at(i, func(r *replica) { r.signal(syscall.SIGSTOP) })
		i.hold(pastLease, pastLease+time.Second)
		r.signal(syscall.SIGCONT)
		return nil
	}
}

// cutAtTxn has a worker's transaction arrive after its lease has gone.
func (i *injection) cutAtTxn() error {
	var mend func()
	_, disarm := i.atTxn(func(r *replica) { mend = r.link.cut() })
	disarm()
	i.hold(pastLease, pastLease+time.Second)
	mend()
	return nil
}

// cutAtWrite leaves a replica without etcd, and with a write that it would like to repeat.
func (i *injection) cutAtWrite() error {
	var mend func()
	_, disarm := i.atWrite(fate{refuse: http.StatusServiceUnavailable}, func(r *replica) { mend = r.link.cut() })
	i.hold(pastLease, pastLease+time.Second)
	disarm()
	mend()
	return nil
}

func (i *injection) crash(least, most time.Duration, members ...*member) (err error) {
	for _, m := range members {
		i.check(m.died())
		m.crash()
	}
	i.hold(least, most)
	for _, m := range members {
		err = errors.Join(err, m.start(i.Context()))
	}
	return errors.Join(err, i.etcd.whole(i.Context()))
}

func (i *injection) loseLeader() error {
	m, err := i.etcd.leader(i.Context())
	if err != nil {
		return err
	}
	if i.intN(2) == 0 {
		return i.crash(time.Second, 3*time.Second, m)
	}
	m.signal(syscall.SIGSTOP)
	i.hold(2*time.Second, 4*time.Second)
	m.signal(syscall.SIGCONT)
	return i.etcd.whole(i.Context())
}

func (i *injection) loseQuorum() error {
	spared := i.intN(len(i.etcd.members))
	return i.crash(time.Second, 6*time.Second, slices.Delete(slices.Clone(i.etcd.members), spared, spared+1)...)
}

// compact leaves no history but the recorder's, and makes the replicas' watches start again.
func (i *injection) compact() error {
	defer func() {
		for _, g := range i.etcd.members[i.intN(len(i.etcd.members))].gates {
			g.hangUp()
		}
	}()
	return persist(i.Context(), "a compaction", func(ctx context.Context) error {
		revision, err := i.catchUp(ctx, i.etcd)
		if err == nil {
			_, err = i.etcd.Compact(ctx, revision, clientv3.WithCompactPhysical())
		}
		if errors.Is(err, rpctypes.ErrCompacted) {
			return nil
		}
		return err
	})
}

// fill takes etcd to its quota, and then recovers as etcd's manual says.
func (i *injection) fill() error {
	const key = "/ballast"
	ballast := strings.Repeat("x", 1<<20)
	err := persist(i.Context(), "etcd to be full", func(ctx context.Context) (err error) {
		for err == nil {
			_, err = i.etcd.Put(ctx, key, ballast)
		}
		if errors.Is(err, rpctypes.ErrNoSpace) {
			return nil
		}
		return err
	})
	i.hold(time.Second, 3*time.Second)
	return errors.Join(err, persist(i.Context(), "etcd to have room", func(ctx context.Context) error {
		_, err := i.etcd.Delete(ctx, key)
		err = errors.Join(err, i.compact())
		for _, m := range i.etcd.members {
			_, failed := i.etcd.Defragment(ctx, m.endpoint())
			err = errors.Join(err, failed)
		}
		_, disarming := i.etcd.AlarmDisarm(ctx, &clientv3.AlarmMember{})
		_, writing := i.etcd.Put(ctx, key, "")
		return errors.Join(err, disarming, writing)
	}))
}

func (i *injection) loseTxnReplies() error {
	defer i.spoilTxn.set(func() fate {
		return fate{hangUp: i.intN(4) == 0, deliver: true, late: time.Duration(i.intN(2)*i.intN(2000)) * time.Millisecond}
	})()
	i.hold(2*time.Second, 4*time.Second)
	return nil
}

func (i *injection) outage() error {
	relays := i.sites[i.intN(len(i.sites))].relays
	for _, relay := range relays {
		relay.Down()
	}
	i.hold(time.Second, 5*time.Second)
	for _, relay := range relays {
		relay.Up()
	}
	return nil
}

// spoiling gives half of all requests one of some fates.
func spoiling(fates ...fate) func(*injection) error {
	return func(i *injection) error {
		defer i.spoilRequest.set(func(_ *site, w history.Write) fate {
			if n := i.intN(2 * len(fates)); n < len(fates) && (w.Method != http.MethodGet || !fates[n].deliver) {
				return fates[n]
			}
			return fate{}
		})()
		i.hold(2*time.Second, 4*time.Second)
		return nil
	}
}

// swap has someone make an object anew between a replica's read and its delete.
func (i *injection) swap() error {
	var swapped atomic.Int32
	defer i.spoilRequest.set(func(s *site, w history.Write) fate {
		if w.Method == http.MethodDelete && s.open(w.Object) {
			s.meddle(w.Object, true)
			swapped.Add(1)
		}
		return fate{}
	})()
	for n := 0; n < 50 && swapped.Load() < 3; n++ {
		_ = pause.For(i.Context(), 100*time.Millisecond)
	}
	return nil
}
