package etcd

import (
	"context"
	"errors"
	"io"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
)

// renewer keeps a stream from one renewal to the next. etcd's client opens one for each, and
// logs in for each stream, which costs etcd a bcrypt check and a write for every second.
// A stream is kept only once it has answered, so no renewal waits behind a lost one.
type renewer struct {
	clientv3.Lease
	client *clientv3.Client
	idle   chan renewals
}

type renewals struct {
	stream etcdserverpb.Lease_LeaseKeepAliveClient
	close  context.CancelFunc
}

func keepRenewing(client *clientv3.Client) {
	client.Lease = renewer{Lease: client.Lease, client: client, idle: make(chan renewals, 1)}
}

func (r renewer) KeepAliveOnce(ctx context.Context, id clientv3.LeaseID) (*clientv3.LeaseKeepAliveResponse, error) {
	select {
	case kept := <-r.idle:
		// If this fails, its member may have gone, or its token expired.
		if resp, err := r.renew(ctx, kept, id); err == nil || ctx.Err() != nil {
			return resp, err
		}
	default:
	}
	life, end := context.WithCancel(r.client.Ctx())
	detach := context.AfterFunc(ctx, end)
	stream, err := etcdserverpb.NewLeaseClient(r.client.ActiveConnection()).LeaseKeepAlive(life, grpc.WaitForReady(true))
	if detach(); err != nil {
		end()
		return nil, clientv3.ContextError(ctx, err)
	}
	return r.renew(ctx, renewals{stream, end}, id)
}

func (r renewer) renew(ctx context.Context, on renewals, id clientv3.LeaseID) (*clientv3.LeaseKeepAliveResponse, error) {
	defer context.AfterFunc(ctx, on.close)()
	var resp *etcdserverpb.LeaseKeepAliveResponse
	err := on.stream.Send(&etcdserverpb.LeaseKeepAliveRequest{ID: int64(id)})
	// After EOF, it is Recv that has the reason.
	if err == nil || errors.Is(err, io.EOF) {
		resp, err = on.stream.Recv()
	}
	if err == nil && resp.GetTTL() <= 0 {
		err = rpctypes.ErrLeaseNotFound
	}
	if err != nil {
		on.close()
		return nil, clientv3.ContextError(ctx, err)
	}
	select {
	case r.idle <- on:
	default:
		on.close()
	}
	return &clientv3.LeaseKeepAliveResponse{ResponseHeader: resp.GetHeader(), ID: id, TTL: resp.GetTTL()}, nil
}
