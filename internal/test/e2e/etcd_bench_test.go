package e2e

import (
	"crypto/rand"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const mebibyte = 1 << 20

// profiled is the built server on its embedded etcd, with metrics and profiles.
type profiled struct {
	*process
	data, url string
}

func serveProfiled(b *testing.B, data string, args ...string) profiled {
	free := must(new(net.ListenConfig).Listen(b.Context(), "tcp", "127.0.0.1:0"))(b)
	must(0, free.Close())(b)
	args = append(args, "--data-dir", data, "--etcd-listen", "127.0.0.1:0", "--pprof", "--http-listen", free.Addr().String(),
		"--kubeconfig-dir", filepath.Dir(te.Cluster(b).Kubeconfig))
	return profiled{serve(b, args...), data, "http://" + free.Addr().String()}
}

func (p profiled) get(path string) string {
	request := must(http.NewRequestWithContext(p.tb.Context(), http.MethodGet, p.url+path, nil))(p.tb)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		p.tb.Fatal(err)
	}
	defer response.Body.Close()
	return string(must(io.ReadAll(response.Body))(p.tb))
}

func (p profiled) metric(name string) float64 {
	_, rest, _ := strings.Cut(p.get("/metrics"), "\n"+name+" ")
	value, _, _ := strings.Cut(rest, "\n")
	return must(strconv.ParseFloat(value, 64))(p.tb)
}

// heap is in MiB, after two collections, of which the second empties the pools.
func (p profiled) heap() float64 {
	p.get("/debug/pprof/heap?gc=1")
	p.get("/debug/pprof/heap?gc=1")
	return p.metric("go_memstats_heap_alloc_bytes") / mebibyte
}

// folder is the MiB of the data folder's files.
func (p profiled) folder() (size float64) {
	// A file that etcd deletes meanwhile counts for nothing.
	_ = filepath.Walk(p.data, func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			size += float64(info.Size()) / mebibyte
		}
		return nil
	})
	return size
}

// BenchmarkEtcdUnderChattyObjects changes the 8 KB status of each of 500 objects every three seconds, or as
// fast as the machine allows, under a quota of 64 MiB. A round is ten changes of each, and prints a line.
func BenchmarkEtcdUnderChattyObjects(b *testing.B) {
	const objects, sweeps, senders, quota = 500, 10, 10, 64 * mebibyte
	c1 := te.Cluster(b)
	namespace := te.Namespace(b, c1)
	group, kube := namespace+".example.com", te.NewKube(b, c1, namespace)
	p := serveProfiled(b, b.TempDir(), "--etcd-quota", fmt.Sprint(quota))
	resources := []ac.Resource{{Name: "widgets+CustomResourceDefinition", Manifest: te.CRD(group)}}
	for i := range objects {
		resources = append(resources, ac.Resource{Name: fmt.Sprintf("w%d+Widget", i), Manifest: te.Widget(group, fmt.Sprint("w", i))})
	}
	tree := &ac.Tree{Meta: ac.Meta{Namespace: namespace}, Apps: []ac.App{{Name: "web", Clusters: []ac.Cluster{{Name: "c1", Resources: resources}}}}}
	id := must(p.store.Create(b.Context(), tree))(b)
	p.install(id)
	p.ready(id)

	client := must(etcd.Dial(b.Context(), etcd.Config{Endpoints: []string{p.endpoint}}))(b)
	defer func() { _ = client.Close() }()
	// stored counts the objects' statuses that have been written to etcd.
	stored := func() (n int64) {
		for _, pair := range must(client.Get(b.Context(), id.Key(), clientv3.WithPrefix(), clientv3.WithKeysOnly()))(b).Kvs {
			if strings.HasSuffix(string(pair.Key), "+Widget/observed/") {
				n += pair.Version
			}
		}
		return n
	}

	var peak float64
	changes, storedBefore, began := 0, stored(), time.Now()
	pace := time.Tick(3 * time.Second / objects)
	for b.Loop() {
		var sending sync.WaitGroup
		next := make(chan int)
		for range senders {
			sending.Go(func() {
				for i := range next {
					kube.Patch("Widget."+group, fmt.Sprint("w", i), fmt.Sprintf(`{"status":{"report":%q}}`, strings.Repeat(rand.Text(), 308)))
				}
			})
		}
		for i := range objects * sweeps {
			<-pace
			next <- i % objects
			if i%100 == 0 {
				peak = max(peak, p.metric("mcsync_etcd_size_bytes"))
			}
		}
		close(next)
		sending.Wait()
		changes += objects * sweeps
		fmt.Printf("%6d changes, %6d stored: database %3.0f MiB, folder %3.0f MiB, heap %3.0f MiB, resident %3.0f MiB\n",
			changes, stored()-storedBefore, p.metric("mcsync_etcd_size_bytes")/mebibyte, p.folder(), p.heap(), p.memory("VmRSS"))
	}
	if peak > quota {
		b.Errorf("the database has reached %.0f MiB", peak/mebibyte)
	}
	for _, trouble := range []string{"mcsync_lease_losses_total", "mcsync_interruptions_total", "mcsync_etcd_quota_refusals_total"} {
		if n := p.metric(trouble); n > 0 {
			b.Errorf("%s is %v", trouble, n)
		}
	}
	b.ReportMetric(peak/mebibyte, "peak-database-MiB")
	b.ReportMetric(float64(changes)/time.Since(began).Seconds(), "changes/s")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkEtcdAfterLargeApplies weighs a server around forty applies of 5 MB, each with new content. It has no rounds.
func BenchmarkEtcdAfterLargeApplies(b *testing.B) {
	defer b.ReportMetric(0, "ns/op")
	if b.N > 1 {
		return
	}
	namespace := te.Namespace(b, te.Cluster(b))
	p := serveProfiled(b, b.TempDir())
	weigh := func(when string) {
		fmt.Printf("%-28s heap %3.0f MiB, database %3.0f MiB, folder %3.0f MiB\n", when, p.heap(), p.metric("mcsync_etcd_size_bytes")/mebibyte, p.folder())
	}
	weigh("at the start")
	for range 40 {
		must(0, p.applyBulk("shop", namespace, 20))(b)
	}
	weigh("after the applies")
	p.mcsync("uninstall", "shop")
	p.mcsync("delete", "shop")
	weigh("after a delete")
	p.kill()
	p = serveProfiled(b, p.data)
	weigh("after a restart")
}
