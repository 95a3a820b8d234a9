package confine

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net/http"

	"github.com/mcsync/mcsync/internal/model/gitops"
)

// Network is where a source may connect, and with which credentials.
type Network struct {
	Hosts gitops.Hosts
	// CA is in PEM, and is trusted besides the system's certificates.
	CA string
	// Logins are by host.
	Logins map[string]gitops.Login
	// PlainHTTP lets a login be sent without TLS to a host other than loopback.
	PlainHTTP bool
}

// Login returns the one for a host, which is zero if there is none.
func (n *Network) Login(host string) gitops.Login {
	for name, login := range n.Logins {
		if (gitops.Hosts{name}).Allow(host) {
			return login
		}
	}
	return gitops.Login{}
}

// Confine makes a transport refuse every other host, also one that a redirect or a registry's challenge names.
func (n *Network) Confine(transport *http.Transport) http.RoundTripper {
	if n == nil {
		return transport
	}
	if pool, err := x509.SystemCertPool(); err == nil && pool.AppendCertsFromPEM([]byte(n.CA)) {
		transport.TLSClientConfig = &tls.Config{RootCAs: pool}
	}
	return RoundTripper(func(req *http.Request) (*http.Response, error) {
		exposed := req.URL.Scheme != "https" && !n.PlainHTTP && !gitops.IsLoopback(req.URL.Hostname())
		switch {
		case !n.Hosts.Allow(req.URL.Host):
			return nil, gitops.NotAllowed(req.URL.Host)
		case exposed && req.Header.Get("Authorization") != "":
			return nil, errors.New("the login would be sent without TLS")
		}
		return transport.RoundTrip(req)
	})
}

// WithLogins has a transport send each host its own login, and no other's.
func (n *Network) WithLogins(next http.RoundTripper) http.RoundTripper {
	if n == nil {
		return next
	}
	return RoundTripper(func(req *http.Request) (*http.Response, error) {
		if login := n.Login(req.URL.Host); login.Password != "" {
			req = req.Clone(req.Context())
			req.SetBasicAuth(login.Username, login.Password)
		}
		return next.RoundTrip(req)
	})
}

// RoundTripper is a function as an [http.RoundTripper].
type RoundTripper func(*http.Request) (*http.Response, error)

// RoundTrip calls the function.
func (f RoundTripper) RoundTrip(req *http.Request) (*http.Response, error) { return f(req) }
