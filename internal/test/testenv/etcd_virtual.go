package testenv

import (
	"context"
	"net"
	"sync"
	"testing"
	"time"
	_ "unsafe" // for go:linkname

	"go.etcd.io/etcd/server/v3/embed"
	"go.etcd.io/etcd/server/v3/etcdserver/api/v3rpc"
	"go.uber.org/zap"
	"google.golang.org/grpc"
	"google.golang.org/grpc/test/bufconn"
)

// watchStreamDone is a variable of etcd's client: the Done channel of every watch stream's parent
// context, which is never closed. It is made outside any bubble, so the goroutine that waits on
// it for each stream does not count as blocked, and would keep the bubble's clock from moving.
//
//go:linkname watchStreamDone go.etcd.io/etcd/client/v3.valCtxCh
var watchStreamDone chan struct{}

// watchStreamDoneFound is false if a new version of the client no longer has that variable.
var watchStreamDoneFound bool

// A nil Done channel also means that a context never ends, and no goroutine waits on it.
func init() {
	watchStreamDoneFound = watchStreamDone != nil
	watchStreamDone = nil
}

// VirtualEtcd is [Etcd] for a test in a [testing/synctest] bubble. It is the same server, but
// opens no socket, so its leases follow the bubble's clock. Only Client and Dial reach it,
// and it cannot be stopped or started.
func VirtualEtcd(tb testing.TB) *EtcdServer {
	tb.Helper()
	if !watchStreamDoneFound {
		tb.Fatal("etcd's client no longer has valCtxCh; update watchStreamDone, or remove it if tests in virtual time pass without it")
	}
	config := embed.NewConfig()
	config.Dir, config.UnsafeNoFsync = tb.TempDir(), true
	config.ListenClientUrls, config.ListenPeerUrls = nil, nil
	config.ZapLoggerBuilder = embed.NewZapLoggerBuilder(zap.NewNop())
	// Each tick costs real time, and a test may sit through an hour of them. etcd grants no lease
	// shorter than one and a half election timeouts, which must stay within mcsync's five seconds.
	config.TickMs, config.ElectionMs = 500, 2500
	config.BackendBatchInterval = 10 * time.Second
	server, err := embed.StartEtcd(config)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(server.Close)
	<-server.Server.ReadyNotify()

	listener := bufconn.Listen(16 << 10) // HTTP/2 needs a buffer, since both ends begin by writing.
	service := v3rpc.Server(server.Server, nil, nil, grpc.WaitForHandlers(true))
	var serving sync.WaitGroup
	serving.Go(func() { _ = service.Serve(listener) }) // It returns once it is stopped.
	tb.Cleanup(func() {
		service.Stop()
		serving.Wait()
	})

	dial := grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return listener.DialContext(ctx) })
	e := &EtcdServer{tb: tb, endpoint: "http://etcd.invalid:2379", dialOptions: []grpc.DialOption{dial}}
	e.Client = e.Dial()
	return e
}
