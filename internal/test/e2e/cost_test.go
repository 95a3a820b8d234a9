package e2e

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	logtest "github.com/sirupsen/logrus/hooks/test"
	"google.golang.org/grpc"
	"google.golang.org/grpc/stats"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// messages counts every message that a gRPC client sends, those on streams too:
// so each read, transaction, watch and lease renewal.
type messages struct{ atomic.Int64 }

func (m *messages) HandleRPC(_ context.Context, s stats.RPCStats) {
	if _, ok := s.(*stats.OutPayload); ok {
		m.Add(1)
	}
}
func (*messages) TagRPC(ctx context.Context, _ *stats.RPCTagInfo) context.Context   { return ctx }
func (*messages) TagConn(ctx context.Context, _ *stats.ConnTagInfo) context.Context { return ctx }
func (*messages) HandleConn(context.Context, stats.ConnStats)                       {}

func TestWhat600ObjectsCost(t *testing.T) {
	clusters, dir := te.Clusters(t), t.TempDir()
	namespace := te.Namespace(t, clusters...)
	var relays []*te.Relay
	for _, c := range clusters {
		relays = append(relays, te.NewRelay(t, c))
		relays[len(relays)-1].WriteKubeconfig(dir, c.Name)
	}
	seen := 0
	newWrites := func() int {
		before := seen
		seen = 0
		for _, relay := range relays {
			for _, r := range relay.Requests() {
				if r.IsWrite() {
					seen++
				}
			}
		}
		return seen - before
	}

	var sent messages
	store := te.Etcd(t)
	endpoint := store.Endpoint()
	log, _ := logtest.NewNullLogger()
	s := must(server.Start(t.Context(), server.Config{
		Listen: "127.0.0.1:0", KubeconfigDir: dir, Log: log,
		Etcd: etcd.Config{Endpoints: []string{endpoint}, DialOptions: []grpc.DialOption{grpc.WithStatsHandler(&sent)}},
	}))(t)
	t.Cleanup(func() { must(s, s.Wait())(t) })
	o := newOrchestrator(t, s.Addr(), endpoint)

	// With no replicas the controllers leave the two cores to us.
	tree := fleet(namespace, 0)
	id := must(o.store.Create(t.Context(), tree))(t)
	before := sent.Load()
	o.install(id)
	status := o.ends(id, ac.Instantiated)
	requests, writes := sent.Load()-before, newWrites()
	t.Logf("%d objects cost %d API writes and %d etcd requests", status.Counts.Applied, writes, requests)
	if status.Counts.Applied != 600 || writes > 630 || requests > 60 {
		t.Error("600 objects may cost 630 API writes and 60 etcd requests")
	}

	// At rest, only the lease is renewed.
	o.ready(id)
	atRest := func() (requests int, revision int64) {
		for _, relay := range relays {
			requests += len(relay.Requests())
		}
		return requests, must(store.Client.Get(t.Context(), "/"))(t).Header.Revision
	}
	renewals := func(n int64) {
		until := sent.Load() + n
		te.Eventually(t, "the lease to be renewed", func() error {
			if sent.Load() < until {
				return errors.New("not yet")
			}
			return nil
		})
	}
	renewals(5) // past the longest that a last change is held back
	apiBefore, etcdBefore := atRest()
	renewals(10)
	if api, etcd := atRest(); api != apiBefore || etcd != etcdBefore {
		t.Errorf("at rest there were %d API requests and %d etcd writes", api-apiBefore, etcd-etcdBefore)
	}

	update := func() {
		next := must(o.store.Create(t.Context(), tree))(t)
		o.update(id, next)
		id = next
		o.ends(id, ac.Instantiated)
	}
	update()
	if writes := newWrites(); writes != 0 {
		t.Errorf("an unchanged update made %d writes", writes)
	}

	changed := &tree.Apps[2].Clusters[0].Resources[39]
	changed.Manifest = strings.Replace(changed.Manifest, "app:1", "app:2", 1)
	update()
	if writes := newWrites(); writes != 1 {
		t.Errorf("changing one object made %d writes", writes)
	}
	// Pods restart only when their Deployment's generation moves.
	for _, c := range clusters {
		for _, d := range te.NewKube(t, c, namespace).List("Deployment.apps", "") {
			if moved := d.GetGeneration() > 1; moved != (c.Name == "c1" && d.GetName() == "app2-7") {
				t.Errorf("Deployment %s on %s is at generation %d", d.GetName(), c.Name, d.GetGeneration())
			}
		}
	}
}
