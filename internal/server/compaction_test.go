package server_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	logtest "github.com/sirupsen/logrus/hooks/test"
	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// startWith is [start] for any configuration. The fixture has no etcd or store of its own.
func startWith(t *testing.T, config server.Config) (*fixture, *logtest.Hook) {
	log, logged := logtest.NewNullLogger()
	config.Listen, config.Log = "127.0.0.1:0", log
	ctx, cancel := context.WithCancel(t.Context())
	s := must(server.Start(ctx, config))(t)
	conn := must(grpc.NewClient(s.Addr(), grpc.WithTransportCredentials(insecure.NewCredentials())))(t)
	f := &fixture{T: t, ContextServiceClient: v1.NewContextServiceClient(conn), conn: conn}
	f.stop = func() {
		cancel()
		_ = conn.Close()
		must(s, s.Wait())(t)
	}
	t.Cleanup(f.stop)
	return f, logged
}

// ended waits until an application has no run.
func (f *fixture) ended(name string) {
	f.Helper()
	ctx, cancel := context.WithCancel(f.Context())
	defer cancel()
	stream := must(f.WatchStatus(ctx, &v1.WatchStatusRequest{Context: name}))(f)
	for !slices.Contains([]v1.State{v1.State_STATE_FAILED, v1.State_STATE_TERMINATED}, must(stream.Recv())(f).GetContext().GetStatus().GetState()) {
		continue
	}
}

func readsThePast(req any) bool {
	if txn, ok := req.(*etcdserverpb.TxnRequest); ok {
		return len(txn.GetSuccess()) > 0 && readsThePast(txn.GetSuccess()[0].GetRequestRange())
	}
	read, _ := req.(*etcdserverpb.RangeRequest)
	return read.GetRevision() > 0
}

func TestACompactionBetweenAnyTwoReadsFailsNoCallAndNoRun(t *testing.T) {
	t.Parallel()
	store := te.Etcd(t)
	// The read at an earlier revision that brings this down to zero finds that revision gone.
	var countdown atomic.Int64
	overtake := grpc.WithChainUnaryInterceptor(
		func(ctx context.Context, method string, req, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
			if readsThePast(req) && countdown.Add(-1) == 0 {
				put, err := store.Client.Put(t.Context(), "other", "")
				if err == nil {
					_, err = store.Client.Compact(t.Context(), put.Header.Revision)
				}
				if err != nil {
					return err
				}
			}
			return invoke(ctx, method, req, reply, conn, options...)
		})
	f, logged := startWith(t, server.Config{Etcd: etcd.Config{Endpoints: []string{store.Endpoint()}, DialOptions: []grpc.DialOption{overtake}}})
	f.applied("shop")

	ctx := t.Context()
	for name, call := range map[string]func(){
		"status":  func() { must(f.GetStatus(ctx, &v1.GetStatusRequest{Context: "shop"}))(t) },
		"history": func() { must(f.History(ctx, &v1.HistoryRequest{Context: "shop"}))(t) },
		"list":    func() { must(f.List(ctx, &v1.ListRequest{}))(t) },
		"apply":   func() { f.applied("shop") },
	} {
		for nth := int64(1); ; nth++ {
			countdown.Store(nth)
			call()
			if countdown.Swap(0) > 0 {
				t.Logf("%s was overtaken at each of %d reads", name, nth-1)
				break
			}
		}
	}
	for _, entry := range logged.AllEntries() {
		if strings.Contains(fmt.Sprint(entry.Data), "compacted") {
			t.Errorf("the log has %q with %v", entry.Message, entry.Data)
		}
	}
}

// It is not parallel, since it weighs the whole process.
func TestTheHeapFollowsTheLiveData(t *testing.T) {
	heap := func() int64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.GC() // The second empties the pools.
		runtime.ReadMemStats(&m)
		return int64(m.HeapAlloc)
	}
	config := server.Config{DataDir: t.TempDir(), EtcdListen: "127.0.0.1:0"}
	f, _ := startWith(t, config)
	f.applied("warm")
	before := heap()
	const applies, size = 40, 512 << 10
	// The observer may be in the middle of reading revisions, which it then lets go.
	check := func(when string) {
		te.Eventually(t, "the heap to be small "+when, func() error {
			if grown := heap() - before; grown > applies*size/2 {
				return fmt.Errorf("it has grown by %d KiB", grown>>10)
			}
			return nil
		})
	}
	for range applies {
		file := &v1.File{Name: "big.yaml", Content: []byte(te.ConfigMap("big", rand.Text()+strings.Repeat("x", size)))}
		must(f.Apply(t.Context(), &v1.ApplyRequest{Name: "shop", Apps: []*v1.App{{Name: "web", Clusters: []string{"east"}, Files: []*v1.File{file}}}}))(t)
		f.ended("shop")
	}
	check("after the applies")
	must(f.Delete(t.Context(), &v1.DeleteRequest{Context: "shop"}))(t)
	f.stop()
	startWith(t, config)
	check("after a delete and a restart")
}
