package rsync

import (
	"context"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"path/filepath"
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
	"github.com/mcsync/mcsync/internal/observe"
	"github.com/mcsync/mcsync/internal/render/helm/helmtest"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/source"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/internal/test/testenv/simulated"
)

// consumers is a running synchronizer with simulated clusters. A chart on all but one, in three sizes, reads an output of that one.
type consumers struct {
	*Synchronizer
	tb       testing.TB
	sites    int
	clusters *simulated.Server
	renders  atomic.Int32

	mu sync.Mutex
	// written has the time of each cluster's first write since the output changed, by its token.
	written map[string]time.Time
}

func newConsumers(tb testing.TB, sites int) *consumers {
	tb.Helper()
	c := &consumers{tb: tb, sites: sites, clusters: simulated.New(), written: map[string]time.Time{}}
	server := httptest.NewUnstartedServer(c)
	server.EnableHTTP2, server.Config.ErrorLog = true, log.New(io.Discard, "", 0)
	server.StartTLS()
	tb.Cleanup(server.Close)
	ca, dir, etcd := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), tb.TempDir(), te.Etcd(tb).Client
	add := func(name string) {
		// client-go shares a connection between equal TLS settings. Real clusters have one each.
		config := &rest.Config{Host: server.URL, BearerToken: name, TLSClientConfig: rest.TLSClientConfig{CAData: fmt.Appendln(slices.Clone(ca), name)}}
		must(name, sandbox.WriteKubeconfig(filepath.Join(dir, name+".yaml"), name, config))(tb)
	}
	add("core")
	var labels []clientv3.Op
	for i := range sites {
		add(fmt.Sprint("site", i))
		labels = append(labels, clientv3.OpPut(fmt.Sprint("/mcsync/cluster/record/site", i), fmt.Sprintf(`{"Labels":{"size":%q}}`, siteSizes[i%len(siteSizes)])))
	}
	for some := range slices.Chunk(labels, 100) {
		must(etcd.Txn(tb.Context()).Then(some...).Commit())(tb)
	}
	logger, _ := logtest.NewNullLogger()
	config := Config{Etcd: etcd, KubeconfigDir: dir, Log: logger}
	withKey(&config)
	c.Synchronizer = must(New(tb.Context(), config))(tb)
	c.reviser.Charts = countingCharts{c.reviser.Charts, &c.renders}
	ctx, stop := context.WithCancel(context.WithoutCancel(tb.Context()))
	var running sync.WaitGroup
	running.Go(func() { c.Run(ctx) })
	tb.Cleanup(func() { stop(); running.Wait(); c.renderer.Close(); server.CloseClientConnections() })

	files := helmtest.Files{
		"app.yaml": `
apiVersion: mcsync/v1
kind: CompositeApp
name: shop
params: {replicas: {default: 1}}
apps:
  - {name: db, clusters: [core], manifests: [db.yaml], outputs: {host: {from: ConfigMap/address, value: self.data.key}}}
  - name: web
    clusterSelector: size
    helm: {chart: chart, values: {replicas: "${{ params.replicas }}", host: "${{ apps.db.outputs.host }}"}}
overrides:
  - {clusterSelector: size=medium, params: {replicas: 2}}
  - {clusterSelector: size=large, params: {replicas: 3}}`,
		"db.yaml":          te.ConfigMap("db", "1"),
		"chart/Chart.yaml": chartYAML,
		"chart/templates/web.yaml": te.ConfigMap("web", "{{ .Values.host }}") + "---\n" +
			strings.Replace(te.Deployment("web", 0), "replicas: 0", "replicas: {{ .Values.replicas }}", 1),
	}
	c.setAddress("first")
	b, _, err := source.Load(tb.Context(), []string{filepath.Join(files.Write(tb, tb.TempDir()), "app.yaml")}, nil, source.Flags{})
	must(c.ApplyBundle(tb.Context(), Bundle(*must(b, err)(tb)), ApplyOptions{}))(tb)
	c.allGet("first")
	return c
}

func (c *consumers) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if token := r.Header.Get("Authorization"); r.Method != http.MethodGet {
		c.mu.Lock()
		if c.written[token].IsZero() {
			c.written[token] = time.Now()
		}
		c.mu.Unlock()
	}
	c.clusters.ServeHTTP(w, r)
}

// ask makes a request for a ConfigMap that the synchronizer does not see.
func (c *consumers) ask(cluster, method, name, body string) *httptest.ResponseRecorder {
	r := httptest.NewRequestWithContext(c.tb.Context(), method, "/api/v1/namespaces/default/configmaps/"+name+"?fieldManager=test", strings.NewReader(body))
	r.Header.Set("Authorization", "Bearer "+cluster)
	answer := httptest.NewRecorder()
	c.clusters.ServeHTTP(answer, r)
	return answer
}

func (c *consumers) setAddress(to string) {
	body := fmt.Sprintf(`{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"address","namespace":"default"},"data":{"key":%q}}`, to)
	if answer := c.ask("core", http.MethodPatch, "address", body); answer.Code/100 != 2 {
		c.tb.Fatal(answer.Body)
	}
}

// allGet waits until every site has an address, and the application is Ready again.
func (c *consumers) allGet(address string) {
	done := 0
	te.Eventually(c.tb, "every site to get "+address, func() error {
		for ; done < c.sites; done++ {
			if answer := c.ask(fmt.Sprint("site", done), http.MethodGet, "web", ""); !strings.Contains(answer.Body.String(), `"key":"`+address+`"`) {
				return fmt.Errorf("site%d has %s, and the application is %+v", done, answer.Body, must(c.Get(c.tb.Context(), "shop"))(c.tb).Status)
			}
		}
		return nil
	})
	id := must(c.Get(c.tb.Context(), "shop"))(c.tb).ID
	for report, err := range ac.NewStore(c.config.Etcd).Watch(c.tb.Context(), id, ac.WatchOptions{Depth: ac.LevelContext, Observed: true}) {
		if seen := must(report, err)(c.tb).Observed; report.Status.State == ac.Instantiated && seen != nil && seen.Health == ac.Ready {
			return
		}
	}
}

// change gives the output another value. It returns how often the chart was rendered for that,
// and when each site was first written to, counted from the end of the debounce, in order.
func (c *consumers) change() (renders int, delays []time.Duration) {
	c.mu.Lock()
	clear(c.written)
	c.mu.Unlock()
	before, due := c.renders.Load(), time.Now().Add(observe.Debounce)
	c.setAddress("second")
	c.allGet("second")
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, at := range c.written {
		delays = append(delays, at.Sub(due))
	}
	if len(delays) != c.sites {
		c.tb.Errorf("%d clusters were written to, want the %d sites", len(delays), c.sites)
	}
	slices.Sort(delays)
	return int(c.renders.Load() - before), delays
}

func TestAChangedOutputIsRenderedOnceForEachDistinctInput(t *testing.T) {
	t.Parallel()
	if renders, _ := newConsumers(t, 30).change(); renders != len(siteSizes) {
		t.Errorf("the chart was rendered %d times for %d sizes", renders, len(siteSizes))
	}
}

// BenchmarkThousandConsumers times a changed output on its way to 1,000 clusters. Each round has a new fleet, since a second change is debounced for longer.
func BenchmarkThousandConsumers(b *testing.B) {
	var first, last []time.Duration
	most := 0
	for b.Loop() {
		round := &round{B: b}
		renders, delays := newConsumers(round, largeFleetClusters).change()
		first, last, most = append(first, delays[0]), append(last, delays[len(delays)-1]), max(most, renders)
		round.end()
	}
	slices.Sort(first)
	slices.Sort(last)
	b.ReportMetric(float64(first[len(first)/2].Milliseconds()), "first-write-median-ms")
	b.ReportMetric(float64(first[len(first)-1].Milliseconds()), "first-write-max-ms")
	b.ReportMetric(last[len(last)/2].Seconds(), "last-write-median-s")
	b.ReportMetric(float64(most), "renderings")
	b.ReportMetric(0, "ns/op") // a round holds its set-up
}
