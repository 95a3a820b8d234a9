package rsync

import (
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/cluster/tunnel/agent"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
	"github.com/mcsync/mcsync/internal/server/auth"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	agentv1 "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// agentWiring makes every cluster a pull cluster. Only the agents have the kubeconfigs,
// and they outlive the synchronizers. They dial one address, as behind a load balancer.
type agentWiring struct {
	agentv1.UnimplementedAgentServiceServer
	address string

	mu       sync.Mutex
	clusters []string
	// replicas are those that are ready. The oldest gets every link, so the others must relay.
	replicas []*Synchronizer
	// changed is closed when replicas does.
	changed chan struct{}
}

func wireAgents(w *world, config *Config) wiring {
	config.PeerListen = "127.0.0.1:0"
	listener := must(new(net.ListenConfig).Listen(w.Context(), "tcp", "127.0.0.1:0"))(w)
	a := &agentWiring{address: listener.Addr().String(), changed: make(chan struct{})}
	server := grpc.NewServer(grpc.MaxRecvMsgSize(link.MaxReportsBytes), grpc.WaitForHandlers(true))
	agentv1.RegisterAgentServiceServer(server, a)
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(listener) }) // it returns once it is stopped
	w.Cleanup(func() {
		server.Stop()
		serving.Wait()
	})
	return a
}

// Connect holds a link until a replica is ready. To refuse it would only make the agent's pauses grow.
func (a *agentWiring) Connect(stream agentv1.AgentService_ConnectServer) error {
	for {
		s, changed := a.oldest()
		if s != nil {
			return s.AgentService().Connect(stream)
		}
		select {
		case <-changed:
		case <-stream.Context().Done():
			return stream.Context().Err()
		}
	}
}

func (a *agentWiring) oldest() (*Synchronizer, <-chan struct{}) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.replicas) == 0 {
		return nil, a.changed
	}
	return a.replicas[0], a.changed
}

func (a *agentWiring) ready(s *Synchronizer, ready bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.replicas = slices.DeleteFunc(a.replicas, func(other *Synchronizer) bool { return other == s }); ready {
		a.replicas = append(a.replicas, s)
	}
	close(a.changed)
	a.changed = make(chan struct{})
}

func (a *agentWiring) add(w *world, name string) {
	w.Helper()
	config := agent.Config{
		Server:     a.address,
		Access:     auth.Client{Token: must(w.AddCluster(w.Context(), ClusterSpec{Name: name, Pull: true}))(w).AgentToken},
		Kubeconfig: filepath.Join(w.dir, name+".yaml"),
		Log:        w.config.Log.WithField("agent", name),
	}
	var running sync.WaitGroup
	running.Go(func() {
		if err := agent.Run(w.Context(), config); err != nil {
			w.Errorf("the agent of %s: %v", name, err)
		}
	})
	w.Cleanup(running.Wait)

	a.mu.Lock()
	a.clusters = append(a.clusters, name)
	a.mu.Unlock()
	if s, _ := a.oldest(); s != nil {
		a.await(w)
	}
}

func (a *agentWiring) await(w *world) {
	w.Helper()
	a.mu.Lock()
	clusters := a.clusters
	a.mu.Unlock()
	te.Eventually(w, "the agents to connect", func() error {
		s, _ := a.oldest()
		if s == nil {
			return errors.New("no synchronizer is ready")
		}
		for _, name := range clusters {
			if known := s.clusters.Agents.Agent(name); !known.Online {
				return fmt.Errorf("%s: %s", name, known.Absence())
			}
		}
		return nil
	})
}

func (*agentWiring) keeps(key string) bool {
	return strings.HasPrefix(key, "/mcsync/agent/") || strings.HasPrefix(key, "/mcsync/cluster/")
}
