package e2e

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/user"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/server/auth"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/rsync"
)

const hookSecret = "the-secret-of-the-hook"

func fileWith(tb testing.TB, content string) string {
	path := filepath.Join(tb.TempDir(), "file")
	must(0, os.WriteFile(path, []byte(content), 0o600))(tb)
	return path
}

// callHook calls a server as GitHub does after a push, and returns the status.
func callHook(tb testing.TB, p *process, source string) int {
	const body = `{"after": "0000000000000000000000000000000000000000"}`
	mac := hmac.New(sha256.New, []byte(hookSecret))
	mac.Write([]byte(body))
	req := must(http.NewRequestWithContext(tb.Context(), http.MethodPost, p.url+"/hooks/"+source, strings.NewReader(body)))(tb)
	req.Header.Set("X-Hub-Signature-256", "sha256="+hex.EncodeToString(mac.Sum(nil)))
	resp, err := http.DefaultClient.Do(req)
	must(0, err)(tb)
	defer resp.Body.Close()
	return resp.StatusCode
}

// listener is a webhook's receiver. It keeps each notice once, by its id.
type listener struct {
	mu      sync.Mutex
	notices []rsync.Notice
	// file is a notify file that names it.
	file string
}

func newListener(t *testing.T) *listener {
	l := &listener{}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var n rsync.Notice
		_ = json.NewDecoder(r.Body).Decode(&n) // One with no kind fails the test.
		l.mu.Lock()
		defer l.mu.Unlock()
		if !slices.ContainsFunc(l.notices, func(earlier rsync.Notice) bool { return earlier.ID == n.ID }) {
			l.notices = append(l.notices, n)
		}
	}))
	t.Cleanup(server.Close)
	l.file = fileWith(t, fmt.Sprintf("receivers: [{name: chat, type: webhook, url: %q, secretFile: %q}]", server.URL, fileWith(t, "secret")))
	return l
}

// hears waits for a notice of a kind about a commit.
func (l *listener) hears(t *testing.T, kind, commit string) {
	t.Helper()
	te.Eventually(t, "the notice "+kind, func() error {
		l.mu.Lock()
		defer l.mu.Unlock()
		if !slices.ContainsFunc(l.notices, func(n rsync.Notice) bool { return string(n.Kind) == kind && n.Commit == commit }) {
			return fmt.Errorf("there are %+v", l.notices)
		}
		return nil
	})
}

func (l *listener) kinds() (text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, n := range l.notices {
		text += fmt.Sprint(n.Kind, n.Revision, " ")
	}
	return text
}

func (e *example) restart(more ...string) {
	e.kill()
	e.flags = append(e.flags, more...)
	e.process = serve(e.T, e.flags...)
}

// This follows docs/git.md, over SSH and with an encrypted Secret.
func TestTheGitGuide(t *testing.T) {
	t.Parallel()
	age, repo, heard := te.NewAge(t), te.NewRepository(t), newListener(t)
	e := newExample(t, "canary", "c1", "c2", "c3")
	e.restart("--notify-file", heard.file)
	appFile := strings.Replace(string(must(os.ReadFile(e.file))(t)), "[web.yaml]", "[web.yaml, secret.yaml]", 1)
	release := func(version string) string {
		commit := repo.Commit("Release "+version, map[string]string{"deploy/app.yaml": strings.Replace(appFile, "default: v1", "default: "+version, 1)})
		if status := callHook(t, e.process, "canary"); status != http.StatusAccepted {
			t.Fatalf("the webhook got %d", status)
		}
		return commit
	}
	allRun := func(version string) {
		t.Helper()
		for cluster := range e.kubes {
			e.has(cluster, "Deployment.apps", "web", podSpec, "example.com/web:"+version)
			e.has(cluster, "Secret", "login", "data.key", base64.StdEncoding.EncodeToString([]byte("hunter2-in-git")))
		}
	}
	secret := "{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {key: hunter2-in-git}}"
	first := repo.Commit("Deploy the web", map[string]string{
		"deploy/app.yaml": appFile, "deploy/web.yaml": string(must(os.ReadFile(filepath.Join(filepath.Dir(e.file), "web.yaml")))(t)), "deploy/secret.yaml": age.Encrypt("a.yaml", secret),
	})
	sshd := te.NewSSHServer(t, repo.Dir)
	e.says(e.mcsync("notify", "test"), "chat: delivered")
	e.says(e.mcsync("source", "add", "canary", "--git", fmt.Sprintf("ssh://%s@127.0.0.1:%d%s", must(user.Current())(t).Username, sshd.Port, repo.Dir),
		"--path", "deploy/app.yaml", "-n", e.namespace, "--interval", "1h", "--wait", "ready", "--webhook-secret-file", fileWith(t, hookSecret+"\n"),
		"--ssh-key-file", fileWith(t, strings.ReplaceAll(sshd.Key, "\n", "\r\n")), "--known-hosts-file", fileWith(t, sshd.KnownHosts("rsa")), "--sops-key-file", fileWith(t, age.Key),
	), "Commit "+first[:8]+" is revision 1")
	allRun("v1")
	heard.hears(t, "Ready", first)
	e.says(e.exits(2, e.with("apply")...), "mcsync source suspend canary")
	if status := callHook(t, e.process, "another"); status != http.StatusUnauthorized {
		t.Errorf("the webhook of a source that does not exist got %d", status)
	}
	e.sent("c2")

	bad := release("broken")
	e.comesToHave("c1", "Deployment.apps", "web", podSpec, "example.com/web:broken")
	e.restart()
	heard.hears(t, "RolledBack", bad)
	e.comesToSay("Instantiated", "source", "list")

	// This server dies before it has seen the commit, which only encrypts a file again.
	e.kill()
	unrelated := repo.Commit("Encrypt it again", map[string]string{"deploy/secret.yaml": age.Encrypt("a.yaml", secret)})
	e.restart()
	e.comesToSay(`"tried": "`+unrelated, "source", "status", "canary", "-o", "json")
	e.says(e.mcsync("source", "status", "canary"), "Held", "revision 3")
	e.comesToSay("Ready", "status", "canary")
	allRun("v1")
	e.wasSent("c2", "")

	fix := release("v2")
	heard.hears(t, "Ready", fix)
	allRun("v2")
	e.says(e.mcsync("history", "canary"), "A Test       "+bad[:8]+"  Release broken", "rollback to 1  (automatic)", fix[:8]+"  Release v2")
	// Whether the rollback was seen to be Ready before the fix replaced it depends on the machine.
	if got := strings.Replace(heard.kinds(), "Ready3 ", "", 1); got != "Test0 Ready1 RolledBack2 Ready4 " {
		t.Errorf("the notices were %s", got)
	}

	appFile = strings.Replace(appFile, "[web.yaml, secret.yaml]", "[web.yaml, other.yaml]", 1)
	repo.Commit("Break it", map[string]string{"deploy/app.yaml": appFile})
	e.says(e.exits(1, "source", "sync", "canary"), "Failed (Invalid)", "deploy/other.yaml: no such file")
	allRun("v2")

	all := fmt.Sprint(heard.notices, e.mcsync("events", "canary"), e.mcsync("source", "status", "canary", "-o", "yaml"))
	for _, pair := range must(e.etcdClient().Get(t.Context(), "/", clientv3.WithPrefix()))(t).Kvs {
		all += string(pair.Value)
	}
	for _, secret := range []string{"hunter2", base64.StdEncoding.EncodeToString([]byte("hunter2-in-git")), "AGE-SECRET", "PRIVATE KEY", hookSecret} {
		if strings.Contains(all, secret) {
			t.Errorf("%s shows in etcd, a notice or a status", secret)
		}
	}
}

func TestAnArtifactIsAppliedAndFollowed(t *testing.T) {
	t.Parallel()
	e, url := newExample(t, "fleet", "c1", "c2"), "oci://"+te.Registry(t, "", "")+"/apps/shop"
	push := func(tag string, manifests ...string) string {
		return strings.TrimSpace(run(t, te.Binary(t), "push", "-f", fileWith(t, strings.Join(manifests, "\n---\n")), url+":"+tag))
	}
	byDigest := push("1.0.0", te.ConfigMap("a", "one"), te.ConfigMap("b", "one"), te.ConfigMap("c", "one"))
	place := []string{"--clusters", "c1,c2", "-n", e.namespace}
	e.mcsync(append([]string{"apply", "-f", byDigest, "--name", "shop"}, place...)...)
	e.has("c2", "ConfigMap", "a", "data.key", "one")

	e.says(e.mcsync(append([]string{"source", "add", "shop", "--oci", url, "--ref", "^1", "--interval", "1s", "--wait", "ready"}, place...)...), "is revision 1 of shop already")
	push("2.0.0", te.ConfigMap("a", "too far"))
	_, digest, _ := strings.Cut(push("1.1.0", te.ConfigMap("a", "two")), "@")
	e.comesToSay("AwaitingConfirmation", "source", "list")
	e.says(e.exits(3, "source", "sync", "shop"), "2 of the 3 objects", "--commit "+digest[:19])
	e.mcsync("source", "confirm", "shop", "--commit", digest[:19])
	e.has("c2", "ConfigMap", "a", "data.key", "two")

	// An app file, with its chart and its kustomization.
	run(t, te.Binary(t), "push", "-f", e.file, url+":fleet")
	e.mcsync("cluster", "label", "c1", "tier=edge")
	if got, want := e.mcsync("render", "-f", url+":fleet", "-n", e.namespace), e.mcsync(e.with("render")...); got != want {
		t.Errorf("the artifact renders as\n%s\nand its files as\n%s", got, want)
	}
}

func TestASourceHasNoMoreRightsThanWhoeverAddedIt(t *testing.T) {
	t.Parallel()
	g := newGuard(t, map[string]auth.Grant{
		"ci": {Role: auth.Deployer, Applications: []string{"shop"}, Clusters: []string{"c1"}}, "viewer": {Role: auth.Viewer, Applications: []string{"other"}}, "admin": {Role: auth.Admin},
	})
	e, repo, moved := newExample(t, "", "c1", "c2"), te.NewRepository(t), te.NewRepository(t)
	on := func(clusters, value string) map[string]string {
		return map[string]string{
			"app.yaml": "{apiVersion: mcsync/v1, kind: CompositeApp, name: another, apps: [{name: web, clusters: [" + clusters + "], manifests: [a.yaml]}]}", "a.yaml": te.ConfigMap("a", value),
		}
	}
	first := repo.Commit("One", on("c1", "one"))
	moved.Commit("Another history", on("c1", "moved"))
	url, ca := repo.ServeTLS("the-token")
	e.restart(g.flags("--source-hosts", strings.Split(url, "/")[2])...)
	add := func(subject, name, url string, more ...string) []string {
		return g.as(subject, append([]string{"source", "add", name, "--git", url, "--path", "app.yaml", "-n", e.namespace, "--interval", "1s"}, more...)...)
	}
	login, elsewhere := []string{"--repo-token-file", fileWith(t, "the-token\r\n"), "--repo-ca-file", fileWith(t, ca)}, moved.Serve()
	e.says(e.exits(2, add("ci", "other", url, login...)...), "ci lacks the role deployer")
	e.says(e.exits(2, add("ci", "shop", elsewhere)...), "no admin has named the host")
	e.says(e.exits(2, add("ci", "shop", url, "--allow-host", "example.com")...), "only an admin")
	e.mcsync(add("ci", "shop", url, login...)...)
	g.audited(`"call":"source"`, `"subject":"ci"`, `"application":"shop"`, "commit "+first)
	e.says(e.exits(2, g.as("viewer", "source", "status", "shop")...), "viewer lacks the role")
	e.says(e.exits(0, g.as("viewer", "source", "list")...), "No sources")

	repo.Commit("Reach further", on("c1, c2", "two"))
	e.comesToSay(`ci lacks the role deployer for application "shop" on cluster "c2"`, g.as("ci", "source", "status", "shop")...)
	e.wasSent("c2", "")

	access := filepath.Join(g.dir, "access.yaml")
	must(0, os.WriteFile(access, []byte(strings.Replace(string(must(os.ReadFile(access))(t)), `name: "ci"`, `name: "renamed"`, 1)), 0o600))(t)
	e.comesToSay("no longer in the access file", g.as("admin", "source", "status", "shop")...)
	e.has("c1", "ConfigMap", "a", "data.key", "one")

	e.mcsync(add("admin", "shop", elsewhere, "--replace")...)
	e.has("c1", "ConfigMap", "a", "data.key", "moved")
	if log := must(os.ReadFile(filepath.Join(g.dir, "audit")))(t); strings.Contains(string(log), "the-token") {
		t.Error("the audit log has the token")
	}
}
