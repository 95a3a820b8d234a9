package testenv

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"go.etcd.io/etcd/api/v3/authpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.etcd.io/etcd/server/v3/embed"
	"go.uber.org/zap"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/store/etcd"
)

// The login to a [SecuredEtcd]. The user has one role, of the same name.
const (
	EtcdUser     = "app"
	EtcdPassword = "sesame"
)

// EtcdVersion is one of the two etcd servers that tests can run.
type EtcdVersion string

const (
	// OldestEtcd is the program that `make kube` installs beside etcdctl.
	OldestEtcd EtcdVersion = "3.4"
	// EmbeddedEtcd is the library in go.mod.
	EmbeddedEtcd EtcdVersion = "embedded"
)

// EtcdTokens is a kind of login token.
type EtcdTokens string

const (
	// SimpleTokens expire once they go unused, and are lost when etcd restarts.
	SimpleTokens EtcdTokens = "simple"
	// JWTTokens expire however much they are used, and at any change to a user or a role.
	JWTTokens EtcdTokens = "jwt"
)

// EtcdSetup describes a [SecuredEtcd].
type EtcdSetup struct {
	Version EtcdVersion
	Tokens  EtcdTokens
	// TTL is the life of a token, in whole seconds.
	TTL time.Duration
}

func (s EtcdSetup) String() string { return fmt.Sprint(s.Version, " ", s.Tokens) }

// EtcdSetups has each version of etcd with each kind of token.
func EtcdSetups(ttl time.Duration) []EtcdSetup {
	return []EtcdSetup{
		{OldestEtcd, SimpleTokens, ttl}, {OldestEtcd, JWTTokens, ttl}, {EmbeddedEtcd, SimpleTokens, ttl}, {EmbeddedEtcd, JWTTokens, ttl},
	}
}

// ForEachEtcd runs a parallel subtest on each of [EtcdSetups].
func ForEachEtcd(t *testing.T, ttl time.Duration, test func(*testing.T, *SecuredEtcd)) {
	for _, setup := range EtcdSetups(ttl) {
		t.Run(setup.String(), func(t *testing.T) {
			t.Parallel()
			test(t, Secured(t, setup))
		})
	}
}

// SecuredEtcd is an etcd that belongs to one test, and that asks for a login.
type SecuredEtcd struct {
	EtcdSetup
	// Root is logged in as root.
	Root *clientv3.Client

	tb       testing.TB
	dir      string
	endpoint url.URL
	stop     func()
}

// Secured starts an empty etcd on which [EtcdUser] may read and write /context/ and /mcsync/.
// If its program is missing it skips the test, or fails it when $CI is set.
func Secured(tb testing.TB, setup EtcdSetup) *SecuredEtcd {
	tb.Helper()
	e := &SecuredEtcd{EtcdSetup: setup, tb: tb, dir: tb.TempDir(), stop: func() {}}
	free, err := listen(tb.Context(), "127.0.0.1:0")
	e.must(free, err)
	e.endpoint = url.URL{Scheme: "http", Host: free.Addr().String()}
	e.must(nil, free.Close())
	tb.Cleanup(func() { e.stop() })
	e.start()

	ctx := tb.Context()
	for _, name := range []string{"root", EtcdUser} {
		e.must(e.Root.UserAdd(ctx, name, EtcdPassword))
		e.must(e.Root.RoleAdd(ctx, name))
		e.must(e.Root.UserGrantRole(ctx, name, name))
	}
	e.Permit("/context/", clientv3.PermReadWrite)
	e.Permit("/mcsync/", clientv3.PermReadWrite)
	e.must(e.Root.AuthEnable(ctx))
	return e
}

func (e *SecuredEtcd) must(_ any, err error) {
	e.tb.Helper()
	if err != nil {
		e.tb.Fatal(err)
	}
}

// Config logs in as [EtcdUser].
func (e *SecuredEtcd) Config() etcd.Config {
	return etcd.Config{Endpoints: []string{e.endpoint.String()}, Username: EtcdUser, Password: EtcdPassword}
}

// Permit replaces the user's permission on a prefix.
func (e *SecuredEtcd) Permit(prefix string, access authpb.Permission_Type) {
	e.tb.Helper()
	e.must(e.Root.RoleGrantPermission(e.tb.Context(), EtcdUser, prefix, clientv3.GetPrefixRangeEnd(prefix), clientv3.PermissionType(access)))
}

// SetPassword invalidates all of the user's tokens, even if the password is the same as before.
func (e *SecuredEtcd) SetPassword(password string) {
	e.tb.Helper()
	e.must(e.Root.UserChangePassword(e.tb.Context(), EtcdUser, password))
}

// AwaitExpiry returns once every token has expired that was issued before the call. Simple tokens must go unused meanwhile.
func (e *SecuredEtcd) AwaitExpiry() {
	e.tb.Helper()
	plain, err := clientv3.New(clientv3.Config{Endpoints: e.Config().Endpoints, Logger: zap.NewNop(), MaxUnaryRetries: 1})
	e.must(plain, err)
	defer plain.Close()
	// To ask about a simple token renews it, so each try waits for a whole life with a token of its own.
	wait := e.TTL
	Eventually(e.tb, "a token to expire", func() error {
		issued, err := plain.Authenticate(e.tb.Context(), EtcdUser, EtcdPassword)
		if err != nil {
			return err
		}
		wait += time.Second // etcd looks for expired tokens once a second.
		time.Sleep(wait)
		ctx := metadata.AppendToOutgoingContext(e.tb.Context(), rpctypes.TokenFieldNameGRPC, issued.Token)
		if _, err := plain.Get(ctx, "/mcsync/"); !errors.Is(err, rpctypes.ErrInvalidAuthToken) {
			return fmt.Errorf("a read with it gave %w", err)
		}
		return nil
	})
}

// Restart stops the server, and starts it on the same port and data.
func (e *SecuredEtcd) Restart() {
	e.tb.Helper()
	e.stop()
	e.start()
}

// start returns once the server answers, with a new Root.
func (e *SecuredEtcd) start() {
	e.tb.Helper()
	tokens := string(e.Tokens)
	if e.Tokens == JWTTokens {
		key := filepath.Join(e.dir, "key")
		e.must(nil, os.WriteFile(key, []byte("signs the tokens of one test"), 0o600))
		tokens += fmt.Sprintf(",sign-method=HS256,priv-key=%s,ttl=%v", key, e.TTL)
	}
	if e.Version == OldestEtcd {
		e.startProgram(tokens)
	} else {
		e.startEmbedded(tokens)
	}
	config := e.Config()
	config.Username = "root"
	Eventually(e.tb, "etcd to answer", func() (err error) {
		e.Root, err = etcd.Dial(e.tb.Context(), config)
		return err
	})
	root := e.Root
	e.tb.Cleanup(func() { _ = root.Close() }) // It has nothing to flush.
}

func (e *SecuredEtcd) startProgram(tokens string) {
	e.tb.Helper()
	etcdctl, err := filepath.EvalSymlinks(Tool(e.tb, "etcdctl"))
	e.must(etcdctl, err)
	cmd := exec.CommandContext(context.WithoutCancel(e.tb.Context()), Tool(e.tb, filepath.Join(filepath.Dir(etcdctl), "etcd")),
		"--data-dir", filepath.Join(e.dir, "data"), "--listen-peer-urls", "http://127.0.0.1:0",
		"--listen-client-urls", e.endpoint.String(), "--advertise-client-urls", e.endpoint.String(),
		"--heartbeat-interval", "20", "--election-timeout", "100", "--bcrypt-cost", "4",
		"--auth-token", tokens, "--auth-token-ttl", fmt.Sprint(e.TTL.Seconds()))
	// etcd 3.4 refuses to run on ARM without this.
	cmd.Env = []string{"ETCD_UNSUPPORTED_ARCH=" + runtime.GOARCH}
	cmd.SysProcAttr = sandbox.ChildAttributes()
	e.must(nil, cmd.Start())
	e.stop = func() { _, _ = cmd.Process.Kill(), cmd.Wait() } // They only say that it was killed.
}

func (e *SecuredEtcd) startEmbedded(tokens string) {
	e.tb.Helper()
	config := embed.NewConfig()
	config.Dir, config.UnsafeNoFsync = filepath.Join(e.dir, "data"), true
	config.ListenPeerUrls = nil
	config.ListenClientUrls = []url.URL{e.endpoint}
	config.AdvertiseClientUrls = config.ListenClientUrls
	config.TickMs, config.ElectionMs = 20, 100
	config.BcryptCost = 4
	config.AuthToken, config.AuthTokenTTL = tokens, uint(e.TTL.Seconds())
	config.ZapLoggerBuilder = embed.NewZapLoggerBuilder(zap.NewNop())
	serving := make(chan *grpc.Server, 1)
	config.ServiceRegister = func(s *grpc.Server) { serving <- s }
	var server *embed.Etcd
	// Another process may have borrowed the port meanwhile.
	Eventually(e.tb, "etcd to start", func() (err error) {
		server, err = embed.StartEtcd(config)
		return err
	})
	rpc := <-serving
	e.stop = sync.OnceFunc(func() {
		rpc.Stop() // etcd's own graceful stop would wait for the watches.
		server.Close()
	})
}
