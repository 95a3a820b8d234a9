package etcd_test

import (
	"context"
	"errors"
	"net"
	"net/url"
	"strings"
	"testing"

	"go.etcd.io/etcd/client/pkg/v3/transport"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.etcd.io/etcd/server/v3/embed"
	"go.uber.org/zap"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/store/etcd"
)

func wantUsable(t *testing.T, client *clientv3.Client) {
	t.Helper()
	if _, err := client.Put(t.Context(), "/app/k", "v"); err != nil {
		t.Errorf("put: %v", err)
	}
	// Watches hang on the client's own context, unlike a put.
	if response := <-client.Watch(t.Context(), "/app/k", clientv3.WithRev(1)); len(response.Events) == 0 {
		t.Errorf("watch gave no event: %v", response.Err())
	}
}

func wantDialError(t *testing.T, cfg etcd.Config, part string) {
	t.Helper()
	_, err := etcd.Dial(t.Context(), cfg)
	wantError(t, err, part)
	if err != nil && cfg.Password != "" && strings.Contains(err.Error(), cfg.Password) {
		t.Errorf("error %q shows the password", err)
	}
}

func TestDialNeedsOneLiveEndpoint(t *testing.T) {
	live, dead := mustEmbed(t, t.TempDir(), anyPort), mustEmbed(t, t.TempDir(), anyPort)
	dead.Close()

	wantDialError(t, at(dead.Endpoint()), "connection refused")
	wantUsable(t, mustDial(t, at(dead.Endpoint(), live.Endpoint())))
}

func TestDialEndsWithItsContext(t *testing.T) {
	silent, err := new(net.ListenConfig).Listen(t.Context(), "tcp", anyPort)
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()

	cfg := at("http://" + silent.Addr().String())
	cfg.DialOptions = []grpc.DialOption{grpc.WithContextDialer(func(ctx context.Context, address string) (net.Conn, error) {
		defer cancel()
		return new(net.Dialer).DialContext(ctx, "tcp", address)
	})}
	if _, err := etcd.Dial(ctx, cfg); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestDialLogsIn(t *testing.T) {
	endpoint := mustEmbed(t, t.TempDir(), anyPort).Endpoint()
	ctx, admin := t.Context(), mustDial(t, at(endpoint))
	must := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"root", "app"} {
		must(admin.UserAdd(ctx, name, "sesame"))
		must(admin.RoleAdd(ctx, name))
		must(admin.UserGrantRole(ctx, name, name))
	}
	must(admin.RoleGrantPermission(ctx, "app", "/app/", "/app0", clientv3.PermissionType(clientv3.PermReadWrite)))
	must(admin.AuthEnable(ctx))
	as := func(user, password string) etcd.Config {
		return etcd.Config{Endpoints: []string{endpoint}, Username: user, Password: password}
	}

	wantUsable(t, mustDial(t, as("app", "sesame")))
	wantDialError(t, as("app", "barley"), `log in as "app": etcdserver: authentication failed`)
	wantDialError(t, as("", ""), "requires a login")
	wantDialError(t, as("app", ""), "both a user name and a password")
}

func TestDialTLS(t *testing.T) {
	server, stranger := newIdentity(t), newIdentity(t)
	endpoint := startTLS(t, transport.TLSInfo{CertFile: server.cert, KeyFile: server.key})
	trusting := func(ca string) etcd.Config { return etcd.Config{Endpoints: []string{endpoint}, CAFile: ca} }

	wantUsable(t, mustDial(t, trusting(server.cert)))
	wantDialError(t, trusting(stranger.cert), "certificate signed by unknown authority")
	wantDialError(t, trusting(server.key), "holds no PEM certificate")
	wantDialError(t, trusting(server.cert+".missing"), "no such file")

	plain := trusting(server.cert)
	plain.Endpoints[0] = strings.Replace(endpoint, "https", "http", 1)
	wantDialError(t, plain, "use https://")
}

func TestDialMutualTLS(t *testing.T) {
	server, client, stranger := newIdentity(t), newIdentity(t), newIdentity(t)
	endpoint := startTLS(t, transport.TLSInfo{
		CertFile: server.cert, KeyFile: server.key, TrustedCAFile: client.cert, ClientCertAuth: true,
	})
	as := func(cert, key string) etcd.Config {
		return etcd.Config{Endpoints: []string{endpoint}, CAFile: server.cert, CertFile: cert, KeyFile: key}
	}

	wantUsable(t, mustDial(t, as(client.cert, client.key)))
	wantDialError(t, as("", ""), "client certificate")
	wantDialError(t, as(stranger.cert, stranger.key), "client certificate")
	wantDialError(t, as(client.cert, stranger.key), "private key does not match")
	wantDialError(t, as(client.cert, ""), "both its certificate file and its key file")
}

// startTLS stands for an external etcd: Embed offers no TLS.
func startTLS(t *testing.T, info transport.TLSInfo) (endpoint string) {
	t.Helper()
	cfg := embed.NewConfig()
	cfg.Dir = t.TempDir()
	cfg.ListenPeerUrls = nil
	cfg.ListenClientUrls = []url.URL{{Scheme: "https", Host: anyPort}}
	cfg.AdvertiseClientUrls = cfg.ListenClientUrls
	cfg.ClientTLSInfo = info
	cfg.ZapLoggerBuilder = embed.NewZapLoggerBuilder(zap.NewNop())
	server, err := embed.StartEtcd(cfg)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	<-server.Server.ReadyNotify()
	return "https://" + server.Clients[0].Addr().String()
}
