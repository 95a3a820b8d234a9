package store

import (
	"maps"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// carryPauses returns the steering with which a revision begins. A pause stays for as long as its
// app has a rollout, and follows an app that is renamed. A promotion is for one revision only.
func carryPauses(before map[string]state.Steering, next *spec.Revision) map[string]state.Steering {
	if next == nil {
		return nil
	}
	carried := map[string]state.Steering{}
	carry := func(from, to string) {
		if before[from].Paused && next.App(to).Rollout != nil {
			carried[to] = state.Steering{Paused: true}
		}
	}
	for _, app := range next.Apps {
		carry(app.Name, app.Name)
	}
	for path, target := range next.Targets {
		carry(target.From.App, path.App)
		for _, formerly := range target.MayContinue {
			carry(formerly, path.App)
		}
	}
	return carried
}

// Paused reports whether the context is current, and one of its rollouts is paused.
func (s LineageSnapshot) Paused() bool {
	for _, steering := range s.Lineage.Head.Steering {
		if steering.Paused {
			return s.Current()
		}
	}
	return false
}

// Unpause ends every pause, for a request that follows in the same write.
func (s LineageSnapshot) Unpause() LineageSnapshot {
	s.unpaused = s.Paused()
	all := maps.Clone(s.Lineage.Head.Steering)
	for app, steering := range all {
		steering.Paused = false
		all[app] = steering
	}
	s.Lineage.Head.Steering = all
	return s
}
