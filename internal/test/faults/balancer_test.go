package faults

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcsync/mcsync/internal/pause"
)

// balancer is how an agent reaches the replicas: each connection goes to any that accepts it.
type balancer struct {
	net.Listener
	agent *agent
	// newest is the agent's last connection. It has one at a time.
	newest atomic.Pointer[circuit]
}

func newBalancer(w *world, a *agent) *balancer {
	b := &balancer{agent: a, Listener: must(new(net.ListenConfig).Listen(w.Context(), "tcp", "127.0.0.1:0"))(w)}
	context.AfterFunc(w.Context(), func() { _ = b.Close() })
	w.background.Go(func() {
		for conn, err := b.Accept(); err == nil; conn, err = b.Accept() {
			w.background.Go(func() { b.serve(w, conn) })
		}
	})
	return b
}

func (b *balancer) serve(w *world, in net.Conn) {
	defer in.Close()
	for _, n := range rand.Perm(len(w.replicas)) {
		r := w.replicas[n]
		if out, err := new(net.Dialer).DialContext(w.Context(), "tcp", r.conn.Load().Target()); err == nil {
			c := &circuit{agent: b.agent, replica: r, ends: []net.Conn{in, out}, left: make(chan struct{})}
			b.newest.Store(c)
			c.run(w)
			return
		}
	}
}

// circuit is one connection through a balancer.
type circuit struct {
	agent   *agent
	replica *replica
	// ends are the agent's and the replica's.
	ends     []net.Conn
	down, up lag
	// left is closed when the agent has hung up, though the replica may never hear of it.
	left chan struct{}
}

// lag is how long bytes take in one direction, those already on their way too.
type lag struct{ d atomic.Int64 }

func (l *lag) set(d time.Duration) { l.d.Store(int64(d)) }

func (l *lag) wait(ctx context.Context, sent time.Time) bool {
	for time.Since(sent) < time.Duration(l.d.Load()) {
		if pause.For(ctx, 50*time.Millisecond) != nil {
			return false
		}
	}
	return true
}

// packet has no bytes if it is the end of the stream.
type packet struct {
	sent  time.Time
	bytes []byte
}

func (c *circuit) run(w *world) {
	ctx, end := context.WithCancel(w.Context())
	defer end()
	var pumps sync.WaitGroup
	carry := func(to net.Conn, l *lag, read func(pass func([]byte))) {
		packets := make(chan packet, 1<<14)
		pass := func(data []byte) {
			select {
			case packets <- packet{time.Now(), bytes.Clone(data)}:
			case <-ctx.Done():
			}
		}
		pumps.Go(func() {
			defer close(packets)
			read(pass)
			pass(nil)
		})
		pumps.Go(func() {
			defer end()
			for p := range packets {
				if !l.wait(ctx, p.sent) || p.bytes == nil {
					return
				}
				// What an end sent before it died is still to be delivered, so this is no reason to stop.
				_, _ = to.Write(p.bytes)
			}
		})
	}
	t := newTap(w, c)
	carry(c.ends[0], &c.down, func(pass func([]byte)) { frames(c.ends[1], t.tasks, pass) })
	carry(c.ends[1], &c.up, func(pass func([]byte)) {
		defer close(c.left)
		preface := make([]byte, len(clientPreface))
		if _, err := io.ReadFull(c.ends[0], preface); err == nil {
			pass(preface)
			frames(c.ends[0], t.reports, pass)
		}
	})
	<-ctx.Done()
	for _, conn := range c.ends {
		_ = conn.Close()
	}
	pumps.Wait()
}

// reset sends both ends an RST.
func (c *circuit) reset() {
	for _, conn := range c.ends {
		_ = conn.(*net.TCPConn).SetLinger(0)
		_ = conn.Close()
	}
}
