package testenv

import (
	"context"
	"net"
	"net/http"
	"sync"
	"syscall"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv/simulated"
)

// RelayLatency is how long a request takes from a relay to a simulated cluster.
// With none, a whole run would happen at one instant of virtual time.
const RelayLatency = 10 * time.Millisecond

// Network has simulated clusters and their relays, and carries HTTP to them in memory. It is for
// a test in a [testing/synctest] bubble, whose clock stands still while a goroutine waits on a socket.
// Its host names are under .invalid, so a request that goes around it reaches nothing.
type Network struct {
	client *http.Client

	mu       sync.Mutex
	clusters map[string]*simulated.Cluster // by name
	ports    map[string]*pipeListener      // by host:port
}

// NewNetwork returns a network with nothing on it.
func NewNetwork() *Network {
	n := &Network{clusters: map[string]*simulated.Cluster{}, ports: map[string]*pipeListener{}}
	// Each request dials, so the first one after [Relay.Down] is refused, and none meets a stale connection.
	n.client = &http.Client{Transport: &http.Transport{DialContext: n.dial, DisableKeepAlives: true}}
	return n
}

// Do sends a request over the network, in place of a client that would open a socket.
func (n *Network) Do(_ *http.Client, r *http.Request) (*http.Response, error) { return n.client.Do(r) }

// Cluster starts a [simulated.Cluster] that ends with the test. The result has only its Name
// and its Config, which is enough for [NewKube], [Namespace] and [Network.Relay].
func (n *Network) Cluster(tb testing.TB, name string) *sandbox.Cluster {
	cluster := simulated.NewCluster()
	n.mu.Lock()
	n.clusters[name] = cluster
	n.mu.Unlock()

	config := &rest.Config{Host: n.Serve(tb, name+".cluster", cluster), Transport: n.client.Transport, QPS: -1}
	config.ContentType = "application/json"
	return &sandbox.Cluster{Name: name, Config: config}
}

// Serve answers the requests for a host until the test ends, and returns its URL.
func (n *Network) Serve(tb testing.TB, name string, handler http.Handler) string {
	address := name + ".invalid:80"
	listener, server := n.listen(address), &http.Server{Handler: handler, ErrorLog: quiet}
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(listener) }) // It returns once it is closed.
	tb.Cleanup(func() {
		_ = server.Close() // A listener in memory closes without fail.
		serving.Wait()
	})
	return "http://" + address
}

// Relay is [NewRelay] for one of the network's clusters, which may have one relay.
// Requests reach it through [Network.Do].
func (n *Network) Relay(tb testing.TB, c *sandbox.Cluster) *Relay {
	n.mu.Lock()
	cluster := n.clusters[c.Name]
	n.mu.Unlock()

	address := c.Name + ".relay.invalid:80"
	r := &Relay{
		tb: tb, config: &rest.Config{Host: "http://" + address}, port: memoryPort{n, address},
		proxy: http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
			if pause.For(req.Context(), RelayLatency) == nil {
				cluster.ServeHTTP(w, req)
			}
		}),
	}
	r.Up()
	tb.Cleanup(r.close)
	return r
}

func (n *Network) listen(address string) net.Listener {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.ports[address] = newPipeListener()
	return n.ports[address]
}

func (n *Network) dial(ctx context.Context, network, address string) (net.Conn, error) {
	n.mu.Lock()
	listener := n.ports[address]
	n.mu.Unlock()
	if listener != nil {
		if conn, err := listener.dial(ctx); err == nil || ctx.Err() != nil {
			return conn, err
		}
	}
	return nil, &net.OpError{Op: "dial", Net: network, Err: syscall.ECONNREFUSED}
}

// memoryPort is a relay's address on a [Network].
type memoryPort struct {
	network *Network
	address string
}

func (p memoryPort) open() (net.Listener, error) { return p.network.listen(p.address), nil }

// reserve has nothing to do, since no other server asks for the address.
func (memoryPort) reserve() {}
