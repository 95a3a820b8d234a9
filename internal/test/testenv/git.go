package testenv

import (
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/mcsync/mcsync/internal/sandbox"
)

// Repository is a real one, on the branch main. Its methods are for the test's own goroutine.
type Repository struct {
	tb  testing.TB
	git string
	Dir string
	// Listings and Fetches count the requests that it has answered over HTTP.
	Listings, Fetches atomic.Int64
}

// NewRepository makes one that has no commit.
func NewRepository(tb testing.TB) *Repository {
	tb.Helper()
	r := &Repository{tb: tb, git: fromSystem(tb, "git", "git"), Dir: tb.TempDir()}
	r.Git("init", "--initial-branch", "main")
	return r
}

// Git runs a command in it, without the user's configuration, and returns what that prints.
func (r *Repository) Git(args ...string) string {
	r.tb.Helper()
	cmd := exec.CommandContext(r.tb.Context(), r.git, append([]string{"-c", "user.name=A Test", "-c", "user.email=test@example.com", "-c", "gc.auto=0"}, args...)...)
	cmd.Dir, cmd.Env = r.Dir, []string{"GIT_CONFIG_NOSYSTEM=1", "PATH=" + os.Getenv("PATH")}
	return strings.TrimSpace(output(r.tb, cmd))
}

func output(tb testing.TB, cmd *exec.Cmd) string {
	tb.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		tb.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return string(out)
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Commit writes some files and commits all that has changed. It deletes a file whose content is empty, and makes a link of one that begins with "->".
func (r *Repository) Commit(message string, files map[string]string) (id string) {
	r.tb.Helper()
	for name, content := range files {
		path := filepath.Join(r.Dir, name)
		check(r.tb, os.RemoveAll(path))
		check(r.tb, os.MkdirAll(filepath.Dir(path), 0o700))
		if target, isLink := strings.CutPrefix(content, "->"); isLink {
			check(r.tb, os.Symlink(target, path))
		} else if content != "" {
			check(r.tb, os.WriteFile(path, []byte(content), 0o600))
		}
	}
	r.Git("add", "--all")
	r.Git("commit", "--allow-empty", "--message", message)
	return r.Git("rev-parse", "HEAD")
}

// RepositoryPath is the path of a repository's URL over HTTP.
const RepositoryPath = "/team/shop.git"

// Handler is git's own HTTP backend.
func (r *Repository) Handler() http.Handler {
	r.tb.Helper()
	backend, err := sandbox.GitHandler(r.tb.Context(), r.Dir, RepositoryPath)
	check(r.tb, err)
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		switch {
		case !strings.HasPrefix(req.URL.Path, RepositoryPath+"/"):
			http.NotFound(w, req)
			return
		case req.Method == http.MethodPost:
			r.Fetches.Add(1)
		default:
			r.Listings.Add(1)
		}
		backend.ServeHTTP(w, req)
	})
}

// Serve returns the repository's URL, with no TLS and no login.
func (r *Repository) Serve() string {
	r.tb.Helper()
	server := httptest.NewServer(r.Handler())
	r.tb.Cleanup(server.Close)
	return server.URL + RepositoryPath
}

// ServeTLS returns a URL that needs a token, and the certificate to trust.
func (r *Repository) ServeTLS(token string) (url, ca string) {
	r.tb.Helper()
	backend := r.Handler()
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if _, password, _ := req.BasicAuth(); password != token {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		backend.ServeHTTP(w, req)
	}))
	r.tb.Cleanup(server.Close)
	return server.URL + RepositoryPath, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
}

// SSHServer is OpenSSH's, for the user who runs the test.
type SSHServer struct {
	Port int
	// Key is a private one that it lets in. HostKeys are its public ones, by type: rsa, ecdsa and ed25519.
	Key      string
	HostKeys map[string]string
}

// KnownHosts is the line for one of its keys.
func (s SSHServer) KnownHosts(keyType string) string {
	return fmt.Sprintf("[127.0.0.1]:%d %s", s.Port, s.HostKeys[keyType])
}

// SSHKey returns the path of a new private key. The public one is beside it, with .pub added.
func SSHKey(tb testing.TB, keyType string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), keyType)
	args := []string{"-q", "-N", "", "-t", keyType, "-f", path}
	if keyType == "rsa" {
		args = append(args, "-b", "2048")
	}
	output(tb, exec.CommandContext(tb.Context(), fromSystem(tb, "ssh-keygen", "openssh-server"), args...))
	return path
}

// NewSSHServer starts an sshd for each connection to a loopback port, until the test ends. It runs only git-upload-pack, in the folder home.
func NewSSHServer(tb testing.TB, home string) SSHServer {
	tb.Helper()
	sshd, client := fromSystem(tb, "sshd", "openssh-server"), SSHKey(tb, "ed25519")
	read := func(path string) string {
		content, err := os.ReadFile(path)
		check(tb, err)
		return string(content)
	}
	if os.Geteuid() == 0 {
		check(tb, os.MkdirAll("/run/sshd", 0o755)) // As root it will not start without that.
	}
	s := SSHServer{Key: read(client), HostKeys: map[string]string{}}
	args := []string{
		"-i", "-e", "-f", os.DevNull, "-o", "AuthorizedKeysFile " + client + ".pub", "-o", "StrictModes no", "-o", "PasswordAuthentication no", "-o", "KbdInteractiveAuthentication no",
		"-o", fmt.Sprintf(`ForceCommand cd %q && exec %q shell -c "$SSH_ORIGINAL_COMMAND"`, home, fromSystem(tb, "git", "git")),
	}
	for _, keyType := range []string{"rsa", "ecdsa", "ed25519"} {
		path := SSHKey(tb, keyType)
		s.HostKeys[keyType], args = read(path+".pub"), append(args, "-h", path)
	}
	listener, err := listen(tb.Context(), "127.0.0.1:0")
	check(tb, err)
	var running sync.WaitGroup
	tb.Cleanup(func() {
		_ = listener.Close()
		running.Wait()
	})
	running.Go(func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			socket, _ := conn.(*net.TCPConn).File()
			_ = conn.Close() // The file is a copy.
			running.Go(func() {
				defer socket.Close()
				cmd := exec.CommandContext(tb.Context(), sshd, args...)
				cmd.Stdin, cmd.Stdout = socket, socket
				_ = cmd.Run() // The client reports a failure.
			})
		}
	})
	s.Port = listener.Addr().(*net.TCPAddr).Port
	return s
}
