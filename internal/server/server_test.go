package server_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	logtest "github.com/sirupsen/logrus/hooks/test"
	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/proto/installapp"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// fixture is a server that knows no cluster, so that every resource fails at once.
type fixture struct {
	*testing.T
	v1.ContextServiceClient
	etcd  *te.EtcdServer
	store *ac.Store
	conn  *grpc.ClientConn
	stop  func()
}

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}

func start(t *testing.T) *fixture { return startOn(t, te.Etcd(t)) }

func startOn(t *testing.T, store *te.EtcdServer) *fixture {
	f := &fixture{T: t, etcd: store}
	log, _ := logtest.NewNullLogger()
	ctx, cancel := context.WithCancel(t.Context())
	s := must(server.Start(ctx, server.Config{Listen: "127.0.0.1:0", Etcd: etcd.Config{Endpoints: []string{f.etcd.Endpoint()}}, Log: log}))(t)
	f.conn = must(grpc.NewClient(s.Addr(), grpc.WithTransportCredentials(insecure.NewCredentials())))(t)
	f.ContextServiceClient, f.store = v1.NewContextServiceClient(f.conn), ac.NewStore(f.etcd.Client)
	f.stop = func() {
		cancel()
		must(s, s.Wait())(t)
	}
	t.Cleanup(func() {
		f.stop()
		_ = f.conn.Close()
	})
	return f
}

func (f *fixture) write(id ac.ID, apps ...ac.App) {
	f.Helper()
	must(f.store.Create(f.Context(), &ac.Tree{ID: id, Apps: apps}))(f)
}

// applied applies two apps of three objects to two clusters, and waits for the end.
func (f *fixture) applied(name string) {
	f.Helper()
	file := &v1.File{Name: "all.yaml", Content: []byte(te.ConfigMap("a", "1") + "---\n" + te.ConfigMap("b", "1") + "---\n" + te.Service("c"))}
	req := &v1.ApplyRequest{Name: name}
	for _, app := range []string{"web", "web2"} {
		req.Apps = append(req.Apps, &v1.App{Name: app, Clusters: []string{"east", "west"}, Files: []*v1.File{file}})
	}
	must(f.Apply(f.Context(), req))(f)
	stream := must(f.WatchStatus(f.Context(), &v1.WatchStatusRequest{Context: name}))(f)
	for must(stream.Recv())(f).GetContext().GetStatus().GetState() != v1.State_STATE_FAILED {
		continue
	}
}

func expect(t *testing.T, err error, code codes.Code, text string) {
	t.Helper()
	if status.Code(err) != code || !strings.Contains(status.Convert(err).Message(), text) {
		t.Errorf("got %v, want %s with %q", err, code, text)
	}
}

// byHand is a message of strings, numbered from 1.
func byHand(values ...string) *emptypb.Empty {
	var fields []byte
	for i, value := range values {
		fields = protowire.AppendString(protowire.AppendTag(fields, protowire.Number(i+1), protowire.BytesType), value)
	}
	message := &emptypb.Empty{}
	message.ProtoReflect().SetUnknown(fields)
	return message
}

// The requests are built by hand, so that a change to our .proto files cannot hide a break.
func TestTheOrchestratorsWireFormat(t *testing.T) {
	f := start(t)
	f.write("1")
	f.write("2")
	f.write("4")
	for _, call := range []struct {
		method string
		ids    []string
	}{
		{"/installapp/InstallApp", []string{"1"}},
		{"/updateapp/UpdateApp", []string{"1", "2"}},
		{"/updateapp/RollbackApp", []string{"2", "1"}},
		{"/installapp/UninstallApp", []string{"1"}},
		{"/installapp/ReadAppContext", []string{"4"}},
	} {
		var resp emptypb.Empty
		must(&resp, f.conn.Invoke(t.Context(), call.method, byHand(call.ids...), &resp))(t)
		// Field 1 is the boolean true, and field 2 a string that names the context acted on.
		got := string(resp.ProtoReflect().GetUnknown())
		if !strings.HasPrefix(got, "\x08\x01\x12") || !strings.Contains(got, "context "+call.ids[len(call.ids)-1]) {
			t.Errorf("%s answered %q", call.method, got)
		}
	}

	f.write("3")
	f.collect("3", "web", "edge+paris")
	stream := must(f.conn.NewStream(t.Context(), &grpc.StreamDesc{ServerStreams: true}, "/readyNotify/Alert"))(t)
	must(stream, stream.SendMsg(byHand("dcm", "3")))(t)
	var got emptypb.Empty
	must(stream, stream.RecvMsg(&got))(t)
	if !proto.Equal(&got, byHand("dcm", "rsync", "3", "web", "edge+paris")) {
		t.Errorf("Alert sent %q", got.ProtoReflect().GetUnknown())
	}
	must(&got, f.conn.Invoke(t.Context(), "/readyNotify/Unsubscribe", byHand("dcm", "3"), &got))(t)
	if err := stream.RecvMsg(&got); !errors.Is(err, io.EOF) {
		t.Errorf("after Unsubscribe the stream gave %v", err)
	}
}

func TestBadInputGetsItsCodeAndCause(t *testing.T) {
	f := start(t)
	ctx, orchestrator := t.Context(), installapp.NewInstallappClient(f.conn)
	install := func(id string) error {
		_, err := orchestrator.InstallApp(ctx, &installapp.InstallAppRequest{AppContext: id})
		return err
	}
	f.write("7", ac.App{Name: "web"})
	for _, id := range []string{"404", "", "7/app/web"} {
		expect(t, install(id), codes.NotFound, fmt.Sprintf("%q", id))
	}
	_, err := orchestrator.UninstallApp(ctx, &installapp.UninstallAppRequest{AppContext: "404"})
	expect(t, err, codes.NotFound, "404")
	_, err = orchestrator.ReadAppContext(ctx, &installapp.ReadAppContextRequest{AppContext: "404"})
	expect(t, err, codes.NotFound, "404")
	_, err = f.Events(ctx, &v1.EventsRequest{Context: "404"})
	expect(t, err, codes.NotFound, "404")

	must(f.etcd.Client.Put(ctx, "/context/7/app/instruction/order/", `"{"`))(t)
	expect(t, install("7"), codes.InvalidArgument, "/context/7/app/instruction/order/")
	if got := must(f.store.Status(ctx, "7"))(t); got.State != ac.Created {
		t.Errorf("a refused request left the status %+v", got)
	}

	f.write("8", ac.App{Name: "web"})

	_, err = f.Apply(ctx, &v1.ApplyRequest{Name: "shop", Apps: []*v1.App{{
		Name: "web", Clusters: []string{"east"}, Files: []*v1.File{{Name: "web.yaml", Content: []byte(te.ConfigMap("a", "1") + "---\nkind: Service\n")}},
	}}})
	expect(t, err, codes.InvalidArgument, "web.yaml:6")
	_, err = f.Cancel(ctx, &v1.CancelRequest{Context: "8"})
	expect(t, err, codes.FailedPrecondition, "no run")
	_, err = f.Retry(ctx, &v1.RetryRequest{Context: "8"})
	expect(t, err, codes.FailedPrecondition, "no request")
	_, err = f.GetStatus(ctx, &v1.GetStatusRequest{Context: "8", PageToken: "nonsense"})
	expect(t, err, codes.InvalidArgument, "page token")
	_, err = f.GetStatus(ctx, &v1.GetStatusRequest{Context: "8", PageSize: -1})
	expect(t, err, codes.InvalidArgument, "page_size")
	_, err = f.GetStatus(ctx, &v1.GetStatusRequest{Context: "8", Healths: []v1.Health{v1.Health_HEALTH_UNSPECIFIED}})
	expect(t, err, codes.InvalidArgument, "healths")
	_, err = must(f.WatchStatus(ctx, &v1.WatchStatusRequest{Context: "8", AfterStoreRevision: -1}))(t).Recv()
	expect(t, err, codes.InvalidArgument, "after_store_revision")
}

func TestStatusIsFilteredAndPaged(t *testing.T) {
	f := start(t)
	f.applied("shop")
	for _, c := range []struct {
		req     *v1.GetStatusRequest
		entries int
	}{
		{&v1.GetStatusRequest{}, 2 + 4 + 12},
		{&v1.GetStatusRequest{App: "web"}, 1 + 2 + 6},
		{&v1.GetStatusRequest{Cluster: "east"}, 2 + 6},
		{&v1.GetStatusRequest{App: "web2", Cluster: "west"}, 1 + 3},
		{&v1.GetStatusRequest{Depth: v1.Level_LEVEL_CLUSTER}, 2 + 4},
		{&v1.GetStatusRequest{States: []v1.State{v1.State_STATE_FAILED}}, 2 + 4 + 12},
		{&v1.GetStatusRequest{States: []v1.State{v1.State_STATE_APPLIED}}, 0},
	} {
		c.req.Context, c.req.PageSize = "shop", 4
		seen := map[string]bool{}
		for more := true; more; more = c.req.GetPageToken() != "" {
			page := must(f.GetStatus(t.Context(), c.req))(t)
			if len(page.GetEntries()) > 4 || page.GetContext().GetStatus().GetCounts().GetFailed() != 12 {
				t.Errorf("%v gave the page %v", c.req, page)
			}
			for _, e := range page.GetEntries() {
				seen[e.GetApp()+"/"+e.GetCluster()+"/"+e.GetResource()] = true
			}
			c.req.PageToken = page.GetNextPageToken()
		}
		if len(seen) != c.entries {
			t.Errorf("%v gave %v, want %d entries", c.req, seen, c.entries)
		}
	}
}

func TestListIsPagedAndDeleteRemoves(t *testing.T) {
	f := start(t)
	for _, name := range []string{"c", "a", "d", "b"} {
		f.applied(name)
	}
	must(f.Delete(t.Context(), &v1.DeleteRequest{Context: "c"}))(t)
	var names []string
	for req, more := (&v1.ListRequest{PageSize: 2}), true; more; more = req.GetPageToken() != "" {
		page := must(f.List(t.Context(), req))(t)
		for _, c := range page.GetContexts() {
			names = append(names, c.GetName())
		}
		req.PageToken = page.GetNextPageToken()
	}
	if !slices.Equal(names, []string{"a", "b", "d"}) {
		t.Errorf("listed %v", names)
	}
}

func TestWithEtcdDownCallsAreUnavailableAndHealthSaysSo(t *testing.T) {
	f := start(t)
	f.write("1")
	health := must(healthpb.NewHealthClient(f.conn).Watch(t.Context(), &healthpb.HealthCheckRequest{}))(t)
	becomes := func(want healthpb.HealthCheckResponse_ServingStatus) {
		for must(health.Recv())(t).GetStatus() != want {
			continue
		}
	}
	becomes(healthpb.HealthCheckResponse_SERVING)
	statuses := must(f.WatchStatus(t.Context(), &v1.WatchStatusRequest{Context: "1"}))(t)
	must(statuses.Recv())(t)
	f.collect("1", "web", "east")
	alerts := f.alert("dcm", "1")
	must(alerts.Recv())(t)

	f.etcd.Stop()
	// The deadline is shorter than the server's own timeout for etcd.
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Second)
	defer cancel()
	_, err := installapp.NewInstallappClient(f.conn).InstallApp(ctx, &installapp.InstallAppRequest{AppContext: "1"})
	expect(t, err, codes.Unavailable, "etcd")
	becomes(healthpb.HealthCheckResponse_NOT_SERVING)
	_, err = statuses.Recv()
	expect(t, err, codes.Unavailable, "etcd")
	_, err = alerts.Recv()
	expect(t, err, codes.Unavailable, "etcd")

	f.etcd.Start()
	becomes(healthpb.HealthCheckResponse_SERVING)
	if got := must(f.GetStatus(t.Context(), &v1.GetStatusRequest{Context: "1"}))(t).GetContext().GetStatus(); got.GetState() != v1.State_STATE_CREATED {
		t.Errorf("the failed call left the status %v", got)
	}
}

func TestAServerStartsOnAFullEtcdAndWorksOnceThereIsRoom(t *testing.T) {
	f := start(t)
	f.applied("shop")
	f.stop()
	alarm := func(action etcdserverpb.AlarmRequest_AlarmAction) {
		request := &etcdserverpb.AlarmRequest{Action: action, MemberID: 1, Alarm: etcdserverpb.AlarmType_NOSPACE}
		must(etcdserverpb.NewMaintenanceClient(f.etcd.Client.ActiveConnection()).Alarm(t.Context(), request))(t)
	}
	alarm(etcdserverpb.AlarmRequest_ACTIVATE)

	f = startOn(t, f.etcd)
	if got := must(f.GetStatus(t.Context(), &v1.GetStatusRequest{Context: "shop"}))(t).GetContext(); got.GetRevision() != 1 {
		t.Errorf("got %v", got)
	}
	_, err := f.Retry(t.Context(), &v1.RetryRequest{Context: "shop"})
	expect(t, err, codes.ResourceExhausted, "database space exceeded")

	alarm(etcdserverpb.AlarmRequest_DEACTIVATE)
	f.applied("blog")
}

func TestShutdownEndsStreamsWithUnavailable(t *testing.T) {
	f := start(t)
	f.write("1")
	stream := must(f.WatchStatus(t.Context(), &v1.WatchStatusRequest{Context: "1"}))(t)
	must(stream.Recv())(t)
	alerts := f.alert("dcm", "1")
	f.stop()
	_, err := stream.Recv()
	expect(t, err, codes.Unavailable, "shutting down")
	_, err = alerts.Recv()
	expect(t, err, codes.Unavailable, "shutting down")
}

func TestAnAddressOtherThanLoopbackIsRefused(t *testing.T) {
	_, err := server.Start(t.Context(), server.Config{Listen: ":0"})
	if err == nil || !strings.Contains(err.Error(), "--insecure") {
		t.Errorf("Start gave %v", err)
	}
}
