package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/render/helm/helmtest"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// BenchmarkDependentRelease times, on the built server, from before the write that
// makes an app Ready on c1 to the arrival at c2 of the first write of an app that
// depends on it. A round is 30 revisions that change both.
func BenchmarkDependentRelease(b *testing.B) {
	clusters, dir := te.Clusters(b), b.TempDir()
	namespace := te.Namespace(b, clusters...)
	must(dir, os.WriteFile(filepath.Join(dir, "c1.yaml"), must(os.ReadFile(clusters[0].Kubeconfig))(b), 0o600))(b)
	relay, arrivals := te.NewRelay(b, clusters[1]), make(chan time.Time, 1)
	relay.WriteKubeconfig(dir, "c2")
	relay.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch && strings.HasSuffix(r.URL.Path, "/web") && !r.URL.Query().Has("dryRun") {
			select {
			case arrivals <- time.Now():
			default:
			}
		}
		next.ServeHTTP(w, r)
	})
	p, kube := serve(b, append(embedded(b), "--kubeconfig-dir", dir)...), te.NewKube(b, clusters[0], namespace)

	file := filepath.Join(helmtest.Files{
		"db.yaml":  te.ConfigMap("db", "${{ params.v }}"),
		"web.yaml": te.ConfigMap("web", "${{ params.v }}"),
		"app.yaml": `
apiVersion: mcsync/v1
kind: CompositeApp
name: shop
params: {v: {}}
kinds: [{kind: ConfigMap, ready: "self.metadata.name == 'web' || self.data.up == self.data.key"}]
apps:
  - {name: db, clusters: [c1], plans: {deploy: [{apply: [db.yaml], until: Applied}]}}
  - {name: web, clusters: [c2], plans: {deploy: [{apply: [web.yaml], until: Applied}]}, dependsOn: [db]}
`,
	}.Write(b, b.TempDir()), "app.yaml")

	var delays []time.Duration
	for b.Loop() {
		for range 30 {
			v := fmt.Sprint("v", len(delays))
			p.mcsync("apply", "-f", file, "-n", namespace, "--set", "v="+v, "--wait", "none")
			te.Eventually(b, "db to be applied, and web to wait for it", func() error {
				if out := p.mcsync("status", "shop", "--app", "db", "-o", "json"); !strings.Contains(out, `"state": "Applied"`) {
					return fmt.Errorf("the status is %s", out)
				}
				return nil
			})
			began := time.Now()
			kube.Patch("ConfigMap", "db", fmt.Sprintf(`{"data":{"up":%q}}`, v))
			select {
			case at := <-arrivals:
				if at.Before(began) {
					b.Fatal("web did not wait for db")
				}
				delays = append(delays, at.Sub(began))
			case <-time.After(giveUp):
				b.Fatal("web was never released")
			}
			te.Eventually(b, "the end of the run", func() error {
				if out := p.mcsync("list"); !strings.Contains(out, "Instantiated") {
					return fmt.Errorf("the list is %s", out)
				}
				return nil
			})
		}
	}
	slices.Sort(delays)
	centile := func(n int) float64 { return delays[(len(delays)-1)*n/100].Seconds() * 1000 }
	b.ReportMetric(centile(50), "p50-ms")
	b.ReportMetric(centile(99), "p99-ms")
	b.ReportMetric(centile(100), "max-ms")
	b.ReportMetric(float64(len(delays)), "releases")
	b.ReportMetric(0, "ns/op")
}
