package e2e

import (
	"bytes"
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding/gzip"
	reflectionpb "google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/known/emptypb"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kube"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/hub"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
	agentv1 "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// byHand is an agent that a test plays.
type byHand struct {
	agentv1.AgentService_ConnectClient
	hangUp context.CancelFunc
}

func hello(instance string) *agentv1.Hello {
	return &agentv1.Hello{Protocol: link.Protocol, Instance: instance, Host: "host-of-" + instance}
}

// greet returns the cluster that the server takes the agent for.
func (r replica) greet(token string, hello *agentv1.Hello) (_ byHand, cluster string, _ error) {
	ctx, hangUp := context.WithCancel(r.Context())
	stream := must(agentv1.NewAgentServiceClient(r.dial(token)).Connect(ctx, grpc.UseCompressor(gzip.Name)))(r.T)
	_ = stream.Send(&agentv1.Reports{Hello: hello}) // Recv has the real error.
	first, err := stream.Recv()
	return byHand{stream, hangUp}, first.GetWelcome().GetCluster(), err
}

func (r replica) greeted(token, instance string) byHand {
	r.Helper()
	a, _, err := r.greet(token, hello(instance))
	return must(a, err)(r.T)
}

func (a byHand) end() error {
	for {
		if _, err := a.Recv(); err != nil {
			return err
		}
	}
}

func expectStatus(t *testing.T, err error, code codes.Code, text string) {
	t.Helper()
	if status.Code(err) != code || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %s with %q", err, code, text)
	}
}

// overheard keeps all that an agent is sent.
type overheard struct {
	byHand
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *overheard) Recv() (*agentv1.Tasks, error) {
	tasks, err := o.byHand.Recv()
	data, _ := proto.Marshal(tasks)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.text.Write(data)
	return tasks, err
}

func TestAnAgentCanNeitherReadNorWriteAnotherClustersWorkOrStatus(t *testing.T) {
	r := newPulled(t).replica()
	token := r.enrol("c1")
	r.connected("c2")
	reached, opened := make(chan struct{}), make(chan struct{})
	reach := sync.OnceFunc(func() { close(reached) })
	r.relays["c2"].Intercept(func(w http.ResponseWriter, req *http.Request, next http.Handler) {
		if req.Method == http.MethodPatch {
			reach()
			select {
			case <-opened:
			case <-req.Context().Done():
			}
			http.Error(w, "c2 says no", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, req)
	})

	// Neither the token's last word nor anything in a message makes it another's.
	_, _, err := r.greet(strings.TrimSuffix(token, "c1")+"c2", hello("c2"))
	expectStatus(t, err, codes.Unauthenticated, "token is wrong")
	stream, name, err := r.greet(token, &agentv1.Hello{Protocol: link.Protocol, Instance: "c2", Host: "c2", Version: "c2"})
	if err != nil || name != "c1" {
		t.Fatalf("it was welcomed as %q, with %v", name, err)
	}

	// It does its own work honestly, in an app that it shares with c2, and listens.
	spy, home := &overheard{byHand: stream}, must(kube.NewDirect(r.relays["c1"].Config(), rsync.DefaultRequestTimeout))(t)
	defer home.Close()
	var working sync.WaitGroup
	working.Go(func() {
		_ = link.Execute(t.Context(), spy, rsync.DefaultRequestTimeout, func() (cluster.Conn, error) { return home, nil })
	})
	id := r.configMaps("1", "c1/mine", "c2/theirs")
	r.install(id)
	<-reached
	r.entry(id, "c1/mine", "ready", healthIs(ac.Ready))
	spy.hangUp()
	working.Wait()
	spy.mu.Lock()
	if heard := spy.text.String(); !strings.Contains(heard, "mine") || strings.Contains(heard, "theirs") {
		t.Errorf("it was sent %q", heard)
	}
	spy.mu.Unlock()

	// It then reports success under every id that c2's task can have.
	for id := range uint64(12) {
		forger := r.greeted(token, "c2")
		forged := &agentv1.Report{Id: id, Outcome: &agentv1.Report_Result{Result: &agentv1.Result{Outcome: string(cluster.Created)}}}
		must(forged, forger.Send(&agentv1.Reports{Reports: []*agentv1.Report{forged}}))(t)
		expectStatus(t, forger.end(), codes.InvalidArgument, "malformed")
	}
	close(opened)
	r.ends(id, ac.Failed)
	r.entry(id, "c2/theirs", "what c2 made of it", func(e ac.Entry) bool { return e.Status.State == ac.Failed && e.Status.Reason == ac.ReasonDenied })
}

func TestAnAgentsTokenOpensNoOtherCall(t *testing.T) {
	p := newPulled(t)
	guarded := p.replica()
	p.access.AccessFile = ""
	for _, r := range []replica{guarded, p.replica()} {
		listing := must(reflectionpb.NewServerReflectionClient(r.conn).ServerReflectionInfo(t.Context()))(t)
		must(listing, listing.Send(&reflectionpb.ServerReflectionRequest{MessageRequest: &reflectionpb.ServerReflectionRequest_ListServices{}}))(t)
		conn, tried := r.dial(r.enrol("c1")), 0
		for _, service := range must(listing.Recv())(t).GetListServicesResponse().GetService() {
			if slices.Contains([]string{"grpc.health.v1.Health", agentv1.AgentService_ServiceDesc.ServiceName}, service.GetName()) {
				continue
			}
			methods := must(protoregistry.GlobalFiles.FindDescriptorByName(protoreflect.FullName(service.GetName())))(t).(protoreflect.ServiceDescriptor).Methods()
			for i := range methods.Len() {
				err := conn.Invoke(t.Context(), "/"+service.GetName()+"/"+string(methods.Get(i).Name()), &emptypb.Empty{}, &emptypb.Empty{})
				expectStatus(t, err, codes.PermissionDenied, "an agent's")
				tried++
			}
		}
		if tried < 30 {
			t.Errorf("only %d methods were tried", tried)
		}
		// Nor does any other token open the agents' call.
		_, _, err := r.greet(p.admin, hello("a"))
		expectStatus(t, err, codes.Unauthenticated, "not an agent's")
	}
}

func TestAnAgentTakesUpARotatedTokenWithoutARestart(t *testing.T) {
	r := newPulled(t).replica()
	a := r.connected("c1")
	rotated := must(r.clusters.AddCluster(t.Context(), &v1.AddClusterRequest{Name: "c1", Pull: true, Replace: true}))(t).GetAgentToken()
	a.says(1, "rotated or revoked")
	r.listed("offline", offline)
	r.write("c1.token", rotated)
	a.says(2, " connected ")
	r.listed("reachable", (*v1.Cluster).GetReachable)

	must(r.clusters.RemoveCluster(t.Context(), &v1.RemoveClusterRequest{Name: "c1"}))(t)
	a.says(2, "rotated or revoked")
	r.stop()
	if left := must(r.etcd.Client.Get(t.Context(), hub.Key("c1")))(t).Kvs; len(left) > 0 {
		t.Errorf("%s is left", left[0])
	}
	if log := r.log() + a.log(); strings.Contains(log, strings.TrimSuffix(rotated, ".c1")) {
		t.Errorf("the token is in a log:\n%s", log)
	}
}

func TestAClusterHasOneAgent(t *testing.T) {
	p := newPulled(t)
	one, another := p.replica(), p.replica()
	token := one.enrol("c1")
	first := one.greeted(token, "first")
	for _, r := range []replica{one, another} {
		_, _, err := r.greet(token, hello("second"))
		expectStatus(t, err, codes.AlreadyExists, "already has an agent, on host host-of-first")
	}
	// The first comes back, at either replica, before its old link is known to be dead.
	for _, r := range []replica{one, another} {
		again := r.greeted(token, "first")
		expectStatus(t, first.end(), codes.Unavailable, "newer link")
		first = again
	}

	standby := one.agent("c1")
	standby.says(1, "already has an agent")
	first.hangUp()
	standby.says(1, " connected ")
}

func TestAnAgentThatDoesNotAnswerIsListedAsSuch(t *testing.T) {
	r := newPulled(t).replica()
	r.greeted(r.enrol("c1"), "mute")
	if c := r.listed("probed", func(*v1.Cluster) bool { return true }); c.GetReachable() || c.GetMessage() != "no answer in 5s" {
		t.Errorf("it is %v", c)
	}
}

func TestABadAgentIsToldWhyAndHarmsNoOtherCluster(t *testing.T) {
	r := newPulled(t).replica()
	token, good := r.enrol("c1"), r.connected("c2")
	for _, c := range []struct {
		hello *agentv1.Hello
		code  codes.Code
		text  string
	}{
		{&agentv1.Hello{Protocol: 2, Instance: "a"}, codes.FailedPrecondition, "speaks protocol 2, and this server speaks 1"},
		{nil, codes.InvalidArgument, "no hello"},
		{&agentv1.Hello{Protocol: 1}, codes.InvalidArgument, "needs an instance"},
		{hello("a\nb"), codes.InvalidArgument, "one line"},
		{hello(strings.Repeat("a", 250)), codes.InvalidArgument, "253 bytes"},
	} {
		_, _, err := r.greet(token, c.hello)
		expectStatus(t, err, c.code, c.text)
	}

	id := r.configMaps("1", "c2/a")
	r.install(id)
	raw := func(data []byte) proto.Message {
		message := &emptypb.Empty{}
		message.ProtoReflect().SetUnknown(data)
		return message
	}
	found := &agentv1.Report{Id: 1, Outcome: &agentv1.Report_Found{Found: make([]byte, link.MaxReportsBytes)}}
	for _, c := range []struct {
		batch proto.Message
		code  codes.Code
		text  string
	}{
		{&agentv1.Reports{Reports: []*agentv1.Report{found}}, codes.ResourceExhausted, "more than 20 MiB"},
		{raw(bytes.Repeat([]byte{3<<3 | 2, 0}, 500_000)), codes.ResourceExhausted, "fields"},
		{raw([]byte{3<<3 | 2, 2, 0xff, 0xff}), codes.InvalidArgument, "malformed"},
	} {
		bad := r.greeted(token, "a")
		must(bad, bad.SendMsg(c.batch))(t)
		expectStatus(t, bad.end(), c.code, c.text)
	}
	r.ends(id, ac.Instantiated)
	r.ready(id)
	if log := good.log(); strings.Count(log, "\n") != 1 {
		t.Errorf("the other agent's link was disturbed:\n%s", log)
	}
}
