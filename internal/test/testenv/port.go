package testenv

import (
	"crypto/tls"
	"net"
	"net/netip"
	"runtime"
	"syscall"
	"testing"
)

// tlsPort is a relay's TCP port, on which it offers HTTP/2 and HTTP/1.1 over TLS.
type tlsPort struct {
	tb testing.TB
	// address may have port 0 until it is first opened.
	address string
	keyPair tls.Certificate
}

func (p *tlsPort) open() (net.Listener, error) {
	listener, err := listen(p.tb.Context(), p.address)
	if err != nil {
		return nil, err
	}
	p.address = listener.Addr().String()
	return tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{p.keyPair}, NextProtos: []string{"h2", "http/1.1"}}), nil
}

// reserve binds the port without listening, so that no other server is given it.
// Linux still refuses connections to it, and lets Up listen there.
func (p *tlsPort) reserve() {
	if runtime.GOOS != "linux" {
		return
	}
	fd, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
	if err != nil {
		p.tb.Errorf("relay: %v", err)
		return
	}
	syscall.CloseOnExec(fd)
	p.tb.Cleanup(func() { _ = syscall.Close(fd) })
	at := netip.MustParseAddrPort(p.address)
	// If either fails, Up waits for the port.
	_ = syscall.SetsockoptInt(fd, syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 1)
	_ = syscall.Bind(fd, &syscall.SockaddrInet4{Port: int(at.Port()), Addr: at.Addr().As4()})
}
