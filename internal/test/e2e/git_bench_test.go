package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// BenchmarkSources has git's own HTTP backend on loopback, and one real API server. Each source is a folder with one ConfigMap.
// Each round commits a change to one of them, and calls the webhook.
func BenchmarkSources(b *testing.B) {
	for _, sources := range []int{1, 200} {
		b.Run(fmt.Sprint(sources), func(b *testing.B) {
			cluster, repo, dir := te.Cluster(b), te.NewRepository(b), b.TempDir()
			relay, namespace, files := te.NewRelay(b, cluster), te.Namespace(b, cluster), map[string]string{}
			relay.WriteKubeconfig(dir, "c1")
			for i := range sources {
				files[fmt.Sprintf("app-%03d/a.yaml", i)] = te.ConfigMap(fmt.Sprintf("app-%03d", i), "0")
			}
			head, url := repo.Commit("All", files), repo.Serve()
			p := serve(b, append(embedded(b), "--kubeconfig-dir", dir)...)
			for i := range sources {
				name := fmt.Sprintf("app-%03d", i)
				p.mcsync("source", "add", name, "--git", url, "--path", name, "--clusters", "c1", "-n", namespace, "--interval", "1h", "--wait", "none", "--webhook-secret-file", fileWith(b, hookSecret))
			}
			settled := func() {
				te.Eventually(b, "every source to have the commit", func() error {
					list := p.mcsync("source", "list", "-o", "json")
					if n := strings.Count(list, `"applied": "`+head); n != sources || strings.Count(list, `"state": "Instantiated"`) != sources {
						return fmt.Errorf("%d have it", n)
					}
					return nil
				})
			}
			settled()

			// The source that changes is the last in the order in which they are packed.
			last, written := fmt.Sprintf("app-%03d", sources-1), make(chan time.Time, 100)
			relay.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				if r.Method == http.MethodPatch && strings.HasSuffix(r.URL.Path, "/"+last) {
					written <- time.Now()
				}
				next.ServeHTTP(w, r)
			})
			var firstWrite sample
			before := repo.Fetches.Load()
			for b.Loop() {
				head = repo.Commit("Change one", map[string]string{last + "/a.yaml": te.ConfigMap(last, fmt.Sprint(len(firstWrite)+1))})
				began := time.Now()
				callHook(b, p, last)
				firstWrite = append(firstWrite, (<-written).Sub(began).Seconds())
				settled()
				for len(written) > 0 {
					<-written
				}
			}
			fetches := repo.Fetches.Load() - before

			etcd := must(clientv3.New(clientv3.Config{Endpoints: []string{p.endpoint}}))(b)
			defer etcd.Close()
			revision := func() int64 { return must(etcd.Get(b.Context(), "/"))(b).Header.Revision }
			time.Sleep(3 * time.Second) // Live status is written in batches.
			const polls = 5
			idle := revision()
			for range polls {
				listings := repo.Listings.Load()
				callHook(b, p, last)
				te.Eventually(b, "a poll", func() error {
					if repo.Listings.Load() == listings {
						return fmt.Errorf("there have been %d", listings)
					}
					return nil
				})
			}
			time.Sleep(time.Second)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(firstWrite.median(), "s/first-write")
			b.ReportMetric(float64(fetches)/float64(len(firstWrite)), "fetches/commit")
			b.ReportMetric(float64(revision()-idle-polls)/polls, "writes/idle-poll") // The webhook's own write is not the poll's.
			b.Logf("the first write comes after %s s", firstWrite.spread())
		})
	}
}
