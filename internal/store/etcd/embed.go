// Package etcd runs an etcd server inside the process, and connects to one.
package etcd

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/sirupsen/logrus"
	"go.etcd.io/etcd/client/pkg/v3/fileutil"
	"go.etcd.io/etcd/server/v3/embed"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"google.golang.org/grpc"
)

// electionLimit ends a start that would hang. A lone member elects itself in milliseconds.
const electionLimit = time.Minute

// What a data folder holds, beside its lock.
const (
	memberDir      = "member"
	firstStartFile = "first-start"
	// endpointFile is true only while the lock is held.
	endpointFile = "endpoint"
	socketFile   = "socket"
)

var errInUse = errors.New("in use by another process")

// EmbedConfig says where an embedded etcd keeps its data and where it listens.
type EmbedConfig struct {
	// Dir is created if need be, and closed to other users.
	Dir string
	// Listen is a loopback host:port. Port 0 picks a free one.
	Listen string
	// Socket is the path of a Unix socket, as [SocketIn] gives it. If it is set, etcd
	// listens there in place of Listen, and only this process's user can connect.
	Socket string
	// NoSync skips fsync, so a power cut loses data. It is for the sandbox and tests.
	NoSync bool
	// Quota is the bytes within which etcd is kept, by compacting and defragmenting it. With 0
	// nothing maintains it, and it behaves as an outside etcd with the default quota does.
	Quota int64
	// Log hears of that maintenance. It is logrus's standard logger by default.
	Log logrus.FieldLogger
}

// Embedded is a one-member etcd cluster running in this process.
type Embedded struct {
	etcd  *embed.Etcd
	grpc  *grpc.Server
	lock  *fileutil.LockedFile
	close sync.Once

	maintainer *maintainer
	// stopMaintaining returns once the maintainer has let go of etcd.
	stopMaintaining func()
}

// Embed starts etcd and returns once it serves. ctx bounds only the start.
func Embed(ctx context.Context, cfg EmbedConfig) (*Embedded, error) {
	if cfg.Socket == "" {
		if err := checkLoopback(cfg.Listen); err != nil {
			return nil, fmt.Errorf("embedded etcd: %w", err)
		}
	}
	lock, err := lockDir(cfg.Dir)
	if err != nil {
		return nil, fmt.Errorf("embedded etcd: %w", err)
	}

	bootstrapped, err := guardBootstrap(cfg.Dir)
	if err != nil {
		return nil, fmt.Errorf("embedded etcd: %w", errors.Join(err, lock.Close()))
	}

	// etcd builds its gRPC server once it has elected itself, so this hook is
	// also the signal that it is ready.
	serving := make(chan *grpc.Server, 1)
	server := serverConfig(cfg)
	server.ServiceRegister = func(s *grpc.Server) { serving <- s }

	e := &Embedded{lock: lock, maintainer: newMaintainer(cfg.Quota, cfg.Log), stopMaintaining: func() {}}
	if cfg.Quota > 0 {
		server.QuotaBackendBytes = -1 // The maintainer's quota takes the place of etcd's.
		server.GRPCAdditionalServerOptions = e.maintainer.serverOptions()
	}
	if e.etcd, err = embed.StartEtcd(server); err != nil {
		return nil, fmt.Errorf("embedded etcd: %w", errors.Join(err, lock.Close()))
	}
	select {
	case e.grpc = <-serving:
		if err = bootstrapped(); err == nil {
			err = e.publish(cfg)
		}
		if err == nil && cfg.Quota > 0 {
			err = e.startMaintaining(ctx)
		}
		if err == nil {
			return e, nil
		}
	case <-time.After(electionLimit):
		err = fmt.Errorf("it did not become ready within %v; the data in %s may be damaged", electionLimit, cfg.Dir)
	case err = <-e.etcd.Err():
	case <-ctx.Done():
		err = context.Cause(ctx)
	}
	// Close alone would wait for a server that may never become ready.
	e.etcd.Server.Stop()
	e.etcd.Close()
	return nil, fmt.Errorf("embedded etcd: %w", errors.Join(err, lock.Close()))
}

func (e *Embedded) startMaintaining(ctx context.Context) error {
	if err := e.maintainer.prepare(ctx, e.etcd.Server); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { e.maintainer.run(ctx) })
	e.stopMaintaining = func() {
		cancel()
		running.Wait()
	}
	return nil
}

// Space answers from memory, with sizes that are about a second old. It is zero without a quota.
func (e *Embedded) Space() Space { return e.maintainer.space() }

// publish notes the endpoint in the data folder, where [Reach] finds it. etcd creates a socket
// with the process's umask, so only the folder's mode protects it until it gets its own here.
func (e *Embedded) publish(cfg EmbedConfig) error {
	if cfg.Socket != "" {
		if err := os.Chmod(cfg.Socket, 0o600); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(cfg.Dir, endpointFile), []byte(e.Endpoint()), 0o600)
}

// guardBootstrap marks a first start until it has succeeded, and clears away
// what an interrupted one left: a log without its own membership, on which etcd
// would wait for ever. No call was accepted then, so nothing is lost.
func guardBootstrap(dir string) (done func() error, err error) {
	member, marker := filepath.Join(dir, memberDir), filepath.Join(dir, firstStartFile)
	if fileutil.Exist(marker) {
		err = os.RemoveAll(member)
	} else if !fileutil.Exist(member) {
		err = os.WriteFile(marker, nil, 0o600)
	}
	return func() error {
		if err := os.RemoveAll(marker); err != nil {
			return err
		}
		// A marker that came back after a power cut would cost the data.
		return syncDir(dir)
	}, err
}

func syncDir(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// Endpoint returns the URL that clients connect to.
func (e *Embedded) Endpoint() string {
	address := e.etcd.Clients[0].Addr()
	if socket, ok := address.(*net.UnixAddr); ok {
		return (&url.URL{Scheme: "unix", Path: socket.Name}).String()
	}
	return "http://" + address.String()
}

// Close drops every client, stops the server and frees its folder and its port or socket.
// Later calls do nothing.
func (e *Embedded) Close() {
	e.close.Do(func() {
		// etcd's own graceful stop waits five seconds for watches, which never end.
		e.grpc.Stop()
		e.stopMaintaining()
		e.etcd.Close()
		_ = e.lock.Close() // The file is empty: there is nothing to lose.
	})
}

func serverConfig(cfg EmbedConfig) *embed.Config {
	c := embed.NewConfig()
	c.Dir = cfg.Dir
	c.UnsafeNoFsync = cfg.NoSync

	c.ListenClientUrls = []url.URL{{Scheme: "http", Host: cfg.Listen}}
	if cfg.Socket != "" {
		c.ListenClientUrls = []url.URL{{Scheme: "unix", Path: cfg.Socket}}
	}
	c.AdvertiseClientUrls = c.ListenClientUrls
	// A lone member has no peers. The default peer URL stays as its identity.
	c.ListenPeerUrls = nil
	// The JSON gateway would let any web page post to an etcd that has no login.
	c.EnableGRPCGateway = false

	// A lone member cannot lose an election, but it waits for one at every start.
	c.TickMs, c.ElectionMs = 20, 100

	// Raft keeps thousands of entries in memory for followers, of which there are none. An entry may have 1.5 MiB.
	c.SnapshotCatchUpEntries = 1
	// The entries since the last raft snapshot stay in the WAL, and a start reads them all into memory, so etcd's
	// default of 10,000 could cost gigabytes. A snapshot is only a small file that marks a place in the log, but it
	// syncs the disk four times. With many small writes, one in 64 added at least 30% to the CPU time; this adds 7 to 15%.
	c.SnapshotCount = 256
	c.MaxWalFiles = 2

	c.AutoCompactionMode = embed.CompactorModePeriodic
	c.AutoCompactionRetention = "1h"

	// etcd logs routine shutdowns as errors. Keep only what ends the process.
	c.ZapLoggerBuilder = embed.NewZapLoggerBuilder(zap.New(zapcore.NewCore(
		zapcore.NewConsoleEncoder(zap.NewDevelopmentEncoderConfig()),
		zapcore.Lock(os.Stderr),
		zapcore.PanicLevel,
	)).Named("etcd"))
	return c
}

// checkLoopback keeps an etcd without TLS or login off the network.
func checkLoopback(listen string) error {
	host, _, err := net.SplitHostPort(listen)
	if err != nil {
		return fmt.Errorf("listen address %q is not host:port", listen)
	}
	if host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return fmt.Errorf("listen address %q is not on loopback; use an external etcd to share it between hosts", listen)
	}
	return nil
}

// lockDir claims dir. Left to itself, etcd waits for ever on a database that is in use.
func lockDir(dir string) (*fileutil.LockedFile, error) {
	if dir == "" {
		return nil, errors.New("no data folder given")
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	if err := os.Chmod(dir, 0o700); err != nil {
		return nil, err
	}
	lock, err := fileutil.TryLockFile(filepath.Join(dir, "lock"), os.O_WRONLY|os.O_CREATE, 0o600)
	if errors.Is(err, fileutil.ErrLocked) {
		return nil, fmt.Errorf("data folder %s is %w; stop it or choose another folder", dir, errInUse)
	} else if err != nil {
		return nil, err
	}
	// The last holder's port may be another etcd's by now, and a crash leaves its socket behind.
	for _, stale := range []string{endpointFile, socketFile} {
		if err := os.RemoveAll(filepath.Join(dir, stale)); err != nil {
			return nil, errors.Join(err, lock.Close())
		}
	}
	return lock, nil
}
