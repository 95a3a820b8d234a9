//go:build unix

package credentials_test

import (
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kube"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestMain(m *testing.M) { te.Main(m) }

// script is a credential plugin that counts its runs. "$0.NAME" is a file beside it.
type script struct {
	*testing.T
	path string
}

func newScript(t *testing.T, body string) script {
	s := script{t, filepath.Join(t.TempDir(), "login")}
	s.write("", "#!/bin/sh\necho >> \"$0.runs\"\n"+body+"\n")
	return s
}

func (s script) write(suffix, content string) {
	if err := os.WriteFile(s.path+suffix, []byte(content), 0o700); err != nil {
		s.Fatal(err)
	}
}

func (s script) read(suffix string) string {
	data, _ := os.ReadFile(s.path + suffix)
	return string(data)
}

func (s script) connect(config *rest.Config, timeout time.Duration) *kube.Direct {
	config = rest.AnonymousClientConfig(config)
	config.ExecProvider = &clientcmdapi.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", Command: s.path, Args: []string{"arg"},
		Env: []clientcmdapi.ExecEnvVar{{Name: "GIVEN", Value: "yes"}}, ProvideClusterInfo: true,
	}
	d, err := kube.NewDirect(config, timeout)
	if err != nil {
		s.Fatal(err)
	}
	s.Cleanup(d.Close)
	return d
}

func TestAPluginRunsOnceUntilItsTokenIsRefusedOrExpires(t *testing.T) {
	t.Setenv("MCSYNC_ETCD_PASSWORD", "hunter2")
	c := te.Cluster(t)
	s := newScript(t, `echo "$1,$GIVEN,$(cat),$MCSYNC_ETCD_PASSWORD,$KUBERNETES_EXEC_INFO" > "$0.saw"; cat "$0.answer"`)
	d := s.connect(c.Config, time.Minute)

	s.write(".answer", `{"status":{"token":"revoked"}}`)
	if err := d.Ping(t.Context()); err == nil || cluster.AsFault(err).Reason != ac.ReasonUnauthorized {
		t.Fatalf("got %v", err)
	}
	if saw := s.read(".saw"); !strings.HasPrefix(saw, "arg,yes,,,{") || !strings.Contains(saw, c.Config.Host) || !strings.Contains(saw, `"interactive":false`) {
		t.Errorf("the plugin saw %s", saw)
	}

	s.write(".answer", fmt.Sprintf(`{"status":{"token":%q,"expirationTimestamp":%q}}`, c.Config.BearerToken, time.Now().Add(time.Hour).Format(time.RFC3339)))
	ping := func() {
		if err := d.Ping(t.Context()); err != nil {
			t.Error(err)
		}
	}
	var pings sync.WaitGroup
	for range 20 {
		pings.Go(ping)
	}
	pings.Wait()
	if runs := len(s.read(".runs")); runs != 2 {
		t.Errorf("it ran %d times", runs)
	}

	s.write(".answer", fmt.Sprintf(`{"status":{"token":%q,"expirationTimestamp":"2020-01-01T00:00:00Z"}}`, c.Config.BearerToken))
	d = s.connect(c.Config, time.Minute)
	te.Eventually(t, "an expired token to be renewed", func() error {
		if ping(); len(s.read(".runs")) < 4 {
			return errors.New("not yet")
		}
		return nil
	})
}

func TestAPluginMayGiveACertificate(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	server.TLS = &tls.Config{ClientAuth: tls.RequireAnyClientCert}
	server.StartTLS()
	defer server.Close()
	certificate, key, err := cert.GenerateSelfSignedCertKey("client", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	answer, _ := json.Marshal(map[string]map[string]string{"status": {"clientCertificateData": string(certificate), "clientKeyData": string(key)}})
	s := newScript(t, `cat "$0.answer"`)
	s.write(".answer", string(answer))
	if err := s.connect(&rest.Config{Host: server.URL, TLSClientConfig: rest.TLSClientConfig{Insecure: true}}, time.Minute).Ping(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestAPluginThatFailsIsNotQuoted(t *testing.T) {
	for body, says := range map[string]string{
		"echo hunter2; echo hunter2 >&2; exit 3": "login failed (exit status 3)",
		"echo hunter2":                           "printed no ExecCredential",
		"yes hunter2":                            "printed more than 1 MiB",
		`echo '{"status":{"clientCertificateData":"hunter2","clientKeyData":"hunter2"}}'`: "cannot be used",
		"": "not installed",
	} {
		s := newScript(t, body)
		if body == "" {
			s.path += "-absent"
		}
		err := s.connect(te.Cluster(t).Config, time.Minute).Ping(t.Context())
		if err == nil || cluster.AsFault(err).Reason != ac.ReasonBadCredentials || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", body, err)
		}
	}
}

func TestAPluginThatHangsIsEndedWithItsChildren(t *testing.T) {
	// The child holds a pipe open, whose end shows that it is gone.
	s := newScript(t, `sleep 600 > "$0.pipe" & wait`)
	if err := syscall.Mkfifo(s.path+".pipe", 0o600); err != nil {
		t.Fatal(err)
	}
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		s.read(".pipe")
	}()
	err := s.connect(te.Cluster(t).Config, 2*time.Second).Ping(t.Context())
	if err == nil || !cluster.AsFault(err).Transient || !strings.Contains(err.Error(), "did not finish in 2s") {
		t.Errorf("got %v", err)
	}
	select {
	case <-gone:
	case <-time.After(time.Minute):
		t.Error("the plugin's child lives on")
	}
}
