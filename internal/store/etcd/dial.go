package etcd

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/status"
)

const dialTimeout = 10 * time.Second

// reconnect replaces gRPC's backoff, which grows to two minutes: far longer than a lease.
var reconnect = grpc.ConnectParams{
	Backoff:           backoff.Config{BaseDelay: 50 * time.Millisecond, Multiplier: 1.6, Jitter: 0.2, MaxDelay: time.Second},
	MinConnectTimeout: 5 * time.Second,
}

// Config says how to reach an etcd cluster.
type Config struct {
	Endpoints []string
	// CAFile replaces the system's roots. CertFile and KeyFile are the client's own.
	CAFile, CertFile, KeyFile string
	Username, Password        string
	// DialOptions are applied last, so they override ours.
	DialOptions []grpc.DialOption
}

// Dial connects to etcd and checks that it answers. It fails as soon as every
// endpoint has refused, and after ten seconds at most. ctx bounds only the
// dialling: the client lives, and reconnects, until it is closed.
func Dial(ctx context.Context, cfg Config) (*clientv3.Client, error) {
	if len(cfg.Endpoints) == 0 {
		return nil, errors.New("etcd: no endpoints given")
	}
	client, err := dial(ctx, cfg)
	if err != nil {
		return nil, fmt.Errorf("etcd at %s: %w", strings.Join(cfg.Endpoints, ","), err)
	}
	return client, nil
}

func dial(ctx context.Context, cfg Config) (*clientv3.Client, error) {
	if (cfg.Username == "") != (cfg.Password == "") {
		return nil, errors.New("a login needs both a user name and a password")
	}
	var askedForCert atomic.Bool
	tlsConfig, err := cfg.tlsConfig(&askedForCert)
	if err != nil {
		return nil, err
	}
	options := []grpc.DialOption{grpc.WithConnectParams(reconnect)}
	var user *login
	if cfg.Username != "" {
		user = newLogin(cfg.Username, cfg.Password)
		options = append(options, user.dialOptions()...)
	}
	client, err := clientv3.New(clientv3.Config{
		Endpoints:            cfg.Endpoints,
		TLS:                  tlsConfig,
		DialKeepAliveTime:    10 * time.Second,
		DialKeepAliveTimeout: 5 * time.Second,
		DialOptions:          append(options, cfg.DialOptions...),
		Logger:               zap.NewNop(),
	})
	if err != nil {
		return nil, err
	}
	// The name tells the client's users that it has a login. Without the password, it does not log in by itself.
	client.Username = cfg.Username

	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	// The probe comes first, because a login reports every fault of the connection as a timeout.
	needsLogin, err := probe(ctx, client)
	switch {
	case err != nil && askedForCert.Load() && ctx.Err() == nil:
		// In TLS 1.3 the refusal follows the handshake, and often shows only as a broken pipe.
		err = fmt.Errorf("%w; it asked for a client certificate, so check that it is given one that it trusts", err)
	case err == nil && user != nil:
		_, _, err = user.token(ctx, client.ActiveConnection())
	case needsLogin:
		err = errors.New("it requires a login; give a user name and a password")
	}
	if err != nil {
		_ = client.Close() // It has written nothing.
		return nil, err
	}
	return client, nil
}

// probe makes one anonymous read. It goes around the client's KV, which
// waits for a connection and drops the reason why there is none.
func probe(ctx context.Context, client *clientv3.Client) (needsLogin bool, err error) {
	kv := etcdserverpb.NewKVClient(client.ActiveConnection())
	_, err = kv.Range(ctx, &etcdserverpb.RangeRequest{Key: []byte("health"), CountOnly: true}, anonymous{})
	switch known := rpctypes.Error(err); {
	case err == nil, errors.Is(known, rpctypes.ErrPermissionDenied):
		return false, nil
	case errors.Is(known, rpctypes.ErrUserEmpty):
		return true, nil
	case ctx.Err() != nil:
		return false, fmt.Errorf("no answer: %w", context.Cause(ctx))
	default:
		return false, errors.New(status.Convert(err).Message())
	}
}
