package kube

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	utilnet "k8s.io/apimachinery/pkg/util/net"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/pause"
)

// A watch on a dead cluster looks like a watch on a quiet one. HTTP/2 pings tell them apart only
// as far as the first proxy, and HTTP/1.1 has none. So a cluster that is watched, and has sent
// nothing for maxQuiet, is probed with one small request. With flapGrace, its objects are
// Unknown 48 s after its last word at the latest.
const (
	maxQuiet = 30 * time.Second
	// quietJitter comes off maxQuiet, so that a fleet's probes spread out.
	quietJitter  = 5 * time.Second
	probeTimeout = 15 * time.Second
)

// moment is a time that goroutines share. The zero moment is long ago.
type moment struct{ at atomic.Pointer[time.Time] }

func (m *moment) mark() { m.at.Store(new(time.Now())) }

func (m *moment) age() time.Duration {
	if at := m.at.Load(); at != nil {
		return time.Since(*at)
	}
	return time.Since(time.Time{})
}

// liveness is what a connection knows about whether its API server is there.
type liveness struct {
	// heard is the last successful answer or watch event, and failed the last request that did not reach the server.
	heard, failed moment

	turn chan struct{} // holds a token while someone uses the two fields below
	// probes counts those that have ended, and verdict is the last one's.
	probes  atomic.Int64
	verdict *apiFault

	mu sync.Mutex
	// watches has a function that ends each open watch. The heartbeat runs while there are any.
	watches       map[*feed]context.CancelCauseFunc
	stopHeartbeat context.CancelFunc
}

func newLiveness() *liveness {
	return &liveness{turn: make(chan struct{}, 1), watches: map[*feed]context.CancelCauseFunc{}}
}

// lastAlive is when a watch that has just failed was last known to work. That is now, unless the
// cluster has been quiet for long enough to be probed: then it may have died right after its last answer.
func (l *liveness) lastAlive() time.Time {
	if at := l.heard.at.Load(); at != nil && time.Since(*at) >= maxQuiet-quietJitter {
		return *at
	}
	return time.Now()
}

// probe returns nil if the API server answers, even with a refusal. Callers that ask together share one request.
func (d *Direct) probe(ctx context.Context, timeout time.Duration) *apiFault {
	l := d.liveness
	before := l.probes.Load()
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
	case <-ctx.Done():
		return stopped(ctx.Err())
	}
	if l.probes.Load() == before {
		verdict := d.sendProbe(ctx, timeout)
		if ctx.Err() != nil {
			// This caller has given up. That says nothing about the cluster, so it is not remembered for the others.
			return stopped(ctx.Err())
		}
		l.verdict = verdict
		l.probes.Add(1)
	}
	return l.verdict
}

// sendProbe bypasses the limiter, since requests that hang may hold all of its slots.
func (d *Direct) sendProbe(ctx context.Context, timeout time.Duration) *apiFault {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	client, fault := d.authenticate(limited)
	if fault == nil {
		// The API server answers this path from memory. With the timeout, one that is overloaded says 429 in time.
		_, fault = d.exchange(limited, client, request{method: http.MethodGet, path: "/api", query: with(nil, "timeout", timeout.String()), maxBytes: 1 << 20})
	}
	switch {
	case fault == nil:
		return nil
	case limited.Err() != nil && ctx.Err() == nil:
		d.liveness.failed.mark()
		if client != nil {
			// The idle connections are probably dead too, and each would cost a request its timeout.
			utilnet.CloseIdleConnectionsFor(client.Transport)
		}
		return transient(appcontext.ReasonUnreachable, fmt.Sprintf("the API server has not answered for %v", timeout))
	case fault.sign == gatewayError:
		d.liveness.failed.mark()
		return behindGateway(fault)
	case fault.Reason == appcontext.ReasonUnreachable, client == nil:
		return fault
	}
	d.liveness.heard.mark()
	return nil
}

// confirmGatewayError turns a 5xx that a proxy may have sent into Unreachable, if the cluster is
// indeed dead. A proxy also sends one when a single request is too slow, or one of its backends is down.
func (d *Direct) confirmGatewayError(ctx context.Context, err error) error {
	if signOf(err) != gatewayError {
		return err
	}
	if verdict := d.probe(ctx, min(probeTimeout, d.timeout)); verdict == nil || verdict.Reason != appcontext.ReasonUnreachable {
		return err
	}
	return behindGateway(asFault(err))
}

// behindGateway turns a proxy's error into Unreachable. It keeps Unsure, since the proxy may have passed a write on
// before it lost the server.
func behindGateway(answer *apiFault) *apiFault {
	f := answer.clone()
	f.Reason, f.sign = appcontext.ReasonUnreachable, noSign
	f.Message = "a proxy or load balancer cannot reach the API server: " + f.Message
	return f
}

// guard registers an open watch with the heartbeat, which calls cut with a fault if the server stops answering.
func (d *Direct) guard(f *feed, cut context.CancelCauseFunc) (release func()) {
	l := d.liveness
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.watches) == 0 {
		ctx, stop := context.WithCancel(d.feeds.life)
		l.stopHeartbeat = stop
		d.feeds.pumps.Go(func() { d.heartbeat(ctx) })
	}
	l.watches[f] = cut
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.watches, f)
		if len(l.watches) == 0 {
			l.stopHeartbeat()
		}
	}
}

// heartbeat probes the server whenever it has been quiet, until ctx ends.
func (d *Direct) heartbeat(ctx context.Context) {
	l := d.liveness
	for {
		quiet := maxQuiet - rand.N(quietJitter)
		if pause.For(ctx, max(quiet-l.heard.age(), time.Second)) != nil {
			return
		}
		if l.heard.age() < quiet {
			continue
		}
		// If something else has arrived meanwhile, the server is only slow.
		if fault := d.probe(ctx, probeTimeout); fault != nil && ctx.Err() == nil && l.heard.age() >= quiet {
			l.cutWatches(fault)
		}
	}
}

func (l *liveness) cutWatches(why *apiFault) {
	fault := why.clone()
	fault.Unsure = false
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, cut := range l.watches {
		cut(fault)
	}
}
