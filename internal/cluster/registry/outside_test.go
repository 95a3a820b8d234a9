package registry

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// shelf is a Lookup that a test fills.
type shelf struct {
	sync.Mutex
	users map[cluster.Target]string
	asked int
	err   error
	hangs bool
}

func kubeconfigWith(user string) []byte {
	return []byte(`{clusters: [{name: c, cluster: {server: "https://cluster.invalid"}}], users: [{name: u, user: {` + user +
		`}}], contexts: [{name: x, context: {cluster: c, user: u}}]}`)
}

func (s *shelf) lookup(ctx context.Context, target cluster.Target) ([]byte, error) {
	s.Lock()
	s.asked++
	user, err, hangs := s.users[target], s.err, s.hangs
	s.Unlock()
	if hangs {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	if err != nil || user == "" {
		return nil, err
	}
	return kubeconfigWith(user), nil
}

func (s *shelf) set(change func()) {
	s.Lock()
	defer s.Unlock()
	change()
}

func TestKubeconfigsFromOutside(t *testing.T) {
	main := cluster.Target{Name: "p+a"}
	red := cluster.Target{Name: "p+a", Account: cluster.Account{Tenant: true, Namespace: "red"}}
	s := &shelf{users: map[cluster.Target]string{main: "token: one"}}
	r := newReplica(t).another(func(c *Config) { c.Lookup, c.AllowExec = s.lookup, []string{"allowed"} })
	defer r.Close()
	connect := func(target cluster.Target) cluster.Conn {
		t.Helper()
		conn, err := r.Connect(target)
		r.must(err)
		return conn
	}
	fails := func(target cluster.Target, reason ac.Reason, text string) {
		t.Helper()
		_, err := r.Connect(target)
		if err == nil {
			t.Fatalf("%+v has a connection", target)
		}
		if f := cluster.AsFault(err); f.Reason != reason || f.Transient != (reason == ac.ReasonUnreachable) || !strings.Contains(f.Message, text) {
			t.Errorf("%+v: got %+v, want %s with %q", target, f, reason, text)
		}
	}
	file := func(target cluster.Target, user string) {
		s.set(func() { s.users[target] = user })
		r.Recheck(target)
	}

	var callers sync.WaitGroup
	for range 50 {
		callers.Go(func() { _, _ = r.Connect(main) })
	}
	callers.Wait()
	first := connect(main)
	s.set(func() {
		if s.asked != 1 {
			t.Errorf("it was looked up %d times", s.asked)
		}
	})
	if r.Recheck(main); connect(main) != first {
		t.Error("an unchanged kubeconfig got a new connection")
	}

	fails(cluster.Target{Name: "p+b"}, ac.ReasonUnknownCluster, "orchestrator")
	r.must(os.WriteFile(filepath.Join(r.config.Dir, "p+own.yaml"), kubeconfigWith("token: own"), 0o600))
	fails(cluster.Target{Name: "p+own", Account: red.Account}, ac.ReasonBadCredentials, `tenant of namespace "red"`)
	fails(red, ac.ReasonBadCredentials, `tenant of namespace "red"`)
	if file(red, "token: one"); connect(red) == first {
		t.Error("a tenant shares the main connection")
	}
	file(red, "tokenFile: token")
	fails(red, ac.ReasonBadCredentials, "names a file")
	const allowed = "exec: {command: allowed, apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never}"
	file(red, allowed)
	fails(red, ac.ReasonBadCredentials, "the server's own identity")
	file(main, allowed)
	connect(main)
	file(main, "exec: {command: plugin, apiVersion: client.authentication.k8s.io/v1}")
	fails(main, ac.ReasonBadCredentials, "--allow-exec")

	file(main, "token: two")
	rotated := connect(main)
	if rotated == first {
		t.Error("a changed kubeconfig kept its connection")
	}

	for _, outage := range []func(){func() { s.err = errors.New("down") }, func() { s.hangs = true }} {
		s.set(outage)
		if r.Recheck(main); connect(main) != rotated {
			t.Error("an outage took the connection")
		}
		connect(cluster.Target{Name: "p+own"})
		r.Recheck(cluster.Target{Name: "p+b"})
		fails(cluster.Target{Name: "p+b"}, ac.ReasonUnreachable, "cannot be looked up")
	}
}

func TestATenantHasSocketsOfItsOwn(t *testing.T) {
	sockets := make(chan string, 2)
	api := httptest.NewTLSServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { sockets <- r.RemoteAddr }))
	defer api.Close()
	r := newReplica(t).another(func(c *Config) {
		c.Lookup = func(context.Context, cluster.Target) ([]byte, error) {
			return fmt.Appendf(nil, `{clusters: [{name: c, cluster: {server: %q, insecure-skip-tls-verify: true}}],
  contexts: [{name: x, context: {cluster: c}}]}`, api.URL), nil
		}
	})
	defer r.Close()
	for _, tenant := range []bool{false, true} {
		conn, err := r.Connect(cluster.Target{Name: "p+a", Account: cluster.Account{Tenant: tenant}})
		r.must(err)
		r.must(conn.Ping(t.Context()))
	}
	if main, tenants := <-sockets, <-sockets; main == tenants {
		t.Errorf("both came from %s", main)
	}
}
