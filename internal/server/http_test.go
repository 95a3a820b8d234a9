package server_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	logtest "github.com/sirupsen/logrus/hooks/test"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/auth/authtest"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// visited is a server with an HTTP listener, and a client of that.
type visited struct {
	*server.Server
	t      *testing.T
	etcd   *te.EtcdServer
	client *http.Client
	stop   func()
}

// startVisited fills in what config leaves out.
func startVisited(t *testing.T, config server.Config) *visited {
	v := &visited{t: t, etcd: te.Etcd(t), client: &http.Client{Transport: &http.Transport{}}}
	config.Listen, config.Etcd = "127.0.0.1:0", etcd.Config{Endpoints: []string{v.etcd.Endpoint()}}
	config.Log, _ = logtest.NewNullLogger()
	if config.HTTP.Listen == "" {
		config.HTTP.Listen = "127.0.0.1:0"
	}
	ctx, cancel := context.WithCancel(t.Context())
	v.stop = func() {
		v.client.CloseIdleConnections()
		cancel()
		must(v, v.Wait())(t)
	}
	v.Server = must(server.Start(ctx, config))(t)
	t.Cleanup(v.stop)
	return v
}

// startVisitedGuarded speaks TLS, and returns a token for each subject.
func startVisitedGuarded(t *testing.T, config server.Config, grants map[string]auth.Grant) (*visited, map[string]string) {
	authority, tokens, text := authtest.NewAuthority(t), map[string]string{}, "subjects:\n"
	for name, grant := range grants {
		token, entry := auth.NewToken(name, grant)
		tokens[name], text = token, text+entry
	}
	config.Access.CertFile, config.Access.KeyFile = authority.Issue("server")
	config.Access.AccessFile = filepath.Join(t.TempDir(), "access.yaml")
	must(text, os.WriteFile(config.Access.AccessFile, []byte(text), 0o600))(t)
	v, roots := startVisited(t, config), x509.NewCertPool()
	roots.AppendCertsFromPEM(must(os.ReadFile(authority.File))(t))
	v.client.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: "127.0.0.1"}, ForceAttemptHTTP2: true}
	return v, tokens
}

// get returns the status and the body. A header is a name and then a value.
func (v *visited) get(path string, header ...string) (int, string) {
	v.t.Helper()
	request := must(http.NewRequestWithContext(v.t.Context(), http.MethodGet, v.URL()+path, nil))(v.t)
	if len(header) > 0 {
		request.Header.Set(header[0], header[1])
		request.Host = request.Header.Get("Host")
	}
	response, err := v.client.Do(request)
	if err != nil {
		v.t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body))(v.t))
}

func (v *visited) answers(want int, path string, header ...string) error {
	if got, body := v.get(path, header...); got != want {
		return fmt.Errorf("%s with %q answers %d, want %d: %.200s", path, header, got, want, body)
	}
	return nil
}

func (v *visited) expect(want int, path string, header ...string) {
	v.t.Helper()
	if err := v.answers(want, path, header...); err != nil {
		v.t.Error(err)
	}
}

func TestWithoutEtcdAServerIsAliveAndNotReady(t *testing.T) {
	t.Parallel()
	v := startVisited(t, server.Config{})
	te.Eventually(t, "readiness", func() error { return v.answers(http.StatusOK, "/readyz") })
	metrics := func(ready, losses int) {
		t.Helper()
		_, body := v.get("/metrics")
		for _, line := range []string{fmt.Sprint("mcsync_ready ", ready), fmt.Sprint("mcsync_lease_losses_total ", losses)} {
			if !strings.Contains(body, "\n"+line+"\n") {
				t.Errorf("the metrics lack %q", line)
			}
		}
	}
	metrics(1, 0)
	v.etcd.Stop()
	te.Eventually(t, "the loss of etcd", func() error { return v.answers(http.StatusServiceUnavailable, "/readyz") })
	v.expect(http.StatusOK, "/healthz")
	metrics(0, 1)
}

func TestAnOpenListenerAnswersOnlyToLocalNames(t *testing.T) {
	v := startVisited(t, server.Config{})
	for _, host := range []string{"localhost", "LOCALHOST:8080", "127.0.0.1:1", "[::1]:9032"} {
		v.expect(http.StatusOK, "/healthz", "Host", host)
	}
	for _, host := range []string{"shop.example", "localhost.example:9032", "127.0.0.1.example"} {
		for _, path := range []string{"/", "/healthz", "/metrics"} {
			v.expect(http.StatusMisdirectedRequest, path, "Host", host)
		}
	}
}

func TestProbesNeedNoCredentials(t *testing.T) {
	v, _ := startVisitedGuarded(t, server.Config{}, map[string]auth.Grant{"root": {Role: auth.Admin}})
	if !strings.HasPrefix(v.URL(), "https://") {
		t.Errorf("the URL is %s", v.URL())
	}
	v.expect(http.StatusOK, "/healthz", "Host", "hub.example")
	te.Eventually(t, "readiness", func() error { return v.answers(http.StatusOK, "/readyz") })
}

func TestTheHTTPAddress(t *testing.T) {
	busy := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	defer busy.Close()
	for address, want := range map[string]string{busy.Addr().String(): "address already in use", ":0": "is not loopback"} {
		_, err := server.Start(t.Context(), server.Config{Listen: "127.0.0.1:0", HTTP: server.HTTPConfig{Listen: address}})
		if err == nil || !strings.HasPrefix(err.Error(), "--http-listen") || !strings.Contains(err.Error(), want) {
			t.Errorf("on %s: %v", address, err)
		}
	}

	v := startVisited(t, server.Config{HTTP: server.HTTPConfig{Listen: busy.Addr().String(), OrFreePort: true}})
	v.expect(http.StatusOK, "/healthz")
	v.stop()
	must(new(net.ListenConfig).Listen(t.Context(), "tcp", strings.TrimPrefix(v.URL(), "http://")))(t).Close()
}
