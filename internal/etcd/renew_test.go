package etcd_test

import (
	"context"
	"errors"
	"net"
	"sync/atomic"
	"testing"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/etcd"
)

func TestRenewalsShareOneLogin(t *testing.T) {
	ctx, endpoint := t.Context(), mustEmbed(t, t.TempDir(), anyPort).Endpoint()
	must := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	admin := mustDial(t, at(endpoint))
	must(admin.UserAdd(ctx, "root", "sesame"))
	must(admin.RoleAdd(ctx, "root"))
	must(admin.UserGrantRole(ctx, "root", "root"))
	must(admin.AuthEnable(ctx))

	var logins atomic.Int64
	var last atomic.Pointer[net.Conn]
	client := mustDial(t, etcd.Config{Endpoints: []string{endpoint}, Username: "root", Password: "sesame", DialOptions: []grpc.DialOption{
		grpc.WithChainUnaryInterceptor(func(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
			if method == "/etcdserverpb.Auth/Authenticate" {
				logins.Add(1)
			}
			return invoke(ctx, method, req, reply, cc, options...)
		}),
		grpc.WithContextDialer(func(ctx context.Context, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
			last.Store(&conn)
			return conn, err
		}),
	}})
	lease, err := client.Grant(ctx, 600)
	must(lease, err)
	logins.Store(0)
	for range 5 {
		attempt, cancel := context.WithCancel(ctx)
		must(client.KeepAliveOnce(attempt, lease.ID))
		cancel()
	}
	if got := logins.Load(); got != 1 {
		t.Errorf("five renewals took %d logins, want 1", got)
	}

	// The read waits for a new connection, and the stream that was kept is on the old one.
	must(nil, (*last.Load()).Close())
	must(client.Get(ctx, "any"))
	must(client.KeepAliveOnce(ctx, lease.ID))

	must(client.Revoke(ctx, lease.ID))
	if _, err := client.KeepAliveOnce(ctx, lease.ID); !errors.Is(err, rpctypes.ErrLeaseNotFound) {
		t.Errorf("renewing a revoked lease: got %v, want %v", err, rpctypes.ErrLeaseNotFound)
	}
}
