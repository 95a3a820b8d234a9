package view

import (
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
)

// Parked reports whether a reason is that of a cluster which a run goes on without, and which catches up unasked.
func Parked(reason appcontext.Reason) bool {
	return reason == appcontext.ReasonDeferred || reason == appcontext.ReasonClosed || reason == appcontext.ReasonHeld
}

// targets yields each app on each cluster.
func (s *Snapshot) targets(yield func(*node) bool) {
	for _, app := range s.root.children {
		for _, n := range app.children {
			if !yield(n) {
				return
			}
		}
	}
}

// OnlyParked reports whether the run has nothing left to do but on clusters that are offline, closed or held.
func (s *Snapshot) OnlyParked() bool {
	if s.Status.State != appcontext.Instantiating && s.Status.State != appcontext.Terminating {
		return false
	}
	if Parked(s.Status.Reason) {
		return true
	}
	// The context gives a failure on another cluster as its reason instead.
	var parked, failed bool
	for n := range s.targets {
		switch {
		case n.status == nil || n.status.Run != s.Status.Run:
			return false
		case n.status.State.Final():
			failed = failed || n.status.State == appcontext.Failed
		case !Parked(n.status.Reason):
			return false
		default:
			parked = true
		}
	}
	return parked && failed
}

// OnlyHeld reports whether the run has applied everything but what is held. It has not if an app elsewhere waits for a held one.
func (s *Snapshot) OnlyHeld() bool {
	for n := range s.targets {
		if n.status != nil && !n.status.State.Final() && n.status.Reason != appcontext.ReasonHeld {
			return false
		}
	}
	return s.Status.State == appcontext.Instantiating && s.Status.Reason == appcontext.ReasonHeld
}

// ReadyButForHolds reports whether something is held, and all else is Ready on the current revision.
func (s *Snapshot) ReadyButForHolds() (held bool) {
	for n := range s.targets {
		switch o := n.observed; {
		case o != nil && o.Hold != "", n.status != nil && n.status.Reason == appcontext.ReasonHeld:
			held = true
		case o == nil && n.status != nil && counts(*n.status).Applied == 0:
			// The revision has taken the app off the cluster.
		case o == nil || o.Health != appcontext.Ready || o.Behind:
			return false
		}
	}
	return held
}

// ClustersWith names the clusters on which an app has a reason, and counts them.
func (s *Snapshot) ClustersWith(reason appcontext.Reason) (names string, n int) {
	clusters := map[string]bool{}
	for _, e := range s.Entries() {
		if e.Path.Cluster != "" && e.Status.Reason == reason {
			clusters[e.Path.Cluster] = true
		}
	}
	return Clean(abbreviate(slices.Collect(maps.Keys(clusters)))), len(clusters)
}

// holdSymptoms say what holds each app on each cluster, where its state does not.
func (s *Snapshot) holdSymptoms() (found []symptom) {
	for _, e := range s.Entries() {
		if o := e.Observed; e.Path.Level() == appcontext.LevelCluster && o != nil && o.Hold != "" && e.Status.Reason != appcontext.ReasonHeld {
			found = append(found, symptom{troubleHeld, e.Path, appcontext.Reason(o.Hold), Clean(o.Hold)})
		}
	}
	return found
}
