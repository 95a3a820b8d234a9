// Package server serves a synchronizer over gRPC, on an embedded etcd or an outside one.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/sirupsen/logrus"
	"go.opentelemetry.io/otel/trace"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/reflection"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/proto/installapp"
	agentv1 "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/proto/readynotify"
	"github.com/mcsync/mcsync/proto/updateapp"
	"github.com/mcsync/mcsync/rsync"
)

// MaxMessageBytes bounds a request, and so the manifests of one ContextService.Apply.
const MaxMessageBytes = 64 << 20

// stopGrace is how long calls in progress get at shutdown.
const stopGrace = 3 * time.Second

// Config is everything that `mcsync serve` can be told.
type Config struct {
	Listen string
	HTTP   HTTPConfig
	// PeerListen is as in [rsync.Config]. With an outside etcd, "" is any free port on Listen's host.
	PeerListen string
	// Insecure allows an address other than loopback without both TLS and an access file.
	Insecure bool
	Access   auth.Config

	// DataDir and EtcdListen are for the embedded etcd, which runs unless Etcd has
	// endpoints. With no EtcdListen it listens on a socket in DataDir if there is an
	// access file. Otherwise it takes etcd's usual port or else a free one.
	DataDir, EtcdListen string
	Etcd                etcd.Config
	// EtcdQuota is the bytes within which the embedded etcd is kept. With 0 it is [etcd.DefaultQuota].
	EtcdQuota int64

	// KeyFile has the keys that encrypt what is stored. Without it, the embedded
	// etcd gets a key in DataDir, and an outside one gets none.
	KeyFile string
	// ForgetKeys has the ids of keys that are lost, and that the server is to start without.
	ForgetKeys []string

	Orchestrator OrchestratorConfig

	// Version is for the metrics.
	Version string

	// The rest is as in [rsync.Config].
	Kubeconfigs                 func(context.Context, rsync.KubeconfigQuery) ([]byte, error)
	AllowExec                   []string
	KubeconfigDir               string
	Dialect                     appcontext.Dialect
	RequestTimeout, RunDeadline time.Duration
	KeepRevisions               int
	Kinds                       []appcontext.KindRule
	Prometheus                  map[string]string
	SourceHosts                 []string
	Receivers                   []rsync.Receiver
	Log                         logrus.FieldLogger
	TracerProvider              trace.TracerProvider
}

// Server is a running server.
type Server struct {
	addr    string
	url     string
	storage *storage
	group   *errgroup.Group
}

// Start returns once the server serves. When ctx ends it shuts down gracefully.
func Start(ctx context.Context, config Config) (_ *Server, err error) {
	if config.Log == nil {
		config.Log = logrus.StandardLogger()
	}
	if config.KubeconfigDir != "" {
		if _, err := os.ReadDir(config.KubeconfigDir); err != nil {
			return nil, fmt.Errorf("kubeconfig folder: %w", err)
		}
	}
	peerListen, err := peerAddress(ctx, config)
	if err != nil {
		return nil, err
	}
	gate, err := auth.Open(config.Access, config.Log)
	if err != nil {
		return nil, err
	}
	orchestrator, err := listenForOrchestrator(ctx, config.Orchestrator, gate)
	if err != nil {
		return nil, err
	}
	defer orchestrator.closeOn(&err)
	web, err := listenHTTP(ctx, config, gate)
	if err != nil {
		return nil, err
	}
	web.start(ctx, startingHandler(), config.Log)
	defer web.closeOn(&err)
	listener, err := listen(ctx, config)
	if err != nil {
		return nil, err
	}
	measured := newMetrics(config, gate)
	config.Etcd.DialOptions = append(slices.Clip(config.Etcd.DialOptions), measured.etcd)
	store, err := openStorage(ctx, config)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	measured.registry.MustRegister(spaceMetrics(store.space)...)
	keys, err := loadKeys(ctx, config, store.client)
	if err != nil {
		store.close()
		return nil, errors.Join(err, listener.Close())
	}

	guarded := &guardedStore{}
	rpc := intercepted(ctx, gate, guarded, config.Log,
		measured.rpc,
		grpc.Creds(gate.Transport()),
		grpc.MaxRecvMsgSize(MaxMessageBytes),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: 5 * time.Second, PermitWithoutStream: true}),
		grpc.WaitForHandlers(true),
	)
	state := newReadiness(rpc)
	synchronizer, err := rsync.New(ctx, rsync.Config{
		Etcd: store.client, KubeconfigDir: config.KubeconfigDir, Dialect: config.Dialect, Log: config.Log,
		RequestTimeout: config.RequestTimeout, RunDeadline: config.RunDeadline, KeepRevisions: config.KeepRevisions,
		Kinds: config.Kinds, Prometheus: config.Prometheus, Keys: keys, AllowExec: config.AllowExec, OnReady: state.set,
		Kubeconfigs: config.Kubeconfigs, PeerListen: peerListen, Metrics: measured.registry, TracerProvider: config.TracerProvider,
		SourceHosts: config.SourceHosts, Subjects: subjectsOf(gate), Receivers: config.Receivers,
	})
	if err != nil {
		store.close()
		return nil, errors.Join(err, listener.Close())
	}
	guarded.sync = synchronizer
	installapp.RegisterInstallappServer(rpc, installService{sync: synchronizer})
	updateapp.RegisterUpdateappServer(rpc, updateService{sync: synchronizer})
	mcsyncv1.RegisterContextServiceServer(rpc, contextService{sync: synchronizer, store: appcontext.NewStore(store.client), etcd: store.client, readiness: state})
	mcsyncv1.RegisterBundleServiceServer(rpc, bundleService{sync: synchronizer, readiness: state, silence: uploadSilence})
	mcsyncv1.RegisterClusterServiceServer(rpc, clusterService{sync: synchronizer})
	mcsyncv1.RegisterPlanServiceServer(rpc, planService{sync: synchronizer, readiness: state})
	mcsyncv1.RegisterInspectServiceServer(rpc, inspectService{sync: synchronizer, readiness: state})
	mcsyncv1.RegisterSecretServiceServer(rpc, secretService{sync: synchronizer})
	mcsyncv1.RegisterSourceServiceServer(rpc, sourceService{sync: synchronizer})
	mcsyncv1.RegisterNoticeServiceServer(rpc, noticeService{sync: synchronizer})
	mcsyncv1.RegisterBackupServiceServer(rpc, backupService{etcd: store.client, silence: backupSilence})
	agentv1.RegisterAgentServiceServer(rpc, synchronizer.AgentService())
	readynotify.RegisterReadyNotifyServer(rpc, newNotifyService(store.client, state))
	gate.RegisterHealth(rpc, state.health)
	reflection.Register(rpc)
	state.set(false)

	group, ctx := errgroup.WithContext(ctx)
	orchestrator.serve(ctx, group, synchronizer, store.client, state, config.Log, measured.rpc)
	if web != nil {
		mux := http.NewServeMux()
		mountProbes(mux, state, synchronizer.Ready)
		mountWebhooks(mux, synchronizer.PollSource)
		measured.mount(mux, gate)
		if config.HTTP.Pprof {
			mountProfiles(mux, gate)
		}
		mountDashboard(ctx, group, mux, rpc, config.Access.AccessFile != "")
		web.serve(ctx, group, mux)
	}
	group.Go(func() error {
		gate.Run(ctx)
		return nil
	})
	group.Go(func() error {
		synchronizer.Run(ctx)
		return nil
	})
	group.Go(func() error {
		if err := rpc.Serve(listener); !errors.Is(err, grpc.ErrServerStopped) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		config.Log.Info("shutting down")
		state.health.Shutdown()
		defer time.AfterFunc(stopGrace, rpc.Stop).Stop()
		rpc.GracefulStop()
		return nil
	})

	// Statuses can be read even from an etcd that grants no lease, such as a full one.
	select {
	case <-state.first:
	case <-ctx.Done():
	case <-time.After(stopGrace):
	}
	s := &Server{addr: listener.Addr().String(), url: web.url(), storage: store, group: group}
	config.Log.WithFields(logrus.Fields{"listen": s.addr, "url": cmp.Or(s.url, "off"), "etcd": strings.Join(s.EtcdEndpoints(), ",")}).Info("serving")
	return s, nil
}

// Addr is the address that the server listens on.
func (s *Server) Addr() string { return s.addr }

// URL is that of the HTTP listener, or "" if there is none.
func (s *Server) URL() string { return s.url }

// EtcdEndpoints is where etcdctl finds the contexts.
func (s *Server) EtcdEndpoints() []string { return s.storage.endpoints }

// Wait returns once the server has shut down, and has let go of its ports and its folder.
func (s *Server) Wait() error {
	defer s.storage.close()
	return s.group.Wait()
}
