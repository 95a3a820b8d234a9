package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/sirupsen/logrus"
	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/proto/installapp"
	"github.com/mcsync/mcsync/proto/readynotify"
	"github.com/mcsync/mcsync/proto/updateapp"
	"github.com/mcsync/mcsync/rsync"
)

// maxDoorMessageBytes is ample for requests that hold only ids.
const maxDoorMessageBytes = 64 << 10

// OrchestratorConfig is a listener of the orchestrator's own, which sends no credentials.
type OrchestratorConfig struct {
	// Listen is empty if there is to be none.
	Listen string
	// CertFile and KeyFile turn TLS on.
	CertFile, KeyFile string
}

// orchestratorListener is the orchestrator's listener. A nil door does nothing.
type orchestratorListener struct {
	listener net.Listener
	gate     *auth.Gate
}

func listenForOrchestrator(ctx context.Context, config OrchestratorConfig, main *auth.Gate) (_ *orchestratorListener, err error) {
	if config.Listen == "" {
		return nil, nil
	}
	d := &orchestratorListener{}
	if d.gate, err = main.Unguarded("orchestrator", config.CertFile, config.KeyFile); err != nil {
		return nil, fmt.Errorf("grpc-server-cert and grpc-server-key: %w", err)
	}
	if d.listener, err = new(net.ListenConfig).Listen(ctx, "tcp", config.Listen); err != nil {
		return nil, fmt.Errorf("the orchestrator's listener: %w", err)
	}
	return d, nil
}

// closeOn is deferred by a start that may yet fail.
func (d *orchestratorListener) closeOn(err *error) {
	if d != nil && *err != nil {
		*err = errors.Join(*err, d.listener.Close())
	}
}

// serve serves the orchestrator's services, and nothing else, until ctx ends.
func (d *orchestratorListener) serve(ctx context.Context, group *errgroup.Group, sync *rsync.Synchronizer, etcd *clientv3.Client, state *readiness, log logrus.FieldLogger, measured grpc.ServerOption) {
	if d == nil {
		return
	}
	own, transport := unnamedOnly{sync}, d.gate.Transport()
	rpc := intercepted(ctx, d.gate, &guardedStore{sync}, log,
		measured,
		grpc.Creds(transport),
		grpc.MaxRecvMsgSize(maxDoorMessageBytes),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: 5 * time.Second, PermitWithoutStream: true}),
		grpc.ChainUnaryInterceptor(own.intercept),
		grpc.UnknownServiceHandler(func(any, grpc.ServerStream) error {
			return status.Error(codes.Unimplemented, "this port serves only an orchestrator's calls; mcsync's own are on the server's --listen")
		}),
		grpc.WaitForHandlers(true),
	)
	installapp.RegisterInstallappServer(rpc, installService{sync: sync})
	updateapp.RegisterUpdateappServer(rpc, updateService{sync: sync})
	readynotify.RegisterReadyNotifyServer(rpc, unnamedAlerts{newNotifyService(etcd, state), own})
	healthpb.RegisterHealthServer(rpc, state.health)

	group.Go(func() error {
		d.gate.Run(ctx)
		return nil
	})
	group.Go(func() error {
		if err := rpc.Serve(d.listener); !errors.Is(err, grpc.ErrServerStopped) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		defer time.AfterFunc(stopGrace, rpc.Stop).Stop()
		rpc.GracefulStop()
		return nil
	})
	log.WithFields(logrus.Fields{"address": d.listener.Addr(), "security": transport.Info().SecurityProtocol}).Info("listening for the orchestrator")
}
