package testenv

import (
	"slices"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/store/etcd"
)

// EtcdServer is an etcd that belongs to one test. Call Stop and Start from
// the test's own goroutine.
type EtcdServer struct {
	// Client stays open across Stop and Start, and reconnects by itself.
	Client *clientv3.Client

	tb          testing.TB
	config      etcd.EmbedConfig
	endpoint    string
	dialOptions []grpc.DialOption
	server      *etcd.Embedded // nil while stopped
}

// Etcd starts an empty etcd that ends with the test.
func Etcd(tb testing.TB) *EtcdServer {
	tb.Helper()
	config := etcd.EmbedConfig{Dir: tb.TempDir(), Listen: "127.0.0.1:0", NoSync: true}
	server, err := etcd.Embed(tb.Context(), config)
	if err != nil {
		tb.Fatal(err)
	}
	config.Listen = strings.TrimPrefix(server.Endpoint(), "http://")
	e := &EtcdServer{tb: tb, config: config, endpoint: server.Endpoint(), server: server}
	tb.Cleanup(e.Stop)
	e.Client = e.Dial()
	return e
}

// Dial returns another client, which is closed with the test.
func (e *EtcdServer) Dial(options ...grpc.DialOption) *clientv3.Client {
	e.tb.Helper()
	client, err := etcd.Dial(e.tb.Context(), etcd.Config{Endpoints: []string{e.endpoint}, DialOptions: slices.Concat(e.dialOptions, options)})
	if err != nil {
		e.tb.Fatal(err)
	}
	e.tb.Cleanup(func() { _ = client.Close() }) // The test may have closed it.
	return client
}

// Endpoint returns the server's URL, which never changes.
func (e *EtcdServer) Endpoint() string { return e.endpoint }

// Stop drops every connection and stops the server, if it runs.
func (e *EtcdServer) Stop() {
	if e.server != nil {
		e.server.Close()
		e.server = nil
	}
}

// Start starts a stopped server again, on the same port and data.
func (e *EtcdServer) Start() {
	e.tb.Helper()
	if e.server != nil {
		return
	}
	// Another process may have borrowed the port meanwhile.
	Eventually(e.tb, "etcd to start again", func() (err error) {
		e.server, err = etcd.Embed(e.tb.Context(), e.config)
		return err
	})
}
