package cli

import (
	"context"
	"errors"
	"io"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func (c *client) inspector() mcsyncv1.InspectServiceClient {
	return mcsyncv1.NewInspectServiceClient(c.conn)
}

// opener is a generated client's method for a call whose answer is a stream.
type opener[Request, Response any] func(context.Context, *Request, ...grpc.CallOption) (grpc.ServerStreamingClient[Response], error)

// receive passes on each answer of such a call, and puts its error into words.
func receive[Request, Response any](ctx context.Context, c *client, open opener[Request, Response], request *Request, take func(*Response) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var reached peer.Peer
	stream, err := open(ctx, request, grpc.Peer(&reached))
	for err == nil {
		var answer *Response
		if answer, err = stream.Recv(); err != nil {
			break
		}
		if err := take(answer); err != nil {
			return err
		}
	}
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case errors.Is(ctx.Err(), context.Canceled):
		return unfinished(errors.New("interrupted before the server answered"))
	case status.Code(err) == codes.Unimplemented:
		return errors.Join(c.explain(err, reached), errors.New("the server may be older than this command"))
	default:
		return c.explain(err, reached)
	}
}

// collect returns all of the answers or none, so that a part never passes for the whole.
func collect[Request, Response any](ctx context.Context, c *client, open opener[Request, Response], request *Request) (answers []*Response, _ error) {
	err := receive(ctx, c, open, request, func(answer *Response) error {
		answers = append(answers, answer)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return answers, nil
}
