package dashboard_test

import (
	"context"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	logtest "github.com/sirupsen/logrus/hooks/test"
	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/cli"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/internal/test/testenv/simulated"
)

func TestMain(m *testing.M) { te.Main(m) }

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}

// fixture is a real server. A test may change its config until it starts.
type fixture struct {
	*testing.T
	*server.Server
	config server.Config
	etcd   *te.EtcdServer
	// env is the command line's environment.
	env  map[string]string
	stop func()
}

// prepare gives the server so many simulated clusters, called site1, site2 and so on.
func prepare(t *testing.T, sites int) *fixture {
	t.Parallel()
	f := &fixture{T: t, etcd: te.Etcd(t), env: map[string]string{}}
	f.config = server.Config{
		Listen: "127.0.0.1:0", HTTP: server.HTTPConfig{Listen: "127.0.0.1:0"},
		Etcd: etcd.Config{Endpoints: []string{f.etcd.Endpoint()}}, KubeconfigDir: t.TempDir(),
	}
	f.config.Log, _ = logtest.NewNullLogger()
	clusters := httptest.NewUnstartedServer(simulated.New())
	clusters.EnableHTTP2 = true
	clusters.StartTLS()
	t.Cleanup(func() {
		clusters.CloseClientConnections()
		clusters.Close()
	})
	ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: clusters.Certificate().Raw})
	for i := 1; i <= sites; i++ {
		name := fmt.Sprint("site", i)
		f.addCluster(name, &rest.Config{Host: clusters.URL, BearerToken: name, TLSClientConfig: rest.TLSClientConfig{CAData: ca}})
	}
	return f
}

func (f *fixture) addCluster(name string, config *rest.Config) {
	must(name, sandbox.WriteKubeconfig(filepath.Join(f.config.KubeconfigDir, name+".yaml"), name, config))(f)
}

// start keeps the dashboard's address for the next start.
func (f *fixture) start() *fixture {
	ctx, cancel := context.WithCancel(f.Context())
	s := must(server.Start(ctx, f.config))(f)
	_, f.config.HTTP.Listen, _ = strings.Cut(s.URL(), "://")
	f.Server, f.env["MCSYNC_SERVER"], f.stop = s, s.Addr(), func() {
		cancel()
		must(s, s.Wait())(f)
	}
	f.Cleanup(f.stop)
	return f
}

func (f *fixture) write(path, text string) { must(path, os.WriteFile(path, []byte(text), 0o600))(f) }

// guard writes an access file with a token for each grant, and has the command line be an admin.
func (f *fixture) guard(grants map[string]auth.Grant, more string) (tokens map[string]string) {
	admin, text := auth.NewToken("admin", auth.Grant{Role: auth.Admin})
	tokens = map[string]string{"admin": admin}
	for name, grant := range grants {
		token, entry := auth.NewToken(name, grant)
		tokens[name], text = token, text+entry
	}
	f.env["MCSYNC_TOKEN"], f.config.Access.AccessFile = admin, filepath.Join(f.TempDir(), "access.yaml")
	f.write(f.config.Access.AccessFile, "subjects:\n"+text+more)
	f.config.Access.AuditLog = filepath.Join(f.TempDir(), "audit")
	return tokens
}

// audited waits for an entry about a method, with these parts, in the audit log of a guarded server.
func (f *fixture) audited(method string, parts ...string) {
	f.Helper()
	parts = append(parts, "/"+method+`"`)
	te.Eventually(f, fmt.Sprintf("an audit entry with %s", parts), func() error {
		log := string(must(os.ReadFile(f.config.Access.AuditLog))(f))
		for entry := range strings.Lines(log) {
			if !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(entry, part) }) {
				return nil
			}
		}
		return errors.New("the log is:\n" + log)
	})
}

func (f *fixture) mcsync(wantStatus int, args ...string) string {
	f.Helper()
	var out strings.Builder
	p := cli.Process{Args: args, Getenv: func(name string) string { return f.env[name] }, Stdout: &out, Stderr: &out, After: time.After}
	if status := cli.Run(f.Context(), p); status != wantStatus {
		f.Fatalf("mcsync %s exited with %d, want %d:\n%s", args, status, wantStatus, &out)
	}
	return out.String()
}

// apply applies an app file, given from its name on, and the manifests that it names.
func (f *fixture) apply(wantStatus int, appFile string, manifests map[string]string) {
	f.Helper()
	dir := f.TempDir()
	f.write(filepath.Join(dir, "app.yaml"), "apiVersion: mcsync/v1\nkind: CompositeApp\nname: "+appFile)
	for name, text := range manifests {
		f.write(filepath.Join(dir, name), text)
	}
	f.mcsync(wantStatus, "apply", "--timeout", "90s", "-f", filepath.Join(dir, "app.yaml"))
}

// settings applies one ConfigMap as the app "web".
func (f *fixture) settings(name, clusters string) {
	f.Helper()
	f.apply(0, name+"\napps: [{name: web, clusters: ["+clusters+"], manifests: [a.yaml]}]", map[string]string{"a.yaml": te.ConfigMap(name, "1")})
}
