package agent

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	logtest "github.com/sirupsen/logrus/hooks/test"
	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/server/auth"
)

// Go reads HTTPS_PROXY once, so the test runs again in a process of its own. No proxy is ever used for
// loopback, so the hosts have names, and the resolver is replaced by one that sends nothing.
func TestAnAgentsProxyLeadsToTheHubAndNotToItsOwnCluster(t *testing.T) {
	const child = "MCSYNC_TEST_PROXY_CHILD"
	if os.Getenv(child) == "" {
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=2m")
		cmd.Env = []string{child + "=1"}
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v:\n%s", err, output)
		}
		return
	}
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) { return nil, net.ErrClosed }}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var mu sync.Mutex
	var tunnels []string
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		tunnels = append(tunnels, r.Host)
		if strings.HasPrefix(r.Host, "hub.") {
			stop()
		}
		w.WriteHeader(http.StatusBadGateway)
	}))
	defer proxy.Close()
	t.Setenv("HTTPS_PROXY", proxy.URL)

	var kubeconfig string
	for _, fields := range []string{"server: 'https://own.invalid'", "server: 'https://asked.invalid', proxy-url: '" + proxy.URL + "'"} {
		kubeconfig = filepath.Join(t.TempDir(), "kubeconfig")
		text := fmt.Sprintf("{clusters: [{name: c, cluster: {%s}}], contexts: [{name: c, context: {cluster: c}}]}", fields)
		if err := os.WriteFile(kubeconfig, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		home, err := openHome(kubeconfig, time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		conn, err := home.Connect(cluster.Target{})
		if err != nil {
			t.Fatal(err)
		}
		if conn.Ping(ctx) == nil {
			t.Error("a cluster that does not exist has answered")
		}
		home.Close()
	}
	pod, err := podHome(&rest.Config{Host: "https://pod.invalid"}, time.Minute)
	if err != nil || pod.Ping(ctx) == nil {
		t.Errorf("the pod's cluster does not exist, and gave %v", err)
	}
	log, _ := logtest.NewNullLogger()
	if err := Run(ctx, Config{Server: "hub.invalid:9031", Access: auth.Client{TLS: true, Token: "t"}, Kubeconfig: kubeconfig, Log: log}); err != nil {
		t.Fatal(err)
	}
	mu.Lock()
	defer mu.Unlock()
	if want := []string{"asked.invalid:443", "hub.invalid:9031"}; !slices.Equal(slices.Compact(tunnels), want) {
		t.Errorf("the proxy was asked for %v, want %v", tunnels, want)
	}
}
