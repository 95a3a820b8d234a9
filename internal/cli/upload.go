package cli

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// upload is one call of BundleService. They differ only in their messages.
type upload[Request, Response any] struct {
	open    func(context.Context, ...grpc.CallOption) (grpc.BidiStreamingClient[Request, Response], error)
	header  *Request
	chunk   func(*mcsyncv1.Chunk) *Request
	missing func(*Response) *mcsyncv1.Missing
}

// call returns all of the answers or none. Its error is errInterrupted, errTimedOut,
// or already in words. A timeout of 0 is none.
func (u upload[Request, Response]) call(ctx context.Context, c *client, b *bundle.Bundle, timeout time.Duration) ([]*Response, error) {
	bounded, cancel := context.WithCancel(ctx)
	defer cancel()
	if timeout > 0 {
		// Not a deadline, so that the server's own DEADLINE_EXCEEDED is told from it.
		defer time.AfterFunc(timeout, cancel).Stop()
	}
	var reached peer.Peer
	var answers []*Response
	stream, err := u.open(bounded, grpc.Peer(&reached))
	if err == nil {
		err = u.send(stream, b)
	}
	for err == nil {
		var answer *Response
		if answer, err = stream.Recv(); err == nil {
			answers = append(answers, answer)
		}
	}
	switch {
	case errors.Is(err, io.EOF):
		return answers, nil
	case ctx.Err() != nil:
		return nil, errInterrupted
	case bounded.Err() != nil:
		return nil, errTimedOut
	case status.Code(err) == codes.Unimplemented:
		return nil, errors.Join(c.explain(err, reached), errors.New("the server may be older than this command"))
	default:
		return nil, c.explain(err, reached)
	}
}

// send gives the server what it lacks. Send's io.EOF means that Recv has the real error.
func (u upload[Request, Response]) send(stream grpc.BidiStreamingClient[Request, Response], b *bundle.Bundle) error {
	if err := stream.Send(u.header); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	first, err := stream.Recv()
	if err != nil {
		return err
	}
	contents := make(map[string][]byte, len(b.Files))
	for _, content := range b.Files {
		contents[bundle.Digest(content)] = content
	}
	for _, digest := range u.missing(first).GetSha256() {
		for data := range slices.Chunk(contents[digest], wire.MaxChunkBytes) {
			if err := stream.Send(u.chunk(&mcsyncv1.Chunk{Sha256: digest, Data: data})); errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
		}
	}
	return stream.CloseSend()
}
