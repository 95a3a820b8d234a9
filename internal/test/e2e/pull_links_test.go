package e2e

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sirupsen/logrus"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/agent"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/hub"
	"github.com/mcsync/mcsync/internal/server/auth"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	agentv1 "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func TestAPullClusterGoesOfflineAndCatchesUpUnasked(t *testing.T) {
	r := newPulled(t).replica()
	r.enrol("c1")
	if c := r.listed("offline", offline); c.GetAgent().GetLastSeenTime() != nil || !strings.Contains(c.GetMessage(), "never connected") {
		t.Errorf("before its first link it is %v", c)
	}
	first, other := r.configMaps("1", "c1/kept", "c1/dropped"), r.configMaps("1", "c1/deleted", "c1/edited")
	r.install(first)
	r.install(other)
	r.entry(first, "c1", "waiting", func(e ac.Entry) bool { return strings.Contains(e.Status.Message, "never connected") })

	a := r.agent("c1")
	r.ready(first)
	r.ready(other)
	online := r.listed("reachable", (*v1.Cluster).GetReachable)
	if agent := online.GetAgent(); !agent.GetOnline() || agent.GetHost() == "" || agent.GetVersion() != "v0.test" || online.GetVersion() == "" {
		t.Errorf("online it is %v", online)
	}

	// The time last seen is that of the last message, which a probe makes later than the link's start.
	connected := online.GetAgent().GetLastSeenTime().AsTime()
	probed := r.listed("probed later", func(c *v1.Cluster) bool { return c.GetAgent().GetLastSeenTime().AsTime().After(connected) })
	a.stop()
	gone := r.listed("offline", offline)
	seen := gone.GetAgent().GetLastSeenTime().AsTime()
	if seen.Before(probed.GetAgent().GetLastSeenTime().AsTime()) || seen.After(time.Now()) || !strings.Contains(gone.GetMessage(), "offline, last seen "+seen.Format(time.RFC3339)) {
		t.Errorf("offline it is %v, after a probe at %v", gone, probed.GetAgent().GetLastSeenTime().AsTime())
	}
	if e := r.entry(other, "c1/deleted", "unknown", healthIs(ac.Unknown)); !e.Observed.LastSeenTime.Equal(seen) || e.Status.State != ac.Applied {
		t.Errorf("an object of the offline cluster is %+v, observed as %+v", e.Status, e.Observed)
	}

	// While it is away, the app, the cluster and the server all change.
	second := r.configMaps("2", "c1/kept", "c1/added")
	r.update(first, second)
	r.kubes["c1"].Delete("ConfigMap", "deleted")
	r.kubes["c1"].Patch("ConfigMap", "edited", `{"data":{"key":null}}`)
	r.stop()
	r = r.replica()
	if after := r.listed("offline", offline).GetAgent().GetLastSeenTime().AsTime(); !after.Equal(seen) {
		t.Errorf("after a restart it was last seen at %v, want %v", after, seen)
	}

	r.agent("c1")
	r.ends(second, ac.Instantiated)
	if r.kubes["c1"].Get("ConfigMap", "added") == nil || r.kubes["c1"].Get("ConfigMap", "dropped") != nil {
		t.Error("the cluster has not caught up")
	}
	r.entry(other, "c1/deleted", "missing", func(e ac.Entry) bool { return e.Status.Drift == ac.Missing })
	r.entry(other, "c1/edited", "changed", func(e ac.Entry) bool { return e.Status.Drift == ac.Changed })
}

func TestAWriteWhoseLinkBreaksIsLookedAtAgainBeforeTerminated(t *testing.T) {
	r := newPulled(t).replica()
	landed := make(chan struct{})
	land := sync.OnceFunc(func() { close(landed) })
	r.relays["c1"].Intercept(func(w http.ResponseWriter, req *http.Request, next http.Handler) {
		if req.Method != http.MethodPatch {
			next.ServeHTTP(w, req)
			return
		}
		next.ServeHTTP(unheard{}, req)
		land()
		<-req.Context().Done()
	})
	a, id := r.connected("c1"), r.configMaps("1", "c1/a")
	r.install(id)
	<-landed
	a.stop()
	r.entry(id, "c1/a", "retried", func(e ac.Entry) bool { return e.Status.State == ac.Retrying && e.Status.Reason == ac.ReasonUnreachable })
	if r.kubes["c1"].Get("ConfigMap", "a") == nil {
		t.Fatal("the write was to have landed")
	}

	r.relays["c1"].Intercept(nil)
	r.uninstall(id)
	r.agent("c1")
	r.until(id, func(s ac.Status) bool { return s.State == ac.Terminated })
	if r.kubes["c1"].Get("ConfigMap", "a") != nil {
		t.Error("the object is left")
	}
}

// unheard swallows a response.
type unheard struct{}

func (unheard) Header() http.Header         { return http.Header{} }
func (unheard) Write(p []byte) (int, error) { return len(p), nil }
func (unheard) WriteHeader(int)             {}

func TestAnotherReplicaReachesTheAgentByWayOfTheOneThatHasIt(t *testing.T) {
	p := newPulled(t)
	near, far := p.replica(), p.replica()
	a := near.connected("c1")
	far.listed("reachable", (*v1.Cluster).GetReachable)
	// Whose turn a lineage is depends on its id.
	for i := 0; !strings.Contains(far.log(), "run finished"); i++ {
		id := near.configMaps("1", fmt.Sprint("c1/n", i))
		near.install(id)
		near.ends(id, ac.Instantiated)
		near.ready(id)
	}

	// The relay's port takes neither a stranger nor one who has the servers' own certificate.
	var record struct{ Address string }
	must(&record, json.Unmarshal(must(p.etcd.Client.Get(t.Context(), hub.Key("c1")))(t).Kvs[0].Value, &record))(t)
	for _, certificates := range [][]tls.Certificate{nil, {must(tls.LoadX509KeyPair(p.access.CertFile, p.access.KeyFile))(t)}} {
		conn := must(grpc.NewClient(record.Address, grpc.WithTransportCredentials(credentials.NewTLS(&tls.Config{InsecureSkipVerify: true, Certificates: certificates}))))(t)
		if _, err := agentv1.NewRelayServiceClient(conn).Relay(t.Context()); status.Code(err) != codes.Unavailable || strings.Contains(err.Error(), "refused") {
			t.Errorf("a stranger got %v", err)
		}
		_ = conn.Close()
	}

	// A token that one replica revokes ends the link at the other.
	must(far.clusters.RevokeAgent(t.Context(), &v1.RevokeAgentRequest{Name: "c1"}))(t)
	a.says(1, "rotated or revoked")
	a.stop()

	// The agent moves, and what the other replica observes comes back by the opposite way.
	far.connected("c1")
	near.listed("reachable", (*v1.Cluster).GetReachable)
	far.stop()
	if c := near.listed("offline", offline); c.GetAgent().GetLastSeenTime() == nil {
		t.Errorf("after its replica stopped it is %v", c)
	}
}

// traffic counts a gRPC server's messages, and their bytes before and after compression.
type traffic struct {
	messages
	received, plain, compressed atomic.Int64
}

func (c *traffic) HandleRPC(ctx context.Context, s stats.RPCStats) {
	c.messages.HandleRPC(ctx, s)
	switch s := s.(type) {
	case *stats.InPayload:
		c.received.Add(1)
		c.plain.Add(int64(s.Length))
		c.compressed.Add(int64(s.CompressedLength))
	case *stats.OutPayload:
		c.plain.Add(int64(s.Length))
		c.compressed.Add(int64(s.CompressedLength))
	}
}

func TestWhat200ObjectsCostThroughAnAgent(t *testing.T) {
	c := te.Clusters(t)[0]
	p := &pulled{T: t, etcd: te.Etcd(t), dir: t.TempDir()}
	quiet := logrus.New()
	quiet.SetLevel(logrus.ErrorLevel)
	s := must(rsync.New(t.Context(), rsync.Config{Etcd: p.etcd.Client, Log: quiet}))(t)
	var counted traffic
	rpc, listener := grpc.NewServer(grpc.StatsHandler(&counted)), must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	agentv1.RegisterAgentServiceServer(rpc, s.AgentService())
	p.run("the listener", func(ctx context.Context, _ *logrus.Logger) error {
		context.AfterFunc(ctx, rpc.Stop)
		return rpc.Serve(listener)
	})
	p.run("the synchronizer", func(ctx context.Context, _ *logrus.Logger) error { s.Run(ctx); return nil })
	token := must(s.AddCluster(t.Context(), rsync.ClusterSpec{Name: "c1", Pull: true}))(t).AgentToken
	p.run("the agent", func(ctx context.Context, log *logrus.Logger) error {
		return agent.Run(ctx, agent.Config{Server: listener.Addr().String(), Access: auth.Client{Token: token}, Kubeconfig: c.Kubeconfig, Log: log})
	}).says(1, " connected ")

	// With no replicas the controllers leave the two cores to us.
	tree := fleet(te.Namespace(t, c), 0)
	for i := range tree.Apps {
		tree.Apps[i].Clusters = tree.Apps[i].Clusters[:1]
	}
	o := orchestrator{tb: t, store: ac.NewStore(p.etcd.Client)}
	id := must(o.store.Create(t.Context(), tree))(t)
	tasks, reports := counted.Load(), counted.received.Load()
	must(s.Install(t.Context(), id))(t)
	applied := o.ends(id, ac.Instantiated).Counts.Applied
	tasks, reports = counted.Load()-tasks, counted.received.Load()-reports
	plain, compressed := counted.plain.Load(), counted.compressed.Load()
	t.Logf("%d objects cost %d messages to the agent and %d back, with %d KB compressed to %d", applied, tasks, reports, plain/1e3, compressed/1e3)
	if applied != 200 || tasks > 40 || reports > 40 || compressed > plain/2 {
		t.Error("200 objects may cost 40 messages each way, compressed")
	}
}
