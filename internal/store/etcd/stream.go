package etcd

import (
	"context"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// errReopen has the code on which etcd's client opens a stream again, and resumes what was on it.
var errReopen = status.Error(codes.Unavailable, "etcd refused the login token of a stream")

// openStream puts the token on a stream of watches, lease renewals or a snapshot. It cannot be changed afterwards.
func (l *login) openStream(ctx context.Context, desc *grpc.StreamDesc, conn *grpc.ClientConn, method string, open grpc.Streamer, options ...grpc.CallOption) (grpc.ClientStream, error) {
	sent, fresh, err := l.token(ctx, conn)
	if err != nil {
		return nil, err
	}
	stream, err := open(sent.addTo(ctx), desc, conn, method, options...)
	if err != nil {
		return nil, err
	}
	stream = &numberedWatches{ClientStream: stream}
	if fresh {
		return stream, nil
	}
	return &unprovenStream{ClientStream: stream, drop: func() { l.drop(sent) }}, nil
}

// unprovenStream was opened with a token that may be out of date. If etcd's first answer is a
// refusal, the client is made to open the stream again, which logs in.
//
// A later refusal is passed on. By then the stream may carry thousands of watches, which etcd
// keeps serving, so kv.Watch leaves them there and starts another stream for new ones.
type unprovenStream struct {
	grpc.ClientStream
	drop     func()
	answered bool
}

func (s *unprovenStream) RecvMsg(message any) error {
	err := s.ClientStream.RecvMsg(message)
	if s.answered {
		return err
	}
	s.answered = true
	// etcd 3.4 says "permission denied" of a watch with an expired token, so the reason is no guide.
	watch, _ := message.(*etcdserverpb.WatchResponse)
	if isStaleToken(err) || watch.GetCreated() && watch.GetCanceled() {
		s.drop()
		return errReopen
	}
	return err
}

// numberedWatches gives a stream's watches ids from 1, where etcd would count from 0. etcd 3.4 answers
// a watch that it refuses under the id that was asked for, which is 0 by default. It then takes the
// watch that has this id for cancelled, and holds back its events without telling anyone.
type numberedWatches struct {
	grpc.ClientStream
	last int64
}

func (s *numberedWatches) SendMsg(message any) error {
	request, _ := message.(*etcdserverpb.WatchRequest)
	if create := request.GetCreateRequest(); create != nil {
		s.last++
		create.WatchId = s.last
	}
	return s.ClientStream.SendMsg(message)
}
