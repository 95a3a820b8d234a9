package server_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sirupsen/logrus"
	logtest "github.com/sirupsen/logrus/hooks/test"
	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/proto/installapp"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// loggedIn is a server that logs in to its etcd, and knows no cluster.
type loggedIn struct {
	visited
	secured *te.SecuredEtcd
	conn    *grpc.ClientConn
	log     *logtest.Hook
	// transactions counts those that the server sends. refuse, unless it is nil, picks some to be denied.
	transactions atomic.Int64
	refuse       atomic.Pointer[func(*etcdserverpb.TxnRequest) bool]
}

func startLoggedIn(t *testing.T, secured *te.SecuredEtcd) *loggedIn {
	s := &loggedIn{visited: visited{t: t, client: &http.Client{Transport: &http.Transport{}}}, secured: secured}
	config := server.Config{Listen: "127.0.0.1:0", HTTP: server.HTTPConfig{Listen: "127.0.0.1:0"}, Etcd: secured.Config()}
	config.Etcd.DialOptions = []grpc.DialOption{grpc.WithChainUnaryInterceptor(s.intercept)}
	config.Log, s.log = logtest.NewNullLogger()
	s.Server = must(server.Start(t.Context(), config))(t)
	s.conn = must(grpc.NewClient(s.Addr(), grpc.WithTransportCredentials(insecure.NewCredentials())))(t)
	t.Cleanup(func() {
		s.client.CloseIdleConnections()
		_ = s.conn.Close()
		must(s, s.Wait())(t)
	})
	s.becomes(http.StatusOK, "ok")
	return s
}

func (s *loggedIn) intercept(ctx context.Context, method string, req, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	if txn, ok := req.(*etcdserverpb.TxnRequest); ok {
		s.transactions.Add(1)
		if refuse := s.refuse.Load(); refuse != nil && (*refuse)(txn) {
			return rpctypes.ErrGRPCPermissionDenied
		}
	}
	return invoke(ctx, method, req, reply, conn, options...)
}

// becomes waits for an answer from /readyz, with which gRPC's health service must agree.
func (s *loggedIn) becomes(code int, text string) {
	s.t.Helper()
	te.Eventually(s.t, fmt.Sprintf("/readyz to answer %d with %q", code, text), func() error {
		if got, body := s.get("/readyz"); got != code || !strings.Contains(body, text) {
			return fmt.Errorf("it answers %d: %s", got, body)
		}
		return nil
	})
	health := must(healthpb.NewHealthClient(s.conn).Check(s.t.Context(), &healthpb.HealthCheckRequest{}))(s.t).GetStatus()
	if (health == healthpb.HealthCheckResponse_SERVING) != (code == http.StatusOK) {
		s.t.Errorf("/readyz answers %d, and the health service %s", code, health)
	}
}

// logged counts the log's warnings that have the text in their message or their error.
func (s *loggedIn) logged(text string) (lines int) {
	for _, entry := range s.log.AllEntries() {
		if entry.Level == logrus.WarnLevel && strings.Contains(fmt.Sprint(entry.Message, entry.Data[logrus.ErrorKey]), text) {
			lines++
		}
	}
	return lines
}

func (s *loggedIn) awaitCount(what string, count func() int, want int) {
	s.t.Helper()
	te.Eventually(s.t, what, func() error {
		if got := count(); got < want {
			return fmt.Errorf("%d of %d", got, want)
		}
		return nil
	})
}

// awaitTransactions lets the server send etcd so many more.
func (s *loggedIn) awaitTransactions(more int) {
	s.t.Helper()
	sent := func() int { return int(s.transactions.Load()) }
	s.awaitCount("the server's transactions", sent, sent()+more)
}

func (s *loggedIn) wantLosses(want int) {
	s.t.Helper()
	if _, body := s.get("/metrics"); !strings.Contains(body, fmt.Sprintf("\nmcsync_lease_losses_total %d\n", want)) {
		s.t.Errorf("it did not cease to be ready exactly %d times", want)
	}
}

// install writes an empty context as an orchestrator does, and asks for it to be installed.
func (s *loggedIn) install(id ac.ID) error {
	must(ac.NewStore(s.secured.Root).Create(s.t.Context(), &ac.Tree{ID: id}))(s.t)
	_, err := installapp.NewInstallappClient(s.conn).InstallApp(s.t.Context(), &installapp.InstallAppRequest{AppContext: string(id)})
	return err
}

// awaitInstalled follows the status through the server, which takes a new watch of etcd.
func (s *loggedIn) awaitInstalled(id ac.ID) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), 90*time.Second)
	defer cancel()
	stream := must(v1.NewContextServiceClient(s.conn).WatchStatus(ctx, &v1.WatchStatusRequest{Context: string(id)}))(s.t)
	for must(stream.Recv())(s.t).GetContext().GetStatus().GetState() != v1.State_STATE_INSTANTIATED {
		continue
	}
}

func (s *loggedIn) installs(id ac.ID) {
	s.t.Helper()
	must(id, s.install(id))(s.t)
	s.awaitInstalled(id)
}

func TestRunsStartAfterTheLoginTokenHasGone(t *testing.T) {
	t.Parallel()
	te.ForEachEtcd(t, 3*time.Second, func(t *testing.T, secured *te.SecuredEtcd) {
		s := startLoggedIn(t, secured)
		secured.AwaitExpiry()
		s.installs("1")
		// The server's own reads may have kept a simple token from expiring.
		secured.SetPassword(te.EtcdPassword)
		s.installs("2")
		s.wantLosses(0)
		if n := s.logged("interrupted"); n > 0 {
			t.Errorf("%d duties were interrupted", n)
		}

		secured.Restart()
		// A slow restart costs the lease, and that ends status streams. So this part polls.
		installed := func(id string) func() error {
			return func() error {
				resp, err := v1.NewContextServiceClient(s.conn).GetStatus(t.Context(), &v1.GetStatusRequest{Context: id})
				if state := resp.GetContext().GetStatus().GetState(); err == nil && state != v1.State_STATE_INSTANTIATED {
					return fmt.Errorf("it is %s", state)
				}
				return err
			}
		}
		te.Eventually(t, "the server to reach etcd", installed("2"))
		must(0, s.install("3"))(t)
		te.Eventually(t, "the run after the restart", installed("3"))
	})
}

func TestAServerThatEtcdRefusesIsNotReady(t *testing.T) {
	t.Parallel()
	te.ForEachEtcd(t, time.Hour, func(t *testing.T, secured *te.SecuredEtcd) {
		s, ctx, root := startLoggedIn(t, secured), t.Context(), secured.Root
		for i, fault := range []struct {
			cause       string
			begin, mend func()
		}{
			{"authentication failed", func() { secured.SetPassword("barley") }, func() { secured.SetPassword(te.EtcdPassword) }},
			{"authentication failed", func() { must(root.UserDelete(ctx, te.EtcdUser))(t) }, func() {
				must(root.UserAdd(ctx, te.EtcdUser, te.EtcdPassword))(t)
				must(root.UserGrantRole(ctx, te.EtcdUser, te.EtcdUser))(t)
			}},
			{"permission denied", func() {
				must(root.RoleRevokePermission(ctx, te.EtcdUser, "/context/", "/context0"))(t)
			}, func() { secured.Permit("/context/", clientv3.PermReadWrite) }},
			// No read shows this one, so it takes a request that fails.
			{"permission denied", func() {
				secured.Permit("/context/", clientv3.PermRead)
				expect(t, s.install("refused"), codes.Unavailable, "permission denied")
			}, func() { secured.Permit("/context/", clientv3.PermReadWrite) }},
		} {
			s.log.Reset()
			fault.begin()
			s.becomes(http.StatusServiceUnavailable, "until etcd accepts this server's login")
			s.awaitCount("the cause in the log", func() int { return s.logged(fault.cause) }, 1)
			if fault.cause == "permission denied" {
				// Each try to start again takes at most two, and none may make it ready.
				s.awaitTransactions(4)
			}
			fault.mend()
			s.becomes(http.StatusOK, "ok")
			s.wantLosses(i + 1)
		}
		s.installs("1")
	})
}

func TestOneLineagesTroubleLeavesTheServerReady(t *testing.T) {
	t.Parallel()
	s := startLoggedIn(t, te.Secured(t, te.EtcdSetup{Version: te.EmbeddedEtcd, Tokens: te.SimpleTokens, TTL: time.Hour}))
	var checks atomic.Int64
	endsTheRun := func(txn *etcdserverpb.TxnRequest) bool {
		return slices.ContainsFunc(txn.GetSuccess(), func(op *etcdserverpb.RequestOp) bool {
			if string(op.GetRequestPut().GetKey()) == "/context/" {
				checks.Add(1)
			}
			return string(op.GetRequestDeleteRange().GetKey()) == "/mcsync/work/1/request"
		})
	}
	s.refuse.Store(&endsTheRun)
	must(0, s.install("1"))(t)
	s.awaitCount("the server to check its permissions twice", func() int { return int(checks.Load()) }, 2)
	s.installs("2")
	s.refuse.Store(nil)
	s.awaitInstalled("1")
	s.wantLosses(0)
}

func TestAServerThatCannotClaimInAMigratedStoreIsNotReady(t *testing.T) {
	t.Parallel()
	v := startVisited(t, server.Config{})
	te.Eventually(t, "readiness", func() error { return v.answers(http.StatusOK, "/readyz") })
	old := must(v.etcd.Client.Put(t.Context(), "/mcsync/format", `{"Version":4}`, clientv3.WithPrevKV()))(t).PrevKv
	te.Eventually(t, "the change to be seen", func() error { return v.answers(http.StatusServiceUnavailable, "/readyz") })
	if _, body := v.get("/readyz"); !strings.Contains(body, "until it is restarted") {
		t.Errorf("/readyz says %q", body)
	}
	must(v.etcd.Client.Put(t.Context(), "/mcsync/format", string(old.Value)))(t)
	te.Eventually(t, "readiness", func() error { return v.answers(http.StatusOK, "/readyz") })
}

// etcd's log has an entry for every login and every write, even one that changes no key.
func TestAnIdleServerWithALoginWritesNothing(t *testing.T) {
	t.Parallel()
	te.ForEachEtcd(t, time.Hour, func(t *testing.T, secured *te.SecuredEtcd) {
		s := startLoggedIn(t, secured)
		entries := func() uint64 { return must(secured.Root.Status(t.Context(), s.EtcdEndpoints()[0]))(t).RaftIndex }
		te.Eventually(t, "three checks with no write between", func() error {
			before, began := entries(), time.Now()
			s.awaitTransactions(3)
			if time.Since(began) < 3*time.Second {
				return errors.New("those were the reads of the server's start")
			}
			if grown := entries() - before; grown > 0 {
				return fmt.Errorf("etcd's log grew by %d entries", grown)
			}
			return nil
		})
	})
}
