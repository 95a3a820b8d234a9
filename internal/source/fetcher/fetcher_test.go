package fetcher_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/user"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/source/fetcher"
	"github.com/mcsync/mcsync/internal/source/git"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

type files = map[string]string

func configMap(value string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {value: %q}}\n", value)
}

// A visit is one source's poll, with real servers and a real child process.
type visit struct {
	gitops.Spec
	limits fetcher.Limits
	charts map[string]string
}

func plain(url, path string) visit {
	return visit{Spec: gitops.Spec{Name: "shop", Remote: gitops.Remote{URL: url}, Path: path, Settings: gitops.Settings{Clusters: []string{"c1"}}}}
}

func withAppFile(url, path string) visit {
	return visit{Spec: gitops.Spec{Name: "shop", Remote: gitops.Remote{URL: url}, Path: path}}
}

func (v visit) at(ref string) visit {
	v.Ref = ref
	return v
}

func (v visit) open(t *testing.T) (gitops.Spec, gitops.Hosts, *fetcher.Fetcher) {
	t.Helper()
	spec, err := v.Normalised()
	if err != nil {
		t.Fatal(err)
	}
	address, _ := gitops.ParseAddress(spec.URL)
	hosts := append(gitops.Hosts{address.Host()}, spec.Hosts...)
	// The race detector's own memory is no part of the limit, but a busy machine's slowness would be.
	if v.limits.Resolve == 0 {
		v.limits.Resolve = 2 * time.Minute
	}
	f := fetcher.New(spec.Remote, hosts, v.limits)
	t.Cleanup(func() {
		if err := f.Close(); err != nil {
			t.Error(err)
		}
	})
	return spec, hosts, f
}

func (v visit) run(t *testing.T) (commit string, _ fetcher.Packed, _ *gitops.Problem) {
	t.Helper()
	spec, hosts, f := v.open(t)
	found, problem := f.Resolve(t.Context(), []string{spec.Ref})
	if problem != nil {
		return "", fetcher.Packed{}, problem
	}
	seen := found[spec.Ref]
	if seen.Problem != nil {
		return "", fetcher.Packed{}, seen.Problem
	}
	if problem := f.Fetch(t.Context(), []gitops.Resolved{seen.Resolved})[seen.Commit]; problem != nil {
		return seen.Commit, fetcher.Packed{}, problem
	}
	packed, problem := f.Pack(t.Context(), fetcher.Job{Spec: spec, Commit: seen.Commit, Hosts: hosts, Charts: v.charts})
	return seen.Commit, packed, problem
}

func textOf(p fetcher.Packed) (text string) {
	for _, content := range p.Bundle.Files {
		text += string(content)
	}
	return text
}

// gives checks the commit, unless that is empty, and that the bundle has a text.
func (v visit) gives(t *testing.T, commit, text string) fetcher.Packed {
	t.Helper()
	got, packed, problem := v.run(t)
	if problem != nil {
		t.Fatalf("ref %q, path %q: %s: %v", v.Ref, v.Path, problem.Reason, problem)
	}
	if commit != "" && got != commit || !strings.Contains(textOf(packed), text) {
		t.Errorf("ref %q gives %s, and should give %s with %q:\n%s", v.Ref, got, commit, text, textOf(packed))
	}
	return packed
}

func (v visit) fails(t *testing.T, reason gitops.Reason, text string) {
	t.Helper()
	_, _, problem := v.run(t)
	wantProblem(t, v.Path, problem, reason, text)
}

func wantProblem(t *testing.T, about string, problem *gitops.Problem, reason gitops.Reason, text string) {
	t.Helper()
	if problem == nil {
		t.Fatalf("%s: there is no problem, and there should be %s with %q", about, reason, text)
	}
	if problem.Reason != reason || !strings.Contains(problem.Message, text) || strings.Contains(problem.Message, "mcsync-source-") {
		t.Errorf("%s: the problem is %s: %v\nand should be %s with %q", about, problem.Reason, problem, reason, text)
	}
}

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func TestRefs(t *testing.T) {
	t.Parallel()
	repo := testenv.NewRepository(t)
	v := plain(repo.Serve(), "web")
	v.fails(t, gitops.RefNotFound, "no commit yet")

	first := repo.Commit("Add the web\n\nWith a body.", files{"web/a.yaml": configMap("one")})
	repo.Git("tag", "--annotate", "--message", "release", "v1.2.0")
	second := repo.Commit("Change it", files{"web/a.yaml": configMap("two")})
	repo.Git("tag", "v1.10.0")
	repo.Git("checkout", "-b", "trunk")
	third := repo.Commit("Move on", files{"web/a.yaml": configMap("three")})
	repo.Git("tag", "v2.0.0")

	v.gives(t, third, "three") // HEAD is not main.
	v.at("main").gives(t, second, "two")
	v.at("^1").gives(t, second, "two")
	if got := v.at("v1.2.0").gives(t, first, "one").Commit; got != (git.Commit{Author: "A Test", Subject: "Add the web"}) {
		t.Errorf("the commit is %+v", got)
	}

	repo.Git("tag", "--force", "--annotate", "--message", "moved", "v1.2.0", third)
	v.at("v1.2.0").gives(t, third, "three")

	repo.Git("reset", "--hard", first)
	forced := repo.Commit("Rewrite history", files{"web/a.yaml": configMap("forced")})
	v.gives(t, forced, "forced")

	repo.Git("tag", "trunk", second)
	v.at("trunk").fails(t, gitops.AmbiguousRef, "refs/heads/trunk or --ref refs/tags/trunk")
	v.at("refs/heads/trunk").gives(t, forced, "forced")
}

// git gives a commit that no ref points to only if it is told that it may.
func TestAPinnedCommit(t *testing.T) {
	t.Parallel()
	repo := testenv.NewRepository(t)
	first := repo.Commit("One", files{"a.yaml": configMap("one")})
	repo.Commit("Two", files{"a.yaml": configMap("two")})
	v, absent := plain(repo.Serve(), "a.yaml"), strings.Repeat("1", 40)
	v.at(first).gives(t, first, "one")
	v.at(absent).fails(t, gitops.RefNotFound, "is not a commit")

	repo.Git("config", "uploadpack.allowAnySHA1InWant", "true")
	_, _, f := v.open(t)
	found, _ := f.Resolve(t.Context(), []string{first, absent})
	if failures := f.Fetch(t.Context(), []gitops.Resolved{found[absent].Resolved, found[first].Resolved}); failures[absent] == nil || failures[first] != nil {
		t.Errorf("only the absent commit should fail: %v", failures)
	}
	if packed, problem := f.Pack(t.Context(), fetcher.Job{Spec: v.Spec, Commit: first}); problem != nil || !strings.Contains(textOf(packed), "one") {
		t.Errorf("the other commit gives %v", problem)
	}
}

func TestHTTPS(t *testing.T) {
	t.Parallel()
	repo := testenv.NewRepository(t)
	commit := repo.Commit("One", files{"a.yaml": configMap("one")})
	url, ca := repo.ServeTLS("the-token")
	v := plain(url, "a.yaml")
	v.fails(t, gitops.Untrusted, "--repo-ca-file")
	v.CA = ca
	v.fails(t, gitops.Unauthorized, "token")
	v.Login.Password = "the-token"
	v.gives(t, commit, "one")
	v.URL += "-other"
	v.fails(t, gitops.NotFound, "no such repository")
}

func TestARepositoryThatHasMoved(t *testing.T) {
	t.Parallel()
	repo := testenv.NewRepository(t)
	commit, backend := repo.Commit("One", files{"a.yaml": configMap("one")}), repo.Handler()
	moved := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("the token has followed the redirect to another host")
		}
		backend.ServeHTTP(w, r)
	})
	v := plain(serve(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, moved.URL+r.URL.RequestURI(), http.StatusMovedPermanently)
	}).URL+testenv.RepositoryPath, "a.yaml")
	v.Login.Password = "the-token"
	v.fails(t, gitops.HostNotAllowed, moved.Listener.Addr().String())
	if n := repo.Listings.Load(); n != 0 {
		t.Errorf("a host that nobody has named got %d requests", n)
	}
	v.Hosts = gitops.Hosts{moved.Listener.Addr().String()}
	v.gives(t, commit, "one")
}

func TestAHostThatNeedsMultiAck(t *testing.T) {
	t.Parallel()
	repo := testenv.NewRepository(t)
	commit, backend := repo.Commit("One", files{"a.yaml": configMap("one")}), repo.Handler()
	azure := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.Body = io.NopCloser(bytes.NewReader(body)); r.Method == http.MethodPost && !bytes.Contains(body, []byte("multi_ack")) {
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		backend.ServeHTTP(w, r)
	})
	plain(azure.URL+testenv.RepositoryPath, "a.yaml").gives(t, commit, "one")
}

func TestWhatIsNoGitServer(t *testing.T) {
	t.Parallel()
	for status, want := range map[int]gitops.Problem{
		http.StatusOK:         {Reason: gitops.NotFound, Message: "not a Git server"},
		http.StatusBadGateway: {Reason: gitops.Unreachable, Message: "status 502"},
	} {
		server := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(status)
			fmt.Fprint(w, "<html>a private page</html>")
		})
		_, _, problem := plain(server.URL+"/x", ".").run(t)
		if wantProblem(t, server.URL, problem, want.Reason, want.Message); strings.Contains(problem.Message, "private") {
			t.Errorf("the page shows in %q", problem)
		}
	}
}

func TestSSH(t *testing.T) {
	t.Parallel()
	repo := testenv.NewRepository(t)
	commit, server := repo.Commit("One", files{"a.yaml": configMap("one")}), testenv.NewSSHServer(t, repo.Dir)
	me, err := user.Current()
	if err != nil {
		t.Fatal(err)
	}
	v := plain(fmt.Sprintf("ssh://%s@127.0.0.1:%d%s", me.Username, server.Port, repo.Dir), "a.yaml")
	v.SSHKey = server.Key
	for keyType := range server.HostKeys {
		v.KnownHosts = server.KnownHosts(keyType)
		v.gives(t, commit, "one")
	}

	other, err := os.ReadFile(testenv.SSHKey(t, "ed25519"))
	if err != nil {
		t.Fatal(err)
	}
	stranger := v
	stranger.SSHKey = string(other)
	stranger.fails(t, gitops.Unauthorized, "refused the SSH key")

	missing := v
	missing.URL += "/nothing"
	missing.fails(t, gitops.NotFound, "no such repository")

	v.KnownHosts = "127.0.0.1 " + server.HostKeys["ed25519"]
	v.fails(t, gitops.Untrusted, fmt.Sprintf("no key for [127.0.0.1]:%d", server.Port))

	server.HostKeys = testenv.NewSSHServer(t, repo.Dir).HostKeys
	v.KnownHosts = server.KnownHosts("ed25519")
	v.fails(t, gitops.Untrusted, "is not the one in the known hosts")
}

func TestAHostThatHangs(t *testing.T) {
	t.Parallel()
	// The kernel completes each connection, and nothing ever reads it.
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	server := testenv.NewSSHServer(t, t.TempDir())
	server.Port = listener.Addr().(*net.TCPAddr).Port
	overSSH := plain("ssh://"+listener.Addr().String()+"/x", ".")
	overSSH.SSHKey, overSSH.KnownHosts = server.Key, server.KnownHosts("ed25519")
	for _, v := range []visit{overSSH, plain("http://"+listener.Addr().String()+"/x", ".")} {
		v.limits.Resolve = 300 * time.Millisecond
		v.fails(t, gitops.Unreachable, "has not answered within 300ms")
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	repo := testenv.NewRepository(t)
	repo.Commit("Compressible", files{"a.yaml": configMap("one"), "b": "b", "zeros": strings.Repeat("0", 3<<20)})
	v := plain(repo.Serve(), "a.yaml")
	v.limits.Disk = git.Limits{Files: 2}
	v.fails(t, gitops.TooLarge, "limit of 2 files")
	v.limits.Disk = git.Limits{Bytes: 1 << 20}
	v.fails(t, gitops.TooLarge, "files take more than the limit of 1 MiB")

	noise := make([]byte, 2<<20)
	_, _ = rand.Read(noise)
	repo.Commit("Noise", files{"zeros": "0" + string(noise)})
	v.fails(t, gitops.TooLarge, "the fetch is past the limit of 1 MiB")

	repo.Commit("More than the memory", files{"zeros": "", "big/kustomization.yaml": "resources: [a.yaml]", "big/a.yaml": strings.Repeat(" ", 96<<20)})
	v.limits, v.Path = fetcher.Limits{Memory: 64 << 20}, "big"
	v.fails(t, gitops.TooLarge, "more memory than the limit of 64 MiB")
}

func TestNothingIsLeftOnDisk(t *testing.T) {
	repo := testenv.NewRepository(t)
	commit, temp := repo.Commit("One", files{"a.yaml": configMap("one")}), t.TempDir()
	v := plain(repo.Serve(), "a.yaml")
	t.Setenv("TMPDIR", temp)
	t.Run("poll", func(t *testing.T) {
		v.gives(t, commit, "one")
		if found, _ := filepath.Glob(filepath.Join(temp, "*", "checkout", "a.yaml")); len(found) != 1 {
			t.Errorf("the checkout is not in %s", temp)
		}
	})
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}
