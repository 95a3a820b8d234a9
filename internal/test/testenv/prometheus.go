package testenv

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Prometheus starts a real one that ends with the test, and returns its URL. Ten times a second it scrapes what metrics gives, in the text format.
func Prometheus(tb testing.TB, metrics func() string) string {
	tb.Helper()
	program, dir := fromConda(tb, "prometheus", "MCSYNC_PROMETHEUS_BIN", "make prometheus"), tb.TempDir()
	exporter := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprintln(w, metrics()) }))
	tb.Cleanup(exporter.Close)
	config := filepath.Join(dir, "prometheus.yaml")
	text := fmt.Sprintf("scrape_configs: [{job_name: test, scrape_interval: 100ms, static_configs: [{targets: [%q]}]}]", exporter.Listener.Addr())
	if err := os.WriteFile(config, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	free, err := listen(tb.Context(), "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	address := free.Addr().String()
	_ = free.Close() // It has only found the port.
	cmd := exec.CommandContext(tb.Context(), program, "--config.file", config, "--storage.tsdb.path", dir, "--web.listen-address", address)
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = cmd.Wait() }) // The end of the test's context kills it.
	return "http://" + address
}
