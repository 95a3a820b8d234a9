// Package link carries a [cluster.Conn] over a stream. A [Caller] is the end that
// asks, and [Execute] the end that does the work. Neither knows how the stream
// came about, so the same two serve an agent, and a relay between replicas.
package link

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

const (
	// Protocol is the version of the messages and their meaning.
	Protocol = 1
	// TokenPrefix begins every agent's token, and no other.
	TokenPrefix = "mcsync_agent_"
	// MaxRedial is the longest that an agent waits before it tries a server that was down again.
	MaxRedial = 10 * time.Second
	// minSilence keeps a short request timeout from breaking a link that is only busy.
	minSilence = 10 * time.Second
)

// Stream is one end of a gRPC stream. Whoever passes it in must end it afterwards.
type Stream[In, Out any] interface {
	Recv() (*In, error)
	Send(*Out) error
}

// Silence is how long a link may bring nothing before it counts as broken.
func Silence(requestTimeout time.Duration) time.Duration { return max(requestTimeout, minSilence) }

// pump hands what comes to take, and sends what next gives, until the link breaks.
// next waits for the given time at most, so that the other end hears from this one.
// Transport keepalives would not do: they end at the first proxy.
func pump[In, Out any](ctx context.Context, stream Stream[In, Out], silence time.Duration,
	take func(*In) error, next func(context.Context, time.Duration) *Out,
) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	// These two are not waited for, since only the end of the stream releases them.
	received := make(chan *In)
	go func() {
		for ctx.Err() == nil {
			in, err := stream.Recv()
			if err != nil {
				end(err)
				return
			}
			select {
			case received <- in:
			case <-ctx.Done():
			}
		}
	}()
	go func() {
		for out := next(ctx, 0); ctx.Err() == nil; out = next(ctx, silence/3) {
			if err := stream.Send(out); err != nil {
				// After EOF, it is Recv that has the reason.
				if !errors.Is(err, io.EOF) {
					end(err)
				}
				return
			}
		}
	}()
	for {
		select {
		case in := <-received:
			if err := take(in); err != nil {
				return err
			}
		case <-time.After(silence):
			return fmt.Errorf("the other end has been silent for %v", silence)
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

// First waits for the message that a stream begins with. If ctx ends, the stream must be ended too.
func First[In, Out any](ctx context.Context, stream Stream[In, Out]) (*In, error) {
	type received struct {
		in  *In
		err error
	}
	first := make(chan received, 1)
	go func() {
		in, err := stream.Recv()
		first <- received{in, err}
	}()
	select {
	case r := <-first:
		return r.in, r.err
	case <-ctx.Done():
		return nil, status.Error(codes.Unavailable, "the other end has not introduced itself")
	}
}
