package rsync

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	logtest "github.com/sirupsen/logrus/hooks/test"
	"go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
	"google.golang.org/grpc/stats"
	"k8s.io/client-go/rest"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/internal/test/testenv/simulated"
)

// etcdTraffic is the keys that were read, written, deleted or brought by a watch, and the bytes of all messages in both directions.
type etcdTraffic struct{ keys, bytes int }

// etcdMeter counts one client's traffic on the wire, so no part of a server escapes it.
type etcdMeter struct {
	mu  sync.Mutex
	sum etcdTraffic
}

func (*etcdMeter) TagRPC(ctx context.Context, _ *stats.RPCTagInfo) context.Context   { return ctx }
func (*etcdMeter) TagConn(ctx context.Context, _ *stats.ConnTagInfo) context.Context { return ctx }
func (*etcdMeter) HandleConn(context.Context, stats.ConnStats)                       {}

func (m *etcdMeter) HandleRPC(_ context.Context, event stats.RPCStats) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch event := event.(type) {
	case *stats.OutPayload:
		m.sum.bytes += event.Length
	case *stats.InPayload:
		m.sum.bytes += event.Length
		switch answer := event.Payload.(type) {
		case *etcdserverpb.RangeResponse:
			m.sum.keys += len(answer.Kvs)
		case *etcdserverpb.WatchResponse:
			m.sum.keys += len(answer.Events)
		case *etcdserverpb.TxnResponse:
			m.sum.keys += keysIn(answer)
		}
	}
}

func keysIn(answer *etcdserverpb.TxnResponse) (keys int) {
	for _, each := range answer.GetResponses() {
		keys += len(each.GetResponseRange().GetKvs()) + int(each.GetResponseDeleteRange().GetDeleted()) + keysIn(each.GetResponseTxn())
		if each.GetResponsePut() != nil {
			keys++
		}
	}
	return keys
}

// take returns the traffic since it was last called.
func (m *etcdMeter) take() etcdTraffic {
	m.mu.Lock()
	defer m.mu.Unlock()
	sum := m.sum
	m.sum = etcdTraffic{}
	return sum
}

// meteredFleet is an application on simulated clusters. The world's own synchronizer only makes and reads
// requests, so that the test's waiting is not counted. server carries them out.
type meteredFleet struct {
	*world
	server   *Synchronizer
	meter    *etcdMeter
	clusters *simulated.Server
	run      Context
}

// newMeteredFleet installs two ConfigMaps on so many clusters. There is one more cluster, which is not selected yet.
func newMeteredFleet(t *testing.T, size int) meteredFleet {
	f := meteredFleet{world: &world{T: t, etcd: te.VirtualEtcd(t), patience: giveUp, dir: t.TempDir()}, meter: &etcdMeter{}, clusters: simulated.New()}
	network := te.NewNetwork()
	var labels []clientv3.Op
	for i := range size + 1 {
		name := fmt.Sprint("site", i)
		config := &rest.Config{Host: network.Serve(t, name, f.cluster(name))}
		must(name, sandbox.WriteKubeconfig(filepath.Join(f.dir, name+".yaml"), name, config))(t)
		labels = append(labels, clientv3.OpPut("/mcsync/cluster/record/"+name, `{"Labels":{"tier":"edge"}}`))
	}
	for some := range slices.Chunk(labels[:size], 100) {
		must(f.etcd.Client.Txn(t.Context()).Then(some...).Commit())(t)
	}

	metered := f.etcd.Dial(grpc.WithStatsHandler(f.meter))
	quiet, _ := logtest.NewNullLogger()
	f.Synchronizer = must(New(t.Context(), Config{Etcd: f.etcd.Client, KubeconfigDir: f.dir, Log: quiet}))(t)
	t.Cleanup(f.Synchronizer.clusters.Close)
	f.server = must(New(t.Context(), Config{Etcd: metered, KubeconfigDir: f.dir, Log: quiet}))(t)
	f.meters.API.Do = network.Do
	f.server.meters.API.Do = network.Do
	var running sync.WaitGroup
	running.Go(func() { f.server.Run(t.Context()) })
	t.Cleanup(running.Wait)

	f.run = f.deploy(folder{
		"app.yaml": "apps: [{name: web, clusterSelector: tier=edge, drift: correct, manifests: [web.yaml]}]",
		"web.yaml": te.ConfigMap("a", "1") + "---\n" + te.ConfigMap("b", "1"),
	})
	f.ready(f.run)
	return f
}

// cluster is one of the simulated ones, which are told apart by their tokens.
func (f meteredFleet) cluster(name string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set("Authorization", "Bearer "+name)
		f.clusters.ServeHTTP(w, r)
	})
}

// call sends a request about the ConfigMap a to a cluster, and returns the status code.
func (f meteredFleet) call(method, cluster string) int {
	request := httptest.NewRequestWithContext(f.Context(), method, "/api/v1/namespaces/default/configmaps/a", strings.NewReader("{}"))
	answer := httptest.NewRecorder()
	f.cluster(cluster).ServeHTTP(answer, request)
	return answer.Code
}

// quietAfter is longer than any write is put off, so each is counted with the change that caused it.
const quietAfter = 10 * time.Second

// cost returns the traffic from a change until the cluster has its objects, the worker has ended, and so many resources are Ready.
func (f meteredFleet) cost(cluster string, ready int, change func()) etcdTraffic {
	time.Sleep(quietAfter)
	f.meter.take()
	change()
	te.Eventually(f, cluster+" to have its objects, and the worker to end", func() error {
		if f.call(http.MethodGet, cluster) != http.StatusOK || len(f.keys("/mcsync/work/")) > 0 {
			return errNotYet
		}
		return nil
	})
	f.sees(f.run.ID, "all to be Ready", func(s sights) bool { return s.counts() == ac.HealthCounts{Ready: ready} })
	time.Sleep(quietAfter)
	return f.meter.take()
}

func TestARepairOrAJoiningClusterCostsEtcdNoMoreInAFleetOfAThousand(t *testing.T) {
	t.Parallel()
	directOnly(t, "the simulated clusters have no agents")
	costs := func(size int) (costs map[string]etcdTraffic) {
		synctest.Test(t, func(t *testing.T) {
			f, joining := newMeteredFleet(t, size), fmt.Sprint("site", size)
			label := func(labels map[string]string) func() {
				return func() { must(f.server.LabelCluster(t.Context(), joining, labels, nil))(t) }
			}
			remove := func(cluster string) func() {
				return func() {
					if code := f.call(http.MethodDelete, cluster); code != http.StatusOK {
						t.Fatalf("deleting from %s gave %d", cluster, code)
					}
				}
			}
			costs = map[string]etcdTraffic{
				"a repair":                     f.cost("site3", 2*size, remove("site3")),
				"a cluster that joins":         f.cost(joining, 2*size+2, label(map[string]string{"tier": "edge"})),
				"a repair on that new cluster": f.cost(joining, 2*size+2, remove(joining)),
			}
		})
		return costs
	}
	small, large := costs(10), costs(1000)
	for what, few := range small {
		many := large[what]
		t.Logf("%s: %+v among 10 clusters, and %+v among 1,000", what, few, many)
		// How the writes fall into batches varies a little. One key for each cluster would be many times as much.
		if few.keys == 0 || many.keys > 2*few.keys || many.bytes > 2*few.bytes {
			t.Errorf("%s costs more in the larger fleet", what)
		}
	}
}
