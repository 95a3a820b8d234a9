package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

const (
	connectTimeout = 5 * time.Second
	// callTimeout leaves time to store the largest request.
	callTimeout = time.Minute
)

var errNoServer = errors.New("no server")

// client is a connection to a server.
type client struct {
	mcsyncv1.ContextServiceClient
	conn *grpc.ClientConn
	endpoint
	// serverFlag is what a suggested command needs to reach the same server.
	serverFlag string
}

// withClient gives cmd the flags that lead to a server, and runs it with a connection.
func withClient(cmd *cobra.Command, p Process, run func(context.Context, *client, []string) error) *cobra.Command {
	addEndpointFlags(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, err := dial(endpointOf(cmd, p))
		if err != nil {
			return err
		}
		defer c.close()
		c.serverFlag = endpointFlags(cmd)
		ctx, stop := catchFirstSignal(cmd.Context())
		defer stop()
		err = run(ctx, c, args)
		if status.Code(err) == codes.NotFound {
			group := strings.Fields(cmd.Parent().CommandPath())[1:]
			return fmt.Errorf("%w; `%s` shows what there is", err, c.command(append(group, "list")...))
		}
		return err
	}
	suggestNames(cmd, p)
	return cmd
}

// dial only reads files: the first call connects.
func dial(target endpoint) (*client, error) {
	c := &client{endpoint: target}
	options, err := target.DialOptions(string(target.address))
	if err != nil {
		return nil, err
	}
	// gRPC's own backoff grows to two minutes, and would miss a server's restart.
	reconnect := backoff.DefaultConfig
	reconnect.BaseDelay, reconnect.MaxDelay = 100*time.Millisecond, time.Second
	c.conn, err = grpc.NewClient("passthrough:///"+string(target.address), append(options,
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: reconnect, MinConnectTimeout: connectTimeout}),
		// A quiet stream and a dead server look alike.
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: 20 * time.Second}),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(server.MaxMessageBytes)),
		grpc.WithUnaryInterceptor(c.intercept))...)
	if err != nil {
		return nil, fmt.Errorf("server %s: %w", target.address, err)
	}
	c.ContextServiceClient = mcsyncv1.NewContextServiceClient(c.conn)
	return c, nil
}

func (c *client) close() { _ = c.conn.Close() } // It fails only when called twice.

// command spells a command for the user to run next.
func (c *client) command(words ...string) string {
	line := "mcsync"
	for _, word := range words {
		line += " " + quote(word)
	}
	return line + c.serverFlag
}

// intercept bounds every call, and puts its error into words.
func (c *client) intercept(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	bounded, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	var reached peer.Peer
	err := invoke(bounded, method, request, reply, conn, append(options, grpc.Peer(&reached))...)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return unfinished(errors.New("interrupted before the server answered"))
	default:
		return c.explain(err, reached)
	}
}

// explain puts a call's error into words. reached is who answered it, if anyone.
func (c *client) explain(err error, reached peer.Peer) error {
	if refusal := c.shutOut(err, reached); refusal != nil {
		return refusal
	}
	switch code := status.Code(err); {
	case code == codes.Unavailable && reached.Addr == nil:
		return fmt.Errorf("%w at %s: %s; start one with `mcsync serve` or `mcsync sandbox`, or name another with --server",
			errNoServer, c.address, rootCause(err))
	case code == codes.Unavailable, code == codes.DeadlineExceeded:
		return fmt.Errorf("server %s: %w", c.address, serverError{status.Convert(err)})
	default:
		return serverError{status.Convert(err)}
	}
}

// serverError is a gRPC status that reads as its message alone.
type serverError struct{ status *status.Status }

// Error keeps the lines of a list of faults. [Run] cleans each.
func (e serverError) Error() string {
	if e.status.Code() == codes.InvalidArgument {
		return e.status.Message()
	}
	return view.Clean(e.status.Message())
}

func (e serverError) GRPCStatus() *status.Status { return e.status }

// rootCause is the end of gRPC's long account of a failed connection.
func rootCause(err error) string {
	parts := strings.Split(status.Convert(err).Message(), ": ")
	return view.Clean(strings.Trim(parts[len(parts)-1], `"`))
}
