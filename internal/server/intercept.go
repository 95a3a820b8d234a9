package server

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/sirupsen/logrus"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
	"github.com/mcsync/mcsync/rsync"
)

// maxErrorBytes keeps an error within what proxies and clients take as a header.
const maxErrorBytes = 4096

func unaryInterceptor(log logrus.FieldLogger) grpc.UnaryServerInterceptor {
	return func(ctx context.Context, req any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (resp any, err error) {
		defer conclude(ctx, log, info.FullMethod, time.Now(), &err)
		// Giving up a little early tells the caller that etcd is down, which its own deadline would not.
		if deadline, ok := ctx.Deadline(); ok {
			var cancel context.CancelFunc
			ctx, cancel = context.WithDeadline(ctx, deadline.Add(-min(time.Until(deadline)/4, time.Second)))
			defer cancel()
		}
		if auth.OnlyReads(info.FullMethod) {
			return kv.Reread(func() (any, error) { return handler(ctx, req) })
		}
		return handler(ctx, req)
	}
}

// streamInterceptor ends streams with serving, since they would hold up a graceful stop.
func streamInterceptor(serving context.Context, log logrus.FieldLogger) grpc.StreamServerInterceptor {
	return func(srv any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) (err error) {
		defer conclude(stream.Context(), log, info.FullMethod, time.Now(), &err)
		ctx, cancel := context.WithCancel(stream.Context())
		defer cancel()
		defer context.AfterFunc(serving, cancel)()
		if err = handler(srv, boundStream{stream, ctx}); err != nil && serving.Err() != nil {
			return status.Error(codes.Unavailable, "the server is shutting down")
		}
		return err
	}
}

type boundStream struct {
	grpc.ServerStream
	ctx context.Context
}

func (s boundStream) Context() context.Context { return s.ctx }

// conclude must be deferred. It survives a panic, gives the error its code, and logs the call.
func conclude(ctx context.Context, log logrus.FieldLogger, method string, began time.Time, err *error) {
	log = log.WithFields(logrus.Fields{"method": method, "took": time.Since(began).Round(time.Millisecond)})
	if p := recover(); p != nil {
		log.WithField("stack", string(debug.Stack())).Error(fmt.Sprint("panic: ", p))
		*err = status.Error(codes.Internal, "the server hit a bug; its log has the details")
	}
	if *err == nil {
		log.Debug("call succeeded")
		return
	}
	if ctx.Err() != nil {
		*err = status.FromContextError(ctx.Err()).Err()
		log.Debug("the caller left")
		return
	}
	st := toStatus(*err)
	*err = st.Err()
	log.WithFields(logrus.Fields{"code": st.Code(), "error": st.Message()}).Info("call failed")
}

func toStatus(err error) *status.Status {
	_, fromEtcd := errors.AsType[*kv.Error](err)
	_, malformed := errors.AsType[*appcontext.MalformedError](err)
	code := codes.Internal
	switch {
	case kv.IsFull(err), errors.Is(err, rpctypes.ErrRequestTooLarge):
		code = codes.ResourceExhausted
	case fromEtcd:
		code = codes.Unavailable
	case errors.Is(err, context.DeadlineExceeded):
		code = codes.DeadlineExceeded
	case errors.Is(err, appcontext.ErrNotFound):
		code = codes.NotFound
	case malformed, errors.Is(err, rsync.ErrInvalid), errors.Is(err, appcontext.ErrPageToken):
		code = codes.InvalidArgument
	case errors.Is(err, rsync.ErrRefused), errors.Is(err, seal.ErrKey):
		code = codes.FailedPrecondition
	default:
		if st, ok := status.FromError(err); ok {
			return status.New(st.Code(), bounded(st.Message()))
		}
	}
	return status.New(code, bounded(err.Error()))
}

func bounded(message string) string {
	if len(message) <= maxErrorBytes {
		return message
	}
	return strings.ToValidUTF8(message[:maxErrorBytes], "") + "… (cut short)"
}
