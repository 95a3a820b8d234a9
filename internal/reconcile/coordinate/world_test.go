package coordinate_test

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
)

type path = appcontext.Path

// target is what the coordinator is told of one, and what it is not.
type target struct {
	coordinate.Target
	path path
	// crashed is its true health, which only a check finds out.
	crashed bool
	// wanted is the last round in which the coordinator has asked for a check.
	wanted  coordinate.Round
	verdict coordinate.Verdict
}

// world stands for the controller, the clusters and the clock.
type world struct {
	// revision has the rollouts as the coordinator has last reported them, which is how they are stored.
	revision    coordinate.Revision
	coordinator *coordinate.Coordinator
	targets     map[path]*target
	sorted      []*target
	reach       map[string]coordinate.Reach
	steering    map[string]state.Steering
	now, wake   time.Time
	// changed is set if the coordinator has been told something since it last decided.
	changed bool

	// slow, if it is set, says whether a check takes until after the next decision.
	slow func() bool
	// onVerdict, if it is set, hears of each new verdict, and onRest of each moment at which no check has anything new to say.
	onVerdict func(*target)
	onRest    func()
}

var epoch = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

func newWorld(revision coordinate.Revision) *world {
	revision.Rollouts = map[string]state.RolloutStatus{}
	return &world{
		revision: revision, coordinator: coordinate.New(revision), now: epoch, changed: true,
		targets: map[path]*target{}, reach: map[string]coordinate.Reach{}, steering: map[string]state.Steering{},
	}
}

func headOf(rollback bool) (head state.RevisionInfo) {
	if rollback {
		head.RollbackTo = 1
	}
	return head
}

func (w *world) rollback() bool { return w.revision.Head.RollbackTo != 0 }

func (w *world) app(name string) spec.App {
	return w.revision.Apps[slices.IndexFunc(w.revision.Apps, func(a spec.App) bool { return a.Name == name })]
}

// all returns the targets by app, and then by cluster.
func (w *world) all() []*target { return w.sorted }

func (w *world) sort() {
	w.sorted = slices.SortedFunc(maps.Values(w.targets), func(a, b *target) int {
		return cmp.Or(cmp.Compare(a.path.App, b.path.App), cmp.Compare(a.path.Cluster, b.path.Cluster))
	})
}

func (w *world) publish(t *target) {
	w.coordinator.Set(t.path, t.Target)
	w.changed = true
}

// add enters a target that waits to be applied.
func (w *world) add(at path) *target {
	t := &target{path: at, Target: coordinate.Target{Phase: state.TargetWaiting}}
	if w.app(at.App).Rollout != nil {
		t.Progress = coordinate.Due
	}
	w.targets[at] = t
	w.sort()
	w.noteReach(t)
	return t
}

func (w *world) remove(t *target) {
	delete(w.targets, t.path)
	w.sort()
	w.coordinator.Remove(t.path)
	w.changed = true
}

func (w *world) setReach(cluster string, reach coordinate.Reach) {
	w.reach[cluster] = reach
	for _, t := range w.all() {
		if t.path.Cluster == cluster {
			w.noteReach(t)
		}
	}
}

func (w *world) noteReach(t *target) {
	if w.app(t.path.App).Rollout != nil && !t.Phase.Unsuccessful() {
		t.Reach = w.reach[t.path.Cluster]
		switch t.Reach {
		case coordinate.Online:
			t.OfflineSince = time.Time{}
		case coordinate.Offline:
			t.OfflineSince = cmp.Or(t.OfflineSince, w.now)
		}
	}
	w.publish(t)
}

func (w *world) steer(app string, steering state.Steering) {
	w.steering[app] = steering
	w.coordinator.Steer(coordinate.Orders{Steering: w.steering})
	w.changed = true
}

// begin has a target's first write sent.
func (w *world) begin(t *target) {
	if t.Progress == coordinate.Due {
		t.Progress = coordinate.Begun
	}
	w.publish(t)
}

func (w *world) succeed(t *target) {
	if t.Progress != coordinate.Unchanged {
		t.Progress = coordinate.Completed
	}
	t.Phase, t.AppliedAt = state.TargetApplied, w.now
	w.publish(t)
}

func (w *world) giveUp(t *target, phase state.Phase, why string) {
	t.Phase, t.Failure = phase, why
	w.publish(t)
}

// restart makes a new coordinator from what is stored: the rollouts, the steering, and each target's phase, progress and clocks.
func (w *world) restart() {
	w.coordinator, w.wake, w.changed = coordinate.New(w.revision), time.Time{}, true
	w.coordinator.Steer(coordinate.Orders{Steering: w.steering})
	maps.DeleteFunc(w.reach, func(_ string, reach coordinate.Reach) bool { return reach == coordinate.Online })
	for _, t := range w.all() {
		t.verdict, t.wanted = coordinate.Verdict{}, 0
		t.Health, t.Checked, t.Sent = coordinate.Unchecked, 0, false
		if t.Phase == state.TargetApplying {
			t.Phase = state.TargetWaiting
		}
		if !t.UnreadySince.IsZero() {
			t.Health, t.wanted = coordinate.Unready, 1
		}
		w.noteReach(t)
	}
}

// isReady is what a check would find now.
func (w *world) isReady(t *target) bool {
	return t.Phase == state.TargetApplied && !t.crashed && t.Health != coordinate.Hopeless && w.reach[t.path.Cluster] != coordinate.Offline
}

// check moves a target's health check on, if it has one. A check that has had to wait proves nothing, and is made again.
func (w *world) check(t *target) {
	if t.wanted <= t.Checked || t.Phase != state.TargetApplied || t.Health == coordinate.Hopeless {
		return
	}
	switch ready := w.isReady(t); {
	case !ready && t.Health == coordinate.Unready:
		return
	case !ready:
		t.Health, t.ReadySince = coordinate.Unready, time.Time{}
		if rollout := w.revision.Rollouts[t.path.App]; t.Progress == coordinate.Completed && !rollout.Passed && rollout.Stopped == "" {
			t.UnreadySince = w.now
		}
	case t.Health == coordinate.Unready:
		t.Health, t.ReadySince, t.UnreadySince = coordinate.Healthy, w.now, time.Time{}
	case w.slow != nil && w.slow():
	default:
		t.Health, t.ReadySince, t.Checked = coordinate.Healthy, cmp.Or(t.ReadySince, w.now), t.wanted
	}
	w.publish(t)
}

// rest answers the coordinator's checks until it asks for no more. It is asked to decide only if it has news, or has asked to be woken.
func (w *world) rest() {
	for range 1000 {
		for _, t := range w.all() {
			w.check(t)
		}
		if !w.changed && (w.wake.IsZero() || w.now.Before(w.wake)) {
			return
		}
		decisions := w.coordinator.Decide(w.now)
		w.changed, w.wake = false, decisions.Wake
		maps.Copy(w.revision.Rollouts, decisions.Rollouts)
		for at, round := range decisions.Checks {
			w.targets[at].wanted = round
		}
		for at, verdict := range decisions.Verdicts {
			w.targets[at].verdict = verdict
			if w.onVerdict != nil {
				w.onVerdict(w.targets[at])
			}
		}
	}
	panic("the coordinator never comes to rest")
}

// settle does as the coordinator says until nothing more follows, and returns the targets that have been started.
func (w *world) settle() (started []*target) {
	for {
		w.rest()
		if w.onRest != nil {
			w.onRest()
		}
		for _, t := range w.all() {
			switch v := t.verdict; {
			case v.Action == coordinate.Go && t.Role == coordinate.Wanted:
				t.Phase, t.MayContinue = state.TargetApplying, nil
				w.publish(t)
				started = append(started, t)
			case v.Action == coordinate.Recall:
				t.Phase, t.Sent = state.TargetWaiting, false
				w.publish(t)
			case v.Action == coordinate.Block && v.Cause != path{}:
				w.giveUp(t, state.TargetBlocked, "because of "+v.Cause.App+" on "+v.Cause.Cluster)
			case v.Action == coordinate.Block:
				w.giveUp(t, state.TargetBlocked, v.Message)
			case v.Action == coordinate.Fail:
				w.giveUp(t, state.TargetFailed, cmp.Or(v.Message, "it is unreachable"))
			}
		}
		if !w.changed {
			return started
		}
	}
}
