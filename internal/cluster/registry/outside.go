package registry

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
)

const (
	// maxAge is how long an answer is used without asking again, and so the longest pause between failures.
	maxAge = 30 * time.Second
	// lookupTimeout bounds a lookup, and the two waits how long a Connect waits for
	// one: with an earlier connection to fall back on, and without.
	lookupTimeout, briefWait, fullWait = 10 * time.Second, time.Second, 3 * time.Second
	// idleAge is when an answer that nobody uses is forgotten, since tenants come and go.
	idleAge = time.Hour
)

// outside keeps the connections whose kubeconfigs come from a [Lookup], one to a
// target. It looks only when it is asked to connect, so at rest it costs nothing.
type outside struct {
	config  Config
	lookups sync.WaitGroup

	mu    sync.Mutex
	life  context.Context
	end   context.CancelFunc
	slots map[cluster.Target]*slot
	swept time.Time
	// ailing is set while lookups fail or are slow. Those who have a connection then do not wait.
	ailing bool
}

// slot is the last answer for a target.
type slot struct {
	answer
	checked, used time.Time
	// hold is the pause before a fault or a refusal is looked into again.
	hold time.Duration
	// doubted is set when the answer, and any that is on its way, may be out of date.
	doubted bool
	// flight is closed when the lookup under way ends, and is nil with none.
	flight chan struct{}
}

func newOutside(config Config) *outside {
	o := &outside{config: config, slots: map[cluster.Target]*slot{}}
	o.life, o.end = context.WithCancel(context.Background())
	return o
}

func (o *outside) recheck(target cluster.Target) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if e := o.slots[target]; e != nil {
		e.doubted, e.hold = true, 0
	}
}

func (o *outside) connect(target cluster.Target) (cluster.Conn, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	e := o.slots[target]
	if e == nil {
		o.sweep()
		e = &slot{doubted: true}
		o.slots[target] = e
	}
	e.used = time.Now()

	// A lookup that began before the doubt does not settle it, so there may be two.
	rounds := 1
	if e.flight != nil && e.doubted {
		rounds = 2
	}
	answered := true
	for ; rounds > 0 && answered; rounds-- {
		if e.flight == nil && e.due() {
			o.launch(target, e)
		}
		answered = o.await(e)
	}
	switch {
	case e.conn != nil:
		return e.conn, nil
	case !answered && (e.fault == nil || !e.fault.Transient):
		return nil, cannotLookUp(target, "there is no answer yet")
	}
	own := *e.fault // callers mark their faults
	return nil, &own
}

func (e *slot) due() bool {
	age := time.Since(e.checked)
	return e.doubted || age >= maxAge || age >= e.hold && (e.fault != nil || e.conn.TakeRefusal())
}

// await reports whether the slot's lookup, if it has one, has ended. It lets go of the lock meanwhile.
func (o *outside) await(e *slot) (ended bool) {
	flight, wait := e.flight, fullWait
	switch {
	case flight == nil:
		return true
	case e.conn != nil && o.ailing:
		return false
	case e.conn != nil:
		wait = briefWait
	}
	o.mu.Unlock()
	select {
	case <-flight:
	case <-time.After(wait):
	}
	o.mu.Lock()
	ended = e.flight != flight
	o.ailing = o.ailing || !ended
	return ended
}

// launch starts a lookup. The lock is held.
func (o *outside) launch(target cluster.Target, e *slot) {
	e.flight, e.doubted = make(chan struct{}), false
	life, before := o.life, e.answer
	o.lookups.Go(func() {
		ctx, cancel := context.WithTimeout(life, lookupTimeout)
		defer cancel()
		next := ask(ctx, o.config, target, before)
		o.settle(e, next)
		if before.conn != nil && before.conn != next.conn {
			before.conn.Close()
		}
	})
}

func (o *outside) settle(e *slot, next answer) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.ailing = next.fault != nil && next.fault.Transient
	switch {
	case o.ailing:
		e.hold = troublePause
	case next.fault == nil && next.conn != e.conn:
		e.hold = 0
	default:
		e.hold = min(cmp.Or(2*e.hold, time.Second/2), maxAge)
	}
	e.answer, e.checked = next, time.Now()
	close(e.flight)
	e.flight = nil
}

// sweep forgets what is idle. The lock is held.
func (o *outside) sweep() {
	if time.Since(o.swept) < idleAge {
		return
	}
	o.swept = time.Now()
	for target, e := range o.slots {
		if e.flight == nil && time.Since(e.used) > idleAge && (e.conn == nil || !e.conn.Watching()) {
			delete(o.slots, target)
			if e.conn != nil {
				e.conn.Close()
			}
		}
	}
}

// close ends the lookups and the connections. A later connect begins anew.
func (o *outside) close() {
	o.mu.Lock()
	slots := o.slots
	o.end()
	o.slots = map[cluster.Target]*slot{}
	o.life, o.end = context.WithCancel(context.Background())
	o.mu.Unlock()
	o.lookups.Wait()
	for _, e := range slots {
		if e.conn != nil {
			e.conn.Close()
		}
	}
}
