package faults

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/pprof"
	"strconv"
	"testing"
	"time"

	"github.com/sirupsen/logrus"
	"google.golang.org/grpc"
	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
)

// heapSlack is for each replica's maps and pools, which keep the size of their peak.
const heapSlack = 2 << 20

// usage is one replica's, after a collection.
type usage struct{ Goroutines, Heap int }

// runGaugedReplica is a server in a process of its own, which also tells its usage and saves profiles of it.
func runGaugedReplica(args []string) error {
	name, ctx := args[0], context.Background()
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", name+".sock")
	if err != nil {
		return err
	}
	config := server.Config{Listen: "127.0.0.1:0", KubeconfigDir: args[1], KeyFile: args[2], Etcd: etcd.Config{Endpoints: args[3:]}, Log: logrus.New()}
	if _, err := server.Start(ctx, config); err != nil {
		return err
	}
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		// The second empties the pools.
		runtime.GC()
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		_ = json.NewEncoder(w).Encode(usage{runtime.NumGoroutine(), int(memory.HeapAlloc)})
		for _, profile := range []string{"goroutine", "heap"} {
			if f, err := os.Create(name + "." + profile); err == nil {
				_, _ = pprof.Lookup(profile).WriteTo(f, 1), f.Close()
			}
		}
	}))
}

// gauges read what the replicas hold, in themselves and in the servers that they use.
type gauges struct {
	etcd     *ensemble
	clusters []*sandbox.Cluster
	sockets  []string
}

func (g *gauges) startReplica(t *testing.T, dir, name, kubeconfigs, keyFile string) (conn *grpc.ClientConn) {
	args, log := []string{name, kubeconfigs, keyFile}, filepath.Join(dir, name+".log")
	p := must(start(t.Context(), dir, log, "replica", must(os.Executable())(t), append(args, g.etcd.Endpoints()...)...))(t)
	ctx, cancel := context.WithTimeout(t.Context(), giveUp)
	defer cancel()
	t.Cleanup(p.kill)
	conn = must(p.connect(ctx, log, 0))(t)
	t.Cleanup(func() { _ = conn.Close() })
	g.sockets = append(g.sockets, filepath.Join(dir, name+".sock"))
	return conn
}

// reading has sums over all replicas, members and clusters.
type reading struct{ goroutines, etcdWatches, apiWatches, keys, heap int }

func (r reading) String() string {
	return fmt.Sprintf("%d goroutines, %d watches on etcd, %d on API servers, %d keys, %.1f MiB of heap",
		r.goroutines, r.etcdWatches, r.apiWatches, r.keys, float64(r.heap)/(1<<20))
}

func (r reading) atLeast(o reading) reading {
	return reading{max(r.goroutines, o.goroutines), max(r.etcdWatches, o.etcdWatches), max(r.apiWatches, o.apiWatches), max(r.keys, o.keys), max(r.heap, o.heap)}
}

func (r reading) within(before reading) error {
	if before.heap += 3 * heapSlack; before.atLeast(r) != before {
		return fmt.Errorf("there are %v, and the limit is %v", r, before)
	}
	return nil
}

var (
	etcdWatches = regexp.MustCompile(`(?m)^etcd_debugging_mvcc_watcher_total (\S+)$`)
	// These kinds are all that the soak test installs.
	apiWatches = regexp.MustCompile(`(?m)^apiserver_longrunning_requests\{.*resource="(?:configmaps|secrets)".*verb="WATCH".*\} (\S+)$`)
)

func (g *gauges) read(ctx context.Context) (r reading, err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	add := func(total *int, metric *regexp.Regexp, client *http.Client, url string) {
		text, failed := fetch(ctx, client, url)
		matches := metric.FindAllSubmatch(text, -1)
		if err = errors.Join(err, failed); len(matches) == 0 {
			err = errors.Join(err, fmt.Errorf("%s has nothing like %s", url, metric))
		}
		for _, match := range matches {
			n, failed := strconv.Atoi(string(match[1]))
			*total, err = *total+n, errors.Join(err, failed)
		}
	}
	for _, m := range g.etcd.members {
		add(&r.etcdWatches, etcdWatches, unixClient(m.socket()), "http://localhost/metrics")
	}
	for _, c := range g.clusters {
		client, failed := rest.HTTPClientFor(c.Config)
		if failed != nil {
			return r, failed
		}
		add(&r.apiWatches, apiWatches, client, c.Config.Host+"/metrics")
	}
	for _, socket := range g.sockets {
		var u usage
		text, failed := fetch(ctx, unixClient(socket), "http://localhost/")
		err = errors.Join(err, failed, json.Unmarshal(text, &u))
		r.goroutines, r.heap = r.goroutines+u.Goroutines, r.heap+u.Heap
	}
	var failed error
	r.keys, failed = g.etcd.keys(ctx)
	return r, errors.Join(err, failed)
}

// steady returns a reading once its counts have stood for longer than an unused watch lingers.
func (g *gauges) steady(t *testing.T) (last reading) {
	since := time.Now()
	must(g, persist(t.Context(), "the counts to stand still", func(ctx context.Context) error {
		now, err := g.read(ctx)
		if last.heap = now.heap; err != nil || now != last {
			last, since = now, time.Now()
		}
		if time.Since(since) < 3*time.Second {
			_ = pause.For(ctx, time.Second)
			return errors.Join(err, fmt.Errorf("there are %v", now))
		}
		return nil
	}))(t)
	return last
}

func unixClient(socket string) *http.Client {
	return &http.Client{Transport: &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", socket)
	}}}
}

func fetch(ctx context.Context, client *http.Client, url string) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	return io.ReadAll(resp.Body)
}
