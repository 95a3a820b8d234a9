package rsync

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// timeIsVirtual is false when the tests run through agents, which need sockets.
// The tests of [inVirtualTime] then run on real servers and the real clock, like all others.
func timeIsVirtual() bool { return pass.name == "direct" }

// inVirtualTime runs a test that uses [newVirtualWorld] in a [synctest] bubble.
// Its clock starts in the year 2000, and jumps ahead whenever every goroutine waits.
func inVirtualTime(t *testing.T, test func(*testing.T)) {
	t.Helper()
	if timeIsVirtual() {
		synctest.Test(t, test)
	} else {
		test(t)
	}
}

// newVirtualWorld is [newWorld] for a test inside [inVirtualTime]. The synchronizer, its HTTP
// requests and its etcd are the real ones. The clusters are simulated, and nothing opens a socket.
//
// It suits a test of what happens when. One that needs a Deployment, a pod, a dry run or a
// server's validation takes newWorld. So does one with a chart, which is rendered in a child process.
func newVirtualWorld(t *testing.T, options ...func(*Config)) *world {
	t.Helper()
	w := newIdleVirtualWorld(t, options...)
	w.start()
	return w
}

// newIdleVirtualWorld accepts requests, and carries out none until start.
func newIdleVirtualWorld(t *testing.T, options ...func(*Config)) *world {
	t.Helper()
	if !timeIsVirtual() {
		return newIdleWorld(t, options...)
	}
	return newIdleSimulatedWorld(t, 3, options)
}

// newIdleSimulatedWorld has so many clusters, from c1 on.
func newIdleSimulatedWorld(t *testing.T, n int, options []func(*Config)) *world {
	t.Helper()
	network := testenv.NewNetwork()
	var clusters []*sandbox.Cluster
	for i := range n {
		clusters = append(clusters, network.Cluster(t, fmt.Sprint("c", i+1)))
	}
	w := assembleWorld(t, testenv.VirtualEtcd(t), clusters, network.Relay, options)
	w.meters.API.Do = network.Do
	w.virtual = true
	return w
}

// sitsThrough lets each wait for a status last this much longer, for a test that waits until a timeout of its own is up.
// Other tests keep to [giveUp], so a run that hangs until one of mcsync's default timeouts still fails them.
func (w *world) sitsThrough(timeout time.Duration) {
	w.Helper()
	if !w.virtual {
		w.Skipf("not by %s: it would wait %v of real time", pass.name, timeout)
	}
	w.patience = giveUp + timeout
}

// letRequestsLand waits for as long as ten requests take, and reports true, if time is virtual. A look at a
// simulated cluster takes no time at all, so it would miss a wrong write that is already on its way.
// A check that something has not been written therefore looks again after this.
func (w *world) letRequestsLand() bool {
	if w.virtual {
		time.Sleep(10 * testenv.RelayLatency)
	}
	return w.virtual
}
