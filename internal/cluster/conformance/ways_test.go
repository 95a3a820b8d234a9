package conformance

import (
	"context"
	"errors"
	"net"
	"sync"
	"testing"
	"time"

	logtest "github.com/sirupsen/logrus/hooks/test"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kube"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/agent"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/hub"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
	"github.com/mcsync/mcsync/internal/server/auth"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	agentv1 "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

const (
	clusterName = "c1"
	// requestTimeout is long enough that no request times out on a busy machine.
	requestTimeout = 2 * time.Minute
)

// ways has each way to reach the cluster that a kubeconfig describes.
var ways = map[string]func(t *testing.T, kubeconfig string) cluster.Conn{
	"direct":  direct,
	"agent":   throughAgent,
	"relayed": throughAnotherReplica,
}

func direct(t *testing.T, kubeconfig string) cluster.Conn {
	file := kube.NewFile(kubeconfig, requestTimeout)
	t.Cleanup(file.Close)
	return must(file.Connect(cluster.Target{}))(t)
}

func throughAgent(t *testing.T, kubeconfig string) cluster.Conn {
	replica := startReplica(t, te.Etcd(t).Client)
	startAgent(t, replica, kubeconfig)
	return onceOnline(t, replica)
}

func throughAnotherReplica(t *testing.T, kubeconfig string) cluster.Conn {
	etcd := te.Etcd(t).Client
	startAgent(t, startReplica(t, etcd), kubeconfig)
	return onceOnline(t, startReplica(t, etcd))
}

// startReplica runs the part of a server that deals with agents. It takes any token for the cluster's.
func startReplica(t *testing.T, etcd *clientv3.Client) *hub.Hub {
	const token = 1
	always := clientv3.Compare(clientv3.Version("/no/such/key"), "=", 0)
	log, _ := logtest.NewNullLogger()
	replica := hub.New(hub.Config{
		Etcd: etcd, Guard: always, PeerListen: "127.0.0.1:0", RequestTimeout: requestTimeout, Log: log,
		Enrolment: func(string) hub.Enrolment { return hub.Enrolment{Token: token} },
		Identify: func(context.Context, string) (hub.Identity, error) {
			return hub.Identity{Cluster: clusterName, Token: token, Valid: always}, nil
		},
	})
	lease := must(etcd.Grant(t.Context(), int64(time.Hour.Seconds())))(t)
	serving := make(chan struct{})
	background(t, func(ctx context.Context) error {
		started := sync.OnceFunc(func() { close(serving) })
		defer started()
		return replica.During(ctx, lease.ID, func() error {
			started()
			<-ctx.Done()
			return nil
		})
	})
	<-serving
	return replica
}

// startAgent runs a real agent, which dials the replica over gRPC.
func startAgent(t *testing.T, replica *hub.Hub, kubeconfig string) {
	listener := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	server := grpc.NewServer(grpc.MaxRecvMsgSize(link.MaxReportsBytes), grpc.WaitForHandlers(true))
	agentv1.RegisterAgentServiceServer(server, replica)
	background(t, func(context.Context) error { return server.Serve(listener) })
	t.Cleanup(server.Stop)

	log, _ := logtest.NewNullLogger()
	config := agent.Config{Server: listener.Addr().String(), Access: auth.Client{Token: link.TokenPrefix + "any"}, Kubeconfig: kubeconfig, Log: log}
	background(t, func(ctx context.Context) error { return agent.Run(ctx, config) })
}

func onceOnline(t *testing.T, replica *hub.Hub) cluster.Conn {
	te.Eventually(t, "the agent to connect", func() error {
		if known := replica.Agent(clusterName); !known.Online {
			return errors.New(known.Absence())
		}
		return nil
	})
	return replica.Conn(clusterName)
}

// background runs work until the test ends, and fails the test if it returns an error.
func background(t *testing.T, work func(context.Context) error) {
	var running sync.WaitGroup
	running.Go(func() {
		if err := work(t.Context()); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(running.Wait)
}
