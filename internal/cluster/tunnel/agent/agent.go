// Package agent is the pull agent: it dials the server, and carries out one cluster's
// tasks with credentials that stay where it runs. It remembers nothing between links.
package agent

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/sirupsen/logrus"
	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding/gzip"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/server/auth"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// welcomePatience covers connecting, and the server's write to etcd.
const welcomePatience = 30 * time.Second

// Config sets up an agent.
type Config struct {
	Server string
	// Access has its files read for each link, so a new token needs no restart.
	Access auth.Client
	// Kubeconfig is "" for the service account of the pod that the agent runs in.
	Kubeconfig string
	Version    string
	Log        logrus.FieldLogger
}

// Run fails at once if a file is wrong. Otherwise it keeps a link up until ctx ends,
// whatever the server says: were it to exit, it would only be started again, and sooner.
func Run(ctx context.Context, config Config) error {
	if config.Access.TokenFile == "" && config.Access.Token == "" {
		return errors.New("an agent needs its token; pass --token-file")
	}
	if _, err := config.Access.DialOptions(config.Server); err != nil {
		return err
	}
	home, err := openHome(config.Kubeconfig, time.Second)
	if err != nil {
		return err
	}
	defer home.Close()
	if _, err := home.Connect(cluster.Target{}); err != nil {
		return fmt.Errorf("kubeconfig: %w", err)
	}

	host, _ := os.Hostname() // only for people to read
	hello := &pb.Hello{Protocol: link.Protocol, Instance: rand.Text(), Host: host, Version: config.Version, GuardsData: true}
	log := config.Log.WithField("server", config.Server)
	var pauses redial
	var told string
	for {
		err := config.attend(ctx, hello, func(name string) {
			told, pauses.welcomed = "", time.Now()
			log.WithField("cluster", name).Info("connected")
		})
		if ctx.Err() != nil {
			return nil
		}
		wait, refused := pauses.after(err)
		// A site may be offline for days, and one line says as much as thousands.
		if why := cmp.Or(config.mismatch(err), link.Explain(err)); why != told {
			told = why
			if entry := log.WithField("message", why); refused {
				entry.Error("refused by the server; trying again, slowly")
			} else {
				entry.Warn("no link to the server; trying again")
			}
		}
		if pause.For(ctx, wait) != nil {
			return nil
		}
	}
}

// attend makes one link, and returns why it has ended. It has a connection of
// its own, so that a load balancer may choose another replica for the next.
func (c Config) attend(ctx context.Context, hello *pb.Hello, welcomed func(cluster string)) error {
	options, err := c.Access.DialOptions(c.Server)
	if err != nil {
		return err
	}
	client, err := grpc.NewClient(c.Server, options...)
	if err != nil {
		return err
	}
	defer client.Close()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()

	late := time.AfterFunc(welcomePatience, hangUp)
	stream, welcome, err := introduce(ctx, client, hello)
	if !late.Stop() {
		return fmt.Errorf("it has not answered in %v", welcomePatience)
	} else if err != nil {
		return err
	}
	timeout := welcome.GetRequestTimeout().AsDuration()
	home, err := openHome(c.Kubeconfig, timeout)
	if err != nil {
		return err
	}
	defer home.Close()
	connect := func() (cluster.Conn, error) { return home.Connect(cluster.Target{}) }
	welcomed(welcome.GetCluster())

	// With only watches running, nothing else would notice a new kubeconfig.
	var looking sync.WaitGroup
	defer looking.Wait()
	defer hangUp()
	looking.Go(func() {
		for pause.For(ctx, time.Second) == nil {
			_, _ = connect() // the next task reports the fault
		}
	})
	return link.Execute(ctx, stream, timeout, connect)
}

func introduce(ctx context.Context, client *grpc.ClientConn, hello *pb.Hello) (pb.AgentService_ConnectClient, *pb.Welcome, error) {
	stream, err := pb.NewAgentServiceClient(client).Connect(ctx, grpc.UseCompressor(gzip.Name), grpc.MaxCallRecvMsgSize(link.MaxTasksBytes))
	if err != nil {
		return nil, nil, err
	}
	// If this fails, Recv has the reason.
	_ = stream.Send(&pb.Reports{Hello: hello})
	first, err := stream.Recv()
	if err != nil {
		return nil, nil, err
	}
	if first.GetWelcome().GetRequestTimeout().AsDuration() <= 0 {
		return nil, nil, errors.New("its first message is no welcome")
	}
	return stream, first.GetWelcome(), nil
}

// mismatch explains a connection that never came about for a reason to do with TLS.
func (c Config) mismatch(err error) string {
	if why := link.Explain(err); strings.HasPrefix(why, "connection error") {
		return c.Access.Mismatch(why)
	}
	return ""
}
