package coordinate_test

import (
	"slices"
	"time"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
)

// model is the rules of docs/plans.md, worked out from all the facts each time. It knows nothing
// of checks and rounds: where a rule needs health, it looks at how the target truly is at that moment.
type model struct {
	*world
	rollouts map[string]*modelRollout
}

// modelRollout is all that the model remembers.
type modelRollout struct {
	step            int
	passed, stopped bool
	// admitting is set once the gate ahead of the step has been found open. A pause or a restart has it asked again.
	admitting bool
}

func newModel(w *world) *model {
	m := &model{world: w, rollouts: map[string]*modelRollout{}}
	for _, a := range w.revision.Apps {
		if a.Rollout != nil {
			m.rollouts[a.Name] = &modelRollout{}
		}
	}
	return m
}

func filter(targets []*target, keep func(*target) bool) []*target {
	return slices.DeleteFunc(slices.Clone(targets), func(t *target) bool { return !keep(t) })
}

func count(targets []*target, is func(*target) bool) (n int) {
	for _, t := range targets {
		if is(t) {
			n++
		}
	}
	return n
}

func (m *model) wantedOf(app string) []*target {
	return filter(m.all(), func(t *target) bool { return t.path.App == app && t.Role == coordinate.Wanted })
}

// rules are an app's rollout. Any rollback goes to all clusters at once, and waits for no health.
func (m *model) rules(app string) spec.Rollout {
	rules := *m.app(app).Rollout
	if m.rollback() {
		rules.Steps, rules.Need = []spec.Amount{{N: 100, Percent: true}}, 0
	}
	return rules
}

// members are the clusters that the revision changes, in the order of the app's clusters and then by name.
func (m *model) members(app string) (members []*target) {
	changed := filter(m.wantedOf(app), func(t *target) bool { return t.Progress != coordinate.Unchanged })
	listed := m.app(app).Clusters
	for _, name := range listed {
		members = append(members, filter(changed, func(t *target) bool { return t.path.Cluster == name })...)
	}
	return append(members, filter(changed, func(t *target) bool { return !slices.Contains(listed, t.path.Cluster) })...)
}

func (m *model) lost(t *target) bool {
	return t.Reach == coordinate.Offline && m.now.Sub(t.OfflineSince) >= m.rules(t.path.App).Timeout
}

// hadTurn is also true of a cluster that was waited for in vain.
func (m *model) hadTurn(t *target) bool {
	inVain := m.rules(t.path.App).WaitForOffline && t.Phase == state.TargetFailed && !t.OfflineSince.IsZero()
	return t.Progress != coordinate.Due || t.Phase == state.TargetApplying || inVain
}

// lastSeenReady is what is reported. No gate goes by it.
func lastSeenReady(t *target) bool {
	return t.Phase == state.TargetApplied && (t.Health == coordinate.Unchecked || t.Health == coordinate.Healthy)
}

func (m *model) failed(t *target) bool {
	lost := t.Progress != coordinate.Due && !lastSeenReady(t) && m.lost(t)
	return m.hadTurn(t) && (t.Phase.Unsuccessful() || t.Health == coordinate.Hopeless || lost)
}

func (m *model) deferred(t *target) bool {
	return !m.hadTurn(t) && t.Phase == state.TargetWaiting && t.Reach == coordinate.Offline && !m.rules(t.path.App).WaitForOffline
}

// soFar are the clusters that have had their turn, and those that fill the current step up.
func (m *model) soFar(app string) []*target {
	members := m.members(app)
	soFar := filter(members, m.hadTurn)
	for _, t := range members {
		room := len(soFar) < m.rules(app).Steps[m.rollouts[app].step].Of(len(members))
		if room && !m.hadTurn(t) && t.Phase == state.TargetWaiting && !m.deferred(t) {
			soFar = append(soFar, t)
		}
	}
	return soFar
}

// advance takes an app's rollout as far as it can go at this moment.
func (m *model) advance(app string) {
	r, rules, steering, members := m.rollouts[app], m.rules(app), m.steering[app], m.members(app)
	enough := func(n, of int) bool { return 100*n >= rules.Need*of }
	ready, failed, admitted := count(members, m.isReady), count(members, m.failed), count(members, m.hadTurn)
	last := len(rules.Steps) - 1

	if admitted == 0 && !r.passed && !r.stopped {
		r.step = 0
	}
	r.step = min(max(r.step, steering.Step), last)
	if !r.admitting && !steering.Paused && !r.stopped {
		// Nothing is asked for the first step, for one that was promoted to, or after the last gate.
		r.admitting = r.passed || steering.Step >= r.step
	}
	if !r.admitting && !steering.Paused && !r.stopped {
		ahead := min(admitted, rules.Steps[r.step-1].Of(len(members)))
		done := count(members, func(t *target) bool { return t.Progress == coordinate.Completed && !m.failed(t) })
		r.admitting = enough(ready, ahead) && enough(ready, done)
		r.stopped = !enough(admitted-failed, ahead)
	}
	for !r.passed && !r.stopped {
		soFar := len(m.soFar(app))
		r.stopped = !enough(soFar-failed, soFar)
		nobody := soFar == 0 && len(members) > 0
		if r.stopped || nobody || !enough(ready, soFar) || !r.admitting && !steering.Paused {
			break
		}
		r.passed = r.step == last
		r.step = min(r.step+1, last)
	}
	r.admitting = r.admitting && !steering.Paused
}

// status leaves out why a rollout has stopped.
func (m *model) status(app string) state.RolloutStatus {
	r, members := m.rollouts[app], m.members(app)
	return state.RolloutStatus{
		Position: state.Position{Step: r.step}, Passed: r.passed,
		RolloutCounts: state.RolloutCounts{
			Total: len(members), Admitted: count(members, m.hadTurn),
			Ready: count(members, lastSeenReady), Failed: count(members, m.failed), Deferred: count(members, m.deferred),
		},
	}
}

// hold is one reason for which a target does not go ahead.
type hold struct {
	action coordinate.Action
	gate   coordinate.Gate
	cause  path
}

// verdicts returns all that would be right for a target. To give it up outweighs to have it wait.
func (m *model) verdicts(t *target) []hold {
	var holds []hold
	switch {
	case t.Phase != state.TargetWaiting:
		return []hold{m.underWay(t)}
	case t.Role == coordinate.Leaving:
		holds = m.removalHolds(t)
	default:
		holds = slices.Concat(m.reachHolds(t), m.turnHolds(t), m.dependencyHolds(t), m.holderHolds(t))
	}
	for _, action := range []coordinate.Action{coordinate.Block, coordinate.Fail, coordinate.Wait} {
		if found := slices.DeleteFunc(slices.Clone(holds), func(h hold) bool { return h.action != action }); len(found) > 0 {
			return found
		}
	}
	return []hold{{action: coordinate.Go}}
}

// underWay takes back a turn that is unused, and gives up a cluster that a gate has waited for in vain.
func (m *model) underWay(t *target) hold {
	r := m.rollouts[t.path.App]
	if r == nil || t.Role != coordinate.Wanted {
		return hold{}
	}
	unused := t.Phase == state.TargetApplying && t.Progress == coordinate.Due
	if unused && (r.stopped || m.steering[t.path.App].Paused || t.Reach == coordinate.Offline) {
		return hold{action: coordinate.Recall}
	}
	if t.Phase == state.TargetApplied && !t.UnreadySince.IsZero() && m.lost(t) {
		return hold{action: coordinate.Fail, gate: coordinate.GateOffline}
	}
	return hold{}
}

func (m *model) reachHolds(t *target) []hold {
	if m.rollouts[t.path.App] == nil || t.Reach == coordinate.Online {
		return nil
	}
	// One that has begun keeps its place, and is never given up.
	mayBeLeft := t.Reach == coordinate.Offline && t.Progress != coordinate.Begun
	switch {
	case mayBeLeft && !m.rules(t.path.App).WaitForOffline:
		return []hold{{action: coordinate.Wait, gate: coordinate.GateDeferred}}
	case mayBeLeft && m.lost(t):
		return []hold{{action: coordinate.Fail, gate: coordinate.GateOffline}}
	default:
		return []hold{{action: coordinate.Wait, gate: coordinate.GateOffline}}
	}
}

func (m *model) turnHolds(t *target) []hold {
	switch r := m.rollouts[t.path.App]; {
	case r == nil || t.Progress != coordinate.Due:
		return nil
	case r.stopped:
		return []hold{{action: coordinate.Block, gate: coordinate.GateTurn}}
	case m.steering[t.path.App].Paused:
		return []hold{{action: coordinate.Wait, gate: coordinate.GatePause}}
	case !r.admitting || t.Reach == coordinate.Offline || !slices.Contains(m.soFar(t.path.App), t):
		return []hold{{action: coordinate.Wait, gate: coordinate.GateTurn}}
	default:
		return nil
	}
}

// meant is the same cluster if the other app is placed there, and otherwise all its clusters.
func (m *model) meant(t *target, d spec.Dependency) []*target {
	all := m.wantedOf(d.App)
	if same := filter(all, func(other *target) bool { return other.path.Cluster == t.path.Cluster }); len(same) > 0 && !d.All {
		return same
	}
	return all
}

func (m *model) dependencyHolds(t *target) (holds []hold) {
	for _, d := range m.app(t.path.App).DependsOn {
		needsHealth := d.Ready && !m.rollback()
		for _, other := range m.meant(t, d) {
			met, since := other.Phase == state.TargetApplied, other.AppliedAt
			if needsHealth {
				met, since = m.isReady(other), other.ReadySince
			}
			switch {
			case m.rollback() && other.Sent && !met:
				// All that it has is sent, and only its health is missing.
			case other.Phase.Unsuccessful(), needsHealth && other.Health == coordinate.Hopeless:
				holds = append(holds, hold{coordinate.Block, coordinate.GateDependency, other.path})
			case !met, since != time.Time{} && m.now.Sub(since) < d.Wait:
				holds = append(holds, hold{action: coordinate.Wait, gate: coordinate.GateDependency})
			}
		}
	}
	return holds
}

// holderHolds keep another app's Namespaces and CRDs from a cluster until that app has its turn there.
func (m *model) holderHolds(t *target) (holds []hold) {
	for _, app := range t.Needs {
		switch other := m.targets[path{App: app, Cluster: t.path.Cluster}]; {
		case other == nil || other.Progress != coordinate.Due || other.Phase == state.TargetApplying:
		case other.Phase.Unsuccessful():
			holds = append(holds, hold{coordinate.Block, coordinate.GateDependency, other.path})
		case m.turnHolds(other) != nil:
			holds = append(holds, hold{action: coordinate.Wait, gate: coordinate.GateDependency})
		}
	}
	return holds
}

// removalHolds delete an app once its dependents are gone, and no new target may be it under another name.
func (m *model) removalHolds(t *target) (holds []hold) {
	for _, other := range m.all() {
		if slices.Contains(other.MayContinue, t.path.App) && other.Phase.Unsuccessful() {
			holds = append(holds, hold{coordinate.Block, coordinate.GateRename, other.path})
		} else if slices.Contains(other.MayContinue, t.path.App) && !other.Phase.Ended() {
			holds = append(holds, hold{action: coordinate.Wait, gate: coordinate.GateRename})
		}
	}
	if holds != nil {
		return holds // Whether it is to be removed at all is not known.
	}
	for _, other := range m.all() {
		beside := m.targets[path{App: t.path.App, Cluster: other.path.Cluster}]
		depends := slices.ContainsFunc(m.app(other.path.App).DependsOn, func(d spec.Dependency) bool {
			return d.App == t.path.App && (d.All || beside == nil || beside == t)
		})
		switch {
		case !depends || other.Role != coordinate.Leaving:
		case other.Phase.Unsuccessful() && !m.revision.Request.Force:
			holds = append(holds, hold{coordinate.Block, coordinate.GateDependents, other.path})
		case !other.Phase.Ended():
			holds = append(holds, hold{action: coordinate.Wait, gate: coordinate.GateDependents})
		}
	}
	return holds
}
