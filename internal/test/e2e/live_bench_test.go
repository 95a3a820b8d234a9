package e2e

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sirupsen/logrus"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// BenchmarkLiveStatus times changes on a cluster, from the sending of each to its
// arrival at a WatchStatus client of the built server, with [fleet] installed. A
// round edits each of 120 ConfigMaps once, or puts it back, at 20 a second.
func BenchmarkLiveStatus(b *testing.B) {
	clusters := te.Clusters(b)
	p := serve(b, append(embedded(b), "--kubeconfig-dir", filepath.Dir(clusters[0].Kubeconfig))...)
	namespace := te.Namespace(b, clusters...)
	tree := fleet(namespace, 1)
	id := must(p.store.Create(b.Context(), tree))(b)
	p.install(id)
	p.ready(id)

	conn := must(grpc.NewClient(p.addr, grpc.WithTransportCredentials(insecure.NewCredentials())))(b)
	defer func() { _ = conn.Close() }()
	stream := must(v1.NewContextServiceClient(conn).WatchStatus(b.Context(), &v1.WatchStatusRequest{Context: string(id)}))(b)
	must(stream.Recv())(b) // the snapshot
	kubes := map[string]te.Kube{}
	for _, c := range clusters {
		kubes[c.Name] = te.NewKube(b, c, namespace)
	}

	var delays []time.Duration
	for edit := true; b.Loop(); edit = !edit {
		value, want := configMapValue, v1.Drift_DRIFT_UNSPECIFIED
		if edit {
			value, want = "edited", v1.Drift_DRIFT_CHANGED
		}
		changed := map[ac.Path]string{}
		for path := range tree.Resources() {
			if name, ok := strings.CutSuffix(path.Resource, "+ConfigMap"); ok {
				changed[path] = name
			}
		}
		arrivals := make(chan map[ac.Path]time.Time)
		go func() {
			arrived := map[ac.Path]time.Time{}
			for message, err := stream.Recv(); err == nil; message, err = stream.Recv() {
				for _, e := range message.GetEntries() {
					path := ac.Path{App: e.GetApp(), Cluster: e.GetCluster(), Resource: e.GetResource()}
					if changed[path] != "" && e.GetObserved().GetDrift() == want {
						arrived[path] = time.Now()
					}
				}
				if len(arrived) == len(changed) {
					break
				}
			}
			arrivals <- arrived
		}()
		sent, pace := map[ac.Path]time.Time{}, time.Tick(50*time.Millisecond)
		for path, name := range changed {
			<-pace
			sent[path] = time.Now()
			kubes[path.Cluster].Patch("ConfigMap", name, fmt.Sprintf(`{"data":{"key":%q}}`, value))
		}
		arrived := <-arrivals
		for path, at := range sent {
			if arrived[path].Before(at) {
				b.Fatalf("the change to %v did not arrive", path)
			}
			delays = append(delays, arrived[path].Sub(at))
		}
	}
	slices.Sort(delays)
	centile := func(n int) float64 { return float64(delays[(len(delays)-1)*n/100].Milliseconds()) }
	b.ReportMetric(centile(50), "p50-ms")
	b.ReportMetric(centile(99), "p99-ms")
	b.ReportMetric(centile(100), "max-ms")
	b.ReportMetric(float64(len(delays)), "changes")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkObserverMemory installs [fleet] once in each round, and divides what the
// server's heap and stacks have grown by, after a collection, by the objects that
// it watches: those of the fleet, and their pods. Its etcd is in another process.
func BenchmarkObserverMemory(b *testing.B) {
	clusters, endpoint := te.Clusters(b), te.Etcd(b).Endpoint()
	cmd := exec.CommandContext(b.Context(), os.Args[0], endpoint, filepath.Dir(clusters[0].Kubeconfig))
	cmd.Env = append(os.Environ(), weighedVariable+"=1")
	ask, answers := must(cmd.StdinPipe())(b), must(cmd.StdoutPipe())(b)
	must(cmd, cmd.Start())(b)
	defer func() { _, _ = ask.Close(), cmd.Wait() }()
	var addr string
	must(fmt.Fscanln(answers, &addr))(b)
	o := newOrchestrator(b, addr, endpoint)

	install := func() (bytes float64) {
		id := must(o.store.Create(b.Context(), fleet(te.Namespace(b, clusters...), 1)))(b)
		o.install(id)
		o.ready(id)
		must(fmt.Fprintln(ask))(b)
		must(fmt.Fscanln(answers, &bytes))(b)
		return bytes
	}
	before, after, objects := install(), 0.0, 0.0
	for b.Loop() {
		after, objects = install(), objects+600+120
	}
	b.ReportMetric((after-before)/objects, "bytes/object")
	b.ReportMetric(objects, "objects")
	b.ReportMetric(0, "ns/op")
}

// weighedVariable makes the test binary a server that says, for each line of input, how much memory it uses.
const weighedVariable = "MCSYNC_E2E_WEIGHED_SERVER"

func serveAndWeigh(endpoint, kubeconfigDir string) {
	log := logrus.New()
	log.SetOutput(io.Discard)
	s, err := server.Start(context.Background(), server.Config{
		Listen: "127.0.0.1:0", KubeconfigDir: kubeconfigDir, Log: log, Etcd: etcd.Config{Endpoints: []string{endpoint}},
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(s.Addr())
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		var m runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the pools
		runtime.ReadMemStats(&m)
		fmt.Println(m.HeapAlloc + m.StackInuse)
	}
}
