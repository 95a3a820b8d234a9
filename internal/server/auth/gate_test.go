package auth

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sirupsen/logrus"
	logtest "github.com/sirupsen/logrus/hooks/test"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/mcsync/mcsync/internal/server/auth/authtest"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// stub is a store in which every ref is a name, and a service that does nothing.
type stub struct {
	v1.UnimplementedContextServiceServer
	changes chan struct{}
}

func (stub) Guard(ctx context.Context, _ *Call) context.Context { return ctx }

func (stub) Find(ctx context.Context, ref string) error {
	_, err := CallOf(ctx).AllowName(ref)
	return err
}

func (stub) Apply(context.Context, *v1.ApplyRequest) (*v1.ApplyResponse, error) {
	return nil, status.Error(codes.InvalidArgument, "bad manifest: hunter2")
}

func (stub) List(context.Context, *v1.ListRequest) (*v1.ListResponse, error) {
	return &v1.ListResponse{}, nil
}

func (s stub) WatchStatus(_ *v1.WatchStatusRequest, stream grpc.ServerStreamingServer[v1.WatchStatusResponse]) error {
	for {
		if err := stream.Send(&v1.WatchStatusResponse{}); err != nil {
			return err
		}
		select {
		case <-s.changes:
		case <-stream.Context().Done():
			return nil
		}
	}
}

type fixture struct {
	*testing.T
	stub
	gate    *Gate
	address string
	logged  *logtest.Hook
}

func serve(t *testing.T, config Config) *fixture {
	log, logged := logtest.NewNullLogger()
	listener := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))
	f := &fixture{t, stub{changes: make(chan struct{})}, must(Open(config, log)), listener.Addr().String(), logged}
	options := append(f.gate.Options(), grpc.Creds(f.gate.Transport()), grpc.MaxRecvMsgSize(1000))
	rpc := grpc.NewServer(append(options, f.gate.Authorize(f.stub)...)...)
	v1.RegisterContextServiceServer(rpc, f.stub)
	f.gate.RegisterHealth(rpc, health.NewServer())
	go func() { _ = rpc.Serve(listener) }()
	t.Cleanup(rpc.Stop)
	return f
}

func (f *fixture) dial(c Client) *grpc.ClientConn {
	conn := must(grpc.NewClient("passthrough:///"+f.address, must(c.DialOptions(f.address))...))
	f.Cleanup(func() { _ = conn.Close() })
	return conn
}

func (f *fixture) list(c Client) error {
	_, err := v1.NewContextServiceClient(f.dial(c)).List(f.Context(), &v1.ListRequest{})
	return err
}

func (f *fixture) replace(path, text string) {
	write(f.T, path, text)
	f.gate.poll()
	f.gate.poll()
}

func (f *fixture) expect(err error, code codes.Code, text string) {
	f.Helper()
	if status.Code(err) != code || !strings.Contains(status.Convert(err).Message(), text) {
		f.Errorf("got %v, want %s with %q", err, code, text)
	}
}

func content(path string) string { return string(must(os.ReadFile(path))) }

// A rule whose request is not understood would shut out every limited grant.
func TestEveryRuleUnderstandsItsRequest(t *testing.T) {
	for method, rule := range rules {
		if rule.scope == open || rule.scope == anything {
			continue
		}
		d := must(protoregistry.GlobalFiles.FindDescriptorByName(protoreflect.FullName(strings.ReplaceAll(method[1:], "/", "."))))
		request := must(protoregistry.GlobalTypes.FindMessageByName(d.(protoreflect.MethodDescriptor).Input().FullName()))
		if _, scope := targetOf(request.New().Interface()); scope != rule.scope {
			t.Errorf("%s: its request has scope %d, and its rule %d", method, scope, rule.scope)
		}
	}
}

func TestTokensAndTheAuditLog(t *testing.T) {
	token, entry := NewToken("ci", Grant{Role: Deployer, Applications: []string{"shop"}})
	audit := filepath.Join(t.TempDir(), "audit")
	f := serve(t, Config{AccessFile: write(t, "", "subjects:\n"+entry), AuditLog: audit})
	conn := f.dial(Client{Token: token})
	apply := func(conn *grpc.ClientConn, name string) error {
		_, err := v1.NewContextServiceClient(conn).Apply(t.Context(), &v1.ApplyRequest{Name: name})
		return err
	}
	// Had it been read, it would be refused for its size.
	large := strings.Repeat("x", 2<<20)
	f.expect(apply(f.dial(Client{}), large), codes.Unauthenticated, "neither a token nor")
	f.expect(f.list(Client{Token: "hunter2"}), codes.Unauthenticated, "the token is not in")
	f.expect(apply(conn, "bank"), codes.PermissionDenied, `ci lacks the role deployer for application "bank"`)
	f.expect(apply(conn, "shop"), codes.InvalidArgument, "bad manifest")
	f.expect(conn.Invoke(t.Context(), "/new.Service/Call", &v1.ListRequest{}, &v1.ListResponse{}), codes.PermissionDenied, "no rule")
	f.expect(f.list(Client{Token: token}), codes.OK, "")
	probe := must(healthpb.NewHealthClient(f.dial(Client{})).Check(t.Context(), &healthpb.HealthCheckRequest{Service: large}))
	if probe.GetStatus() != healthpb.HealthCheckResponse_SERVING {
		t.Errorf("health is %v", probe)
	}

	var got []string
	for line := range strings.Lines(content(audit)) {
		var e map[string]string
		if err := json.Unmarshal([]byte(line), &e); err != nil || !strings.HasPrefix(e["from"], "127.0.0.1:") || e["time"] == "" {
			t.Errorf("%s: %v", line, err)
		}
		got = append(got, strings.Join([]string{e["subject"], filepath.Base(e["call"]), e["application"], e["decision"], e["outcome"]}, "|"))
	}
	want := "|Apply||denied|Unauthenticated |List||denied|Unauthenticated ci|Apply|bank|denied|PermissionDenied " +
		"ci|Apply|shop|allowed|InvalidArgument ci|Call||denied|PermissionDenied"
	if text := content(audit); strings.Join(got, " ") != want || strings.Contains(text, token) || strings.Contains(text, "hunter2") {
		t.Errorf("the audit log has:\n%s", text)
	}
	if mode := must(os.Stat(audit)).Mode(); mode != 0o600 {
		t.Errorf("its mode is %v", mode)
	}
}

func TestTheAuditLogHasACallsOptions(t *testing.T) {
	for want, request := range map[string]any{
		"force":              &v1.UninstallRequest{Force: true},
		"to 3":               &v1.RollbackRequest{To: 3},
		"a=1,tier=edge,old-": &v1.LabelClusterRequest{Set: map[string]string{"tier": "edge", "a": "1"}, Remove: []string{"old"}},
		"replace,a=1":        &v1.AddClusterRequest{Replace: true, Labels: map[string]string{"a": "1"}, Kubeconfig: []byte("hunter2")},
		"prune-clusters,take-over": &v1.BundleServiceApplyRequest{Part: &v1.BundleServiceApplyRequest_Header{Header: &v1.ApplyHeader{
			PruneClusters: true, Bundle: &v1.Bundle{TakeOver: true, Params: map[string]string{"password": "hunter2"}},
		}}},
	} {
		log, logged := logtest.NewNullLogger()
		c := &Call{}
		c.target, _ = targetOf(request)
		(&auditLog{log: log}).record(c, allowed, nil)
		if got := logged.LastEntry().Data["options"]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheAccessFileIsReloaded(t *testing.T) {
	token, entry := NewToken("ada", Grant{Role: Viewer})
	file := write(t, "", "subjects:\n"+entry)
	f := serve(t, Config{AccessFile: file})
	stream := must(v1.NewContextServiceClient(f.dial(Client{Token: token})).WatchStatus(t.Context(), &v1.WatchStatusRequest{Context: "shop"}))
	must(stream.Recv())

	f.replace(file, "subjects:\n- who: ada")
	if e := f.logged.LastEntry(); e.Level != logrus.ErrorLevel || !strings.Contains(must(e.String()), "line 2") {
		t.Errorf("the log has %v", e)
	}
	f.expect(f.list(Client{Token: token}), codes.OK, "")

	write(t, file, "subjects: []")
	f.gate.poll()
	f.expect(f.list(Client{Token: token}), codes.OK, "") // It may be half written.
	f.gate.poll()
	f.expect(f.list(Client{Token: token}), codes.Unauthenticated, "")
	f.changes <- struct{}{}
	_, err := stream.Recv()
	f.expect(err, codes.Unauthenticated, "")
}

func TestTLSAndItsReloading(t *testing.T) {
	old, next := authtest.NewAuthority(t), authtest.NewAuthority(t)
	config := Config{ClientCAFile: write(t, "", content(old.File)), AccessFile: write(t, "", "subjects: [{name: ada, certificate: ada, grants: [{role: viewer}]}]")}
	config.CertFile, config.KeyFile = old.Issue("server")
	f := serve(t, config)
	as := func(name string, issuer, trusted *authtest.Authority) (c Client) {
		c.CAFile = trusted.File
		c.CertFile, c.KeyFile = issuer.Issue(name)
		return c
	}
	mismatch := func(f *fixture, c Client, want string) {
		t.Helper()
		if err := f.list(c); status.Code(err) != codes.Unavailable || !strings.Contains(c.Mismatch(err.Error()), want) {
			t.Errorf("got %v, want advice with %q", err, want)
		}
	}
	f.expect(f.list(as("ada", old, old)), codes.OK, "")
	f.expect(f.list(as("bob", old, old)), codes.Unauthenticated, `certificate of "bob"`)
	f.expect(f.list(Client{CAFile: old.File}), codes.Unauthenticated, "neither")
	mismatch(f, Client{}, "--tls")
	mismatch(f, as("ada", old, next), "unknown authority")
	mismatch(f, as("ada", next, old), "client certificate")
	mismatch(serve(t, Config{}), Client{CAFile: old.File}, "does not speak TLS")
	mismatch(serve(t, Config{CertFile: config.CertFile, KeyFile: config.KeyFile, ClientCAFile: old.File}), Client{CAFile: old.File}, "client certificate")

	cert, key := next.Issue("server")
	f.replace(config.CertFile, content(cert))
	f.replace(config.ClientCAFile, "broken")
	f.expect(f.list(as("ada", old, old)), codes.OK, "")
	f.replace(config.KeyFile, content(key))
	f.replace(config.ClientCAFile, content(next.File))
	f.expect(f.list(as("ada", next, next)), codes.OK, "")
	mismatch(f, as("ada", old, next), "client certificate")
}

func TestACertificateExpiresOnAnOpenConnection(t *testing.T) {
	policy := must(ParsePolicy([]byte("subjects: [{name: ada, certificate: ada, grants: [{role: viewer}]}]")))
	synctest.Test(t, func(t *testing.T) {
		leaf := &x509.Certificate{Subject: pkix.Name{CommonName: "ada"}, NotAfter: time.Now().Add(2 * time.Hour)}
		issuer := &x509.Certificate{NotAfter: time.Now().Add(time.Hour)}
		verified := credentials.TLSInfo{State: tls.ConnectionState{VerifiedChains: [][]*x509.Certificate{{leaf, issuer}}}}
		connection := peer.NewContext(t.Context(), &peer.Peer{Addr: &net.TCPAddr{}, AuthInfo: verified})
		for _, want := range []codes.Code{codes.OK, codes.Unauthenticated} {
			if _, err := policy.identify(proofOf(connection, nil)); status.Code(err) != want {
				t.Errorf("got %v, want %s", err, want)
			}
			time.Sleep(61 * time.Minute)
		}
	})
}

func TestALimitRefusesAndRecovers(t *testing.T) {
	f := serve(t, Config{Limits: Limits{Watches: 1}})
	client := v1.NewContextServiceClient(f.dial(Client{}))
	watch := func(ctx context.Context) error {
		stream, err := client.WatchStatus(ctx, &v1.WatchStatusRequest{})
		if err == nil {
			_, err = stream.Recv()
		}
		return err
	}
	first, leave := context.WithCancel(t.Context())
	f.expect(watch(first), codes.OK, "")
	f.expect(watch(t.Context()), codes.ResourceExhausted, "limit of 1 watches at once")
	f.expect(f.list(Client{}), codes.OK, "")
	leave()
	for deadline := time.Now().Add(time.Minute); watch(t.Context()) != nil; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the slot was not given back")
		}
	}
}

func TestAnswersLoseOtherClusters(t *testing.T) {
	subject := &Subject{Grants: []Grant{{Role: Viewer, Applications: []string{"shop"}, Clusters: []string{"east"}}}}
	c := &Call{rule: look, subject: subject, target: target{name: "shop"}}
	events := &v1.EventsResponse{Events: []*v1.Event{{}, {Cluster: "west"}, {Cluster: "east"}}}
	plans := &v1.GetPlansResponse{Report: &v1.PlanReport{Executions: []*v1.Execution{{Clusters: []string{"west"}}, {Clusters: []string{"east", "west"}}}}}
	clusters := &v1.ListClustersResponse{Clusters: []*v1.Cluster{{Name: "east", Applications: []string{"bank", "shop"}}}}
	c.filter(events)
	c.filter(plans)
	c.filter(clusters)
	got := events.String() + plans.String() + clusters.String()
	if strings.Contains(got, "west") || strings.Contains(got, "bank") || strings.Count(got, "east") != 3 || !strings.Contains(got, "shop") || len(events.GetEvents()) != 2 {
		t.Error(got)
	}
}
