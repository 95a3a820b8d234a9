package etcd_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"path"
	"sync/atomic"
	"testing"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/store/kv"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const shortTTL, longTTL = 3 * time.Second, time.Hour

// user is a client with a login, and one watch that stays open.
type user struct {
	*testing.T
	*clientv3.Client
	// ctx makes a call that hangs fail.
	ctx      context.Context
	etcd     *te.SecuredEtcd
	logins   atomic.Int64
	lease    clientv3.LeaseID
	watched  string
	oldWatch func() ([]*clientv3.Event, error, bool)
}

func logIn(t *testing.T, server *te.SecuredEtcd) *user {
	u, config := &user{T: t, etcd: server}, server.Config()
	config.DialOptions = []grpc.DialOption{grpc.WithChainUnaryInterceptor(u.countLogins)}
	u.begin(mustDial(t, config))
	return u
}

func (u *user) countLogins(ctx context.Context, method string, req, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	if path.Base(method) == "Authenticate" {
		u.logins.Add(1)
	}
	return invoke(ctx, method, req, reply, conn, options...)
}

func (u *user) begin(client *clientv3.Client) {
	ctx, cancel := context.WithTimeout(u.Context(), 90*time.Second)
	u.Cleanup(cancel)
	u.Client, u.ctx = client, ctx
	lease, err := u.Grant(ctx, 600)
	u.must("grant a lease", err)
	u.lease = lease.ID
	u.watched = fmt.Sprint("/mcsync/watched/", lease.ID)
	next, stop := iter.Pull2(kv.Watch(ctx, u, u.watched, lease.Revision))
	u.Cleanup(stop)
	u.oldWatch = next
	u.must("watch", u.followOldWatch())
}

func (u *user) must(what string, err error) {
	u.Helper()
	if err != nil {
		u.Fatalf("%s: %v", what, err)
	}
}

// followOldWatch has root make a change, which must be the only one that the watch gives next.
func (u *user) followOldWatch() error {
	put, err := u.etcd.Root.Put(u.ctx, u.watched, "")
	if err != nil {
		return err
	}
	events, err, _ := u.oldWatch()
	if err == nil && (len(events) != 1 || events[0].Kv.ModRevision != put.Header.Revision) {
		return fmt.Errorf("the watch gave %v, want revision %d", events, put.Header.Revision)
	}
	return err
}

// calls are the kinds of call that carry a token.
func (u *user) calls() map[string]func() error {
	return map[string]func() error{
		"new watch": func() error { return kv.TryWatch(u.ctx, u, "/context/", clientv3.WithPrefix()) },
		"read": func() error {
			_, err := u.Get(u.ctx, u.watched)
			return err
		},
		"transaction": func() error {
			_, err := kv.Write(u.ctx, u, []clientv3.Cmp{kv.Exists(u.watched)}, nil, clientv3.OpPut("/mcsync/leased", "", clientv3.WithLease(u.lease)))
			return err
		},
		"renewal": func() error {
			_, err := u.KeepAliveOnce(u.ctx, u.lease)
			return err
		},
	}
}

// Each kind of call has a client of its own, so that it is the first to meet the bad token.
func TestEveryCallOutlivesItsToken(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		ttl        time.Duration
		invalidate func(*testing.T, *te.SecuredEtcd)
	}{
		"it expires":          {shortTTL, func(_ *testing.T, e *te.SecuredEtcd) { e.AwaitExpiry() }},
		"etcd restarts":       {longTTL, func(_ *testing.T, e *te.SecuredEtcd) { e.Restart() }},
		"the password is set": {longTTL, func(_ *testing.T, e *te.SecuredEtcd) { e.SetPassword(te.EtcdPassword) }},
		"a role changes":      {longTTL, func(_ *testing.T, e *te.SecuredEtcd) { e.Permit("/other/", clientv3.PermRead) }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			te.ForEachEtcd(t, c.ttl, func(t *testing.T, server *te.SecuredEtcd) {
				users := map[string]*user{}
				for call := range new(user).calls() {
					users[call] = logIn(t, server)
				}
				// The second time, the bad token is one that replaced another.
				for range 2 {
					c.invalidate(t, server)
					for call, u := range users {
						u.must(call, u.calls()[call]())
						u.must("the old watch, after a "+call, u.followOldWatch())
					}
				}
			})
		})
	}
}

// aloneOnEachEtcd is for a test whose new watch must meet the stream of its old one. A refusal
// in any other test of the process would move the new watch to another stream beforehand.
func aloneOnEachEtcd(t *testing.T, test func(*testing.T, *te.SecuredEtcd)) {
	for _, setup := range te.EtcdSetups(longTTL) {
		t.Run(setup.String(), func(t *testing.T) { test(t, te.Secured(t, setup)) })
	}
}

func TestCallsShareOneLogin(t *testing.T) {
	aloneOnEachEtcd(t, func(t *testing.T, server *te.SecuredEtcd) {
		u := logIn(t, server)
		server.SetPassword(te.EtcdPassword)
		var all errgroup.Group
		for range 100 {
			for _, call := range u.calls() {
				all.Go(call)
			}
		}
		u.must("calls at once", all.Wait())
		for range 5 {
			for name, call := range u.calls() {
				u.must(name, call())
			}
		}
		u.must("the old watch", u.followOldWatch())
		if got := u.logins.Load(); got != 2 {
			t.Errorf("it logged in %d times, want once for each of two tokens", got)
		}

		_, err := u.Revoke(u.ctx, u.lease)
		u.must("revoke", err)
		if err := u.calls()["renewal"](); !errors.Is(err, rpctypes.ErrLeaseNotFound) {
			t.Errorf("renewing a revoked lease: got %v, want %v", err, rpctypes.ErrLeaseNotFound)
		}
	})
}

func TestAWrongPasswordIsNotTriedForEveryCall(t *testing.T) {
	t.Parallel()
	te.ForEachEtcd(t, longTTL, func(t *testing.T, server *te.SecuredEtcd) {
		u, began := logIn(t, server), time.Now()
		server.SetPassword("barley")
		for range 20 {
			for _, name := range []string{"read", "new watch"} {
				if err := u.calls()[name](); !kv.IsDenied(err) {
					t.Fatalf("a %s gave %v", name, err)
				}
			}
		}
		if got, most := u.logins.Load(), 2+int64(time.Since(began)/(3*time.Second)); got > most {
			t.Errorf("it logged in %d times, want at most %d", got, most)
		}
		server.SetPassword(te.EtcdPassword)
		te.Eventually(t, "the password to be tried again", u.calls()["new watch"])
	})
}

func TestAWatchWithoutPermissionFailsAlone(t *testing.T) {
	aloneOnEachEtcd(t, func(t *testing.T, server *te.SecuredEtcd) {
		u := logIn(t, server)
		if err := kv.TryWatch(u.ctx, u, "/other/"); !kv.IsDenied(err) {
			t.Errorf("the watch gave %v", err)
		}
		u.must("the old watch", u.followOldWatch())
		u.must("a new watch", u.calls()["new watch"]())
	})
}

// A program that embeds rsync or appcontext passes in a client that logs in by itself.
// This test runs alone, for the reason given at aloneOnEachEtcd.
func TestAnotherProgramsClientWatchesAfterItsTokenExpires(t *testing.T) {
	server := te.Secured(t, te.EtcdSetup{Version: te.EmbeddedEtcd, Tokens: te.SimpleTokens, TTL: shortTTL})
	client, err := clientv3.New(clientv3.Config{Endpoints: server.Config().Endpoints, Username: te.EtcdUser, Password: te.EtcdPassword, Logger: zap.NewNop()})
	u := &user{T: t, etcd: server}
	u.must("log in", err)
	t.Cleanup(func() { _ = client.Close() })
	u.begin(client)
	server.AwaitExpiry()
	u.must("a new watch", u.calls()["new watch"]())
	u.must("the old watch", u.followOldWatch())
}
