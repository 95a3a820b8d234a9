package pull

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/mcsync/mcsync/internal/render/helm"
	"github.com/mcsync/mcsync/internal/source/confine"
)

// maxDownload bounds an archive or an index.
const maxDownload = helm.MaxChartSize

var errTooLarge = fmt.Errorf("larger than the limit of %d MiB", maxDownload>>20)

// NewTransport returns one that gives up on a host which does not answer.
func NewTransport(config *tls.Config) *http.Transport {
	return &http.Transport{
		Proxy:                 http.ProxyFromEnvironment,
		DialContext:           (&net.Dialer{Timeout: 30 * time.Second}).DialContext,
		TLSClientConfig:       config,
		TLSHandshakeTimeout:   30 * time.Second,
		ResponseHeaderTimeout: time.Minute,
		// Some servers label a .tgz as gzip-encoded, and Go would unzip it.
		DisableCompression: true,
	}
}

func parseURL(address string) (*url.URL, error) {
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Host == "":
		return nil, fmt.Errorf("%s is not a URL that begins with https://, http:// or oci://", redact(address))
	case u.Scheme != "http" && u.Scheme != "https":
		return nil, fmt.Errorf("%s:// needs a Helm plugin, and those are not run; use `helm pull` and name the archive", u.Scheme)
	}
	return u, nil
}

// download gets a file with the repository's settings. As in Helm, the password
// goes only to the repository's own host unless the user has said otherwise.
func (r repository) download(ctx context.Context, network *confine.Network, target *url.URL) ([]byte, error) {
	home, err := parseURL(r.URL)
	if err != nil {
		return nil, err
	}
	config, err := r.tlsConfig()
	if err != nil {
		return nil, err
	}
	transport := NewTransport(config)
	defer transport.CloseIdleConnections()
	confined := network.WithLogins(network.Confine(transport))
	// Set for each request, since Go would carry it over a redirect to another port.
	client := http.Client{Transport: confine.RoundTripper(func(req *http.Request) (*http.Response, error) {
		if r.Username != "" && (r.PassCredentialsAll || req.URL.Scheme == home.Scheme && req.URL.Host == home.Host) {
			req = req.Clone(req.Context())
			req.SetBasicAuth(r.Username, r.Password)
		}
		return confined.RoundTrip(req)
	})}
	content, err := get(ctx, &client, target)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", redact(target.String()), withoutURL(err))
	}
	return content, nil
}

func get(ctx context.Context, client *http.Client, target *url.URL) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, target.String(), nil)
	if err != nil {
		return nil, err
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	switch {
	case resp.StatusCode == http.StatusUnauthorized || resp.StatusCode == http.StatusForbidden:
		return nil, unauthorized{"log in with `helm repo add NAME URL --username USER`"}
	case resp.StatusCode == http.StatusNotFound:
		return nil, errors.New("not found")
	case resp.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("the server answered %s", resp.Status)
	case resp.ContentLength > maxDownload:
		return nil, errTooLarge
	}
	content, err := io.ReadAll(io.LimitReader(resp.Body, maxDownload+1))
	if len(content) > maxDownload {
		return nil, errTooLarge
	}
	return content, err
}

// withoutURL drops the URL that net/http puts in errors, whose query may be a token.
func withoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}

// unauthorized has the advice for a client. A server has no Helm logins, and gives other advice.
type unauthorized struct{ advice string }

func (e unauthorized) Error() string { return "unauthorized; " + e.advice }
