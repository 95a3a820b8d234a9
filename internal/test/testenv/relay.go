package testenv

import (
	"context"
	"crypto/tls"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"testing"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/cert"

	"github.com/mcsync/mcsync/internal/sandbox"
)

// Relay is an HTTPS reverse proxy in front of a real API server. It records
// requests and injects faults. It has no credentials, and passes on its callers'.
//
// Call Down and Up from the test's own goroutine; the rest is safe from any.
type Relay struct {
	tb      testing.TB
	config  *rest.Config
	address string
	keyPair tls.Certificate
	proxy   http.Handler

	server  *http.Server   // nil while down
	serving sync.WaitGroup // the accept loop

	mu        sync.Mutex
	requests  []Request
	intercept Interceptor
	closed    bool           // once set, handlers no longer grows
	handlers  sync.WaitGroup // requests in flight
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
	listener, err := listen(tb.Context(), "127.0.0.1:0")
	must(err)

	upstream := &http.Transport{TLSClientConfig: upstreamTLS, ForceAttemptHTTP2: true}
	r := &Relay{
		tb:      tb,
		config:  rest.CopyConfig(c.Config),
		address: listener.Addr().String(),
		keyPair: identity.keyPair,
		proxy: &httputil.ReverseProxy{
			Rewrite:       func(p *httputil.ProxyRequest) { p.SetURL(target) },
			Transport:     upstream,
			FlushInterval: -1, // Watch events must not wait in a buffer.
			ErrorLog:      quiet,
		},
	}
	r.config.Host, r.config.CAData = "https://"+r.address, identity.ca
	r.serve(listener)
	tb.Cleanup(func() {
		r.Down()
		r.mu.Lock()
		r.closed = true
		r.mu.Unlock()
		r.handlers.Wait()
		upstream.CloseIdleConnections()
	})
	return r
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
	r.keepPort()
}

// keepPort binds the port without listening, so that no other server is given it.
// Linux still refuses connections to it, and lets Up listen there.
func (r *Relay) keepPort() {
	if runtime.GOOS != "linux" {
		return
	}
	fd, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
	if err != nil {
		r.tb.Errorf("relay: %v", err)
		return
	}
	syscall.CloseOnExec(fd)
	r.tb.Cleanup(func() { _ = syscall.Close(fd) })
	at := netip.MustParseAddrPort(r.address)
	// If either fails, Up waits for the port.
	_ = syscall.SetsockoptInt(fd, syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 1)
	_ = syscall.Bind(fd, &syscall.SockaddrInet4{Port: int(at.Port()), Addr: at.Addr().As4()})
}

// Up serves again after Down, on the same port.
func (r *Relay) Up() {
	r.tb.Helper()
	if r.server != nil {
		return
	}
	// Another process may have borrowed the port meanwhile.
	Eventually(r.tb, "the relay's port", func() error {
		listener, err := listen(r.tb.Context(), r.address)
		if err == nil {
			r.serve(listener)
		}
		return err
	})
}

func (r *Relay) serve(listener net.Listener) {
	server := &http.Server{
		Handler:   http.HandlerFunc(r.handle),
		TLSConfig: &tls.Config{Certificates: []tls.Certificate{r.keyPair}},
		ErrorLog:  quiet,
	}
	r.server = server
	// It only ever returns because Down closed it.
	r.serving.Go(func() { _ = server.ServeTLS(listener, "", "") })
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
