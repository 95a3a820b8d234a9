package coordinate

import (
	"cmp"
	"fmt"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// rollout is one app's way through its clusters.
type rollout struct {
	spec.Rollout
	steering state.Steering
	status   state.RolloutStatus
	// round is the one since which the gate has had enough Ready clusters, and has been asking them again. It is 0 otherwise.
	round Round
	// entered is set once the current step may admit clusters. The gate that led to the step may have opened
	// long ago, so this is false at first and after a pause, until the clusters so far have been asked again.
	entered bool
	// shown is what its targets' verdicts were last worked out from.
	shown outlook
}

// outlook is all that a verdict depends on of a rollout, besides the target's own turn.
type outlook struct {
	step            int
	stopped         string
	paused, entered bool
	passed          bool
}

func newRollout(declared spec.Rollout, status state.RolloutStatus, rollback bool) *rollout {
	if rollback {
		declared.Steps = []spec.Amount{{N: 100, Percent: true}}
		declared.Need = 0
	}
	return &rollout{Rollout: declared, status: status}
}

func (r *rollout) over() bool { return r.status.Passed || r.status.Stopped != "" }
func (r *rollout) last() bool { return r.status.Step == len(r.Steps)-1 }

// need is how many of some clusters must be Ready.
func (r *rollout) need(of int) int { return (r.Need*of + 99) / 100 }

// tally is a rollout's clusters, by how they stand.
type tally struct {
	total, deferred int
	// admitted have had their turn. Of those, ready vouch for the revision, and failed count against it.
	admitted      int
	ready, failed []*target
	// completed have been Ready and have not failed since.
	completed int
	// waiting have not had their turn, and are not deferred.
	waiting []*target
}

func (c *Coordinator) tally(a *app) (n tally) {
	r := a.rollout
	for _, t := range a.targets {
		if t.Role != Wanted || t.Progress == Unchanged {
			continue
		}
		n.total++
		switch {
		case t.Progress != Due:
			n.admitted++
			c.tallyTouched(&n, t)
		case t.Phase == state.TargetApplying:
			n.admitted++
		case t.Phase == state.TargetFailed && r.WaitForOffline && !t.OfflineSince.IsZero():
			n.admitted++
			n.failed = append(n.failed, t)
		case t.Phase != state.TargetWaiting:
			// It has failed before it got anything, which is no fault of the revision's.
		case t.Reach == Offline && !r.WaitForOffline:
			n.deferred++
		default:
			n.waiting = append(n.waiting, t)
		}
	}
	return n
}

func (c *Coordinator) tallyTouched(n *tally, t *target) {
	switch applied := t.Phase == state.TargetApplied; {
	case applied && t.Health != Unready && t.Health != Hopeless:
		n.completed++
		n.ready = append(n.ready, t)
	case t.Phase.Unsuccessful(), t.Health == Hopeless, c.lost(t):
		n.failed = append(n.failed, t)
	case t.Progress == Completed:
		n.completed++ // It is not Ready now, or a later request is putting its objects right.
	}
}

// lost reports whether a target's cluster has been unreachable for its rollout's timeout.
func (c *Coordinator) lost(t *target) bool {
	return t.Reach == Offline && c.due(t, t.OfflineSince.Add(t.app.rollout.Timeout))
}

func lostMessage(r *rollout) string {
	return fmt.Sprintf("it has not answered for %v, since it got the revision", r.Timeout)
}

// advance opens each gate of an app's rollout that it can, and gives out the turns.
func (c *Coordinator) advance(a *app) {
	r, n := a.rollout, c.tally(a)
	before := r.status
	s := &r.status
	s.Total, s.Admitted, s.Ready, s.Failed, s.Deferred = n.total, n.admitted, len(n.ready), len(n.failed), n.deferred
	if n.admitted == 0 && !r.over() {
		s.Step = 0 // Every cluster that vouched has left, so the revision needs a new canary.
	}
	s.Step = min(max(s.Step, r.steering.Step), len(r.Steps)-1)
	if !r.entered && !r.steering.Paused && s.Stopped == "" {
		r.entered = s.Passed || r.steering.Step >= s.Step || c.reopen(r, n)
	}
	for !r.over() && c.judge(r, n) {
		r.entered = true
	}
	if r.steering.Paused {
		r.entered = false
	}

	turns := r.turns(n)
	for i, t := range n.waiting {
		if t.hasTurn != (i < turns) {
			t.hasTurn = i < turns
			c.touchAll(c.byCluster[t.path.Cluster])
		}
	}
	if now := (outlook{s.Step, s.Stopped, r.steering.Paused, r.entered, s.Passed}); now != r.shown {
		r.shown = now
		for _, t := range a.targets {
			c.touchAll(c.byCluster[t.path.Cluster])
		}
	}
	if *s != before {
		put(&c.out.Rollouts, a.Name, *s)
	}
}

// reopen asks the gate ahead of the current step again, and reports whether it is open. A cluster
// that has failed since still counts against it, and the rollout stops if too few are left.
func (c *Coordinator) reopen(r *rollout, n tally) bool {
	need := r.need(min(n.admitted, r.Steps[r.status.Step-1].Of(n.total)))
	if n.admitted-len(n.failed) < need {
		r.stop(n.failed, n.admitted)
		return false
	}
	return c.confirm(r, n, max(need, r.need(n.completed)))
}

func (r *rollout) stop(failed []*target, of int) {
	r.status.Stopped = fmt.Sprintf("%d of %d clusters failed at step %d of %d, first %s: %s",
		len(failed), of, r.status.Step+1, len(r.Steps), failed[0].path.Cluster, cmp.Or(failed[0].Failure, lostMessage(r)))
}

// turns is how many of the waiting clusters the current step is for. One that
// has not answered yet, or waits for a dependency, keeps its place, so that the order holds.
func (r *rollout) turns(n tally) int {
	if r.last() {
		return len(n.waiting)
	}
	return min(len(n.waiting), max(0, r.Steps[r.status.Step].Of(n.total)-n.admitted))
}

// judge stops the rollout if too many have failed, or opens the gate behind the current step, and reports whether it has done the latter.
func (c *Coordinator) judge(r *rollout, n tally) (opened bool) {
	s, taking := &r.status, n.admitted+r.turns(n)
	need := r.need(taking)
	switch {
	case len(n.failed) > taking-need:
		r.stop(n.failed, taking)
		return false
	case !r.entered && !r.steering.Paused:
		return false // The gate ahead of this step is still being asked.
	case taking == 0 && n.total > 0:
		r.round = 0
		return false // With nobody to vouch for the revision, no gate opens.
	case !c.confirm(r, n, need):
		return false
	case r.last():
		s.Passed = true
	default:
		s.Step++
	}
	return true
}

// confirm reports whether so many clusters are Ready now. It asks each that was Ready, however recently.
func (c *Coordinator) confirm(r *rollout, n tally, need int) bool {
	if len(n.ready) < need {
		r.round = 0
		return false
	}
	if need == 0 {
		return true
	}
	r.round = cmp.Or(r.round, c.round)
	for _, t := range n.ready {
		c.ask(t, r.round)
		if t.Checked >= r.round {
			need--
		}
	}
	return need <= 0
}

// reachGate has a rollout's cluster answer before it is admitted, so that one which is away takes nobody's turn.
func (c *Coordinator) reachGate(t *target) Verdict {
	r := t.app.rollout
	switch {
	case r == nil || t.Reach == Online:
		return open
	case t.Reach == Untried, t.Progress == Begun:
		return Verdict{Action: Wait, Gate: GateOffline}
	case !r.WaitForOffline:
		return Verdict{Action: Wait, Gate: GateDeferred}
	case c.lost(t):
		return Verdict{Action: Fail, Gate: GateOffline}
	default:
		return Verdict{Action: Wait, Gate: GateOffline}
	}
}

// turnGate is open for the clusters that the current step is for, and for those that need no turn.
func (c *Coordinator) turnGate(t *target) Verdict {
	r := t.app.rollout
	switch {
	case r == nil || t.Progress != Due:
		return open
	case r.status.Stopped != "":
		return Verdict{Action: Block, Gate: GateTurn, Message: "the rollout has stopped: " + r.status.Stopped}
	case r.steering.Paused:
		return Verdict{Action: Wait, Gate: GatePause, Message: "the rollout is paused"}
	case !t.hasTurn || !r.entered || t.Reach == Offline:
		return Verdict{Action: Wait, Gate: GateTurn, Message: fmt.Sprintf("waiting for its turn; the rollout is at step %d of %d", r.status.Step+1, len(r.Steps))}
	default:
		return open
	}
}

// supervise is the verdict on a target that has had its turn. One that is lost in the middle of its
// plan counts against the rollout and is still not given up, so that it catches up or is rolled back.
func (c *Coordinator) supervise(t *target) Verdict {
	r := t.app.rollout
	switch {
	case r == nil || t.Role != Wanted:
	case t.Phase == state.TargetApplying && t.Progress == Due && (t.Reach == Offline || r.steering.Paused || r.status.Stopped != ""):
		return Verdict{Action: Recall}
	case t.Phase == state.TargetApplied && !t.UnreadySince.IsZero() && c.lost(t):
		return Verdict{Action: Fail, Gate: GateOffline, Message: lostMessage(r)}
	}
	return Verdict{}
}
