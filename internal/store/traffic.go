package store

import (
	"context"
	"time"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// traffic is what a cluster may still receive from us. Cancelling a request, or
// dying, does not call it back, so a run that wants something else must outwait it.
type traffic struct {
	// Intent is the [state.Lineage.Intent] of those requests.
	Intent string
	// Open is stored before the first is sent, and cleared once each has had its
	// answer or is covered by Settles.
	Open bool `json:",omitempty"`
	// Settles is when the last request without a sure answer can no longer take effect.
	Settles time.Time `json:",omitzero"`
	Recognition
}

// recover deals with a cluster that the previous holder left open.
func (inv *Inventory) recover(name string, s *clusterInventory) {
	// Another server's clock must not make us wait longer than any request lives.
	if latest := time.Now().Add(inv.settle); s.traffic.Open || s.traffic.Settles.After(latest) {
		s.traffic.Settles, s.traffic.Open = latest, false
		inv.dirty[slot{cluster: name}] = true
	}
}

// Open waits until no request of another intent can still reach the cluster, and
// then marks it open. It calls waiting first if it has to wait. Requests of the
// same intent are harmless, since all carry preconditions; but see [Inventory.Unsettled].
func (inv *Inventory) Open(ctx context.Context, name, intent string, waiting func()) error {
	for {
		idle, settled, err := inv.tryOpen(ctx, name, intent)
		if idle == nil && settled == nil {
			return err
		}
		waiting()
		select {
		case <-idle:
		case <-settled:
		case <-ctx.Done():
		}
	}
}

// LastIntent returns that of the last requests that may have been sent to a cluster.
func (inv *Inventory) LastIntent(name string) string {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	return inv.of(name).traffic.Intent
}

func (inv *Inventory) tryOpen(ctx context.Context, name, intent string) (idle <-chan struct{}, settled <-chan time.Time, err error) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	s := inv.of(name)
	other := s.traffic.Intent != intent
	left := time.Until(s.traffic.Settles)
	switch {
	case ctx.Err() != nil:
		return nil, nil, ctx.Err()
	case other && s.calls > 0:
		return s.idle, nil, nil
	case other && left > 0:
		return nil, time.After(left), nil
	}
	if !s.traffic.Settles.IsZero() {
		// A request whose answer we never saw may have made an object again, with a new UID.
		for id, v := range s.entries {
			v.UID = ""
			inv.set(name, id, v)
		}
	}
	if left <= 0 {
		s.traffic.Settles = time.Time{}
	}
	s.traffic.Intent, s.traffic.Open = intent, true
	inv.dirty[slot{cluster: name}] = true
	return nil, nil, nil
}

// Call brackets a call that may write to an open cluster. The function that it
// returns is told whether the call left a write's outcome unknown.
func (inv *Inventory) Call(name string) (done func(unsure bool)) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	s := inv.of(name)
	if s.calls++; s.calls == 1 {
		s.idle = make(chan struct{})
	}
	return func(unsure bool) {
		inv.mu.Lock()
		defer inv.mu.Unlock()
		if unsure {
			s.traffic.Settles = time.Now().Add(inv.settle)
			inv.dirty[slot{cluster: name}] = true
		}
		if s.calls--; s.calls == 0 {
			close(s.idle)
		}
	}
}

// Applying brackets the [Inventory.Call] that applies an object.
func (inv *Inventory) Applying(name string, id manifest.Identity) (done func()) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	s := inv.of(name)
	s.applying[id]++
	return func() {
		inv.mu.Lock()
		defer inv.mu.Unlock()
		if s.applying[id]--; s.applying[id] == 0 {
			delete(s.applying, id)
		}
	}
}

// Unsettled is for how long an earlier apply of an object may still take effect. A step
// must not delete the object before then, since a create's only precondition is its absence.
func (inv *Inventory) Unsettled(name string, id manifest.Identity) time.Duration {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	s := inv.of(name)
	if s.applying[id] > 0 {
		return inv.settle
	}
	return max(0, time.Until(s.traffic.Settles))
}

// Close notes that nothing more will be sent to a cluster. One with calls still
// in flight stays open, and the next holder treats it as after a crash.
func (inv *Inventory) Close(name string) {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	inv.close(name, inv.of(name))
}

// CloseAll is Close for every cluster.
func (inv *Inventory) CloseAll() {
	inv.mu.Lock()
	defer inv.mu.Unlock()
	for name, s := range inv.sites {
		inv.close(name, s)
	}
}

func (inv *Inventory) close(name string, s *clusterInventory) {
	if s.traffic.Open && (s.calls == 0 || len(s.entries) == 0) {
		s.traffic.Open = false
		inv.dirty[slot{cluster: name}] = true
		for id, sendings := range s.added {
			if sendings == 0 {
				inv.forget(name, id)
			}
		}
		s.added = map[manifest.Identity]int{}
	}
}
