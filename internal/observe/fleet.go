package observe

import "fmt"

// fleetMoved reports whether clusters have joined, left or been relabelled since
// the context was placed, so that the worker should place it again.
func (b *batch) fleetMoved() bool {
	o, s := b.tree.observer, b.tree.spec
	if o.fleetChanged != nil {
		return false
	}
	b.commits = append(b.commits, func() { o.fleetChanged = b.fleetChanged })
	if s == nil {
		return false
	}
	now := s.Fingerprint(b.fleet)
	// The worker may see another fleet, as when its kubeconfig folder differs. Asking once avoids a loop.
	// It asks again once the stop flag has been written, since the task may have been dropped then.
	key := fmt.Sprint(b.tree.id, s.Fleet, now, o.claim.StopFlagRevision)
	if now == s.Fleet {
		o.asked = ""
	}
	if now == s.Fleet || key == o.asked || o.claim.Stopped {
		return false
	}
	b.onceAsked = append(b.onceAsked, func() { o.asked = key })
	return true
}
