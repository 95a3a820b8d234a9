package testenv

import (
	"context"
	"crypto/tls"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"sync"
	"testing"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/cert"

	"github.com/mcsync/mcsync/internal/sandbox"
)

// Relay is an HTTPS reverse proxy in front of a real API server. It records
// requests and injects faults. It has no credentials, and passes on its callers'.
// [Network.Relay] makes one for a simulated cluster, with no socket and no TLS.
//
// Call Down and Up from the test's own goroutine; the rest is safe from any.
type Relay struct {
	tb     testing.TB
	config *rest.Config
	port   port
	proxy  http.Handler

	server  *http.Server   // nil while down
	serving sync.WaitGroup // the accept loop

	mu        sync.Mutex
	requests  []Request
	intercept Interceptor
	closed    bool           // once set, handlers no longer grows
	handlers  sync.WaitGroup // requests in flight
}

// port is where a [Relay] takes connections. Its address never changes.
type port interface {
	// open listens, until the listener is closed.
	open() (net.Listener, error)
	// reserve keeps the address from other servers while nothing listens.
	reserve()
}

// NewRelay starts a relay to c that ends with the test. Its clean-up waits for
// interceptors, so one that blocks must also return when tb.Context() ends.
func NewRelay(tb testing.TB, c *sandbox.Cluster) *Relay {
	tb.Helper()
	must := func(err error) {
		tb.Helper()
		if err != nil {
			tb.Fatalf("relay to %s: %v", c.Name, err)
		}
	}
	target, err := url.Parse(c.Config.Host)
	must(err)
	upstreamTLS, err := rest.TLSConfigFor(rest.AnonymousClientConfig(c.Config))
	must(err)
	identity, err := relayIdentity()
	must(err)
	socket := &tlsPort{tb: tb, address: "127.0.0.1:0", keyPair: identity.keyPair}
	listener, err := socket.open()
	must(err)

	upstream := &http.Transport{TLSClientConfig: upstreamTLS, ForceAttemptHTTP2: true}
	r := &Relay{
		tb:     tb,
		config: rest.CopyConfig(c.Config),
		port:   socket,
		proxy: &httputil.ReverseProxy{
			Rewrite:       func(p *httputil.ProxyRequest) { p.SetURL(target) },
			Transport:     upstream,
			FlushInterval: -1, // Watch events must not wait in a buffer.
			ErrorLog:      quiet,
		},
	}
	r.config.Host, r.config.CAData = "https://"+socket.address, identity.ca
	r.serve(listener)
	tb.Cleanup(func() {
		r.close()
		upstream.CloseIdleConnections()
	})
	return r
}

// close stops the relay for good, and waits for the requests in flight.
func (r *Relay) close() {
	r.Down()
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	r.handlers.Wait()
}

// Config returns the cluster's configuration, changed to go through the relay.
func (r *Relay) Config() *rest.Config { return rest.CopyConfig(r.config) }

// WriteKubeconfig atomically writes [Relay.Config] to dir/<name>.yaml, and returns that path.
func (r *Relay) WriteKubeconfig(dir, name string) string {
	r.tb.Helper()
	path := filepath.Join(dir, name+".yaml")
	if err := sandbox.WriteKubeconfig(path, name, r.config); err != nil {
		r.tb.Fatal(err)
	}
	return path
}

// Down drops every connection and refuses new ones, as a dead host's port would.
func (r *Relay) Down() {
	if r.server == nil {
		return
	}
	if err := r.server.Close(); err != nil {
		r.tb.Errorf("relay: %v", err)
	}
	r.serving.Wait()
	r.server = nil
	r.port.reserve()
}

// Up serves again after Down, on the same port.
func (r *Relay) Up() {
	r.tb.Helper()
	if r.server != nil {
		return
	}
	// Another process may have borrowed the port meanwhile.
	Eventually(r.tb, "the relay's port", func() error {
		listener, err := r.port.open()
		if err == nil {
			r.serve(listener)
		}
		return err
	})
}

func (r *Relay) serve(listener net.Listener) {
	server := &http.Server{Handler: http.HandlerFunc(r.handle), ErrorLog: quiet}
	r.server = server
	// It only ever returns because Down closed it.
	r.serving.Go(func() { _ = server.Serve(listener) })
}

func listen(ctx context.Context, address string) (net.Listener, error) {
	return new(net.ListenConfig).Listen(ctx, "tcp", address)
}

// quiet hides net/http's complaints about connections that a test cut on purpose.
var quiet = log.New(io.Discard, "", 0)

type identity struct {
	keyPair tls.Certificate
	ca      []byte
}

// relayIdentity serves all relays, because RSA keys are slow to make.
var relayIdentity = sync.OnceValues(func() (identity, error) {
	certPEM, keyPEM, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	if err != nil {
		return identity{}, err
	}
	keyPair, err := tls.X509KeyPair(certPEM, keyPEM)
	return identity{keyPair: keyPair, ca: certPEM}, err
})
