package rsync

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	logtest "github.com/sirupsen/logrus/hooks/test"
	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/client-go/rest"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/helm"
	"github.com/mcsync/mcsync/internal/render/helm/helmtest"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/source"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const (
	largeFleetClusters = 1000
	largeFleetObjects  = 10
)

var siteSizes = []string{"small", "medium", "large"}

// largeFleet is 1,000 names for the shared API servers, and one chart for them in
// three sizes. Its synchronizer never runs, so nothing is applied.
type largeFleet struct {
	*Synchronizer
	bundle  Bundle
	renders *atomic.Int32
}

func newLargeFleet(tb testing.TB) largeFleet {
	tb.Helper()
	clusters, dir, etcd := te.Clusters(tb), tb.TempDir(), te.Etcd(tb).Client
	var labels []clientv3.Op
	for i := range largeFleetClusters {
		name, config := fmt.Sprint("site", i), rest.CopyConfig(clusters[i%len(clusters)].Config)
		// client-go shares a connection between equal TLS settings. Real clusters have one each.
		config.CAData = fmt.Appendln(slices.Clone(config.CAData), name)
		must(name, sandbox.WriteKubeconfig(filepath.Join(dir, name+".yaml"), name, config))(tb)
		labels = append(labels, clientv3.OpPut("/mcsync/cluster/record/"+name, fmt.Sprintf(`{"Labels":{"size":%q}}`, siteSizes[i%len(siteSizes)])))
	}
	// LabelCluster would read the whole registry each time, since only a running synchronizer watches it.
	for some := range slices.Chunk(labels, 100) {
		must(etcd.Txn(tb.Context()).Then(some...).Commit())(tb)
	}
	log, _ := logtest.NewNullLogger()
	config := Config{Etcd: etcd, KubeconfigDir: dir, Log: log}
	withKey(&config)
	f := largeFleet{Synchronizer: must(New(tb.Context(), config))(tb), renders: &atomic.Int32{}}
	tb.Cleanup(f.clusters.Close)
	tb.Cleanup(f.renderer.Close)
	// On a busy machine, clusters would be left pending, and their work not done.
	f.reviser.Charts, f.reviser.Timeout = countingCharts{f.reviser.Charts, f.renders}, giveUp

	files := helmtest.Files{"chart/Chart.yaml": chartYAML, "app.yaml": `
apiVersion: mcsync/v1
kind: CompositeApp
name: shop
params: {replicas: {default: 1}}
apps: [{name: web, clusterSelector: size, helm: {chart: chart, values: {replicas: "${{ params.replicas }}"}}}]
overrides:
  - {clusterSelector: size=medium, params: {replicas: 2}}
  - {clusterSelector: size=large, params: {replicas: 3}}
`}
	// Every object depends on the size, so the sizes share none.
	for i := range largeFleetObjects {
		name := fmt.Sprint("part", i)
		files["chart/templates/"+name+".yaml"] = strings.Replace(te.Deployment(name, 0), "replicas: 0", "replicas: {{ .Values.replicas }}", 1)
	}
	b, _, err := source.Load(tb.Context(), []string{filepath.Join(files.Write(tb, tb.TempDir()), "app.yaml")}, nil, source.Flags{})
	f.bundle = Bundle(*must(b, err)(tb))
	return f
}

// checkPlaces reads the revision back, and returns how many branches it has. No place may be pending.
func (f largeFleet) checkPlaces(tb testing.TB) (branches int) {
	tb.Helper()
	st := must(f.store.FindName(tb.Context(), "shop"))(tb)
	places, ids := must(f.store.Load(tb.Context(), st.Lineage, st.Context))(tb).Spec.Targets, map[string]bool{}
	for i := range largeFleetClusters {
		path := ac.Path{App: "web", Cluster: fmt.Sprint("site", i)}
		branch, want := places[path].Rendered, fmt.Sprintf(`"replicas":%d`, i%len(siteSizes)+1)
		if branch == nil || len(branch.Resources) != largeFleetObjects || !strings.Contains(branch.Resources[0].Manifest, want) {
			tb.Fatalf("%s should have %d objects with %s: %+v", path.Cluster, largeFleetObjects, want, places[path])
		}
		ids[branch.ID] = true
	}
	return len(ids)
}

// pooled counts the manifests and the blobs that are stored.
func (f largeFleet) pooled(tb testing.TB) (manifests, blobs int) {
	tb.Helper()
	for _, pair := range must(f.config.Etcd.Get(tb.Context(), "/mcsync/manifest/", clientv3.WithPrefix(), clientv3.WithKeysOnly()))(tb).Kvs {
		if strings.Contains(string(pair.Key), "/blob/") {
			blobs++
		} else {
			manifests++
		}
	}
	return manifests, blobs
}

func TestAChartForAThousandClustersInThreeSizesIsRenderedAndStoredThreeTimes(t *testing.T) {
	f := newLargeFleet(t)
	// The second time nothing has changed, and nothing is added.
	for range 2 {
		must(f.ApplyBundle(t.Context(), f.bundle, ApplyOptions{}))(t)
		if renders, branches := f.renders.Load(), f.checkPlaces(t); renders != 3 || branches != 3 {
			t.Errorf("the chart was rendered %d times, into %d branches; want 3 and 3", renders, branches)
		}
		// The blobs are each size's steps, the bundle's files, their index, the revision and the outline of its tree.
		wantManifests, wantBlobs := 3*largeFleetObjects, 3+len(f.bundle.Files)+3
		if manifests, blobs := f.pooled(t); manifests != wantManifests || blobs != wantBlobs {
			t.Errorf("%d manifests and %d blobs are stored, want %d and %d", manifests, blobs, wantManifests, wantBlobs)
		}
	}
}

// BenchmarkThousandClusters times ApplyBundle from cold: no cluster is connected and
// no renderer started. The memory is the first round's: that of this process, which has
// etcd in it, and of its renderers.
func BenchmarkThousandClusters(b *testing.B) {
	var times []time.Duration
	var own, renderers float64
	for b.Loop() {
		round := &round{B: b}
		f := newLargeFleet(round)
		charts := &weighedCharts{Charts: f.reviser.Charts}
		f.reviser.Charts = charts
		debug.FreeOSMemory()
		// This resets the peak to what is in use now.
		if err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0); err != nil {
			b.Skip("peak memory is read from Linux's /proc: ", err)
		}
		began := time.Now()
		must(f.ApplyBundle(b.Context(), f.bundle, ApplyOptions{}))(b)
		times = append(times, time.Since(began))
		if charts.peakMB == 0 {
			b.Fatal("no renderer was found among this process's children")
		}
		// Later rounds begin with earlier ones' closed connections: HTTP/2's timer for
		// health checks holds on to each for 30 s.
		if len(times) == 1 {
			own, renderers = megabytes(must(os.ReadFile("/proc/self/status"))(b), "VmHWM:"), charts.peakMB
		}
		f.checkPlaces(b)
		round.end()
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds(), "median-s")
	b.ReportMetric(times[len(times)-1].Seconds(), "max-s")
	b.ReportMetric(own+renderers, "peak-MB")
	b.ReportMetric(renderers, "of-that-renderers-MB")
	b.ReportMetric(0, "ns/op") // a round holds its set-up
}

// round cleans up at its own end, so that the next begins cold.
type round struct {
	*testing.B
	cleanups []func()
}

func (r *round) Cleanup(f func()) { r.cleanups = append(r.cleanups, f) }

func (r *round) end() {
	for _, f := range slices.Backward(r.cleanups) {
		f()
	}
}

// megabytes reads a field of a status in /proc.
func megabytes(status []byte, field string) float64 {
	_, rest, _ := strings.Cut(string(status), field)
	var kibibytes float64
	_, _ = fmt.Sscan(rest, &kibibytes) // One that has ended has none.
	return kibibytes * 1024 / 1e6
}

// weighedCharts adds up the renderers' peaks after each job, since idle ones do not stay.
type weighedCharts struct {
	render.Charts
	mu     sync.Mutex
	peakMB float64
}

func (c *weighedCharts) Render(ctx context.Context, job helm.Job) (*helm.Output, error) {
	out, err := c.Charts.Render(ctx, job)
	// Other processes may have ended or be closed to us, and then they do not count.
	self, _ := os.Readlink("/proc/self/exe")
	dirs, _ := filepath.Glob("/proc/[0-9]*")
	parent, sum := fmt.Sprintf("\nPPid:\t%d\n", os.Getpid()), 0.0
	for _, dir := range dirs {
		if program, _ := os.Readlink(dir + "/exe"); program == self {
			if status, _ := os.ReadFile(dir + "/status"); strings.Contains(string(status), parent) {
				// The program's own pages are shared with this process, and counted there.
				sum += megabytes(status, "VmHWM:") - megabytes(status, "RssFile:")
			}
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.peakMB = max(c.peakMB, sum)
	return out, err
}
