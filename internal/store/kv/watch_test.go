package kv_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"sync/atomic"
	"testing"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestWatch(t *testing.T) {
	t.Parallel()
	etcd := testenv.Etcd(t).Client
	first := write(t, etcd, puts("k/old", 1, 1)...)
	watch := func(ctx context.Context, after int64) func() ([]*clientv3.Event, error) {
		next, stop := iter.Pull2(kv.Watch(ctx, etcd, "k/", after, clientv3.WithPrefix()))
		t.Cleanup(stop)
		return func() ([]*clientv3.Event, error) {
			events, err, _ := next()
			return events, err
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	next := watch(ctx, first)
	second := write(t, etcd, puts("k/new", 200, 1)...)
	if events, err := next(); len(events) != 200 || err != nil {
		t.Errorf("got %d events, %v; want the whole of the later transaction", len(events), err)
	}
	cancel()
	_, err := next()
	if _, blamesEtcd := errors.AsType[*kv.Error](err); blamesEtcd || !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled watch gave %v, want the context's own error", err)
	}

	if _, err := etcd.Compact(t.Context(), second); err != nil {
		t.Fatal(err)
	}
	if _, err := watch(t.Context(), first-1)(); !kv.IsMissingRevision(err) {
		t.Errorf("a watch from before the compaction gave %v", err)
	}

	next = watch(t.Context(), second-1)
	if _, err := next(); err != nil {
		t.Fatal(err)
	}
	etcd.Close()
	if _, err := next(); err == nil {
		t.Error("the watch of a closed client ended without an error")
	}
}

// watchRequests calls sent with each request of a client's watch stream, once it is on its way.
type watchRequests struct {
	grpc.ClientStream
	sent func(*etcdserverpb.WatchRequest)
}

func (w watchRequests) SendMsg(message any) error {
	err := w.ClientStream.SendMsg(message)
	if request, ok := message.(*etcdserverpb.WatchRequest); ok {
		w.sent(request)
	}
	return err
}

func TestAWatchThatEndsBeforeEtcdConfirmsItIsCancelledThere(t *testing.T) {
	t.Parallel()
	var created, cancelled atomic.Int64
	var endWatch atomic.Pointer[context.CancelFunc]
	sent := func(request *etcdserverpb.WatchRequest) {
		if request.GetCancelRequest() != nil {
			cancelled.Add(1)
			return
		}
		created.Add(1)
		if end := endWatch.Load(); end != nil {
			(*end)()
		}
	}
	etcd := testenv.Etcd(t).Dial(grpc.WithChainStreamInterceptor(
		func(ctx context.Context, desc *grpc.StreamDesc, conn *grpc.ClientConn, method string, next grpc.Streamer, opts ...grpc.CallOption) (grpc.ClientStream, error) {
			stream, err := next(ctx, desc, conn, method, opts...)
			return watchRequests{stream, sent}, err
		}))

	// This watch keeps the stream open, as a server's own watches do.
	first := write(t, etcd, puts("lasting", 1, 1)...)
	next, stop := iter.Pull2(kv.Watch(t.Context(), etcd, "lasting", first-1, clientv3.WithPrefix()))
	defer stop()
	if _, err, _ := next(); err != nil {
		t.Fatal(err)
	}

	const watches = 20
	for range watches {
		ctx, cancel := context.WithCancel(t.Context())
		endWatch.Store(&cancel)
		for _, err := range kv.Watch(ctx, etcd, "quiet", first) {
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("the watch gave %v, want the context's own error", err)
			}
		}
	}
	testenv.Eventually(t, "etcd to be told of each watch that has ended", func() error {
		if created.Load() != watches+1 || cancelled.Load() != watches {
			return fmt.Errorf("%d were created, and %d cancelled", created.Load(), cancelled.Load())
		}
		return nil
	})
}
