package e2e

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/sirupsen/logrus"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/telemetry"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// monitored is a server that is scraped, and that exports traces if the variables say so.
type monitored struct {
	replica
	contexts v1.ContextServiceClient
	url      string
	client   *http.Client
}

func (p *pulled) monitored(config server.Config) monitored {
	config.Listen, config.HTTP.Listen, config.Access, config.Etcd.Endpoints = "127.0.0.1:0", "127.0.0.1:0", p.access, []string{p.etcd.Endpoint()}
	started := make(chan *server.Server, 1)
	m := monitored{replica: replica{pulled: p, running: p.run("a server", func(ctx context.Context, log *logrus.Logger) error {
		defer close(started)
		traces, flush, err := telemetry.Export(ctx, config.Version, log)
		if err != nil {
			return err
		}
		defer flush()
		config.Log, config.TracerProvider = log, traces
		s, err := server.Start(ctx, config)
		if err != nil {
			return err
		}
		started <- s
		return s.Wait()
	})}}
	s := <-started
	if s == nil {
		p.FailNow()
	}
	m.addr, m.url, m.client = s.Addr(), s.URL(), httpsClient(p.T, p.ca)
	m.conn = m.dial(p.admin)
	m.contexts, m.clusters = v1.NewContextServiceClient(m.conn), v1.NewClusterServiceClient(m.conn)
	return m
}

// apply only asks.
func (m monitored) apply(ctx context.Context, name string, clusters []string, manifests ...string) {
	m.Helper()
	file := &v1.File{Name: "all.yaml", Content: []byte(strings.Join(manifests, "---\n"))}
	must(m.contexts.Apply(ctx, &v1.ApplyRequest{Name: name, Namespace: m.namespace, Apps: []*v1.App{{Name: name, Clusters: clusters, Files: []*v1.File{file}}}}))(m.T)
}

// scrape returns each series, by its name and labels as they are written.
func (m monitored) scrape() map[string]float64 {
	m.Helper()
	request := must(http.NewRequestWithContext(m.Context(), http.MethodGet, m.url+"/metrics", nil))(m.T)
	request.Header.Set("Authorization", "Bearer "+m.admin)
	response, err := m.client.Do(request)
	if err != nil {
		m.Fatal(err)
	}
	defer response.Body.Close()
	series := map[string]float64{}
	for line := range strings.Lines(string(must(io.ReadAll(response.Body))(m.T))) {
		if i := strings.LastIndexByte(line, ' '); line[0] != '#' {
			series[line[:i]] = must(strconv.ParseFloat(strings.TrimSpace(line[i:]), 64))(m.T)
		}
	}
	return series
}

// shows waits until the series have these values, all at once.
func (m monitored) shows(want map[string]float64) {
	m.Helper()
	te.Eventually(m.T, "the metrics", func() error {
		got := m.scrape()
		for series, value := range want {
			if is, there := got[series]; !there || is != value {
				return fmt.Errorf("%s is %v (exported: %v), want %v", series, is, there, value)
			}
		}
		return nil
	})
}

func httpsClient(t *testing.T, caFile string) *http.Client {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(must(os.ReadFile(caFile))(t))
	return &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true}}
}
