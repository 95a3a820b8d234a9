package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/graph"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/plan"
)

func TestTheBacklogsOrder(t *testing.T) {
	b := newBacklog()
	for _, branch := range []int{3, 1, 2, 4} {
		for i := range 3 {
			b.push(branch, graph.ID(10*branch+i))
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
	b.ended(1, failing)
	b.ended(2, failing)
	b.ended(4, prompt)
	gives("the prompt one, and then the one with no answer", 41, 42, 31, 32)
	gives("those that fail", 11, 21, 12, 22)
	if !b.empty() {
		t.Error("something is left")
	}
}

type trouble struct {
	takes time.Duration
	err   error
}

// delayed are clusters that take 10 ms over an apply, or trouble's time if they are named "bad…".
type delayed struct {
	cluster.Connector
	cluster.Conn
	name    string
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
	time.Sleep(10 * time.Millisecond)
	d.applied.Add(1)
	return cluster.Result{}, nil
}

type deaf struct{}

func (deaf) Waiting(graph.ID, appcontext.Reason, string) {}
func (deaf) Decided(graph.Action, Report)                {}

func TestEarlierClustersInTroubleDoNotHoldUpTheRest(t *testing.T) {
	const bad, good, each = 200, 20, 40
	var resources []appcontext.Resource
	for i := range each {
		// Most go at once, and the rest one kind after the other.
		kind := cmp.Or(map[int]string{0: "Service", 1: "Pod"}[i], "ServiceAccount")
		resources = append(resources, appcontext.Resource{Name: fmt.Sprint(i), Manifest: fmt.Sprintf("{apiVersion: v1, kind: %s, metadata: {name: m%d}}", kind, i)})
	}
	app := appcontext.App{Name: "web"}
	for kind, n := range map[string]int{"bad": bad, "good": good} {
		for i := range n {
			app.Clusters = append(app.Clusters, appcontext.Cluster{Name: fmt.Sprint(kind, i), Resources: resources})
		}
	}
	slices.SortFunc(app.Clusters, func(a, b appcontext.Cluster) int { return strings.Compare(a.Name, b.Name) })
	p, err := plan.Compile(plan.Input{Tree: &appcontext.Tree{Apps: []appcontext.App{app}}})
	if err != nil {
		t.Fatal(err)
	}
	for name, trouble := range map[string]trouble{
		"hanging": {15 * time.Second, &cluster.Fault{Reason: appcontext.ReasonTimeout, Transient: true}},
		"slow":    {2 * time.Second, nil},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				clusters := delayed{trouble: trouble, applied: new(atomic.Int64)}
				ctx, stop := context.WithCancel(t.Context())
				e := &Execution{
					Plan: p, Clusters: clusters, Inventory: ledger.NewInventory("1", 0), Calls: &errgroup.Group{}, CallContext: t.Context(),
					Sync: func(context.Context) error { return nil },
				}
				e.Calls.Go(func() error { e.Run(ctx, deaf{}, func() time.Duration { return time.Minute }); return nil })
				// The clock is the bubble's. At worst the others wait once for the window to clear.
				time.Sleep(2 * straggling)
				if got := clusters.applied.Load(); got != good*each {
					t.Errorf("%d objects are applied on the clusters that answer, want %d", got, good*each)
				}
				stop()
				_ = e.Calls.Wait()
			})
		})
	}
}
