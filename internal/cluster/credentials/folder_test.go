package credentials_test

import (
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kube"
)

// fixture is a folder of kubeconfigs, for a server that accepts the token "good".
type fixture struct {
	*testing.T
	*kube.Folder
	dir, url string
}

func newFixture(t *testing.T) fixture {
	server := httptest.NewTLSServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer good" {
			rw.WriteHeader(http.StatusUnauthorized)
		}
	}))
	t.Cleanup(server.Close)
	dir := filepath.Join(t.TempDir(), "clusters")
	f := fixture{t, kube.NewFolder(dir, time.Minute), dir, server.URL}
	t.Cleanup(f.Close)
	f.write("files/ca.crt", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})))
	return f
}

func (f fixture) write(name, content string) {
	f.Helper()
	path := filepath.Join(f.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		f.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		f.Fatal(err)
	}
}

// kubeconfig has one context and no current one, and names its CA by a relative path.
func (f fixture) kubeconfig(user string) string {
	return fmt.Sprintf(`clusters: [{name: c, cluster: {server: %q, certificate-authority: files/ca.crt}}]
users: [{name: u, user: {%s}}]
contexts: [{name: x, context: {cluster: c, user: u}}]
`, f.url, user)
}

// reach checks why a cluster cannot be reached or, with no reason, that it can.
func (f fixture) reach(name string, reason ac.Reason, says string) cluster.Conn {
	f.Helper()
	conn, err := f.Connect(cluster.Target{Name: name})
	if err == nil {
		err = conn.Ping(f.Context())
	}
	got := &cluster.Fault{}
	if err != nil {
		got = cluster.AsFault(err)
	}
	if got.Reason != reason || !strings.Contains(got.Message, says) || strings.Contains(got.Message, "hunter2") {
		f.Errorf("%q: got %s %q, want %s %q", name, got.Reason, got.Message, reason, says)
	}
	return conn
}

func TestFolderNamesClustersAfterFiles(t *testing.T) {
	f := newFixture(t)
	for _, file := range []string{"a.yaml", "b.kubeconfig", "edge+paris", "twice", "twice.yaml", "files.yaml", "c.json"} {
		f.write(file, f.kubeconfig("token: good"))
	}
	for _, name := range []string{"a", "b", "edge+paris", "files"} {
		f.reach(name, "", "")
	}
	f.reach("twice", ac.ReasonBadCredentials, "both twice.yaml and twice")
	f.reach("c", ac.ReasonUnknownCluster, "add c.yaml")

	f.Folder = kube.NewFolder("", time.Minute)
	f.reach("a", ac.ReasonUnknownCluster, "--kubeconfig-dir")
}

func TestFolderTakesNoPathForAName(t *testing.T) {
	f := newFixture(t)
	for _, file := range []string{"../outside.yaml", "../clusters.yaml", "files/inner.yaml", ".hidden.yaml", ".yaml", "a.yaml"} {
		f.write(file, f.kubeconfig("token: good"))
	}
	for _, name := range []string{"../outside", "files/inner", "files/../a", "./a", "a/", "/a", "/", ".hidden", "", ".", "..", "a\x00", filepath.Join(f.dir, "a")} {
		f.reach(name, ac.ReasonUnknownCluster, "")
	}
}

func TestFolderKeepsAConnectionUntilItsCredentialsChange(t *testing.T) {
	f := newFixture(t)
	f.write("a.yaml", f.kubeconfig("token: good"))
	first := f.reach("a", "", "")
	if f.reach("a", "", "") != first {
		t.Error("the connection should be shared")
	}

	f.write("files/token", "expired")
	f.write("a.yaml", f.kubeconfig("tokenFile: files/token"))
	f.reach("a", ac.ReasonUnauthorized, "")
	f.write("files/token", "good")
	f.reach("a", "", "")

	if err := os.Remove(filepath.Join(f.dir, "a.yaml")); err != nil {
		t.Fatal(err)
	}
	f.reach("a", ac.ReasonUnknownCluster, "")
}

func TestFolderQuotesNothingFromABadKubeconfig(t *testing.T) {
	f := newFixture(t)
	for i, tt := range []struct{ content, says string }{
		{"users: {hunter2: [", "not a kubeconfig"},
		{"", "current-context"},
		{f.kubeconfig("token: hunter2") + "current-context: hunter2", "current-context"},
		{f.kubeconfig("tokenFile: hunter2"), "a file that cannot be read"},
		{f.kubeconfig("auth-provider: {name: hunter2}"), "auth provider"},
	} {
		f.write(fmt.Sprint(i, ".yaml"), tt.content)
		f.reach(fmt.Sprint(i), ac.ReasonBadCredentials, tt.says)
	}
}

func TestFolderListsOnlyKubeconfigs(t *testing.T) {
	f := newFixture(t)
	for _, file := range []string{"a.yaml", "a.yaml~", "a.yaml.bak", "b.kubeconfig", "edge+paris", "twice", "twice.yaml", ".hidden.yaml", "files/linked"} {
		f.write(file, f.kubeconfig("token: good"))
	}
	f.write("broken.yaml", "{")
	f.write("token", "good")
	f.write("README.md", "# Our clusters")
	for link, target := range map[string]string{"mounted.yaml": "files/linked", "dangling.yaml": "nowhere"} {
		if err := os.Symlink(target, filepath.Join(f.dir, link)); err != nil {
			t.Fatal(err)
		}
	}
	for range 2 {
		if names, err := f.Names(); err != nil || strings.Join(names, " ") != "a b broken edge+paris mounted twice" {
			t.Errorf("got %v, %v", names, err)
		}
		f.write("edge+paris", "") // as while it is rewritten
	}
}
