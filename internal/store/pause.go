package store

import (
	"maps"
	"reflect"
	"slices"

	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// successors returns the apps of a revision that each earlier app goes on as: itself, and any that it may have been renamed to.
func successors(next *spec.Revision) map[string][]string {
	all := map[string][]string{}
	add := func(from, to string) {
		if from != "" && !slices.Contains(all[from], to) {
			all[from] = append(all[from], to)
		}
	}
	for i := 0; next != nil && i < len(next.Apps); i++ {
		add(next.Apps[i].Name, next.Apps[i].Name)
		add(spec.AllApps, next.Apps[i].Name)
	}
	for _, path := range next.Paths() {
		add(next.Targets[path].From.App, path.App)
		for _, formerly := range next.Targets[path].MayContinue {
			add(formerly, path.App)
		}
	}
	return all
}

// carryPauses returns the steering with which a revision begins. A pause stays for as long as its app has a rollout,
// shared or not, and follows an app that is renamed. A rollback ends it for what it returns. A promotion is for one revision only.
func carryPauses(before map[string]state.Steering, next *spec.Revision, back state.Rollback) map[string]state.Steering {
	carried := map[string]state.Steering{}
	for from, apps := range successors(next) {
		for _, to := range apps {
			if a := next.App(to); before[from].Paused && a.Rollout != nil && !back.Returns(to) {
				carried[a.RolloutName()] = state.Steering{Paused: true}
			}
		}
	}
	return carried
}

// carryHolds adds, to the holds of each app, equal ones for the names that it may have been given.
func carryHolds(holds []hold.Hold, next *spec.Revision) []hold.Hold {
	carried, renamed := slices.Clone(holds), successors(next)
	for _, h := range holds {
		for _, h.App = range renamed[h.App] {
			if !slices.ContainsFunc(carried, func(other hold.Hold) bool { return reflect.DeepEqual(h, other) }) {
				carried = append(carried, h)
			}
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

// Approve adds an approval, for [Store.Steer] to store.
func (s LineageSnapshot) Approve(stage string, approval state.Approval) LineageSnapshot {
	all := map[string]state.Approval{stage: approval}
	maps.Copy(all, s.Lineage.Head.Approvals)
	s.Lineage.Head.Approvals, s.approved = all, true
	return s
}
