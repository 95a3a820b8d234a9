package server

import (
	"cmp"
	"context"
	"errors"
	"sync"

	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/proto/readynotify"
)

// serverName is what orchestrators know the synchronizer by.
const serverName = "rsync"

var errUnsubscribed = errors.New("unsubscribed")

// notifyService is the service that EMCO's controllers wait on. It learns of
// changes from etcd, so any replica can serve any context.
type notifyService struct {
	readynotify.UnimplementedReadyNotifyServer
	etcd      *clientv3.Client
	store     *appcontext.Store
	readiness *readiness

	mu            sync.Mutex
	subscriptions map[*subscription]struct{}
}

// subscription is one stream. A client may have several for a context.
type subscription struct {
	subscriber
	end context.CancelCauseFunc
}

// subscriber has the caller too, since anyone can give any client's name.
type subscriber struct{ subject, client, context string }

func subscriberOf(ctx context.Context, topic *readynotify.Topic) subscriber {
	return subscriber{auth.CallOf(ctx).Subject(), topic.GetClientName(), topic.GetAppContext()}
}

func newNotifyService(etcd *clientv3.Client, readiness *readiness) *notifyService {
	return &notifyService{etcd: etcd, store: appcontext.NewStore(etcd), readiness: readiness, subscriptions: map[*subscription]struct{}{}}
}

func (s *notifyService) Alert(topic *readynotify.Topic, stream grpc.ServerStreamingServer[readynotify.Notification]) error {
	ctx, stop := s.readiness.untilOutage(stream.Context())
	defer stop()
	ctx, leave := s.subscribe(ctx, topic)
	defer leave()
	err := s.alert(ctx, topic, stream)
	if err = cmp.Or(context.Cause(ctx), err); errors.Is(err, errUnsubscribed) {
		return nil
	}
	return err
}

func (s *notifyService) alert(ctx context.Context, topic *readynotify.Topic, stream grpc.ServerStreamingServer[readynotify.Notification]) error {
	id := appcontext.ID(topic.GetAppContext())
	if _, err := s.store.Status(ctx, id); err != nil {
		return err
	}
	// There may be nothing to send for long. The header tells a client that it is subscribed.
	if err := stream.SendHeader(nil); err != nil {
		return err
	}
	for path, err := range watchCollected(ctx, s.etcd, id) {
		if err != nil {
			return err
		}
		err := stream.Send(&readynotify.Notification{
			ClientName: topic.GetClientName(), ServerName: serverName, AppContext: string(id), App: path.App, Cluster: path.Cluster,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// subscribe returns a context that Unsubscribe ends, with errUnsubscribed as its cause.
func (s *notifyService) subscribe(ctx context.Context, topic *readynotify.Topic) (_ context.Context, leave func()) {
	ctx, end := context.WithCancelCause(ctx)
	sub := &subscription{subscriberOf(ctx, topic), end}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.subscriptions[sub] = struct{}{}
	return ctx, func() {
		end(nil)
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.subscriptions, sub)
	}
}

// Unsubscribe succeeds with no stream to end too, since a client may call it after its stream broke.
func (s *notifyService) Unsubscribe(ctx context.Context, topic *readynotify.Topic) (*readynotify.UnsubscribeResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for sub := range s.subscriptions {
		if sub.subscriber == subscriberOf(ctx, topic) {
			sub.end(errUnsubscribed)
		}
	}
	return &readynotify.UnsubscribeResponse{}, nil
}
