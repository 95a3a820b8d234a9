package auth

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

// Relay is a listener inside the process, by which a caller over HTTP reaches the
// gRPC server. The gate sees that caller's address and certificate as it sees any
// other's, so neither travels in a header that somebody else could send.
type Relay struct {
	conns  chan net.Conn
	closed chan struct{}
	close  func()
}

// NewRelay returns a listener for a server that has [Gate.Transport].
func NewRelay() *Relay {
	r := &Relay{conns: make(chan net.Conn), closed: make(chan struct{})}
	r.close = sync.OnceFunc(func() { close(r.closed) })
	return r
}

// Connect returns a connection on behalf of whoever made the request. A token goes with each call, as ever.
func (r *Relay) Connect(request *http.Request) (*grpc.ClientConn, error) {
	from, state := relayAddress(request.RemoteAddr), request.TLS
	dial := func(ctx context.Context, _ string) (net.Conn, error) {
		near, far := net.Pipe()
		select {
		case r.conns <- relayed{far, from, state}:
			return near, nil
		case <-r.closed:
			return nil, net.ErrClosed
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return grpc.NewClient("passthrough:///relay", grpc.WithContextDialer(dial), grpc.WithTransportCredentials(insecure.NewCredentials()))
}

// Accept implements [net.Listener].
func (r *Relay) Accept() (net.Conn, error) {
	select {
	case conn := <-r.conns:
		return conn, nil
	case <-r.closed:
		return nil, net.ErrClosed
	}
}

// Close implements [net.Listener].
func (r *Relay) Close() error {
	r.close()
	return nil
}

// Addr implements [net.Listener].
func (*Relay) Addr() net.Addr { return relayAddress("relay") }

type relayAddress string

func (relayAddress) Network() string  { return "relay" }
func (a relayAddress) String() string { return string(a) }

// relayed is the server's end of a [Relay]'s connection.
type relayed struct {
	net.Conn
	from net.Addr
	// state is that of the HTTP listener's handshake, which the same gate set up.
	state *tls.ConnectionState
}

func (c relayed) RemoteAddr() net.Addr { return c.from }

// orRelayed is TLS, except on a connection whose caller has been through it already.
type orRelayed struct {
	credentials.TransportCredentials
}

func (t orRelayed) ServerHandshake(conn net.Conn) (net.Conn, credentials.AuthInfo, error) {
	if c, ok := conn.(relayed); ok && c.state != nil {
		return c, credentials.TLSInfo{State: *c.state}, nil
	}
	return t.TransportCredentials.ServerHandshake(conn)
}

func (t orRelayed) Clone() credentials.TransportCredentials {
	return orRelayed{t.TransportCredentials.Clone()}
}
