package execute

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
	"github.com/mcsync/mcsync/internal/store"
)

func TestTheBacklogsOrder(t *testing.T) {
	b := newBacklog[graph.ID]()
	for _, cluster := range []int{3, 1, 2, 4} {
		for i := range 3 {
			b.push(cluster, graph.ID(10*cluster+i))
		}
	}
	gives := func(when string, want ...graph.ID) {
		var got []graph.ID
		for range want {
			got = append(got, b.pop())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", when, got, want)
		}
	}
	gives("before any answer", 10, 20, 30, 40)
	b.ended(2, 20, failing)
	b.ended(1, 10, failing)
	b.ended(4, 40, prompt)
	gives("the prompt one, and then the one with no answer", 41, 42, 31, 32)
	gives("those that fail, in turns", 21, 22, 11, 12)
	if b.next() != nil {
		t.Error("something is left")
	}
}

func TestAHiccupDoesNotPutAClusterBehindSlowOnes(t *testing.T) {
	const crowd, healthy = 1, 2
	b := newBacklog[graph.ID]()
	var last graph.ID
	// send reports whether the cluster may send a node at once, which then ends as told.
	send := func(cluster int, how standing) bool {
		last++
		if b.push(cluster, last); b.next() == nil {
			return false
		}
		if b.pop() != last {
			t.Fatalf("node %d has not gone first", last)
		}
		if how != silent {
			b.ended(cluster, last, how)
		}
		return true
	}
	send(crowd, slow)
	inFlight := 0
	for inFlight <= windowSize && send(crowd, silent) {
		inFlight++
	}
	if inFlight != windowSize {
		t.Fatalf("slow clusters have %d calls in flight, want %d", inFlight, windowSize)
	}
	for i, how := range []standing{prompt, slow, prompt, failing, prompt, slow, slow} {
		if !send(healthy, how) {
			t.Fatalf("call %d waits for the slow clusters", i)
		}
	}
	if send(healthy, prompt) {
		t.Error("a cluster that stays slow does not wait its turn")
	}
}

type trouble struct {
	takes time.Duration
	err   error
}

var hanging = trouble{15 * time.Second, &cluster.Fault{Reason: appcontext.ReasonTimeout, Transient: true}}

// delayed are clusters that take the usual time over an apply, or trouble's if they are named "bad…".
type delayed struct {
	cluster.Connector
	cluster.Conn
	name    string
	usual   time.Duration
	trouble trouble
	applied *atomic.Int64
}

func (d delayed) Connect(target cluster.Target) (cluster.Conn, error) {
	d.name = target.Name
	return d, nil
}

func (delayed) Ping(context.Context) error { return nil }

func (delayed) Namespaced(context.Context, schema.GroupVersionKind) (bool, error) { return true, nil }

func (d delayed) Apply(context.Context, cluster.ApplyRequest) (cluster.Result, error) {
	if strings.HasPrefix(d.name, "bad") {
		time.Sleep(d.trouble.takes)
		return cluster.Result{}, d.trouble.err
	}
	time.Sleep(d.usual)
	d.applied.Add(1)
	return cluster.Result{}, nil
}

type deaf struct{}

func (deaf) Waiting(graph.ID, appcontext.Reason, string) {}
func (deaf) Decided(graph.Action, Report)                {}
func (deaf) Ended()                                      {}
func (deaf) Warned(Warning)                              {}
func (deaf) Removed(Removal)                             {}

// fleetPlans has the same objects for so many clusters of each name.
func fleetPlans(t *testing.T, each int, clusters map[string]int) []plantest.Work {
	var resources []appcontext.Resource
	for i := range each {
		// Most go at once, and the rest one kind after the other.
		kind := cmp.Or(map[int]string{0: "Service", 1: "Pod"}[i], "ServiceAccount")
		resources = append(resources, appcontext.Resource{Name: fmt.Sprint(i), Manifest: fmt.Sprintf("{apiVersion: v1, kind: %s, metadata: {name: m%d}}", kind, i)})
	}
	app := appcontext.App{Name: "web"}
	for kind, n := range clusters {
		for i := range n {
			app.Clusters = append(app.Clusters, appcontext.Cluster{Name: fmt.Sprint(kind, i), Resources: resources})
		}
	}
	work, err := plantest.Request{Tree: &appcontext.Tree{Apps: []appcontext.App{app}}}.Compile()
	if err != nil {
		t.Fatal(err)
	}
	return work
}

// runFor lets a run go on for a time on the bubble's clock, and then stops it.
func runFor(t *testing.T, work []plantest.Work, clusters cluster.Connector, d time.Duration, check func()) {
	ctx, stop := context.WithCancel(t.Context())
	e := New(Config{
		Records: Records{Inventory: store.NewInventory("1", 0), Sync: func(context.Context) error { return nil }},
		Access: Access{
			Clusters: clusters, Calls: &errgroup.Group{}, CallContext: t.Context(),
			Recognise: func(ctx context.Context, _ string, conn cluster.Conn) error { return conn.Ping(ctx) },
		},
		Lock: &sync.Mutex{},
	})
	startAll := func() (done bool) {
		for _, each := range work {
			e.NewPass(each.Apply).Start(deaf{})
		}
		work = nil
		return false
	}
	e.Calls.Go(func() error {
		e.Run(ctx, startAll, func() time.Duration { return time.Minute })
		return nil
	})
	time.Sleep(d)
	check()
	stop()
	_ = e.Calls.Wait()
}

func TestEarlierClustersInTroubleDoNotHoldUpTheRest(t *testing.T) {
	const good, each = 20, 40
	work := fleetPlans(t, each, map[string]int{"bad": 200, "good": good})
	for name, c := range map[string]struct {
		trouble
		usual, within time.Duration
	}{
		// At worst the others wait once for the window to clear.
		"hanging": {hanging, 10 * time.Millisecond, 2 * straggling},
		"slow":    {trouble{2 * time.Second, nil}, 10 * time.Millisecond, 2 * straggling},
		// The rest are done before any that hangs has timed out.
		"hanging, and the rest slow": {hanging, 3 * straggling / 2, hanging.takes - straggling},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				clusters := delayed{usual: c.usual, trouble: c.trouble, applied: new(atomic.Int64)}
				runFor(t, work, clusters, c.within, func() {
					if got := clusters.applied.Load(); got != good*each {
						t.Errorf("%d objects are applied on the clusters that answer, want %d", got, good*each)
					}
				})
			})
		})
	}
}

// overloaded are clusters whose applies all wait for one processor.
type overloaded struct {
	delayed
	processor chan struct{}
	late      *atomic.Int64
}

func (o overloaded) Connect(cluster.Target) (cluster.Conn, error) { return o, nil }

func (o overloaded) Apply(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	select {
	case o.processor <- struct{}{}:
		defer func() { <-o.processor }()
		return o.delayed.Apply(ctx, req)
	case <-time.After(hanging.takes):
		o.late.Add(1)
		return cluster.Result{}, hanging.err
	}
}

func TestARunOnAnOverloadedMachineSlowsDownAndTimesNothingOut(t *testing.T) {
	const clusters, each = 400, 40
	work := fleetPlans(t, each, map[string]int{"site": clusters})
	synctest.Test(t, func(t *testing.T) {
		// It gets through half a window in the time that a call may take.
		usual := 2 * straggling / time.Duration(windowSize)
		o := overloaded{delayed{usual: usual, applied: new(atomic.Int64)}, make(chan struct{}, 1), new(atomic.Int64)}
		runFor(t, work, o, clusters*each*usual+straggling, func() {
			if applied, late := o.applied.Load(), o.late.Load(); applied != clusters*each || late > 0 {
				t.Errorf("%d of %d objects are applied, and %d calls timed out", applied, clusters*each, late)
			}
		})
	})
}
