package testenv

import (
	"context"
	"net"
	"slices"
	"sync"
	"testing"
	"time"
)

// Delay starts a TCP relay to addr that adds rtt to every round trip, and returns its
// address. It does not narrow the bandwidth. It ends with the test.
func Delay(tb testing.TB, addr string, rtt time.Duration) string {
	tb.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	listener, err := listen(ctx, "127.0.0.1:0")
	if err != nil {
		tb.Fatalf("relay to %s: %v", addr, err)
	}
	var relays sync.WaitGroup
	tb.Cleanup(func() {
		cancel()
		_ = listener.Close()
		relays.Wait()
	})
	relays.Go(func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			relays.Go(func() { delayConn(ctx, near, addr, rtt) })
		}
	})
	return listener.Addr().String()
}

// delayConn ends both directions when either ends, once what that had on its way has arrived.
func delayConn(ctx context.Context, near net.Conn, addr string, rtt time.Duration) {
	defer near.Close()
	far, err := new(net.Dialer).DialContext(ctx, "tcp", addr)
	if err != nil {
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var streams sync.WaitGroup
	for _, ends := range [][2]net.Conn{{near, far}, {far, near}} {
		// This is room for what loopback carries in a round trip.
		line := make(chan packet, 4096)
		streams.Go(func() { receive(ctx, ends[0], line, rtt/2) })
		streams.Go(func() {
			defer cancel()
			deliver(ctx, ends[1], line)
		})
	}
	<-ctx.Done()
	_, _ = near.Close(), far.Close()
	streams.Wait()
}

type packet struct {
	data []byte
	due  time.Time
}

func receive(ctx context.Context, from net.Conn, line chan<- packet, delay time.Duration) {
	defer close(line)
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		select {
		case line <- packet{slices.Clone(buffer[:n]), time.Now().Add(delay)}:
		case <-ctx.Done():
			return
		}
	}
}

func deliver(ctx context.Context, to net.Conn, line <-chan packet) {
	for p := range line {
		select {
		case <-time.After(time.Until(p.due)):
		case <-ctx.Done():
			return
		}
		if _, err := to.Write(p.data); err != nil {
			return
		}
	}
}
