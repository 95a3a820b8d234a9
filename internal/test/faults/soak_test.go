package faults

import (
	"context"
	"flag"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/proto/installapp"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

var (
	soakDuration = flag.Duration("soak", 3*time.Second, "how long the soak test's clients keep starting")
	soakClients  = flag.Int("soak.clients", 12, "how many they are")
)

// soak is clients that install and uninstall, each time under a new name.
type soak struct {
	*testing.T
	namespace string
	etcd      *clientv3.Client
	conns     []*grpc.ClientConn

	names, cycles, repeats atomic.Int64
}

func TestSoak(t *testing.T) {
	clusters, dir := testenv.Clusters(t), workDir(t)
	g := gauges{etcd: newEnsemble(t, dir, 2<<30), clusters: clusters}
	s := &soak{T: t, namespace: testenv.Namespace(t, clusters...), etcd: g.etcd.Client}
	keyFile := newKeyFile(t)
	for _, name := range []string{"r1", "r2", "r3"} {
		s.conns = append(s.conns, g.startReplica(t, dir, name, filepath.Dir(clusters[0].Kubeconfig), keyFile))
	}
	cold := g.steady(t)
	t.Logf("cold:   %v", cold)

	// Connections and discovery caches are made once, and are meant to stay.
	s.run(3*len(s.conns)*len(clusters), 0, func() {})
	before := g.steady(t)
	t.Logf("before: %v", before)

	s.cycles.Store(0)
	began, peak := time.Now(), before
	s.run(*soakClients, *soakDuration, func() {
		if now, err := g.read(t.Context()); err == nil {
			peak = peak.atLeast(now)
		}
	})
	t.Logf("%d clients did %d installs and uninstalls in %v; %d calls had to be repeated",
		*soakClients, s.cycles.Load(), time.Since(began).Round(time.Second), s.repeats.Load())
	t.Logf("peak:   %v", peak)

	var after reading
	err := persist(t.Context(), "everything to be let go", func(ctx context.Context) error {
		now, err := g.read(ctx)
		if err != nil {
			return err
		}
		after = now
		return after.within(before)
	})
	if t.Logf("after:  %v", after); err != nil {
		t.Error(err, "; each replica's goroutines and heap profile are kept")
	}
	for _, c := range clusters {
		for _, kind := range []string{"ConfigMap", "Secret"} {
			if left := testenv.NewKube(t, c, s.namespace).List(kind, "emco/deployment-id"); len(left) > 0 {
				t.Errorf("%d %ss are left on %s", len(left), kind, c.Name)
			}
		}
	}
}

// run has each client do one cycle, and more until a time has passed.
func (s *soak) run(clients int, d time.Duration, sample func()) {
	end := time.Now().Add(d)
	var all sync.WaitGroup
	for range clients {
		all.Go(func() {
			for more := true; more && !s.Failed(); more = time.Now().Before(end) {
				if err := s.cycle(int(s.names.Add(1))); err != nil {
					s.Error(err)
				}
				s.cycles.Add(1)
			}
		})
	}
	for time.Now().Before(end) && !s.Failed() && pause.For(s.Context(), min(d/3, 20*time.Second)) == nil {
		sample()
	}
	all.Wait()
}

// cycle installs, uninstalls and deletes one app, with each call at the next replica. Every fourth is an orchestrator's.
func (s *soak) cycle(n int) error {
	name := fmt.Sprint("app", n)
	c := content{name: name, clusters: []string{fmt.Sprint("c", 1+n/3%3)}, objects: []item{{"ConfigMap", name, "1"}, {"Secret", name, canary}}}
	type step func(context.Context, *grpc.ClientConn) error
	reaches := func(want mcsyncv1.State) step {
		return func(ctx context.Context, conn *grpc.ClientConn) error {
			got, err := await(ctx, conn, name)
			if err == nil && got.State != want {
				err = fmt.Errorf("it is %v, want %v", got, want)
			}
			return err
		}
	}
	steps := []step{
		func(ctx context.Context, conn *grpc.ClientConn) (err error) {
			if n%4 == 0 {
				_, err = installapp.NewInstallappClient(conn).InstallApp(ctx, &installapp.InstallAppRequest{AppContext: name})
			} else {
				_, err = mcsyncv1.NewContextServiceClient(conn).Apply(ctx, c.request(name, s.namespace))
			}
			return err
		},
		reaches(mcsyncv1.State_STATE_INSTANTIATED),
		func(ctx context.Context, conn *grpc.ClientConn) error {
			_, err := mcsyncv1.NewContextServiceClient(conn).Uninstall(ctx, &mcsyncv1.UninstallRequest{Context: name})
			return err
		},
		reaches(mcsyncv1.State_STATE_TERMINATED),
		func(ctx context.Context, conn *grpc.ClientConn) error {
			_, err := mcsyncv1.NewContextServiceClient(conn).Delete(ctx, &mcsyncv1.DeleteRequest{Context: name})
			if status.Code(err) == codes.NotFound {
				return nil // An attempt that got no answer did it.
			}
			return err
		},
	}
	ctx, cancel := context.WithTimeout(s.Context(), 2*giveUp)
	defer cancel()
	if n%4 == 0 {
		if err := persist(ctx, "a tree to be written", func(ctx context.Context) error {
			_, err := s.etcd.Delete(ctx, ac.ID(name).Key(), clientv3.WithPrefix())
			if err == nil {
				_, err = ac.NewStore(s.etcd).Create(ctx, c.tree(s.namespace))
			}
			return err
		}); err != nil {
			return err
		}
	}
	for i, do := range steps {
		conn := s.conns[(n+i)%len(s.conns)]
		err := do(ctx, conn)
		for ; status.Code(err) == codes.Unavailable && pause.For(ctx, time.Second) == nil; err = do(ctx, conn) {
			s.repeats.Add(1)
		}
		if err != nil {
			return fmt.Errorf("%s, step %d: %w", name, i+1, err)
		}
	}
	return nil
}
